"""Seeded generators of JSON values and schemas, and a mutator of JSON values."""

from copy import deepcopy

NAMES = ["a", "b", "c"]
TYPES = ["null", "boolean", "integer", "number", "string", "array", "object"]
PLAIN = [None, True, False, 0, 1, 2, 2.5, "", "a", "abc"]
REFERENCES = ["#", "#/$defs/x", "#/$defs/y", "#/definitions/z"]


def generate_value(random, depth=2):
    kind = random.choice(["plain", "array", "object", "object"]) if depth else "plain"
    if kind == "array":
        return [generate_value(random, depth - 1) for _ in range(random.randint(0, 2))]
    if kind == "object":
        return {name: generate_value(random, depth - 1) for name in random.sample(NAMES, random.randint(0, 3))}
    return random.choice(PLAIN)


def generate_schema(random):
    """Return a valid schema, usually outside Kimi's subset, whose recursion always descends into the value."""
    definitions = {
        "$defs": {"x": _generate_subschema(random, 2, []), "y": _generate_subschema(random, 2, ["#/$defs/x"])}
    }
    return (
        _generate_subschema(random, 2, REFERENCES[1:])
        | definitions
        | {"definitions": {"z": _generate_subschema(random, 1, ["#/$defs/y"])}}
    )


def _generate_subschema(random, depth, references):
    def generate_child():
        return (
            random.choice([True, False])
            if random.random() < 0.1
            else _generate_subschema(random, depth - 1, REFERENCES)
        )

    def generate_branches():
        return [_generate_subschema(random, depth - 1, references) for _ in range(random.randint(1, 2))]

    makers = {
        "type": lambda: random.choice([random.choice(TYPES), "object", random.sample(TYPES, 2)]),
        "enum": lambda: random.sample(PLAIN, random.randint(1, 4)),
        "required": lambda: random.sample(NAMES, 1),
        "minimum": lambda: random.randint(0, 2),
        "maxLength": lambda: random.randint(0, 2),
        "minItems": lambda: random.randint(0, 1),
        "description": lambda: "A part.",
        "default": lambda: 1,
    }
    if references:
        makers["$ref"] = lambda: random.choice(references)
    if depth:
        makers |= {
            "properties": lambda: {name: generate_child() for name in random.sample(NAMES, 2)},
            "additionalProperties": generate_child,
            "items": generate_child,
            "anyOf": generate_branches,
            "oneOf": generate_branches,
        }
    return {keyword: makers[keyword]() for keyword in random.sample(list(makers), random.randint(0, 3))}


def generate_json(random, depth=4):
    """Return a JSON value whose keys are schema keywords, nested up to `depth`."""
    keys = [*NAMES, "type", "enum", "required", "properties", "items", "anyOf", "allOf", "not", "$ref", "$defs", "a/b"]
    keys += ["additionalProperties", "minItems", "patternProperties", "prefixItems", "description", ""]
    kind = random.choice(["plain", "array", "object", "object", "object"]) if depth else "plain"
    if kind == "array":
        return [generate_json(random, depth - 1) for _ in range(random.randint(0, 2))]
    if kind == "object":
        return {key: generate_json(random, depth - 1) for key in random.sample(keys, random.randint(0, 4))}
    return random.choice([*PLAIN, *TYPES, "#", "#/$defs/a", "#/properties", "#/anyOf/0"])


PROTOCOL_WORDS = [
    *("type", "message", "reasoning", "function_call", "completed", "incomplete", "id", "text", "content", "error"),
    *("response.completed", "response.output_text.delta", "web_search", "namespace", "tools", "$ref", "#"),
]
EDGE_VALUES = [None, True, False, -3, 0, 1, 7, 2**31, 2**70, -0.0, 0.5, 1e308, "", " ", "0", "\0", "北🦊"]


def _generate_replacement(random, depth=2):
    kind = random.choice(["edge", "word", "array", "object"] if depth else ["edge", "word"])
    if kind == "array":
        return [_generate_replacement(random, depth - 1) for _ in range(random.randint(0, 3))]
    if kind == "object":
        keys = random.sample([*PROTOCOL_WORDS, ""], random.randint(0, 3))
        return {key: _generate_replacement(random, depth - 1) for key in keys}
    return random.choice(EDGE_VALUES if kind == "edge" else PROTOCOL_WORDS)


def mutate_json(random, value):
    """Return a copy of `value` in which one to four nodes are replaced or removed."""
    root = [deepcopy(value)]
    for _ in range(random.choice([1, 1, 2, 3, 4])):
        parent, key = root, 0
        while isinstance(child := parent[key], dict | list) and child and random.random() < 0.87:
            parent, key = child, random.choice(list(child) if isinstance(child, dict) else range(len(child)))
        if parent is not root and random.random() < 0.25:
            del parent[key]
        else:
            parent[key] = _generate_replacement(random)
    return root[0]
