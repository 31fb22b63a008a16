"""Splits a file that contains several event streams into one body per stream."""

import re
from collections.abc import Callable
from itertools import pairwise

from conformance.recording.exchange import CHUNK_BYTES, Body

Slicer = Callable[[int, int], Body]

_ID = re.compile(rb'"id":\s*"([^"]*)"')
_BOUNDARY = re.compile(rb'"response\.(created|completed|incomplete|failed)"')
_TYPE_KEY = re.compile(rb'"type"\s*:\s*\Z')


def split_stream_bytes(data: bytes) -> list[Body]:
    """Return one body for each stream in `data`."""
    return split_streams(0, len(data), lambda start, end: Body.from_bytes(data[start:end]))


def split_streams(start: int, end: int, get_slice: Slicer) -> list[Body]:
    """Return one body for each stream between the offsets `start` and `end`, which `get_slice` reads.

    A stream starts at a response.created event that follows a terminal event or has a new id.
    """

    def find_id(offset: int) -> list[bytes]:
        return _ID.findall(get_slice(offset, min(offset + 1024, end)).read_prefix(1024))[:1]

    stream_starts = [start]
    is_terminated = False
    created_offset = None
    unterminated_ids: list[list[bytes]] = []
    chunk_offset = start
    tail = b""
    for chunk in get_slice(start, end).chunks():
        window = tail + chunk
        for match in _BOUNDARY.finditer(window):
            if match.end() <= len(tail) or not _TYPE_KEY.search(window[max(match.start() - 16, 0) : match.start()]):
                continue
            offset = chunk_offset - len(tail) + match.start()
            if match[1] == b"created":
                if is_terminated or (created_offset is not None and find_id(created_offset) != find_id(offset)):
                    stream_starts.append(_find_frame_start(stream_starts[-1], offset, get_slice))
                    if not is_terminated and created_offset is not None:
                        unterminated_ids.append(find_id(created_offset))
                created_offset = offset
            elif unterminated_ids and find_id(offset) in unterminated_ids:
                raise ValueError("several streams are mixed in it; save one request at a time")
            is_terminated = match[1] != b"created"
        chunk_offset = chunk_offset + len(chunk)
        tail = window[-64:]
    return [get_slice(*span) for span in pairwise([*stream_starts, end])]


def _find_frame_start(min_offset: int, offset: int, get_slice: Slicer) -> int:
    """Return where the frame that contains `offset` starts, which is not before `min_offset`."""
    preceding = get_slice(max(min_offset, offset - CHUNK_BYTES), offset).read_prefix(CHUNK_BYTES)
    *previous_lines, current_line = preceding.splitlines(keepends=True)
    offset -= len(current_line)
    if current_line.startswith(b"data:"):
        for line in reversed(previous_lines):
            # A data line that closes an object belongs to the previous frame.
            if not line.startswith((b"event:", b"data:")) or line.rstrip().endswith((b"}", b"[DONE]")):
                break
            offset -= len(line)
    return offset
