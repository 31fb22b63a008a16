"""Parses a response body, as an event stream or as one JSON value."""

from codecs import BOM_UTF8

from conformance.core.errors import CannotJudge
from conformance.core.json_values import (
    InvalidJsonError,
    JsonDepthError,
    as_object,
    filter_objects,
    format_value,
    load_json,
    parse_json,
)
from conformance.recording.exchange import MAX_FRAME_BYTES, Exchange
from conformance.recording.sse import read_event_lines, read_frames
from conformance.rules.errors import bodies as errors
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Violation
from conformance.rules.response import shape
from conformance.rules.stream import framing
from conformance.rules.stream.events import read_stream
from conformance.spec.validators import get_schema_set


def read_body(parsed_exchange: ParsedExchange) -> None:
    """Parse the body of `parsed_exchange`, store the result in it, and report framing and schema violations."""
    exchange = parsed_exchange.exchange
    if exchange.fidelity == "events":
        read_stream(parsed_exchange, read_event_lines(exchange.body.chunks()))
    elif exchange.status is None and exchange.termination_reason != "complete":
        return
    elif (exchange.status or 200) >= 300:
        parsed_exchange.body = parse_json(exchange.body.read_prefix(MAX_FRAME_BYTES).removeprefix(BOM_UTF8))
    elif _is_stream(exchange):
        try:
            read_stream(parsed_exchange, read_frames(exchange.body.chunks(), exchange.fidelity == "saved"))
        except CannotJudge:
            if exchange.termination_reason != "oversized":
                raise
    elif exchange.termination_reason == "complete":
        _read_json_body(parsed_exchange)


def _is_stream(exchange: Exchange) -> bool:
    """Decide by the body of `exchange`, so that a wrong Content-Type is one finding and the body is evaluated."""
    head = exchange.body.read_prefix(4096).removeprefix(BOM_UTF8).lstrip()
    if head.startswith((b"event:", b"data:", b":", b"id:", b"retry:")):
        return True
    first_line = as_object(parse_json(head.partition(b"\n")[0]))
    is_declared = "text/event-stream" in exchange.headers.get("content-type", "").lower()
    return "sequence_number" in first_line or (is_declared and not head.startswith(b"{"))


def _read_json_body(parsed_exchange: ParsedExchange) -> None:
    data = parsed_exchange.exchange.body.read_prefix(MAX_FRAME_BYTES + 1)
    if len(data) > MAX_FRAME_BYTES:
        raise CannotJudge(f"a response body is larger than the limit of {MAX_FRAME_BYTES >> 20} MiB")
    parsed_exchange.evidence.add("plain")
    try:
        body = parsed_exchange.body = load_json(data)
    except JsonDepthError as error:
        parsed_exchange.report(shape.TOO_DEEP, f"The body cannot be read: {error}.")
        return
    except InvalidJsonError as error:
        parsed_exchange.report(framing.NOT_JSON, f"The body is not JSON ({error}): {format_value(data)}.")
        return
    if as_object(body).get("error") and body.keys().isdisjoint(("output", "status", "id")):
        if parsed_exchange.http_status:
            parsed_exchange.report(
                errors.WITH_200, f"The status is 200, but the body is an error: {format_value(body, 200)}."
            )
        return
    if "choices" in as_object(body) and "output" not in body:
        message = "The body is a chat completion, not a response object."
        fix = "Translate the upstream's chat completion to a response object."
        parsed_exchange.report_violation(shape.BAD_VALUE, Violation(message, "response.object", fix=fix))
        return
    schema_errors = get_schema_set(parsed_exchange.profile.overlays).response.find_errors(body)
    shape.report_schema_errors(parsed_exchange, schema_errors, "the response")
    parsed_exchange.response = as_object(body)
    parsed_exchange.items = filter_objects(parsed_exchange.response.get("output"))
