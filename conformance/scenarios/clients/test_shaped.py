"""Sends requests as real clients build them, without installing any client."""

from conformance.recording.request_metadata import ClientShaped, RequestMetadata
from conformance.runner.api import MIN_OUTPUT_TOKENS, Api
from conformance.runner.reply import Reply
from conformance.runner.scenario import scenario, variants
from conformance.scenarios.clients.quirks import CLIENT_QUIRKS, build_client_request
from conformance.spec.profile import Model


@scenario("clients", on="one")
@variants("client", list(CLIENT_QUIRKS))
def test_shaped(api: Api, model: Model, client: str) -> None:
    """The request of `client` is accepted. If not, its quirks are removed in turn to find the cause."""
    names = ["", *CLIENT_QUIRKS[client]]
    quirks = list(CLIENT_QUIRKS[client].values())
    for removed_count, name in enumerate(names):
        body = {"model": model.name, "max_output_tokens": MIN_OUTPUT_TOKENS} | build_client_request(
            quirks[removed_count:]
        )
        probe = RequestMetadata(f"the shape of {client}", ClientShaped(client, without=name))
        if removed_count:
            reply = Reply(api.sender.send_with_retries(api.prepare_request(model, body, probe)))
        else:
            reply = api.send(model, body, probe)
        if not reply.parsed_exchange.refused:
            return
