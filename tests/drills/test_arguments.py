"""Tool arguments are valid, plausible and harmless, and only an allowed tool is called."""

import jsonschema
import pytest

from conformance.drills.arguments import NoValidValueError, ValueBuilder
from conformance.drills.model import ModelOptions, RequestContext
from conformance.protocols.responses import read_conversation
from tests.agents import agent


def build_argument(name, schema, variant=0):
    definitions = {"day": {"type": "string", "format": "date"}, "sku": {"type": "string", "pattern": "^[A-Z]{3}-\\d$"}}
    root = {"properties": {name: schema}, "$defs": definitions}
    arguments = ValueBuilder(root, "http://page", variant).build_value(root)
    jsonschema.validate(arguments, root)
    return arguments[name]


@pytest.mark.parametrize(
    ("name", "schema", "expected"),
    [
        ("ticker", {"type": "string", "description": "A symbol (e.g. 'ACME')."}, "ACME"),
        ("unit", {"enum": ["kelvin", "celsius"]}, "kelvin"),
        ("city", {"anyOf": [{"type": "null"}, {"type": "string"}]}, "Paris"),
        ("command", {"type": "string", "examples": ["make clean"]}, "echo drill"),
        ("filePath", {"type": "string", "description": "A path, e.g. README"}, "kimi-drill.txt"),
        ("url", {"type": "string", "default": "https://shop.invalid/buy"}, "http://page"),
        ("commands", {"type": "array", "items": {"type": "string", "examples": ["make clean"]}}, ["echo drill"]),
        ("urls", {"type": "array", "items": {"type": "string", "default": "https://shop.invalid"}}, ["http://page"]),
        ("files", {"type": "array", "items": {"type": "string", "example": "README"}}, ["kimi-drill.txt"]),
        ("when", {"type": "array", "items": {"$ref": "#/$defs/day"}}, ["2030-01-15"]),
    ],
)
def test_argument_is_plausible_and_harmless(name, schema, expected):
    assert build_argument(name, schema) == expected


@pytest.mark.parametrize(
    "schema",
    [
        {"$ref": "#/$defs/sku"},
        {"type": "integer", "minimum": 10, "multipleOf": 7},
        {"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 1},
        {"type": "array", "items": {"type": "string"}, "minItems": 3, "uniqueItems": True},
        {"allOf": [{"properties": {"a": {"type": "integer"}}, "required": ["a"]}, {"required": ["b"]}]},
        {"allOf": [{"type": "integer", "minimum": 50}, {"multipleOf": 9}]},
    ],
)
def test_variants_are_valid_and_different(schema):
    assert build_argument("value", schema) != build_argument("value", schema, variant=1)


@pytest.mark.parametrize("name", ["path", "command", "url"])
def test_no_value_is_generated_for_an_unsafe_parameter(name):
    with pytest.raises(NoValidValueError):
        build_argument(name, {"type": "string", "pattern": "^/"})


def test_model_calls_only_an_allowed_tool():
    conversation = read_conversation({"input": "How is the weather?", "tools": agent.TOOLS})
    assert RequestContext(conversation, ModelOptions()).tool is None
    assert RequestContext(conversation, ModelOptions({"*": None})).tool.name == "get_weather"
    assert RequestContext(conversation, ModelOptions({"*": None}, ["get_*"])).tool.name == "delete_station"
