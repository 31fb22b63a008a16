"""Derives from the drift history the state of each change, and the timeline of runs."""

import math
from dataclasses import dataclass, field
from datetime import datetime
from itertools import pairwise
from typing import Literal

from conformance.core.grouping import deduplicate
from conformance.core.json_values import pluralize
from conformance.results.evidence import DefectIndex
from conformance.results.model import (
    Change,
    ChangeSignature,
    ChangeState,
    DriftRun,
    Finding,
    Observation,
    Presence,
    Results,
)

RunKind = Literal["quiet", "drift", "accepted", "tolerated", "first", "unjudged", "gap"]
MAX_HOURS_BETWEEN_RUNS = 36  # A nightly job may start some hours late.


def get_next_state(state: ChangeState, presence: Presence, *, is_accepted: bool = False) -> ChangeState:
    """Return the state of an open change in `state` after a run that observed `presence`.

    `is_accepted` is true if that run rewrote the snapshot.
    """
    if presence == "absent":
        return "gone"
    if is_accepted:
        return "accepted"
    return "confirmed" if presence == "present" or state == "confirmed" else "unconfirmed"


@dataclass
class Track:
    """The history of one signature, from the run that first saw it until it is gone or accepted."""

    observation: Observation
    state: ChangeState = "suspected"
    seen_times: list[str] = field(default_factory=list)  # When each run that saw it started.
    interval: ChangeInterval | None = None  # The latest change that it was part of.


@dataclass(eq=False)
class ChangeInterval:
    """A change, with the tracks of its signatures."""

    change: Change
    tracks: list[Track]
    is_superseded: bool = False  # A later run reported it again.

    @property
    def seen_days(self) -> list[str]:
        return [time[:10] for time in sorted({*track.seen_times for track in self.tracks})]

    @property
    def state(self) -> ChangeState:
        """It is open for as long as one of its signatures is. Earlier releases stored no evidence of a state."""
        states = {track.state for track in self.tracks}
        order: tuple[ChangeState, ...] = ("confirmed", "unconfirmed", "accepted", "gone", "suspected")
        return next(state for state in order if state in states)


@dataclass
class ChangeTracker:
    """Follows each change through the runs of a history."""

    open_tracks: dict[ChangeSignature, Track] = field(default_factory=dict)
    _intervals: list[ChangeInterval] = field(default_factory=list)
    _tracks_without_signature: dict[tuple[str, str], Track] = field(default_factory=dict)

    @property
    def intervals(self) -> list[ChangeInterval]:
        """The changes, most recently reported first."""
        return [interval for interval in reversed(self._intervals) if not interval.is_superseded]

    @property
    def open_intervals(self) -> list[ChangeInterval]:
        return deduplicate(track.interval for track in self.open_tracks.values() if track.interval)

    def record_run(self, run: DriftRun) -> None:
        """Move each open change to its state after `run`."""
        presences = {observation.signature: observation.presence for observation in run.observations}
        for observation in run.observations:
            track = self.open_tracks.setdefault(observation.signature, Track(observation))
            track.observation = observation
            if observation.presence == "present" or not track.seen_times:
                track.seen_times.append(run.started)
        for change in run.changes + run.unconfirmed:
            tracks = [self.open_tracks[signature] for signature in change.signatures if signature in self.open_tracks]
            interval = ChangeInterval(change, tracks or [self._get_track_by_subject(change, run)])
            self._intervals.append(interval)
            for track in interval.tracks:
                if track.interval:
                    track.interval.is_superseded = True
                track.interval = interval
        for signature, track in list(self.open_tracks.items()):
            presence = presences.get(signature, "not observed")
            track.state = get_next_state(track.state, presence, is_accepted=run.renewed)
            if track.state in ("gone", "accepted"):
                del self.open_tracks[signature]

    def _get_track_by_subject(self, change: Change, run: DriftRun) -> Track:
        """Return the track for `change` in a `run` of an earlier release, which stored no signatures."""
        new_track = Track(Observation(ChangeSignature("", (), "")))
        track = self._tracks_without_signature.setdefault((change.kind, change.subject), new_track)
        track.seen_times.append(run.started)
        return track


def track_changes(history: list[DriftRun]) -> ChangeTracker:
    """Return the tracker after all runs of `history`."""
    tracker = ChangeTracker()
    for run in history:
        tracker.record_run(run)
    return tracker


@dataclass
class TimelineEntry:
    """A run, or the days between two runs on which nothing ran."""

    kind: RunKind
    day: str
    run: DriftRun | None = None


def build_timeline(history: list[DriftRun]) -> list[TimelineEntry]:
    """Return an entry for each run of `history`, and for each gap between two."""
    entries = [TimelineEntry(get_run_kind(run), run.day, run) for run in history[:1]]
    for previous, run in pairwise(history):
        hours = (get_timestamp(run) - get_timestamp(previous)) / 3600
        if hours > MAX_HOURS_BETWEEN_RUNS:
            entries.append(TimelineEntry("gap", pluralize(round(hours / 24) - 1, "day")))
        entries.append(TimelineEntry(get_run_kind(run), run.day, run))
    return entries


def get_run_kind(run: DriftRun) -> RunKind:
    """Return how `run` ended."""
    if run.renewed:
        return "accepted" if run.changes else "first"
    if run.exit_code:
        return "drift" if run.exit_code == 1 else "unjudged"
    return "tolerated" if run.changes else "quiet"


def get_timestamp(run: DriftRun) -> float:
    """Return the POSIX time at which `run` started, or NaN if its date is invalid."""
    try:
        return datetime.fromisoformat(run.started).timestamp()
    except ValueError:
        return math.nan


@dataclass
class CurrentChange:
    """A change that the current run reports, with its start and its consequences."""

    change: Change
    interval: ChangeInterval | None
    defects: list[str]
    breaks_clients: dict[str, str]
    cases: list[str]  # The ids of the cases whose new findings show the change.


def find_new_findings(results: Results) -> list[Finding]:
    """Return the findings of `results` that the snapshot lacks. Without a comparison, none is new."""
    if not (results.drift and results.drift.compared):
        return []
    return [finding for finding in results.findings if finding.in_snapshot is False]


def describe_current_changes(results: Results, intervals: list[ChangeInterval]) -> list[CurrentChange]:
    """Return the changes of `results`, each with its interval among `intervals`."""
    defect_index, new_findings, current_changes = DefectIndex(results), find_new_findings(results), []
    for change in results.changes:
        violations = {
            signature.subject[:2]
            for signature in change.signatures
            if (signature.metric, signature.value) == ("rule", "broken")
        }
        findings = [
            finding
            for finding in new_findings
            if any((finding.rule, subject) in violations for subject in finding.subjects)
        ]
        broken_clients = dict(sorted({**finding.breaks_clients for finding in findings}.items()))
        interval = next((item for item in intervals if change.signatures == item.change.signatures != []), None)
        defect_ids, case_ids = defect_index.get_defect_ids(findings), [finding.case for finding in findings]
        current_changes.append(CurrentChange(change, interval, defect_ids, broken_clients, case_ids))
    return current_changes
