"""Applies an OpenAPI Overlay 1.1 file, with `update` and `remove` actions, to a document."""

from copy import deepcopy
from pathlib import Path
from typing import Any

import jsonpath_rfc9535 as jsonpath

from conformance.core import safe_yaml
from conformance.core.errors import CannotJudge
from conformance.core.files import read_text
from conformance.core.json_values import JsonObject, filter_objects, get_path


def apply_overlay(document: JsonObject, path: Path) -> None:
    """Apply the overlay file at `path` to `document` in place. Raise `CannotJudge` if the overlay is invalid."""
    try:
        actions = filter_objects(get_path(safe_yaml.load(read_text(path, "overlay")), "actions"))
        if not actions:
            raise ValueError("it has no actions")
        for action in actions:
            _apply_action(document, action)
    except (ValueError, jsonpath.JSONPathError) as error:
        raise CannotJudge(f"Cannot apply the overlay {path}: {error}.") from None


def _apply_action(document: JsonObject, action: JsonObject) -> None:
    target = str(action.get("target"))
    nodes: list[Any] = jsonpath.find(target, document)
    if not nodes:
        raise ValueError(f"the target {target} matches nothing")
    if not action.get("remove") and "update" not in action:
        raise ValueError(f"the action on {target} has neither update nor remove")
    # Iterate in reverse, so that removing an array element does not shift the index of the next match.
    for node in reversed(nodes):
        if (parent := node.parent()) is None:
            _merge_update(document, action.get("update"))
        elif action.get("remove"):
            del parent.value[node.location[-1]]
        elif isinstance(node.value, list) and not isinstance(action["update"], list):
            node.value.append(deepcopy(action["update"]))
        else:
            node.value = _merge_update(node.value, action["update"])


def _merge_update(old: Any, new: Any) -> Any:
    """Merge `new` into `old`: objects recursively and in place, arrays by concatenation, scalars by replacement."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in new.items():
            old[key] = _merge_update(old[key], value) if key in old else deepcopy(value)
        return old
    if isinstance(old, list) and isinstance(new, list):
        return old + deepcopy(new)
    if isinstance(old, dict | list) or isinstance(new, dict | list):
        raise ValueError(f"an update cannot merge {new!r} into {old!r}")
    return new
