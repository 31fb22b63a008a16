"""Builds the results of a comparison with a snapshot, and compares two snapshot files."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from msgspec.structs import replace

from conformance.core.errors import CannotJudge
from conformance.core.json_values import pluralize
from conformance.drift import history
from conformance.drift.changes import group_differences
from conformance.drift.comparison import Comparator
from conformance.drift.metric import Difference, Sample
from conformance.drift.snapshot_update import merge_snapshots
from conformance.results.model import Drift, Results, Target
from conformance.results.snapshot import Snapshot, read_snapshot, write_snapshot
from conformance.results.verdicts import finalize_results
from conformance.spec.profile import list_bundled_profiles, load_profile


@dataclass(frozen=True)
class DriftOptions:
    """The options of `drift` that `run` does not have."""

    snapshot: Path
    history: Path
    init: bool = False
    accept: bool = False
    breaking_only: bool = False
    full: bool = False
    now: datetime = field(default_factory=lambda: datetime.now(UTC))


def require_same_profile(snapshot: Snapshot, profile: str) -> None:
    """Raise CannotJudge unless `snapshot` was taken under `profile`."""
    if snapshot.profile != profile:
        raise CannotJudge(
            f"The snapshot was taken under the profile {snapshot.profile}, and not {profile}. Use the same one."
        )


def add_comparison(
    results: Results, drift: Drift, reference: Sample, current: Sample, compared: Sample, deferred_ids: Collection[str]
) -> Results:
    """Return `results` with `drift`, and with what could be compared between `reference` and `current`.

    `compared` is the part of `current` that was usable. The cases `deferred_ids` passed a precheck instead.
    """
    old_ids, new_ids = ({key.id for key in sample.cases} for sample in (reference, current))
    compared_ids = {key.id for key in reference.cases.keys() & compared.cases.keys()}.union(deferred_ids)
    reasons = dict.fromkeys(old_ids, "not run now") | dict.fromkeys(new_ids - old_ids, "new")
    reasons |= {
        key.id: "its request changed" for key in current.cases.keys() - reference.cases.keys() if key.id in old_ids
    }
    not_compared = [f"{case_id} ({reasons[case_id]})" for case_id in sorted(reasons.keys() - compared_ids)]
    if reference.snapshot.recounted and not compared.snapshot.recounted:
        not_compared.insert(0, "the billed output tokens (Kimi's vocabulary was not used)")
    if not compared_ids and not results.blockages:
        results = results.with_run_errors(
            "No case could be compared with the snapshot. Use the same models, or start a new snapshot."
        )
    return replace(results, drift=replace(drift, compared=len(compared_ids), not_compared=not_compared))


def accept_snapshot(
    results: Results, reference: Snapshot, current: Snapshot, differences: Sequence[Difference]
) -> Results:
    """Write `reference` with the confirmed `differences` of `current`, and return `results` as accepted."""
    assert results.drift
    write_snapshot(Path(results.drift.against), merge_snapshots(reference, current, differences))
    drift = replace(results.drift, accepted=True)
    return replace(results, drift=drift).with_notes(f"Accepted: {drift.against} now holds these changes.")


def finalize_drift(results: Results, *, accept: bool, breaking_only: bool) -> Results:
    """Finalize `results`. No change fails with `accept`, and only a breaking one with `breaking_only`."""
    assert results.drift
    drift = results.drift
    if accept or breaking_only:
        drift = replace(drift, failing_kinds=() if accept else ("breaking",))
    return finalize_results(replace(results, command="drift", drift=drift))


def compare_snapshot_files(options: DriftOptions, newer_path: Path) -> Results:
    """Compare the snapshot at `newer_path` with that of `options`. Nothing can run again, so nothing is confirmed."""
    reference, current = Sample(read_snapshot(options.snapshot)), Sample(read_snapshot(newer_path))
    profile_name = current.snapshot.profile
    require_same_profile(reference.snapshot, profile_name)
    profile = load_profile(profile_name) if profile_name in list_bundled_profiles() else None
    groups = Comparator(reference, profile).find_differences(current).values()
    # Without repetitions, only the cache is regular enough for one observation to count.
    differences = [item for group in groups for item in group if item.test in ("repeat", "significant") or item.costs]
    results = Results(command="drift", target=Target("captures", newer_path.as_posix()), profile=profile_name)
    if blocked_count := len(current.snapshot.blocked):
        results = results.with_run_errors(
            f"In the run that wrote {newer_path}, {pluralize(blocked_count, 'case')} could not be evaluated."
        )
    drift = Drift(options.snapshot.as_posix(), group_differences(differences))
    results = add_comparison(results, drift, reference, current, current, ())
    if options.accept and not results.blockages:
        results = accept_snapshot(results, reference.snapshot, current.snapshot, differences)
        history.mark_last_run_accepted(options.history)
    return finalize_drift(results, accept=options.accept, breaking_only=options.breaking_only)
