"""Decides whether an HTTP error is allowed because the user declared a feature unsupported with `--without`.

A refusal is allowed only if a control request, which is the same request without the unsupported features, was
served. A server that silently drops an unsupported feature still fails.
"""

from collections import defaultdict
from collections.abc import Collection
from typing import Any

from conformance.core.json_values import JsonObject, as_text, get_path
from conformance.results.model import Results
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Violation, get_category

# A server is still useful without one of these features.
_OPTIONAL_FEATURES = (
    *("search", "namespaces", "apply-patch", "additional-tools", "functions"),
    *("structured", "images", "caching", "sampling", "reasoning"),
)
# The top-level request fields that use each feature.
_FEATURE_FIELDS = {
    "structured": ("text",),
    "caching": ("prompt_cache_options",),
    "sampling": ("temperature", "top_p"),
    "reasoning": ("reasoning",),
    "streaming": ("stream",),
    "limits": ("max_output_tokens",),
}
# The prefixes of the `type` of tools, items and content parts that use each feature.
_FEATURE_TYPES = {
    "search": ("web_search",),
    "namespaces": ("namespace",),
    "apply-patch": ("custom",),
    "additional-tools": ("additional_tools",),
    "functions": ("function", "custom_tool_call"),
    "images": ("input_image",),
}
REMOVABLE_FEATURES = _FEATURE_FIELDS.keys() | _FEATURE_TYPES.keys()


def remove_features(body: JsonObject, features: Collection[str]) -> JsonObject:
    """Return a copy of the request `body` that uses none of `features`."""
    removed_fields = {*_FEATURE_FIELDS.get(feature, ()) for feature in features}
    type_prefixes = [*_FEATURE_TYPES.get(feature, ()) for feature in features]
    control = _remove_entries(body, tuple(type_prefixes))
    if body.get("tools") and not control["tools"]:
        removed_fields |= {"tools", "tool_choice", "parallel_tool_calls"}
    return {name: value for name, value in control.items() if name not in removed_fields}


def _remove_entries(node: JsonObject, type_prefixes: tuple[str, ...]) -> JsonObject:
    """Return `node` without the nested list entries whose type starts with one of `type_prefixes`."""
    result = dict(node)
    if "namespace" in type_prefixes:
        result.pop("namespace", None)
    for name in ("tools", "input", "content", "output", "include"):
        if isinstance(entries := node.get(name), list):
            result[name] = [*_replace_entry(entry, type_prefixes) for entry in entries]
    return result


def _replace_entry(entry: Any, type_prefixes: tuple[str, ...]) -> list[Any]:
    """Return the zero or more entries that replace the list entry `entry` in a control request."""
    entry_type = as_text(get_path(entry, "type") or entry)
    if not entry_type.startswith(type_prefixes):
        replacement = _remove_entries(entry, type_prefixes) if isinstance(entry, dict) else entry
        is_empty_container = get_path(entry, "tools") and not get_path(replacement, "tools")
        return [] if is_empty_container else [replacement]
    if entry_type == "namespace":
        return list(_remove_entries(entry, type_prefixes).get("tools", ()))
    # A message must keep at least one content part.
    return [{"type": "input_text", "text": "An image."}] if entry_type == "input_image" else []


def exclude_controls(parsed_exchanges: list[ParsedExchange]) -> list[ParsedExchange]:
    """Return `parsed_exchanges` without control requests and their upstream exchanges, which no rule evaluates."""
    remaining, is_control = [], False
    for parsed_exchange in parsed_exchanges:
        if parsed_exchange.exchange.hop == "front":
            is_control = parsed_exchange.probe.control_for is not None
        if not is_control:
            remaining.append(parsed_exchange)
    return remaining


def is_refusal(violation: Violation, parsed_exchanges: list[ParsedExchange]) -> bool:
    """Return whether `violation` reports a 400 or 422 response to a valid request in `parsed_exchanges`."""
    reports_refusal = get_category(violation.rule) in ("refusal", "unsupported")
    return reports_refusal and parsed_exchanges[violation.exchange_number - 1].http_status in (400, 422)


def has_served_control(violation: Violation, parsed_exchanges: list[ParsedExchange]) -> bool:
    """Return whether `parsed_exchanges` has a served control request for the exchange of `violation`."""
    return any(
        control.probe.control_for == violation.exchange_number and control.exchange.hop == "front" and control.served
        for control in parsed_exchanges
    )


def find_refused_features(results: Results) -> list[str]:
    """Return the optional features that `results` shows as refused in every form, and that `--without` omits."""
    states: dict[str, set[str]] = defaultdict(set)
    for verdict in results.features:
        states[verdict.feature].add(verdict.state)
    refused = [name for name in _OPTIONAL_FEATURES if states[name] - {"unsupported", "unjudged"} == {"not offered"}]
    return [name for name in refused if name not in results.without]
