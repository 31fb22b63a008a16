"""Rewrites a JSON Schema into the subset that Kimi accepts, preserving its meaning where possible."""

import re
from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from itertools import batched
from typing import Any, NamedTuple

from conformance.core.grouping import deduplicate, group_by
from conformance.core.json_values import (
    InvalidJsonError,
    JsonObject,
    as_list,
    as_object,
    as_text,
    dump_json,
    filter_objects,
    get_path,
    load_json,
)
from conformance.spec import schema_subset as subset
from conformance.spec.openapi import find_local_target
from conformance.spec.schema_subset import LABEL_KEYWORDS, TYPES, find_schema_problems, get_types, is_type_allowed

_FALSE_SCHEMA: JsonObject = {"not": {}}  # The schema `false`, as an object.
_LOWER_BOUNDS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_UPPER_BOUNDS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
# Keywords that Kimi ignores, grouped by how they contain subschemas.
_SINGLE_SCHEMA_KEYWORDS = (
    "not",
    "if",
    "then",
    "else",
    "contains",
    "propertyNames",
    "unevaluatedItems",
    "unevaluatedProperties",
)
_SCHEMA_LIST_KEYWORDS = ("allOf", "oneOf", "prefixItems")
_SCHEMA_MAP_KEYWORDS = ("patternProperties", "dependentSchemas")
# The meaning of these keywords depends on their siblings, so merging two schemas may change it.
_SIBLING_DEPENDENT_KEYWORDS = {
    "patternProperties",
    "prefixItems",
    "if",
    "contains",
    "unevaluatedItems",
    "unevaluatedProperties",
}
_INTERDEPENDENT_KEYWORDS = {"properties", "additionalProperties", "items", "then", "else", *_SIBLING_DEPENDENT_KEYWORDS}
_CONSTRAINTS = {
    *("type", "enum", "const", "properties", "required", "additionalProperties", "items", "pattern", "format", "$ref"),
    *("multipleOf", "uniqueItems", "minContains", "maxContains", "dependentRequired", "anyOf"),
    *(*_LOWER_BOUNDS, *_UPPER_BOUNDS, *_SINGLE_SCHEMA_KEYWORDS, *_SCHEMA_LIST_KEYWORDS, *_SCHEMA_MAP_KEYWORDS),
}
_DROPPED_KEYWORDS = ("$defs", "definitions", "$id", "$schema", "additionalItems")
# Merging can grow a schema exponentially. A result within the size limit needs far less work than this.
_MAX_PROCESSED_BYTES = 30 * subset.MAX_SCHEMA_BYTES


class RewriteResult(NamedTuple):
    """A rewritten schema."""

    schema: JsonObject
    is_exact: bool  # Whether it allows exactly the same values as the original.


class _WorkLimitError(Exception):
    """The rewrite processed more than `_MAX_PROCESSED_BYTES`."""


def rewrite_schema(schema: Any, *, as_parameters: bool = False) -> RewriteResult:
    """Return a version of `schema` that Kimi accepts. The result is cached, and must not be modified.

    With `as_parameters`, the root keeps the type `object`, which a tool's parameters require.
    """
    if not find_schema_problems(schema):
        return RewriteResult(schema, True)
    with suppress(_WorkLimitError, InvalidJsonError, RecursionError, UnicodeError):
        if len(source := dump_json(schema)) <= subset.MAX_SCHEMA_BYTES:
            return _rewrite_source(source, as_parameters)
    return _build_outline(schema)


@lru_cache(maxsize=64)
def _rewrite_source(source: bytes, as_parameters: bool) -> RewriteResult:
    original = load_json(source)
    with suppress(_WorkLimitError):
        rewriter = _Rewriter(original)
        if not find_schema_problems(result := rewriter.rewrite_root(as_parameters=as_parameters)):
            return RewriteResult(result, rewriter.is_exact)
    return _build_outline(original)


def _build_outline(schema: Any) -> RewriteResult:
    """Return only the top-level properties of `schema` with their types, for a schema that is too large or complex."""
    properties = {
        name: {"type": member["type"]} if get_path(member, "type") in TYPES else {}
        for name, member in as_object(get_path(schema, "properties")).items()
    }
    type_only = {"type": schema["type"] if get_path(schema, "type") in TYPES else "object"}
    outline = type_only | {"properties": properties}
    return RewriteResult(outline if properties and not find_schema_problems(outline) else type_only, False)


