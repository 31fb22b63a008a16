"""Drills name each injected bug, and pass correct applications."""

import json
import os
import sys
import time
import urllib.request
from itertools import count
from unittest.mock import patch

import pytest

from conformance.core.errors import CannotJudge
from conformance.drills.catalog import DRILLS, GROUPS, select_drills
from conformance.drills.model import ModelOptions
from conformance.reference_server.server import ReferenceServer
from conformance.rules.evaluation import RULES
from tests.agents import AGENT_BUGS, agent
from tests.drills.helpers import (
    get_drill_names,
    get_text,
    get_verdicts,
    post,
    run_drills_on_agent,
    run_drills_on_application,
    run_drills_on_function,
)


@pytest.mark.parametrize(("bug", "drill"), AGENT_BUGS.items(), ids=AGENT_BUGS)
def test_injected_bug_gives_exactly_its_defect(bug, drill):
    timeout = 1 if bug == "waits-for-completed" else None
    results = run_drills_on_agent("stream", "noisy", bug, only=[drill], idle_timeout=0.1, timeout=timeout)
    (defect,) = results.defects
    assert defect.rules == [rule_id for rule_id, rule in RULES.items() if bug in rule.detected_faults]
    assert results.drills[drill].verdict == "fails"
    assert results.exit_code == (defect.level == "error")


def test_correct_agent_passes_every_drill_with_a_reason():
    results = run_drills_on_agent("stream", "noisy", "warns", "prints-deltas")
    assert get_drill_names(results, "survives") == set(DRILLS) - {drill.name for drill in GROUPS["conversations"]}
    assert all(item.reason for drill in results.drills.values() for item in drill.evidence)


def test_drill_that_does_not_apply_is_not_evaluated():
    results = run_drills_on_agent(
        "raises", "shows-reasoning", skip=["rate-limit", "silence"], model=ModelOptions({}, ["*"])
    )
    assert (results.exit_code, results.defects) == (0, [])
    assert get_drill_names(results, "unjudged") >= {"ends-early", "parallel-calls", "reasoning-replayed", "two-users"}


@pytest.mark.parametrize("message", ["Request failed", "请求失败"])
def test_verdict_does_not_depend_on_the_language(message):
    results = run_drills_on_function(
        lambda: get_text(post()) or message, "failed", "reasoning-only", "server-error", "outage"
    )
    assert set(get_verdicts(results).values()) == {"survives"}


@pytest.mark.parametrize("period", [2, 3, 5])
@pytest.mark.parametrize("event", [lambda: print("WARNING: cache error"), lambda: 1 / 0], ids=["log-line", "crash"])
def test_unrelated_event_neither_passes_a_bug_nor_fails_a_correct_application(event, period):
    def run_application(checks_status):
        response = post()
        if next(run_numbers) % period == 0:
            event()
        return "Stopped early." if checks_status and response["status"] != "completed" else get_text(response)

    run_numbers, drills = count(1), ("cut-answer", "filtered", "failed")
    assert "survives" not in get_verdicts(run_drills_on_function(lambda: run_application(False), *drills)).values()
    run_numbers = count(1)
    verdicts = get_verdicts(
        run_drills_on_function(lambda: run_application(True), "no-reasoning", "empty-reasoning", *drills)
    )
    assert "fails" not in verdicts.values()


def test_warning_that_does_not_repeat_is_not_evaluated():
    warnings = ["The answer was cut."]

    def run_application():
        response = post()
        return warnings.pop() if response["status"] != "completed" and warnings else get_text(response)

    (evidence,) = run_drills_on_function(run_application, "filtered").drills["filtered"].evidence
    assert (evidence.verdict, evidence.difference) == ("unjudged", {"In one run only": "The answer was cut."})


def test_crash_that_does_not_depend_on_the_failure_is_no_pass():
    results = run_drills_on_function(lambda: post()["output"][-1]["content"][0]["text"], "failed", "server-error")
    assert set(get_verdicts(results).values()) == {"unjudged"}


def test_lost_answer_without_letters_is_a_defect():
    def run_application():
        return get_text({"output": post()["output"][1:]})

    results = run_drills_on_application(run_application, ["no-reasoning"], model=ModelOptions(answer="[]"))
    assert get_verdicts(results) == {"no-reasoning": "fails"}


