"""Reads an event stream, and reports violations in its frames, its opening events and its terminal event."""

from collections.abc import Iterable
from typing import Any

from conformance.core.errors import CannotJudge
from conformance.core.json_values import (
    InvalidJsonError,
    JsonDepthError,
    JsonObject,
    as_list,
    as_object,
    as_text,
    filter_objects,
    format_value,
    get_path,
    load_json,
    parse_json,
)
from conformance.recording.sse import Batch, Frame
from conformance.rules.parsed_exchange import MAX_SAMPLES, ParsedExchange
from conformance.rules.registry import SuppressionRule, make_rule_factory
from conformance.rules.response.output import NOT_IN_SUMMARY
from conformance.rules.response.shape import TOO_DEEP, report_schema_errors
from conformance.rules.stream import framing
from conformance.rules.stream.consistency import (
    OUTPUT_MISMATCH,
    compare_final_item,
    report_changed_fields,
    report_changed_id,
)
from conformance.rules.stream.delta_fast_path import DeltaFastPath
from conformance.rules.stream.grammar import (
    CREATED,
    IN_PROGRESS,
    OPENING_EVENTS,
    PART_EVENTS,
    RAW_REASONING,
    SEARCH_EVENTS,
    TERMINAL_STATUSES,
)
from conformance.rules.stream.lifecycle import ItemTracker
from conformance.rules.stream.parts import REPEATED
from conformance.rules.stream.sequence_numbers import SequenceTracker
from conformance.rules.suppression import SAME_FIELD_MALFORMED, UNREADABLE
from conformance.spec.validators import Schema, SchemaError, get_schema_set

rule = make_rule_factory(feature="streaming", basis="protocol", evidence="event", impact="client")

UNKNOWN_EVENT = rule(
    "stream.unknown-event",
    basis="schema",
    clause="stream.types",
    description="Every event is of one of the 23 documented types. Send a heartbeat as a comment line.",
    consequence="Clients with a closed set of types reject the stream.",
    fix="Drop the event, or send it as a comment line that starts with a colon.",
    detected_faults=["heartbeat-event"],
    suppressed_by=[SuppressionRule("shape.", fields=["output_text.type"])],
)
UNTYPED_EVENT = rule(
    "stream.untyped-event",
    basis="schema",
    clause="stream.types",
    description="Every event is an object with a type.",
    consequence="Clients cannot tell what it is, and drop it or raise.",
    fix="Translate every upstream chunk into a typed event. Send an error as an event of the type `error`.",
    detected_faults=["untyped-delta"],
)
NO_CREATED = rule(
    "stream.created-not-first",
    clause="stream.beginning",
    description="A stream begins with response.created.",
    consequence="The OpenAI SDKs raise on any other first event.",
    fix="Send response.created before anything else.",
    valid_example="response.created, response.in_progress, output_item.added",
    detected_faults=["no-created", "in-progress-before-created", "no-created-before-wide-text"],
    suppressed_by=UNREADABLE,
)
IN_PROGRESS_REPEATED = rule(
    "stream.in-progress-repeated",
    level="warning",
    clause="stream.beginning",
    description="response.in_progress is sent once.",
    impact="format",
    consequence="Clients that take it as the start of a response may reset their state.",
    fix="Send response.in_progress once. Send a heartbeat as a comment line.",
    detected_faults=["repeated-in-progress"],
    suppressed_by=["stream.repeated-event", "stream.created-not-first", "stream.in-progress-missing"],
)
NO_IN_PROGRESS = rule(
    "stream.in-progress-missing",
    level="warning",
    clause="stream.beginning",
    description="response.in_progress follows response.created, before any output.",
    impact="format",
    consequence="Clients that wait for it show no progress.",
    fix="Send response.in_progress right after response.created, with the same response.",
    valid_example="response.created, response.in_progress, output_item.added",
    detected_faults=["no-in-progress"],
    evidence="item",
    suppressed_by=[*UNREADABLE, "stream.created-not-first"],
)
SNAPSHOT = rule(
    "stream.snapshot",
    basis="prose",
    clause="stream.beginning",
    description="The opening snapshots are in_progress, with no output, completed_at, error or incomplete_details.",
    consequence="Clients treat the response as finished, or build on output that is then sent again.",
    fix="Write the opening events from a copy of the response that has no output yet.",
    detected_faults=["created-as-completed"],
    suppressed_by=[SAME_FIELD_MALFORMED],
)
RESPONSE_CHANGED = rule(
    "stream.response-changed",
    level="warning",
    clause="stream.agreement",
    description="The response keeps its model and created_at through the stream.",
    impact="format",
    consequence="Clients log and bill by whichever value they received first.",
    fix="Set the model and created_at when the response opens, and reuse them.",
    detected_faults=["created-at-moves"],
    evidence="streamed-output",
    suppressed_by=[SAME_FIELD_MALFORMED, "response.model"],
)
NO_TERMINAL = rule(
    "stream.no-terminal",
    basis="prose",
    clause="stream.ending",
    description="A stream ends in response.completed, response.incomplete or response.failed, "
    "also after an error event.",
    consequence="Clients report a broken connection, retry a paid request, or keep a partial answer as complete.",
    fix="End every stream with a terminal event. If the upstream disconnects, send response.failed.",
    valid_example="output_item.done, response.completed",
    detected_faults=["no-terminal-event", "empty-stream", "ends-in-response-done", "error-event-then-nothing"],
    evidence="ended",
    suppressed_by=UNREADABLE,
)
AFTER_TERMINAL = rule(
    "stream.after-terminal",
    clause="stream.ending",
    description="The terminal event is the last event.",
    consequence="Clients stop reading there, and lose the rest.",
    fix="Delay the terminal event until the upstream has ended, as its usage may come last.",
    detected_faults=["item-closed-after-the-end"],
    evidence="streamed-output",
)
TERMINAL_STATUS = rule(
    "stream.terminal-status",
    basis="prose",
    clause="stream.ending",
    description="The terminal event's type matches its status, and a stream with an error event does not complete.",
    consequence="Clients read one or the other, so some treat a truncated or failed response as complete.",
    fix="Choose the terminal event from the response's status, and end with response.failed after an error.",
    detected_faults=["incomplete-sent-as-completed-event"],
    evidence="streamed-output",
    suppressed_by=[SAME_FIELD_MALFORMED],
)

