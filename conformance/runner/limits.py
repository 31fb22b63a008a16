"""The budget, the concurrency limiter and the circuit breaker of a run. RequestScheduler serializes access to them."""

from dataclasses import dataclass

INTERRUPTED = "The run was interrupted. Continue it with --resume."
_MAX_CONCURRENCY = 64
_SUCCESSES_PER_REJECTION = 30
_MAX_CONSECUTIVE_FAILURES = 3


class RunHalted(Exception):
    """The run may send no more requests. The message gives the cause and the remedy."""


@dataclass
class Budget:
    """Counts requests and output tokens against `max_requests` and `max_output_tokens`."""

    max_requests: int
    max_output_tokens: int
    counts_throttled: bool = True  # A 429 costs nothing, so only a limit that the user has set counts it.
    request_count: int = 0
    used_tokens: int = 0
    reserved_tokens: int = 0

    def require_remaining(self, tokens: int) -> None:
        """Raise RunHalted if a request for `tokens` would exceed the budget even after every pending refund."""
        if self.request_count >= self.max_requests:
            raise RunHalted(
                f"The budget of {self.max_requests:,} requests is spent. Raise --max-requests, and --resume."
            )
        if self.used_tokens + tokens > self.max_output_tokens:
            raise RunHalted(
                f"The budget of {self.max_output_tokens:,} output tokens is spent. Raise --max-tokens, and --resume."
            )

    def can_reserve(self, tokens: int) -> bool:
        return self.used_tokens + self.reserved_tokens + tokens <= self.max_output_tokens

    def reserve_tokens(self, tokens: int) -> None:
        """Count one request, and reserve `tokens` until `commit_usage`."""
        self.request_count += 1
        self.reserved_tokens += tokens

    def commit_usage(self, reserved_tokens: int, used_tokens: int) -> None:
        """Replace a reservation of `reserved_tokens` with the actual `used_tokens`."""
        self.reserved_tokens -= reserved_tokens
        self.used_tokens += used_tokens

    def record_throttled(self) -> None:
        if not self.counts_throttled:
            self.request_count -= 1


@dataclass
class ConcurrencyLimiter:
    """Estimates how many concurrent requests the server accepts: additive increase, multiplicative decrease."""

    limit: int = _MAX_CONCURRENCY
    in_flight_count: int = 0
    _success_count: int = 0  # Since `limit` last changed.
    _rejection_count: int = 0

    @property
    def has_capacity(self) -> bool:
        return self.in_flight_count < self.limit

    def record_rejected(self, concurrency: int) -> None:
        """Halve the limit, because the server rejected one of `concurrency` concurrent requests."""
        self.limit = max(min(self.limit, concurrency) // 2, 1)
        self._success_count = 0
        self._rejection_count += 1

    def record_accepted(self) -> None:
        """Raise the limit by one after enough successes. Each rejection makes the next increase later."""
        self._success_count += 1
        if self.limit < _MAX_CONCURRENCY and self._success_count >= _SUCCESSES_PER_REJECTION * self._rejection_count:
            self.limit += 1
            self._success_count = 0


@dataclass
class CircuitBreaker:
    """Halts a run after a fatal error or several consecutive failures. It never closes again."""

    halt_reason: str = ""  # Empty while the circuit is closed.
    _consecutive_failure_count: int = 0

    def open_circuit(self, reason: str) -> None:
        """Halt the run with `reason`, unless it has already halted."""
        self.halt_reason = self.halt_reason or reason

    def record_failure(self, reason: str) -> None:
        self._consecutive_failure_count += 1
        if self._consecutive_failure_count >= _MAX_CONSECUTIVE_FAILURES:
            self.open_circuit(reason)

    def record_success(self) -> None:
        self._consecutive_failure_count = 0
