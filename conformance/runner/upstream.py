"""The upstream side of a gateway: a run scripts the reference server there, and collects the requests that arrive."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any
from urllib.parse import quote

import msgspec
from msgspec.structs import replace

from conformance.core.errors import CannotJudge
from conformance.recording.exchange import MAX_BODY_BYTES, Body, Exchange, Timing
from conformance.recording.redaction import Redactor
from conformance.recording.request_metadata import RequestMetadata, Scripted
from conformance.recording.script import CONTROL_PATH, WRONG_KEY, CapturedExchange, CaptureOptions, Script
from conformance.reference_server.captures import CaptureRegistry
from conformance.runner.prepared_request import PreparedRequest
from conformance.transport.http_client import HttpClient, HttpRequest, Timeouts
from conformance.transport.response_buffer import ResponseBuffer

type Send = Callable[[ResponseBuffer], Coroutine[Any, Any, None]]

# How long a gateway may take to end its response once the upstream has. It allows for the gateway's retries.
GRACE_SECONDS = 9.0
_FREEZE_GRACE_FACTOR = 4
_SHORT_GRACE_SECONDS = 0.7  # For a gateway that has already stalled _MAX_STALL_COUNT times.
_MAX_STALL_COUNT = 3
_BYTES_PER_GRACE_SECOND = 20_000  # A gateway may process a large request for seconds before it responds.
_SLOT_COUNT = 16
_DELTA_TIMEOUT_SECONDS = 0.3
_MIN_SECRET_LENGTH = 8  # A shorter key is a placeholder.
# What `Bearer {key}` becomes without a key in common languages.
_ABSENT_KEYS = ("", "None", "null", "undefined", "nil", "<nil>")


class RemoteCaptureRegistry:
    """Calls the `CaptureRegistry` of the `serve` process at `url`, with its `key`."""

    def __init__(self, url: str, key: str | None, sender: HttpClient) -> None:
        self._url, self._sender = url, sender
        self._headers = [("authorization", f"Bearer {key}")] if key else []

    async def open_capture(self, options: CaptureOptions) -> None:
        await self._call("open_capture", options, None)

    async def close_capture(self, marker: str) -> Any:
        return await self._call("close_capture", marker, list[CapturedExchange] | None)

    async def release_stall(self, marker: str) -> None:
        await self._call("release_stall", marker, None)

    async def wait_for_stall(self, marker: str) -> None:
        await self._call("wait_for_stall", marker, None)

    async def get_idle_seconds(self, marker: str) -> Any:
        return await self._call("get_idle_seconds", marker, float | None)

    async def _call(self, action: str, argument: object, result_type: Any) -> Any:
        url = f"{self._url}{CONTROL_PATH}/{action}"
        request, buffer = (
            HttpRequest("POST", url, self._headers, msgspec.json.encode(argument)),
            ResponseBuffer(MAX_BODY_BYTES),
        )
        await self._sender.send(request, buffer, Timeouts(300))
        if buffer.status == 401:
            raise CannotJudge(f"The upstream at {self._url} needs its key. Name the variable with --upstream-key-env.")
        with suppress(msgspec.DecodeError):
            if buffer.status == 200:
                return msgspec.json.decode(buffer.body.read_prefix(MAX_BODY_BYTES), type=result_type)
        raise CannotJudge(
            f"No `kimi-conformance serve` of this release answers at {self._url}. "
            "Start it, or give --upstream a port to have the run host it."
        )


class Upstream:
    """The reference server at `url`, which has no path. `models` has the model name for each of the gateway's."""

    def __init__(
        self,
        url: str,
        key: str | None,
        captures: CaptureRegistry | RemoteCaptureRegistry,
        models: dict[str, str],
        second_client_key: str,
    ) -> None:
        self.url, self.key, self._captures, self._models = url, key, captures, models
        self.second_client_key = second_client_key
        self._slots, self._slot_lock = asyncio.Semaphore(_SLOT_COUNT), asyncio.Lock()
        self._has_failed = False  # A script made it fail, so the gateway's circuit breaker may be open.
        self._stall_counts: Counter[bool] = Counter()  # By whether the upstream was scripted to fail.
        self._recent_pauses: deque[float] = deque([0], 50)  # The longest in each of the latest ordinary responses.
        self._ordinary_buffers: set[ResponseBuffer] = set()  # In flight, and neither failing nor held.
        self._gateway_keys: dict[str, int] = {}
        self._receives_client_key = False

    @asynccontextmanager
    async def reserve_slots(self, count: int) -> AsyncIterator[None]:
        """Hold `count` of the slots that limit the requests in flight. Waiters are served in order."""
        async with AsyncExitStack() as stack:
            async with self._slot_lock:
                for _ in range(count):
                    await stack.enter_async_context(self._slots)
            yield

    async def capture_round_trip(
        self, request: PreparedRequest, redactor: Redactor, create_buffer: Callable[[], ResponseBuffer], send: Send
    ) -> tuple[ResponseBuffer, RequestMetadata, Redactor, list[Exchange]]:
        """Call `send` with a new buffer, and capture what the gateway makes of `request`.

        Return the buffer, the request's metadata, `redactor` with the keys of both sides, and the upstream exchanges.
        """
        async with self.reserve_slots(0 if request.script and request.script.hold else 1):
            captured = await self._send_captured(request, buffer := create_buffer(), send, is_exclusive=False)
        # The gateway may have damaged the marker. Without other traffic, correlation needs none.
        if captured is None:
            async with self.reserve_slots(_SLOT_COUNT):
                captured = await self._send_captured(request, buffer := create_buffer(), send, is_exclusive=True) or []
        probe = replace(
            request.probe,
            has_upstream_trace=bool(captured) or request.correlation_id.encode() in request.body,
            after_failure=self._has_failed,
            lacks_upstream_content_type=any(exchange.content_type != "application/json" for exchange in captured),
            is_response_malformed=buffer.is_malformed,
        )
        if probe.credentials == "other":
            redactor = redactor.copy_with_keys([self.second_client_key])
        probe = self._inspect_keys(probe, request, buffer, redactor, captured)
        keys = {exchange.key for exchange in captured} - {WRONG_KEY, *_ABSENT_KEYS}
        redactor = redactor.copy_with_keys([*keys, self.key or ""])
        exchanges = [_build_exchange(entry, captured[0].received_at, request, redactor) for entry in captured]
        return buffer, probe, redactor, exchanges

    def _inspect_keys(
        self,
        probe: RequestMetadata,
        request: PreparedRequest,
        buffer: ResponseBuffer,
        client_redactor: Redactor,
        captured: list[CapturedExchange],
    ) -> RequestMetadata:
        """Return `probe` with what became of both sides' keys, which redaction then removes from the exchanges."""
        for exchange in captured:
            if exchange.key in (WRONG_KEY, *_ABSENT_KEYS):
                should_have_key = bool(client_redactor) or not exchange.path.endswith("/responses")
                probe = replace(probe, lacks_upstream_key=should_have_key and probe.credentials == "valid")
                continue
            if client_redactor.has_key(exchange.key):
                self._receives_client_key = True
                continue
            request_bytes = exchange.request_head.encode(errors="replace") + exchange.request
            probe = replace(
                probe,
                upstream_key_index=self._gateway_keys.setdefault(exchange.key, len(self._gateway_keys)),
                is_client_key_leaked=client_redactor.contains_key(request_bytes, _MIN_SECRET_LENGTH),
            )
            if len(exchange.key) >= _MIN_SECRET_LENGTH:
                response_bytes = buffer.body.read_prefix(1 << 20) + repr(buffer.headers).encode()
                is_leaked = exchange.key.encode(errors="replace") in response_bytes
                if is_leaked or (request.script and request.script.echoes_key):
                    probe = replace(probe, is_key_leaked=is_leaked)
        return probe

    async def _send_captured(
        self, request: PreparedRequest, buffer: ResponseBuffer, send: Send, *, is_exclusive: bool
    ) -> list[CapturedExchange] | None:
        marker, probe = request.correlation_id, request.probe
        # A gateway that forwards keys relies on the vendor to check them.
        checks_absent_keys = self._receives_client_key and probe.credentials != "valid"
        refused_keys = [WRONG_KEY, *(_ABSENT_KEYS if checks_absent_keys else ())]
        await self._captures.open_capture(
            CaptureOptions(marker, request.script, self._models, refused_keys, is_exclusive)
        )
        self._has_failed |= probe.upstream_fails and probe.purpose != "cooldown check"
        send_task = asyncio.create_task(send(buffer))
        monitors = [
            asyncio.create_task(monitor(request, buffer, send_task))
            for monitor in (self._perform_handshake, self._cancel_if_stalled)
        ]
        await asyncio.wait([send_task])
        for monitor_task in monitors:
            monitor_task.cancel()
        await asyncio.gather(*monitors, return_exceptions=True)
        send_task.result()
        return await self._captures.close_capture(marker)

    async def _perform_handshake(
        self, request: PreparedRequest, buffer: ResponseBuffer, send_task: asyncio.Task[None]
    ) -> None:
        """Release the stalled upstream once the client has a delta, or disconnect the client during the stall."""
        expectation, marker = request.probe.expectation, request.correlation_id
        handshake = expectation.handshake if isinstance(expectation, Scripted) else None
        delta = b"output_text.delta" if request.script and request.script.hold == "text" else b'.delta"'
        if handshake == "first delta":
            await _wait_for_bytes(delta, buffer)
            await self._captures.release_stall(marker)
        elif handshake == "hang up":
            await self._captures.wait_for_stall(marker)
            with suppress(TimeoutError):
                await asyncio.wait_for(_wait_for_bytes(delta, buffer), _DELTA_TIMEOUT_SECONDS)
            send_task.cancel()

    async def _cancel_if_stalled(
        self, request: PreparedRequest, buffer: ResponseBuffer, send_task: asyncio.Task[None]
    ) -> None:
        """Cancel `send_task` if the gateway sends nothing although the upstream has finished."""
        script, fails, longest_pause = request.script or Script(), request.probe.upstream_fails, 0.0
        if not (fails or script.hold):
            self._ordinary_buffers.add(buffer)
        try:
            while not await self._is_stalled(request, buffer):
                await asyncio.sleep(0.25)
                longest_pause = max(longest_pause, buffer.seconds_without_progress)
        except asyncio.CancelledError:
            if buffer in self._ordinary_buffers and buffer.termination_reason != "left-open":
                self._recent_pauses.append(longest_pause)
            raise
        finally:
            self._ordinary_buffers.discard(buffer)
        self._stall_counts[fails] += 1
        buffer.end("left-waiting", f"gave up after {buffer.seconds_without_progress:.0f} s")
        send_task.cancel()

    async def _is_stalled(self, request: PreparedRequest, buffer: ResponseBuffer) -> bool:
        stalls_often = self._stall_counts[request.probe.upstream_fails] >= _MAX_STALL_COUNT
        grace = _SHORT_GRACE_SECONDS if stalls_often or request.expects_stall else GRACE_SECONDS
        # On a busy machine every response is slow.
        grace = max(grace, 3 * max(self._recent_pauses)) + ((request.script and request.script.retry_after) or 0)
        grace += min(len(request.body) / _BYTES_PER_GRACE_SECOND, 3 * GRACE_SECONDS)
        # If no other request makes progress either, the gateway may only be busy with one of them.
        other_pauses = [other.seconds_without_progress for other in self._ordinary_buffers - {buffer}]
        grace *= _FREEZE_GRACE_FACTOR if min(other_pauses, default=0) > grace / 2 else 1
        if buffer.stream_has_ended or buffer.seconds_without_progress < grace:
            return False
        idle_seconds = await self._captures.get_idle_seconds(request.correlation_id)
        # A request that has not arrived may be in a queue.
        return buffer.seconds_without_progress > 5 * grace if idle_seconds is None else idle_seconds > grace


async def _wait_for_bytes(expected: bytes, buffer: ResponseBuffer) -> None:
    window = b""
    async for chunk in buffer.iter_chunks():
        if expected in (window := window[-len(expected) :] + chunk):
            return


def _build_exchange(
    captured: CapturedExchange, start_time: float, cause: PreparedRequest, redactor: Redactor
) -> Exchange:
    return Exchange(
        redactor.redact_response(captured.status, Body.from_bytes(captured.body)),
        redactor.redact_bytes(captured.request),
        redactor.redact_text(f"http://upstream{quote(captured.path)}"),
        captured.status,
        captured.headers,
        termination_reason=captured.termination_reason,
        timing=Timing(0, started=round(captured.received_at - start_time, 3)),
        sender="gateway",
        hop="back",
        sent_at=round(captured.received_at, 3),
        conversation=cause.correlation_id,
    )
