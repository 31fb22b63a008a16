"""Requests that Moonshot refuses are attributed to the client or the gateway, and never to the server."""

import json
from dataclasses import replace

import pytest

import conformance
from conformance.generation import samples
from conformance.generation.builders import (
    LOOKUP_TOOL,
    build_assistant_message,
    build_call_output,
    build_text_part,
    build_tool_call,
    build_user_message,
)
from conformance.recording.exchange import Body, Exchange
from conformance.recording.request_metadata import RequestMetadata, Scripted
from conformance.reference_server.service import ResponseService
from conformance.rules.evaluation import evaluate_exchanges, parse_exchange
from conformance.spec.profile import load_profile
from conformance.spec.request import Request
from conformance.spec.schema_subset import find_schema_problems
from tests.builders import build_har, build_har_entry
from tests.gateways.bridge import Bridge, serve_bridge, to_chat
from tests.harness import PRO, get_shared_server, run_cases
from tests.spec.schema_samples import CONFIRMED_REFUSED, FORMERLY_REFUSED, TEXT, build_object_schema

DEFAULT, MOONSHOT = load_profile(), load_profile("moonshot")
PATHS = {"responses": "responses", "chat": "chat/completions"}
REASONING_ITEM = {"type": "reasoning", "summary": [{"type": "summary_text", "text": "Hm."}]}
CALL = build_tool_call("function")
RESULT = build_call_output(CALL)
ITEMS_LIST, DISPUTED = CONFIRMED_REFUSED["items as a list"], build_object_schema(TEXT | {"anyOf": [{"minLength": 1}]})


def build_request(**fields):
    return {"model": PRO, "input": "Hi", "max_output_tokens": 200} | fields


def build_tool_request(schema):
    return build_request(tools=[LOOKUP_TOOL | {"parameters": schema}])


def build_format_request(schema):
    return build_request(text={"format": {"type": "json_schema", "name": "answer", "schema": schema}})


REFUSED = {
    "empty text part": build_request(input=[build_user_message([build_text_part("Hi"), build_text_part("")])]),
    "message before an output": build_request(
        input=[build_user_message("Hi"), REASONING_ITEM, CALL, build_user_message("Wait."), RESULT]
    ),
    "calls with one id": build_request(input=[build_user_message("Hi"), REASONING_ITEM, CALL, CALL, RESULT, RESULT]),
    "prompt_cache_breakpoint": build_request(
        input=[build_user_message([build_text_part("Hi") | {"prompt_cache_breakpoint": {}}])]
    ),
    "blocked_domains": build_request(tools=[{"type": "web_search", "filters": {"blocked_domains": ["a.example"]}}]),
    "empty assistant message": build_request(
        input=[build_user_message("Hi"), REASONING_ITEM, {"role": "assistant", "content": []}, build_user_message("Hi")]
    ),
    "unsupported": build_request(prompt_cache_retention="24h"),
    "root is no object": build_tool_request({"properties": {"a": TEXT}}),
}


def send_request(request, profile, dialect="responses"):
    """Translate `request` to `dialect`, and return it with the status and body from a server with `profile`."""
    request = to_chat(request)[0] | {"stream": False} if dialect == "chat" else request
    http_response = ResponseService(profile=profile).handle_request(json.dumps(request).encode(), "", dialect)
    return request, http_response.status, b"".join(http_response.frames)


def check_request(request, server, profile, dialect="responses"):
    request, status, body = send_request(request, server, dialect)
    capture = build_har(build_har_entry(request, body, status, f"https://api.example/v1/{PATHS[dialect]}"))
    return conformance.check(capture, profile=profile).findings


def summarize_findings(finding_list):
    return [(finding.rule, finding.level, finding.side) for finding in finding_list]


@pytest.mark.parametrize(("kind", "request_"), REFUSED.items(), ids=REFUSED)
def test_moonshot_profile_refuses_and_default_profile_warns(kind, request_):
    assert [send_request(request_, profile)[1] for profile in (DEFAULT, MOONSHOT)] == [200, 400]
    assert [Request(request_, profile).outcome for profile in (DEFAULT, MOONSHOT)] == ["either", "refuse"]
    (finding,) = check_request(request_, DEFAULT, "evolink")
    assert summarize_findings([finding]) == [("request.moonshot-refuses", "warning", "client")]
    assert [subject.partition(": ")[2] for subject in finding.subjects] == [kind]
    for profile in ("evolink", "moonshot"):
        assert summarize_findings(check_request(request_, MOONSHOT, profile)) == [
            ("request.refused", "error", "client")
        ]


@pytest.mark.parametrize(
    "request_",
    [
        build_request(
            input=[
                build_user_message("Hi"),
                REASONING_ITEM,
                build_assistant_message("On it."),
                CALL,
                RESULT,
                REASONING_ITEM,
                CALL,
                build_call_output(CALL, ""),
            ]
        ),
        build_tool_request(samples.SCHEMA),
        build_tool_request(build_object_schema({"$ref": "#"})),
        build_tool_request({}),
    ],
)
@pytest.mark.parametrize("dialect", PATHS)
def test_similar_valid_request_is_served(request_, dialect):
    assert send_request(request_, MOONSHOT, dialect)[1] == 200
    assert not Request(request_, MOONSHOT).kimi_may_refuse


@pytest.mark.parametrize("dialect", PATHS)
@pytest.mark.parametrize("schema", FORMERLY_REFUSED.values(), ids=FORMERLY_REFUSED)
def test_schema_that_moonshot_now_accepts_is_served_with_a_warning(schema, dialect):
    assert send_request(build_tool_request(schema), MOONSHOT, dialect)[1] == 200
    assert summarize_findings(check_request(build_tool_request(schema), MOONSHOT, "moonshot", dialect)) == [
        ("request.schema", "warning", "client")
    ]


