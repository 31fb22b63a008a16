"""Runs a real client against an untrusted server, with a temporary home directory, no real key and a timeout."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from conformance.clients import catalog, codex
from conformance.clients.catalog import PROGRAMS_DIRECTORY, Client
from conformance.clients.processes import make_timeout_condition, run_command
from conformance.clients.prompts import PROMPTS
from conformance.core.errors import CannotJudge
from conformance.core.json_values import dump_json, truncate
from conformance.recording.exchange import ClientReport

NO_TELEMETRY = {
    "DO_NOT_TRACK": "1",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "LANGSMITH_TRACING": "false",
    "OTEL_SDK_DISABLED": "true",
}
_STARTUP_TIMEOUT_SECONDS = 30


def run_client(
    client: Client, base_urls: list[str], key: str, model: str, timeout: float, *, has_search: bool = True
) -> list[ClientReport]:
    """Run the test conversation in `client` once for each of `base_urls`, allowing `timeout` seconds for each.

    One process serves all URLs, so that a library is imported only once.
    `has_search` tells whether the server offers search.
    """
    with TemporaryDirectory(prefix="kimi-client-", ignore_cleanup_errors=True) as home_directory:
        environment = {name: os.environ[name] for name in ("PATH", "SYSTEMROOT", "LANG") if name in os.environ}
        environment |= NO_TELEMETRY | {"HOME": home_directory, "OPENAI_API_KEY": key}
        if client.runtime == "codex":
            reports = [
                codex.run_conversation(
                    url, model, Path(home_directory, str(index)), environment, timeout, has_search=has_search
                )
                for index, url in enumerate(base_urls)
            ]
        else:
            reports = _run_program(client, base_urls, model, Path(home_directory), environment, timeout)
    return [
        msgspec.structs.replace(
            report, client=client.name, crash=truncate(report.crash.replace(home_directory, "~"), 400)
        )
        for report in reports
    ]


def _run_program(
    client: Client, base_urls: list[str], model: str, home_directory: Path, environment: dict[str, str], timeout: float
) -> list[ClientReport]:
    """Run the driver program of a Python or Node `client`. A URL that it did not finish gets a crash report."""
    if client.runtime == "python":
        command = [str(catalog.get_python_path()), "-I", "-B", "-Xutf8", str(PROGRAMS_DIRECTORY / "clients.py")]
    else:
        command = [shutil.which("node") or "node", str(PROGRAMS_DIRECTORY / "clients.cjs")]
        environment = environment | {"NODE_PATH": str(catalog.get_clients_directory() / "node_modules")}
    job = {"client": client.name, "urls": base_urls, "model": model, "seconds": timeout} | PROMPTS
    should_stop = make_timeout_condition(_STARTUP_TIMEOUT_SECONDS + timeout * len(base_urls))
    output = run_command([*command, dump_json(job).decode()], environment, should_stop, directory=home_directory)
    report_lines = [line for line in output.stdout.split("\n") if line.startswith("{")]
    if "ready" not in output.stdout:
        raise CannotJudge(f"{client.name} does not start ({output.stderr[-300:]}). Install it again.")
    crash_report = ClientReport(
        crash=output.stderr.strip()[-400:] or "The client exited with no output.", hung=output.status is None
    )
    reports = [msgspec.json.decode(line, type=ClientReport) for line in report_lines]
    return reports + [crash_report] * (len(base_urls) - len(reports))
