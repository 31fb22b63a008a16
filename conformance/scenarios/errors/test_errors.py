"""Scenarios for invalid requests, which must be rejected with a well-formed error."""

from conformance.core.json_values import JsonObject
from conformance.generation.builders import PATCH_TOOL, WEATHER_TOOL, build_text_part, build_user_message
from conformance.runner.api import MIN_OUTPUT_TOKENS, MINIMAL_PROMPT, Api
from conformance.runner.scenario import both_modes, scenario, variants
from conformance.spec.profile import Model

INVALID_FIELDS: dict[str, JsonObject] = {
    "effort": {"reasoning": {"effort": "extreme"}},
    "input-type": {"input": 42},
    "tool-choice": {"tools": [WEATHER_TOOL], "tool_choice": "required"},
    "tool-kind": {"tools": [{"type": "no_such_tool"}]},
    "custom-tool-name": {"tools": [PATCH_TOOL | {"name": "run_shell"}]},
    "two-search-tools": {"tools": [{"type": "web_search"}, {"type": "web_search"}]},
    # The .invalid domain is reserved, so a server that fetches the URL reaches no host.
    "image-address": {
        "input": [
            build_user_message(
                [{"type": "input_image", "image_url": "https://images.invalid/a.png"}, build_text_part(MINIMAL_PROMPT)]
            )
        ]
    },
}


@scenario("errors", on="any", tier="smoke")
def test_unknown_model(api: Api, model: Model) -> None:
    api.send(model, {"model": "kimi-no-such-model", "input": MINIMAL_PROMPT, "max_output_tokens": MIN_OUTPUT_TOKENS})


@scenario("errors", on="any")
@both_modes
def test_no_input(api: Api, model: Model, stream: bool) -> None:
    """A request without `input` gets a JSON error, even if `stream` is true."""
    api.create(model, None, limit=MIN_OUTPUT_TOKENS, stream=stream)


@scenario("errors", on="any")
def test_malformed_json(api: Api, model: Model) -> None:
    api.send(model, b'{"max_output_tokens": 16, "input": ')


@scenario("errors", on="any")
@variants("fields", INVALID_FIELDS)
def test_forbidden(api: Api, model: Model, fields: JsonObject) -> None:
    """A request with `fields`, which the spec forbids, is rejected."""
    request: JsonObject = {"input": MINIMAL_PROMPT} | fields
    api.create(model, limit=MIN_OUTPUT_TOKENS, **request)
