"""The behaviour of the JSON parser that the rules depend on."""

import pytest

from conformance.core.json_values import MAX_JSON_DEPTH, InvalidJsonError, JsonDepthError, as_int, dump_json, load_json


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ('{"a":', "}")])
def test_depth_limit_is_independent_of_the_interpreter(opening, closing):
    def build_nested_json(levels):
        return opening * levels + "1" + closing * levels

    assert dump_json(load_json(build_nested_json(MAX_JSON_DEPTH))).decode() == build_nested_json(MAX_JSON_DEPTH)
    for levels in (MAX_JSON_DEPTH + 1, 5000, 200_000):
        with pytest.raises(JsonDepthError):
            load_json(build_nested_json(levels))


def test_huge_integer_is_exact_and_is_no_token_count():
    assert load_json("9007199254740993") == 2**53 + 1
    assert load_json(str(10**30)) == 10**30
    assert as_int(10**30) is None


@pytest.mark.parametrize(
    "text", ['"\\ud83e"', '"\\udd8a a"', b'"\xed\xa0\xbe"', "1e999", "9" * 5000, "NaN", "[1,]", "01"]
)
def test_input_that_strict_parsers_reject_is_invalid(text):
    with pytest.raises(InvalidJsonError):
        load_json(text)


def test_surrogate_pair_decodes_to_a_single_character():
    assert load_json('"\\ud83e\\udd8a"') == "🦊"
