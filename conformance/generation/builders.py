"""Builders for the messages, content parts, tools and tool calls in scenario requests."""

import base64
import struct
import zlib
from typing import Any

from conformance.core.json_values import JsonObject

LONG_ANSWER_PROMPT = "Write every number from 1 to 5000 in order, separated by spaces. Do not skip or abbreviate any."
COLOURS = {"red": (255, 0, 0), "green": (0, 160, 0), "blue": (0, 0, 255), "yellow": (255, 255, 0), "black": (0, 0, 0)}


def build_user_message(content: Any) -> JsonObject:
    """Build a user message with `content` and no `type` field."""
    return {"role": "user", "content": content}


def build_assistant_message(text: str) -> JsonObject:
    """Build an assistant message with `text` as its only part."""
    return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}


def build_text_part(text: str) -> JsonObject:
    """Build an input_text part with `text`."""
    return {"type": "input_text", "text": text}


def build_padded_parts(text: str, part_type: str = "input_text") -> list[JsonObject]:
    """Build three parts of `part_type` with `text` in the middle, since a gateway may keep only the first or last."""
    return [
        {"type": part_type, "text": part_text} for part_text in ("Here is a note.", text, "That is the whole note.")
    ]


def build_image_url(colours: list[str], stripe: int = 128, height: int = 224, *, is_compressed: bool = True) -> str:
    """Build the data URL of a PNG with one vertical stripe for each of `colours`, `stripe` by `height` pixels."""

    def build_chunk(chunk_type: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + chunk_type + data + struct.pack(">I", zlib.crc32(chunk_type + data))

    # A palette would be smaller, but plain RGB is what every decoder reads.
    row = b"\0" + b"".join(bytes(COLOURS[colour]) * stripe for colour in colours)
    header = struct.pack(">IIBBBBB", stripe * len(colours), height, 8, 2, 0, 0, 0)
    png = (
        b"\x89PNG\r\n\x1a\n"
        + build_chunk(b"IHDR", header)
        + build_chunk(b"IDAT", zlib.compress(row * height, 9 if is_compressed else 0))
        + build_chunk(b"IEND", b"")
    )
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"


def build_object_schema(**fields: str) -> JsonObject:
    """Build the schema of an object of required strings. `fields` maps each name to its description."""
    properties = {name: {"type": "string", "description": description} for name, description in fields.items()}
    return {"type": "object", "properties": properties, "required": list(fields), "additionalProperties": False}


def build_function_tool(name: str, description: str, **parameters: str) -> JsonObject:
    """Build a function tool with `name` and `description`. `parameters` maps each name to its description."""
    return {
        "type": "function",
        "name": name,
        "description": description,
        "parameters": build_object_schema(**parameters),
    }


def build_namespace(*tools: JsonObject, description: str = "Tools for everyday errands.") -> JsonObject:
    """Build a namespace with `description` that contains `tools`."""
    return {"type": "namespace", "name": "errands", "description": description, "tools": list(tools)}


WEATHER_TOOL = build_function_tool("get_weather", "Get the current weather in one city.", city="The name of the city.")
PATCH_GRAMMAR = (
    'start: "*** Begin Patch\\n*** Add File: " /[^\\n]+/ "\\n" ("+" /[^\\n]*/ "\\n")+ "*** End Patch" "\\n"?\n'
)
PATCH_TOOL: JsonObject = {
    "type": "custom",
    "name": "apply_patch",
    "description": "Create a file by giving a patch.",
    "format": {"type": "grammar", "syntax": "lark", "definition": PATCH_GRAMMAR},
}


def build_patch(line: str) -> str:
    """Build an apply_patch input that creates a file containing `line`."""
    return f"*** Begin Patch\n*** Add File: note.txt\n+{line}\n*** End Patch\n"


def build_call_output(call: JsonObject, output: Any = "Done.") -> JsonObject:
    """Build the input item that returns `output` for the tool `call`."""
    return {"type": f"{call['type']}_output", "call_id": call.get("call_id"), "output": output}


LOOKUP_TOOL = build_function_tool("look_up", "Look something up in the user's notes.", topic="What to look for.")
DECOY_TOOLS = [
    build_function_tool("set_timer", "Set a timer.", minutes="How long it runs."),
    build_function_tool("play_song", "Play a song.", title="Its title."),
]
TOOLS = {"function": LOOKUP_TOOL, "custom": PATCH_TOOL}


def add_decoy_tools(tool: JsonObject) -> list[JsonObject]:
    """Return `tool` between two decoy tools, since a gateway may keep only the first or last."""
    return [DECOY_TOOLS[0], tool, DECOY_TOOLS[1]]


def build_tool_call(kind: str, text: str = "notes") -> JsonObject:
    """Build a history item that calls the tool `TOOLS[kind]` with `text`."""
    if kind == "function":
        return {"type": "function_call", "call_id": "call_1", "name": "look_up", "arguments": f'{{"topic": "{text}"}}'}
    return {"type": "custom_tool_call", "call_id": "call_1", "name": "apply_patch", "input": build_patch(text)}


def build_tool_turn(kind: str, question: str, output: Any, argument: str = "notes") -> JsonObject:
    """Build the request fields for `question`, a call to `TOOLS[kind]` with `argument`, and the call's `output`."""
    call = build_tool_call(kind, argument)
    return {"input": [build_user_message(question), call, build_call_output(call, output)], "tools": [TOOLS[kind]]}


def build_parallel_turn(question: str, output: str) -> JsonObject:
    """Build the request fields for `question` and three parallel calls, of which the second returns `output`."""
    calls = [
        build_tool_call("function", topic) | {"call_id": f"call_{topic}"} for topic in ("maps", "notes", "letters")
    ]
    outputs = map(build_call_output, calls, ("Nothing found.", output, "Nothing found."))
    return {"input": [build_user_message(question), *calls, *outputs], "tools": [LOOKUP_TOOL]}
