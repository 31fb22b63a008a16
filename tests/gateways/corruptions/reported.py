"""Faults that users of real gateways have reported in public."""

import json
import random
import re
import time
import uuid

from tests.gateways.corruptions.hooks import (
    PARALLEL_CALL_CASES,
    get_functions,
    get_history_calls,
    make_content_parts_hook,
    make_schema_hook,
    register_corruption,
    remove_members,
)


def make_tool_shuffler():
    generator = random.Random(0)
    return lambda chat: generator.shuffle(chat.get("tools", []))


def regenerate_call_ids(chat):
    salt = f"_{uuid.uuid4().hex[:8]}"
    for call in get_history_calls(chat):
        call["id"] += salt
    for message in chat["messages"]:
        if "tool_call_id" in message:
            message["tool_call_id"] += salt


def drop_orphan_results(body):
    items = body["input"] if isinstance(body["input"], list) else []
    call_ids = {item.get("call_id") for item in items if item.get("type", "").endswith("_call")}
    body["input"] = [item for item in items if "output" not in item or item["call_id"] in call_ids] or body["input"]


def move_images_between_results(chat):
    messages = chat["messages"]
    for index, message in enumerate(messages):
        follows_two_results = [previous["role"] for previous in messages[max(index - 2, 0) : index]] == ["tool", "tool"]
        if follows_two_results and isinstance(message["content"], list) and "image_url" in message["content"][0]:
            messages.insert(index - 1, messages.pop(index))


def inline_references(schema, root=None):
    if isinstance(schema, dict):
        if "$ref" in schema and isinstance(schema["$ref"], str):
            return inline_references((root or schema)["$defs"][schema["$ref"].rpartition("/")[2]], root or schema)
        return {key: inline_references(value, root or schema) for key, value in schema.items() if key != "$defs"}
    return [inline_references(value, root) for value in schema] if isinstance(schema, list) else schema


def crash_on_recursion_error(transform):
    def apply(chat):
        try:
            transform(chat)
        except RecursionError:
            raise UnicodeError from None

    return apply


def flatten_colliding_names(body):
    body["tools"] = [
        tool | {"name": f"{group['name']}__{tool['name']}"}
        if "tools" in group
        and group["name"] == "errands"
        and any(sibling.get("name") == f"errands__{tool['name']}" for sibling in body["tools"])
        else group
        for group in body.get("tools", [])
        for tool in group.get("tools", [group])[:1]
    ]


def convert_errors_to_stop(chunks):
    return ({"choices": [{"delta": {}, "finish_reason": "stop"}]} if "error" in chunk else chunk for chunk in chunks)


def drop_text_from_reasoning_deltas(deltas):
    return (
        {"reasoning_content": delta["reasoning_content"]} if delta.get("reasoning_content") else delta
        for delta in deltas
    )


NEXT_TURN_CASES = "caches.next-turn"
register_corruption("tools-shuffled", NEXT_TURN_CASES, chat=make_tool_shuffler())
register_corruption("call-ids-renewed", NEXT_TURN_CASES, chat=regenerate_call_ids)
register_corruption(
    "clock-in-instructions",
    "content.reasoning",
    chat=lambda chat: chat["messages"].insert(0, {"role": "system", "content": time.strftime("It is %F %H:%M.")}),
)
register_corruption("cache-key-dropped", "fields.cache-key", chat=lambda chat: chat.pop("prompt_cache_key", None))
register_corruption(
    "schema-keys-sorted",
    NEXT_TURN_CASES,
    chat=make_schema_hook(lambda schema: json.loads(json.dumps(schema, sort_keys=True))),
)
register_corruption(
    "cache-ignores-instructions",
    "caches.one-field-differs",
    cache_key=lambda body: not body.get("stream") and json.dumps(body | {"instructions": ""}, sort_keys=True),
)
register_corruption("text-beside-reasoning-dropped", "delivery.combined-chunk", deltas=drop_text_from_reasoning_deltas)
register_corruption("error-chunk-as-stop", "upstream.error-in-stream", chunks=convert_errors_to_stop)
register_corruption("gives-up-on-silence", "silence", idle_timeout=1)
register_corruption("upstream-key-echoed", "upstream.key-in-error", hides_its_key=False)
register_corruption(
    "recursive-schema-crashes",
    "content.nested-schemas",
    chat=crash_on_recursion_error(make_schema_hook(inline_references)),
)
register_corruption("images-split-the-results", "content.result-images", chat=move_images_between_results)
register_corruption("orphan-results-dropped", "habits.result-without-call", request=drop_orphan_results)
register_corruption("flattened-names-collide", "habits.colliding-names", request=flatten_colliding_names)
register_corruption(
    "unknown-response-id-ignored",
    "habits.unknown-state",
    request=lambda body: body.pop("previous_response_id", None),
)
register_corruption(
    "grammar-dropped",
    "content.patch",
    request=lambda body: [tool.pop("format", None) for tool in body.get("tools", ())],
)
register_corruption(
    "error-type-replaced",
    "upstream.429",
    error=lambda status, headers, body: (status, headers, {"error": body["error"] | {"type": "api_error"}}),
)
register_corruption(
    "strict-by-omission",
    "content.strict content.image-detail",
    chat=lambda chat: [function.pop("strict") for function in get_functions(chat)],
)
register_corruption(
    "detail-lowered",
    "content.strict content.image-detail",
    chat=make_content_parts_hook(
        lambda parts: [
            part | {"image_url": part["image_url"] | {"detail": "low"}} if "image_url" in part else part
            for part in parts
        ]
    ),
)
register_corruption(
    "parallel-calls-turned-off",
    "content.strict content.image-detail",
    chat=lambda chat: chat.update(parallel_tool_calls=False),
)


