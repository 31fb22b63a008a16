"""Scenarios for the order of stream events, and for agreement between streamed and non-streamed responses."""

from conformance.recording.request_metadata import Echo, RequestMetadata
from conformance.runner.api import MINIMAL_PROMPT, Api
from conformance.runner.scenario import scenario, variants
from conformance.spec.profile import Model


@scenario("streaming", tier="smoke")
def test_text(api: Api, model: Model) -> None:
    """The events of the reasoning item and of the message are in order: added, deltas, done."""
    api.answer(model, MINIMAL_PROMPT, stream=True)


@scenario("streaming", slow=True)
def test_agrees_with_plain(api: Api, model: Model) -> None:
    """The same request yields the same fields with and without streaming, under a new id."""
    for stream in (False, True):
        api.answer(model, MINIMAL_PROMPT, stream=stream)


@scenario("streaming")
@variants("text", {"cjk": "北京欢迎你", "emoji": "🦊🌙 hello"})
def test_wide_start(api: Api, model: Model, text: str) -> None:
    """The first events are valid when the first character of `text` spans several tokens."""
    reply = api.answer(model, f"Repeat exactly: {text}", stream=True, probe=RequestMetadata(expectation=Echo(text)))
    reply.require(not reply.text[:2].isascii(), "The answer did not begin with a wide character.")
