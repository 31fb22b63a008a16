"""Files that a release wrote keep opening. The samples in stored/ are never regenerated."""

import json
import shutil
from pathlib import Path

from conformance.core.files import OPENAPI_DIRECTORY
from tests.gateways.harness import get_error_defects, make_faulty_bridge, start_gateway
from tests.harness import PRO

STORED = Path(__file__).parents[1] / "stored"


def test_each_kind_of_stored_file_in_format_1_opens(cli, tmp_path):
    shutil.copytree(STORED / "format-1", tmp_path, dirs_exist_ok=True)
    assert cli("run", "--replay=tape").rules == {"response.fixed-field"}
    assert cli("run", "--replay=tape", "--baseline=baseline.toml").exit_code == 0
    assert cli("report", "results.json").exit_code == 0
    assert "store is true" in (tmp_path / "reports/latest/report.html").read_text()
    result = cli("drift", "snapshot.json", "--replay=tape")
    assert result.exit_code == 0
    assert result.results["drift"]["compared"] == 2
    assert len(result.results["drift"]["history"]) == 2


def test_traces_in_format_1_give_the_findings_that_they_gave_then(cli):
    result = cli("run", "--replay", STORED / "format-1/traces")
    assert {finding["rule"]: finding["case"] for finding in result.results["findings"]} == {
        "error.blames-server": "errors.unknown-model",
        "probe.input-dropped": "input.message.developer-string@kimi-k3.1-pro",
    }


def test_profile_and_an_accepted_page_in_format_1_open(cli):
    samples = STORED / "format-1"
    assert cli("run", "--replay", samples / "tape", "--profile", samples / "profile.toml").exit_code == 0
    assert (
        cli("drift", "--spec", OPENAPI_DIRECTORY / "kimi-responses.yaml", "--known", samples / "page.json").exit_code
        == 0
    )


def test_recording_of_both_sides_in_format_2_opens(cli):
    result = cli("run", "--replay", STORED / "format-2/tape")
    assert result.exit_code == 0
    assert result.results["rules"]["relay.output-changed"]["judged"] == 2


def test_format_3_recording_gives_the_findings_of_its_stored_results(cli):
    samples = STORED / "format-3"
    stored_rules = {finding["rule"] for finding in json.loads((samples / "results.json").read_text())["findings"]}
    assert len(stored_rules) >= 5
    assert cli("run", "--replay", samples / "recording").rules == stored_rules
    assert cli("run", "--replay", samples / "recording", "--baseline", samples / "baseline.toml").exit_code == 0


def test_results_with_defects_render_every_defect(cli):
    path = STORED / "format-3/results.json"
    assert cli("report", path).exit_code == 0
    page = (cli.directory / "reports/latest/report.html").read_text()
    assert all(defect["id"] in page for defect in json.loads(path.read_text())["defects"])


def test_snapshot_with_metrics_and_its_history_show_no_drift(cli, tmp_path):
    for name in ("snapshot.json", "snapshot.history.jsonl"):
        shutil.copy(STORED / "format-3" / name, tmp_path)
    stored_run_count = len((tmp_path / "snapshot.history.jsonl").read_text().splitlines())
    result = cli("drift", "snapshot.json", "--reference", "--suite=smoke", f"--model={PRO}")
    assert result.exit_code == 0
    assert result.results["drift"]["compared"] == 6
    assert len(result.results["drift"]["history"]) == stored_run_count + 1


def test_format_1_examples_fail_on_their_gateway_and_pass_on_a_correct_one(cli):
    bugs = "emails-masked", "default-limit-imposed", "retry-after-dropped", "usage-estimated", "pattern-stripped"
    option = f"--example={STORED / 'format-3/examples'}"
    with start_gateway(cli, make_faulty_bridge(*bugs)) as gateway:
        result = gateway.run("", option)
        result.output_directory /= "again"
        assert len(get_error_defects(result)) == len(bugs)
        gateway.bridge = make_faulty_bridge()
        assert gateway.run("", option).exit_code == 0
