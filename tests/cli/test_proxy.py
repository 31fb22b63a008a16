"""The `proxy` command with an application as its child process."""

import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from conformance.recording.captures import read_capture
from tests.builders import make_fault
from tests.conftest import COMMAND
from tests.harness import KEY
from tests.servers import HELLO, STREAM_HEADERS, build_post_command, start_raw_server

EXAMPLES = Path(__file__).parents[2] / "docs/examples"


def run_proxy(cli, server, *arguments):
    return cli("proxy", f"--base-url={server.url}", "--api-key-env=KEY", *arguments)


@pytest.mark.parametrize("command", [(sys.executable, "app.py"), ("node", "app.mjs")], ids=["python", "node"])
@pytest.mark.trial
def test_example_applications_pass(cli, command):
    if not shutil.which(command[0]):
        pytest.skip("no node on PATH")
    result = cli("proxy", "--reference", "--", command[0], EXAMPLES / command[1])
    assert result.exit_code == 0
    assert result.output.startswith("OK\n")
    assert len(result.get_case_ids("passed")) == 1


def test_application_does_not_receive_the_key_and_its_recording_replays(cli, serve, tmp_path):
    server = serve()
    live = run_proxy(cli, server, "--record=recording", *build_post_command(HELLO))
    assert live.exit_code == 0
    assert KEY not in live.output
    assert server.received == [json.dumps(HELLO).encode()]
    (exchange,) = read_capture(next((tmp_path / "recording").iterdir()))
    replayed = cli("proxy", "--replay=recording", *build_post_command(HELLO))
    assert replayed.exit_code == 0
    assert exchange.body.read_prefix(1 << 20).decode() in replayed.output
    assert cli("proxy", "--replay=recording", *build_post_command(HELLO | {"input": "Other."})).exit_code == 2
    assert len(server.received) == 1


@pytest.mark.parametrize(
    ("faults", "command", "expected_code", "rules"),
    [
        (["no-created"], build_post_command(HELLO), 1, {"stream.created-not-first"}),
        ([], build_post_command(HELLO | {"previous_response_id": "resp_1"}), 1, {"request.refused"}),
        ([], build_post_command(HELLO, then="os.abort()"), 1, set()),
        ([], ("--", sys.executable, "-c", "pass"), 2, set()),
    ],
    ids=["server-fault", "refused-request", "crash", "no-traffic"],
)
def test_exit_code_reflects_findings_crashes_and_missing_traffic(cli, serve, faults, command, expected_code, rules):
    result = run_proxy(cli, serve(*faults), *command)
    assert result.exit_code == expected_code
    assert result.rules == rules


def test_connection_reset_is_forwarded_and_recorded(cli, serve):
    result = run_proxy(cli, serve("cut-streams"), *build_post_command(HELLO))
    assert "IncompleteRead" in result.output
    (exchange,) = read_capture(next((result.output_directory / "proxied").iterdir()))
    assert exchange.termination_reason == "cut"
    assert b"response.created" in exchange.body.read_prefix(1 << 20)


def test_sigint_records_the_stream_in_flight(cli, serve, tmp_path):
    server = serve("never-closes")
    arguments = [COMMAND, "proxy", f"--base-url={server.url}", "--api-key-env=KEY", "--port=0"]
    with subprocess.Popen(arguments, cwd=tmp_path, env=cli.environment, stderr=subprocess.PIPE, text=True) as process:
        url = process.stderr.readline().split()[4].rstrip(".")
        with httpx.stream("POST", f"{url}/responses", json=HELLO, trust_env=False) as response:
            lines = response.iter_lines()
            assert any("response.completed" in line for line in lines)
            process.send_signal(signal.SIGINT)
            process.wait(20)
    assert process.returncode == 0
    assert len(json.loads((tmp_path / "reports/latest/results.json").read_text())["cases"]) == 1


def test_unknown_command_preserves_the_recording(cli, serve, tmp_path):
    (tmp_path / "recording").mkdir()
    (tmp_path / "recording/exchange-000001.yaml").write_text("paid for")
    assert run_proxy(cli, serve(), "--record=recording", "--", "no-such-command").exit_code == 2
    assert (tmp_path / "recording/exchange-000001.yaml").read_text() == "paid for"


