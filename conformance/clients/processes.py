"""Runs child processes, reads their output, and kills the processes that they leave behind."""

import os
import re
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple
from uuid import uuid4

import psutil

from conformance.core.errors import CannotJudge

_RETAINED_BYTES = 8 << 20  # At each end of an output.
_MAX_OUTPUT_BYTES = 256 << 20
# A stack frame, in the formats of Python, of JavaScript and Java, of .NET, of Go, of Ruby and of Rust.
_STACK_FRAME = re.compile(
    r'^[\s|]{1,20}(File ".+", line \d|at .+:(line )?\d|\S+\.go:\d|\S+ \S+:\d+:in )| panicked at \S+:\d', re.MULTILINE
)

StopCondition = Callable[[], bool]


class ProcessResult(NamedTuple):
    """The exit status and the output of one run of a program."""

    status: int | None  # None if it was killed.
    stdout: str
    stderr: str
    service_log: str | None = ""  # What a service logged during the run. None if that is not visible.

    @property
    def output(self) -> str:
        return f"{self.stdout}\n{self.stderr}".strip()

    @property
    def has_crashed(self) -> bool:
        """Whether it died of a signal or an unhandled error, as opposed to exiting on purpose."""
        status, trace = self.status or 0, self.service_log or ""
        if status > 0:
            trace += f"\n{self.stdout}\n{self.stderr}"
        return status < 0 or bool(_STACK_FRAME.search(trace))


def make_timeout_condition(seconds: float) -> StopCondition:
    """Return a condition that is true once `seconds` have passed."""
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() > deadline


def run_command(
    command: list[str] | str,
    environment: dict[str, str],
    should_stop: StopCondition,
    input_data: bytes = b"",
    directory: Path | None = None,
) -> ProcessResult:
    """Run `command` in `directory` with `input_data` as its stdin, until it exits or `should_stop`."""
    # Files, because a child that outlives the command would keep a pipe open.
    with TemporaryFile() as stdin, TemporaryFile() as stdout, TemporaryFile() as stderr:
        stdin.write(input_data)
        stdin.seek(0)
        with start_process(command, environment, cwd=directory, stdin=stdin, stdout=stdout, stderr=stderr) as process:
            while process.poll() is None and not should_stop():
                if _get_size(stdout) + _get_size(stderr) > _MAX_OUTPUT_BYTES:
                    break
                time.sleep(0.005)
            status = process.returncode
        return ProcessResult(status, read_output(stdout), read_output(stderr))


@contextmanager
def start_process(
    command: list[str] | str, environment: dict[str, str], grace_seconds: float = 0, **options: Any
) -> Iterator[subprocess.Popen[bytes]]:
    """Start `command` with the `options` of Popen. A string runs in the shell.

    On exit, kill it and all its descendants. It first gets `grace_seconds` to exit.
    """
    with kill_descendants_on_exit() as marker:
        try:
            process = subprocess.Popen(
                command, shell=isinstance(command, str), env=environment | marker, start_new_session=True, **options
            )
        except OSError as error:
            raise CannotJudge(f"Cannot run {command[0]}: {error.strerror}.") from None
        try:
            yield process
        finally:
            kill_process_tree(process, grace_seconds)
            process.wait()


def _get_size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def read_output(file: IO[bytes], offset: int = 0) -> str:
    """Read `file` from `offset`, without the middle of a very large one."""
    file.seek(offset)
    head = file.read(_RETAINED_BYTES)
    file.seek(max(file.tell(), _get_size(file) - _RETAINED_BYTES))
    return (head + file.read(_RETAINED_BYTES)).decode(errors="backslashreplace")


@contextmanager
def kill_descendants_on_exit() -> Iterator[dict[str, str]]:
    """Yield a unique environment variable for a child, and on exit kill every process that inherited it.

    The variable still identifies a descendant that has lost its parent and has its own process group or session.
    """
    name = f"KIMI_RUN_{uuid4().hex.upper()}"
    existing_pids = set(psutil.pids())  # Reading the environment of every process would be slow.
    try:
        yield {name: "1"}
    finally:
        killed: set[psutil.Process] = set()
        # A process may fork between the scan and the signal.
        while processes := set(_iter_processes_with_variable(name, existing_pids)) - killed:
            _kill_all(processes)
            killed |= processes


def kill_process_tree(child: subprocess.Popen[bytes], grace_seconds: float = 0) -> None:
    """Kill `child`, its descendants and the process group that it leads. It first gets `grace_seconds` to exit."""
    descendants = set(psutil.Process(child.pid).children(recursive=True) if child.poll() is None else ())
    if grace_seconds:
        _send_group_signal(child, signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired, KeyboardInterrupt):
            child.wait(grace_seconds)
    _send_group_signal(child, getattr(signal, "SIGKILL", signal.SIGTERM))
    _kill_all(descendants)


def _iter_processes_with_variable(name: str, excluded_pids: set[int]) -> Iterator[psutil.Process]:
    for pid in set(psutil.pids()) - excluded_pids:
        with suppress(psutil.Error):
            if name in (process := psutil.Process(pid)).environ():
                yield process


def _kill_all(processes: set[psutil.Process]) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill()


def _send_group_signal(child: subprocess.Popen[bytes], signal_number: int) -> None:
    if os.name == "posix":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal_number)
    child.send_signal(signal_number)
