"""K3.1 accepts and ignores any temperature and top_p. kimi-k3 accepts only the fixed values."""

from conformance.core.json_values import JsonObject
from conformance.recording.request_metadata import RequestMetadata
from conformance.runner.api import MIN_OUTPUT_TOKENS, MINIMAL_PROMPT, Api
from conformance.runner.scenario import scenario, variants
from conformance.spec.profile import Model


@scenario("sampling")
@variants(
    "fields", {"temperature": {"temperature": 0.5}, "top-p": {"top_p": 0.5}, "fixed": {"temperature": 1, "top_p": 0.95}}
)
def test_sampling(api: Api, model: Model, fields: JsonObject) -> None:
    """The sampling parameters in `fields` are accepted or rejected as the profile of `model` specifies."""
    api.create(
        model,
        MINIMAL_PROMPT,
        limit=MIN_OUTPUT_TOKENS,
        probe=RequestMetadata(" and ".join(fields)),
        **fields,
    )
