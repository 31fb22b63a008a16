"""The pytest plugin: the suite, the fixtures and the cassette check, with the examples from the docs."""

import os
import sys
from contextlib import chdir
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from unittest.mock import patch

import httpx
import pytest

import conformance
from conformance.testing import KimiServer, Script
from tests.builders import find_free_port, make_fault, make_refusal_fault
from tests.conftest import COMMAND, OTHER_RELEASE, CommandResult
from tests.gateways.pass_through import serve_pass_through
from tests.harness import KEY, PRO

ROOT = Path(__file__).parents[2]
PYTHON = Path(COMMAND).with_name("python")
PLUGIN, RECORDING, XDIST = "-pconformance.plugin", "-ppytest_recording.plugin", "-pxdist.plugin"


@pytest.fixture
def run_pytest(cli, capsys):
    """A function that runs pytest in this process, with only the plugins that its arguments name."""

    def run(*arguments, **variables):
        # The unraisableexception plugin would run several full garbage collections.
        arguments = [
            "-pno:cacheprovider",
            "-pno:unraisableexception",
            "--assert=plain",
            "--capture=sys",
            "--tb=short",
            *map(str, arguments),
        ]
        variables["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        if OTHER_RELEASE:
            return cli(*arguments, program=[PYTHON, "-m", "pytest"], **variables)
        with (
            chdir(cli.directory),
            patch.dict(os.environ, cli.environment | variables, clear=True),
            patch.object(sys, "path", [*sys.path]),
        ):
            exit_code = pytest.main(arguments)
        for path in cli.directory.glob("*.py"):
            sys.modules.pop(path.stem, None)
        return CommandResult(exit_code, "".join(capsys.readouterr()), cli.directory / "reports/latest")

    return run


@pytest.mark.parametrize(("options", "expected_code"), [([], 0), (["--fault=no-created", XDIST, "-n2"], 1)])
def test_pytest_conformance_runs_the_suite(run_pytest, options, expected_code):
    result = run_pytest(ROOT / "conformance", "--reference", "--suite=smoke", *options)
    assert result.exit_code == expected_code
    assert len(result.results["cases"]) == 16
    assert result.get_case_ids("blocked") == []


def test_pytest_conformance_needs_a_target_or_a_key(run_pytest):
    result = run_pytest(ROOT / "conformance")
    assert result.exit_code == 2
    assert "EVOLINK_API_KEY" in result.output


def test_package_registers_no_pytest_entry_point():
    assert [point for point in entry_points(group="pytest11") if "conformance" in point.value] == []


def test_example_client_tests_pass(run_pytest):
    result = run_pytest(PLUGIN, ROOT / "docs/examples/test_client.py")
    assert result.exit_code == 0
    assert "4 passed" in result.output


def test_invalid_client_request_raises_a_warning(run_pytest, tmp_path):
    (tmp_path / "test_app.py").write_text(
        "import httpx\n\ndef test_it(kimi_server):\n"
        "    httpx.post(kimi_server.base_url + '/responses', json={'model': 'kimi-k3', 'input': 'Hi', 'top_p': 0.1})\n"
    )
    assert "RequestRuleWarning: request.unsupported" in run_pytest(PLUGIN).output
    assert run_pytest(PLUGIN, "-W", "error::conformance.testing.RequestRuleWarning").exit_code == 1


def test_user_scenario_runs_under_the_command_and_under_pytest(cli, run_pytest):
    example = ROOT / "docs/examples/test_house_rules.py"
    by_command = cli(
        "run", "--reference", f"--scenarios={example}", "--only=house-rules", "--fault=developer-messages-refused"
    )
    assert by_command.exit_code == 1
    assert len(by_command.get_case_ids("failed")) == 6
    by_pytest = run_pytest(PLUGIN, example, "--reference")
    assert by_pytest.exit_code == 0
    assert len(by_pytest.get_case_ids("passed")) == 9


def test_failed_assert_in_a_scenario_is_a_run_error(cli, tmp_path):
    (tmp_path / "test_mine.py").write_text(
        "from conformance.testing import scenario\n\n@scenario('mine')\ndef test_it(api, model):\n    assert False\n"
    )
    result = cli("run", "--reference", "--scenarios=test_mine.py", "--only=mine")
    assert result.exit_code == 2
    assert "AssertionError at test_mine.py:5" in result.output


def test_scripts_give_valid_responses_unless_they_name_a_fault():
    scripts = {
        "completed": Script(text="a\u2028b 北", awkward=True),
        "incomplete": Script(text="One two three four", truncated=True),
        "failed": Script(failed=True),
    }
    body = {"model": PRO, "input": "Hi", "stream": True}
    with KimiServer().serve_in_thread() as server, httpx.Client(base_url=server.base_url, trust_env=False) as client:
        server.script(
            *scripts.values(), Script(fault="no-created"), Script(status=429, retry_after=2), Script(cut=True)
        )
        for status in scripts:
            data = client.post("/responses", json=body).content
            assert conformance.check(data).findings == []
            assert f"response.{status}".encode() in data
        assert (
            conformance.check(client.post("/responses", json=body).content).findings[0].rule
            == "stream.created-not-first"
        )
        assert client.post("/responses", json=body).headers["retry-after"] == "2"
        with pytest.raises(httpx.RemoteProtocolError):
            client.post("/responses", json=body)
        assert server.requests == [body] * 6


def test_record_modes_record_and_replay_scenarios(run_pytest, serve, tmp_path):
    (tmp_path / "test_ours.py").write_text((ROOT / "docs/examples/test_house_rules.py").read_text())
    server, plugin = serve("store-true"), (PLUGIN, RECORDING)
    target = f"--kimi-base-url={server.url}", "--api-key-env=KEY", f"--model={PRO}"
    assert run_pytest(*plugin, *target, "--record-mode=none").exit_code == 2
    assert server.received == []
    live = run_pytest(*plugin, *target, "--record-mode=once").results
    server.received.clear()
    replayed = run_pytest(*plugin, "--record-mode=none")
    assert server.received == []
    assert replayed.exit_code == 1
    assert replayed.get_case_ids("failed") == [case["id"] for case in live["cases"] if case["status"] == "failed"]


VCR_MODULE = """
import os, httpx, pytest

@pytest.mark.vcr
@pytest.mark.parametrize("prompt", ["valid", "faulty", "echo"])
def test_it(prompt):
    body = {"model": "kimi-k3", "input": prompt, "stream": True}
    httpx.post(os.environ["URL"], json=body, headers={"authorization": "Bearer " + os.environ["KEY"]})
"""


def test_cassettes_are_evaluated_and_contain_no_key(run_pytest, serve, tmp_path):
    (tmp_path / "test_app.py").write_text(VCR_MODULE)
    faulty = make_fault(
        "response",
        lambda context: context.get_request_field("input") == "faulty" and context.response.update(store=True),
    )
    server = serve(
        faulty,
        make_refusal_fault(401, f"Bad key {KEY}.", when=lambda context: context.get_request_field("input") == "echo"),
    )
    for mode in ("once", "none"):
        options = PLUGIN, RECORDING, "--kimi-check-cassettes", f"--record-mode={mode}"
        output = run_pytest(*options, URL=f"{server.url}/v1/responses").output
        assert "1 failed, 2 passed" in output
        assert "response.fixed-field" in output
    assert len(server.received) == 3
    assert [KEY in path.read_text() for path in tmp_path.glob("cassettes/test_app/*.yaml")] == [False] * 3


CUSTOM_VCR_OPTIONS_MODULE = """
import os, httpx, pytest
from vcr.persisters.filesystem import FilesystemPersister

def ask(text="Hi", key=os.environ["KEY"], query="", **fields):
    body, headers = {"model": "kimi-k3", "input": text, **fields}, {"authorization": "Bearer " + key}
    return httpx.post(os.environ["URL"] + query, json=body, headers=headers)

@pytest.mark.vcr(persister=FilesystemPersister, match_on=["uri", "headers"])
def test_own_persister(): ask()

@pytest.mark.vcr(before_record_request=lambda request: request)
def test_own_filter(): ask(query="?api_key=" + os.environ["KEY"])

@pytest.mark.vcr(match_on=["body"])
def test_placeholder_key(): assert '"a quiz"' in ask("Reply with a quiz", key="quiz").text

@pytest.mark.vcr
def test_key_in_the_body():
    os.environ["LATE_API_KEY"] = "late1234abcd5678"
    ask("It is late1234abcd5678.")

@pytest.fixture
def refused(vcr): ask(previous_response_id="resp_1")

@pytest.mark.vcr
def test_traffic_of_a_fixture(refused): pass
"""


def test_custom_vcr_options_neither_leak_a_key_nor_break_a_replay(run_pytest, serve, tmp_path):
    (tmp_path / "test_app.py").write_text(CUSTOM_VCR_OPTIONS_MODULE)
    url = f"{serve(api_key=None).url}/v1/responses"
    for mode in ("once", "none"):
        options = PLUGIN, RECORDING, "--kimi-check-cassettes", f"--record-mode={mode}"
        output = run_pytest(*options, URL=url).output
        assert "1 failed, 4 passed" in output
        assert "request.refused" in output
    written = "".join(path.read_text() for path in tmp_path.glob("cassettes/test_app/*.yaml"))
    assert KEY not in written
    assert "late1234" not in written
    assert "python-httpx" in written


CONFIGURABLE_REQUEST_MODULE = """
import json, os, httpx, pytest

@pytest.mark.vcr
def test_it():
    httpx.post(os.environ["URL"], json={"model": "kimi-k3", "input": "Hi", **json.loads(os.environ["FIELDS"])})
"""


def test_sent_request_is_evaluated_and_not_the_stored_request(run_pytest, serve, tmp_path):
    (tmp_path / "test_app.py").write_text(CONFIGURABLE_REQUEST_MODULE)
    run = partial(
        run_pytest, PLUGIN, RECORDING, "--kimi-check-cassettes", URL=f"{serve(api_key=None).url}/v1/responses"
    )
    assert run("--record-mode=once", FIELDS="{}").exit_code == 0
    assert run("--record-mode=none", FIELDS='{"input": "Other.", "stream": true}').exit_code == 0
    result = run("--record-mode=none", FIELDS='{"previous_response_id": "resp_1"}')
    assert result.exit_code == 1
    assert "request.stored-state" in result.output


CHAT_COMPLETIONS_MODULE = """
import httpx

def test_chat_completions(kimi_server):
    body = {"model": "kimi-k3", "messages": [{"role": "user", "content": "Hi"}], "max_tokens": 500}
    assert httpx.post(kimi_server.base_url + "/chat/completions", json=body).status_code == 200
    assert kimi_server.requests == [body]
    assert kimi_server.request_findings() == []
"""


def test_server_fixture_does_not_evaluate_chat_completions_as_responses(run_pytest, tmp_path):
    (tmp_path / "test_app.py").write_text(CHAT_COMPLETIONS_MODULE)
    result = run_pytest(PLUGIN)
    assert result.exit_code == 0, result.output


SCRIPTED_FAILURE_MODULE = """
import httpx, pytest
from conformance.testing import Script

@pytest.mark.vcr
def test_it(kimi_server):
    kimi_server.script(Script(status=400), Script(ends_early=True))
    for _ in range(2):
        httpx.post(kimi_server.base_url + "/responses", json={"model": "kimi-k3", "input": "Hi", "stream": True})
    assert kimi_server.request_findings() == []
"""


def test_scripted_failure_fails_no_test(run_pytest, tmp_path):
    (tmp_path / "test_app.py").write_text(SCRIPTED_FAILURE_MODULE)
    result = run_pytest(PLUGIN, RECORDING, "--kimi-check-cassettes", "--record-mode=once")
    assert result.exit_code == 0, result.output


HOUSE_RULES = ROOT / "docs/examples/test_house_rules.py"


@pytest.mark.parametrize("loaded_by", ["option", "conftest"])
def test_conftest_can_define_the_option_model(run_pytest, tmp_path, loaded_by):
    conftest = "def pytest_addoption(parser):\n    parser.addoption('--model')\n"
    (tmp_path / "conftest.py").write_text(
        conftest + "pytest_plugins = ['conformance.plugin']" * (loaded_by == "conftest")
    )
    (tmp_path / "test_app.py").write_text(
        "def test_it(request, kimi_server): assert request.config.option.model == 'm'"
    )
    result = run_pytest(*[PLUGIN] * (loaded_by == "option"), "--model=m")
    assert result.exit_code == 0
    assert "1 passed" in result.output


def test_file_that_cannot_be_collected_fails_the_run(run_pytest, tmp_path):
    (tmp_path / "test_ours.py").write_text(HOUSE_RULES.read_text())
    (tmp_path / "test_broken.py").write_text("import no_such_module")
    result = run_pytest(PLUGIN, "--reference", f"--model={PRO}", "--continue-on-collection-errors")
    assert result.get_case_ids("passed")
    assert result.exit_code != 0


def test_internal_error_of_pytest_fails_the_run(run_pytest, tmp_path, monkeypatch):
    (tmp_path / "test_ours.py").write_text(HOUSE_RULES.read_text())
    (tmp_path / "test_unit.py").write_text("def test_unit(): assert False")
    (tmp_path / "conftest.py").write_text("def pytest_runtest_logstart(nodeid): assert 'test_unit' not in nodeid")
    # `run_pytest` rejects a traceback in the output.
    monkeypatch.setattr("_pytest.terminal.TerminalReporter.pytest_internalerror", lambda self, excrepr: True)
    result = run_pytest(PLUGIN, "--reference", f"--model={PRO}")
    assert result.get_case_ids("passed")
    assert result.exit_code == pytest.ExitCode.INTERNAL_ERROR


MANY_VARIANTS_MODULE = """
from conformance.testing import scenario, variants

@scenario("ours")
@variants("word", {f"w{number}": f"w{number}" for number in range(24)})
def test_it(api, model, word):
    api.create(model, f"Reply with {word}.")
"""


def test_xdist_causes_no_finding_on_a_pass_through_gateway(run_pytest, tmp_path):
    (tmp_path / "test_ours.py").write_text(MANY_VARIANTS_MODULE)
    with serve_pass_through(port := find_free_port()) as gateway:
        result = run_pytest(PLUGIN, XDIST, "-n2", f"--base-url={gateway.url}", f"--upstream={port}", f"--model={PRO}")
    assert (result.exit_code, result.rules) == (0, set())
    assert len(result.get_case_ids("passed")) >= 24
