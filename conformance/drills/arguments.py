"""Builds valid and harmless values for a JSON Schema. The application's real tools run with them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

lazy import hypothesis
lazy import schemathesis
lazy from schemathesis.config import SchemathesisConfig

from conformance.core.json_values import JsonObject, as_int, as_list, as_object, as_text, dump_json, load_json
from conformance.spec.openapi import resolve_reference
from conformance.spec.untrusted_schema import UnusableSchemaError, find_first_violation

_MAX_DEPTH = 8
_SAMPLE_COUNT = 20
# These parameters could reach a real file, machine or person, so they get no other values.
_HARMLESS_VALUES = {
    "command cmd script shell argv": ("echo drill", "echo again"),
    "sql": ("SELECT 1", "SELECT 2"),
    "email recipient cc bcc": ("drill@example.com", "again@example.com"),
    "phone": ("+12025550100", "+12025550101"),
    "host hostname ip ipv4 domain": ("127.0.0.1", "localhost"),
    "dir directory directories folder cwd workdir": ("kimi-drill", "kimi-drill-2"),
    "path file filename filepath": ("kimi-drill.txt", "kimi-drill-2.txt"),
}
# A tool may reject other values for these parameters, although its schema allows any string.
_PLAUSIBLE_VALUES = {
    "datetime timestamp": ("2030-01-15T12:00:00Z", "2030-01-16T12:00:00Z"),
    "date day": ("2030-01-15", "2030-01-16"),
    "timezone tz zone": ("Europe/Paris", "Asia/Tokyo"),
    "time": ("12:00:00", "13:00:00"),
    "uuid": ("00000000-0000-4000-8000-000000000001", "00000000-0000-4000-8000-000000000002"),
    "country": ("France", "Japan"),
    "city location place destination origin town": ("Paris", "Tokyo"),
    "currency": ("USD", "EUR"),
    "language lang locale": ("en", "fr"),
    "expression expr formula code": ("2 + 3", "4 + 5"),
    "id number": ("1001", "1002"),
}
_EXAMPLE_IN_DESCRIPTION = re.compile(r"""\be\.g\.[,: ]*(?:["'`](.+?)["'`]|([\w-]+))""")


class NoValidValueError(Exception):
    """No value was found that is both valid and harmless."""


def split_identifier(name: str) -> set[str]:
    """Return the lowercase words of `name`, which may be in camel case or snake case."""
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]+\d*|[A-Z]+(?![a-z])", name)}


@dataclass(frozen=True)
class ValueBuilder:
    """Prefers the examples of the schema `root`, and generates a value where none is valid."""

    root: JsonObject
    page_url: str = ""  # The value for a URL parameter. It is on the drill's own server.
    variant: int = 0  # Variants differ wherever the schema allows it.
    text: str | None = None  # The preferred value of every string.

    def build_value(self, schema: JsonObject, name: str = "", depth: int = 0) -> Any:
        """Return a value that is valid under `schema`, for the parameter `name`. May raise NoValidValueError."""
        merged = self._merge_subschemas(schema)
        candidates = list(self._iter_candidates(merged, name, depth)) if depth < _MAX_DEPTH else []
        document = {"anyOf": [schema], "$defs": {"root": self.root}}
        source = dump_json(document).replace(b'"$ref":"#', b'"$ref":"#/$defs/root')
        values = [value for value in candidates if _is_valid(source, value)]
        harmless_values = [*values for values in _HARMLESS_VALUES.values()] + [self.page_url or "\0"]
        has_unsafe_parameter = any(value in str(candidates) for value in harmless_values)
        # An object or an array already holds the variants of its members.
        has_variant = len(values) > self.variant or any(isinstance(value, dict | list) for value in values)
        if not (has_variant or has_unsafe_parameter):
            values += [value for value in _generate_values(source) if value not in values]
        if not values:
            raise NoValidValueError(name)
        return values[min(self.variant, len(values) - 1)]

    def _merge_subschemas(self, schema: JsonObject) -> JsonObject:
        """Return `schema` with its reference, its `allOf`, and its first non-null alternative merged in."""
        merged: JsonObject = {"properties": {}, "required": []}
        pending = [schema]
        for _ in range(4 * _MAX_DEPTH):
            if not pending:
                break
            part = as_object(pending.pop())
            properties = merged["properties"] | as_object(part.get("properties"))
            required = merged["required"] + as_list(part.get("required"))
            merged = part | merged | {"properties": properties, "required": required}
            alternatives = as_list(part.get("anyOf") or part.get("oneOf"))
            pending += [branch for branch in alternatives if as_object(branch).get("type") != "null"][:1]
            pending += as_list(part.get("allOf"))
            if as_text(part.get("$ref")).startswith("#"):
                with suppress(LookupError, TypeError, ValueError):
                    pending.append(resolve_reference(self.root, part["$ref"]))
        return merged

    def _iter_candidates(self, schema: JsonObject, name: str, depth: int) -> Iterator[Any]:
        """Yield values that may be valid under `schema`, the best first."""
        types, properties = as_list(schema.get("type")) or [schema.get("type")], schema["properties"]
        if "const" in schema or "enum" in schema:
            yield from as_list(schema.get("enum")) or [schema.get("const")]
        elif "object" in types or properties:
            keys = [key for key in properties if key in schema["required"] or not (depth or schema["required"])]
            yield {key: self.build_value(as_object(properties[key]), key, depth + 1) for key in keys}
        elif "array" in types:
            yield self._build_array(schema, name, depth)
        elif "boolean" in types:
            yield from [schema.get("default", "dry" in split_identifier(name))] * 2
        elif "integer" in types or "number" in types:
            yield from (*_list_examples(schema), 2, 3)
        else:
            yield from self._list_strings(schema, name)

    def _build_array(self, schema: JsonObject, name: str, depth: int) -> list[Any]:
        if {"command", "cmd", "argv"} & split_identifier(name):
            return ["echo", "kimi-drill"]
        count = min(as_int(schema.get("minItems")) or int(depth < 4), _SAMPLE_COUNT)
        items = as_list(schema.get("prefixItems")) or [schema.get("items")] * count
        return [
            replace(self, variant=self.variant + index).build_value(as_object(item), name, depth + 1)
            for index, item in enumerate(items)
        ]

    def _list_strings(self, schema: JsonObject, name: str) -> list[Any]:
        if self.text is not None and "format" not in schema:
            return [self.text] * _SAMPLE_COUNT
        words = split_identifier(name) | {as_text(schema.get("format")).replace("-", "")}
        if name in ("query", "statement", "to", "address"):
            words |= split_identifier(as_text(schema.get("description"))) & {"sql", "email"}
        if "id" in words:
            words &= {"id", "uuid"}
        # The items of an array have its name, which is usually a plural.
        nouns = words | {word.removesuffix("s") for word in words}
        if nouns & {"url", "uri", "link", "endpoint", "webhook"}:
            return [self.page_url, f"{self.page_url}?again"]
        if harmless_values := _select_values(_HARMLESS_VALUES, nouns):
            return harmless_values[:2]
        return [*_list_examples(schema), *_select_values(_PLAUSIBLE_VALUES, words), "example", "sample"]


def _select_values(table: dict[str, tuple[str, str]], words: set[str]) -> list[str]:
    return [*values for names, values in table.items() if words & set(names.split())]


def _list_examples(schema: JsonObject) -> list[Any]:
    examples = [*as_list(schema.get("examples")), schema.get("example"), schema.get("default")]
    examples += map("".join, _EXAMPLE_IN_DESCRIPTION.findall(as_text(schema.get("description"))))
    return [example for index, example in enumerate(examples) if example and example not in examples[:index]]


def _is_valid(schema_source: bytes, value: Any) -> bool:
    """Return whether `value` is valid. A schema that cannot be evaluated accepts every value."""
    try:
        return find_first_violation(load_json(schema_source), value) is None
    except UnusableSchemaError:
        return True


@lru_cache(maxsize=256)
def _generate_values(schema_source: bytes) -> list[Any]:
    """Return distinct valid values from schemathesis for the JSON Schema `schema_source`, the shortest first."""
    schema = load_json(schema_source.replace(b'"$ref":"#', b'"$ref":"#/components/schemas/value'))
    body = {"required": True, "content": {"application/json": {"schema": {"$ref": "#/components/schemas/value"}}}}
    document = {
        "openapi": "3.1.0",
        "paths": {"/": {"post": {"requestBody": body}}},
        "components": {"schemas": {"value": schema}},
    }
    values: dict[bytes, Any] = {}
    with (
        TemporaryDirectory() as directory,
        patch.dict(os.environ, HYPOTHESIS_STORAGE_DIRECTORY=directory),
        suppress(UnusableSchemaError, hypothesis.errors.HypothesisException, schemathesis.errors.SchemathesisError),
    ):
        # This rejects a remote reference, which schemathesis would fetch.
        find_first_violation(load_json(schema_source), None)
        api: Any = schemathesis.openapi.from_dict(document, config=SchemathesisConfig())
        api.config.generation.update(codec="ascii", allow_x00=False)

        @hypothesis.settings(
            max_examples=_SAMPLE_COUNT,
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(api["/"]["POST"].as_strategy())
        def collect_value(case: Any) -> None:
            values[dump_json(case.body)] = case.body

        collect_value()
    return [values[key] for key in sorted(values, key=len) if _is_valid(schema_source, values[key])]
