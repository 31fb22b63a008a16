"""The `drift` command classifies changes, and reuses the settings stored in its snapshot."""

import json

from tests.builders import (
    make_fault,
)
from tests.harness import PRO

SMOKE = "--suite=smoke"


def test_new_refusal_is_a_breaking_change_even_if_it_satisfies_a_rule(cli, serve):
    server = serve("tool-choice-ignored")
    options = "drift", "snap.json", *cli.build_target_options(server, "--only=errors.forbidden.tool-choice", "--init")
    assert cli(*options).exit_code == 0
    server.service.faults.clear()
    assert [change["kind"] for change in cli(*options).results["drift"]["changes"]] == ["breaking"]


def test_snapshot_supplies_aliases_and_profile_and_the_budget_holds(cli, serve, tmp_path):
    (tmp_path / "house.toml").write_text('extends = "evolink"')
    server = serve(aliases={"fast": PRO})
    drift_arguments = "drift", "snap.json", f"--base-url={server.url}", "--api-key-env=KEY", "--concurrency=1"
    assert cli(*drift_arguments, SMOKE, "--init", f"--model={PRO}=fast", "--profile=house.toml").exit_code == 0
    needed = len(server.received)
    server.received.clear()
    server.service.faults.append(make_fault("response", lambda context: context.response.update(region="eu")))
    result = cli(*drift_arguments, f"--max-requests={needed}")
    assert result.exit_code == 2
    assert result.results["profile"] == "house"
    assert len(server.received) <= needed
    assert {json.loads(request)["model"] for request in server.received} == {"fast", "kimi-no-such-model"}
