"""The relay rules, which compare the downstream and upstream traffic of a gateway."""

import json
import time
from unittest.mock import patch

import pytest

from conformance.rules.evaluation import RULES
from tests.builders import find_free_port, make_fault
from tests.gateways.bridge import Bridge, serve_bridge
from tests.gateways.corruptions import CORRUPTIONS
from tests.gateways.corruptions.invariants import StatefulBridge
from tests.gateways.harness import start_gateway
from tests.harness import PRO, get_rule_ids, get_shared_server, run_cases


def collect_relay_findings(bridge, cases, faults=(), **options):
    port = int(get_shared_server().url.rpartition(":")[2])
    with (
        serve_bridge(port, bridge) as gateway,
        patch("conformance.scenarios.test_relay.HOLD_SECONDS", 0.7),
        patch("conformance.runner.upstream.GRACE_SECONDS", 1.5),
        patch.dict("conformance.scenarios.test_relay.SILENCE_SECONDS", standard=1.3),
    ):
        records = run_cases([f"relay.{name}" for name in cases], faults, gateway=gateway, **options)
    return [
        finding
        for record in records
        for finding in record.findings
        if finding.rule.startswith(("relay.", "request.schema"))
    ]


DECLARED_FAULTS = {name for rule in RULES.values() for name in rule.detected_faults}


# benchmarks/test_trials.py has the others.
@pytest.mark.parametrize("name", [name for name in CORRUPTIONS if name in DECLARED_FAULTS])
def test_corruption_violates_a_relay_rule(name):
    bridge, cases = CORRUPTIONS[name]
    expected_rules = {rule_id for rule_id, rule in RULES.items() if name in rule.detected_faults}
    assert {finding.rule for finding in collect_relay_findings(bridge(), cases)} == expected_rules


def encode_name(name):
    return f"t{name.encode().hex()[-40:]}{len(name)}"


class RenamingBridge(Bridge):
    """Renames tools and call ids and normalizes messages, without changing their meaning."""

    def chat(self, body):
        body |= {"parallel_tool_calls": True, "user": "someone"}
        body.setdefault("tool_choice", "auto")
        for tool in body.get("tools", ()):
            tool["function"]["name"] = encode_name(tool["function"]["name"])
        for message in body["messages"]:
            if isinstance(message["content"], list) and all("text" in part for part in message["content"]):
                message["content"] = "\n\n".join(part["text"] for part in message["content"])
            if "tool_call_id" in message:
                message["tool_call_id"] += "_x"
            for call in message.get("tool_calls", ()):
                message.setdefault("reasoning_content", " ")
                arguments = json.dumps(json.loads(call["function"]["arguments"] or "{}"), indent=1, sort_keys=True)
                call |= {"id": f"{call['id']}_x", "index": 0}
                call["function"] = {"name": encode_name(call["function"]["name"]), "arguments": arguments}

    def restore(self, name, names):
        return super().restore(name, {encode_name(flattened_name): tool for flattened_name, tool in names.items()})

    def error(self, status, headers, body):
        return (
            502 if status >= 500 else status,
            headers,
            {"error": body["error"] | {"message": f"Upstream: {body['error']['message']}"}},
        )


def test_harmless_translations_get_no_finding():
    assert (
        collect_relay_findings(
            RenamingBridge(),
            ["content.*tool*", "content.*call*", "content.*parts", "content.escapes", "upstream.server-error"],
        )
        == []
    )


class KimiExtensionBridge(Bridge):
    """Declares the tools in a message, and leaves `strict` to its default, which at Kimi is true."""

    def chat(self, body):
        if tools := body.pop("tools", None):
            body["messages"].insert(0, {"role": "system", "tools": tools})
        for definition in [
            *(tool["function"] for tool in tools or ()),
            body.get("response_format", {}).get("json_schema", {}),
        ]:
            if definition.get("strict") or "parameters" in definition:
                definition.pop("strict")


def test_kimi_extensions_get_no_finding():
    assert (
        collect_relay_findings(KimiExtensionBridge(), ["fields.json-schema", "content.schema", "content.namespaces"])
        == []
    )


def test_stored_responses_that_equal_the_full_history_get_no_finding():
    assert collect_relay_findings(StatefulBridge(), ["caches.response-id", "crosstalk.response-id"]) == []


def test_dropped_cache_ttl_is_detected():
    class CacheOptionDroppingBridge(Bridge):
        def chat(self, body):
            body.pop("prompt_cache_options", None)

    with serve_bridge(int(get_shared_server().url.rpartition(":")[2]), CacheOptionDroppingBridge()) as gateway:
        short_ttl_record, long_ttl_record = run_cases(["cache.ttl.5m", "cache.ttl.1h"], gateway=gateway)
    assert "relay.setting-changed" not in get_rule_ids([short_ttl_record])
    assert "relay.setting-changed" in get_rule_ids([long_ttl_record])


