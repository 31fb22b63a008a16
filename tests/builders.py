"""Builders of small captures and faults."""

import contextlib
import functools
import json
import os
import socket

from conformance.core.json_values import load_json
from conformance.recording.sse import read_frames
from conformance.reference_server.context import ApiError, Fault
from conformance.reference_server.events import encode_frames
from tests.harness import PRO, record_exchanges

_PORTS = iter(range(20_000 + os.getpid() % 40 * 300, 32_700))


@functools.cache
def _record_case(case, faults):
    return [(exchange.request, exchange.body.read_prefix(1 << 24)) for exchange in record_exchanges([case], faults)]


def record_sample(case="stream.text", *faults):
    """Return the parsed request and the response body of the first exchange of `case`, with `faults` injected."""
    request, body = _record_case(case, faults)[0]
    return json.loads(request), body


def parse_events(body):
    return [load_json(data) for batch, _ in read_frames([body]) for _, data in batch]


def encode_sse(events):
    return b"".join(encode_frames(events))


def build_har_entry(request, body, status=200, url="https://gateway.example/v1/responses", headers=()):
    kind = "text/event-stream" if body.startswith(b"event:") else "application/json"
    return {
        "request": {
            "method": "POST",
            "url": url,
            "headers": [{"name": name, "value": value} for name, value in headers],
            "postData": {"text": json.dumps(request)},
        },
        "response": {"status": status, "headers": [], "content": {"mimeType": kind, "text": body.decode()}},
    }


def build_har(*entries):
    return json.dumps({"log": {"entries": list(entries)}}, indent=1).encode()


def make_refusal_fault(status, message="No.", when=lambda context: True, code="error", headers=None):
    """Return a fault that answers with an error of `status` if `when` is true for the request's context."""

    def apply(context):
        if when(context):
            refusal = ApiError(status, message, code)
            refusal.headers = headers or {}
            raise refusal

    return Fault("refusing", "request", apply)


def match_request_numbers(*request_numbers, after=None):
    """Return a predicate that is true on the calls in `request_numbers` (1-based), and on all calls past `after`."""
    calls = []

    def matches_request(_turn):
        calls.append(None)
        return len(calls) in request_numbers or (after is not None and len(calls) > after)

    return matches_request


def make_fault(stage, apply):
    """Return a fault that calls `apply` with the response context at `stage`."""
    return Fault("custom", stage, apply)


def find_free_port():
    """Return a free port below the ephemeral range, so that no other socket is assigned it before it is used."""
    for port in _PORTS:
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("No port is free.")


def build_refused_entry(fields):
    return build_har_entry({"model": PRO, "input": "Hi"} | fields, b'{"error": {"message": "No."}}', 400)
