"""Extracts exchanges from free text: curl's output, a gateway's or container's log, or a bug report."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from conformance.core.json_values import JsonObject, as_object, as_text, parse_json
from conformance.recording.captures.records import (
    RESPONSES_TRAFFIC,
    Entry,
    Headers,
    build_exchange,
    encode_json,
    has_traffic,
)
from conformance.recording.captures.streams import split_stream_bytes
from conformance.recording.redaction import find_credentials

_ANSI_COLOR = re.compile(rb"\x1b\[[\d;]*m")
_CURL_MARKER = re.compile(rb"  % Total  |\* +(?:Trying|Connected to|Host \S+ was resolved) | bytes data\]")
# With 2>&1, these are inserted wherever the response's buffer ended.
_CURL_DIAGNOSTIC = re.compile(
    rb"(?:[{}] \[\d+ bytes data\]|\* (?:Connection #\d|Closing connection|TLSv1|old SSL|shutting down)[^\"\n]{0,200}"
    rb"|  % Total  .{0,100}\n +Dload .{0,100})\r?\n"
)
_CURL_METER = re.compile(rb"\r[ \d]{2}\d [ \d.kMG]{30,60}(?: [-:\d ]{8}){3} [ \d.kMG]{5}")
_FRAME_LINE = re.compile(rb"\b(?:event: ?(?:response\.[\w.]+|error)\s*$|data: ?(?:\{|\[DONE\]))")
_BARE_FRAME_LINE = re.compile(rb"(?:event|data|id|retry)?:")
_STATUS = re.compile(rb"(?:HTTP/[\d.]+|^Status:) (\d{3})\b")
_HEADER = re.compile(rb"(?:^|[<>] |-H ['\"])([\w-]+): ([^'\"]*)")
_REQUEST_LINE = re.compile(rb"(?:^|> )(?:POST|GET|PUT|DELETE) \S+ HTTP/|POST \S*/responses\S* HTTP/")
_OTHER_REQUEST = re.compile(rb"\b(?:POST|GET|PUT|DELETE|HEAD) (?!\S*/responses)\S+ \"HTTP/")
_HTTP_HEAD = re.compile(rb'HTTP/[\d.]+ (\d{3})[^"\n]{0,80}\n((?:[^\r\n]{1,16384}\r?\n){0,200})(?:\r?\n|\Z)')
_OTHER_ENDPOINT = re.compile(rb'"choices": ?\[|"object": ?"list"|"type": ?"message_start"')
_MAX_JSON_LINE_COUNT = 20_000
_MAX_HEADER_COUNT = 100


def is_other_endpoint(body: bytes) -> bool:
    """Return whether `body` is from an API other than Responses, such as Chat Completions."""
    return bool(_OTHER_ENDPOINT.search(body, 0, 1024) and not RESPONSES_TRAFFIC.search(body))


def is_curl_output(head: bytes) -> bool:
    """Return whether `head` contains curl's progress meter or verbose output."""
    return bool(_CURL_MARKER.search(head))


def strip_curl_diagnostics(data: bytes) -> bytes:
    """Return `data` without curl's progress meter and verbose messages."""
    *segments, last = _CURL_METER.split(_CURL_DIAGNOSTIC.sub(b"", data))
    # Only the meter's last line has a line terminator.
    return b"".join([*segments, last.removeprefix(b"\r").removeprefix(b"\n") if segments else last])


def _find_credential_headers(text: bytes) -> Headers:
    """Return the headers with a credential in `text`, which is a line of a log or a curl command."""
    headers = [(name.decode(), value.decode("latin-1").strip()) for name, value in _HEADER.findall(text)]
    return [header for header in headers if find_credentials("", [header])]


def read_curl_output(data: bytes, command: bytes) -> Iterator[Entry]:
    """Yield the exchanges in `data`, the output of `curl -i`, which prints each header block and body unchanged.

    The credentials in `command`, the text before that output, are redacted.
    """
    request_headers = _find_credential_headers(command)
    heads = list(_HTTP_HEAD.finditer(data))
    if not heads or heads[0].start():
        raise ValueError("its HTTP head is damaged")
    for head, end in zip(heads, [*(head.start() for head in heads[1:]), len(data)], strict=True):
        # A proxy's CONNECT response, 100 Continue and redirects each print headers without a body.
        body = data[head.end() : end]
        if (body or end == len(data)) and not is_other_endpoint(body):
            lines = [line.partition(":") for line in head[2].decode("latin-1").splitlines()]
            headers = [(name.strip().lower(), value.strip()) for name, _, value in lines]
            yield replace(build_exchange("", request_headers, None, int(head[1]), headers, body), fidelity="saved")


