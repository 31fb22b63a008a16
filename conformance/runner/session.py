"""The pytest plugin of a run. pytest collects the scenarios, and the run executes them on its own threads."""

import inspect
import os
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

import pytest

from conformance.core.errors import CannotJudge
from conformance.core.json_values import truncate
from conformance.results.features import FEATURES
from conformance.results.model import Case, Results, remove_model
from conformance.results.record import CaseRecord
from conformance.runner.api import Api
from conformance.runner.case_context import CaseAborted
from conformance.runner.run import ProgressCallback, Run
from conformance.runner.scenario import (
    SCENARIO_DIRECTORY,
    SCENARIO_MARK,
    Scenario,
    build_case,
    get_case_prefix,
    is_in_suite,
    should_run_on_model,
)
from conformance.runner.selection import Selection, distribute_cases, may_select, select_cases
from conformance.runner.settings import Settings
from conformance.runner.tasks import CaseTask, capture_outcome
from conformance.spec.profile import Model

CasePolicy = Callable[[CaseTask], CaseTask]  # Returns the task that runs in place of each selected one.

RUN_KEY = pytest.StashKey[Run]()
_CASE = pytest.StashKey[Case]()
_API = pytest.StashKey[Api]()
_HIDDEN_VARIABLE_PREFIXES = ("PYTEST_", "HYPOTHESIS_", "SCHEMATHESIS_")
_DISABLED_PLUGINS = (
    *("cacheprovider", "terminal", "logging", "warnings", "faulthandler"),
    *("unraisableexception", "threadexception", "doctest", "unittest", "junitxml", "terminalprogress"),
    *("debugging", "pastebin", "setuponly", "setupplan"),
)


