"""The fast path of the stream reader, for runs of deltas that differ only in their text and sequence_number."""

from collections.abc import Callable
from functools import cache
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType

from conformance.core.json_values import MAX_JSON_DEPTH, load_json
from conformance.recording.sse import Frame
from conformance.spec.validators import Schema

_MAX_RUN_COUNT = 1000
_STRING_SCHEMA = {"type": "string"}


class _Delta(msgspec.Struct, gc=False):
    type: str
    sequence_number: int
    item_id: str
    output_index: int
    delta: str
    content_index: int | UnsetType = UNSET
    summary_index: int | UnsetType = UNSET


_decode = msgspec.json.Decoder(_Delta).decode
_DECODE_ERRORS = (ValueError, RecursionError)


class DeltaFastPath:
    """Consumes deltas without full validation. A run begins with a delta that every rule has accepted."""

    def __init__(self) -> None:
        # For each run: the function that appends its text, and its schema if that is stricter than `_Delta`.
        self._open_runs: dict[tuple[Any, ...], tuple[Callable[[str], object], Schema | None]] = {}

    def begin_run(self, frame: Frame, schema: Schema, write: Callable[[str], object]) -> None:
        """Open a run for deltas like the one in `frame`, whose text is passed to `write`."""
        try:
            event = _decode(frame[1])
        except _DECODE_ERRORS:
            return
        if len(self._open_runs) < _MAX_RUN_COUNT:
            key = frame[0], event.type, event.item_id, event.output_index, event.content_index, event.summary_index
            self._open_runs[key] = write, None if _is_invariant_within_run(schema) else schema

    def clear_runs(self) -> None:
        """Close all runs, as an event other than a delta may change their validity."""
        self._open_runs.clear()

    def consume_deltas(self, frames: list[Frame], start: int, number: int) -> int:
        """Consume the `frames` from index `start` that continue a run, and return their count.

        `number` is the last sequence_number before them.
        """
        if not (runs := self._open_runs):
            return 0
        index = start
        try:
            for index in range(start, len(frames)):
                name, data = frames[index]
                event = _decode(data)
                if not data.isascii():
                    data.decode()  # The decoder does not validate UTF-8 in the fields that it skips.
                if len(data) > 2 * MAX_JSON_DEPTH:
                    load_json(data)
                write, schema = runs[
                    name, event.type, event.item_id, event.output_index, event.content_index, event.summary_index
                ]
                number += 1
                if event.sequence_number != number or (schema and not schema.is_valid(load_json(data))):
                    return index - start
                write(event.delta)
        except (KeyError, *_DECODE_ERRORS):
            return index - start
        return len(frames) - start


@cache
def _is_invariant_within_run(schema: Schema) -> bool:
    """Return whether `schema` constrains nothing that may differ within a run. An overlay can change that."""
    keywords = schema.standard_schema
    fields = keywords.get("properties", {})
    return (
        keywords.keys() <= {"type", "required", "properties"}
        and {*fields, *keywords.get("required", ())} <= {*_Delta.__struct_fields__} - {"sequence_number"}
        and fields.get("delta") == _STRING_SCHEMA
    )
