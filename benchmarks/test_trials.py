"""Checks that take too long for the test suite. `nox -s trials` runs them."""

import json
import shlex
import subprocess
from xml.etree import ElementTree

import hypothesis
import pytest
import yaml
from hypothesis.stateful import run_state_machine_as_test

from benchmarks import mutation
from conformance.clients.catalog import CLIENTS
from conformance.reference_server.faults import FAULTS
from tests.builders import make_fault
from tests.cli.test_limits import OVERSIZED_FILES, set_resource_limits
from tests.cli.test_proxy_defaults import check_signal_handling
from tests.clients.test_clients import check_clients_and_simulated_requests
from tests.conftest import COMMAND
from tests.diagnosis.test_counterexamples import SIMILAR_CONDITIONS, check_condition
from tests.diagnosis.test_defects import SAMPLED_TRIGGERS, check_trigger, run_on_example_bridge
from tests.drift.state_machine import DriftMachine
from tests.drills.helpers import AGENT, build_service_commands
from tests.gateways.bridge import serve_bridge
from tests.gateways.corruptions import CORRUPTIONS
from tests.gateways.corruptions.triggers import TRIGGERS
from tests.gateways.harness import get_error_defects, make_faulty_bridge, start_gateway
from tests.gateways.pass_through import serve_pass_through
from tests.harness import KEY, PRO, record_exchanges
from tests.results.test_baseline_variants import BASELINE, CHANGES, SAMPLED_CHANGES, check_entry_scope, make_bridge
from tests.rules.test_faults import STATUS_CHANGES, find_status_changes
from tests.rules.test_real_traffic import KNOWN_FAULTS, SAMPLED_RECORDINGS, check_known_faults
from tests.rules.test_relay import DECLARED_FAULTS, collect_relay_findings
from tests.scenarios.test_suites import check_dry_run
from tests.test_docs import ROOT, run_step

pytestmark = pytest.mark.trial


@pytest.mark.parametrize("name", [name for name in CORRUPTIONS if name not in {*DECLARED_FAULTS, *TRIGGERS}])
def test_corruption_is_an_error(name):
    bridge, cases = CORRUPTIONS[name]
    assert any(finding.level == "error" for finding in collect_relay_findings(bridge(), cases))


def test_deep_suite_generates_requests_from_the_spec(cli, monkeypatch):
    # `python -m benchmarks.seeds --suite=deep` draws them all.
    monkeypatch.setattr("conformance.scenarios.generation.test_generated.FRESH_REQUEST_COUNT", 2)
    result = cli(
        "run",
        "--reference",
        "--suite=deep",
        "--model=kimi-k3.1-pro",
        "--seed=5",
        "--only=generated.coverage.0*",
        "--only=generated.fresh",
        "--only=generated.stateful",
    )
    assert result.exit_code == 0
    assert result.rules == set()
    assert sum(case.startswith("generated.coverage") for case in result.get_case_ids("passed")) > 50


def test_six_bugs_are_six_defects_whose_ids_do_not_depend_on_the_cases(cli):
    names = "crlf-to-lf-in-results", "emails-masked", "pattern-stripped", "arguments-rewritten", "cut-completed"
    cases = "content.line-ends content.personal content.schema content.large-integers content.truncated upstream.429"
    with start_gateway(cli, make_faulty_bridge(*names, "retry-after-dropped")) as gateway:
        defects = get_error_defects(gateway.run(cases))
        gateway.bridge = make_faulty_bridge("emails-masked")
        (single_defect,) = get_error_defects(gateway.run("content.punctuation"))
    assert len(defects) == 6
    assert [defect["rules"] for defect in defects].count(["relay.input-changed"]) == 2
    assert single_defect["id"] in [defect["id"] for defect in defects]


def test_two_sided_run_without_a_gateway_passes(cli):
    result = cli(
        "run",
        "--reference",
        "--upstream=0",
        "--skip=relay.generated",
        "--skip=relay.size",
        "--skip=relay.silence",
        "--skip=generated",
        "--strict",
        f"--model={PRO}",
    )
    assert result.exit_code == 0


