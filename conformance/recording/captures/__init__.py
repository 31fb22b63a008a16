"""Reads capture files. The format is detected from the content, never from the file name."""

import json
import re
from codecs import BOM_UTF8
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from conformance.core import safe_yaml
from conformance.core.files import MAX_DOCUMENT_BYTES
from conformance.core.json_values import InvalidJsonError, dump_json, load_json, parse_json
from conformance.recording.captures.documents import UNSUPPORTED_LAYOUT, is_event, read_document
from conformance.recording.captures.logs import (
    is_curl_output,
    is_other_endpoint,
    read_curl_output,
    read_log,
    strip_curl_diagnostics,
)
from conformance.recording.captures.records import RESPONSES_TRAFFIC, Entry
from conformance.recording.captures.streams import split_streams
from conformance.recording.compression import decompress, detect_compression
from conformance.recording.exchange import CHUNK_BYTES, MAX_BODY_BYTES, Body, Exchange

_ARCHIVE_SIGNATURES = (b"PK\x03\x04", b"7z\xbc\xaf")
_SSE_FIELD = re.compile(rb"(event|data|id|retry)?:")
_PREAMBLE = re.compile(rb"(?:[#$].*\n[\r\n]*)+(?=HTTP/|event:|data:)")  # A comment, or a shell prompt.
_RESPONSES_EVENT = re.compile(rb'^event: ?(response\.|error)|"type": ?"(response\.|error")', re.MULTILINE)
_JSON_START = re.compile(rb'\{\s*["}]|\[\s*[{\[\]]')
_CASSETTE_KEY = re.compile(rb"^['\"]?(http_)?interactions['\"]?:", re.MULTILINE)
# mitmproxy saves a byte that is not UTF-8 as a lone surrogate, which only `json` parses.
_SURROGATE_ESCAPE = re.compile(rb"\\ud[89a-f]", re.IGNORECASE)


class NotACaptureError(ValueError):
    """The file is readable, but contains no HTTP traffic."""


def read_capture(source: Path | bytes) -> list[Exchange]:
    """Return the exchanges in `source`. Raise ValueError or OSError unless all of them can be read."""
    exchanges = []
    for entry in read_entries(source):
        if isinstance(entry, ValueError):
            raise entry
        exchanges.append(entry)
    return exchanges


def read_entries(source: Path | bytes) -> list[Entry]:
    """Return each exchange in `source`, or the error that makes that exchange unreadable."""
    file = _CaptureFile(source)
    try:
        entries = _read_detected_format(file)
    except NotACaptureError:
        if not contains_traffic(file.slice(0, file.size)):
            raise
        # JSON that starts like a line of a log, such as `["...` or `[1, ...`.
        entries = []
        with suppress(InvalidJsonError):
            entries = read_document(_parse_json_values(file.read_all().removeprefix(BOM_UTF8))) or []
    if not entries and contains_traffic(file.slice(0, file.size)):
        entries = read_log(file.read_all())
        if not any(isinstance(entry, Exchange) for entry in entries):
            raise ValueError(UNSUPPORTED_LAYOUT)
    return entries


def contains_traffic(content: Body) -> bool:
    """Return whether `content` contains a Responses event or response, in any layout."""
    return any(map(RESPONSES_TRAFFIC.search, content.chunks()))


class _CaptureFile:
    """The content of a capture, decompressed and in UTF-8. A file that needs no conversion stays on disk."""

    def __init__(self, source: Path | bytes) -> None:
        if isinstance(source, Path) and not source.is_file():
            with source.open("rb") as pipe:
                source = pipe.read(MAX_BODY_BYTES + 1)
        self._set_source(source)
        if compression := detect_compression(self.head):
            self._set_source(decompress(self.read_all(), compression, MAX_DOCUMENT_BYTES))
        if (encoding := json.detect_encoding(self.head)) in ("utf-16", "utf-32"):
            self._set_source(self.read_all().decode(encoding).encode())
        if is_curl_output(self.head[:1024]):
            self._set_source(strip_curl_diagnostics(self.read_all()))

    def _set_source(self, source: Path | bytes) -> None:
        self.source = source
        self.size = len(source) if isinstance(source, bytes) else source.stat().st_size
        if self.size > MAX_BODY_BYTES:
            raise ValueError(f"it is larger than the limit of {MAX_BODY_BYTES >> 20} MiB")
        self.head = self.slice(0, min(self.size, CHUNK_BYTES)).read_prefix(CHUNK_BYTES)

    def slice(self, start: int, end: int) -> Body:
        source = self.source
        return Body.from_bytes(source[start:end]) if isinstance(source, bytes) else Body.from_file(source, start, end)

    def read_all(self) -> bytes:
        if self.size > MAX_DOCUMENT_BYTES:
            raise ValueError(f"it is larger than the limit of {MAX_DOCUMENT_BYTES >> 20} MiB for this layout")
        if isinstance(self.source, bytes):
            return self.source
        return self.head if self.size <= CHUNK_BYTES else self.source.read_bytes()


def _read_detected_format(file: _CaptureFile) -> list[Entry]:
    head = file.head
    start = len(head) - len(head.removeprefix(BOM_UTF8).lstrip())
    if start == file.size:
        raise NotACaptureError("it is empty")
    if head.startswith(_ARCHIVE_SIGNATURES) or head[257:262] == b"ustar":
        raise ValueError("it is an archive, which may hold captures; unpack it, or move it away")
    start = preamble.end() if (preamble := _PREAMBLE.match(head, start)) else start
    if head.startswith(b"HTTP/", start):
        return list(read_curl_output(file.read_all()[start:], head[:start]))
    if _SSE_FIELD.match(head, start) and is_other_endpoint(head):
        return []
    if _SSE_FIELD.match(head, start) and _RESPONSES_EVENT.search(head):
        return [Exchange(body, fidelity="saved") for body in split_streams(start, file.size, file.slice)]
    first_line = b"".join(head[start:].splitlines()[:1])
    if is_event(parse_json(first_line)):
        return [Exchange(body, fidelity="events") for body in split_streams(start, file.size, file.slice)]
    if _JSON_START.match(head, start):
        document = _parse_json_values(file.read_all()[start:])
    elif _CASSETTE_KEY.search(head[start:]):
        document = safe_yaml.load(file.read_all())
    else:
        raise NotACaptureError("it is no cassette, HAR file, log, stream or response of the Responses API")
    if (entries := read_document(document)) is None:
        raise NotACaptureError("it is JSON or YAML, but holds no HAR log, cassette, event or response")
    return entries


def _parse_json_values(data: bytes) -> Any:
    """Parse `data` as one JSON value, or as a list if it has several: one per line, or indented as by jq."""
    try:
        return load_json(data)
    except InvalidJsonError as error:
        if _SURROGATE_ESCAPE.search(data):
            with suppress(ValueError):
                return json.loads(data)
        with suppress(ValueError, RecursionError):
            # `load_json` enforces the nesting limit.
            return load_json(dump_json(msgspec.json.Decoder().decode_lines(data)))
        raise InvalidJsonError(f"it is not valid JSON: {error}") from None
