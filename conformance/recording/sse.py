"""A byte-level parser of server-sent events, which reports the framing errors that other parsers repair."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from typing import Literal

from conformance.core.errors import CannotJudge
from conformance.core.json_values import parse_json
from conformance.recording.exchange import MAX_FRAME_BYTES

FramingError = Literal["split", "merged", "unprefixed", "unterminated"]
Frame = tuple[bytes, bytes]  # The event name (empty if there was none), and the data.
Batch = tuple[list[Frame], FramingError | None]  # The framing error applies to the first frame.

# A two-line frame, followed by any comment lines. At any other input,
# the second alternative matches the remainder as a last frame without a name.
_WELL_FORMED_FRAME = re.compile(rb"event: ?+([^ \n]++)\ndata: ?+(.++)\n\n(?::.*+\n++)*+|(?s:.++)")
_PADDING = re.compile(rb"\n(?<= \n)")


def read_frames(chunks: Iterable[bytes], padded: bool = False) -> Iterator[Batch]:
    """Yield the frames in `chunks`. `padded` ignores trailing spaces, as in text copied from a terminal."""
    parser = _LineParser()

    def parse_lines(block: bytes) -> Iterator[Batch]:
        if padded and _PADDING.search(block):
            block = b"\n".join(line.rstrip(b" ") for line in block.split(b"\n"))
        return parser.parse_block(block)

    for block in read_complete_lines(chunks):
        # Fast path: nearly all streams are sequences of two-line frames, which one regex call parses.
        if span := _find_frame_range(block, is_at_frame_start=parser.is_idle):
            yield from parse_lines(block[: span.start])
            frames = _WELL_FORMED_FRAME.findall(block, span.start, span.stop)
            last_name, _ = frames[-1]
            if parser.is_idle and last_name:
                yield frames, None
                block = block[span.stop :]
            else:
                block = block[span.start :]
        yield from parse_lines(block)
    yield from parser.flush_frame()


def _find_frame_range(block: bytes, *, is_at_frame_start: bool) -> range:
    """Return the range of `block` from the first frame that starts with its name to the last complete frame."""
    if b"\n\n" not in block:
        return range(0)
    end = block.rindex(b"\n\n") + 2
    if is_at_frame_start and block.startswith(b"event:"):
        return range(end)
    separator_index = block.find(b"\n\nevent:")
    return range(separator_index + 2, end) if separator_index >= 0 else range(0)


def read_event_lines(chunks: Iterable[bytes]) -> Iterator[Batch]:
    """Yield a nameless frame for each line of `chunks`, which contain events as JSON lines."""
    for block in read_complete_lines(chunks):
        yield [(b"", line) for line in block.split(b"\n") if line.strip()], None


def read_complete_lines(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Regroup `chunks` into blocks of complete lines, with CRLF and CR converted to LF and without a BOM."""
    pending: list[bytes] = []
    pending_size = 0
    after_cr = False
    bom = BOM_UTF8
    for chunk in filter(None, chunks):
        if after_cr:
            chunk = chunk.removeprefix(b"\n")
        after_cr = chunk.endswith(b"\r")
        if b"\r" in chunk:
            chunk = chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        end = chunk.rfind(b"\n") + 1
        if end:
            yield b"".join([*pending, chunk[:end]]).removeprefix(bom)
            pending = []
            pending_size = 0
            bom = b""
        pending.append(chunk[end:])
        pending_size += len(chunk) - end
        _require_within_limit(pending_size)
    if pending_size:
        yield b"".join(pending).removeprefix(bom) + b"\n"


def _require_within_limit(size: int) -> None:
    if size > MAX_FRAME_BYTES:
        raise CannotJudge(f"a frame is larger than the limit of {MAX_FRAME_BYTES >> 20} MiB")


class _LineParser:
    """Implements the WHATWG algorithm, and recovers from a framing error so that it causes only one finding."""

    def __init__(self) -> None:
        self.name = b""
        self.data: list[bytes] = []
        self.size = 0
        self.orphan_name = b""  # From a frame that had no data.
        self.framing_error: FramingError | None = None

    @property
    def is_idle(self) -> bool:
        return not (self.name or self.data or self.orphan_name)

    def parse_block(self, block: bytes) -> Iterator[Batch]:
        """Yield the frames that the complete lines in `block` terminate."""
        valid_frames: list[Frame] = []
        for line in block.split(b"\n")[:-1]:
            field, _, value = line.partition(b":")
            value = value.removeprefix(b" ")
            if not line:
                frame_ends = True
            elif field == b"event":
                frame_ends = bool(self.data and self.name)
            elif field == b"data":
                frame_ends = (
                    len(self.data) == 1 and value.startswith((b"{", b"[DONE]")) and _is_complete_json(self.data[0])
                )
            elif line.startswith(b"{") and not self.data:
                frame_ends, field, value, self.framing_error = False, b"data", line, "unprefixed"
            else:
                continue
            if frame_ends:
                frame, framing_error = self._dispatch_frame("merged" if line else None)
                if frame and framing_error:
                    yield valid_frames, None
                    yield [frame], framing_error
                    valid_frames = []
                elif frame:
                    valid_frames.append(frame)
            if field == b"event":
                self.name = value
            elif field == b"data":
                self.data.append(value)
                self.size += len(line)
                _require_within_limit(self.size)
        yield valid_frames, None

    def flush_frame(self) -> Iterator[Batch]:
        """Yield the unterminated frame at the end of the stream, if any."""
        frame, framing_error = self._dispatch_frame("unterminated")
        if frame:
            yield [frame], framing_error

    def _dispatch_frame(self, framing_error: FramingError | None) -> tuple[Frame | None, FramingError | None]:
        name = self.name
        data = self.data
        framing_error = self.framing_error or framing_error
        self.name, self.data, self.size, self.framing_error = b"", [], 0, None
        if not data:
            self.orphan_name = name or self.orphan_name
            return None, None
        if self.orphan_name and not name and self.orphan_name in data[0]:
            name = self.orphan_name
            framing_error = "split"
        self.orphan_name = b""
        return (name, b"\n".join(data)), framing_error


def _is_complete_json(data: bytes) -> bool:
    return data.rstrip().endswith(b"}") and parse_json(data) is not None
