"""Tables of the event types in a stream, and of the legal state transitions of a content part."""

from dataclasses import dataclass
from typing import Literal

Action = Literal["open", "delta", "done", "close"]
PartState = Literal["new", "open", "done", "closed"]


@dataclass(frozen=True, eq=False)
class Channel:
    """The event and field names for one kind of streamed text, such as output text or function arguments."""

    stem: str  # Its events are response.<stem>.delta and response.<stem>.done.
    item_type: str
    field: str  # The field with the complete text, in the done event and in the part or item.
    part_type: str = ""  # Empty if the text is a field of the item itself.
    parts: str = ""  # The item's list of parts.
    index: str = ""  # The event's index into that list.
    part_stem: str = ""  # The part's events are response.<part_stem>.added and .done.
    needs_part_events: bool = False


TEXT = Channel("output_text", "message", "text", "output_text", "content", "content_index", "content_part", True)
SUMMARY = Channel(
    "reasoning_summary_text",
    "reasoning",
    "text",
    "summary_text",
    "summary",
    "summary_index",
    "reasoning_summary_part",
    True,
)
RAW_REASONING = Channel(
    "reasoning_text", "reasoning", "text", "reasoning_text", "content", "content_index", "content_part"
)
REFUSAL = Channel("refusal", "message", "refusal", "refusal", "content", "content_index", "content_part", True)
ARGUMENTS = Channel("function_call_arguments", "function_call", "arguments")
INPUT = Channel("custom_tool_call_input", "custom_tool_call", "input")
CHANNELS = (TEXT, SUMMARY, RAW_REASONING, REFUSAL, ARGUMENTS, INPUT)

PART_EVENTS: dict[str, tuple[Channel, Action]] = {
    **{f"response.{channel.stem}.delta": (channel, "delta") for channel in CHANNELS},
    **{f"response.{channel.stem}.done": (channel, "done") for channel in CHANNELS},
    **{f"response.{channel.part_stem}.added": (channel, "open") for channel in (TEXT, SUMMARY)},
    **{f"response.{channel.part_stem}.done": (channel, "close") for channel in (TEXT, SUMMARY)},
}

# The state of a part before and after each action. Any other transition is a violation of the event order.
TRANSITIONS: dict[Action, tuple[PartState, PartState]] = {
    "open": ("new", "open"),
    "delta": ("open", "open"),
    "done": ("open", "done"),
    "close": ("done", "closed"),
}

SEARCH_EVENTS = tuple(f"response.web_search_call.{step}" for step in ("in_progress", "searching", "completed"))
CREATED = "response.created"
IN_PROGRESS = "response.in_progress"
OPENING_EVENTS = (CREATED, "response.queued", IN_PROGRESS)
TERMINAL_STATUSES = {f"response.{status}": status for status in ("completed", "incomplete", "failed")}
