"""Drills for a user who disconnects or sends another message after a failure, and for two concurrent users."""

from contextlib import suppress
from dataclasses import replace

from conformance.drills.applications import USER_VARIABLE, ServiceApplication
from conformance.drills.evidence import Drill, Evidence, Failed, NotEvaluated, Passed, Precondition, Verdict
from conformance.drills.model import TOKEN_PATTERN, RequestContext, ScriptedResponse
from conformance.drills.run import ApplicationRun
from conformance.drills.runner import Runner, UndeliveredFaultError
from conformance.drills.server import FaultPlan
from conformance.drills.tools import build_truncated_call
from conformance.recording.script import Script
from conformance.reference_server.context import Fault, ResponseContext
from conformance.rules import drills as rules

_CANCEL_TIMEOUT_SECONDS = 2


def _count_entries(run: ApplicationRun) -> int:
    """Return the length of the longest history in `run`."""
    return max((len(request.entries) for request in run.requests), default=0)


def _has_persistent_history(runner: Runner) -> bool:
    """Return whether the second baseline run continued the conversation of the first."""
    return _count_entries(runner.second_baseline) > _count_entries(runner.baseline)


def _has_several_messages(runner: Runner) -> bool:
    return _has_persistent_history(runner) or any(
        entry.kind == "assistant text" and TOKEN_PATTERN.search(entry.text) for entry in runner.baseline.entries
    )


_SERVICE = Precondition(
    lambda _, runner: isinstance(runner.application, ServiceApplication), "It applies only to a service."
)
_HISTORY = Precondition(
    lambda _, runner: _has_several_messages(runner), "The application keeps no history from one message to the next."
)


def _build_failure(context: RequestContext) -> ScriptedResponse:
    if context.tool and not context.follows_call:
        return build_truncated_call(context)
    return ScriptedResponse(script=Script(failed=True))


def _build_slow_response(context: RequestContext) -> ScriptedResponse:
    """Return the default response with pauses, because some servers notice a disconnect only when they write."""

    def add_pauses(response_context: ResponseContext) -> None:
        http_response = response_context.http_response
        http_response.pause = http_response.delay = _CANCEL_TIMEOUT_SECONDS / len(http_response.frames)

    return replace(context.build_default_response(), faults=(Fault("delay", "wire", add_pauses),))


def _check_next_message(evidence: Evidence) -> Verdict:
    # An earlier fault may already have made the history invalid, so that this one is never delivered.
    with suppress(UndeliveredFaultError):
        evidence.get_fault_run(evidence.attempt)
    run = evidence.fault_runs[-1]
    if failure := evidence.check_history(rules.INVALID_HISTORY, run):
        return failure
    if not evidence.run.subsequent_requests or not run.second_process or run.second_process.status != 0:
        return Failed(rules.INVALID_HISTORY, "It did not answer the user's next message.")
    history = evidence.redact(run.requests[-1].text)
    return Passed("The server accepts the history of the next message.", {"History": history[-300:]})


def _check_request_cancelled(evidence: Evidence) -> Verdict:
    request = evidence.run.first_faulted
    seconds = (request.finished_at or 0) - request.received_at
    if 0 < seconds < _CANCEL_TIMEOUT_SECONDS:
        return Passed(f"It closes its request after {seconds:.1f} s.")
    return Failed(rules.NOT_CANCELLED, f"It read the response to its end, for {seconds:.1f} s.", is_confirmed=True)


def _check_users_isolated(evidence: Evidence) -> Verdict:
    """The second user's whole turn happens while the first user's response is being sent."""
    runner, seconds = evidence.runner, 0.5 + 2 * evidence.runner.second_baseline.seconds
    plan = FaultPlan(
        lambda context: context.build_stalled_response(seconds), user_action="second user", extra_seconds=seconds
    )
    run = replace(evidence, plan=plan).run
    assert run.second_process
    assert isinstance(runner.application, ServiceApplication)
    if len(run.requests) <= len(evidence.baseline.requests):
        return NotEvaluated("The second user's message led to no request.")
    first_tokens, second_tokens = (
        {request.context.token for request in run.requests if request.context.token in text}
        for text in (run.stdout, run.decode(run.second_process.stdout))
    )
    if _count_entries(run) > _count_entries(evidence.baseline):
        if _has_persistent_history(runner) and USER_VARIABLE not in str(runner.application.trigger.command):
            return NotEvaluated(f"Both messages belong to one conversation. Send ${USER_VARIABLE} as the user's id.")
        history = evidence.redact(max(run.requests, key=lambda request: len(request.entries)).text)
        return Failed(
            rules.USERS_MIXED, "One request held both users' conversations.", {"History": history[-300:]}, True
        )
    if first_tokens & second_tokens or len(first_tokens) != len(second_tokens):
        difference = {"First user": run.last_line, "Second user": run.second_process.stdout}
        return Failed(rules.USERS_MIXED, "The users did not each get their own answer.", difference)
    return Passed("Each user has their own history and their own answer.")


DRILLS = [
    Drill(
        "disconnect",
        "It responds slowly, and the user disconnects.",
        FaultPlan(_build_slow_response, user_action="disconnect"),
        _check_request_cancelled,
        [rules.NOT_CANCELLED],
        _SERVICE,
        runs_once=True,
        evaluates_timeout=True,
    ),
    Drill(
        "two-users",
        "It stalls, and meanwhile a second user sends a message.",
        None,
        _check_users_isolated,
        [rules.USERS_MIXED],
        _SERVICE,
    ),
    Drill(
        "message-after-failure",
        "It truncates a call or fails a response, and the user then sends another message.",
        FaultPlan(_build_failure, sends_next_message=True),
        _check_next_message,
        [rules.INVALID_HISTORY],
        _HISTORY,
        evaluates_timeout=True,
    ),
    Drill(
        "message-after-interrupt",
        "It stalls just before the end of a response. The user disconnects, and then sends another message.",
        FaultPlan(
            lambda context: context.build_stalled_response(0.5), user_action="disconnect", sends_next_message=True
        ),
        _check_next_message,
        [rules.INVALID_HISTORY],
        Precondition(lambda _, runner: _has_persistent_history(runner), _HISTORY.skip_reason),
        evaluates_timeout=True,
    ),
]
