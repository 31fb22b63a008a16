"""The URL and the key of the target."""

import pytest

from conformance.runner.run import Run
from conformance.runner.settings import Settings
from conformance.transport.endpoint import build_endpoint
from conformance.transport.http_client import HttpClient
from tests.harness import KEY, PRO


@pytest.mark.parametrize("suffix", ["", "/", "/v1", "/v1/", "/v1/responses"])
def test_base_url_is_normalized(suffix):
    assert build_endpoint(f"http://localhost:4000{suffix}", None, {}, {}).url == "http://localhost:4000/v1/responses"


def test_missing_target_and_key_exit_with_2(cli):
    result = cli("run")
    assert result.exit_code == 2
    assert "EVOLINK_API_KEY" in result.output


def test_default_target_is_the_first_server_of_the_spec(monkeypatch, tmp_path):
    sent = []

    async def send_401(_sender, request, capture, _deadlines):
        sent.append((request.url, dict(request.headers).get("authorization")))
        capture.begin(401, [])
        capture.end("complete")

    monkeypatch.setattr(HttpClient, "send", send_401)
    monkeypatch.setenv("EVOLINK_API_KEY", KEY)
    for base_url in (None, "https://direct.evolink.ai.example", "http://direct.evolink.ai"):
        with Run(Settings(base_url=base_url, model=[PRO], out=str(tmp_path))) as run:
            run.run_preflight()
    assert sent[0] == ("https://direct.evolink.ai/v1/responses", f"Bearer {KEY}")
    assert [key for _, key in sent[1:]] == [None, None]
