"""Simulates whole runs against several kinds of rate limit, on a virtual clock."""

import heapq
import math
from types import SimpleNamespace

import pytest

from conformance.runner.limits import Budget
from conformance.runner.rate_limiter import RateLimiter
from conformance.runner.scheduler import RequestScheduler

REJECTION_SECONDS = 0.2


def get_sliding_window_delay(limit, accepted_times, now):
    return accepted_times[-limit] + 60 - now if len(accepted_times) >= limit else 0


def get_fixed_window_delay(limit, accepted_times, now):
    window_start = (now + 17) // 60 * 60 - 17
    return window_start + 60 - now if sum(time >= window_start for time in accepted_times) >= limit else 0


@pytest.fixture
def simulate_run(monkeypatch):
    """A function that drives a scheduler with eight simulated workers, until `request_count` are accepted."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr("conformance.runner.scheduler.time", SimpleNamespace(monotonic=lambda: clock.now))

    def simulate(request_count, get_delay, *, latency=1, max_concurrency=8, sends_retry_after=False, is_adaptive=True):
        scheduler = RequestScheduler(Budget(10**6, 1), RateLimiter(is_adaptive=is_adaptive))
        clock.now = 0.0
        in_flight, accepted_times, throttled_count = [], [], 0
        while in_flight or len(accepted_times) < request_count:
            start_time = max(clock.now, scheduler.rate_limiter.get_next_start_time(len(in_flight)))
            has_capacity = len(in_flight) < 8 and scheduler._concurrency_limiter.has_capacity
            if not has_capacity or len(accepted_times) == request_count:
                start_time = math.inf
            if in_flight and in_flight[0][0] <= start_time:
                clock.now, permit, admission, retry_after = heapq.heappop(in_flight)
                scheduler.release_permit(permit, admission, retry_after)
                continue
            clock.now = start_time
            permit, delay = scheduler.acquire_permit(0), get_delay(accepted_times, clock.now)
            if sum(entry[2] == "accepted" for entry in in_flight) >= max_concurrency:
                response = clock.now + REJECTION_SECONDS, permit, "too concurrent", 0
            elif delay > 0:
                retry_after = math.ceil(delay) if sends_retry_after else 0
                response = clock.now + REJECTION_SECONDS, permit, "rate limited", retry_after
            else:
                response = clock.now + latency, permit, "accepted", 0
                accepted_times.append(clock.now)
            throttled_count += response[2] != "accepted"
            heapq.heappush(in_flight, response)
        return SimpleNamespace(seconds=clock.now, throttled_share=throttled_count / (throttled_count + request_count))

    return simulate


@pytest.mark.parametrize("get_delay", [get_sliding_window_delay, get_fixed_window_delay])
@pytest.mark.parametrize("limit", [3, 6, 100])
@pytest.mark.parametrize("max_concurrency", [1, 8])
@pytest.mark.parametrize("sends_retry_after", [False, True])
def test_at_most_one_request_in_ten_gets_a_429(simulate_run, get_delay, limit, max_concurrency, sends_retry_after):
    for request_count in (18, 35, 50, 400):
        for latency in (0.05, 1, 5):
            run = simulate_run(
                request_count,
                lambda accepted_times, now: get_delay(limit, accepted_times, now),
                latency=latency,
                max_concurrency=max_concurrency,
                sends_retry_after=sends_retry_after,
            )
            assert run.throttled_share <= 0.1, (request_count, latency)
            ideal_seconds = request_count * max(60 / limit, latency / max_concurrency)
            assert run.seconds <= 1.3 * ideal_seconds + 30, (request_count, latency)


@pytest.mark.parametrize(("latency", "max_added_seconds"), [(0.01, 1), (1, 12), (10, 12)])
def test_slow_start_adds_little_time_on_an_unlimited_server(simulate_run, latency, max_added_seconds):
    ideal_seconds = 400 * latency / 8
    assert simulate_run(400, lambda *_: 0, latency=latency).seconds <= ideal_seconds + max_added_seconds
    assert simulate_run(400, lambda *_: 0, latency=latency, is_adaptive=False).seconds == pytest.approx(ideal_seconds)


def test_rate_recovers_after_a_transient_429(simulate_run):
    delays = iter([0] * 10 + [1])
    # At the estimated 10 requests a minute, this would take 40 minutes.
    assert simulate_run(400, lambda *_: next(delays, 0)).seconds < 10 * 60


@pytest.mark.parametrize("limit", [3, 6, 100])
def test_limit_on_the_interval_between_requests_is_detected(simulate_run, limit):
    def get_delay(accepted_times, now):
        return accepted_times[-1] + 60 / limit - now if accepted_times else 0

    run = simulate_run(400, get_delay, latency=0.3)
    assert run.throttled_share <= 0.1
    assert run.seconds <= 2.5 * 400 * 60 / limit


@pytest.mark.parametrize("limit", [3, 6, 100])
def test_retry_after_that_is_too_short_causes_few_429s(simulate_run, limit):
    def get_delay(accepted_times, now):
        return min(get_sliding_window_delay(limit, accepted_times, now), 1)

    for request_count in (18, 400):
        assert simulate_run(request_count, get_delay, sends_retry_after=True).throttled_share <= 0.1
