"""Derives a run's two summary verdicts from its findings: whether content is unchanged, and whether usage is right."""

from conformance.core.grouping import deduplicate
from conformance.core.json_values import pluralize
from conformance.results.evidence import (
    MAX_CITED_CASES,
    DefectIndex,
    is_content_error,
    take_case_ids,
)
from conformance.results.model import BillVerdict, ContentVerdict, Results
from conformance.rules.registry import RULES, get_category


def evaluate_content(results: Results) -> ContentVerdict:
    """Return whether `results` shows lost or changed content."""
    damage = [finding for finding in results.findings if is_content_error(results, finding)]
    defects = [defect.id for defect in results.defects if defect.damages_content and defect.side == "server"]
    if damage or defects:
        cases = deduplicate(finding.case for finding in damage)
        location = pluralize(len(cases), "case") if cases else "the examples"
        rules = sorted({finding.rule for finding in damage})
        return ContentVerdict(
            "damaged", f"Something was lost or changed in {location}.", rules, defects, cases[:MAX_CITED_CASES]
        )
    feature = "relay" if results.target.upstream else "content"
    content_cases = [
        case
        for case in results.cases
        # A case that is newer than a replayed recording has no exchanges.
        if case.feature == feature and not case.supporting and (case.outcome != "not applicable" or case.exchanges)
    ]
    if not content_cases:
        return ContentVerdict("unknown", "No case of this run checks the content.")
    # A refusal or a crash damages no content, but leaves none to check.
    unverified_ids = {
        finding.case
        for finding in results.findings
        if results.rules[finding.rule].per_case or finding.feature == "content"
    }
    unverified_ids &= {case.id for case in content_cases if case.status != "passed" or feature == "content"}
    if inconclusive := [case for case in content_cases if case.outcome != "concluded" or case.id in unverified_ids]:
        reason = f"{len(inconclusive)} of the {pluralize(len(content_cases), 'case')} that check it gave no answer."
        return ContentVerdict("unknown", reason, cases=take_case_ids(inconclusive))
    method = "compared both sides" if results.target.upstream else "checked it from the client's side"
    reason = f"Nothing was lost or changed in the {pluralize(len(content_cases), 'case')} that {method}."
    if failed_count := sum(case.status == "failed" for case in content_cases):
        reason += f" {failed_count} of them failed for another defect."
    return ContentVerdict("survives", reason, cases=take_case_ids(content_cases))


def evaluate_billing(results: Results, index: DefectIndex) -> BillVerdict:
    """Return whether the token counts in `results` are plausible, with their defects from `index`."""
    usage_rules = {rule_id: rule for rule_id, rule in results.rules.items() if rule.clause.startswith("usage.")}
    findings = [finding for finding in results.findings if finding.rule in usage_rules and finding.side == "server"]
    if errors := [finding for finding in findings if finding.level == "error"]:
        return BillVerdict("wrong", errors[0].message, index.get_defect_ids(errors), [errors[0].case])
    if warnings := [finding for finding in findings if get_category(finding.rule) == "token-count"]:
        return BillVerdict("doubtful", warnings[0].message, index.get_defect_ids(warnings), [warnings[0].case])
    lacks_reasoning = any(
        finding.feature == "reasoning" and results.rules[finding.rule].impact == "content"
        for finding in results.server_errors
    )
    is_two_sided = results.target.upstream
    if lacks_reasoning and not is_two_sided:
        return BillVerdict("unknown", "The reasoning text is missing or misplaced, so it could not be recounted.")
    feature = "relay" if is_two_sided else "replies"
    evaluated = [
        rule
        for rule_id, rule in usage_rules.items()
        if rule.judged and get_category(rule_id) == "token-count" and RULES[rule_id].feature == feature
    ]
    if not evaluated:
        return BillVerdict("unknown", "No reply's counts could be checked.")
    most_evaluated = max(evaluated, key=lambda rule: rule.judged)
    if is_two_sided:
        conclusion = "are the upstream's"
    elif any(bill.output_recounted for bill in results.bills.values()):
        conclusion = "agree with a recount"
    else:
        conclusion = "show no gross padding"
    return BillVerdict(
        "plausible",
        f"In {pluralize(most_evaluated.judged, 'case')}, they {conclusion}.",
        [],
        most_evaluated.passed_in or [],
    )
