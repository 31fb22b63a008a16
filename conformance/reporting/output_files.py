"""Recognizes the output files in --out, so that no other file is overwritten."""

import re
from pathlib import Path

from conformance.core.errors import CannotJudge

# A pattern for the start of each file.
_SIGNATURES = {
    "results.json": rb'\{\s*"format": ?\d+,\s*"version": ?"[^"]*",\s*"command"',
    "snapshot.json": rb'\{\s*("aliases": ?\{.*?\},\s*)?"blocked": ?\[.*?\],\s*"format"',
    "report.html": rb"\s*<!doctype html>.*?kimi-conformance</title>",
    "junit.xml": rb'<\?xml[^>]*>\s*<testsuites name="kimi-conformance"',
    "summary.md": rb"## kimi-conformance: ",
    "badge.svg": rb"<svg.*?Kimi",
}
DRILL_RUNS_DIRECTORY = "drill-runs"
RESULT_FILES = ("results.json", "report.html", "junit.xml", "summary.md")


def is_output_file(path: Path) -> bool:
    """Return whether `path` is an output file that this tool wrote."""
    if path.name not in _SIGNATURES or not path.is_file():
        return False
    with path.open("rb") as file:
        return bool(re.match(_SIGNATURES[path.name], file.read(1 << 20), re.DOTALL))


def require_replaceable(output_directory: Path, *names: str) -> None:
    """Raise CannotJudge if one of `names` in `output_directory` is neither empty nor written by this tool."""
    for path in (output_directory / name for name in names):
        if path.exists() and not is_output_file(path) and (path.is_dir() or path.stat().st_size):
            raise CannotJudge(
                f"{path} was not written by this tool, so it is not overwritten. Move it, or choose another --out."
            )


def clear_previous_results(output_directory: Path) -> None:
    """Delete the previous results in `output_directory`, so that they are not mistaken for the new ones.

    An unusable directory fails here, before any request is sent.
    """
    output_directory.mkdir(parents=True, exist_ok=True)
    require_replaceable(output_directory, *RESULT_FILES, "snapshot.json")
    for name in RESULT_FILES:
        (output_directory / name).unlink(missing_ok=True)