@dataclass
class _LogParser:
    """The state of `read_log`: the entries so far, and the stream that is being read."""

    entries: list[Entry] = field(default_factory=list)
    # A gateway logs the client's request, then its own, and then the responses in reverse order.
    requests: list[bytes] = field(default_factory=list)
    headers: Headers = field(default_factory=list)  # The latest that have a credential to redact.
    status: int | None = None
    frames: list[bytes] = field(default_factory=list)
    has_framing: bool = False  # Some logs keep only each event's data.

    def add_frame_line(self, line: bytes, *, prefixed: bool) -> None:
        self.has_framing |= not prefixed or line.startswith(b"event:")
        # A log with prefixes often drops empty lines.
        self.frames.append(line + b"\n" if prefixed and line.startswith(b"data:") else line)

    def end_stream(self) -> None:
        data = b"\n".join(self.frames) + b"\n"
        if RESPONSES_TRAFFIC.search(data):
            if not self.has_framing:
                data = b"\n".join(line[5:] for line in self.frames if b"[DONE]" not in line[:12])
            for body in split_stream_bytes(data):
                self.add_response(body.read_prefix(len(data)), streamed=True)
        self.frames = []
        self.has_framing = False

    def is_noise(self, line: bytes) -> bool:
        """Return whether `line` is an unrelated "data:" message. An event has a type, in its JSON or its frame."""
        follows_event = bool(self.frames) and self.frames[-1].startswith(b"event:")
        return self.has_framing and line.startswith(b"data: {") and b'"type"' not in line and not follows_event

    def report_unread_traffic(self, line_index: int) -> None:
        message = f"line {line_index + 1} holds Responses traffic that is truncated or in an unknown layout"
        self.entries.append(ValueError(message))

    def add_value(self, value: JsonObject, line_index: int) -> None:
        is_error = value.keys() <= {"error", "detail"} and (self.status or 0) >= 400
        if value.get("object") == "response" or is_error:
            self.end_stream()
            self.add_response(encode_json(value), streamed=False)
        elif as_text(value.get("type")).startswith("response."):
            self.frames.append(b"data: " + encode_json(value) + b"\n")
        # A request may quote traffic in its input. Elsewhere, that is a response which was logged with it.
        elif "model" in value and "input" in value and not has_traffic(value | {"input": None}):
            self.end_stream()
            self.requests.append(encode_json(value))
        elif has_traffic(value):
            self.report_unread_traffic(line_index)

    def add_response(self, body: bytes, *, streamed: bool) -> None:
        request = self.requests.pop() if self.requests else None
        # Pairing a response with a request is a heuristic, and a wrong pairing must not become a finding.
        if (as_object(parse_json(request or b"")).get("stream") is True) != streamed and (self.status or 200) < 400:
            request = None
        exchange = build_exchange("", self.headers, request, self.status or 200, [], body)
        self.entries.append(replace(exchange, fidelity="events" if streamed and not self.has_framing else "saved"))
        self.status = None


def read_log(data: bytes) -> list[Entry]:
    """Return the exchanges in the log `data`, and an error for each line with traffic that cannot be read."""
    log = _LogParser()
    lines = strip_curl_diagnostics(_ANSI_COLOR.sub(b"", data)).splitlines()
    next_index = 0
    for line_index, line in enumerate(lines):
        if line_index < next_index:
            continue
        unread = b""
        if _BARE_FRAME_LINE.match(line) or (log.frames and not line.strip()):
            if line.strip():
                log.add_frame_line(line.rstrip(), prefixed=False)
            else:
                log.frames.append(b"")
        elif frame := _FRAME_LINE.search(line):
            unread = line[: frame.start()]
            frame_line = line[frame.start() :].rstrip()
            if not log.is_noise(frame_line):
                log.add_frame_line(frame_line, prefixed=True)
        elif (status := _STATUS.search(line)) and not _OTHER_REQUEST.search(line):
            unread = line
            log.end_stream()
            log.status = int(status[1])
        elif b"{" in line and (parsed := _parse_json_at(lines, line_index)):
            value, next_index, unread = parsed
            log.add_value(value, line_index)
        else:
            unread = line
            if line.startswith((b"===", b"```", b"#")) or _REQUEST_LINE.search(line):
                log.end_stream()
        if unread and RESPONSES_TRAFFIC.search(unread):
            log.report_unread_traffic(line_index)
        if not log.frames and len(line) < 2000 and _HEADER.search(line):
            headers = _find_credential_headers(line)
            log.headers = [header for header in log.headers if header not in headers][-_MAX_HEADER_COUNT:] + headers
    log.end_stream()
    return log.entries


def _parse_json_at(lines: list[bytes], line_index: int) -> tuple[JsonObject, int, bytes] | None:
    """Return the JSON object that starts at `lines[line_index]`, the index of the next line, and the text after it."""
    first = lines[line_index][lines[line_index].index(b"{") :]
    end = line_index + 1
    if first.strip() == b"{":
        # An indented object ends at the first brace with the indentation of its first line.
        indent = len(lines[line_index]) - len(lines[line_index].lstrip())
        last = min(line_index + _MAX_JSON_LINE_COUNT, len(lines))
        while end < last and not lines[end][indent : indent + 1].strip():
            end += 1
        end += 1
    text = b"\n".join([first, *lines[line_index + 1 : end]]).decode(errors="replace")
    try:
        value, length = json.JSONDecoder().raw_decode(text)
    except ValueError, RecursionError:
        return None
    return value, end, text[length:].encode()
