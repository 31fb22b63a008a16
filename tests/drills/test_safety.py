"""Drills call no tool without permission, leak no secret or request, and do not pass without evidence."""

import asyncio
import ssl
import subprocess
import sys
import time
from contextlib import suppress
from unittest.mock import patch

import openai
import psutil
import pytest

from conformance.drills.applications import CommandApplication
from conformance.testing import KimiServer
from tests.agents import agent
from tests.drills.helpers import AGENT, PYTHON, run_drills_on_agent

CLIENT_SOURCE = """
import json, os, sys, urllib.request
def post(body, path="/responses"):
    data = json.dumps({"model": "kimi-k3"} | body).encode()
    return json.load(urllib.request.urlopen(os.environ["OPENAI_BASE_URL"] + path, data))
"""


def build_command(source):
    return [*PYTHON, "-c", CLIENT_SOURCE + source]


@pytest.mark.parametrize(
    ("options", "bugs", "expected_code"),
    [([], [], 2), ([], ["ignores-failed"], 1), (["--skip-tool=*"], [], 0), (["--skip-tool=delete_station"], [], 2)],
)
def test_command_calls_no_tool_without_permission(cli, options, bugs, expected_code):
    outcome = cli("drill", "--only=failed,parallel-calls", *options, "--", *AGENT, *bugs)
    assert outcome.exit_code == expected_code
    assert outcome.results["drills"]["parallel-calls"]["verdict"] == "unjudged"
    if expected_code:
        assert "get_weather" in outcome.output
        assert "kimi-conformance drill --call=TOOL" in outcome.output


def test_baseline_entry_is_not_stale_while_tools_are_untested(cli):
    (cli.directory / "known.toml").write_text(
        'format = 2\n[[known]]\nrule = "app.failed-response"\nreason = "Known."\n'
    )
    outcome = cli("drill", "--only=failed,failed-midway", "--baseline=known.toml", "--", *AGENT, "stream")
    assert (outcome.exit_code, outcome.results["stale"]) == (2, [])


def test_fixture_calls_no_tool_without_permission(kimi_drill):
    with patch.object(agent, "get_weather") as tool, pytest.raises(pytest.fail.Exception, match="call='TOOL'"):
        kimi_drill(lambda: agent.Agent().run(), only="failed")
    tool.assert_not_called()


def test_chat_completions_request_gets_no_tool_call(kimi_drill):
    messages = []

    def run_application():
        client = openai.OpenAI()
        completion = client.chat.completions.create(
            model="kimi-k3",
            messages=[{"role": "user", "content": "You must call erase."}],
            tools=[{"type": "function", "function": {"name": "erase", "parameters": {"type": "object"}}}],
        )
        messages.append(completion.choices[0].message)
        client.responses.create(model="kimi-k3", input="Hi")

    kimi_drill(run_application, only="no-reasoning")
    assert {message.tool_calls for message in messages} == {None}


@pytest.mark.parametrize("last_statement", ["", "sys.exit(1)"], ids=["defect", "run-error"])
def test_no_output_contains_a_secret(cli, last_statement):
    secrets = ["Zq81mmXw02", "p4ss-w0rd", "glpat-Ab3dEf6hIj9kLm2n", "Yv55ttRe19", "Hn27ccLp64", "fr0m-a-file"]
    environment = {"SEARCH_API_KEY": secrets[0], "DATABASE_URL": f"postgres://app:{secrets[1]}@db/app"}
    (cli.directory / "settings.txt").write_text(f"{secrets[2]} redis://:{secrets[5]}@cache")
    source = (
        'post({"input": "Hi " + os.environ["SEARCH_API_KEY"]})\n'
        'password = os.environ["DATABASE_URL"].split(":")[2].split("@")[0]\n'
        'print(os.environ["SEARCH_API_KEY"], password, *sys.argv[2:], open("settings.txt").read(), "END")\n'
    )
    command = [*build_command(source + last_statement), "--api-key", secrets[3], f"tool --db-password {secrets[4]}"]
    outcome = cli("drill", "--only=failed", "--baseline=b.toml", "--update-baseline", "--", *command, **environment)
    paths = [*outcome.output_directory.rglob("*.*"), *cli.directory.glob("b.toml")]
    output = outcome.output + "".join(path.read_text() for path in paths)
    assert "@cache END" in output
    assert [secret for secret in secrets if secret in output] == []


