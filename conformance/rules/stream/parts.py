"""Tracks the content parts of a streamed item, and compares their deltas with their done events."""

from collections.abc import Callable
from dataclasses import dataclass, field
from io import StringIO
from itertools import chain
from typing import Any

from conformance.core.json_values import JsonObject, as_int, as_list, as_object, as_text, format_value, get_path
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import make_rule_factory
from conformance.rules.stream.consistency import ITEM_MISMATCH, TEXT_MISMATCH, format_difference, report_changed_fields
from conformance.rules.stream.grammar import CHANNELS, RAW_REASONING, TEXT, TRANSITIONS, Action, Channel, PartState
from conformance.rules.suppression import ISOLATED_ITEM_INDEX_ERROR, ISOLATED_PART_INDEX_ERROR, UNREADABLE

rule = make_rule_factory(feature="streaming", basis="protocol", evidence="part", clause="stream.order", impact="format")

BEFORE_PART = rule(
    "stream.delta-before-part",
    description="An added event opens each text or summary part before its deltas and done events.",
    consequence="The OpenAI SDKs index into the parts opened so far, and raise.",
    fix="Send response.content_part.added, or response.reasoning_summary_part.added, before the first delta of "
    "each part.",
    valid_example="output_item.added, content_part.added, output_text.delta",
    detected_faults=["parts-never-opened", "reasoning-parts-never-opened"],
    suppressed_by=[*UNREADABLE, ISOLATED_PART_INDEX_ERROR, "stream.wrong-item"],
)
AFTER_DONE = rule(
    "stream.delta-after-done",
    description="Nothing follows for a part or item once it is done, and it is closed from the inside out.",
    impact="client",
    consequence="Clients have already emitted the text, or run the tool with partial arguments.",
    fix="Close an item only when the upstream has finished it. If more text comes later, open a new item.",
    valid_example="output_text.delta, output_text.done, content_part.done, output_item.done",
    detected_faults=["delta-after-done"],
    evidence="item",
    suppressed_by=["stream.wrong-item"],
)
NOT_CLOSED = rule(
    "stream.not-closed",
    description="Every text, part and item gets its done event before the stream ends, also in a truncated response.",
    consequence="Clients act on done events: they never run the call, or leave the message pending.",
    fix="Before the terminal event, send the done events of everything that is still open, from the inside out.",
    valid_example="output_text.done, content_part.done, output_item.done, response.completed",
    detected_faults=["items-never-closed", "call-without-arguments-never-closed"],
    evidence="streamed-output",
    suppressed_by=[
        *UNREADABLE,
        "stream.delta-after-done",
        "stream.after-terminal",
        ISOLATED_PART_INDEX_ERROR,
        ISOLATED_ITEM_INDEX_ERROR,
        "stream.wrong-item",
    ],
)
REPEATED = rule(
    "stream.repeated-event",
    description="No event is sent twice, and nothing is opened or closed twice.",
    impact="client",
    consequence="Clients show the text twice, or run the tool twice.",
    fix="Track what you have opened and closed, and send each of those events once.",
    detected_faults=["repeated-delta"],
    evidence="event",
    suppressed_by=["stream.wrong-item"],
)
PART_INDEX = rule(
    "stream.part-index",
    clause="stream.ids",
    description="Parts are numbered from 0 within their item, and their events carry that index.",
    consequence="The OpenAI SDKs use it as a list index, and raise.",
    fix="Count parts from 0 within each item, and put that index on each of the part's events.",
    detected_faults=["content-index-from-one"],
)
NO_DELTAS = rule(
    "stream.no-deltas",
    level="warning",
    clause="stream.agreement",
    description="Text and arguments arrive in deltas, and not only in the added or done event.",
    impact="client",
    consequence="Clients that only collect deltas receive nothing.",
    fix="Send the text or the arguments as at least one delta before the done event.",
    valid_example="output_item.added, function_call_arguments.delta, function_call_arguments.done",
    detected_faults=["arguments-only-when-done"],
    suppressed_by=[*UNREADABLE, "stream.delta-after-done", "stream.wrong-item", "stream.item-not-fresh"],
)

_CALL_CHANNELS = {channel.item_type: channel for channel in CHANNELS if not channel.parts}


@dataclass(slots=True)
class Part:
    """The state of one streamed text: a content or summary part, or the arguments or input of a call."""

    channel: Channel
    state: PartState = "new"
    deltas: StringIO = field(default_factory=StringIO)
    text: str | None = None  # From its latest done event.
    was_added: bool = True
    had_delta: bool = False
    has_malformed_delta: bool = False  # The concatenation of the deltas is then unknown.
    final_part: JsonObject | None = None


