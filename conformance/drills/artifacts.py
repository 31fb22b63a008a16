"""Writes the stdout, stderr and HTTP exchanges of each application run to the output directory."""

from contextlib import suppress
from pathlib import Path

from conformance.core.files import write_atomically
from conformance.core.json_values import dump_json
from conformance.drills.redaction import OutputRedactor
from conformance.drills.run import ApplicationRun
from conformance.reporting.output_files import DRILL_RUNS_DIRECTORY

_FILE_NAMES = ("stdout.txt", "stderr.txt", "service.log", "second-stdout.txt", "check.txt", "exchanges.txt")


def clear_runs(output_directory: Path) -> None:
    """Delete the files that `write_run` wrote to `output_directory`, and leave any others."""
    for directory in output_directory.glob(f"{DRILL_RUNS_DIRECTORY}/[0-9][0-9][0-9]*-*/"):
        for name in _FILE_NAMES:
            (directory / name).unlink(missing_ok=True)
        with suppress(OSError):
            directory.rmdir()


def write_run(output_directory: Path, redactor: OutputRedactor, run: ApplicationRun) -> None:
    """Write the files of `run` that are not empty to `output_directory`, with requests redacted by `redactor`."""
    exchanges = []
    for number, request in enumerate(run.requests, 1):
        seconds, note = request.received_at - run.requests[0].received_at, ", injected" * (request in run.faulted)
        exchanges += [
            f"> Request {number}, at {seconds:.2f} s\n{dump_json(request.body).decode()}",
            f"< Status {request.response_status}{note}\n{request.response_body.decode(errors='replace')}",
        ]
    contents = (
        run.process.stdout,
        run.process.stderr,
        run.process.service_log,
        run.second_process and run.second_process.stdout,
        run.check and run.check.output,
        redactor.redact("\n\n".join(exchanges)),
    )
    for name, content in zip(_FILE_NAMES, contents, strict=True):
        if content:
            write_atomically(output_directory / DRILL_RUNS_DIRECTORY / run.name / name, content)
