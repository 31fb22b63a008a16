"""Finds where a JSON Schema is outside the subset that Kimi accepts for tool parameters and output formats.

The subset is that of walle, Moonshot's public validator, at its default level. It ignores unknown keywords.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from conformance.core.json_values import (
    InvalidJsonError,
    JsonLocation,
    JsonObject,
    as_list,
    as_object,
    dump_json,
    filter_objects,
    format_value,
    get_json_type_name,
    get_path,
    load_json,
)

TYPES = ("null", "boolean", "integer", "number", "string", "array", "object")
MAX_SCHEMA_BYTES, MAX_DEPTH, MAX_PROPERTY_COUNT, MAX_ENUM_VALUE_COUNT, MAX_BRANCH_COUNT = 120_000, 30, 3000, 1000, 500
LABEL_KEYWORDS = ("description", "title")
# A live endpoint was seen to refuse these kinds, and no later evidence contradicts that. Each other kind is refused
# only by the validator, or is accepted by its newer releases, or must be accepted by Moonshot's vendors.
_CONFIRMED_REJECTED_KINDS = ("dangling $ref", "items as a list")
_KEYWORD_VALUE_TYPES: dict[str, tuple[tuple[type, ...], str]] = {
    "$defs": ((dict,), "an object"),
    "$id": ((str, type(None)), "a string"),
    "$ref": ((str,), "a string"),
    "additionalProperties": ((dict, bool), "a schema, true or false"),
    "anyOf": ((list,), "a list"),
    "description": ((str,), "a string"),
    "enum": ((list,), "a list"),
    "items": ((dict, list), "a schema in the form of an object"),
    "pattern": ((str, type(None)), "a string"),
    "properties": ((dict,), "an object"),
    "required": ((list,), "a list"),
    "type": ((str, list), "a name or a list of names"),
}

Issue = tuple[str, str]  # The kind and the reason of a problem.
Dependencies = list[list[JsonObject]]  # Satisfied by one schema from each inner list.


@dataclass(frozen=True, slots=True, eq=False)
class SchemaNode:
    """A subschema, with its location in the root schema."""

    schema: JsonObject
    parent: SchemaNode | None = None
    relative_path: JsonLocation = ()  # The path from `parent`.
    depth: int = 0  # The number of `properties` keywords on the path.
    in_defs: bool = False
    under_unknown_keyword: bool = False  # Kimi checks only references there.

    @property
    def path(self) -> JsonLocation:
        return (*self.parent.path, *self.relative_path) if self.parent else ()


@dataclass(frozen=True, slots=True)
class SchemaProblem:
    """One reason why Kimi may reject a schema. `kind` is stable, and `reason` is for display."""

    node: SchemaNode
    kind: str
    reason: str

    @property
    def is_confirmed_rejected(self) -> bool:
        return self.kind in _CONFIRMED_REJECTED_KINDS

    @property
    def pointer(self) -> str:
        return "#" + "".join(f"/{str(segment).replace('~', '~0').replace('/', '~1')}" for segment in self.node.path)


def find_schema_problems(schema: Any) -> tuple[SchemaProblem, ...]:
    """Return the problems of `schema`. The result is empty if Kimi accepts it."""
    try:
        source = dump_json(schema)
        # An application sends the same tools in every request.
        return _find_problems_cached(source) if len(source) <= MAX_SCHEMA_BYTES else _find_problems_in_source(source)
    except InvalidJsonError, RecursionError, UnicodeError:
        return (SchemaProblem(SchemaNode({}), "malformed", "it nests too deeply, or is not valid JSON"),)


def _find_problems_in_source(source: bytes) -> tuple[SchemaProblem, ...]:
    root = load_json(source)
    if not isinstance(root, dict):
        return (SchemaProblem(SchemaNode({}), "malformed", "a schema must be an object"),)
    nodes = list(iter_nodes(root))
    problems = [SchemaProblem(node, *issue) for node in nodes for issue in _check_node(node, root)]
    problems += [SchemaProblem(nodes[0], "too large", reason) for reason in _check_size_limits(nodes, source)]
    if b'"$ref"' in source:
        problems += _find_infinite_recursion(nodes)
    return tuple(problems)


_find_problems_cached = lru_cache(maxsize=256)(_find_problems_in_source)


def iter_nodes(root: JsonObject) -> Iterator[SchemaNode]:
    """Yield `root` and all its subschemas in depth-first order."""
    pending = [SchemaNode(root)]
    while pending:
        node = pending.pop()
        yield node
        pending += reversed(list(_iter_child_nodes(node)))


def _iter_child_nodes(node: SchemaNode) -> Iterator[SchemaNode]:
    for keyword, value in node.schema.items():
        members: list[tuple[JsonLocation, Any]]
        if keyword == "anyOf" and isinstance(value, list):
            members = [((keyword, index), branch) for index, branch in enumerate(value)]
        elif keyword in ("properties", "$defs"):
            members = [((keyword, name), member) for name, member in as_object(value).items()]
        else:
            members = [((keyword,), value)]
        for relative_path, member in members:
            if isinstance(member, dict):
                under_unknown_keyword = node.under_unknown_keyword or keyword not in _KEYWORD_VALUE_TYPES
                depth = node.depth + (keyword == "properties")
                yield SchemaNode(
                    member, node, relative_path, depth, node.in_defs or keyword == "$defs", under_unknown_keyword
                )


def get_types(schema: JsonObject) -> list[Any]:
    """Return the `type` of `schema` as a list."""
    declared = schema.get("type", [])
    return declared if isinstance(declared, list) else [declared]


def has_valid_value_type(keyword: str, value: Any) -> bool:
    """Return whether `value` has a JSON type that Kimi allows for `keyword`."""
    return keyword not in _KEYWORD_VALUE_TYPES or isinstance(value, _KEYWORD_VALUE_TYPES[keyword][0])


def has_valid_type_names(schema: JsonObject) -> bool:
    """Return whether `schema` declares at least one type, and only JSON Schema types."""
    return bool(get_types(schema)) and all(name in TYPES for name in get_types(schema))


def get_json_type(value: Any) -> str:
    """Return the JSON Schema type of `value`. A float with no fractional part is an integer."""
    return "integer" if isinstance(value, float) and value.is_integer() else get_json_type_name(value)


def is_type_allowed(types: list[Any], name: str) -> bool:
    """Return whether the type list `types` admits values of the type `name`."""
    return name in types or (name == "integer" and "number" in types)


def find_reference_target(schema: JsonObject, root: JsonObject) -> JsonObject | None:
    """Return the subschema of `root` that the `$ref` of `schema` points to, or None.

    Kimi traverses only objects, and does not decode JSON Pointer escapes.
    """
    reference = schema.get("$ref")
    if not isinstance(reference, str) or not (reference == "#" or reference.startswith("#/$defs/")):
        return None
    target = get_path(root, *reference.split("/")[1:])
    return target if isinstance(target, dict) else None


def find_key_with_slash(value: Any) -> str | None:
    """Return an object key at any depth of `value` that contains a slash, or None."""
    pending = [value]
    while pending:
        container = pending.pop()
        for key in as_object(container):
            if "/" in key:
                return key
        pending += [*as_object(container).values(), *as_list(container)]
    return None


def _check_node(node: SchemaNode, root: JsonObject) -> Iterator[Issue]:
    schema = node.schema
    if node.under_unknown_keyword:
        if (
            "$ref" in schema
            and not node.in_defs
            and not (find_reference_target(schema, root) and _may_contain_reference(node))
        ):
            yield "misplaced $ref", "Kimi cannot follow this $ref, which is under an unknown keyword"
        return
    yield from _check_value_types(schema)
    yield from _check_names(schema, in_defs=node.in_defs)
    if isinstance(schema.get("enum"), list) and (issue := check_enum(schema)):
        yield issue
    if isinstance(schema.get("anyOf"), list):
        yield from _check_branches(schema)
    if isinstance(schema.get("$ref"), str):
        yield from _check_reference(node, root)


def _may_contain_reference(node: SchemaNode) -> bool:
    is_child_of_root = node.parent is not None and node.parent.parent is None
    return is_child_of_root or node.relative_path[0] in ("properties", "items", "additionalProperties", "anyOf")


def _check_value_types(schema: JsonObject) -> Iterator[Issue]:
    for keyword, value in schema.items():
        if not has_valid_value_type(keyword, value):
            yield "malformed", f"{keyword} is {format_value(value, 40)}, but must be {_KEYWORD_VALUE_TYPES[keyword][1]}"
    if isinstance(schema.get("items"), list):
        yield "items as a list", "items is a list, but Kimi accepts only one schema for all items"
    if isinstance(schema.get("type"), str | list) and not has_valid_type_names(schema):
        yield "malformed", f"the type {format_value(schema['type'], 40)} is not one of JSON Schema's"
    for keyword in ("properties", "$defs"):
        for name, member in as_object(schema.get(keyword)).items():
            if not isinstance(member, dict):
                yield (
                    "malformed",
                    f"the schema of {format_value(name)} is {format_value(member, 40)}, but must be an object",
                )


def _check_names(schema: JsonObject, *, in_defs: bool) -> Iterator[Issue]:
    properties = as_object(schema.get("properties"))
    definitions = as_object(schema.get("$defs"))
    for name in as_list(schema.get("required")):
        if not isinstance(name, str) or name not in properties:
            yield (
                "required without property",
                f"{format_value(name)} is required, but is not among the properties beside it",
            )
    if "$ref" in properties and not in_defs:
        yield "unusable name", "Kimi treats a property named $ref as a reference"
    if "" in definitions:
        yield "unusable name", "a definition has an empty name"
    if definitions and not in_defs and (key := find_key_with_slash(definitions)):
        yield "unusable name", f"the name {format_value(key)} has a slash, which no name within $defs may have"


def check_enum(schema: JsonObject) -> Issue | None:
    """Return the first issue with the `enum` of `schema`, or None."""
    values = schema["enum"]
    types = get_types(schema)
    if "type" not in schema:
        return "enum without type", "enum needs a type beside it"
    if not 0 < len(values) <= MAX_ENUM_VALUE_COUNT:
        return "enum", f"enum has {len(values):,} values, but must have from 1 to {MAX_ENUM_VALUE_COUNT:,}"
    if len(types) > 1 and (len(types) > 2 or "null" not in types or "array" in types or "object" in types):
        return "enum", "the only types that can share an enum are null and one of string, number, integer and boolean"
    for value in values:
        if not is_type_allowed(types, get_json_type(value)):
            return "enum", f"the value {format_value(value, 40)} in enum is not of the type beside it"
        if value is None and types[0] in ("integer", "number"):
            return "enum", f"an enum that holds null needs null before {types[0]} in its type"
    return None


def _check_branches(schema: JsonObject) -> Iterator[Issue]:
    branches = schema["anyOf"]
    if not 0 < len(branches) <= MAX_BRANCH_COUNT:
        yield "anyOf", f"anyOf has {len(branches):,} branches, but must have from 1 to {MAX_BRANCH_COUNT}"
    if len(filter_objects(branches)) < len(branches):
        yield "malformed", "each branch of anyOf must be an object"
    if "type" in schema:
        yield "type beside anyOf", "type is a sibling of anyOf, but belongs in each branch"
    elif repeated := sorted(schema.keys() & _collect_branch_keywords(schema)):
        yield "repeated in anyOf", f"{format_value(repeated[0])} is both a sibling of anyOf and in a branch"


def _collect_branch_keywords(schema: JsonObject) -> set[str]:
    return {*branch for branch in filter_objects(schema.get("anyOf"))} - {"anyOf", *LABEL_KEYWORDS}


def _check_reference(node: SchemaNode, root: JsonObject) -> Iterator[Issue]:
    schema = node.schema
    reference = schema["$ref"]
    if "type" in schema:
        yield "type beside $ref", "type is a sibling of $ref, but belongs in the definition"
    target = find_reference_target(schema, root)
    if reference != "#" and not reference.startswith("#/$defs/"):
        yield (
            "$ref outside $defs",
            f"Kimi follows a $ref only to # or into #/$defs/, and not to {format_value(reference)}",
        )
    elif target is None:
        yield "dangling $ref", f"Kimi finds no definition at {format_value(reference)}"
    elif not node.in_defs and (repeated := find_conflicting_keyword(schema, target)):
        yield "repeated beside $ref", f"{format_value(repeated)} beside $ref clashes with the definition"


def find_conflicting_keyword(schema: JsonObject, target: JsonObject) -> str | None:
    """Return a sibling keyword of the `$ref` in `schema` that conflicts with its definition `target`, or None."""
    # Inspecting at most `MAX_BRANCH_COUNT` branches per reference keeps the work linear.
    branches = filter_objects(as_list(target.get("anyOf"))[:MAX_BRANCH_COUNT]) if len(schema) > 1 else []
    for keyword in schema:
        if keyword in ("$ref", "type"):
            continue
        if keyword in target or (keyword == "anyOf" and "type" in target):
            return keyword
        if keyword not in LABEL_KEYWORDS and any(keyword in branch for branch in branches):
            return keyword
    return None


def _check_size_limits(nodes: list[SchemaNode], source: bytes) -> Iterator[str]:
    # Kimi measures JSON in which each of these three characters is a six-byte escape.
    byte_count = len(source) + 5 * sum(map(source.count, b"<>&"))
    if byte_count > MAX_SCHEMA_BYTES:
        yield f"it takes {byte_count:,} bytes, and Kimi allows {MAX_SCHEMA_BYTES:,}"
    known_nodes = [node for node in nodes if not node.under_unknown_keyword]
    property_count = sum(len(as_object(node.schema.get("properties"))) for node in known_nodes)
    if property_count > MAX_PROPERTY_COUNT:
        yield f"it has {property_count:,} properties in all, and Kimi allows {MAX_PROPERTY_COUNT:,}"
    root = nodes[0].schema
    heights: dict[int, int] = {}
    max_depth = max(
        node.depth + _compute_height(find_reference_target(node.schema, root), root, heights) for node in known_nodes
    )
    if max_depth > MAX_DEPTH:
        yield f"its properties nest {max_depth} levels deep, and Kimi allows {MAX_DEPTH}"


def _compute_height(definition: JsonObject | None, root: JsonObject, heights: dict[int, int]) -> int:
    """Return how many levels of properties `definition` adds, memoised by id() in `heights`.

    Kimi does not count the levels inside arrays, and counts a cycle once.
    """
    if definition is None or definition is root:
        return 0
    pending = [(definition, False)]
    while pending:
        schema, is_post_order = pending.pop()
        if id(schema) in heights and not is_post_order:
            continue
        same_depth_schemas = [
            find_reference_target(schema, root),
            schema.get("additionalProperties"),
            *as_list(schema.get("anyOf")),
        ]
        children = [(child, 0) for child in filter_objects(same_depth_schemas)]
        children += [(child, 1) for child in filter_objects([*as_object(schema.get("properties")).values()])]
        if is_post_order:
            heights[id(schema)] = max((heights[id(child)] + increment for child, increment in children), default=0)
        else:
            heights[id(schema)] = 0
            pending += [(schema, True), *((child, False) for child, _ in children)]
    return heights[id(definition)]


def _find_infinite_recursion(nodes: list[SchemaNode]) -> list[SchemaProblem]:
    """Report the first `$ref` in `nodes` that recurses infinitely.

    Releases of the validator define infinite recursion in two ways, so a schema must satisfy both.
    """
    root = nodes[0].schema
    for get_dependencies, reason in (
        (
            get_finite_value_dependencies,
            "this $ref leads into a cycle of required members, so no finite value is valid",
        ),
        (
            get_scalar_leaf_dependencies,
            "Kimi treats this $ref as infinite recursion, because no required member reaches a scalar type",
        ),
    ):
        nonterminating = find_nonterminating_schemas(root, get_dependencies)
        if id(root) in nonterminating:
            for node in nodes:
                if (
                    not node.in_defs
                    and not node.under_unknown_keyword
                    and id(find_reference_target(node.schema, root)) in nonterminating
                ):
                    return [SchemaProblem(node, "endless $ref", reason)]
    return []


def find_nonterminating_schemas(
    root: JsonObject, get_dependencies: Callable[[JsonObject, JsonObject], Dependencies]
) -> dict[int, JsonObject]:
    """Return, by id(), the subschemas of `root` whose dependencies under `get_dependencies` cannot be satisfied."""
    nonterminating = {id(node.schema): node.schema for node in iter_nodes(root)}
    unmet: dict[int, set[int]] = {}
    dependents: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for key, schema in nonterminating.items():
        # A dependency that is not a valid schema is reported separately.
        choices = [
            choice
            for choice in get_dependencies(schema, root)
            if all(id(dependency) in nonterminating for dependency in choice)
        ]
        unmet[key] = set(range(len(choices)))
        for choice_index, choice in enumerate(choices):
            for dependency in choice:
                dependents[id(dependency)].append((key, choice_index))
    terminating = [key for key in nonterminating if not unmet[key]]
    while terminating:
        del nonterminating[terminating_key := terminating.pop()]
        for key, choice_index in dependents[terminating_key]:
            if choice_index in unmet[key]:
                unmet[key].remove(choice_index)
                if not unmet[key]:
                    terminating.append(key)
    return nonterminating


def get_required_properties(schema: JsonObject) -> dict[str, JsonObject]:
    """Return the subschemas of the required properties of `schema`, by name."""
    properties = as_object(schema.get("properties"))
    names = [name for name in as_list(schema.get("required")) if isinstance(name, str)]
    return {name: properties[name] for name in names if isinstance(properties.get(name), dict)}


def get_finite_value_dependencies(schema: JsonObject, root: JsonObject) -> Dependencies:
    """Return the subschemas that must have a finite instance for `schema` to have one."""
    types = get_types(schema)
    subschemas = filter_objects([find_reference_target(schema, root)])
    if types in ([], ["object"]):
        subschemas += get_required_properties(schema).values()
    if types in ([], ["array"]) and schema.get("minItems"):
        subschemas += filter_objects([schema.get("items")])
    branches = filter_objects(schema.get("anyOf"))
    return [[subschema] for subschema in subschemas] + ([branches] if branches else [])


def get_scalar_leaf_dependencies(schema: JsonObject, root: JsonObject) -> Dependencies:
    """Return the dependencies of `schema` under the older validator.

    That requires some path to reach a scalar type, and never assumes that an array is empty.
    """
    types = get_types(schema)
    target = find_reference_target(schema, root)
    if not schema or any(name not in ("array", "object") for name in types) or ("$ref" in schema and target is None):
        return []
    alternatives = filter_objects([target, *as_list(schema.get("anyOf"))])
    if types:
        subschemas = (
            filter_objects([schema.get("items")])
            if types[-1] == "array"
            else list(get_required_properties(schema).values())
        )
        if not subschemas:
            return []
        alternatives += subschemas
    return [alternatives]
