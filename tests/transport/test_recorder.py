"""The recorder detects an outage, and a replay of its recording ends as the original exchange did."""

import httpx
import pytest

from conformance.recording.cassette import serialize_cassette
from conformance.recording.exchange import CHUNK_BYTES, Body, Exchange
from conformance.recording.store import RecordingStore
from conformance.transport.endpoint import Endpoint
from conformance.transport.proxy import Proxy
from conformance.transport.recorder import CassetteRecorder
from conformance.transport.replay import ReplayClient

URL = "http://127.0.0.1/v1/responses"


@pytest.fixture
def recorder(tmp_path):
    return CassetteRecorder(RecordingStore(tmp_path / "new"), RecordingStore(tmp_path / "old"), tmp_path / "copy", None)


@pytest.mark.parametrize("offset", [0, CHUNK_BYTES - 12, 5 * CHUNK_BYTES])
def test_failure_at_any_offset_of_a_stream_is_an_outage(recorder, offset):
    body = b"\n" * offset + b'data: {"type":"response.failed"}\n\n'
    recorder.record_exchange(Exchange(Body.from_bytes(body), b"{}", URL, 200))
    assert recorder.has_unserved_request


def test_success_on_another_path_does_not_hide_an_outage(recorder):
    for path, status in ("models", 503), ("files", 200):
        recorder.record_exchange(Exchange(Body.from_bytes(b"{}"), b"", f"http://127.0.0.1/v1/{path}", status))
    assert recorder.has_unserved_request


def test_stream_that_the_client_closed_is_not_replayed_as_complete(tmp_path):
    body = b'event: response.created\ndata: {"type":"response.created"}\n\n'
    recorded = Exchange(Body.from_bytes(body), b"{}", URL, 200, termination_reason="hung-up")
    (tmp_path / "a.yaml").write_bytes(serialize_cassette([recorded]))
    exchanges = []
    proxy = Proxy(Endpoint(URL), ReplayClient(tmp_path).send, exchanges.append, placeholder_key=None)
    with proxy.serve_in_thread():
        assert httpx.post(f"{proxy.url}/v1/responses", content=b"{}", trust_env=False).content == body
    assert [exchange.termination_reason for exchange in exchanges] == ["hung-up"]
