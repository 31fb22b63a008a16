"""Computes a verdict for each requirement of the vendor's spec."""

from collections import defaultdict

from msgspec.structs import replace

from conformance.core.grouping import deduplicate
from conformance.core.json_values import pluralize
from conformance.results.evidence import MAX_CITED_CASES, DefectIndex, take_case_ids
from conformance.results.model import ACCESS, Case, ClauseInfo, Finding, Results, matches_case
from conformance.rules.evaluation import RULES
from conformance.rules.registry import get_category
from conformance.spec.openapi import get_request_examples

_SPEC_MODEL_COUNT = 3


def evaluate_clauses(results: Results, index: DefectIndex) -> dict[str, ClauseInfo]:
    """Return the clauses of `results`, each with its verdict and its defects from `index`."""
    # The names of captured exchanges are file names, and not those of scenarios.
    suite_cases = [case for case in results.cases if case.origin != "captured"]
    cases_by_clause: dict[str, list[Case]] = defaultdict(list)
    clauses_by_case: dict[str, set[str]] = defaultdict(set)
    for name, clause in results.clauses.items():
        for case in suite_cases:
            if any(matches_case(pattern, case) for pattern in clause.scenarios):
                cases_by_clause[name].append(case)
                clauses_by_case[case.id].add(name)
    findings_by_clause: dict[str, list[Finding]] = defaultdict(list)
    for finding in sorted(results.findings, key=lambda finding: finding.level != "error"):
        for name in _get_violated_clauses(finding, clauses_by_case[finding.case], results):
            findings_by_clause[name].append(finding)
    verdicts = {}
    for name, stored in results.clauses.items():
        clause = ClauseInfo(stored.text, stored.scenarios, stored.unobservable)
        if findings := findings_by_clause[name]:
            # The first rule, the reason and the first case are those of one finding.
            verdicts[name] = replace(
                clause,
                verdict="broken" if findings[0].level == "error" else "suspect",
                broken_rules=deduplicate(finding.rule for finding in findings),
                reason=findings[0].message,
                defects=index.get_defect_ids(findings),
                cases=deduplicate(finding.case for finding in findings)[:MAX_CITED_CASES],
            )
        elif clause.scenarios:
            verdicts[name] = _evaluate_by_cases(name, clause, cases_by_clause[name])
        elif clause.unobservable:
            verdicts[name] = replace(clause, verdict="unobservable", reason=clause.unobservable)
        else:
            verdicts[name] = _evaluate_by_rules(name, clause, results)
    return verdicts


def _get_violated_clauses(finding: Finding, tested_clauses: set[str], results: Results) -> set[str]:
    """Return the clauses of `results` that `finding` violates. Its case tests `tested_clauses`."""
    if finding.side != "server":
        return set()
    rule, category = results.rules[finding.rule], get_category(finding.rule)
    if category == "unsupported" and tested_clauses:
        return tested_clauses
    # A per-case rule concerns the input that its case varies, unless the server refused its own earlier output.
    return {rule.clause, *tested_clauses} if rule.per_case and category != "refusal" else {rule.clause}


def _evaluate_by_cases(name: str, clause: ClauseInfo, cases: list[Case]) -> ClauseInfo:
    """Return `clause`, named `name`, as "kept" only if all of its applicable `cases` passed."""
    passed = [case for case in cases if case.status == "passed"]
    if other_cases := [case for case in cases if case.status not in ("passed", "not applicable")]:
        reason = f"{len(other_cases)} of its {pluralize(len(cases), 'case')} failed another rule or had no result."
        return replace(clause, reason=reason, cases=take_case_ids(other_cases))
    if not passed:
        return replace(clause, reason="No case that tests it ran.")
    if coverage_gap := _describe_coverage_gap(name, passed):
        return replace(clause, reason=coverage_gap, cases=take_case_ids(passed))
    reason = f"{pluralize(len(passed), 'case')} tested it, and passed."
    return replace(clause, verdict="kept", reason=reason, cases=take_case_ids(passed))


def _describe_coverage_gap(name: str, passed: list[Case]) -> str:
    """Describe which parts of the multi-part clause `name` the `passed` cases do not cover."""
    if name == "http.servers":
        return "A run reaches only one of the addresses."
    if name == "http.examples" and (example_count := len({case.name for case in passed})) < len(get_request_examples()):
        return f"Only {example_count} of the {len(get_request_examples())} examples were served."
    if name == "model.names" and (model_count := sum(case.name == ACCESS for case in passed)) < _SPEC_MODEL_COUNT:
        return f"Only {model_count} of the {_SPEC_MODEL_COUNT} models answered in this run."
    return ""


def _evaluate_by_rules(name: str, clause: ClauseInfo, results: Results) -> ClauseInfo:
    """Return `clause`, named `name`, as "kept" if one of its rules was evaluated in a passed case of `results`."""
    passed_ids = {case.id for case in results.cases if case.status == "passed"}
    rules = [(rule_id, rule) for rule_id, rule in results.rules.items() if rule.clause == name]
    for rule_id, rule in sorted(rules, key=lambda entry: -entry[1].judged):
        is_server_rule = rule_id in RULES and RULES[rule_id].side == "server"
        if is_server_rule and (case_ids := [case_id for case_id in rule.passed_in or () if case_id in passed_ids]):
            reason = f"The rule {rule_id} checked it in {pluralize(rule.judged, 'case')}, and found nothing."
            return replace(clause, verdict="kept", reason=reason, cases=case_ids)
    return replace(clause, reason="No case that could show it passed.")
