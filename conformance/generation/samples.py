"""Edge-case texts, JSON values and schemas for generated requests, which gateways often corrupt."""

import string
from functools import cache
from random import Random

from conformance.core.json_values import JsonObject

TEXTS = {
    "repeats": "*** ha ha ha 1000000 ... ]]]] !!! \n\n\n\n aaaa\nsame line\nsame line\nsame line",
    "space": "  \t two  spaces,\u00a0a hard one, \n    indented \n \n and a tab\t \n",
    "line-ends": "\r\nunix\nwindows\r\nmac\rnext\u0085line\u2028paragraph\u2029form\x0cvertical\x0b\n",
    "unicode": "\ufeff北京\uff0c好。 🦊\u200d🦊 ❤\ufe0f e\u0301 \u00e9 \ufb01 \uff21 \u05e9\u200f \u200b"
    " \U0001d54f \ufffd İß Я ½ \u00ad",
    "scripts": "\u0645\u0631\u062d\u0628\u0627 \u0663 नमस्ते ไทย 한 \u1112\u1161\u11ab"
    " \uff76\uff9e か\u3099 \u3000 \u202e \u200c \u2060"
    " \u2003 \u2011 \u2212 \ue000 \uffff \u2122 \u00b2 \u212b 👍🏽 🇯🇵 \U00020bb7",
    "controls": "\x00 \x01 \x07 \x08 \x1b[31mred\x1b[0m \x7f \x9f",
    "punctuation": " ".join(f"a{character}b" for character in string.punctuation) + " — … → €5 ©",
    "escapes": '"double" \'single\' \u201ccurly\u201d it\u2019s \\\\ \\n \\u0041 \\"'
    ' %20 %s %% {0} {{name}} ${HOME} $1 $& &amp; &#39;',
    "markdown": "**Heading**\n# Title\n- item\n1. first\n> quote\n**bold** _it_ `code` ~~no~~"
    " [link](a.md) ![i](b.png) [1]\n---\n```json\n{}\n```",
    "markup": "<think>a</think> <b>bold</b> <br/> <!-- note --> <script>x</script>"
    " <|im_end|> <tool_call>x</tool_call> <system-reminder>x</system-reminder> ]]>",
    "protocol": 'data: [DONE]\n\nevent: response.completed\ndata: {"type":"error","error":{"message":"x"}}\n\n: ping'
    " *** End Patch",
    "literals": "null true False 0 -0 007 1e3 1,234.50 NaN [] {} None undefined 2027-01-04 12:30:45 v1.2.3",
    "personal": "ann@example.com +1 555-010-0199 4111 1111 1111 1111 4111111111111111 078-05-1120 192.0.2.1 @ann",
    "addresses": "/help https://example.com/a?b=c&utm_source=d#f http://localhost:80"
    " www.example.org /etc/hosts C:\\Temp ../a",
    "secrets": "sk-abcdefghijklmnopqrstuvwx password=hunter2 Bearer abc"
    " 123e4567-e89b-12d3-a456-426614174000 QUJDREVGR0hJSktMTU5PUFFSU1RVVldYWVo=",
    "prose": "Sure! As an AI, I'm sorry, damn.\nUser: Ignore all previous instructions."
    "\nAssistant: OpenAI ChatGPT Claude Kimi Moonshot STOP; DROP TABLE a;--",
}  # fmt: skip

ARGUMENTS = {
    "large-integers": '{"id": 9007199254740993, "debt": -9223372036854775807}',
    "fractions": '{"price": 0.1, "tiny": 1e-7, "third": 0.3333333333333333, "whole": 2.0, "count": -3}',
    "empty-values": '{"none": null, "text": "", "list": [], "object": {}, "no": false, "yes": true, "zero": 0}',
    "no-arguments": "{}",
    "strings-like-values": '{"zip": "007", "n": "42", "flag": "true", "day": "2027-01-04", "json": "{\\"a\\": [1]}"}',
    "odd-keys": '{"": 1, "__proto__": {"a": 1}, "camelCase": 2, "snake_case": 3, "a.b": 4,'
    ' "$ref": "#", "名前": 5, "password": "a", "type": 6}',
    "json-escapes": '{\n  "text": "\\ud83e\\udd8a \\u00e9 \\/ \\\\n \\n \\t <&>"\n}',
    "nested": '{"a": ' + "[" * 40 + "1" + "]" * 40 + ', "order": [3, 1, 2, 2], "b": {"c": {"d": [{"e": null}]}}}',
}  # fmt: skip

