"""The three kinds of application: a command, a service with a trigger command, and a Python function."""

import asyncio
import inspect
import io
import logging
import os
import signal
import subprocess
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile
from unittest.mock import patch

lazy import httpx

from conformance.clients.application import build_environment
from conformance.clients.processes import (
    ProcessResult,
    StopCondition,
    kill_descendants_on_exit,
    make_timeout_condition,
    read_output,
    run_command,
    start_process,
)
from conformance.core.errors import CannotJudge
from conformance.drills.request_guard import RequestBlocked, block_other_model_requests

API_KEY = "stand-in-for-a-drill"
USER_VARIABLE = "KIMI_DRILL_USER"
_START_TIMEOUT_SECONDS = 120
_STOP_TIMEOUT_SECONDS = 10


class Application:
    """The system under test."""

    def prepare(self, base_url: str) -> None:
        """Get ready to run against the server at `base_url`. Requests that this sends belong to no run."""

    def run(self, base_url: str, variables: dict[str, str], should_stop: StopCondition) -> ProcessResult:
        """Run once against `base_url` with the extra environment `variables`, until it ends or `should_stop`."""
        raise NotImplementedError

    def close(self) -> None:
        """Stop whatever `prepare` started."""


@dataclass
class CommandApplication(Application):
    """A `command` that runs in a new process each time, with `stdin` as its input. A string runs in the shell."""

    command: list[str] | str
    stdin: bytes = b""

    def run(self, base_url: str, variables: dict[str, str], should_stop: StopCondition) -> ProcessResult:
        return run_command(self.command, build_environment(base_url, API_KEY) | variables, should_stop, self.stdin)


class ServiceApplication(Application):
    """A long-running service. Each run executes `trigger`, whose output is what the service's user sees."""

    def __init__(self, trigger: CommandApplication, start_command: str | None, ready_url: str | None) -> None:
        """Without `start_command` the service is already running. It is ready once `ready_url` responds."""
        self.trigger, self._start_command, self._ready_url = trigger, start_command, ready_url
        self._stack = ExitStack()
        self._process: subprocess.Popen[bytes] | None = None
        self._log_path = Path()

    def prepare(self, base_url: str) -> None:
        if self._process and self._process.poll() is None:
            return
        if self._start_command:
            self.close()
            # That process may be configured with a production server.
            if self._is_ready():
                raise CannotJudge(f"{self._ready_url} responds before --start has run. Stop the process behind it.")
            log = self._stack.enter_context(NamedTemporaryFile("ab", delete_on_close=False))  # noqa: SIM115
            environment = build_environment(base_url, API_KEY) | {"PYTHONUNBUFFERED": "1"}
            # A launcher such as `docker compose` needs time to stop what it started.
            self._process = self._stack.enter_context(
                start_process(
                    self._start_command,
                    environment,
                    _STOP_TIMEOUT_SECONDS,
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                )
            )
            self._log_path = Path(log.name)
        has_timed_out = make_timeout_condition(_START_TIMEOUT_SECONDS)
        while self._ready_url and not self._is_ready():
            if has_timed_out() or (self._process and self._process.poll() is not None):
                last_lines = (self._read_log(0) or "").splitlines()[-5:]
                raise CannotJudge(" ".join([f"The service did not respond at {self._ready_url}.", *last_lines]))
            time.sleep(0.05)
        if not self._process:
            self._ready_url = None

    def run(self, base_url: str, variables: dict[str, str], should_stop: StopCondition) -> ProcessResult:
        offset = self._log_path.stat().st_size
        return self.trigger.run(base_url, variables, should_stop)._replace(service_log=self._read_log(offset))

    def close(self) -> None:
        self._stack.close()

    def _read_log(self, offset: int) -> str | None:
        if not self._process:
            return None
        with self._log_path.open("rb") as log:
            return read_output(log, offset)

    def _is_ready(self) -> bool:
        try:
            return httpx.get(self._ready_url or "", trust_env=False, verify=False).status_code < 500
        except httpx.UnsupportedProtocol, httpx.InvalidURL:
            raise CannotJudge(f"--ready takes an http:// URL, not {self._ready_url!r}.") from None
        except httpx.TransportError:
            return False


def create_application(
    command: list[str], stdin: bytes, port: int | None, start_command: str | None, ready_url: str | None
) -> Application:
    """Return `command` as the application, or as the trigger of a service if there is a `port` or a `start_command`."""
    if start_command and not ready_url:
        raise CannotJudge("--start needs --ready URL, which responds once the service is up.")
    if ready_url and not (port or start_command):
        raise CannotJudge("--ready works only with --start or --port.")
    application = CommandApplication(command, stdin)
    return ServiceApplication(application, start_command, ready_url) if port or start_command else application


class _Stopped(BaseException):
    """Interrupts a function. It is no `Exception`, so that the application does not catch it."""


@dataclass
class FunctionApplication(Application):
    """A sync or async `function`. What it returns, prints or logs is its output, and an exception is a crash."""

    function: Callable[[], object]
    async_runner: asyncio.Runner  # One event loop for all runs, because an async client is bound to its loop.

    def run(self, base_url: str, variables: dict[str, str], should_stop: StopCondition) -> ProcessResult:
        if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
            raise CannotJudge("A function can be stopped only in the main thread on Unix. Drill a command instead.")
        stdout, stderr, is_running = io.StringIO(), io.StringIO(), True

        def handle_alarm(*_: object) -> None:
            if is_running and should_stop():
                raise _Stopped

        with ExitStack() as stack:
            stack.enter_context(block_other_model_requests(base_url))
            marker = stack.enter_context(kill_descendants_on_exit())
            stack.enter_context(patch.dict(os.environ, build_environment(base_url, API_KEY) | variables | marker))
            stack.enter_context(redirect_stdout(stdout))
            stack.enter_context(redirect_stderr(stderr))
            caught = stack.enter_context(warnings.catch_warnings(record=True, action="always", category=UserWarning))
            logging.root.addHandler(handler := logging.StreamHandler(stderr))
            stack.callback(logging.root.removeHandler, handler)
            previous_handler = signal.signal(signal.SIGALRM, handle_alarm)
            stack.callback(signal.setitimer, signal.ITIMER_REAL, *signal.setitimer(signal.ITIMER_REAL, 0.05, 0.05))
            stack.callback(signal.signal, signal.SIGALRM, previous_handler)
            stack.callback(signal.setitimer, signal.ITIMER_REAL, 0)
            status: int | None = None
            with suppress(_Stopped, RequestBlocked):
                try:
                    status = self._call_function()
                finally:
                    is_running = False
        stderr.writelines(f"{warning.message}\n" for warning in caught if issubclass(warning.category, UserWarning))
        return ProcessResult(status, stdout.getvalue(), stderr.getvalue())

    def _call_function(self) -> int:
        """Call the function, print its return value, and return an exit status."""
        try:
            value = self.function()
            if inspect.isawaitable(value):
                value = self._wait_for(value)
            if value is not None:
                print(value)
        except SystemExit as system_exit:
            if isinstance(system_exit.code, str):
                print(system_exit.code, file=sys.stderr)
            return int(bool(system_exit.code))
        except Exception:
            traceback.print_exc()
            return 1
        return 0

    def _wait_for(self, awaitable: Awaitable[object]) -> object:
        """Return the result of `awaitable`. If it is interrupted, cancel it, so that it does not resume later."""
        loop = self.async_runner.get_loop()
        task = asyncio.ensure_future(awaitable, loop=loop)
        try:
            return loop.run_until_complete(task)
        finally:
            task.cancel()
