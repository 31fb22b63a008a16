"""Every rule has a fault that violates it and no other rule."""

import functools
import json

import pytest

import conformance
from conformance.generation.builders import WEATHER_TOOL, build_assistant_message, build_tool_call, build_user_message
from conformance.reference_server.faults import FAULTS
from conformance.reference_server.service import ResponseService
from conformance.rules.evaluation import RULES
from tests.agents import BUGS
from tests.builders import build_har, build_har_entry, make_fault
from tests.gateways.corruptions import CORRUPTIONS
from tests.harness import PRO, PROFILE, find_violated_rules, get_rule_ids, record_exchanges, run_cases

CLIENT_FAULTS = {
    "limit-of-zero": {"max_output_tokens": 0},
    "low-effort-on-k3": {"model": "kimi-k3", "reasoning": {"effort": "low"}},
    "image-by-address": {
        "input": [build_user_message([{"type": "input_image", "image_url": "https://example.com/a.png"}])]
    },
    "two-search-tools": {"tools": [{"type": "web_search"}, {"type": "web_search"}]},
    "call-without-output": {
        "input": [build_user_message("Hi"), {"type": "reasoning"}, build_tool_call("function")],
        "tools": [WEATHER_TOOL],
    },
    "history-without-reasoning": {
        "input": [build_user_message("Hi"), build_assistant_message("Hello."), build_user_message("Bye")]
    },
    "previous-response-id": {"previous_response_id": "resp_1"},
    "empty-text-part": {"input": [build_user_message([{"type": "input_text", "text": ""}])]},
    "type-beside-a-reference": {
        "tools": [
            WEATHER_TOOL | {"parameters": {"type": "object", "properties": {"a": {"type": "object", "$ref": "#"}}}}
        ]
    },
    "max-tokens": {"max_tokens": 100},
    "refused-limit-of-zero": {"max_output_tokens": 0},
}


def get_detecting_rules(name):
    return {rule_id for rule_id, rule in RULES.items() if name in rule.detected_faults and not rule.client_effect}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_fault_violates_exactly_its_rules(fault):
    expected = get_detecting_rules(fault.name)
    # Some rules apply only after the preflight has detected the reference model.
    rule_ids = get_rule_ids(
        run_cases(
            [fault.example_case_id],
            [fault.name],
            with_preflight=any(rule_id.startswith(("content.", "item.repeats")) for rule_id in expected),
        )
    )
    assert len(rule_ids) == 1
    if len(expected) > 1:
        # A capture has no request metadata, so another rule detects the fault there.
        rule_ids |= find_violated_rules(record_exchanges([fault.example_case_id], [fault.name])[0])
    assert rule_ids == expected


@pytest.mark.parametrize(("name", "fields"), CLIENT_FAULTS.items(), ids=CLIENT_FAULTS)
def test_client_fault_is_a_client_side_finding(name, fields):
    error, refused = json.dumps({"error": {"message": "No."}}).encode(), name.startswith("refused")
    (finding,) = conformance.check(
        build_har(build_har_entry({"model": PRO, "input": "Hi"} | fields, error, 400 if refused else 503))
    ).findings
    assert {finding.rule} == get_detecting_rules(name)
    assert finding.level == ("error" if refused else "warning")
    assert finding.side == "client"


@pytest.mark.parametrize("rule", RULES.values(), ids=RULES)
def test_every_rule_has_a_fault(rule):
    assert rule.detected_faults
    assert set(rule.detected_faults) <= {*FAULTS, *CLIENT_FAULTS, *CORRUPTIONS, *BUGS}


@functools.cache
def record_varied_requests():
    cases = ["tools.parallel", "tools.apply-patch.json", "search.images.captions", "format.strict.stream"]
    cases += [
        "limit.absent",
        "limit.small",
        "errors.no-input.json",
        "errors.malformed-json",
        "errors.forbidden.input-type",
    ]
    cases += ["images.in-output.function", "reasoning.default@kimi-k3", "tools.namespace.custom"]
    # A long answer is slow to generate, and a short one also exceeds the limit of limit.small.
    return [exchange.request.replace(b"1 to 5000", b"1 to 50") for exchange in record_exchanges(cases)]


@functools.cache
def get_statuses(*faults):
    faults = [FAULTS[name] for name in faults]
    return [
        ResponseService(faults=faults, profile=PROFILE).handle_request(request, "").status
        for request in record_varied_requests()
    ]


# The old and the new status of the varied requests that a fault affects. Other faults change no status.
STATUS_CHANGES = {
    "instructions-required": {(200, 400)},
    "every-effort-refused": {(200, 400)},
    "own-reasoning-refused": {(200, 400)},
    "tools-crash-in-plain-text": {(200, 500)},
    "status-201": {(200, 201)},
    "invalid-gets-422": {(400, 422)},
    "invalid-gets-500": {(400, 500)},
}


def find_status_changes(name):
    return {(old, new) for old, new in zip(get_statuses(), get_statuses(name), strict=True) if old != new}


@pytest.mark.parametrize("name", STATUS_CHANGES)  # benchmarks/test_trials.py has the other faults.
def test_fault_changes_only_the_expected_statuses(name):
    assert find_status_changes(name) == STATUS_CHANGES[name]


def test_exception_in_a_fault_is_not_suppressed():
    service = ResponseService(faults=[make_fault("response", lambda context: context.response["typo"])])
    with pytest.raises(KeyError):
        service.handle_request(record_varied_requests()[0], "")
