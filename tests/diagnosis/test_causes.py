"""Each root cause gets exactly one finding."""

import json

import pytest

import conformance
from tests.builders import build_har, build_har_entry, encode_sse, parse_events, record_sample


def find_violated_rules(capture):
    return {finding.rule for finding in conformance.check(capture).findings}


def renumber_events(events):
    return [event | {"sequence_number": number} for number, event in enumerate(events)]


def convert_to_refusal(events):
    text = json.dumps(events).replace("response.output_text.", "response.refusal.")
    events = json.loads(text.replace('"type": "output_text", "text"', '"type": "refusal", "refusal"'))
    return [event | {"refusal": event["text"]} if event["type"].endswith("refusal.done") else event for event in events]


def prefill_text(events):
    part_event = next(event for event in events if event["type"] == "response.content_part.added")
    part_event["part"]["text"] = "OK"
    return renumber_events(event for event in events if event["type"] != "response.output_text.delta")


MUTATORS_BY_RULE = {
    "shape.bad-value": convert_to_refusal,
    "stream.not-closed": lambda events: [event for event in events if not event["type"].endswith("item.done")],
    "stream.unknown-event": lambda events: [*events[:5], {"type": "ping", "sequence_number": 0}, *events[5:]],
    "stream.no-deltas": prefill_text,
}


@pytest.mark.parametrize("rule", MUTATORS_BY_RULE)
def test_stream_fault_violates_a_single_rule(rule):
    assert find_violated_rules(encode_sse(MUTATORS_BY_RULE[rule](parse_events(record_sample()[1])))) == {rule}


def test_reasoning_under_content_violates_a_single_rule():
    response = parse_events(record_sample()[1])[-1]["response"]
    reasoning = response["output"][0]
    reasoning["content"] = [reasoning.pop("summary")[0] | {"type": "reasoning_text"}]
    assert find_violated_rules(json.dumps(response).encode()) == {"reasoning.not-in-summary"}


def test_constant_sequence_numbers_suppress_no_other_violation():
    events = [event | {"sequence_number": 0} for event in parse_events(record_sample()[1])]
    next(event for event in events if event["type"] == "response.output_text.delta")["delta"] = "No"
    assert find_violated_rules(encode_sse(events)) == {"stream.sequence-order", "stream.text-mismatch"}


def test_a_wrong_total_does_not_hide_a_dropped_limit():
    request, body = record_sample("limit.cut-text.json", "limit-dropped", "total-is-output")
    capture = json.loads(body) | {"max_output_tokens": request["max_output_tokens"]}
    assert find_violated_rules(json.dumps(capture).encode()) == {"usage.total", "limit.exceeded"}


@pytest.mark.parametrize(
    ("text", "excess_tokens", "rule"),
    [
        ("The weather is sunny today", 0, "limit.completed-at-limit"),
        ("Once upon a time,", 3, "limit.false-completed"),
        ("The steps are:", 0, "limit.false-completed"),
        ("It lies in the", 0, "limit.false-completed"),
    ],
)
def test_capture_at_its_limit_is_an_error_only_if_it_is_truncated(text, excess_tokens, rule):
    response = parse_events(record_sample()[1])[-1]["response"]
    response["output"][1]["content"][0]["text"] = text
    response["max_output_tokens"] = response["usage"]["output_tokens"] - excess_tokens
    assert find_violated_rules(json.dumps(response).encode()) == {rule}


def check_mutated_response(case, mutate, omitted_field=None):
    request, body = record_sample(case)
    response = json.loads(body) if body.startswith(b"{") else parse_events(body)[-1]["response"]
    mutate(response)
    request = {name: value for name, value in request.items() if name not in ("stream", omitted_field)}
    return find_violated_rules(build_har(build_har_entry(request, json.dumps(response).encode())))


def make_reasoning_token_mutator(tokens):
    def mutate(response):
        usage = response["usage"]
        usage["output_tokens_details"]["reasoning_tokens"] = tokens
        usage.update(output_tokens=tokens + 20, total_tokens=usage["input_tokens"] + tokens + 20)

    return mutate


def test_truncated_response_without_reasoning_is_detected():
    assert check_mutated_response("limit.cut-reasoning.json", lambda response: response["output"].clear()) == {
        "reasoning.missing"
    }


def test_search_doubles_the_allowed_output_tokens():
    assert [
        check_mutated_response("search.plain.json", make_reasoning_token_mutator(tokens)) for tokens in (2000, 8000)
    ] == [set(), {"limit.exceeded"}]


def test_changed_default_violates_the_echo_rule():
    assert [
        check_mutated_response("stream.text", len, omitted_field=name) for name in ("max_output_tokens", "reasoning")
    ] == [{"response.echo"}] * 2


def test_chat_completion_violates_a_single_rule():
    def convert_to_chat(response):
        response.update(object="chat.completion", choices=response.pop("output"), usage={"prompt_tokens": 9})

    assert check_mutated_response("stream.text", convert_to_chat) == {"shape.bad-value"}
