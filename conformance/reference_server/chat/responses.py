"""Converts a finished response into a chat completion, or into its stream of chunks."""

from itertools import chain, groupby, zip_longest

from conformance.core.json_values import JsonObject, as_object, get_path
from conformance.recording.script import Script
from conformance.reference_server.events import split_into_deltas

_UNUSED_FIELDS_BY_QUIRK: dict[str, JsonObject] = {
    "empty-fields": {"content": "", "reasoning_content": "", "tool_calls": []},
    "null-fields": dict.fromkeys(("content", "reasoning_content", "tool_calls", "refusal")),
}


def build_completion(response: JsonObject, script: Script) -> JsonObject:
    """Return `response` as a non-streaming chat completion, with the options of `script`."""
    fields = {
        "content": _join_text(response["output"], "content"),
        "reasoning_content": _join_text(response["output"], "summary"),
        "tool_calls": _build_tool_calls(response),
    }
    message = {"role": "assistant", "content": ""} | _get_unused_fields(script)
    message |= {name: value for name, value in fields.items() if value}
    choice = {"index": 0, "message": message, "finish_reason": _get_finish_reason(response, script)}
    # A non-streaming response omits `prompt_tokens_details` if it is empty.
    usage = {name: value for name, value in _build_usage(response, script).items() if value != {}}
    return _build_envelope(response, "chat.completion") | {"choices": [choice], "usage": usage}


def build_chunks(response: JsonObject, request: JsonObject, script: Script) -> list[JsonObject]:
    """Return the chunks that stream `response` to the chat `request`, with the options of `script`."""
    envelope = _build_envelope(response, "chat.completion.chunk")
    unused_fields = _get_unused_fields(script)
    deltas = [unused_fields | delta for delta in _build_deltas(response, script)]
    choices: list[JsonObject] = [{"index": 0, "delta": delta, "finish_reason": None} for delta in deltas]
    if not script.has_quirk("finish-with-delta"):
        choices.append({"index": 0, "delta": {}})
    usage = _build_usage(response, script)
    choices[-1]["finish_reason"] = _get_finish_reason(response, script)
    chunks: list[JsonObject] = [{"choices": [choice]} for choice in choices]
    if script.has_quirk("usage-early"):
        chunks = [chunk | {"usage": None} for chunk in [*chunks, {"choices": []}]]
        chunks[-2]["usage"] = usage
    elif get_path(request, "stream_options", "include_usage"):
        chunks.append({"choices": [], "usage": usage})
    choices[-1]["usage"] = usage
    if script.has_quirk("empty-first-chunk"):
        chunks.insert(0, {"choices": []})
    return [envelope | chunk for chunk in chunks]


def _get_unused_fields(script: Script) -> JsonObject:
    return {**fields for quirk, fields in _UNUSED_FIELDS_BY_QUIRK.items() if script.has_quirk(quirk)}


def _build_deltas(response: JsonObject, script: Script) -> list[JsonObject]:
    deltas: list[JsonObject] = [{"role": "assistant", "content": ""}]
    # Chat Completions has no searches and no custom tool calls.
    items = [item for item in response["output"] if item["type"] in ("reasoning", "message", "function_call")]
    for kind, group in groupby(items, lambda item: item["type"]):
        if kind == "reasoning":
            fragments = split_into_deltas(_join_text(list(group), "summary"), script)
            deltas += [{"reasoning_content": fragment} for fragment in (*fragments, "")]
        elif kind == "message":
            texts = [{"content": text} for text in split_into_deltas(_join_text(list(group), "content"), script)]
            if script.has_quirk("combined-chunk") and "reasoning_content" in deltas[-1]:
                deltas[-2:] = [deltas[-2] | texts.pop(0)]
            deltas += texts
        elif script.has_quirk("whole-calls"):
            deltas.append({"tool_calls": _build_tool_calls(response)})
        else:
            call_deltas = [_build_call_deltas(call, script) for call in _build_tool_calls(response)]
            deltas += filter(None, chain(*(zip_longest(*call_deltas) if script.overlap else call_deltas)))
    if script.has_quirk("role-with-delta") and len(deltas) > 1:
        deltas[:2] = [deltas[1] | {"role": "assistant"}]
    return deltas


def _build_envelope(response: JsonObject, kind: str) -> JsonObject:
    completion_id = response["id"].replace("resp_", "chatcmpl-")
    return {"id": completion_id, "object": kind, "created": response["created_at"], "model": response["model"]}


def _join_text(items: list[JsonObject], field: str) -> str:
    return "".join(part["text"] for item in items for part in item.get(field, ()))


def _build_tool_calls(response: JsonObject) -> list[JsonObject]:
    calls = [item for item in response["output"] if item["type"] == "function_call"]
    return [
        {
            "index": index,
            "id": call["call_id"],
            "type": "function",
            "function": {"name": call["name"], "arguments": call["arguments"]},
        }
        for index, call in enumerate(calls)
    ]


def _build_call_deltas(call: JsonObject, script: Script) -> list[JsonObject]:
    header = call | {"function": {"name": call["function"]["name"], "arguments": ""}}
    fragments = [
        {"index": call["index"], "function": {"arguments": fragment}}
        for fragment in split_into_deltas(call["function"]["arguments"], script)
    ]
    if unused_fields := _get_unused_fields(script):
        blank = unused_fields["content"]
        fragments = [entry | {"id": blank, "function": {"name": blank} | entry["function"]} for entry in fragments]
    return [{"tool_calls": [fragment]} for fragment in (header, *fragments)]


def _get_finish_reason(response: JsonObject, script: Script) -> str:
    if reason := get_path(response, "incomplete_details", "reason"):
        return "length" if reason == "max_output_tokens" else "content_filter"
    return "tool_calls" if _build_tool_calls(response) and not script.has_quirk("stop-with-calls") else "stop"


def _build_usage(response: JsonObject, script: Script) -> JsonObject:
    counts = as_object(response["usage"])
    usage: JsonObject = {
        "prompt_tokens": counts.get("input_tokens"),
        "completion_tokens": counts.get("output_tokens"),
        "total_tokens": counts.get("total_tokens"),
        "completion_tokens_details": counts.get("output_tokens_details"),
        "prompt_tokens_details": {
            name: count for name, count in counts.get("input_tokens_details", {}).items() if count
        },
    }
    # On a miss, Kimi leaves both counts of cached tokens out.
    cached = usage["prompt_tokens_details"].get("cached_tokens")
    if script.has_quirk("usage-terse"):
        usage["prompt_tokens_details"].pop("cached_tokens", None)
    return usage | {"cached_tokens": cached} if cached else usage
