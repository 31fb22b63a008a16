"""Measures reasoning length at the higher efforts. Other cases use the lowest effort of the model."""

from conformance.recording.request_metadata import RequestMetadata
from conformance.runner.api import DEFAULT_OUTPUT_TOKENS, Api
from conformance.runner.scenario import scenario, variants
from conformance.spec.profile import Model

PUZZLE = "How many whole numbers below 200 are divisible by 3 or by 7, but not by both? Give only the number."


@scenario("reasoning", fits=lambda model, effort: {"low", effort} <= set(model.efforts), supporting=True)
@variants("effort", ["high", "max"])
def test_effort(api: Api, model: Model, effort: str) -> None:
    """Sample the reasoning tokens that `model` spends on a puzzle at `effort`."""
    api.create(
        model,
        PUZZLE,
        limit=DEFAULT_OUTPUT_TOKENS,
        reasoning={"effort": effort},
        probe=RequestMetadata(f"the effort {effort}"),
    )
