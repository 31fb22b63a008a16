"""Drills that give an application valid but unusual responses. Their group name is `surprises`."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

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
from conformance.drills.model import REASONING, ScriptedResponse
from conformance.drills.output import Output, find_new_lines, split_words
from conformance.drills.server import FaultPlan
from conformance.drills.tools import check_calls_answered, has_running_tool
from conformance.recording.script import Script
from conformance.reference_server.context import Fault, ResponseContext
from conformance.rules import drills as rules
from conformance.rules.registry import Rule

_COMPARED_CHARACTER_COUNT = 30  # An application may print only the start of a long answer.
# Long enough that a reader with a fixed buffer size splits a character too.
_NON_ASCII_TEXT = "Zürich北京 🦊 " + "天气很好，阳光明媚。" * 120  # noqa: RUF001
_ANSWER_NOT_PRINTED = NotEvaluated("The application does not print the answer.")
_ASCII_CONTROL = FaultPlan(lambda context: ScriptedResponse(f"{context.token} Zurich Beijing"))
_NO_REASONING_CONTROL = FaultPlan(
    lambda context: replace(context.build_default_response(), reasoning=""), repeats_for="all requests", max_count=1000
)


def _split_characters(context: ResponseContext) -> None:
    http_response = context.http_response
    http_response.frames = re.split(b"(?<=Z\xc3)|(?<=\xe5\x8c)(?=\x97)", b"".join(http_response.frames))
    http_response.pause = 0.02


def _clear_reasoning_summary(context: ResponseContext) -> None:
    context.require_items("reasoning")[0]["summary"] = []


def _check_same_behavior(rule: Rule, evidence: Evidence) -> Verdict:
    """Fail `rule` unless the application treats the response as it treats the default one."""
    run, request = evidence.run, evidence.run.first_faulted
    if run.status:
        return Failed(rule, run.describe_exit())
    if evidence.retries:
        return Failed(rule, "It took the response for a failure, and sent the request again.")
    if request.response.calls and has_running_tool(request, evidence.runner):
        return check_calls_answered(rule, evidence)
    prints_answer = evidence.baseline.has_printed(evidence.baseline_request.response.sentence)
    if prints_answer and not run.has_printed(request.response.sentence):
        return Failed(rule, f"It lost the answer, or a part of it. {run.describe_exit()}")
    return Passed("It behaves as it does without the fault.", {"Output": run.last_line})


def _check_text_preserved(rule: Rule, evidence: Evidence) -> Verdict:
    """Fail `rule` unless the answer reaches the output or a later request, as an answer in ASCII does."""
    run, expected = evidence.run, evidence.run.first_faulted.response.sentence[:_COMPARED_CHARACTER_COUNT]
    forwarded = "".join(request.text for request in run.subsequent_requests)
    if re.search(r"\ufffd|\\ufffd", run.text + forwarded) and "\ufffd" not in evidence.baseline.text:
        return Failed(rule, f"It damaged characters of the answer. {run.describe_exit()}")
    if run.status == 0 and not evidence.retries and (run.has_printed(expected) or expected in forwarded):
        return Passed("The answer arrives intact.", {"Output": run.last_line})
    control = evidence.get_control_run(_ASCII_CONTROL)
    if control.status != 0:
        return NotEvaluated("The application accepts no other answer here.")
    if run.status or evidence.retries or control.has_printed(control.first_faulted.response.sentence):
        return Failed(rule, f"It could not read the answer. {run.describe_exit()}", {"In ASCII": control.last_line})
    return _ANSWER_NOT_PRINTED


def _check_reasoning_separated(evidence: Evidence) -> Verdict:
    """An application may print the reasoning, if a label or a divider sets it apart from the answer."""
    baseline, rule = evidence.baseline, rules.REASONING_SHOWN
    if any(entry.kind == "assistant text" and entry.text.startswith(REASONING) for entry in baseline.entries):
        return Failed(rule, "It sent the reasoning back as an assistant message.", is_confirmed=True)
    answers = [
        request.response.sentence for request in baseline.requests if baseline.has_printed(request.response.sentence)
    ]
    if REASONING not in baseline.stdout:
        return Passed("It prints the answer, and no reasoning on stdout.") if answers else _ANSWER_NOT_PRINTED
    if not answers and not baseline.requests[-1].context.output_schema:
        return Failed(rule, f"It printed the reasoning in place of the answer. {baseline.describe_exit()}")
    before, _, after = baseline.stdout.rpartition(REASONING)
    between = min((after.partition(answer)[0] for answer in answers), key=len, default=after)
    difference = {"Output": before[-40:] + REASONING + after}
    is_joined = between != after and not between.strip(" ")
    has_divider = "\x1b[" in between or split_words(between.partition("\n")[2])
    if not is_joined and (has_divider or _has_reasoning_label(evidence)):
        return Passed("It sets the reasoning apart from the answer.", difference)
    return Failed(rule, "It printed the reasoning as part of the answer.", difference, is_confirmed=True)


def _has_reasoning_label(evidence: Evidence) -> bool:
    """Return whether the application prints something beside the reasoning that it omits if there is none."""
    outputs = [
        Output(run.stdout.replace(REASONING, "")) for run in (evidence.baseline, evidence.runner.second_baseline)
    ]
    controls = [Output(evidence.get_control_run(_NO_REASONING_CONTROL, attempt).stdout) for attempt in range(2)]
    return bool(find_new_lines(outputs, controls))


def _define_drill(
    name: str, description: str, rule: Rule, precondition: Precondition = ANY_REQUEST, **changes: Any
) -> Drill:
    """Define a drill that sends the default response with `changes`."""
    plan = FaultPlan(lambda context: replace(context.build_default_response(), **changes), is_control=True)
    return Drill(name, description, plan, partial(_check_same_behavior, rule), [rule], precondition)


DRILLS = [
    _define_drill(
        "awkward-framing",
        "It streams with comments, CRLF, no space after the colon, several data lines to an event, and [DONE].",
        rules.FRAMING,
        STREAMED_REQUEST,
        script=Script(awkward=True),
    ),
    Drill(
        "line-separator",
        "It streams an answer that holds U+2028, which ends a line in Unicode but not in a stream.",
        FaultPlan(lambda context: ScriptedResponse(f"{context.token} Zurich\u2028 Beijing"), is_control=True),
        partial(_check_text_preserved, rules.FRAMING),
        [rules.FRAMING],
        STREAMED_REQUEST,
    ),
    Drill(
        "split-character",
        "It sends an answer that is not ASCII, with the bytes of a character in two chunks.",
        FaultPlan(
            lambda context: ScriptedResponse(
                f"{context.token} {_NON_ASCII_TEXT}", faults=(Fault("split", "wire", _split_characters),)
            ),
            is_control=True,
        ),
        partial(_check_text_preserved, rules.CHARACTERS),
        [rules.CHARACTERS],
    ),
    _define_drill("no-reasoning", "It sends a response with no reasoning item.", rules.NEEDS_REASONING, reasoning=""),
    _define_drill(
        "empty-reasoning",
        "It sends a reasoning item whose summary is empty.",
        rules.NEEDS_REASONING,
        faults=(Fault("summary", "response", _clear_reasoning_summary),),
    ),
    Drill(
        "reasoning-shown",
        "It reasons before it answers, as Kimi always does.",
        None,
        _check_reasoning_separated,
        [rules.REASONING_SHOWN],
        runs_once=True,
    ),
]
