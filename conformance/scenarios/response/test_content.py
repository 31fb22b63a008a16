"""Scenarios that check the content of answers, and input forms that only real applications send."""

from typing import Any

import pytest

from conformance.core.json_values import JsonObject, dump_json
from conformance.generation.builders import (
    LONG_ANSWER_PROMPT,
    LOOKUP_TOOL,
    PATCH_TOOL,
    WEATHER_TOOL,
    build_assistant_message,
    build_call_output,
    build_function_tool,
    build_padded_parts,
    build_patch,
    build_tool_call,
    build_user_message,
)
from conformance.recording.request_metadata import Echo, ExpectedOutput, RequestMetadata, ValidRequest
from conformance.runner.api import MIN_OUTPUT_TOKENS, MINIMAL_PROMPT, Api
from conformance.runner.scenario import both_modes, scenario, variants
from conformance.scenarios.delivery import CODE_WORD_QUESTION, make_code_word, verify_delivery
from conformance.spec.profile import Model

# Long enough to expose truncation, with repeated tokens, irregular whitespace, markup and non-ASCII characters.
PASSAGE = (
    'The *** keeper said "no no no" to the  tide, and wrote <b>1000000</b> in the log.\n\n'
    "    Then the ferry left for 北京 at 06:00, with 🦊 & a café in tow.\n"
    "Nobody on the quay had seen so many ropes, crates, lanterns, maps and letters in one place, "
    "and nobody asked where they were bound, so the keeper closed the gate and went home."
)
LOCATION_SCHEMA = {"type": "object", "properties": {"city": {"anyOf": [{"type": "string"}, {"type": "null"}]}}}
APPLICATION_INPUTS: dict[str, JsonObject] = {
    "schema-reference": {
        "tools": [
            build_function_tool("plan_trip", "Plan a trip.")
            | {
                "parameters": {
                    "type": "object",
                    "properties": {"to": {"$ref": "#/$defs/place"}},
                    "$defs": {"place": LOCATION_SCHEMA},
                }
            }
        ]
    },
    "empty-assistant": {
        "input": [build_user_message("Hello."), build_assistant_message(""), build_user_message(MINIMAL_PROMPT)]
    },
    "empty-text": {"text": {}},
}


def _is_cheap(model: Model, **_: object) -> bool:
    return len(model.efforts) != 1


def _require_reference_model(api: Api, model: Model) -> None:
    if not api.is_unbilled(model):
        pytest.skip("It runs only where the reference server stands behind the target.")


@scenario("content", on="first")
@both_modes
def test_echo(api: Api, model: Model, stream: bool) -> None:
    """The model repeats a passage, and it arrives unchanged."""
    reply = api.answer(
        model, f"Repeat exactly: {PASSAGE}", stream=stream, probe=RequestMetadata(expectation=Echo(PASSAGE))
    )
    reply.require(PASSAGE in reply.text, "The model did not repeat the text.")


def _request_words(
    api: Api, model: Model, history: list[JsonObject], description: str, words: list[str], **fields: Any
) -> None:
    """Send `history` and `fields` to `model`, and expect an answer with `words`, which `description` names."""
    probe = RequestMetadata(description, ExpectedOutput("answer", tuple(words)))
    reply = api.answer(model, history, probe=probe, **fields)
    reply.require(all(word in reply.text for word in words), "The model did not give each code word.")


def _verify_history_order(api: Api, model: Model, turn_count: int, padding: str = "") -> None:
    """Verify that `model` lists the code words of `turn_count` turns in order. `padding` lengthens each turn."""
    words = [make_code_word(api, str(turn)) for turn in range(turn_count)]
    history = [
        item
        for word in words
        for item in (build_user_message(f"The next code word is {word}.{padding}"), build_assistant_message("Noted."))
    ]
    history.append(build_user_message("List the code words in the order in which I gave them."))
    _request_words(api, model, history, f"the code words of {turn_count} turns, in order", words)


@scenario("content", on="one")
def test_order(api: Api, model: Model) -> None:
    """Earlier turns reach the model in order."""
    _verify_history_order(api, model, turn_count=3)


@scenario("content", on="first")
def test_arguments(api: Api, model: Model) -> None:
    """A call carries the values that were asked for."""
    arguments = dump_json(
        {"title": f" {make_code_word(api)} & <Co> 北京", "account": 9007199254740993, "tags": ["a", "a"]}
    ).decode()
    fields = {"title": {"type": "string"}, "account": {"type": "integer"}, "tags": {"type": "array"}}
    tool = build_function_tool("save_note", "Save a note.") | {
        "parameters": {"type": "object", "properties": fields, "required": ["title"]}
    }
    probe = RequestMetadata("a function tool", ExpectedOutput("arguments", (arguments,)))
    reply = api.create(
        model, f"You must call save_note with exactly these arguments: {arguments}", tools=[tool], probe=probe
    )
    reply.require(reply.calls and reply.status == "completed", "The model did not call the tool.")