class _Rewriter:
    """Builds a new schema without modifying `original`. Each reference gets a definition in `$defs`."""

    def __init__(self, original: Any) -> None:
        self.original = original
        self.is_exact = True
        self._definitions: JsonObject = {}
        self._definition_names: dict[tuple[str, bytes], str] = {}
        self._pending_definitions: list[tuple[str, JsonObject]] = []
        self._processed_bytes = 0

    def rewrite_root(self, *, as_parameters: bool) -> JsonObject:
        """Return the rewritten root schema, with its `$defs`."""
        root = self._normalize(self.original)
        root = self._rewrite(self._flatten_to_object(root) if as_parameters else root)
        while self._pending_definitions:
            name, definition = self._pending_definitions.pop()
            self._definitions[name] = self._rewrite(definition)
        if self._definitions:
            root["$defs"] = self._definitions
        # Deep-copy, so that no subschema object is shared between two locations.
        root = as_object(load_json(dump_json(root)))
        self._break_infinite_recursion(root)
        for node in list(subset.iter_nodes(root)):
            if _has_definition_conflict(node, root):
                node.schema["anyOf"] = [{"$ref": node.schema.pop("$ref")}]
        return root

    def _count_processed_bytes(self, schema: JsonObject) -> None:
        self._processed_bytes += len(dump_json(schema))
        if self._processed_bytes > _MAX_PROCESSED_BYTES:
            raise _WorkLimitError

    def _normalize(self, raw_schema: Any) -> JsonObject:
        """Return a shallow copy of `raw_schema` in which each keyword has a valid value type."""
        if not isinstance(raw_schema, dict):
            self.is_exact &= isinstance(raw_schema, bool)
            if raw_schema in TYPES:
                return {"type": raw_schema}
            return dict(_FALSE_SCHEMA) if raw_schema is False else {}
        self._count_processed_bytes(raw_schema)
        schema = {
            key: value
            for key, value in raw_schema.items()
            if key not in _DROPPED_KEYWORDS and subset.has_valid_value_type(key, value)
        }
        self.is_exact &= all(key in schema for key in raw_schema.keys() & _CONSTRAINTS - {"items"})
        if "type" in schema and not subset.has_valid_type_names(schema):
            self.is_exact = False
            del schema["type"]
        remainder = raw_schema.get("items", True)
        if isinstance(remainder, list):
            schema["prefixItems"] = schema.pop("items") or [{}]
            remainder = raw_schema.get("additionalItems", True)
        if remainder is False:
            return self._intersect({"maxItems": len(as_list(schema.get("prefixItems")))}, schema)
        return schema if remainder is True else schema | {"items": remainder}

    def _rewrite(self, raw_schema: Any) -> JsonObject:
        schema = self._normalize(raw_schema)
        if schema.get("anyOf") == []:
            self.is_exact = False
            del schema["anyOf"]
        if "anyOf" in schema:
            return self._rewrite_any_of(schema)
        if "$ref" in schema:
            return self._rewrite_reference(schema)
        if "enum" in schema and subset.check_enum(schema):
            return self._rewrite(self._split_enum_by_type(schema))
        self._declare_required(schema)
        for keyword, value in schema.items():
            if keyword == "properties":
                schema[keyword] = {name: self._rewrite(member) for name, member in value.items()}
            elif keyword in ("items", "additionalProperties") and not isinstance(value, bool):
                schema[keyword] = self._rewrite(value)
            elif keyword in _SCHEMA_LIST_KEYWORDS:
                schema[keyword] = [self._rewrite(member) for member in as_list(value)]
            elif keyword in _SINGLE_SCHEMA_KEYWORDS:
                schema[keyword] = self._rewrite_under_unknown_keyword(value)
            elif keyword in _SCHEMA_MAP_KEYWORDS:
                schema[keyword] = {
                    name: self._rewrite_under_unknown_keyword(member) for name, member in as_object(value).items()
                }
        return schema

    def _rewrite_under_unknown_keyword(self, raw_schema: Any) -> JsonObject:
        schema = self._rewrite(raw_schema)
        return {"anyOf": [schema]} if "$ref" in schema else schema

    def _rewrite_any_of(self, schema: JsonObject) -> JsonObject:
        """Move the constraints that are siblings of `anyOf` in `schema` into each branch."""
        annotations, constraints = _split_annotations(schema)
        merged = [self._intersect(constraints, self._normalize(branch)) for branch in constraints.pop("anyOf")]
        for branch in merged:
            for keyword in (branch.keys() & annotations.keys()).difference(LABEL_KEYWORDS):
                del branch[keyword]
        branches = [self._rewrite(branch) for branch in merged if branch != _FALSE_SCHEMA]
        if len(branches) > subset.MAX_BRANCH_COUNT:
            branches = [{"anyOf": list(batch)} for batch in batched(branches, subset.MAX_BRANCH_COUNT, strict=False)]
        return annotations | ({"anyOf": branches} if branches else _FALSE_SCHEMA)

    def _rewrite_reference(self, schema: JsonObject) -> JsonObject:
        """Move the siblings of `$ref` in `schema` into a new definition, unless the target already has them."""
        annotations, constraints = _split_annotations(schema)
        reference = constraints.pop("$ref")
        if (raw_target := find_local_target(self.original, reference)) is None:
            self.is_exact = False
            return self._rewrite(annotations | constraints)
        target = self._normalize(raw_target)
        constraints = {
            key: value
            for key, value in constraints.items()
            if target.get(key) != value or key in _INTERDEPENDENT_KEYWORDS
        }
        if reference == "#" and not constraints:
            return annotations | {"$ref": "#"}
        if subset.find_key_with_slash(target):
            return self._rewrite(self._intersect(annotations | constraints, target))
        key = reference, dump_json(constraints)
        if key not in self._definition_names:
            name = re.sub(r"[^\w.-]", "_", reference.rpartition("/")[2].strip("#")) or "root"
            while name in self._definitions:
                name += f"_{len(self._definitions)}"
            self._definition_names[key] = name
            self._definitions[name] = {}
            self._pending_definitions.append((name, self._intersect(constraints, target)))
        return annotations | {"$ref": f"#/$defs/{self._definition_names[key]}"}

    def _split_enum_by_type(self, schema: JsonObject) -> JsonObject:
        """Replace the `enum` of `schema` by one typed `enum` for each type of value."""
        types = get_types(schema) or list(TYPES)
        remainder = {key: value for key, value in schema.items() if key not in ("type", "enum")}
        branches = [
            {"type": name, "enum": list(batch)}
            for name, values in group_by(schema["enum"], subset.get_json_type).items()
            if is_type_allowed(types, name)
            for batch in batched(values, subset.MAX_ENUM_VALUE_COUNT, strict=False)
        ]
        if not branches:
            self.is_exact = False
            return {key: value for key, value in schema.items() if key != "enum"}
        return (branches[0] if len(branches) == 1 else {"anyOf": branches}) | remainder

    def _declare_required(self, schema: JsonObject) -> None:
        """Add each `required` name of `schema` to its `properties`, in place."""
        properties = dict(schema.get("properties", {}))
        if "required" in schema:
            names = [name for name in schema["required"] if isinstance(name, str) and name != "$ref"]
            self.is_exact &= names == schema["required"]
            schema["required"] = deduplicate(names)
        for name in schema.get("required", ()):
            if name not in properties:
                # If a required property is also forbidden, assume that the author meant to allow it.
                additional = schema.get("additionalProperties", True)
                self.is_exact &= additional is True or (additional is not False and "patternProperties" not in schema)
                properties[name] = additional or {}
        if "$ref" in properties:
            self.is_exact = False
            del properties["$ref"]
        if properties or "properties" in schema:
            schema["properties"] = properties

    def _intersect(self, outer: JsonObject, inner: JsonObject) -> JsonObject:
        """Return a schema for the values that both `outer` and `inner` allow."""
        if not outer or not inner:
            return outer | inner
        self._count_processed_bytes(outer)
        self.is_exact &= _SIBLING_DEPENDENT_KEYWORDS.isdisjoint({*outer, *inner})
        merged = outer | inner
        for keyword, outer_value in outer.items():
            if keyword not in inner or keyword == "properties":
                continue
            inner_value = inner[keyword]
            if keyword not in _CONSTRAINTS or dump_json(outer_value) == dump_json(inner_value):
                merged[keyword] = outer_value
            elif keyword == "type":
                common_types = [
                    name
                    for name in TYPES
                    if is_type_allowed(get_types(outer), name) and is_type_allowed(get_types(inner), name)
                ]
                if not common_types:
                    return dict(_FALSE_SCHEMA)
                merged[keyword] = common_types[0] if len(common_types) == 1 else common_types
            elif keyword == "required":
                merged[keyword] = [*outer_value, *inner_value]
            elif keyword in ("items", "additionalProperties"):
                merged[keyword] = self._intersect_subschemas(outer_value, inner_value)
            elif keyword in (*_LOWER_BOUNDS, *_UPPER_BOUNDS) and {type(outer_value), type(inner_value)} <= {int, float}:
                select_stricter = max if keyword in _LOWER_BOUNDS else min
                merged[keyword] = select_stricter(outer_value, inner_value)
            else:
                merged["allOf"] = [*as_list(merged.get("allOf")), {keyword: outer_value}]
        if "properties" in merged:
            merged["properties"] = self._intersect_properties(outer, inner)
        return merged

    def _intersect_properties(self, outer: JsonObject, inner: JsonObject) -> JsonObject:
        properties = {}
        for name in outer.get("properties", {}) | inner.get("properties", {}):
            subschemas = [
                schema.get("properties", {}).get(name, schema.get("additionalProperties", True))
                for schema in (outer, inner)
            ]
            is_closed = any(schema.get("additionalProperties") is False for schema in (outer, inner))
            if (intersection := self._intersect_subschemas(*subschemas)) is not False or not is_closed:
                properties[name] = intersection
        return properties

    def _intersect_subschemas(self, first: Any, second: Any) -> Any:
        if first is False or second is False:
            return False
        return self._intersect(self._normalize(first), self._normalize(second))

    def _flatten_to_object(self, root: JsonObject) -> JsonObject:
        """Merge the `anyOf` branches of `root` into one object schema, because tool parameters need a root type."""
        root = self._inline_references(root)
        branches = [self._inline_references(self._normalize(branch)) for branch in root.pop("anyOf", ())]
        if branches:
            self.is_exact = False
            choices: dict[str, dict[bytes, Any]] = defaultdict(dict)
            for branch in branches:
                for name, member in branch.get("properties", {}).items():
                    choices[name][dump_json(member)] = member
            branch_properties = {name: _build_any_of(list(members.values())) for name, members in choices.items()}
            root["properties"] = branch_properties | root.get("properties", {})
            always_required = set.intersection(*({*map(as_text, branch.get("required", ()))} for branch in branches))
            root = self._intersect(root, {"required": sorted(always_required)} if always_required else {})
        self.is_exact &= root.get("type") == "object"
        return {"type": "object"} | {keyword: value for keyword, value in root.items() if keyword != "type"}

    def _inline_references(self, schema: JsonObject) -> JsonObject:
        visited = set()
        while "$ref" in schema:
            schema = dict(schema)
            reference = schema.pop("$ref")
            if reference in visited:
                self.is_exact = False
            else:
                schema = self._intersect(schema, self._normalize(find_local_target(self.original, reference)))
            visited.add(reference)
        return schema

    def _break_infinite_recursion(self, root: JsonObject) -> None:
        """Modify `root` in place until Kimi finds no infinite recursion in it."""
        if not _has_infinite_recursion(root):
            return
        nonterminating = subset.find_nonterminating_schemas(root, subset.get_finite_value_dependencies)
        if id(root) in nonterminating:
            # No finite value is valid, so make each required member of the cycle optional.
            self.is_exact = False
            for schema in nonterminating.values():
                schema.pop("minItems", None)
                if required := subset.get_required_properties(schema):
                    schema["required"] = [name for name, member in required.items() if id(member) not in nonterminating]
        if _has_infinite_recursion(root):
            for schema in subset.find_nonterminating_schemas(root, subset.get_scalar_leaf_dependencies).values():
                _add_explicit_base_case(schema)
        if _has_infinite_recursion(root):
            self.is_exact = False
            for get_dependencies in (subset.get_finite_value_dependencies, subset.get_scalar_leaf_dependencies):
                for schema in subset.find_nonterminating_schemas(root, get_dependencies).values():
                    schema.pop("$ref", None)


