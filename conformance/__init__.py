"""Protocol conformance and contract tests for the Kimi Responses API."""

from conformance.core.version import __version__
lazy from conformance.cli.check import check

# These load on first use, so that the command starts quickly.
lazy from conformance.core.errors import CannotJudge
lazy from conformance.results.model import Finding, Results

__all__ = ["CannotJudge", "Finding", "Results", "__version__", "check"]