def test_correct_bridge_gets_no_relay_finding_live_or_in_replay(cli, tmp_path):
    port = find_free_port()
    with serve_bridge(port) as gateway:
        filters = [
            f"--only={name}" for name in ("relay.upstream.reset", "relay.caches.fork", "search.plain", "tools.function")
        ]
        result = cli("run", gateway.url, f"--upstream={port}", f"--model={PRO}", "--record=cassettes", *filters)
    live_results = result.results
    assert {rule for rule in result.rules if rule.startswith(("relay.", "content."))} == set()
    assert result.get_case_ids("blocked") == []
    # It refuses the search tool, which Chat Completions lacks.
    assert any(
        finding["rule"] == "probe.refused" and "web_search" in finding["message"]
        for finding in live_results["findings"]
    )
    assert cli("run", "--replay=cassettes").results["findings"] == live_results["findings"]


def test_gateway_that_never_calls_the_upstream_exits_with_2(cli, serve):
    result = cli.run(serve("store-true"), f"--upstream={find_free_port()}", "--suite=smoke")
    assert result.exit_code == 2
    assert "never called the upstream" in result.output


@pytest.mark.parametrize(
    ("upstream", "expected_message"), [("eight", "takes a port"), ("http://127.0.0.1:{}", "Start it")]
)
def test_unusable_upstream_is_reported(cli, serve, upstream, expected_message):
    result = cli.run(serve(), f"--upstream={upstream.format(find_free_port())}", "--suite=smoke")
    assert result.exit_code == 2
    assert expected_message in result.output


@pytest.mark.parametrize("fault", ["canned-answer", "arguments-changed", "input-reversed", "answers-clipped"])
def test_content_corruption_is_an_error_without_upstream_capture(cli, serve, fault):
    result = cli.run(serve(fault), "--only=content")
    assert result.exit_code == 1
    assert result.rules == {"content.corrupted"}


def test_reference_server_is_detected_when_all_output_is_replaced(cli, serve):
    def replace_output(context):
        context.model_output.reasoning, context.model_output.text = "Let me think about it. " * 4, "Sure."

    assert "content.corrupted" in cli.run(serve(make_fault("draft", replace_output)), "--only=content.echo").rules


def test_a_call_to_an_invented_tool_must_reach_the_client():
    class RenamingBridge(Bridge):
        def restore(self, name, names):
            return names.get(name) or next(iter(names.values()))

    assert collect_relay_findings(Bridge(), ["content.undeclared-call"]) == []
    findings = collect_relay_findings(RenamingBridge(), ["content.undeclared-call"])
    assert {finding.rule for finding in findings} == {"relay.call-changed"}


def test_a_crash_on_an_invented_tool_is_no_rejection():
    class CrashingBridge(Bridge):
        def restore(self, name, names):
            raise ConnectionAbortedError

    findings = collect_relay_findings(CrashingBridge(), ["content.undeclared-call"])
    assert {finding.rule for finding in findings} == {"relay.ending-changed"}


def test_a_replayed_call_without_its_type_is_a_warning():
    class TypeDroppingBridge(Bridge):
        def chat(self, chat):
            for call in [*message.get("tool_calls", ()) for message in chat["messages"]]:
                del call["type"]

    findings = collect_relay_findings(TypeDroppingBridge(), ["content.tool-history"])
    assert {(finding.rule, finding.level) for finding in findings} == {("relay.risky-request", "warning")}


def test_a_gateway_that_pauses_for_all_requests_at_once_leaves_none_waiting():
    class FreezingBridge(Bridge):
        def usage(self, usage):
            time.sleep(2.2)
            return usage

    assert collect_relay_findings(FreezingBridge(), ["content.reasoning"], concurrency=2) == []


def test_second_key_that_the_gateway_accepts_is_no_authentication_error():
    port = int(get_shared_server().url.rpartition(":")[2])
    with serve_bridge(port, StatefulBridge()) as gateway:
        (record,) = run_cases(["relay.crosstalk.response-id"], gateway=gateway)
    assert record.findings == []


def test_an_early_end_precedes_the_finish_reason_even_if_the_scripted_call_is_not_made(cli, tmp_path):
    class FinalUsageBridge(Bridge):
        def chunks(self, chunks):
            for chunk in chunks:
                yield chunk | {"choices": [choice | {"usage": None} for choice in chunk["choices"]]}

    # Without the tool, the model answers in one chunk, which also has the finish reason.
    script = {"exact_calls": [{"tool": "a", "payload": "{}"}], "delta_size": 99, "quirks": ["finish-with-delta"]}
    request = {"model": PRO, "stream": True, "input": "{plain_text}"}
    step = {"request": request, "upstream": script | {"done_midway": True}, "probe": {"claim": {"type": "Scripted"}}}
    labels = {"format": 2, "id": "usage", "level": "error", "title": "", "trigger": "", "fix": ""}
    reproducers = [{"steps": [step], "rule": "relay.usage-changed"}]
    (tmp_path / "usage.json").write_text(json.dumps(labels | {"reproducers": reproducers}))
    with start_gateway(cli, FinalUsageBridge()) as gateway:
        assert gateway.run("", "--example=usage.json").exit_code == 0