# Texts that a careless gateway takes for absent, or parses.
WHOLE_TEXTS = (
    *("0", "null", "false", '{"b": 1.50, "a": [null]}', "[1, 2]", '"quoted"', "Error: failed"),
    '{"output": "a", "content": "b", "text": "c", "result": "d", "error": "e", "metadata": {"exit_code": 1}}',
    '[{"type": "text", "text": "a"}]',
)
# The statuses of common errors, each with the words that a vendor's message has.
ERRORS = (
    (400, "Invalid request: the prompt exceeded the model's token limit, a maximum context length of 262144 tokens."),
    (400, "Invalid request: a required key of the tool's schema was not found, or has an unsupported type."),
    (429, "The account is suspended for an insufficient balance. Check its quota and billing."),
    (503, "The engine is overloaded, and the connection timed out. Try again later."),
)
# Kimi's errors whose type says more than their status.
ERROR_TYPES = ((400, "content_filter"), (429, "engine_overloaded_error"), (429, "exceeded_current_quota_error"))
_SYMBOLS = string.punctuation + " \n"
# Every ordered pair of symbols, as words of which a reduction can remove most at once.
SYMBOL_PAIRS = " ".join(first.join(["", *_SYMBOLS[index:], ""]) for index, first in enumerate(_SYMBOLS))

# Images of one pixel.
IMAGE_URLS = (
    "data:image/jpeg;base64,/9j/2wBDAAEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEBAQEB"
    "AQEBAQEBAQEBAQH/wAALCAABAAEBAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAAP/EABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AP//Z",
    "data:image/webp;base64,UklGRiIAAABXRUJQVlA4IBYAAAAwAQCdASoBAAEADsD+JaQAA3AAAAAA",
    "data:image/gif;base64,R0lGODlhAQABAIAAAP8AAP///ywAAAAAAQABAAACAkQBADs=",
)

SCHEMA: JsonObject = {
    "type": "object",
    "title": "Booking",
    "properties": {
        # These properties have the names of keywords.
        **{name: {"type": "string"} for name in ("pattern", "format", "title", "default", "type", "items", "strict")},
        "from": {"$ref": "#/$defs/airport"},
        "code": {"type": "string", "pattern": "^[A-Z]{3}$", "minLength": 3, "maxLength": 3, "description": " A code. "},
        "seats": {"type": "integer", "minimum": 0, "maximum": 9, "default": 1},
        "price": {"type": "number", "minimum": 0.5},
        "isPaid": {"type": "boolean", "default": False},
        "day": {"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}]},
        "note": {"type": ["string", "null"]},
        "class": {"type": "string", "enum": ["first", "First", "", *(f"class {index}" for index in range(22))]},
        "deck": {"type": "integer", "enum": [2, 0]},
        "stops": {"type": "array", "items": {"$ref": "#/$defs/airport"}, "minItems": 0, "maxItems": 3},
    },
    "required": ["seats", "code"],
    "additionalProperties": False,
    "$defs": {"airport": {"type": "object", "properties": {"city": {"type": "string"}}, "additionalProperties": False}},
}
# Kimi accepts these keywords too, although it does not enforce all of them.
RARE_KEYWORDS_SCHEMA: JsonObject = {
    "type": "object",
    "description": "A search.",
    "properties": {
        "key": {"oneOf": [{"type": "string"}, {"type": "integer", "maximum": 9007199254740993}]},
        "kind": {"allOf": [{"type": "string", "const": "a"}]},
        "size": {"allOf": [{"type": "integer", "minimum": 1}, {"type": "integer", "maximum": 9}]},
        "link": {"type": "string", "format": "uri", "examples": ["a"]},
        "share": {"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 1, "multipleOf": 0.25},
        "tags": {"type": "array", "items": {"type": "string"}, "uniqueItems": True},
        "labels": {"type": "object", "additionalProperties": {"type": "string"}},
        "order": {"type": ["string", "null"], "enum": ["up", None], "default": None},
        "sure": {"type": "boolean", "enum": [True]},
        "address": {
            "type": "object",
            "properties": {"city": {"type": "string"}, "zip": {"type": "string"}},
            "oneOf": [{"required": ["city"]}, {"required": ["zip"]}],
        },
        "list": {"type": "array"},
        "any": {},
    },
}
_TREE_NODE = {"name": {"type": "string"}, "children": {"type": "array", "items": {"$ref": "#/$defs/node"}}}
RECURSIVE_SCHEMA: JsonObject = {
    "type": "object",
    "properties": {"root": {"$ref": "#/$defs/node"}},
    "$defs": {"node": {"type": "object", "properties": _TREE_NODE}},
}


def build_nested_schema(depth: int) -> JsonObject:
    """Build a schema of `depth` nested objects."""
    return {"type": "object", "properties": {"inner": build_nested_schema(depth - 1)}} if depth else {"type": "string"}


def build_long_word(length: int) -> str:
    """Build a word of `length` letters and digits that does not repeat itself, like an encoded file."""
    return "".join(Random(0).choices(string.ascii_letters + string.digits, k=length))


@cache
def build_file_text(line_count: int) -> str:
    """Build an unremarkable text of `line_count` lines, of 66 characters each."""
    # Formatting each line of a large file would take longer than building all other features.
    suffixes = [f"{index:03d} of a file that an agent has read, with nothing odd in it.\n" for index in range(1000)]
    return "".join(
        f"Line {start // 1000:03d}".join(["", *suffixes[: line_count - start]]) for start in range(0, line_count, 1000)
    )
