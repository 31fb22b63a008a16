"""Reads and writes the drift history, a file with one JSON line for each drift run."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from conformance.core.files import parse_versioned_json, read_text, write_atomically
from conformance.core.grouping import deduplicate
from conformance.results.model import DriftRun, FailedRequest

FORMAT = 1
MAX_RETAINED_REQUESTS = 20


def read_history(path: Path) -> list[DriftRun]:
    """Return the runs in the history at `path`, oldest first. A missing file is an empty history."""
    lines = read_text(path, "history").split("\n") if path.exists() else []
    return [
        parse_versioned_json(line, DriftRun, FORMAT, f"Line {line_number} of the history {path}")
        for line_number, line in enumerate(lines, 1)
        if line.strip()
    ]


def append_run(path: Path, run: DriftRun) -> None:
    """Append `run` to the history at `path`, replacing the file atomically."""
    existing_text = read_text(path, "history").rstrip() if path.exists() else ""
    write_atomically(path, f"{existing_text}\n{msgspec.json.encode(run).decode()}\n".lstrip())


def mark_last_run_accepted(path: Path) -> None:
    """Mark the last run in `path` as accepted, so that earlier runs no longer serve as the baseline for metrics."""
    if runs := read_history(path):
        runs[-1] = msgspec.structs.replace(runs[-1], renewed=True)
        write_atomically(path, msgspec.json.Encoder().encode_lines(runs).decode())


def get_retained_requests(history: list[DriftRun]) -> list[FailedRequest]:
    """Return the earliest distinct failed requests in `history`, so that those in the snapshot are never evicted."""
    return deduplicate(request for run in history for request in run.failed_requests)[:MAX_RETAINED_REQUESTS]


def get_unchanged_runs(history: list[DriftRun]) -> list[DriftRun]:
    """Return the complete runs in `history` that found no change, since the snapshot was last written."""
    runs: list[DriftRun] = []
    for run in history:
        if run.renewed:
            runs = []
        elif run.exit_code != 2 and not run.changes:
            runs.append(run)
    return runs


def get_last_checked_dates(history: list[DriftRun], case_ids: Iterable[str]) -> dict[str, str]:
    """Return the date on which each of `case_ids` last ran in full, or an empty string if `history` does not say."""
    if not history or history[-1].last_checked is None:
        return dict.fromkeys(case_ids, "")
    return dict.fromkeys(case_ids, history[-1].day) | history[-1].last_checked
