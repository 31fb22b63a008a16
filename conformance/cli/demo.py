"""The `demo` command, which compares recorded runs of real gateways and model servers."""

from pathlib import Path
lazy from compression import zstd

import click

from conformance.reporting.output_files import require_replaceable
lazy from conformance.core.files import CASSETTE_DIRECTORY, parse_versioned_json, write_atomically, write_json
lazy from conformance.reporting.html import render_html_report
lazy from conformance.reporting.providers import format_comparison
lazy from conformance.results.model import FORMAT, Results


@click.command()
@click.option("--out", metavar="DIR", default="reports/demo", show_default=True, type=click.Path(path_type=Path))
def demo(out: Path) -> None:
    """Compare recorded runs of real gateways and servers, with no key and no network."""
    require_replaceable(out, "report.html")
    runs = []
    # These are results and not cassettes, because a replay cannot repeat the experiments that find a trigger.
    for path in sorted(CASSETTE_DIRECTORY.glob("demo/*.json.zst")):
        results = parse_versioned_json(zstd.decompress(path.read_bytes()).decode(), Results, FORMAT, str(path))
        runs.append(results)
        directory = out / path.name.removesuffix(".json.zst")
        require_replaceable(directory, "results.json")
        write_json(directory / "results.json", results)
        for defect in results.defects:
            if defect.example.reproducer:
                write_atomically(directory / "defects" / f"{defect.id}.json", defect.example.reproducer)
    write_atomically(out / "report.html", render_html_report(runs))
    click.echo("\n".join(format_comparison(runs)))
    click.echo(f"These runs were recorded. Open {out / 'report.html'} for their defects and the real clients.")
    click.echo(f"Run its replay commands in {CASSETTE_DIRECTORY.parent}.")
