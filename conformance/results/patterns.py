"""Defines and evaluates conditions on JSON paths of an exchange, which say when a defect occurs.

An exchange is described by one JSON document. It has the fields of the request, and beside them `upstream` (the
script), `client` (how it was sent), `previous` (earlier steps) and `violations` (of the spec, by the request).
A condition addresses it by a JSON path that has each element's kind for its index, such as `input[user].content`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any, Literal

from msgspec import Struct

from conformance.core.errors import CannotJudge
from conformance.core.json_values import JsonObject, as_object, filter_objects, get_json_type_name, parse_json
from conformance.protocols.responses import get_element_kind
from conformance.rules.edits import Edit

type IndexPath = tuple[str | int, ...]
type Node = tuple[IndexPath, str, Any]  # A value, after its index path and its pattern path.
Operator = Literal[
    "present", "absent", "one of", "at least", "at most", "count", "length", "size",
    "matches", "follows", "repeats", "unordered", "unsorted", "malformed", "not among",
    "first", "last", "depth", "none of", "directly follows", "has string", "has member", "null", "type",
]  # fmt: skip

EDITED_TEXT = "$text"  # As a path: the text that the defect edits, wherever it stands.
ANY_TEXT = "$any"  # As a path: every string.
# The reducer rewrites each of these forms to a simpler one, so a value also counts as being at that path.
_GENERALIZATIONS = [
    (re.compile(r"^(input\[additional_tools\]\.)?(tools\[namespace\]\.)?tools"), "tools"),
    (re.compile(r"^input\[custom_tool_call"), "input[function_call"),
    (re.compile(r"^upstream\.trailing_"), "upstream."),
]
_SPECIAL_FORMS = ("input[additional_tools]", "upstream.trailing_")
_FIELD = re.compile(r"input\[\w+\]|[^.\[]*")
_MAX_COMMON_SIZE = 3
_AUXILIARY_KINDS = ("developer", "system", "reasoning", "additional_tools")
_REGEX_ATOM = re.compile(r"(?:\[.+?\]|\\.|.)\+?", re.DOTALL)
# These relate an element to others of its list.
_PLURAL_OPERATORS = ("count", "repeats", "unordered", "not among")


class Condition(Struct, frozen=True, array_like=True, omit_defaults=True):
    """A requirement on the values at `path`."""

    path: str
    operator: Operator = "present"
    operand: int | str | tuple[int | str | bool, ...] = ""

    @property
    def is_threshold(self) -> bool:
        """Whether the operand is a numeric bound that most conversations are far from."""
        return isinstance(self.operand, int) and self.operand > _MAX_COMMON_SIZE


type Pattern = tuple[Condition, ...]


def iter_nodes(value: Any, index_path: IndexPath = (), path: str = "") -> Iterator[Node]:
    """Yield each descendant of `value`, with its index path and its pattern path."""
    is_in_schema = ".." in path or path.endswith((".parameters", ".schema"))
    for key, child in value.items() if isinstance(value, dict) else enumerate(value):
        if is_in_schema:
            child_path = f"{path.partition('..')[0]}..{key}" if isinstance(key, str) else path
        elif isinstance(key, int):
            child_path = f"{path}[{get_element_kind(child)}]"
        elif key == "text" and path.endswith("_text]"):
            child_path = path.rpartition("[")[0]  # The text of a part counts as the text of its item.
        elif (path, key) == ("", "input") and isinstance(child, str):
            child_path = "input[user].content"
        else:
            child_path = f"{path}.{key}".lstrip(".")
        yield (*index_path, key), child_path, child
        if isinstance(child, dict | list):
            yield from iter_nodes(child, (*index_path, key), child_path)


def measure_schema_depth(schema: Any) -> int:
    """Return how many levels of `properties` and `items` the deepest part of `schema` lies below its root."""
    index_paths = (index_path[:-1] for index_path, _, _ in iter_nodes(as_object(schema)))
    return max((sum(key in ("properties", "items") for key in index_path) for index_path in index_paths), default=0)


class Subject:
    """The `document` of one exchange, or of its element at `root`. It is indexed when a condition first needs it."""

    def __init__(self, document: JsonObject, root: str = "", *, is_literal: bool = False) -> None:
        """If `is_literal`, a value counts only at its own path, and not at that of a simpler form."""
        self.document, self._root, self._is_literal = document, root, is_literal
        self._verdicts: dict[Condition | Pattern, bool] = {}
        self._indexes: dict[str | None, dict[str, list[Any]]] = {}

    def _get_values(self, path: str) -> list[Any]:
        """Return the values at `path`. Only the field of the document that leads there is indexed."""
        field = None if self._root or path == ANY_TEXT else _FIELD.findall(path)[0]
        if field not in self._indexes:
            self._indexes[field] = self._index_field(field)
        index = self._indexes[field]
        return [*index[other] for other in index if other != "model"] if path == ANY_TEXT else index.get(path, [])

    def _index_field(self, field: str | None) -> dict[str, list[Any]]:
        """Return the values below `field` by their paths, or all values if it is None."""
        document = {"stream": False} | self.document
        document = document if field is None else _select_field(document, field)
        values: dict[str, list[Any]] = defaultdict(list)
        for index_path, path, value in iter_nodes(document, path=self._root):
            # In a schema, an element has the path of its list, and must not be measured in its stead.
            if isinstance(index_path[-1], int) and ".." in path and isinstance(value, dict):
                continue
            paths = frozenset([path]) if self._is_literal else _generalize_path(path)
            if isinstance(index_path[-1], int) and ".." not in path:
                paths |= {other.rpartition("[")[0] + "[*]" for other in paths}
            for other in paths:
                values[other].append(value)
        return values

    @cached_property
    def _literal_subject(self) -> Subject:
        return Subject(self.document, self._root, is_literal=True)

    @cached_property
    def typed_paths(self) -> set[tuple[str, str]]:
        """The path of each field, and of each value that a schema lists, with its JSON type."""
        return {
            (general_path, get_json_type_name(value))
            for index_path, path, value in iter_nodes(self.document, path=self._root)
            if path.endswith((str(index_path[-1]), "..enum"))
            for general_path in _generalize_path(path)
        }

    def matches(self, conditions: Pattern) -> bool:
        """Return whether the exchange meets `conditions`, with one element meeting all that are about its kind."""
        if conditions not in self._verdicts:
            self._verdicts[conditions] = self._evaluate_pattern(conditions)
        return self._verdicts[conditions]

    def _evaluate_pattern(self, conditions: Pattern) -> bool:
        # A pattern that names one of these forms may also need the simpler one beside it.
        names_special_form = any(condition.path.startswith(_SPECIAL_FORMS) for condition in conditions)
        if not all(map((self._literal_subject if names_special_form else self).satisfies, conditions)):
            return False
        for root, local_conditions in _group_by_element(conditions).items():
            elements = filter_objects(self._get_values(root))  # An `input` that is a string has none.
            if elements and not any(all(map(Subject(other, root).satisfies, local_conditions)) for other in elements):
                return False
        return True

    def satisfies(self, condition: Condition) -> bool:
        """Return whether the exchange meets `condition`."""
        if condition not in self._verdicts:
            self._verdicts[condition] = self._evaluate_condition(condition)
        return self._verdicts[condition]

    def _evaluate_condition(self, condition: Condition) -> bool:
        stored, operand = self._get_values(condition.path), condition.operand
        values = [value for value in stored if value is not None]
        texts = [value for value in values if isinstance(value, str)]
        numbers = [value for value in values if isinstance(value, int | float)]
        match condition.operator, operand:
            case "absent", _:
                parents = [] if ".." in condition.path else self._get_values(condition.path.rpartition(".")[0])
                return not values or (not condition.path.endswith("]") and len(values) < len(filter_objects(parents)))
            case "type", str(type_name):
                return (condition.path, type_name) in self.typed_paths
            case "null", _:
                return None in stored
            case "not among", str(other_path):
                return any(text not in self._get_values(other_path) for text in texts)
            case "one of", tuple(alternatives):
                return any(value in alternatives for value in values)
            case "none of", tuple(alternatives):
                return not any(value in alternatives for value in values)
            case "at least", int(bound):
                return any(number >= bound for number in numbers)
            case "at most", int(bound):
                return any(number <= bound for number in numbers)
            case "count", int(count):
                return len(values) >= count
            case "length", int(length):
                return any(len(text) >= length for text in texts)
            case "size", int(size):
                return any(isinstance(value, dict | list) and len(value) >= size for value in values)
            case "depth", int(depth):
                return any(measure_schema_depth(value) >= depth for value in values)
            case "matches", str(regex):
                return any(re.search(regex, text) for text in texts)
            case "has string", str(regex):
                members = (member for text in texts for _, _, member in iter_nodes([parse_json(text)]))
                return any(isinstance(member, str) and re.search(regex, member) for member in members)
            case "has member", str(name):
                return any(name in as_object(parse_json(text)) for text in texts)
            case "follows" | "directly follows" as order, str(previous_path):
                is_direct = order != "follows" or previous_path == condition.path
                return self._has_order(previous_path, condition.path, is_direct=is_direct)
            case "first" | "last" as position, _:
                return condition.path == self.get_outer_path(position)
            case "repeats", _:
                return len(set(texts)) < len(texts)
            case "malformed", _:
                return any(parse_json(text) is None for text in texts)
            case "unsorted", _:
                return any(list(value) != sorted(value) for value in filter_objects(values))
            case "unordered", _:
                return texts != self._get_values(condition.path.replace("_output]", "]"))
        return bool(values)

    def get_outer_path(self, position: str) -> str:
        """Return the path of the "first" or the "last" input item that is a turn, or an empty string."""
        kinds = map(get_element_kind, filter_objects(self.document.get("input")))
        paths = [f"input[{kind}]" for kind in kinds if kind not in _AUXILIARY_KINDS] or [""]
        return paths[0 if position == "first" else -1]

    def _has_order(self, first_path: str, second_path: str, *, is_direct: bool) -> bool:
        """Return whether an element at `second_path` follows one at `first_path`, with none between if `is_direct`."""
        container = first_path.rpartition("[")[0]
        for elements in self._get_values(container):
            is_after_first = False
            for element in filter_objects(elements):
                paths = _generalize_path(f"{container}[{get_element_kind(element)}]")
                if is_after_first and second_path in paths:
                    return True
                is_after_first = first_path in paths or (is_after_first and not is_direct)
        return False


def _select_field(document: JsonObject, field: str) -> JsonObject:
    """Return the part of `document` that has values below `field`, a top-level key or a kind of input item."""
    if field == "input" or not isinstance(document.get("input"), list):
        return {key: document[key] for key in document.keys() & {field, "input"}}
    items = [
        item
        for item in filter_objects(document["input"])
        if field in _generalize_path(f"input[{get_element_kind(item)}]") or (field == "tools" and "tools" in item)
    ]
    return {key: document[key] for key in document.keys() & {field}} | {"input": items}


@lru_cache(4096)
def _group_by_element(pattern: Pattern) -> dict[str, list[Condition]]:
    """Return the conditions of `pattern` below each element's path, unless it requires several such elements."""
    by_root, plural_roots = defaultdict(list), set()
    for condition in pattern:
        head, bracket, rest = condition.path.partition("]")
        is_in_parts = rest.endswith("]")
        if condition.operator in _PLURAL_OPERATORS and not is_in_parts:
            plural_roots.add(head + bracket)
        elif rest and not (condition.operator == "absent" and is_in_parts):
            by_root[head + bracket].append(condition)
    return {root: conditions for root, conditions in by_root.items() if root not in plural_roots}


