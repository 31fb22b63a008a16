"""The level, the title, the fix and the log of a defect belong to its exact violation."""

import json
from contextlib import suppress

import pytest

from conformance.protocols import chat, responses
from conformance.results.exchange_log import _build_upstream_rows
from conformance.rules.evaluation import parse_exchange
from conformance.rules.relay.alignment import align_conversations
from tests.builders import find_free_port, make_fault
from tests.gateways.bridge import Bridge, serve_bridge
from tests.gateways.harness import start_gateway
from tests.gateways.pass_through import PassThroughHandler, serve_pass_through
from tests.harness import PRO, PROFILE, get_shared_server, record_exchanges, run_cases

REASONING = "The user greets me, so I answer."
JSON_HEADERS = {"content-type": "application/json"}


def align_reasoning(*reasoning_texts):
    """Return the alignment of one turn with REASONING, which arrives as a message for each of `reasoning_texts`."""
    items = [
        {"type": "reasoning", "content": [{"type": "reasoning_text", "text": REASONING}]},
        {"role": "assistant", "content": "Hello."},
        {"role": "user", "content": "Bye."},
        {"role": "assistant", "content": "Bye!"},
    ]
    first_text, second_text = reasoning_texts
    messages = [items[1] | {"reasoning_content": first_text}, items[2], items[3] | {"reasoning_content": second_text}]
    sent, received = responses.read_conversation({"input": items}), chat.read_conversation({"messages": messages})
    return align_conversations(sent, received)


@pytest.mark.parametrize("serialize", [repr, json.dumps])
@pytest.mark.parametrize("value", [REASONING, [{"type": "reasoning_text", "text": REASONING}]])
def test_serialized_text_is_changed(serialize, value):
    changed = align_reasoning(serialize(value), "").changed
    assert {(segment.text, replacement) for segment, replacement in changed} == {(REASONING, serialize(value))}


@pytest.mark.parametrize("second_text", [REASONING, ".", '"'])
def test_copied_or_placeholder_reasoning_is_not_changed(second_text):
    assert align_reasoning(REASONING, second_text).changed == []


def get_defects(result, rule_id):
    return [defect for defect in result.results["defects"] if defect["rules"][0] == rule_id]


def run_pass_through(cli, handler, *options):
    port = find_free_port()
    with serve_pass_through(port, handler) as gateway:
        return cli("run", gateway.url, f"--upstream={port}", f"--model={PRO}", "--backoff=0", *options)


def test_state_reference_in_a_chat_request_is_missing_history(cli):
    class ForwardingBridge(Bridge):
        def request(self, body):
            body.pop("conversation", None)

        def chat(self, body):
            body["conversation"] = "conv_0123456789"

    with start_gateway(cli, ForwardingBridge()) as gateway:
        (defect,) = get_defects(gateway.run("habits.unknown-state"), "relay.history-missing")
    assert "`conversation`" in defect["title"]


def test_each_risk_is_a_defect_with_a_separate_fix(cli):
    class RiskyBridge(Bridge):
        def build_headers(self, client_headers):
            return super().build_headers(client_headers) | {"content-type": "text/plain"}

        def chat(self, body):
            body["messages"][-1]["content"] = [
                {"type": "text", "text": text} for text in (body["messages"][-1]["content"], "")
            ]

    with start_gateway(cli, RiskyBridge()) as gateway:
        defects = get_defects(gateway.run("content.reasoning"), "relay.risky-request")
    assert {(defect["level"], defect["fix"]) for defect in defects} == {
        ("warning", "Leave out empty text parts."),
        ("warning", "Send that header with each request."),
    }


def test_invalid_http_after_an_upstream_failure_is_an_error(cli):
    class InvalidStatusGateway(PassThroughHandler):
        def forward(self, body):
            with suppress(ConnectionError):
                if (response := super().forward(body))[0] != 502:
                    return response
            return None, JSON_HEADERS, b"{}"

    result = run_pass_through(cli, InvalidStatusGateway, "--only=relay.upstream.reset")
    (defect,) = get_defects(result, "relay.error-changed")
    assert result.exit_code == 1
    assert "invalid HTTP" in defect["title"]


@pytest.mark.parametrize(("status", "expected_count"), [(500, 1), (502, 0)])
def test_a_crash_page_after_an_upstream_failure_is_an_error(cli, status, expected_count):
    class PlainErrorGateway(PassThroughHandler):
        def forward(self, body):
            response = super().forward(body)
            return (status, {"content-type": "text/plain"}, b"An error occurred.") if response[0] == 502 else response

    result = run_pass_through(cli, PlainErrorGateway, "--only=relay.upstream.html-error")
    assert ["no JSON" in defect["title"] for defect in get_defects(result, "relay.error-changed")] == [
        True
    ] * expected_count
    assert result.exit_code == expected_count


@pytest.mark.trial
def test_content_is_compared_in_a_request_that_only_a_real_client_sends(cli):
    class CodexTrimmingBridge(Bridge):
        def request(self, body):
            body["tools"] = [tool for tool in body.get("tools", ()) if tool["type"] != "web_search"]
            if "client_metadata" in body and isinstance(body["input"], list):
                body["input"] = [item for item in body["input"] if item.get("role") != "developer"]

    with start_gateway(cli, CodexTrimmingBridge()) as gateway:
        (defect,) = get_defects(gateway.run("", "--only=shaped.codex"), "relay.input-changed")
    assert "`client_metadata`" in defect["trigger"]


