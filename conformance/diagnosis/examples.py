"""Builds a defect's report example, the sent and received values with a log, from its minimal exchanges."""

import re

from conformance.core.json_values import dump_json, format_value, parse_json
from conformance.results.defects import readable
from conformance.results.exchange_log import build_exchange_log
from conformance.results.model import Example, Finding
from conformance.results.signatures import Occurrence
from conformance.rules.parsed_exchange import ParsedExchange

_ENVELOPE_FIELDS = ("model", "stream", "stream_options")
_MAX_LINE_LENGTH = 480


def build_example(failure: Occurrence, exchanges: list[ParsedExchange]) -> Example:
    """Return the lines that show `failure`, and the logs of its two hops among `exchanges`."""
    violation, is_relay_rule = failure.violation, failure.rule.feature == "relay"
    front = exchanges[violation.exchange_number - 1]
    back = exchanges[violation.upstream_exchange_number - 1] if violation.upstream_exchange_number else None
    sent, received = _format_body(front.exchange.request), violation.arrived
    if back and failure.rule.direction == "request":
        received = _format_body(back.exchange.request)
    elif violation.event_index in front.sample_events and not is_relay_rule:
        received = format_value(front.sample_events[violation.event_index], 10 * _MAX_LINE_LENGTH)
    elif not (received or front.streamed):
        received = f"{front.exchange.status or 'no response'} {_format_body(front.exchange.body.read_prefix(4096))}"
    lines = {"Sent": sent, "Arrived": received}
    is_too_long = max(len(sent), len(received)) > _MAX_LINE_LENGTH
    if violation.foreign_marker:
        lines["Arrived"] = violation.arrived.replace(violation.foreign_marker, "OF_ANOTHER_USER")
    elif violation.sent not in ("", "nothing") and (is_too_long or failure.rule.direction == "response"):
        lines = {"Sent": violation.sent, "Arrived": violation.arrived}
    elif len(received) > _MAX_LINE_LENGTH and front.finished:
        del lines["Arrived"]  # It would be clipped before the field that the title names.
    finding = Finding(
        violation.rule,
        failure.level,
        "",
        "",
        exchange=front.number,
        event=None if is_relay_rule else violation.event_index,
        sent=violation.sent,
        arrived=violation.arrived,
        back_exchange=violation.upstream_exchange_number,
    )
    logs = [build_exchange_log(exchange, [finding]) for exchange in (front, back) if exchange]
    return Example({label: readable(text, _MAX_LINE_LENGTH) for label, text in lines.items() if text}, log=logs)


def _format_body(body: bytes | None) -> str:
    """Return `body` without its envelope, image data and unique call ids."""
    if not isinstance(value := parse_json(body or b""), dict):
        return (body or b"").decode(errors="replace")
    text = dump_json({name: member for name, member in value.items() if name not in _ENVELOPE_FIELDS}).decode()
    return readable(re.sub(r'_kci[a-p]{9}|(?<=base64,)[^"]+', "", text), len(text))
