"""Credentials are redacted from every output, and redaction changes no verdict."""

import base64
import json
import re
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import conformance
from conformance.recording.captures import read_capture
from conformance.recording.exchange import Body
from conformance.recording.redaction import Redactor
from tests.builders import (
    build_har,
    build_har_entry,
    find_free_port,
    make_fault,
    make_refusal_fault,
    parse_events,
    record_sample,
)
from tests.conftest import COMMAND
from tests.gateways.pass_through import PassThroughHandler, serve_pass_through
from tests.harness import KEY, PRO
from tests.servers import start_logging_server

# It matches no credential pattern, so it is redacted only as a known secret.
PLAIN_KEY = "q7/Zt0+bVn4kWd92LxPe"


def find_leaks(result, directory, *secrets):
    written = {str(path): path.read_text(errors="replace") for path in directory.rglob("*") if path.is_file()}
    assert len(written) >= 4
    return [
        (name, secret)
        for name, text in (written | {"output": result.output}).items()
        for secret in secrets
        if secret in text
    ]


def test_echoed_key_is_in_no_file(cli, serve, tmp_path):
    def echo(context):
        context.http_response.headers |= {"x-request-id": PLAIN_KEY, "x-debug": PLAIN_KEY}
        context.http_response.unusual_framing = context.get_request_field("max_output_tokens") == 16

    faults = [
        make_fault("response", lambda context: context.response.update(model=f"{PLAIN_KEY} header-canary-value")),
        make_fault("wire", echo),
        make_refusal_fault(400, f"Bad key {PLAIN_KEY}", when=lambda context: "tools" in context.body),
    ]
    (tmp_path / "test_crash.py").write_text(
        "from conformance.testing import scenario\n\n@scenario('mine', tier='smoke')\n"
        "def test_it(api, model):\n    raise ValueError(api.plan.endpoint.key)\n"
    )
    options = "--suite=smoke", "--record=recording", "--scenarios=test_crash.py", "--header=X-Team: ${TEAM}"
    result = cli.run(
        serve(*faults, api_key=PLAIN_KEY), *options, KEY=PLAIN_KEY, TEAM="header-canary-value", GITHUB_ACTIONS="true"
    )
    assert result.exit_code == 1
    assert result.rules == {"response.model", "probe.refused"}
    assert "A scenario crashed" in result.output
    assert find_leaks(result, tmp_path, PLAIN_KEY, PLAIN_KEY[3:], "header-canary-value") == []


def test_key_in_the_wrong_option_is_not_printed(cli):
    for option in (f"--api-key-env={KEY}", f"--base-url=http://user:{KEY}@127.0.0.1:9", f"--api-key={KEY}"):
        result = cli("run", "--base-url=http://127.0.0.1:9", option)
        assert result.exit_code == 2
        assert KEY not in result.output


def test_check_redacts_the_credentials_of_captures(cli, tmp_path):
    secrets = PLAIN_KEY, "cookie-value-123456", "query-value-123456", "mcp-token-123456", KEY
    request = record_sample()[0] | {"tools": [{"type": "mcp", "authorization": secrets[3]}]}
    body = json.dumps({"detail": f"Wrong: {' '.join(secrets[:3])} {KEY}"}).encode()
    headers = [("Authorization", f"Bearer {PLAIN_KEY}"), ("Cookie", f"a=b; session={secrets[1]}")]
    capture = build_har(
        build_har_entry(request, body, 401, f"https://a.example/v1/responses?key={secrets[2]}", headers)
    )
    result = cli("check", "-", stdin=capture.decode())
    assert result.exit_code == 1
    assert find_leaks(result, tmp_path, *secrets) == []


def redact_body(data, key=PLAIN_KEY, request=b""):
    return Redactor([key], request=request).redact_body(Body.from_bytes(data)).read_prefix(1 << 30)


@pytest.mark.parametrize(
    "echo",
    [
        PLAIN_KEY.replace("/", "\\/"),
        PLAIN_KEY.replace("+", "\\u002B").replace("/", "\\\\u002f"),
        quote(PLAIN_KEY),
        quote(PLAIN_KEY, safe=""),
        PLAIN_KEY.replace("/", "%2f").replace("+", "%2b"),
        PLAIN_KEY.replace("/", "&#x2F;"),
        PLAIN_KEY[:12],
        PLAIN_KEY[-8:],
        PLAIN_KEY.upper(),
        PLAIN_KEY.encode().hex(),
    ],
)
def test_key_is_redacted_in_every_encoding(echo):
    assert redact_body(f"a {echo} b".encode()) == b"a [redacted] b"


