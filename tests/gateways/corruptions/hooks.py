"""The registry of corruptions, and factories for their hooks."""

import json

from tests.gateways.bridge import Bridge

ARGUMENT_CASES = "content.empty-values content.nested content.fractions"
PARALLEL_CALL_CASES = "content.results-reversed content.tool-history delivery.interleaved-calls"
CORRUPTIONS = {}


def register_corruption(name, case_names, **overrides):
    """Registers a `Bridge` subclass with `overrides` as attributes. Callables take no `self`."""
    members = {key: staticmethod(value) if callable(value) else value for key, value in overrides.items()}
    CORRUPTIONS[name] = type(name, (Bridge,), members), case_names.split()


def make_message_hook(transform, *roles, field="content"):
    def apply(chat):
        for message in chat["messages"]:
            if message["role"] in roles and isinstance(message.get(field), str):
                message[field] = transform(message[field])

    return apply


def make_delta_hook(transform, field="content"):
    return lambda deltas: (delta | {field: transform(delta[field])} if delta.get(field) else delta for delta in deltas)


def get_history_calls(chat):
    return [call for message in chat["messages"] for call in message.get("tool_calls", ())]


def get_functions(chat):
    return [tool["function"] for tool in chat.get("tools", ())]


def make_history_arguments_hook(transform):
    return lambda chat: [
        call["function"].update(arguments=transform(call["function"]["arguments"])) for call in get_history_calls(chat)
    ]


def make_schema_hook(transform):
    return lambda chat: [
        function.update(parameters=transform(function["parameters"])) for function in get_functions(chat)
    ]


def remove_members(value, predicate):
    if isinstance(value, dict):
        return {key: remove_members(member, predicate) for key, member in value.items() if not predicate(key, member)}
    return [remove_members(member, predicate) for member in value] if isinstance(value, list) else value


def make_json_transform(transform, **parse_options):
    """Returns a function that applies `transform` to JSON text. Invalid JSON, as in a truncated call, is unchanged."""

    def apply(text):
        try:
            return json.dumps(transform(json.loads(text, **parse_options)))
        except ValueError:
            return text

    return apply


convert_integers_to_floats = make_json_transform(lambda value: value, parse_int=float)


def make_content_parts_hook(transform):
    def apply(chat):
        for message in chat["messages"]:
            if isinstance(message.get("content"), list):
                message["content"] = transform(message["content"])

    return apply
