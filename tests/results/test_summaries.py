"""No summary says more than the verdicts beneath it."""

from copy import deepcopy
from functools import cache

import pytest
from click import unstyle
from hypothesis import given, settings, strategies
from msgspec.structs import replace

from conformance.reporting import ci, messages
from conformance.reporting.html import render_badge
from conformance.reporting.terminal import format_terminal_lines
from conformance.results.builder import ExitPolicy, build_results
from conformance.results.comparison import build_comparison_tables
from conformance.results.merge import merge_split_runs
from conformance.results.model import Case, Finding, Results, Target
from conformance.results.record import CaseRecord
from conformance.results.verdicts import apply_fail_on, finalize_results
from conformance.rules.evaluation import load_validated_profile
from conformance.rules.registry import IMPACTS
from tests.harness import PRO, run_cases
from tests.summaries import assert_no_contradiction

CASES = (
    *("access", "shaped.codex", "shaped.openai-python", "stream.text", "content.echo.stream", "examples.simple"),
    *("tools.function.stream", "tools.apply-patch.stream", "format.strict.json", "format.strict.stream"),
    *("errors.unknown-model", "errors.no-input.json", "input.message.developer-string"),
)
FAULTS = (
    *("", "no-created", "no-event-lines", "developer-messages-dropped", "truncation-as-completed"),
    *("format-dropped", "invalid-gets-500", "unknown-model-served", "input-padded", "think-tags"),
)


@cache
def get_records(fault):
    faults = [fault] if fault else []
    return run_cases(["access"], faults)[:1] + run_cases(CASES[1:], faults)


def build_run(records, label="server"):
    results = Results(command="run", target=Target("live", label), profile="evolink", models=[PRO])
    return build_results(results, deepcopy(list(records)), load_validated_profile("evolink"), ExitPolicy(), [])


def build_run_with_fault(fault, without=()):
    return build_run((record for record in get_records(fault) if record.case.name not in without), fault or "valid")


@strategies.composite
def draw_mixture(draw):
    """Each case is left out, or comes from a server with one of a few faults."""
    faults = draw(strategies.lists(strategies.sampled_from(FAULTS), min_size=1, max_size=3))
    return [draw(strategies.sampled_from([*faults, *faults, "", None])) for _ in CASES]


def build_mixed_run(chosen):
    return build_run(get_records(fault)[position] for position, fault in enumerate(chosen) if fault is not None)


@settings(max_examples=25)
@given(draw_mixture())
def test_no_summary_contradicts_the_verdicts_beneath_it(mixture):
    results = build_mixed_run(mixture)
    assert_no_contradiction(results)
    for view in (ci.render_markdown(results), unstyle("\n".join(format_terminal_lines(results)))):
        assert results.verdict in view
        assert results.content.verdict != "damaged" or "Clients that work:" not in view


@settings(max_examples=10)
@given(strategies.lists(draw_mixture(), min_size=2, max_size=3))
def test_a_comparison_orders_by_the_defects_in_shared_cases_and_hides_none(mixture_list):
    runs = list(map(build_mixed_run, mixture_list))
    (table,) = build_comparison_tables(runs)
    shared_ids = set.intersection(*({case.id for case in run.cases} for run in runs if run.cases))
    for column in table.columns:
        errors = [defect for defect in runs[column.run_index].defects if defect.level == "error"]
        counted = [defect for defect in errors if shared_ids.intersection(defect.cases)]
        assert column.defects == {name: [defect for defect in counted if defect.impact == name] for name in IMPACTS}
        assert column.other_defects == [defect for defect in errors if defect not in counted]
        assert column.worst_impact != "none" or (shared_ids and not counted)
    order = ["none", *reversed(IMPACTS), "not evaluated"]
    ranks = [order.index(column.worst_impact) for column in table.columns]
    assert ranks == sorted(ranks)


@pytest.mark.parametrize(
    ("clause", "fault", "verdict"),
    [
        ("errors.server", "", "kept"),
        ("errors.server", "invalid-gets-500", "unjudged"),
        ("errors.invalid", "invalid-gets-500", "broken"),
        ("errors.body", "", "kept"),
        ("format.enforced", "", "kept"),
        ("format.enforced", "no-created", "unjudged"),
        ("model.names", "unknown-model-served", "broken"),
        ("model.names", "", "unjudged"),
        ("http.servers", "", "unjudged"),
        ("http.examples", "", "unjudged"),
    ],
)
def test_requirement_is_not_satisfied_by_contrary_or_partial_evidence(clause, fault, verdict):
    assert build_run_with_fault(fault).clauses[clause].verdict == verdict


def build_failed_record(name, rule, subject, feature="clients"):
    case = Case(f"{name}@{PRO}", name, PRO, feature, exchanges=1)
    finding = Finding(rule, "error", case.id, "Wrong.", model=PRO, feature=feature, subjects={subject: "Wrong."})
    return CaseRecord(case, [replace(finding, features=[feature])])


def test_error_requirement_is_not_satisfied_by_successful_requests_alone():
    results = build_run_with_fault("", without=["errors.unknown-model", "errors.no-input.json"])
    assert {results.clauses[name].verdict for name in ("errors.body", "errors.server")} == {"unjudged"}


