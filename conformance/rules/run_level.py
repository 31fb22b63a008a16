"""Rules that are evaluated over a whole run, since one case cannot distinguish chance from a defect."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial
from math import sqrt

from msgspec import Struct

from conformance.core.grouping import deduplicate
from conformance.core.json_values import format_value
from conformance.recording.request_metadata import LongAnswer
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Violation, expect, make_rule_factory
from conformance.rules.request.input_delivery import TOOL_DROPPED, is_uncounted_search, iter_control_comparisons
from conformance.rules.response.output import REASONING_MISSING, should_have_reasoning
from conformance.rules.suppression import suppress_derived_violations
from conformance.rules.trace import Trace

# A model declines in either mode, but a gateway may lose its calls in just one.
MIN_SIGNIFICANT_COUNT = 3
_LONG_REASONING_TOKENS = 1024
_TOLERATED_MISSING_REASONING_RATE = 0.1  # About 2% of Moonshot's responses have no item, and some have an empty one.

run_rule = make_rule_factory(scope="run", impact="availability", drift="ignored")


class CaseStatistics(Struct, omit_defaults=True):
    """The statistics of one case that the run-level checks use."""

    case: str
    model: str | None = None
    streamed: bool = False
    searched: bool = False
    missing_search: Violation | None = None
    attempt_count: int = 0
    failures: list[str] = []  # The transient failures, which a retry got past.
    reasoning_items: dict[str, list[bool]] = {}  # For each group of responses, whether each had reasoning text.
    low_efforts: list[bool] = []  # For each short task at the lowest effort, whether reasoning used up the limit.


RunVerdicts = Iterator[tuple[CaseStatistics, Violation | None]]


def collect_case_statistics(case: str, model: str | None, trace: Trace) -> CaseStatistics:
    """Collect the statistics of `trace`, which belongs to the case with the id `case` on `model`."""
    statistics = CaseStatistics(case, model, streamed=bool(trace.final_attempts) and trace.final_attempts[0].streamed)
    statistics.searched = any(parsed_exchange.get_items("web_search_call") for parsed_exchange in trace.finished)
    # When the upstream is captured, the relay rules see directly whether the tool arrives.
    if not trace.round_trips:
        for control in filter(is_uncounted_search, iter_control_comparisons(trace)):
            statistics.missing_search = Violation(control.message, exchange_number=control.tested.number)
    persistently_failing = {parsed_exchange.exchange.request for parsed_exchange in trace.persistent}
    for parsed_exchange in trace.informative:
        # When the upstream is captured, each failure is a separate finding.
        is_counted = (
            parsed_exchange.is_from_suite
            and not parsed_exchange.probe.has_upstream_trace
            and parsed_exchange.termination_reason != "busy"
        )
        if is_counted and parsed_exchange.exchange.request not in persistently_failing:
            statistics.attempt_count += parsed_exchange.http_status != 429
            if parsed_exchange.has_server_failure and parsed_exchange.incomplete_reason != "content_filter":
                statistics.failures.append(parsed_exchange.outage or "")
    for parsed_exchange in trace.finished:
        if parsed_exchange.probe.has_upstream_trace:
            continue
        if parsed_exchange.reasoning_text or _is_reasoning_lost(parsed_exchange):
            for group in _get_response_groups(parsed_exchange):
                statistics.reasoning_items.setdefault(group, []).append(bool(parsed_exchange.reasoning_text))
        if parsed_exchange.is_from_suite and (request := parsed_exchange.request) and request.effort == "low":
            is_short_task = not isinstance(parsed_exchange.expectation, LongAnswer)
            if is_short_task and (request.output_limit or 0) >= _LONG_REASONING_TOKENS:
                statistics.low_efforts.append((parsed_exchange.reasoning_tokens or 0) >= _LONG_REASONING_TOKENS)
    return statistics


def _get_response_groups(parsed_exchange: ParsedExchange) -> Iterator[str]:
    """Yield each group of responses that `parsed_exchange` belongs to. Reasoning may be lost in only one."""
    yield "responses"
    yield "streamed responses" if parsed_exchange.streamed else "non-streamed responses"
    if not parsed_exchange.has_no_client_calls:
        yield "responses with a call"
    if request := parsed_exchange.request:
        yield (
            f"responses at the effort {format_value(request.effort)}"
            if request.effort
            else "responses at the default effort"
        )


def _is_reasoning_lost(parsed_exchange: ParsedExchange) -> bool:
    """Return whether `parsed_exchange` should have reasoning text, and no other violation explains its absence."""
    candidate = parsed_exchange.locate_violation(REASONING_MISSING, Violation("", "reasoning"))
    is_expected = parsed_exchange.status == "completed" or should_have_reasoning(parsed_exchange)
    return is_expected and candidate in suppress_derived_violations(
        [*parsed_exchange.all_violations, candidate], parsed_exchange.profile
    )


@partial(TOOL_DROPPED, scope="run")
def check_search_tool_reaches_model(all_statistics: list[CaseStatistics]) -> RunVerdicts:
    """A missing search is a violation unless searches in other cases show that the model only declined."""
    searching = {(statistics.model, statistics.streamed) for statistics in all_statistics if statistics.searched}
    models = {model for model, _ in searching}
    modes = {streamed for _, streamed in searching}
    suspects = [statistics for statistics in all_statistics if statistics.missing_search]
    miss_counts = Counter((statistics.model, statistics.streamed) for statistics in suspects)
    for statistics in suspects:
        model_and_mode = (statistics.model, statistics.streamed)
        may_be_chance = (
            statistics.model in models
            and statistics.streamed in modes
            and miss_counts[model_and_mode] < MIN_SIGNIFICANT_COUNT
        )
        if model_and_mode not in searching and not may_be_chance:
            yield statistics, statistics.missing_search


def _evaluate_failure_rate(all_statistics: list[CaseStatistics], *, frequent: bool) -> RunVerdicts:
    """Report the failures in `all_statistics` if their rate is above 10% and `frequent`, or lower and not."""
    attempt_count = sum(statistics.attempt_count for statistics in all_statistics)
    failures = Counter(failure for statistics in all_statistics for failure in statistics.failures)
    failure_count = failures.total()
    is_frequent = failure_count >= 5 and failure_count * 10 > attempt_count
    if failures and is_frequent == frequent:
        message = (
            f"{failure_count} of {attempt_count} requests ({failure_count / attempt_count:.0%}) failed at first, "
            f"most often with {failures.most_common(1)[0][0]}."
        )
        yield all_statistics[0], Violation(message)
    elif attempt_count:
        yield all_statistics[0], None


@run_rule(
    "error.frequent",
    basis="protocol",
    clause="errors.server",
    feature="errors",
    consequence="Clients fail, or wait and pay for a retry. If connections break, look at how the server reuses them.",
    fix="Find the failures in the server's log. Look for an unhealthy upstream, or idle connections that are "
    "closed too soon.",
    detected_faults=["every-fifth-fails"],
)
def check_failure_rate(all_statistics: list[CaseStatistics]) -> RunVerdicts:
    """At most one request in ten, or fewer than five, end in a 5xx, a broken connection or a failed response."""
    return _evaluate_failure_rate(all_statistics, frequent=True)


@run_rule(
    "error.occasional",
    level="warning",
    basis="protocol",
    clause="errors.server",
    feature="errors",
    consequence="Clients that do not retry fail intermittently.",
    fix="Find the failures in the server's log, and see whether they have one cause.",
    detected_faults=["third-request-fails"],
)
def check_no_failures(all_statistics: list[CaseStatistics]) -> RunVerdicts:
    """No request ends in a 5xx, a broken connection or a failed response. A 429 does not count."""
    return _evaluate_failure_rate(all_statistics, frequent=False)


@partial(REASONING_MISSING, scope="run")
def check_missing_reasoning_rate(all_statistics: list[CaseStatistics]) -> RunVerdicts:
    """Moonshot occasionally omits the reasoning item or its text, so only a high rate shows that reasoning is lost."""
    groups: dict[tuple[str | None, str], list[tuple[CaseStatistics, bool]]] = defaultdict(list)
    for statistics in all_statistics:
        for group_name, text_flags in statistics.reasoning_items.items():
            for model in deduplicate([None, statistics.model]):
                groups[model, group_name] += [(statistics, has_text) for has_text in text_flags]
    for (model, group_name), responses in groups.items():
        affected = [statistics for statistics, has_text in responses if not has_text]
        # The tolerated count is the mean of the binomial distribution plus three standard deviations.
        mean = len(responses) * _TOLERATED_MISSING_REASONING_RATE
        tolerated_count = mean + 3 * sqrt(mean * (1 - _TOLERATED_MISSING_REASONING_RATE))
        # Two of two is enough, as drift confirms a finding by running two cases again.
        has_enough_samples = len(affected) >= MIN_SIGNIFICANT_COUNT or len(affected) == len(responses) > 1
        if has_enough_samples and len(affected) > tolerated_count:
            scope = f"{group_name} of {model}" if model else group_name
            message = f"The reasoning item is missing or empty in {len(affected)} of {len(responses)} {scope}."
            yield from ((statistics, Violation(message, "reasoning")) for statistics in affected)


@run_rule(
    "reasoning.effort-ignored",
    clause="reasoning.always",
    feature="reasoning",
    impact="billing",
    consequence="Users wait and pay for the most reasoning, whatever they ask for. "
    "Look for a dropped reasoning.effort.",
    fix="Pass reasoning.effort on. In Chat Completions, it is reasoning_effort.",
    detected_faults=["effort-dropped"],
    blocks_cases=True,
)
def check_low_effort_reasoning_length(all_statistics: list[CaseStatistics]) -> RunVerdicts:
    """At the effort low, a model does not keep reasoning for a thousand tokens on one-line tasks."""
    samples = [*statistics.low_efforts for statistics in all_statistics]
    long_count = sum(samples)
    task_count = len(samples)
    message = (
        f"Asked for the effort low, {long_count} of {task_count} short tasks were reasoned on for over 1,000 tokens."
    )
    if samples:
        yield all_statistics[0], expect(long_count < MIN_SIGNIFICANT_COUNT or long_count * 5 < task_count, message)