@dataclass(slots=True)
class Item:
    """The state of one streamed output item, which reports the violations of its parts to `parsed_exchange`.

    `added` and `done` are the item as those events carried it.
    """

    parsed_exchange: ParsedExchange
    index: int
    id: str
    type: str
    added: JsonObject | None = None
    done: JsonObject | None = None
    parts: dict[str, list[Part]] = field(default_factory=dict)  # By `Channel.parts`.
    search_events: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return f"output item {self.index} ({format_value(self.type, 40)[1:-1]})"

    def process_part_event(self, event: JsonObject, channel: Channel, action: Action) -> Callable[[str], object] | None:
        """Apply `action` from `event` to a part in `channel`. For a delta, return a function that appends text."""
        event_part = as_object(event.get("part"))
        part = self._find_or_create_part(channel, action, as_int(event.get(channel.index)))
        self._advance_state(part, action)
        if action == "open":
            part.deltas.write(as_text(event_part.get(channel.field)))
        elif action == "delta":
            part.had_delta = True
            part.has_malformed_delta |= not isinstance(event.get("delta"), str)
            part.deltas.write(as_text(event.get("delta")))
            return part.deltas.write
        elif action == "done":
            self._compare_complete_text(part, event.get(channel.field))
            if isinstance(event.get("name"), str):
                self.compare_with_added(("name",), {"type": self.type, "name": event["name"]})
        else:
            self._compare_complete_text(part, event_part.get(channel.field))
            part.final_part = event_part
        return None

    def compare_with_added(self, fields: tuple[str, ...], current: JsonObject) -> None:
        """Report each of `fields` that differs between the item as it was added and `current`."""
        if self.added:
            description = f"Output item {self.index}"
            report_changed_fields(self.parsed_exchange, ITEM_MISMATCH, description, fields, self.added, current)

    def report_unclosed_parts(self) -> None:
        """Report each part that lacks a done event."""
        if not self.parts and (channel := _CALL_CHANNELS.get(self.type)):
            self._find_or_create_part(channel, "done", None).state = "open"
        if self.added is None:
            return
        for part in chain(*self.parts.values()):
            if part.state == "open" and (part.channel is not RAW_REASONING or self.parsed_exchange.profile.extensions):
                self._report_unclosed(part.channel.stem)
            elif part.state == "done" and part.channel.needs_part_events and part.was_added:
                self._report_unclosed(part.channel.part_stem)

    def compare_parts(self, done: JsonObject) -> None:
        """Compare the streamed parts with `done`, the item in response.output_item.done."""
        parsed_exchange = self.parsed_exchange
        for name, parts in self.parts.items():
            # The arguments or the input of a call are a field of the item itself.
            done_parts = map(as_object, as_list(done.get(name))) if name else [done]
            for part, done_part in zip(parts, done_parts, strict=False):
                if done_part and part.final_part:
                    description, fields = f"A part of {self}", ("type", "annotations")
                    report_changed_fields(
                        parsed_exchange, ITEM_MISMATCH, description, fields, part.final_part, done_part
                    )
                self._compare_complete_text(part, done_part.get(part.channel.field))
        has_raw_reasoning = (
            self.type == "reasoning" and "content" in self.parts and not parsed_exchange.profile.extensions
        )
        if self.type not in ("message", "reasoning") or has_raw_reasoning or self.added is None:
            return
        for name in ("summary", "content"):
            done_count = len(as_list(done.get(name)))
            streamed_count = len(self.parts.get(name, ()))
            is_unstreamed_reasoning = (self.type, name, streamed_count) == ("reasoning", "content", 0)
            if done_count != streamed_count and not is_unstreamed_reasoning:
                message = f"When done, {self} has {done_count} parts in {name}, but {streamed_count} were streamed."
                parsed_exchange.report(TEXT_MISMATCH, message, f"{self.type}.{name}")

    def _find_or_create_part(self, channel: Channel, action: Action, index: int | None) -> Part:
        parts = self.parts.setdefault(channel.parts, [])
        count = len(parts)
        if index is not None and 0 <= index < count:
            return parts[index]
        if parts and action != "open" and (index != count or parts[-1].state == "open" or action == "close"):
            if index is not None:
                self.parsed_exchange.report_event(
                    PART_INDEX, f"has {channel.index} {index}, but the open part of {self} is {count - 1}"
                )
            return parts[-1]
        if index not in (None, count):
            self.parsed_exchange.report_event(
                PART_INDEX, f"has {channel.index} {index}, but the next part of {self} is {count}"
            )
        part = Part(channel)
        if not channel.parts:
            part.deltas.write(as_text(get_path(self.added, channel.field)))
        parts.append(part)
        return part

    def _advance_state(self, part: Part, action: Action) -> None:
        report_event = self.parsed_exchange.report_event
        channel = part.channel
        if part.state == "new" and action != "open":
            if channel.needs_part_events and self.added is not None and self.done is None:
                report_event(
                    BEFORE_PART, f"is for a part of {self} that no response.{channel.part_stem}.added has opened"
                )
            part.state = "open"
            part.was_added = False
        expected_state, next_state = TRANSITIONS[action]
        if self.done is not None:
            report_event(AFTER_DONE, f"comes after {self} was done")
        elif part.state == expected_state:
            part.state = next_state
        elif action == "open" and not part.was_added:
            part.was_added = True
        elif (part.state, action) == ("open", "close"):
            self._report_unclosed(channel.stem)
            part.state = "closed"
        elif part.state == next_state:
            report_event(REPEATED, f"comes a second time for a part of {self}")
        else:
            report_event(AFTER_DONE, f"comes after that part of {self} was {part.state}")

    def _report_unclosed(self, stem: str) -> None:
        missing_event = f"response.{stem}.done"
        self.parsed_exchange.report_frame(NOT_CLOSED, f"closes {self} with no {missing_event}", missing_event)

    def _compare_complete_text(self, part: Part, text: Any) -> None:
        """Compare `text`, the complete text of `part`, with its previous done event, or else with its deltas."""
        if not isinstance(text, str):
            return
        done_text, part.text = part.text, text
        is_first = done_text is None
        if is_first and part.has_malformed_delta:
            return
        previous_text = part.deltas.getvalue() if is_first else done_text
        subject = f"{part.channel.part_type or self.type}.{part.channel.field}"
        is_prefilled = text == previous_text and not part.had_delta
        if text and is_first and (is_prefilled or not (previous_text or part.channel is TEXT)):
            self.parsed_exchange.report(NO_DELTAS, f"The {part.channel.field} of {self} came in no delta.", subject)
        elif text != previous_text:
            source = "its deltas" if is_first else "its earlier done event"
            change = format_difference(previous_text, text)
            message = f"At event {self.parsed_exchange.event_index}, {self} differs from {source}: {change}."
            self.parsed_exchange.report(TEXT_MISMATCH, message, subject)
