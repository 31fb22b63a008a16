"""An account's limits: its rate, its concurrency, its quota and its limit on tokens."""

import time

import pytest

from conformance.reference_server.realism import Account
from tests.builders import (
    make_refusal_fault,
    match_request_numbers,
)
from tests.harness import PRO, run_cases

SMOKE = "--suite=smoke"


def create_rate_limit(limit, window_seconds):
    """A fault that answers 429 after `limit` requests in a sliding window."""
    accepted_times = []

    def is_over_limit(_turn):
        now = time.monotonic()
        is_over = sum(start > now - window_seconds for start in accepted_times) >= limit
        if not is_over:
            accepted_times.append(now)
        return is_over

    return make_refusal_fault(429, when=is_over_limit), accepted_times


@pytest.mark.trial
def test_run_respects_the_rate_limit(cli, serve, monkeypatch):
    monkeypatch.setattr("conformance.runner.rate_limiter.WINDOW_SECONDS", 1.2)
    fault, accepted_times = create_rate_limit(10, window_seconds=1)
    server = serve(fault)
    result = cli.run(server, "--only=input", "--only=tools", "--max-requests=22", "--backoff=1")
    assert len(server.received) == 22
    assert len(accepted_times) >= 20
    assert result.exit_code == 2


def test_run_states_its_duration_once_the_rate_is_known(cli, serve):
    server = serve(make_refusal_fault(429, when=match_request_numbers(3), headers={"retry-after": "0.6"}))
    output = cli.run(server, "--only=input", "--max-requests=4", "--backoff=1").output
    assert "a minute. At that rate, the remaining cases take about" in output
    assert "--suite smoke is shorter" in output


def test_long_wait_is_explained(cli, serve, monkeypatch):
    monkeypatch.setattr("conformance.runner.scheduler.MAX_SILENT_WAIT_SECONDS", 0.05)
    headers = {"retry-after": "0.2"}
    server = serve(
        make_refusal_fault(502, when=match_request_numbers(2), headers=headers),
        make_refusal_fault(429, when=match_request_numbers(1), headers=headers),
    )
    output = cli.run(server, "--only=stream.text").output
    assert "to retry after HTTP 502" in output
    assert "for its rate limit to reset" in output


@pytest.mark.parametrize("code", ["key_quota_exhausted", "key_daily_quota_exhausted", "token_daily_quota_exceeded"])
def test_exhausted_quota_stops_the_run_immediately(code):
    records = run_cases(["input"], [make_refusal_fault(429, "No.", match_request_numbers(after=2), code)])
    assert sum(record.spent.requests for record in records) == 3
    assert "no credit or quota" in records[-1].case.reason


@pytest.mark.parametrize("refusal", [(429, "Over the TPM limit."), (429, "Too much."), (402, "Not enough credit.")])
def test_output_limit_beyond_the_account_blocks_no_case(refusal):
    fault = make_refusal_fault(
        *refusal, when=lambda context: context.get_request_field("max_output_tokens") == 1_048_576
    )
    largest, other = run_cases(["limit.largest", "stream.text"], [fault], with_preflight=True)
    assert largest.case.outcome == "not applicable"
    assert largest.findings == []
    assert other.case.outcome == "concluded"


def test_account_with_a_concurrency_of_1_is_evaluated(cli, serve):
    result = cli.run(serve(account=Account(max_concurrency=1), latency=0.02), "--only=input", "--concurrency=3")
    assert result.get_case_ids("blocked") == []
    assert result.get_case_ids("passed")


def test_429s_that_last_over_a_window_cost_no_budget(cli, serve, monkeypatch):
    monkeypatch.setattr("conformance.runner.rate_limiter.WINDOW_SECONDS", 0.1)
    monkeypatch.setattr("conformance.runner.run.DEFAULT_REQUESTS", {"standard": 3})
    server = serve(make_refusal_fault(429, when=match_request_numbers(2, 3, 4)))
    result = cli.run(server, "--only=stream.text", "--backoff=1")
    assert result.exit_code == 0
    assert len(server.received) > 3


def test_400_from_a_content_filter_is_retried(cli, serve):
    result = cli.run(
        serve(make_refusal_fault(400, "High risk.", match_request_numbers(2, 4), "content_filter")), "--suite=smoke"
    )
    assert result.exit_code == 0
    assert result.rules == set()


def test_request_that_is_always_filtered_neither_passes_nor_fails(cli, serve):
    server = serve(make_refusal_fault(400, "High risk.", lambda context: "tools" in context.body, "content_filter"))
    result = cli.run(server, "--suite=smoke")
    assert result.exit_code == 2
    assert result.rules == set()
    assert [case_id.partition("@")[0] for case_id in result.get_case_ids("inconclusive")] == ["tools.function.stream"]


def test_moonshot_profile_requires_the_moonshot_key(cli):
    result = cli("run", "--profile=moonshot")
    assert result.exit_code == 2
    assert "MOONSHOT_API_KEY" in result.output


def test_run_stops_early_if_every_response_is_429(cli, serve, monkeypatch):
    monkeypatch.setattr("conformance.runner.rate_limiter.WINDOW_SECONDS", 0.2)
    server = serve(make_refusal_fault(429, headers={"retry-after": "0.02"}))
    result = cli.run(server, "--model=kimi-k3", f"--model={PRO}", "--backoff=1")
    assert result.exit_code == 2
    assert len(server.received) <= 3


def test_exhausted_quota_stops_the_preflight_after_its_first_request(cli, serve):
    server = serve(make_refusal_fault(429, code="insufficient_quota"), latency=0.1)
    assert cli("run", server.url, "--api-key-env=KEY", SMOKE).exit_code == 2
    assert len(server.received) == 1


def test_budget_is_shared_by_all_workers(cli, serve):
    server = serve()
    options = "--concurrency=3", "--only=input", "--only=tools", "--only=limit"
    result = cli.run(server, *options, "--max-requests=25")
    assert result.exit_code == 2
    assert len(server.received) == 25
    result = cli.run(server, *options, "--max-tokens=3000")
    assert result.exit_code == 2
    assert "--max-tokens" in result.output
    assert 1500 < result.results["spent"]["output_tokens"] <= 3000


@pytest.mark.parametrize(
    ("message", "outcome"),
    [
        ("Insufficient capacity. Try again.", "concluded"),
        ("Rate limit reached. Raise it at https://a.example/billing.", "concluded"),
        ("No load balancer is free.", "concluded"),
        ("Your account is suspended due to insufficient balance.", "blocked"),
        ("Your credit balance is too low.", "blocked"),
    ],
)
def test_429_stops_the_run_only_if_the_credit_is_exhausted(message, outcome):
    assert (
        run_cases(["stream.text"], [make_refusal_fault(429, message, match_request_numbers(1))])[0].case.outcome
        == outcome
    )
