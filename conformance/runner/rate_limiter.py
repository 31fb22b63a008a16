"""Estimates an account's rate limit from as few 429 responses as possible, and spaces requests to stay below it."""

import math
from collections import deque
from contextlib import suppress

WINDOW_SECONDS: float = 60  # Vendors state their limits per minute.
LOWEST_TIER_PER_MINUTE = 3
_SAFETY_FACTOR = 1.02  # Requests take varying times to reach the server.
_SLOW_START_HALF_LIFE_REQUESTS = 8
_ACCEPTED_PER_THROTTLED = 15  # A higher rate is tried only while one more 429 would keep this ratio.
_SLOWDOWN_FACTOR = 1.25
_SHORT_RETRY_AFTER_FRACTION = 0.05  # Of a window.
_MAX_STALLED_WINDOWS = 3
_MAX_START_TIMES = 10_000


class RateLimiter:
    """Computes when the next request may start. It has no clock: callers pass monotonic times in seconds.

    Slow start: concurrent requests first start a second apart, so that one 429 arrives before the next request
    leaves. A 429 shows how many requests fit into a window, and from then on they are spaced evenly. As that 429
    may have been transient, the rate is later doubled once per window. The first 429 after that makes it final.

    `max_per_minute` is the user's own limit. Unless `is_adaptive`, only that and Retry-After delay a request.
    """

    def __init__(self, max_per_minute: float | None = None, *, is_adaptive: bool = True) -> None:
        self.accepted_count = self._throttled_count = 0
        self.paused_until = -math.inf
        self._window = WINDOW_SECONDS if is_adaptive else 0
        self._base_delay = self._window / 60
        self._min_interval = 60 / max_per_minute if max_per_minute else 0
        self._interval = 0.0  # Between two starts, as estimated from 429s.
        self._interval_floor = 0.0  # The least that the current stall may set `_interval` to.
        self._last_safe_interval: float | None = None  # Set while a higher rate is being tried.
        self._next_increase_time = math.inf
        self._is_rate_final = False
        self._start_times: deque[float] = deque(maxlen=_MAX_START_TIMES)  # Of the requests that the limit counts.
        self._last_start_time = self._last_throttled_time = -math.inf
        self._stall_start_time: float | None = None  # A stall lasts from a 429 until a later request is accepted.

    @property
    def estimated_per_minute(self) -> float | None:
        """The account's limit, or None while it is unknown."""
        if not self._interval or self._last_safe_interval:
            return None
        return 60 * _SAFETY_FACTOR / self._interval

    @property
    def interval(self) -> float:
        """The current minimum time between two starts."""
        return max(self._interval, self._min_interval)

    @property
    def has_stall_timed_out(self) -> bool:
        """Whether 429s have lasted three windows, or one window if no request was ever accepted."""
        if self._stall_start_time is None or not self._window:
            return False
        window_count = _MAX_STALLED_WINDOWS if self.accepted_count else 1
        return self._last_throttled_time - self._stall_start_time >= window_count * self._window

    def get_next_start_time(self, in_flight_count: int) -> float:
        """Return when the next request may start, given that `in_flight_count` requests are unanswered."""
        interval = self.interval
        if in_flight_count:
            half_lives = self.accepted_count / _SLOW_START_HALF_LIFE_REQUESTS if self._stall_start_time is None else 0
            interval = max(interval, self._base_delay * 0.5**half_lives)
        return max(self.paused_until, self._last_start_time + interval)

    def record_start(self, now: float) -> None:
        self._last_start_time = now
        self._start_times.append(now)

    def discard_start(self, start_time: float) -> None:
        """Forget the request that started at `start_time`, which the account's limit did not count."""
        with suppress(ValueError):
            self._start_times.remove(start_time)

    def record_accepted(self, start_time: float) -> None:
        """Record that the request that started at `start_time` got no 429, and double the rate if that is due."""
        self.accepted_count += 1
        if start_time < self._last_throttled_time:
            return
        self._stall_start_time = None
        can_afford_429 = self.accepted_count >= _ACCEPTED_PER_THROTTLED * (self._throttled_count + 1)
        if can_afford_429 and not self._is_rate_final and start_time >= self._next_increase_time:
            self._last_safe_interval = self._interval
            self._interval /= 2
            self._next_increase_time = start_time + self._window

    def record_unrelated_429(self, start_time: float) -> None:
        """Count a 429 that the request's size or concurrency caused, which is no reason to delay other requests."""
        self._throttled_count += 1
        self.discard_start(start_time)

    def record_throttled(self, start_time: float, now: float, retry_after: float, *, is_overload: bool) -> None:
        """Pause all requests after a 429, for at least `retry_after`. Unless `is_overload`, lower the rate too."""
        self.record_unrelated_429(start_time)
        # Concurrent requests that get a 429 together count as one.
        is_repeated = self._stall_start_time is not None and start_time >= self._last_throttled_time
        self._last_throttled_time = now
        if self._stall_start_time is None:
            self._stall_start_time = now
            self._interval_floor = self._last_safe_interval or self._interval * _SLOWDOWN_FACTOR
        stall_start = self._stall_start_time
        start_times = [start for start in self._start_times if stall_start - self._window < start <= stall_start]
        request_count = len(start_times)
        # So early a 429 is more likely transient, or from a limit per second, than from so low a limit per minute.
        if 0 < request_count < LOWEST_TIER_PER_MINUTE and not self._interval_floor:
            retry_after = retry_after or 2 * self._base_delay
            request_count = LOWEST_TIER_PER_MINUTE if is_repeated else request_count

        if is_repeated:
            delay = max(retry_after, self._window)
        elif retry_after or is_overload:
            delay = retry_after or self._base_delay
        else:
            delay = min(start_times, default=now) + self._window - now
        self.paused_until = max(self.paused_until, now + delay)
        if start_times and not is_overload:
            # A short Retry-After suggests a limit with a shorter window, such as one per second.
            is_short = retry_after > 0 and delay < _SHORT_RETRY_AFTER_FRACTION * self._window
            period = min(now + delay - start_times[0], self._window) if is_short else self._window
            self._reduce_rate(request_count, period, start_times)

    def _reduce_rate(self, request_count: int, period: float, start_times: list[float]) -> None:
        """Assume that the server allows `request_count` requests per `period`, and has counted `start_times`."""
        period *= _SAFETY_FACTOR
        self._interval = max(period / request_count, self._interval_floor)
        self._is_rate_final |= self._last_safe_interval is not None
        self._last_safe_interval = None
        # Each of the evenly spaced requests needs one of the earlier requests to have left the window.
        resume_time = max(start + period - index * self._interval for index, start in enumerate(start_times))
        self.paused_until = max(self.paused_until, resume_time)
        self._next_increase_time = self.paused_until + self._window
