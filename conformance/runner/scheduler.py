"""Blocks each request of a run until the budget, both limiters and the circuit breaker allow it."""

import logging
import math
import threading
import time
from typing import Literal, NamedTuple

from conformance.runner.limits import Budget, CircuitBreaker, ConcurrencyLimiter, RunHalted
from conformance.runner.rate_limiter import LOWEST_TIER_PER_MINUTE, RateLimiter

# How the server treated a request. "too large" exceeds the account's token limit, and "uncounted" never reached
# the account. "unavailable" is a 503. The others, except "accepted", are 429s.
Admission = Literal["accepted", "uncounted", "unavailable", "too concurrent", "too large", "overloaded", "rate limited"]

MAX_SILENT_WAIT_SECONDS = 3
_LOG_INTERVAL_SECONDS = 20
_logger = logging.getLogger(__name__)


class Permit(NamedTuple):
    """Allows one request to start."""

    sequence_number: int
    concurrency: int  # The requests in flight at its start, including this one.
    start_time: float


class RequestScheduler:
    """The thread-safe interface to the limits that all cases of a run share."""

    def __init__(self, budget: Budget, rate_limiter: RateLimiter) -> None:
        self.budget = budget
        self.rate_limiter = rate_limiter
        self._concurrency_limiter = ConcurrencyLimiter()
        self._circuit_breaker = CircuitBreaker()
        self._next_log_time = 0.0
        self._condition = threading.Condition()
        self._permit_count = 0
        self._logged_pause_end = -math.inf

    @property
    def halt_reason(self) -> str:
        """Why the run may send no more requests, or an empty string."""
        return self._circuit_breaker.halt_reason

    def acquire_permit(self, tokens: int, *, needs_release: bool = True) -> Permit:
        """Wait until a request may start, and reserve `tokens` for it. Raise RunHalted if it never may.

        If `needs_release`, the request is in flight until `release_permit`. Otherwise it counts as accepted.
        """
        concurrency_limiter = self._concurrency_limiter
        with self._condition:
            while True:
                if self.halt_reason:
                    raise RunHalted(self.halt_reason)
                self.budget.require_remaining(tokens)
                now = time.monotonic()
                delay = self.rate_limiter.get_next_start_time(concurrency_limiter.in_flight_count) - now
                if delay <= 0 and concurrency_limiter.has_capacity and self.budget.can_reserve(tokens):
                    break
                self._log_pause(now)
                self._condition.wait(delay if delay > 0 else None)
            self.budget.reserve_tokens(tokens)
            self.rate_limiter.record_start(now)
            self._permit_count += 1
            permit = Permit(self._permit_count, concurrency_limiter.in_flight_count + 1, now)
            if needs_release:
                concurrency_limiter.in_flight_count += 1
            else:
                self.rate_limiter.record_accepted(now)
            return permit

    def _log_pause(self, now: float) -> None:
        pause_end = self.rate_limiter.paused_until
        if pause_end - max(now, self._logged_pause_end) > MAX_SILENT_WAIT_SECONDS:
            self._logged_pause_end = pause_end
            _logger.warning("The server answered 429. Waiting %.0f s for its rate limit to reset.", pause_end - now)

    def release_permit(self, permit: Permit, admission: Admission, retry_after: float) -> bool:
        """Update the limits with the `admission` and the `retry_after` of the response to `permit`.

        Return whether the server rejected the request because another request of this run was in flight.
        """
        with self._condition:
            self._concurrency_limiter.in_flight_count -= 1
            # No account has a rate limit this low, so such an early 429 is for concurrency, whatever it says.
            if admission == "rate limited" and self._permit_count <= LOWEST_TIER_PER_MINUTE and permit.concurrency > 1:
                admission = "too concurrent"
            was_concurrent = permit.concurrency > 1 or self._permit_count > permit.sequence_number
            was_busy = was_concurrent and admission in ("unavailable", "too concurrent")
            if was_busy:
                self._concurrency_limiter.record_rejected(permit.concurrency)

            if admission in ("accepted", "unavailable"):
                self.rate_limiter.record_accepted(permit.start_time)
            elif admission == "uncounted":
                self.rate_limiter.discard_start(permit.start_time)
            else:
                self.budget.record_throttled()
                if was_busy or admission == "too large":
                    self.rate_limiter.record_unrelated_429(permit.start_time)
                else:
                    is_overload = admission != "rate limited"
                    self.rate_limiter.record_throttled(
                        permit.start_time, time.monotonic(), retry_after, is_overload=is_overload
                    )
            if admission == "accepted":
                self._concurrency_limiter.record_accepted()
            self._condition.notify_all()
            return was_busy

    def commit_usage(self, reserved_tokens: int, used_tokens: int) -> None:
        """Replace a reservation of `reserved_tokens` with the actual `used_tokens`."""
        with self._condition:
            self.budget.commit_usage(reserved_tokens, used_tokens)
            self._condition.notify_all()

    def wait_before_retry(self, seconds: float, reason: str, total_seconds: float = 0) -> None:
        """Block the caller for `seconds`, or until the run halts. Log `reason` if that or `total_seconds` is long."""
        if seconds > MAX_SILENT_WAIT_SECONDS:
            _logger.warning("Waiting %.0f s to retry after %s.", seconds, reason)
        elif total_seconds > MAX_SILENT_WAIT_SECONDS and time.monotonic() > self._next_log_time:
            self._next_log_time = time.monotonic() + _LOG_INTERVAL_SECONDS
            _logger.warning("Waiting for the server to accept requests again, after %s.", reason)
        with self._condition:
            self._condition.wait_for(lambda: self.halt_reason, seconds)

    def halt_run(self, reason: str) -> None:
        """Make every waiting and future request raise RunHalted with `reason`."""
        with self._condition:
            self._circuit_breaker.open_circuit(reason)
            self._condition.notify_all()

    def record_failure(self, reason: str) -> None:
        """Count a request that blocked its case. Several in a row halt the run with `reason`."""
        with self._condition:
            self._circuit_breaker.record_failure(reason)
            self._condition.notify_all()

    def record_success(self) -> None:
        with self._condition:
            self._circuit_breaker.record_success()
