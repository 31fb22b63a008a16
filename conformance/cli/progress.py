"""Prints a run's progress, and the runner's log messages, to standard error."""

import logging
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

lazy from conformance.reporting.terminal import escape_text

_LOG_INTERVAL_SECONDS = 10


def _escape_record(record: logging.LogRecord) -> logging.LogRecord:
    """Return `record` with its message escaped, because it may quote the server."""
    return logging.makeLogRecord({"msg": escape_text(record.getMessage())})


_CLEAR_LINE = "\r\x1b[K"


@contextmanager
def show_progress() -> Iterator[Callable[[int, int, float | None], None]]:
    """Yield a callback that updates one line on a terminal, and otherwise prints a line at intervals."""
    is_terminal = sys.stderr.isatty()
    next_log_time = 0.0
    line_prefix = _CLEAR_LINE if is_terminal else ""

    def print_progress(done_count: int, total_count: int, remaining_seconds: float | None) -> None:
        nonlocal next_log_time
        line = f"{done_count} of {total_count} cases done{_format_remaining_time(remaining_seconds)}"
        if is_terminal:
            print(_CLEAR_LINE + line, end="", file=sys.stderr, flush=True)
        elif time.monotonic() >= next_log_time:
            next_log_time = time.monotonic() + _LOG_INTERVAL_SECONDS
            print(line, file=sys.stderr, flush=True)

    logger = logging.getLogger("conformance")
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter(f"{line_prefix}%(message)s"))
    handler.addFilter(_escape_record)
    logger.addHandler(handler)
    try:
        yield print_progress
    finally:
        logger.removeHandler(handler)
    print(line_prefix, end="", file=sys.stderr, flush=True)


def _format_remaining_time(seconds: float | None) -> str:
    if not seconds:
        return ""
    return f" (about {seconds / 60:.0f} minutes left)" if seconds >= 90 else f" (about {seconds + 0.5:.0f} s left)"
