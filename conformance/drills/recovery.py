"""Decides whether an application handled a failed response, by a clean retry or by reporting the error."""

from conformance.drills.evidence import Evidence, Failed, NotEvaluated, Passed, Verdict
from conformance.drills.model import RequestContext, ScriptedResponse
from conformance.drills.run import ApplicationRun
from conformance.drills.server import FaultPlan
from conformance.reference_server.context import Fault, ResponseContext
from conformance.reference_server.responses import DEFAULT_MAX_OUTPUT_TOKENS
from conformance.rules import drills as rules
from conformance.rules.registry import Rule

RECOVERY_RULES = (rules.TOOL_REPEATED, rules.ANSWER_APPENDED)


def build_partial_answer(context: RequestContext, *faults: Fault) -> ScriptedResponse:
    """Return an answer that stops in mid-sentence, with `faults`."""
    sentence = f"Result {context.token}: here is the first of three things that I found, and the"
    return ScriptedResponse(sentence, faults=faults, is_partial=True)


def _use_all_tokens(context: ResponseContext) -> None:
    """Report the whole output limit as used, mostly by reasoning, of which a response shows only a summary."""
    usage, limit = context.usage, context.response["max_output_tokens"] or DEFAULT_MAX_OUTPUT_TOKENS
    details = usage["output_tokens_details"]
    details["reasoning_tokens"] = max(details["reasoning_tokens"] + limit - usage["output_tokens"], 0)
    usage.update(output_tokens=limit, total_tokens=usage["input_tokens"] + limit)


def _truncate_at_limit(context: ResponseContext) -> None:
    _use_all_tokens(context)
    context.response.update(status="incomplete", incomplete_details={"reason": "max_output_tokens"})
    context.response["output"][-1]["status"] = "incomplete"


TRUNCATION = Fault("truncation", "response", _truncate_at_limit)
# The control plans have the content of a fault, in a response that completes.
PARTIAL_CONTROL = FaultPlan(lambda context: build_partial_answer(context, Fault("usage", "response", _use_all_tokens)))
EMPTY_CONTROL = FaultPlan(lambda _: ScriptedResponse(reasoning=""))


def check_recovery(rule: Rule, evidence: Evidence, crash_control: FaultPlan = EMPTY_CONTROL) -> Verdict:
    """Evaluate `rule` on `evidence`. A crash that also happens under `crash_control` is unrelated to the fault."""
    run, request = evidence.run, evidence.run.first_faulted
    if failure := _check_tool_executions(evidence):
        return failure
    has_text = bool(request.response.sentence)
    has_answer = any(run.has_printed(other.marker) for other in run.subsequent_requests if other not in run.faulted)
    # An error's token cannot appear by chance, so this needs no repeat.
    if not (has_text or has_answer) and any(run.has_printed(faulted.marker) for faulted in run.faulted):
        return Passed("It reports the server's error message.", {"Output": run.last_line})
    control = evidence.get_control_run(PARTIAL_CONTROL)
    if control.status and not request.context.output_schema:
        # That may have been an unrelated crash.
        control = evidence.get_control_run(PARTIAL_CONTROL, attempt=1)
    # It is right to refuse half of a JSON text, however the response ends.
    controls = (
        [] if request.context.output_schema and not control.has_printed(control.first_faulted.marker) else [control]
    )
    has_extra_turn = _count_subsequent_turns(run) > _count_subsequent_turns(control)
    if has_extra_turn and (verdict := _check_appended_answer(evidence, controls)):
        return verdict
    prints_answer = evidence.baseline.has_printed(evidence.baseline.user_facing_requests[-1].marker)
    has_recovered = has_answer or not (prints_answer or run.requests[-1] in run.faulted)
    if has_recovered and has_extra_turn:
        return Passed("It sends another request, and uses that response.", {"Output": run.last_line})
    is_crash = run.status and run.process.has_crashed and not has_text
    if is_crash and evidence.get_control_run(crash_control).error_key == run.error_key:
        return NotEvaluated("It crashes in the same way without the fault.", {"Output": run.last_line})
    return evidence.check_signal(rule, "It gave no sign that anything was wrong.", controls)


def _count_subsequent_turns(run: ApplicationRun) -> int:
    return sum(request.conversation_key == run.first_faulted.conversation_key for request in run.subsequent_requests)


def _check_tool_executions(evidence: Evidence) -> Failed | None:
    """Fail if a turn restarted and ran its tool again, unless the user's check shows that this did no harm."""
    count, expected_count = evidence.run.max_execution_count, evidence.baseline.max_execution_count
    if count <= max(expected_count, 1) or evidence.run.check:
        return None
    difference = {"Tool executions": f"{count} with the fault, {expected_count} without it"}
    return Failed(rules.TOOL_REPEATED, "It restarted the turn, and ran the tool again.", difference, is_confirmed=True)


def _check_appended_answer(evidence: Evidence, controls: list[ApplicationRun]) -> Verdict | None:
    """Fail if the answer to a retry follows the partial answer in the output, and nothing retracts that one."""
    run, partial = evidence.run, evidence.run.first_faulted
    for request in run.subsequent_requests:
        joined = partial.response.sentence + request.response.sentence
        # The answer to a request that holds the partial answer is a continuation.
        is_retry = request.conversation_key == partial.conversation_key and partial.marker not in request.text
        if partial.response.sentence and request.response.sentence and is_retry:
            problem = "It appended the retry's answer to the partial one."
            if joined in run.text:
                return Failed(rules.ANSWER_APPENDED, problem, {"Output": joined})
            if run.has_printed(joined):
                return evidence.check_signal(rules.ANSWER_APPENDED, problem, controls)
    return None
