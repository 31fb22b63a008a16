"""The `drill` command, the action and the `kimi_drill` fixture."""

import asyncio
import json
import shlex
from functools import cache

import openai
import pytest

from conformance.testing import DrillWarning
from tests.agents import agent
from tests.drills.helpers import AGENT


def test_command_prints_a_rerun_command_and_accepts_a_baseline(cli):
    command = ["--only=failed", "--only=no-reasoning", "--jobs=2", "--call=get_weather", "--", *AGENT, "ignores-failed"]
    outcome = cli("drill", "--baseline=known.toml", "--update-baseline", *command)
    assert outcome.exit_code == 0
    assert "app.failed-response" in (cli.directory / "known.toml").read_text()
    assert {name: drill["verdict"] for name, drill in outcome.results["drills"].items()} == {
        "failed": "fails",
        "no-reasoning": "survives",
    }
    (defect,) = outcome.results["defects"]
    rerun = cli(*shlex.split(defect["rerun"])[1:])
    assert rerun.exit_code == 1
    assert defect["fix"] in rerun.output
    assert "<failure" in (rerun.output_directory / "junit.xml").read_text()
    assert defect["title"] in (rerun.output_directory / "summary.md").read_text()
    assert cli("drill", "--baseline=known.toml", *command).exit_code == 0
    worse = cli("drill", "--baseline=known.toml", *command, "answer-by-position")
    assert worse.exit_code == 1
    assert "1 defect; 1 known" in worse.output


def test_command_prints_progress_and_keeps_the_evidence(cli):
    user_file = cli.directory / "out/drill-runs/001-baseline/notes.txt"
    user_file.parent.mkdir(parents=True)
    user_file.write_text("mine")
    outcome = cli("drill", "--out=out", "--only=filtered", "--skip-tool=*", "--", *AGENT, "warns")
    assert "[1/1] filtered: survives" in outcome.output
    (evidence,) = json.loads((cli.directory / "out/results.json").read_text())["drills"]["filtered"]["evidence"]
    assert evidence["difference"] == {"New line": "warning: the answer is not whole"}
    assert "What is the weather?" in evidence["request"]
    run_directory = cli.directory / "out/drill-runs" / evidence["runs"][0]
    assert "not whole" in (run_directory / "stderr.txt").read_text()
    assert "content_filter" in (run_directory / "exchanges.txt").read_text()
    assert "warning: the answer is not whole" in cli("show", "filtered", "--out=out").output
    assert "warning: the answer is not whole" in (cli.directory / "out/report.html").read_text()
    assert user_file.read_text() == "mine"


def test_fixture_fails_for_an_error_and_warns_of_waste(kimi_drill):
    with pytest.raises(pytest.fail.Exception, match=r"app\.unknown-tool"):
        kimi_drill([*AGENT, "trusts-the-name"], only="unknown-tool", call="get_weather")
    with pytest.warns(DrillWarning, match="app.reasoning-dropped"):
        kimi_drill(lambda: agent.Agent("drops-reasoning").run(), only="reasoning-replayed", call="*")


@cache
def get_async_client():
    return openai.AsyncOpenAI(max_retries=0)


@pytest.mark.parametrize("checks_status", [True, False])
def test_fixture_runs_an_async_function_whose_client_is_shared_between_tests(kimi_drill, checks_status):
    async def summarize():
        response = await get_async_client().responses.create(model="kimi-k3", input="Hi")
        return "Incomplete!" if checks_status and response.status != "completed" else response.output_text

    if checks_status:
        assert kimi_drill(summarize, only="cut-answer").drills["cut-answer"].verdict == "survives"
    else:
        with pytest.raises(pytest.fail.Exception, match=r"app\.cut-answer"):
            kimi_drill(summarize, only="cut-answer")


def test_fixture_stops_an_async_function_that_hangs(kimi_drill):
    client = openai.AsyncOpenAI()

    async def wait_for_completion():
        if (await client.responses.create(model="kimi-k3", input="Hi")).status != "completed":
            await asyncio.Event().wait()

    with pytest.raises(pytest.fail.Exception, match=r"app\.hangs"):
        kimi_drill(wait_for_completion, only="failed", timeout=2)
