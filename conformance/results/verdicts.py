"""Computes all verdicts of a run from its cases and findings, and reads stored results."""

from collections import defaultdict
from operator import attrgetter
from pathlib import Path

from msgspec.structs import replace

from conformance.core.errors import CannotJudge
from conformance.core.files import read_versioned_json
from conformance.core.grouping import deduplicate, group_by
from conformance.results.clauses import evaluate_clauses
from conformance.results.clients import evaluate_clients, is_client_rule
from conformance.results.content import evaluate_billing, evaluate_content
from conformance.results.evidence import DefectIndex
from conformance.results.exit_code import compute_exit_code, format_verdict
from conformance.results.features import (
    FEATURES,
    find_inconclusive_features,
    format_feature_name,
    get_affected_features,
)
from conformance.results.model import FORMAT, Case, Defect, FeatureVerdict, Finding, Results, State
from conformance.results.usability import classify_usability, find_degrading_errors
from conformance.rules.evaluation import RULES
from conformance.rules.registry import IMPACTS, Impact


def finalize_results(results: Results) -> Results:
    """Return `results` with its exit code and all verdicts."""
    results = assign_impacts(results)
    return compute_verdicts(replace(results, exit_code=compute_exit_code(results)))


def apply_fail_on(results: Results, impact: Impact) -> Results:
    """Return the final `results` with a gate that fails only on defects of `impact` or a worse one."""
    if impact not in IMPACTS:
        raise CannotJudge(f"fail_on is {impact!r}, but must be one of: {', '.join(IMPACTS)}.")
    return results if impact == results.fail_on else finalize_results(replace(results, fail_on=impact))


def assign_impacts(results: Results) -> Results:
    """Return `results` with the impact of each defect and each finding."""
    results = replace(results, defects=[replace(defect, impact=_derive_impact(defect)) for defect in results.defects])
    defect_index, findings = DefectIndex(results), []
    for finding in results.findings:
        impacts = [
            defect.impact
            for defect in defect_index.get_defects([finding])
            if defect.level == finding.level and defect.excused is None
        ]
        impact = min(impacts, key=IMPACTS.index, default=_get_rule_impact(finding.rule))
        findings.append(replace(finding, impact=impact))
    return replace(results, findings=findings)


def _derive_impact(defect: Defect) -> Impact:
    """Return the worst impact of `defect` and of its rules. Breaking a client counts as the impact "client"."""
    rule_ids = defect.rules[:1] + [
        rule_id
        for rule_id in defect.rules
        if rule_id in RULES and RULES[rule_id].level == defect.level and not is_client_rule(rule_id)
    ]
    # The defect's own impact replaces that of its first rule. "format" is also the default, where none was stored.
    if defect.impact != "format":
        rule_ids = [rule_id for rule_id in rule_ids if rule_id != defect.rules[0]]
    impacts = [defect.impact, *map(_get_rule_impact, rule_ids)]
    return min([*impacts, "client"] if defect.breaks_clients else impacts, key=IMPACTS.index)


def _get_rule_impact(rule_id: str) -> Impact:
    """Return the impact of `rule_id`. Stored results may name a rule that this release does not have."""
    return RULES[rule_id].impact if rule_id in RULES else "format"


def compute_verdicts(results: Results) -> Results:
    """Return `results` with all verdicts computed from its exit code, cases and findings."""
    results, defect_index = evaluate_clients(results), DefectIndex(results)
    return replace(
        results,
        verdict=format_verdict(results),
        clauses=evaluate_clauses(results, defect_index),
        features=_compute_feature_verdicts(results, defect_index),
        content=evaluate_content(results),
        bill=evaluate_billing(results, defect_index),
    )


