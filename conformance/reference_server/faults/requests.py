"""Faults of a gateway that drops, rewrites or rejects part of a request."""

from typing import Any

from conformance.core.json_values import as_list, as_object, dump_json, filter_objects
from conformance.reference_server.context import ApiError, Fault, ResponseContext, require_present
from conformance.reference_server.faults.mutators import Mutator, add, apply_if, remove, transform, update

_IS_K3, _IS_NOT_K3 = "$.body.model == 'kimi-k3'", "$.body.model != 'kimi-k3'"
_LIMIT = "$.body.max_output_tokens"
_SEARCH_TOOL = "$.body.tools[?@.type == 'web_search']"


def _reject_if(condition: str, message: str) -> Mutator:
    """Return a mutator that responds with 400 and `message` if the JSONPath expression `condition` is true."""

    def reject(_: ResponseContext) -> None:
        raise ApiError(400, message)

    return apply_if(condition, reject)


def _fail_with_plain_text(_: ResponseContext) -> None:
    error = ApiError(500, "")
    error.body, error.headers = b"Internal Server Error", {"content-type": "text/plain"}
    raise error


def _fail_request(_: ResponseContext) -> None:
    raise ApiError(500, "The upstream failed.", "server_error")


def _fail_every_fifth_request(context: ResponseContext) -> None:
    if context.request_number % 5 == 0:
        _fail_request(context)


def _accept_any_key(context: ResponseContext) -> None:
    context.is_authorized = True


def _raise_small_limit_without_echo(context: ResponseContext) -> None:
    if require_present(context.get_request_field("max_output_tokens")) < 16:
        context.require_items("reasoning")[0]["summary"][0]["text"] = " ".join(["word"] * 16)
        context.usage.update(output_tokens=16, total_tokens=context.usage["input_tokens"] + 16)


def _serialize_parts(parts: Any) -> str:
    return dump_json(parts).decode()


def _include_sources(context: ResponseContext) -> None:
    body = as_object(context.body)
    body["include"] = [*as_list(body.get("include")), "web_search_call.action.sources"]


def _reverse_history(context: ResponseContext) -> None:
    *history, question = require_present(as_list(context.get_request_field("input")))
    if all("role" in item for item in filter_objects(history)):
        context.body["input"] = [*reversed(history), question]


