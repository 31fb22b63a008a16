"""Derives the exit code and the one-line verdict of a command from its results."""

from typing import Literal

from conformance.results.model import Results


def compute_exit_code(results: Results) -> Literal[0, 1, 2]:
    """Return 1 if `results` has a failure, 2 if it is incomplete, and otherwise 0."""
    if results.drift:
        has_failure = any(change.kind in results.drift.failing_kinds for change in results.changes)
    elif results.blockages and (results.is_a_recheck or results.updates_baseline):
        # These failures may be left over from the earlier run, or from a baseline that could not be updated.
        has_failure = False
    elif results.is_a_recheck:
        has_failure = any(map(results.fails, results.defects))
    else:
        has_failure = bool(results.failures or results.stale or results.command_failure)
    if has_failure:
        return 1
    return 2 if results.blockages else 0


def has_known_failures(results: Results) -> bool:
    """Return whether the baseline suppresses an error in `results`."""
    errors = (finding for finding in results.findings if finding.level == "error")
    return not results.drift and any(finding.excused is not None for finding in errors)


def has_tolerated_errors(results: Results) -> bool:
    """Return whether `results` has an error that is not in the baseline, but is less severe than its `fail_on`."""
    errors = (defect for defect in results.defects if defect.level == "error" and defect.excused is None)
    return not all(map(results.fails, errors))


def format_verdict(results: Results) -> str:
    """Return the verdict for the `exit_code` of `results`."""
    if results.exit_code == 2:
        return "Could not judge"
    return _format_failure(results) if results.exit_code else _format_success(results)


def _format_failure(results: Results) -> str:
    if results.drift:
        return "Drift"
    if results.is_a_recheck or results.failures:
        return "Does not conform"
    return "The baseline is out of date" if results.stale else "The command failed"


def _format_success(results: Results) -> str:
    if results.drift and results.drift.is_first:
        return "First snapshot written"
    if results.drift:
        return "No drift that fails" if results.changes else "No drift"
    if has_tolerated_errors(results):
        return f"Passes with --fail-on {results.fail_on}"
    if results.is_a_recheck:
        return "The examples pass"
    verdict = "Only known failures" if has_known_failures(results) else "Conforms"
    return f"{verdict}, but only by our leniency" if results.lenient_request_count else verdict
