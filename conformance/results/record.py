"""Evaluates the exchanges of one case, and collects its findings and metrics in a record."""

import re
from collections.abc import Callable, Container, Iterable
from hashlib import sha256
from itertools import filterfalse
from operator import attrgetter

from msgspec import Struct, field
from msgspec.structs import replace

from conformance.core.grouping import group_by
from conformance.core.json_values import dump_json, get_path
from conformance.metrics.aggregates import Bill, Quality, UsageTotals, sum_by_key
from conformance.metrics.billing import Billing, measure_billing
from conformance.metrics.quality import measure_quality
from conformance.recording.redaction import redact_suspected_credentials
from conformance.recording.request_metadata import Scripted
from conformance.recording.script import MARKER_PATTERN
from conformance.results.exchange_log import build_exchange_log
from conformance.results.features import get_affected_features
from conformance.results.model import Case, Finding
from conformance.results.response_shape import ResponseShape, describe_acceptance, extract_response_shape
from conformance.results.signatures import Occurrence, collect_occurrences
from conformance.results.unsupported_features import exclude_controls, has_served_control, is_refusal
from conformance.rules.clients import is_model_failure
from conformance.rules.evaluation import RULES, Evaluation, evaluate_exchanges
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Level, Violation
from conformance.rules.run_level import CaseStatistics, collect_case_statistics
from conformance.rules.suppression import get_violation_level
from conformance.spec.coverage import iter_covered_elements
from conformance.spec.profile import Model, Profile

_MAX_NOTE_COUNT = 6


class CaseRecord(Struct):
    """The working data of one case, from which the results are built."""

    case: Case
    findings: list[Finding] = []
    evaluated_rules: list[str] = []
    statistics: CaseStatistics | None = None
    occurrences: list[Occurrence] = []
    # The remaining fields are set only for the suite's own cases.
    fingerprint: str = ""
    answer: str = ""
    transient: list[str] = []  # Rules that were violated only during a transient outage.
    facts: ResponseShape = {}
    reached: list[str] = []
    spent: UsageTotals = field(default_factory=UsageTotals)
    billing: Billing = field(default_factory=Billing)
    quality: Quality = field(default_factory=Quality)
    limits: list[int | None] = []
    speeds: list[tuple[float, float | None]] = []
    silence: float = 0  # The longest scripted stall of the upstream, in seconds.
    failed_request: str = ""  # The smallest generated request that failed.


def evaluate_case(
    case: Case,
    parsed_exchanges: list[ParsedExchange],
    profile: Profile,
    needs_logs: Callable[[list[Finding]], bool] = bool,
) -> CaseRecord:
    """Evaluate the `parsed_exchanges` of `case` under `profile`. Every command gets its findings this way.

    The exchanges are logged only if `needs_logs` is true for the findings.
    """
    evaluation = _evaluate_without_controls(parsed_exchanges, profile)
    findings = build_findings(evaluation.violations, case, profile)
    statistics = collect_case_statistics(case.id, case.model, evaluation.trace)
    logged_numbers: set[int] = set()
    if needs_logs(findings):
        logged_numbers = {*(finding.exchange, finding.back_exchange or finding.exchange) for finding in findings}
    if statistics.missing_search:
        logged_numbers.add(statistics.missing_search.exchange_number)
    log = [build_exchange_log(parsed_exchanges[number - 1], findings) for number in sorted(logged_numbers)]
    case = replace(case, exchanges=len(parsed_exchanges), log=log, reason=redact_suspected_credentials(case.reason))
    record = CaseRecord(case, findings, sorted(evaluation.evaluated), statistics)
    record.occurrences = _collect_occurrences(evaluation, parsed_exchanges, profile, case.id)
    responses = [response for response in parsed_exchanges if response.exchange.hop == "front"]
    record.spent = sum((_compute_usage(response, profile) for response in responses), UsageTotals())
    if case.origin != "captured":
        reason = _find_inconclusive_reason(record, responses, evaluation)
        if reason and case.outcome == "concluded":
            record.case = replace(case, outcome="inconclusive", reason=reason)
        _add_metrics(record, parsed_exchanges, responses, evaluation)
    return record


def remove_rules(record: CaseRecord, rule_ids: Container[str]) -> None:
    """Change `record` as if the rules with `rule_ids` had not been evaluated."""
    record.findings = [finding for finding in record.findings if finding.rule not in rule_ids]
    record.occurrences = [occurrence for occurrence in record.occurrences if occurrence.rule.id not in rule_ids]
    record.evaluated_rules = [rule_id for rule_id in record.evaluated_rules if rule_id not in rule_ids]


def find_occurrences(parsed_exchanges: list[ParsedExchange], profile: Profile) -> list[Occurrence]:
    """Return only the failures in `parsed_exchanges` under `profile`, which is much faster than `evaluate_case`."""
    return _collect_occurrences(_evaluate_without_controls(parsed_exchanges, profile), parsed_exchanges, profile, "")


