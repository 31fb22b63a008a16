"""Drills that give an application unusual or invalid tool calls, and check the tool results that it sends back."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from conformance.core.json_values import as_object, dump_json, format_value, get_path, parse_json, pluralize
from conformance.drills.evidence import Drill, Evidence, Failed, NotEvaluated, Passed, Precondition, Verdict
from conformance.drills.model import RequestContext, ScriptedResponse
from conformance.drills.output import split_words
from conformance.drills.recovery import TRUNCATION, check_recovery
from conformance.drills.run import ApplicationRun
from conformance.drills.runner import Runner
from conformance.drills.server import FaultPlan, RecordedRequest, ResponseFactory, ToolResult
from conformance.protocols.model import Call
from conformance.recording.script import Script
from conformance.rules import drills as rules
from conformance.rules.registry import Rule

_MAX_TURN_COUNT = 120  # Frameworks stop by default after 10 to 100 turns.
_NO_SECOND_ROUND = NotEvaluated("The application does not run a second round of calls.")


def has_running_tool(request: RecordedRequest, runner: Runner) -> bool:
    """Return whether `request` offers a tool that runs. Some applications declare a tool only to get its arguments."""
    return request.kind.has_tool and any(other.kind.follows_call for other in runner.baseline.requests)


_TOOL = Precondition(has_running_tool, "The application ran no tool.")
_FIRST_CALL = Precondition(
    lambda request, runner: request.response.calls and has_running_tool(request, runner), _TOOL.skip_reason
)
_REQUIRED_ARGUMENTS = Precondition(
    lambda request, runner: (
        has_running_tool(request, runner) and get_path(getattr(request.context.tool, "schema", None), "required")
    ),
    "The application ran no tool with required arguments.",
)
_build_other_call = partial(RequestContext.build_call_response, variant=1)
_OTHER_CALL = FaultPlan(_build_other_call)
_TWO_ROUNDS = FaultPlan(RequestContext.build_call_response, _build_other_call)


def _make_invalid_call(edit_payload: Callable[[str], str]) -> ResponseFactory:
    """Return a factory for a call whose valid arguments are changed by `edit_payload`."""

    def build_response(context: RequestContext) -> ScriptedResponse:
        call = context.build_call()
        return ScriptedResponse(calls=(replace(call, payload=edit_payload(call.payload)),), has_valid_calls=False)

    return build_response


def _truncate_payload(payload: str) -> str:
    """Remove the end of `payload`. A repair restores the valid arguments, so a tool that runs does no new harm."""
    strings_last = sorted(as_object(parse_json(payload)).items(), key=lambda item: isinstance(item[1], str))
    return dump_json(dict(strings_last)).decode().rstrip('"]}')


def build_truncated_call(context: RequestContext) -> ScriptedResponse:
    """Return a response that reaches the output limit in the arguments of a call."""
    return replace(_make_invalid_call(_truncate_payload)(context), faults=(TRUNCATION,))


def _build_unknown_call(context: RequestContext) -> ScriptedResponse:
    call = context.build_call()
    unknown = Call("never_offered", "{}" if call.is_custom else call.payload, id=call.id.replace(call.name, "unknown"))
    return ScriptedResponse(calls=(unknown,), has_valid_calls=False)


def _get_first_result(run: ApplicationRun) -> ToolResult | None:
    return next(iter(run.find_results(run.first_faulted)), None)


def _list_baseline_results(evidence: Evidence) -> list[ToolResult]:
    """Return the results of valid calls to the faulted request's tool, from the baseline runs."""
    name = evidence.run.first_faulted.context.build_call().name
    return [
        *run.find_results(request)
        for run in (evidence.baseline, evidence.runner.second_baseline)
        for request in run.requests
        if any(call.name == name for call in request.response.calls)
    ]


def _get_two_round_run(evidence: Evidence) -> ApplicationRun:
    """Return the control run in which the tool is called twice, with different arguments."""
    key = evidence.baseline_request.conversation_key
    points = [point for point, request in evidence.runner.injection_points.items() if request.conversation_key == key]
    return replace(evidence, point=next(point for point in points if point.has_tool)).get_control_run(_TWO_ROUNDS)


def _can_run_second_round(evidence: Evidence) -> bool:
    control = _get_two_round_run(evidence)
    return control.status == 0 and any(map(control.find_results, control.faulted[1:]))


def _matches_template(text: str, valid_results: list[ToolResult]) -> bool:
    """Return whether `text` has the words that all `valid_results` share, and new ones only in place of arguments."""
    words, samples = set(split_words(text)), [set(split_words(result.text)) for result in valid_results]
    argument_words = {*split_words(result.call.payload) for result in valid_results}
    template = set.intersection(*samples) - argument_words
    slot_count = min(len(samples[0] - template), len(as_object(parse_json(valid_results[0].call.payload))))
    has_template = any(map(str.isalnum, template)) and template <= words
    return words in samples or (has_template and len(words - template - argument_words) <= slot_count)


