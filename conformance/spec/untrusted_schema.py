"""Validates values against untrusted JSON Schemas from requests, with bounded work and no network access."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import jsonschema_rs

from conformance.core.json_values import JsonObject, as_object, dump_json, load_json, truncate
from conformance.spec.openapi import find_local_target

MAX_STEP_COUNT = 200_000
_SAME_INSTANCE_APPLICATORS = {"allOf", "anyOf", "oneOf", "not", "if", "then", "else"}
_CHILD_APPLICATORS = {
    *("items", "prefixItems", "additionalItems", "contains", "unevaluatedItems"),
    *("additionalProperties", "unevaluatedProperties", "propertyNames"),
}


class UnusableSchemaError(Exception):
    """The schema is invalid, has an external `$ref`, needs a backtracking regex, or exceeds `MAX_STEP_COUNT`."""


def require_usable_schema(schema: Any) -> None:
    """Raise `UnusableSchemaError` if `schema` does not compile."""
    _compile_validator(dump_json(schema))


def find_first_violation(schema: Any, value: Any) -> str | None:
    """Describe the first violation of `schema` by `value`, or return None. May raise `UnusableSchemaError`."""
    source = dump_json(schema)
    validator = _compile_validator(source)
    if b'Ref"' in source or b'"$ref"' in source or b'"unevaluated' in source:
        _require_bounded_work(schema, value)
    try:
        validator.validate(value)
    except jsonschema_rs.ValidationError as error:
        return f"at /{'/'.join(map(str, error.instance_path))}: {truncate(error.message, 160)}"
    except ValueError as error:
        raise UnusableSchemaError from error
    return None


@lru_cache(maxsize=256)
def _compile_validator(source: bytes) -> jsonschema_rs.Validator:
    try:
        return jsonschema_rs.validator_for(
            load_json(source), offline=True, validate_formats=False, pattern_options=jsonschema_rs.RegexOptions()
        )
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        raise UnusableSchemaError from error


def _require_bounded_work(root: JsonObject, value: Any) -> None:
    """Raise `UnusableSchemaError` if validating `value` against `root` may exceed `MAX_STEP_COUNT` steps.

    References can make the work exponential, so an upper bound is computed before validation.
    """
    pending = [(root, value)]
    step_count = 0
    while pending:
        schema, value = pending.pop()
        applications = list(_iter_applications(root, as_object(schema), value))
        if not {"unevaluatedItems", "unevaluatedProperties"}.isdisjoint(as_object(schema)):
            applications *= 2
        step_count += len(applications)
        if step_count > MAX_STEP_COUNT:
            raise UnusableSchemaError
        pending += applications


def _iter_applications(root: JsonObject, schema: JsonObject, value: Any) -> Iterator[tuple[Any, Any]]:
    """Yield each (subschema, instance) pair that validating `value` against `schema` evaluates next."""
    children = list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
    for keyword, argument in schema.items():
        subschemas = argument if isinstance(argument, list) else [argument]
        if keyword in ("$dynamicRef", "$recursiveRef") or (keyword == "$id" and schema is not root):
            raise UnusableSchemaError
        if keyword == "$ref":
            if (target := find_local_target(root, argument)) is None:
                raise UnusableSchemaError
            yield target, value
        elif keyword in _SAME_INSTANCE_APPLICATORS:
            yield from ((branch, value) for branch in subschemas)
        elif keyword in ("dependentSchemas", "dependencies"):
            yield from ((branch, value) for branch in as_object(argument).values())
        elif keyword == "properties":
            yield from ((argument[name], child) for name, child in as_object(value).items() if name in argument)
        elif keyword in _CHILD_APPLICATORS or keyword == "patternProperties":
            branches = as_object(argument).values() if keyword == "patternProperties" else subschemas
            yield from ((branch, child) for branch in branches if branch is not False for child in children)