@pytest.mark.parametrize(
    ("case", "rule", "broken_clauses", "unevaluated_clause"),
    [
        ("tools.apply-patch.json", "relay.tool-changed", {"tools.declared"}, "tools.custom"),
        ("tools.apply-patch.json", "probe.refused", {"tools.declared", "tools.custom"}, "history.complete"),
        ("tools.function.json", "probe.history-refused", {"history.complete"}, "tools.arguments"),
        ("relay.fields.json-schema", "relay.input-changed", {"input.items"}, "format.enforced"),
    ],
)
def test_finding_violates_only_its_related_requirements(case, rule, broken_clauses, unevaluated_clause):
    clauses = build_run([*get_records(""), build_failed_record(case, rule, "subject", "functions")]).clauses
    assert {name for name, clause in clauses.items() if clause.verdict == "broken"} == broken_clauses
    assert clauses[unevaluated_clause].verdict == "unjudged"


def test_corruption_breaks_a_client_only_if_it_occurs_in_the_client_traffic():
    valid = [record for record in get_records("") if record.case.name != "shaped.codex"]
    results = build_run([*valid, build_failed_record("shaped.codex", "relay.input-changed", "system text")])
    assert results.defects[0].breaks_clients == {"codex": "wrong content"}
    assert messages.get_client_status(results.clients["codex"]) == "may break"
    assert messages.get_client_status(results.clients["openai-python"]) == "works, with exceptions"
    # The small limit is the suite's, and not the client's.
    assert build_run_with_fault("truncation-as-completed").defects[0].breaks_clients == {}


def test_what_a_client_got_through_does_not_break_it():
    (stream,) = [record for record in get_records("no-created") if record.case.name == "stream.text"]
    assert "openai-python" in build_run([stream]).defects[0].breaks_clients
    ran = build_failed_record("client.openai-python", "stream.created-not-first", "response.created")
    results = build_run([stream, ran])
    assert messages.get_client_status(results.clients["openai-python"]) == "works"
    assert_no_contradiction(results)


def test_billing_defect_outranks_several_format_defects():
    runs = [build_run_with_fault("input-padded"), build_run_with_fault("no-event-lines"), build_run_with_fault("")]
    (table,) = build_comparison_tables(runs)
    assert [column.run_index for column in table.columns] == [2, 1, 0]


def test_a_defect_in_a_case_that_another_server_did_not_run_is_listed_but_not_counted():
    fault = "developer-messages-dropped"
    runs = [
        build_run_with_fault(fault),
        build_run_with_fault(fault, without=["input.message.developer-string", "shaped.codex"]),
    ]
    (table,) = build_comparison_tables(runs)
    assert table.case_count == len(CASES) - 2
    assert [(column.worst_impact, len(column.other_defects)) for column in table.columns] == [("none", 1), ("none", 0)]


def test_a_server_that_ran_nothing_is_last_and_leaves_the_others_their_cases():
    (table,) = build_comparison_tables([build_run([]), build_run_with_fault("developer-messages-dropped")])
    assert [column.worst_impact for column in table.columns] == ["content", "not evaluated"]


def test_split_runs_merge_their_verdicts():
    records = get_records("no-created")
    (merged,) = merge_split_runs([build_run(records[:4]), build_run(records[4:])])
    assert_no_contradiction(merged)
    assert sorted(merged.defects[0].cases) == sorted(build_run(records).defects[0].cases)


def test_results_without_defects_get_a_defect_per_rule():
    (results,) = merge_split_runs([replace(build_run_with_fault("think-tags"), defects=[])])
    assert {defect.rules[0] for defect in results.defects} == {finding.rule for finding in results.findings}
    assert_no_contradiction(results)


@pytest.mark.parametrize("order", [1, -1])
def test_merged_run_fails_if_only_one_job_suppresses_a_finding_of_a_shared_case(order):
    access = build_failed_record("access", "response.fixed-field", "response.store", "replies")
    failing, known = (build_run([access, record]) for record in get_records("")[1:3])
    findings = [replace(finding, excused="Known.") for finding in known.findings]
    defects = [replace(defect, excused="Known.") for defect in known.defects]
    known = finalize_results(replace(known, findings=findings, defects=defects))
    (merged,) = merge_split_runs([known, failing][::order])
    assert (known.exit_code, failing.exit_code, merged.exit_code) == (0, 1, 1)


def test_recheck_is_not_merged_with_a_run():
    first, second = (build_run([record]) for record in get_records("")[1:3])
    assert len(merge_split_runs([first, replace(second, is_a_recheck=True)])) == 2


def test_fail_on_counts_a_content_error_in_a_defect_whose_lead_rule_is_milder():
    rules = ["sse.no-event-line", "relay.output-changed"]
    results = build_run([build_failed_record(f"case-{rule}", rule, "subject", "streaming") for rule in rules])
    (lead,) = [defect for defect in results.defects if defect.rules == rules[:1]]
    results = replace(results, defects=[replace(lead, rules=rules, cases=[case.id for case in results.cases])])
    assert apply_fail_on(results, "content").exit_code == 1


@pytest.mark.parametrize("order", [1, -1])
def test_badge_prefers_tolerated_errors_to_a_run_that_conforms(order):
    tolerated = apply_fail_on(build_run_with_fault("no-event-lines"), "leak")
    assert "passes with --fail-on leak" in render_badge([build_run_with_fault(""), tolerated][::order])
