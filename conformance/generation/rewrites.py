"""Converts a generated request to an equivalent form, such as all tools in a namespace or all texts as parts."""

from typing import Literal

from conformance.core.json_values import JsonObject, as_list

type Rewrite = Literal["namespace", "additional tools", "parts", "strings"]

NAMESPACE = "mcp__files"
# A longer name could exceed the upstream's limit once it is joined to its namespace, which is a feature of its own.
_MAX_NAME_LENGTH = 64


def rewrite_step(step: JsonObject, rewrites: list[Rewrite]) -> None:
    """Apply `rewrites` to the request and the script of `step`, in place."""
    request = step["request"]
    if "namespace" in rewrites:
        _move_tools_to_namespace(request, step["upstream"].get("exact_calls", []))
    if "additional tools" in rewrites:
        _move_tools_to_input(request)
    for item in as_list(request["input"]):
        key = "content" if "role" in item else "output"
        content, part_type = item.get(key), "output_text" if item.get("role") == "assistant" else "input_text"
        if "parts" in rewrites and isinstance(content, str) and content.strip():
            item[key] = [{"type": part_type, "text": content}]
        elif "strings" in rewrites and [part["type"] for part in as_list(content)] == [part_type]:
            item[key] = content[0]["text"]


def _move_tools_to_input(request: JsonObject) -> None:
    tools = request.pop("tools")
    declared = [tool for tool in tools if "name" in tool]
    request["input"].insert(0, {"type": "additional_tools", "role": "developer", "tools": declared})
    if server_tools := [tool for tool in tools if tool not in declared]:
        request["tools"] = server_tools


def _move_tools_to_namespace(request: JsonObject, scripted_calls: list[JsonObject]) -> None:
    members = [
        tool for tool in request["tools"] if tool["type"] == "function" and len(tool["name"]) <= _MAX_NAME_LENGTH
    ]
    namespace = {"type": "namespace", "name": NAMESPACE, "description": "A group of tools.", "tools": members}
    request["tools"] = [namespace, *(tool for tool in request["tools"] if tool not in members)]
    names = {tool["name"] for tool in members}
    for call in (*request["input"], *scripted_calls):
        if call.get("name", call.get("tool")) in names and not call.get("namespace"):
            call["namespace"] = NAMESPACE
