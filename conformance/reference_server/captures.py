"""Correlates the requests that a gateway forwards with the suite's requests, and stores them for the run."""

import asyncio
import re
import time
from collections import Counter
from dataclasses import dataclass, field

from conformance.recording.script import MARKER_PATTERN, CapturedExchange, CaptureOptions

_MARKER = re.compile(MARKER_PATTERN.encode())
_MAX_CAPTURE_COUNT = 1000  # A run that was killed leaves its captures open.
_MAX_EXCHANGE_COUNT = 50


@dataclass
class Capture:
    """The upstream exchanges of one client request, and the events that synchronise a stalled response."""

    options: CaptureOptions
    exchanges: list[CapturedExchange] = field(default_factory=list)
    is_ambiguous: bool = False  # A request with no known marker arrived while this capture was open.
    in_flight_count: int = 0
    last_active_time: float = field(default_factory=time.monotonic)
    stall_started: asyncio.Event = field(default_factory=asyncio.Event)
    stall_released: asyncio.Event = field(default_factory=asyncio.Event)
    stall_ended: asyncio.Event = field(default_factory=asyncio.Event)

    def begin_exchange(self, exchange: CapturedExchange) -> None:
        """Store `exchange`, whose response is about to be sent."""
        self.in_flight_count += 1
        if len(self.exchanges) < _MAX_EXCHANGE_COUNT:
            self.exchanges.append(exchange)

    def end_exchange(self) -> None:
        self.in_flight_count -= 1
        self.last_active_time = time.monotonic()


class CaptureRegistry:
    """The open captures, by marker. A run calls its coroutines directly, or through the control endpoint."""

    def __init__(self) -> None:
        self._captures: dict[str, Capture] = {}

    async def open_capture(self, options: CaptureOptions) -> None:
        """Start to capture requests as `options` specify."""
        if len(self._captures) >= _MAX_CAPTURE_COUNT:
            del self._captures[next(iter(self._captures))]
        self._captures[options.marker] = Capture(options)

    async def close_capture(self, marker: str) -> list[CapturedExchange] | None:
        """Wait for a stall to end, and return the exchanges for `marker`. None means that they may have lost it."""
        if not (capture := self._captures.get(marker)):
            return []
        if capture.stall_started.is_set():
            await capture.stall_ended.wait()
        self._captures.pop(marker, None)
        return None if capture.is_ambiguous and not capture.exchanges else capture.exchanges

    async def release_stall(self, marker: str) -> None:
        """Let the stalled response for `marker` continue."""
        if capture := self._captures.get(marker):
            capture.stall_released.set()

    async def wait_for_stall(self, marker: str) -> None:
        """Wait until the response for `marker` has stalled."""
        if capture := self._captures.get(marker):
            await capture.stall_started.wait()

    async def get_idle_seconds(self, marker: str) -> float | None:
        """Return the time since the last response for `marker` ended, or None if no request has arrived."""
        capture = self._captures.get(marker)
        if not (capture and capture.exchanges):
            return None
        return 0 if capture.in_flight_count else time.monotonic() - capture.last_active_time

    def find_capture(self, request: bytes) -> Capture | None:
        """Return the capture to which the body `request` belongs, if any is open."""
        if not self._captures:
            return None
        # A request may also contain text from another conversation, so the most frequent marker decides.
        for marker, _ in Counter(_MARKER.findall(request.lower())).most_common():
            if marker.decode() in self._captures:
                return self._captures[marker.decode()]
        for capture in self._captures.values():
            if capture.options.is_exclusive:
                return capture
            capture.is_ambiguous = True
        return Capture(CaptureOptions("", models=capture.options.models))
