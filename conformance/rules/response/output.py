"""Rules on the output items of the final response: reasoning, order, ids, status and text."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from conformance.core.json_values import JsonObject, format_value, get_path
from conformance.rules.parsed_exchange import ParsedExchange, get_item_text
from conformance.rules.registry import SuppressionRule, Verdicts, Violation, expect, make_rule_factory
from conformance.rules.suppression import ITEM_MISMATCH_RULES, OUTPUT_MALFORMED, TEXT_MALFORMED

rule = make_rule_factory(feature="replies", clause="response.output", impact="content")

_ITEM_RANKS = {"web_search_call": 0, "reasoning": 1, "message": 2, "function_call": 3, "custom_tool_call": 3}
_MAX_FRAMING_TOKENS = 24  # Moonshot counts about 16 tokens around an answer.
_MIN_BILLED_REASONING_TOKENS = 8  # A smaller count may be framing alone.

NOT_IN_SUMMARY = rule(
    "reasoning.not-in-summary",
    basis="schema",
    clause="reasoning.summary",
    feature="reasoning",
    description="Reasoning text is in `summary`, and streams as reasoning_summary_text events.",
    impact="format",
    consequence="Clients that follow the spec show no reasoning, and send none back.",
    fix="Put the reasoning into `summary` as summary_text parts, and stream it as "
    "response.reasoning_summary_text.delta.",
    valid_example='{"type": "reasoning", "summary": [{"type": "summary_text", "text": "..."}]}',
    detected_faults=["reasoning-text-events"],
    suppressed_by=["stream.output-mismatch"],
)


def is_program_call(parsed_exchange: ParsedExchange, item: JsonObject) -> bool:
    """Return whether `item` is a call by one of OpenAI's hosted programs.

    They call tools with no model involved, and wait for the result.
    """
    return parsed_exchange.profile.extensions and get_path(item, "caller", "type") == "program"


@NOT_IN_SUMMARY
def check_reasoning_in_summary(parsed_exchange: ParsedExchange) -> Verdicts:
    for item in parsed_exchange.get_items("reasoning"):
        message = "A reasoning item has its text under content, and no summary."
        yield expect(item.get("summary") or not item.get("content"), message, "reasoning.summary")


@rule(
    "reasoning.in-answer",
    clause="reasoning.summary",
    feature="reasoning",
    category="content",
    consequence="Users see the model's reasoning, and structured output does not parse.",
    fix="Turn on the server's reasoning parser, and put that text into a reasoning item.",
    detected_faults=["think-tags", "reasoning-also-in-think-tags"],
)
def check_no_reasoning_in_answer(parsed_exchange: ParsedExchange) -> Verdicts:
    """Reasoning is an item of its own, and never part of the answer in think tags."""
    # A model may quote a tag from the request, or write one after reasoning that was parsed properly.
    if text := parsed_exchange.text:
        starts_with_tag = text.lstrip().startswith(("<think>", "<thinking>", "◁think▷"))
        has_tag = starts_with_tag or "</think>" in text.replace("`</think>", "")
        request_has_tag = b"think>" in (parsed_exchange.exchange.request or b"")
        is_leaked = has_tag and not request_has_tag and parsed_exchange.reasoning_text.strip() in text
        yield expect(not is_leaked, f"The answer contains a think tag: {format_value(text)}.", "message.content")


REASONING_MISSING = rule(
    "reasoning.missing",
    clause="reasoning.always",
    feature="reasoning",
    consequence="Clients cannot send the reasoning back, which the spec requires for later turns.",
    fix="Turn the upstream's reasoning_content into a reasoning item before the message or the call.",
    detected_faults=["no-reasoning", "effort-none-stops-reasoning", "reasoning-always-empty"],
    drift="varies",
    suppressed_by=[
        OUTPUT_MALFORMED,
        SuppressionRule("shape.", fields=["reasoning.summary", "summary_text", "summary_text.text"]),
        "probe.accepted-misleading",
        "response.no-answer",
        "reasoning.in-answer",
        "reasoning.not-in-summary",
        "stream.text-mismatch",
        *ITEM_MISMATCH_RULES,
    ],
    evaluates_model_output=True,
)


def _has_billed_reasoning(parsed_exchange: ParsedExchange) -> bool:
    return (parsed_exchange.reasoning_tokens or 0) >= _MIN_BILLED_REASONING_TOKENS


def should_have_reasoning(parsed_exchange: ParsedExchange) -> bool:
    """Return whether the response in `parsed_exchange` is finished, and has an answer, a call or billed reasoning."""
    return parsed_exchange.finished and (
        bool(parsed_exchange.get_items("message") or parsed_exchange.calls) or _has_billed_reasoning(parsed_exchange)
    )


@REASONING_MISSING
def check_reasoning_present(parsed_exchange: ParsedExchange) -> Verdicts:
    """Billed reasoning has a reasoning item. At every effort, only a rare response has no item or an empty one."""
    if not should_have_reasoning(parsed_exchange):
        return
    if parsed_exchange.get_items("reasoning"):
        yield None
    elif _has_billed_reasoning(parsed_exchange) or parsed_exchange.probe.exact_model:
        # Moonshot's own omissions bill no reasoning, so for those the run-level check evaluates the rate.
        yield Violation("The output has no reasoning item.", "reasoning")


@rule(
    "reasoning.empty",
    level="warning",
    clause="reasoning.always",
    feature="reasoning",
    consequence="Moonshot occasionally omits the item or its text. If that is frequent, "
    "the reasoning is lost in transit.",
    fix="Copy the upstream's reasoning into the item's summary. Kimi itself rarely omits it.",
    detected_faults=["no-reasoning", "reasoning-always-empty"],
    suppressed_by=[*REASONING_MISSING.suppressed_by, REASONING_MISSING.id],
)
def check_captured_reasoning(parsed_exchange: ParsedExchange) -> Verdicts:
    """A captured response has a reasoning item, with text if reasoning is billed."""
    if parsed_exchange.is_from_suite:
        return
    if not parsed_exchange.get_items("reasoning"):
        if should_have_reasoning(parsed_exchange):
            yield Violation("The output has no reasoning item.", "reasoning")
    elif _has_billed_reasoning(parsed_exchange):
        yield expect(parsed_exchange.reasoning_text, "The reasoning item has no text.", "reasoning")


@rule(
    "response.no-answer",
    basis="protocol",
    category="content",
    consequence="Clients show nothing, and agents loop.",
    fix="If the upstream failed or sent nothing, answer with an error or a failed response, and not with completed.",
    detected_faults=["no-output"],
    suppressed_by=[OUTPUT_MALFORMED, "limit.false-completed", *ITEM_MISMATCH_RULES],
)
def check_output_not_empty(parsed_exchange: ParsedExchange) -> Verdicts:
    """A completed response has some output."""
    if parsed_exchange.status == "completed":
        yield expect(parsed_exchange.items, "The response is completed, but its output is empty.", "response.output")


def _is_blank(parsed_exchange: ParsedExchange) -> bool:
    return parsed_exchange.has_no_client_calls and not (parsed_exchange.text or parsed_exchange.has_refusal_part)


@rule(
    "response.answer-lost",
    drift="token counts",
    category="content",
    consequence="Users pay for text or a call that never arrives. "
    "Look for an item type that is dropped on the return path.",
    fix="Find where the model's text or call is dropped. A tool parser that discards what it cannot parse is the "
    "usual cause.",
    detected_faults=["calls-lost-in-streams"],
    suppresses=["bill.output-padded"],
    suppressed_by=[TEXT_MALFORMED, "usage.", "limit.false-completed", "stream.text-mismatch", *ITEM_MISMATCH_RULES],
)
def check_billed_answer_present(parsed_exchange: ParsedExchange) -> Verdicts:
    """If output_tokens counts tokens after the reasoning, the output has text or a call."""
    reasoning_tokens = parsed_exchange.reasoning_tokens
    # A server may withhold a call that was truncated, and a search has tokens of its own.
    is_complete = parsed_exchange.status == "completed" or (
        parsed_exchange.finished and parsed_exchange.request and not parsed_exchange.request.tools
    )
    is_filtered = parsed_exchange.incomplete_reason == "content_filter"
    has_search = bool(parsed_exchange.get_items("web_search_call"))
    if is_complete and not is_filtered and reasoning_tokens and parsed_exchange.items and not has_search:
        answer_tokens = (parsed_exchange.output_tokens or 0) - reasoning_tokens
        message = (
            f"The response counts {answer_tokens} output tokens beyond its reasoning, but has no text and no call."
        )
        yield expect(answer_tokens <= _MAX_FRAMING_TOKENS or not _is_blank(parsed_exchange), message, "response.output")


@rule(
    "response.empty-answer",
    level="warning",
    basis="protocol",
    consequence="Clients show nothing. The model may have generated nothing, or its answer was lost in transit.",
    fix="If this is common, check that text and calls are not dropped after the reasoning.",
    detected_faults=["answer-lost"],
    suppressed_by=[
        TEXT_MALFORMED,
        "response.answer-lost",
        "limit.",
        "format.",
        "stream.text-mismatch",
        *ITEM_MISMATCH_RULES,
    ],
    drift="ignored",
    evaluates_model_output=True,
)
def check_answer_not_empty(parsed_exchange: ParsedExchange) -> Verdicts:
    """A completed response has text or a call, and not only reasoning or an empty message."""
    if parsed_exchange.status == "completed" and parsed_exchange.items:
        yield expect(
            not _is_blank(parsed_exchange), "The response is completed, but has no text and no call.", "response.output"
        )


@rule(
    "response.output-order",
    impact="format",
    consequence="Clients that select items by index show reasoning as the answer, or miss a call.",
    fix="Order the output as searches, reasoning, message and calls.",
    detected_faults=["reasoning-last"],
    suppressed_by=ITEM_MISMATCH_RULES,
    evaluates_model_output=True,
)
def check_output_order(parsed_exchange: ParsedExchange) -> Verdicts:
    """Output is in this order: searches, reasoning, message, tool calls."""
    for before, after in pairwise(item["type"] for item in parsed_exchange.get_items(*_ITEM_RANKS)):
        yield expect(
            _ITEM_RANKS[before] <= _ITEM_RANKS[after], f"A {after} item comes after a {before} item.", "response.output"
        )


@rule(
    "item.duplicate-id",
    basis="protocol",
    clause="stream.ids",
    impact="client",
    consequence="Clients merge the items, or give one call the other's result.",
    fix="Generate a new id for each item, and keep each call's own call_id.",
    detected_faults=["calls-share-an-id"],
    suppressed_by=["stream.id-changed", *ITEM_MISMATCH_RULES],
)
def check_ids_unique(parsed_exchange: ParsedExchange) -> Verdicts:
    """Within a response, no two items share an id, and no two calls a call_id."""
    ids = [("id", parsed_exchange.read_id(item.get("id"))) for item in parsed_exchange.items]
    ids += [("call_id", parsed_exchange.read_id(call.get("call_id"))) for call in parsed_exchange.calls]
    for (name, value), count in Counter(ids).items():
        if value and (count > 1 or not parsed_exchange.has_redacted_ids):
            yield expect(count == 1, f"{count} items have the {name} {format_value(value)}.", f"item.{name}")


@rule(
    "item.unfinished",
    basis="protocol",
    clause="response.status",
    impact="client",
    consequence="Clients wait for the item, and a server refuses it when it is sent back.",
    fix="Set each item's status to completed when you close it.",
    detected_faults=["message-stays-in-progress"],
    suppressed_by=[
        "limit.false-completed",
        "stream.terminal-status",
        "stream.not-closed",
        "stream.after-terminal",
        *ITEM_MISMATCH_RULES,
    ],
)
def check_items_completed(parsed_exchange: ParsedExchange) -> Verdicts:
    """Every item of a completed response is completed."""
    if parsed_exchange.status != "completed":
        return
    for item in parsed_exchange.get_items(*_ITEM_RANKS):
        message = f"The response is completed, but a {item['type']} item is {format_value(item.get('status'))}."
        is_finished = item.get("status") not in ("in_progress", "incomplete")
        yield expect(is_finished or is_program_call(parsed_exchange, item), message, f"{item['type']}.status")


@rule(
    "item.status-incomplete",
    level="warning",
    basis="schema",
    clause="limit.incomplete",
    impact="format",
    consequence="Clients generated from the spec reject the item, and so may the server when it is sent back.",
    fix="Mark the truncation on the response alone, and leave the item completed.",
    detected_faults=["cut-item-incomplete"],
    suppressed_by=["stream.output-mismatch", "stream.not-closed"],
)
def check_truncated_item_status(parsed_exchange: ParsedExchange) -> Verdicts:
    """The truncated item of an incomplete response is completed, as the spec has no other final item status."""
    if parsed_exchange.status != "incomplete":
        return
    for item in parsed_exchange.get_items(*_ITEM_RANKS):
        message = f"The truncated {item['type']} item has the status {format_value(item.get('status'))}."
        yield expect(item.get("status") not in ("incomplete", "in_progress"), message, "item.status")


@rule(
    "item.repeats-text",
    basis="protocol",
    category="content",
    consequence="Users see the text twice. Look for a buffer that is not cleared between items.",
    fix="Clear your text buffer when you open a new item.",
    detected_faults=["message-repeated"],
    evidence_rule="item.duplicate-id",
    drift="ignored",
    evaluates_model_output=True,
)
def check_no_repeated_prefix(parsed_exchange: ParsedExchange) -> Verdicts:
    """An item does not begin with the whole text of the item before it."""
    for before, after in _iter_adjacent_text_items(parsed_exchange):
        has_prefix = get_item_text(after).startswith(get_item_text(before))
        is_violation = has_prefix and not _may_be_model_repetition(parsed_exchange, before, after)
        yield expect(not is_violation, f"A {after['type']} item repeats {format_value(get_item_text(before))}.")


@rule(
    "item.said-twice",
    level="warning",
    basis="protocol",
    consequence="Users see the text twice. A model does this occasionally, "
    "and so does a gateway that sends an item again.",
    fix="If this is a gateway of yours, run with --upstream to tell which.",
    detected_faults=["unknown-model-repeats-itself"],
    evidence_rule="item.duplicate-id",
    drift="ignored",
    evaluates_model_output=True,
)
def check_no_repeated_message(parsed_exchange: ParsedExchange) -> Verdicts:
    """A message does not repeat the text of the item before it."""
    for before, after in _iter_adjacent_text_items(parsed_exchange):
        is_repeated = _may_be_model_repetition(parsed_exchange, before, after)
        yield expect(
            not is_repeated, f"A {after['type']} item has the text {format_value(get_item_text(before))} again."
        )


def _iter_adjacent_text_items(parsed_exchange: ParsedExchange) -> Iterator[tuple[JsonObject, JsonObject]]:
    """Yield the adjacent reasoning and message items whose first text is too long to recur by chance."""
    for before, after in pairwise(parsed_exchange.get_items("reasoning", "message")):
        # Models often draft their answer verbatim in the reasoning.
        if len(get_item_text(before)) >= (8 if before["type"] == after["type"] else 200):
            yield before, after


def _may_be_model_repetition(parsed_exchange: ParsedExchange, before: JsonObject, after: JsonObject) -> bool:
    """Return whether the model itself may have repeated `before` in `after`.

    A buffer that is not cleared gives the old text and then more, while a model repeats the same text.
    """
    first = get_item_text(before)
    second = get_item_text(after)
    is_another_phase = before.get("phase") != after.get("phase") and second.startswith(first)
    return not parsed_exchange.probe.exact_model and (first == second or is_another_phase)


@rule(
    "item.broken-character",
    basis="protocol",
    clause="response.unicode",
    category="content",
    consequence="CJK text and emoji turn into replacement characters. Look for chunks that are decoded one by one.",
    fix="Decode the upstream with an incremental UTF-8 decoder, and not chunk by chunk.",
    detected_faults=["characters-split"],
)
def check_characters_intact(parsed_exchange: ParsedExchange) -> Verdicts:
    """A character of several bytes or tokens arrives intact."""
    if (
        parsed_exchange.status == "completed"
        and not parsed_exchange.text.isascii()
        and not parsed_exchange.probe.has_upstream_trace
    ):
        request = parsed_exchange.exchange.request or b""
        is_in_request = "\ufffd".encode() in request or b"\\ufffd" in request.lower()
        yield expect(
            is_in_request or "\ufffd" not in parsed_exchange.text,
            f"The answer contains U+FFFD: {format_value(parsed_exchange.text)}.",
        )
