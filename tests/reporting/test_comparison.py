"""The page that compares servers, and the demo."""

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from conformance.core.files import CASSETTE_DIRECTORY
from conformance.results.model import ClientVerdict
from conformance.results.verdicts import read_results
from tests.harness import PRO
from tests.summaries import assert_no_contradiction


def test_each_test_mode_has_a_separate_matrix_ordered_by_worst_impact(show, runs):
    page = show(runs["broken"], runs["gateway"], runs["clean"])
    two_sided, one_sided = page.locator(".matrix").all()
    expect(two_sided.locator("thead .number")).to_have_text(["2"])
    expect(one_sided.locator("thead .number")).to_have_text(["3", "1"])
    expect(one_sided.locator("tr", has_text="Worst impact").locator(".word")).to_have_text(["none", "content"])
    # Only the first server was asked for a format on kimi-k3.
    expect(one_sided.locator(".group", has_text="Features")).to_have_text([f"Features on {PRO}"])
    for feature, word in (("Streaming", "harmed"), ("Function tools", "usable"), ("Messages and", "harmed")):
        expect(one_sided.locator("tr", has_text=feature).locator(".word")).to_have_text(["works", word])
    one_sided.locator("tr", has_text="content: ").get_by_role("link").click()
    expect(page.locator(".defect:target")).to_contain_text("Impact: content")


def test_a_client_that_was_not_run_only_may_work_or_break(show, runs):
    page = show(runs["broken"], runs["clean"])
    row = page.locator(".matrix tr", has_text="openai-python")
    expect(row.locator(".word")).to_have_text(["may work", "may break"])
    row.locator(".cell a").last.press("Enter")
    expect(page.locator("tr:target")).to_contain_text("What may break it")
    page.locator("tr:target").get_by_role("link", name="Defect").first.click()
    expect(page.locator(".defect:target em")).to_contain_text("May break")
    page.locator(".defect:target .wire summary").click()
    expect(page.locator(".defect:target .offending")).to_contain_text(".delta")


def test_breaks_names_only_a_client_that_failed_in_a_case_of_the_defect(show, runs):
    results = runs["broken"]
    defect = next(defect for defect in results.defects if {"openai-python", "openai-node"} <= {*defect.breaks_clients})
    verdicts = {"openai-python": "breaks", "openai-node": "works"}
    clients = {
        name: ClientVerdict(verdict, "run", defects=[defect.id], cases=defect.cases[:1])
        for name, verdict in verdicts.items()
    }
    clients["openai-node"] = replace(clients["openai-node"], exceptions=[defect.id])
    page = show(replace(results, clients=results.clients | clients))
    summary = page.locator(f"[id='1-defect-{defect.id}'] > summary")
    expect(summary.locator("em").first).to_have_text("Breaks openai-python (crashes).")
    expect(summary).not_to_contain_text("openai-node")
    working_client = page.locator("[id='1-client-openai-node']").inner_text()
    assert "break" not in working_client
    assert defect.title.replace("`", "") not in working_client


def test_a_model_filter_shows_no_verdict_for_a_server_that_lacks_the_model(show, runs):
    page = show(runs["broken"], runs["clean"])
    page.select_option("#model", "kimi-k3")
    expect(page.locator("[data-server='2']:visible")).to_have_count(0)
    expect(page.locator(".impacts .cell:visible")).to_have_count(1)
    expect(page.locator(".matrix .features:visible")).to_have_count(0)


def test_a_model_filter_keeps_a_defect_whose_case_ran_on_one_model_only(show, runs):
    results = runs["broken"]
    defect = next(defect for defect in results.defects if defect.rules == ["probe.input-dropped"])
    (case_id,) = [case_id for case_id in defect.cases if case_id.endswith(PRO)]
    cases = [replace(case, rotates=True) for case in results.cases if case.id == case_id or case.id not in defect.cases]
    findings = [finding for finding in results.findings if finding.case in {case.id for case in cases}]
    defects = [replace(other, cases=[case_id]) if other is defect else other for other in results.defects]
    page = show(replace(results, cases=cases, findings=findings, defects=defects))
    page.select_option("#model", "kimi-k3")
    expect(page.locator(f"[id='1-defect-{defect.id}']")).to_be_visible()


@pytest.mark.trial
def test_a_search_counts_every_run_but_opens_only_the_first_few(show, runs):
    page = show(*[runs["broken"]] * 6)
    page.fill("#search", "stream")
    match_count = page.locator(".run").first.locator("[data-row]:visible").count()
    expect(page.locator("#count")).to_have_text(f"{6 * match_count} found")
    assert page.locator(".run[open]").count() < 3
    page.locator(".run > summary").last.click()
    expect(page.locator(".run").last.locator("[data-row]:visible")).to_have_count(match_count)


def test_the_demo_compares_recorded_gateways_with_their_tested_triggers(cli, tmp_path):
    outcome = cli("demo", "--out=demo")
    assert outcome.exit_code == 0
    assert all(name in outcome.output for name in ("Gateways", "codex-relay", "nginx", "llama.cpp", "Ollama"))
    report = (tmp_path / "demo/report.html").read_text()
    assert not any(path in report for path in (str(tmp_path), str(CASSETTE_DIRECTORY), "/tmp/"))
    stored_runs = {path.parent.name: read_results(path) for path in tmp_path.glob("demo/*/results.json")}
    assert any(defect.basis == "tested" and defect.trigger for defect in stored_runs["codex-relay"].defects)
    for name, results in stored_runs.items():
        assert_no_contradiction(results)
        assert results.target.recorded, name
        run_count = sum(client.basis == "run" for client in results.clients.values())
        assert run_count >= (7 if results.target.upstream else 5), name
