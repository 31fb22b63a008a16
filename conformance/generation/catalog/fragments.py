"""Constants and builders for the messages, tools and calls in generated conversations."""

from collections.abc import Iterator
from typing import Any

from conformance.core.json_values import JsonObject
from conformance.generation.builders import (
    build_assistant_message,
    build_call_output,
    build_image_url,
    build_text_part,
)
from conformance.generation.conversations import TEXT, Patch
from conformance.generation.features import Feature

TEXT_ARGUMENTS = f'{{"text": "{TEXT}"}}'
PARAMETERS: JsonObject = {"type": "object", "properties": {"text": {"type": "string"}}}
USER = {"role": "user", "content": TEXT}
DEVELOPER = {"role": "developer", "content": TEXT}
ANSWER = build_assistant_message(TEXT)
REASONING: JsonObject = {"type": "reasoning", "summary": [{"type": "summary_text", "text": TEXT}]}
PART = build_text_part(TEXT)
STREAM = {"request": {"stream": True}}
NEXT_TURN = {"link": "history", "request": {"input": TEXT}}
# With these, a conversation has a text in every location.
ALL_TEXTS = [
    *("content.instructions", "content.developer", "content.history", "content.tool-history", "content.parts"),
    *("content.reasoning", "content.text-and-call", "delivery.one-character"),
]


def build_tool(name: str = "note", **fields: Any) -> JsonObject:
    return {"type": "function", "name": name, "description": TEXT, "parameters": PARAMETERS} | fields


def build_call(call_id: str = "a", arguments: str = TEXT_ARGUMENTS, name: str = "note", **fields: Any) -> JsonObject:
    return {"type": "function_call", "call_id": call_id, "name": name, "arguments": arguments} | fields


def build_loop(*calls: JsonObject, output: Any = TEXT) -> list[JsonObject]:
    """Build a turn in which the model made `calls`, each of which returned `output`."""
    return [USER, REASONING, *calls, *(build_call_output(call, output) for call in calls)]


def build_image(colour: str = "red", size: int = 8, **fields: str) -> JsonObject:
    return {"type": "input_image", "image_url": build_image_url([colour], size, size), **fields}


def build_namespace(name: str, *tools: JsonObject) -> JsonObject:
    return {"type": "namespace", "name": name, "description": "A group of tools.", "tools": list(tools)}


def build_turn_patch(*items: JsonObject) -> Patch:
    """Add a turn of `items` to the history."""
    return {"turns": [list(items)], "tools": [build_tool()] * any("call_id" in item for item in items)}


def build_calls_patch(*payloads: str, **script: Any) -> Patch:
    """Let the model make one call for each of `payloads`, in a response with the fields `script`."""
    return {
        "tools": [build_tool()],
        "calls": [{"tool": "note", "payload": payload} for payload in payloads],
        "script": script,
    }


def build_tools_patch(*tools: JsonObject) -> Patch:
    """Declare `tools`, and let the model call each."""
    return {"tools": list(tools), "calls": [{"tool": tool["name"], "payload": '{"text": "a"}'} for tool in tools]}


def define_family(family: str, patches: dict[str, Patch | list[Patch]], **options: Any) -> Iterator[Feature]:
    """Yield a feature of `family` with `options` for each of `patches`, which is one variant or several."""
    for name, variants in patches.items():
        yield Feature(f"{family}.{name}", variants if isinstance(variants, list) else [variants], **options)
