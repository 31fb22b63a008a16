"""The report in a real browser, and hostile text in every view."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import msgspec
import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from conformance.metrics.aggregates import UsageTotals
from conformance.reporting import ci, defect_example, messages
from conformance.reporting.html import render_badge, render_html_report
from conformance.reporting.terminal import format_terminal_lines
from conformance.results.merge import merge_split_runs
from conformance.results.model import Case, Change, Drift, DriftRun, DrillVerdict, EventRow, ExchangeLog, Speed
from conformance.results.verdicts import read_results
from conformance.rules.evaluation import RULES
from tests.gateways.bridge import serve_bridge
from tests.gateways.harness import make_faulty_bridge
from tests.harness import PRO, get_shared_server, run_cases

HOSTILE = (
    "</pre></script><img src=//a.invalid onerror=alert(1)>\"'`|[x](y) @all\x1b[2J\x00\u202e\n::error::x "
    "##[error]$(touch pwned)"
)
ENUMS = {"level", "side", "outcome", "status", "source", "command", "kind", "state", "basis", "hop", "means", "origin"}
ENUMS |= {"impact", "fail_on", "failing_kinds"}
VERDICTS = {"kept", "broken", "suspect", "unjudged", "unobservable", "works", "breaks", "unknown", "survives"}
VERDICTS |= {"damaged", "plausible", "wrong", "doubtful", "fails"}
DANGLING = "[...document.links].map(a => a.hash.slice(1)).filter(id => !document.getElementById(id))"


def inject_hostile_text(results):
    """Return variants of `results` with HOSTILE appended to every free text, also where it is a key."""

    def inject(value, name=""):
        if isinstance(value, dict):
            keyed = name in ("subjects", "headers", "speeds", "clauses", "bills", "quality", "drills", "rewritten")
            return {key + HOSTILE if keyed else key: inject(member, key) for key, member in value.items()}
        if isinstance(value, list):
            return [inject(entry, name) for entry in value]
        is_free = isinstance(value, str) and name not in ENUMS | {"rule", "rules", "use"} and value not in VERDICTS
        return value + HOSTILE if is_free else value

    change = Change("breaking", "s", "b", "a", ["m"], True, ["e"])
    drift_run = DriftRun(1, "2027-01-01", 1, [change], ["f"], {"m": Speed(1, 2)})
    full = replace(results, blockages=["b"], stale=["s"], notes=["n"], waived=["w"], fixed=results.defects[:1])
    variants = [full, replace(full, drills={"d": DrillVerdict("fails", "a", "r")})]
    variants.append(replace(full, drift=Drift("old", [change], 1, ["c"], [change], [drift_run, drift_run])))
    plain = [msgspec.to_builtins(variant) for variant in variants]
    for data in plain:
        data["target"] |= {"source": "live", "key_variable": "K"}
    return [msgspec.convert(inject(data), type(results)) for data in plain]


def test_the_page_opens_with_the_worst_defect_its_trigger_and_both_sides(show, runs):
    page, worst = show(runs["gateway"]), runs["gateway"].defects[0]
    expect(page.locator(".next")).to_contain_text(worst.trigger.replace("`", ""))
    assert re.fullmatch(r"(\s|\\[nt])+", "".join(page.locator(".defect[open] .sides del").all_text_contents()))
    expect(page.locator(".defect[open] .sides ins").last).to_be_visible()


def test_warnings_are_not_numbered_or_counted_as_defects(show, runs):
    levels = [defect.level for defect in runs["broken"].defects]
    page = show(runs["broken"])
    expect(page.locator("h1")).to_contain_text(f"{levels.count('error')} defects")
    expect(page.locator(".defect summary b", has_text="Defect ")).to_have_count(levels.count("error"))
    expect(page.locator(".defect[data-level=warning] summary b").first).to_contain_text("Warning 1:")
    page.select_option("#level", "warning")
    expect(page.locator("#count")).to_have_text(f"{levels.count('warning')} of {len(levels)} shown")


def test_a_violated_requirement_shows_its_rule_message_and_case(show, runs):
    row = show(runs["broken"], fragment="#1-clause-input.instructions").locator("tr:target")
    finding = next(finding for finding in runs["broken"].findings if finding.rule == "probe.input-dropped")
    expect(row).to_contain_text(f"{finding.rule} {finding.message.replace('`', '')} {finding.case}")
    expect(row.get_by_role("link")).to_have_text([finding.case])


def test_a_client_works_only_with_exceptions_where_content_is_damaged_and_unknown_says_what_settles_it(show, runs):
    page = show(runs["broken"])
    expect(page.locator(".content")).to_contain_text("Content is damaged")
    assert page.locator(".clients .sign.good").count() == 0
    expect(page.locator("[id='1-client-langchain']")).to_contain_text("These can affect other requests")
    expect(page.locator("[id='1-client-codex']")).to_contain_text("tools.apply-patch.stream")
    expect(page.locator("[id='1-client-codex'] .command")).to_contain_text("--client=codex --only=client")


def test_an_integrator_sees_the_drills_and_the_cost(show, runs):
    drills = {
        "cut-answer": DrillVerdict("fails", "It cuts.", "No sign."),
        "slow": DrillVerdict("unjudged", "It waits."),
    }
    page = show(replace(runs["clean"], command="drill", drills=drills))
    expect(page.locator("h1")).to_have_text(
        "The application survives 0 of 2 drills, and fails 1. 1 could not be evaluated."
    )
    expect(page.locator(".drills .word")).to_have_text(["fails", "not evaluated"])
    # The drills are the cases, so a second table could only contradict the first.
    expect(page.locator(".cases")).to_have_count(0)
    page = show(replace(runs["clean"], command="check", spent=UsageTotals(2, 1000, 10, 0, 0.25, 400)))
    expect(page.locator(".opening .cost")).to_contain_text("about $0.2500. The cache hit rate was 40%")


def test_every_claim_links_to_its_evidence(show, runs):
    for selected_runs in ([runs["drift"]], list(runs.values())):
        page = show(*selected_runs)
        assert page.evaluate(DANGLING) == []
    claims = page.locator(".clauses tr, .list.clients tr, .features tr, .state li")
    claims = claims.filter(has=page.locator(".sign.good, .sign.fair, .sign.bad"))
    assert claims.count() > 100
    assert claims.filter(has_not=page.locator("a")).count() == 0
    page.goto(f"{page.url}#1-clause-format.enforced")
    page.locator("tr:target a").first.click()
    expect(page.locator(".cases tr:target")).to_contain_text("passed")


def test_filters_by_server_model_and_level(show, runs):
    page = show(runs["broken"], runs["gateway"])
    page.select_option("#server", "2")
    expect(page.locator(".matrix thead th:visible")).to_have_count(1)
    expect(page.locator(".defect:visible")).to_have_count(len(runs["gateway"].defects))
    page.select_option("#server", "1")
    on_k3 = page.locator(".defect:visible", has_text="model.unsupported-accepted")
    expect(on_k3).to_have_count(1)
    page.select_option("#model", PRO)
    expect(on_k3).to_have_count(0)
    page.select_option("#level", "warning")
    expect(page.locator(".defect:visible summary b")).to_contain_text(["completed_at"])
    page.reload()
    expect(page.locator(".defect:visible")).to_have_count(1)
    page = show(runs["clean"], runs["clean"])
    page.check("#differences")
    expect(page.locator(".cell:visible")).to_have_count(0)


def test_a_search_matches_only_what_it_then_shows(show, runs):
    page = show(runs["broken"], runs["gateway"])
    page.keyboard.press("/")
    expect(page.locator("#search")).to_be_focused()
    for word in ("never saw", "stream.delta-before-part", "developer-string", "bearer"):
        page.fill("#search", word)
        texts = page.locator("[data-row]:visible").all_inner_texts()
        assert texts
        assert all(part in text.lower() for text in texts for part in word.split())
        expect(page.locator("#count")).to_have_text(f"{len(texts)} found")
    # This stands only in the wire logs, which a search does not open.
    page.fill("#search", "application/json chatcmpl")
    expect(page.locator("#count")).to_have_text("0 found")


def test_a_link_works_twice_and_through_a_filter_and_a_malformed_address_throws_nothing(show, runs):
    page = show(runs["broken"], fragment="#%")
    link, worst = page.get_by_role("link", name="the worst defect"), page.locator(".defect").first
    for _ in range(2):
        worst.locator("summary").first.click()
        expect(worst.locator(".repeat")).to_be_hidden()
        link.click()
        expect(worst.locator(".repeat")).to_be_in_viewport()
    page.select_option("#level", "warning")
    link.click()
    expect(worst.locator(".repeat")).to_be_visible()
    page.evaluate("location.hash = '#%E0%A4%A'")


def test_dark_and_narrow(show, runs):
    for selected_runs in ([runs["drift"]], [runs["broken"], runs["gateway"]]):
        page = show(*selected_runs)
        page.set_viewport_size({"width": 360, "height": 700})
        page.emulate_media(color_scheme="dark")
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(17, 20, 24)"


def test_the_log_of_a_long_upstream_stream_has_its_first_and_last_frames():
    with serve_bridge(
        int(get_shared_server().url.rpartition(":")[2]), make_faulty_bridge("arguments-clipped")
    ) as gateway:
        records = run_cases(["relay.size.long-output"], gateway=gateway)
    rows = next(log.rows for record in records for log in record.case.log if log.hop == "back" and log.rows)
    assert json.loads(rows[0].text)["object"] == "chat.completion.chunk"
    assert rows[-1].text == "[DONE]"
    assert sum(row.folded or 1 for row in rows) == rows[-1].position + 1
    assert len(rows) < 30 < rows[-1].position


@pytest.mark.parametrize(
    ("delta", "note"),
    [("北\ufffd", "U+FFFD"), (r"a\ud83e", "half of a"), (r"\\udd8a", "half of a"), (r"\ud83e\udd8a 北", None)],
)
def test_a_character_that_was_split_is_explained(runs, delta, note):
    log = ExchangeLog(1, rows=[EventRow(0, "response.output_text.delta", f'{{"delta":"{delta}"}}')])
    defect = runs["broken"].defects[0]
    defect = replace(defect, example=replace(defect.example, log=[log]))
    if note:
        assert note in render_html_report(
            [replace(runs["drift"], defects=[defect], clauses={}, features=[], clients={})]
        )
    else:
        assert defect_example.explain_broken_characters(defect, [log]) == ""


def test_results_of_a_previous_release_are_rendered_as_defects(show):
    page = show(*merge_split_runs([read_results(Path(__file__).parents[1] / "stored/format-1/results.json")]))
    expect(page.locator(".defect summary").first).to_contain_text("store is true")
    expect(page.locator(".defect .repeat")).to_contain_text("--rule=response.fixed-field")
    assert page.evaluate(DANGLING) == []


def test_hostile_text_stays_text_in_the_page(show, runs):
    hostile = inject_hostile_text(runs["broken"]) + inject_hostile_text(runs["gateway"])[:1]
    for selected_runs in ([hostile[0]], hostile[1:]):
        page = show(*selected_runs)
        assert page.locator("img").count() == 0
        assert page.locator("script").count() == 1
        assert page.evaluate(DANGLING) == []
        expect(page.locator(".target").first).to_contain_text("<img src=//a.invalid")
    assert page.locator(".bug").first.text_content().count("\n```") == 3


def test_hostile_text_stays_text_in_every_other_view(runs, cli):
    from markdown_it import MarkdownIt

    for results in inject_hostile_text(runs["broken"]):
        assert ElementTree.fromstring(ci.render_junit(results)).tag == "testsuites"
        assert len(list(ElementTree.fromstring(render_badge([results])).iter())) == 6
        rendered = MarkdownIt("commonmark").enable("table").render(ci.render_markdown(results))
        assert "<img" not in rendered
        assert "<a " not in rendered
        assert "&lt;img" in rendered
        assert all(
            line.count("\n") == 0 and line.startswith(("::error title=", "::warning title="))
            for line in ci.format_annotations(results)
        )
        terminal = "\n".join(format_terminal_lines(results))
        assert not any(part in terminal for part in ("\x1b[2J", "\x00", "\u202e", "\n::", "##["))
    log = next(log for case in results.cases for log in case.log)
    echoed = cli("-c", messages.build_curl_command(results, log).replace("curl", "printf '%s\\n'", 1), program=["bash"])
    assert echoed.exit_code == 0
    assert "$(touch pwned)" in echoed.output
    assert ((cli.directory / "pwned").exists()) is False


def test_split_runs_merge_and_repeated_runs_do_not(cli, tmp_path):
    for name, option in (("a", "--model=kimi-k3"), ("b", "--model=kimi-k3.1-pro")):
        cli("run", "--reference", "--only=stream.text", option, f"--out={name}")
    for files, columns in ((["a/results.json", "b/results.json"], 1), (["a/results.json", "a/results.json"], 2)):
        assert cli("report", *files, "--out=r").exit_code == 0
        assert (tmp_path / "r/report.html").read_text().count(' class="run"') == columns
    assert "conforms (reference)" in (tmp_path / "r/badge.svg").read_text()
    (tmp_path / "new.json").write_text(json.dumps({"format": 2}))
    assert "Upgrade" in cli("report", "new.json").output


def test_every_rule_says_what_to_change_and_a_field_comes_with_its_right_form(runs):
    assert [slug for slug, rule in RULES.items() if not rule.fix.endswith(".")] == []
    finding = next(finding for finding in runs["broken"].findings if finding.rule == "response.completed-at-missing")
    assert re.fullmatch(r"response.completed_at: \d+", finding.right)


def test_a_search_finds_any_of_thousands_of_cases(runs, show):
    many = [Case(f"many.{number}", "many", reason=HOSTILE if number == 1499 else "") for number in range(1500)]
    page = show(replace(runs["clean"], cases=many))
    page.click(".cases summary")
    expect(page.locator(".unlisted")).to_be_visible()
    page.fill("#search", "many.1499")
    expect(page.locator(".cases tr:visible")).to_have_count(1)
    expect(page.locator(".cases tr:visible")).to_contain_text("</script><img")
    expect(page.locator(".unlisted")).to_be_hidden()


def test_runs_share_the_case_rows_of_a_page(runs, show, monkeypatch):
    monkeypatch.setattr("conformance.reporting.html._MAX_CASE_ROWS_PER_PAGE", 2)
    page = show(runs["clean"], runs["broken"])
    assert page.evaluate(DANGLING) == []
    assert page.locator(".cases tr").count() < len(runs["clean"].cases + runs["broken"].cases)
    page.select_option("#server", "2")
    page.fill("#search", "@kimi")
    rows = page.locator("[id='2-run'] .cases tr:not([hidden])")
    expect(rows).to_have_count(sum("@" in case.id for case in runs["broken"].cases))
