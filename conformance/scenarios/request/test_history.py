"""Scenarios for conversation history: earlier reasoning, calls, results and searches reach the model."""

from conformance.core.json_values import JsonObject
from conformance.generation.builders import (
    TOOLS,
    build_assistant_message,
    build_padded_parts,
    build_parallel_turn,
    build_tool_turn,
    build_user_message,
)
from conformance.recording.request_metadata import RequestMetadata
from conformance.runner.api import MIN_OUTPUT_TOKENS, MINIMAL_PROMPT, Api
from conformance.runner.scenario import scenario, variants
from conformance.scenarios.delivery import CODE_WORD_QUESTION, build_code_word_text, make_code_word, verify_delivery
from conformance.spec.profile import Model


def _build_reasoning_history(**parts: str) -> JsonObject:
    """Build a request whose history has a reasoning item. `parts` maps `summary` or `content` to its text."""
    part_types = {"summary": "summary_text", "content": "reasoning_text"}
    reasoning = {"type": "reasoning"} | {
        field: build_padded_parts(text, part_types[field]) for field, text in parts.items()
    }
    return {
        "input": [
            build_user_message("Think of a code word."),
            reasoning,
            build_assistant_message("I have one."),
            build_user_message(CODE_WORD_QUESTION),
        ]
    }


@scenario("history")
@variants("field", ["summary", "content"])
def test_reasoning(api: Api, model: Model, field: str) -> None:
    """The given `field` of a replayed reasoning item reaches the model."""
    verify_delivery(
        api, model, f"the {field} of replayed reasoning", lambda text: _build_reasoning_history(**{field: text})
    )


@scenario("history")
def test_content_wins(api: Api, model: Model) -> None:
    """Where replayed reasoning has both, `content` is used and `summary` is not."""
    summary_word = make_code_word(api, "summary")
    description = "the content of replayed reasoning that also has a summary"
    verify_delivery(
        api,
        model,
        description,
        lambda text: _build_reasoning_history(summary=build_code_word_text(summary_word), content=text),
        summary_word,
    )


@scenario("history")
@variants("kind", list(TOOLS))
def test_call(api: Api, model: Model, kind: str) -> None:
    """The arguments of a replayed call of the given `kind` reach the model."""
    verify_delivery(
        api,
        model,
        f"a replayed {kind} call",
        lambda text: build_tool_turn(kind, CODE_WORD_QUESTION, "Done.", argument=text),
    )


@scenario("history")
@variants("kind", list(TOOLS))
@variants("in_parts", {"string": False, "parts": True})
def test_output(api: Api, model: Model, kind: str, in_parts: bool) -> None:
    """The output of a call of the given `kind` reaches the model, as a string or, if `in_parts`, as a list."""
    if kind == "function" and not in_parts:
        verify_delivery(
            api, model, "the output of one of three calls", lambda text: build_parallel_turn(CODE_WORD_QUESTION, text)
        )
    else:
        description = f"the output of a {kind} call, as {'parts' if in_parts else 'a string'}"
        verify_delivery(
            api,
            model,
            description,
            lambda text: build_tool_turn(kind, CODE_WORD_QUESTION, build_padded_parts(text) if in_parts else text),
        )


@scenario("history", supporting=True)
def test_search(api: Api, model: Model) -> None:
    """A replayed search need only be accepted."""
    search = {
        "type": "web_search_call",
        "id": "ws_1",
        "status": "completed",
        "action": {"type": "search", "query": "kimi"},
    }
    history = [
        build_user_message("What is Kimi?"),
        search,
        build_assistant_message("A language model."),
        build_user_message(MINIMAL_PROMPT),
    ]
    api.create(model, history, limit=MIN_OUTPUT_TOKENS, probe=RequestMetadata("a replayed web_search_call"))
