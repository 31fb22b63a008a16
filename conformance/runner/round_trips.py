"""Sends requests to a run's target with the credentials and the timeouts, and captures the upstream's side too."""

import asyncio
from collections import Counter
from compression import zstd
from contextlib import nullcontext
from dataclasses import replace
from functools import partial

from conformance.core.version import __version__
from conformance.recording.exchange import MAX_BODY_BYTES, Exchange
from conformance.recording.script import WRONG_KEY
from conformance.runner.prepared_request import PreparedRequest
from conformance.runner.upstream import Upstream
from conformance.transport.endpoint import Endpoint
from conformance.transport.event_loop import EventLoopThread
from conformance.transport.http_client import HttpClient, HttpRequest, Timeouts
from conformance.transport.response_buffer import ResponseBuffer

type RoundTripExchanges = list[Exchange]  # A request's own exchange, followed by those that it caused upstream.

_MAX_UNCLOSED_STREAMS = 3
_MAX_UPSTREAM_TOKENS = 1 << 16  # More than our own upstream writes in one response.
_UPGRADE_HEADERS = {
    "connection": "Upgrade",
    "upgrade": "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": "a2ltaS1jb25mb3JtYW5jZQ==",  # Any 16 bytes, in Base64.
}
_UPGRADE_TIMEOUT_SECONDS = 15


class RoundTripSender:
    """Sends requests to `endpoint` through `http_client` on `loop`. With an `upstream`, it captures that side too."""

    def __init__(
        self,
        endpoint: Endpoint,
        http_client: HttpClient,
        loop: EventLoopThread,
        timeouts: Timeouts,
        upstream: Upstream | None,
    ) -> None:
        self.loop, self._endpoint, self._upstream = loop, endpoint, upstream
        self._http_client, self._timeouts = http_client, timeouts
        self._in_flight_tasks: set[asyncio.Task[None]] = set()
        self._stream_counts: Counter[str | None] = Counter()  # Of the finished streams, by termination reason.

    def get_addresses(self) -> tuple[Endpoint, str]:
        """Return the endpoint, and the upstream's URL or an empty string."""
        return self._endpoint, self._upstream.url if self._upstream else ""

    def send_requests(self, requests: list[PreparedRequest]) -> list[RoundTripExchanges]:
        """Send `requests` concurrently, and wait for all of them."""

        async def send_all() -> list[RoundTripExchanges]:
            return await asyncio.gather(*map(self._run_round_trip, requests))

        return self.loop.run_coroutine(send_all())

    def cancel_requests(self) -> None:
        """Cancel the requests in flight."""

        async def cancel_tasks() -> None:
            for task in self._in_flight_tasks:
                task.cancel()

        self.loop.run_coroutine(cancel_tasks())

    async def send_cancellable(self, request: HttpRequest, buffer: ResponseBuffer, timeouts: Timeouts) -> None:
        """Send `request` and read the response into `buffer`, until it ends or the run is interrupted."""
        task = asyncio.create_task(self._http_client.send(request, buffer, timeouts))
        self._in_flight_tasks.add(task)
        try:
            await task
        except asyncio.CancelledError:
            buffer.end("hung-up", "the client hung up")
        finally:
            self._in_flight_tasks.discard(task)
        self._stream_counts[buffer.termination_reason] += buffer.stream_has_ended

    async def send_uncorrelated(self, request: HttpRequest, buffer: ResponseBuffer, timeouts: Timeouts) -> None:
        """Like `send_cancellable`, for a `request` with no marker, which an exclusive capture must not receive."""
        async with self._upstream.reserve_slots(1) if self._upstream else nullcontext():
            await self.send_cancellable(request, buffer, timeouts)

    async def _run_round_trip(self, request: PreparedRequest) -> RoundTripExchanges:
        http_request, timeouts = self._build_http_request(request), self._timeouts
        create_buffer = partial(_create_buffer, request, self._upstream is not None)
        # If the server leaves most streams open, waiting for each to close would only cost time.
        if self._stream_counts["left-open"] >= max(_MAX_UNCLOSED_STREAMS, self._stream_counts["complete"]):
            timeouts = timeouts._replace(after_terminal_event=0.05)
        if request.is_websocket_upgrade:
            timeouts = timeouts._replace(total=min(timeouts.total, _UPGRADE_TIMEOUT_SECONDS))
        redactor = self._endpoint.build_redactor(request.body)
        if self._upstream:
            buffer, probe, redactor, upstream_exchanges = await self._upstream.capture_round_trip(
                request, redactor, create_buffer, lambda buffer: self.send_cancellable(http_request, buffer, timeouts)
            )
        else:
            buffer, probe, upstream_exchanges = create_buffer(), request.probe, []
            await self.send_cancellable(http_request, buffer, timeouts)
        exchange = buffer.build_exchange(http_request.url, request.body, redactor)
        exchange = replace(exchange, method=http_request.method, is_responses_api=not request.is_websocket_upgrade)
        return [
            replace(exchange, probe=probe, sender="suite", conversation=request.correlation_id),
            *upstream_exchanges,
        ]

    def _build_http_request(self, request: PreparedRequest) -> HttpRequest:
        headers = {"content-type": "application/json", "accept": "*/*", "user-agent": f"kimi-conformance/{__version__}"}
        headers["accept-encoding"] = "gzip" if request.probe.accepts_gzip else "identity"
        if self._endpoint.key:
            headers["authorization"] = f"Bearer {self._endpoint.key}"
        headers |= {name.lower(): value for name, value in self._endpoint.headers.items()}
        if request.probe.credentials == "missing":
            headers.pop("authorization", None)
        elif request.probe.credentials == "wrong":
            headers["authorization"] = f"Bearer {WRONG_KEY}"
        elif request.probe.credentials == "other":
            headers["authorization"] = f"Bearer {self._upstream and self._upstream.second_client_key}"
        if request.is_websocket_upgrade:
            return HttpRequest("GET", self._endpoint.url, list((headers | _UPGRADE_HEADERS).items()))
        body = request.body
        if request.probe.is_compressed:
            body, headers["content-encoding"] = zstd.compress(body), "zstd"
        return HttpRequest("POST", self._endpoint.url, list(headers.items()), body)


def _create_buffer(request: PreparedRequest, has_upstream: bool) -> ResponseBuffer:
    """Create a response buffer whose size limit grows with the output limit of `request`, unless `has_upstream`."""
    max_tokens = request.output_limit if request.output_limit and request.output_limit > 0 else 1 << 20
    max_tokens = _MAX_UPSTREAM_TOKENS if has_upstream else max_tokens
    return ResponseBuffer(min((16 << 20) + 1024 * max_tokens, MAX_BODY_BYTES))
