"""Finds request forms that EvoLink's API reference allows but Moonshot rejects.

The evidence for each form is a capture, Moonshot's documentation, or two independent reports.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from conformance.core.json_values import JsonObject, as_object, as_text, filter_objects, format_value, get_path

CONTEXT_TOKENS = 1_048_576
_CALL_TYPES = ("function_call", "custom_tool_call")
_BYTES_PER_TOKEN = 4

type DeclaredTool = tuple[str | None, JsonObject]  # A tool, after the name of its namespace.


class RejectionRisk(NamedTuple):
    """A part of a request that Moonshot rejects or may reject."""

    field: str
    kind: str
    message: str
    is_certain: bool = True  # If False, Moonshot may accept it.

    @property
    def subject(self) -> str:
        return f"request.{self.field}: {self.kind}"


class DeclaredSchema(NamedTuple):
    """A JSON Schema that a request declares for a tool's parameters or for the output format."""

    field: str  # The top-level request field.
    owner: str  # A noun phrase for messages, such as "the format".
    schema: Any

    @property
    def is_tool_schema(self) -> bool:
        return self.field == "tools"


def collect_declared_schemas(tools: list[DeclaredTool], field: str, output_format: JsonObject) -> list[DeclaredSchema]:
    """Return the schemas of `tools` and of `output_format` at `field`."""
    declared = []
    for namespace, tool in tools:
        if tool.get("parameters") is not None:
            name = ".".join(filter(None, [namespace, as_text(tool.get("name"))]))
            declared.append(DeclaredSchema("tools", f"the tool {format_value(name)}", tool["parameters"]))
    if output_format.get("schema") is not None:
        declared.append(DeclaredSchema(field, "the format", output_format["schema"]))
    return declared


def collect_chat_schemas(body: JsonObject) -> list[DeclaredSchema]:
    """Return the schemas that the Chat Completions request `body` declares."""
    tools = [*filter_objects(container.get("tools")) for container in (body, *filter_objects(body.get("messages")))]
    output_format = as_object(get_path(body, "response_format", "json_schema"))
    return collect_declared_schemas(
        [(None, as_object(tool.get("function"))) for tool in tools], "response_format", output_format
    )


def find_input_risks(body: JsonObject) -> Iterator[RejectionRisk]:
    """Yield the rejection risks in the input and the cache settings of the request `body`."""
    items = filter_objects(body.get("input"))
    texts = [as_text(body.get("instructions")), as_text(body.get("input"))]
    if body.get("prompt_cache_retention") is not None:
        message = "The request sets prompt_cache_retention. Use prompt_cache_options.ttl instead."
        yield RejectionRisk("prompt_cache_retention", "unsupported", message)
    for index, item in enumerate(items):
        if item.get("role") == "assistant" and item.get("content") == []:
            message = f"input[{index}] is an assistant message with no content. Omit the message."
            yield RejectionRisk("input", "empty assistant message", message)
        parts = filter_objects(item.get("content", item.get("output")))
        texts += [as_text(item.get(field)) for field in ("content", "output", "arguments", "input")]
        texts += [as_text(part.get("text")) for part in parts]
        if any(part.get("type") in ("input_text", "output_text") and part.get("text") == "" for part in parts):
            yield RejectionRisk(
                "input", "empty text part", f"input[{index}] has an empty text part. Leave the part out."
            )
        if any(part.get("prompt_cache_breakpoint") is not None for part in parts):
            message = f"input[{index}] sets prompt_cache_breakpoint. Leave it out, as Kimi caches by itself."
            yield RejectionRisk("input", "prompt_cache_breakpoint", message)
    yield from _find_context_overflow(texts)


def find_call_order_risks(items: list[JsonObject]) -> Iterator[RejectionRisk]:
    """Yield the rejection risks in how the input `items` pair calls with their outputs."""
    pending_call_indices: dict[str, int] = {}  # The input index of each call that has no output yet.
    last_message_index = -1
    for index, item in enumerate(items):
        kind = as_text(item.get("type")) or "message"
        call_id = as_text(item.get("call_id"))
        if kind == "message":
            last_message_index = index
        elif kind in _CALL_TYPES:
            if pending_call_indices.get(call_id, -1) > last_message_index:
                message = f"Two calls of one turn have the call_id {format_value(call_id)}. Give each its own."
                yield RejectionRisk("input", "calls with one id", message)
            pending_call_indices[call_id] = index
        elif (
            kind.removesuffix("_output") in _CALL_TYPES
            and pending_call_indices.pop(call_id, index) < last_message_index
        ):
            message = (
                f"The message at input[{last_message_index}] stands between the call {format_value(call_id)} "
                "and its output. Move it before the calls, or after their outputs."
            )
            yield RejectionRisk("input", "message before an output", message)


def _find_context_overflow(texts: list[str]) -> Iterator[RejectionRisk]:
    if sum(map(len, texts)) <= CONTEXT_TOKENS:
        return
    # A word is at least one token, so only `word_count` proves an overflow.
    word_count = sum(len(text.split(maxsplit=CONTEXT_TOKENS)) for text in texts)
    byte_count = sum(len(text.encode(errors="replace")) for text in texts)
    if word_count > CONTEXT_TOKENS or byte_count > CONTEXT_TOKENS * _BYTES_PER_TOKEN:
        message = (
            f"The input has {byte_count:,} bytes of text, and the context holds {CONTEXT_TOKENS:,} tokens. Shorten it."
        )
        yield RejectionRisk("input", "beyond the context", message, is_certain=word_count > CONTEXT_TOKENS)


def find_tool_risks(search_tools: list[JsonObject], schemas: list[DeclaredSchema]) -> Iterator[RejectionRisk]:
    """Yield the rejection risks in a request's `search_tools` and declared `schemas`."""
    for tool in search_tools:
        if get_path(tool, "filters", "blocked_domains") is not None or tool.get("blocked_domains") is not None:
            yield RejectionRisk(
                "tools", "blocked_domains", "The search sets blocked_domains. Use allowed_domains instead."
            )
        if tool.get("search_context_size") is not None:
            yield RejectionRisk("tools", "search_context_size", "The search sets search_context_size. Leave it out.")
    for declared in schemas:
        # Moonshot checks the root type before all else. Its behaviour for an empty schema is unknown.
        if declared.is_tool_schema and declared.schema and get_path(declared.schema, "type") != "object":
            message = f'The parameters of {declared.owner} lack "type": "object" at their root. Add it.'
            yield RejectionRisk("tools", "root is no object", message)
