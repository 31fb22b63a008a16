"""Streams a large HAR file one entry at a time, so that it need not fit in memory."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import ijson

from conformance.core.json_values import MAX_JSON_DEPTH
from conformance.recording.captures import contains_traffic, read_entries
from conformance.recording.captures.documents import UNSUPPORTED_LAYOUT, read_standard_records
from conformance.recording.captures.records import Entry, has_traffic
from conformance.recording.exchange import MAX_BODY_BYTES, Body

MIN_STREAMED_BYTES = 8 << 20
_DEPTH_CHANGES = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}
_ENTRIES_PATH = ["log", "entries"]
_HAR_START = re.compile(rb'\s*\{\s*"log"\s*:\s*\{')


def is_large_har(path: Path) -> bool:
    """Return whether `path` is a HAR file that should be streamed."""
    if not (path.is_file() and MIN_STREAMED_BYTES < path.stat().st_size <= MAX_BODY_BYTES):
        return False
    with path.open("rb") as file:
        return bool(_HAR_START.match(file.read(1024).removeprefix(BOM_UTF8)))


def read_large_har(path: Path) -> Iterator[Entry]:
    """Yield the entries in `path`. If it is damaged, raise ValueError after the entries before the damage."""
    entry_count = 0
    has_records = False
    other_fields = ijson.ObjectBuilder()
    with path.open("rb") as file:
        file.seek(len(BOM_UTF8) if file.read(len(BOM_UTF8)) == BOM_UTF8 else 0)
        try:
            for record in ijson.items(ijson.parse(_parse_with_depth_limit(file, other_fields)), "log.entries.item"):
                has_records = True
                for entry in read_standard_records([record]):
                    entry_count += 1
                    yield entry
        except ijson.JSONError:
            raise ValueError(f"it is not valid JSON: truncated or damaged after exchange {entry_count:,}") from None
    if not has_records:
        yield from read_entries(path)
    elif not entry_count and contains_traffic(Body.from_file(path, 0, path.stat().st_size)):
        raise ValueError(UNSUPPORTED_LAYOUT)
    elif has_traffic(other_fields.value):
        raise ValueError("it has Responses traffic outside `log.entries`; move that to another file")


def _parse_with_depth_limit(file: BinaryIO, other_fields: Any) -> Iterator[tuple[str, Any]]:
    """Yield ijson's events for `file`, and pass those outside `log.entries` to the builder `other_fields`.

    ijson stores a path per level, so its memory is quadratic in the depth.
    """
    depth = 0
    path: list[str] = []  # The current keys of the first two levels.
    for event in ijson.basic_parse(file, buf_size=1 << 20):
        change = _DEPTH_CHANGES.get(event[0], 0)
        if depth <= 2 and event[0] == "map_key":
            path[depth - 1 :] = [event[1]]
        if path != _ENTRIES_PATH or (depth <= 2 and change <= 0):
            other_fields.event(*event)
        depth += change
        if depth > MAX_JSON_DEPTH:
            raise ValueError(f"it nests deeper than the limit of {MAX_JSON_DEPTH} levels")
        yield event