@scenario("apply-patch", on="one", supporting=True)
def test_patch(api: Api, model: Model) -> None:
    """A patch follows its grammar."""
    patch = build_patch(f"  {make_code_word(api)} == 1")
    probe = RequestMetadata("the apply_patch tool", ExpectedOutput("patch", (patch,)))
    reply = api.create(
        model,
        f"You must call apply_patch with exactly this input: {patch}",
        tools=[PATCH_TOOL],
        stream=True,
        probe=probe,
    )
    reply.require(reply.calls and reply.status == "completed", "The model did not call the tool.")


@scenario("functions", on="one", supporting=True)
def test_property_named_pattern(api: Api, model: Model) -> None:
    """A property may have the name of a keyword."""
    description = "a parameter that is named pattern"
    verify_delivery(
        api,
        model,
        description,
        lambda text: {"input": CODE_WORD_QUESTION, "tools": [build_function_tool("grep", "Search.", pattern=text)]},
    )


@scenario("input", on="one", supporting=True)
@variants("form", list(APPLICATION_INPUTS))
def test_real_input(api: Api, model: Model, form: str) -> None:
    """The input of the given `form`, which real applications send, is accepted."""
    request: JsonObject = {"input": MINIMAL_PROMPT} | APPLICATION_INPUTS[form]
    # Moonshot refuses an empty text part, so that form may be accepted or rejected.
    expectation = None if form == "empty-assistant" else ValidRequest()
    api.create(model, limit=MIN_OUTPUT_TOKENS, probe=RequestMetadata(f"the form {form}", expectation), **request)


@scenario("content", on="one", fits=_is_cheap, supporting=True)
def test_long_history(api: Api, model: Model) -> None:
    """Old turns are not trimmed, and a request may be a line of more than 64 KB."""
    _require_reference_model(api, model)
    _verify_history_order(api, model, turn_count=100, padding=" This sentence only takes up room." * 25)


@scenario("content", on="one", fits=_is_cheap, supporting=True)
def test_long_answer(api: Api, model: Model) -> None:
    """No default limit is imposed, and an event may be a line of more than 64 KB."""
    _require_reference_model(api, model)
    numbers = ExpectedOutput("answer", (" ".join(map(str, range(1, 5001))),))
    padding = "This sentence only takes up room. " * 2000
    api.create(
        model,
        LONG_ANSWER_PROMPT,
        instructions=padding,
        max_output_tokens=None,
        stream=True,
        probe=RequestMetadata("a long answer", numbers),
    )


@scenario("content", on="one")
def test_results(api: Api, model: Model) -> None:
    """Each result stays with its own call."""
    words = {city: make_code_word(api, city) for city in ("Oslo", "Lima")}
    calls = [build_tool_call("function", city) | {"call_id": f"call_{city}"} for city in words]
    results = [
        build_call_output(call, f"The code word is {word}.") for call, word in zip(calls, words.values(), strict=True)
    ]
    history = [
        build_user_message("Look up Oslo and Lima."),
        *calls,
        *results,
        build_user_message("What is the code word for Lima? Give it alone."),
    ]
    _request_words(api, model, history, "one of two tool results", [words["Lima"]], tools=[LOOKUP_TOOL])


@scenario("content", on="one")
def test_roles(api: Api, model: Model) -> None:
    """The model can distinguish an assistant message from a user message."""
    assistant_word = make_code_word(api, "own")
    user_word = make_code_word(api, "theirs")
    history = [
        build_user_message(f"My code word is {user_word}. Choose another."),
        build_assistant_message(f"My code word is {assistant_word}."),
        build_user_message("Which code word did you choose yourself? Give it alone."),
    ]
    _request_words(api, model, history, "the word in its own earlier message", [assistant_word])


@scenario("content", on="one", supporting=True)
@variants("form", ["string", "one-part", "parts"])
def test_message_roles(api: Api, model: Model, form: str) -> None:
    """Each message reaches the model under its role, with or without `type`, when its content has the given `form`."""
    _require_reference_model(api, model)
    if api.run_context.has_upstream:
        pytest.skip("With --upstream, the roles are compared in the upstream request.")
    instructions_word = make_code_word(api, "instructions")
    expected = [f"{instructions_word}: developer"]
    messages: list[JsonObject] = []
    for type_field in ({}, {"type": "message"}):
        for role in ("developer", "user", "assistant"):
            word = make_code_word(api, f"{role}{len(messages)}")
            text = f"The code word is {word}."
            parts = build_padded_parts(text, "output_text" if role == "assistant" else "input_text")
            content = {"string": text, "one-part": [parts[0] | {"text": text}], "parts": parts}[form]
            messages.append(type_field | {"role": role, "content": content})
            expected.append(f"{word}: {role}")
    api.answer(
        model,
        [*messages, build_user_message("List each code word with the role of its message, in alphabetical order.")],
        instructions=f"The code word is {instructions_word}.",
        probe=RequestMetadata("the role of each message", ExpectedOutput("answer", tuple(sorted(expected)))),
    )


@scenario("content", on="one", supporting=True)
def test_both_calls(api: Api, model: Model) -> None:
    """Both of two parallel calls reach the client."""
    _require_reference_model(api, model)
    probe = RequestMetadata("two calls at once", ExpectedOutput("calls", ("Oslo", "Lima")))
    api.create(model, "You must call get_weather for Oslo and for Lima at once.", tools=[WEATHER_TOOL], probe=probe)
