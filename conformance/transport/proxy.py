"""A recording reverse proxy that streams an application's traffic and inserts the real API key."""

import asyncio
import hmac
import posixpath
from collections import Counter
from collections.abc import Awaitable, Callable
from dataclasses import replace
from urllib.parse import quote, urlsplit

from aiohttp import web

from conformance.core.errors import CannotJudge
from conformance.core.json_values import parse_json
from conformance.recording.exchange import MAX_BODY_BYTES, Exchange, compute_conversation_id
from conformance.recording.redaction import find_body_credentials, find_credentials
from conformance.transport.endpoint import Endpoint
from conformance.transport.http_client import HttpRequest, Timeouts
from conformance.transport.http_server import (
    NO_WEBSOCKET_MESSAGE,
    HttpError,
    HttpServer,
    IncomingRequest,
    build_error_response,
)
from conformance.transport.response_buffer import Headers, ResponseBuffer

# `HttpClient.send`, or the equivalent method that replays a recording.
Send = Callable[[HttpRequest, ResponseBuffer, Timeouts], Awaitable[None]]

_CONNECTION_HEADERS = {
    *("host", "connection", "keep-alive", "transfer-encoding", "te"),
    *("upgrade", "http2-settings", "expect", "date"),
}
_COMPRESSION_HEADERS = {"content-encoding", "content-length"}
_CLIENT_ONLY_HEADERS = {"authorization", "content-length", "proxy-authorization"}


class Proxy(HttpServer):
    """Forwards each request under /v1 to one endpoint."""

    def __init__(
        self,
        endpoint: Endpoint,
        send: Send,
        on_exchange: Callable[[Exchange], object],
        *,
        placeholder_key: str | None,
        before_request: Callable[[], object] | None = None,
        host: str = "127.0.0.1",
        port: int = 0,
    ) -> None:
        """Listen on `host` and `port`, and forward requests to `endpoint` with `send`.

        `on_exchange` receives each finished exchange. Clients must present `placeholder_key`, if it is set.
        `before_request` is called before each request other than a GET, and may block or raise HttpError.
        """
        super().__init__(host, port)
        self._endpoint = endpoint
        self._send = send
        self._on_exchange = on_exchange
        self._before_request = before_request
        self._placeholder_key = placeholder_key
        self.malformed_response_error = ""  # The parse error of the last response that was invalid HTTP.
        self.rejection_counts: Counter[tuple[int, str]] = Counter()  # The proxy's own errors, by status and message.
        # Compression is disabled so that responses can be inspected.
        default_headers = {"accept-encoding": "identity"} | (
            {"authorization": f"Bearer {endpoint.key}"} if endpoint.key else {}
        )
        self._injected_headers = default_headers | {name.lower(): value for name, value in endpoint.headers.items()}
        self._excluded_headers = _CONNECTION_HEADERS | _CLIENT_ONLY_HEADERS | self._injected_headers.keys()

    def record_rejection(self, request: web.Request, http_error: HttpError) -> None:
        """Count `http_error` if `request` is a POST. Other requests, such as port checks, are not API traffic."""
        if request.method == "POST":
            self.rejection_counts[http_error.status, http_error.message] += 1

    async def handle_request(self, incoming: IncomingRequest) -> web.StreamResponse:
        """Authorize `incoming`, forward it, and stream the upstream response back."""
        self._require_authorization(incoming)
        try:
            return await self._forward_request(incoming)
        except CannotJudge as error:
            # The exchange could not be stored. The response may have begun, so the connection is closed.
            incoming.close_connection()
            raise HttpError(507, str(error)) from None

    async def _forward_request(self, incoming: IncomingRequest) -> web.StreamResponse:
        method = incoming.request.method
        url = self._build_upstream_url(incoming.request)
        is_responses_path = urlsplit(url).path.endswith("/responses")
        if method == "GET" and is_responses_path:
            raise HttpError(426, NO_WEBSOCKET_MESSAGE)
        if self._before_request and method != "GET":
            await asyncio.to_thread(self._before_request)
        client_headers = [(name.lower(), value) for name, value in incoming.request.headers.items()]
        headers = [header for header in client_headers if header[0] not in self._excluded_headers]
        headers += self._injected_headers.items()
        tokens = find_credentials(f"?{incoming.request.query_string}", client_headers)
        tokens += find_body_credentials(incoming.body)
        redactor = self._endpoint.build_redactor(incoming.body, tokens)
        buffer = ResponseBuffer(MAX_BODY_BYTES)
        request = HttpRequest(method, url, headers, incoming.raw_body)
        send_task = asyncio.ensure_future(self._send(request, buffer, Timeouts()))
        try:
            await buffer.wait_for_headers()
            if buffer.status is None:
                return build_error_response(
                    502, f"The server gave no answer: {redactor.redact_text(buffer.termination_detail)}"
                )
            response = web.StreamResponse(status=buffer.status, headers=_filter_response_headers(buffer.headers))
            await response.prepare(incoming.request)
            async for chunk in buffer.iter_chunks():
                await response.write(chunk)
            # A replayed response is "hung-up" if the client left early during the recording.
            if buffer.termination_reason not in ("complete", "hung-up"):
                incoming.close_connection()
            return response
        finally:
            if send_task.done():
                send_task.result()
            send_task.cancel()
            buffer.end("hung-up", "the client hung up")
            exchange = replace(
                buffer.build_exchange(url, incoming.body, redactor),
                method=method,
                is_responses_api=method == "POST" and is_responses_path,
                conversation=compute_conversation_id(parse_json(incoming.body)),
            )
            if buffer.is_malformed:
                self.malformed_response_error = exchange.termination_detail
            self._on_exchange(exchange)

    def _require_authorization(self, incoming: IncomingRequest) -> None:
        """Protect the real key: require the placeholder key in `incoming`, or without one, reject browsers."""
        if not self._placeholder_key:
            if "origin" in incoming.request.headers:
                raise HttpError(403, "The proxy does not serve web pages.")
        elif not hmac.compare_digest(incoming.key.encode(errors="replace"), self._placeholder_key.encode()):
            raise HttpError(401, "The key is wrong. Send the proxy's stand-in key, which it puts in OPENAI_API_KEY.")

    def _build_upstream_url(self, request: web.Request) -> str:
        path = posixpath.normpath(request.path)
        if not path.startswith("/v1/") or path.startswith("/v1/v1/"):
            raise HttpError(404, f"There is no {quote(path)}. The proxy's base URL ends in /v1, once.")
        parts = urlsplit(self._endpoint.url)
        query = "&".join(filter(None, [parts.query, request.rel_url.raw_query_string]))
        path = parts.path.removesuffix("/responses") + quote(path.removeprefix("/v1"))
        return parts._replace(path=path, query=query).geturl()


def _filter_response_headers(headers: Headers) -> Headers:
    # A server may compress anyway. The body is forwarded decompressed, as it is evaluated and redacted.
    excluded_headers = _CONNECTION_HEADERS | (_COMPRESSION_HEADERS if "content-encoding" in dict(headers) else set())
    return [header for header in headers if header[0] not in excluded_headers]
