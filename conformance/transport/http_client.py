"""The HTTP client, built on httpx. It records each response as it arrives and how it ended, and downloads files."""

import asyncio
import re
import socket
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager, contextmanager, suppress
from typing import NamedTuple, Self

lazy import h11
lazy import httpx
lazy import socksio

from conformance.core.errors import CannotJudge
from conformance.recording.redaction import sanitize_url
from conformance.transport.environment import create_ssl_context, get_proxy_url
from conformance.transport.event_loop import EventLoopThread
from conformance.transport.response_buffer import Headers, ResponseBuffer

_CONNECT_TIMEOUT_SECONDS = 10
# Servers close an idle connection after five seconds or more, and a request that races with the close is lost.
_KEEPALIVE_SECONDS = 4
_MAX_IDLE_CONNECTION_COUNT = 64
_MAX_REDIRECT_COUNT = 10
_COMPRESSED_ENCODING = re.compile("gzip|deflate|br|zstd|compress")
_SUPPORTED_ENCODINGS = ("gzip", "deflate")


class HttpRequest(NamedTuple):
    """A request as it is sent. The client adds only the Host and Content-Length headers."""

    method: str
    url: str
    headers: Headers
    body: bytes = b""


class Timeouts(NamedTuple):
    """Timeouts in seconds: for the whole exchange, between two chunks, and from the terminal event to the close."""

    total: float = 1e9
    idle: float = 1e9
    after_terminal_event: float = 1e9


class HttpClient:
    """Sends requests to one server. It stores no cookies and follows no redirects, so a key reaches no other host."""

    def __init__(self, url: str, *, use_proxies: bool) -> None:
        """Configure TLS for `url`, and the environment's proxy if `use_proxies`. Raise if either is invalid."""
        self._ssl_context = create_ssl_context(url)
        self._proxy = None
        if use_proxies and (proxy_url := get_proxy_url(url)):
            proxy_context = create_ssl_context(proxy_url) if proxy_url.startswith("https:") else None
            self._proxy = httpx.Proxy(proxy_url, ssl_context=proxy_context)
        self._idle_transports: list[httpx.AsyncHTTPTransport] = []

    @contextmanager
    def open(self, loop: EventLoopThread) -> Iterator[Self]:
        """Close the idle connections on `loop` when the `with` block ends."""
        try:
            yield self
        finally:
            while self._idle_transports:
                loop.run_coroutine(self._idle_transports.pop().aclose())

    @asynccontextmanager
    async def _acquire_transport(self) -> AsyncIterator[httpx.AsyncHTTPTransport]:
        """Yield a transport for the exclusive use of one request.

        httpx scans all connections of a pool for every request, so each pool here has a single connection.
        """
        if self._idle_transports:
            transport = self._idle_transports.pop()
        else:
            limits = httpx.Limits(keepalive_expiry=_KEEPALIVE_SECONDS)
            transport = httpx.AsyncHTTPTransport(self._ssl_context, proxy=self._proxy, limits=limits)
        is_reusable = False
        try:
            yield transport
            is_reusable = len(self._idle_transports) < _MAX_IDLE_CONNECTION_COUNT
        finally:
            if is_reusable:
                self._idle_transports.append(transport)
            else:
                await transport.aclose()

    async def send(self, request: HttpRequest, capture: ResponseBuffer, deadlines: Timeouts) -> None:
        """Send `request` and stream the response into `capture`, within `deadlines`.

        A network error is not raised, but recorded in `capture`. Cancelling the call closes the socket.
        """
        get_time = asyncio.get_running_loop().time
        deadline = get_time() + deadlines.total
        try:
            async with (
                self._acquire_transport() as transport,
                asyncio.timeout(min(deadlines.total, deadlines.idle)) as timeout,
            ):
                capture.start_clock()
                async with aclosing(await transport.handle_async_request(_build_request(request))) as response:
                    _acknowledge_promptly(response)
                    _require_supported_encoding(response)
                    capture.begin(response.status_code, _decode_headers(response))
                    async for chunk in response.aiter_bytes():
                        capture.add(chunk)
                        if capture.termination_reason:
                            break
                        if capture.stream_has_ended:
                            deadline = min(deadline, get_time() + deadlines.after_terminal_event)
                        timeout.reschedule(min(deadline, get_time() + deadlines.idle))
            capture.end("complete")
        except (
            httpx.ConnectError,
            httpx.ConnectTimeout,
            httpx.ProxyError,
            httpx.InvalidURL,
            socksio.SOCKSError,
        ) as error:
            capture.end("unreachable", _describe_error(error))
        except TimeoutError:
            elapsed = f"{deadlines.total:g} s in all" if get_time() >= deadline else f"{deadlines.idle:g} s of silence"
            capture.end("left-open" if capture.stream_has_ended else "deadline", f"gave up after {elapsed}")
        except (httpx.RequestError, OSError) as error:
            capture.is_malformed = capture.status is None and _is_parse_error(error)
            capture.end("cut", _describe_error(error))
        finally:
            # Cancellation or a full disk is not the server's fault, and must not leave a reader of `capture` waiting.
            capture.end("hung-up", "the client hung up")