def _evaluate_without_controls(parsed_exchanges: list[ParsedExchange], profile: Profile) -> Evaluation:
    """Evaluate `parsed_exchanges`, without the refusals that a control request shows `--without` to allow."""
    evaluation = evaluate_exchanges(exclude_controls(parsed_exchanges), profile)
    violations = [
        violation
        for violation in evaluation.violations
        if not (is_refusal(violation, parsed_exchanges) and has_served_control(violation, parsed_exchanges))
    ]
    # Shortest request first, so that each finding shows the smallest one that provokes it.
    violations.sort(key=lambda violation: len(parsed_exchanges[violation.exchange_number - 1].exchange.request or b""))
    return evaluation._replace(violations=violations)


def _collect_occurrences(
    evaluation: Evaluation, parsed_exchanges: list[ParsedExchange], profile: Profile, case_id: str
) -> list[Occurrence]:
    with_levels = [(violation, _get_effective_level(violation, profile)) for violation in evaluation.violations]
    return collect_occurrences(with_levels, parsed_exchanges, evaluation.trace.round_trips, case_id)


def _find_inconclusive_reason(record: CaseRecord, responses: list[ParsedExchange], evaluation: Evaluation) -> str:
    """Explain why the `responses` and the `evaluation` of `record` prove nothing, or return an empty string."""
    has_evidence = (
        record.findings
        or any(round_trip.backs for round_trip in evaluation.trace.round_trips)
        or any(response.finished or response.refused or response.http_status in (101, 401) for response in responses)
    )
    if not has_evidence:
        return "No reply gave the rules anything to judge."
    if record.statistics and record.statistics.missing_search:
        return "The model chose not to search."
    return "The client gave up on the model's answers." if any(map(is_model_failure, responses)) else ""


def _is_scripted(response: ParsedExchange) -> bool:
    """A scripted `response` is not the server's own behavior, so the metrics ignore it."""
    return isinstance(response.probe.expectation, Scripted)


def _is_measured(response: ParsedExchange) -> bool:
    return response.probe.purpose not in ("health check", "shrink")


def _add_metrics(
    record: CaseRecord, all_exchanges: list[ParsedExchange], responses: list[ParsedExchange], evaluation: Evaluation
) -> None:
    """Add to `record` the data that drift detection and billing need.

    `responses` are those of `all_exchanges` that the client received, and `evaluation` is their result.
    """
    trace = evaluation.trace
    retried = [
        response
        for response in responses[:-1]
        if response.outage and response not in trace.persistent and not _is_scripted(response)
    ]
    notes = [redact_suspected_credentials(f"Tried again after {response.outage}.") for response in retried]
    if len(notes) > _MAX_NOTE_COUNT:
        notes[_MAX_NOTE_COUNT - 1 :] = [f"{len(notes)} retries in all."]
    record.case = replace(record.case, notes=notes)
    unscripted = list(filterfalse(_is_scripted, trace.final_attempts))
    measured = list(filter(_is_measured, unscripted))
    if record.case.origin == "fresh":
        record.failed_request = _find_failed_request(record.findings, all_exchanges)
    elif measured:
        first = measured[0]
        record.case = replace(record.case, streamed=first.streamed)
        persistent_rules = {
            violation.rule
            for violation in evaluation.violations
            if all_exchanges[violation.exchange_number - 1] not in retried
        }
        record.transient = [finding.rule for finding in record.findings if finding.rule not in persistent_rules]
        record.fingerprint, record.answer = compute_fingerprint(_normalize_request(first)), describe_acceptance(first)
        record.facts = extract_response_shape([response for response in measured if not response.outage])
        record.billing = measure_billing(measured)
        record.quality = measure_quality(list(filter(_is_measured, responses)))
    accepted = [_normalize_request(response) for response in unscripted if response.finished]
    record.reached = sorted(
        {f"{element.kind} {element.name}" for body in accepted for element, _, _ in iter_covered_elements(body)}
    )
    record.silence = max((pair.scripted.silence_seconds for pair in trace.round_trips if pair.scripted), default=0)
    record.limits = [response.request.output_limit for response in responses if response.request]
    record.speeds = list(filter(None, map(_compute_speed, measured)))


def _find_failed_request(findings: list[Finding], parsed_exchanges: list[ParsedExchange]) -> str:
    """Return the first request in `parsed_exchanges` that caused an error in `findings`, or an empty string."""
    for finding in findings:
        response = parsed_exchanges[finding.exchange - 1]
        # A violation that every response has is not caused by this request.
        is_caused_by_request = RULES[finding.rule].per_case or not response.served
        if finding.level == "error" and is_caused_by_request and not _is_scripted(response):
            return (response.exchange.request or b"").decode()
    return ""


def _get_effective_level(violation: Violation, profile: Profile) -> Level:
    """Return the level of `violation` under `profile`."""
    return get_violation_level(violation, profile) or RULES[violation.rule].level


