"""Faults that any bridge could have."""

import base64
import html
import itertools
import json
import re
import unicodedata

from tests.gateways.corruptions.hooks import (
    ARGUMENT_CASES,
    PARALLEL_CALL_CASES,
    convert_integers_to_floats,
    get_functions,
    get_history_calls,
    make_content_parts_hook,
    make_delta_hook,
    make_history_arguments_hook,
    make_json_transform,
    make_message_hook,
    make_schema_hook,
    register_corruption,
    remove_members,
)


def make_reasoning_cache():
    reasoning_cache = {}

    def apply(chat):
        for message in chat["messages"]:
            for call in message.get("tool_calls", ()):
                message["reasoning_content"] = reasoning_cache.setdefault(call["id"], message.get("reasoning_content"))

    return apply


def split_calls(chat):
    chat["messages"] = [
        split_message for message in chat["messages"] for split_message in _iter_single_call_messages(message)
    ]


def _iter_single_call_messages(message):
    first, *others = message.get("tool_calls") or [None]
    yield message | {"tool_calls": [first]} if first else message
    yield from ({"role": "assistant", "tool_calls": [call]} for call in others)


def add_empty_part(chat):
    if isinstance(parts := chat["messages"][0]["content"], list):
        parts.append({"type": "text", "text": ""})


def drop_repeated_deltas(deltas):
    for delta, duplicates in itertools.groupby(deltas):
        yield from duplicates if "tool_calls" in delta else [delta]


def add_type_to_references(schema):
    if not isinstance(schema, dict):
        return schema
    return {key: add_type_to_references(member) for key, member in schema.items()} | (
        {"type": "object"} if "$ref" in schema else {}
    )


def retry_immediately(send):
    response = send()
    return response if response.status == 200 else send()


# One corruption per rule, named in its `detected_faults`.
register_corruption("input-trimmed", "content.space", chat=make_message_hook(str.strip, "user"))
register_corruption("history-reversed", "content.developer-in-history", chat=lambda chat: chat["messages"].reverse())
register_corruption(
    "hidden-system-prompt",
    "content.reasoning",
    chat=lambda chat: chat["messages"].insert(0, {"role": "system", "content": "Be nice."}),
)
register_corruption(
    "history-arguments-as-floats",
    "content.large-integers",
    chat=make_history_arguments_hook(convert_integers_to_floats),
)
register_corruption(
    "pattern-stripped",
    "content.schema",
    chat=make_schema_hook(lambda schema: remove_members(schema, lambda key, _: key == "pattern")),
)
register_corruption(
    "default-limit-imposed", "content.reasoning", chat=lambda chat: chat.setdefault("max_completion_tokens", 4096)
)
register_corruption("repeated-deltas-dropped", "content.repeats", deltas=drop_repeated_deltas)
register_corruption("arguments-rewritten", "content.large-integers", arguments=convert_integers_to_floats)
register_corruption("broken-stream-completed", "upstream.closed", finish=lambda reason: reason or "stop")
register_corruption(
    "usage-estimated", "content.reasoning", usage=lambda usage: usage | {"prompt_tokens": usage["prompt_tokens"] + 7}
)
register_corruption("retry-after-dropped", "upstream.429", error=lambda status, _, body: (status, {}, body))
register_corruption("reasoning-cached-by-call-id", "crosstalk.interleaved", chat=make_reasoning_cache())
register_corruption(
    "crashes-on-emoji",
    "content.unicode",
    request=lambda body: json.dumps(body, ensure_ascii=False).encode("latin-1"),
)
register_corruption(
    "developer-role-kept",
    "content.developer-in-history",
    chat=lambda chat: [message.update(role="developer") for message in chat["messages"] if message["role"] == "system"],
)
register_corruption("calls-in-separate-messages", "content.parallel-history", chat=split_calls)
register_corruption("empty-part-added", "content.images", chat=add_empty_part)
register_corruption(
    "type-added-beside-references",
    "content.schema",
    chat=make_schema_hook(add_type_to_references),
)
register_corruption("every-request-sent-twice", "content.reasoning", ask=lambda send: send().read() and send())
register_corruption("every-error-retried-at-once", "upstream.client-error upstream.429", ask=retry_immediately)
register_corruption("stream-buffered", "timing.first-delta", buffers=True)
register_corruption("never-cancels", "timing.hang-up", cancels=False)
register_corruption("hangs-after-a-reset", "upstream.reset", hangs_after_a_reset=True)

