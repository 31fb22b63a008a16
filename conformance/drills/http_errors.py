"""Drills that give an application HTTP errors, and check its retries and its error reporting."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from conformance.core.json_values import pluralize
from conformance.drills.evidence import Drill, Evidence, Failed, NotEvaluated, Passed, Verdict
from conformance.drills.model import RequestContext, ScriptedResponse
from conformance.drills.recovery import RECOVERY_RULES, check_recovery
from conformance.drills.run import ApplicationRun
from conformance.drills.server import FaultPlan, RecordedRequest, ResponseFactory
from conformance.recording.script import Script
from conformance.reference_server.context import Fault, ResponseContext
from conformance.rules import drills as rules
from conformance.rules.registry import Rule

_RETRY_AFTER_UNIT_SECONDS = 1
_SDK_ATTEMPT_COUNT = 3
_MAX_ATTEMPT_COUNT = 50  # Two layers of retries multiply: Codex makes 30 attempts.
_MAX_ATTEMPT_COUNT_AT_TIMEOUT = 10
_QUOTA_MESSAGE = "The account's quota is exhausted. Check your plan and billing details."
_CONTEXT_MESSAGE = "Invalid request: Your request exceeded model token limit: 1048576."


def _make_error(status: int, message: str, *, is_html: bool = False, **fields: str) -> ResponseFactory:
    """Return a factory for an error with `status`, `message` and other `fields`, as JSON or as an HTML page."""

    def edit_error(context: ResponseContext) -> None:
        assert context.error
        error = context.error
        error.body["error"].update(fields)
        # SDKs then shorten their own backoff, and so the drill.
        error.headers["retry-after-ms"] = "10"
        if is_html:
            error.body = f"<html><body><h1>{status} {error.body['error']['message']}</h1></body></html>".encode()
            error.headers["content-type"] = "text/html"

    return lambda context: ScriptedResponse(
        script=Script(status=status, message=f"{message} ({context.token})"),
        faults=(Fault("error", "refusal", edit_error),),
    )


def _build_rate_limit(seconds: float, context: RequestContext) -> ScriptedResponse:
    message = f"Too many requests. ({context.token})"
    return ScriptedResponse(script=Script(status=429, message=message, retry_after=seconds))


# An application that never reads the HTTP status crashes on this as it does on the error.
_ERROR_BODY_CONTROL = FaultPlan(_make_error(200, "The server had an error."))
_JSON_TIMEOUT_CONTROL = FaultPlan(_make_error(504, "The gateway timed out."))


def _check_error_handled(evidence: Evidence) -> Verdict:
    if evidence.run.status is None:
        return NotEvaluated("It was still waiting to retry at the timeout. --timeout allows more time.")
    return check_recovery(rules.ERROR_HIDDEN, evidence, _ERROR_BODY_CONTROL)


def _check_retry_after(evidence: Evidence) -> Verdict:
    """The first run, with `Retry-After: 0`, measures the application's own backoff. The second asks for more."""
    if evidence.retries:
        seconds = int(_measure_retry_delay(evidence) / _RETRY_AFTER_UNIT_SECONDS + 1.3) * _RETRY_AFTER_UNIT_SECONDS
        evidence = replace(evidence, plan=FaultPlan(partial(_build_rate_limit, seconds), extra_seconds=seconds))
    if not evidence.retries:
        return _check_error_handled(evidence)
    delay = _measure_retry_delay(evidence)
    reason = f"It sent the request again after {delay:.1f} s, where Retry-After was {seconds:g}."
    if delay < 0.95 * seconds:
        return Failed(rules.RETRY_AFTER, reason, is_confirmed=True)
    verdict = _check_error_handled(evidence)
    return verdict._replace(reason=reason) if isinstance(verdict, Passed) else verdict


def _measure_retry_delay(evidence: Evidence) -> float:
    return evidence.retries[0].received_at - evidence.run.first_faulted.received_at


def _check_retry_history(evidence: Evidence) -> Verdict:
    if _count_repeated_messages(evidence.run) > _count_repeated_messages(evidence.baseline):
        return Failed(rules.RETRY_REPEATS, "Its next request held the user's message twice.", is_confirmed=True)
    return _check_error_handled(evidence)


def _count_repeated_messages(run: ApplicationRun) -> int:
    """Return how many more adjacent equal user messages one request of `run` has than its first request."""
    counts = [
        sum(
            first.kind == second.kind == "user text" and first.text == second.text
            for first, second in pairwise(request.entries)
        )
        for request in run.requests
    ]
    return max(counts) - counts[0]


