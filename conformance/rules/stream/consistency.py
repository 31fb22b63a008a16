"""Rules that a stream is consistent: its deltas, done events and final response carry the same values."""

from typing import Any

from conformance.core.json_values import JsonObject, as_list, as_text, format_value, get_common_prefix_length
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Rule, make_rule_factory
from conformance.rules.suppression import (
    ISOLATED_ITEM_INDEX_ERROR,
    ISOLATED_PART_INDEX_ERROR,
    ISOLATED_SEQUENCE_ERROR,
    SAME_FIELD_MALFORMED,
    UNREADABLE,
)

rule = make_rule_factory(feature="streaming", basis="protocol", clause="stream.agreement", impact="client")

TEXT_MISMATCH = rule(
    "stream.text-mismatch",
    description="The deltas of a part, joined, equal the text of its done events and of the finished item.",
    impact="content",
    category="content",
    consequence="The streamed text differs from what the client stores and sends back.",
    fix="Build the done events from exactly the deltas that you sent. Do not trim, filter or de-duplicate either.",
    detected_faults=["lost-delta", "done-text-empty"],
    evidence="part",
    suppressed_by=[
        SAME_FIELD_MALFORMED,
        *UNREADABLE,
        ISOLATED_SEQUENCE_ERROR,
        "stream.delta-after-done",
        ISOLATED_PART_INDEX_ERROR,
        ISOLATED_ITEM_INDEX_ERROR,
        "stream.wrong-item",
    ],
)
ITEM_MISMATCH = rule(
    "stream.item-mismatch",
    description="An item keeps its type, name, call_id, namespace and annotations from one event to the next.",
    consequence="Clients take these from different events, so they disagree on which tool was called.",
    fix="Keep one object for each item, and write every event of that item from it.",
    detected_faults=["call-id-changes"],
    evidence="item",
    suppressed_by=[SAME_FIELD_MALFORMED],
)
OUTPUT_MISMATCH = rule(
    "stream.output-mismatch",
    description="The terminal event's output holds exactly the items that were streamed, in their order.",
    consequence="The OpenAI SDKs return the terminal output, so text or calls disappear after they were displayed.",
    fix="Build the terminal event's output from the items that you sent in response.output_item.done.",
    detected_faults=["final-output-empty"],
    evidence="streamed-output",
    suppressed_by=[SAME_FIELD_MALFORMED, "stream.text-mismatch", ISOLATED_ITEM_INDEX_ERROR, "stream.wrong-item"],
)
ID_CHANGED = rule(
    "stream.id-changed",
    clause="stream.ids",
    description="The response and each item keep one id through the whole stream.",
    consequence="Clients that track parts by id, such as the Vercel AI SDK, fail on the first unknown one.",
    fix="Generate each id once, when the response or the item opens, and use it in every later event.",
    detected_faults=["item-ids-rotate"],
    evidence="ids",
)

IDENTITY_FIELDS = ("type", "role", "name", "namespace", "call_id")
_ITEM_FIELDS = (*IDENTITY_FIELDS, "status", "arguments", "input", "action", "results")
_PART_FIELDS = ("type", "text", "refusal", "annotations")


def format_difference(before: Any, after: Any) -> str:
    """Format `before` and `after` for a message. Strings are shown from just before their first difference."""
    if isinstance(before, str) and isinstance(after, str):
        start = max(get_common_prefix_length(before, after) - 20, 0)
        before, after = (f"{'…' if start else ''}{text[start : start + 70]}" for text in (before, after))
    return f"{format_value(before)}, then {format_value(after)}"


def report_changed_fields(
    parsed_exchange: ParsedExchange,
    violated_rule: Rule,
    description: str,
    fields: tuple[str, ...],
    old: JsonObject,
    new: JsonObject,
) -> None:
    """Report `violated_rule` for each of `fields` that changes from `old` to `new`.

    Absent, null and empty values count as equal.
    """
    object_type = as_text(old.get("type")) or as_text(new.get("type"))
    for name in fields:
        values = old.get(name), new.get(name)
        if values[0] == values[1] or not any(values):
            continue
        if name == "call_id" and any(map(parsed_exchange.is_redacted, values)):
            continue
        message = f"{description} changes its {name}: {format_difference(*values)}."
        parsed_exchange.report(violated_rule, message, f"{object_type}.{name}")


def report_changed_id(parsed_exchange: ParsedExchange, description: str, object_type: str, old: Any, new: Any) -> None:
    """Report ID_CHANGED if the ids `old` and `new` differ, and neither is absent or redacted."""
    if old != new and parsed_exchange.read_id(old) and parsed_exchange.read_id(new):
        parsed_exchange.report(
            ID_CHANGED, f"{description} changes its id: {format_difference(old, new)}.", f"{object_type}.id"
        )


def compare_final_item(parsed_exchange: ParsedExchange, index: int, done: JsonObject, final: JsonObject) -> None:
    """Report where `final`, item `index` of the terminal event, differs from `done`, as it was streamed."""
    description = f"In the terminal event, output item {index}"
    object_type = as_text(done.get("type"))
    if done.get("type") != final.get("type"):
        report_changed_fields(parsed_exchange, OUTPUT_MISMATCH, description, ("type",), done, final)
        return
    report_changed_id(parsed_exchange, description, object_type, done.get("id"), final.get("id"))
    # The status is compared only if both versions of the item have one.
    fields = tuple(name for name in _ITEM_FIELDS if name != "status" or (name in done and name in final))
    report_changed_fields(parsed_exchange, OUTPUT_MISMATCH, description, fields, done, final)
    for name in ("summary", "content"):
        before = as_list(done.get(name))
        after = as_list(final.get(name))
        if len(before) == len(after):
            for old, new in zip(before, after, strict=True):
                if isinstance(old, dict) and isinstance(new, dict):
                    report_changed_fields(parsed_exchange, OUTPUT_MISMATCH, description, _PART_FIELDS, old, new)
        else:
            message = f"{description} has {len(after)} parts in {name}, but had {len(before)} when it was done."
            parsed_exchange.report(OUTPUT_MISMATCH, message, f"{object_type}.{name}")