def test_reference_server_passes_under_the_moonshot_profile(cli):
    result = cli("run", "--reference", "--profile=moonshot", "--skip=generated.seeded")
    assert result.exit_code == 0
    assert result.rules == set()


def test_endless_response_is_a_finding(cli, serve):
    result = cli.run(serve("endless-stream"), "--only=stream.text", "--record=recording", limit=set_resource_limits)
    assert result.exit_code == 1
    assert result.rules == {"http.endless"}
    assert cli("run", "--replay=recording", limit=set_resource_limits).rules == {"http.endless"}


def test_the_example_bridge_passes_with_every_feasible_pair(cli):
    result = run_on_example_bridge(cli, "--only=relay", "--skip=relay.silence")
    assert result.exit_code == 0
    assert result.results["coverage"]["sent_count"] == result.results["coverage"]["feasible_count"] > 6000


@pytest.mark.parametrize("cause", OVERSIZED_FILES)
def test_file_beyond_a_limit_is_refused(cli, tmp_path, cause):
    (tmp_path / "file").write_bytes(OVERSIZED_FILES[cause]())
    result = cli("check", "file", limit=set_resource_limits)
    assert result.exit_code == 2
    assert cause in result.output


def test_a_threshold_that_moves_is_new_although_the_same_requests_fail(cli):
    def limit_tools(count):
        return make_bridge(chat=lambda chat: chat.update(tools=chat["tools"][:count]) if "tools" in chat else None)

    with start_gateway(cli, limit_tools(64)) as gateway:
        assert gateway.run("size.128-tools", BASELINE, "--update-baseline").exit_code == 0
        assert gateway.run("size.128-tools", BASELINE).exit_code == 0
        gateway.bridge = limit_tools(20)
        result = gateway.run("size.128-tools", BASELINE)
    assert (result.exit_code, result.results["stale"]) == (1, [])
    assert "21 or more" in get_error_defects(result)[0]["trigger"]


def test_run_does_not_depend_on_assertions_or_docstrings(cli, serve):
    result = cli.run(serve("no-sequence-numbers"), "--suite=smoke", program=[COMMAND], PYTHONOPTIMIZE="2")
    assert (result.exit_code, result.rules) == (1, {"stream.sequence-missing"})


def test_a_finding_shows_both_sides_and_can_be_baselined(cli, serve, tmp_path):
    upstream = serve(api_key=None)
    bridge, _ = CORRUPTIONS["input-trimmed"]
    with serve_bridge(int(upstream.url.rpartition(":")[2]), bridge()) as gateway:
        options = (
            "run",
            gateway.url,
            f"--upstream={upstream.url}/v1",
            f"--model={PRO}=fast",
            "--only=relay.content.space",
        )
        result = cli(*options)
        (finding,) = [finding for finding in result.results["findings"] if finding["level"] == "error"]
        assert result.exit_code == 1
        assert finding["sent"].startswith('"  \\t two')
        assert finding["arrived"].startswith('"two')
        assert "Between the gateway and the upstream" in (result.output_directory / "report.html").read_text()
        assert (
            ElementTree.parse(result.output_directory / "junit.xml").find(".//failure").get("type")
            == "relay.input-changed"
        )
        assert cli(*options, "--baseline=known.toml", "--update-baseline").exit_code == 0
        gateway.bridge = CORRUPTIONS["system-as-user"][0]()
        assert cli(*options, "--baseline=known.toml").results["stale"]


def test_concurrent_runs_may_share_an_upstream(cli, serve):
    upstream = serve(api_key=None, latency=0.01)
    with serve_pass_through(int(upstream.url.rpartition(":")[2])) as gateway:
        command = [
            COMMAND,
            "run",
            gateway.url,
            f"--upstream={upstream.url}",
            f"--model={PRO}",
            "--only=input",
            "--only=relay.content.space",
        ]
        processes = [
            subprocess.Popen([*command, f"--out={name}"], cwd=cli.directory, env=cli.environment) for name in "ab"
        ]
        assert [process.wait() for process in processes] == [0, 0]


