"""Checks the restrictions that Moonshot has beyond EvoLink's API reference.

Each function returns the message of a 400 response, or None.
"""

from itertools import accumulate
from typing import Any

from conformance.core.json_values import JsonObject, as_object, dump_json, filter_objects, get_path
from conformance.core.tokenizer import iter_text_slices
from conformance.reference_server.prompt import read_prompt, split_tokens
from conformance.spec.moonshot_restrictions import CONTEXT_TOKENS
from conformance.spec.schema_subset import find_schema_problems


def check_moonshot_restrictions(body: JsonObject) -> str | None:
    """Check the request `body`, which must already be valid under the API reference."""
    items = filter_objects(body["input"])
    if "prompt_cache_retention" in body:
        return "Kimi does not support prompt_cache_retention."
    if any(item.get("role") == "assistant" and item.get("content") == [] for item in items):
        return "The content of an assistant message in the input is empty."
    declared = [*filter_objects(container.get("tools")) for container in (body, *items)]
    tools = [*(filter_objects(tool.get("tools")) or [tool]) for tool in declared]
    if any("blocked_domains" in tool or "blocked_domains" in as_object(tool.get("filters")) for tool in tools):
        return "Kimi does not support blocked_domains."
    for part in [*filter_objects(item.get("content", item.get("output"))) for item in items]:
        if part.get("type") in ("input_text", "output_text") and not part.get("text"):
            return "A text part of the input is empty."
        if "prompt_cache_breakpoint" in part:
            return "Kimi does not support prompt_cache_breakpoint."
    format_schema = get_path(body, "text", "format", "schema")
    return _check_call_order(items) or check_schemas(tools, format_schema) or check_context_length(body)


def _check_call_order(items: list[JsonObject]) -> str | None:
    pending_call_ids: set[str] = set()
    for item in items:
        kind = item.get("type", "message")
        if kind == "message" and pending_call_ids:
            return f"A message in the input stands between the call {min(pending_call_ids)!r} and its output."
        if kind in ("function_call", "custom_tool_call"):
            if item["call_id"] in pending_call_ids:
                return f"Two calls of one turn in the input have the call_id {item['call_id']!r}."
            pending_call_ids.add(item["call_id"])
        elif kind.endswith("_output"):
            pending_call_ids.discard(item["call_id"])
    return None


def check_schemas(tools: list[JsonObject], format_schema: Any) -> str | None:
    """Check the parameter schemas of `tools`, and `format_schema`, the schema of the output format."""
    parameters = [tool["parameters"] for tool in tools if tool.get("parameters")]
    if any(get_path(schema, "type") != "object" for schema in parameters):
        return "The parameters of each of the tools must have the type object."
    for owner, schema in [
        *(("one of the tools", schema) for schema in parameters),
        ("the format", format_schema or {}),
    ]:
        for problem in find_schema_problems(schema):
            if problem.is_confirmed_rejected:
                return f"Kimi does not take the schema of {owner}. At {problem.pointer[:200]}, {problem.reason}."
    return None


def check_context_length(body: JsonObject) -> str | None:
    """Check that the prompt in `body` fits in the context window."""
    # A token is at least one byte, so a smaller request needs no counting.
    if len(dump_json(body)) <= CONTEXT_TOKENS:
        return None
    # A list of all tokens would take 20 times the size of the request.
    text_slices = iter_text_slices(" ".join(read_prompt(body).texts))
    for token_count in accumulate(len(split_tokens(text_slice)) for text_slice in text_slices):
        if token_count > CONTEXT_TOKENS:
            return f"The input exceeds the model's limit of {CONTEXT_TOKENS} tokens."
    return None