def sum_quality_by_model(records: Iterable[CaseRecord]) -> dict[str, Quality]:
    """Sum the quality metrics of `records` by model, without blocked cases."""
    measured = [record for record in records if record.quality.rates and record.case.outcome != "blocked"]
    return sum_by_key(*({record.case.model: record.quality} for record in measured if record.case.model))


def sum_bills_by_model(records: Iterable[CaseRecord]) -> dict[str, Bill]:
    """Sum the billing metrics of `records` by model."""
    return sum_by_key(*({record.case.model: _build_bill(record)} for record in records if record.case.model))


def _build_bill(record: CaseRecord) -> Bill:
    spent, billing = record.spent, record.billing
    recounted = [part for part in billing.written if part.recounted is not None]
    return Bill(
        spent.input_tokens,
        spent.output_tokens,
        spent.dollars,
        sum(part.billed for part in recounted),
        sum(part.get_size(recounted=True) for part in recounted),
        billing.repeat,
        {record.fingerprint: billing.input_tokens} if billing.input_tokens else {},
    )


def build_findings(violations: list[Violation], case: Case, profile: Profile) -> list[Finding]:
    """Group the `violations` of `case` into one finding per rule, with its level under `profile`."""
    # If the level depends on the violation, the most severe violation represents the finding.
    by_rule = group_by(sorted(violations, key=lambda violation: violation.level != "error"), attrgetter("rule"))
    return [_build_finding(group, case, profile) for group in by_rule.values()]


def _build_finding(violations: list[Violation], case: Case, profile: Profile) -> Finding:
    first, rule = violations[0], RULES[violations[0].rule]
    subjects: dict[str, str] = {}
    for violation in violations:
        subjects.setdefault(
            redact_suspected_credentials(violation.subject), redact_suspected_credentials(violation.message)
        )
    features = get_affected_features(rule, subjects, case)
    return Finding(
        rule=rule.id,
        level=_get_effective_level(first, profile),
        case=case.id,
        message=redact_suspected_credentials(first.message),
        side="server" if first.upstream_exchange_number else rule.side,
        model=case.model,
        feature=features[0],
        features=features,
        count=sum(violation.count for violation in violations),
        subjects=subjects,
        exchange=first.exchange_number,
        event=None if rule.per_case or rule.side == "client" or rule.feature == "relay" else first.event_index,
        back_exchange=first.upstream_exchange_number,
        sent=redact_suspected_credentials(first.sent),
        arrived=redact_suspected_credentials(first.arrived),
        rewritten={
            redact_suspected_credentials(name): redact_suspected_credentials(schema)
            for name, schema in (first.rewritten_schemas or {}).items()
        },
    )


def _normalize_request(response: ParsedExchange) -> object:
    """Return the request body of `response` with the spec's model name, or its bytes if it is no JSON object."""
    request, name = response.request, response.probe.model
    if not (request and request.is_object):
        return response.exchange.request or b""
    return request.body | {"model": name} if name else request.body


def compute_fingerprint(body: object) -> str:
    """Return a short hash of the request `body` that ignores correlation ids."""
    encoded = body if isinstance(body, bytes) else dump_json(body, sort_keys=True)
    return sha256(re.sub(rf"{MARKER_PATTERN} ".encode(), b"", encoded)).hexdigest()[:12]


def _compute_usage(response: ParsedExchange, profile: Profile) -> UsageTotals:
    """Return the tokens of `response`, with their cost at the prices of `profile`."""

    def get_count(*path: str) -> int:
        return max(response.get_token_count(*path) or 0, 0)

    input_tokens, output_tokens = get_count("input_tokens"), get_count("output_tokens")
    cached_tokens = min(get_count("input_tokens_details", "cached_tokens"), input_tokens)
    write_1h_tokens = 0
    if response.request and get_path(response.request.body, "prompt_cache_options", "ttl") == "1h":
        write_1h_tokens = min(get_count("input_tokens_details", "cache_write_tokens"), input_tokens - cached_tokens)
    # A lenient server bills a request for an unknown model as one for its default.
    model = response.model or profile.any_model or next(iter(profile.models.values()), Model())
    dollars = model.compute_cost(
        uncached_tokens=input_tokens - cached_tokens - write_1h_tokens,
        cached_tokens=cached_tokens,
        write_1h_tokens=write_1h_tokens,
        output_tokens=output_tokens,
    )
    search_count = len(response.get_items("web_search_call"))
    if dollars is not None:
        dollars += search_count * profile.search_price
    return UsageTotals(1, input_tokens, output_tokens, search_count, dollars, cached_tokens)


def _compute_speed(parsed_exchange: ParsedExchange) -> tuple[float, float | None] | None:
    """Return the seconds to the first delta of `parsed_exchange` and its tokens per second, if it was timed."""
    timing, tokens = parsed_exchange.exchange.timing, parsed_exchange.output_tokens or 0
    if timing is None or timing.first_delta is None:
        return None
    generation_seconds = timing.total - timing.first_delta
    return timing.first_delta, tokens / generation_seconds if tokens >= 32 and generation_seconds > 0.05 else None
