"""The `check` command and `conformance.check`, which evaluate captured traffic without sending requests."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import click

from conformance.cli import options
from conformance.reporting.output_files import RESULT_FILES, is_output_file, require_replaceable
lazy from conformance.core.json_values import pluralize, truncate
lazy from conformance.recording.exchange import MAX_BODY_BYTES
lazy from conformance.reporting.publish import publish_results
lazy from conformance.results.builder import ExitPolicy
lazy from conformance.results.model import Results
lazy from conformance.results.traffic import CaptureFile, TrafficChecker
lazy from conformance.results.verdicts import apply_fail_on
lazy from conformance.rules.registry import Impact

Source = str | os.PathLike[str] | bytes


@click.command("check")
@click.argument("paths", nargs=-1, required=True)
@options.profile
@options.model
@options.gate
@options.fail_on
@options.out
def check_command(paths: tuple[str, ...], **option_values: Any) -> int:
    """Check capture files, or directories of them. `-` is standard input."""
    settings = options.build_settings(option_values)
    require_replaceable(Path(settings.out), *RESULT_FILES)
    results = check(
        *(sys.stdin.buffer.read(MAX_BODY_BYTES + 1) if path == "-" else path for path in paths),
        profile=settings.profile or "evolink",
        aliases=settings.aliases,
        baseline=settings.baseline,
        update_baseline=settings.update_baseline,
        strict=settings.strict,
        fail_on=settings.fail_on,
        rules=settings.rule,
        processes=os.process_cpu_count() or 1,
    )
    publish_results(results, settings.out)
    return results.exit_code


def check(
    *sources: Source,
    profile: str | os.PathLike[str] = "evolink",
    aliases: dict[str, str] | None = None,
    baseline: str | os.PathLike[str] | None = None,
    update_baseline: bool = False,
    strict: bool = False,
    fail_on: Impact = "format",
    rules: Iterable[str] = (),
    processes: int = 1,
) -> Results:
    """Evaluate `sources`, each a file, a directory or the bytes of a capture, in up to `processes` processes.

    `aliases` maps a model to your server's name for it. The other keywords are the options of the `check` command.
    An unreadable capture is listed in `blockages`. An invalid `profile` or `baseline` raises CannotJudge.
    """
    checker = TrafficChecker(
        os.fspath(profile),
        aliases or {},
        ExitPolicy(Path(baseline) if baseline else None, update_baseline, strict, rules=list(rules)),
    )
    checker.evaluate_files(list({file.name: file for file in _iter_capture_files(sources)}.values()), processes)
    if skipped_names := checker.skipped_files:
        files = pluralize(len(skipped_names), "file")
        name_list = truncate(", ".join(skipped_names), 300)
        checker.results = checker.results.with_notes(f"Passed over {files} with no Responses exchange: {name_list}")
    names = ["-" if isinstance(source, bytes) else CaptureFile.from_path(Path(source)).name for source in sources]
    label = ", ".join(names) if len(names) <= 3 else f"{names[0]} and {len(names) - 1} more"
    results = checker.build_final_results(label, if_empty="No exchange with a Responses endpoint was found.")
    return apply_fail_on(results, fail_on)


def _iter_capture_files(sources: tuple[Source, ...]) -> Iterator[CaptureFile]:
    """Yield the files in `sources`. Captures passed as bytes are named `-`, `-2`, and so on."""
    unnamed_count = 0
    for source in sources:
        if isinstance(source, bytes):
            unnamed_count += 1
            yield CaptureFile("-" if unnamed_count == 1 else f"-{unnamed_count}", source)
        elif (path := Path(source)).is_dir():
            yield from _walk_directory(path)
        else:
            yield CaptureFile.from_path(path)


def _walk_directory(root: Path) -> Iterator[CaptureFile]:
    """Yield the files under `root` except hidden files and our own outputs, then each unreadable directory."""
    walk_errors: list[OSError] = []
    visited: set[Path] = set()
    for directory, subdirectories, names in root.walk(on_error=walk_errors.append, follow_symlinks=True):
        # A symlink may lead to a directory a second time, or form a cycle.
        if (real_path := directory.resolve()) in visited:
            subdirectories.clear()
            continue
        visited.add(real_path)
        subdirectories[:] = sorted(name for name in subdirectories if not name.startswith("."))
        for path in (directory / name for name in sorted(names) if not name.startswith(".")):
            # Include a broken symlink so that it is reported. Exclude a named pipe, because reading it would block.
            if not is_output_file(path) and (path.is_file() or not path.exists()):
                yield CaptureFile.from_path(path, was_named=False)
    yield from (CaptureFile.from_path(Path(error.filename)) for error in walk_errors)
