"""Parses Kimi's Chat Completions requests and responses into the protocol-neutral model."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from conformance.core.json_values import JsonObject, as_int, as_object, as_text, filter_objects, get_path
from conformance.protocols.model import Call, Conversation, Entry, EntryKind, ModelResponse, Tool, build_image_entry

_KINDS_BY_ROLE: dict[str, EntryKind] = {
    "system": "system text",
    "developer": "system text",
    "assistant": "assistant text",
    "tool": "result",
}


def read_conversation(body: JsonObject) -> Conversation:
    """Parse the request `body`, tolerating fields of any type."""
    conversation = Conversation("chat", tools=list(map(_parse_tool, filter_objects(body.get("tools")))))
    for index, message in enumerate(filter_objects(body.get("messages"))):
        conversation.entries += _iter_entries(message, f"messages[{index}]")
        conversation.tools += map(_parse_tool, filter_objects(message.get("tools")))
    parts = [*filter_objects(message.get("content")) for message in filter_objects(body.get("messages"))]
    json_schema = as_object(get_path(body, "response_format", "json_schema"))
    conversation.settings = {
        "model": body.get("model"),
        "max_output_tokens": body.get("max_completion_tokens") or body.get("max_tokens"),
        "reasoning.effort": body.get("reasoning_effort"),
        "text.format.type": get_path(body, "response_format", "type"),
        "text.format.schema": json_schema.get("schema"),
        "text.format.strict": _is_strict(json_schema) if json_schema else None,
        "tool_choice": body.get("tool_choice"),
        "stop": body.get("stop"),
        "parallel_tool_calls": body.get("parallel_tool_calls"),
        "prompt_cache_key": body.get("prompt_cache_key"),
        "detail": [get_path(part, "image_url", "detail") for part in parts if part.get("type") == "image_url"],
        "prompt_cache_options.ttl": get_path(body, "prompt_cache_options", "ttl"),
    }
    return conversation


def _iter_entries(message: JsonObject, location: str) -> Iterator[Entry]:
    """Yield the entries of `message`, whose JSON path is `location`."""
    kind, content = _KINDS_BY_ROLE.get(as_text(message.get("role")), "user text"), message.get("content")
    call_id = as_text(message.get("tool_call_id")) if kind == "result" else None
    if kind == "result":
        yield Entry("result", "", location, call_id=call_id)
    if reasoning := as_text(message.get("reasoning_content")):
        yield Entry("reasoning", reasoning, location)
    for part in [{"text": content}] if isinstance(content, str) else filter_objects(content):
        if part.get("type") == "image_url":
            yield build_image_entry(
                as_text(part.get("image_url")) or as_text(get_path(part, "image_url", "url")), location, call_id
            )
        elif text := as_text(part.get("text")):
            yield Entry(kind, text, location, call_id=call_id)
    for call in filter_objects(message.get("tool_calls")):
        name, arguments = (as_text(get_path(call, "function", field)) for field in ("name", "arguments"))
        yield Entry("call", "", location, Call(name, arguments, id=as_text(call.get("id"))))


def _parse_tool(tool: JsonObject) -> Tool:
    function = as_object(tool.get("function"))
    if function.get("name") == "$web_search":
        return Tool("web_search")
    name, description = as_text(function.get("name")), as_text(function.get("description"))
    return Tool(as_text(tool.get("type")), name, "", description, function.get("parameters"), _is_strict(function))


def _is_strict(definition: JsonObject) -> bool:
    """Return whether `definition` is strict. Unlike OpenAI, Kimi defaults to true."""
    return definition.get("strict") is not False


def read_response(chunks: list[Any]) -> ModelResponse:
    """Assemble the output from `chunks`: those of a stream, or a single completion."""
    answer, finish_reason, usage = ModelResponse("broken off"), None, None
    names: dict[int | None, str] = defaultdict(str)
    arguments: dict[int | None, list[str]] = defaultdict(list)
    for chunk in chunks:
        usage = get_path(chunk, "usage") or usage
        if get_path(chunk, "error"):
            answer.finish_reason = "failed"
        for choice in filter_objects(get_path(chunk, "choices")):
            message = as_object(choice.get("delta") or choice.get("message"))
            answer.reasoning += as_text(message.get("reasoning_content"))
            answer.text += as_text(message.get("content"))
            for default_index, call in enumerate(filter_objects(message.get("tool_calls"))):
                index = as_int(call.get("index", default_index))
                names[index] += as_text(get_path(call, "function", "name"))
                arguments[index].append(as_text(get_path(call, "function", "arguments")))
            finish_reason, usage = choice.get("finish_reason") or finish_reason, choice.get("usage") or usage
    answer.calls = [Call(name, "".join(arguments[index])) for index, name in names.items()]
    if finish_reason in ("length", "content_filter"):
        answer.finish_reason = "cut at the limit" if finish_reason == "length" else "filtered"
    elif finish_reason:
        answer.finish_reason = "completed"
    cached_tokens = get_path(usage, "prompt_tokens_details", "cached_tokens") or get_path(usage, "cached_tokens")
    answer.usage = {
        "input_tokens": as_int(get_path(usage, "prompt_tokens")),
        "output_tokens": as_int(get_path(usage, "completion_tokens")),
        "reasoning_tokens": as_int(get_path(usage, "completion_tokens_details", "reasoning_tokens")),
        "cached_tokens": as_int(cached_tokens) or 0,
        "cache_write_tokens": as_int(get_path(usage, "prompt_tokens_details", "cache_write_tokens")) or 0,
    }
    return answer
