"""Faults in the response object and in error bodies, for both streaming and non-streaming requests."""

from conformance.core.json_values import dump_json, load_json
from conformance.reference_server.context import Fault, ResponseContext
from conformance.reference_server.faults.mutators import apply_if, combine, remove, transform, update
from conformance.reference_server.responses import mark_response_failed

_RESPONSE, _HTTP_RESPONSE = "$.response", "$.http_response"
_IS_NOT_STREAMED, _IS_400 = "!$.events[0]", "$.error.status == 400"
_CALL_CASE, _BOTH_MODES_CASE, _ERROR_CASE = "tools.function.json", "stream.agrees-with-plain", "errors.unknown-model"


def _insert_deep_nesting(frame: bytes) -> bytes:
    return frame.replace(b'"object":"response"', b'"object":' + b"[" * 1000 + b"]" * 1000)


def _convert_arguments_to_object(context: ResponseContext) -> None:
    if not context.events and context.response["status"] == "completed":
        for call in context.require_items("function_call"):
            call["arguments"] = load_json(call["arguments"])
        context.http_response.frames = [dump_json(context.response)]


def _convert_error_code_to_integer(context: ResponseContext) -> None:
    assert context.error
    context.error.body["error"]["code"] = context.error.status


FAULTS = [
    Fault("status-201", "wire", update(_HTTP_RESPONSE, status=201)),
    Fault(
        "body-cut-short",
        "wire",
        apply_if(_IS_NOT_STREAMED, transform("$.http_response.frames[0]", lambda body: body[:-1])),
        _CALL_CASE,
    ),
    Fault(
        "empty-object",
        "wire",
        combine(
            update("$.http_response.headers", **{"content-type": "application/json"}),
            update(_HTTP_RESPONSE, frames=[b"{}"]),
        ),
        _CALL_CASE,
    ),
    Fault("nested-very-deep", "wire", transform("$.http_response.frames[-1]", _insert_deep_nesting), _CALL_CASE),
    Fault(
        "error-with-200",
        "wire",
        apply_if(
            _IS_NOT_STREAMED, update(_HTTP_RESPONSE, frames=[b'{"error":{"message":"The upstream is unavailable."}}'])
        ),
        _CALL_CASE,
    ),
    Fault("no-annotations", "response", remove("$.response.output[*].content[0].annotations")),
    Fault("zero-counter-omitted", "response", remove("$.response.usage[?@.cached_tokens == 0].cached_tokens")),
    Fault("no-item-status", "response", remove("$.response.output[?@.type == 'reasoning'].status")),
    Fault("created-at-float", "response", transform("$.response.created_at", float)),
    Fault("arguments-as-object", "wire", _convert_arguments_to_object, "examples.function-calling"),
    Fault("parallel-tool-calls-null", "response", update(_RESPONSE, parallel_tool_calls=None)),
    Fault(
        "namespace-null",
        "response",
        update("$.response.output[?@.type == 'function_call' && !@.namespace]", namespace=None),
        _CALL_CASE,
    ),
    Fault("echoed-strict-null", "response", update("$.response.tools[?@.type == 'function']", strict=None), _CALL_CASE),
    Fault("output-details-null", "response", update("$.response.usage", output_tokens_details=None)),
    Fault("store-null", "response", update(_RESPONSE, store=None)),
    Fault("object-chat-completion", "response", update(_RESPONSE, object="chat.completion")),
    Fault("store-true", "response", update(_RESPONSE, store=True)),
    Fault(
        "stays-in-progress",
        "response",
        apply_if("$.body.stream != true", update(_RESPONSE, status="in_progress", completed_at=None)),
        _CALL_CASE,
    ),
    Fault("no-completed-at", "response", remove("$.response.completed_at")),
    Fault("completed-at-null", "response", update(_RESPONSE, completed_at=None)),
    Fault(
        "times-in-milliseconds",
        "response",
        transform("$.response['created_at', 'completed_at']", lambda seconds: seconds and seconds * 1000),
    ),
    Fault("no-incomplete-details", "response", update(_RESPONSE, incomplete_details=None), "limit.cut-text.json"),
    Fault("another-model-answers", "response", update(_RESPONSE, model="kimi-k2")),
    Fault(
        "instructions-rewritten",
        "response",
        transform("$.response.instructions", lambda text: text and f"{text} Be brief."),
        "input.instructions",
    ),
    Fault("constant-response-id", "response", update(_RESPONSE, id="resp_0"), _BOTH_MODES_CASE),
    Fault(
        "streams-lack-service-tier",
        "response",
        apply_if("$.body.stream == true", remove("$.response.service_tier")),
        _BOTH_MODES_CASE,
    ),
    Fault(
        "tools-always-fail",
        "response",
        apply_if("$.body.tools[0]", lambda context: mark_response_failed(context.response)),
        _CALL_CASE,
    ),
    Fault(
        "errors-as-detail",
        "refusal",
        transform("$.error.body", lambda body: {"detail": body["error"]["message"]}),
        _ERROR_CASE,
    ),
    Fault("error-code-integer", "refusal", _convert_error_code_to_integer, _ERROR_CASE),
    Fault("invalid-gets-422", "refusal", apply_if(_IS_400, update("$.error", status=422)), _ERROR_CASE),
    Fault("invalid-gets-500", "refusal", apply_if(_IS_400, update("$.error", status=500)), _ERROR_CASE),
]
