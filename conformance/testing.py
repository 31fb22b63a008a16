"""The public API for users' tests: the names that scenarios need, and a mock server for testing a client."""

from dataclasses import replace

from aiohttp import web

from conformance.core.json_values import parse_json
from conformance.recording.exchange import Body, Exchange
from conformance.recording.script import Script
from conformance.reference_server.server import PROTOCOL_BY_PATH, ReferenceServer
from conformance.results.model import Finding
from conformance.results.record import CaseRecord
from conformance.results.traffic import evaluate_traffic
from conformance.runner.api import Api
from conformance.runner.reply import Reply
from conformance.runner.scenario import both_modes, scenario, variants
from conformance.spec.profile import DEFAULT_PROFILE, Model, load_profile
from conformance.transport.http_server import IncomingRequest

__all__ = [
    "Api",
    "DrillWarning",
    "KimiServer",
    "Model",
    "Reply",
    "RequestRuleWarning",
    "Script",
    "both_modes",
    "scenario",
    "variants",
]


class RequestRuleWarning(UserWarning):
    """A client sent a request that violates a request rule."""


class DrillWarning(UserWarning):
    """A drill found a warning-level defect, which does not fail the test."""


class KimiServer(ReferenceServer):
    """A reference server that records the requests it receives, so that they can be evaluated."""

    def __init__(self) -> None:
        super().__init__()
        self._received: list[Exchange] = []

    async def handle_request(self, incoming: IncomingRequest) -> web.StreamResponse:
        """Record `incoming` if it is an API request, and respond to it."""
        if (path := incoming.request.path) in PROTOCOL_BY_PATH:
            # Omit the response, so that a failure that the test has scripted produces no finding.
            exchange = Exchange(Body.from_bytes(b""), incoming.body, path, termination_reason="unreachable")
            self._received.append(replace(exchange, is_responses_api=PROTOCOL_BY_PATH[path] == "responses"))
        return await super().handle_request(incoming)

    @property
    def base_url(self) -> str:
        """The URL with its `/v1` prefix, as the OpenAI SDKs expect it."""
        return f"{self.url}/v1"

    @property
    def requests(self) -> list[object]:
        """The parsed body of each API request received so far."""
        return [parse_json(exchange.request or b"") for exchange in self._received]

    def script(self, *scripts: Script) -> None:
        """Queue `scripts` as the responses to the next requests. Later requests get normal responses."""
        self.service.scripts.extend(scripts)

    def request_findings(self, profile: str = DEFAULT_PROFILE) -> list[Finding]:
        """Return the request-rule findings under `profile` for the requests received so far."""
        records = evaluate_traffic("request ", self._received, load_profile(profile))
        return [*record.findings for record in records if isinstance(record, CaseRecord)]
