"""`check` finds traffic in JSON of any shape, and never passes traffic that it could not evaluate."""

import json

import pytest

import conformance
from tests.builders import build_har, build_har_entry, parse_events, record_sample

URL = "https://a.example/v1/responses"


def to_json_lines(values):
    return "\n".join(map(json.dumps, values)).encode()


def to_json(value):
    return json.dumps(value).encode()


def build_har_with_string_status(request, stream, events):
    return build_har(build_har_entry(request, stream.encode(), "200"))


def build_interactions(request, stream, events):
    response = {"status": 200, "headers": {"content-type": "text/event-stream"}, "body": stream}
    request = {"method": "POST", "url": URL, "headers": {}, "body": json.dumps(request)}
    return to_json({"interactions": [{"request": request, "response": response}]})


LAYOUTS = {
    "har-string-status": build_har_with_string_status,
    "interactions": build_interactions,
    "quoted-events": lambda _, __, events: to_json_lines({"Kind": e["type"], "Text": json.dumps(e)} for e in events),
    "typed-envelopes": lambda _, __, events: to_json_lines({"type": e["type"], "data": json.dumps(e)} for e in events),
    "nested-events": lambda _, __, events: to_json_lines({"at": 1, "message": {"payload": e}} for e in events),
    "array-lines": lambda _, __, events: to_json_lines([index, event] for index, event in enumerate(events)),
    "numbered-events": lambda _, __, events: to_json({"events": dict(enumerate(events))}),
    "nested-stream": lambda _, stream, __: to_json({"odd": {"layout": stream}}),
    "chunks": lambda _, stream, __: to_json([stream[start : start + 50] for start in range(0, len(stream), 50)]),
    "no-url": lambda request, stream, _: to_json({"runs": [{"request": request, "response": stream}]}),
    "unknown-body-field": lambda request, stream, _: to_json(
        {"req": {"url": URL, "body": request}, "resp": {"status": "200 OK", "body": "<stream>", "raw": stream}}
    ),
    "parsed-response": lambda request, _, events: to_json(
        {"url": URL, "request": request, "response": events[-1]["response"]}
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("faults", "expected_rules"), [((), []), (("store-true",), ["response.fixed-field"])])
def test_layout_gives_the_verdict_of_the_plain_stream(layout, faults, expected_rules):
    request, body = record_sample("stream.text", *faults)
    results = conformance.check(LAYOUTS[layout](request, body.decode(), parse_events(body)))
    assert [finding.rule for finding in results.findings] == expected_rules
    assert (results.exit_code, len(results.cases)) == (len(faults), 1)


def test_missing_event_in_envelopes_is_detected():
    events = parse_events(record_sample()[1])[:-1]
    results = conformance.check(to_json_lines({"Text": json.dumps(event)} for event in events))
    assert [finding.rule for finding in results.findings] == ["stream.no-terminal"]


@pytest.mark.parametrize(
    "build_content",
    [
        lambda request, body: to_json_lines({"Text": json.dumps(event)[:300]} for event in parse_events(body)),
        lambda request, body: to_json({"first": body.decode(), "second": body.decode()[:300]}),
        lambda request, body: build_har(build_har_entry(request, body), build_har_entry(request, body, status=None)),
        lambda request, body: build_har(build_har_entry(request, body), build_har_entry(request, body, status=0)),
    ],
    ids=["truncated-events", "truncated-sibling", "no-status", "status-0"],
)
def test_unreadable_traffic_does_not_pass(build_content):
    assert conformance.check(record_sample()[1], build_content(*record_sample())).exit_code != 0


def test_key_in_a_nested_record_is_redacted():
    key, (request, body) = "q7Zt0bVn4kWd92LxPe", record_sample()
    stream = body.decode().replace('"store":false', f'"store":"{key}"')
    record = {"requestHeaders": {"Authorization": f"Bearer {key}"}, "requestBody": request, "responseBody": stream}
    (finding,) = conformance.check(to_json({"calls": [record]})).findings
    assert "[redacted]" in finding.message
