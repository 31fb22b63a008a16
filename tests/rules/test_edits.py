"""One bug gives one edit, whatever text it strikes."""

import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.rules.edits import diff_json_texts, diff_texts
from conformance.rules.relay.json_equivalence import diff_schemas


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda text: text.replace("%", "%%"), ("inserted", "%")),
        (html.escape, ("escaped", "HTML")),
        (str.upper, ("recased", "")),
        (str.rstrip, ("trimmed", "end")),
        (lambda text: text.replace("é", "?"), ("reencoded", "")),
    ],
)
def test_the_edit_does_not_depend_on_the_text(change, expected):
    for text in ("a 5% <b> é\n", "café & 100%ish more words "):
        assert {(edit.kind, edit.value) for edit in diff_texts(text, change(text))} == {expected}


@settings(derandomize=True, max_examples=200)
@given(st.text("ab \n%", max_size=12), st.text("ab \n%", max_size=12))
def test_different_texts_have_an_edit(sent, received):
    assert sent == received or diff_texts(sent, received)


def test_json_is_compared_by_exact_value():
    assert diff_json_texts('{"a": 1.0, "b": "\\u00e9"}', '{"b":"é","a":1}') == []
    assert diff_json_texts("[9007199254740993]", "[9007199254740992]")


@pytest.mark.parametrize(
    ("sent", "received", "is_equivalent"),
    [
        ({"allOf": [{"type": "string"}]}, {"type": "string"}, True),
        ({"allOf": [{"type": "string", "minLength": 1}]}, {"type": "string"}, False),
        ({"oneOf": [{"type": "string"}]}, {"anyOf": [{"type": "string"}]}, True),
        ({"oneOf": [{"type": "string"}]}, {}, False),
        ({"const": "a"}, {"enum": ["a"]}, True),
        ({"const": "a"}, {"enum": ["a", "b"]}, False),
    ],
)
def test_an_equivalent_schema_is_no_edit(sent, received, is_equivalent):
    differences = diff_schemas({"properties": {"a": sent}}, {"properties": {"a": received}})
    assert (differences == []) == is_equivalent