@pytest.mark.trial
def test_many_exchanges_are_each_evaluated_once_and_in_order(cli, serve):
    faulty = make_fault(
        "response", lambda context: context.request_number in (2, 70) and context.response.update(store=True)
    )
    result = run_proxy(
        cli, serve(faulty), *build_post_command(HELLO, then="for _ in range(69): u.urlopen(request).read()")
    )
    assert [case["id"][-13:-7] for case in result.results["cases"]] == [f"{number:06}" for number in range(1, 71)]
    assert [case[-13:-7] for case in result.get_case_ids("failed")] == ["000002", "000070"]


def test_environment_points_every_client_library_at_the_proxy(cli):
    program = "import os; print({os.environ['OPENAI_API_BASE']} == {os.environ['OPENAI_BASE_URL']}, dict(os.environ))"
    output = cli(
        "proxy", "--reference", "--", sys.executable, "-c", program, OPENAI_API_BASE="http://127.0.0.1:1"
    ).output
    assert output.startswith("True")
    assert "'OPENAI_AGENTS_DISABLE_TRACING': '1'" in output


def test_http_proxy_is_used_and_an_unsupported_scheme_is_an_error(cli, serve):
    server = serve()
    arguments = "proxy", "--base-url=http://127.0.0.1:1", "--api-key-env=KEY", *build_post_command(HELLO)
    # The reference server accepts absolute request URLs, so it can act as the HTTP proxy.
    assert cli(*arguments, HTTP_PROXY=server.url).exit_code == 0
    assert cli(*arguments, HTTP_PROXY=server.url, NO_PROXY="127.0.0.1/8").exit_code == 2
    assert len(server.received) == 1
    refused = cli(*arguments, ALL_PROXY="socks4://me:hunter2@127.0.0.1:1")
    assert refused.exit_code == 2
    assert "one of the schemes" in refused.output
    assert "hunter2" not in refused.output


def test_verdict_is_unaffected_by_a_deleted_recording(cli, serve):
    then = "import shutil, time; time.sleep(0.2); shutil.rmtree('reports'); u.urlopen(request).read()"
    first_only = make_fault(
        "response", lambda context: context.request_number == 1 and context.response.update(store=True)
    )
    result = run_proxy(cli, serve(first_only), *build_post_command(HELLO, then=then))
    assert result.rules == {"response.fixed-field"}
    assert [path.name for path in (result.output_directory / "proxied").iterdir()] == ["exchange-000002.yaml"]


def test_second_proxy_cannot_use_the_same_output_directory(cli):
    result = cli("proxy", "--reference", "--", COMMAND, "proxy", "--reference", *build_post_command(HELLO))
    assert "Another proxy is writing" in result.output


def test_empty_request_gives_the_same_finding_in_the_recording(cli, serve):
    result = run_proxy(
        cli,
        serve(),
        "--record=recording",
        *build_post_command(HELLO, then="request.data = b''\ntry: u.urlopen(request)\nexcept OSError: pass"),
    )
    assert result.rules == {"request.refused"}
    assert cli("check", "recording").rules == {"request.refused"}


@pytest.mark.parametrize("rest", [b"content-length: two\r\n\r\n{}", b"content-encoding: gzip, gzip\r\n\r\nx"])
def test_invalid_http_is_not_reported_as_an_outage(cli, rest):
    with start_raw_server(STREAM_HEADERS + rest) as server:
        assert "not valid HTTP" in run_proxy(cli, server, *build_post_command(HELLO)).output


def test_script_is_served_and_the_verdict_reports_cost_and_leniency(cli, tmp_path):
    (tmp_path / "script.yaml").write_text("- text: As scripted.\n- {}\n- ends_early: true\n")
    lenient = HELLO | {"input": [{"role": "system", "content": "word " * 600}, {"role": "user", "content": "Hi"}]}
    three_requests = build_post_command(lenient, then="u.urlopen(request).read(); u.urlopen(request).read()")
    result = cli("proxy", "--reference", "--script=script.yaml", *three_requests)
    assert "As scripted." in result.output
    assert result.results["verdict"] == "Conforms, but only by our leniency"
    spent = result.results["spent"]
    assert (spent["requests"], spent["cached_tokens"]) == (3, 512)
    assert spent["dollars"] > 0
    assert f"hit rate was {512 / spent['input_tokens']:.0%}" in result.output
    assert cli("proxy", "--reference", "--strict-requests", *build_post_command(lenient)).rules == {"request.refused"}
