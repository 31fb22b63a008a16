"""The vendor's own examples, as schemathesis reads them from the spec."""

from conformance.core.json_values import JsonObject
from conformance.generation.corpus import load_corpus
from conformance.recording.request_metadata import RequestMetadata
from conformance.runner.api import Api
from conformance.runner.scenario import scenario, variants
from conformance.spec.profile import Model


@scenario("generated", fits=lambda model, body: body["model"] == model.name)
@variants("body", {entry.about: entry.body for entry in load_corpus("example").values()})
def test_examples(api: Api, model: Model, body: JsonObject) -> None:
    if api.run_context.get_preflight_result(model).refuses_effort:
        body = {name: value for name, value in body.items() if name != "reasoning"}
    api.send(model, body, RequestMetadata(description="the page's own example"))
