"""The docs and the CI workflows match the product."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from conformance.reporting.rule_catalog import render_rules_page
from tests.conftest import COMMAND
from tests.harness import KEY

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def test_rules_page_is_current():
    assert (ROOT / "docs/rules.md").read_text() == render_rules_page(), "run `nox -s docs`"


def test_relative_links_resolve():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\(([^)#:]+)[#)]", page.read_text())]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_workflows_pass_actionlint():
    if not shutil.which("actionlint"):
        pytest.skip("no actionlint on PATH")
    workflows = [*ROOT.glob(".github/workflows/*.yml"), ROOT / "docs/examples/github-gate.yml"]
    linted = subprocess.run(["actionlint", *workflows], capture_output=True, text=True)
    assert linted.returncode == 0
    assert linted.stdout == ""


def run_step(cli, script, **environment):
    """Run the workflow step `script` as GitHub's `shell: bash` does."""
    path = f"{cli.directory / 'bin'}:{Path(COMMAND).parent}:{cli.environment['PATH']}"
    return cli("-eo", "pipefail", "-c", script, program=["bash"], PATH=path, **environment)


# Starting the command is slow, so this script logs its arguments, and the test passes them to `cli`.
LOGGING_COMMAND = """#!/bin/bash
echo "$@" >>"$LOG"
[ "$1" = drift ] || exit 0
echo entry >>drift-state/first.history.jsonl
[ "$3" != --base-url ] || exit "$STATUS"
"""


@pytest.mark.trial
def test_nightly_workflow_commits_history_and_distinguishes_an_outage_from_drift(cli, serve, tmp_path):
    workflow = yaml.safe_load((ROOT / ".github/workflows/nightly.yml").read_text())
    steps = {step["name"]: step["run"] for step in workflow["jobs"]["drift"]["steps"] if "run" in step}
    (tmp_path / "pyproject.toml").write_text('[tool.kimi-conformance]\nsuite = "smoke"\n')
    (tmp_path / "bin").mkdir()
    gh = '#!/bin/sh\necho "$@" >>"$LOG"\n[ "$2" != list ] || echo "$OPEN"\n'
    for name, script in (("gh", gh), ("kimi-conformance", LOGGING_COMMAND)):
        (tmp_path / "bin" / name).write_text(script)
        (tmp_path / "bin" / name).chmod(0o755)
    commit = "git -c user.name=t -c user.email=t@example.com commit -q --allow-empty -m start"
    run_step(cli, f"git init -q --bare origin; git clone -q origin seed; cd seed; {commit}; git push -q origin HEAD")
    url, log = serve().url, tmp_path / "log"
    settings = {"FIRST_SERVER": url, "SECOND_SERVER": url, "PAGE": str(ROOT / "openapi/kimi-responses.yaml")}
    settings |= {"BRANCH": "kimi-drift", "RUN": "run", "LOG": str(log)}

    def run_logged_step(step, expected_code=0, directory="job", **environment):
        log.write_text("")
        assert run_step(cli, f"cd {directory}\n{steps[step]}", **settings, **environment).exit_code == expected_code
        return log.read_text()

    def run_drift_job(status, mode=""):
        run_step(cli, "rm -rf job; git clone -q origin job")
        run_logged_step("Fetch the snapshots and the history")
        calls = run_logged_step("Look for drift", min(status, 1), MODE=mode, STATUS=str(status))
        run_logged_step("Commit the history", directory="job/drift-state")
        return [line.split() for line in calls.splitlines() if line.startswith("drift")]

    opening, closing = "Open or update the issue", "Close the issues that are over"
    assert run_logged_step("Install", 1, directory=".", SOURCE="") == ""
    first_calls, second_calls = run_drift_job(0, "init"), run_drift_job(0)
    assert run_logged_step(closing, JOB="success", OPEN="7").count("issue close 7") == 2
    assert cli(*second_calls[0], EVOLINK_API_KEY=KEY).exit_code == 2
    assert [cli(*call, EVOLINK_API_KEY=KEY).exit_code for call in first_calls + second_calls[:1]] == [0] * 4
    run_drift_job(2)
    assert "--title The Kimi API could not be checked" in run_logged_step(opening)
    assert run_logged_step(closing, JOB="failure", OPEN="7") == ""
    run_drift_job(1)
    assert "--title The Kimi API has drifted" in run_logged_step(opening)
    assert run_step(cli, "git -C origin show kimi-drift:first.history.jsonl").output.count("entry") == 12
