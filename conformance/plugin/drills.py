"""Implements the `kimi_drill` fixture, which runs the drills on a command or a function."""

import asyncio
import json
import shlex
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path

import pytest

from conformance.core.errors import CannotJudge
from conformance.drills.applications import Application, FunctionApplication, create_application
from conformance.drills.catalog import select_drills
from conformance.drills.model import ModelOptions
from conformance.drills.redaction import OutputRedactor
from conformance.drills.runner import INTERRUPTED, RunOptions
from conformance.drills.server import DrillServer
from conformance.drills.session import SessionOptions, run_drills
from conformance.results.builder import ExitPolicy
from conformance.results.model import Defect, Results
from conformance.spec.profile import DEFAULT_PROFILE
from conformance.testing import DrillWarning

Names = str | Sequence[str]
Command = str | Sequence[str | PathLike[str]]
_CALL_HINT = "kimi_drill(..., call='TOOL') (call='*' allows every tool, and skip_tools='*' accepts the gap.)"


@dataclass(frozen=True)
class DrillFixture:
    """The value of the `kimi_drill` fixture. All tests share `server` and `async_runner`, so a client can be reused."""

    server: DrillServer
    async_runner: asyncio.Runner

    def __call__(
        self,
        application: Callable[[], object] | Command,
        *,
        only: Names = (),
        skip: Names = (),
        call: Mapping[str, object] | Names | None = None,
        skip_tools: Names = (),
        answer: str | None = None,
        port: int | None = None,
        start: str | None = None,
        ready: str | None = None,
        check: str | None = None,
        timeout: float | None = None,
        patience: float | None = None,
        profile: str = DEFAULT_PROFILE,
        models: Mapping[str, str] | None = None,
        baseline: str | Path | None = None,
        strict: bool = False,
    ) -> Results:
        """Run the drills on `application`, and fail the test on a defect or a run error.

        The keywords are the options of `kimi-conformance drill`. `call` names the tools that may be called, or maps
        each name to its arguments or to None.
        """
        __tracebackhide__ = True
        try:
            command = [] if callable(application) else _parse_command(application)
            options = SessionOptions(
                drills=select_drills(_to_list(only), _to_list(skip)),
                label="the application",
                format_rerun=shlex.join,
                run=RunOptions(
                    model=ModelOptions(_parse_calls(call or {}), _to_list(skip_tools), answer),
                    timeout=timeout,
                    idle_timeout=patience,
                    check_command=check,
                    redactor=OutputRedactor([*command, start or "", ready or "", check or ""]),
                ),
                profile=profile,
                aliases=dict(models or {}),
                exit_policy=ExitPolicy(Path(baseline) if baseline else None, strict=strict),
                port=port or 0,
                call_hint=_CALL_HINT,
            )
            target: Application
            if not callable(application):
                target = create_application(command, b"", port, start, ready)
            elif start or ready:
                raise CannotJudge("`start` and `ready` need a command as the trigger, not a function.")
            else:
                target = FunctionApplication(application, self.async_runner)
            results = run_drills(target, options, None if port else self.server)
        except CannotJudge as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        if INTERRUPTED in results.blockages:
            raise KeyboardInterrupt
        _report_results(results)
        return results


def _to_list(names: Names) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def _parse_command(command: Command) -> list[str]:
    arguments = shlex.split(command) if isinstance(command, str) else [fspath(argument) for argument in command]
    if not arguments:
        raise CannotJudge("The command is empty.")
    return arguments


def _parse_calls(call: Mapping[str, object] | Names) -> dict[str, str | None]:
    """Map each tool name in `call` to its arguments as text, or to None if they are to be generated."""
    if not isinstance(call, Mapping):
        return dict.fromkeys(_to_list(call))
    return {
        name: arguments if arguments is None or isinstance(arguments, str) else json.dumps(arguments)
        for name, arguments in call.items()
    }


def _report_results(results: Results) -> None:
    """Fail the test if `results` fail the gate, and warn of each other defect that no baseline entry covers."""
    problems = [
        *results.blockages,
        *(f"{entry} matches no failure. Remove it from the baseline." for entry in results.stale),
    ]
    for defect in results.defects:
        if results.fails(defect):
            problems.append(_format_defect(defect))
        elif defect.excused is None:
            warnings.warn(DrillWarning(_format_defect(defect)), stacklevel=3)
    if problems:
        pytest.fail("\n\n".join(problems), pytrace=False)


def _format_defect(defect: Defect) -> str:
    lines = {"When": defect.trigger, **defect.example.lines, "Harm": defect.harm, "Fix": defect.fix}
    return "\n".join([f"{defect.id}: {defect.title}", *(f"  {label:<12} {text}" for label, text in lines.items())])
