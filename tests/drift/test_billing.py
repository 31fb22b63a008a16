"""Drift of the bill and of quality, the cheap check_drift, and the texts of the vendor's page."""

import json

import pytest

from benchmarks.resellers import CHEATS, make_billing_fault, reduce_cache_hits
from conformance.drift.history import read_history
from conformance.reference_server.faults import find_fault
from conformance.reference_server.service import ResponseService
from tests.builders import match_request_numbers
from tests.harness import KEY, PRO

FEW_CASES = ("--only=input.string", "--only=input.instructions", "--only=stream.text", "--only=cache.repeated-prefix")


@pytest.fixture
def check_drift(cli, serve):
    server = serve()

    def run_check(*faults, options=FEW_CASES):
        # No cache lasts for a day.
        server.service = ResponseService(KEY, server.service.seed + 1, list(faults))
        return cli("drift", "snap.json", "--init", *cli.build_target_options(server, *options))

    return run_check


def get_changes(result):
    return result.results["drift"]["changes"]


def test_each_kind_of_padding_is_a_single_change_that_names_it(check_drift):
    assert check_drift().exit_code == 0
    for name in ("cache hits are counted twice", "a hidden prompt of 9,000 tokens"):
        fault, subject = CHEATS[name]
        (change,) = get_changes(check_drift(fault))
        assert (change["kind"], change["subject"]) == ("breaking", subject)
        assert all(" tokens, $" in change[side] for side in ("before", "after"))
    assert check_drift(fault, options=[*FEW_CASES, "--accept"]).exit_code == 0
    assert check_drift(fault).exit_code == 0


def test_a_single_miss_of_the_cache_is_no_drift(check_drift):
    options, once = ["--only=cache.repeated-prefix"], match_request_numbers(3)
    check_drift(options=options)
    result = check_drift(make_billing_fault(reduce_cache_hits(0), once), options=options)
    assert (result.exit_code, result.rules) == (0, {"bill.cache-missed"})


def test_accepting_from_a_file_makes_previous_runs_no_longer_count(check_drift, cli):
    for _ in range(2):
        check_drift()
    assert cli("drift", "snap.json", "reports/latest/snapshot.json", "--accept", "--out=other").exit_code == 0
    assert [run.renewed for run in read_history(cli.directory / "snap.history.jsonl")] == [True, True]


def test_an_older_snapshot_gains_the_metrics_on_a_run_without_drift(check_drift, tmp_path):
    check_drift()
    old = json.loads((tmp_path / "snap.json").read_text())
    del old["quality"], old["recounted"], old["models"][PRO]["output_rates"]
    for case in old["models"][PRO]["cases"].values():
        case.pop("input_tokens", None), case.pop("repeat", None)
    (tmp_path / "snap.json").write_text(json.dumps(old))
    assert "Added cases, metrics" in check_drift().output
    fault, subject = CHEATS["every count is a quarter higher"]
    assert [change["subject"] for change in get_changes(check_drift(fault))] == [subject]


@pytest.mark.trial
def test_a_precheck_is_cheap_and_leads_to_what_was_dropped(check_drift):
    families = (
        "limit tools search images history stream reasoning shaped generated examples errors cache content "
        "auth sampling format"
    )
    options = ["--model=kimi-k3", *(f"--skip={family}" for family in families.split())]
    first, second = (check_drift(options=options).results["spent"]["dollars"] for _ in range(2))
    assert second < first / 2
    (change,) = get_changes(check_drift(find_fault("developer-messages-dropped"), options=options))
    assert "probe.input-dropped" in change["evidence"][0]


def test_a_search_is_skipped_on_the_second_model_and_a_change_on_the_first_is_detected(check_drift):
    families = "limit tools images history input reasoning shaped generated examples errors cache content auth"
    families += " sampling format stream effort search.images search.plain search.sources"
    options = [f"--model={PRO}", f"--model={PRO}-highspeed", *(f"--skip={family}" for family in families.split())]
    check_drift(options=options)
    quiet = check_drift(options=options)
    assert (quiet.exit_code, quiet.get_case_ids("not applicable")) == (0, [f"search.domains@{PRO}-highspeed"])
    assert quiet.results["drift"]["not_compared"] == []
    assert check_drift(find_fault("search-filters-dropped"), options=options).exit_code == 1


def test_a_new_billing_error_is_drift(check_drift):
    options = "--model=kimi-k3", "--only=stream.text"
    check_drift(options=options)
    (change,) = get_changes(check_drift(find_fault("reasoning-padded"), options=options))
    assert "bill.reasoning-padded" in [signature["subject"][0] for signature in change["signatures"]]
