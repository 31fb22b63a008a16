"""With default options, `proxy` redacts credentials, reports rejected requests and preserves existing files."""

import json
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from conformance.recording.script import Script
from conformance.reference_server.responses import mark_response_failed
from tests.builders import make_fault, make_refusal_fault
from tests.conftest import COMMAND
from tests.harness import PRO

HELLO = {"model": PRO, "input": "Reply with OK."}
CHAT = {"model": PRO, "messages": [{"role": "user", "content": "Hi"}]}
APPLICATION = """
import http.client, json, os, sys
for request in json.loads(sys.argv[1]):
    connection = http.client.HTTPConnection(os.environ["OPENAI_BASE_URL"].split("/")[2])
    headers = {"authorization": "Bearer " + os.environ["OPENAI_API_KEY"], **request["headers"]}
    body = request["body"] and json.dumps(request["body"]) + " " * request["padding"]
    try:
        connection.request("POST" if body else "GET", request["path"], body, headers)
        reply = connection.getresponse()
        print("got", reply.status, len(reply.read()))
    except (OSError, http.client.HTTPException):
        print("broke")
"""


def build_request(body=HELLO, path="/v1/responses", padding=0, **headers):
    return {"body": body, "path": path, "padding": padding, "headers": headers}


def build_send_command(*requests):
    """Return the command of an application that sends `requests`, and exits with 0 regardless of the responses."""
    return "--", sys.executable, "-S", "-c", APPLICATION, json.dumps(requests)


def build_proxy_arguments(server):
    return "proxy", f"--base-url={server.url}", "--api-key-env=KEY"


def read_all_files(cli):
    return "".join(path.read_text() for path in cli.directory.rglob("*") if path.is_file())


def test_mcp_token_is_redacted_and_the_recording_replays(cli, serve):
    def build_mcp_command(token):
        tool = {"type": "mcp", "server_label": "shop", "server_url": "http://127.0.0.1:1", "authorization": token}
        return build_send_command(build_request(HELLO | {"tools": [tool | {"headers": {"X-Api-Key": token[::-1]}}]}))

    token, server = "Hq72LmZx90PwRt55", serve()
    assert cli(*build_proxy_arguments(server), "--record=recording", *build_mcp_command(token)).exit_code == 1
    assert token.encode() in server.received[0]
    assert token not in read_all_files(cli)
    assert token[::-1] not in read_all_files(cli)
    assert "got 400" in cli("proxy", "--replay=recording", *build_mcp_command("Jn41VcBs83KdYe26")).output


def test_application_key_is_redacted_when_the_server_echoes_it(cli, serve):
    key = "Wd58NpQa17XuFg64"
    server = serve(make_refusal_fault(400, f"The key {key} may not do that.", when=lambda _: True))
    result = cli(
        *build_proxy_arguments(server), "--record=recording", *build_send_command(build_request(**{"x-api-key": key}))
    )
    assert "may not do that" in read_all_files(cli)
    assert key not in read_all_files(cli) + result.output


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (build_request(authorization="Bearer mine"), "with 401. The key is wrong"),
        (build_request(padding=65 << 20), "with 413"),
        (build_request(path="/v1/v1/responses"), "ends in /v1, once"),
    ],
    ids=["wrong-key", "too-large", "wrong-path"],
)
def test_request_that_the_proxy_rejects_is_a_run_error(cli, other, cause):
    result = cli("proxy", "--reference", *build_send_command(build_request(), other))
    assert result.exit_code == 2
    assert cause in result.results["blockages"][0]


def test_wrong_key_is_the_only_run_error(cli):
    result = cli("proxy", "--reference", *build_send_command(build_request(authorization="Bearer mine")))
    (run_error,) = result.results["blockages"]
    assert "The key is wrong" in run_error


def test_chat_completions_request_fails_only_if_it_is_refused(cli):
    chat = "/v1/chat/completions"
    assert cli("proxy", "--reference", *build_send_command(build_request(), build_request(CHAT, chat))).exit_code == 0
    refused = cli(
        "proxy", "--reference", *build_send_command(build_request(), build_request(CHAT | {"messages": []}, chat))
    )
    assert (refused.exit_code, refused.rules) == (1, {"request.refused"})


