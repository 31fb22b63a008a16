"""The opt-in pytest plugin: `pytest -p conformance.plugin`.

It runs built-in and user-defined scenarios, and provides the `kimi_server` and `kimi_drill` fixtures.
"""

import argparse
import asyncio
import os
import warnings
from collections.abc import Generator, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from unittest.mock import patch

import pytest

from conformance.clients.application import build_environment
from conformance.core.errors import CannotJudge, format_error
from conformance.core.json_values import JsonObject
from conformance.diagnosis.diagnosis import Diagnosis
from conformance.drills.applications import API_KEY
from conformance.drills.server import DrillServer
from conformance.plugin.cassettes import CassetteCheckPlugin
from conformance.plugin.drills import DrillFixture
from conformance.reporting.output_files import clear_previous_results
from conformance.reporting.publish import publish_results
from conformance.results.snapshot import take_snapshot
from conformance.rules.evaluation import load_validated_profile
from conformance.runner.manifest import MANIFEST_FILE
from conformance.runner.run import Run
from conformance.runner.scenario import SCENARIO_MARK
from conformance.runner.session import RUN_KEY, Session
from conformance.runner.settings import load_settings
from conformance.spec.profile import DEFAULT_PROFILE
from conformance.testing import KimiServer, RequestRuleWarning

_VALUE_OPTIONS = (
    "base-url",
    "api-key-env",
    "replay",
    "record",
    "suite",
    "profile",
    "baseline",
    "out",
    "target",
    "upstream",
)
_LIST_OPTIONS = ("model", "only", "skip", "fault", "waive", "without")
_OPTION_ACTIONS = (
    dict.fromkeys(_VALUE_OPTIONS, "store") | dict.fromkeys(_LIST_OPTIONS, "append") | {"reference": "store_true"}
)
_SERVER_OPTIONS = ("base-url", "api-key-env", "reference", "fault", "record", "target", "upstream")
_SESSION = pytest.StashKey[Session]()
# Set by the package's conftest.py, where the suite runs even if no option names a target.
RUN_SUITE_BY_DEFAULT = pytest.StashKey[bool]()


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    """Register the `--kimi-*` options."""
    group = parser.getgroup("kimi-conformance", "kimi-conformance: as for `kimi-conformance run`")
    for name, action in _OPTION_ACTIONS.items():
        group.addoption(f"--kimi-{name}", dest=f"kimi-{name}", action=action)
    group.addoption(
        "--kimi-check-cassettes",
        action="store_true",
        help="Fail a @pytest.mark.vcr test whose traffic violates the contract, and keep keys out of its cassette.",
    )
    # pytest does not call the hook below for a plugin that a conftest.py loads.
    if any(name.endswith("conftest.py") for name, _ in pluginmanager.list_name_plugin()):
        _add_unprefixed_options(parser)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser) -> Generator[None, object, object]:
    """Register the unprefixed options after every conftest.py has registered its own."""
    result = yield
    _add_unprefixed_options(parser)
    return result


def _add_unprefixed_options(parser: pytest.Parser) -> None:
    """Register `--model` for `--kimi-model`, and so on, unless a conftest.py or another plugin has that name."""
    for name, action in _OPTION_ACTIONS.items():
        with suppress(ValueError, argparse.ArgumentError):
            parser.getgroup("kimi-conformance").addoption(f"--{name}", dest=f"kimi-{name}", action=action)


def pytest_configure(config: pytest.Config) -> None:
    """Register the scenario marker, and disable pytest-xdist for a suite run."""
    config.addinivalue_line("markers", f"{SCENARIO_MARK}: a scenario of the Kimi conformance suite")
    # A run has one budget and one upstream, so it stays in one process. Its cases run concurrently there.
    if _get_run_options(config) is not None and hasattr(config.option, "dist"):
        config.option.dist = "no"
        config.option.tx = []


