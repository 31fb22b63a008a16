"""Changes over several days: the rotation, the states of a change, and the budget for confirmation."""

import shlex
from xml.etree import ElementTree

import pytest

from conformance.drift.sampling import ROTATION_PERIOD_DAYS
from conformance.reporting import ci, messages
from conformance.results.timeline import track_changes
from tests.builders import make_refusal_fault, match_request_numbers
from tests.drift.simulation import add_item_fields, add_response_fields, get_subjects, start_small_simulation

EXPENSIVE_CASE = "tools.apply-patch.stream"
EXPENSIVE_FAULT = add_item_fields("custom_tool_call", index=0)


@pytest.fixture
def simulation():
    with start_small_simulation({EXPENSIVE_CASE, "sampling.fixed"}) as simulation:
        yield simulation


def list_intervals(results):
    intervals = track_changes(results.drift.history).intervals
    return [(interval.change.subject, interval.seen_days, interval.state) for interval in intervals]


def test_a_change_in_an_expensive_case_is_detected_within_the_period_and_reported_until_it_is_gone(simulation):
    first_day = simulation.now.date().isoformat()
    for _ in range(ROTATION_PERIOD_DAYS):
        if (results := simulation.run_check(EXPENSIVE_FAULT)).exit_code:
            break
        assert results.drift.last_checked["apply-patch"] == first_day
        assert f"Last checked in full on {first_day}: apply-patch." in messages.format_overview(results)
    assert get_subjects(results) == ["custom_tool_call.index"]
    assert simulation.run_check(EXPENSIVE_FAULT).exit_code == 1
    outage = simulation.run_check(make_refusal_fault(503))
    assert (outage.exit_code, outage.drift.compared) == (2, 0)
    assert [change.state for change in outage.drift.unconfirmed] == ["confirmed"]
    assert "No change" not in messages.format_summary(outage)
    results = simulation.run_check()
    ((_, seen_days, state),) = list_intervals(results)
    assert (results.exit_code, len(seen_days), state) == (0, 2, "gone")


def test_a_lost_history_or_a_missed_turn_runs_the_expensive_case(simulation):
    assert simulation.run_check(days=0).spent.output_tokens < 200
    history = simulation.history_path.read_text()
    assert simulation.run_check(EXPENSIVE_FAULT, days=ROTATION_PERIOD_DAYS).exit_code == 1
    simulation.history_path.write_text(history)
    assert simulation.run_check(EXPENSIVE_FAULT).exit_code == 1
    simulation.history_path.unlink()
    assert simulation.run_check(EXPENSIVE_FAULT, days=0).exit_code == 1


def test_two_faults_under_the_same_rule_are_two_changes(simulation):
    first = simulation.run_check(add_response_fields(store=True))
    second = simulation.run_check(add_response_fields(background=True))
    assert list_intervals(second) == [
        ("response.background", [second.started[:10]], "confirmed"),
        ("response.store", [first.started[:10]], "gone"),
    ]


def test_a_difference_whose_confirmation_meets_an_outage_is_unconfirmed_until_it_is_checked(simulation):
    fault = add_response_fields(region="eu")
    results = simulation.run_check(fault, make_refusal_fault(503, when=match_request_numbers(after=3)), days=0)
    assert (results.exit_code, [change.state for change in results.drift.unconfirmed]) == (2, ["unconfirmed"])
    next_results = simulation.run_check(fault)
    assert list_intervals(next_results) == [
        ("response.region", [results.started[:10], next_results.started[:10]], "confirmed")
    ]


def test_the_reserve_confirms_the_worst_impact_first(serve, cli):
    server = serve()
    cases = [f"--only=input.{name}" for name in ("string", "instructions", "message")]
    command = "drift", "snap.json", "--init", *cli.build_target_options(server, *cases, "--only=sampling.fixed")
    cli(*command)
    server.service.faults[:] = [
        add_response_fields(region="eu"),
        make_refusal_fault(400, when=lambda context: "temperature" in context.body),
    ]
    # The reserve suffices for the one refused case, but not for the six that would confirm the new field.
    drift = cli(*command, "--max-requests=28").results["drift"]
    assert [change["subject"] for change in drift["changes"]] == ["requests that were accepted"]
    assert [(change["subject"], change["state"]) for change in drift["unconfirmed"]] == [
        ("response.region", "unconfirmed")
    ]


def test_the_printed_accept_command_repeats_the_options(serve, cli):
    server = serve()
    command = "drift", "snap.json", *cli.build_target_options(server, "--only=sampling", "--history=log.jsonl")
    cli(*command, "--init")
    server.service.faults.append(add_response_fields(store=True))
    (line,) = [line for line in cli(*command).output.splitlines() if line.endswith("--accept")]
    arguments = shlex.split(line)[1:]
    assert {"--only=sampling", "--history=log.jsonl", "--concurrency=1"} <= set(arguments)
    assert (cli(*arguments).exit_code, cli(*command).exit_code) == (0, 0)


def test_known_defects_are_no_failures_in_ci(simulation):
    fault = add_response_fields(store=True)
    for results in (simulation.run_check(fault, accept=True), simulation.run_check(fault)):
        assert (results.exit_code, bool(results.defects)) == (0, True)
        assert ElementTree.fromstring(ci.render_junit(results)).get("failures") == "0"
        assert not [line for line in ci.format_annotations(results) if line.startswith("::error")]
