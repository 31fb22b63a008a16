"""The drift check of a server: one sampled run, the confirmation of its differences, and the updated files."""

import secrets
from collections import defaultdict
from dataclasses import dataclass

from msgspec.structs import replace

from conformance.core.errors import CannotJudge
from conformance.core.json_values import pluralize, truncate
from conformance.drift import history
from conformance.drift.changes import group_differences
from conformance.drift.comparison import Comparator
from conformance.drift.confirmation import Candidate, confirm_changes
from conformance.drift.metric import Difference, Sample, get_case_key
from conformance.drift.outcome import (
    DriftOptions,
    accept_snapshot,
    add_comparison,
    finalize_drift,
    require_same_profile,
)
from conformance.drift.reruns import CaseRerunner, subtract_reserve
from conformance.drift.sampling import ROTATION_PERIOD_DAYS, SamplingPolicy, is_sampled
from conformance.drift.snapshot_update import merge_snapshots
from conformance.drift.violations import summarize_violations
from conformance.metrics.aggregates import sum_by_key
from conformance.results.features import FEATURES, find_inconclusive_features
from conformance.results.model import ACCESS, Change, ChangeState, Drift, DriftRun, FailedRequest, Finding, Results
from conformance.results.record import CaseRecord, sum_quality_by_model
from conformance.results.snapshot import NO_MODEL, ModelState, Snapshot, read_snapshot, take_snapshot, write_snapshot
from conformance.results.timeline import ChangeTracker, get_next_state, track_changes
from conformance.runner.run import ProgressCallback, Run
from conformance.runner.session import execute_run
from conformance.runner.settings import Settings

_EXTRA_QUALITY_PASS_COUNT = 2
_ACCEPT_MAX_TOKENS = 375_000  # Every case must run in full, even if the change to accept is a much higher bill.


def check_server(
    options: DriftOptions, settings: Settings, progress: ProgressCallback | None = None
) -> tuple[Results, Snapshot]:
    """Compare the target of `settings` with the snapshot of `options`. Return the results and the current snapshot."""
    is_first = not options.snapshot.exists()
    if is_first and not options.init:
        raise CannotJudge(f"The snapshot {options.snapshot} does not exist. Add --init to write it.")
    snapshot = Snapshot(version="", profile="", suite="") if is_first else read_snapshot(options.snapshot)
    reference, previous_runs = Sample(snapshot), history.read_history(options.history)
    tracker = track_changes([] if is_first else previous_runs)
    last_checked = history.get_last_checked_dates(previous_runs, (key.id for key in reference.cases))
    # A model that is selected by its bare name keeps the alias that the snapshot has for it.
    models = [f"{name}={snapshot.aliases[name]}" if name in snapshot.aliases else name for name in settings.model]
    # An inconclusive feature is a metric here, and not a run error.
    settings = replace(settings, model=models, waive=list(FEATURES), baseline=None, update_baseline=False)
    if options.accept and settings.upstream is None:
        settings.max_tokens = settings.max_tokens or _ACCEPT_MAX_TOKENS
    run = Run(
        subtract_reserve(settings),
        defers_cases=True,
        generation_seed=secrets.randbelow(10**9) + 1 if settings.seed is None else None,
        regression_requests=history.get_retained_requests(previous_runs),
    )
    if not is_first:
        require_same_profile(snapshot, run.profile.name)
    required_ids = {*track.observation.cases for track in tracker.open_tracks.values()}
    # A snapshot without quality metrics gets them from this run.
    if options.full or options.accept or not snapshot.quality or not is_sampled(settings):
        required_ids = set(last_checked)
    policy = SamplingPolicy(reference, options.now.date(), last_checked, required_ids)
    with run:
        results = execute_run(run, progress, policy)
    results = replace(results, started=options.now.isoformat(timespec="seconds"), waived=[])
    records = policy.select_full_records(run.records.values())
    rerunner = CaseRerunner(run, results, settings, reference, progress)
    sample = rerunner.take_sample(records)
    check = _Check(options, run, results, records, sample, reference, rerunner, tracker, policy.deferred_ids)
    results, candidates = (check.write_first_snapshot(), []) if is_first else check.compare_with_snapshot(previous_runs)
    findings = [_suppress_finding(finding, snapshot) for finding in results.findings]
    results = replace(results, findings=findings)
    results = finalize_drift(results, accept=options.accept, breaking_only=options.breaking_only)
    results = check.append_to_history(results, candidates, previous_runs, last_checked)
    # The current snapshot may be accepted later, so after a change it needs every case.
    if results.changes and rerunner.can_run(policy.deferred_ids):
        records += [record for record in rerunner.run_cases(policy.deferred_ids) if record.case.name != ACCESS]
    return replace(results, spent=rerunner.spent), check.build_snapshot(records)


def _suppress_finding(finding: Finding, snapshot: Snapshot) -> Finding:
    """Return `finding`, marked as not failing the run, and with whether `snapshot` has it."""
    state = snapshot.models.get(finding.model or NO_MODEL, ModelState())
    known_subjects = {*case.breaks.get(finding.rule, ()) for case in state.cases.values()}
    in_snapshot = known_subjects.issuperset(finding.subjects)
    return replace(finding, excused="Drift is about changes; `run` judges findings.", in_snapshot=in_snapshot)


