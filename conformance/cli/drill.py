"""The `drill` command, which injects API faults into an application and reports how it handles them."""

import shlex
from functools import partial
from pathlib import Path
from typing import Any

import click

from conformance.cli import options
from conformance.core.errors import CannotJudge
from conformance.reporting.output_files import clear_previous_results
lazy from conformance.core.json_values import truncate
lazy from conformance.drills.applications import ServiceApplication, create_application
lazy from conformance.drills.artifacts import clear_runs, write_run
lazy from conformance.drills.catalog import GROUPS, select_drills
lazy from conformance.drills.model import ModelOptions
lazy from conformance.drills.redaction import OutputRedactor
lazy from conformance.drills.runner import RunOptions
lazy from conformance.drills.session import SessionOptions, run_drills
lazy from conformance.reporting.publish import publish_results
lazy from conformance.runner.settings import format_arguments
lazy from conformance.spec.profile import DEFAULT_PROFILE

_SECONDS = click.FloatRange(0, 86_400, min_open=True)
# The options that a rerun command copies from the original command.
_RERUN_OPTIONS = (
    "port",
    "start",
    "ready",
    "check",
    "call",
    "skip_tool",
    "answer",
    "stdin",
    "timeout",
    "patience",
    "profile",
    "model",
)


@click.command(context_settings={"allow_interspersed_args": False})
@click.argument("command", metavar="-- COMMAND...", nargs=-1)
@click.option("--list", "list_drills", is_flag=True, help="List the drills, and run nothing.")
@click.option("--only", metavar="NAME", multiple=True, help="Run only this drill, or this group. Repeatable.")
@click.option("--skip", metavar="NAME", multiple=True, help="Skip this drill or group. Repeatable.")
@click.option("--port", type=click.IntRange(1, 65535), help="A running service uses http://127.0.0.1:PORT/v1.")
@click.option("--start", metavar="COMMAND", help="Start this service once. The command after -- then triggers it.")
@click.option("--ready", metavar="URL", help="The service is ready once this URL responds.")
@click.option("--check", metavar="COMMAND", help="Run this after each run. A status other than 0 fails the drill.")
@click.option("--call", metavar="TOOL[=JSON]", multiple=True, help="Allow calls to this tool. `*` allows all.")
@click.option("--skip-tool", metavar="TOOL", multiple=True, help="Never call this tool. `*` is a wildcard.")
@click.option("--answer", metavar="TEXT", help="What the model answers, if the application needs a certain answer.")
@click.option("--stdin", type=click.Path(exists=True, dir_okay=False), help="A file that each run reads as its input.")
@click.option(
    "--timeout", type=_SECONDS, metavar="SECONDS", help="For one run.  [default: 30 + 3 times a fault-free run]"
)
@click.option(
    "--patience", type=_SECONDS, metavar="SECONDS", help="The longest idle timeout that the application may have."
)
@click.option("--jobs", type=click.IntRange(1, 64), default=1, metavar="N", help="Concurrent runs.  [default: 1]")
@options.profile
@options.model
@options.gate
@options.out
def drill(command: tuple[str, ...], list_drills: bool, **option_values: Any) -> int:
    """Run an application against each API failure and edge case, and report those that it mishandles.

    The command gets OPENAI_BASE_URL and OPENAI_API_KEY. With --start or --port, it sends one message to a service
    and prints the answer. No tool is called unless --call names it.
    """
    if list_drills:
        for group, drills in GROUPS.items():
            click.echo("\n".join([group, *(f"  {item.name:<24} {item.description}" for item in drills)]))
        return 0
    if not command:
        raise CannotJudge("Give the application's command, as in: kimi-conformance drill -- python app.py")
    shared_options = {
        name: option_values[name]
        for name in ("profile", "model", "baseline", "update_baseline", "strict", "rule", "out")
    }
    settings = options.build_settings(shared_options, for_an_application=True)
    port, start_command, ready_url, check_command, stdin = map(
        option_values.get, ("port", "start", "ready", "check", "stdin")
    )
    application = create_application(
        list(command), Path(stdin).read_bytes() if stdin else b"", port, start_command, ready_url
    )
    if isinstance(application, ServiceApplication) and option_values["jobs"] > 1:
        raise CannotJudge("A service has one base URL, so --jobs cannot be used with --start or --port.")
    redactor = OutputRedactor([*command, start_command or "", ready_url or "", check_command or ""])
    calls = [call.partition("=") for call in option_values["call"]]
    output_directory = Path(settings.out)
    session_options = SessionOptions(
        drills=select_drills(option_values["only"], option_values["skip"]),
        label=truncate(redactor.redact(start_command or shlex.join(map(redactor.redact, command))), 100),
        format_rerun=partial(_format_rerun_command, command, option_values, redactor),
        run=RunOptions(
            model=ModelOptions(
                {name.strip(): arguments or None for name, _, arguments in calls},
                option_values["skip_tool"],
                option_values["answer"],
            ),
            timeout=option_values["timeout"],
            idle_timeout=option_values["patience"],
            check_command=check_command,
            redactor=redactor,
            on_run=partial(write_run, output_directory, redactor),
        ),
        profile=settings.profile or DEFAULT_PROFILE,
        aliases=settings.aliases,
        exit_policy=settings.exit_policy,
        port=port or 0,
        job_count=option_values["jobs"],
        on_progress=partial(click.echo, err=True),
    )
    clear_previous_results(output_directory)
    clear_runs(output_directory)
    results = run_drills(application, session_options)
    publish_results(results, settings.out)
    return results.exit_code


def _format_rerun_command(
    command: tuple[str, ...], option_values: dict[str, Any], redactor: OutputRedactor, extra_options: list[str]
) -> str:
    """Return a redacted shell command that repeats this run with `extra_options` added."""
    arguments = [*format_arguments(_RERUN_OPTIONS, option_values), "--", *command]
    return shlex.join(["kimi-conformance", "drill", *extra_options, *map(redactor.redact, arguments)])
