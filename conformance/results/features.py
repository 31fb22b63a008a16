"""Defines the features that a report lists, and assigns findings to them."""

from collections import defaultdict
from collections.abc import Iterable

from conformance.core.grouping import deduplicate
from conformance.results.model import Case
from conformance.rules.registry import Rule
from conformance.rules.run_level import MIN_SIGNIFICANT_COUNT

FEATURES = {
    "relay": "Both sides of the gateway",
    "content": "Content comes back right",
    "clients": "Real clients",
    "replies": "Replies and usage",
    "streaming": "Streaming",
    "limits": "Output limits",
    "input": "Messages and instructions",
    "history": "History sent back",
    "reasoning": "Reasoning efforts",
    "functions": "Function tools",
    "namespaces": "Namespaces",
    "apply-patch": "apply_patch",
    "additional-tools": "Additional tools",
    "search": "Web search",
    "structured": "Structured output",
    "images": "Images",
    "caching": "Cache options and usage",
    "sampling": "temperature and top_p",
    "errors": "Errors",
    "auth": "Authentication",
    "generated": "Examples and generated requests",
}

_FEATURE_BY_SUBJECT_PREFIX = {
    ("function_call", "response.function_call"): "functions",
    ("custom_tool_call", "response.custom_tool_call"): "apply-patch",
    ("web_search_call", "response.web_search_call"): "search",
    ("event.",): "streaming",
}


def get_affected_features(rule: Rule, subjects: Iterable[str], case: Case) -> list[str]:
    """Return the features that a violation of `rule` in `subjects` of `case` affects.

    A violation in every stream affects streaming, not each feature that was tested with a stream.
    """
    features = [_get_subject_feature(rule, subject) or case.feature for subject in subjects or [""]]
    return deduplicate([*features, case.feature] if rule.fails_case_feature else features)


def _get_subject_feature(rule: Rule, subject: str) -> str:
    """Return the feature that a violation of `rule` in `subject` affects, if it does not depend on the case."""
    if rule.feature in ("streaming", "replies"):
        for prefixes, feature in _FEATURE_BY_SUBJECT_PREFIX.items():
            if subject.startswith(prefixes):
                return feature
    return rule.feature


def find_inconclusive_features(cases: list[Case]) -> dict[str, str]:
    """Return each `feature@model` without a conclusive case in `cases`, with the kind of case that it lacks."""
    groups: dict[tuple[str, str | None, str], list[Case]] = defaultdict(list)
    for case in (case for case in cases if not case.supporting):
        mode = "streamed case" if case.streamed else "plain case"
        for key in deduplicate([(case.model, "case"), (case.model, mode), (None, mode)]):
            groups[case.feature, *key].append(case)
    features: dict[str, str] = {}
    for (_, _, scope), group in sorted(groups.items(), key=lambda pair: pair[0][2] != "case"):
        inconclusive = [case for case in group if case.outcome == "inconclusive"]
        min_count = 1 if scope == "case" else MIN_SIGNIFICANT_COUNT
        if len(inconclusive) >= min_count and not any(case.outcome in ("concluded", "blocked") for case in group):
            for case in inconclusive:
                features.setdefault(format_feature_name(case.feature, case.model), scope)
    return features


def format_feature_name(feature: str, model: str | None) -> str:
    """Return `feature@model`, or `feature` if `model` is None."""
    return f"{feature}@{model}" if model else feature
