"""Writes and reads the reproducer files that `run --example` sends again."""

import shlex
from dataclasses import fields
from pathlib import Path

from msgspec.structs import replace

from conformance.core.errors import CannotJudge
from conformance.core.files import convert, read_versioned_json, write_atomically
from conformance.core.json_values import JsonObject, get_path, parse_json
from conformance.recording.conversation import Step
from conformance.recording.migrations import migrate_reproducer_file
from conformance.recording.request_metadata import Scripted
from conformance.recording.script import Script
from conformance.results.groups import REPRODUCER_FORMAT, ReproducerFile
from conformance.results.model import Results
from conformance.results.patterns import validate_pattern
from conformance.rules.evaluation import require_known_rules

_MAX_REQUEST_COUNT = 2000


def write_reproducer_files(results: Results, output_directory: Path) -> Results:
    """Write a file under `output_directory` for each reproducer in `results`, and return `results` with the paths.

    Delete the file of each earlier defect whose case ran again and no longer shows it.
    """
    directory, defect_ids = output_directory / "defects", {defect.id for defect in results.defects}
    concluded_ids = [case.id for case in results.cases if case.outcome == "concluded"]
    for path in directory.glob("*.json"):
        if path.stem not in defect_ids and get_path(parse_json(path.read_bytes()), "case") in concluded_ids:
            path.unlink()
    defects = []
    for defect in results.defects:
        if defect.example.reproducer:
            write_atomically(path := directory / f"{defect.id}.json", f"{defect.example.reproducer}\n")
            example = replace(defect.example, file=path.as_posix())
            defect = replace(defect, example=example, rerun=format_example_command(results, path))
        defects.append(defect)
    return replace(results, defects=defects)


def format_example_command(results: Results, path: Path) -> str:
    """Return the command that sends the reproducer file at `path` to the target of `results`."""
    options = [option for option in results.target.options if not option.startswith(("--scenarios", "--seed"))]
    return shlex.join(["kimi-conformance", "run", *options, f"--example={path.as_posix()}"])


def read_reproducer_files(path: Path) -> dict[Path, ReproducerFile]:
    """Read the reproducer file at `path`, or each JSON file under that directory. May raise CannotJudge."""
    paths = sorted(other for other in path.rglob("*") if other.suffix.lower() == ".json") if path.is_dir() else [path]
    if not paths:
        raise CannotJudge(f"{path} holds no example. Copy one from the directory `defects` that a run wrote.")
    return {other: _read_reproducer_file(other) for other in paths}


def _read_reproducer_file(path: Path) -> ReproducerFile:
    source, data = f"The example {path}", read_versioned_json(path, JsonObject, REPRODUCER_FORMAT, "example")
    file = convert(migrate_reproducer_file(data), ReproducerFile, source)
    sizes = [len(reproducer.steps) * reproducer.copies for reproducer in file.reproducers]
    if not sizes or not all(0 < size <= _MAX_REQUEST_COUNT for size in sizes):
        raise CannotJudge(f"{source} has no reproducer, or one with no request or over {_MAX_REQUEST_COUNT:,}.")
    for reproducer in file.reproducers:
        require_known_rules([reproducer.rule], source)
        validate_pattern(tuple([*variant.when for variant in reproducer.known]), source)
        for step in convert(reproducer.steps, list[Step], source):
            _validate_step(step, source)
    return file


def _validate_step(step: Step, source: str) -> None:
    """Raise CannotJudge, naming `source`, if `step` would not be sent as it is written."""
    script = step.upstream or {}
    convert(script, Script, source)
    if unknown_names := sorted(script.keys() - {field.name for field in fields(Script)}):
        raise CannotJudge(f"{source} has the unknown field `{unknown_names[0]}` in `upstream`.")
    if step.upstream is None and isinstance(step.probe.expectation, Scripted):
        raise CannotJudge(f"{source} has a scripted step with no `upstream`.")
    if step.link and not isinstance(step.request, dict):
        raise CannotJudge(f"{source} has a step with a link whose request is not an object.")
