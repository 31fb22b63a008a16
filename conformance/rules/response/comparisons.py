"""Rules that compare the responses to two requests that are identical or differ in one field."""

from collections.abc import Iterator
from itertools import pairwise

from conformance.core.json_values import as_text, format_value
from conformance.recording.request_metadata import LongAnswer
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import SuppressionRule, expect, make_rule_factory
from conformance.rules.response.limits import get_limit_and_output
from conformance.rules.trace import Trace, TraceVerdicts

rule = make_rule_factory(scope="trace", impact="billing", per_case=True)

# Other rules require these fields, with and without streaming.
_REQUIRED_FIELDS = {
    "id",
    "object",
    "created_at",
    "completed_at",
    "status",
    "model",
    "output",
    "usage",
    "prompt_cache_options",
}


def _iter_pairs(trace: Trace, changed_fields: set[str]) -> Iterator[tuple[ParsedExchange, ParsedExchange]]:
    """Yield the consecutive finished exchanges of `trace` whose requests differ in exactly `changed_fields`."""
    for first, second in pairwise(trace.finished):
        if first.request and second.request:
            first_body = first.request.body
            second_body = second.request.body
            if changed_fields == {
                name for name in first_body.keys() | second_body.keys() if first_body.get(name) != second_body.get(name)
            }:
                yield first, second


@rule(
    "limit.raised",
    clause="limit.bounds-output",
    feature="limits",
    consequence="Users pay for more than they allowed. Look for a minimum that a gateway imposes.",
    fix="Forward max_output_tokens unchanged, with no minimum of your own.",
    detected_faults=["small-limit-raised-unseen"],
    per_case=False,
    suppressed_by=[
        SuppressionRule("limit.exceeded", in_any_exchange=True),
        "usage.zero",
        "usage.reasoning-above-output",
    ],
    evaluates_model_output=True,
)
def check_small_limit_applied(trace: Trace) -> TraceVerdicts:
    """A small max_output_tokens is applied unchanged: a higher limit gives more output."""
    for first, second in _iter_pairs(trace, changed_fields={"max_output_tokens"}):
        before = get_limit_and_output(first)
        after = get_limit_and_output(second)
        if before and after and isinstance(second.expectation, LongAnswer):
            message = (
                f"With a limit of {after.limit} the output is {after.output_tokens} tokens, "
                f"and with a far smaller one {before.output_tokens}."
            )
            # Counts may be rounded, so the first response must also have written about as much as the second.
            text_lengths = [len(exchange.reasoning_text + exchange.text) for exchange in (first, second)]
            output_grew = after.output_tokens > before.output_tokens or text_lengths[0] * 3 <= text_lengths[1] * 2
            yield second, expect(output_grew or after.output_tokens < after.limit, message)


@rule(
    "probe.input-count-varies",
    drift="token counts",
    clause="usage.cache",
    consequence="Cached tokens are left out of the count, so clients underestimate the context and the bill.",
    fix="Report the whole prompt in input_tokens, including what was read from the cache.",
    detected_faults=["cache-hits-not-counted"],
    suppressed_by=["usage.zero", "usage.cache-above-input"],
    evaluates_model_output=True,
)
def check_input_tokens_stable(trace: Trace) -> TraceVerdicts:
    """The same prompt has about the same input_tokens, whether or not it is read from the cache."""
    for first, second in _iter_pairs(trace, changed_fields=set()):
        before = first.input_tokens
        after = second.input_tokens
        # Search results count as input tokens, and vary.
        if before and after is not None and not (first.request and first.request.search_tools):
            message = f"The same prompt counted {before} input tokens, and then {after}."
            yield second, expect(abs(after - before) <= max(before // 10, 16), message, "usage.input_tokens")


@rule(
    "probe.reasoning-in-input",
    clause="usage.reasoning",
    feature="replies",
    consequence="Reasoning is billed twice, and clients overestimate the context.",
    fix="Count the reasoning in output_tokens alone.",
    detected_faults=["reasoning-added-to-input"],
    evaluates_model_output=True,
)
def check_input_tokens_exclude_reasoning(trace: Trace) -> TraceVerdicts:
    """input_tokens does not depend on how long the model reasons."""
    for first, second in _iter_pairs(trace, changed_fields={"max_output_tokens"}):
        input_increase = (second.input_tokens or 0) - (first.input_tokens or 0)
        reasoning_increase = (second.reasoning_tokens or 0) - (first.reasoning_tokens or 0)
        if reasoning_increase >= 8 and second.input_tokens:
            message = f"For the same prompt, input_tokens rose by {input_increase}, just as reasoning_tokens did."
            yield second, expect(input_increase != reasoning_increase, message, "usage.input_tokens")


@rule(
    "probe.modes-differ",
    level="warning",
    basis="protocol",
    clause="request.stream",
    feature="streaming",
    impact="format",
    consequence="A client that works in one mode misses a field in the other.",
    fix="Build the final response with the same code in both modes.",
    detected_faults=["streams-lack-service-tier"],
    evaluates_model_output=True,
)
def check_same_fields_in_both_modes(trace: Trace) -> TraceVerdicts:
    """The final response of a stream has the same fields as a non-streamed response to the same request."""
    for first, second in _iter_pairs(trace, changed_fields={"stream"}):
        # A probe of the input is sent in both modes too, and would repeat the finding.
        if first.expectation is None and first.status == second.status:
            for name in sorted((first.response.keys() | second.response.keys()) - _REQUIRED_FIELDS):
                with_field = [exchange for exchange in (first, second) if exchange.response.get(name) is not None]
                mode = "streamed" if with_field and with_field[0].streamed else "non-streamed"
                message = f"Only the {mode} response has {format_value(name)}."
                yield second, expect(len(with_field) != 1, message, f"response.{name}")


@rule(
    "probe.id-reused",
    clause="response.id",
    feature="replies",
    impact="client",
    consequence="Logs, caches and bills that are keyed by it confuse the responses.",
    fix="Generate a new id for each response, and turn off any response cache.",
    detected_faults=["constant-response-id"],
)
def check_response_ids_unique(trace: Trace) -> TraceVerdicts:
    """Two requests never get the same response id."""
    for first, second in pairwise(trace.finished):
        # A cache may answer the same request with the same response, but never another one.
        if (first_id := as_text(first.response.get("id"))) and first.exchange.request != second.exchange.request:
            message = f"Two responses have the id {format_value(first_id)}."
            yield second, expect(second.response.get("id") != first_id, message, "response.id")