@dataclass(frozen=True)
class _Check:
    """A drift check after its first pass, `run`."""

    options: DriftOptions
    run: Run
    results: Results
    records: list[CaseRecord]  # Of the cases that ran in full.
    sample: Sample  # Of those that can be compared with the reference.
    reference: Sample
    rerunner: CaseRerunner
    tracker: ChangeTracker
    deferred_ids: set[str]

    def build_snapshot(self, records: list[CaseRecord], *, widens_sample: bool = False) -> Snapshot:
        """Return the snapshot of `records`. With `widens_sample`, the cases for small-sample metrics run again."""
        snapshot = take_snapshot(self.results, records)
        snapshot.quality = sum_quality_by_model(records)
        repeated_ids = [
            record.case.id
            for record in records
            if (record.quality.rates.keys() & {"calls", "format"} and record.case.feature != "search")
            or record.case.name.startswith("effort.")
        ]
        for _ in range(_EXTRA_QUALITY_PASS_COUNT):
            if widens_sample and snapshot.suite != "smoke" and self.rerunner.can_run(repeated_ids):
                extra_quality = sum_quality_by_model(self.rerunner.run_cases(repeated_ids))
                snapshot.quality = sum_by_key(snapshot.quality, extra_quality)
        return snapshot

    def write_first_snapshot(self) -> Results:
        """Write the snapshot if any case concluded, and return the results."""
        path = self.options.snapshot
        results = replace(self.results, drift=Drift(path.as_posix(), is_first=True))
        if all(case.outcome != "concluded" for case in results.cases):
            return results
        write_snapshot(path, snapshot := self.build_snapshot(self.records, widens_sample=True))
        results = results.with_notes(f"Wrote the first snapshot, {path}. Nothing was compared.")
        if snapshot.blocked:
            names = truncate(", ".join(snapshot.blocked), 400)
            return results.with_notes(
                f"It lacks {pluralize(len(snapshot.blocked), 'case')}, which later runs add: {names}"
            )
        return results

    def compare_with_snapshot(self, previous_runs: list[DriftRun]) -> tuple[Results, list[Candidate]]:
        """Evaluate differences and open changes, and update the snapshot. Return the candidates too."""
        tracks = self.tracker.open_tracks
        confirmed_signatures = {signature for signature, track in tracks.items() if track.state == "confirmed"}
        unchanged_runs = history.get_unchanged_runs(previous_runs)
        comparator = Comparator(self.reference, self.run.profile, unchanged_runs, confirmed_signatures)
        open_candidates = [Candidate(track.observation, track.state) for track in tracks.values()]
        candidates, passes = confirm_changes(comparator, self.sample, open_candidates, self.rerunner)
        differences: dict[ChangeState, list[Difference]] = defaultdict(list)
        unchecked_signatures = set()
        for candidate in candidates:
            state = get_next_state(candidate.state, candidate.presence)
            if candidate.presence == "present" or (candidate.state != "confirmed" and candidate.differences):
                differences[state] += candidate.differences if candidate.is_reportable else []
            # Accepting closes a change whose cases can no longer run.
            elif state != "gone" and not self.options.accept:
                unchecked_signatures.add(candidate.observation.signature)
        changes = group_differences(differences["confirmed"])
        unconfirmed = group_differences(differences["unconfirmed"], "unconfirmed")
        unconfirmed += [
            interval.change
            for interval in self.tracker.open_intervals
            if unchecked_signatures.intersection(interval.change.signatures)
        ]
        reason = (
            self.rerunner.halt_reason or "Its cases gave no evidence, or need higher --max-requests and --max-tokens."
        )
        results = self.results.with_run_errors(*(_describe_unconfirmed(change, reason) for change in unconfirmed))
        reported_subjects = {change.subject for change in changes + unconfirmed}
        for change in group_differences(differences["gone"], "gone"):
            if change.subject not in reported_subjects:
                unconfirmed.append(change)
                results = results.with_notes(f"{change.subject} differed once, but not when repeated.")
        drift = Drift(self.options.snapshot.as_posix(), changes, unconfirmed=unconfirmed)
        current = Sample(take_snapshot(results, self.records))
        results = add_comparison(results, drift, self.reference, current, self.sample, self.deferred_ids)
        if self.options.accept and not results.blockages:
            records = self._replace_outliers(differences["gone"], passes)
            snapshot = self.build_snapshot(records, widens_sample=True)
            results = accept_snapshot(results, self.reference.snapshot, snapshot, differences["confirmed"])
        elif not changes and not unconfirmed and not results.blockages:
            results = self._complete_snapshot(results)
        return results, candidates

    def _replace_outliers(self, unreproduced: list[Difference], passes: list[Sample]) -> list[CaseRecord]:
        """Return the first pass's records, with those that show `unreproduced` taken from `passes` or left out."""
        outlier_ids = {*difference.case_ids for difference in unreproduced}
        repetitions = {record.case.id: record for sample in passes for record in sample.records}
        records = [record for record in self.records if record.case.id not in outlier_ids]
        return records + [repetitions[case_id] for case_id in sorted(outlier_ids & repetitions.keys())]

    def _complete_snapshot(self, results: Results) -> Results:
        """After a run without a change, add what the snapshot lacks. Return `results`, with a note if it did."""
        reference = self.reference.snapshot
        is_same_selection = results.suite == reference.suite and set(results.models) <= reference.models.keys()
        is_large_sample = 2 * len(self.sample.cases) > len(self.reference.cases)
        lacks_tokenizer = self.sample.snapshot.recounted < reference.recounted
        if not (is_same_selection and is_large_sample and self._is_outdated()) or lacks_tokenizer:
            return results
        current = self.build_snapshot(self.records, widens_sample=not reference.quality)
        current.quality |= reference.quality
        for model, state in current.models.items():
            if current.recounted == reference.recounted:
                state.output_rates |= reference.models.get(model, state).output_rates
        write_snapshot(self.options.snapshot, merge_snapshots(reference, current, []))
        return results.with_notes(f"Added cases, metrics or rules to {self.options.snapshot}, which lacked them.")

    def _is_outdated(self) -> bool:
        """Return whether this run has values that the snapshot lacks."""
        reference, current = self.reference.snapshot, self.sample.snapshot
        for record in self.records:
            stored_case = self.reference.cases.get(get_case_key(record))
            is_missing = record.case.id in reference.blocked or (record.case.origin == "kept" and not stored_case)
            if is_missing and record.fingerprint:
                return True
            # The cache may have missed by chance when the snapshot was taken.
            before, after = stored_case and stored_case.repeat, record.billing.repeat
            if before and after and after.cached_tokens and not before.cached_tokens:
                return True
        for model, state in current.models.items():
            if state.output_rates.keys() - reference.models[model].output_rates.keys():
                return True
        return reference.version != current.version or not reference.quality or current.recounted > reference.recounted

    def append_to_history(
        self,
        results: Results,
        candidates: list[Candidate],
        previous_runs: list[DriftRun],
        previous_dates: dict[str, str],
    ) -> Results:
        """Append this run to the history. Return `results` with the history, and with what follows from it."""
        assert results.drift
        drift, records = results.drift, self.run.records.values()
        checked_ids = {record.case.id for record in self.sample.records}
        last_checked = {case_id: day for case_id, day in previous_dates.items() if case_id not in checked_ids}
        failed_requests = [
            FailedRequest(record.case.model or "", record.failed_request) for record in records if record.failed_request
        ]
        drift_run = DriftRun(
            history.FORMAT,
            results.started,
            results.exit_code,
            [replace(change, evidence=[]) for change in drift.changes],
            list(find_inconclusive_features(results.cases)),
            results.speeds,
            renewed=drift.accepted or (drift.is_first and self.options.snapshot.exists()),
            failed_requests=[
                request for request in failed_requests if request not in self.run.context.regression_requests
            ],
            bills={model: replace(bill, inputs={}) for model, bill in results.bills.items()},
            quality=results.quality,
            unconfirmed=[replace(change, evidence=[]) for change in drift.unconfirmed if change.state == "unconfirmed"],
            observations=[replace(item.observation, presence=item.presence) for item in candidates if item.is_tracked],
            last_checked=last_checked,
        )
        if not drift.is_first:
            broken, undecided = summarize_violations(self.sample)
            drift_run = replace(drift_run, broken=broken, undecided=undecided)
        history.append_run(self.options.history, drift_run)
        open_intervals = self.tracker.open_intervals
        self.tracker.record_run(drift_run)
        ended_changes = [interval.change for interval in open_intervals if interval.state == "gone"]
        results = results.with_notes(*(f"No longer occurs: {change.subject}." for change in ended_changes))
        if drift_run.failed_requests:
            results = results.with_notes(
                f"Of the newly generated requests, {len(drift_run.failed_requests)} failed. That may be an old fault, "
                "so it is no drift. Later runs send them again."
            )
        if self.deferred_ids:
            results = results.with_notes(
                f"To save cost, {pluralize(len(self.deferred_ids), 'expensive case')} got a short request or "
                f"none. Each runs in full once in {ROTATION_PERIOD_DAYS} days, or with --full."
            )
        dates_by_feature: dict[str, str] = {}
        # A run that is narrower than the snapshot has not checked the other cases of a feature.
        if results.suite == self.reference.snapshot.suite and not self.run.settings.only:
            for case in results.cases:
                day = last_checked.get(case.id, "" if case.outcome == "blocked" else drift_run.day)
                dates_by_feature[case.feature] = min(day, dates_by_feature.get(case.feature, day))
        runs = [replace(run, broken=None, undecided=[], last_checked=None) for run in (*previous_runs, drift_run)]
        return replace(results, drift=replace(drift, history=runs, last_checked=dates_by_feature))


def _describe_unconfirmed(change: Change, reason: str) -> str:
    action = "check whether this change is gone" if change.state == "confirmed" else "confirm a change"
    return f"Could not {action}: {change.subject}, {change.before} → {change.after}. {reason}"