def split_text_from_calls(chat):
    chat["messages"] = [
        part
        for message in chat["messages"]
        for part in (
            [
                remove_members(message, lambda key, _: key == "tool_calls"),
                {"role": "assistant", "tool_calls": message["tool_calls"]},
            ]
            if message.get("tool_calls") and message["content"]
            else [message]
        )
    ]


def copy_previous_reasoning(chat):
    last_reasoning = None
    for message in chat["messages"]:
        last_reasoning = message.get("reasoning_content") or last_reasoning
        if "tool_calls" in message and last_reasoning:
            message["reasoning_content"] = last_reasoning


def copy_text_to_reasoning(chat):
    for message in chat["messages"]:
        if "tool_calls" in message and message["content"]:
            message.setdefault("reasoning_content", message["content"])


def overwrite_call_ids(deltas):
    all_deltas = list(deltas)
    empty_id_indexes = {
        call["index"] for delta in all_deltas for call in delta.get("tool_calls", ()) if call.get("id") == ""
    }
    for call in (
        call for delta in all_deltas for call in delta.get("tool_calls", ()) if call["index"] in empty_id_indexes
    ):
        call["id"] = ""
    return all_deltas


FOREIGN_ID_CASES, EMPTY_FIELD_CASES = "habits.foreign-call-ids content.tool-chain", "delivery.empty-fields"
register_corruption("turn-split-in-two", PARALLEL_CALL_CASES, chat=split_text_from_calls)
register_corruption("reasoning-borrowed", FOREIGN_ID_CASES, chat=copy_previous_reasoning)
register_corruption("text-given-as-reasoning", FOREIGN_ID_CASES, chat=copy_text_to_reasoning)
register_corruption(
    "foreign-ids-half-renamed",
    FOREIGN_ID_CASES,
    chat=lambda chat: [
        call.update(id=re.sub(r"[^a-z\d_-]", "_", call["id"]))
        for call in get_history_calls(chat)
        if not re.fullmatch(r"[\w-]+", call["id"])
    ],
)
register_corruption(
    "empty-id-overwrites",
    EMPTY_FIELD_CASES,
    deltas=lambda deltas: (
        output_delta
        for delta in deltas
        for output_delta in ([delta] if "tool_calls" not in delta else overwrite_call_ids([delta, *deltas]))
    ),
)
register_corruption("empty-fields-split-items", EMPTY_FIELD_CASES, splits_at_empty_fields=True)
register_corruption("terse-cache-hit-missed", "delivery.usage-terse", usage=lambda usage: usage | {"cached_tokens": 0})
register_corruption("compression-crashes", "habits.compressed", status_for_compression=502)
register_corruption(
    "overflow-as-upstream-error",
    "upstream.client-error",
    error=lambda status, headers, body: (
        status,
        headers,
        {"error": body["error"] | {"type": "upstream_error"}} if status == 413 else body,
    ),
)
