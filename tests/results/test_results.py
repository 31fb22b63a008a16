"""Results are immutable, and their exit code and verdict follow from their data."""

import msgspec
import pytest

from conformance.results.exit_code import compute_exit_code
from conformance.results.model import Results


def test_first_drift_run_reports_the_defects_in_its_snapshot(cli, serve):
    result = cli("drift", "snapshot.json", "--init", *cli.build_target_options(serve("store-true"), "--suite=smoke"))
    (defect,) = result.results["defects"]
    assert result.exit_code == 0
    assert result.output.startswith("First snapshot written: 1 defect.")
    assert defect["title"] in result.output
    assert defect["rules"][0] in (result.output_directory / "summary.md").read_text()
    assert "no action is needed" not in (result.output_directory / "report.html").read_text()


@pytest.mark.parametrize(("option", "expected_code"), [("--breaking-only", 1), ("--accept", 0)])
def test_stored_results_determine_their_exit_code(cli, serve, option, expected_code):
    cli("drift", "snapshot.json", "--init", *cli.build_target_options(serve(), "--only=stream.text"))
    result = cli("drift", "snapshot.json", option, *cli.build_target_options(serve("store-true"), "--only=stream.text"))
    results = msgspec.convert(result.results, Results)
    assert compute_exit_code(results) == result.exit_code == expected_code
    with pytest.raises(AttributeError, match="immutable"):
        results.exit_code = 2
