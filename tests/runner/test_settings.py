"""Settings from pyproject.toml and the environment: targets, headers, proxies and certificates."""

import ssl
import subprocess

from conformance.cli.run import run
from conformance.runner.settings import Settings, load_settings
from tests.harness import KEY, PRO
from tests.servers import start_logging_server


def test_named_target_supplies_aliases_and_headers(cli, tmp_path):
    with start_logging_server() as (url, requests), start_logging_server() as (other_url, other_requests):
        (tmp_path / "pyproject.toml").write_text(
            '\ufeff[tool.kimi-conformance]\nonly = ["stream.text"]\nconcurrency = 1\n\n'
            f'[tool.kimi-conformance.targets.staging]\nbase-url = "{url}"\napi-key-env = "KEY"\n'
            f'model = ["{PRO}=fast"]\nheaders = {{ X-Team = "${{TEAM}}" }}\n',
            newline="\r\n",
        )
        result = cli("run", "--target=staging", TEAM="team-secret-1")
        assert result.exit_code == 0
        assert result.get_case_ids("passed") == [f"access@{PRO}", f"stream.text@{PRO}"]
        assert {(h["x-team"], h["authorization"], h.get("cookie")) for _, h in requests} == {
            ("team-secret-1", f"Bearer {KEY}", None)
        }
        assert not [path for path in result.output_directory.rglob("*.*") if b"crumbs" in path.read_bytes()]
        # Another address gets none of this target's credentials.
        assert cli("run", "--target=staging", f"--base-url={other_url}").exit_code == 0
        assert not [headers for _, headers in other_requests if "authorization" in headers or "x-team" in headers]
    assert "It has: staging" in cli("run", "--target=prod").output


def test_example_path_is_relative_to_pyproject(cli, tmp_path):
    (tmp_path / "pyproject.toml").write_text('[tool.kimi-conformance]\nexample = ["kept/missing.json"]\n')
    cli.directory = tmp_path / "subdirectory"
    cli.directory.mkdir()
    assert "../kept/missing.json" in cli("run", "--reference", "--upstream=0").output.replace(str(tmp_path), "..")


def test_unknown_setting_is_refused(cli, tmp_path):
    (tmp_path / "pyproject.toml").write_text('[tool.kimi-conformance]\napi-key = "x"\n')
    result = cli("run", "--reference")
    assert result.exit_code == 2
    assert "unknown field `api-key`" in result.output


def test_redirect_is_not_followed(cli):
    with (
        start_logging_server() as (redirect_url, requests),
        start_logging_server(redirect=f"{redirect_url}/v1/responses") as (url, _),
    ):
        result = cli.run(url, "--suite=smoke")
    assert result.exit_code == 2
    assert requests == []
    assert "redirects to" in result.output


def test_proxy_from_the_environment_is_used(cli, serve):
    server = serve()
    with start_logging_server() as (proxy, requests):
        assert cli.run(server, "--only=stream.text", HTTP_PROXY=proxy).exit_code == 0
    assert {path for path, _ in requests} == {f"{server.url}/v1/responses"}
    assert server.received == []


def test_private_ca_is_trusted_only_with_ssl_cert_file(cli, tmp_path):
    certificate, key = tmp_path / "ca.pem", tmp_path / "key.pem"
    request = [
        "openssl",
        "req",
        "-x509",
        "-newkey",
        "ed25519",
        "-nodes",
        "-subj",
        "/CN=test",
        "-addext",
        "subjectAltName=IP:127.0.0.1",
    ]
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    ssl_context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    ssl_context.load_cert_chain(certificate, key)
    with start_logging_server(ssl_context) as (url, _):
        untrusted = cli.run(url, "--only=stream.text")
        assert untrusted.exit_code == 2
        assert "SSL_CERT_FILE" in untrusted.output
        assert cli.run(url, "--only=stream.text", SSL_CERT_FILE="ca.pem").exit_code == 0


def test_every_run_option_is_a_pyproject_setting(cli, tmp_path):
    names = {option.opts[0].removeprefix("--") for option in run.params}
    assert names - {"header", "target", "arguments"} == set(Settings.__struct_encode_fields__) - {"headers"}
    with start_logging_server() as (url, requests):
        table = '[tool.kimi-conformance]\ntarget = "a"\nonly = "access"\nheader = ["X-Team: search"]\n'
        targets = f'[tool.kimi-conformance.targets.a]\nbase-url = "{url}"\nconcurrency = 1\n'
        (tmp_path / "pyproject.toml").write_text(f"{table}dry-run = true\n{targets}".replace("access", "stream.text"))
        assert "Nothing was sent" in cli("run").output
        assert requests == []
        (tmp_path / "pyproject.toml").write_text(table + targets)
        assert cli("run").exit_code == 0
    assert {headers["x-team"] for _, headers in requests} == {"search"}


def test_second_key_is_not_used_for_another_base_url(tmp_path, monkeypatch):
    (tmp_path / "pyproject.toml").write_text(
        '[tool.kimi-conformance]\nbase-url = "http://127.0.0.1:4000"\nupstream = 8000\nsecond-key-env = "SECOND_KEY"\n'
    )
    monkeypatch.chdir(tmp_path)
    assert load_settings({}).second_key_env == "SECOND_KEY"
    assert load_settings({"base-url": "http://127.0.0.1:4001"}).second_key_env is None