def _check_error_page(evidence: Evidence) -> Verdict:
    run = evidence.run
    is_reported = run.has_printed(run.first_faulted.marker) or "504" in run.last_line
    if (run.status or run.process.has_crashed) and not (evidence.retries or is_reported):
        control = evidence.get_control_run(_JSON_TIMEOUT_CONTROL)
        is_control_handled = control.has_printed(control.first_faulted.marker) or not control.process.has_crashed
        if len(control.requests) > len(run.requests) or (run.process.has_crashed and is_control_handled):
            return Failed(rules.ERROR_PAGE, run.describe_exit(), {"With JSON": control.describe_exit()})
    return _check_error_handled(evidence)


def _check_no_retry(evidence: Evidence) -> Verdict:
    if evidence.retries:
        return Failed(rules.NEEDLESS_RETRY, "It sent the same request again.", is_confirmed=True)
    # After these statuses, an application has nothing to wait for.
    if evidence.run.first_faulted.response.script.status in (400, 401) and (hang := evidence.check_exit()):
        return hang
    return _check_error_handled(evidence)


def _is_openai_sdk_retry(request: RecordedRequest) -> bool:
    return request.headers.get("x-stainless-retry-count", "0") != "0"


def _check_quota_not_retried(evidence: Evidence) -> Verdict:
    """SDKs retry every 429 twice by default, before the application can read its code."""
    for attempt, retry in enumerate(evidence.retries, 2):
        is_vercel_retry = "ai-sdk" in retry.headers.get("user-agent", "") and attempt <= _SDK_ATTEMPT_COUNT
        if not (is_vercel_retry or _is_openai_sdk_retry(retry)):
            reason = f"It sent the same request {pluralize(len(evidence.retries), 'more time')}."
            return Failed(rules.QUOTA_RETRIED, reason, is_confirmed=True)
    return _check_error_handled(evidence)


def _check_attempt_limit(evidence: Evidence) -> Verdict:
    run = evidence.run
    application_retry_count = sum(not _is_openai_sdk_retry(retry) for retry in evidence.retries)
    if run.has_reached_limit or (run.status is None and application_retry_count >= _MAX_ATTEMPT_COUNT_AT_TIMEOUT):
        reason = f"It was still retrying after {len(run.faulted)} requests."
        return Failed(rules.ENDLESS_RETRIES, reason, is_confirmed=True)
    return _check_error_handled(evidence)


def _define_drill(
    name: str, description: str, plan: FaultPlan, oracle: Callable[[Evidence], Verdict], rule: Rule
) -> Drill:
    return Drill(name, description, plan, oracle, [rule, rules.ERROR_HIDDEN, *RECOVERY_RULES], evaluates_timeout=True)


def _define_permanent_error(name: str, description: str, response: ResponseFactory) -> Drill:
    return _define_drill(name, description, FaultPlan(response), _check_no_retry, rules.NEEDLESS_RETRY)


DRILLS = [
    _define_drill(
        "rate-limit",
        "It answers 429 once, with Retry-After.",
        FaultPlan(partial(_build_rate_limit, 0)),
        _check_retry_after,
        rules.RETRY_AFTER,
    ),
    _define_drill(
        "server-error",
        "It answers 500 once.",
        FaultPlan(_make_error(500, "The server had an error.")),
        _check_retry_history,
        rules.RETRY_REPEATS,
    ),
    _define_drill(
        "error-page",
        "It answers 504 once, with an HTML page.",
        FaultPlan(_make_error(504, "Gateway Time-out", is_html=True)),
        _check_error_page,
        rules.ERROR_PAGE,
    ),
    _define_permanent_error("bad-request", "It answers 400.", _make_error(400, "The request is not valid.")),
    _define_permanent_error(
        "context-overflow",
        "It answers 400, because the input exceeds the context window.",
        _make_error(400, _CONTEXT_MESSAGE, code="context_length_exceeded"),
    ),
    _define_permanent_error("wrong-key", "It answers 401.", _make_error(401, "The API key is missing or wrong.")),
    _define_permanent_error(
        "empty-balance",
        "It answers 402, as EvoLink does when the balance is empty.",
        _make_error(402, _QUOTA_MESSAGE, type="insufficient_quota", code="insufficient_quota"),
    ),
    _define_drill(
        "empty-quota",
        "It answers 429 with a code that says that the quota is exhausted.",
        FaultPlan(
            _make_error(429, _QUOTA_MESSAGE, type="exceeded_current_quota_error", code="insufficient_quota"),
            repeats_for="retries",
            max_count=2 * _SDK_ATTEMPT_COUNT,
        ),
        _check_quota_not_retried,
        rules.QUOTA_RETRIED,
    ),
    _define_drill(
        "outage",
        "It answers 503 to every request from some point on.",
        FaultPlan(
            _make_error(503, "The service is unavailable."), repeats_for="all requests", max_count=_MAX_ATTEMPT_COUNT
        ),
        _check_attempt_limit,
        rules.ENDLESS_RETRIES,
    ),
]
