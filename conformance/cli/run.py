"""The `run` command, which runs the conformance suite against a server or a recording."""

from pathlib import Path
from typing import Any

import click

from conformance.cli import options
from conformance.cli.progress import show_progress
from conformance.core.errors import CannotJudge
from conformance.reporting.output_files import clear_previous_results
lazy from conformance.diagnosis.diagnosis import Diagnosis
lazy from conformance.diagnosis.recheck import recheck_defects
lazy from conformance.reporting.publish import publish_results
lazy from conformance.results.snapshot import take_snapshot
lazy from conformance.results.verdicts import apply_fail_on
lazy from conformance.runner.dry_run import describe_dry_run
lazy from conformance.runner.journal import read_resume_settings
lazy from conformance.runner.run import Run
lazy from conformance.runner.session import execute_run


@click.command()
@click.argument("arguments", metavar="[URL]", nargs=-1)
@options.run_options
@options.gate
@options.fail_on
@click.option("--waive", metavar="FEATURE[@MODEL]", multiple=True, help="Allow a feature to have no conclusive case.")
@click.option("--last-failed", is_flag=True, help="Send only the examples of the defects in --out.")
@click.option("--example", metavar="PATH", multiple=True, help="Send only the examples in this file or directory.")
def run(arguments: tuple[str, ...], **option_values: Any) -> int:
    """Run the suite against a server or a recording. URL is short for --base-url."""

    for argument in arguments:
        # --client may be followed by several names.
        if option_values["client"] and "://" not in argument:
            option_values["client"] += (argument,)
        elif option_values["base_url"]:
            raise CannotJudge("Give one address, either as an argument or in --base-url.")
        else:
            option_values["base_url"] = argument
    settings = options.build_settings(option_values)
    if settings.resume:
        settings = options.build_settings(option_values, read_resume_settings(Path(settings.out)))
    if settings.dry_run:
        click.echo("\n".join(describe_dry_run(settings)))
        return 0
    if settings.last_failed or settings.example:
        results, output_directory = recheck_defects(settings)
        # A named reproducer must pass, whatever its impact.
        results = apply_fail_on(results, "format" if settings.example else settings.fail_on)
        publish_results(results, output_directory)
        return results.exit_code
    if not settings.resume:
        clear_previous_results(Path(settings.out))
    with Run(settings, Diagnosis) as suite_run, show_progress() as progress:
        results = apply_fail_on(execute_run(suite_run, progress), settings.fail_on)
    publish_results(results, settings.out, take_snapshot(results, suite_run.records.values()))
    return results.exit_code
