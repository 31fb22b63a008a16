"""Converts a finished response into the sequence of SSE events that streams it."""

import re
from collections.abc import Sequence
from itertools import batched, chain, groupby, zip_longest
from typing import Any, NamedTuple

from conformance.core.json_values import JsonObject, dump_json
from conformance.recording.script import Script
from conformance.reference_server.prompt import split_tokens

_WORD = re.compile(r"[\s_]*[^\s_]+|[\s_]+")
_PART_FIELDS_BY_ITEM_TYPE = {
    "message": ("content", "content_index", "content_part", "output_text"),
    "reasoning": ("summary", "summary_index", "reasoning_summary_part", "reasoning_summary_text"),
}
_PAYLOAD_FIELDS_BY_ITEM_TYPE = {
    "function_call": ("arguments", "function_call_arguments"),
    "custom_tool_call": ("input", "custom_tool_call_input"),
}


class DeltaRun(NamedTuple):
    """Consecutive deltas, which are much faster to encode from one template than event by event."""

    first: JsonObject
    chunks: list[str]


Step = JsonObject | DeltaRun


def build_steps(response: JsonObject, script: Script) -> list[Step]:
    """Return the numbered events that stream `response` under `script`, with consecutive deltas as one step."""
    initial: JsonObject = response | {
        "status": "in_progress",
        "completed_at": None,
        "incomplete_details": None,
        "error": None,
        "output": [],
        "usage": None,
    }
    events: list[Step] = [_make_event("created", response=initial), _make_event("in_progress", response=initial)]
    for are_calls, group in groupby(
        enumerate(response["output"]), lambda entry: entry[1]["type"] in _PAYLOAD_FIELDS_BY_ITEM_TYPE
    ):
        start_steps, end_steps = zip(*(_build_item_steps(index, item, script) for index, item in group), strict=True)
        if are_calls:
            # Parallel calls overlap: all are added and streamed before the first is done.
            ordered_steps = zip_longest(*map(expand_steps, start_steps)) if script.overlap else start_steps
            events += filter(None, chain(*ordered_steps, *end_steps))
        else:
            events += chain(*(start + end for start, end in zip(start_steps, end_steps, strict=True)))
    events.append(_make_event(response["status"], response=response))
    number = 0
    for step in events:
        event, count = (step.first, len(step.chunks)) if isinstance(step, DeltaRun) else (step, 1)
        event["sequence_number"] = number
        number += count
    return events


def expand_steps(steps: list[Step]) -> list[JsonObject]:
    """Return `steps` with each `DeltaRun` expanded into single events."""
    events = []
    for step in steps:
        if isinstance(step, DeltaRun):
            numbered = enumerate(step.chunks, step.first["sequence_number"])
            events += [step.first | {"sequence_number": number, "delta": chunk} for number, chunk in numbered]
        else:
            events.append(step)
    return events


def _make_event(name: str, **fields: Any) -> JsonObject:
    return {"type": f"response.{name}", "sequence_number": 0, **fields}


def split_into_deltas(text: str, script: Script) -> list[str]:
    """Split `text` into delta strings of the size that `script` specifies."""
    if script.delta_size:
        return [text[start : start + script.delta_size] for start in range(0, len(text), script.delta_size)]
    chunks = split_tokens(text) if script.splits_words else _WORD.findall(text)
    chunk_size = len(chunks) // script.most_deltas + 1
    return chunks if chunk_size == 1 else list(map("".join, batched(chunks, chunk_size, strict=False)))


def _make_delta_run(stem: str, text: str, location: JsonObject, script: Script) -> DeltaRun:
    return DeltaRun(_make_event(f"{stem}.delta", **location, delta=""), split_into_deltas(text, script))


def _build_item_steps(index: int, item: JsonObject, script: Script) -> tuple[list[Step], list[Step]]:
    """Return the steps that open and fill the output `item` at `index`, and the steps that close it."""
    kind, location = item["type"], {"item_id": item.get("id"), "output_index": index}
    initial_item = item | ({"status": "in_progress"} if "status" in item else {})
    content_steps: list[Step] = []
    end_steps: list[Step] = []
    if kind in _PART_FIELDS_BY_ITEM_TYPE:
        field, index_name, part_stem, stem = _PART_FIELDS_BY_ITEM_TYPE[kind]
        initial_item |= {name: [] for name in ("summary", "content") if name in item}
        for part_index, part in enumerate(item[field]):
            part_location = location | {index_name: part_index}
            content_steps += [
                _make_event(f"{part_stem}.added", **part_location, part=part | {"text": ""}),
                _make_delta_run(stem, part["text"], part_location, script),
                _make_event(f"{stem}.done", **part_location, text=part["text"]),
                _make_event(f"{part_stem}.done", **part_location, part=part),
            ]
    elif kind in _PAYLOAD_FIELDS_BY_ITEM_TYPE:
        field, stem = _PAYLOAD_FIELDS_BY_ITEM_TYPE[kind]
        initial_item[field] = ""
        content_steps.append(_make_delta_run(stem, item[field], location, script))
        end_steps.append(_make_event(f"{stem}.done", **location, **{field: item[field]}))
    elif kind == "web_search_call":
        initial_item = {name: initial_item[name] for name in ("type", "id", "status")}
        content_steps += [
            _make_event(f"web_search_call.{step}", **location) for step in ("in_progress", "searching", "completed")
        ]
    added = _make_event("output_item.added", output_index=index, item=initial_item)
    return [added, *content_steps], [*end_steps, _make_event("output_item.done", output_index=index, item=item)]


def renumber_events(events: list[JsonObject]) -> list[JsonObject]:
    """Return copies of `events` with consecutive sequence numbers. A fault may have inserted one object twice."""
    return [event | {"sequence_number": index} for index, event in enumerate(events)]


def encode_frames(steps: Sequence[Step]) -> list[bytes]:
    """Encode `steps` as SSE frames, one for each event."""
    encoded = []
    for step in steps:
        if isinstance(step, DeltaRun):
            number = step.first["sequence_number"]
            # The number is the first field after the type, and the text is the last.
            before, _, after = encode_frame(step.first).replace(b"%", b"%%").partition(b":%d," % number)
            template = before + b":%d," + after.removesuffix(b'""}\n\n') + b"%s}\n\n"
            encoded += [template % pair for pair in enumerate(map(dump_json, step.chunks), number)]
        else:
            encoded.append(encode_frame(step))
    return encoded


def encode_frame(event: JsonObject) -> bytes:
    """Encode `event` as an SSE frame that is named after its type."""
    return b"event: %s\ndata: %s\n\n" % (event.get("type", "").encode(), dump_json(event))
