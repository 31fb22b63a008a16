"""The request limits that the reference server and the proxy share."""

import gzip
import json
import socket
import time
import zlib
from compression import zstd
from contextlib import ExitStack

import httpx
import pytest

from tests.harness import PRO
from tests.servers import start_proxy

HELLO = json.dumps({"model": PRO, "input": "Reply with OK."}).encode()


@pytest.fixture(params=["reference", "proxy"])
def listener(request, serve):
    server = serve(api_key=None)
    with start_proxy(server, lambda exchange: None) if request.param == "proxy" else ExitStack() as proxy:
        chosen = proxy if request.param == "proxy" else server
        chosen.requests = server.received
        yield chosen


def post(listener, content, **options):
    return httpx.post(f"{listener.url}/v1/responses", content=content, trust_env=False, **options)


def begin_request(listener, length, body=b""):
    connection = socket.create_connection(("127.0.0.1", int(listener.url.rpartition(":")[2])), timeout=10)
    connection.sendall(b"POST /v1/responses HTTP/1.1\r\nhost: a\r\ncontent-length: %d\r\n\r\n%s" % (length, body))
    return connection


def test_oversized_request_is_refused_before_its_body_is_sent(listener):
    with begin_request(listener, (64 << 20) + 1) as connection:
        assert connection.recv(1000).startswith(b"HTTP/1.1 413")


def test_chunked_request_is_refused_at_the_size_limit(listener, monkeypatch):
    monkeypatch.setattr("conformance.transport.http_server.MAX_REQUEST_BYTES", 1000)
    assert post(listener, iter([b" " * 600] * 2)).status_code == 413


@pytest.mark.parametrize(("levels", "status"), [(200, 200), (201, 400), (100_000, 400)])
def test_json_depth_is_limited(listener, levels, status):
    schema = '{"a":' * (levels - 3) + "1" + "}" * (levels - 3)
    tools = f',"tools":[{{"type":"function","name":"a","parameters":{schema}}}]}}'
    response = post(listener, HELLO[:-1] + tools.encode())
    assert response.status_code == status
    assert ("limit of 200 levels" in response.text) == (status == 400)


def test_connection_count_is_limited(listener, monkeypatch):
    monkeypatch.setattr("conformance.transport.http_server.MAX_CONNECTION_COUNT", 3)
    with begin_request(listener, 9), begin_request(listener, 9), begin_request(listener, 9):
        assert "More connections are open" in post(listener, HELLO).json()["error"]["message"]
    time.sleep(0.1)
    assert post(listener, HELLO).status_code == 200


def test_buffered_bytes_are_limited_and_released(listener, monkeypatch):
    monkeypatch.setattr("conformance.transport.http_server.MAX_BUFFERED_BYTES", 1000)
    with begin_request(listener, 2000, b" " * 990):
        time.sleep(0.1)
        assert post(listener, HELLO).status_code == 503
    time.sleep(0.1)
    assert post(listener, HELLO).status_code == 200
    # The incomplete request was not handled.
    assert listener.requests == [HELLO]


def test_request_with_an_h2c_upgrade_retains_its_body(listener):
    offer = {"connection": "Upgrade, HTTP2-Settings", "upgrade": "h2c", "http2-settings": "AAEAAEAA"}
    assert post(listener, HELLO, headers=offer).status_code == 200


@pytest.mark.parametrize(
    ("encoding", "compress"), [("gzip", gzip.compress), ("zstd", zstd.compress), ("deflate", zlib.compress)]
)
def test_compressed_request_is_read_up_to_the_limit(listener, monkeypatch, encoding, compress):
    monkeypatch.setattr("conformance.transport.http_server.MAX_REQUEST_BYTES", 1 << 20)
    headers = {"content-encoding": encoding}
    assert post(listener, compress(HELLO), headers=headers).status_code == 200
    assert listener.requests == [HELLO]
    assert post(listener, compress(b" " * (2 << 20), 1), headers=headers).status_code == 413
    assert "damaged" in post(listener, HELLO, headers=headers).text
