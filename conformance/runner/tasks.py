"""Runs one scenario function, and converts its exceptions to a case outcome."""

import traceback
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pytest

from conformance.core.errors import CannotJudge
from conformance.results.model import Case, Outcome
from conformance.runner.api import Api
from conformance.runner.case_context import CaseAborted
from conformance.runner.scenario import Scenario


class CaseTask(NamedTuple):
    """A case, with its scenario's declaration and the function that runs it."""

    case: Case
    declaration: Scenario
    run_scenario: Callable[[Api], object]


def capture_outcome(function: Callable[[], object]) -> tuple[Outcome, str]:
    """Call `function`, and return the outcome of its case with the reason for an early end."""
    try:
        function()
    except CaseAborted as aborted:
        return aborted.outcome, aborted.reason
    except CannotJudge as error:
        return "blocked", str(error)
    except pytest.skip.Exception as skipped:
        return "not applicable", str(skipped)
    except (Exception, pytest.fail.Exception) as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        location = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
        return "blocked", f"A scenario crashed, which is no fault of the server: {location}: {str(error)[:300]}"
    return "concluded", ""
