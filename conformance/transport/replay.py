"""Replays a recording in place of a server, by matching each request to a recorded one."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from conformance.core.errors import CannotJudge
from conformance.core.json_values import dump_json, get_common_prefix_length, parse_json, truncate
from conformance.recording.captures import NotACaptureError, read_capture
from conformance.recording.compression import decompress
from conformance.recording.exchange import Exchange
from conformance.recording.redaction import Redactor, find_body_credentials, redact_suspected_credentials
from conformance.transport.http_client import HttpRequest, Timeouts
from conformance.transport.http_server import MAX_REQUEST_BYTES
from conformance.transport.proxy import Send
from conformance.transport.response_buffer import ResponseBuffer

# Clients generate a new id for these fields on every run.
_VOLATILE_FIELDS = ("prompt_cache_key", "client_metadata")
_EXACT_FIELDS = (".model", ".image_url")  # Dates and ids are significant in the paths that end like this.
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE_OR_ID = re.compile(
    rf"""(?<![^\W_])(?:
        [0-9a-fA-F]{{8}}(?:-[0-9a-fA-F]{{4}}){{3}}-[0-9a-fA-F]{{12}}
      | (?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{{0,6}},?\ )?
        (?: \d{{4}}[-/]\d\d?[-/]\d\d?T? | \d\d?[./]\d\d?[./]\d{{4}}
          | {_MONTH}\ +{_DAY}(?:,?\ \d{{4}})? | {_DAY}\ {_MONTH}(?:,?\ \d{{4}})? )
        (?:\ ?\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?
      | \d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?:\ ?[AP]M)?
      | \d{{4}}年\d\d?月\d\d?日
      | [12]\d{{9}}(?:\d{{3}}|\.\d+)?  # Seconds or milliseconds since 1970.
      | (?<=[_-])[0-9a-f]{{8,64}} | (?=[0-9]*[a-f])[0-9a-f]{{8,64}}
      | (?=[A-Za-z]*[0-9])(?=[0-9]*[A-Za-z])[0-9A-Za-z]{{16,64}}
    )(?![^\W_])""",
    re.VERBOSE | re.ASCII,
)
_MAX_REPORTED_MISSES = 5
_MAX_REPORTED_CHANGES = 4

Fields = dict[str, str]  # The leaf values of a request, by path.


class FieldChange(NamedTuple):
    """A field, at `path`, that differs between a recorded request and the current one."""

    path: str
    recorded: str
    requested: str


class UnmatchedRequest(NamedTuple):
    """A request that the recording lacks, with its differences from the most similar recorded request."""

    nearest_file: str  # The file of the most similar request, if there is one.
    changes: list[FieldChange]


class _ParsedRequest:
    """A request in the form in which it is matched. Requests with one `key` differ only in dates and ids."""

    def __init__(self, method: str, url: str, body: bytes | None) -> None:
        self.route = method, urlsplit(url).path.rstrip("/").rpartition("/")[2]
        self.fields = _flatten_body(body or b"")
        self.masked_fields = {
            path: text if path.endswith(_EXACT_FIELDS) else _DATE_OR_ID.sub("\0", text)
            for path, text in self.fields.items()
        }
        self.key = self.route, frozenset(self.masked_fields.items())

    @cached_property
    def dates_and_ids(self) -> set[tuple[str, str]]:
        return {(path, value) for path, text in self.fields.items() for value in _DATE_OR_ID.findall(text)}

    @property
    def words(self) -> set[tuple[str, str]]:
        return {(path, word) for path, text in self.masked_fields.items() for word in text.split()}


@dataclass
class _RecordedExchange:
    exchange: Exchange
    file: str
    request: _ParsedRequest
    is_played: bool = False


class ReplayClient:
    """A replacement for the HTTP client that serves recorded responses."""

    def __init__(self, recording_path: Path, *, may_be_empty: bool = False) -> None:
        """Index the exchanges in `recording_path`, which is a file or a directory."""
        self.miss_count = 0
        self.first_misses: list[UnmatchedRequest] = []
        self.loose_match_count = 0  # The number of requests that matched only with dates and ids masked.
        self._recorded: dict[Hashable, list[_RecordedExchange]] = defaultdict(list)
        for path in sorted(recording_path.rglob("*")) if recording_path.is_dir() else [recording_path]:
            for exchange in _read_exchanges(path):
                if exchange.request is not None and exchange.status and exchange.hop == "front":
                    request = _ParsedRequest(exchange.method, exchange.url, exchange.request)
                    self._recorded[request.key].append(_RecordedExchange(exchange, path.name, request))
        if not (self._recorded or may_be_empty):
            raise CannotJudge(f"{recording_path} holds no exchange with its request, so there is nothing to replay.")

    def find_file(self, method: str, url: str, body: bytes | None) -> str | None:
        """Return the name of a file that holds a response to the request `method` `url` with `body`, if any."""
        candidates = self._find_candidates(_ParsedRequest(method, url, body))
        return candidates[0].file if candidates else None

    def find_superseded_files(self, exchanges: Iterable[Exchange]) -> set[str]:
        """Return the names of the files whose requests `exchanges` repeat."""
        names: set[str] = set()
        for exchange in exchanges:
            request = _ParsedRequest(exchange.method, exchange.url, exchange.request)
            candidates = self._find_candidates(request)
            # Requests that differ in an id may belong to different tests, so each supersedes only one of them.
            names.update([entry.file for entry in candidates if entry.file not in names][:1])
            names.update(entry.file for entry in candidates if entry.request.fields == request.fields)
        return names

    async def send_or_forward(
        self, send: Send, request: HttpRequest, buffer: ResponseBuffer, timeouts: Timeouts
    ) -> None:
        """Replay the response to `request` into `buffer`, or pass the arguments to `send` if there is none."""
        is_recorded = self.find_file(request.method, request.url, _decompress_body(request))
        await (self.send if is_recorded else send)(request, buffer, timeouts)

    async def send(self, http_request: HttpRequest, buffer: ResponseBuffer, _: Timeouts) -> None:
        """Write the recorded response to `http_request` into `buffer`, or end it as "unreachable" if there is none."""
        request = _ParsedRequest(http_request.method, http_request.url, _decompress_body(http_request))
        if not (candidates := self._find_candidates(request)):
            if http_request.method == "POST":
                self._record_miss(request)
            buffer.end("unreachable", "the recording has no such request; record again")
            return
        self.loose_match_count += candidates[0].request.fields != request.fields
        # A repeated request gets the recorded responses in order, and then the last one repeatedly.
        selected = next((entry for entry in candidates if not entry.is_played), candidates[-1])
        selected.is_played = True
        exchange = selected.exchange
        buffer.begin(exchange.status or 200, list(exchange.headers.items()))
        for chunk in exchange.body.chunks():
            buffer.add(chunk)
        reason = exchange.termination_reason
        buffer.end(reason if reason in ("cut", "hung-up") else "complete", exchange.termination_detail)

    def _find_candidates(self, request: _ParsedRequest) -> list[_RecordedExchange]:
        """Return the exchanges with exactly `request`, or else those that share the most dates and ids with it."""
        similar = self._recorded.get(request.key, [])
        if identical := [entry for entry in similar if entry.request.fields == request.fields]:
            return identical

        def count_shared_values(entry: _RecordedExchange) -> int:
            return len(entry.request.dates_and_ids & request.dates_and_ids)

        max_count = max(map(count_shared_values, similar), default=0)
        return [entry for entry in similar if count_shared_values(entry) == max_count]

    def _record_miss(self, request: _ParsedRequest) -> None:
        self.miss_count += 1
        if len(self.first_misses) == _MAX_REPORTED_MISSES:
            return
        miss = UnmatchedRequest("", [])
        if same_route := [entry for entry, *_ in self._recorded.values() if entry.request.route == request.route]:
            nearest = min(same_route, key=lambda entry: len(entry.request.words ^ request.words))
            changes = _find_changes(nearest.request.masked_fields, request.masked_fields)
            miss = UnmatchedRequest(nearest.file, changes[:_MAX_REPORTED_CHANGES])
        if miss not in self.first_misses:
            self.first_misses.append(miss)


def _decompress_body(request: HttpRequest) -> bytes:
    return decompress(request.body, dict(request.headers).get("content-encoding", ""), MAX_REQUEST_BYTES)


def _read_exchanges(path: Path) -> list[Exchange]:
    if path.is_dir() or path.name.startswith("."):
        return []
    try:
        return read_capture(path)
    except NotACaptureError:
        return []
    except (OSError, ValueError) as error:
        raise CannotJudge(f"Cannot replay {path}: {error}.") from None


def _flatten_body(body: bytes) -> Fields:
    """Flatten the request `body` into values by path. Credentials are redacted, as they are in a recording."""
    body = Redactor(tokens=find_body_credentials(body)).redact_bytes(body)
    if isinstance(value := parse_json(body), dict):
        return dict(
            _iter_leaves({name: member for name, member in value.items() if name not in _VOLATILE_FIELDS}, "request")
        )
    return {"request": body.decode(errors="backslashreplace")}


def _iter_leaves(value: Any, path: str) -> Iterator[tuple[str, str]]:
    if value and isinstance(value, dict):
        for name, member in value.items():
            yield from _iter_leaves(member, f"{path}.{name}")
    elif value and isinstance(value, list):
        for index, member in enumerate(value):
            yield from _iter_leaves(member, f"{path}[{index}]")
    else:
        yield path, f'"{value}"' if isinstance(value, str) else dump_json(value).decode()


def _find_changes(recorded: Fields, requested: Fields) -> list[FieldChange]:
    """Return an excerpt of each field that differs between the masked fields `recorded` and `requested`."""
    changes = []
    for path in recorded | requested:
        before = recorded.get(path, "(absent)")
        after = requested.get(path, "(absent)")
        if before != after:
            start = max(get_common_prefix_length(before, after) - 40, 0)
            changes.append(FieldChange(path, _format_excerpt(before, start), _format_excerpt(after, start)))
    return changes


def _format_excerpt(masked_text: str, start: int) -> str:
    excerpt = ("…" if start else "") + truncate(masked_text[start:], 160)
    return redact_suspected_credentials(excerpt.replace("\0", "<date or id>"))