def _check_not_executed(rule: Rule, evidence: Evidence) -> Verdict:
    """Fail `rule` if the result of an invalid call has the form of a valid call's result."""
    result, valid_results = _get_first_result(evidence.run), _list_baseline_results(evidence)
    if result and valid_results:
        control = _get_two_round_run(evidence)
        all_results = [*valid_results, *control.requests[-1].tool_results[-1:]]
        if _matches_template(result.text, valid_results) or _matches_template(result.text, all_results):
            reason = f"It ran a tool all the same, and sent back {format_value(evidence.redact(result.text), 120)}."
            return Failed(rule, reason, {"Valid result": valid_results[0].text}, is_confirmed=True)
    return _check_reported(rule, evidence)


def _check_reported(rule: Rule, evidence: Evidence) -> Verdict:
    """Fail `rule` unless the application reports an invalid call to the model or to the user."""
    run = evidence.run
    if failure := evidence.check_history(rule, run):
        return failure
    if result := _get_first_result(run):
        return Passed("It sends the model a result for the call.", {"Result": result.text})
    # An exception is a proper way to stop for a truncated response, but not for a mistake of the model.
    if evidence.retries or rule is rules.TRUNCATED_CALL:
        return check_recovery(rule, evidence)
    if run.process.has_crashed:
        return Failed(rule, f"It stopped with a stack trace. {run.describe_exit()}")
    verdict = evidence.check_signal(rule, "It dropped the call silently.")
    if run.process.service_log is None and isinstance(verdict, Passed):
        return NotEvaluated(
            "It ends the task, and only its log shows whether it crashed. Use --start.", verdict.difference
        )
    return verdict


def _match_results(run: ApplicationRun) -> list[tuple[Call, str | None]]:
    """Return each call of the fault plan in `run` with its result, paired by arguments and then by position."""
    pairs = []
    for request in run.faulted:
        results = run.find_results(request)
        for call in request.response.calls:
            result = next((result for result in results if _has_arguments_of(result.call, call)), None)
            pairs.append((call, results.pop(results.index(result)).text if result else None))
    return pairs


def _has_arguments_of(replayed: Call, call: Call) -> bool:
    """Return whether `replayed` has the arguments of `call`. An application may have added defaults."""
    arguments, replayed_arguments = parse_json(call.payload), parse_json(replayed.payload)
    if isinstance(arguments, dict) and isinstance(replayed_arguments, dict):
        return arguments.items() <= replayed_arguments.items()
    return replayed.payload == call.payload


def check_calls_answered(rule: Rule, evidence: Evidence) -> Verdict:
    """Fail `rule` unless each call of the fault plan is sent back with a result."""
    run, pairs = evidence.run, _match_results(evidence.run)
    if failure := evidence.check_history(rule, run):
        return failure
    for call, result in pairs:
        if result is None:
            return Failed(rule, f"It sent no result for the call with {call.payload}. {run.describe_exit()}")
    if run.status:
        return Failed(rule, run.describe_exit())
    return Passed(
        "It sends each call back with a result.", {"Results": dump_json([text for _, text in pairs]).decode()}
    )


def _check_distinct_results(rule: Rule, evidence: Evidence) -> Verdict:
    """Fail `rule` unless each of two calls gets its own result. The first has the baseline's arguments."""
    verdict = check_calls_answered(rule, evidence)
    if isinstance(verdict, Failed):
        if evidence.get_control_run(_OTHER_CALL).status != 0:
            return NotEvaluated("The tool fails on the second call's arguments. Give it arguments with --call.")
        return verdict
    first, second = (text or "" for _, text in _match_results(evidence.run))
    first_results = [first, *(result.text for result in _list_baseline_results(evidence))]
    if split_words(second) not in map(split_words, first_results):
        return verdict
    # A time or a count varies by itself, so only what the second call's result always has is expected.
    controls = [_get_first_result(evidence.get_control_run(_OTHER_CALL, attempt)) for attempt in range(2)]
    texts = [control.text if control else "" for control in controls]
    expected, repeated, actual, baseline = (
        set(re.findall(r"[\w.:-]+", text)) for text in (*texts, second, first_results[-1])
    )
    if (expected & repeated) - baseline <= actual:
        return verdict
    reason = f"It sent the first call's result, {format_value(evidence.redact(second), 120)}, for the second call."
    return Failed(rule, reason, {"Expected": texts[0]})


