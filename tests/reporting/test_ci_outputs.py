"""The JUnit file, and the annotations and step summary for GitHub Actions."""

import re
from xml.etree import ElementTree

SMOKE = "--suite=smoke"


def test_junit_has_exactly_the_attributes_of_its_schema(cli):
    """As in junit-10.xsd, the schema of Jenkins's xUnit plugin."""
    counts = {"name", "time", "tests", "failures", "errors"}
    root = ElementTree.parse(
        cli("run", "--reference", SMOKE, "--fault=store-true").output_directory / "junit.xml"
    ).getroot()
    assert set(root.attrib) == counts
    assert {frozenset(suite.attrib) for suite in root} == {frozenset({*counts, "skipped", "timestamp"})}
    assert all(re.fullmatch(r"\d+\.\d{3}", element.get("time")) for element in [root, *root, *root.iter("testcase")])
    assert sum(float(suite.get("time")) for suite in root) > 0


def test_github_gets_annotations_and_a_summary(cli, serve, tmp_path):
    result = cli.run(serve("no-created"), SMOKE, GITHUB_ACTIONS="true", GITHUB_STEP_SUMMARY=str(tmp_path / "step.md"))
    assert "\n::error title=stream.created-not-first::Event 0 is" in result.output
    assert (tmp_path / "step.md").read_text() == (result.output_directory / "summary.md").read_text()
    failures = list(ElementTree.parse(result.output_directory / "junit.xml").iter("failure"))
    assert len(failures) == len(result.results["defects"]) + len(result.get_case_ids("failed")) == 4
