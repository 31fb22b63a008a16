"""Finds the exchanges, events and responses in a JSON or YAML document of any shape."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from conformance.core.json_values import JsonObject, as_object, as_text, filter_objects, get_path, parse_json
from conformance.recording.captures.logs import read_log
from conformance.recording.captures.records import (
    Entry,
    build_record_redactor,
    encode_json,
    find_other_traffic,
    has_traffic,
    is_record,
    read_record,
    unwrap_event,
)
from conformance.recording.captures.streams import split_stream_bytes
from conformance.recording.exchange import Body, Exchange
from conformance.recording.migrations import migrate_exchanges

UNSUPPORTED_LAYOUT = "it holds Responses traffic in a layout that we cannot read; save it as HAR or as plain SSE"
_RESPONSE_FIELDS = {"output", "status", "usage", "model", "created_at", "id"}


def read_document(document: Any) -> list[Entry] | None:
    """Return the entries in `document`, or None if it contains no HTTP traffic at all."""
    root = as_object(document)
    for parent, name in (as_object(root.get("log")), "entries"), (root, "interactions"), (root, "http_interactions"):
        if name in parent:
            if not isinstance(parent[name], list):
                raise ValueError(f"its `{name}` is not a list")
            siblings = [value for key, value in parent.items() if key != name]
            if parent is not root:
                siblings += [value for key, value in root.items() if key != "log"]
            return migrate_exchanges(list(read_standard_records(parent[name]))) + list(
                _read_other_traffic(filter(has_traffic, siblings))
            )
    entries = list(_walk_values([document], is_root=True))
    return [entry for entry in entries if entry is not None] if entries else None


def read_standard_records(records: Iterable[Any]) -> Iterator[Entry]:
    """Yield an entry for each HAR entry or VCR interaction in `records` that is for the Responses endpoint."""
    for record in records:
        if not isinstance(record, dict):
            raise ValueError("its list of exchanges is damaged")
        yield from filter(None, _read_record_entries(record, is_standard=True))


def _read_record_entries(record: JsonObject, *, is_standard: bool) -> Iterator[Entry | None]:
    """Yield the exchange in `record`, or None if it is for another endpoint, and then any other response in it."""
    try:
        yield (exchange := read_record(record, is_standard=is_standard))
        if exchange and (values := find_other_traffic(record, is_standard=is_standard)):
            redactor = build_record_redactor(record)
            for entry in _read_other_traffic(values):
                yield replace(entry, body=redactor.redact_body(entry.body)) if isinstance(entry, Exchange) else entry
    except ValueError as error:
        yield error


def _read_other_traffic(values: Iterable[Any]) -> Iterator[Entry]:
    """Yield the entries in `values`, each of which contains traffic."""
    for value in values:
        yield from filter(None, _walk_values([value]))


def _walk_values(values: list[Any], *, is_root: bool = False) -> Iterator[Entry | None]:
    """Yield the entries in `values`, and None for each exchange with another endpoint.

    `values` are all the values at one JSON path without its indices, so the events of a stream arrive together.
    """
    while any(isinstance(value, list) for value in values):
        values = [*(value if isinstance(value, list) else [value]) for value in values]
    yield from _read_strings([value for value in values if isinstance(value, str)])
    members = filter_objects(values)
    has_events = any(map(is_event, members))
    has_responses = is_root or any(member.get("object") == "response" for member in members)
    events: list[bytes] = []
    children: dict[str, list[Any]] = defaultdict(list)
    for member in members:
        if is_event(member) or (has_events and "type" in member):
            events.append(encode_json(member))
        elif has_responses and _is_response(member):
            yield Exchange(Body.from_bytes(encode_json(member)), fidelity="saved")
        elif is_record(member):
            yield from _read_record_entries(member, is_standard=False)
        else:
            for name, child in member.items():
                children["" if str(name).isdigit() else name].append(child)
    if events:
        yield from (Exchange(body, fidelity="events") for body in split_stream_bytes(b"\n".join(events)))
    for siblings in children.values():
        yield from _walk_values(siblings)


def _read_strings(strings: list[str]) -> Iterator[Entry | None]:
    """Yield the entries in `strings`: quoted JSON values, the chunks of a stream, or the lines of a log."""
    if not has_traffic(text := "".join(strings)):
        return
    values = [parse_json(string.encode(errors="replace")) for string in strings]
    unparsed = [string for string, value in zip(strings, values, strict=True) if value is None]
    if any(map(is_event, values)) and any(string.lstrip().startswith("{") for string in unparsed):
        yield ValueError("an event in it is not valid JSON")
    elif any(map(has_traffic, values)) and not has_traffic("".join(unparsed)):
        yield from _walk_values(values)
    else:
        # Without frame terminators, each string is a message of a log, which says nothing about framing.
        if "}\n\n" not in text.replace("\r", ""):
            text = "\n".join(f"| {line}" for string in strings for line in string.rstrip().split("\n"))
        yield from read_log(text.encode(errors="surrogateescape")) or [ValueError(UNSUPPORTED_LAYOUT)]


def is_event(value: Any) -> bool:
    """Return whether `value` is a stream event, and not an envelope that repeats its event's type or number."""
    has_event_fields = as_text(get_path(value, "type")).startswith("response.") or "sequence_number" in as_object(value)
    return has_event_fields and unwrap_event(value) is value


def _is_response(value: JsonObject) -> bool:
    if value.get("object") == "response" or value.keys() == {"error"}:
        return True
    return "output" in value and len(value.keys() & _RESPONSE_FIELDS) > 2