def test_action_gates_a_server(cli, serve, tmp_path):
    (tmp_path / "kimi/bin").mkdir(parents=True)
    (tmp_path / "kimi/bin/kimi-conformance").symlink_to(COMMAND)
    script = yaml.safe_load((ROOT / ".github/actions/gate/action.yml").read_text())["runs"]["steps"][2]["run"]
    inputs = {
        "KIMI_GATE_KEY": KEY,
        "SUITE": "smoke",
        "BASELINE": "",
        "REFERENCE_PORT": "0",
        "RUNNER_TEMP": str(tmp_path),
    }
    inputs["ARGUMENTS"] = "--only=stream.text\n--model=kimi-k3\n"
    assert [
        run_step(cli, script, BASE_URL=serve(*faults).url, **inputs).exit_code for faults in ([], ["store-true"])
    ] == [
        0,
        1,
    ]


@pytest.mark.parametrize("is_service", [False, True])
def test_action_drills_an_application(cli, tmp_path, is_service):
    (tmp_path / "kimi/bin").mkdir(parents=True)
    (tmp_path / "kimi/bin/kimi-conformance").symlink_to(COMMAND)
    action = yaml.safe_load((ROOT / ".github/actions/gate/action.yml").read_text())
    inputs = {"APPLICATION": shlex.join([*AGENT, "ignores-failed"]), "ARGUMENTS": "--only=failed"}
    if is_service:
        start, ready, trigger = build_service_commands("ignores-failed")
        inputs |= {"START": start, "READY": ready, "APPLICATION": shlex.join(trigger)}
    script = action["runs"]["steps"][2]["run"]
    assert cli("-eo", "pipefail", "-c", script, program=["bash"], RUNNER_TEMP=str(tmp_path), **inputs).exit_code == 1
    assert json.loads((tmp_path / "reports/kimi-conformance/results.json").read_text())["command"] == "drill"


def test_mutants_are_detected_or_have_an_explanation():
    # Further reasoning deltas would only repeat the same mutations.
    short_reasoning = make_fault(
        "draft", lambda context: setattr(context.model_output, "reasoning", "Two calls are needed.")
    )
    exchange = record_exchanges(["tools.parallel"], [short_reasoning])[0]
    # The benchmark evaluates every mutant.
    totals, survivors, _ = mutation.measure([("evolink", exchange)], step=3)
    assert totals["caught"] >= 0.99 * totals["mutants"] > 1000 / 3
    assert [name for name in survivors if not mutation.explain_survivor(name)] == []


@pytest.mark.parametrize("name", [name for name in TRIGGERS if name not in SAMPLED_TRIGGERS])
def test_one_bug_is_one_defect_with_its_trigger(cli, name):
    check_trigger(cli, name)


@pytest.mark.parametrize(("bridge", "cases", "condition"), SIMILAR_CONDITIONS)
def test_the_trigger_has_a_condition_that_reduction_alone_cannot_find(cli, bridge, cases, condition):
    check_condition(cli, bridge, cases, condition)


@pytest.mark.parametrize("name", [name for name in CHANGES if name not in SAMPLED_CHANGES])
def test_an_entry_suppresses_only_its_own_defect(cli, name):
    check_entry_scope(cli, name)


@pytest.mark.parametrize("name", [name for name in KNOWN_FAULTS if name not in SAMPLED_RECORDINGS])
def test_known_faults_of_a_real_server_are_detected(cli, name):
    check_known_faults(cli, name)


@pytest.mark.parametrize("name", [name for name in FAULTS if name not in STATUS_CHANGES])
def test_fault_changes_no_status(name):
    assert find_status_changes(name) == set()


def test_all_clients_pass_on_the_reference_server_and_match_their_simulated_requests(cli):
    check_clients_and_simulated_requests(cli, list(CLIENTS))


def test_dry_run_of_the_standard_suite_is_within_bounds_and_sends_nothing(cli, serve):
    check_dry_run(cli, serve(), "standard", 404)


def test_sigterm_stops_the_application_and_outputs_are_written(cli):
    check_signal_handling(cli, "SIGTERM")


def test_drift_state_machine_holds():
    settings = hypothesis.settings(max_examples=2, stateful_step_count=4, phases=[hypothesis.Phase.generate])
    run_state_machine_as_test(DriftMachine, settings=settings)
