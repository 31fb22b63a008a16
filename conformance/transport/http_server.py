"""The aiohttp base class of the reference server and the proxy. It enforces the limits on requests and connections."""

import logging
import re
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Self

from aiohttp import web

from conformance.core.errors import CannotJudge
from conformance.core.json_values import InvalidJsonError, JsonDepthError, dump_json, load_json
from conformance.recording.compression import DecompressionLimitError, decompress
from conformance.transport.event_loop import EventLoopThread

MAX_REQUEST_BYTES = 64 << 20
MAX_BUFFERED_BYTES = 256 << 20
MAX_REQUEST_DEPTH = 200
MAX_CONNECTION_COUNT = 1000
MAX_HEADER_BYTES = 64 << 10
# The message of the 426 for any GET of the Responses path, because a proxy in front may drop the Upgrade header.
NO_WEBSOCKET_MESSAGE = "WebSockets are not supported. Send a POST request."
# aiohttp logs a traceback for each connection that we close deliberately.
_SILENT_LOGGER = logging.Logger("kimi-conformance", logging.CRITICAL)


class HttpError(Exception):
    """Raised by a handler to respond with an HTTP error that has `status` and `message`."""

    def __init__(self, status: int, message: str) -> None:
        self.status = status
        self.message = message


@dataclass(frozen=True, slots=True)
class IncomingRequest:
    """A request whose body has been read in full."""

    request: web.Request
    raw_body: bytes
    body: bytes  # After decompression.

    @property
    def key(self) -> str:
        """The bearer token of the request, or an empty string."""
        return re.sub("(?i)^bearer", "", self.request.headers.get("authorization", "")).strip()

    def close_connection(self) -> None:
        """Close the connection after the buffered data is sent, which leaves the response incomplete."""
        if self.request.transport:
            self.request.transport.close()


class HttpServer:
    """An HTTP server whose subclass handles the requests."""

    def __init__(self, host: str, port: int) -> None:
        """Bind to `host` and `port`. Port 0 selects a free port, which `url` contains."""
        try:
            self._socket = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
        except OSError as error:
            raise CannotJudge(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{self._socket.getsockname()[1]}"
        self._buffered_bytes = 0

    async def handle_request(self, incoming: IncomingRequest) -> web.StreamResponse:
        """Return the response to `incoming`, or raise HttpError. A client disconnect cancels the call."""
        raise NotImplementedError

    def record_rejection(self, request: web.Request, http_error: HttpError) -> None:
        """Observe that `request` was rejected with `http_error`. Subclasses may override this hook."""

    @contextmanager
    def serve(self, loop: EventLoopThread) -> Iterator[Self]:
        """Serve on `loop` until the `with` block ends."""
        _raise_open_file_limit()
        loop.run_coroutine(self._start_server())
        try:
            yield self
        finally:
            loop.run_coroutine(self._runner.cleanup())

    @contextmanager
    def serve_in_thread(self) -> Iterator[Self]:
        """Serve on a new event loop thread until the `with` block ends."""
        with EventLoopThread() as loop, self.serve(loop):
            yield self

    async def _start_server(self) -> None:
        application = web.Application(logger=_SILENT_LOGGER)
        application.router.add_route("*", "/{path:.*}", self._handle_request)
        self._runner = web.AppRunner(
            application,
            handler_cancellation=True,
            shutdown_timeout=0.01,
            auto_decompress=False,
            logger=_SILENT_LOGGER,
            access_log=None,
            max_line_size=MAX_HEADER_BYTES,
            max_field_size=MAX_HEADER_BYTES,
        )
        await self._runner.setup()
        await web.SockSite(self._runner, self._socket, backlog=2 * MAX_CONNECTION_COUNT).start()

    async def _handle_request(self, request: web.Request) -> web.StreamResponse:
        received = bytearray()
        size = 0
        try:
            if self._runner.server and len(self._runner.server.connections) > MAX_CONNECTION_COUNT:
                raise HttpError(503, f"More connections are open than the limit of {MAX_CONNECTION_COUNT:,}.")
            self._require_capacity(request.content_length or 0)
            async for chunk in request.content.iter_any():
                received += chunk
                size += len(chunk)
                self._buffered_bytes += len(chunk)
                self._require_capacity(size)
            raw_body = received.take_bytes()
            body = _decode_body(raw_body, request.headers.get("content-encoding", ""))
            self._buffered_bytes += len(body) - size
            size = len(body)
            self._require_capacity(size)
            return await self.handle_request(IncomingRequest(request, raw_body, body))
        except HttpError as http_error:
            self.record_rejection(request, http_error)
            return build_error_response(http_error.status, http_error.message)
        finally:
            self._buffered_bytes -= size

    def _require_capacity(self, size: int) -> None:
        if size > MAX_REQUEST_BYTES:
            raise _build_too_large_error()
        if self._buffered_bytes > MAX_BUFFERED_BYTES:
            raise HttpError(503, f"The requests under way hold more than the limit of {MAX_BUFFERED_BYTES >> 20} MiB.")


def build_error_response(status: int, message: str) -> web.Response:
    """Build a JSON error response in the API's format, with `status` and `message`."""
    error_type = "server_error" if status >= 500 else "invalid_request_error"
    body = dump_json({"error": {"message": message, "type": error_type, "param": None, "code": error_type}})
    return web.Response(body=body, status=status, content_type="application/json")


def _build_too_large_error() -> HttpError:
    return HttpError(413, f"The request is larger than the limit of {MAX_REQUEST_BYTES >> 20} MiB.")


def _decode_body(raw_body: bytes, encoding: str) -> bytes:
    """Decompress `raw_body` according to `encoding`, and enforce the limits on size and nesting depth."""
    try:
        body = decompress(raw_body, encoding, MAX_REQUEST_BYTES)
    except DecompressionLimitError:
        raise _build_too_large_error() from None
    except ValueError as error:
        raise HttpError(415, f"The request cannot be read, because {error}.") from None
    try:
        if body.count(b"[") + body.count(b"{") > MAX_REQUEST_DEPTH:
            load_json(body, MAX_REQUEST_DEPTH)
    except JsonDepthError:
        raise HttpError(400, f"The request nests deeper than the limit of {MAX_REQUEST_DEPTH} levels.") from None
    except InvalidJsonError:
        pass  # The subclass rejects invalid JSON.
    return body


def _raise_open_file_limit() -> None:
    """Raise the limit on open files, because the usual 256 or 1,024 is too low for our limit on connections."""
    if sys.platform != "win32":
        import resource

        # Per client connection, the proxy has an upstream connection and possibly a temporary file.
        required_limit, (soft_limit, hard_limit) = 4 * MAX_CONNECTION_COUNT, resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft_limit < required_limit:
            resource.setrlimit(
                resource.RLIMIT_NOFILE,
                (required_limit if hard_limit < 0 else min(required_limit, hard_limit), hard_limit),
            )
