"""Validators for a profile's schemas. jsonschema-rs decides validity quickly, and jsonschema explains a failure."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jsonschema_rs

from conformance.core.errors import CannotJudge
from conformance.core.grouping import deduplicate
from conformance.core.json_values import (
    MAX_INT64,
    JsonLocation,
    JsonObject,
    as_list,
    as_object,
    format_value,
    get_json_type_name,
    get_path,
)
from conformance.spec.openapi import get_bundled_spec, load_spec, make_schema_reference, resolve_reference
from conformance.spec.overlay import apply_overlay
from conformance.spec.schema_subset import get_types

if TYPE_CHECKING:
    from jsonschema.exceptions import ValidationError
    from jsonschema.protocols import Validator

_ANNOTATIONS = {"description", "default", "discriminator", "x-name", "x-nullable"}
_NESTING_KEYWORDS = {"properties", "items", "oneOf", "anyOf"}


@dataclass(frozen=True)
class SchemaError:
    """One violation of a schema by a value."""

    keyword: str  # The schema keyword that failed, or "x-fixed" for a fixed value.
    subject: str  # The field's name, independent of its position: "function_call.id".
    path: JsonLocation
    problem: str  # Completes a sentence that begins with the path.
    value: Any

    @cached_property
    def location(self) -> str:
        """`path` in the form `output[0].id`."""
        segments = (f"[{segment}]" if isinstance(segment, int) else f".{segment}" for segment in self.path)
        return "".join(segments).lstrip(".")


class Schema:
    """A validator for the reference-free schema `inlined`."""

    def __init__(self, inlined: JsonObject) -> None:
        self.inlined = inlined

    @cached_property
    def standard_schema(self) -> JsonObject:
        """The schema in standard keywords only."""
        return _to_standard_schema(self.inlined)

    @cached_property
    def is_valid(self) -> Callable[[Any], bool]:
        """A function that returns whether a value is valid."""
        # Only draft 4 rejects 1.0 as an integer, as Go and Rust clients do.
        return jsonschema_rs.Draft4Validator(self.standard_schema, offline=True).is_valid

    @cached_property
    def _field_validators(self) -> list[tuple[str, Callable[[Any], bool], Callable[[Any], object]]]:
        """For each field: its name, its validator, and a function that classifies an invalid value by its errors."""
        return [
            (name, Schema(field).is_valid, repr if field.keys() & _NESTING_KEYWORDS else type)
            for name, field in self.inlined.get("properties", {}).items()
        ]

    def compute_error_key(self, value: JsonObject) -> tuple[object, ...]:
        """Return a key that is equal for objects whose errors have the same paths and kinds. It is fast."""
        invalid_fields = [
            (name, classify(value[name]))
            for name, is_valid, classify in self._field_validators
            if name in value and not is_valid(value[name])
        ]
        return self, *value, *invalid_fields

    def find_errors(self, value: Any) -> list[SchemaError]:
        """Return the violations of the schema by `value`, at most one for each path."""
        if self.is_valid(value):
            return []
        errors_by_path: dict[JsonLocation, SchemaError] = {}
        for error in map(_to_schema_error, _build_explaining_validator()(self.inlined).iter_errors(value)):
            # A value of the wrong type also fails its enum. Report only the first error.
            errors_by_path.setdefault(error.path, error)
        return list(errors_by_path.values())


def load_spec_with_overlays(overlays: tuple[str, ...]) -> JsonObject:
    """Return the OpenAPI document with the overlay files `overlays` applied in order."""
    document = load_spec()
    for overlay in overlays:
        apply_overlay(document, Path(overlay))
    return document


class SchemaSet:
    """The request, response, error and event schemas after applying `overlays`."""

    def __init__(self, overlays: tuple[str, ...]) -> None:
        document = load_spec_with_overlays(overlays)

        def compile_schema(node: JsonObject, subject: str) -> Schema:
            schema = Schema(_inline_references(document, node, subject))
            schema.is_valid(None)  # Compiles it, so that an invalid keyword is reported here.
            return schema

        try:
            self.request = compile_schema(make_schema_reference("ResponsesRequest"), "request")
            self.response = compile_schema(make_schema_reference("ResponsesResponse"), "response")
            self.error = compile_schema(make_schema_reference("ErrorResponse"), "body")
            branches = document["components"]["schemas"]["ResponsesStreamEvent"]["oneOf"]
            events = [compile_schema(branch, "event") for branch in branches]
            self.events: dict[str, Schema] = {get_type_tags(event.inlined)[0]: event for event in events}
        except jsonschema_rs.ValidationError as error:
            raise CannotJudge(f"An overlay leaves a schema invalid: {error.message}.") from None
        except (LookupError, TypeError, AttributeError, RecursionError) as error:
            raise CannotJudge(f"An overlay leaves a schema malformed or circular ({error!r}).") from None


@cache
def get_schema_set(overlays: tuple[str, ...]) -> SchemaSet:
    """Return the cached schemas for `overlays`."""
    return SchemaSet(overlays)


@cache
def get_vendor_request_schema() -> Schema:
    """Return the vendor's request schema, without any overlay."""
    return Schema(_inline_references(get_bundled_spec(), make_schema_reference("ResponsesRequest"), "request"))


