"""Runs single cases against the reference server in this process, and returns their records.

The product collects and runs the cases. Only the target is replaced, and each collection is cached.
"""

import atexit
import dataclasses
import functools
import tempfile
from contextlib import ExitStack
from unittest.mock import patch

import pytest

from conformance.recording.request_metadata import RequestMetadata
from conformance.reference_server.faults import find_fault
from conformance.reference_server.server import ReferenceServer
from conformance.reference_server.service import ResponseService
from conformance.results.model import ACCESS, matches_case
from conformance.rules.evaluation import evaluate_exchanges, parse_exchange
from conformance.runner.run import Run
from conformance.runner.selection import Selection
from conformance.runner.session import execute_run
from conformance.runner.settings import Settings
from conformance.spec.profile import load_profile
from conformance.transport.endpoint import Endpoint

KEY = "sk-canary-7Qx9vLm2Tz8Kp4Rw"
PRO = "kimi-k3.1-pro"
PROFILE = load_profile()
_RESOURCES = ExitStack()
atexit.register(_RESOURCES.close)
_OUTPUT_DIRECTORY = _RESOURCES.enter_context(tempfile.TemporaryDirectory())


class _CollectingRun(Run):
    """Stores the tasks that pytest collects in `tasks`, and sends no request."""

    tasks = ()

    def run_preflight(self):
        pass

    def run_tasks(self, tasks, progress=None):
        self.tasks = tasks
        pytest.exit("The tasks are collected.")  # Otherwise pytest's own loop would run them.


class _TracingRun(Run):
    """Stores the exchanges of each case in `traces`, by case id."""

    def __init__(self, settings):
        super().__init__(settings)
        self.traces = {}

    def record_case(self, case, outcome, reason):
        assert "crashed" not in reason, reason
        self.traces[case.planned_case.id] = [parsed.exchange for parsed in case.parsed_exchanges]
        return super().record_case(case, outcome, reason)


def collect_run_tasks(**options):
    """Return the tasks that a run against the reference server would execute. `options` are fields of `Settings`."""
    with _CollectingRun(Settings(reference=True, out=_OUTPUT_DIRECTORY, **options)) as run:
        execute_run(run)
    return run.tasks


@functools.cache
def collect_tasks(pattern="*", model=PRO, include=(), **options):
    """Return the cached tasks of a run with `--only=pattern` on `model`."""
    return collect_run_tasks(only=[pattern], model=[model], include=list(include), **options)


def _select_tasks(pattern, settings):
    """Return the tasks that `pattern` matches. The smoke suite is widened to the standard suite."""
    name, _, model = pattern.partition("@")
    family = ".".join(name.split(".")[: 2 if name.startswith(("relay.", "generated.")) else 1])
    tasks = collect_tasks(
        family,
        model or PRO,
        profile=settings.profile,
        seed=settings.seed,
        suite="deep" if settings.suite == "deep" else "standard",
        upstream=None if settings.upstream is None else 0,
    )
    selected_tasks = [task for task in tasks if matches_case(name, task.case)]
    assert selected_tasks, f"No case matches {pattern}, or its module cannot be imported."
    return selected_tasks


@functools.cache
def get_shared_server():
    """Return the reference server of this process. Each run replaces its service."""
    return _RESOURCES.enter_context(ReferenceServer().serve_in_thread())


def _execute_cases(patterns, faults=(), seed=0, with_preflight=False, gateway=None, **options):
    """Return the finished run, and the ids of its cases in the order of `patterns`."""
    server = get_shared_server()
    server.crashes.clear()
    faults = [find_fault(fault) if isinstance(fault, str) else fault for fault in faults]
    server.service = ResponseService(None if gateway else KEY, seed, faults, profile=PROFILE)
    endpoint = Endpoint(f"{(gateway or server).url}/v1/responses", KEY, use_proxies=False)
    defaults = {"reference": True, "backoff": 0, "concurrency": 1, "seed": seed, "out": _OUTPUT_DIRECTORY}
    settings = Settings(**defaults | options, upstream=server.url if gateway else None)
    tasks = {
        task.case.id: task for pattern in patterns if pattern != ACCESS for task in _select_tasks(pattern, settings)
    }
    with patch("conformance.runner.target.open_endpoint", return_value=endpoint), _TracingRun(settings) as run:
        if with_preflight or ACCESS in patterns:
            run.run_preflight()
        preflight_ids = list(run.records) if ACCESS in patterns else []
        run.run_tasks(list(tasks.values()))
        run.build_results(Selection([task.case for task in tasks.values()]))
    assert server.crashes == [], server.crashes
    return run, [*preflight_ids, *tasks]


def run_cases(patterns, faults=(), **options):
    """Run the cases that `patterns` match, as for `--only`, against a server with `faults`. Return their records.

    A pattern with no `@model` runs on PRO. `options` are fields of `Settings`, or one of these:
    seed:           the seed of the run and of the server.
    with_preflight: send the preflight requests first, which detect the reference model.
    gateway:        a gateway in front of the shared server, for an end-to-end run.
    """
    run, case_ids = _execute_cases(patterns, faults, **options)
    return [run.records[case_id] for case_id in case_ids]


def record_exchanges(patterns, faults=(), **options):
    """Like `run_cases`, but return the exchanges as an application's capture has them, without request metadata."""
    run, case_ids = _execute_cases(patterns, faults, **options)
    return [
        dataclasses.replace(exchange, sender="application", probe=RequestMetadata())
        for case_id in case_ids
        for exchange in run.traces[case_id]
    ]


def get_rule_ids(records):
    """Return the ids of the rules that have a finding in `records`."""
    return {finding.rule for record in records for finding in record.findings}


def find_violated_rules(exchange, profile=PROFILE):
    """Return the ids of the rules that `exchange` violates under `profile`."""
    evaluation = evaluate_exchanges([parse_exchange(exchange, profile)], profile)
    return {violation.rule for violation in evaluation.violations}