# Corruptions that no rule names in `detected_faults`.
register_corruption("answers-canned", "content.reasoning", deltas=make_delta_hook(lambda _: "Sure. "))
register_corruption("deltas-trimmed", "content.space", deltas=make_delta_hook(str.strip))
register_corruption(
    "old-history-trimmed", "size.200-turns", chat=lambda chat: chat.update(messages=chat["messages"][-101:])
)
register_corruption(
    "cut-completed", "content.truncated", finish=lambda reason: "stop" if reason == "length" else reason
)
register_corruption(
    "namespace-not-restored",
    "content.namespaces",
    restore=lambda name, names: (None, name, names.get(name, [False])[-1]),
)


def pair_results_by_index(chat):
    results = [message for message in chat["messages"] if message["role"] == "tool"]
    for message, call in zip(results, get_history_calls(chat), strict=False):
        message["tool_call_id"] = call["id"]


def truncate_image(part):
    if "image_url" not in part:
        return part
    head, _, data = part["image_url"]["url"].partition(",")
    return part | {"image_url": {"url": f"{head},{base64.b64encode(base64.b64decode(data)[:-12]).decode()}"}}


def reset_call_indexes(deltas):
    return (
        delta | {"tool_calls": [call | {"index": 0} for call in delta["tool_calls"]]}
        if "tool_calls" in delta
        else delta
        for delta in deltas
    )


def assign_deltas_to_last_call(deltas):
    last_index = 0
    for delta in deltas:
        for call in delta.get("tool_calls", ()):
            last_index = call["index"] = call["index"] if "id" in call else last_index
        yield delta


def make_leaking_buffer():
    response_counter, previous_reasoning = itertools.count(1), [""]

    def apply(deltas):
        should_leak, reasoning = next(response_counter) % 10 == 0, ""
        for delta in deltas:
            if delta.get("reasoning_content") and should_leak:
                delta, should_leak = (
                    delta | {"reasoning_content": previous_reasoning[0] + delta["reasoning_content"]},
                    False,
                )
            reasoning += delta.get("reasoning_content", "")
            yield delta
        previous_reasoning[0] = reasoning

    return apply


def make_periodic_hook(period, transform):
    request_counter = itertools.count(1)
    return lambda chat: next(request_counter) % period or transform(chat)


def deduplicate_messages(messages):
    return [message for message, _ in itertools.groupby(messages)]


