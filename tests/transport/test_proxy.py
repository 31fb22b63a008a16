"""The proxy forwards and records bytes unchanged."""

import gzip
import time

import httpx
import pytest

from conformance.recording.script import Script
from tests.builders import make_fault
from tests.harness import KEY
from tests.servers import HELLO, STREAM_HEADERS, start_proxy, start_raw_server


def test_bytes_are_forwarded_unbuffered_and_a_disconnect_reaches_the_server(serve):
    server, exchanges = serve(), []
    server.service.scripts.append(Script(text="One two three four five six seven.", hold="text"))
    with start_proxy(server, exchanges.append) as proxy:
        with httpx.stream("POST", f"{proxy.url}/v1/responses", json=HELLO, trust_env=False) as response:
            assert any("output_text.delta" in line for line in response.iter_lines())
        while not exchanges:
            time.sleep(0.01)
    assert exchanges[0].termination_reason == "hung-up"
    assert b"response.completed" not in exchanges[0].body.read_prefix(1 << 20)


@pytest.mark.parametrize(
    ("key", "path", "headers", "status"),
    [
        (None, "/v1/responses", {"origin": "https://a.example"}, 403),
        (None, "/v1/responses", {"origin": ""}, 403),
        ("stand-in", "/v1/responses", {"authorization": "Bearer other"}, 401),
        (None, "/v1/%2e%2e/kimi-conformance/scripts", {}, 404),
    ],
)
def test_request_from_another_client_or_to_another_path_is_not_forwarded(serve, key, path, headers, status):
    server = serve()
    with start_proxy(server, print, key) as proxy:
        assert httpx.post(proxy.url + path, json=HELLO, headers=headers, trust_env=False).status_code == status
    assert server.received == []


def test_key_in_a_compressed_response_is_redacted(serve):
    def compress_body(context):
        context.http_response.headers, context.http_response.frames = (
            {"content-encoding": "gzip"},
            [gzip.compress(f"Bad key {KEY}.".encode())],
        )

    exchanges = []
    with start_proxy(serve(make_fault("wire", compress_body)), exchanges.append) as proxy:
        assert httpx.post(f"{proxy.url}/v1/responses", json=HELLO, trust_env=False).text.startswith("Bad key")
    assert exchanges[0].body.read_prefix(100) == b"Bad key [redacted]."


@pytest.mark.parametrize(
    ("chunks", "reset"),
    [
        ([STREAM_HEADERS + b"transfer-encoding: chunked\r\n\r\n2\r\n:\n\r\n", b"zz\r\n"], False),
        ([STREAM_HEADERS + b"\r\n:\n"], True),
    ],
    ids=["bad-chunk", "reset"],
)
def test_transport_error_resets_the_connection_of_the_application(chunks, reset):
    exchanges = []
    with (
        start_raw_server(*chunks, reset=reset) as server,
        start_proxy(server, exchanges.append) as proxy,
        pytest.raises(httpx.RemoteProtocolError),
    ):
        httpx.post(f"{proxy.url}/v1/responses", json=HELLO, trust_env=False)
    assert exchanges[0].termination_reason == "cut"
    assert exchanges[0].body.read_prefix(9) == b":\n"


def test_both_values_of_a_repeated_header_are_recorded():
    exchanges = []
    with (
        start_raw_server(STREAM_HEADERS + b"content-type: application/json\r\n\r\n{}") as server,
        start_proxy(server, exchanges.append) as proxy,
    ):
        httpx.post(f"{proxy.url}/v1/responses", json=HELLO, trust_env=False)
    assert exchanges[0].headers["content-type"] == "text/event-stream, application/json"


@pytest.mark.parametrize("framing", ["length", "chunked", "close"])
@pytest.mark.parametrize("encoding", [b"identity", b"gzip"])
@pytest.mark.trial
def test_slow_reader_receives_the_whole_response_after_the_server_closed(framing, encoding):
    plain_body = b": ping\n\n" * 1_000_000
    body = gzip.compress(plain_body, 1) if encoding == b"gzip" else plain_body
    framed = {
        "length": b"content-length: %d\r\n\r\n%s" % (len(body), body),
        "chunked": b"transfer-encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n" % (len(body), body),
        "close": b"\r\n" + body,
    }
    with (
        start_raw_server(STREAM_HEADERS + b"content-encoding: %s\r\n" % encoding + framed[framing]) as server,
        start_proxy(server, lambda exchange: None) as proxy,
        httpx.stream("POST", f"{proxy.url}/v1/responses", json=HELLO, trust_env=False) as response,
    ):
        time.sleep(0.3)
        assert len(response.read()) == len(plain_body)
