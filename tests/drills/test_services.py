"""Drills on a long-running service, through a trigger command."""

import shlex
import subprocess

import pytest

from conformance.drills.applications import CommandApplication, create_application
from conformance.reference_server.server import ReferenceServer
from conformance.rules.evaluation import RULES
from tests.agents import SERVICE_BUGS
from tests.drills.helpers import build_service_commands, find_free_port, get_verdicts, run_drills_on_application


def run_drills_on_service(*flags, only, **options):
    start, ready, trigger = build_service_commands(*flags, **options)
    return run_drills_on_application(create_application(trigger, b"", None, start, ready), only)


@pytest.mark.parametrize(
    ("bug", "drill"),
    [*SERVICE_BUGS.items(), ("appends-the-answer", "breaks"), ("trusts-json", "invalid-arguments")],
)
@pytest.mark.trial
def test_injected_bug_gives_exactly_its_defect(bug, drill):
    (defect,) = run_drills_on_service(bug, only=[drill]).defects
    assert defect.rules == [rule_id for rule_id, rule in RULES.items() if bug in rule.detected_faults]


def test_correct_service_passes():
    results = run_drills_on_service(only=["conversations", "cut-answer", "breaks", "split-character", "endless-calls"])
    assert set(get_verdicts(results).values()) == {"survives"}


@pytest.mark.trial
def test_trigger_with_a_fixed_user_gets_no_false_verdict():
    verdicts = get_verdicts(run_drills_on_service(only=["filtered", "failed", "two-users"], user="alice"))
    assert verdicts == {"filtered": "survives", "failed": "survives", "two-users": "unjudged"}


def test_service_that_is_already_running_is_drilled_through_its_port(cli):
    start, ready, trigger = build_service_commands("ignores-failed")
    port = find_free_port()
    environment = {"OPENAI_BASE_URL": f"http://127.0.0.1:{port}/v1", "OPENAI_API_KEY": "any"}
    with subprocess.Popen(shlex.split(start), env=environment, stderr=subprocess.DEVNULL) as service:
        try:
            outcome = cli("drill", f"--port={port}", f"--ready={ready}", "--only=failed,filtered", "--", *trigger)
        finally:
            service.kill()
    assert [defect["id"] for defect in outcome.results["defects"]] == ["app.failed-response"]


def test_service_that_does_not_start_is_a_run_error():
    _, ready, trigger = build_service_commands()
    results = run_drills_on_application(create_application(trigger, b"", None, "echo no module; false", ready))
    assert "no module" in results.blockages[0]


def test_process_that_already_has_the_ready_url_is_not_triggered(tmp_path):
    with ReferenceServer().serve_in_thread() as other:
        application = create_application(["touch", str(tmp_path / "triggered")], b"", None, "sleep 60", other.url)
        assert "responds before --start" in run_drills_on_application(application).blockages[0]
    assert not (tmp_path / "triggered").exists()


def test_service_given_as_the_command_is_recognized(monkeypatch):
    monkeypatch.setattr("conformance.drills.runner._LISTEN_TIMEOUT_SECONDS", 0.1)
    start, _, _ = build_service_commands()
    assert "--start" in run_drills_on_application(CommandApplication(start)).blockages[0]
