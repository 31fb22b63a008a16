"""`check` reads streams, logs, HAR files and cassettes in each supported layout and encoding."""

import gzip
import json
import zlib

import pytest

import conformance
from tests.builders import encode_sse, parse_events, record_sample
from tests.recording.capture_samples import build_layouts

ENCODINGS = {
    "clean": lambda data: data,
    "crlf": lambda data: data.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"),
    "bom": lambda data: b"\xef\xbb\xbf" + data,
    "blank-lines": lambda data: b"\n\n" + data + b"\n\n",
    "gzip": gzip.compress,
    "utf-16": lambda data: data.decode().encode("utf-16"),
}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_layout_gives_the_same_finding_in_every_encoding(tmp_path, encoding):
    for name, data in build_layouts().items():
        (tmp_path / f"{name}.TXT").write_bytes(ENCODINGS[encoding](data))
    results = conformance.check(tmp_path)
    assert results.blockages == []
    assert sorted((f.case, f.rule) for f in results.findings) == sorted(
        (f"{tmp_path}/{name}.TXT#1", "response.fixed-field") for name in build_layouts()
    )


@pytest.mark.parametrize("layout", ["sse", "lines", "curl", "awkward", "jq"])
def test_several_streams_in_a_file_are_numbered(layout):
    results = conformance.check((build_layouts()[layout] + b"\n") * 3)
    assert [(finding.case, finding.rule) for finding in results.findings] == [
        (f"-#{n}", "response.fixed-field") for n in (1, 2, 3)
    ]


def test_trailing_spaces_from_a_terminal_change_no_finding():
    results = conformance.check(build_layouts()["sse"].replace(b"\n", b"  \n"))
    assert [finding.rule for finding in results.findings] == ["response.fixed-field"]


def test_truncated_stream_before_a_complete_stream_is_a_separate_exchange():
    results = conformance.check(encode_sse(parse_events(record_sample("tools.parallel")[1])[:9]) + record_sample()[1])
    assert [(f.case, f.rule) for f in results.findings] == [("-#1", "stream.no-terminal")]
    assert len(results.cases) == 2


def test_truncated_json_line_is_a_run_error():
    results = conformance.check(build_layouts()["lines"][:-20])
    assert results.exit_code == 2
    assert results.findings == []
    assert "not valid JSON" in results.blockages[0]


@pytest.mark.parametrize(
    "content",
    [
        lambda body: b"body=" + json.dumps(body.decode()).encode(),
        lambda body: gzip.compress(body)[:-40],
        lambda _: b"PK\x03\x04",
        lambda body: b"```\n" + body + b"```\nbody=" + json.dumps(body.decode()).encode(),
        lambda body: b"```\n" + body + b'```\nreply {"id":"resp_1","object":"response","out',
    ],
    ids=["unknown-layout", "cut-gzip", "zip", "quoted-in-a-log", "cut-in-a-log"],
)
def test_unreadable_traffic_exits_with_2_and_names_the_file(tmp_path, content):
    (tmp_path / "good.sse").write_bytes(record_sample()[1])
    (tmp_path / "other.log").write_bytes(content(record_sample()[1]))
    results = conformance.check(tmp_path)
    assert results.exit_code == 2
    assert "other.log" in results.blockages[0]


def test_interleaved_streams_in_a_log_are_a_run_error():
    first, second = (record_sample(case)[1].split(b"\n\n") for case in ("stream.text", "tools.parallel"))
    results = conformance.check(b"\n\n".join([*first[:3], *second[:3], *first[3:], *second[3:]]))
    assert results.findings == []
    assert "mixed" in results.blockages[0]


def test_long_curl_log_is_read_completely():
    valid_exchange = b"HTTP/1.1 200 OK\r\n\r\n" + record_sample()[1].replace(b'"OK"', b'"%s"' % (b"x" * (1 << 20)))
    results = conformance.check(valid_exchange * 5 + build_layouts()["curl"])
    assert [finding.case for finding in results.findings] == ["-#6"]


def test_key_in_a_curl_log_is_redacted():
    log = b"* Connected\n> Authorization: Bearer q7Zt0bVn4kWd92LxPe\n< HTTP/1.1 200 OK\n" + record_sample()[1]
    (finding,) = conformance.check(log.replace(b'"store":false', b'"store":"q7Zt0bVn4kWd92LxPe"')).findings
    assert "[redacted]" in finding.message


@pytest.mark.parametrize(
    "preamble",
    [
        b'$ curl -i -H "Authorization: Bearer q7Zt0bVn4kWd92LxPe" http://127.0.0.1/v1/responses\nHTTP/1.1 200 OK\n\n',
        b"> Authorization: Bearer q7Zt0bVn4kWd92LxPe\n" + b"".join(b"< x-trace: %d\n" % index for index in range(150)),
    ],
    ids=["curl-command", "many-headers"],
)
def test_key_before_a_response_is_redacted(preamble):
    body = record_sample()[1].replace(b'"store":false', b'"store":"q7Zt0bVn4kWd92LxPe"')
    (finding,) = conformance.check(preamble + body).findings
    assert "[redacted]" in finding.message


def test_truncated_zlib_file_does_not_pass():
    compressor = zlib.compressobj()
    first_stream = compressor.compress(record_sample()[1]) + compressor.flush(zlib.Z_FULL_FLUSH)
    assert conformance.check(first_stream).exit_code == 2


def test_stream_after_long_whitespace_is_read():
    assert conformance.check(b"\n" * 300_000 + record_sample()[1]).ok


def dump_response(*faults, **fields):
    return json.dumps(fields | parse_events(record_sample("stream.text", *faults)[1])[-1]["response"]).encode()


@pytest.mark.parametrize(
    "line",
    [
        b'INFO {"attempt": 2} %s',
        b'INFO "HTTP/1.1 200 OK" %s',
        b"POST /v1/responses HTTP/1.1 {truncated %s",
        b'INFO {"model": "kimi-k3", "input": "Hi", "response": %s}',
        b"INFO %s data: {}",
    ],
)
def test_response_in_an_unread_part_of_a_log_line_is_a_run_error(line):
    results = conformance.check(b"INFO " + dump_response() + b"\n" + line % dump_response("store-true"))
    assert results.exit_code == 2
    assert "line 2" in results.blockages[0]


def test_curl_response_that_starts_like_another_endpoint_is_evaluated():
    bodies = dump_response(), dump_response("store-true", metadata={"choices": []}, padding="x" * 1100)
    assert len(conformance.check(b"".join(b"HTTP/1.1 200 OK\r\n\r\n" + body for body in bodies)).cases) == 2
