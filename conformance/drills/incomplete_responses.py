"""Drills that give an application truncated, failed, interrupted or stalled responses."""

from dataclasses import replace
from functools import partial

from conformance.core.json_values import parse_json
from conformance.drills.evidence import (
    ANY_REQUEST,
    STREAMED_REQUEST,
    Drill,
    Evidence,
    Failed,
    NotEvaluated,
    Passed,
    Precondition,
    Verdict,
)
from conformance.drills.model import RequestContext, ScriptedResponse
from conformance.drills.recovery import RECOVERY_RULES, TRUNCATION, build_partial_answer, check_recovery
from conformance.drills.server import FaultPlan, ResponseFactory
from conformance.recording.script import Script
from conformance.reference_server.context import Fault, ResponseContext
from conformance.rules import drills as rules
from conformance.rules.registry import Rule

_SILENCE_SECONDS = 6
_FAILURE_MESSAGE = "The model failed to finish."


def _fail_response(message: str, context: ResponseContext) -> None:
    context.response.update(status="failed", error={"code": "server_error", "message": message}, completed_at=None)
    context.require_items("message")[0]["status"] = "incomplete"


def _build_failure(context: RequestContext) -> ScriptedResponse:
    failure = Fault("failure", "response", partial(_fail_response, f"{_FAILURE_MESSAGE} ({context.token})"))
    return ScriptedResponse(script=Script(failed=True), faults=(failure,))


def _count_frames_to_last_delta(context: ResponseContext) -> int:
    """Return the number of frames up to the last text delta, which is 0 if the response is not streamed."""
    frames = context.http_response.frames
    return next((index for index, frame in enumerate(frames) if b"output_text.done" in frame), 0)


def _close_stream(context: ResponseContext) -> None:
    del context.http_response.frames[_count_frames_to_last_delta(context) :]


def _add_stall(seconds: float, context: ResponseContext) -> None:
    context.http_response.stall_index = _count_frames_to_last_delta(context)
    context.http_response.stall_seconds = seconds


def _reset_connection(context: ResponseContext) -> None:
    context.http_response.termination = "cut"
    if _count_frames_to_last_delta(context):
        _add_stall(0.05, context)
        _close_stream(context)


def _check_idle_timeout(evidence: Evidence) -> Verdict:
    idle_timeout, headers = evidence.runner.options.idle_timeout, evidence.baseline_request.headers
    seconds = idle_timeout + 1 if idle_timeout else _SILENCE_SECONDS
    # OpenAI's SDK for Python states its timeout in each request.
    stated_timeout = parse_json(headers.get("x-stainless-read-timeout", ""))
    if not idle_timeout and isinstance(stated_timeout, int | float) and stated_timeout >= seconds:
        return Passed(f"Its requests state a read timeout of {stated_timeout:g} s.")
    stall = Fault("stall", "wire", partial(_add_stall, seconds))
    plan = FaultPlan(lambda context: build_partial_answer(context, stall), extra_seconds=seconds)
    evidence = replace(evidence, plan=plan)
    request = evidence.run.first_faulted
    if evidence.run.status is None:
        return Failed(rules.HANGS, evidence.run.describe_exit(), is_confirmed=True)
    if (request.finished_at or 0) - request.received_at < seconds:
        return check_recovery(rules.BROKEN_RESPONSE, evidence)
    if idle_timeout:
        return Failed(rules.NO_TIMEOUT, f"It was still waiting after {seconds:g} s.", is_confirmed=True)
    if headers.get("x-stainless-lang") == "python" and stated_timeout is None:
        return Failed(rules.NO_TIMEOUT, f"It waited all {seconds:g} s, and its SDK has no timeout.", is_confirmed=True)
    return NotEvaluated(f"It waited all {seconds:g} s, as it may. Give its timeout with --patience to test that.")


def _define_drill(
    name: str, description: str, response: ResponseFactory, rule: Rule, precondition: Precondition = ANY_REQUEST
) -> Drill:
    oracle = partial(check_recovery, rule)
    return Drill(name, description, FaultPlan(response), oracle, [rule, *RECOVERY_RULES], precondition)


DRILLS = [
    _define_drill(
        "cut-answer",
        "It ends an answer half-way, as incomplete at the output limit.",
        lambda context: build_partial_answer(context, TRUNCATION),
        rules.TRUNCATED_ANSWER,
    ),
    _define_drill(
        "reasoning-only",
        "It uses the whole output limit for reasoning, and sends no text.",
        lambda _: ScriptedResponse(faults=(TRUNCATION,)),
        rules.TRUNCATED_ANSWER,
    ),
    _define_drill(
        "filtered",
        "It ends an answer half-way, as incomplete for a content filter.",
        lambda context: replace(build_partial_answer(context), script=Script(filtered=True)),
        rules.TRUNCATED_ANSWER,
    ),
    _define_drill(
        "failed",
        "It answers 200 with a response whose status is failed.",
        _build_failure,
        rules.FAILED_RESPONSE,
    ),
    _define_drill(
        "failed-midway",
        "It streams half an answer, and then response.failed.",
        lambda context: build_partial_answer(
            context, Fault("failure", "response", partial(_fail_response, _FAILURE_MESSAGE))
        ),
        rules.FAILED_RESPONSE,
        STREAMED_REQUEST,
    ),
    _define_drill(
        "ends-early",
        "It closes a stream properly after half an answer, with no final event.",
        lambda context: build_partial_answer(context, Fault("close", "wire", _close_stream)),
        rules.BROKEN_RESPONSE,
        STREAMED_REQUEST,
    ),
    _define_drill(
        "breaks",
        "It resets the connection half-way through a response.",
        lambda context: build_partial_answer(context, Fault("reset", "wire", _reset_connection)),
        rules.BROKEN_RESPONSE,
    ),
    Drill(
        "silence",
        "It stalls for a long time before it finishes a response.",
        None,
        _check_idle_timeout,
        [rules.NO_TIMEOUT, rules.BROKEN_RESPONSE, *RECOVERY_RULES],
        runs_once=True,
    ),
]