@pytest.mark.parametrize("profile", [DEFAULT, MOONSHOT], ids=["evolink", "moonshot"])
def test_empty_input_is_served_only_with_instructions(profile):
    request = build_request(input=[], instructions="Say hello.")
    assert [send_request(body, profile)[1] for body in (request, build_request(input=[]))] == [200, 400]
    assert check_request(request, profile, profile.name) == []


@pytest.mark.trial
def test_input_beyond_the_context_is_refused():
    request = build_request(input="a " * 1_100_000)
    assert [send_request(request, MOONSHOT, dialect)[1] for dialect in PATHS] == [400, 400]
    assert [Request(request, profile).outcome for profile in (DEFAULT, MOONSHOT)] == ["either", "refuse"]
    assert Request(build_request(input="the " * 900_000), MOONSHOT).outcome == "accept"


@pytest.mark.parametrize(
    "fields",
    [
        {"tool_choice": "required"},
        {"tool_choice": "any"},
        {"messages": [{"role": "assistant", "content": ""}, {"role": "user", "content": "Hi"}]},
        *(to_chat(REFUSED[kind])[0] for kind in ("empty text part", "calls with one id", "root is no object")),
    ],
)
def test_chat_completions_refuses_more_under_moonshot(fields):
    request = json.dumps(to_chat(build_request())[0] | fields).encode()
    assert [
        ResponseService(profile=profile).handle_request(request, "", "chat").status for profile in (DEFAULT, MOONSHOT)
    ] == [
        200,
        400,
    ]


@pytest.mark.parametrize("dialect", PATHS)
@pytest.mark.parametrize("declare", [build_tool_request, build_format_request])
def test_level_of_a_schema_follows_the_evidence_and_the_profile(declare, dialect):
    error, warning = [("request.schema", "error", "client")], [("request.schema", "warning", "client")]
    assert send_request(declare(CONFIRMED_REFUSED["dangling $ref"]), MOONSHOT, dialect)[1] == 400
    assert (
        summarize_findings(check_request(declare(CONFIRMED_REFUSED["dangling $ref"]), MOONSHOT, "moonshot", dialect))
        == error
    )
    assert (
        summarize_findings(check_request(declare(CONFIRMED_REFUSED["dangling $ref"]), DEFAULT, "evolink", dialect))
        == warning
    )
    assert summarize_findings(check_request(declare(DISPUTED), MOONSHOT, "moonshot", dialect)) == warning
    assert check_request(declare(CONFIRMED_REFUSED["dangling $ref"]), DEFAULT, "openai", dialect) == []


def test_finding_has_the_highest_severity_and_every_rewritten_schema():
    long = build_object_schema({"type": "array", "items": [TEXT]}, description="Long. " * 200)
    tools = [
        LOOKUP_TOOL | {"name": name, "parameters": schema}
        for name, schema in (("a", DISPUTED), ("b", long), ("c", ITEMS_LIST))
    ]
    (finding,) = check_request(build_request(tools=tools), DEFAULT, "moonshot")
    assert finding.level == "error"
    assert 'the tool "b". At #/properties/a, items is a list' in finding.message
    assert '{"type":"array","prefixItems":[{"type":"string"}]} at #/properties/a' in finding.message
    assert list(finding.rewritten) == ['the tool "a"', 'the tool "b"', 'the tool "c"']
    assert [find_schema_problems(json.loads(schema)) for schema in finding.rewritten.values()] == [()] * 3


def test_level_in_a_profile_takes_precedence(tmp_path):
    (tmp_path / "own.toml").write_text('extends = "moonshot"\n[rules]\n"request.schema" = "warning"\n')
    assert [
        finding.level for finding in check_request(build_tool_request(ITEMS_LIST), DEFAULT, str(tmp_path / "own.toml"))
    ] == ["warning"]


@pytest.mark.parametrize("profile", [DEFAULT, MOONSHOT], ids=["evolink", "moonshot"])
@pytest.mark.parametrize(
    "request_",
    [*REFUSED.values(), build_tool_request(ITEMS_LIST), build_request(input=[build_user_message("Hi"), RESULT])],
)
def test_gateway_that_forwards_a_refusal_of_a_scripted_request_passes(request_, profile):
    _, status, body = send_request(request_, MOONSHOT)
    upstream_exchange = Exchange(
        Body.from_bytes(body),
        json.dumps(request_).encode(),
        "/v1/responses",
        status,
        {"content-type": "application/json"},
    )
    client_exchange = replace(
        upstream_exchange, sender="suite", probe=RequestMetadata("it", Scripted("marker"), has_upstream_trace=True)
    )
    trace = [
        parse_exchange(client_exchange, profile, 1),
        parse_exchange(replace(upstream_exchange, sender="gateway", hop="back"), profile, 2),
    ]
    assert evaluate_exchanges(trace, profile).violations == []


@pytest.mark.parametrize("profile", ["evolink", "moonshot"])
def test_gateway_that_introduces_a_schema_problem_gets_a_finding(profile):
    class TypeAddingBridge(Bridge):
        def chat(self, body):
            body["tools"][0]["function"]["parameters"]["properties"]["from"]["type"] = "object"

    with serve_bridge(int(get_shared_server().url.rpartition(":")[2]), TypeAddingBridge()) as gateway:
        (record,) = run_cases(["relay.content.schema"], gateway=gateway, profile=profile)
    assert [row for row in summarize_findings(record.findings) if row[0].startswith(("request.", "relay."))] == [
        ("request.schema", "warning", "server")
    ]