def _build_request(request: HttpRequest) -> httpx.Request:
    # aiohttp's server decodes header bytes that are not UTF-8 as surrogates.
    headers = [(name.encode(), value.encode(errors="surrogateescape")) for name, value in request.headers]
    extensions = {"timeout": {"connect": _CONNECT_TIMEOUT_SECONDS}}
    return httpx.Request(request.method, request.url, headers=headers, content=request.body, extensions=extensions)


def _acknowledge_promptly(response: httpx.Response) -> None:
    """Turn off delayed ACKs, for which a server that uses Nagle's algorithm would hold back the body for 40 ms."""
    stream = response.extensions.get("network_stream")  # A replayed response has none.
    with suppress(OSError):  # The server may have closed the connection.
        if sys.platform == "linux" and stream and (connection := stream.get_extra_info("socket")):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)


def _decode_headers(response: httpx.Response) -> Headers:
    return [(name.decode("latin-1"), value.decode(errors="replace")) for name, value in response.headers.raw]


def _require_supported_encoding(response: httpx.Response) -> None:
    """Reject a compressed body that httpx would not decode, because it could not be searched for secrets."""
    encoding = response.headers.get("content-encoding", "").lower()
    if _COMPRESSED_ENCODING.search(encoding) and encoding not in _SUPPORTED_ENCODINGS:
        raise httpx.DecodingError(f"it has the content-encoding {encoding}, which was not requested")


def _iter_causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _is_parse_error(error: Exception) -> bool:
    """Tell invalid HTTP from a closed connection, for both of which httpx raises RemoteProtocolError."""
    return any(isinstance(cause, h11.RemoteProtocolError | httpx.DecodingError) for cause in _iter_causes(error))


def _describe_error(error: Exception) -> str:
    """Return the message of the OS error behind `error`, if any, because httpx's own is often empty or generic."""
    os_errors = [cause for cause in _iter_causes(error) if isinstance(cause, OSError)]
    return " ".join(str(os_errors[-1] if os_errors else error).split()) or type(error).__name__


def fetch_document(url: str, max_bytes: int, timeout_seconds: float = 45) -> bytes:
    """Download the public document at `url`, of at most `max_bytes`, allowing `timeout_seconds` per request.

    No credentials are sent, so redirects are followed.
    """
    display_url = sanitize_url(url)
    headers = [("user-agent", "kimi-conformance"), ("accept-encoding", "gzip")]
    with EventLoopThread() as loop:
        for _ in range(_MAX_REDIRECT_COUNT):
            capture = ResponseBuffer(max_bytes)
            try:
                with HttpClient(url, use_proxies=True).open(loop) as sender:
                    loop.run_coroutine(
                        sender.send(HttpRequest("GET", url, headers), capture, Timeouts(timeout_seconds))
                    )
                if (capture.status or 0) // 100 != 3:
                    break
                url = str(httpx.URL(url).join(dict(capture.headers).get("location", "")))
            except ValueError, httpx.InvalidURL:
                raise CannotJudge(f"Cannot fetch {display_url}: the address is malformed.") from None
    if capture.termination_reason == "oversized":
        raise CannotJudge(f"{display_url} is larger than the limit of {max_bytes >> 20} MiB.")
    if capture.termination_reason != "complete":
        raise CannotJudge(f"Cannot fetch {display_url}: {capture.termination_detail}.")
    if capture.status != 200:
        raise CannotJudge(f"{display_url} answered {capture.status}.")
    return capture.body.read_prefix(max_bytes)
