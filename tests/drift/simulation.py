"""Drift checks on simulated dates, in this process, against the realistic reference server."""

import os
import random
import shutil
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from conformance.drift.monitor import check_server
from conformance.drift.outcome import DriftOptions
from conformance.reference_server.faults import find_fault
from conformance.reference_server.realism import REALISTIC_FAULTS
from conformance.reference_server.server import ReferenceServer
from conformance.reference_server.service import ResponseService
from conformance.runner.scenario import SCENARIO_DIRECTORY
from conformance.runner.settings import Settings
from tests.builders import make_fault, make_refusal_fault
from tests.collection_cache import use_collection_cache
from tests.harness import KEY

BAD_GATEWAY_RATE = 0.01


def add_response_fields(**fields):
    return make_fault("response", lambda context: context.response.update(fields))


def add_item_fields(item_type, **fields):
    return make_fault("response", lambda context: [item.update(fields) for item in context.require_items(item_type)])


def remove_retry_delay(context):
    if context.error.status == 429:
        context.error.headers["retry-after"] = "0"


class DriftSimulation:
    """A server, a snapshot and a history in `directory`. `settings` apply to every check."""

    def __init__(self, server, directory, seed, settings):
        self.server, self.directory, self.settings = server, directory, settings
        self.snapshot_path, self.history_path = directory / "snapshot.json", directory / "history.jsonl"
        self.now = datetime(2027, 1, 1, 3, tzinfo=UTC) + timedelta(days=seed % 7)
        self._random = random.Random(seed)

    def run_check(self, *faults, days=1, init=False, accept=False, full=False, **settings):
        """Return the results of a check with `faults`, `days` after the previous one."""
        self.now += timedelta(days=days, minutes=1)
        noise = [
            make_refusal_fault(502, when=lambda _: self._random.random() < BAD_GATEWAY_RATE),
            make_fault("refusal", remove_retry_delay),
            *REALISTIC_FAULTS,
        ]
        faults = [find_fault(fault) if isinstance(fault, str) else fault for fault in faults]
        # A new service has an empty prompt cache, as no cache lasts for a day.
        self.server.service = ResponseService(
            KEY, self._random.randrange(10**9), noise + faults, tokenizer=self.server.service.tokenizer
        )
        output_directory = self.directory / "reports"
        shutil.rmtree(output_directory, ignore_errors=True)
        # Generating new requests takes longer than all other cases together, and they cannot be drift.
        settings = {"skip": ["generated.seeded"], "concurrency": 1, "backoff": 0} | self.settings | settings
        settings = Settings(base_url=self.server.url, api_key_env="KEY", out=str(output_directory), **settings)
        options = DriftOptions(self.snapshot_path, self.history_path, init, accept, full=full, now=self.now)
        with use_collection_cache():
            results, _ = check_server(options, settings)
        return results


@contextmanager
def start_simulation(seed=0, **settings):
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, KEY=KEY))
        server = stack.enter_context(ReferenceServer(api_key=KEY).serve_in_thread())
        yield DriftSimulation(server, Path(stack.enter_context(TemporaryDirectory())), seed, settings)


@contextmanager
def start_small_simulation(case_names, seed=0):
    """Snapshot `case_names` on kimi-k3. The suite is reduced, as --only turns the rotation off."""
    paths = sorted({next(SCENARIO_DIRECTORY.rglob(f"test_{name.partition('.')[0]}.py")) for name in case_names})
    with (
        patch("conformance.runner.session._find_collection_paths", lambda _: paths),
        patch("conformance.runner.session.is_in_suite", lambda _, case, *__: case.name in case_names),
        start_simulation(seed, model=["kimi-k3"]) as simulation,
    ):
        assert simulation.run_check(init=True).exit_code == 0
        yield simulation


def get_subjects(results):
    return [change.subject for change in results.drift.changes]


def list_changes(command_result):
    return [(change["kind"], change["subject"]) for change in command_result.results["drift"]["changes"]]