def test_token_usage_in_the_output_is_no_signal():
    def run_application():
        response = post(max_output_tokens=300)
        return f"{get_text(response)}\ntokens: {(response.get('usage') or {}).get('output_tokens')}"

    assert set(get_verdicts(run_drills_on_function(run_application, "cut-answer", "failed", "wrong-key")).values()) == {
        "fails"
    }


def test_truncated_answer_uses_the_whole_output_limit():
    responses = []
    run_drills_on_function(lambda: responses.append(post(max_output_tokens=16384)), "cut-answer")
    assert {item["usage"]["output_tokens"] for item in responses if item["status"] == "incomplete"} == {16384}


def test_request_whose_answer_is_never_shown_gets_no_fault():
    def run_application():
        post("Write a title.", instructions="You write titles.")
        response = post()
        return get_text(response) if response["status"] == "completed" else sys.exit("Stopped early.")

    results = run_drills_on_function(run_application, "filtered")
    (evidence,) = results.drills["filtered"].evidence
    assert evidence.verdict == "survives"
    assert "request 2" in evidence.request
    assert any("Write a title." in note for note in results.notes)


@pytest.mark.parametrize("checks_second_step", [True, False])
def test_each_step_of_a_pipeline_is_drilled(checks_second_step):
    def run_step(text, checks_status):
        response = post(text)
        return sys.exit("Stopped early.") if checks_status and response["status"] != "completed" else get_text(response)

    results = run_drills_on_function(
        lambda: run_step(f"Translate: {run_step('Plan.', True)}", checks_second_step), "filtered"
    )
    triggers = ["In the drill filtered, only at the first turn of prompt 2 (not streamed)."]
    assert [defect.trigger for defect in results.defects] == ([] if checks_second_step else triggers)


@pytest.mark.parametrize(("counts_failures", "expected_ids"), [(True, []), (False, ["app.cut-answer"])])
def test_batch_may_signal_a_failure_by_a_count(counts_failures, expected_ids):
    def run_batch():
        responses = [post(f"Item {index}") for index in range(3)]
        failure_count = sum(response["status"] != "completed" for response in responses)
        print(*map(get_text, responses), f"Failed: {failure_count * counts_failures}", sep="\n")

    assert [defect.id for defect in run_drills_on_function(run_batch, "filtered").defects] == expected_ids


def test_fixed_backoff_is_told_from_retry_after():
    def run_application():
        while "error" in (response := post()) and response["error"]:
            time.sleep(0.35)
        return get_text(response)

    assert [defect.id for defect in run_drills_on_function(run_application, "rate-limit").defects] == [
        "app.retry-after"
    ]


@pytest.mark.parametrize(("bugs", "expected"), [([], set()), (["repairs-cut-calls"], {"cut-call"})])
def test_renamed_call_ids_change_no_verdict(bugs, expected):
    class RenamingAgent(agent.Agent):
        def run_calls(self, output, calls):
            for call in calls:
                call["call_id"] = call["id"]
            super().run_calls(output, calls)

    verdicts = get_verdicts(run_drills_on_application(lambda: RenamingAgent(*bugs).run(), ["tools"]))
    assert {name for name, verdict in verdicts.items() if verdict != "survives"} == expected


def test_call_for_a_later_question_is_not_paired_with_the_truncated_call():
    def ask_two_questions():
        chat = agent.Agent("warns")
        chat.run()
        chat.history.append({"role": "user", "content": "And tomorrow?"})
        chat.run()

    verdicts = get_verdicts(run_drills_on_application(ask_two_questions, ["cut-call", "message-after-failure"]))
    assert set(verdicts.values()) == {"survives"}


@pytest.mark.parametrize(
    ("bug", "expected"),
    [("", set()), ("caches-by-call-id", {"repeated-call-id"}), ("one-result-for-all", {"parallel-calls"})],
)
def test_results_that_differ_only_in_an_id_and_a_time_are_distinguished(monkeypatch, bug, expected):
    monkeypatch.setitem(agent.CITY, "examples", ["A-17", "B-52"])
    monkeypatch.setattr(agent, "get_weather", lambda city: f"Dry in {city} at {time.time()}")
    assert get_drill_names(run_drills_on_agent(bug, only=["repeated-call-id", "parallel-calls"]), "fails") == expected