@pytest.mark.parametrize("before", ["", "Bearer ", "key: "])
def test_key_is_redacted_inside_base64(before):
    encoded = base64.b64encode(f"{before}{PLAIN_KEY} was refused".encode())
    assert len(redact_body(encoded).replace(b"[redacted]", b"")) <= len(encoded) - len(PLAIN_KEY) * 4 // 3 + 3


@pytest.mark.parametrize("offset", [-(1 << 17) - 9, -(1 << 17), -9, 0])
def test_key_is_redacted_at_the_chunk_boundaries_of_a_large_body(offset):
    before = b"." * ((4 << 20) + offset)
    assert redact_body(before + PLAIN_KEY.encode() + b"." * 300_000) == before + b"[redacted]" + b"." * 300_000


@pytest.mark.parametrize(
    ("key", "body", "expected"),
    [
        ("ab3x", b'{"message":"Wrong: ab3x.","id":"fab3xe"}', b'{"message":"Wrong: [redacted].","id":"fab3xe"}'),
        ("4711", b'{"message":"Wrong: 4711","tokens":4711}', b'{"message":"Wrong: [redacted]","tokens":4711}'),
        ("none", b'{"message":"Bad key: none","effort":"none"}', b'{"message":"Bad key: [redacted]","effort":"none"}'),
    ],
)
def test_short_key_is_redacted_and_protocol_values_are_not(key, body, expected):
    assert redact_body(body, key) == expected


def test_key_split_across_deltas_is_redacted_consistently(cli, serve, tmp_path):
    echo = make_fault("draft", lambda context: setattr(context.model_output, "text", f"Your key is {KEY}, I think."))
    result = cli.run(serve(echo), "--only=stream.text", "--record=recording")
    assert result.rules == set()
    (exchange,) = read_capture(tmp_path / "recording" / f"stream.text@{PRO}.yaml")
    deltas = [
        event["delta"]
        for event in parse_events(exchange.body.read_prefix(1 << 20))
        if "output_text.delta" in event["type"]
    ]
    assert "".join(deltas) == "Your key is [redacted], I think."


def test_secrets_in_the_url_are_redacted_and_the_rerun_commands_send_them(cli, tmp_path):
    in_path, in_query = "p4th5ecret0Kz81", "tenant-9f3k2m7q"
    fault = make_refusal_fault(400, f"No {in_path} or {in_query}.", when=lambda context: "tools" in context.body)
    with start_logging_server(faults=[fault]) as (url, requests):
        options = "--only=tools.function.json", "--header=X-Team: search", "--header=X-Token: ${TOKEN}"
        environment = {"TOKEN": "t0ken-value-8812", "PATH_SECRET": in_path, "TENANT": in_query}
        result = cli.run(f"{url}/{in_path}/v1?api-version=2024-10-01&t={in_query}", *options, **environment)
        assert find_leaks(result, tmp_path, in_path, in_query, environment["TOKEN"]) == []
        sent = {(path, headers["x-team"], headers["x-token"]) for path, headers in requests}
        commands = re.findall(r"(?:Repeat|Or)  +(.*)", result.output)
        assert len(commands) == 2
        for command in commands:
            requests.clear()
            cli("-c", command.replace("kimi-conformance", COMMAND, 1), program=["bash"], **environment)
            assert {(path, headers["x-team"], headers["x-token"]) for path, headers in requests} == sent
        assert " curl " in result.output


def test_header_with_a_model_name_changes_no_verdict(cli, serve):
    server = serve(aliases={"house-model": PRO})
    options = "--only=stream.text", f"--model={PRO}=house-model", "--header=X-A: ${A}", "--header=X-B: ${B}"
    result = cli.run(server, *options, A="house-model", B="completed")
    assert result.exit_code == 0
    assert result.rules == set()


@pytest.mark.parametrize("form", [base64.b64encode, bytes.upper, lambda key: key.hex().encode(), lambda key: key * 2])
def test_complete_key_is_redacted_even_if_the_request_contains_it(form):
    echoed = form(KEY.encode()).rstrip(b"=")
    assert Redactor([KEY], request=b"say " + echoed).redact_bytes(b"said " + echoed) == b"said [redacted]"


def test_cookie_with_a_timestamp_changes_no_verdict(cli, tmp_path):
    request, body = record_sample()
    now = re.search(rb'"created_at":(\d+)', body)[1].decode()
    cookie = ("Cookie", f"__cf_bm=Zk3vQ9pLw2Xr7TbN5sHd-{now}-1.0.1.1-Jm4Y")
    (tmp_path / "a.har").write_bytes(build_har(build_har_entry(request, body, headers=[cookie])))
    assert cli("check", "a.har").exit_code == 0