class Session:
    """Connects pytest's hooks to `run`. If `reports_to_pytest`, each case is also reported as a pytest test."""

    def __init__(
        self,
        run: Run,
        progress: ProgressCallback | None = None,
        policy: CasePolicy | None = None,
        *,
        reports_to_pytest: bool = True,
    ) -> None:
        self._policy = policy
        self._run = run
        self._progress = progress
        self._reports_to_pytest = reports_to_pytest
        self._collection_errors: list[str] = []
        self._selection: Selection | None = None
        self.other_tests_failed = False

    def build_results(self) -> Results:
        """Build the run's results, including the errors of collection."""
        selection = self._selection or Selection()
        return self._run.build_results(replace(selection, errors=self._collection_errors + selection.errors))

    @pytest.fixture
    def api(self, request: pytest.FixtureRequest) -> Api:
        """The object through which a scenario sends requests."""
        if _CASE not in request.node.stash:
            pytest.fail("A test that uses `api` must be marked with @scenario(...).", pytrace=False)
        return self._get_api(request.node)

    def _get_api(self, item: pytest.Item) -> Api:
        if _API not in item.stash:
            item.stash[_API] = self._run.create_api(item.stash[_CASE])
        return item.stash[_API]

    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[RUN_KEY] = self._run
        config.addinivalue_line("markers", f"{SCENARIO_MARK}: a scenario of the Kimi conformance suite")

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, collector: pytest.Module, name: str, obj: object) -> list[pytest.Item] | None:
        """Skip a built-in scenario that the run cannot select, as its parametrization takes most of the collection."""
        if not inspect.isfunction(obj) or not _is_builtin(collector):
            return None
        for mark in getattr(obj, "pytestmark", ()):
            if mark.name == SCENARIO_MARK and not may_select(self._run.context, mark.args[0], collector.path, name):
                return []
        return None

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if _get_declaration(metafunc.definition):
            metafunc.parametrize("model", self._run.context.models, ids=_format_model_id)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            lines = report.longreprtext.splitlines()
            cause = " ".join([line[1:].strip() for line in lines if line.startswith("E ")] or lines[-1:])
            message = self._run.context.endpoint.secrets.redact_text(
                f"Cannot load {report.nodeid or 'the scenarios'}: {cause}"
            )
            self._collection_errors.append(truncate(message, 800))

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        context = self._run.context
        suite_cases: list[Case] = []
        other_cases: list[Case] = []
        shared_ids: set[str] = set()
        for item in items:
            if (declaration := _get_declaration(item)) and (case := self._build_case(item, declaration)):
                # A user's own scenarios run in every suite.
                if declaration.tier == "standard" and not _is_builtin(item):
                    declaration = replace(declaration, tier="smoke")
                item.stash[_CASE] = case
                shared_ids |= {case.id} if declaration.is_shared and _is_builtin(item) else set()
                if is_in_suite(declaration, case, context.settings.suite, context.settings.include):
                    suite_cases.append(case)
                else:
                    other_cases.append(case)
        self._selection = select_cases(context, suite_cases, other_cases, self._run.replay_manifest)
        if not self._run.replay_manifest:
            distribute_cases(self._selection, shared_ids, context.settings, self._run.known_failures)
        other_items = [item for item in items if not _get_declaration(item)]
        if unmarked_names := [item.name for item in other_items if "api" in getattr(item, "fixturenames", ())]:
            self._collection_errors.append(f"{unmarked_names[0]} uses `api`, so it must be marked with @scenario(...).")
        scenario_files = {item.path for item in items if _get_declaration(item)}
        for path in map(Path, context.settings.scenarios):
            if not self._collection_errors and not any(file.is_relative_to(path.resolve()) for file in scenario_files):
                self._collection_errors.append(f"{path} holds no scenario. In a directory, name each file test_*.py.")
        selected = {case.id: case for case in self._selection.selected}
        selected_items = [item for item in items if _CASE in item.stash and item.stash[_CASE].id in selected]
        for item in selected_items:
            item.stash[_CASE] = selected[item.stash[_CASE].id]
        items[:] = selected_items + other_items

    def _build_case(self, item: pytest.Item, declaration: Scenario) -> Case | None:
        """Return the case that `item` stands for, or None if it does not apply to this target and model."""
        assert isinstance(item, pytest.Function)
        context = self._run.context
        parameters = _get_parameters(item)
        model: Model = parameters.pop("model")
        if declaration.two_sided and not context.has_upstream:
            return None
        variant = item.callspec.id.replace(_format_model_id(model), "").strip("-")
        case = build_case(declaration, item.path, item.originalname, variant, model)
        models = context.usable_models if declaration.on == "any" else context.models
        return case if should_run_on_model(declaration, case, model, models, parameters) else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> None:
        """Run all scenarios that need no pytest fixtures. pytest's own loop then runs the others."""
        stops_on_error = session.testsfailed and not session.config.option.continue_on_collection_errors
        if session.config.option.collectonly or stops_on_error or not self._selection:
            return
        if self._run.replay_manifest:
            self._run.replay_cases(self._selection.selected)
        else:
            tasks = [task for item in session.items if (task := _build_task(item))]
            try:
                self._run.run_tasks(list(map(self._policy, tasks)) if self._policy else tasks, self._progress)
            except CannotJudge as error:
                # pytest would report it as an internal error, with a traceback.
                self._collection_errors.append(str(error))
                pytest.exit(str(error), returncode=2)
        if not self._reports_to_pytest:
            session.items = [item for item in session.items if _CASE in item.stash and not self._get_record(item)]

    def _get_record(self, item: pytest.Item) -> CaseRecord | None:
        return self._run.records.get(item.stash[_CASE].id) if _CASE in item.stash else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> bool | None:
        if _CASE not in pyfuncitem.stash:
            return None
        if not (record := self._get_record(pyfuncitem)):
            api = self._get_api(pyfuncitem)
            run_scenario = _bind_scenario(pyfuncitem, pyfuncitem.funcargs)
            record = self._run.record_case(api.case, *capture_outcome(partial(run_scenario, api)))
        # The exit status comes from the results, and not from this.
        errors = [f"{finding.rule}: {finding.message}" for finding in record.findings if finding.level == "error"]
        if errors or record.case.outcome == "blocked":
            pytest.fail("\n".join([record.case.id, *errors, record.case.reason]).strip(), pytrace=False)
        if record.case.outcome != "concluded":
            pytest.skip(f"{record.case.outcome}: {record.case.reason}")
        return True

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None, object, object]:
        try:
            return (yield)
        except (Exception, pytest.skip.Exception, pytest.fail.Exception) as error:
            if _CASE in item.stash and not self._get_record(item):
                self._run.record_case(self._get_api(item).case, *capture_outcome(partial(_raise_error, error)))
            raise

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.other_tests_failed |= report.failed and SCENARIO_MARK not in report.keywords

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        # pytest also stops this way after an error in collection.
        if not excinfo.errisinstance(pytest.Session.Interrupted):
            self._run.interrupt()