def test_forwarded_refusal_is_attributed_to_the_upstream(cli):
    class SamplingBridge(Bridge):
        def chat(self, body):
            body["top_p"] = 0.5 if self.has_top_p else None

        def request(self, body):
            self.has_top_p = "top_p" in body

    with start_gateway(cli, SamplingBridge()) as gateway:
        (defect,) = get_defects(gateway.run("", "--only=sampling.top-p", "--concurrency=1"), "probe.refused")
    assert defect["fix"].startswith("The refusal is the upstream's.")
    assert [log["status"] for log in defect["example"]["log"]] == [400, 400]


def test_key_that_is_rejected_with_another_status_has_no_billing_impact(cli):
    class RejectingGateway(PassThroughHandler):
        def forward(self, body):
            if "authorization" not in self.headers:
                return 403, JSON_HEADERS, b'{"error": {"message": "No key."}}'
            return super().forward(body)

    (defect,) = get_defects(run_pass_through(cli, RejectingGateway, "--api-key-env=KEY", "--only=auth"), "probe.auth")
    assert (defect["impact"], defect["fix"]) == ("client", "Reject a missing key with 401 instead of 403.")


def test_accepted_key_has_a_billing_impact(cli, serve):
    (defect,) = get_defects(cli.run(serve("any-key-works"), "--only=auth"), "probe.auth")
    assert defect["impact"] == "billing"


def list_fixes(case, stage, mutate, rule_id):
    """Return the fixes of the violations of `rule_id` in `case`, if `mutate` is applied at `stage`."""
    exchange = record_exchanges([case], [make_fault(stage, mutate)])[0]
    return {violation.fix for violation in parse_exchange(exchange, PROFILE).violations[rule_id].values()}


def test_fix_for_the_events_of_another_call_type_names_the_expected_event():
    def rename_events(context):
        for event in context.events:
            event["type"] = event["type"].replace("custom_tool_call_input", "function_call_arguments")

    assert list_fixes("tools.apply-patch.stream", "events", rename_events, "stream.wrong-item") == {
        "Stream a custom_tool_call with response.custom_tool_call_input.delta and .done."
    }


def test_fix_for_an_empty_id_refers_to_no_list():
    fixes = list_fixes("stream.text", "response", lambda context: context.response.update(id=""), "shape.bad-value")
    assert fixes == {"Write a value that is not empty."}


def test_upstream_log_has_comment_and_id_lines():
    rows = _build_upstream_rows(b': ping\n\nid: 1\ndata: {"a": 1}\n\n')
    assert [(row.name, row.text) for row in rows] == [("comment", "ping"), ("id", "1"), ("data", '{"a": 1}')]


def add_call(body):
    call = {"id": "", "type": "function", "function": {"name": "web_search", "arguments": "{}"}}
    body["messages"].append({"role": "assistant", "tool_calls": [call]})


def rename_calls(body):
    for message in body["messages"]:
        for call in message.get("tool_calls", ()):
            call["function"]["name"] += "_v2"


def append_reminder(body):
    body["messages"].append({"role": "user", "content": "Please be brief."})


@pytest.mark.parametrize(
    ("mutate", "case", "rule_id", "expected_text"),
    [
        (add_call, "relay.content.reasoning", "relay.history-call", "refused the request. Add no call"),
        (rename_calls, "relay.content.namespaces", "relay.history-call", "but its tool is declared upstream as"),
        (append_reminder, "relay.caches.fork", "relay.cache-broken", "Leave out the text that you add"),
    ],
)
def test_title_and_fix_describe_the_translation(mutate, case, rule_id, expected_text):
    bridge = type("MutatingBridge", (Bridge,), {"chat": staticmethod(mutate)})()
    with serve_bridge(int(get_shared_server().url.rpartition(":")[2]), bridge) as gateway:
        (record,) = run_cases([case], gateway=gateway)
    violation = next(occurrence.violation for occurrence in record.occurrences if occurrence.rule.id == rule_id)
    assert expected_text in f"{violation.headline} {violation.fix}"


def test_translated_search_tool_is_not_reported_as_dropped(cli):
    class SearchBridge(Bridge):
        def request(self, body):
            body["tools"] = [tool for tool in body.get("tools", ()) if tool["type"] != "web_search"]

        def chat(self, body):
            body["web_search_options"] = {}

    with start_gateway(cli, SearchBridge()) as gateway:
        (defect,) = get_defects(gateway.run("", "--only=search.plain.stream"), "relay.tool-changed")
    assert "became `web_search_options`" in defect["title"]


def test_fix_for_a_crash_after_a_completed_response_refers_to_the_log(cli):
    class CrashingGateway(PassThroughHandler):
        def forward(self, body):
            response = super().forward(body)
            return (500, JSON_HEADERS, b'{"error": {"message": "Oops."}}') if b"true" in body else response

    (defect,) = get_defects(run_pass_through(cli, CrashingGateway, "--only=stream.text"), "relay.ending-changed")
    assert defect["fix"].startswith("Look in the gateway's log")
