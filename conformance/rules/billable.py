"""Extracts the billable content of an exchange: its texts, and an allowance for the tokens that frame them.

The allowances are slightly above what Moonshot bills for kimi-k3: 86 around one message, about 90 more for a small
tool or a format, 13 to 16 around an answer, and 44 around a call with one argument.
"""

import json
from dataclasses import dataclass, field
from typing import Any

from conformance.core.json_values import JsonObject, as_text, filter_objects
from conformance.rules.parsed_exchange import ParsedExchange, get_item_text
from conformance.spec.profile import Model
from conformance.spec.request import TOOL_TYPE_BY_CALL_TYPE, Request

# Framing allowances, in tokens.
_PROMPT, _ITEM, _PART, _DECLARATION, _TOOL = 100, 24, 4, 96, 48
_ANSWER = 16
_CALL = 40
_ARGUMENT = 20


@dataclass
class Billable:
    """The content that accounts for a token count. `framing` is an allowance in tokens."""

    texts: list[str] = field(default_factory=list)
    structures: list[str] = field(default_factory=list)  # JSON, which the chat template may serialize differently.
    framing: int = 0

    def add_call(self, call: JsonObject) -> None:
        arguments = as_text(call.get("arguments"))
        if "input" in call:
            # A translating gateway wraps a custom tool as a function, whose argument is escaped JSON.
            arguments = json.dumps(as_text(call["input"]))
        self.texts += [as_text(call.get(name)) for name in ("namespace", "name")]
        self.structures.append(arguments)
        self.framing += _CALL + _ARGUMENT * max(arguments.count('":'), 1)

    def add_declaration(self, declaration: Any, tool_count: int = 0) -> None:
        self.structures.append(json.dumps(declaration, ensure_ascii=False))
        self.framing += _DECLARATION + _TOOL * tool_count


def get_billed_model(parsed_exchange: ParsedExchange) -> Model | None:
    """Return the model of `parsed_exchange`, or None if its token counts cannot be recounted with Kimi's tokenizer."""
    # When the upstream is captured, its own counts are the reference.
    if not parsed_exchange.finished or parsed_exchange.probe.has_upstream_trace:
        return None
    model = parsed_exchange.model
    return model if model and model.vocabulary != "other" else None


def has_all_billed_output(parsed_exchange: ParsedExchange) -> bool:
    """Return whether `parsed_exchange` contains all the output that its token counts cover.

    A server that runs tools itself generates several times, and sums the counts.
    """
    tools = (
        [tool for _, tool in parsed_exchange.request.tools]
        if parsed_exchange.request
        else filter_objects(parsed_exchange.response.get("tools"))
    )
    return (
        parsed_exchange.is_single_generation
        and _are_client_side_tools(tools)
        and parsed_exchange.incomplete_reason != "content_filter"
    )


def _are_client_side_tools(tools: list[JsonObject]) -> bool:
    return all(tool.get("type") in ("function", "custom", "namespace") for tool in tools)


def build_billable_answer(parsed_exchange: ParsedExchange) -> Billable:
    """Return the billable output of `parsed_exchange`, excluding reasoning."""
    messages = parsed_exchange.get_items("message")
    refusals = [as_text(part.get("refusal")) for part in parsed_exchange.message_parts]
    answer = Billable([*map(get_item_text, messages), *refusals], framing=_ANSWER * max(len(messages), 1))
    for call in parsed_exchange.calls:
        answer.add_call(call)
    return answer


def build_billable_input(request: Request) -> Billable | None:
    """Return the billable input of `request`.

    Return None if it is not all visible as text, as with an image, search results or a `$ref` that may be expanded.
    """
    body = request.body
    if request.has_stored_input or not _are_client_side_tools([tool for _, tool in request.tools]):
        return None
    prompt = Billable(framing=_PROMPT)
    if tools := request.top_level_tools:
        prompt.add_declaration(tools, len(tools) + sum(len(filter_objects(tool.get("tools"))) for tool in tools))
        # Where a namespace is flattened, each of its tools gets its description.
        prompt.texts += [
            as_text(group.get("description")) for group in tools for _ in filter_objects(group.get("tools"))
        ]
    if request.format.get("type", "text") != "text":
        prompt.add_declaration(request.format)
    if any('"$ref"' in structure for structure in prompt.structures):
        return None
    string_items = [{"content": body[name]} for name in ("instructions", "input") if isinstance(body.get(name), str)]
    is_text_only = all(
        _add_item(prompt, item) for item in [*string_items, *filter_objects(body.get("instructions")), *request.items]
    )
    return prompt if is_text_only and (string_items or request.items) else None


def _add_item(prompt: Billable, item: JsonObject) -> bool:
    """Add `item` to `prompt`, and return whether it consists of text only."""
    kind = as_text(item.get("type")) or "message"
    prompt.framing += _ITEM
    if kind in TOOL_TYPE_BY_CALL_TYPE:
        prompt.add_call(item)
    elif kind == "additional_tools":
        prompt.framing += _DECLARATION
    elif kind.removesuffix("_output") in TOOL_TYPE_BY_CALL_TYPE:
        prompt.framing += _ITEM
    elif kind not in ("message", "reasoning") or item.get("encrypted_content"):
        return False
    for content in (item[name] for name in ("content", "summary", "output") if item.get(name)):
        parts = [{"text": content}] if isinstance(content, str) else filter_objects(content)
        if not parts or not all(isinstance(part.get("text"), str) for part in parts):
            return False
        prompt.texts += [part["text"] for part in parts]
        prompt.framing += _PART * (len(parts) - 1)
    return True
