"""`--resume` continues an incomplete run."""

from pathlib import Path

import pytest

from tests.builders import (
    make_refusal_fault,
    match_request_numbers,
)

SMOKE = "--suite=smoke"
ROOT = Path(__file__).parents[2]


def test_resume_rejects_another_target_or_suite(cli, serve):
    server = serve(make_refusal_fault(402, when=match_request_numbers(after=3)))
    assert cli.run(server, SMOKE, "--label=staging").exit_code == 2
    server.service.faults.clear()
    assert "another target" in cli.run(serve(), SMOKE, "--label=staging", "--resume").output
    assert "another suite" in cli.run(server, "--suite=standard", "--label=staging", "--resume").output
    result = cli.run(server, "--label=staging", "--resume")
    assert result.exit_code == 0
    assert result.results["suite"] == "smoke"


def test_resume_reloads_user_scenarios(cli, serve):
    server, example = serve(), ROOT / "docs/examples/test_house_rules.py"
    assert cli.run(server, f"--scenarios={example}", "--only=house-rules", "--max-requests=2").exit_code == 2
    assert cli.run(server, "--resume").exit_code == 0


def test_resume_finishes_a_run_that_exhausted_its_quota(cli, serve):
    server = serve(make_refusal_fault(429, "Quota.", match_request_numbers(after=4), "insufficient_quota"))
    first = cli.run(server, SMOKE)
    assert first.exit_code == 2
    assert len(server.received) == 5
    passed_case_ids = first.get_case_ids("passed")
    server.service.faults.clear()
    server.received.clear()
    second = cli.run(server, SMOKE, "--resume")
    assert second.exit_code == 0
    assert second.get_case_ids("blocked") == []
    unfinished = [
        case for case in second.results["cases"] if case["id"] not in passed_case_ids or case["name"] == "access"
    ]
    assert len(passed_case_ids) > 1
    assert 0 < len(server.received) < sum(case["exchanges"] for case in unfinished)
    assert second.results["spent"]["requests"] == 5 + len(server.received)
    assert "another target" in cli.run(serve(), SMOKE, "--resume").output


def test_resume_retains_the_findings_of_an_unfinished_case(cli, serve):
    server = serve("no-created", make_refusal_fault(402, when=match_request_numbers(after=2)))
    assert cli.run(server, "--only=tools.function.stream").rules == {"stream.created-not-first"}
    server.service.faults.clear()
    resumed = cli.run(server, "--only=tools.function.stream", "--resume")
    assert resumed.exit_code == 1
    assert resumed.rules == {"stream.created-not-first"}
    assert resumed.get_case_ids("blocked") == []


@pytest.mark.parametrize("seed_options", [[], ["--seed=7"]])
def test_resume_retains_both_seeds(cli, serve, tmp_path, seed_options):
    (tmp_path / "test_mine.py").write_text(
        "from conformance.testing import scenario\n"
        "@scenario('mine')\n"
        "def test_seeds(api, model):\n"
        "    with open('seeds.txt', 'a') as file:\n"
        "        print(api.run_context.seed, api.run_context.generation_seed, file=file)\n"
        "    api.create(model, 'Hi')\n"
    )
    server = serve(make_refusal_fault(402, when=match_request_numbers(after=1)))
    assert cli.run(server, "--scenarios=test_mine.py", "--only=mine", *seed_options).exit_code == 2
    server.service.faults.clear()
    assert cli.run(server, "--resume").exit_code == 0
    interrupted_seeds, resumed_seeds = (tmp_path / "seeds.txt").read_text().splitlines()
    assert resumed_seeds == interrupted_seeds