def _get_run_options(config: pytest.Config) -> JsonObject | None:
    """Return the options of the suite run, or None if `config` does not request one.

    pytest-recording's `--record-mode` becomes `record` or `replay`. Our transport writes the recording, because vcrpy
    buffers a streamed response.
    """
    options = {name: value for name in _OPTION_ACTIONS if (value := config.getoption(f"kimi-{name}"))}
    # A profile with no other option applies only to the cassette check.
    if config.getoption("--kimi-check-cassettes") and options.keys() == {"profile"}:
        options = {}
    mode = config.getoption("--record-mode", None)
    directory = Path(options.get("record") or config.rootpath / "cassettes" / "kimi-conformance")
    can_replay = mode in ("none", "once") and (directory / MANIFEST_FILE).exists()
    if not (options or can_replay or RUN_SUITE_BY_DEFAULT in config.stash):
        return None
    if mode is None or "replay" in options:
        return options
    # With nothing recorded, "none" is an error, unless the target is the reference server.
    if can_replay or (mode == "none" and "reference" not in options):
        other_options = {name: value for name, value in options.items() if name not in _SERVER_OPTIONS}
        return other_options | {"replay": str(directory)}
    return options if mode == "none" else options | {"record": str(directory)}


@pytest.hookimpl(trylast=True)
def pytest_sessionstart(session: pytest.Session) -> None:
    """Register the cassette check, and open the suite run and perform its preflight, as the options request."""
    config = session.config
    stack = ExitStack()
    config.add_cleanup(stack.close)
    try:
        if config.getoption("--kimi-check-cassettes"):
            config.pluginmanager.register(
                CassetteCheckPlugin(load_validated_profile(config.getoption("kimi-profile") or DEFAULT_PROFILE))
            )
        if (options := _get_run_options(config)) is not None:
            run = stack.enter_context(Run(load_settings(options), Diagnosis))
            config.pluginmanager.register(suite_session := Session(run))
            if not config.option.collectonly:
                clear_previous_results(Path(run.settings.out))
                run.run_preflight()
                config.stash[_SESSION] = suite_session
    except (CannotJudge, OSError) as error:
        pytest.exit(format_error(error), returncode=2)


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish(session: pytest.Session) -> None:
    """Write the outputs of the suite run, and set pytest's exit status."""
    if suite_session := session.config.stash.get(_SESSION, None):
        print()
        try:
            run = session.config.stash[RUN_KEY]
            results = suite_session.build_results()
            publish_results(results, run.settings.out, take_snapshot(results, run.records.values()))
        except (CannotJudge, OSError) as error:
            pytest.exit(format_error(error), returncode=2)
        # Tests may not have run after an error in pytest itself, so its status stays.
        if session.exitstatus != pytest.ExitCode.INTERNAL_ERROR:
            session.exitstatus = results.exit_code or int(suite_session.other_tests_failed)


@pytest.fixture
def api() -> None:
    """Send a scenario's requests. A suite run overrides this fixture."""
    pytest.fail("A scenario needs a target: pass --base-url, --replay or --reference.", pytrace=False)


@pytest.fixture
def kimi_server() -> Iterator[KimiServer]:
    """A reference server for testing your client. A request that violates a request rule raises a warning."""
    server = KimiServer()
    with server.serve_in_thread():
        yield server
    for finding in server.request_findings():
        warnings.warn(RequestRuleWarning(f"{finding.rule}: {finding.message}"), stacklevel=1)


@pytest.fixture(scope="session")
def _kimi_drill_session() -> Iterator[DrillFixture]:
    with DrillServer().serve_in_thread() as server, asyncio.Runner(loop_factory=asyncio.new_event_loop) as async_runner:
        yield DrillFixture(server, async_runner)


@pytest.fixture
def kimi_drill(_kimi_drill_session: DrillFixture) -> Iterator[DrillFixture]:
    """Run the drills on a command or a function, and fail the test if they find a defect.

    During the test, OPENAI_BASE_URL is the drills' server.
    """
    with patch.dict(os.environ, build_environment(_kimi_drill_session.server.base_url, API_KEY)):
        yield _kimi_drill_session
