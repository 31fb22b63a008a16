"""The protocol-neutral data model of a request and of a model's output."""

import base64
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Literal

from conformance.recording.exchange import Dialect

EntryKind = Literal["system text", "user text", "assistant text", "reasoning", "call", "result", "image"]


@dataclass(frozen=True)
class Call:
    """A call to a function tool or a custom tool."""

    name: str
    payload: str  # The arguments of a function, or the input of a custom tool.
    is_custom: bool = False
    namespace: str = ""
    id: str = ""

    @property
    def kind(self) -> str:
        return "custom" if self.is_custom else "function"


@dataclass(frozen=True)
class Entry:
    """One text, image, tool call or tool result of a conversation."""

    kind: EntryKind
    text: str  # For an image, the fingerprint of its bytes.
    location: str  # Its JSON path in the request.
    call: Call | None = None
    call_id: str | None = None  # Set for a tool result, and for an image in one.
    path: str = ""  # In a Responses request: its JSON path, with the kind of each element for its index.


@dataclass(frozen=True)
class Tool:
    """A tool that a request declares."""

    kind: str  # "function", "custom", or one that the server runs, such as "web_search".
    name: str = ""
    namespace: str = ""
    description: str = ""
    schema: Any = None
    strict: bool | None = None
    # Fields that only Responses supports: a grammar, a namespace's description, or search settings.
    extras: dict[str, Any] = field(default_factory=dict)


@dataclass
class Conversation:
    """The input, tools and settings of one request."""

    dialect: Dialect
    entries: list[Entry] = field(default_factory=list)
    tools: list[Tool] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)  # Those that the protocol supports; None if unset.
    searches: list[Any] = field(default_factory=list)  # Earlier search actions. Only Responses replays them.
    # The path and the strings of each item or part whose type the spec does not have.
    unknown_values: list[tuple[str, list[str]]] = field(default_factory=list)
    has_blank_text: bool = False  # If so, a gateway that joins texts may leave a trailing separator.


@dataclass
class ModelResponse:
    """The output and token usage of one response, and how it ended."""

    finish_reason: Literal["completed", "cut at the limit", "filtered", "failed", "broken off", "an error"]
    reasoning: str = ""
    text: str = ""
    calls: list[Call] = field(default_factory=list)
    usage: dict[str, int | None] = field(default_factory=dict)
    searches: list[Any] = field(default_factory=list)  # The action and results of each web search.

    @property
    def is_finished(self) -> bool:
        """Whether the response ended without an error."""
        return self.finish_reason in ("completed", "cut at the limit", "filtered")


def build_image_entry(url: str, location: str, call_id: str | None = None) -> Entry:
    """Build the entry for the image at `url`, found at `location` in the request or in the result of `call_id`."""
    try:
        data = base64.b64decode(url.partition(";base64,")[2]) or url.encode()
    except ValueError:
        data = url.encode()
    media_type = url[5:40].partition(";")[0].lower() if url.startswith("data:") else "image"
    return Entry(
        "image", f"{media_type} of {len(data):,} bytes, {sha256(data).hexdigest()[:8]}", location, call_id=call_id
    )
