"""The `report` command, which renders stored results files as an HTML comparison and a badge."""

from pathlib import Path

import click

from conformance.reporting.output_files import require_replaceable
lazy from conformance.core.files import write_atomically
lazy from conformance.reporting.html import render_badge, render_html_report
lazy from conformance.reporting.providers import format_comparison, format_provider_tables
lazy from conformance.results.merge import merge_split_runs
lazy from conformance.results.verdicts import read_results


@click.command()
@click.argument("results_json", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--out", metavar="DIR", default="reports/latest", show_default=True, type=click.Path(path_type=Path))
def report(results_json: tuple[Path, ...], out: Path) -> None:
    """Render results files as one report and a badge, and compare the billing and quality of providers."""

    runs = merge_split_runs([read_results(path) for path in results_json])
    require_replaceable(out, "report.html", "badge.svg")
    write_atomically(out / "report.html", render_html_report(runs))
    write_atomically(out / "badge.svg", render_badge(runs))
    if len(runs) > 1:
        click.echo("\n".join([*format_comparison(runs), *format_provider_tables(runs)]))
    click.echo(f"Wrote {out / 'report.html'} and {out / 'badge.svg'}.")