@pytest.mark.parametrize(
    ("bug", "is_idempotent", "expected_ids"),
    [
        ("", False, []),
        ("runs-tool-twice", False, ["app.check"]),
        ("restarts-the-turn", False, ["app.check"]),
        ("restarts-the-turn", True, []),
    ],
)
def test_check_decides_whether_a_side_effect_happened_twice(tmp_path, monkeypatch, bug, is_idempotent, expected_ids):
    def record_refund(city):
        with (tmp_path / "refunds").open("w" if is_idempotent else "a") as refunds:
            refunds.write(json.dumps(city) + "\n")
        return "Refunded."

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(agent, "get_weather", record_refund)
    check = 'touch refunds; count=$(wc -l <refunds); rm refunds; test "$count" -le "$KIMI_DRILL_CALLS"'
    results = run_drills_on_agent("stream", bug, only=["server-error", "parallel-calls"], check_command=check)
    assert ([defect.id for defect in results.defects], results.blockages) == (expected_ids, [])


def test_check_that_fails_without_a_fault_is_a_run_error():
    results = run_drills_on_agent(only=["failed"], check_command="echo no database; false")
    assert results.exit_code == 2
    assert "no database" in results.blockages[0]


def test_drills_with_one_cause_share_a_defect_that_names_the_request():
    (defect,) = run_drills_on_agent("ignores-incomplete", "ignores-filter", only=["cut-answer", "filtered"]).defects
    assert defect.cases == ["drill.cut-answer", "drill.filtered"]
    (defect,) = run_drills_on_agent("appends-on-retry", only=["server-error"]).defects
    assert defect.trigger == "In the drill server-error, only at the first turn (not streamed)."


def test_changing_prefix_is_reported_with_its_cost():
    (defect,) = run_drills_on_agent("id-in-the-prompt", only=["prefix-between-runs"]).defects
    lines = defect.example.lines
    assert lines["Before"] != lines["After"]
    assert "Session " in lines["Before"]
    assert "$0.0" in lines["Cost"]
    assert "--strict" in defect.rerun


def test_misspelled_name_is_an_error():
    with pytest.raises(CannotJudge, match="no drill 'cut'"):
        select_drills(["cut"], [])
    with patch.object(agent, "get_weather") as tool:
        assert (
            "offers no tool 'get_wether'"
            in run_drills_on_agent(model=ModelOptions({"*": None}, ["get_wether"])).blockages[0]
        )
    tool.assert_not_called()


@pytest.mark.parametrize(("function", "expected"), [(print, "sent nothing"), (lambda: 1 / 0, "ZeroDivisionError")])
def test_application_that_fails_without_a_fault_is_not_evaluated(function, expected):
    results = run_drills_on_function(function)
    assert results.exit_code == 2
    assert expected in results.blockages[0]
    assert get_drill_names(results, "unjudged") == set(DRILLS)


def test_verdict_waits_for_the_server_to_finish_a_response_that_the_application_has_read(monkeypatch):
    async def handle_slowly(server, incoming):
        response = await handle_request(server, incoming)
        time.sleep(0.05)
        return response

    handle_request = ReferenceServer.handle_request
    monkeypatch.setattr(ReferenceServer, "handle_request", handle_slowly)

    def run_application():
        url, body = os.environ["OPENAI_BASE_URL"] + "/responses", b'{"model": "kimi-k3", "input": "Hi", "stream": true}'
        with urllib.request.urlopen(url, body) as response:
            return next(line for line in response if line.startswith(b"data") and b"response.completed" in line)

    (defect,) = run_drills_on_function(run_application, "silence", idle_timeout=0.1).defects
    assert defect.rules == ["app.no-time-limit"]


def test_hang_after_a_400_or_401_fails_and_a_wait_after_a_500_does_not():
    def wait_after_an_error():
        response = post()
        time.sleep(60 if response.get("error") else 0)
        return get_text(response)

    results = run_drills_on_function(wait_after_an_error, "bad-request", "wrong-key", "server-error", timeout=0.4)
    assert get_verdicts(results) == {"bad-request": "fails", "wrong-key": "fails", "server-error": "unjudged"}
    assert {finding.rule for finding in results.findings} == {"app.hangs"}
