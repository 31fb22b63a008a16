"""The rules that recount billed tokens, on real responses and on the reference server."""

import json
import pickle
from functools import partial

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import conformance
from conformance.core import tokenizer
from conformance.recording.script import Script
from conformance.reference_server.service import ResponseService
from conformance.rules.evaluation import load_validated_profile
from tests.builders import build_har, build_har_entry, make_fault
from tests.harness import PRO

ANSWER, LOOP = (
    "k3-streams-text-with-low-effort.har",
    "kimi-k3-preserves-reasoning-through-a-tool-loop-and-follow-up.har",
)


@pytest.fixture(autouse=True)
def no_tokenizer(monkeypatch, tmp_path):
    monkeypatch.delenv(tokenizer.PATH_VARIABLE, raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


@pytest.fixture
def install_tokenizer(monkeypatch, shared):
    return partial(monkeypatch.setenv, tokenizer.PATH_VARIABLE, str(shared / "vocabulary/tiktoken.model"))


def load_real_exchange(shared, name):
    entry = json.loads((shared / "traffic/moonshot" / name).read_text())["log"]["entries"][0]
    final = json.loads(entry["response"]["content"]["text"].strip().rpartition("data: ")[2])["response"]
    return json.loads(entry["request"]["postData"]["text"]) | {"stream": False}, final


def pad_usage(response, prompt=0, answer=0, reasoning=0):
    usage = response["usage"]
    usage["input_tokens"] += prompt
    usage["output_tokens"] += answer + reasoning
    usage["output_tokens_details"]["reasoning_tokens"] += reasoning
    usage["total_tokens"] += prompt + answer + reasoning
    return response


def find_billing_rules(request, response):
    results = conformance.check(build_har(build_har_entry(request, json.dumps(response).encode())), profile="moonshot")
    return {finding.rule for finding in results.findings if finding.rule.startswith("bill.")}


def test_real_traffic_has_no_finding_and_kimi_is_recounted_exactly(shared, install_tokenizer):
    install_tokenizer()
    _, response = load_real_exchange(shared, ANSWER)
    assert tokenizer.find_tokenizer().count_tokens(response["output"][0]["summary"][0]["text"]) == 45
    results = conformance.check(shared / "traffic")
    assert [finding for finding in results.findings if finding.rule.startswith("bill.")] == []
    assert [results.rules[f"bill.{part}-padded"].judged for part in ("input", "output", "reasoning")] == [5, 5, 5]
    assert not any("recounted" in note for note in results.notes)


def test_large_padding_is_detected_without_the_tokenizer(shared):
    request, response = load_real_exchange(shared, ANSWER)
    assert find_billing_rules(request, response) == set()
    assert find_billing_rules(request, pad_usage(response, prompt=9000)) == {"bill.input-padded"}
    assert "were not recounted" in conformance.check(shared / "traffic/moonshot").notes[0]


@pytest.mark.parametrize(
    ("name", "padding", "rule"),
    [
        (ANSWER, {"prompt": 45}, "bill.input-padded"),
        (ANSWER, {"answer": 5}, "bill.output-padded"),
        (ANSWER, {"reasoning": 2}, "bill.reasoning-padded"),
        (LOOP, {"prompt": 200}, "bill.input-padded"),
        (LOOP, {"answer": 45}, "bill.output-padded"),
    ],
)
def test_padding_of_a_real_response_is_detected(shared, install_tokenizer, name, padding, rule):
    install_tokenizer()
    request, response = load_real_exchange(shared, name)
    assert find_billing_rules(request, pad_usage(response, **padding)) == {rule}


IMAGE = [{"role": "user", "content": [{"type": "input_image", "image_url": "data:image/png;base64,AAAA"}]}]
# A gateway may inline a `$ref`, and copy the description of a namespace to each of its tools.
TOOL_WITH_REFERENCE = {"type": "function", "name": "f", "parameters": {"properties": {"child": {"$ref": "#"}}}}
NAMESPACE = {
    "type": "namespace",
    "name": "files",
    "description": "Tools for files. " * 100,
    "tools": [{"type": "function", "name": f"tool_{number}"} for number in range(5)],
}


@pytest.mark.parametrize(
    ("fields", "padding", "expected"),
    [
        ({"input": IMAGE}, {"prompt": 4000}, set()),
        ({"tools": [{"type": "web_search"}]}, {"prompt": 9000, "answer": 200, "reasoning": 200}, set()),
        ({"tools": [TOOL_WITH_REFERENCE]}, {"prompt": 900}, set()),
        ({"tools": [NAMESPACE]}, {"prompt": 2000}, set()),
        ({"tools": [NAMESPACE]}, {"prompt": 9000}, {"bill.input-padded"}),
        ({"previous_response_id": "resp_1"}, {"prompt": 9000}, set()),
        ({"reasoning": {"summary": "concise"}}, {"reasoning": 900}, {"bill.above-recount"}),
        ({"model": PRO}, {"prompt": 100, "answer": 20, "reasoning": 10}, set()),
        ({"model": PRO}, {"prompt": 300}, {"bill.above-recount"}),
        ({"model": PRO}, {"prompt": 9000}, {"bill.input-padded"}),
    ],
)
def test_tolerance_depends_on_the_available_evidence(shared, install_tokenizer, fields, padding, expected):
    install_tokenizer()
    request, response = load_real_exchange(shared, ANSWER)
    assert find_billing_rules(request | fields, pad_usage(response, **padding)) == expected


@pytest.mark.parametrize("has_reasoning_count", [True, False])
@pytest.mark.parametrize(("factor", "expected"), [(1, "plausible"), (13, "doubtful")])
def test_k31_reasoning_above_the_recount_is_doubtful(shared, install_tokenizer, factor, expected, has_reasoning_count):
    install_tokenizer()
    request, response = load_real_exchange(shared, ANSWER)
    details = response["usage"]["output_tokens_details"]
    pad_usage(response, reasoning=details["reasoning_tokens"] * (factor - 1))
    if not has_reasoning_count:
        details["reasoning_tokens"] = 0
    entry = build_har_entry(request | {"model": PRO}, json.dumps(response | {"model": PRO}).encode())
    results = conformance.check(build_har(entry))
    assert results.bill.verdict == expected
    assert ("but the text recounts to" in results.bill.reason) == (expected == "doubtful")
    assert not [finding for finding in results.findings if finding.level == "error"]


def test_undercounted_reasoning_is_not_reported_as_a_padded_answer(shared, install_tokenizer):
    install_tokenizer()
    request, response = load_real_exchange(shared, ANSWER)
    assert find_billing_rules(request, pad_usage(response, answer=30, reasoning=-30)) == set()


def test_reference_server_passes_the_recount_with_and_without_the_tokenizer(install_tokenizer):
    install_tokenizer()
    words = st.sampled_from(
        ["internationalization", " 北京欢迎你", "🦊", "-" * 70, "\n\n", "   ", "isn't", "café", '。"']
    )

    @settings(max_examples=30)
    @example("-" * 70 + "0:\x810\x81\U000100000", 25, True)  # The limit falls inside a character of four tokens.
    @given(st.lists(words | st.text(), min_size=1).map("".join), st.integers(1, 40), st.booleans())
    def check_billing(text, limit, uses_vocabulary):
        request = {"model": "kimi-k3", "input": f"Repeat exactly: {text}.", "max_output_tokens": limit}
        service = ResponseService(
            tokenizer=tokenizer.find_tokenizer() if uses_vocabulary else None,
            scripts=[Script(reasoning=f"{text}.", text=f"{text}.")],
        )
        (body,) = service.handle_request(json.dumps(request).encode(), "").frames
        assert find_billing_rules(request, json.loads(body)) == set()

    check_billing()


def test_report_marks_the_metric_in_which_two_providers_differ(cli):
    for out, faults in (("honest", []), ("padding", ["--fault=input-padded-a-little"])):
        cli("run", "--reference", "--suite=smoke", f"--model={PRO}", f"--out={out}", *faults)
    marked = [line for line in cli("report", "honest", "padding").output.splitlines() if line.endswith("*")]
    assert [line.split()[:2] for line in marked] == [["Input", "tokens"]]


def test_last_failed_recounts_a_billing_defect(cli, serve, shared):
    def pad_long_prompts(context):
        # The padded count stays below the prompt's size in bytes, so only a recount shows it.
        padding = context.usage["input_tokens"] if context.usage["input_tokens"] > 300 else 0
        context.usage["input_tokens"] += padding
        context.usage["total_tokens"] += padding

    server = serve(make_fault("response", pad_long_prompts))
    environment = {tokenizer.PATH_VARIABLE: str(shared / "vocabulary/tiktoken.model")}
    assert cli.run(server, "--model=kimi-k3", "--only=cache.repeated-prefix", **environment).exit_code == 1
    assert cli.run(server, "--model=kimi-k3", "--last-failed", **environment).exit_code == 1
    without_tokenizer = cli.run(server, "--model=kimi-k3", "--last-failed", XDG_CACHE_HOME=str(cli.directory))
    assert without_tokenizer.exit_code == 2
    assert "was not tested" in without_tokenizer.output


def test_worker_processes_recount_with_the_tokenizer_of_their_profile(shared, install_tokenizer, monkeypatch):
    install_tokenizer()
    pickled_profile = pickle.dumps(load_validated_profile("moonshot"))
    monkeypatch.delenv(tokenizer.PATH_VARIABLE)
    _, response = load_real_exchange(shared, ANSWER)
    assert pickle.loads(pickled_profile).tokenizer.count_tokens(response["output"][0]["summary"][0]["text"]) == 45


def test_output_that_only_the_tokenizer_could_decide_does_not_pass(shared):
    request, response = load_real_exchange(shared, ANSWER)
    response["output"][0]["summary"][0]["text"] = "x" * 2000
    capture = build_har(build_har_entry(request, json.dumps(pad_usage(response, answer=500)).encode()))
    results = conformance.check(capture, profile="moonshot")
    assert "bill.output-padded" not in results.rules or not results.rules["bill.output-padded"].judged
