"""Writes the output files of a command and prints its results."""

import os
from contextlib import suppress
from pathlib import Path

import click

from conformance.core.files import write_atomically, write_json
from conformance.reporting import ci
from conformance.reporting.html import render_html_report
from conformance.reporting.messages import escape_control_characters
from conformance.reporting.output_files import RESULT_FILES, require_replaceable
from conformance.reporting.terminal import format_terminal_lines
from conformance.results.model import Results
from conformance.results.snapshot import Snapshot, write_snapshot


def publish_results(results: Results, output_directory: str, snapshot: Snapshot | None = None) -> None:
    """Write `results` and `snapshot` to `output_directory`, and report them to the terminal and to GitHub Actions."""
    directory = Path(output_directory)
    require_replaceable(directory, *RESULT_FILES)
    write_json(directory / "results.json", results)
    if snapshot:
        write_snapshot(directory / "snapshot.json", snapshot)
    summary = ci.render_markdown(results)
    write_atomically(directory / "junit.xml", ci.render_junit(results))
    write_atomically(directory / "summary.md", summary)
    write_atomically(directory / "report.html", render_html_report([results]))
    click.echo("\n".join(format_terminal_lines(results)))
    click.echo(f"  Report: {escape_control_characters(directory / 'report.html')}")
    if os.environ.get("GITHUB_ACTIONS") == "true":
        for line in ci.format_annotations(results):
            click.echo(line)
        if step_summary := os.environ.get("GITHUB_STEP_SUMMARY"):
            # A container may inherit the variable without the file, which must not change the exit code.
            with suppress(OSError), Path(step_summary).open("a", encoding="utf-8") as file:
                file.write(summary)
