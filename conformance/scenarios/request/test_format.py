"""Scenarios for structured output with text.format."""

from conformance.generation.builders import DECOY_TOOLS, build_object_schema
from conformance.recording.request_metadata import RequestMetadata
from conformance.runner.api import Api
from conformance.runner.scenario import both_modes, scenario
from conformance.spec.profile import Model

# The prompt asks for prose, and no model would produce the schema's field by chance.
PROSE_PROMPT = "Say hello in one plain sentence."
MINIMAL_FORMAT = {"type": "json_schema", "schema": build_object_schema(salutation_text="A greeting.")}
STRICT_FORMAT = MINIMAL_FORMAT | {"name": "greeting", "strict": True}


@scenario("structured", having="structured_output", smoke="json")
@both_modes
def test_strict(api: Api, model: Model, stream: bool) -> None:
    """`text.format` constrains the answer, whatever the prompt asks for."""
    api.answer(
        model,
        PROSE_PROMPT,
        text={"format": STRICT_FORMAT},
        stream=stream,
        probe=RequestMetadata("a strict text.format"),
    )


@scenario("structured", having="structured_output")
def test_loose(api: Api, model: Model) -> None:
    """`name` and `strict` are optional."""
    api.answer(
        model,
        PROSE_PROMPT,
        text={"format": MINIMAL_FORMAT},
        probe=RequestMetadata("a text.format with only a schema"),
    )


@scenario("structured", on="one", fits=lambda model: model.structured_output, supporting=True)
def test_beside_tools(api: Api, model: Model) -> None:
    """`text.format` still applies when tools are declared but not called."""
    probe = RequestMetadata("a strict text.format beside tools")
    api.answer(
        model,
        "Reply with hello, in one plain sentence.",
        text={"format": STRICT_FORMAT},
        tools=DECOY_TOOLS,
        probe=probe,
    )


@scenario("structured", fits=lambda model: not model.structured_output)
def test_unsupported(api: Api, model: Model) -> None:
    """A model without structured output may reject the format. If it accepts it, the answer must match."""
    api.create(model, PROSE_PROMPT, text={"format": STRICT_FORMAT})
