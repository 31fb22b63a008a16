"""Classifies how usable a feature is. Every error fails the gate, but not every error affects users."""

from conformance.results.evidence import is_content_error
from conformance.results.model import Finding, Results, State, Usability
from conformance.rules.registry import RULES, get_category


def find_degrading_errors(
    feature: str,
    results: Results,
    feature_findings: list[Finding],
    case_errors: list[Finding],
    gateway_findings: list[Finding],
) -> list[Finding]:
    """Return the errors of `results` that affect users of `feature`.

    They are selected from its `feature_findings`, the `case_errors` in its cases, and `gateway_findings`.
    """
    damage = [finding for finding in case_errors if is_content_error(results, finding)]
    degrading = [finding for finding in feature_findings if finding.breaks_clients or not _is_format_error(finding)]
    # Cases set a small output limit to save cost, so truncation also shows where the limit is not under test.
    degrading += [finding for finding in damage if feature == "limits" or get_category(finding.rule) != "truncation"]
    degrading += [
        finding
        for finding in gateway_findings
        if finding.rule in RULES and feature in RULES[finding.rule].affected_features
    ]
    return [finding for finding in degrading if finding.level == "error"]


def _is_format_error(finding: Finding) -> bool:
    return finding.rule in RULES and RULES[finding.rule].impact == "format"


def classify_usability(state: State, *, is_harmed: bool, is_conclusive: bool) -> Usability:
    """Return the usability of a feature in `state`.

    `is_harmed` says whether an error affects its users, and `is_conclusive` whether its own cases were conclusive.
    """
    if state in ("not offered", "unsupported"):
        return state
    if is_harmed:
        return "harmed"
    if not is_conclusive:
        return "unjudged"
    return "usable" if state in ("broken", "affected") else "works"
