"""Scenarios for transports other than HTTP POST, which a client may try first."""

from conformance.recording.request_metadata import RequestMetadata
from conformance.runner.api import Api
from conformance.runner.prepared_request import PreparedRequest
from conformance.runner.scenario import scenario
from conformance.spec.profile import Model


@scenario("errors", on="any", supporting=True)
def test_websocket(api: Api, model: Model) -> None:
    """A WebSocket upgrade is accepted or declined. No message follows it, so it costs no tokens."""
    api.require_access(model)
    probe = RequestMetadata("a WebSocket upgrade")
    api.sender.send_once(PreparedRequest(b"", 1, probe, api.make_correlation_id(), is_websocket_upgrade=True))
