"""`check` evaluates or reports all the traffic in a capture, and evaluates no response twice."""

import base64
import gzip
import json
import zlib

import pytest

import conformance
from conformance.recording.captures import read_capture
from tests.builders import build_har, build_har_entry, parse_events, record_sample

KEY = "q7Zt0bVn4kWd92LxPe"


@pytest.fixture
def response():
    return parse_events(record_sample()[1])[-1]["response"]


def build_record(**fields):
    request, stream = record_sample()
    return {
        "request": {"url": "/v1/responses", "headers": {"authorization": f"Bearer {KEY}"}, "body": request},
        "response": {"status": 200, "headers": {"content-type": "text/event-stream"}, "body": stream.decode()},
    } | fields


def build_compressed_har(body):
    entry = build_har_entry(*record_sample())
    entry["response"]["content"] |= {"text": base64.b64encode(body).decode(), "encoding": "base64"}
    return build_har(entry)


@pytest.mark.parametrize("member_size", [100, 1 << 20])
def test_every_member_of_a_gzip_body_is_read(member_size):
    stream = record_sample()[1]
    body = b"".join(gzip.compress(stream[start : start + member_size]) for start in range(0, len(stream), member_size))
    assert conformance.check(build_compressed_har(body + b"\0\0")).exit_code == 0
    assert conformance.check(build_compressed_har(body + gzip.compress(b"data: {\n\n"))).exit_code == 1
    assert conformance.check(build_compressed_har(body + b"data: {\n\n")).exit_code == 2


def test_data_after_a_zlib_stream_is_reported():
    assert conformance.check(zlib.compress(record_sample()[1]) * 2).exit_code == 2


@pytest.mark.parametrize("name", ["upstream_response", "response_2", "response_text"])
def test_second_response_of_a_record_is_evaluated_and_redacted(response, name):
    capture = json.dumps(build_record(**{name: response | {"id": "resp_2", "status": KEY}})).encode()
    assert {finding.case for finding in conformance.check(capture).findings} == {"-#2"}
    assert KEY.encode() not in b"".join(read_capture(capture)[1].body.chunks())


def test_other_form_of_the_body_and_traffic_quoted_in_a_request_are_no_exchanges(response):
    record = build_record(response_events=parse_events(record_sample()[1]))
    record["request"]["body"] = record["request"]["body"] | {"input": json.dumps(response)}
    assert len(read_capture(json.dumps(record).encode())) == 1
    messages = [{"data": json.dumps(event)} for event in parse_events(record_sample()[1])]
    assert len(read_capture(build_har(build_har_entry(*record_sample()) | {"_eventSourceMessages": messages}))) == 1


@pytest.mark.parametrize("parent", ["root", "log"])
def test_response_outside_the_entries_of_a_har_file_is_no_pass(response, parent, tmp_path, monkeypatch):
    log = {"entries": [build_har_entry(*record_sample())]}
    root = {"log": log}
    {"root": root, "log": log}[parent]["extra"] = {"entries": [response | {"status": "unknown"}]}
    (path := tmp_path / "capture.har").write_text(json.dumps(root))
    assert conformance.check(path).exit_code == 1
    monkeypatch.setattr("conformance.recording.captures.large_har.MIN_STREAMED_BYTES", 0)
    assert conformance.check(path).exit_code == 2
