"""The collection of built-in and user-defined scenarios."""

from pathlib import Path

import pytest

from conformance.runner.scenario import SCENARIO_DIRECTORY
from conformance.runner.session import Session
from tests.conftest import COMMAND
from tests.harness import collect_run_tasks

ROOT = Path(__file__).parents[2]
SMOKE = "--suite=smoke"


def test_user_scenarios_run_in_the_smoke_suite(cli, tmp_path):
    example = f"--scenarios={ROOT / 'docs/examples/test_house_rules.py'}"
    assert cli("run", "--reference", SMOKE, example, "--fault=developer-messages-refused").rules == {"probe.refused"}
    (tmp_path / "empty").mkdir()
    assert "holds no scenario" in cli("run", "--reference", SMOKE, "--scenarios=empty").output


@pytest.mark.trial
def test_user_pytest_configuration_cannot_change_a_verdict(cli, serve, tmp_path):
    clearing_plugin = "def pytest_collection_modifyitems(items):\n    items.clear()\n"
    for name in ("conftest.py", "saboteur.py", "pytest.py"):
        (tmp_path / name).write_text(clearing_plugin)
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = -k nothing -p saboteur\n")
    environment = {
        "PYTEST_ADDOPTS": "-k nothing",
        "PYTEST_PLUGINS": "saboteur",
        "PYTHONWARNINGS": "error",
    }
    result = cli.run(serve("no-sequence-numbers"), SMOKE, program=[COMMAND], **environment)
    assert result.exit_code == 1
    assert result.rules == {"stream.sequence-missing"}
    assert result.get_case_ids("blocked") == []


@pytest.mark.parametrize(
    "options",
    [
        {"suite": "smoke"},
        {"suite": "smoke", "upstream": 0},
        *(
            {"only": [pattern]}
            for pattern in ("functions", "Tools.Function.JSON", "*.stream", "input.mess", "@kimi-k3")
        ),
    ],
    ids=str,
)
def test_scenarios_that_collection_skips_have_no_selected_case(options, monkeypatch):
    def collect_case_ids():
        return [task.case.id for task in collect_run_tasks(model=["kimi-k3"], **options)]

    case_ids = collect_case_ids()
    monkeypatch.setattr("conformance.runner.session.may_select", lambda *_: True)
    assert collect_case_ids() == case_ids
    assert bool(case_ids) == (options.get("only") != ["input.mess"])


def test_collection_inspects_no_parent_directory_of_the_scenarios(monkeypatch):
    inspected_paths = []
    monkeypatch.setattr(
        Session, "pytest_ignore_collect", lambda self, collection_path: inspected_paths.append(collection_path), False
    )
    collect_run_tasks(only=["stream.text"])
    assert inspected_paths
    assert [path for path in inspected_paths if not path.is_relative_to(SCENARIO_DIRECTORY)] == []
