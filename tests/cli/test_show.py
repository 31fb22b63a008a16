"""`show`, `--fail-on`, and how much the terminal prints."""

from xml.etree import ElementTree

import pytest
from click import unstyle
from msgspec.structs import replace

import conformance
from conformance.reporting.terminal import format_terminal_lines
from conformance.results.model import Defect, Example, FeatureCoverage, Results, Target
from tests.gateways.harness import make_faulty_bridge, start_gateway

CASES = ("--reference", "--model=kimi-k3.1-pro", "--only=stream.text", "--only=input.message.developer-string")


def test_show_prints_a_defect_with_its_exchange_from_a_unique_prefix(cli):
    result = cli("run", *CASES, "--fault=no-created", "--fault=store-true", "--out=out")
    show_result = cli("show", "stream.created", "--out=out")
    assert show_result.exit_code == 0
    assert all(
        part in show_result.output for part in ('> {"model"', "< 200", "< response.output_text.delta {", "Repeat")
    )
    assert "response.fixed-field" in result.output
    assert "response.fixed-field" not in show_result.output
    for prefix, message in (("", "Several defects start"), ("x", "No defect in out starts")):
        failure = cli("show", prefix, "--out=out")
        assert (failure.exit_code, message in failure.output, "stream.created" in failure.output) == (2, True, True)


def test_show_prints_both_hops(cli):
    with start_gateway(cli, make_faulty_bridge("retry-after-dropped")) as gateway:
        gateway.run("upstream.429")
    client_hop, upstream_hop = (
        cli("show", "relay.error-changed").output.lower().split("the gateway and the upstream", 1)
    )
    assert "< 429" in client_hop
    assert "< retry-after:" not in client_hop
    assert "< retry-after:" in upstream_hop


@pytest.mark.parametrize(
    ("fault", "impact", "expected_code"),
    [
        ("store-true", "format", 1),
        ("store-true", "client", 0),
        ("parts-never-opened", "Client", 1),  # Its rule is about format, but it breaks a client.
        ("parts-never-opened", "availability", 0),
        ("developer-messages-dropped", "billing", 1),
        ("developer-messages-dropped", "leak", 0),
    ],
)
def test_exit_code_verdict_and_junit_agree_on_fail_on(cli, fault, impact, expected_code):
    result = cli("run", *CASES, f"--fault={fault}", f"--fail-on={impact}")
    assert result.exit_code == result.results["exit_code"] == expected_code
    assert result.results["verdict"] == ("Does not conform" if expected_code else f"Passes with --fail-on {impact}")
    assert result.results["defects"][0]["id"] in result.output
    junit = ElementTree.parse(result.output_directory / "junit.xml").getroot()
    assert (junit.get("failures") != "0") == bool(expected_code)


def test_fail_on_applies_to_check_and_comes_from_pyproject(cli, tmp_path):
    assert cli("run", *CASES, "--fault=store-true", "--record=recording").exit_code == 1
    assert cli("run", *CASES, "--fail-on=severe").exit_code == 2
    (tmp_path / "pyproject.toml").write_text('[tool.kimi-conformance]\nfail-on = "content"\n')
    assert cli("check", "recording").exit_code == 0
    assert cli("check", "recording", "--fail-on=format").exit_code == 1
    assert conformance.check(tmp_path / "recording", fail_on="content").ok


def test_terminal_prints_ten_defects_in_full_and_the_rest_in_a_line_each():
    texts = {"title": "Wrong.", "trigger": "", "fix": "", "rerun": "command"}
    defect = Defect(id="", level="error", basis="tested", example=Example(), rules=["a"], cases=["b"], **texts)
    defects = [replace(defect, id=f"defect-{number:02}") for number in range(50)]
    coverage = FeatureCoverage(2, 30, 400, 410)
    results = Results(command="run", target=Target("live", "server"), profile="", defects=defects, coverage=coverage)
    output = unstyle("\n".join(format_terminal_lines(results)))
    assert [output.count(defect.id) for defect in defects] == [1] * 50
    assert output.count("Repeat") == output.count("Seen in 1 of") == 10
    assert "Trigger" not in output
    assert "Fix" not in output
    assert output.count("400 of 410") == 1
