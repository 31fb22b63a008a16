"""Scenarios for the prompt cache. A hit is not guaranteed, so only the options and the token sums are checked."""

from conformance.core.json_values import JsonObject
from conformance.recording.request_metadata import RequestMetadata
from conformance.runner.api import MIN_OUTPUT_TOKENS, MINIMAL_PROMPT, Api
from conformance.runner.scenario import scenario, variants
from conformance.scenarios.delivery import make_code_word
from conformance.spec.profile import Model


def _build_long_prompt(api: Api, sentence_count: int) -> str:
    word = make_code_word(api)
    return (
        "".join(f"Shelf {number} of the {word} archive holds maps and letters. " for number in range(sentence_count))
        + MINIMAL_PROMPT
    )


@scenario("caching", having="cache_options")
@variants("options", {"5m": {"ttl": "5m"}, "1h": {"mode": "implicit", "ttl": "1h"}, "default": None})
def test_ttl(api: Api, model: Model, options: JsonObject | None) -> None:
    """`options` is accepted as `prompt_cache_options`."""
    probe = RequestMetadata("prompt_cache_options")
    api.create(model, _build_long_prompt(api, 30), limit=MIN_OUTPUT_TOKENS, prompt_cache_options=options, probe=probe)


@scenario("caching")
def test_repeated_prefix(api: Api, model: Model) -> None:
    """`input_tokens` counts the whole prompt, also when it is read from the cache."""
    prompt = _build_long_prompt(api, 120)
    for _ in range(2):
        api.create(model, prompt, limit=MIN_OUTPUT_TOKENS)


@scenario("caching", fits=lambda model: not model.cache_options)
def test_unsupported(api: Api, model: Model) -> None:
    """A model without cache options handles `prompt_cache_options` as its profile specifies."""
    api.create(model, MINIMAL_PROMPT, limit=MIN_OUTPUT_TOKENS, prompt_cache_options={"ttl": "1h"})
