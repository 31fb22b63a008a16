"""Reproduces the second request of a tool loop as each real client sends it. A test compares them with the clients."""

from collections.abc import Callable
from copy import deepcopy

from conformance.core.json_values import JsonObject
from conformance.generation.builders import (
    PATCH_TOOL,
    WEATHER_TOOL,
    build_function_tool,
    build_namespace,
    build_text_part,
    build_user_message,
)

Quirk = Callable[[JsonObject], object]


def _set_fields(**fields: object) -> Quirk:
    return lambda body: body.update(deepcopy(fields))


def _update_items(item_type: str, **fields: object) -> Quirk:
    """Return a quirk that sets `fields` on each input item and tool of `item_type`."""
    return lambda body: [
        item.update(fields) for item in (*body["input"], *body["tools"]) if item.get("type") == item_type
    ]


def _add_tool(tool: JsonObject) -> Quirk:
    return lambda body: body["tools"].append(deepcopy(tool))


def _prepend_messages(*messages: JsonObject) -> Quirk:
    return lambda body: body.update(input=[*messages, *body["input"]])


def _drop_reasoning(body: JsonObject) -> None:
    body["input"] = [item for item in body["input"] if item.get("type") != "reasoning"]


def _build_message(role: str, text: str) -> JsonObject:
    return {"type": "message", "id": f"msg_{role}", "role": role, "content": [build_text_part(text)]}


_FULL_ITEM_QUIRKS = {
    "the id and status of a replayed call": _update_items("function_call", id="fc_1", status="completed"),
    "the id and status of replayed reasoning": _update_items("reasoning", id="rs_1", status="completed"),
    "encrypted_content: null": _update_items("reasoning", encrypted_content=None),
}
_SYSTEM_ROLE_QUIRKS = {"the role system": _prepend_messages({"role": "system", "content": "Be brief."})}
_STRICT_QUIRKS = {"a strict function": _update_items("function", strict=True)}

# The quirks of each client, by the name that a finding reports.
CLIENT_QUIRKS: dict[str, dict[str, Quirk]] = {
    "codex": {
        "the include reasoning.encrypted_content": _set_fields(include=["reasoning.encrypted_content"]),
        "reasoning.summary": _set_fields(reasoning={"summary": "auto"}),
        "client_metadata": _set_fields(client_metadata={"session_id": "1"}),
        "prompt_cache_key": _set_fields(prompt_cache_key="1"),
        "parallel_tool_calls": _set_fields(parallel_tool_calls=True),
        "store: false": _set_fields(store=False),
        "tool_choice: auto": _set_fields(tool_choice="auto"),
        "web_search.external_web_access": _update_items("web_search", external_web_access=False),
        "the web_search tool": _add_tool({"type": "web_search"}),
        "a namespace of tools": _add_tool(
            build_namespace(build_function_tool("ask_user", "Ask.", question="What.") | {"strict": False})
        ),
        "the apply_patch tool": _add_tool(PATCH_TOOL),
        "content: null on replayed reasoning": _update_items("reasoning", id="rs_1", content=None),
        "encrypted_content: null": _update_items("reasoning", encrypted_content=None),
        "developer messages with an id": _prepend_messages(
            _build_message("developer", "Be brief."), _build_message("user", "Hello.")
        ),
    },
    "openai-python": _FULL_ITEM_QUIRKS,
    "openai-node": {"parsed_arguments: null": _update_items("function_call", parsed_arguments=None)}
    | _FULL_ITEM_QUIRKS,
    "vercel-ai": {
        "store: false": _set_fields(store=False),
        "tool_choice: auto": _set_fields(tool_choice="auto"),
        "$schema in a tool's parameters": _update_items(
            "function", parameters=WEATHER_TOOL["parameters"] | {"$schema": "http://json-schema.org/draft-07/schema#"}
        ),
        "strict: false": _update_items("function", strict=False),
        "a call without its reasoning": _drop_reasoning,
    }
    | _SYSTEM_ROLE_QUIRKS,
    "pydantic-ai": {
        "tool_choice: auto": _set_fields(tool_choice="auto"),
        "a call without its reasoning": _drop_reasoning,
    }
    | _STRICT_QUIRKS
    | _SYSTEM_ROLE_QUIRKS,
    "langchain": {
        "replayed reasoning with the status in_progress": _update_items("reasoning", id="rs_1", status="in_progress"),
        "the id of a replayed call": _update_items("function_call", id="fc_1"),
        "strict: false": _update_items("function", strict=False),
    }
    | _SYSTEM_ROLE_QUIRKS,
    "openai-agents": {
        "an empty include": _set_fields(include=[]),
        "instructions": _set_fields(instructions="Be brief."),
    }
    | _STRICT_QUIRKS
    | _FULL_ITEM_QUIRKS,
}


def build_client_request(quirks: list[Quirk]) -> JsonObject:
    """Build the second request of a tool loop and apply `quirks` to it."""
    body: JsonObject = {
        "input": [
            build_user_message("What is the weather in Paris?"),
            {"type": "reasoning", "summary": [{"type": "summary_text", "text": "I will look it up."}]},
            {
                "type": "function_call",
                "call_id": "get_weather_0",
                "name": "get_weather",
                "arguments": '{"city":"Paris"}',
            },
            {"type": "function_call_output", "call_id": "get_weather_0", "output": "It is sunny."},
        ],
        "tools": [dict(WEATHER_TOOL)],
        "stream": True,
    }
    # An earlier quirk may depend on a later one, so they are applied in reverse.
    for apply_quirk in reversed(quirks):
        apply_quirk(body)
    return body
