"""The fast path for consecutive deltas finds the same violations as the general path."""

import json

import pytest

import conformance
from tests.builders import encode_sse, parse_events, record_sample


@pytest.mark.parametrize(
    "change",
    [{"output_index": 0.0}, {"output_index": False}, {"summary_index": None}, {"delta": 1}, {"sequence_number": 9.0}],
)
def test_invalid_field_among_consecutive_deltas_is_detected(change):
    events = parse_events(record_sample()[1])
    assert events[8]["type"] == events[9]["type"] == "response.reasoning_summary_text.delta"
    events[9] |= change
    assert not conformance.check(encode_sse(events)).ok


def test_overlay_applies_to_consecutive_deltas(tmp_path):
    target = "$.components.schemas.ReasoningSummaryTextDeltaEvent.properties.delta"
    (tmp_path / "overlay.yaml").write_text(json.dumps({"actions": [{"target": target, "update": {"minLength": 1}}]}))
    (tmp_path / "mine.toml").write_text('extends = "evolink"\noverlays = ["overlay.yaml"]')
    events = parse_events(record_sample()[1])
    events[8]["delta"], events[9]["delta"] = events[8]["delta"] + events[9]["delta"], ""
    assert conformance.check(encode_sse(events)).ok
    assert not conformance.check(encode_sse(events), profile=tmp_path / "mine.toml").ok


def test_invalid_byte_in_an_unknown_field_of_a_delta_is_detected():
    events = parse_events(record_sample()[1])
    events[9]["obfuscation"] = "HERE"
    assert [finding.rule for finding in conformance.check(encode_sse(events).replace(b"HERE", b"\xff")).findings] == [
        "sse.not-json"
    ]


def test_invalid_deltas_with_the_same_types_have_separate_errors():
    events = parse_events(record_sample()[1])
    events[8]["output_index"] = 2**63
    events[9]["summary_index"] = 2**63
    messages = [*finding.subjects.values() for finding in conformance.check(encode_sse(events)).findings]
    assert any(f"summary_index is {2**63}" in message for message in messages)