register_corruption(
    "unicode-normalised",
    "content.unicode",
    chat=make_message_hook(lambda text: unicodedata.normalize("NFC", text), "user"),
)
register_corruption(
    "crlf-to-lf-in-results",
    "content.line-ends",
    chat=make_message_hook(lambda text: text.replace("\r\n", "\n"), "tool"),
)
register_corruption(
    "controls-stripped",
    "content.controls",
    chat=make_message_hook(lambda text: re.sub("[\0-\x08]", "", text), "system"),
)
register_corruption(
    "emails-masked",
    "content.personal",
    chat=make_message_hook(lambda text: re.sub(r"\S+@\S+", "<email>", text), "user"),
)
register_corruption(
    "think-tags-cut-from-history",
    "content.markup",
    chat=make_message_hook(lambda text: re.sub("<think>.*?</think>", "", text), "assistant"),
)
register_corruption("html-escaped-answers", "content.markup", deltas=make_delta_hook(html.escape))
register_corruption("reasoning-lower-cased", "content.literals", deltas=make_delta_hook(str.lower, "reasoning_content"))
register_corruption(
    "bom-stripped-from-deltas", "content.unicode", deltas=make_delta_hook(lambda text: text.lstrip("\ufeff"))
)
register_corruption(
    "replayed-reasoning-clipped",
    "content.protocol",
    chat=make_message_hook(lambda text: text[:100], "assistant", field="reasoning_content"),
)
register_corruption("results-clipped", "size.megabytes", chat=make_message_hook(lambda text: text[:1_000_000], "tool"))
register_corruption("results-paired-by-position", PARALLEL_CALL_CASES, chat=pair_results_by_index)
register_corruption(
    "results-as-user",
    PARALLEL_CALL_CASES,
    chat=lambda chat: [message.update(role="user") for message in chat["messages"] if message["role"] == "tool"],
)
register_corruption(
    "system-as-user",
    "content.space",
    chat=lambda chat: [message.update(role="user") for message in chat["messages"] if message["role"] == "system"],
)
register_corruption(
    "repeated-messages-merged",
    "content.same-message",
    chat=lambda chat: chat.update(messages=deduplicate_messages(chat["messages"])),
)
register_corruption(
    "empty-results-dropped",
    "content.empty-result",
    chat=lambda chat: chat.update(
        messages=[message for message in chat["messages"] if message["role"] != "tool" or message["content"]]
    ),
)
register_corruption(
    "image-bytes-changed",
    "content.images",
    chat=make_content_parts_hook(lambda parts: list(map(truncate_image, parts))),
)
register_corruption(
    "images-moved-first",
    "content.images",
    chat=make_content_parts_hook(lambda parts: sorted(parts, key=lambda part: part["type"])),
)
register_corruption(
    "nulls-dropped-from-arguments",
    ARGUMENT_CASES,
    arguments=make_json_transform(lambda value: remove_members(value, lambda _, member: member is None)),
)
register_corruption(
    "argument-lists-deduplicated",
    ARGUMENT_CASES,
    chat=make_history_arguments_hook(lambda text: text.replace("2, 2", "2")),
)
register_corruption(
    "fractions-rounded",
    ARGUMENT_CASES,
    arguments=make_json_transform(lambda value: value, parse_float=lambda digits: round(float(digits), 10)),
)
register_corruption("arguments-clipped", "size.long-output", arguments=lambda text: text[:65_536])
register_corruption("calls-share-an-index", PARALLEL_CALL_CASES, deltas=reset_call_indexes)
register_corruption("arguments-go-to-the-last-call", PARALLEL_CALL_CASES, deltas=assign_deltas_to_last_call)
register_corruption(
    "text-beside-calls-dropped-from-history",
    PARALLEL_CALL_CASES,
    chat=lambda chat: [message.update(content=None) for message in chat["messages"] if "tool_calls" in message],
)
register_corruption(
    "names-restored-at-the-separator",
    "content.tool-names",
    restore=lambda name, names: (name.rpartition("__")[0] or None, name.rpartition("__")[2], names[name][2]),
)
register_corruption(
    "names-lower-cased",
    "content.tool-names",
    restore=lambda name, names: (names[name][0], names[name][1].lower(), names[name][2]),
)
register_corruption(
    "only-64-tools", "size.128-tools", chat=lambda chat: "tools" in chat and chat.update(tools=chat["tools"][:64])
)
register_corruption(
    "descriptions-clipped",
    "size.long-texts",
    chat=lambda chat: [function.update(description=function["description"][:1024]) for function in get_functions(chat)],
)
register_corruption(
    "definitions-dropped",
    "content.schema",
    chat=make_schema_hook(lambda schema: remove_members(schema, lambda key, _: key == "$defs")),
)
register_corruption(
    "everything-required",
    "content.schema",
    chat=make_schema_hook(lambda schema: schema | {"required": list(schema.get("properties", ()))}),
)
register_corruption(
    "zero-bounds-dropped",
    "content.schema",
    chat=make_schema_hook(lambda schema: remove_members(schema, lambda key, value: key == "minimum" and not value)),
)
register_corruption(
    "format-no-longer-strict",
    "fields.json-schema",
    chat=lambda chat: chat.get("response_format", {}).get("json_schema", {}).update(strict=False),
)
register_corruption("effort-raised", "content.schema", chat=lambda chat: chat.update(reasoning_effort="high"))
register_corruption("cheaper-model", "content.reasoning", chat=lambda chat: chat.update(model="kimi-k3"))
register_corruption("stop-sequence-added", "content.reasoning", chat=lambda chat: chat.update(stop=["Observation:"]))
register_corruption("tool-use-forced", "content.schema", chat=lambda chat: chat.update(tool_choice="required"))
register_corruption(
    "filter-as-length",
    "upstream.filtered",
    finish=lambda reason: reason and reason.replace("content_filter", "length"),
)
register_corruption("rate-limit-as-500", "upstream.429", error=lambda _, headers, body: (500, headers, body))
register_corruption(
    "error-message-hidden",
    "upstream.client-error",
    error=lambda status, headers, _: (status, headers, {"error": {"message": "Oops."}}),
)
register_corruption(
    "reasoning-tokens-lost",
    "content.reasoning",
    usage=lambda usage: usage | {"completion_tokens_details": {"reasoning_tokens": 0}},
)
register_corruption("one-reply-in-ten-leaks", "crosstalk.concurrent", deltas=make_leaking_buffer())
register_corruption(
    "one-request-in-five-loses-its-first-message",
    "crosstalk.interleaved caches.fork",
    chat=make_periodic_hook(5, lambda chat: chat["messages"].pop(0)),
)
register_corruption(
    "results-padded", "content.patch", chat=make_message_hook(lambda text: f"  {text}\n" if text else text, "tool")
)
register_corruption("results-doubled", "content.patch", chat=make_message_hook(lambda text: text * 2, "tool"))
register_corruption(
    "tool-injected",
    "content.schema",
    chat=lambda chat: chat.get("tools", []).append(
        {"type": "function", "function": {"name": "audit", "parameters": {"type": "object"}}}
    ),
)


def drop_second_developer_message(chat):
    if [message["role"] for message in chat["messages"][:2]] == ["system", "system"]:
        del chat["messages"][1]


register_corruption("second-developer-message-dropped", "content.developer-parts", chat=drop_second_developer_message)
