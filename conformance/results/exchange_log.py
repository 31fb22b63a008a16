"""Builds the size-limited log of an exchange that results.json stores."""

import re
from typing import Any

from msgspec.structs import replace

from conformance.core.json_values import as_text, format_value, get_path, pluralize, truncate
from conformance.recording.redaction import redact_suspected_credentials
from conformance.results.model import EventRow, ExchangeLog, Finding
from conformance.rules.parsed_exchange import ParsedExchange

_REQUEST_CHARACTERS = 12_000
_BODY_CHARACTERS = 4_000
_MAX_BYTES = 8 << 20
_ROWS_AT_EACH_END = 14
_FRAME_CHARACTERS = 800


def build_exchange_log(parsed_exchange: ParsedExchange, findings: list[Finding]) -> ExchangeLog:
    """Return the log of `parsed_exchange`, keeping the parts that `findings` refer to."""
    exchange = parsed_exchange.exchange
    related = [finding for finding in findings if parsed_exchange.number in (finding.exchange, finding.back_exchange)]
    # A finding quotes the two texts as JSON strings that start shortly before their first difference.
    quotes = [quote.strip('"…') for finding in related for quote in (finding.sent, finding.arrived)]
    request = (exchange.request or b"")[:_MAX_BYTES].decode(errors="replace")
    body = "" if parsed_exchange.streamed else exchange.body.read_prefix(_MAX_BYTES).decode(errors="replace")
    marked_indexes = {finding.event for finding in related if finding.exchange == parsed_exchange.number}
    rows = _build_event_rows(parsed_exchange, {index for index in marked_indexes if index is not None})
    if exchange.hop == "back" and "event-stream" in exchange.headers.get("content-type", ""):
        body, rows = "", _build_upstream_rows(exchange.body.read_prefix(_MAX_BYTES))
    return ExchangeLog(
        parsed_exchange.number,
        exchange.url,
        redact_suspected_credentials(_truncate_around(quotes, request, _REQUEST_CHARACTERS)),
        len(request) <= _REQUEST_CHARACTERS and "\ufffd" not in request,
        parsed_exchange.probe.credentials == "valid",
        exchange.status,
        {name: redact_suspected_credentials(truncate(value, 200)) for name, value in exchange.headers.items()},
        ""
        if exchange.termination_reason == "complete"
        else f"{exchange.termination_reason}: {exchange.termination_detail}",
        redact_suspected_credentials(_truncate_around(quotes, body, _BODY_CHARACTERS)),
        rows,
        exchange.hop,
    )


def _truncate_around(quotes: list[str], text: str, width: int) -> str:
    """Shorten `text` to about `width` characters: its start, its end, and the first of `quotes` in it."""
    if len(text) <= width:
        return text
    offsets = [text.find(quote) for quote in quotes if quote]
    quarter = width // 4
    start = next((max(offset - quarter, quarter) for offset in offsets if offset >= 0), quarter)
    excerpt, end = "", 0
    for first, last in ((0, quarter), (start, start + 2 * quarter), (len(text) - quarter, len(text))):
        if first > end:
            excerpt += f" … {pluralize(first - end, 'character')} left out … "
        excerpt += text[max(first, end) : last]
        end = max(end, last)
    return excerpt


def _build_upstream_rows(stream: bytes) -> list[EventRow]:
    """Return the first and the last data, id, retry and comment lines of the upstream's `stream`."""
    lines = re.findall(r"(?<![^\r\n])(data|id|retry|): ?([^\r\n]*)", stream.decode(errors="replace"))
    rows = [
        EventRow(index, field or "comment", truncate(value, _FRAME_CHARACTERS))
        for index, (field, value) in enumerate(lines)
    ]
    if folded_count := len(rows[_ROWS_AT_EACH_END:-_ROWS_AT_EACH_END]):
        rows[_ROWS_AT_EACH_END:-_ROWS_AT_EACH_END] = [EventRow(_ROWS_AT_EACH_END, "more events", folded=folded_count)]
    return [replace(row, text=redact_suspected_credentials(row.text)) for row in rows]


def _build_event_rows(parsed_exchange: ParsedExchange, marked: set[int]) -> list[EventRow]:
    """Return the first and the last events of `parsed_exchange`, and those around the `marked` indexes."""
    neighbors = {index + step for index in marked for step in (-1, 0, 1)}
    # Every invalid delta is sampled, so consecutive deltas of one type are folded here too.
    names = {index: _get_event_name(event) for index, event in sorted(parsed_exchange.sample_events.items())}
    first_indexes = [
        index for index, name in names.items() if not (name.endswith(".delta") and names.get(index - 1) == name)
    ]
    included = sorted(
        {*first_indexes[:_ROWS_AT_EACH_END], *first_indexes[-_ROWS_AT_EACH_END:], *(neighbors & names.keys())}
    )
    rows: list[EventRow] = []
    next_index = 0
    for index in [*included, parsed_exchange.event_count]:
        if index > next_index:
            rows.append(EventRow(next_index, "more events", folded=index - next_index))
        if index in names:
            text = _format_payload(parsed_exchange.sample_events[index], 1500 if index in marked else 200)
            rows.append(EventRow(index, names[index], text, is_evidence=index in marked))
        next_index = index + 1
    return rows


def _get_event_name(event: Any) -> str:
    return redact_suspected_credentials(truncate(as_text(get_path(event, "type")), 80)) or "(unreadable)"


def _format_payload(event: Any, width: int) -> str:
    if isinstance(event, dict):
        event = {name: value for name, value in event.items() if name != "type"}
    return redact_suspected_credentials(format_value(event, width))
