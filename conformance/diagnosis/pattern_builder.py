"""Derives the trigger conditions of a minimal failing conversation by varying each of its values."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from msgspec.structs import replace

from conformance.core.json_values import JsonObject, as_list, as_object, filter_objects, get_path
from conformance.diagnosis.documents import (
    MISSING,
    TEXT_KEYS,
    build_plain_text,
    build_plain_texts,
    end_with_user,
    get_value,
    is_json_payload,
    remove_unpaired_items,
    replace_values,
    set_value,
)
from conformance.diagnosis.reducer import STRUCTURAL_KEYS, list_tool_names
from conformance.diagnosis.search import LONG_SEQUENCE_LENGTH, Search, find_threshold
from conformance.diagnosis.text_reducer import IrreducibleError, Requirement, reduce_arguments, reduce_text
from conformance.protocols.responses import get_element_kind
from conformance.recording.conversation import ID_PLACEHOLDER, MARKER_PLACEHOLDER, Steps
from conformance.results.patterns import Condition, IndexPath, iter_nodes
from conformance.spec.request import Request
from conformance.spec.validators import get_schema_set

# A number is varied between the lowest and the highest of these that is valid.
_BOUNDS = {
    "max_output_tokens": (1, 256, 131_072, 1_048_576),
    "upstream.delta_size": (1, 64),
    "upstream.break_after": (0, 4),
}
_STATUSES = (400, 402, 403, 404, 409, 413, 422, 429, 500, 502, 503, 504)
_PLAIN_IMAGE = (
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC"
)
_TOOL_FORMS = ("custom", "namespace", "additional_tools")
_TOOL = {"type": "function", "name": "other_tool"}
# A reduced conversation lacks these. Each is added once, and is a counterexample if it passes.
_ADDITIONS: tuple[dict[str, JsonObject], ...] = (
    {"request": {"max_output_tokens": 100_000}},
    {"request": {"reasoning": {"effort": "max"}}},
    {"request": {"instructions": f"instructions_{MARKER_PLACEHOLDER}"}},
    {"request": {"tools": [_TOOL]}},
    {"upstream": {"reasoning": f"reasoning_{MARKER_PLACEHOLDER}"}},
)
_USER_MESSAGE = {"role": "user", "content": build_plain_text("other", 1)}
_CALL = {"type": "function_call", "call_id": f"other_{ID_PLACEHOLDER}", "name": _TOOL["name"], "arguments": "{}"}
# The same for input items, each with its index. The failure may need an item to be first or last, or to end its turn.
_INSERTIONS: tuple[tuple[int | None, list[JsonObject]], ...] = (
    (0, [_USER_MESSAGE]),
    (None, [_USER_MESSAGE]),
    (-1, [_USER_MESSAGE | {"role": "assistant"}]),
    (
        -1,
        [_CALL, {"type": "function_call_output", "call_id": _CALL["call_id"], "output": build_plain_text("other", 2)}],
    ),
)


class PatternBuilder:
    """Reduces the values of the conversation in `search`, and collects the conditions that the failure needs.

    `model_names` are the models that the run may use. `shows_signature` returns whether a conversation fails in the
    same way, even if another pattern already explains that.
    """

    def __init__(self, search: Search, model_names: Sequence[str], shows_signature: Callable[[Steps], bool]) -> None:
        self._search, self._model_names, self._shows_signature = search, model_names, shows_signature
        self.conditions: list[Condition] = []
        self.is_complete = True  # False if the failure also needs something that no condition states.
        schema_nodes = iter_nodes({"request": get_schema_set(search.profile.overlays).request.inlined})
        self._enums = {
            path[-2]: values for path, _, values in schema_nodes if path[-1] == "enum" and path[-2] != "name"
        }

    def build(self) -> None:
        """Fill `conditions`. Raises BudgetExhaustedError."""
        for index, step in enumerate(self._search.steps):
            script_path = "upstream" if index == len(self._search.steps) - 1 else "previous.upstream"
            for key, root in (("request", ""), ("upstream", script_path), ("probe", "client")):
                for index_path, path, _ in iter_nodes(as_object(step.get(key)), (index, key), root):
                    try:
                        self.conditions += self._describe_node(index_path, path)
                    except IrreducibleError:
                        self.is_complete = False
            for index_path, path, _ in iter_nodes(as_object(self._search.steps[index]["request"]), (index, "request")):
                if index_path[-1] in ("input", "content", "output") and ".." not in path:
                    self.conditions += self._describe_order(index_path, path)
        self.conditions += [*self._describe_previous_steps(), *self._vary_defaults()]

    def _describe_node(self, index_path: IndexPath, path: str) -> Iterator[Condition]:
        search, key = self._search, index_path[-1]
        is_property_name = index_path[-2] in ("properties", "$defs")
        value = get_value(search.steps, index_path)
        if value is MISSING:  # Its parent was replaced by a simpler value.
            return
        if key == "type" and ".." in path and not is_property_name:
            yield from self._vary_schema_type(index_path, path, value)
            return
        if key == "tool":  # Its name was reduced together with the declaration's.
            on_name = [other for other in self.conditions if other.path.endswith("].name")]
            yield from (replace(other, path=path) for other in on_name if other.operator in ("matches", "length"))
        if "claim" in index_path or (key in STRUCTURAL_KEYS and key != "payload" and not is_property_name):
            return
        if isinstance(key, int):
            yield from self._describe_element(index_path, path)
            return
        if is_property_name and (index_path[-2] == "$defs" or self._has_arbitrary_key(index_path)):
            return
        plain_text = build_plain_texts(search.steps).get(index_path) if isinstance(value, str) else None
        # A script is invalid without an answer, but the reducer has tried a plain text in its place.
        is_scripted = index_path[1] == "upstream" and key != "text"
        if value is None and ".." not in path:
            yield Condition(path, "null")
            return
        if key == "properties" and as_object(value):
            needs_order = not search.reproduces(set_value(search.steps, index_path, dict(sorted(value.items()))))
            yield Condition(path, "unsorted") if needs_order else Condition(path, "size", len(value))
        elif key not in ("payload", "content", "name") and (
            is_scripted or search.is_valid(set_value(search.steps, index_path, MISSING))
        ):
            yield Condition(path)
        if key in ("name", "payload", "arguments", "image_url") and self._needs_repetition(index_path, path):
            yield Condition(path, "repeats")
            return
        requirement: Requirement = None
        substitute = partial(set_value, search.steps, index_path)
        if plain_text and is_json_payload(search.steps, index_path):
            requirement = reduce_arguments(search, substitute, value)
            # Any call can be truncated, but `{}` is too short to leave a part of it.
            if get_value(search.steps, (*index_path[:2], "truncated")) is True and requirement == ("length", 3):
                requirement = None
        elif plain_text:
            requirement = self._reduce_free_text(index_path, value, plain_text)
        elif key == "call_id" or (key == "name" and value in list_tool_names(search.steps)):
            requirement = self._reduce_identifier(key, value)
        elif key == "image_url" and isinstance(value, str):
            requirement = self._reduce_image(index_path, value)
        elif not isinstance(value, dict | list) and not (".." in path and isinstance(value, str)):
            yield from self._vary_scalar(index_path, path, value)
        if requirement:
            yield Condition(path, *requirement)

    def _describe_element(self, index_path: IndexPath, path: str) -> Iterator[Condition]:
        """Require an element of a list, unless the conversation would be invalid without it."""
        search, list_path = self._search, index_path[:-1]
        elements, element = get_value(search.steps, list_path), get_value(search.steps, index_path)
        others = set_value(elements, index_path[-1:], MISSING)
        if list_path[-1] == "input" and remove_unpaired_items(elements) == elements:
            others = remove_unpaired_items(others)
            others = others if get_element_kind(element) == "user" else end_with_user(others)
        # A list of content parts could have been a string, a call a text, and any tool a function in `tools`.
        has_simpler_form = (
            list_path[-1] in ("content", "output", "exact_calls") or get_element_kind(element) in _TOOL_FORMS
        )
        if ".." in path or not (
            has_simpler_form or search.is_valid(set_value(search.steps, list_path, others or MISSING))
        ):
            return
        if not isinstance(element, dict):
            yield Condition(path, "one of", (element,))
            return
        if len(elements) > LONG_SEQUENCE_LENGTH:
            yield Condition(path.rpartition("[")[0] + "[*]", "count", len(elements))
            yield from [Condition(path)] if get_element_kind(element) not in ("user", "function", "*") else ()
            return
        kinds = Counter(map(get_element_kind, elements))
        if kinds.keys() == {"function"} or (kinds.keys() == {"user"} and len(elements) > 2):
            path = path.rpartition("[")[0] + "[*]"
        count = kinds[get_element_kind(element)]
        yield Condition(path, "count", count) if count > 1 else Condition(path)

    def _vary_schema_type(self, index_path: IndexPath, path: str, value: Any) -> Iterator[Condition]:
        """Require the `type` of a schema, unless it is an object that holds others, or a string fails too."""
        if value not in ("object", "array") and not self._search.try_value(index_path, "string"):
            yield (
                Condition(path, "size", len(value)) if isinstance(value, list) else Condition(path, "one of", (value,))
            )

    def _has_arbitrary_key(self, index_path: IndexPath) -> bool:
        """Return whether a property of a schema fails under another name too."""
        properties = get_value(self._search.steps, index_path[:-1])
        renamed = {f"{name}_x" if name == index_path[-1] else name: schema for name, schema in properties.items()}
        return self._search.reproduces(set_value(self._search.steps, index_path[:-1], renamed))

    def _needs_repetition(self, index_path: IndexPath, path: str) -> bool:
        """Return whether the failure needs the string at `index_path` to equal another one at `path`."""
        search, value = self._search, get_value(self._search.steps, index_path)
        root = path.partition(".")[0] if index_path[1] == "upstream" else ""
        nodes = iter_nodes(get_value(search.steps, index_path[:2]), path=root)
        if (
            not isinstance(value, str)
            or sum((other_path, other) == (path, value) for _, other_path, other in nodes) < 2
        ):
            return False
        distinct = {"name": f"{value}_x", "image_url": _PLAIN_IMAGE + "AAAA"}.get(str(index_path[-1]), '{"other":1}')
        steps = set_value(search.steps, index_path, distinct)
        return search.is_valid(steps) and not search.reproduces(steps)

    def _reduce_free_text(self, index_path: IndexPath, text: str, plain_text: str) -> Requirement:
        """Reduce `text` at `index_path`. The failure may need only that another text equals it."""
        search = self._search
        substitute = partial(set_value, search.steps, index_path)
        everywhere = replace_values(search.steps, TEXT_KEYS, text, plain_text)
        if not search.reproduces(substitute(plain_text)) and search.try_steps(everywhere):
            return "repeats", ""
        return reduce_text(search, substitute, text, plain_text)

    def _reduce_identifier(self, key: str, value: str) -> Requirement:
        """Reduce a tool's name or a call's id in every location at once."""
        steps = self._search.steps
        call_ids = [item.get("call_id") for _, _, item in iter_nodes(steps) if get_path(item, "name")]
        if key == "call_id" and call_ids.count(value) > 1:
            return "repeats", ""
        # Between steps, what matters is that an id is the same.
        if re.fullmatch(rf"(tool|call_{ID_PLACEHOLDER})_\d+", value) or len(steps) > 1:
            return None
        keys = ("name", "tool") if key == "name" else (key,)
        return reduce_text(self._search, partial(replace_values, steps, keys, value), value, "t", "")

    def _reduce_image(self, index_path: IndexPath, url: str) -> Requirement:
        def try_size(block_count: int) -> bool:
            return self._search.try_value(index_path, _PLAIN_IMAGE + "AAAA" * block_count)

        if try_size(0):
            return None
        if try_size(len(url) // 4):
            return "length", len(_PLAIN_IMAGE) + 4 * find_threshold(1, len(url) // 4, try_size)
        for character in sorted(set(url) - set(_PLAIN_IMAGE)):
            if self._search.try_value(index_path, _PLAIN_IMAGE.replace("AAAAAElF", f"AAA{character}AElF")):
                return "matches", re.escape(character)
        return "matches", "^" + re.escape(url[:40].partition(";")[0])

    def _vary_scalar(self, index_path: IndexPath, path: str, value: Any) -> Iterator[Condition]:
        substitute = partial(set_value, self._search.steps, index_path)

        def reproduces(candidate: Any) -> bool:
            return self._search.reproduces(substitute(candidate))

        if path in _BOUNDS and type(value) is int:
            valid_bounds = [bound for bound in _BOUNDS[path] if self._search.is_valid(substitute(bound))]
            low, high = min(valid_bounds, default=value), max(valid_bounds, default=value)
            if value > low and not reproduces(low):
                yield Condition(path, "at least", find_threshold(low, value, reproduces))
            # Larger deltas may fail only because of where this text happens to be split.
            elif path == "upstream.delta_size" and not reproduces(high) and self._search.try_value(index_path, low):
                yield Condition(path, "at most", low)
            elif value < high and not reproduces(high):
                yield Condition(path, "at most", find_threshold(value, high, lambda number: not reproduces(number)) - 1)
            return
        alternatives = self._enums.get(index_path[-1], ())
        if ".." in path and type(value) is int:
            alternatives = (value, value + 1)
        elif path.endswith("upstream.status"):
            alternatives = _STATUSES
        elif isinstance(value, bool) and index_path[1] == "request":
            alternatives = (True, False)
        elif path in ("client.credentials", "upstream.error_type"):
            yield Condition(path, "one of", (value,))
        yield from self._find_failing_values(path, value, alternatives, substitute)

    def _find_failing_values(
        self, path: str, value: Any, alternatives: Sequence[Any], substitute: Callable[[Any], Steps]
    ) -> Iterator[Condition]:
        """Require the values at `path` that fail, unless every valid one of `alternatives` does."""
        valid = [other for other in alternatives if other != value and self._search.is_valid(substitute(other))]
        failing = [other for other in valid if self._search.reproduces(substitute(other))]
        if failing != valid and isinstance(value, int | str):
            yield Condition(path, "one of", tuple(sorted([value, *failing], key=str)))

    def _describe_order(self, list_path: IndexPath, path: str) -> Iterator[Condition]:
        """Require the order of two adjacent items or parts if swapping or separating them removes the failure."""
        search = self._search
        items = filter_objects(get_value(search.steps, list_path))
        paths = [f"{path}[{get_element_kind(item)}]" for item in items]
        for left in range(len(items) - 1 if len(items) < 12 else 0):
            if paths[left] == paths[left + 1] and "role" in items[left] and self._needs_adjacency(list_path, left):
                yield Condition(paths[left], "follows", paths[left])
            order = _swap_neighbours(items, left)
            swapped = set_value(search.steps, list_path, [items[position] for position in order])
            if not search.is_valid(swapped) or search.reproduces(swapped) or self._shows_signature(swapped):
                continue
            separated = set(pairwise(paths)) - set(pairwise(paths[position] for position in order))
            if repeated := [first for first, second in sorted(separated) if first == second]:
                yield Condition(repeated[0], "follows", repeated[0])
            elif paths[left] != paths[left + 1]:
                yield Condition(paths[left + 1], "follows", paths[left])
            elif "output" in items[left]:
                yield Condition(f"{paths[left]}.call_id", "unordered")

    def _needs_adjacency(self, list_path: IndexPath, index: int) -> bool:
        """Return whether a message of another role after the message at `index` removes the failure."""
        search, items = self._search, get_value(self._search.steps, list_path)
        role = "assistant" if items[index]["role"] == "user" else "user"
        separator = {"role": role, "content": build_plain_text("separator", 1)}
        separated = set_value(search.steps, list_path, [*items[: index + 1], separator, *items[index + 1 :]])
        return search.is_valid(separated) and not search.reproduces(separated)

    def _describe_previous_steps(self) -> Iterator[Condition]:
        *previous_steps, last = self._search.steps
        if any(step.get("user") != last.get("user") for step in previous_steps):
            yield Condition("previous.is_other_user")
        elif last.get("link") == "repeat" and last["request"]:
            yield from (Condition("previous.changed[*]", "one of", (key,)) for key in last["request"])
        elif last.get("link") in ("history", "id"):
            yield Condition("previous.link", "one of", (last["link"],))
        elif previous_steps:
            yield Condition("previous")

    def _vary_defaults(self) -> Iterator[Condition]:
        """Vary what every conversation has, and so could not be removed: a mode, a model, an input and an answer."""
        search = self._search
        step, request = search.steps[0], search.steps[0]["request"]
        problems = Request(request, search.profile).problems
        # A field that only other vendors offer is invalid, but other conditions already name it.
        if get_path(step, "probe", "claim", "type") != "Scripted":
            yield from (Condition("violations[*]", "one of", (problem.subject,)) for problem in problems)
        if not isinstance(request, dict):
            return
        for key, value, alternatives in (
            ("stream", request.get("stream") is True, (True, False)),
            ("model", request.get("model"), self._model_names),
        ):
            if value in alternatives:
                yield from self._find_failing_values(key, value, alternatives, partial(self._set_in_all_requests, key))
        if len(search.steps) > 1:
            return
        as_messages = [{"role": "user", "content": request.get("input")}]
        if isinstance(request.get("input"), str) and self._stops_failing({"request": {"input": as_messages}}):
            yield Condition("input[*]", "absent")
        elif [*map(get_element_kind, as_list(request.get("input")))] == ["user"]:
            yield Condition("input[*]")
        script = step.get("upstream", {})
        if "text" in script and not {"exact_calls", "hold"} & script.keys():
            tools, call = [*as_list(request.get("tools")), _TOOL], {"tool": _TOOL["name"], "payload": '{"a": "b c"}'}
            if self._stops_failing({"request": {"tools": tools}, "upstream": {"text": "", "exact_calls": [call]}}):
                yield Condition("upstream.text")
        for addition in _ADDITIONS:
            ((part, fields),) = addition.items()
            if part in step and not fields.keys() & step[part].keys():
                search.reproduces([step | {part: step[part] | fields}])
        items = as_list(request.get("input"))
        for index, inserted in _INSERTIONS if len(items) > 1 else ():
            before = items[:index]
            search.reproduces(set_value([step], (0, "request", "input"), [*before, *inserted, *items[len(before) :]]))

    def _set_in_all_requests(self, key: str, value: Any) -> Steps:
        return [step if step.get("link") else set_value(step, ("request", key), value) for step in self._search.steps]

    def _stops_failing(self, changes: dict[str, JsonObject]) -> bool:
        """Return whether the only step is valid, and passes, with `changes` merged into its parts."""
        (step,) = self._search.steps
        steps = [step | {part: step[part] | fields for part, fields in changes.items()}]
        return self._search.is_valid(steps) and not self._search.reproduces(steps)


def _swap_neighbours(items: list[JsonObject], left: int) -> list[int]:
    """Return the indices of `items` with `left` and the next swapped. A message passes calls and results as a whole."""
    is_tool_item = ["call_id" in item for item in items]
    start, end = left, left + 2
    if is_tool_item[left] != is_tool_item[left + 1]:
        while start and is_tool_item[start] and is_tool_item[start - 1]:
            start -= 1
        while end < len(items) and is_tool_item[end - 1] and is_tool_item[end]:
            end += 1
    return [*range(start), *range(left + 1, end), *range(start, left + 1), *range(end, len(items))]
