"""Scenarios for reasoning.effort: each supported value is accepted and produces reasoning."""

from conformance.core.json_values import JsonObject
from conformance.recording.request_metadata import RequestMetadata
from conformance.rules.run_level import MIN_SIGNIFICANT_COUNT
from conformance.runner.api import MINIMAL_PROMPT, Api
from conformance.runner.scenario import scenario, variants
from conformance.spec.profile import Model

EFFORTS = ("low", "high", "max", "medium", "xhigh", "minimal", "none")
# Reasoning is truncated at this limit. A model that skips reasoning can answer within it, which a rule detects.
OUTPUT_TOKEN_LIMIT = 32


def _send_until_reasoning(api: Api, model: Model, reasoning: JsonObject | None, description: str) -> None:
    """Repeat a request that got no reasoning item, to tell a rare omission from an effort that disables reasoning."""
    for _ in range(MIN_SIGNIFICANT_COUNT):
        reply = api.create(
            model,
            MINIMAL_PROMPT,
            limit=OUTPUT_TOKEN_LIMIT,
            reasoning=reasoning,
            probe=RequestMetadata(description),
        )
        if reply.parsed_exchange.get_items("reasoning"):
            return


@scenario("reasoning")
@variants("effort", EFFORTS)
def test_effort(api: Api, model: Model, effort: str) -> None:
    """`effort` is accepted if `model` supports it, and does not disable reasoning."""
    _send_until_reasoning(api, model, {"effort": effort}, f"the effort {effort}")


@scenario("reasoning")
def test_default(api: Api, model: Model) -> None:
    """The model reasons when the request has no `reasoning` field."""
    _send_until_reasoning(api, model, None, "no effort")
