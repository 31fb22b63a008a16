"""The `show` command, which prints one defect or drill verdict of stored results in full."""

from pathlib import Path

import click

from conformance.cli import options
from conformance.core.errors import CannotJudge
lazy from conformance.reporting.terminal import format_defect_details, format_drill_details
lazy from conformance.results.verdicts import read_results


@click.command()
@click.argument("defect_id")
@click.option("--out", metavar="DIR", help="The directory with results.json.  [default: reports/latest]")
def show(defect_id: str, out: str | None) -> None:
    """Print one defect in full, with its requests and responses. A unique prefix of DEFECT_ID is enough.

    With a drill's name, print that drill's verdict and its evidence.
    """
    output_directory = Path(options.build_settings({"out": out}).out)
    results = read_results(output_directory / "results.json")
    if drill := results.drills.get(name := defect_id.removeprefix("drill.")):
        click.echo("\n".join(format_drill_details(name, drill, output_directory)))
        return
    matches = [defect for defect in results.defects if defect.id.startswith(defect_id)]
    matches = [defect for defect in matches if defect.id == defect_id] or matches
    if len(matches) != 1:
        problem = "Several defects start" if matches else f"No defect in {output_directory} starts"
        candidate_ids = ", ".join(defect.id for defect in matches or results.defects)
        raise CannotJudge(f"{problem} with {defect_id!r}. The ids are: {candidate_ids or 'none'}.")
    click.echo("\n".join(format_defect_details(results, matches[0])))
