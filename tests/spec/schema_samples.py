"""Schemas for the tests of Kimi's subset of JSON Schema."""

TEXT = {"type": "string"}

REFERENCE = {"$ref": "#/$defs/x"}


def build_object_schema(a, x=None, **more):
    return {"type": "object", "properties": {"a": a}} | ({"$defs": {"x": x}} if x else {}) | more


CONFIRMED_REFUSED = {
    "dangling $ref": build_object_schema(REFERENCE),
    "items as a list": build_object_schema({"type": "array", "items": [TEXT]}),
}

FORMERLY_REFUSED = {
    "type beside $ref": build_object_schema(REFERENCE | TEXT, TEXT),
    "$ref outside $defs": {"type": "object", "properties": {"a": TEXT, "b": {"$ref": "#/properties/a"}}},
    "enum without type": build_object_schema({"enum": ["a"]}),
}