def test_baseline_is_independent_of_request_order(cli):
    known, new = (
        build_request(HELLO | {"previous_response_id": "resp_1"}),
        build_request(HELLO | {"max_output_tokens": 0}),
    )
    arguments = "proxy", "--reference", "--baseline=known.toml"
    assert cli(*arguments, "--update-baseline", *build_send_command(known, build_request())).exit_code == 0
    assert cli(*arguments, *build_send_command(build_request(), known)).exit_code == 0
    assert cli(*arguments, *build_send_command(new, known)).exit_code == 1


def test_recording_with_other_paths_replays(cli, serve):
    application = build_send_command(
        build_request(None, "/v1/models"), build_request(CHAT, "/v1/chat/completions"), build_request()
    )
    live = cli(*build_proxy_arguments(serve()), "--record=recording", *application)
    replayed = cli("proxy", "--replay=recording", *application)
    assert replayed.exit_code == 0
    assert replayed.output.splitlines()[:3] == live.output.splitlines()[:3]
    assert replayed.output.count("got 200") == 3


def test_scripted_failures_are_no_finding_and_others_are(cli, serve):
    server = serve(
        make_fault("response", lambda context: context.request_number == 5 and context.response.update(store=True))
    )
    server.service.scripts += [Script(ends_early=True), Script(cut=True), Script(status=500), Script(status=400)]
    result = cli(*build_proxy_arguments(server), *build_send_command(*[build_request(HELLO | {"stream": True})] * 5))
    assert result.rules == {"response.fixed-field"}


def check_signal_handling(cli, name):
    """Assert that the signal `name` stops the proxy's application, and that the outputs are written."""
    if sys.platform != "linux":
        pytest.skip("it reads /proc")
    _, *command, program, requests = build_send_command(build_request())
    program += "import time; print(os.getpid(), flush=True); time.sleep(8)"
    with subprocess.Popen(
        [COMMAND, "proxy", "--reference", "--", "sh", "-c", '"$@"; true', "sh", *command, program, requests],
        cwd=cli.directory,
        env=cli.environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as proxy:
        assert proxy.stdout.readline().startswith(b"got 200")
        application = int(proxy.stdout.readline())
        time.sleep(0.05)
        proxy.send_signal(getattr(signal, name))
        proxy.wait(10)
    with suppress(FileNotFoundError):
        assert ") Z " in Path(f"/proc/{application}/stat").read_text()
    assert len(json.loads((cli.directory / "reports/latest/results.json").read_text())["cases"]) == 1


def test_signal_stops_the_application_and_outputs_are_written(cli):
    check_signal_handling(cli, "SIGHUP")  # benchmarks/test_trials.py has SIGTERM.


OUTAGES = {
    "503": make_refusal_fault(503, "Down.", when=lambda _: True),
    "cut": "cut-streams",
    "failed": make_fault("response", lambda context: mark_response_failed(context.response)),
}


@pytest.mark.parametrize("outage", OUTAGES.values(), ids=OUTAGES)
def test_outage_preserves_an_existing_recording(cli, serve, tmp_path, outage):
    application = build_send_command(build_request(HELLO | {"stream": True}))
    cli(*build_proxy_arguments(serve()), "--record=recording", *application)
    (cassette,) = (tmp_path / "recording").iterdir()
    original_bytes = cassette.read_bytes()
    cli(*build_proxy_arguments(serve(outage)), "--record=recording", *application)
    assert [path.read_bytes() for path in (tmp_path / "recording").iterdir()] == [original_bytes]


def test_gateway_baseline_in_pyproject_is_not_used(cli, tmp_path):
    (tmp_path / "pyproject.toml").write_text('[tool.kimi-conformance]\nbaseline = "gateway.toml"\n')
    (tmp_path / "gateway.toml").write_text(known := '[[known]]\nrule = "response.fixed-field"\nreason = "Ours."\n')
    assert cli("proxy", "--reference", *build_send_command(build_request())).exit_code == 0
    cli("proxy", "--reference", "--update-baseline", *build_send_command(build_request()))
    assert (tmp_path / "gateway.toml").read_text() == known
