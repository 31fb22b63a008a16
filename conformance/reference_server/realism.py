"""Simulates a real vendor: an account's rate limits, overloads, and a model that makes mistakes."""

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from conformance.core.json_values import as_int, get_path, parse_json
from conformance.recording.script import SIGNATURE
from conformance.reference_server.context import ApiError, Fault, ResponseContext, require_present
from conformance.reference_server.responses import DEFAULT_MAX_OUTPUT_TOKENS

_OVERLOAD_RATE, _WRONG_CALL_RATE, _WRONG_ANSWER_RATE = 0.02, 0.2, 0.03
_MISSING_REASONING_RATE = 0.02


@dataclass
class Account:
    """An account's rate limits. As at Moonshot, a request's `max_output_tokens` counts against the token limit."""

    requests_per_minute: int = 100
    tokens_per_minute: int = 500_000
    max_concurrency: int = 50
    in_flight_count: int = 0
    _recent_requests: deque[tuple[float, int]] = field(default_factory=deque)

    def check_rate_limits(self, request: bytes) -> None:
        """Count `request` against the limits. Raise `ApiError` with status 429 if it exceeds one."""
        now, output_limit = time.monotonic(), as_int(get_path(parse_json(request), "max_output_tokens"))
        token_count = len(request) // 4 + max(DEFAULT_MAX_OUTPUT_TOKENS if output_limit is None else output_limit, 0)
        while self._recent_requests and self._recent_requests[0][0] <= now - 60:
            self._recent_requests.popleft()
        if self.in_flight_count >= self.max_concurrency:
            raise _make_rate_limit_error(f"concurrency of {self.max_concurrency}")
        if len(self._recent_requests) >= self.requests_per_minute:
            raise _make_rate_limit_error(f"{self.requests_per_minute} RPM")
        if token_count + sum(used for _, used in self._recent_requests) > self.tokens_per_minute:
            raise _make_rate_limit_error(f"{self.tokens_per_minute} TPM")
        # A vendor refunds unused output tokens, and the simulated model's output is short.
        self._recent_requests.append((now, min(token_count, len(request) // 4 + 300)))

    @contextmanager
    def track_in_flight(self) -> Iterator[None]:
        """Count one request as in flight for the duration of the context."""
        self.in_flight_count += 1
        try:
            yield
        finally:
            self.in_flight_count -= 1


def _make_rate_limit_error(limit: str) -> ApiError:
    return ApiError(429, f"The account has reached its limit: {limit}.", "rate_limit_reached_error")


def _simulate_overload(context: ResponseContext) -> None:
    if context.random.random() < _OVERLOAD_RATE:
        error = ApiError(429, "The engine is overloaded. Try again later.", "engine_overloaded_error")
        error.headers = {"retry-after": "1"}
        raise error


def _simulate_model_mistakes(context: ResponseContext) -> None:
    # With the signature, the suite would recognise the reference server and require exact answers.
    context.model_output.reasoning = context.model_output.reasoning.replace(SIGNATURE, "Let me see")
    if context.model_output.text and context.random.random() < _WRONG_ANSWER_RATE:
        context.model_output.text = "I am not sure."
    for call in require_present(context.model_output.calls):
        if "arguments" in call and context.random.random() < _WRONG_CALL_RATE:
            call["arguments"] = '{"query": 1}'


def _drop_reasoning(context: ResponseContext) -> None:
    """Like Moonshot, rarely answer with no reasoning item and no reasoning tokens."""
    if context.random.random() < _MISSING_REASONING_RATE:
        context.model_output.reasoning = ""


def _add_template_tokens(context: ResponseContext) -> None:
    """Add the tokens of a vendor's chat template. Exact counts would also identify the reference server."""
    context.usage["input_tokens"] += 3
    context.usage["total_tokens"] += 3


REALISTIC_FAULTS = [
    Fault("template", "response", _add_template_tokens),
    Fault("overloads", "request", _simulate_overload),
    Fault("model-errs", "draft", _simulate_model_mistakes),
    Fault("reasoning-omitted", "draft", _drop_reasoning),
]
