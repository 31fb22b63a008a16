"""Extracts from a request the texts, images and tools that the simulated model receives."""

import base64
import re
import struct
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from conformance.core.json_values import JsonObject, dump_json

_TOKEN = re.compile(r"\s?(?:[A-Za-z]{1,8}|\d{1,3}|\S)|\s")
_COLOUR_NAMES = {
    (255, 0, 0): "red",
    (0, 160, 0): "green",
    (0, 0, 255): "blue",
    (255, 255, 0): "yellow",
    (0, 0, 0): "black",
    (255, 255, 255): "white",
}


def split_tokens(text: str) -> list[str]:
    """Split `text` into the units that the model generates. `TokenCounter` computes the billed count separately."""
    return _TOKEN.findall(text)


@dataclass
class Prompt:
    """The model's view of a request."""

    texts: list[str] = field(default_factory=list)
    images: list[bytes] = field(default_factory=list)
    tools: list[tuple[str | None, JsonObject]] = field(default_factory=list)
    question: str = ""  # The text of the last user message.
    has_tool_output: bool = False
    messages: list[tuple[str, str]] = field(default_factory=list)  # The role and the text of each message.
    calls: dict[object, str] = field(default_factory=dict)  # The text of each call and its output, by `call_id`.

    def detect_colours(self) -> list[str]:
        """Return the colour names, from left to right, of the image that has the most."""
        return max(map(_detect_png_colours, self.images), key=len)


def _detect_png_colours(png: bytes) -> list[str]:
    """Return the colour names in the first row of `png`. Only unfiltered RGB PNGs are supported."""
    try:
        (width,) = struct.unpack(">I", png[16:20])
        row = zlib.decompressobj().decompress(png[png.index(b"IDAT") + 4 :], 1 + 3 * min(width, 4096))[1:]
    except ValueError, struct.error, zlib.error:
        return []
    pixels = dict.fromkeys(zip(row[::3], row[1::3], row[2::3], strict=False))
    return [_COLOUR_NAMES[pixel] for pixel in pixels if pixel in _COLOUR_NAMES]


def read_prompt(body: JsonObject) -> Prompt:
    """Build the prompt for the valid Responses request `body`."""
    prompt = Prompt()
    _declare_tools(prompt, body.get("tools", []))
    if "instructions" in body:
        prompt.texts.append(body["instructions"])
        prompt.messages.append(("developer", body["instructions"]))
    items: list[JsonObject] = (
        [{"role": "user", "content": body["input"]}] if isinstance(body["input"], str) else body["input"]
    )
    for item in items:
        kind = item.get("type", "message")
        if kind == "additional_tools":
            _declare_tools(prompt, item["tools"])
            continue
        previous_image_count = len(prompt.images)
        text = " ".join(_extract_texts(prompt, _get_item_content(kind, item)))
        prompt.texts.append(text)
        if "role" in item:
            prompt.messages.append((item["role"], text))
        if call_id := item.get("call_id"):
            prompt.calls[call_id] = f"{prompt.calls.get(call_id, '') if kind.endswith('_output') else ''} {text}"
        # A translating gateway moves a tool's image into a user message, which is not a new question.
        is_tool_image = prompt.has_tool_output and len(prompt.images) > previous_image_count and "?" not in text
        if item.get("role") == "user" and not is_tool_image:
            prompt.question, prompt.has_tool_output = text, False
        prompt.has_tool_output |= kind.endswith("_output")
    return prompt


def _get_item_content(kind: str, item: JsonObject) -> Any:
    if kind == "reasoning":
        return item.get("content") or item.get("summary", [])
    if kind.endswith("_call"):
        return f"{item.get('name', '')} {item.get('arguments', item.get('input', ''))}"
    return item["output" if kind.endswith("_output") else "content"]


def _extract_texts(prompt: Prompt, content: Any) -> Iterator[str]:
    """Yield the texts of `content`, and append its images to `prompt`."""
    for part in [{"text": content}] if isinstance(content, str) else content:
        if part.get("type") == "input_image":
            prompt.images.append(decode_image(part["image_url"]) or b"")
        else:
            yield part["text"]


def decode_image(url: str) -> bytes | None:
    """Return the bytes of the base64 image data URL `url`, or None if it is not one."""
    header, _, data = url.partition(";base64,")
    try:
        return base64.b64decode(data, validate=True) if header.startswith("data:image/") else None
    except ValueError:
        return None


def _declare_tools(prompt: Prompt, tools: list[JsonObject]) -> None:
    for tool in tools:
        prompt.texts.append(dump_json(tool).decode())
        if tool["type"] == "namespace":
            prompt.tools += [(tool["name"], member_tool) for member_tool in tool["tools"]]
        else:
            prompt.tools.append((None, tool))
