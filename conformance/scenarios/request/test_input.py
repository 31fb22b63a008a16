"""Scenarios for `input` and `instructions`: each form of message is accepted and reaches the model."""

from collections.abc import Callable

from conformance.core.json_values import JsonObject
from conformance.generation.builders import build_assistant_message, build_padded_parts, build_user_message
from conformance.runner.api import Api
from conformance.runner.scenario import scenario, variants
from conformance.scenarios.delivery import CODE_WORD_QUESTION, verify_delivery
from conformance.spec.profile import Model

MESSAGES: dict[str, Callable[[str], JsonObject]] = {
    "user-typed": lambda text: {"type": "message", "role": "user", "content": text, "status": "completed"},
    "user-untyped": build_user_message,
    "user-parts": lambda text: build_user_message(build_padded_parts(text)),
    "developer-string": lambda text: {"role": "developer", "content": text},
    "developer-parts": lambda text: {"type": "message", "role": "developer", "content": build_padded_parts(text)},
    "assistant-untyped": lambda text: {"role": "assistant", "content": text},
    "assistant-parts": lambda text: (
        build_assistant_message(text) | {"content": build_padded_parts(text, "output_text"), "status": "completed"}
    ),
}
FILLER_TURNS = [
    turn
    for n in range(1, 7)
    for turn in (build_user_message(f"What follows {n}?"), build_assistant_message(f"{n + 1}."))
]


@scenario("input")
def test_string(api: Api, model: Model) -> None:
    """A string `input` arrives whole. The code word is in the middle, which a truncating gateway would drop."""
    filler = "This sentence only takes up room. " * 80
    verify_delivery(
        api, model, "a string as input", lambda text: {"input": f"{filler}{text} {filler}{CODE_WORD_QUESTION}"}
    )


@scenario("input")
def test_instructions(api: Api, model: Model) -> None:
    """`instructions` reaches the model."""
    verify_delivery(api, model, "instructions", lambda text: {"instructions": text, "input": CODE_WORD_QUESTION})


@scenario("input", on="one", supporting=True)
def test_beside_developer(api: Api, model: Model) -> None:
    """`instructions` and a developer message both arrive, though many gateways map both to one system prompt."""
    messages = [{"role": "developer", "content": "Be brief."}, build_user_message(CODE_WORD_QUESTION)]
    description = "instructions beside a developer message"
    verify_delivery(api, model, description, lambda text: {"instructions": text, "input": messages})


@scenario("input")
@variants("form", list(MESSAGES))
def test_message(api: Api, model: Model, form: str) -> None:
    """A message of the given `form` reaches the model."""
    before = (
        [build_user_message("Pick a code word.")] if form.startswith("assistant") or form == "developer-parts" else []
    )
    after = FILLER_TURNS if form == "assistant-parts" else []
    fields = {"instructions": "Be brief."} if form == "developer-parts" else {}
    description = f"a message of the form {form}"
    verify_delivery(
        api,
        model,
        description,
        lambda text: (
            {"input": [*before, MESSAGES[form](text), *after, build_user_message(CODE_WORD_QUESTION)]} | fields
        ),
    )