_CONTENT_PART_EVENTS = ("response.content_part.added", "response.content_part.done")


def read_stream(parsed_exchange: ParsedExchange, batches: Iterable[Batch]) -> None:
    """Parse the frames in `batches`, and store the final response and all violations in `parsed_exchange`."""
    parsed_exchange.streamed = True
    stream = _StreamReader(parsed_exchange)
    is_exact = parsed_exchange.exchange.fidelity == "exact"
    for frames, framing_error in batches:
        if framing_error == "unterminated":
            # A partial frame is where the stream stopped, not a second violation.
            # An editor may have trimmed the blank line after a complete frame.
            if parse_json(frames[0][1]) is None:
                break
            framing_error = framing_error if is_exact and parsed_exchange.termination_reason == "complete" else None
        if framing_error:
            parsed_exchange.event_index = parsed_exchange.event_count
            parsed_exchange.current_event = frames[0][1]
            parsed_exchange.report_frame(framing.BROKEN_FRAME, framing.ERROR_DESCRIPTIONS[framing_error], framing_error)
        stream.process_frames(frames)
    stream.finish()


class _StreamReader:
    """The state of one stream while its frames are processed in order."""

    def __init__(self, parsed_exchange: ParsedExchange) -> None:
        self.parsed_exchange = parsed_exchange
        self._report = parsed_exchange.report_frame
        self.schemas = get_schema_set(parsed_exchange.profile.overlays).events
        self.item_tracker = ItemTracker(parsed_exchange)
        self.sequence_tracker = SequenceTracker(parsed_exchange)
        self.has_framing = parsed_exchange.exchange.fidelity != "events"
        self.opening_events: set[str] = set()
        self.first_response: JsonObject = {}
        self.terminal_type = ""
        self.terminal_location: tuple[int | None, Any] = None, None
        self.error_event: JsonObject | None = None
        self.is_after_done_marker = False
        self.previous_data = b""
        self.fast_path = DeltaFastPath()
        self.schema_error_cache: dict[tuple[Any, ...], list[SchemaError]] = {}

    def process_frames(self, frames: list[Frame]) -> None:
        """Process `frames`: runs of valid deltas on the fast path, and any other frame by itself."""
        index = 0
        while index < len(frames):
            if count := self.fast_path.consume_deltas(frames, index, self.sequence_tracker.last_number):
                self.sequence_tracker.last_number += count
                self.sequence_tracker.unnumbered_count = 0
                self.parsed_exchange.event_count += count
                self.parsed_exchange.delta_count += count
            else:
                self._process_frame(frames[index])
            index += count or 1
            self.previous_data = frames[index - 1][1]

    def _process_frame(self, frame: Frame) -> None:
        parsed_exchange = self.parsed_exchange
        data = frame[1]
        parsed_exchange.event_index = parsed_exchange.event_count
        parsed_exchange.current_event = data
        if data.strip() == b"[DONE]":
            self.is_after_done_marker = parsed_exchange.has_done_marker = True
            self.fast_path.clear_runs()
            return
        parsed_exchange.event_count += 1
        if self.is_after_done_marker and not self.terminal_type:
            self.is_after_done_marker = False
            self._report(framing.EARLY_DONE, "comes after [DONE]")
        try:
            event = parsed_exchange.current_event = load_json(data)
        except InvalidJsonError as parse_error:
            if not self.has_framing:
                # This capture was written from parsed events, so the file is corrupt, not the stream.
                raise CannotJudge(
                    f"its event {parsed_exchange.event_index} is not valid JSON ({parse_error})"
                ) from None
            if isinstance(parse_error, JsonDepthError):
                self._report(TOO_DEEP, f"cannot be read: {parse_error}")
                self.sequence_tracker.unnumbered_count += 1
            elif data.strip():
                self._report(framing.FRAME_NOT_JSON, f"is not JSON ({parse_error}): {format_value(data)}")
                self.sequence_tracker.unnumbered_count += 1
            else:
                self._report(framing.EMPTY_DATA, "has empty data")
            return
        event_type = as_text(get_path(event, "type"))
        if len(parsed_exchange.sample_events) < MAX_SAMPLES or (
            event_type in TERMINAL_STATUSES and not self.terminal_type
        ):
            parsed_exchange.sample_events[parsed_exchange.event_index] = event
        if not event_type:
            self._report(UNTYPED_EVENT, f"has no type: {format_value(event)}", "event.type")
            self.sequence_tracker.process_event(as_object(event), requires_number=False)
        elif (
            data.rstrip() == self.previous_data.rstrip()
            and "sequence_number" in event
            and (event_type in self.schemas or event_type in PART_EVENTS)
        ):
            self._report(REPEATED, f"repeats the {event_type} before it", event_type)
        else:
            self._process_event(frame, event_type, event)

    def _process_event(self, frame: Frame, event_type: str, event: JsonObject) -> None:
        """Validate `event`, the data of `frame`, and dispatch it by `event_type`."""
        parsed_exchange = self.parsed_exchange
        event_name = frame[0]
        schema = self.schemas.get(event_type)
        has_matching_name = not self.has_framing or event_name == event_type.encode()
        if not has_matching_name and event_name:
            self._report(
                framing.NAME_MISMATCH,
                f"is named {format_value(event_name)}, but its type is {format_value(event_type)}",
            )
            if schema is None and (named_type := event_name.decode(errors="replace")) in self.schemas:
                event_type = named_type
                schema = self.schemas[named_type]
                event = parsed_exchange.current_event = event | {"type": named_type}
        elif not has_matching_name and (schema or event_type in PART_EVENTS):
            self._report(framing.NO_EVENT_LINE, f"({event_type}) has no `event:` line")
        self.sequence_tracker.process_event(event, requires_number=schema is not None)
        if schema is None:
            event_type = self._process_unknown_event(event_type, event)
        if self.terminal_type:
            if schema:
                self._report(AFTER_TERMINAL, f"({event_type}) comes after {self.terminal_type}", event_type)
            return
        part_event = PART_EVENTS.get(event_type)
        if event_type in _CONTENT_PART_EVENTS and get_path(event, "part", "type") == RAW_REASONING.part_type:
            self._report(NOT_IN_SUMMARY, "has a reasoning_text part", "reasoning.summary")
            schema = None
        is_valid = schema is None or schema.is_valid(event)
        if schema and not is_valid:
            report_schema_errors(
                parsed_exchange,
                self._get_schema_errors(schema, event),
                f"event {parsed_exchange.event_index} ({event_type})",
            )
        if schema and not self.opening_events and event_type not in (CREATED, "error"):
            self._report(NO_CREATED, f"is {event_type}, and no response.created has come", CREATED)
            self.opening_events.add(CREATED)
        if part_event is None or part_event[1] != "delta":
            self.fast_path.clear_runs()
        if part_event:
            write = self.item_tracker.process_part_event(event, *part_event)
            parsed_exchange.delta_count += part_event[1] == "delta"
            if write and schema and has_matching_name and is_valid:
                self.fast_path.begin_run(frame, schema, write)
        else:
            self._process_non_part_event(event_type, event)

    def _process_non_part_event(self, event_type: str, event: JsonObject) -> None:
        if event_type == "response.output_item.added":
            if IN_PROGRESS not in self.opening_events:
                self.opening_events.add(IN_PROGRESS)
                self._report(NO_IN_PROGRESS, "opens an item, and no response.in_progress has come", IN_PROGRESS)
            self.item_tracker.add_item(event)
        elif event_type == "response.output_item.done":
            self.item_tracker.finish_item(event)
        elif event_type in SEARCH_EVENTS:
            self.item_tracker.process_search_event(event, event_type)
        elif event_type in OPENING_EVENTS:
            self._process_opening_event(event_type, as_object(event.get("response")))
        elif event_type in TERMINAL_STATUSES:
            self._process_terminal_event(event_type, as_object(event.get("response")))
        elif event_type == "error":
            self.error_event = event

    def _process_unknown_event(self, event_type: str, event: JsonObject) -> str:
        """Report `event`, whose `event_type` has no schema, and return the type to process it as."""
        status = as_text(get_path(event, "response", "status"))
        if f"response.{status}" in TERMINAL_STATUSES and not self.terminal_type:
            self._report(
                NO_TERMINAL, f"ends the stream as {format_value(event_type)}, not a terminal event", event_type
            )
            return f"response.{status}"
        if event_type.startswith(f"response.{RAW_REASONING.stem}."):
            self._report(
                NOT_IN_SUMMARY,
                f"streams reasoning as {format_value(event_type)}, and not as a summary",
                "reasoning.summary",
            )
        elif not self.parsed_exchange.profile.extensions:
            self._report(UNKNOWN_EVENT, f"has the type {format_value(event_type)}", event_type)
        return event_type

    def _get_schema_errors(self, schema: Schema, event: JsonObject) -> list[SchemaError]:
        # Listing errors is slow, so those of deltas are cached. Only the first message for a field is reported.
        if not event["type"].endswith(".delta") or len(self.schema_error_cache) > 1000:
            return schema.find_errors(event)
        key = schema.compute_error_key(event)
        if (errors := self.schema_error_cache.get(key)) is None:
            errors = self.schema_error_cache[key] = schema.find_errors(event)
        return errors

    def _process_opening_event(self, event_type: str, response: JsonObject) -> None:
        has_created = CREATED in self.opening_events and NO_CREATED.id not in self.parsed_exchange.violations
        if event_type == CREATED and has_created:
            self._report(REPEATED, "is a second response.created", event_type)
        if event_type == IN_PROGRESS and IN_PROGRESS in self.opening_events:
            self._report(IN_PROGRESS_REPEATED, "is a second response.in_progress", event_type)
        self.opening_events.add(event_type)
        self._compare_with_first_response(response)
        if self.item_tracker.items:
            return
        for name in ("output", "completed_at", "error", "incomplete_details", "status"):
            value = response.get(name)
            if value and (name != "status" or value in TERMINAL_STATUSES.values()):
                self._report(SNAPSHOT, f"({event_type}) already has {name} {format_value(value)}", f"response.{name}")

    def _compare_with_first_response(self, response: JsonObject) -> None:
        parsed_exchange = self.parsed_exchange
        description = f"At event {parsed_exchange.event_index}, the response"
        self.first_response = self.first_response or response
        report_changed_id(parsed_exchange, description, "response", self.first_response.get("id"), response.get("id"))
        if response:
            first_response = self.first_response | {"type": "response"}
            report_changed_fields(
                parsed_exchange, RESPONSE_CHANGED, description, ("model", "created_at"), first_response, response
            )

    def _process_terminal_event(self, event_type: str, response: JsonObject) -> None:
        """Store `response` as the final one, and compare it with the items that were streamed."""
        parsed_exchange = self.parsed_exchange
        self.terminal_type = event_type
        self.terminal_location = (parsed_exchange.event_index, parsed_exchange.current_event)
        parsed_exchange.response = response
        parsed_exchange.items = filter_objects(response.get("output"))
        parsed_exchange.evidence.add("streamed-output")
        self._compare_with_first_response(response)
        if parsed_exchange.status != TERMINAL_STATUSES[event_type] and response:
            self._report(
                TERMINAL_STATUS,
                f"is {event_type}, but its status is {format_value(parsed_exchange.status)}",
                "response.status",
            )
        elif self.error_event and event_type == "response.completed":
            self._report(TERMINAL_STATUS, f"is {event_type}, though an error event came before it", "error")
        if event_type == "response.failed" or response.get("status") == "failed":
            return
        self.item_tracker.report_unclosed_items()
        final_items = as_list(response.get("output"))
        streamed_items = self.item_tracker.items
        if len(final_items) == len(streamed_items):
            for item, final_item in zip(streamed_items, final_items, strict=True):
                if item.done and isinstance(final_item, dict):
                    compare_final_item(parsed_exchange, item.index, item.done, final_item)
        elif response:
            self._report(
                OUTPUT_MISMATCH,
                f"has {len(final_items)} output items, but {len(streamed_items)} were streamed",
                "response.output",
            )
        # If the terminal event lost or changed items, the response rules evaluate the streamed ones.
        has_mismatch = OUTPUT_MISMATCH.id in parsed_exchange.violations
        if len(final_items) < len(streamed_items) or (has_mismatch and len(final_items) == len(streamed_items)):
            parsed_exchange.items = [item.done or item.added or {"type": item.type} for item in streamed_items]

    def finish(self) -> None:
        """Record the evidence for the stream rules, and report a missing terminal event."""
        parsed_exchange = self.parsed_exchange
        if parsed_exchange.event_count:
            parsed_exchange.evidence |= {"event", "object", "framing"} if self.has_framing else {"event", "object"}
            if not (parsed_exchange.has_redacted_ids or parsed_exchange.is_redacted(self.first_response.get("id"))):
                parsed_exchange.evidence.add("ids")
        # If the upstream was scripted to disconnect, a gateway may do the same.
        if parsed_exchange.termination_reason == "complete" and not parsed_exchange.probe.upstream_fails:
            parsed_exchange.evidence.add("ended")
            if not parsed_exchange.event_count:
                parsed_exchange.event_index = None
                parsed_exchange.report(NO_TERMINAL, "The stream has no events.", "empty")
            elif not self.terminal_type and self.error_event:
                parsed_exchange.report(
                    NO_TERMINAL,
                    f"The stream stops after an error event: {format_value(self.error_event, 200)}.",
                    "error",
                )
            elif not self.terminal_type:
                parsed_exchange.report(
                    NO_TERMINAL, f"The stream stops after {parsed_exchange.event_count} events, with no terminal event."
                )
        # Violations in the final response are located at the terminal event.
        parsed_exchange.event_index, parsed_exchange.current_event = self.terminal_location
