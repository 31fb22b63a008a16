"""Faults in token counts, cache accounting and the output limit."""

from collections.abc import Callable

from conformance.core.json_values import JsonObject
from conformance.reference_server.context import Fault, ResponseContext, require_present
from conformance.reference_server.faults.mutators import Mutator, add, apply_if, combine, remove, transform, update
from conformance.reference_server.faults.output import disguise_model

_INPUT_AND_TOTAL = "$.response.usage['input_tokens', 'total_tokens']"
_CACHE_COUNTS = "$.response.usage.input_tokens_details"
_CACHE_CASE, _TRUNCATION_CASE = "cache.repeated-prefix", "limit.cut-text.json"

_mark_as_completed = update("$.response", status="completed", incomplete_details=None)
_clear_cache_hits = update(_CACHE_COUNTS, cached_tokens=0)


def _adjust_count(name: str, get_addend: Callable[[JsonObject], int]) -> Mutator:
    """Return a mutator that adds `get_addend(usage)` to the count `name` and to the total."""
    return lambda context: add(f"$.response.usage['{name}', 'total_tokens']", get_addend(context.usage))(context)


def _get_reasoning_tokens(usage: JsonObject) -> int:
    return int(usage["output_tokens_details"]["reasoning_tokens"])


def _set_total_to_output_tokens(context: ResponseContext) -> None:
    context.usage["total_tokens"] = context.usage["output_tokens"]


def _add_cache_hits_to_writes(context: ResponseContext) -> None:
    details = context.usage["input_tokens_details"]
    details["cache_write_tokens"] += details["cached_tokens"]


def _mark_as_completed_below_limit(context: ResponseContext) -> None:
    if context.response["status"] == "incomplete" and context.require_items("message"):
        _mark_as_completed(context)
        output_tokens = require_present(context.get_request_field("max_output_tokens")) - 1
        context.usage.update(output_tokens=output_tokens, total_tokens=context.usage["input_tokens"] + output_tokens)


FAULTS = [
    Fault("no-usage", "response", update("$.response", usage=None)),
    Fault("total-is-output", "response", _set_total_to_output_tokens),
    Fault("input-tokens-zero", "response", _adjust_count("input_tokens", lambda usage: -usage["input_tokens"])),
    Fault(
        "input-tokens-constant",
        "response",
        combine(
            update(_CACHE_COUNTS, cached_tokens=0, cache_write_tokens=0),
            _adjust_count("input_tokens", lambda usage: 1 - usage["input_tokens"]),
        ),
        "input.string",
    ),
    Fault(
        "reasoning-left-out-of-output",
        "response",
        _adjust_count("output_tokens", lambda usage: -_get_reasoning_tokens(usage)),
    ),
    Fault(
        "cache-hits-not-counted",
        "response",
        combine(
            _adjust_count("input_tokens", lambda usage: -usage["input_tokens_details"]["cached_tokens"]),
            _clear_cache_hits,
        ),
        _CACHE_CASE,
    ),
    Fault("reasoning-added-to-input", "response", _adjust_count("input_tokens", _get_reasoning_tokens), "limit.small"),
    Fault("reasoning-tokens-zero", "response", update("$.response.usage.output_tokens_details", reasoning_tokens=0)),
    Fault("cache-writes-counted-twice", "response", _add_cache_hits_to_writes, _CACHE_CASE),
    Fault("no-cache-write-tokens", "response", remove(f"{_CACHE_COUNTS}.cache_write_tokens")),
    Fault("no-cache-settings", "response", remove("$.response.prompt_cache_options")),
    Fault(
        "default-ttl-an-hour",
        "response",
        apply_if("!$.body.prompt_cache_options.ttl", update("$.response.prompt_cache_options", ttl="1h")),
    ),
    Fault("truncation-as-completed", "response", _mark_as_completed, _TRUNCATION_CASE),
    Fault("truncation-as-completed-a-token-early", "response", _mark_as_completed_below_limit, _TRUNCATION_CASE),
    Fault(
        "truncation-as-content-filter",
        "response",
        update("$.response.incomplete_details", reason="content_filter"),
        _TRUNCATION_CASE,
    ),
    Fault(
        "unknown-model-errs",
        "response",
        combine(
            disguise_model,
            transform("$.response.output[*].content[0].text", lambda text: text.replace("ferry", "boat")),
        ),
        "content.echo.json",
    ),
    Fault("input-padded", "response", add(_INPUT_AND_TOTAL, 2000)),
    Fault("input-padded-a-little", "response", add(_INPUT_AND_TOTAL, 400)),
    Fault(
        "output-padded",
        "response",
        apply_if("$.response.status == 'completed'", add("$.response.usage['output_tokens', 'total_tokens']", 600)),
    ),
    # All of the reasoning is billed, but only its start is returned.
    Fault(
        "reasoning-padded",
        "response",
        transform("$.response.output[*].summary[0].text", lambda text: text[:60]),
        "stream.text@kimi-k3",
    ),
    Fault(
        "cache-hits-billed-as-writes", "response", combine(_add_cache_hits_to_writes, _clear_cache_hits), _CACHE_CASE
    ),
]
