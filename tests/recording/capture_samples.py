"""One exchange in each capture layout that `check` reads."""

import base64
import gzip
import json

import yaml

from conformance.recording.script import Script
from conformance.reference_server.events import encode_frames
from conformance.reference_server.framing import apply_quirks
from tests.builders import build_har, build_har_entry, parse_events, record_sample


def build_cassette(request, response):
    sent_request = {"method": "POST", "uri": "https://a.example/v1/responses", "headers": {}} | request
    other = {"request": sent_request | {"uri": "https://a.example/v1/chat/completions"}, "response": {}}
    return yaml.safe_dump(
        {
            "interactions": [
                other,
                {"request": sent_request, "response": {"status": {"code": 200}, "headers": {}} | response},
            ]
        }
    ).encode()


def build_layouts():
    request, body = record_sample("stream.text", "store-true")
    events = parse_events(body)
    final = events[-1]["response"]
    encoded = build_har_entry(request, body)
    encoded["response"]["content"] |= {"encoding": "base64", "text": base64.b64encode(body).decode()}
    go_interaction = {
        "request": {"method": "POST", "url": "https://a.example/v1/responses", "body": json.dumps(request)},
        "response": {"code": 200, "status": "200 OK", "body": body.decode()},
    }
    nock = {"scope": "https://a.example:443", "method": "POST", "path": "/v1/responses", "body": request, "status": 200}
    sent_request = {"method": "POST", "url": "https://a.example/v1/responses", "body": request}
    progress_meter = b"\r100 52369    0 52275  100    94  25.6M  48304 --:--:-- --:--:-- --:--:-- 49.9M"
    noise = b'gw | "GET /health HTTP/1.1" 200\ngw | metrics data: {"rss":12}\ngw | event: response.output_text.done'
    prefixed = b"".join(b"gw | " + line + b"\n" for line in body.splitlines())
    return {
        "sse": body,
        "curl-buffered": b"* Trying...\n" + body[:-99] + b"* Connection #0 to host a left intact\n" + body[-99:],
        "curl-meter": b"  % Total    % Received\n   Dload  Upload\n"
        + progress_meter
        + body[:-99]
        + progress_meter
        + b"\n"
        + body[-99:],
        "noisy": prefixed.replace(b"gw | event: response.output_text.done", noise),
        "frame-per-message": "\n".join(json.dumps({"msg": frame}) for frame in body.decode().split("\n\n")).encode(),
        "noted": b"# Saved from staging\n\n" + body,
        "trimmed": body.strip(),
        "curl": b"HTTP/1.1 100 Continue\r\n\r\nHTTP/2 200 \r\nContent-Type: text/event-stream\r\n\r\n" + body,
        "lines": "\n\n".join(map(json.dumps, events)).encode(),
        "jq": "\n".join(json.dumps(event, indent=2) for event in events).encode(),
        "prompt": b"$ curl -i ...\nHTTP/2 200 \ncontent-type: text/event-stream\n\n" + body,
        "awkward": b"".join(apply_quirks(encode_frames(events), Script(awkward=True), "responses")),
        "array": json.dumps(events, indent=2).encode(),
        "response": json.dumps(final, indent=2).encode(),
        "har": build_har(
            build_har_entry(request, b"{}", url="https://a.example/v1/models"), build_har_entry(request, body)
        ),
        "har-redirected": build_har(build_har_entry(request, b"", 307), build_har_entry(request, body)),
        "go-vcr": yaml.safe_dump({"interactions": [go_interaction]}).encode(),
        "har-base64": build_har(encoded),
        "vcr": build_cassette({"body": json.dumps(request)}, {"body": {"string": body.decode()}}),
        "ruby-vcr": build_cassette({"body": json.dumps(request)}, {"body": {"string": body}}).replace(
            b"!!binary", b"!binary"
        ),
        "vcr-file": build_cassette({"body": "FILE"}, {"body": {"string": body.decode()}}).replace(
            b"FILE",
            b"!!python/object/new:_io.BytesIO {state: [!!binary %s, 0]}"
            % base64.b64encode(json.dumps(request).encode()),
        ),
        "vcr-gzip": build_cassette({"body": json.dumps(request)}, {"body": {"string": gzip.compress(body)}}),
        "curl-v": b"* Trying...\n> POST /v1/responses HTTP/1.1\n> \n} [70 bytes data]\n< HTTP/1.1 200 OK\n"
        b"< content-type: text/event-stream\n< \n{ [9 bytes data]\n" + body + b"* Connection #0 left intact\n",
        "container": b"".join(b"gw-1  | 10:00:00Z \x1b[32mDEBUG\x1b[0m " + line + b"\n" for line in body.splitlines()),
        "container-json": "\n".join(json.dumps({"log": f"{line}\n"}) for line in body.decode().splitlines()).encode(),
        "only-data": b"".join(b"[gw] " + line + b"\n" for line in body.splitlines() if line.startswith(b"data")),
        "headings": b'=== REQUEST ===\n%s\n\n=== API ===\ndata: {"choices":[]}\n\n=== RESPONSE ===\nStatus: 200\n\n%s'
        % (json.dumps(request, indent=2).encode(), body),
        "bug-report": b"Steps:\n\n1. Ask.\n\n```text\n" + body + b"```\n\nNote: it breaks.\n",
        "fenced-json": b"It gave:\n```json\n" + json.dumps(final, indent=2).encode() + b"\n```\n",
        "nock": json.dumps([nock | {"response": body.decode()}]).encode(),
        "nock-gzip": json.dumps([nock | {"response": [gzip.compress(body).hex()]}]).encode(),
        "tracer": json.dumps(
            {"request": sent_request, "response": {"status_code": 200, "body_raw": body.decode()}}
        ).encode(),
        "tracer-flat": json.dumps(
            {"url": sent_request["url"], "request_body": request, "response_body": final}
        ).encode(),
        "vcr-parsed": build_cassette({"parsed_body": request | {"stream": False}}, {"parsed_body": final}),
    }
