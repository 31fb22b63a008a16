"""Reads and edits the steps of a conversation as plain JSON, without changing the original."""

import re
from collections import Counter
from copy import copy
from typing import Any

from conformance.core.json_values import as_list, as_text, dump_json, get_path, load_json
from conformance.protocols.responses import get_element_kind
from conformance.recording.conversation import MARKER_PLACEHOLDER, Steps
from conformance.results.patterns import IndexPath, iter_nodes
from conformance.spec.request import TOOL_TYPE_BY_CALL_TYPE

MISSING = object()
TEXT_KEYS = (
    "input", "instructions", "content", "text", "output", "description",
    "reasoning", "message", "trailing_text", "trailing_reasoning", "arguments", "payload",
)  # fmt: skip
_LABELS = {
    "input": "user",
    "function_call_output": "result",
    "custom_tool_call_output": "result",
    "custom_tool_call": "patch",
    "text": "answer",
    "message": "error",
    "trailing_text": "afterword",
    "trailing_reasoning": "afterthought",
    "payload": "patch",
}


def get_value(document: Any, path: IndexPath) -> Any:
    """Return the value at `path` in `document`, or `MISSING`."""
    for key in path:
        if key not in (document if isinstance(document, dict) else range(len(as_list(document)))):
            return MISSING
        document = document[key]
    return document


def set_value(document: Any, path: IndexPath, value: Any) -> Any:
    """Return a copy of `document` with `value` at `path`. `MISSING` deletes the entry."""
    document, key = copy(document), path[0]
    if len(path) > 1:
        document[key] = set_value(document[key], path[1:], value)
    elif value is MISSING:
        del document[key]
    else:
        document[key] = value
    return document


def replace_values(document: Any, keys: tuple[str, ...], old: str, new: str) -> Any:
    """Return a copy of `document` with `new` for each value `old` under one of `keys`."""
    for path, _, value in iter_nodes(document):
        if path[-1] in keys and value == old:
            document = set_value(document, path, new)
    return document


def remove_matches(steps: Steps, regex: str) -> Steps:
    """Return a copy of `steps` in whose texts each match of `regex` is deleted."""
    for path, _, value in iter_nodes(steps):
        if path[-1] in TEXT_KEYS and isinstance(value, str) and re.search(regex, value):
            steps = set_value(steps, path, re.sub(regex, "", value))
    return steps


def is_json_payload(steps: Steps, path: IndexPath) -> bool:
    """Return whether the text at `path` holds the arguments of a function."""
    return path[-1] in ("arguments", "payload") and not get_value(steps, path[:-1]).get("is_custom")


def build_plain_text(label: str, number: int) -> str:
    """Return the neutral text `number` for `label`. None contains another, which would confuse the alignment."""
    return f"{label}{number if number > 1 else ''}_{MARKER_PLACEHOLDER}"


def build_plain_texts(steps: Steps) -> dict[IndexPath, str]:
    """Return a neutral replacement for each free text of `steps`. It names its location, and no two are equal."""
    counts: Counter[str] = Counter()
    texts = {}
    for path, _, value in iter_nodes(steps):
        if not (isinstance(value, str) and path[-1] in TEXT_KEYS):
            continue
        label = str(path[-1])
        if path[1:3] == ("request", "input") and len(path) > 3 and label != "description":
            label = get_element_kind(get_value(steps, path[:4]))
        label = _LABELS.get(label, label)
        counts[label] += 1
        texts[path] = build_plain_text(label, counts[label])
        if is_json_payload(steps, path):
            texts[path] = "{}"
    return texts


def with_plain_texts(steps: Steps) -> Steps:
    """Return a copy of `steps` in which every text is neutral."""
    plain_steps: Steps = load_json(dump_json(steps))
    for path, text in build_plain_texts(steps).items():
        get_value(plain_steps, path[:-1])[path[-1]] = text
    return plain_steps


def remove_unpaired_items(items: list[Any]) -> list[Any]:
    """Return `items` without the calls that have no result, and the results that have no call."""
    for direction in (1, -1):
        open_counts: Counter[str] = Counter()
        paired = []
        for item in items[::direction]:
            kind, call_id = as_text(get_path(item, "type")), as_text(get_path(item, "call_id"))
            if kind.removesuffix("_output") in TOOL_TYPE_BY_CALL_TYPE:
                opens_pair = kind.endswith("_output") == (direction < 0)
                if not (opens_pair or open_counts[call_id]):
                    continue
                open_counts[call_id] += 1 if opens_pair else -1
            paired.append(item)
        items = paired[::direction]
    return items


def end_with_user(items: list[Any]) -> list[Any]:
    """Return the input `items`, followed by a user message unless the model could answer the last one."""
    is_answerable = not items or get_path(items[-1], "role") == "user" or get_path(items[-1], "output") is not None
    return items if is_answerable else [*items, {"role": "user", "content": build_plain_text("question", 1)}]
