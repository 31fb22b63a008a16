"""Rules on max_output_tokens: the limit is applied, and a truncated response is marked as incomplete."""

from typing import NamedTuple

from conformance.core.json_values import as_int, format_value, parse_json
from conformance.recording.request_metadata import LongAnswer
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Verdicts, expect, make_rule_factory

rule = make_rule_factory(feature="limits", clause="limit.incomplete", impact="content")

# output_tokens counts the framing around each item, which Moonshot does not count towards the limit.
_FRAMING_TOKENS_PER_ITEM = 40
_FUNCTION_WORDS = frozenset(("a", "an", "the", "and", "or", "but", "of", "to", "in", "with", "that", "is", "was"))


def _get_limit(parsed_exchange: ParsedExchange) -> int:
    """Return the request's limit or its default, or 0 if that is invalid. Without a request, use the echoed limit."""
    if request := parsed_exchange.request:
        limit = request.body.get("max_output_tokens", request.get_default("max_output_tokens"))
    else:
        limit = parsed_exchange.response.get("max_output_tokens")
    return max(as_int(limit) or 0, 0)


class OutputUsage(NamedTuple):
    """The `limit` of a request, and the `output_tokens` of its response."""

    limit: int
    output_tokens: int


def get_limit_and_output(parsed_exchange: ParsedExchange) -> OutputUsage | None:
    """Return the limit and output_tokens of `parsed_exchange`, or None if they cannot be compared."""
    limit = _get_limit(parsed_exchange)
    output_tokens = parsed_exchange.output_tokens
    if limit and output_tokens is not None and parsed_exchange.finished and parsed_exchange.is_single_generation:
        return OutputUsage(limit, output_tokens)
    return None


@rule(
    "limit.exceeded",
    drift="token counts",
    clause="limit.bounds-output",
    impact="billing",
    consequence="Users pay for more than they allowed. The limit was dropped or raised in transit.",
    fix="Forward max_output_tokens as a limit that covers the reasoning too.",
    detected_faults=["limit-dropped", "small-limit-raised"],
    suppressed_by=["usage.reasoning-above-output"],
)
def check_output_within_limit(parsed_exchange: ParsedExchange) -> Verdicts:
    """Reasoning and answer stay within max_output_tokens, apart from a few tokens of framing."""
    reasoning_tokens = parsed_exchange.reasoning_tokens or 0
    if counts := get_limit_and_output(parsed_exchange):
        limit, output_tokens = counts
        # Where the counts contradict each other, only the lower one is compared with the limit.
        derived_output_tokens = (parsed_exchange.get_token_count("total_tokens") or 0) - (
            parsed_exchange.input_tokens or 0
        )
        if derived_output_tokens >= max(reasoning_tokens, 1):
            output_tokens = min(output_tokens, derived_output_tokens)
        name, count = (
            ("reasoning_tokens", reasoning_tokens) if reasoning_tokens > limit else ("output_tokens", output_tokens)
        )
        framing_tokens = _FRAMING_TOKENS_PER_ITEM * max(len(parsed_exchange.items), 1)
        is_within_limit = reasoning_tokens <= limit and output_tokens <= limit + framing_tokens
        yield expect(is_within_limit, f"The limit is {limit}, but {name} is {count}.")
    elif (search_count := len(parsed_exchange.get_items("web_search_call"))) and (limit := _get_limit(parsed_exchange)):
        # The model runs once before each search, and once after the last.
        message = f"The limit is {limit}, but reasoning_tokens is {reasoning_tokens}."
        yield expect(reasoning_tokens <= limit * (search_count + 1), message)


def _has_ended_naturally(parsed_exchange: ParsedExchange, limit: int, output_tokens: int) -> bool:
    """Return whether the model stopped by itself, although `output_tokens` reached `limit`.

    A model may decline a long answer in a few words, and framing tokens then carry the count past the limit.
    """
    text = parsed_exchange.text.rstrip()
    reasoning_tokens = parsed_exchange.reasoning_tokens or len(parsed_exchange.reasoning_text.encode())
    is_below_limit = reasoning_tokens + len(text.encode()) < limit
    return bool(text) and output_tokens != limit and (is_below_limit or text.endswith((".", "!", "?", "。")))


def _find_truncation_evidence(parsed_exchange: ParsedExchange, limit: int, output_tokens: int) -> str | None:
    """Return a clause that says why the response in `parsed_exchange` looks truncated, or None."""
    calls = parsed_exchange.calls
    if isinstance(parsed_exchange.expectation, LongAnswer) and (
        calls or not _has_ended_naturally(parsed_exchange, limit, output_tokens)
    ):
        return "the requested answer is far longer"
    if any(item.get("status") == "incomplete" for item in parsed_exchange.items):
        return "an item is incomplete"
    if not parsed_exchange.text and not calls:
        return "it has no answer"
    if calls and isinstance(arguments := calls[-1].get("arguments"), str) and parse_json(arguments) is None:
        return "the arguments of its last call are truncated"
    text = parsed_exchange.text.rstrip()
    if not calls and output_tokens >= limit and _is_truncated_text(text, exactly_at_limit=output_tokens == limit):
        return f"its text is truncated at {format_value(text[-30:])}"
    return None