def execute_run(run: Run, progress: ProgressCallback | None = None, policy: CasePolicy | None = None) -> Results:
    """Run the suite for the open `run`, in a pytest that is isolated from the user's configuration and plugins."""
    session = Session(run, progress, policy, reports_to_pytest=False)
    arguments = [
        f"--config-file={os.devnull}",
        f"--rootdir={SCENARIO_DIRECTORY}",
        # Otherwise pytest inspects every entry of every parent directory, such as site-packages.
        f"--confcutdir={SCENARIO_DIRECTORY}",
        "--noconftest",
        "--disable-plugin-autoload",
    ]
    arguments += ["--capture=no", "--assert=plain", "--import-mode=importlib"]
    arguments += [f"-pno:{name}" for name in _DISABLED_PLUGINS]
    paths = [
        *map(str, _find_collection_paths(run.settings)),
        *(str(Path(path).resolve()) for path in run.settings.scenarios),
    ]
    try:
        run.run_preflight()
        with _isolate_environment(run.temporary_directory):
            status = pytest.main([*arguments, *paths], plugins=[session])
        if status in (pytest.ExitCode.INTERNAL_ERROR, pytest.ExitCode.USAGE_ERROR):
            raise CannotJudge("pytest could not run the scenarios. Its error is printed above.")
    except KeyboardInterrupt:
        run.interrupt()
    return session.build_results()


def _find_collection_paths(settings: Settings) -> list[Path]:
    """Return only the files that --only names if possible, as collection takes longer than most cases."""
    # A baseline needs the unselected cases too.
    if not settings.only or settings.include or settings.baseline:
        return [SCENARIO_DIRECTORY]
    files = {get_case_prefix(path): path for path in SCENARIO_DIRECTORY.rglob("test_*.py")}
    paths_per_pattern = [
        [path for family, path in files.items() if f"{remove_model(pattern)}.".startswith(f"{family}.")]
        for pattern in settings.only
    ]
    names_feature = any(remove_model(pattern) in FEATURES for pattern in settings.only)
    if names_feature or not all(paths_per_pattern):
        return [SCENARIO_DIRECTORY]
    return sorted({*paths for paths in paths_per_pattern})


@contextmanager
def _isolate_environment(temporary_directory: Path) -> Iterator[None]:
    """Hide the user's variables for pytest, Hypothesis and schemathesis, and use `temporary_directory`."""
    hidden_variables = {
        name: os.environ.pop(name) for name in list(os.environ) if name.startswith(_HIDDEN_VARIABLE_PREFIXES)
    }
    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = str(temporary_directory / "hypothesis")
    try:
        yield
    finally:
        del os.environ["HYPOTHESIS_STORAGE_DIRECTORY"]
        os.environ.update(hidden_variables)


def _get_declaration(node: pytest.Item) -> Scenario | None:
    mark = node.get_closest_marker(SCENARIO_MARK)
    return mark.args[0] if mark else None


def _is_builtin(node: pytest.Item | pytest.Module) -> bool:
    return SCENARIO_DIRECTORY in node.path.parents


def _format_model_id(model: Model) -> str:
    return f"({quote(model.name)})"


def _get_parameters(item: pytest.Item) -> dict[str, Any]:
    return dict(item.callspec.params) if hasattr(item, "callspec") else {}


def _build_task(item: pytest.Item) -> CaseTask | None:
    """Return the task for `item`, or None if it needs fixtures or marks that only pytest can provide."""
    if not (isinstance(item, pytest.Function) and (declaration := _get_declaration(item))):
        return None
    parameters = _get_parameters(item)
    marks = item.iter_markers()
    is_self_contained = set(item.fixturenames) <= {"api", *parameters}
    is_self_contained &= all(
        mark.name in (SCENARIO_MARK, "parametrize") and not mark.kwargs.get("indirect") for mark in marks
    )
    if is_self_contained or _is_builtin(item):
        return CaseTask(item.stash[_CASE], declaration, _bind_scenario(item, parameters))
    return None


def _bind_scenario(item: pytest.Function, values: dict[str, Any]) -> Callable[[Api], object]:
    """Return a function that calls the scenario `item` with an Api and the `values` of its parameters."""
    declaration = _get_declaration(item)
    model = _get_parameters(item)["model"]

    def run_scenario(api: Api) -> object:
        if declaration and declaration.having and not getattr(model, declaration.having):
            raise CaseAborted("unsupported", f"{model.name} does not support this, by design.")
        arguments = values | {"api": api}
        return item.obj(
            **{name: arguments[name] for name in inspect.signature(item.obj).parameters if name in arguments}
        )

    return run_scenario


def _raise_error(error: BaseException) -> None:
    raise error
