"""The journal of a live run in OUT/exchanges, from which `--resume` continues.

Live exchanges cost money, so those of the previous run are archived and never deleted.
"""

import threading
from contextlib import ExitStack, suppress
from pathlib import Path

import msgspec

from conformance.core.errors import CannotJudge
from conformance.core.files import read_text, report_write_errors, write_json
from conformance.core.json_values import JsonObject, as_object, parse_json
from conformance.recording.store import RecordingStore
from conformance.results.model import Case
from conformance.runner.manifest import MANIFEST_FILE, Manifest, read_manifest, write_manifest
from conformance.runner.settings import Settings

_FIXED_OPTIONS = ("profile", "model", "suite", "only", "skip", "include")
# The manifest has the seed that the run used, which is random if `seed` is None.
_SAVED_OPTIONS = (
    *("seed", "scenarios", "client", "record", "without"),
    *("baseline", "update-baseline", "strict", "fail-on", "waive"),
)
_SETTINGS_FILE = ".settings.json"
_FINISHED_CASES_FILE = ".finished.jsonl"


def read_resume_settings(output_directory: Path) -> JsonObject:
    """Return the options of the run in `output_directory`, so that `--resume` need not repeat them."""
    directory = output_directory / "exchanges"
    if not (directory / MANIFEST_FILE).exists():
        raise CannotJudge(f"There is no run to resume in {output_directory}.")
    manifest = read_manifest(directory)
    path = directory / _SETTINGS_FILE
    saved_options = as_object(parse_json(read_text(path, "settings"))) if path.exists() else {}
    return saved_options | {name: getattr(manifest, name) for name in _FIXED_OPTIONS}


class RunJournal:
    """Logs the options and the finished cases of a live run beside its cassettes."""

    def __init__(self, settings: Settings, manifest: Manifest, stack: ExitStack) -> None:
        """Open the journal of the run that `settings` and `manifest` describe, and lock it until `stack` closes."""
        self.directory = Path(settings.out, "exchanges").resolve()
        self._lock = threading.Lock()
        self._store = RecordingStore(self.directory)
        self._store.lock(stack, conflict_message=f"Another run is writing to {settings.out}.")
        if settings.resume:
            _require_same_run(read_manifest(self.directory), manifest, settings.out)
        else:
            self._move_previous_run_to_archive(manifest.started)
        write_manifest(self.directory, manifest, self.read_finished_cases())
        options = msgspec.to_builtins(settings)
        write_json(self.directory / _SETTINGS_FILE, {name: options[name] for name in _SAVED_OPTIONS})

    def _move_previous_run_to_archive(self, started: str) -> None:
        directory = self.directory
        if (directory / MANIFEST_FILE).exists():
            read_manifest(directory)  # Raises unless the manifest is ours.
            self._store.move_all(RecordingStore.create_archive(directory.parent, started))
        elif directory.is_file() or (directory.is_dir() and any(directory.iterdir())):
            raise CannotJudge(f"{directory} was not written by kimi-conformance. Move it, or choose another --out.")

    def append_case(self, case: Case) -> None:
        """Append `case` to the journal, so that a killed run can be resumed."""
        path = self.directory / _FINISHED_CASES_FILE
        with self._lock, report_write_errors(path), path.open("ab") as file:
            # The newline comes first, to terminate any partial line from a killed run.
            file.write(b"\n" + msgspec.json.encode(msgspec.structs.replace(case, log=[], notes=[])))

    def read_finished_cases(self) -> list[Case]:
        """Return the cases in the journal that need not run again."""
        path = self.directory / _FINISHED_CASES_FILE
        if not path.exists():
            return []
        cases = {}
        for line in path.read_bytes().split(b"\n"):
            with suppress(msgspec.DecodeError):
                case = msgspec.json.decode(line, type=Case)
                cases[case.id] = case
        return [case for case in cases.values() if case.outcome != "blocked"]


def _require_same_run(previous: Manifest, current: Manifest, output_directory: str) -> None:
    for name in ("version", "address", "upstream", *_FIXED_OPTIONS, "seed"):
        if (value := getattr(previous, name)) != getattr(current, name):
            option = f"target: {previous.recorded_from}" if name == "address" else f"{name}: {value}"
            raise CannotJudge(f"The run in {output_directory} had another {option}. Resume it as it was, or restart.")