def read_results(path: Path) -> Results:
    """Read the results file at or in `path`. Raise CannotJudge if it is invalid."""
    results = read_versioned_json(path / "results.json" if path.is_dir() else path, Results, FORMAT, "results file")
    cases = {case.id: case for case in results.cases}
    if not all(finding.case in cases and finding.rule in results.rules for finding in results.findings):
        raise CannotJudge(f"The results file {path} is damaged: a finding names a case or a rule that it lacks.")
    # Release 0.1 stored no verdict except the exit code, and none of the metadata that verdicts need.
    if not results.verdict:
        findings = [
            replace(finding, features=get_affected_features(RULES[finding.rule], finding.subjects, cases[finding.case]))
            if finding.rule in RULES
            else finding
            for finding in results.findings
        ]
        rules = {
            rule_id: results.rules[rule_id].with_metadata(RULES[rule_id]) for rule_id in results.rules.keys() & RULES
        }
        results = replace(results, findings=findings, rules=results.rules | rules)
    return assign_impacts(results)


def _compute_feature_verdicts(results: Results, defect_index: DefectIndex) -> list[FeatureVerdict]:
    """Return a verdict for each feature and model of `results`, with its defects from `defect_index`."""
    findings: dict[tuple[str, str | None], list[Finding]] = defaultdict(list)
    for finding in results.findings:
        for feature in finding.features if finding.side == "server" else ():
            findings[feature, finding.model].append(finding)
    cases = group_by(results.cases, attrgetter("feature", "model"))
    errors = [finding for finding in results.findings if finding.level == "error" or results.fails(finding)]
    errors_by_case = group_by(errors, attrgetter("case"))
    verdicts, inconclusive = [], find_inconclusive_features(results.cases)
    for feature in deduplicate([*FEATURES, *(case.feature for case in results.cases)]):
        for model in results.models:
            feature_findings = findings[feature, model] + findings[feature, None]
            feature_cases = cases[feature, model] + cases[feature, None]
            case_errors = [*errors_by_case[case.id] for case in feature_cases]
            degrading_errors = find_degrading_errors(
                feature, results, feature_findings, case_errors, findings["relay", model]
            )
            own_cases = [case for case in feature_cases if not case.supporting]
            case_state = _classify_cases(own_cases, is_inconclusive=format_feature_name(feature, model) in inconclusive)
            state = _classify_errors(results, feature_findings, own_cases) or case_state
            if feature in results.without and state != "broken":
                state = "not offered"
            elif state == "works" and case_errors:
                state, feature_findings = "affected", feature_findings + case_errors
            elif state == "works" and feature_findings:
                state = "warnings"
            usability = classify_usability(state, is_harmed=bool(degrading_errors), is_conclusive=case_state == "works")
            rules = sorted({finding.rule for finding in feature_findings})
            defects = defect_index.get_defect_ids(degrading_errors if usability == "harmed" else feature_findings)
            is_untested = state == "unjudged" and all(case.outcome == "not applicable" for case in own_cases)
            case_count = 0 if is_untested else len(feature_cases)
            verdicts.append(FeatureVerdict(feature, model, state, rules, case_count, usability, defects))
    return verdicts


def _classify_cases(cases: list[Case], *, is_inconclusive: bool) -> State:
    """Return the state of a feature that has no errors, from the outcomes of its `cases`."""
    outcomes = {case.outcome for case in cases}
    if "unsupported" in outcomes:
        return "unsupported"
    return "unjudged" if is_inconclusive or "concluded" not in outcomes or "blocked" in outcomes else "works"


def _classify_errors(results: Results, findings: list[Finding], cases: list[Case]) -> State | None:
    """Return the state of a feature with `findings` and `cases` in `results`, or None if it has no errors."""
    if not (errors := [finding for finding in findings if finding.level == "error"]):
        return None
    only_refusals = all(results.rules[finding.rule].means == "not offered" for finding in errors)
    # If some forms of a feature are served and others refused, the feature is offered, and broken.
    refused_ids = {finding.case for finding in errors}
    is_served = any(case.outcome == "concluded" and case.id not in refused_ids for case in cases)
    return "not offered" if only_refusals and not is_served else "broken"