def list_added_fields(overlays: tuple[str, ...]) -> list[str]:
    """Return the paths of the request fields that `overlays` add, such as "reasoning.summary"."""
    known = set(_iter_field_paths(get_vendor_request_schema().inlined, ""))
    added = {path for path in _iter_field_paths(get_schema_set(overlays).request.inlined, "") if path not in known}
    return sorted(path for path in added if path.rpartition(".")[0] not in added)


def _iter_field_paths(schema: JsonObject, path: str) -> Iterator[str]:
    for name, field in schema.get("properties", {}).items():
        yield path + name
        yield from _iter_field_paths(field, f"{path}{name}.")
    for subschema in (*schema.get("oneOf", ()), *filter(None, [schema.get("items")])):
        yield from _iter_field_paths(subschema, path)


def select_branch(branches: list[JsonObject], value: Any) -> JsonObject | None:
    """Return the member of the `oneOf` list `branches` that matches the JSON type and `type` field of `value`."""
    for branch in branches:
        if branch.get("type") == get_json_type_name(value):
            tags = get_type_tags(branch)
            if not tags or value.get("type") in tags:
                return branch
            if "type" not in value and "type" not in branch.get("required", ()):
                return branch
    return None


def get_type_tags(schema: JsonObject) -> list[str]:
    """Return the values that `schema` allows for the `type` field of an object."""
    return get_path(schema, "properties", "type", "enum") or []


def _inline_references(document: JsonObject, node: JsonObject, subject: str) -> JsonObject:
    """Return `node` with its references into `document` inlined, and `x-subject` and `x-from` annotations added."""
    if "$ref" in node:
        target = resolve_reference(document, node["$ref"])
        return _inline_references(document, target, subject) | {"x-from": node["$ref"]}
    subject = node.get("x-name", subject)
    schema = {key: value for key, value in node.items() if key not in _ANNOTATIONS} | {"x-subject": subject}
    if node.get("type") in ("integer", ["integer", "null"]):
        schema.setdefault("maximum", MAX_INT64)
    if "properties" in node:
        fields = node["properties"].items()
        schema["properties"] = {
            name: _inline_references(document, field, f"{subject}.{name}") for name, field in fields
        }
    if "items" in node:
        schema["items"] = _inline_references(document, node["items"], subject)
    for keyword in {"oneOf", "anyOf"} & node.keys():
        schema[keyword] = [_inline_references(document, branch, subject) for branch in node[keyword]]
    if node.get("x-nullable"):
        schema["type"] = [*(node["type"] if isinstance(node["type"], list) else [node["type"]]), "null"]
        if "enum" in node:
            schema["enum"] = [*node["enum"], None]
    if node.get("x-open") and "oneOf" not in node:
        del schema["x-open"]
        return {"oneOf": [schema], "x-open": True, "x-subject": subject}
    return schema


def _to_standard_schema(node: JsonObject) -> JsonObject:
    """Translate the `x-` keywords of `node` into standard JSON Schema."""
    schema = {key: value for key, value in node.items() if not key.startswith("x-")}
    if "x-expected" in node:
        schema["required"] = [*node.get("required", ()), *node["x-expected"]]
    if "properties" in node:
        schema["properties"] = {name: _to_standard_schema(field) for name, field in node["properties"].items()}
    if "items" in node:
        schema["items"] = _to_standard_schema(node["items"])
    if "oneOf" in node:
        schema["oneOf"] = [_to_standard_schema(branch) for branch in node["oneOf"]]
        if node.get("x-open"):
            known_tags = [tag for branch in node["oneOf"] for tag in get_type_tags(branch)]
            unknown_tag = {"type": "string", "not": {"enum": known_tags}}
            schema["oneOf"].append({"type": "object", "required": ["type"], "properties": {"type": unknown_tag}})
    return schema


