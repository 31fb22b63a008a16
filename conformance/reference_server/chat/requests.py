"""Validates a Chat Completions request, and converts it to a Responses request.

Rejections that captures or Moonshot's docs confirm always apply. Those that are only reported depend on the profile.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from conformance.core.json_values import (
    JsonObject,
    as_int,
    as_list,
    as_object,
    as_text,
    filter_objects,
    format_value,
    get_path,
)
from conformance.reference_server.context import ApiError
from conformance.reference_server.moonshot import check_context_length, check_schemas
from conformance.reference_server.prompt import decode_image
from conformance.spec.profile import Profile

_FUNCTION_NAME = re.compile(r"[a-zA-Z_][a-zA-Z0-9_-]{0,127}")
_LITERAL_KEYWORDS = ("default", "const", "enum", "examples")
_FIXED_PARAMETERS = {"temperature": 1, "top_p": 0.95, "n": 1, "presence_penalty": 0, "frequency_penalty": 0}


def to_responses_request(chat: Any, profile: Profile) -> JsonObject:
    """Convert the request `chat`. Raise `ApiError` if it is invalid under `profile`."""
    _require(isinstance(chat, dict), "the body is not a JSON object")
    if as_text(chat.get("model")) not in profile.models:
        raise ApiError(404, f"Not found the model {format_value(chat.get('model'))}", "resource_not_found_error")
    for name, fixed_value in _FIXED_PARAMETERS.items():
        _require(chat.get(name) in (None, fixed_value), f"invalid {name}: only {fixed_value} is allowed for this model")
    _require(not isinstance(chat.get("tool_choice"), dict), "a named tool_choice is not allowed while thinking")
    messages = as_list(chat.get("messages"))
    _require(messages and len(filter_objects(messages)) == len(messages), "messages must be a list of messages")
    body = {"model": chat["model"], "stream": chat.get("stream") is True}
    body["input"] = [item for message in messages for item in _convert_message(message)]
    _require_paired_calls(messages)
    tools = [_convert_tool(tool) for container in (chat, *messages) for tool in as_list(container.get("tools"))]
    body["tools"] = [] if chat.get("tool_choice") == "none" else tools
    cache = as_object(chat.get("prompt_cache_options"))
    _require(cache.get("mode") in (None, "implicit"), "prompt_cache_options.mode must be implicit")
    _require(cache.get("ttl") in (None, "5m", "1h"), "prompt_cache_options.ttl must be 5m or 1h")
    limits = [chat[name] for name in ("max_completion_tokens", "max_tokens") if chat.get(name) is not None]
    if limits:
        _require((as_int(limits[0]) or 0) > 0, "max_tokens must be a positive integer")
        body["max_output_tokens"] = limits[0]
    if effort := as_text(chat.get("reasoning_effort")):
        body["reasoning"] = {"effort": effort if effort in ("low", "high", *profile.effort_aliases) else "max"}
    if (response_format := chat.get("response_format")) is not None:
        body["text"] = _convert_format(as_object(response_format))
    if profile.refuses_as_moonshot:
        _enforce_moonshot_restrictions(chat, body, tools)
    return body


def _enforce_moonshot_restrictions(chat: JsonObject, body: JsonObject, tools: list[JsonObject]) -> None:
    choice = chat.get("tool_choice")
    _require(choice in (None, "auto", "none", "required"), f"tool_choice {format_value(choice)} is unknown")
    _require(tools or choice != "required", "tool_choice required needs tools")
    for index, message in enumerate(chat["messages"]):
        call_ids = [as_text(get_path(call, "id")) for call in as_list(message.get("tool_calls"))]
        _require(len(set(call_ids)) == len(call_ids), f"two calls in messages[{index}] have the same id")
        is_empty = message["role"] == "assistant" and not (call_ids or message.get("content"))
        _require(not is_empty, f"the assistant message at position {index} must not be empty")
        texts = [part.get("text") for part in filter_objects(message.get("content")) if part["type"] == "text"]
        _require("" not in texts, f"messages[{index}] has an empty text part")
    problem = check_schemas(tools, get_path(body, "text", "format", "schema")) or check_context_length(body)
    _require(not problem, problem or "")


def _require(condition: object, message: str) -> None:
    if not condition:
        raise ApiError(400, f"Invalid request: {message}")


def _require_paired_calls(messages: list[JsonObject]) -> None:
    """Require that each message with `tool_calls` in `messages` is directly followed by their results."""
    pending_calls: Counter[str] = Counter()
    for message in [*messages, {}]:
        if message.get("role") == "tool":
            call_id = as_text(message.get("tool_call_id"))
            _require(pending_calls[call_id], f"tool_call_id {format_value(call_id)} is not found")
            pending_calls[call_id] -= 1
        else:
            _require(
                not pending_calls.total(), "a message with tool_calls must be followed by a tool message for each call"
            )
            pending_calls = Counter(as_text(get_path(call, "id")) for call in as_list(message.get("tool_calls")))


def _convert_message(message: JsonObject) -> Iterator[JsonObject]:
    role = message.get("role")
    parts = _convert_content(message.get("content"))
    _require(role in ("system", "user", "assistant", "tool"), f"role '{role}' is not allowed")
    if message.get("tools"):
        _require(role == "system" and not message.get("content"), "a message's tools cannot be used with content")
        return
    if role == "tool":
        yield {"type": "function_call_output", "call_id": as_text(message.get("tool_call_id")), "output": parts}
        return
    if reasoning := as_text(message.get("reasoning_content")):
        yield {"type": "reasoning", "summary": [{"text": reasoning}]}
    yield {"role": "developer" if role == "system" else role, "content": parts}
    for call in as_list(message.get("tool_calls")):
        name = get_path(call, "function", "name")
        arguments = get_path(call, "function", "arguments")
        _require(
            isinstance(name, str) and isinstance(arguments, str), "a tool call needs a name and arguments as strings"
        )
        yield {"type": "function_call", "call_id": as_text(get_path(call, "id")), "name": name, "arguments": arguments}


def _convert_content(content: Any) -> list[JsonObject]:
    if content is None or isinstance(content, str):
        return [{"text": content or ""}]
    _require(isinstance(content, list), "content must be a string or a list of parts")
    parts = []
    for part in map(as_object, content):
        _require(
            part.get("type") in ("text", "image_url", "video_url"),
            f"unknown part type {format_value(part.get('type'))}",
        )
        _require("prompt_cache_breakpoint" not in part, "prompt_cache_breakpoint is not supported")
        if part["type"] == "image_url":
            url = as_text(part.get("image_url")) or as_text(get_path(part, "image_url", "url"))
            _require(decode_image(url) or url.startswith("ms://"), "an image must be a base64 data URL or a file")
            _require(not url.startswith("data:image/svg"), "SVG images are not supported")
            parts.append({"type": "input_image", "image_url": url})
        else:
            parts.append({"text": as_text(part.get("text"))})
    return parts


def _convert_tool(tool: Any) -> JsonObject:
    kind = get_path(tool, "type")
    function = as_object(get_path(tool, "function"))
    _require(kind in ("function", "builtin_function"), f"unknown tool type: {format_value(kind)}")
    name = as_text(function.get("name"))
    _require(kind != "function" or _FUNCTION_NAME.fullmatch(name), f"function name {format_value(name)} is invalid")
    return function | {"type": "function", "name": name}


def _convert_format(response_format: JsonObject) -> JsonObject:
    kind = response_format.get("type")
    if kind == "text":
        return {}
    if kind == "json_object":
        return {"format": {"schema": {"type": "object"}}}
    _require(kind == "json_schema", "response_format has an unknown type")
    schema = as_object(response_format.get("json_schema"))
    _require(schema.get("name") and "schema" in schema, "response_format.json_schema needs a name and a schema")
    _require(not _has_items_array(schema["schema"]), "response_format.json_schema: items must be an object")
    return {"format": schema}


def _has_items_array(schema: Any) -> bool:
    members = [value for name, value in as_object(schema).items() if name not in _LITERAL_KEYWORDS] + as_list(schema)
    return isinstance(get_path(schema, "items"), list) or any(map(_has_items_array, members))
