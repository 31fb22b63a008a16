"""The manifest of a recording, which lists its cases and options, and the code that publishes and replays one."""

from operator import attrgetter
from pathlib import Path
from typing import get_args

import msgspec
from msgspec.structs import replace

from conformance.core.errors import CannotJudge
from conformance.core.files import read_versioned_json, write_json
from conformance.core.grouping import deduplicate
from conformance.core.json_values import truncate
from conformance.recording.cassette import FORMAT
from conformance.recording.migrations import matches_manifest_count
from conformance.recording.store import RecordingStore
from conformance.results.model import Case, Source
from conformance.results.record import CaseRecord, evaluate_case
from conformance.rules.evaluation import parse_exchange
from conformance.runner.settings import Settings, Suite
from conformance.spec.profile import Profile

_SUITES = get_args(Suite)
_get_target = attrgetter("recorded_from", "profile", "upstream")
MANIFEST_FILE = "manifest.json"


class Manifest(msgspec.Struct, kw_only=True):
    """The content of manifest.json: the target, the options and the cases of a recorded run."""

    format: int = FORMAT
    version: str
    source: Source
    recorded_from: str
    started: str
    profile: str
    suite: Suite
    model: list[str]
    only: list[str] = []
    skip: list[str] = []
    include: list[str] = []
    without: list[str] = []
    seed: int = 0
    upstream: bool = False
    address: str = ""  # A short hash of the URL and the headers, because `recorded_from` is only a label.
    cases: list[Case] = []

    @property
    def model_entries(self) -> dict[str, str]:
        """The `NAME=ALIAS` entries of `model`, by name."""
        return {entry.partition("=")[0]: entry for entry in self.model}


def read_manifest(directory: Path) -> Manifest:
    """Return the manifest of the recording in `directory`."""
    if not (directory / MANIFEST_FILE).is_file():
        raise CannotJudge(
            f"{directory} is not a recording: it has no {MANIFEST_FILE}. Make one with `run --record`, "
            "or evaluate other captures with `check`."
        )
    return read_versioned_json(directory / MANIFEST_FILE, Manifest, FORMAT, "manifest")


def write_manifest(directory: Path, manifest: Manifest, cases: list[Case]) -> None:
    """Write `manifest` with `cases` to `directory`, without the fields that each replay computes again."""
    stored = msgspec.to_builtins(replace(manifest, cases=cases))
    for case in stored["cases"]:
        del case["log"], case["notes"], case["status"]
    write_json(directory / MANIFEST_FILE, stored)


def require_replaceable(directory: Path, manifest: Manifest) -> None:
    """Raise unless the run in `manifest` can be recorded to `directory` without losing files or cases."""
    if (directory / MANIFEST_FILE).exists():
        previous = read_manifest(directory)
        if not _has_same_target(previous, manifest) and _has_cases_not_rerun(previous, manifest):
            raise CannotJudge(
                f"{directory} holds cases from {previous.recorded_from} that this run would not record again, and the "
                "two cannot be mixed. Give --record another directory, or the same --label, profile and aliases."
            )
    elif directory.is_file() or any(directory.glob("*.yaml")):
        raise CannotJudge(f"{directory} holds files that are not a recording of ours. Give --record its own directory.")
    if Path.cwd().is_relative_to(directory.resolve()):
        raise CannotJudge("A recording cannot replace the current directory. Give --record a directory of its own.")


def _has_same_target(previous: Manifest, current: Manifest) -> bool:
    has_same_aliases = set(previous.model) >= {
        entry for name, entry in current.model_entries.items() if name in previous.model_entries
    }
    return has_same_aliases and _get_target(previous) == _get_target(current)


def _has_cases_not_rerun(previous: Manifest, current: Manifest) -> bool:
    return (
        bool(current.only and not (previous.only and set(previous.only) <= set(current.only)))
        or not set(current.skip) <= set(previous.skip)
        or not set(previous.include) <= set(current.include)
        or not previous.model_entries.keys() <= current.model_entries.keys()
        or _SUITES.index(previous.suite) > _SUITES.index(current.suite)
    )


def _merge_manifests(previous: Manifest, current: Manifest) -> Manifest:
    return replace(
        current,
        suite=max(previous.suite, current.suite, key=_SUITES.index),
        model=deduplicate(previous.model + current.model),
        only=deduplicate(previous.only + current.only) if previous.only and current.only else [],
        skip=[pattern for pattern in previous.skip if pattern in current.skip],
        include=deduplicate(previous.include + current.include),
        cases=list({case.id: case for case in previous.cases + current.cases}.values()),
    )


def publish_recording(source: Path, destination: Path) -> None:
    """Merge the recording in `source` into `destination`. Cases that did not run again stay, as do the user's files."""
    manifest = read_manifest(source)
    new_files = _list_cassettes(source, manifest)
    obsolete_names = []
    if (destination / MANIFEST_FILE).exists():
        previous = read_manifest(destination)
        if _has_same_target(previous, manifest):
            manifest = _merge_manifests(previous, manifest)
        else:
            obsolete_names = [path.name for path in _list_cassettes(destination, previous)]
    with RecordingStore(destination).update(new_files, obsolete_names) as staging_directory:
        (staging_directory / MANIFEST_FILE).unlink(missing_ok=True)  # It may be a symlink into another recording.
        write_manifest(staging_directory, manifest, manifest.cases)


def _list_cassettes(directory: Path, manifest: Manifest) -> list[Path]:
    return [RecordingStore(directory).get_case_path(case.id) for case in manifest.cases if case.exchanges]


def apply_manifest_settings(settings: Settings, manifest: Manifest) -> Settings:
    """Return `settings` with the suite and models of `manifest`, and its profile unless `settings` has one."""
    recorded = manifest.model_entries
    if unknown := [name for name in settings.aliases if name not in recorded]:
        raise CannotJudge(f"The recording has no model {unknown[0]}. It has: {', '.join(recorded)}.")
    return replace(
        settings,
        suite=manifest.suite,
        include=deduplicate(settings.include + manifest.include),
        model=[recorded[name] for name in settings.aliases or recorded],
        profile=settings.profile or manifest.profile,
        without=settings.without or manifest.without,
    )


def replay_case(case: Case, directory: Path, profile: Profile) -> CaseRecord:
    """Evaluate the cassette of `case` in `directory` with the current rules and `profile`."""
    try:
        exchanges = RecordingStore(directory).read_case(case.id) if case.exchanges else []
        if not matches_manifest_count(exchanges, case.exchanges):
            raise ValueError(f"it has {len(exchanges)} of {case.exchanges} exchanges")
        if any(exchange.sender == "application" for exchange in exchanges):
            raise ValueError("an exchange has lost its x-kimi-conformance header")
        parsed_exchanges = [parse_exchange(exchange, profile, number) for number, exchange in enumerate(exchanges, 1)]
    except (OSError, ValueError, CannotJudge) as error:
        cause = truncate(str(error.strerror if isinstance(error, OSError) else error), 200)
        reason = f"The cassette of {case.id} is missing or damaged: {cause}. Restore it, or record again."
        return CaseRecord(replace(case, outcome="blocked", reason=reason))
    return evaluate_case(replace(case, status="passed"), parsed_exchanges, profile)
