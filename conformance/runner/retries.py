"""Retries a request after a transient failure, and never to get a different verdict."""

import dataclasses
import math
import random
import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, NoReturn

from msgspec.structs import replace

from conformance.core.errors import CannotJudge
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.relay.round_trip import is_deferred
from conformance.runner.case_context import CaseAborted, CaseContext
from conformance.runner.client import TargetClient
from conformance.runner.error_responses import (
    TOKEN_LIMIT_PATTERN,
    format_http_error,
    format_key_advice,
    format_outage_advice,
    is_throttled,
    parse_retry_after,
)
from conformance.runner.limits import RunHalted
from conformance.runner.prepared_request import PreparedRequest, get_token_reservation
from conformance.runner.settings import Settings

_RETRY_TIMEOUT_SECONDS = 120  # The total wait between the attempts at one request.
_PREFLIGHT_RETRY_TIMEOUT_SECONDS = 40

type ParsedRoundTrip = list[ParsedExchange]  # The client's exchange, followed by those with the upstream.
type RetryCause = Literal[
    "busy", "throttled", "gateway throttled", "outage", "gateway error", "deferred", "deferred while healthy"
]


class RetryPolicy(NamedTuple):
    """How often to retry for one cause. The delay doubles from `initial_delay` up to `max_delay` seconds."""

    max_retries: float
    initial_delay: float = 0
    max_delay: float = math.inf
    waits_for_retry_after: bool = False


def _build_policies(settings: Settings) -> dict[RetryCause, RetryPolicy]:
    retries = settings.retries
    backoff = settings.backoff
    return {
        # The scheduler lowers the concurrency each time, down to one.
        "busy": RetryPolicy(math.inf),
        # The scheduler delays all requests, as the rate limit and Retry-After demand.
        "throttled": RetryPolicy(retries),
        # With --upstream no account is at risk, so we poll, by default for a minute.
        "gateway throttled": RetryPolicy(4 * retries, backoff / 10, 10 * backoff),
        "outage": RetryPolicy(retries, backoff, waits_for_retry_after=True),
        # Our own upstream has no outages, so a delay would not help a gateway that has responded.
        "gateway error": RetryPolicy(retries),
        # A gateway may limit its clients, or put an upstream that has just failed on cooldown.
        "deferred": RetryPolicy(math.inf, 0.1, 1, waits_for_retry_after=True),
        # It serves other requests meanwhile, so it probably fails on this one.
        "deferred while healthy": RetryPolicy(2),
    }


