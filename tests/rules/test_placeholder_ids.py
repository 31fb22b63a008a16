"""Rules on ids are not evaluated for a capture whose ids were redacted."""

import json
import re

import pytest

import conformance
from conformance.core.placeholder_ids import is_placeholder_id
from conformance.generation.builders import WEATHER_TOOL, build_tool_call, build_user_message
from tests.builders import build_har, build_har_entry, encode_sse, make_fault, parse_events, record_sample
from tests.harness import PRO, get_rule_ids, run_cases

PLACEHOLDERS = [
    "fc_xxx",
    "fc_68a1XXXXXXXX",
    "call_***",
    "msg_...",
    "rs_12…",
    "<id>",
    "[redacted]",
    "{{id}}",
    "REDACTED",
]
RULES_ON_RESPONSE_IDS = ["item.duplicate-id", "stream.id-changed"]


def redact_ids(body, placeholder, fields="id|item_id|call_id"):
    return re.sub(rf'"({fields})": ?"[^"]+"', rf'"\1":"{placeholder}"', body.decode()).encode()


def get_parallel_calls_stream(*faults):
    return record_sample("tools.parallel", *faults)[1]


def get_finding_rules(results):
    return {finding.rule for finding in results.findings}


@pytest.mark.parametrize("placeholder", PLACEHOLDERS)
def test_redacted_ids_are_neither_a_finding_nor_a_pass(placeholder):
    results = conformance.check(redact_ids(get_parallel_calls_stream(), placeholder))
    assert results.findings == []
    assert [rule for rule in RULES_ON_RESPONSE_IDS if results.rules[rule].judged] == []


def test_real_ids_are_evaluated():
    results = conformance.check(get_parallel_calls_stream())
    assert all(results.rules[rule].judged for rule in RULES_ON_RESPONSE_IDS)


@pytest.mark.parametrize("real_id", ["call_aBxxxQ9", "get_masked_0", "call_0", "0" * 32, "call_[object Object]"])
def test_id_that_a_server_may_send_is_no_placeholder(real_id):
    assert not is_placeholder_id(real_id)


def test_ids_redacted_in_some_events_only_have_not_changed():
    _, body = record_sample("tools.apply-patch.stream")
    *events, terminal = parse_events(body)
    capture = redact_ids(encode_sse(events[:-1]), "id_xxx") + encode_sse([events[-1], terminal])
    assert conformance.check(capture).findings == []


def test_real_duplicate_is_detected_among_redacted_ids():
    body = get_parallel_calls_stream("calls-share-an-id")
    assert get_finding_rules(conformance.check(redact_ids(body, "fc_xxx", "id|item_id"))) == {"item.duplicate-id"}


def test_placeholder_from_a_live_server_is_a_finding():
    def set_call_ids(context):
        for call in context.require_items("function_call"):
            call["call_id"] = "call_xxx"

    assert "item.duplicate-id" in get_rule_ids(run_cases(["tools.parallel"], [make_fault("response", set_call_ids)]))


@pytest.mark.parametrize("profile", ["evolink", "moonshot"])
@pytest.mark.parametrize("output_call_id", ["call_xxx", "get_weather_0"])
def test_redacted_call_ids_in_a_request_are_not_paired(profile, output_call_id):
    call = build_tool_call("function") | {"call_id": "call_xxx"}
    output = {"type": "function_call_output", "call_id": output_call_id, "output": "Sunny"}
    history = [build_user_message("Hi"), {"type": "reasoning", "summary": []}, call, call, output, output]
    request = {"model": PRO, "input": history, "tools": [WEATHER_TOOL]}
    response = parse_events(record_sample()[1])[-1]["response"] | {
        "max_output_tokens": None,
        "reasoning": None,
        "tools": [WEATHER_TOOL],
    }
    results = conformance.check(build_har(build_har_entry(request, json.dumps(response).encode())), profile=profile)
    assert results.findings == []
    assert not results.rules["request.unpaired-call"].judged