def _is_truncated_text(text: str, exactly_at_limit: bool) -> bool:
    """Return whether `text` stops abruptly. A short answer often has no full stop, so that alone is no evidence."""
    words = text[-400:].split()
    ends_mid_phrase = text.endswith((",", "、", "\uff0c")) or (len(words) > 2 and words[-1] in _FUNCTION_WORDS)
    ends_mid_json = text.startswith('{"') and parse_json(text) is None
    lacks_terminator = text.endswith(":") or (len(text[-40:].encode()) >= 40 and text[-1].isalnum())
    return ends_mid_phrase or ends_mid_json or (exactly_at_limit and lacks_terminator)


@rule(
    "limit.false-completed",
    category="truncation",
    consequence="Clients treat a partial answer as complete, or run a tool with partial arguments.",
    fix="Map the finish reason `length` to the status incomplete, with the reason max_output_tokens.",
    valid_example='"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}',
    detected_faults=["truncation-as-completed", "truncation-as-completed-a-token-early"],
    suppressed_by=["limit.exceeded", "stream.terminal-status"],
)
def check_truncated_status(parsed_exchange: ParsedExchange) -> Verdicts:
    """A response that reaches max_output_tokens is incomplete, with the reason max_output_tokens."""
    if not (counts := get_limit_and_output(parsed_exchange)):
        return
    limit, output_tokens = counts
    # A server may leave the last token or two out of the count.
    if output_tokens >= limit - min(limit // 8, 4):
        evidence = parsed_exchange.status == "completed" and _find_truncation_evidence(parsed_exchange, *counts)
        message = f"The response used {output_tokens} of {limit} tokens and says completed, but {evidence}."
        yield expect(not evidence, message)


@rule(
    "limit.completed-at-limit",
    drift="token counts",
    level="warning",
    consequence="If it was truncated, clients treat a partial answer as complete.",
    fix="Check that the finish reason `length` becomes the status incomplete.",
    detected_faults=["truncation-as-completed"],
    suppressed_by=["limit.false-completed", "limit.exceeded", "stream.terminal-status"],
)
def check_status_at_limit(parsed_exchange: ParsedExchange) -> Verdicts:
    """A response that used its whole limit is rarely complete."""
    # A run decides this with probes, so there a coincidence needs no warning.
    if (
        (counts := get_limit_and_output(parsed_exchange))
        and counts.output_tokens >= counts.limit
        and not parsed_exchange.is_from_suite
    ):
        yield expect(
            parsed_exchange.status != "completed",
            f"The response used {counts.output_tokens} of {counts.limit} tokens and says completed.",
        )


@rule(
    "limit.wrong-reason",
    impact="client",
    consequence="Clients tell the user that the content was filtered, and do not retry with a higher limit.",
    fix="Set incomplete_details.reason to max_output_tokens when the limit ended the response.",
    valid_example='"incomplete_details": {"reason": "max_output_tokens"}',
    detected_faults=["truncation-as-content-filter"],
)
def check_truncation_reason(parsed_exchange: ParsedExchange) -> Verdicts:
    """A response that was truncated at its limit gives the reason max_output_tokens."""
    if (
        (counts := get_limit_and_output(parsed_exchange))
        and counts.output_tokens >= counts.limit
        and parsed_exchange.status == "incomplete"
    ):
        message = (
            f"The response used all its {counts.limit} tokens, but the reason is {parsed_exchange.incomplete_reason}."
        )
        yield expect(
            parsed_exchange.incomplete_reason != "content_filter", message, "response.incomplete_details.reason"
        )


@rule(
    "limit.cut-early",
    level="warning",
    clause="limit.bounds-output",
    consequence="Unless the context was full, the limit was lowered in transit, and raising it does not help.",
    fix="Look for a lower limit of your own, or a context window that is too small.",
    detected_faults=["limit-lowered"],
    suppressed_by=["content.corrupted", "usage.", "stream.terminal-status"],
    evaluates_model_output=True,
)
def check_truncation_near_limit(parsed_exchange: ParsedExchange) -> Verdicts:
    """A response that is truncated at max_output_tokens has used most of them."""
    is_truncated = parsed_exchange.status == "incomplete" and parsed_exchange.incomplete_reason == "max_output_tokens"
    if is_truncated and (counts := get_limit_and_output(parsed_exchange)) and counts.output_tokens > 0:
        yield expect(
            counts.output_tokens >= counts.limit // 2 - 32,
            f"The response was truncated after {counts.output_tokens} of {counts.limit} tokens.",
        )
