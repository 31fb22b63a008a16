"""Whole suites against the reference server, under each bundled profile."""

import re

from conformance.rules.evaluation import RULES


def test_reference_server_passes_and_exercises_every_applicable_rule(cli):
    result = cli("run", "--reference", "--skip=generated.seeded")
    results = result.results
    assert result.exit_code == 0
    assert results["findings"] == []
    assert {case["status"] for case in results["cases"]} == {"passed", "not applicable"}
    not_evaluated = {rule_id for rule_id, rule in results["rules"].items() if not rule["judged"]}
    not_exercised = {"error.outage-body", "probe.image-as-text", "search.unreported", "stream.buffered"}
    assert (
        not_evaluated
        == {
            rule_id
            for rule_id, rule in RULES.items()
            if rule.side == "client" or rule.feature == "relay" or rule.client_effect
        }
        | {"error.legal-refused", "limit.completed-at-limit", "reasoning.empty", "content.wrong-answer"}
        | not_exercised
    )
    assert [(part["total"], part["missed"]) for part in results["reach"].values()] == [(25, []), (55, []), (96, [])]


def check_dry_run(cli, server, suite, max_requests):
    """Assert that the dry run of `suite` plans at most `max_requests` and sends nothing to `server`."""
    # The bounds exclude the six requests of generated.seeded, which takes seconds to generate them.
    result = cli("run", f"--base-url={server.url}", f"--suite={suite}", "--skip=generated.seeded", "--dry-run")
    patterns = r"Plan: (\d+) requests", r"limits: ([\d,]+) tokens", r"(\d+) requests have no valid"
    requests, tokens, unbounded = (int(re.search(pattern, result.output)[1].replace(",", "")) for pattern in patterns)
    assert result.exit_code == 0
    assert server.received == []
    assert max_requests // 2 < requests <= max_requests
    assert tokens <= 300_000
    assert unbounded <= 10
    assert re.search(r"Cost: \$\d", result.output)


def test_dry_run_is_within_bounds_and_sends_nothing(cli, serve):
    check_dry_run(cli, serve(), "smoke", 20)  # benchmarks/test_trials.py has the standard suite.


def test_openai_profile_accepts_any_model_and_still_probes_an_unknown_model(cli):
    options = "run", "--reference", "--profile=openai", "--model=house-model"
    assert cli(*options, "--only=errors", "--only=sampling", "--only=format").exit_code == 0
    assert cli(*options, "--suite=smoke", "--fault=unknown-model-served").rules == {"probe.accepted-misleading"}
