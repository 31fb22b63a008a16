"""The `run` command: its exit codes, outputs and handling of signals."""

import json
import signal
import subprocess
import time

import pytest

from conformance.reference_server.faults import FAULTS
from conformance.rules.evaluation import RULES
from tests.builders import make_fault, make_refusal_fault, match_request_numbers
from tests.conftest import COMMAND

SMOKE = "--suite=smoke"


def test_conforming_server_passes_and_every_output_is_written(cli, serve):
    result = cli("run", f"--base-url={serve().url}", "--api-key-env=KEY", SMOKE)
    assert result.exit_code == 0
    assert result.results["format"] == 1
    assert result.results["findings"] == []
    assert {"report.html", "junit.xml", "summary.md", "snapshot.json", "exchanges"} <= {
        path.name for path in result.output_directory.iterdir()
    }


def test_server_that_returns_empty_objects_fails(cli, serve):
    assert cli.run(serve("empty-object"), SMOKE).exit_code == 1


def test_finding_takes_precedence_over_a_subsequent_run_error(cli, serve):
    assert (
        cli.run(serve("store-true", make_refusal_fault(402, when=match_request_numbers(after=2))), SMOKE).exit_code == 1
    )


@pytest.mark.parametrize(("number", "concurrency"), [(signal.SIGINT, 1), (signal.SIGTERM, 2)])
@pytest.mark.trial
def test_interrupted_run_writes_results_and_preserves_the_recording(cli, serve, tmp_path, number, concurrency):
    server = serve()
    cli.run(server, "--only=stream.text", "--record=recording")
    before = {path.name: path.read_bytes() for path in (tmp_path / "recording").iterdir()}
    server.latency = 0.1
    server.received.clear()
    only = "--only=input", "--only=tools"
    arguments = cli.build_target_options(server, "--record=recording", f"--concurrency={concurrency}", *only)
    with subprocess.Popen(
        [COMMAND, "run", *arguments], cwd=tmp_path, env=cli.environment, stdout=subprocess.DEVNULL
    ) as process:
        while len(server.received) < 8 and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(number)
    results = json.loads((tmp_path / "reports/latest/results.json").read_text())
    assert process.returncode == 2
    assert "--resume" in results["blockages"][0]
    assert sum(case["status"] == "passed" for case in results["cases"]) > 1
    assert len(server.received) < 20
    assert {path.name: path.read_bytes() for path in (tmp_path / "recording").iterdir()} == before


def test_feature_without_a_conclusive_case_needs_a_waiver(cli, serve):
    server = serve(
        make_fault(
            "draft", lambda context: (context.model_output.calls.clear(), setattr(context.model_output, "text", "No."))
        )
    )
    assert cli.run(server, "--only=tools.function").exit_code == 2
    assert cli.run(server, "--only=tools.function", "--waive=functions").exit_code == 0


@pytest.mark.parametrize(
    "option", ["--only=tools.typo", "--skip=*", "--concurrency=0", "--model=smol", "--replay=x", "--waive=typo"]
)
def test_empty_selection_or_invalid_option_exits_with_2(cli, option):
    assert cli("run", "--reference", option).exit_code == 2


def test_preflight_alone_does_not_pass_a_run_whose_supporting_cases_are_inconclusive(cli, serve):
    server = serve(make_fault("draft", lambda context: context.model_output.calls.clear()))
    result = cli.run(server, "--only=content.patch")
    assert result.get_case_ids("inconclusive")
    assert result.exit_code == 2
    assert cli.run(server, "--only=content.patch", "--waive=content").exit_code == 0


def test_rule_option_does_not_turn_an_excluded_error_into_evidence(cli, serve):
    server = serve("think-tags")
    assert cli.run(server, "--only=content.echo").results["content"]["verdict"] != "survives"
    result = cli.run(server, "--only=content.echo", "--rule=usage.total")
    assert (result.exit_code, result.rules) == (0, set())
    assert result.results["content"]["verdict"] == "unknown"
    assert not [case_id for case_id in result.get_case_ids("passed") if case_id.startswith("content.")]


def test_run_whose_cases_are_all_not_applicable_exits_with_2(cli, serve, tmp_path):
    (tmp_path / "test_mine.py").write_text(
        "import pytest\n"
        "from conformance.testing import scenario\n"
        "@scenario('mine')\n"
        "def test_skipped(api, model):\n"
        "    pytest.skip('No.')\n"
    )
    server = serve()
    result = cli.run(server, "--scenarios=test_mine.py", "--only=mine")
    assert result.get_case_ids("not applicable")
    assert result.exit_code == 2
    assert cli.run(server, "--only=access").exit_code == 0


def test_rule_option_needs_evidence_for_one_of_its_rules(cli, serve):
    server, options = serve(), ("--only=stream.text", "--rule=relay.input-changed")
    result = cli.run(server, *options, "--record=recording")
    assert result.exit_code == 2
    assert "relay.input-changed" in result.results["blockages"][0]
    assert cli.run(server, *options, "--rule=usage.total").exit_code == 0
    assert cli("check", "recording", "--rule=relay.input-changed").exit_code == 2


@pytest.mark.parametrize("rule", [rule for rule in RULES.values() if rule.evidence_rule], ids=lambda rule: rule.id)
def test_repeat_command_passes_once_a_fix_leaves_its_rule_nothing_to_evaluate(cli, serve, rule):
    case_id = FAULTS[rule.detected_faults[0]].example_case_id
    assert cli.run(serve(), f"--only={case_id}", f"--rule={rule.id}", "--strict").exit_code == 0