@lru_cache(4096)
def _generalize_path(path: str) -> frozenset[str]:
    """Return `path`, and the path of the simpler form to which the reducer would rewrite its value."""
    general_path = path
    for pattern, replacement in _GENERALIZATIONS:
        general_path = pattern.sub(replacement, general_path)
    return frozenset((path, general_path))


def matches_edited_text(condition: Condition, edit: Edit) -> bool:
    """Return whether `edit` meets `condition`, whose path is `EDITED_TEXT`.

    A regex must match the edited words, where characters that the reducer could delete may stand between its atoms.
    """
    if condition.operator != "matches" or not edit.before:
        return Subject({EDITED_TEXT: edit.text}).satisfies(condition)
    regex = str(condition.operand)
    # Anchors, backreferences and runs refer to the whole text.
    if re.search(r"^\^|\\[Z1]|\d}$", regex):
        return bool(re.search(regex, edit.text))
    return bool(re.match("".join(f"(?>.*?{atom})" for atom in _REGEX_ATOM.findall(regex)), edit.before, re.DOTALL))


def validate_pattern(pattern: Pattern, source: str) -> None:
    """Raise CannotJudge, naming `source`, if a regex in `pattern` is invalid."""
    for regex in (str(condition.operand) for condition in pattern if condition.operator in ("matches", "has string")):
        try:
            re.compile(regex)
        except re.PatternError as error:
            raise CannotJudge(f"{source} has an invalid regular expression, {regex!r}: {error}.") from None
