"""Public captures of real providers, and our own recordings of real servers."""

import pytest

import conformance
from conformance.core.files import CASSETTE_DIRECTORY

EXPECTED_ERRORS = {
    "openai": set(),
    "azure": set(),
    "bedrock": set(),
    "lmstudio": set(),
    "copilot": {"stream.id-changed"},
    "codex-backend": {"stream.output-mismatch", "error.body"},
    "openrouter": {"sse.no-event-line", "stream.id-changed"},
    "xai": {"error.body", "limit.exceeded"},
    "deepseek": {"http.content-type"},
}


def get_server_errors(results):
    return {finding.rule for finding in results.findings if finding.level == "error" and finding.side == "server"}


def test_every_capture_is_read(shared):
    results = conformance.check(shared / "traffic", profile="openai")
    assert len(results.cases) == 202
    assert results.blockages == []


def test_moonshot_violates_no_rule_under_its_profile(shared):
    results = conformance.check(shared / "traffic" / "moonshot", profile="moonshot")
    assert [(f.rule, f.side) for f in results.findings] == [("request.refused", "client")] * 2


@pytest.mark.parametrize(("provider", "expected"), EXPECTED_ERRORS.items(), ids=EXPECTED_ERRORS)
def test_provider_has_its_known_faults_and_no_other(shared, provider, expected):
    assert get_server_errors(conformance.check(shared / "traffic" / provider, profile="openai")) == expected


@pytest.mark.parametrize("provider", ["deepseek", "lmstudio"])
def test_reasoning_text_events_cause_no_stream_finding_under_the_default_profile(shared, provider):
    findings = get_server_errors(conformance.check(shared / "traffic" / provider))
    assert "reasoning.not-in-summary" in findings
    assert not [rule for rule in findings if rule.startswith("stream.")]


# For each recording: a rule, and words from the message that names a fault known on that server.
KNOWN_FAULTS = {
    "llama.cpp": [
        ("stream.sequence-missing", ""),
        ("shape.missing-field", "output_index"),
        ("shape.missing-field", "content_index"),
        ("limit.false-completed", ""),
        ("stream.created-not-first", ""),
        ("shape.missing-field", "response.created_at"),
        ("response.completed-at-missing", ""),
        ("shape.missing-field", "id (function_call)"),
        ("stream.not-closed", "function_call_arguments.done"),
        ("error.body", "error.code"),
        ("error.blames-server", "not a JSON object"),
        *(
            ("probe.refused", form)
            for form in ("assistant-untyped", "summary of", "web_search_call", "custom call", "additional_tools")
        ),
        ("reasoning.not-in-summary", "reasoning_text"),
        *(("probe.tool-dropped", tool) for tool in ("web_search", "namespace", "apply_patch")),
        ("probe.accepted-misleading", "kimi-no-such-model"),
        ("probe.accepted-invalid", "extreme"),
        ("probe.accepted-invalid", "max_output_tokens is 0"),
    ],
    "variants/llama.cpp-no-reasoning": [("format.strict", "Hello"), ("stream.created-not-first", "")],
    "litellm-bridge": [
        ("response.fixed-field", "store"),
        ("response.completed-at-missing", ""),
        ("stream.output-mismatch", '"completed", then "incomplete"'),
        ("stream.output-mismatch", "parts in content"),
        ("stream.delta-before-part", "reasoning_summary_part"),
    ],
    "litellm-proxy": [
        ("sse.no-event-line", ""),
        ("probe.auth", "missing key got 500"),
        ("probe.auth", "wrong key got 400"),
        ("error.blames-server", "input is 42"),
        ("shape.null", "namespace"),
        ("shape.null", "strict"),
        ("limit.exceeded", "is 16"),
    ],
    "variants/litellm-no-effort": [("probe.refused", "supports_reasoning"), ("sse.no-event-line", "")],
    "codex-relay": [
        ("relay.input-changed", "reasoning"),
        ("relay.input-moved", "another order"),
        ("relay.error-changed", "Retry-After"),
    ],
    "ollama": [("limit.false-completed", ""), ("probe.input-dropped", "replayed reasoning")],
}
# benchmarks/test_trials.py has the others.
SAMPLED_RECORDINGS = ["llama.cpp", "litellm-bridge", "codex-relay", "variants/llama.cpp-no-reasoning"]


def check_known_faults(cli, name):
    """Assert that a replay of the recording `name` detects each of its KNOWN_FAULTS."""
    known = KNOWN_FAULTS[name]
    result = cli("run", "--replay", CASSETTE_DIRECTORY / name)
    findings = [(f["rule"], message) for f in result.results["findings"] for message in f["subjects"].values()]
    assert result.exit_code == 1
    assert result.get_case_ids("blocked") == []
    assert [fault for fault in known if not any(rule == fault[0] and fault[1] in text for rule, text in findings)] == []


@pytest.mark.parametrize("name", SAMPLED_RECORDINGS)
@pytest.mark.trial
def test_known_faults_of_a_real_server_are_detected(cli, name):
    check_known_faults(cli, name)
