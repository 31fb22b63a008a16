"""A trigger states what the reproducer must lack, and one cause with several effects is one defect."""

import json

import pytest

from conformance.core.json_values import as_list, as_object, parse_json
from tests.gateways.bridge import Bridge, TranslationError
from tests.gateways.harness import get_error_defects, start_gateway


def list_items(body):
    return body["input"] if isinstance(body["input"], list) else []


class ParametersRequiringBridge(Bridge):
    def request(self, body):
        if any(tool["type"] == "function" and "parameters" not in tool for tool in body.get("tools", ())):
            raise TranslationError("A tool has no parameters.")


class UndeclaredCallRejectingBridge(Bridge):
    def request(self, body):
        declared_names = {tool["name"] for tool in body.get("tools", ())}
        if any(item.get("name") not in declared_names for item in list_items(body) if "arguments" in item):
            raise TranslationError("A tool is not declared.")


class GreetingDroppingBridge(Bridge):
    def chat(self, chat):
        first_message = chat["messages"][0]
        if first_message["role"] == "assistant" and "tool_calls" not in first_message:
            del chat["messages"][0]


class DeduplicatingBridge(Bridge):
    def chat(self, chat):
        messages = chat["messages"]
        chat["messages"] = [
            message for index, message in enumerate(messages) if messages[index - 1 : index] != [message]
        ]


class TrailingTextDroppingBridge(Bridge):
    def deltas(self, deltas):
        has_call = False
        for delta in deltas:
            has_call |= bool(delta.get("tool_calls"))
            yield delta | {"content": None} if has_call else delta


class ReasoningDroppingBridge(Bridge):
    def chat(self, chat):
        for message in chat["messages"]:
            if message.get("tool_calls") and message.get("content"):
                message.pop("reasoning_content", None)


class NullDroppingBridge(Bridge):
    def request(self, body):
        items = list_items(body)
        items[:] = [item for item in items if item.get("encrypted_content", "") is not None]


class UnionShorteningBridge(Bridge):
    def chat(self, chat):
        for tool in chat.get("tools", ()):
            for schema in tool["function"].get("parameters", {}).get("properties", {}).values():
                del schema.get("anyOf", [])[1:]


class StringDroppingBridge(Bridge):
    def request(self, body):
        for item in list_items(body):
            if item.get("role") == "assistant" and isinstance(item["content"], str):
                item["content"] = []


class LaterPartsDroppingBridge(Bridge):
    def request(self, body):
        for item in list_items(body):
            if item.get("role") == "assistant" and isinstance(item["content"], list):
                del item["content"][1:]


class ResultUnwrappingBridge(Bridge):
    def chat(self, chat):
        for message in chat["messages"]:
            if message["role"] == "tool":
                message["content"] = as_object(parse_json(message["content"])).get("content", message["content"])


class SeparatorRejectingBridge(Bridge):
    def request(self, body):
        if len(json.dumps(body, ensure_ascii=False).splitlines()) > 1:
            raise TranslationError("The body has several lines.")


class ImageOnlyDroppingBridge(Bridge):
    def request(self, body):
        items = list_items(body)
        items[:] = [
            item for item in items if {part["type"] for part in as_list(item.get("content"))} != {"input_image"}
        ]


class AdditionalToolsIgnoringBridge(Bridge):
    def request(self, body):
        for item in list_items(body) if body.get("tools") else ():
            item["tools"] = []


CONDITIONS = [
    (ParametersRequiringBridge, "content.bare-tool content.call", "`tools[function].parameters` is absent"),
    (
        UndeclaredCallRejectingBridge,
        "content.undeclared-history content.ends-with-result",
        "`input[function_call].name` matches no `tools[function].name`",
    ),
    (DeduplicatingBridge, "content.same-message", "`input[user].content` has the same value twice"),
    (NullDroppingBridge, "habits.null-fields", "`input[reasoning].encrypted_content` is null"),
    (UnionShorteningBridge, "content.schema", "has `anyOf` with 2 or more members."),
    (ResultUnwrappingBridge, "content.whole-texts", "is a JSON object with the member `content`."),
    (ImageOnlyDroppingBridge, "content.image-only content.images", "`input[user].content[input_text]` is absent."),
    # The request is refused at the first of these, which masks the others.
    (SeparatorRejectingBridge, "content.line-ends", r"contains `\x85` or contains `\u2028` or contains `\u2029`"),
]
# These exercise the same code as CONDITIONS, so only benchmarks/test_trials.py runs them.
SIMILAR_CONDITIONS = [
    (GreetingDroppingBridge, "content.item-order", "`input[assistant]` is the first turn"),
    (ReasoningDroppingBridge, "content.item-order", "`input[function_call]` directly follows `input[assistant]`"),
    (
        StringDroppingBridge,
        "content.plain-history content.history",
        "`input[assistant].content` is of the type string",
    ),
    (TrailingTextDroppingBridge, "content.trailing-text", "the model writes text after another item"),
    # Two messages with one part each are no counterexample.
    (LaterPartsDroppingBridge, "content.parts content.same-role", "2 or more entries of the kind `output_text`."),
    (AdditionalToolsIgnoringBridge, "content.item-order content.additional-tools", "and `tools` has an entry."),
]


def check_condition(cli, bridge, cases, condition):
    with start_gateway(cli, bridge()) as gateway:
        (defect,) = get_error_defects(gateway.run(cases, "--baseline=known.toml", "--update-baseline"))
    assert condition in defect["trigger"]


@pytest.mark.parametrize(("bridge", "cases", "condition"), CONDITIONS)
def test_the_trigger_has_a_condition_that_reduction_alone_cannot_find(cli, bridge, cases, condition):
    check_condition(cli, bridge, cases, condition)
