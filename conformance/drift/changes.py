"""Groups the differences from a snapshot by cause, so that each cause is reported once."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import get_args

from conformance.core.grouping import deduplicate
from conformance.core.json_values import pluralize
from conformance.drift.metric import Difference
from conformance.drift.quality import REASONING, QualityMetric
from conformance.drift.shape import AcceptanceMetric, FeatureMetric, ShapeMetric, get_field_title
from conformance.drift.violations import RuleMetric
from conformance.metrics.aggregates import UsageTotals
from conformance.results.model import Change, ChangeKind, ChangeState
from conformance.results.response_shape import EVENT_ORDER
from conformance.results.snapshot import NO_MODEL
from conformance.rules.evaluation import RULES
from conformance.rules.registry import Rule

_MAX_EVIDENCE_COUNT = 8
_BILL_PARTS = ("input", "reasoning", "answers", "cache hits")
_BILL_KEY = ("bill",)


def group_differences(differences: Sequence[Difference], state: ChangeState = "confirmed") -> list[Change]:
    """Return the changes in `state` that `differences` amount to, breaking ones first."""
    causes: dict[Hashable, list[Difference]] = defaultdict(list)
    effects: dict[Hashable, list[Difference]] = defaultdict(list)
    for difference in differences:
        if cause := _find_cause(difference, differences):
            effects[_get_group_key(_find_cause(cause, differences) or cause)].append(difference)
        else:
            causes[_get_group_key(difference)].append(difference)
    changes = [_build_change(causes[key] or effects[key], effects[key], state) for key in causes | effects]
    return sorted(changes, key=lambda change: (get_args(ChangeKind).index(change.kind), change.subject))


def _get_rule(difference: Difference) -> Rule | None:
    return RULES[difference.signature.subject[0]] if difference.signature.metric == RuleMetric.name else None


def _get_group_key(difference: Difference) -> Hashable:
    if difference.costs:
        return _BILL_KEY
    if _get_rule(difference):
        return difference.signature.subject[:2], difference.signature.value
    return difference.title


def _find_cause(effect: Difference, differences: Sequence[Difference]) -> Difference | None:
    """Return the first of `differences` that explains `effect`, if any."""
    is_cause = _is_cause_of_violation if _get_rule(effect) else _is_cause_of_measurement
    return next((cause for cause in differences if is_cause(cause, effect)), None)


def _is_cause_of_violation(cause: Difference, violation: Difference) -> bool:
    rule_id, subject, _ = violation.signature.subject
    rule, metric = RULES[rule_id], cause.signature.metric
    if metric == ShapeMetric.name:
        is_stream_rule = rule.feature == "streaming" or rule.clause == "reasoning.summary"
        return cause.title == get_field_title(subject) or (is_stream_rule and cause.title == EVENT_ORDER)
    if metric == AcceptanceMetric.name:
        return violation.case_ids[0] in cause.case_ids
    if metric == QualityMetric.name:
        return _is_model_mistake(violation) and cause.signature.subject[0] != REASONING
    return bool(cause.costs) and _is_based_on_token_counts(violation)


def _is_cause_of_measurement(cause: Difference, effect: Difference) -> bool:
    """Return whether `cause` explains `effect`, a change of the bill or of the quality."""
    if effect.signature.subject[0] == REASONING == cause.title and not effect.costs:
        return True
    rule = _get_rule(cause)
    if not rule or _is_model_mistake(cause) or _is_based_on_token_counts(cause):
        return False
    if effect.costs:
        # Content that is dropped is not billed either.
        is_related = effect.signature.value == "lower" and rule.impact != "format"
    else:
        is_related = effect.signature.metric in (QualityMetric.name, FeatureMetric.name) and rule.category != "other"
    return is_related and not set(effect.case_ids).isdisjoint(cause.case_ids)


def _is_model_mistake(violation: Difference) -> bool:
    """A warning that the model erred says less than the change in its success rate."""
    return violation.kind == "additive" and RULES[violation.title].drift == "varies"


def _is_based_on_token_counts(violation: Difference) -> bool:
    """Such a rule takes a padded count for an exceeded limit, a lost answer or an added prompt."""
    rule_id, subject, _ = violation.signature.subject
    return violation.kind != "fixed" and (RULES[rule_id].drift == "token counts" or subject == "padding")


def _build_change(causes: list[Difference], effects: list[Difference], state: ChangeState) -> Change:
    group = causes + effects
    kinds = {difference.kind for difference in group}
    rule_kinds = {difference.kind for difference in group if _get_rule(difference)}
    kind: ChangeKind = min(kinds, key=get_args(ChangeKind).index)
    # A request that is now refused breaks its sender, even if the server now follows the spec.
    if rule_kinds == {"fixed"} and not any(difference.before == "accepted" for difference in causes):
        kind = "fixed"
    first = min(causes, key=lambda difference: (difference.kind != kind, not difference.is_unstable))
    title, before, after = first.title, first.before, first.after
    if costs := [difference.costs for difference in causes if difference.costs]:
        *parts, last_part = sorted({difference.title for difference in causes}, key=_BILL_PARTS.index)
        title = "the bill for " + " and ".join(filter(None, [", ".join(parts), last_part]))
        before, after = (_format_cost(sum(usages, UsageTotals())) for usages in zip(*costs, strict=True))
    # The rules that a change violates say most about it, but the token counts of a bill say more.
    ordered = sorted(group, key=lambda difference: not (costs or _get_rule(difference)))
    evidence = deduplicate(difference.evidence for difference in ordered)
    if len(evidence) > _MAX_EVIDENCE_COUNT:
        evidence[_MAX_EVIDENCE_COUNT:] = [f"and {len(evidence) - _MAX_EVIDENCE_COUNT} more"]
    models = sorted({*difference.models for difference in group} - {NO_MODEL})
    signatures = deduplicate(difference.signature for difference in group)
    return Change(kind, title, before, after, models, first.is_unstable, evidence, signatures, state, first.impact)


def _format_cost(usage: UsageTotals) -> str:
    price = "at an unknown price" if usage.dollars is None else f"${usage.dollars:,.4f}"
    return f"{pluralize(usage.full_price_tokens, 'token')}, {price}"
