"""Parses Responses API requests and responses into the protocol-neutral model."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from conformance.core.json_values import JsonObject, as_int, as_list, as_text, filter_objects, get_path
from conformance.protocols.model import Call, Conversation, Entry, EntryKind, ModelResponse, Tool, build_image_entry
from conformance.spec.request import TOOL_TYPE_BY_CALL_TYPE

_KINDS_BY_ROLE: dict[str, EntryKind] = {
    "developer": "system text",
    "system": "system text",
    "assistant": "assistant text",
}
_KNOWN_TYPES = (
    *("", "message", "reasoning", "web_search_call", "additional_tools", "input_image"),
    *("function_call", "function_call_output", "custom_tool_call", "custom_tool_call_output"),
    *("input_text", "output_text", "reasoning_text"),
)
_SEARCH_TOOL_FIELDS = ("filters", "search_content_types", "image_settings")


def get_element_kind(element: Any) -> str:
    """Return the role of a message, the type of another object, or `*`."""
    kind = as_text(get_path(element, "type"))
    return (as_text(get_path(element, "role")) if kind in ("", "message") else kind)[:40] or "*"


def read_conversation(body: JsonObject) -> Conversation:
    """Parse the request `body`, tolerating fields of any type."""
    conversation = Conversation("responses", tools=list(_iter_tools(body.get("tools"))))
    conversation.entries += _iter_content_entries(
        body.get("instructions"), "system text", "instructions", "instructions"
    )
    conversation.entries += _iter_content_entries(
        as_text(body.get("input")), "user text", "input", "input[user].content"
    )
    for index, item in enumerate(filter_objects(body.get("input"))):
        conversation.entries += _iter_entries(item, f"input[{index}]")
        conversation.tools += _iter_tools(item.get("tools"))
        conversation.unknown_values += _iter_unknown_values(item)
        if item.get("type") == "web_search_call":
            conversation.searches.append(item.get("action"))
    conversation.has_blank_text = _has_blank_text(
        [{"text": body.get("instructions")}, *filter_objects(body.get("input"))]
    )
    conversation.settings = {
        "model": body.get("model"),
        "max_output_tokens": body.get("max_output_tokens"),
        "reasoning.effort": get_path(body, "reasoning", "effort"),
        "text.format.type": get_path(body, "text", "format", "type"),
        "text.format.schema": get_path(body, "text", "format", "schema"),
        "text.format.strict": get_path(body, "text", "format", "strict"),
        "tool_choice": body.get("tool_choice"),
        "stop": body.get("stop"),
        "parallel_tool_calls": body.get("parallel_tool_calls"),
        "prompt_cache_key": body.get("prompt_cache_key"),
        "detail": [part.get("detail") for part in _get_content_parts(body) if part.get("type") == "input_image"],
        "prompt_cache_options.ttl": get_path(body, "prompt_cache_options", "ttl"),
        "include": sorted(name for name in map(as_text, as_list(body.get("include"))) if "search" in name) or None,
    }
    return conversation


def _get_content_parts(body: JsonObject) -> list[JsonObject]:
    return [*filter_objects(item.get("content") or item.get("output")) for item in filter_objects(body.get("input"))]


def _has_blank_text(containers: list[JsonObject]) -> bool:
    """Return whether any of `containers`, at any depth, has a blank text or an empty list of parts."""
    for container in containers:
        for content in map(container.get, ("text", "content", "output", "summary")):
            is_blank = not content.strip() if isinstance(content, str) else content == []
            if is_blank or _has_blank_text(filter_objects(content)):
                return True
    return False


def _iter_unknown_values(item: JsonObject) -> Iterator[tuple[str, list[str]]]:
    """Yield the path and the strings of `item`, or of each of its parts, if its type is unknown."""
    item_path, field = f"input[{get_element_kind(item)}]", "output" if "output" in item else "content"
    nodes = [(f"{item_path}.{field}[{get_element_kind(part)}]", part) for part in filter_objects(item.get(field))]
    for path, node in [(item_path, item), *nodes]:
        texts = [value for key, value in node.items() if as_text(value) and key not in ("type", "status")]
        if texts and as_text(node.get("type")) not in _KNOWN_TYPES:
            yield path, texts


def _iter_entries(item: JsonObject, location: str) -> Iterator[Entry]:
    """Yield the entries of the input `item`, whose JSON path is `location`."""
    kind, path = as_text(item.get("type")) or "message", f"input[{get_element_kind(item)}]"
    if kind == "message":
        entry_kind = _KINDS_BY_ROLE.get(as_text(item.get("role")), "user text")
        yield from _iter_content_entries(item.get("content"), entry_kind, location, f"{path}.content")
    elif kind == "reasoning":
        field = "content" if item.get("content") else "summary"
        yield from _iter_content_entries(item.get(field), "reasoning", location, f"{path}.{field}")
    elif kind in TOOL_TYPE_BY_CALL_TYPE:
        yield Entry(
            "call", "", location, _parse_call(item), path=f"{path}.{'input' if 'input' in item else 'arguments'}"
        )
    elif kind.removesuffix("_output") in TOOL_TYPE_BY_CALL_TYPE:
        call_id = as_text(item.get("call_id"))
        yield Entry("result", "", location, call_id=call_id)
        yield from _iter_content_entries(item.get("output"), "result", location, f"{path}.output", call_id)


def _iter_content_entries(
    content: Any, kind: EntryKind, location: str, path: str, call_id: str | None = None
) -> Iterator[Entry]:
    """Yield an entry of `kind` for each non-empty text in `content`, and an image entry for each image."""
    for part in [{"text": content}] if isinstance(content, str) else filter_objects(content):
        if part.get("type") == "input_image":
            entry = build_image_entry(as_text(part.get("image_url")), location, call_id)
            yield replace(entry, path=f"{path}[input_image]")
        elif text := as_text(part.get("text")):
            yield Entry(kind, text, location, call_id=call_id, path=path)


def _parse_call(item: JsonObject) -> Call:
    is_custom = item.get("type") == "custom_tool_call"
    payload = as_text(item.get("input" if is_custom else "arguments"))
    return Call(
        as_text(item.get("name")), payload, is_custom, as_text(item.get("namespace")), as_text(item.get("call_id"))
    )


def _iter_tools(tools: Any, namespace: JsonObject | None = None) -> Iterator[Tool]:
    """Yield each of `tools`, flattening namespaces. `namespace` is the enclosing one."""
    for tool in filter_objects(tools):
        if tool.get("type") == "namespace":
            yield from _iter_tools(tool.get("tools"), tool)
            continue
        extras = {name: tool.get(name) for name in _SEARCH_TOOL_FIELDS}
        extras |= {
            "grammar": get_path(tool, "format", "definition"),
            "namespace.description": get_path(namespace, "description"),
        }
        yield Tool(
            as_text(tool.get("type")),
            as_text(tool.get("name")),
            as_text(get_path(namespace, "name")),
            as_text(tool.get("description")),
            tool.get("parameters"),
            tool["strict"] if isinstance(tool.get("strict"), bool) else None,
            {name: value for name, value in extras.items() if value},
        )


def read_response(response: JsonObject, items: list[JsonObject]) -> ModelResponse:
    """Assemble the output from `items` and from the final `response`, which is empty if none arrived."""
    status = response.get("status", "completed")
    if not response:
        answer = ModelResponse("broken off")
    elif status == "incomplete":
        is_filtered = get_path(response, "incomplete_details", "reason") == "content_filter"
        answer = ModelResponse("filtered" if is_filtered else "cut at the limit")
    else:
        answer = ModelResponse("completed" if status == "completed" else "failed")
    for item in items:
        if as_text(item.get("type")) in TOOL_TYPE_BY_CALL_TYPE:
            answer.calls.append(_parse_call(item))
        elif item.get("type") == "reasoning":
            answer.reasoning += _join_text_parts(item.get("summary")) or _join_text_parts(item.get("content"))
        elif item.get("type") == "web_search_call":
            answer.searches.append({name: item[name] for name in ("action", "results") if item.get(name)})
        elif item.get("type") == "message":
            answer.text += _join_text_parts(item.get("content"))
    usage = response.get("usage")
    answer.usage = {
        "input_tokens": as_int(get_path(usage, "input_tokens")),
        "output_tokens": as_int(get_path(usage, "output_tokens")),
        "reasoning_tokens": as_int(get_path(usage, "output_tokens_details", "reasoning_tokens")),
        "cached_tokens": as_int(get_path(usage, "input_tokens_details", "cached_tokens")),
        "cache_write_tokens": as_int(get_path(usage, "input_tokens_details", "cache_write_tokens")),
    }
    return answer


def _join_text_parts(parts: Any) -> str:
    return "".join(as_text(part.get("text")) for part in filter_objects(parts))
