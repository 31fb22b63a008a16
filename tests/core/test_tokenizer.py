"""Installing, verifying and using Kimi's tokenizer file."""

import threading
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from conformance.core import tokenizer


@pytest.fixture(autouse=True)
def no_tokenizer(monkeypatch, tmp_path):
    monkeypatch.delenv(tokenizer.PATH_VARIABLE, raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def test_install_accepts_only_the_file_with_the_expected_checksum(cli, tmp_path, monkeypatch):
    (tmp_path / "right").write_bytes(b"YQ== 0\n")
    (tmp_path / "wrong").write_bytes(b"<html>")
    monkeypatch.setattr(tokenizer, "SHA256", sha256(b"YQ== 0\n").hexdigest())
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as mock:
        threading.Thread(target=mock.serve_forever, args=(0.02,), daemon=True).start()
        address = f"http://127.0.0.1:{mock.server_port}"
        monkeypatch.setattr(tokenizer, "URL", f"{address}/right")
        assert "SHA-256 differs" in cli("install-vocabulary", f"--url={address}/wrong").output
        assert "404" in cli("install-vocabulary", f"--url={address}/gone").output
        assert not tokenizer.find_tokenizer()
        assert cli("install-vocabulary").exit_code == 0
        mock.shutdown()
    assert tokenizer.find_tokenizer()
    assert "already" in cli("install-vocabulary").output


@pytest.mark.parametrize(("name", "message"), [("absent", "Cannot read the vocabulary"), ("other", "SHA-256 differs")])
def test_invalid_tokenizer_file_stops_a_run_before_its_first_request(cli, serve, tmp_path, name, message):
    server = serve()
    (tmp_path / "other").write_text("YQ== 0\n")
    result = cli.run(server, KIMI_VOCABULARY=str(tmp_path / name))
    assert (result.exit_code, server.received) == (2, [])
    assert message in result.output


@pytest.fixture
def install_tokenizer(monkeypatch, shared):
    return partial(monkeypatch.setenv, tokenizer.PATH_VARIABLE, str(shared / "vocabulary/tiktoken.model"))


def test_long_repetition_of_a_character_is_counted(install_tokenizer):
    install_tokenizer()
    assert 0 < tokenizer.find_tokenizer().count_tokens(" " * 1_100_000) < 100_000
