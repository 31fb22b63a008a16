"""The HTTP front end of the reference server: routing, authentication and latency."""

from collections.abc import Iterable
from contextlib import nullcontext
from random import Random

from aiohttp import web

from conformance.core.tokenizer import find_tokenizer
from conformance.recording.exchange import Dialect
from conformance.recording.script import CONTROL_PATH
from conformance.reference_server.captures import Capture, CaptureRegistry
from conformance.reference_server.context import ApiError, Fault, HttpResponse, ResponseContext, build_json_response
from conformance.reference_server.control import run_control_action
from conformance.reference_server.delivery import ResponseWriter
from conformance.reference_server.faults import find_fault
from conformance.reference_server.realism import REALISTIC_FAULTS, Account
from conformance.reference_server.service import ResponseService
from conformance.spec.openapi import RESPONSES_PATH
from conformance.spec.profile import Profile, load_profile
from conformance.transport.http_server import NO_WEBSOCKET_MESSAGE, HttpServer, IncomingRequest

PROTOCOL_BY_PATH: dict[str, Dialect] = {RESPONSES_PATH: "responses", "/v1/chat/completions": "chat"}


class ReferenceServer(HttpServer):
    """Serves the Responses and Chat Completions APIs from a simulated model."""

    def __init__(
        self,
        *,
        host: str = "127.0.0.1",
        port: int = 0,
        api_key: str | None = None,
        seed: int = 0,
        latency: float = 0,
        faults: Iterable[str | Fault] = (),
        aliases: dict[str, str] | None = None,
        profile: Profile | None = None,
        strict_requests: bool = False,
        account: Account | None = None,
    ) -> None:
        """Configure the server. With `account`, it enforces that account's rate limits and its model makes mistakes."""
        active_faults = [find_fault(fault) if isinstance(fault, str) else fault for fault in faults]
        active_faults += REALISTIC_FAULTS if account else []
        self.account = account
        self.service = ResponseService(
            api_key,
            seed,
            active_faults,
            aliases or {},
            profile=profile or load_profile(),
            strict_requests=strict_requests,
            tokenizer=find_tokenizer(),
        )
        self.captures = CaptureRegistry()
        self.latency = latency
        self.crashes: list[Exception] = []
        super().__init__(host, port)

    async def handle_request(self, incoming: IncomingRequest) -> web.StreamResponse:
        is_control = incoming.request.path.startswith(CONTROL_PATH)
        is_api_request = incoming.request.method == "POST" and not is_control
        capture = self.captures.find_capture(incoming.body) if is_api_request else None
        try:
            response = await self._route(incoming, capture)
        except ApiError as api_error:
            response = api_error.build_response()
        except Exception as error:
            self.crashes.append(error)
            message = f"The reference server or a fault crashed: {error!r}"
            response = ApiError(500, message, "server_error").build_response()
        skips_latency = is_control or (self.account and response.status == 429)
        with self.account.track_in_flight() if self.account and response.status == 200 else nullcontext():
            return await ResponseWriter(response, incoming, capture, 0 if skips_latency else self.latency).send()

    async def _route(self, incoming: IncomingRequest, capture: Capture | None) -> HttpResponse:
        method = incoming.request.method
        path = incoming.request.path
        if method == "POST" and path in PROTOCOL_BY_PATH:
            if self.account and self.service.is_key_valid(incoming.key):
                self.account.check_rate_limits(incoming.body)
            return self.service.handle_request(
                incoming.body, incoming.key, PROTOCOL_BY_PATH[path], capture.options if capture else None
            )
        if (method, path) == ("GET", RESPONSES_PATH):
            error = ApiError(426, NO_WEBSOCKET_MESSAGE)
            ResponseContext(None, None, Random(), error=error, faults=self.service.faults).apply_faults("upgrade")
            raise error
        is_control = method == "POST" and path.startswith(f"{CONTROL_PATH}/")
        if not is_control and (method, path) != ("GET", "/v1/models"):
            raise ApiError(404, f"Only POST {', POST '.join(PROTOCOL_BY_PATH)} and GET /v1/models are served here.")
        if not self.service.is_key_valid(incoming.key):
            raise ApiError(401, "The API key is missing or wrong.", "invalid_authentication_error")
        if is_control:
            action = path.rpartition("/")[2]
            return build_json_response(await run_control_action(action, incoming.body, self.service, self.captures))
        names = self.service.profile.models | self.service.aliases
        models = [{"id": name, "object": "model", "created": 0, "owned_by": "moonshot"} for name in names]
        return build_json_response({"object": "list", "data": models})
