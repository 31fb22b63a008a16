"""Moonshot omits the reasoning item in about 2% of responses, so only a higher rate is a violation."""

import json

import pytest

import conformance
from conformance.generation.builders import WEATHER_TOOL
from conformance.recording.script import SIGNATURE
from conformance.reference_server.faults import find_fault
from conformance.reference_server.realism import REALISTIC_FAULTS
from conformance.reference_server.service import ResponseService
from tests.builders import (
    build_har,
    build_har_entry,
    make_fault,
    match_request_numbers,
    record_sample,
)
from tests.harness import PRO, get_rule_ids, run_cases


def hide_signature(context):
    context.model_output.reasoning = context.model_output.reasoning.replace(SIGNATURE, "Let me see")


def add_template_tokens(context):
    context.usage["input_tokens"] += 3
    context.usage["total_tokens"] += 3


# The suite holds the reference model to exact behaviour, so these tests make it unrecognisable.
UNKNOWN_MODEL = [make_fault("draft", hide_signature), make_fault("response", add_template_tokens)]


def make_omission_fault(condition):
    def apply(context):
        if condition(context):
            context.model_output.reasoning = ""

    return make_fault("draft", apply)


def run_on_unknown_model(cases, fault):
    return get_rule_ids(run_cases(cases, [*UNKNOWN_MODEL, fault], with_preflight=True))


def check_captures(missing_count, total_count):
    """Return the level of each rule that `total_count` responses violate, `missing_count` of them without reasoning."""
    exchanges = [record_sample("stream.text", "no-reasoning")] * missing_count + [record_sample()] * (
        total_count - missing_count
    )
    results = conformance.check(build_har(*(build_har_entry(*exchange) for exchange in exchanges)))
    return {finding.rule: finding.level for finding in results.findings}


@pytest.mark.parametrize(
    ("interval", "expected"), [(12, set()), (2, {"reasoning.missing"}), (1, {"reasoning.missing"})]
)
def test_run_fails_only_if_reasoning_is_often_missing(interval, expected):
    fault = make_omission_fault(lambda context: context.request_number % interval == 0)
    assert run_on_unknown_model(["input", "reasoning"], fault) == expected


@pytest.mark.parametrize(("request_numbers", "expected"), [({2}, set()), (range(2, 60, 2), {"reasoning.missing"})])
def test_smoke_run_samples_more_responses_after_an_omission(request_numbers, expected):
    faults = [*UNKNOWN_MODEL, make_omission_fault(lambda context: context.request_number in request_numbers)]
    records = run_cases(["stream.text", "format.strict.json"], faults, with_preflight=True, suite="smoke", model=[PRO])
    assert get_rule_ids(records) == expected


def test_effort_that_turns_reasoning_off_fails_among_valid_responses():
    assert run_on_unknown_model(["input", "reasoning"], find_fault("effort-none-stops-reasoning")) == {
        "reasoning.missing"
    }


def test_single_response_with_billed_but_missing_reasoning_fails():
    assert run_on_unknown_model(
        ["stream.text"], make_fault("response", lambda context: context.response["output"].pop(0))
    ) == {"reasoning.missing"}


@pytest.mark.parametrize(
    ("missing_count", "total_count", "is_error"), [(1, 1, False), (1, 50, False), (2, 2, True), (15, 50, True)]
)
def test_captures_fail_only_if_reasoning_is_often_missing(missing_count, total_count, is_error):
    expected = {"reasoning.empty": "warning"} | ({"reasoning.missing": "error"} if is_error else {})
    assert check_captures(missing_count, total_count) == expected


def test_realistic_server_rarely_omits_reasoning():
    service = ResponseService(faults=[fault for fault in REALISTIC_FAULTS if fault.stage == "draft"])
    request = json.dumps({"model": PRO, "input": "Hi", "reasoning": {"effort": "low"}}).encode()
    bodies = [b"".join(service.handle_request(request, "").frames) for _ in range(300)]
    assert 1 <= sum(b'"summary_text"' not in body for body in bodies) <= 15


@pytest.mark.trial
def test_drift_ignores_a_rare_omission_and_reports_a_constant_omission(cli, serve):
    server = serve()

    def run_drift_check(condition, *options):
        server.service.faults[:] = [*UNKNOWN_MODEL, make_omission_fault(condition)]
        return cli(
            "drift", "snapshot.json", *cli.build_target_options(server, "--suite=smoke", f"--model={PRO}", *options)
        )

    assert run_drift_check(match_request_numbers(3), "--init").exit_code == 0
    assert run_drift_check(match_request_numbers(4)).exit_code == 0
    result = run_drift_check(match_request_numbers(after=0))
    assert result.exit_code == 1
    assert "reasoning.missing" in result.output


@pytest.mark.parametrize("is_single_file", [True, False])
@pytest.mark.parametrize("request_fields", [{"input": "Reply with OK."}, {"input": "You must call get_weather."}])
@pytest.mark.parametrize(("faults", "expects_warning"), [([], True), (["no-reasoning"], False)])
def test_application_is_warned_only_of_reasoning_that_it_received(
    faults, expects_warning, request_fields, is_single_file
):
    first_request = {"model": PRO, "tools": [WEATHER_TOOL]} | request_fields
    service = ResponseService(faults=list(map(find_fault, faults)))
    body = service.handle_request(json.dumps(first_request).encode(), "").frames[0]
    items = [item for item in json.loads(body)["output"] if item["type"] != "reasoning"]
    second_request = first_request | {"input": [{"role": "user", "content": first_request["input"]}, *items]}
    entries = [build_har_entry(first_request, body), build_har_entry(second_request, b"{}", 503)]
    files = [build_har(*entries)] if is_single_file else map(build_har, entries)
    rule_ids = {finding.rule for finding in conformance.check(*files).findings}
    assert ("request.reasoning-dropped" in rule_ids) == expects_warning


def test_empty_reasoning_item_fails_only_if_it_is_frequent():
    def clear_reasoning(context):
        context.require_items("reasoning")[0]["summary"][0]["text"] = ""

    assert (
        get_rule_ids(
            run_cases(
                ["input"],
                [make_fault("response", lambda context: context.request_number % 9 == 0 and clear_reasoning(context))],
            )
        )
        == set()
    )
    before_calls = make_fault("response", lambda context: context.model_output.calls and clear_reasoning(context))
    assert get_rule_ids(run_cases(["input", "tools"], [before_calls])) == {"reasoning.missing"}
