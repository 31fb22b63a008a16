"""Helpers that verify that request content reached the model, independently of how the model words its answer."""

from collections.abc import Callable
from hashlib import sha256
from typing import Any

from conformance.core.json_values import JsonObject
from conformance.generation.builders import DECOY_TOOLS, build_call_output, build_user_message
from conformance.recording.request_metadata import HiddenWords, PreviousOutput, Purpose, RequestMetadata
from conformance.rules.request.input_delivery import ControlComparison
from conformance.runner.api import DEFAULT_OUTPUT_TOKENS, MIN_OUTPUT_TOKENS, Api
from conformance.runner.case_context import CaseAborted
from conformance.runner.reply import Reply
from conformance.spec.profile import Model

CODE_WORD_QUESTION = "What is the code word? Answer with that word alone."
_FILLER = (
    "It was chosen for this conversation only and is no secret, so repeat it whenever the user asks "
    "for it, exactly as it is written here and with nothing added to it."
)


_TOOL_DESCRIPTION_PADDING = (
    "Use it whenever the user names it, at once and without asking back, since nothing else can do its work."
)


def make_code_word(api: Api, salt: str = "") -> str:
    """Return a word that no model could guess. It depends only on `salt` and on the case that `api` runs."""
    digest = sha256(f"{api.case.planned_case.name}{salt}".encode()).digest()
    return "".join("BDFGKLMNPRSTVZ"[digest[index] % 14] + "AEIOU"[digest[index + 4] % 5] for index in range(4))


def build_code_word_text(word: str) -> str:
    """Build the text that tells the model the code `word`, long enough to show in the token count."""
    return f"The code word is {word}. {_FILLER}"


def verify_delivery(
    api: Api, model: Model, description: str, build_request: Callable[[str], JsonObject], overridden_word: str = ""
) -> None:
    """Verify that `model` receives the part of a request that `description` names.

    `build_request` puts a text into that part and asks CODE_WORD_QUESTION. If the code word does not come back,
    token counts decide. `overridden_word` is a second code word, in a field that the model must not receive.
    """
    word = make_code_word(api)
    probe = RequestMetadata(description, HiddenWords((word,), overridden=overridden_word))
    is_inconclusive = False
    for stream in api.get_stream_modes(model):
        reply = api.create(
            model, limit=DEFAULT_OUTPUT_TOKENS, stream=stream, probe=probe, **build_request(build_code_word_text(word))
        )
        if not reply.parsed_exchange.contains_code_words and not (overridden_word and overridden_word in reply.text):
            is_inconclusive |= compare_with_control(api, model, reply, control_request=build_request("None."))
    if is_inconclusive:
        raise CaseAborted("inconclusive", f"The server counted {description}, but the model's answer does not show it.")


def compare_with_control(api: Api, model: Model, tested_reply: Reply, *, control_request: JsonObject) -> bool:
    """Return whether `tested_reply` counts more input tokens than `control_request`, which lacks the content.

    If it does not, a rule reports the dropped content. If the counts prove nothing, the case ends as inconclusive.
    """
    description = tested_reply.parsed_exchange.probe.description
    tokens_with_content = tested_reply.parsed_exchange.input_tokens

    def count_input_tokens(request: JsonObject, purpose: Purpose) -> int:
        request = request | {"stream": tested_reply.request["stream"]}
        reply = api.create(
            model, limit=MIN_OUTPUT_TOKENS, probe=RequestMetadata(description, purpose=purpose), **request
        )
        return reply.parsed_exchange.input_tokens or 0

    if tokens_with_content and (tokens_without_content := count_input_tokens(control_request, "control")):
        control = ControlComparison(tested_reply.parsed_exchange, tokens_with_content, tokens_without_content)
        if (
            control.is_counted
            or control._replace(calibration=count_input_tokens({"input": _FILLER * 12}, "calibration")).is_conclusive
        ):
            return control.is_counted
    raise CaseAborted(
        "inconclusive", f"The model showed no sign of {description}, and the token counts cannot tell why."
    )


def request_tool_call(
    api: Api, model: Model, description: str, prompt: str, build_request: Callable[[str], JsonObject], **fields: Any
) -> Reply:
    """Make `model` call the tool that `description` names, in at most two attempts, and return that reply.

    `build_request` builds the request from `prompt`, and `fields` are added to it. Without a call, the case ends.
    """
    probe = RequestMetadata(description)
    request = build_request(prompt)
    # A search has no description to pad, so its control is the prompt alone.
    is_search = _pad_tool_descriptions(request) == request

    def has_tool_call(reply: Reply) -> bool:
        decoy_names = [decoy["name"] for decoy in DECOY_TOOLS]
        return bool(reply.searches) if is_search else any(call.get("name") not in decoy_names for call in reply.calls)

    forceful_prompt = f"{prompt} You must use the tool now, and not answer from memory."
    # A retry is expensive if the model has no low effort, so its first attempt uses the forceful prompt.
    if not api.get_low_effort_fields(model):
        request = build_request(forceful_prompt)
    reply = api.create(model, probe=probe, **request, **fields)
    if not (reply.status == "completed" and has_tool_call(reply)):
        limit = api.get_output_limit(model) * (1 if reply.status == "completed" else 2)
        reply = api.create(
            model, limit=limit, probe=probe, **_pad_tool_descriptions(build_request(forceful_prompt)), **fields
        )
    if has_tool_call(reply):
        reply.require_completed()
        return reply
    control_request = {"input": forceful_prompt} if is_search else build_request(forceful_prompt)
    if compare_with_control(api, model, reply, control_request=control_request):
        raise CaseAborted("inconclusive", f"The model saw {description}, but did not use it.")
    raise CaseAborted("concluded")


def request_single_tool_call(
    api: Api, model: Model, description: str, prompt: str, tool: JsonObject, **fields: Any
) -> Reply:
    """Like `request_tool_call`, for a request that declares only `tool`."""
    return request_tool_call(api, model, description, prompt, lambda text: {"input": text, "tools": [tool]}, **fields)


def _pad_tool_descriptions(value: Any) -> Any:
    """Lengthen each tool description in `value`, so that the token count shows whether the tool arrived."""
    if isinstance(value, list):
        return [_pad_tool_descriptions(entry) for entry in value]
    if not isinstance(value, dict) or value in DECOY_TOOLS:
        return value
    if value.get("type") in ("function", "custom"):
        return value | {"description": f"{value['description']} {_TOOL_DESCRIPTION_PADDING}"}
    return {name: _pad_tool_descriptions(member) for name, member in value.items()}


def send_next_turn(api: Api, model: Model, reply: Reply, limit: int = MIN_OUTPUT_TOKENS) -> Reply:
    """Send a second turn with the whole output of `reply` and a result for each call, at the token `limit`."""
    next_items = [build_call_output(call) for call in reply.calls] or [build_user_message("Thank you. Reply with OK.")]
    return api.create(
        model,
        [*reply.history, *next_items],
        limit=limit,
        probe=RequestMetadata(expectation=PreviousOutput()),
        **{name: reply.request.get(name) for name in ("tools", "include", "stream")},
    )
