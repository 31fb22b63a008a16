"""Scenarios for max_output_tokens and for responses that it truncates."""

from conformance.generation.builders import LONG_ANSWER_PROMPT, PATCH_TOOL, build_function_tool
from conformance.recording.request_metadata import LongAnswer, RequestMetadata
from conformance.runner.api import DEFAULT_OUTPUT_TOKENS, MIN_OUTPUT_TOKENS, MINIMAL_PROMPT, Api
from conformance.runner.scenario import both_modes, scenario, variants
from conformance.scenarios.delivery import CODE_WORD_QUESTION, send_next_turn, verify_delivery
from conformance.spec.profile import Model

TRUNCATION_PROBE = RequestMetadata("a small max_output_tokens", expectation=LongAnswer())


@scenario("limits", smoke="stream")
@both_modes
def test_cut_reasoning(api: Api, model: Model, stream: bool) -> None:
    """A response that is truncated during reasoning has the status `incomplete`."""
    reply = api.create(model, LONG_ANSWER_PROMPT, limit=MIN_OUTPUT_TOKENS, stream=stream, probe=TRUNCATION_PROBE)
    reply.require(reply.status == "incomplete", "The reply did not reach the limit.")


@scenario("limits", slow=True)
@both_modes
def test_cut_text(api: Api, model: Model, stream: bool) -> None:
    """A response that is truncated in its text is `incomplete`, and is accepted as input in the next turn."""
    reply = api.create(model, LONG_ANSWER_PROMPT, stream=stream, probe=TRUNCATION_PROBE)
    reply.require(
        reply.text and (reply.output_tokens or 0) >= api.get_output_limit(model) // 2,
        "The limit did not fall inside the answer.",
    )
    send_next_turn(api, model, reply)


@scenario("limits", slow=True)
@both_modes
def test_cut_call(api: Api, model: Model, stream: bool) -> None:
    """A response that is truncated in the arguments of a function call is `incomplete`."""
    tool = build_function_tool("save_text", "Save a text of any length.", text="The whole text.")
    reply = api.create(
        model,
        f"You must call save_text with this text: {LONG_ANSWER_PROMPT}",
        tools=[tool],
        stream=stream,
        probe=TRUNCATION_PROBE,
    )
    reply.require(
        reply.calls and (reply.output_tokens or 0) >= api.get_output_limit(model) // 2,
        "The limit did not fall inside a call.",
    )


@scenario("limits", on="first", slow=True, supporting=True)
def test_cut_patch(api: Api, model: Model) -> None:
    """A response that is truncated in the input of a custom tool call is `incomplete`."""
    prompt = f"You must call apply_patch to create numbers.txt with this text: {LONG_ANSWER_PROMPT}"
    probe = RequestMetadata("the apply_patch tool", expectation=LongAnswer())
    reply = api.create(model, prompt, limit=DEFAULT_OUTPUT_TOKENS, tools=[PATCH_TOOL], probe=probe)
    reply.require(
        reply.calls and (reply.output_tokens or 0) >= DEFAULT_OUTPUT_TOKENS // 2,
        "The limit did not fall inside a call.",
    )


@scenario("limits")
def test_sent_back(api: Api, model: Model) -> None:
    """Output that was truncated before any text is accepted as input in the next turn."""
    reply = api.create(model, LONG_ANSWER_PROMPT, limit=MIN_OUTPUT_TOKENS, probe=TRUNCATION_PROBE)
    reply.require(reply.parsed_exchange.items, "The reply had no output to send back.")
    send_next_turn(api, model, reply)


@scenario("limits")
def test_small(api: Api, model: Model) -> None:
    """The smallest limit is accepted, and is not raised to some minimum."""
    min_limit = api.run_context.profile.smallest_limit
    for limit in (min_limit, min_limit + 11):
        api.create(model, LONG_ANSWER_PROMPT, limit=limit, probe=TRUNCATION_PROBE)


@scenario("limits", supporting=True)
def test_absent(api: Api, model: Model) -> None:
    """The limit is optional."""
    api.create(model, MINIMAL_PROMPT, max_output_tokens=None, probe=RequestMetadata("no max_output_tokens"))


@scenario("limits", supporting=True)
def test_largest(api: Api, model: Model) -> None:
    """The maximum limit is accepted, or rejected with a valid error because it exceeds the context window."""
    api.create(model, MINIMAL_PROMPT, limit=1_048_576)


@scenario("errors", on="any")
@variants("limit", {"zero": 0, "above-maximum": 1_048_577})
def test_out_of_range(api: Api, model: Model, limit: int) -> None:
    """A `limit` outside the documented range is rejected."""
    api.create(model, MINIMAL_PROMPT, max_output_tokens=limit)


@scenario("limits", tier="on request", slow=True)
def test_context_window(api: Api, model: Model) -> None:
    """A prompt of about 900,000 tokens is accepted, and its start is not truncated. This case is expensive."""
    filler = "the " * 900_000
    verify_delivery(
        api, model, "the start of a very long prompt", lambda text: {"input": f"{text} {filler}{CODE_WORD_QUESTION}"}
    )