FAULTS = [
    Fault("any-key-works", "request", _accept_any_key, "auth.json-wrong"),
    Fault("websocket-gets-405", "upgrade", update("$.error", status=405), "transport.websocket"),
    Fault("stream-ignored", "request", remove("$.body.stream")),
    Fault("limit-dropped", "request", remove(_LIMIT), "limit.cut-text.json"),
    Fault("small-limit-raised", "draft", transform(_LIMIT, lambda limit: max(limit, 16)), "limit.small"),
    Fault("small-limit-raised-unseen", "response", _raise_small_limit_without_echo, "limit.small"),
    Fault("effort-dropped", "request", remove("$.body.reasoning"), "tools"),
    Fault("every-fifth-fails", "request", _fail_every_fifth_request, "tools"),
    Fault("third-request-fails", "request", apply_if("$.request_number == 3", _fail_request), "sampling"),
    Fault(
        "instructions-required", "request", _reject_if("!(length($.body.instructions) > 0)", "Bad request."), "access"
    ),
    Fault("limit-lowered", "draft", transform(_LIMIT, lambda limit: min(limit, 256)), "limit.cut-text.json"),
    Fault(
        "developer-messages-dropped",
        "request",
        remove("$.body.input[?@.role == 'developer' && @.content]"),
        "input.message.developer-string",
    ),
    Fault(
        "replayed-reasoning-dropped",
        "request",
        remove("$.body.input[?@.type == 'reasoning']"),
        "history.reasoning.summary",
    ),
    Fault(
        "images-dropped",
        "request",
        remove("$.body.input[*].content[?@.type == 'input_image']"),
        "images.in-message.default",
    ),
    Fault(
        "tool-images-sent-as-json",
        "request",
        transform("$.body.input[?@.output[?@.type == 'input_image']].output", _serialize_parts),
        "images.in-output.function",
    ),
    Fault(
        "images-sent-as-json",
        "request",
        transform("$.body.input[?@.content[?@.type == 'input_image']].content", _serialize_parts),
        "images.in-message.default",
    ),
    Fault("only-last-part-kept", "request", remove("$.body.input[*].content[:-1]"), "input.message.user-parts"),
    Fault("only-first-tool-kept", "request", remove("$.body.tools[1:]"), "tools.description"),
    Fault("summary-preferred", "request", remove("$.body.input[?@.summary[0]].content"), "history.content-wins"),
    Fault("custom-tools-dropped", "request", remove("$.body.tools[?@.type == 'custom']"), "tools.apply-patch.json"),
    Fault("search-tool-dropped", "request", remove(_SEARCH_TOOL), "search.plain.json"),
    Fault("format-dropped", "request", apply_if(_IS_NOT_K3, remove("$.body.text")), "format.strict.json"),
    Fault(
        "cache-options-dropped", "request", apply_if(_IS_NOT_K3, remove("$.body.prompt_cache_options")), "cache.ttl.1h"
    ),
    Fault("include-dropped", "request", remove("$.body.include"), "search.sources"),
    Fault("sources-always-included", "request", _include_sources, "search.plain.json"),
    Fault("search-filters-dropped", "request", remove(f"{_SEARCH_TOOL}.filters"), "search.domains"),
    Fault(
        "max-results-dropped",
        "request",
        remove(f"{_SEARCH_TOOL}.image_settings.max_results"),
        "search.images.max-results",
    ),
    Fault("k3-ignores-formats", "request", apply_if(_IS_K3, remove("$.body.text")), "format.unsupported@kimi-k3"),
    Fault("k3-ignores-temperature", "request", remove("$.body.temperature"), "sampling.temperature@kimi-k3"),
    Fault(
        "unknown-model-served",
        "request",
        apply_if(
            "$.body.model != 'kimi-k3' && $.body.model != 'kimi-k3.1-pro-highspeed'",
            update("$.body", model="kimi-k3.1-pro"),
        ),
        "errors.unknown-model",
    ),
    Fault("tool-choice-ignored", "request", remove("$.body.tool_choice"), "errors.forbidden.tool-choice"),
    Fault(
        "developer-messages-refused",
        "request",
        _reject_if("$.body.input[?@.role == 'developer']", "Unknown role: developer."),
        "input.message.developer-string",
    ),
    Fault(
        "untyped-assistant-refused",
        "request",
        _reject_if("$.body.input[?@.role == 'assistant' && !@.type]", "Cannot determine the type of an item."),
        "input.message.assistant-untyped",
    ),
    Fault(
        "every-effort-refused",
        "request",
        _reject_if("length($.body.reasoning.effort) > 0", "This model does not support reasoning.effort."),
        "reasoning.effort.low",
    ),
    Fault(
        "own-reasoning-refused",
        "request",
        _reject_if("$.body.input[*].encrypted_content", "encrypted_content must be a string."),
        "tools.function.json",
    ),
    Fault(
        "tools-crash-in-plain-text",
        "request",
        apply_if("$.body.tools[0]", _fail_with_plain_text),
        "tools.function.json",
    ),
    Fault("input-reversed", "request", _reverse_history, "content.order"),
    Fault(
        "prompt-padded", "response", add("$.response.usage['input_tokens', 'total_tokens']", 9000), "content.echo.json"
    ),
    Fault(
        "limit-of-4096",
        "draft",
        apply_if("!$.body.max_output_tokens", update("$.body", max_output_tokens=4096)),
        "content.long-answer",
    ),
    Fault(
        "encrypted-content-refused",
        "request",
        _reject_if("$.body.include[?@ == 'reasoning.encrypted_content']", "Invalid request."),
        "shaped.codex",
    ),
]