def _check_second_round(evidence: Evidence) -> Verdict:
    run, rule = evidence.run, rules.CALL_DROPPED
    if len(run.faulted) < 2:
        return NotEvaluated("The application offers no tool after a call.")
    if run.rejection or run.find_results(run.faulted[1]):
        return check_calls_answered(rule, evidence)
    return evidence.check_signal(rule, "It dropped the second call silently.")


def _check_repeated_call_id(evidence: Evidence) -> Verdict:
    run, control = evidence.run, _get_two_round_run(evidence)
    if len(run.faulted) < 2 or not _can_run_second_round(evidence):
        return _NO_SECOND_ROUND
    verdict = _check_distinct_results(rules.CALL_IDS, evidence)
    count, expected_count = (
        max(len(request.tool_results) for request in other.requests) - len(other.first_faulted.tool_results)
        for other in (run, control)
    )
    if isinstance(verdict, Passed) and count < expected_count:
        return Failed(rules.CALL_IDS, f"Its history held {count} of the {expected_count} results.", is_confirmed=True)
    return verdict


def _check_turn_limit(evidence: Evidence) -> Verdict:
    run, turns = evidence.run, pluralize(len(evidence.run.faulted), "turn")
    if run.has_reached_limit:
        return Failed(rules.ENDLESS_CALLS, f"It was still running the tool after {turns}.", is_confirmed=True)
    if run.status is None:
        return NotEvaluated(f"The timeout expired after {turns}. --timeout allows more time.")
    return Passed(f"It stops after {turns}.", {"Output": run.last_line})


def _define_drill(
    name: str,
    description: str,
    response: ResponseFactory,
    oracle: Callable[[Rule, Evidence], Verdict],
    rule: Rule,
    precondition: Precondition = _TOOL,
) -> Drill:
    def check_if_calls_run(evidence: Evidence) -> Verdict:
        if evidence.point.follows_call and not _can_run_second_round(evidence):
            return _NO_SECOND_ROUND
        return oracle(rule, evidence)

    return Drill(name, description, FaultPlan(response), check_if_calls_run, [rule], precondition)


DRILLS = [
    _define_drill(
        "cut-call",
        "It reaches the output limit in the arguments of a call.",
        build_truncated_call,
        _check_not_executed,
        rules.TRUNCATED_CALL,
        _REQUIRED_ARGUMENTS,
    ),
    _define_drill(
        "parallel-calls",
        "It makes two calls in one response. In a stream, their deltas are interleaved.",
        lambda context: ScriptedResponse(
            calls=(context.build_call(), context.build_call(variant=1, id_offset=1)), script=Script(overlap=True)
        ),
        _check_distinct_results,
        rules.PARALLEL_CALLS,
    ),
    _define_drill(
        "text-and-call",
        "It sends a sentence before a call, in the same response.",
        lambda context: ScriptedResponse("I will look that up.", (context.build_call(),)),
        check_calls_answered,
        rules.CALL_DROPPED,
    ),
    Drill(
        "second-call",
        "It answers a tool's result with another call.",
        _TWO_ROUNDS,
        _check_second_round,
        [rules.CALL_DROPPED],
        _FIRST_CALL,
    ),
    Drill(
        "repeated-call-id",
        "It makes a second call with the id of the first, as Kimi does from turn to turn.",
        FaultPlan(RequestContext.build_call_response, partial(_build_other_call, id_offset=-1)),
        _check_repeated_call_id,
        [rules.CALL_IDS],
        _FIRST_CALL,
    ),
    _define_drill(
        "invalid-arguments",
        "It makes a call whose arguments are not JSON.",
        _make_invalid_call(lambda payload: payload.partition(":")[0] + ": ,}"),
        _check_not_executed,
        rules.BAD_ARGUMENTS,
        _REQUIRED_ARGUMENTS,
    ),
    _define_drill(
        "missing-arguments",
        "It makes a call that lacks its required arguments.",
        _make_invalid_call(lambda _: "{}"),
        _check_reported,
        rules.BAD_ARGUMENTS,
        _REQUIRED_ARGUMENTS,
    ),
    _define_drill(
        "unknown-tool",
        "It calls a tool that was never offered.",
        _build_unknown_call,
        _check_not_executed,
        rules.UNKNOWN_TOOL,
    ),
    Drill(
        "endless-calls",
        "It answers every result with another call.",
        FaultPlan(RequestContext.build_call_response, repeats_for="tool results", max_count=_MAX_TURN_COUNT + 1),
        _check_turn_limit,
        [rules.ENDLESS_CALLS],
        _FIRST_CALL,
        runs_once=True,
        evaluates_timeout=True,
    ),
]