@settings(max_examples=60)
@given(st.data(), st.sampled_from(["Cookie", "Authorization", "X-Session-Token"]))
def test_redaction_changes_no_verdict_if_a_credential_shares_text_with_the_response(data, header):
    request, body = record_sample("tools.function.stream")
    common_text = data.draw(st.sampled_from(sorted(set(re.findall(r"\d{4,}|[a-z_.]{8,}|kimi[\w.-]+", body.decode())))))
    value = {"Cookie": "a={}", "Authorization": "Bearer {}"}.get(header, "{}").format(f"Zk3vQ9pL-{common_text}-Jm4Y")
    assert conformance.check(build_har(build_har_entry(request, body, headers=[(header, value)]))).findings == []


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ("sk-upstream-key", b"http://upstream/v1: the upstream failed, as mock-upstream did"),
        ("gateway_production_1", b"Do not use this in production, or in preproduction."),
        ("upstream", b"http://upstream/v1 has two upstreams"),
        ("localhost", b"http://localhost:8000/v1"),
        ("logprob", b'{"logprob":-1}'),
    ],
)
def test_text_that_shares_a_word_with_the_key_is_preserved(key, text):
    assert Redactor([key]).redact_bytes(text) == text


@pytest.mark.parametrize(
    ("key", "template", "echo"),
    [
        ("sk-upstream-key", "a {} b", "sk-upstream-key"),
        ("sk-upstream-key", "a {} b", "upstream-key"),
        ("sk-upstream-key", "a {} b", "sk-upstream"),
        ("sk-marmalade", "Bad key: {}", "marmalade"),
        ("marmalade-on-toast", "a {}*** b", "marmalade"),
        ("marmalade", "a {} b", "marmalade"),
        ("sk-qzjxkvbnmwpl", "a {} b", "qzjxkvbn"),
        ("sk-ohaiquiezeefahngaiwu", "a {} b", "ohaiquie"),
    ],
)
def test_key_of_letters_is_redacted_in_full_and_when_truncated(key, template, echo):
    assert Redactor([key]).redact_text(template.format(echo)) == template.format("[redacted]")


def test_preflight_names_a_wrong_upstream_path_with_a_key_made_of_words(cli):
    class WrongPathGateway(PassThroughHandler):
        path_prefix = "/v1"

    port = find_free_port()
    with serve_pass_through(port, WrongPathGateway) as gateway:
        options = f"--upstream={port}", f"--model={PRO}", "--api-key-env=KEY", "--only=stream.text", "--backoff=0"
        result = cli("run", gateway.url, *options, KEY="sk-upstream-key")
    assert result.exit_code != 0
    assert "/v1/v1/responses" in result.results["blockages"][0]


@pytest.mark.parametrize(
    "header",
    [
        ("Authorization", f"Bearer {PLAIN_KEY} "),
        ("Authorization", "Basic " + base64.b64encode(f"user:{PLAIN_KEY}".encode()).decode()),
        ("Cookie", f'session="{PLAIN_KEY}"'),
        ("Cookie", f"session={quote(PLAIN_KEY, safe='')}"),
    ],
    ids=["trailing-space", "basic", "quoted-cookie", "encoded-cookie"],
)
def test_credential_is_redacted_as_the_server_decodes_it(header):
    body = json.dumps({"detail": PLAIN_KEY}).encode()
    (exchange,) = read_capture(build_har(build_har_entry({}, body, 401, headers=[header])))
    assert exchange.body.read_prefix(100) == b'{"detail": "[redacted]"}'


@pytest.mark.parametrize("fields", [["reasoning"], ["refusal"], ["reasoning_content", "reasoning", "content"]])
@pytest.mark.parametrize("sort_keys", [False, True])
def test_key_split_across_chat_deltas_is_redacted_in_each_field(fields, sort_keys):
    chunks = [{"choices": [{"index": 0, "delta": dict.fromkeys(fields, character)}]} for character in PLAIN_KEY + "."]
    stream = "".join(f"data: {json.dumps(chunk, sort_keys=sort_keys)}\n\n" for chunk in chunks).encode()
    redacted = b"".join(Redactor([PLAIN_KEY]).redact_body(Body.from_bytes(stream)).chunks())
    deltas = [json.loads(frame[5:])["choices"][0]["delta"] for frame in redacted.split(b"\n\n")[:-1]]
    assert {"".join(delta[field] for delta in deltas) for field in fields} == {"[redacted]."}
