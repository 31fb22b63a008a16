"""The `drift` command, which compares a server or the vendor's documentation with a stored snapshot."""

from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from conformance.cli import options
from conformance.cli.progress import show_progress
from conformance.core.errors import CannotJudge
from conformance.core.grouping import deduplicate
from conformance.reporting.output_files import clear_previous_results
lazy from conformance.drift.monitor import check_server
lazy from conformance.drift.outcome import DriftOptions, compare_snapshot_files, finalize_drift
lazy from conformance.drift.spec_diff import check_spec_drift
lazy from conformance.reporting.publish import publish_results
lazy from conformance.results.model import Results
lazy from conformance.results.snapshot import read_snapshot
lazy from conformance.runner.dry_run import describe_dry_run
lazy from conformance.runner.settings import format_arguments
lazy from conformance.spec.profile import list_bundled_profiles

# The options that --accept needs besides those of the target, which the results already have without their secrets.
_REPEATED_OPTIONS = (
    *("suite", "only", "skip", "include", "client", "label", "out", "history", "max_requests", "max_tokens"),
    *("concurrency", "rate", "timeout", "idle_timeout", "retries", "backoff", "wait", "target"),
)


@click.command()
@click.argument("snapshot", required=False, type=click.Path(path_type=Path))
@click.argument("newer_snapshot", required=False, type=click.Path(path_type=Path))
@click.option(
    "--spec", metavar="FILE_OR_URL", help="Compare the vendor's page, or an OpenAPI file, with the shipped spec."
)
@click.option("--known", type=click.Path(path_type=Path), help="With --spec: the file that stores accepted changes.")
@click.option("--init", is_flag=True, help="Write the snapshot, or the --known file, if it does not exist.")
@click.option("--accept", is_flag=True, help="Write the changes to the snapshot, or to --known.")
@click.option("--breaking-only", is_flag=True, help="Exit 1 only for breaking changes.")
@click.option("--full", is_flag=True, help="Run every case in full, even if its precheck shows no change.")
@click.option("--history", type=click.Path(path_type=Path), help="The log of runs.  [default: next to the snapshot]")
@options.run_options
def drift(
    snapshot: Path | None,
    newer_snapshot: Path | None,
    spec: str | None,
    known: Path | None,
    init: bool,
    accept: bool,
    breaking_only: bool,
    full: bool,
    history: Path | None,
    **option_values: Any,
) -> int:
    """Report what changed in a server, or in the vendor's page."""

    if (snapshot is None) == (spec is None):
        raise CannotJudge("Give either a snapshot or --spec.")
    has_target = any(option_values[name] for name in ("dry_run", "base_url", "replay", "reference", "target"))
    if (spec or newer_snapshot) and has_target:
        raise CannotJudge("This comparison contacts no target, so it takes none.")
    # The settings under which the snapshot was taken are the defaults.
    defaults = _read_default_options(snapshot) if snapshot and snapshot.exists() else None
    settings = options.build_settings(option_values, defaults)
    if settings.dry_run:
        click.echo("\n".join(describe_dry_run(settings)))
        return 0
    clear_previous_results(Path(settings.out))
    new_snapshot = None
    if snapshot is None:
        results = check_spec_drift(spec or "", known, init, accept)
        results = finalize_drift(results, accept=accept, breaking_only=breaking_only)
    else:
        drift_options = DriftOptions(
            snapshot, history or snapshot.with_suffix(".history.jsonl"), init, accept, breaking_only, full
        )
        if newer_snapshot:
            results = compare_snapshot_files(drift_options, newer_snapshot)
        else:
            with show_progress() as progress:
                results, new_snapshot = check_server(drift_options, settings, progress)
            results = _add_repeated_options(results, option_values | {"history": history})
        # The output must not overwrite the snapshot that it was compared with.
        if snapshot.resolve() == Path(settings.out, "snapshot.json").resolve():
            new_snapshot = None
    publish_results(results, settings.out, new_snapshot)
    return results.exit_code


def _read_default_options(snapshot_path: Path) -> dict[str, Any]:
    """Return the suite, the models and the profile with which the snapshot at `snapshot_path` was taken."""
    snapshot = read_snapshot(snapshot_path)
    profile = snapshot.profile_file or (snapshot.profile if snapshot.profile in list_bundled_profiles() else None)
    return {"suite": snapshot.suite, "model": snapshot.model_order, "profile": profile}


def _add_repeated_options(results: Results, option_values: dict[str, Any]) -> Results:
    """Return `results` with the arguments that repeat its run, given the command line's `option_values`."""
    assert results.drift
    arguments = [option for option in results.target.options if not option.startswith("--seed=")]
    arguments += format_arguments(_REPEATED_OPTIONS, option_values)
    return replace(results, drift=replace(results.drift, options=deduplicate(arguments)))
