"""Runs cases again after the first pass of a drift run, within the rest of the budget."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from conformance.drift.metric import Sample, get_case_key
from conformance.metrics.aggregates import UsageTotals
from conformance.results.model import ACCESS, Results
from conformance.results.record import CaseRecord
from conformance.results.snapshot import take_snapshot
from conformance.rules.evaluation import RULES
from conformance.runner.run import ProgressCallback, Run
from conformance.runner.session import execute_run
from conformance.runner.settings import Settings

_RESERVE_DIVISOR = 5  # One fifth of a limit is reserved for confirmation.
_MIN_DEFAULT_REQUEST_COUNT = 120  # A smoke run needs these for the longest confirmation.


def subtract_reserve(settings: Settings) -> Settings:
    """Return `settings` for the first pass, without the reserve. With the default limits, the reserve is extra."""
    max_requests, max_tokens = (
        limit and limit - limit // _RESERVE_DIVISOR for limit in (settings.max_requests, settings.max_tokens)
    )
    return replace(settings, max_requests=max_requests, max_tokens=max_tokens)


def _is_outage(records: Collection[CaseRecord]) -> bool:
    """Return whether no case in `records` concluded, and the only findings are failures of the server."""
    findings = [*record.findings for record in records]
    return all(record.case.outcome != "concluded" for record in records) and all(
        RULES[finding.rule].clause == "errors.server" for finding in findings
    )


def _get_halt_reason(run: Run) -> str:
    return run.scheduler.halt_reason or ("The server is unavailable." if _is_outage(run.records.values()) else "")


class CaseRerunner:
    """Repeats cases of the finished `run`. `settings` has the limits of all passes together."""

    def __init__(
        self, run: Run, results: Results, settings: Settings, reference: Sample, progress: ProgressCallback | None
    ) -> None:
        self._run, self._results, self._reference, self._progress = run, results, reference, progress
        budget, first_pass_share = run.scheduler.budget, 1 - 1 / _RESERVE_DIVISOR
        self._max_tokens = settings.max_tokens or round(budget.max_output_tokens / first_pass_share)
        default_count = max(round(budget.max_requests / first_pass_share), _MIN_DEFAULT_REQUEST_COUNT)
        self._request_count = (settings.max_requests or default_count) - budget.request_count
        self._pass_count = 0
        self.spent = results.spent
        # Why no more cases can run, or an empty string.
        self.halt_reason = _get_halt_reason(run)

    def can_run(self, case_ids: Collection[str], is_optional: bool = True) -> bool:
        """Return whether the budget allows `case_ids`, judging by their cost in the first pass.

        A replay would only repeat its responses, so it gets no optional pass.
        """
        records = self._run.records
        cost = sum((records[case_id].spent for case_id in case_ids if case_id in records), UsageTotals())
        # Each pass starts with one preflight request for each model.
        request_count = max(cost.requests, len(case_ids)) + len(self._results.models)
        is_affordable = (
            request_count <= self._request_count and self.spent.output_tokens + cost.output_tokens < self._max_tokens
        )
        is_redundant = is_optional and self._run.replay_manifest
        return bool(case_ids) and is_affordable and not self.halt_reason and not is_redundant

    def run_cases(self, case_ids: Iterable[str]) -> list[CaseRecord]:
        """Run `case_ids` in a new pass, and return its records."""
        self._pass_count += 1
        settings = replace(
            self._run.settings,
            only=sorted(case_ids),
            skip=[],
            record=None,
            resume=False,
            out=str(Path(self._run.settings.out, f"again-{self._pass_count}")),
            max_tokens=self._max_tokens - self.spent.output_tokens,
            wait=0,
        )
        if settings.reference:
            # Each pass starts a new simulated server, which would give the same responses with the same seed.
            settings.seed = (settings.seed or 0) + self._pass_count
        with Run(
            settings,
            regression_requests=self._run.context.regression_requests,
            max_requests=self._request_count,
            rate_limiter=self._run.scheduler.rate_limiter,
        ) as run:
            results = execute_run(run, self._progress)
        self.spent += results.spent
        self._request_count -= run.scheduler.budget.request_count
        self.halt_reason = _get_halt_reason(run)
        return list(run.records.values())

    def take_sample(self, records: Collection[CaseRecord], previous_passes: Sequence[Sample] = ()) -> Sample:
        """Return the sample of those `records` that can be compared with the reference."""
        comparable_records = [
            record
            for record in records
            # A model that is refused has no other case than its blocked preflight request.
            if get_case_key(record) in self._reference.cases
            and (record.case.outcome != "blocked" or record.case.name == ACCESS)
        ]
        if _is_outage(records):
            comparable_records = []
        return Sample(take_snapshot(self._results, comparable_records), comparable_records, previous_passes)
