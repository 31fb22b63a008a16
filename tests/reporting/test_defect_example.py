"""The two sides of a defect's example, its wire log, and its bug report."""

import json
import sys
from pathlib import Path

import pytest
from hypothesis import given, strategies
from markdown_it import MarkdownIt
from msgspec.structs import replace
from playwright.sync_api import expect

from conformance.reporting.defect_example import build_diff, format_bug_report
from conformance.results.evidence import DefectIndex
from conformance.results.model import Example, ExchangeLog
from conformance.results.verdicts import read_results
from tests.gateways.harness import make_faulty_bridge, start_gateway


def get_script(bug_report):
    """Return the shell script of the Markdown `bug_report`, which must have only its two code blocks."""
    tokens = MarkdownIt("commonmark").parse(bug_report)
    blocks = [token for token in tokens if token.type == "fence"]
    assert [block.info for block in blocks] == ["text", "sh"]
    assert len(tokens) == 5
    return blocks[1].content


def test_a_copied_bug_report_reproduces_its_defect_in_an_empty_directory(cli, show, tmp_path):
    with start_gateway(cli, make_faulty_bridge("input-trimmed")) as gateway:
        results = read_results(gateway.run("content.space").output_directory)
        defect = results.defects[0]
        example = replace(defect.example, reproducer=(tmp_path / defect.example.file).read_text())
        page = show(replace(results, defects=[replace(defect, example=example), *results.defects[1:]]))
        page.get_by_role("button", name="Copy as a bug report").first.press("Enter")
        expect(page.get_by_role("button", name="Copied")).to_be_visible()
        bug_report = page.evaluate("navigator.clipboard.readText()")
        assert all(text in bug_report for text in (defect.title, defect.trigger, defect.fix))
        assert defect.example.file not in bug_report
        script = f"PATH={Path(sys.executable).parent}:$PATH; mkdir empty; cd empty\n{get_script(bug_report)}"
        assert cli("-c", script, program=["bash"]).exit_code == 1
    assert [repeated.id for repeated in read_results(tmp_path / "empty/reports/latest/again").defects] == [defect.id]


def test_the_reproducer_in_a_bug_report_stays_text(cli, runs, tmp_path):
    texts = ["$(touch pwned) `touch pwned` \\ '", "\nEND_OF_REPRODUCER\ntouch pwned", "```\n@all", "\u202e\x7f\u2028北"]
    defect = runs["gateway"].defects[0]
    example = replace(defect.example, reproducer=json.dumps(texts, indent=1, ensure_ascii=False))
    bug_report = format_bug_report(runs["gateway"], replace(defect, example=example, title="```\n@all"), [])
    cli("-c", f"kimi-conformance() {{ :; }}\n{get_script(bug_report)}", program=["bash"])
    assert json.loads((tmp_path / "reproducer.json").read_text()) == texts
    assert not (tmp_path / "pwned").exists()


def test_a_bug_report_without_a_reproducer_holds_the_exchange(runs):
    defect = next(defect for defect in runs["broken"].defects if defect.rules == ["probe.input-dropped"])
    logs = DefectIndex(runs["broken"]).find_evidence(defect).logs
    bug_report = format_bug_report(runs["broken"], defect, logs)
    assert f"> {logs[0].request}\n< 200" in bug_report
    assert get_script(bug_report) == f"{defect.rerun}\n"


@given(
    strategies.text('ab \n"é', min_size=1, max_size=5),
    strategies.integers(10, 3000),
    strategies.sampled_from(["direction", "path"]),
)
def test_both_sides_are_whole_formatted_json_with_only_the_difference_marked(runs, insertion, offset, key):
    sent = {"model": "m", "input": [{"role": "user", "content": "x" * 3000}]}
    arrived = {
        "messages": [{"content": "x" * offset + insertion + "x" * (3000 - offset), "role": "user"}],
        "model": "m",
    }
    logs = [ExchangeLog(1, request=json.dumps(sent)), ExchangeLog(2, request=json.dumps(arrived), hop="back")]
    example = Example({"Sent": '"…xx"', "Arrived": '"…xx…"'})
    defect = replace(runs["gateway"].defects[0], example=example, signature={key: "request"})
    sides = build_diff(defect, logs)
    for label, body, expected_mark in (("Sent", sent, ""), ("Arrived", arrived, json.dumps(insertion)[1:-1])):
        assert "".join(segment.text for segment in sides[label]) == json.dumps(body, indent=2)
        assert "".join(segment.text for segment in sides[label] if segment.differs) == expected_mark


@pytest.mark.parametrize(
    ("sent", "arrived", "expected_marks"),
    [
        ('{"input":"a","instructions":"lost"}', '{"messages":[{"content":"a"}]}', ['"lost"']),
        ('{"role":"developer"}', '{"role":"user"}', ["develop", "us"]),
        ("131072", "4096", ["131072", "4096"]),
        ('{"input":"a"}', '400 {"error":"b"}', []),
    ],
)
def test_marked_differences(runs, sent, arrived, expected_marks):
    defect = replace(runs["gateway"].defects[0], example=Example({"Sent": sent, "Arrived": arrived}))
    sides = build_diff(defect, []).values()
    assert [segment.text for side in sides for segment in side if segment.differs] == expected_marks


def test_a_defect_never_shows_the_log_of_another_request(runs):
    results = runs["broken"]
    defect = next(defect for defect in results.defects if defect.rules == ["probe.input-dropped"])
    evidence = DefectIndex(results).find_evidence(defect)
    assert (evidence.case_id, evidence.finding.rule) == (defect.cases[0], defect.rules[0])
    with_reproducer = replace(defect, example=Example(file="defects/a.json"))
    assert DefectIndex(results).find_evidence(with_reproducer).logs == []
    # Two defects share a finding, whose case sent several requests and logged one.
    cases = [replace(case, exchanges=5) for case in results.cases]
    shared = replace(results, cases=cases, defects=[defect, replace(defect, id="other")])
    assert DefectIndex(shared).find_evidence(defect).logs == []
