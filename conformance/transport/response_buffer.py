"""Buffers an HTTP response as it arrives, with its timing and the reason why it ended."""

import asyncio
import re
import time
from collections.abc import AsyncIterator

from conformance.recording.exchange import Exchange, SpooledBody, TerminationReason, Timing
from conformance.recording.redaction import RECORDED_HEADERS, Redactor, sanitize_url

Headers = list[tuple[str, str]]

_TERMINAL_EVENT = re.compile(rb'"type"\s*:\s*"response\.(?:completed|incomplete|failed)"')


class ResponseBuffer:
    """One response in progress. The HTTP client writes it, and a reader on the same event loop may stream it."""

    def __init__(self, max_bytes: int) -> None:
        """End the response as "oversized" once its body exceeds `max_bytes`."""
        self._max_bytes = max_bytes
        self.body = SpooledBody()
        self.status: int | None = None
        self.headers: Headers = []  # Names are in lower case.
        self.termination_reason: TerminationReason | None = None
        self.termination_detail = ""
        self.is_malformed = False  # The response is invalid HTTP, as opposed to a transient outage.
        self._changed = asyncio.Event()
        self._tail = b""
        self._has_terminal_event = False
        self.start_clock()

    def start_clock(self) -> None:
        """Record the current time as the time at which the request was sent."""
        self._sent_at = time.time()
        self._start_time = self._last_byte_time = self._last_progress_time = time.monotonic()
        self._first_delta_seconds: float | None = None
        self._max_gap_seconds = 0

    def begin(self, status: int, headers: Headers) -> None:
        """Record the `status` and `headers` of the response."""
        self.status = status
        self.headers = [(name.lower(), value) for name, value in headers]
        self._changed.set()

    def add(self, chunk: bytes) -> None:
        """Append `chunk` to the body and update the timings."""
        self.body.append_chunk(chunk)
        self._max_gap_seconds = max(self._max_gap_seconds, int(time.monotonic() - self._last_byte_time))
        self._last_byte_time = time.monotonic()
        window = self._tail + chunk
        has_delta = b'.delta"' in window
        if has_delta and self._first_delta_seconds is None:
            self._first_delta_seconds = round(self._last_byte_time - self._start_time, 3)
        # A stalled gateway may still send pings, which are not progress.
        if has_delta or len(chunk) > 1024:
            self._last_progress_time = self._last_byte_time
        self._has_terminal_event = self._has_terminal_event or bool(_TERMINAL_EVENT.search(window))
        self._tail = window[-48:]
        self._changed.set()
        if self.body.size > self._max_bytes:
            self.end("oversized", f"was still going after {self._max_bytes >> 20} MiB")

    def end(self, reason: TerminationReason, detail: str = "") -> None:
        """Record the termination `reason` with its `detail`, unless one is already recorded."""
        if self.termination_reason is None:
            self.termination_reason = reason
            self.termination_detail = detail
            self._changed.set()

    @property
    def stream_has_ended(self) -> bool:
        """Whether a terminal event has arrived, and the body ends with a complete SSE frame."""
        return self._has_terminal_event and self._tail.endswith((b"\n\n", b"\r\n\r\n", b"\r\r"))

    @property
    def seconds_without_progress(self) -> float:
        """The time since the last delta or large chunk."""
        return time.monotonic() - self._last_progress_time

    async def wait_for_headers(self) -> None:
        """Wait until the status has arrived, or the exchange has ended without one."""
        while self.status is None and self.termination_reason is None:
            await self._wait_for_change()

    async def iter_chunks(self) -> AsyncIterator[bytes]:
        """Yield the body as it arrives. It is buffered, so a slow reader loses no bytes if the connection resets."""
        offset = 0
        while offset < self.body.size or self.termination_reason is None:
            if chunk := self.body.read_chunk(offset):
                offset += len(chunk)
                yield chunk
            else:
                await self._wait_for_change()

    async def _wait_for_change(self) -> None:
        self._changed.clear()
        await self._changed.wait()

    def build_exchange(self, url: str, request: bytes, secrets: Redactor) -> Exchange:
        """Build the exchange of this response and the `request` body that went to `url`, with `secrets` redacted."""
        stored_headers = {
            name: secrets.redact_text(", ".join(value for header_name, value in self.headers if header_name == name))
            for name in RECORDED_HEADERS
            if name in dict(self.headers)
        }
        if "location" in stored_headers:
            stored_headers["location"] = stored_headers["location"].partition("?")[0]
        return Exchange(
            secrets.redact_response(self.status, self.body),
            secrets.redact_bytes(request),
            secrets.redact_text(sanitize_url(url)),
            self.status,
            stored_headers,
            termination_reason=self.termination_reason or "hung-up",
            termination_detail=secrets.redact_text(self.termination_detail),
            timing=Timing(
                round(self._last_byte_time - self._start_time, 3),
                self._first_delta_seconds,
                longest_gap=self._max_gap_seconds,
            ),
            sent_at=round(self._sent_at, 3),
        )
