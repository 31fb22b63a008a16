"""Scenarios for images: each position that the spec allows is accepted, and the image reaches the model."""

from collections.abc import Callable

from conformance.core.json_values import JsonObject
from conformance.generation.builders import (
    COLOURS,
    TOOLS,
    build_image_url,
    build_text_part,
    build_tool_turn,
    build_user_message,
)
from conformance.recording.request_metadata import HiddenWords, RequestMetadata
from conformance.runner.api import DEFAULT_OUTPUT_TOKENS, Api
from conformance.runner.case_context import CaseAborted
from conformance.runner.reply import Reply
from conformance.runner.scenario import scenario, variants
from conformance.scenarios.delivery import compare_with_control, make_code_word
from conformance.spec.profile import Model

COLOUR_QUESTION = "Name the colours of the three stripes in the striped image, from left to right."


def _build_image_part(colours: list[str]) -> JsonObject:
    return {"type": "input_image", "image_url": build_image_url(colours)}


def _build_image_request(part: JsonObject) -> JsonObject:
    return {"input": [build_user_message([part, build_text_part(COLOUR_QUESTION)])]}


def _verify_image_delivery(
    api: Api,
    model: Model,
    description: str,
    build_request: Callable[[JsonObject], JsonObject],
    is_in_tool_output: bool = False,
) -> None:
    """Verify that `model` receives the image part that `build_request` puts where `description` says.

    If `is_in_tool_output`, an unrecognized image is also sent in a user message, to test the model's vision.
    """
    colours = sorted(COLOURS, key=lambda colour: make_code_word(api, colour))[:3]
    image = _build_image_part(colours)

    def send_image(fields: JsonObject, stream: bool) -> tuple[bool, Reply]:
        reply = api.create(
            model,
            limit=DEFAULT_OUTPUT_TOKENS,
            stream=stream,
            probe=RequestMetadata(description, HiddenWords(tuple(colours))),
            **fields,
        )
        return reply.parsed_exchange.contains_code_words, reply

    is_inconclusive = False
    for stream in api.get_stream_modes(model):
        is_recognized, reply = send_image(build_request(image), stream)
        # The control has a short text, so that a gateway's placeholder for a dropped image is not counted as one.
        control_request = build_request(build_text_part("(The image was left out of this request.)"))
        is_counted = not is_recognized and compare_with_control(api, model, reply, control_request=control_request)
        # An image that was converted to text is counted too. A model with vision tells the two apart.
        if (
            is_counted
            and reply.status == "completed"
            and is_in_tool_output
            and send_image(_build_image_request(image), stream)[0]
        ):
            is_recognized, _ = send_image(build_request(image), stream)
        is_inconclusive |= is_counted and not is_recognized
    if is_inconclusive:
        raise CaseAborted("inconclusive", f"The server counted {description}, but the model could not describe it.")


@scenario("images")
@variants("detail", {"default": None} | {name: name for name in ("auto", "low", "high", "original")})
def test_in_message(api: Api, model: Model, detail: str | None) -> None:
    """An image in a user message reaches the model with the given `detail`."""

    def build_request(part: JsonObject) -> JsonObject:
        part = part | ({"detail": detail} if detail and "image_url" in part else {})
        decoy_images = [_build_image_part(["black"])] if detail == "auto" else []
        return {"input": [build_user_message([*decoy_images, part, *decoy_images, build_text_part(COLOUR_QUESTION)])]}

    description = f"an image with detail {detail}" if detail else "an image"
    _verify_image_delivery(
        api, model, f"{description}, between two others" if detail == "auto" else description, build_request
    )


@scenario("images")
@variants("kind", list(TOOLS))
def test_in_output(api: Api, model: Model, kind: str) -> None:
    """An image in the output of a tool call of the given `kind` reaches the model."""
    description = f"an image in the output of a {kind} call"
    _verify_image_delivery(
        api,
        model,
        description,
        lambda part: build_tool_turn(kind, COLOUR_QUESTION, [build_text_part("Here it is."), part]),
        is_in_tool_output=True,
    )