_FAST_VALIDATORS: dict[int, Schema] = {}


def _get_fast_validator(node: JsonObject) -> Schema:
    """Return a cached validator for `node`, so that the slow explanation can skip valid parts of a value.

    The cache keeps `node` alive, so its id() is never reused.
    """
    if id(node) not in _FAST_VALIDATORS:
        _FAST_VALIDATORS[id(node)] = Schema(node)
    return _FAST_VALIDATORS[id(node)]


@cache
def _build_explaining_validator() -> type[Validator]:
    """Return a jsonschema validator class that reports one precise error for each invalid field."""
    from jsonschema import Draft4Validator, ValidationError, validators

    def check_required(_: Any, fields: list[str], value: Any, __: JsonObject) -> Iterator[ValidationError]:
        if isinstance(value, dict):
            yield from (ValidationError("is missing", path=[name]) for name in fields if name not in value)

    def check_selected_branch(
        validator: Any, branches: list[JsonObject], value: Any, schema: JsonObject
    ) -> Iterator[ValidationError]:
        tags = [tag for branch in branches for tag in get_type_tags(branch)]
        if branch := select_branch(branches, value):
            yield from validator.descend(value, branch)
        elif not tags or not isinstance(value, dict):
            types = deduplicate(branch.get("type") for branch in branches)
            yield ValidationError("", validator="type", validator_value=types)
        elif "type" not in value:
            yield ValidationError("is missing", validator="required", path=["type"])
        elif not (schema.get("x-open") and isinstance(value["type"], str)):
            yield ValidationError("", validator="enum", validator_value=tags, path=["type"], instance=value["type"])

    def check_type(validator: Any, _: Any, value: Any, schema: JsonObject) -> Iterator[ValidationError]:
        # The built-in keyword formats the whole value, which may be megabytes long.
        if not any(validator.is_type(value, name) for name in get_types(schema)):
            yield ValidationError("")

    def check_properties(validator: Any, fields: JsonObject, value: Any, _: JsonObject) -> Iterator[ValidationError]:
        for name, field in fields.items():
            if name in as_object(value) and not _get_fast_validator(field).is_valid(value[name]):
                yield from validator.descend(value[name], field, path=name)

    def check_items(validator: Any, items: JsonObject, value: Any, _: JsonObject) -> Iterator[ValidationError]:
        for index, member in enumerate(as_list(value)):
            if not _get_fast_validator(items).is_valid(member):
                yield from validator.descend(member, items, path=index)

    keywords = {
        "required": check_required,
        "x-expected": check_required,
        "oneOf": check_selected_branch,
        "type": check_type,
        "properties": check_properties,
        "items": check_items,
    }
    extended: type[Validator] = validators.extend(Draft4Validator, keywords)  # type: ignore[no-untyped-call]
    return extended


def _to_schema_error(error: ValidationError) -> SchemaError:
    schema = as_object(error.schema)
    path = tuple(error.absolute_path)
    keyword = str(error.validator)
    value = error.instance
    expected: Any = error.validator_value
    subject = schema.get("x-subject", "")
    is_missing = keyword in ("required", "x-expected")
    if is_missing or (keyword == "enum" and "oneOf" in schema):
        subject += f".{path[-1]}"
    if is_missing:
        problem = "is missing"
    elif keyword == "type":
        problem = (
            f"is {format_value(value, 60)}, "
            f"but must be {' or '.join(expected) if isinstance(expected, list) else expected}"
        )
    elif keyword == "enum":
        keyword = "x-fixed" if schema.get("x-fixed") else keyword
        problem = f"is {format_value(value, 60)}, but must be {' or '.join(map(format_value, expected))}"
    elif keyword == "anyOf":
        keyword = "required"
        problem = f"lacks {' and '.join(name for branch in expected for name in branch.get('required', ()))}"
    else:
        problem = f"is {format_value(value, 60)}, which breaks {keyword} {format_value(expected)}"
    return SchemaError(keyword, subject, path, problem, value)
