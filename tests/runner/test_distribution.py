"""In a standard gate the models divide the one-sided cases, and the network side runs in a child process."""

import signal
import socket
import subprocess
import time

import pytest

from conformance.results.baseline import Entry
from conformance.results.model import Case
from conformance.runner.selection import Selection, distribute_cases
from conformance.runner.settings import Settings
from tests.builders import find_free_port
from tests.conftest import COMMAND
from tests.gateways.bridge import serve_bridge
from tests.harness import PRO, collect_run_tasks

MODELS = ("a", "b", "c")
PAIRS_CASE = Case("relay.generated.successes", "relay.generated.successes", feature="relay", origin="fresh")


def select_with_distribution(cases, entries=(), unselected=()):
    selection = Selection([PAIRS_CASE, *cases], list(unselected))
    distribute_cases(selection, {case.id for case in cases}, Settings(reference=True), list(entries))
    assert len(selection.selected + selection.unselected) == 1 + len(cases) + len(unselected)
    return selection.selected[1:]


def build_cases(name_count):
    names = [f"case-{index}" for index in range(name_count)]
    return [Case(f"{name}@{model}", name, model, "images") for name in names for model in MODELS]


@pytest.mark.parametrize("name_count", [1, 2, 3, 7])
def test_each_case_runs_and_each_model_has_each_feature(name_count):
    remaining = select_with_distribution(cases := build_cases(name_count))
    assert {case.name for case in remaining} == {case.name for case in cases}
    assert {case.model for case in remaining} == set(MODELS)
    assert len(remaining) == max(name_count, len(MODELS))


@pytest.mark.parametrize("fields", [{"seen_in": ["case-0@c"]}, {"cases": ["case-0"], "models": ["c"]}])
def test_a_case_that_a_baseline_entry_needs_stays(fields):
    assert "case-0@c" not in [case.id for case in select_with_distribution(build_cases(3))]
    entry = Entry("probe.refused", "A reason.", **fields)
    assert "case-0@c" in [case.id for case in select_with_distribution(build_cases(3), [entry])]


def test_every_case_stays_if_generated_conversations_are_skipped():
    assert len(select_with_distribution(build_cases(3), unselected=[PAIRS_CASE])) == 9


@pytest.mark.parametrize(("options", "expected_count"), [({}, 1), ({"only": ["history"]}, 3)])
def test_only_a_whole_gate_divides_its_cases(options, expected_count):
    names = [task.case.name for task in collect_run_tasks(upstream=0, **options)]
    assert names.count("history.output.string-function") == expected_count


def wait_until_port_state(port, *, is_listening):
    deadline = time.monotonic() + 30
    while True:
        with socket.socket() as connection:
            if (connection.connect_ex(("127.0.0.1", port)) == 0) == is_listening:
                return
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize(("signal_number", "expected_status"), [(signal.SIGINT, 2), (signal.SIGKILL, -signal.SIGKILL)])
def test_a_stopped_gate_releases_the_upstream_port(tmp_path, signal_number, expected_status):
    port = find_free_port()
    with serve_bridge(port) as gateway:
        arguments = [COMMAND, "run", gateway.url, f"--upstream={port}", f"--model={PRO}", "--only=relay.silence"]
        with subprocess.Popen(arguments, cwd=tmp_path, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
            assert b"cases done" in process.stderr.readline()
            wait_until_port_state(port, is_listening=True)
            process.send_signal(signal_number)
            assert process.wait(10) == expected_status
        wait_until_port_state(port, is_listening=False)
