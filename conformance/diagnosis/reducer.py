"""Reduces the structure of a failing conversation: its steps, fields, items, tools and script."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from conformance.core.json_values import JsonObject, as_list, as_object, filter_objects, get_path
from conformance.diagnosis.documents import (
    MISSING,
    build_plain_text,
    end_with_user,
    get_value,
    remove_unpaired_items,
    replace_values,
    set_value,
    with_plain_texts,
)
from conformance.diagnosis.search import LONG_SEQUENCE_LENGTH, Search, find_threshold, minimize
from conformance.recording.conversation import ID_PLACEHOLDER, MARKER_PLACEHOLDER, PLAIN_SCRIPT, Steps
from conformance.results.patterns import IndexPath, iter_nodes

# These are varied later, or say what their object is, so they are never removed.
STRUCTURAL_KEYS = ("model", "stream", "type", "role", "tool", "payload", "claim", "confirms", "hold", "hold_seconds")
_MAX_PASS_COUNT = 4


def reduce_structure(search: Search) -> None:
    """Remove from the conversation of `search` every part that the failure does not need."""
    for _ in range(_MAX_PASS_COUNT):
        steps_before = search.steps
        _remove_previous_steps(search)
        search.try_steps(with_plain_texts(search.steps))
        for index in reversed(range(len(search.steps))):
            _reduce_step(search, index)
        for rewrite in (_flatten_tools, _convert_custom_tools, _rename_tools, _renumber_calls):
            search.try_steps(rewrite(search.steps))
        if search.steps == steps_before:
            return


def _remove_previous_steps(search: Search) -> None:
    for index in reversed(range(len(search.steps) - 1)):
        removed, following = search.steps[index : index + 2]
        if following.get("link") and not removed.get("link"):
            following = set_value(following, ("link",), MISSING)
            following["request"] = removed["request"] | following["request"]
        search.try_steps([*search.steps[:index], following, *search.steps[index + 2 :]])


def _reduce_step(search: Search, index: int) -> None:
    step = search.steps[index]
    if not isinstance(step["request"], dict):
        return
    # Many bugs affect every request or every response, and these two candidates show that at once.
    if "upstream" in step and "hold" not in step["upstream"]:
        without_calls = {key: value for key, value in step["upstream"].items() if key != "exact_calls"}
        if not search.try_value((index, "upstream"), PLAIN_SCRIPT):
            search.try_value((index, "upstream"), PLAIN_SCRIPT | without_calls)
    if not step.get("link"):
        request = {key: value for key, value in step["request"].items() if key in STRUCTURAL_KEYS}
        search.try_value((index, "request"), request | {"input": f"user_{MARKER_PLACEHOLDER}"})
    # The script goes first, because its calls need the request's tools.
    for key in ("probe", "upstream", "request"):
        _reduce_value(search, (index, key))


def _reduce_value(search: Search, path: IndexPath) -> None:
    value = get_value(search.steps, path)
    if isinstance(value, dict):
        is_name_map = path[-1] in ("properties", "$defs")
        keys = [key for key in value if is_name_map or key not in STRUCTURAL_KEYS or value[key] == "message"]

        def try_keys(retained: list[str]) -> bool:
            return search.try_value(path, {key: value[key] for key in value if key in retained or key not in keys})

        for key in minimize(keys, try_keys):
            _reduce_value(search, (*path, key))
        if path[-2] == "properties" or path[-1] == "items":
            _hoist_subschema(search, path)
    elif isinstance(value, list) and value:
        _shorten_list(search, path)
        if len(value := get_value(search.steps, path)) <= LONG_SEQUENCE_LENGTH:
            for index in range(len(value)):
                _reduce_value(search, (*path, index))
        for simpler in _iter_simpler_values(path[-1], get_value(search.steps, path)):
            search.try_value(path, simpler)


def _hoist_subschema(search: Search, path: IndexPath) -> None:
    """Replace the schema at `path` with one of its subschemas, if the failure does not need the nesting."""
    schema = get_value(search.steps, path)
    members = [schema.get("items"), *as_object(schema.get("properties")).values()]
    members += [*as_list(schema.get(keyword)) for keyword in ("anyOf", "oneOf", "allOf")]
    for member in filter_objects(members):
        if search.try_value(path, member):
            return


def _shorten_list(search: Search, path: IndexPath) -> None:
    elements = get_value(search.steps, path)
    is_input = path[1:] == ("request", "input")
    is_paired = is_input and remove_unpaired_items(elements) == elements

    def try_elements(candidate: list[Any]) -> bool:
        candidate = end_with_user(remove_unpaired_items(candidate)) if is_paired else candidate
        return bool(candidate) and search.try_value(path, candidate)

    def try_plain_elements(count: int) -> bool:
        return try_elements([_build_plain_element(path[-1], number) for number in range(1, count + 1)])

    # If plain elements fail too, then only their number matters.
    if (is_input or path[1:] == ("request", "tools")) and try_plain_elements(len(elements)):
        find_threshold(1, len(elements), try_plain_elements)
        return
    if is_input and len(elements) > LONG_SEQUENCE_LENGTH:
        turns = list(_split_turns(elements))
        padding = [_build_plain_element("input", number) for number in range(2, len(elements) + 2)]
        # A limit on the history affects its start, whatever follows.
        if try_elements(turns[0] + padding):
            head = minimize(turns[0], lambda items: try_elements(items + padding))
            find_threshold(1, len(padding), lambda count: try_elements(head + padding[:count]))
        else:
            minimize(turns, lambda retained: try_elements([*turn for turn in retained]))
    if len(elements := get_value(search.steps, path)) <= LONG_SEQUENCE_LENGTH or not is_input:
        minimize(elements, try_elements)


def _build_plain_element(list_key: str | int, number: int) -> JsonObject:
    if list_key == "tools":
        return {"type": "function", "name": f"tool_{number}"}
    return {"role": "user", "content": build_plain_text("user", number)}


def _split_turns(items: list[Any]) -> Iterator[list[Any]]:
    """Yield the runs of `items` that each start with a user message."""
    starts = [index for index, item in enumerate(items) if not index or get_path(item, "role") == "user"]
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        yield items[start:end]


def _iter_simpler_values(key: str | int, elements: list[Any]) -> Iterator[Any]:
    """Yield the forms that say the same as the list `elements` under `key` more simply."""
    only_element = as_object(elements[0]) if len(elements) == 1 else {}
    if key in ("content", "output") and "text" in only_element:
        yield only_element["text"]
    if key == "input" and only_element.keys() == {"role", "content"} and isinstance(only_element["content"], str):
        yield only_element["content"]
    elif key == "input":
        call_ids = [get_path(item, "call_id") for item in elements]
        runs = groupby(filter_objects(elements), lambda item: "output" in item)
        yield [
            *(sorted(run, key=lambda item: call_ids.index(item.get("call_id"))) if are_results else run)
            for are_results, run in runs
        ]


def _flatten_tools(steps: Steps) -> Steps:
    """Move each tool out of its namespace or its input item."""
    for index, step in enumerate(steps):
        request = as_object(step["request"])
        carriers = [item for item in filter_objects(request.get("input")) if item.get("type") == "additional_tools"]
        if declared := [*filter_objects(holder.get("tools")) for holder in (request, *carriers)]:
            request = request | {"tools": [*(filter_objects(tool.get("tools")) or [tool]) for tool in declared]}
            if carriers:
                request["input"] = [item for item in request["input"] if item not in carriers]
            steps = set_value(steps, (index, "request"), request)
    for path, _, _ in iter_nodes(steps):
        if path[-1] == "namespace":
            steps = set_value(steps, path, MISSING)
    return steps


def _convert_custom_tools(steps: Steps) -> Steps:
    """Turn each custom tool into a function, with its calls and results."""
    replacements: dict[object, JsonObject] = {
        "custom": {"type": "function"},
        "custom_tool_call": {"type": "function_call", "arguments": "{}"},
        "custom_tool_call_output": {"type": "function_call_output"},
    }
    for path, _, value in iter_nodes(steps):
        if isinstance(value, dict) and (value.get("is_custom") or str(value.get("type")) in replacements):
            retained = {key: value[key] for key in value if key not in ("format", "input", "is_custom")}
            steps = set_value(steps, path, retained | replacements.get(value.get("type"), {"payload": "{}"}))
    return steps


def list_tool_names(steps: Steps) -> list[str]:
    """Return the name of each function that `steps` declares or calls, once."""
    holders = (value for _, _, value in iter_nodes(steps) if get_path(value, "type") in ("function", "function_call"))
    return list(dict.fromkeys(holder["name"] for holder in holders if isinstance(holder.get("name"), str)))


def _rename_tools(steps: Steps) -> Steps:
    names = list_tool_names(steps)
    free_names = (name for number in range(1, 2 * len(names) + 1) if (name := f"tool_{number}") not in names)
    for name in names[:LONG_SEQUENCE_LENGTH]:
        if not name.startswith("tool_"):
            steps = replace_values(steps, ("name", "tool"), name, next(free_names))
    return steps


def _renumber_calls(steps: Steps) -> Steps:
    """Give each call a plain id that no other call has."""
    for index, step in enumerate(steps):
        new_ids: dict[object, str] = {}
        items, call_count = [], 0
        for item in as_list(get_path(step, "request", "input")):
            if isinstance(call_id := get_path(item, "call_id"), str):
                if "output" not in item or call_id not in new_ids:
                    call_count += 1
                    new_ids[call_id] = f"call_{ID_PLACEHOLDER}_{call_count}"
                item = item | {"call_id": new_ids[call_id]}
            items.append(item)
        if new_ids:
            steps = set_value(steps, (index, "request", "input"), items)
    return steps
