"""Runs the application under fault plans, and caches each run so that drills can share it."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from queue import SimpleQueue

import psutil

from conformance.clients.processes import ProcessResult, StopCondition, make_timeout_condition
from conformance.core.errors import CannotJudge
from conformance.core.json_values import truncate
from conformance.drills.applications import USER_VARIABLE, Application, CommandApplication, ServiceApplication
from conformance.drills.model import ModelOptions, RequestContext, generate_token, matches_tool
from conformance.drills.redaction import OutputRedactor
from conformance.drills.run import ApplicationRun
from conformance.drills.server import (
    DrillServer,
    FaultInjector,
    FaultPlan,
    InjectionPoint,
    RecordedRequest,
    locate_request,
)

INTERRUPTED = "The drills were interrupted."
NO_FAULT = FaultPlan(RequestContext.build_default_response, is_control=True)
_BASELINE_TIMEOUT_SECONDS = 300
_TIMEOUT_MARGIN_SECONDS = 30
_RECORDING_TIMEOUT_SECONDS = 0.3
_LISTEN_TIMEOUT_SECONDS = 15
_DISCONNECT_DELAY_SECONDS = 0.2
_MAX_PROMPT_COUNT = 3  # A batch may have a prompt for each of its items.
_SETUP_HINT = "It must use OPENAI_BASE_URL, and it has no input unless --stdin gives it some."


class UndeliveredFaultError(Exception):
    """The application did not send the request at which the fault starts, so the run is no evidence."""


@dataclass(frozen=True, kw_only=True)
class RunOptions:
    """How to run the application."""

    model: ModelOptions = field(default_factory=ModelOptions)
    timeout: float | None = None
    idle_timeout: float | None = None  # The longest that the application may wait for a silent server.
    check_command: str | None = None
    redactor: OutputRedactor = field(default_factory=OutputRedactor)
    on_run: Callable[[ApplicationRun], object] = lambda _: None


class Runner:
    """Runs `application` against a free one of `servers`."""

    def __init__(self, application: Application, servers: Sequence[DrillServer], options: RunOptions) -> None:
        """Do the two baseline runs, which have no fault. Raises CannotJudge if the first one fails."""
        self.application, self.options, self.service = application, options, servers[0].service
        self.is_cancelled = False
        self.runs: list[ApplicationRun] = []
        self._run_numbers = count(1)
        self._cache: dict[tuple[FaultPlan, InjectionPoint, int], ApplicationRun] = {}
        self._locks: dict[object, threading.Lock] = defaultdict(threading.Lock)
        self._servers: SimpleQueue[DrillServer] = SimpleQueue()
        for server in servers:
            self._servers.put(server)
        self._timeout = options.timeout or _BASELINE_TIMEOUT_SECONDS
        model, user = options.model, generate_token()
        # A misspelled name must not let a tool run that the user meant to skip, so the names are checked first.
        if patterns := [pattern for pattern in model.skipped_tools if pattern != "*"]:
            _require_tools(patterns, self._execute("tools", FaultInjector(replace(model, calls={})), generate_token()))
        self.baseline = self._execute("baseline", injector := FaultInjector(model), user)
        _require_tools([pattern for pattern in model.calls if pattern != "*"], self.baseline)
        self._require_success(injector.other_routes, servers[0].base_url)
        self._timeout = options.timeout or _TIMEOUT_MARGIN_SECONDS + 3 * self.baseline.seconds
        # The user is the same, which shows whether the application keeps a history between runs.
        self.second_baseline = self._execute("baseline", FaultInjector(model), user)
        # Only tools that ran without a fault are called with one.
        self._model = replace(model, calls={call.name: model.get_arguments(call.name) for call in self.baseline.calls})
        user_facing = self.baseline.user_facing_requests
        self._ordered_requests = sorted(self.baseline.requests, key=lambda request: request not in user_facing)
        self.injection_points: dict[InjectionPoint, RecordedRequest] = {}  # With the baseline's first request at each.
        for request in user_facing:
            if (point := locate_request(request, self._ordered_requests)).prompt_index < _MAX_PROMPT_COUNT:
                self.injection_points.setdefault(point, request)

    @property
    def control_runs(self) -> list[ApplicationRun]:
        """The runs so far that had no fault, and in which the application behaved as in the baseline."""
        runs = [self.baseline, self.second_baseline]
        for (plan, _, _), run in list(self._cache.items()):
            is_answered = run.requests and run.has_printed(run.requests[-1].marker)
            if plan is NO_FAULT or (plan.is_control and run.status == 0 and is_answered):
                runs.append(run)
        return runs

    def get_run(
        self, plan: FaultPlan, point: InjectionPoint, attempt: int = 0, name: str = "control"
    ) -> ApplicationRun:
        """Return run number `attempt` of `plan` at `point`. `name` labels it if it has not been done yet."""
        key = plan, point, attempt
        with self._locks[key]:
            if key not in self._cache:
                injector = FaultInjector(self._model, plan, point, self._ordered_requests)
                self._cache[key] = self._execute(name, injector, generate_token())
        return self._cache[key]

    def _execute(self, name: str, injector: FaultInjector, user: str) -> ApplicationRun:
        """Run the application as `user` with the responses of `injector`, and then the user's check."""
        server, number = self._servers.get(), next(self._run_numbers)
        try:
            self.application.prepare(server.base_url)
            # A service may keep call ids from earlier runs.
            injector.first_call_number = 1000 * (number - 1)
            server.injector, started_at = injector, time.monotonic()
            process, second_process = self._run_processes(server.base_url, injector, user)
            seconds = time.monotonic() - started_at
            check = self._run_check(server.base_url, name, injector, process)
        finally:
            server.injector = FaultInjector()
            self._servers.put(server)
        if self.is_cancelled:
            raise CannotJudge(INTERRUPTED)
        if error := injector.error or next(iter(server.crashes), None):
            raise error
        run = ApplicationRun(
            f"{number:03}-{name}",
            injector.point,
            self._redact(process),
            injector.requests,
            injector.faulted,
            seconds,
            injector.has_reached_limit,
            second_process and self._redact(second_process),
            check and self._redact(check),
        )
        self.runs.append(run)
        self.options.on_run(run)
        return run

    def _run_processes(
        self, base_url: str, injector: FaultInjector, user: str
    ) -> tuple[ProcessResult, ProcessResult | None]:
        """Run the application, and a second time if the plan of `injector` has a second user or a next message."""
        plan, started_at = injector.plan or NO_FAULT, time.monotonic()
        is_service = isinstance(self.application, ServiceApplication)

        def is_past_deadline() -> bool:
            # A tool loop is bounded by its turns, so that its verdict does not depend on the machine's speed.
            is_tool_loop = plan.repeats_for == "tool results" and injector.faulted and not self.options.timeout
            start = injector.faulted[-1].received_at if is_tool_loop else started_at
            return self.is_cancelled or time.monotonic() > start + self._timeout + plan.extra_seconds

        def should_stop() -> bool:
            if plan.user_action == "disconnect" and injector.faulted:
                return time.monotonic() > injector.faulted[0].received_at + _DISCONNECT_DELAY_SECONDS
            is_idle = not injector.requests and time.monotonic() > started_at + _LISTEN_TIMEOUT_SECONDS
            if is_idle and not (self.runs or is_service) and _has_listening_child():
                raise CannotJudge(
                    "The command listens on a port and sends no request, so it seems to be a service. "
                    "Give it as --start COMMAND with --ready URL, and put a request such as `curl` after `--`."
                )
            return is_past_deadline()

        def run_as(user_id: str, stop_condition: StopCondition) -> ProcessResult:
            process = self.application.run(base_url, {USER_VARIABLE: user_id}, stop_condition)
            if is_service:
                _wait_until_idle(injector, 0.3 if process.status is None else 0.01, is_past_deadline)
            else:
                # The application may finish before the server's thread has recorded the end of the last response.
                _wait_until_idle(injector, 0, make_timeout_condition(_RECORDING_TIMEOUT_SECONDS))
            return process

        if plan.user_action == "second user":
            with ThreadPoolExecutor(1) as pool:
                first = pool.submit(run_as, user, should_stop)
                while not (injector.faulted or first.done()):
                    time.sleep(0.005)
                second_process = run_as(generate_token(), is_past_deadline)
                return first.result(), second_process
        process = run_as(user, should_stop)
        if process.status is None and is_past_deadline():
            # A service may still be working on this run.
            self.application.close()
        elif plan.sends_next_message:
            return process, run_as(user, is_past_deadline)
        return process, None

    def _run_check(
        self, base_url: str, name: str, injector: FaultInjector, process: ProcessResult
    ) -> ProcessResult | None:
        """Run the user's check, if any, on the output of `process` in the run `name`."""
        if not self.options.check_command:
            return None
        # A call that answers a repeated request is not one more call that the model wanted.
        calls = {
            (request.text, call.id)
            for request in injector.requests
            if request.response.has_valid_calls
            for call in request.response.calls
        }
        variables = {"KIMI_DRILL": name, "KIMI_DRILL_CALLS": str(len(calls))}
        check = CommandApplication(self.options.check_command, process.stdout.encode(errors="replace"))
        has_timed_out = make_timeout_condition(self._timeout)
        return check.run(base_url, variables, lambda: self.is_cancelled or has_timed_out())

    def _redact(self, process: ProcessResult) -> ProcessResult:
        redact, log = self.options.redactor.redact, process.service_log
        return ProcessResult(process.status, redact(process.stdout), redact(process.stderr), log and redact(log))

    def _require_success(self, other_routes: list[str], base_url: str) -> None:
        """Raise CannotJudge unless the baseline run, which also requested `other_routes` of `base_url`, succeeded."""
        run, hint = self.baseline, _SETUP_HINT
        if isinstance(self.application, ServiceApplication):
            hint = f"The service must use {base_url} as its base URL, and the command must send it a message."
        if run.rejection and (run.status != 0 or run.requests[-1].rejection):
            raise CannotJudge(f"The server rejects a request of the application: {run.rejection} {run.describe_exit()}")
        if run.status != 0:
            if run.requests:
                hint = "If it needs a certain answer, give that with --answer."
            if calls := run.calls:
                hint += (
                    f" The model called {calls[0].name} with {truncate(calls[0].payload, 200)}; --call changes that."
                )
            elif run.tool_names:
                hint += f" If it needs a tool call, name one with --call: {', '.join(run.tool_names)}."
            raise CannotJudge(f"The application fails before any fault is injected. {run.describe_exit()} {hint}")
        if not run.requests:
            hint += "".join(f" It sent {truncate(route, 100)} instead." for route in other_routes[:1])
            raise CannotJudge(f"The application sent nothing to /v1/responses. {hint}")
        if run.check and run.check.status != 0:
            output = truncate(run.check.output, 200)
            raise CannotJudge(f"--check fails before any fault is injected, with status {run.check.status}. {output}")


def _wait_until_idle(injector: FaultInjector, idle_seconds: float, should_stop: StopCondition) -> None:
    """Wait until `injector` has had no open request for `idle_seconds`. A service may continue after its trigger."""
    while not should_stop():
        now = time.monotonic()
        if all(request.finished_at and now - request.finished_at >= idle_seconds for request in injector.requests):
            return
        time.sleep(0.005)


def _has_listening_child() -> bool:
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if any(connection.status == psutil.CONN_LISTEN for connection in process.net_connections()):
                return True
    return False


def _require_tools(patterns: list[str], run: ApplicationRun) -> None:
    """Raise CannotJudge if one of `patterns` matches no tool of `run`."""
    for pattern in patterns:
        if run.requests and not any(matches_tool(pattern, name) for name in run.tool_names):
            names = ", ".join(run.tool_names) or "none"
            raise CannotJudge(f"The application offers no tool {pattern!r}. It has: {names}.")
