"""A corrupt capture gives a finding or a run error, and never a crash or a pass."""

import json

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import conformance
from tests.builders import build_har, build_har_entry, record_sample
from tests.random_json import mutate_json

LOG_FRAGMENTS = [
    *(
        b"\n",
        b"\r",
        b"gw | ",
        b"{",
        b"}",
        b"```\n",
        b"=== X ===\n",
        b"HTTP/1.1 502 x\n",
        b"> POST /v1/responses HTTP/2\n",
    ),
    *(b"* Trying \n", b"{ [9 bytes data]\n", b"  % Total  ", b"\x1b[1m", b'{"model":1,"input":2}\n', b'{"error":1}\n'),
    *(b'data: {"type":"response.x"}\n', b'{"object":"response"}\n', b"authorization: Bearer \xff\n", b"event: error\n"),
]


@settings(max_examples=80)
@given(st.lists(st.tuples(st.integers(0, 4000), st.sampled_from(LOG_FRAGMENTS)), max_size=8))
def test_no_log_noise_makes_a_faulty_stream_pass(insertions):
    log = b"started\n" + record_sample("stream.text", "store-true")[1]
    for offset, fragment in insertions:
        log = log[:offset] + fragment + log[offset:]
    assert not conformance.check(log).ok


@settings(max_examples=60, suppress_health_check=list(HealthCheck))
@given(st.lists(st.tuples(st.integers(0, 3000), st.integers(0, 3), st.text('{}[],:"\\ 1', max_size=3)), max_size=2))
def test_large_har_is_readable_exactly_if_a_small_har_is(tmp_path, monkeypatch, edits):
    monkeypatch.setattr("conformance.recording.captures.large_har.MIN_STREAMED_BYTES", 10)
    data = build_har(
        *[build_har_entry({"model": "none"}, b'{"error":{"message":"No.","type":"invalid_request_error"}}', 400)] * 3
    )
    for offset, removed, added in edits:
        offset %= len(data)
        data = data[:offset] + added.encode() + data[offset + removed :]
    (tmp_path / "file").write_bytes(data)
    large, small = (conformance.check(source) for source in (tmp_path / "file", data))
    assert bool(large.blockages) == bool(small.blockages)
    assert large.blockages or len(large.cases) == len(small.cases)


@settings(max_examples=100)
@given(st.randoms(use_true_random=True), st.booleans())
def test_no_corruption_of_a_har_or_cassette_makes_a_faulty_response_pass(random, as_har):
    request, body = record_sample("examples.simple", "store-true")
    interaction = {
        "request": {
            "method": "POST",
            "uri": "https://a.example/v1/responses",
            "headers": {"a": ["b"]},
            "body": json.dumps(request),
        },
        "response": {
            "status": {"code": 200},
            "headers": {"x-kimi-conformance": ["{}"]},
            "body": {"string": body.decode()},
        },
    }
    document = {"log": {"entries": [build_har_entry(request, body)]}} if as_har else {"interactions": [interaction]}
    assert not conformance.check(json.dumps(mutate_json(random, document)).encode()).ok
