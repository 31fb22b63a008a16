"""Runs an asyncio event loop in a background thread, so that other code can make blocking network calls."""

import asyncio
import threading
from collections.abc import Coroutine
from typing import Any, Self


class EventLoopThread:
    """A context manager for the event loop thread. On exit, it cancels the tasks that are still running."""

    def __enter__(self) -> Self:
        self._loop = asyncio.new_event_loop()
        self._stop_event = asyncio.Event()
        self._thread = threading.Thread(target=self._run_until_stopped, name="network", daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._stop_event.set)
        self._thread.join()

    def _run_until_stopped(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._stop_event.wait())

    def run_coroutine[T](self, coroutine: Coroutine[Any, Any, T]) -> T:
        """Run `coroutine` on the loop, block until it finishes, and return its result."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()
