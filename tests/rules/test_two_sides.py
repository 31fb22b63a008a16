"""With default settings, a two-sided run reports a gateway's faults and has no false positives."""

import json
import re
import time

import pytest

from tests.builders import find_free_port
from tests.gateways.bridge import Bridge
from tests.gateways.harness import start_gateway
from tests.gateways.pass_through import PassThroughHandler, serve_pass_through
from tests.harness import PRO

JSON_HEADERS = {"content-type": "application/json"}


def run_through_gateway(cli, handler, *options, **environment):
    port = find_free_port()
    with serve_pass_through(port, handler) as gateway:
        return cli("run", gateway.url, f"--upstream={port}", f"--model={PRO}", "--backoff=0", *options, **environment)


def test_gateway_may_delegate_authentication_but_not_omit_it(cli):
    class KeyReplacingGateway(PassThroughHandler):
        def forward(self, body):
            del self.headers["authorization"]
            self.headers["authorization"] = "Bearer gateway-key"
            return super().forward(body)

    assert run_through_gateway(cli, PassThroughHandler, "--api-key-env=KEY", "--only=auth").exit_code == 0
    assert run_through_gateway(cli, KeyReplacingGateway, "--api-key-env=KEY", "--only=auth").rules == {"probe.auth"}


@pytest.mark.parametrize(
    ("scheme", "default_key", "expected_rules"),
    [
        ("Bearer", "None", set()),
        ("Bearer", "undefined", set()),
        ("bearer", "", set()),
        ("Bearer", "sk-1", {"probe.auth"}),
    ],
)
def test_gateway_may_forward_an_absent_key_but_not_substitute_a_valid_key(cli, scheme, default_key, expected_rules):
    class KeyForwardingGateway(PassThroughHandler):
        def forward(self, body):
            key = self.headers.get("authorization", default_key).removeprefix("Bearer ")
            del self.headers["authorization"]
            self.headers["authorization"] = f"{scheme} {key}"
            return super().forward(body)

    result = run_through_gateway(cli, KeyForwardingGateway, "--api-key-env=KEY", "--only=auth")
    assert (result.exit_code, result.rules) == (len(expected_rules), expected_rules)


def test_health_checks_are_not_correlated_with_client_requests(cli):
    class HealthCheckingGateway(PassThroughHandler):
        def forward(self, body):
            response = super().forward(body)
            super().forward(json.dumps({"model": PRO, "input": "ping"}).encode())
            return response

    result = run_through_gateway(cli, HealthCheckingGateway, "--only=input", "--only=relay.content.reasoning")
    assert (result.exit_code, result.rules) == (0, set())


def test_replaced_input_is_detected(cli):
    class InputReplacingGateway(PassThroughHandler):
        def forward(self, body):
            return super().forward(json.dumps(json.loads(body) | {"input": "Hello."}).encode())

    assert "relay.input-changed" in run_through_gateway(cli, InputReplacingGateway, "--only=stream.text").rules


def test_open_circuit_breaker_passes_but_a_crash_fails(cli):
    class CircuitBreakerGateway(PassThroughHandler):
        open_until = 0

        def forward(self, body):
            if time.monotonic() < CircuitBreakerGateway.open_until:
                return 502, JSON_HEADERS, b'{"error": {"message": "The circuit breaker is open."}}'
            response = super().forward(body)
            if response[0] >= 500:
                CircuitBreakerGateway.open_until = time.monotonic() + 0.15
            return response

    class CrashingGateway(PassThroughHandler):
        def forward(self, body):
            return (500, JSON_HEADERS, b'{"error": {"message": "Oops."}}') if b"true" in body else super().forward(body)

    cases = "--only=relay.upstream.server-error", "--only=relay.upstream.closed", "--concurrency=1"
    result = run_through_gateway(cli, CircuitBreakerGateway, *cases)
    assert (result.exit_code, result.rules) == (0, set())
    assert "relay.not-forwarded" in run_through_gateway(cli, CrashingGateway, *cases).rules


def test_stalled_response_after_an_upstream_reset_is_an_error(cli, monkeypatch):
    monkeypatch.setattr("conformance.runner.upstream.GRACE_SECONDS", 0.5)
    with start_gateway(cli, type("HangingBridge", (Bridge,), {"hangs_after_a_reset": True})()) as gateway:
        result = gateway.run("upstream.reset", "--idle-timeout=5")
    assert result.exit_code == 1
    assert "relay.left-waiting" in result.rules


@pytest.mark.parametrize(
    ("pattern", "replacement"), [(rb'"query":"', b'"query":"not '), (rb'"title":"A page"', b'"title":"Other"')]
)
def test_search_query_and_results_must_be_preserved(cli, pattern, replacement):
    class SearchChangingGateway(PassThroughHandler):
        def forward(self, body):
            status, headers, response_body = super().forward(body)
            return status, headers, re.sub(pattern, replacement, response_body)

    assert "relay.output-changed" in run_through_gateway(cli, SearchChangingGateway, "--only=search").rules


def test_echoed_upstream_key_is_redacted_in_every_file(cli, tmp_path):
    secret = "q7Zt0bVn4kWd92LxPe"

    class KeyEchoingGateway(PassThroughHandler):
        def forward(self, body):
            self.headers["authorization"] = f"Bearer {secret}"
            if b'"tools"' in body:
                return 400, JSON_HEADERS, json.dumps({"error": {"message": f"Cannot use {secret}."}}).encode()
            return super().forward(body)

    result = run_through_gateway(
        cli, KeyEchoingGateway, "--upstream-key-env=UPSTREAM_KEY", "--only=tools.function.json", UPSTREAM_KEY=secret
    )
    assert "Cannot use [redacted]" in result.output
    assert [path for path in tmp_path.rglob("*") if path.is_file() and secret in path.read_text()] == []


def test_duplicate_v1_prefix_reports_the_correct_base_url(cli):
    result = run_through_gateway(
        cli, type("PrefixingGateway", (PassThroughHandler,), {"path_prefix": "/v1"}), "--suite=smoke"
    )
    assert re.search(r"for /v1/v1/responses\. Set its base URL to http://127\.0\.0\.1:\d+\. ", result.output)


def test_baseline_is_not_written_after_the_gateway_terminates(cli, tmp_path):
    class TerminatingGateway(PassThroughHandler):
        request_count = 0

        def forward(self, body):
            TerminatingGateway.request_count += 1
            if TerminatingGateway.request_count == 4:
                self.server.shutdown()
                self.server.server_close()
                return 500, JSON_HEADERS, b'{"error": {"message": "Out of memory."}}'
            return super().forward(body)

    options = "--only=relay.content", "--concurrency=1", "--baseline=known.toml", "--update-baseline"
    assert run_through_gateway(cli, TerminatingGateway, *options).exit_code == 2
    assert not (tmp_path / "known.toml").exists()
