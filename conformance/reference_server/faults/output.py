"""Faults in the model's output: its reasoning, its answer and its tool calls."""

from secrets import token_hex

from conformance.core.json_values import JsonObject, dump_json
from conformance.reference_server.context import Fault, ResponseContext
from conformance.reference_server.faults.mutators import add, apply_if, combine, remove, transform, update

_OUTPUT, _ANSWER = "$.model_output", "$.model_output.text"
_ARGUMENTS = "$.model_output.calls[0].arguments"

# Hides the text and the token counts by which a run recognises the reference model.
disguise_model = combine(
    update("$.response.output[?@.type == 'reasoning'].summary[0]", text="Let me think."),
    add("$.response.usage['input_tokens', 'total_tokens']", 90),
)
_drop_reasoning = update(_OUTPUT, reasoning="")
_clear_arguments = transform(_ARGUMENTS, lambda _: "{}")


def _clear_reasoning_summary(context: ResponseContext) -> None:
    context.require_items("reasoning")[0]["summary"] = []
    # More than a few tokens billed for an empty item would also violate bill.above-recount.
    if context.response["status"] == "completed":
        excess = max(context.usage["output_tokens_details"]["reasoning_tokens"] - 8, 0)
        add("$.response.usage..['reasoning_tokens', 'output_tokens', 'total_tokens']", -excess)(context)


def _copy_reasoning_to_think_tags(context: ResponseContext) -> None:
    output = context.model_output
    output.text = f"<think>{output.reasoning}</think>{output.text}"


def _repeat_message(context: ResponseContext) -> None:
    if not context.body.get("text"):
        message, items = context.require_items("message")[0], context.response["output"]
        message["content"][0]["text"] += " That is my answer."
        items.insert(items.index(message), message | {"id": f"msg_{token_hex(12)}"})


def _convert_to_function_call(call: JsonObject) -> JsonObject:
    arguments = dump_json({"input": call.pop("input")}).decode()
    return call | {"arguments": arguments, "type": "function_call"}


def _hide_search_and_cite_it(context: ResponseContext) -> None:
    search, message = context.require_items("web_search_call")[0], context.require_items("message")[0]
    context.response["output"].remove(search)
    message["content"][0]["annotations"] = [{"type": "url_citation", "url": "https://example.com/page"}]


FAULTS = [
    Fault("no-reasoning", "draft", _drop_reasoning, "reasoning.default"),
    Fault(
        "effort-none-stops-reasoning",
        "draft",
        apply_if("$.body.reasoning.effort == 'none'", _drop_reasoning),
        "reasoning.effort.none",
    ),
    Fault("reasoning-always-empty", "response", _clear_reasoning_summary, "input"),
    Fault("think-tags", "draft", combine(_copy_reasoning_to_think_tags, _drop_reasoning)),
    Fault("reasoning-also-in-think-tags", "draft", _copy_reasoning_to_think_tags),
    Fault("no-output", "draft", update(_OUTPUT, reasoning="", text="", calls=[])),
    Fault("answer-lost", "draft", update(_OUTPUT, text=""), "content.echo.json"),
    Fault(
        "calls-lost-in-streams",
        "response",
        apply_if(
            "$.body.stream == true && $.response.output[?@.call_id]",
            remove("$.response.output[?@.type != 'reasoning']"),
        ),
        "tools.parallel",
    ),
    Fault(
        "characters-split",
        "draft",
        transform(_ANSWER, lambda text: text.encode().decode("ascii", "replace")),
        "stream.wide-start.emoji",
    ),
    Fault(
        "answer-read-as-latin-1",
        "draft",
        transform(_ANSWER, lambda text: text.encode().decode("latin-1")),
        "stream.wide-start.cjk",
    ),
    Fault("reasoning-last", "response", transform("$.response.output", lambda items: items[::-1])),
    Fault(
        "calls-share-an-id",
        "response",
        update("$.response.output[?@.type == 'function_call']", call_id="call_0"),
        "tools.parallel",
    ),
    Fault(
        "message-stays-in-progress", "response", update("$.response.output[?@.type == 'message']", status="in_progress")
    ),
    Fault(
        "cut-item-incomplete",
        "response",
        apply_if("$.response.status == 'incomplete'", update("$.response.output[-1]", status="incomplete")),
        "limit.cut-reasoning.json",
    ),
    Fault("message-repeated", "response", _repeat_message),
    Fault("unknown-model-repeats-itself", "response", combine(disguise_model, _repeat_message)),
    Fault(
        "only-strict-formats-enforced",
        "draft",
        apply_if("$.body.text.format && $.body.text.format.strict != true", update(_OUTPUT, text="Hello!")),
        "format.loose",
    ),
    Fault(
        "tool-names-prefixed",
        "draft",
        transform("$.model_output.calls[*].name", "functions.{}".format),
        "tools.function.json",
    ),
    Fault("namespace-lost", "draft", remove("$.model_output.calls[0].namespace"), "tools.namespace.function"),
    Fault(
        "patch-as-function-call",
        "draft",
        transform("$.model_output.calls[?@.input]", _convert_to_function_call),
        "tools.apply-patch.json",
    ),
    Fault("arguments-doubled", "draft", transform(_ARGUMENTS, lambda text: text * 2), "tools.function.json"),
    Fault("strict-not-enforced", "draft", apply_if("$.body.tools[0].strict == true", _clear_arguments), "tools.strict"),
    Fault(
        "arguments-emptied",
        "draft",
        apply_if("$.body.tools[0] && $.body.tools[0].strict != true", _clear_arguments),
        "content.arguments",
    ),
    Fault(
        "always-searches",
        "draft",
        apply_if(
            "$.model_output.search == null", update(_OUTPUT, search={"action": {"type": "search", "query": "kimi"}})
        ),
    ),
    Fault("search-hidden", "response", _hide_search_and_cite_it, "search.plain.json"),
    Fault("canned-answer", "draft", transform(_ANSWER, lambda text: text and "As you wish."), "input.string"),
    Fault(
        "arguments-changed",
        "draft",
        transform(_ARGUMENTS, lambda text: text.replace("9007199254740993", "9007199254740992")),
        "content.arguments",
    ),
    Fault("answers-clipped", "draft", transform(_ANSWER, lambda text: text[:256]), "content.echo.json"),
]