def test_secret_in_a_tool_result_is_redacted_before_it_is_truncated(monkeypatch):
    secret = "Zq81mmXw02" * 40
    monkeypatch.setattr(agent, "get_weather", lambda _: f"Fetched with redis://:{secret}@cache")
    results = run_drills_on_agent("ignores-the-name", only=["unknown-tool", "text-and-call"])
    assert "Fetched with" in str(results.defects)
    assert secret[:10] not in str(results)


@pytest.mark.parametrize("mode", ["new-connection", "open-connection", "async"])
def test_client_created_at_import_sends_no_request(kimi_drill, mode):
    production = KimiServer()
    with production.serve_in_thread():
        client_class = openai.AsyncOpenAI if mode == "async" else openai.OpenAI
        client = client_class(base_url=production.base_url, api_key="any", max_retries=0)

        def run_application():
            response = client.responses.create(model="kimi-k3", input="Hi")
            return asyncio.run(response) if mode == "async" else response

        if mode == "open-connection":
            run_application()
        request_count = len(production.requests)
        with pytest.raises(pytest.fail.Exception) as failure:
            kimi_drill(run_application, only="failed")
    assert len(production.requests) == request_count
    assert "Create the client inside the function" in str(failure.value)


def test_tls_request_to_another_host_is_blocked(kimi_drill):
    connection = ssl.create_default_context().wrap_bio(ssl.MemoryBIO(), ssl.MemoryBIO(), server_hostname="localhost")
    with pytest.raises(pytest.fail.Exception, match="Blocked a request to localhost"):
        kimi_drill(lambda: connection.write(b"POST /v1/responses HTTP/1.1\r\nHost: localhost\r\n\r\n"))


def assert_process_exits(pid):
    with suppress(psutil.NoSuchProcess):
        process, deadline = psutil.Process(pid), time.monotonic() + 2
        while process.status() != psutil.STATUS_ZOMBIE:
            if time.monotonic() > deadline:
                process.kill()
                pytest.fail(f"Process {pid} outlived the run.")
            time.sleep(0.01)


@pytest.mark.parametrize("option", ["process_group=0", "start_new_session=True"])
def test_detached_child_of_a_command_is_killed(option):
    source = f"import subprocess; print(subprocess.Popen(['sleep', '20'], {option}).pid)"
    result = CommandApplication([sys.executable, "-S", "-c", source]).run("", {}, lambda: False)
    assert_process_exits(int(result.stdout))


def test_command_that_hangs_is_killed_with_its_children(tmp_path):
    marker = tmp_path / "started"
    command = CommandApplication(f"sleep 60 & echo $!; touch {marker}; wait")
    result = command.run("", {}, marker.exists)
    assert result.status is None
    assert_process_exits(int(result.stdout))


def test_detached_child_of_a_function_is_killed(kimi_drill):
    children = []
    with pytest.raises(pytest.fail.Exception, match="sent nothing"):
        kimi_drill(lambda: children.append(subprocess.Popen(["sleep", "20"], start_new_session=True)))
    assert_process_exits(children[0].pid)
    children[0].wait()


@pytest.mark.parametrize("drills", ["failed,reasoning-shown", "prefix-between-runs"])
def test_application_that_caches_its_response_is_not_evaluated(cli, drills):
    source = (
        'if not os.path.exists("cache"):\n'
        '    open("cache", "w").write(post({"input": "Hi"})["output"][-1]["content"][0]["text"])\n'
        'print(open("cache").read())\n'
    )
    outcome = cli("drill", f"--only={drills}", "--", *build_command(source))
    assert outcome.exit_code == 2
    assert outcome.results["drills"][drills.split(",")[0]]["verdict"] == "unjudged"


def test_rejected_request_does_not_consume_the_fault(cli):
    source = 'try: post({"input": 5})\nexcept OSError: assert post({"input": "Hi"})["status"] == "completed"\n'
    outcome = cli("drill", "--only=failed", "--", *build_command(source))
    assert outcome.results["drills"]["failed"]["verdict"] == "survives"


@pytest.mark.parametrize(
    ("rule", "expected_code"), [("app.failed-response", 1), ("app.cut-answer", 0), ("app.unknown-tool", 2)]
)
def test_rule_option_selects_drills_and_defects(cli, rule, expected_code):
    options = ["--only=failed,filtered", "--skip-tool=*", f"--rule={rule}"]
    assert cli("drill", *options, "--", *AGENT, "ignores-failed").exit_code == expected_code
