"""Measures which fields, `oneOf` branches and enum values of the request schema a request covers."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

from conformance.core.json_values import JsonObject, as_list, as_object
from conformance.spec.validators import get_type_tags, get_vendor_request_schema, select_branch

ElementKind = Literal["field", "branch", "value"]


class SchemaElement(NamedTuple):
    """One field, `oneOf` branch or enum value of the request schema."""

    kind: ElementKind
    name: str  # Identical for every use of a named schema: "FunctionTool.strict".
    context: str  # The path from the root of the request.

    def extend(self, kind: ElementKind, suffix: str) -> SchemaElement:
        """Return the element of `kind` whose name and context are this one's, followed by `suffix`."""
        return SchemaElement(kind, self.name + suffix, self.context + suffix)

    def enter_schema(self, schema: JsonObject) -> SchemaElement:
        """Return this element under the name of its `schema`, if that has one."""
        return self._replace(name=schema.get("x-from", self.name).rpartition("/")[2].removeprefix("Responses"))

    def enter_branch(self, branch: JsonObject) -> SchemaElement:
        """Return the element for `branch`, a member of this element's `oneOf`."""
        labels = get_type_tags(branch) or [branch["type"]]
        return self.extend("branch", f"({labels[0]})")


CoveredElements = Iterator[tuple[SchemaElement, Any, Any]]
_ROOT = SchemaElement("field", "", "")


@cache
def get_all_elements() -> frozenset[SchemaElement]:
    """Return every element of the vendor's request schema."""

    def walk(schema: JsonObject, element: SchemaElement) -> Iterator[SchemaElement]:
        element = element.enter_schema(schema)
        for value in schema.get("enum", ()):
            yield element.extend("value", f"={value}")
        for branch in schema.get("oneOf", ()):
            yield (child := element.enter_branch(branch))
            yield from walk(branch, child)
        for field, field_schema in schema.get("properties", {}).items():
            yield (child := element.extend("field", f".{field}"))
            yield from walk(field_schema, child)
        if "items" in schema:
            yield from walk(schema["items"], element)

    return frozenset(walk(get_vendor_request_schema().inlined, _ROOT))


def iter_covered_elements(body: Any) -> CoveredElements:
    """Yield each element that the request `body` uses, with the container and the key of its value."""

    def walk(schema: JsonObject, element: SchemaElement, parent: Any, key: Any) -> CoveredElements:
        element = element.enter_schema(schema)
        value = parent[key]
        if value in schema.get("enum", ()):
            yield element.extend("value", f"={value}"), parent, key
        if branch := select_branch(schema.get("oneOf", []), value):
            child = element.enter_branch(branch)
            yield child, parent, key
            yield from walk(branch, child, parent, key)
        for field, field_schema in schema.get("properties", {}).items():
            if field in as_object(value):
                child = element.extend("field", f".{field}")
                yield child, value, field
                yield from walk(field_schema, child, value, field)
        for index in range(len(as_list(value)) if "items" in schema else 0):
            yield from walk(schema["items"], element, value, index)

    return walk(get_vendor_request_schema().inlined, _ROOT, [body], 0)