class RetryingSender:
    """Sends the requests of `case` through `client`, and adds every attempt to the case's trace."""

    def __init__(self, case: CaseContext, client: TargetClient) -> None:
        self.client = client
        self._case = case
        self._context = case.run_context
        self._scheduler = client.scheduler
        self._policies = _build_policies(case.run_context.settings)

    def send_with_retries(
        self, request: PreparedRequest, health_check: PreparedRequest | None = None
    ) -> ParsedExchange:
        """Send `request` and return its last attempt. Abort the case if that says nothing about the server.

        `health_check` is a request that succeeded earlier. It distinguishes a failing request from a failing server.
        """
        timeout = _RETRY_TIMEOUT_SECONDS if health_check else _PREFLIGHT_RETRY_TIMEOUT_SECONDS
        send = partial(self._send_billed, request)
        response = self._retry_request(send(), send, self._classify_failure, timeout)[0]
        if response.is_rejected_by_filter:
            raise CaseAborted(
                "inconclusive", f"A content filter rejected every attempt ({format_http_error(response)})."
            )
        if response.has_server_failure:
            # Without a health check, only a failure inside a 200 shows that the server is up.
            is_up = self.send_once(health_check).served if health_check else response.http_status == 200
            if is_up:
                # The outage may have ended just before the health check.
                response = self.send_once(_mark_as_confirmation(request))
        if (
            is_throttled(response)
            and request.has_large_output_limit
            and health_check
            and self.send_once(health_check).served
        ):
            _abort_as_too_large(response)
        if is_throttled(response) and not self._scheduler.rate_limiter.accepted_count:
            self._halt_run(format_outage_advice(response, self._context))
        if response.outage and not (response.probe.confirms and response.has_server_failure):
            self._block_case(format_outage_advice(response, self._context))
        if response.termination_reason == "deadline" and not response.response:
            self._block_case(
                f"The server did not finish: we {response.exchange.termination_detail}. "
                "Raise --timeout or --idle-timeout, or lower --concurrency."
            )
        if response.key_rejected:
            self._require_valid_key(response, health_check)
        if not response.refused:
            self._scheduler.record_success()
        return response

    def require_healthy_server(self, health_check: PreparedRequest) -> None:
        """Block the case if the server now refuses `health_check`, as a refusal then says nothing about a request."""
        response = self.send_with_retries(health_check)
        if response.refused:
            error = format_http_error(response)
            self._block_case(f"The server now refuses what it served before ({error}). Fix that, and --resume.")

    def send_once(self, request: PreparedRequest) -> ParsedExchange:
        """Send `request` until the server processes it once. A rejection for concurrency does not count."""
        send = partial(self._send_billed, request)
        return self._retry_request(send(), send, _classify_busy)[0]

    def send_concurrently(
        self, requests: list[PreparedRequest], health_check: PreparedRequest
    ) -> list[ParsedRoundTrip]:
        """Send unbilled `requests` concurrently, and retry only those that the gateway itself deferred."""
        try:
            round_trips = self._send_unbilled(requests)
            return [
                self._retry_deferred(request, round_trip, health_check)
                for request, round_trip in zip(requests, round_trips, strict=True)
            ]
        except (RunHalted, CannotJudge) as error:
            raise CaseAborted("blocked", str(error)) from None

    def _retry_request(
        self,
        round_trip: ParsedRoundTrip,
        resend: Callable[[], ParsedRoundTrip],
        classify: Callable[[ParsedRoundTrip], RetryCause | None],
        timeout: float = _RETRY_TIMEOUT_SECONDS,
    ) -> ParsedRoundTrip:
        """Replace `round_trip` by calling `resend`, while the policy for the cause from `classify` allows it."""
        retry_counts: Counter[RetryCause] = Counter()
        waited_seconds = 0.0
        while cause := classify(round_trip):
            policy = self._policies[cause]
            response = round_trip[0]
            delay = policy.initial_delay * 2 ** retry_counts[cause] * random.uniform(0.8, 1)
            delay = min(delay, policy.max_delay)
            if policy.waits_for_retry_after:
                delay = max(delay, parse_retry_after(response.exchange))
            waited_seconds += delay
            if retry_counts[cause] >= policy.max_retries or waited_seconds > timeout:
                break
            retry_counts[cause] += 1
            if cause == "deferred":
                del retry_counts["deferred while healthy"]  # Only consecutive ones are evidence.
            self._scheduler.wait_before_retry(
                delay, self._context.endpoint.secrets.redact_text(response.outage or cause), waited_seconds
            )
            start_time = time.monotonic()
            round_trip = resend()
            if round_trip[0].termination_reason == "unreachable":
                waited_seconds += time.monotonic() - start_time
        return round_trip

    def _classify_failure(self, round_trip: ParsedRoundTrip) -> RetryCause | None:
        response = round_trip[0]
        has_upstream = self._context.has_upstream
        if cause := _classify_busy(round_trip):
            return cause
        if is_throttled(response):
            if self._scheduler.rate_limiter.has_stall_timed_out:
                return None
            return "gateway throttled" if has_upstream else "throttled"
        if not response.outage:
            return None
        if has_upstream and response.http_status in (200, 500) and response.probe.purpose == "scenario":
            return "gateway error"
        return "outage"

    def _retry_deferred(
        self, request: PreparedRequest, round_trip: ParsedRoundTrip, health_check: PreparedRequest
    ) -> ParsedRoundTrip:
        """Resend `request` while the gateway defers its `round_trip`. `health_check` shows whether it is healthy."""
        cause: RetryCause | None = None

        def classify_deferral(attempt: ParsedRoundTrip) -> RetryCause | None:
            nonlocal cause
            if not is_deferred(attempt[0], reached_upstream=len(attempt) > 1):
                cause = None
            elif not is_throttled(attempt[0]) and self._send_unbilled([health_check])[0][0].served:
                cause = "deferred while healthy"
            else:
                cause = "deferred"
            return cause

        round_trip = self._retry_request(round_trip, lambda: self._send_unbilled([request])[0], classify_deferral)
        if cause == "deferred while healthy":
            (round_trip,) = self._send_unbilled([_mark_as_confirmation(request)])
        response = round_trip[0]
        if cause == "deferred" or response.termination_reason == "unreachable":
            self._block_case(format_outage_advice(response, self._context))
        if response.key_rejected and len(round_trip) == 1:
            self._require_valid_key(response, None)
        return round_trip

    def _send_billed(self, request: PreparedRequest) -> ParsedRoundTrip:
        """Make one attempt at `request`, and charge its output tokens to the budget."""
        used_tokens = reserved_tokens = get_token_reservation(request.output_limit)
        request = self._add_case_metadata(request)
        try:
            exchanges = self.client.send(request)
        except (RunHalted, CannotJudge) as error:
            raise CaseAborted("blocked", str(error)) from None
        try:
            round_trip = self._case.add_round_trip(request, exchanges)
            response = round_trip[0]
            if response.http_status >= 300 or response.termination_reason == "unreachable":
                used_tokens = 0
            elif (output_tokens := response.output_tokens) and output_tokens > 0:
                used_tokens = output_tokens
        except CannotJudge as error:
            raise CaseAborted("blocked", f"The response cannot be evaluated: {error}.") from None
        finally:
            self._scheduler.commit_usage(reserved_tokens, used_tokens)
        self._require_usable_account(request, response)
        return round_trip

    def _require_usable_account(self, request: PreparedRequest, response: ParsedExchange) -> None:
        """Abort the case if the `response` to `request` shows that the account cannot pay for it now."""
        exceeds_token_limit = is_throttled(response) and TOKEN_LIMIT_PATTERN.search(response.error_text)
        # If the account is really empty, the next small request shows it.
        if (
            (response.out_of_credit or exceeds_token_limit)
            and request.has_large_output_limit
            and self._context.preflight_results
        ):
            _abort_as_too_large(response)
        if response.out_of_credit:
            error = format_http_error(response)
            self._halt_run(f"The account has no credit or quota left ({error}). Top it up, and --resume.")
        if response.outage and (retry_after := parse_retry_after(response.exchange)) > _RETRY_TIMEOUT_SECONDS:
            error = format_http_error(response)
            self._halt_run(
                f"The server asks us to wait {retry_after:.0f} s ({error}). Then --resume, at a lower --rate."
            )

    def _send_unbilled(self, requests: list[PreparedRequest]) -> list[ParsedRoundTrip]:
        requests = [self._add_case_metadata(request) for request in requests]
        return list(map(self._case.add_round_trip, requests, self.client.send_unbilled(requests)))

    def _add_case_metadata(self, request: PreparedRequest) -> PreparedRequest:
        preflight_result = self._context.preflight_results.get(request.probe.model or "")
        is_exact = self._context.has_upstream or bool(preflight_result and preflight_result.is_reference_model)
        probe = replace(request.probe, resume_count=self._case.resume_count, exact_model=is_exact)
        return dataclasses.replace(request, probe=probe)

    def _require_valid_key(self, response: ParsedExchange, health_check: PreparedRequest | None) -> None:
        # Gateways answer 401 or 403 for an unknown model, which is an ordinary refusal if the key works.
        is_invalid_request = response.request and response.request.is_invalid
        if health_check and is_invalid_request and self.send_with_retries(health_check).served:
            return
        error = format_http_error(response)
        if response.http_status == 401:
            self._block_case(f"The server does not accept the key ({error}). {format_key_advice(self._context)}")
        raise CaseAborted(
            "blocked", f"The key has no access ({error}). Grant it, or leave this out with --model or --skip."
        )

    def _halt_run(self, reason: str) -> NoReturn:
        self._scheduler.halt_run(reason)
        raise CaseAborted("blocked", self._scheduler.halt_reason)

    def _block_case(self, reason: str) -> NoReturn:
        self._scheduler.record_failure(reason)
        raise CaseAborted("blocked", reason)


def _classify_busy(round_trip: ParsedRoundTrip) -> RetryCause | None:
    return "busy" if round_trip[0].termination_reason == "busy" else None


def _abort_as_too_large(response: ParsedExchange) -> NoReturn:
    error = format_http_error(response)
    raise CaseAborted("not applicable", f"This asks for more output than the account may have at once ({error}).")


def _mark_as_confirmation(request: PreparedRequest) -> PreparedRequest:
    return dataclasses.replace(request, probe=replace(request.probe, confirms=True))
