"""Writes a response to the connection, with its delays, chunking and kind of termination."""

import asyncio
import re
import time
from contextlib import suppress
from itertools import islice, pairwise

from aiohttp import web

from conformance.recording.script import CapturedExchange, CaptureOptions
from conformance.reference_server.captures import Capture
from conformance.reference_server.context import HttpResponse
from conformance.transport.http_server import IncomingRequest

_LATENCY_CHUNK_COUNT = 8
_MAX_SPLIT_COUNT = 60
_PACKET_GAP_SECONDS = 0.001  # Without a gap, the packets would be merged.


class ResponseWriter:
    """Sends `response` to the client of `incoming`, spread over `latency` seconds, and records it in `capture`."""

    def __init__(
        self, response: HttpResponse, incoming: IncomingRequest, capture: Capture | None, latency: float
    ) -> None:
        self._response = response
        self._incoming = incoming
        self._latency = latency
        self._capture = capture or Capture(CaptureOptions(""))
        self._stream = web.StreamResponse(status=response.status, headers=response.headers)
        body = b"".join(response.frames)
        request = incoming.request
        if response.termination in ("close", "cut") and "event-stream" not in response.headers.get("content-type", ""):
            self._stream.content_length = len(body)
        if response.termination == "cut":
            body = body[: len(body) // 2 if response.cut_offset is None else response.cut_offset]
        self._exchange = CapturedExchange(
            request.path, incoming.body, response.status, response.headers, body, time.time(), incoming.key
        )
        self._exchange.content_type = request.content_type
        self._exchange.request_head = "\n".join([request.query_string, *request.headers.values()])

    async def send(self) -> web.StreamResponse:
        """Send the whole response, and return it for aiohttp to finish."""
        self._capture.begin_exchange(self._exchange)
        try:
            await self._send()
        finally:
            self._capture.end_exchange()
        return self._stream

    async def _send(self) -> None:
        response = self._response
        frames = response.frames
        if response.delay or self._latency:
            await asyncio.sleep(response.delay + self._latency / (_LATENCY_CHUNK_COUNT if len(frames) > 1 else 1))
        if response.stall_index is not None:
            await self._write(frames[: response.stall_index])
            await self._wait_for_release()
            frames = frames[response.stall_index :]
        if response.termination == "cut":
            self._exchange.termination_reason = "cut"
            await self._write([self._exchange.body[sum(map(len, response.frames[: response.stall_index or 0])) :]])
            self._incoming.close_connection()
            return
        termination_reason = self._exchange.termination_reason
        if response.pause:
            self._exchange.termination_reason = "hung-up"  # This value remains if a disconnect cancels the write.
        await self._write(frames)
        self._exchange.termination_reason = termination_reason
        while response.termination == "endless":
            await self._write([b": %s\n\n" % (b"." * 65536)])
            await asyncio.sleep(0)
        if response.termination == "hang":
            await asyncio.Event().wait()

    async def _write(self, frames: list[bytes]) -> None:
        packets, pause = self._split_into_packets(frames)
        for index, packet in enumerate(filter(None, packets)):
            if index:
                await asyncio.sleep(pause)
            await self._stream.prepare(self._incoming.request)
            await self._stream.write(packet)

    def _split_into_packets(self, frames: list[bytes]) -> tuple[list[bytes], float]:
        """Return the packets in which to write `frames`, and the seconds between them."""
        if self._response.pause:
            return frames, self._response.pause
        data = b"".join(frames)
        if self._response.splits_bytes:
            continuation_bytes = islice(re.finditer(rb"[\x80-\xbf]", data), _MAX_SPLIT_COUNT // 2)
            inside_characters = [match.start() for match in continuation_bytes]
            inside_lines = range(3, len(data), len(data) * 2 // _MAX_SPLIT_COUNT + 7)
            offsets = sorted({0, *inside_characters, *inside_lines, len(data)})
            return [data[start:end] for start, end in pairwise(offsets)], _PACKET_GAP_SECONDS
        if self._latency and len(frames) > 1:
            size = len(data) // _LATENCY_CHUNK_COUNT + 1
            packets = [data[start : start + size] for start in range(0, len(data), size)]
            return packets, self._latency / _LATENCY_CHUNK_COUNT
        return [data], 0

    async def _wait_for_release(self) -> None:
        """Wait until the run releases the response, `hold_seconds` elapse, or the client disconnects."""
        self._capture.stall_started.set()
        self._exchange.termination_reason = "hung-up"  # This value remains if a disconnect cancels the wait.
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._capture.stall_released.wait(), self._response.stall_seconds)
            self._exchange.termination_reason = "complete" if self._capture.stall_released.is_set() else "deadline"
        finally:
            self._capture.stall_ended.set()