def _add_explicit_base_case(schema: JsonObject) -> None:
    """Make explicit, in place, that `schema` allows a scalar or an empty array."""
    if schema.keys().isdisjoint(("type", "anyOf", "$ref")):
        schema["type"] = list(TYPES)
    elif get_types(schema) == ["array"] and not schema.get("minItems"):
        annotations, constraints = _split_annotations(schema)
        schema.clear()
        schema.update(annotations, anyOf=[constraints, {"type": "array", "maxItems": 0}])


def _has_infinite_recursion(root: JsonObject) -> bool:
    return any(problem.kind == "endless $ref" for problem in find_schema_problems(root))


def _has_definition_conflict(node: subset.SchemaNode, root: JsonObject) -> bool:
    target = subset.find_reference_target(node.schema, root)
    return target is not None and not node.in_defs and bool(subset.find_conflicting_keyword(node.schema, target))


def _split_annotations(schema: JsonObject) -> tuple[JsonObject, JsonObject]:
    """Split `schema` into its annotations, such as `description`, and its constraints."""
    annotations = {keyword: value for keyword, value in schema.items() if keyword not in _CONSTRAINTS}
    return annotations, {keyword: value for keyword, value in schema.items() if keyword in _CONSTRAINTS}


def _build_any_of(members: list[Any]) -> Any:
    return members[0] if len(members) == 1 else {"anyOf": filter_objects(members)}
