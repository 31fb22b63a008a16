"""Kimi's subset of JSON Schema, and the rewriting of schemas into it."""

import json
from random import Random

import pytest
from jsonschema_rs import Draft202012Validator

from conformance.spec.schema_rewrite import rewrite_schema
from conformance.spec.schema_subset import find_schema_problems
from tests.random_json import generate_json, generate_schema, generate_value
from tests.spec.schema_samples import CONFIRMED_REFUSED, FORMERLY_REFUSED, REFERENCE, TEXT, build_object_schema


def build_nested_schema(levels, inner=TEXT):
    return build_object_schema(build_nested_schema(levels - 1, inner)) if levels else inner


MAY_BE_REFUSED = [
    *FORMERLY_REFUSED.items(),
    ("$ref outside $defs", build_object_schema({"$ref": "#/definitions/x"}, definitions={"x": TEXT})),
    ("type beside anyOf", build_object_schema(TEXT | {"anyOf": [{"minLength": 1}]})),
    ("repeated in anyOf", build_object_schema({"minLength": 1, "anyOf": [TEXT | {"minLength": 2}]})),
    (
        "repeated beside $ref",
        build_object_schema(REFERENCE | {"description": "Here."}, TEXT | {"description": "There."}),
    ),
    ("required without property", build_object_schema(TEXT, required=["b"])),
    ("malformed", build_object_schema(True)),
    ("malformed", build_object_schema({"type": "text"})),
    ("enum", build_object_schema({"type": ["string", "integer"], "enum": ["a", 1]})),
    ("enum", build_object_schema({"type": ["integer", "null"], "enum": [1, None]})),
    ("enum", build_object_schema({"type": "integer", "enum": [True]})),
    ("enum", build_object_schema({"type": "integer", "enum": list(range(1001))})),
    ("anyOf", build_object_schema({"anyOf": [TEXT] * 501})),
    ("unusable name", build_object_schema(REFERENCE, {"type": "object", "properties": {"a/b": TEXT}})),
    ("misplaced $ref", build_object_schema({"patternProperties": {"^a": REFERENCE}}, TEXT)),
    ("endless $ref", build_object_schema({"$ref": "#"}, required=["a"])),
    ("endless $ref", build_object_schema({"type": "array", "items": {"$ref": "#"}}, required=["a"])),
    ("endless $ref", build_object_schema(REFERENCE, {"oneOf": [TEXT]}, required=["a"])),
    ("too large", build_nested_schema(31)),
    ("too large", build_nested_schema(16, REFERENCE) | {"$defs": {"x": build_nested_schema(15)}}),
    ("too large", build_object_schema(TEXT | {"description": "<" * 20_000})),
    ("too large", {"type": "object", "properties": {str(number): {} for number in range(3001)}}),
]
ACCEPTED = [
    {},
    build_nested_schema(30),
    build_object_schema({"$ref": "#"}),
    build_object_schema(REFERENCE | {"description": "Here."}, TEXT),
    build_object_schema({"type": ["string", "null"], "enum": ["a", None]}),
    build_object_schema({"type": "integer", "enum": [1.0]}),
    build_object_schema({"oneOf": [{"const": 1}], "format": "x", "default": {"enum": [1], "items": []}}),
    {"type": "object", "properties": dict.fromkeys(("type", "enum", "items", "required", "anyOf", "a/b"), TEXT)},
]


@pytest.mark.parametrize(("kind", "schema"), [*CONFIRMED_REFUSED.items(), *MAY_BE_REFUSED])
def test_each_kind_of_problem_is_detected_and_rewritten(kind, schema):
    assert [(problem.kind, problem.is_confirmed_rejected) for problem in find_schema_problems(schema)] == [
        (kind, kind in CONFIRMED_REFUSED)
    ]
    rewrite = rewrite_schema(schema, as_parameters=True)
    assert find_schema_problems(rewrite.schema) == ()
    assert rewrite.schema["type"] == "object"


@pytest.mark.parametrize("schema", ACCEPTED)
def test_schema_within_the_subset_is_unchanged(schema):
    assert find_schema_problems(schema) == ()
    assert rewrite_schema(schema) == (schema, True)


def test_verdicts_match_the_moonshot_validator(shared):
    cases = [json.loads(line) for line in (shared / "schemas/cases.jsonl").read_text().splitlines()]
    assert [bool(find_schema_problems(case["schema"])) for case in cases] == [bool(case["refused"]) for case in cases]
    assert [case for case in cases if find_schema_problems(rewrite_schema(case["schema"]).schema)] == []


def test_rewritten_schema_has_no_problem_and_allows_the_same_values():
    invalid_count = exact = allowed = 0
    for seed in range(500):
        random = Random(seed)
        schema = generate_schema(random)
        source, rewrite = json.dumps(schema), rewrite_schema(schema)
        assert find_schema_problems(rewrite.schema) == (), seed
        assert json.dumps(schema) == source
        invalid_count += bool(find_schema_problems(schema))
        if rewrite.is_exact and find_schema_problems(schema):
            values = [generate_value(random) for _ in range(30)]
            before, after = (
                list(map(Draft202012Validator(version).is_valid, values)) for version in (schema, rewrite.schema)
            )
            assert before == after, seed
            exact, allowed = exact + 1, allowed + sum(before)
    assert exact > 0.9 * invalid_count > 300
    assert 0.2 < allowed / (30 * exact) < 0.8


def test_any_json_is_rewritten_into_the_subset():
    deep = {}
    for _ in range(100_000):
        deep = {"items": deep}
    for value in [deep, {"description": "\ud800"}, *(generate_json(Random(seed)) for seed in range(1500))]:
        assert find_schema_problems(rewrite_schema(value, as_parameters=True).schema) == ()


def test_references_that_branch_at_every_step_are_followed_once():
    steps = {
        f"d{n}": {"type": "object", "properties": {name: {"$ref": f"#/$defs/d{n + 1}"} for name in "ab"}}
        | {"required": ["a", "b"]}
        for n in range(500)
    }
    schema = {"$ref": "#/$defs/d0", "$defs": steps | {"d500": {"$ref": "#"}}}
    assert {problem.kind for problem in find_schema_problems(schema)} == {"too large", "endless $ref"}
    assert rewrite_schema(schema) == ({"type": "object"}, False)


def test_tool_parameters_remain_an_object_with_every_property():
    branches = [{"properties": {"id": TEXT, name: TEXT}, "required": ["id", name]} for name in ("path", "url")]
    assert rewrite_schema({"type": "object", "anyOf": branches}, as_parameters=True) == (
        {"type": "object", "properties": {"id": TEXT, "path": TEXT, "url": TEXT}, "required": ["id"]},
        False,
    )


def test_zod_references_become_definitions():
    schema = {"$ref": "#/definitions/trip", "definitions": {"trip": build_object_schema(TEXT)}}
    schema["definitions"]["trip"]["properties"]["b"] = {"$ref": "#/definitions/trip/properties/a"}
    assert rewrite_schema(schema, as_parameters=True) == (
        {"type": "object", "properties": {"a": TEXT, "b": {"$ref": "#/$defs/a"}}, "$defs": {"a": TEXT}},
        True,
    )
