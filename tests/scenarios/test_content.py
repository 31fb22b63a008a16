"""A run without --upstream detects a gateway that changes content or roles."""

from itertools import permutations

import pytest

from conformance.core.json_values import filter_objects
from tests.builders import (
    make_fault,
)
from tests.harness import get_rule_ids, run_cases


def swap_results(context):
    results = [
        item
        for item in filter_objects(context.get_request_field("input"))
        if item.get("type") == "function_call_output"
    ]
    if len(results) > 1:
        results[0]["output"], results[1]["output"] = results[1]["output"], results[0]["output"]


def drop_second_call(context):
    del context.model_output.calls[1:2]


def set_all_roles_to_user(context):
    for item in filter_objects(context.get_request_field("input")):
        if item.get("role") in ("developer", "assistant") and item.get("type") != "additional_tools":
            content = item["content"]
            item.update(
                role="user", content=content if isinstance(content, str) else "".join(p["text"] for p in content)
            )


@pytest.mark.parametrize(
    "fault",
    [
        make_fault("request", swap_results),
        make_fault("draft", drop_second_call),
        make_fault("request", set_all_roles_to_user),
    ],
)
def test_content_corruption_is_detected_without_upstream(cli, serve, fault):
    result = cli.run(serve(fault), "--only=content")
    assert result.exit_code == 1
    assert result.results["content"]["verdict"] == "damaged"


def change_role(old_role, new_role, content_type):
    """Return a fault that changes the role of each message but the last whose content has `content_type`."""

    def rewrite_request(context):
        if isinstance(context.body["input"], list):
            for message in context.body["input"][:-1]:
                if message.get("role") == old_role and isinstance(message["content"], content_type):
                    message["role"] = new_role

    return make_fault("request", rewrite_request)


@pytest.mark.parametrize("content_type", [str, list])
@pytest.mark.parametrize(("old_role", "new_role"), list(permutations(["developer", "user", "assistant"], 2)))
def test_role_change_is_an_error(cli, serve, old_role, new_role, content_type):
    result = cli.run(serve(change_role(old_role, new_role, content_type)), "--only=content.message-roles")
    assert (result.exit_code, result.rules) == (1, {"content.corrupted"})


def test_string_messages_sent_as_user_fail_the_content_cases(cli, serve):
    server = serve(change_role("developer", "user", str), change_role("assistant", "user", str))
    assert cli.run(server, "--only=content").exit_code == 1


def test_system_is_equivalent_to_developer(cli, serve):
    result = cli.run(serve(change_role("developer", "system", str | list)), "--only=content.message-roles")
    assert (result.exit_code, len(result.get_case_ids("passed"))) == (0, 4)


def test_role_cases_do_not_apply_to_other_models(cli, serve):
    server = serve("unknown-model-errs")
    result = cli.run(server, "--only=content.message-roles")
    assert len(result.get_case_ids("not applicable")) == 3
    assert not any(b"role of its message" in request for request in server.received)


@pytest.mark.parametrize("template", ["{0} Visit our shop.", "{0}{0}"])
def test_text_added_to_an_echo_is_an_error(template):
    def extend_answer(context):
        context.model_output.text = template.format(context.model_output.text)

    records = run_cases(["content.echo.json"], [make_fault("draft", extend_answer)], with_preflight=True)
    assert get_rule_ids(records) == {"content.corrupted"}


def test_reasoning_in_an_echo_is_reported_once():
    records = run_cases(["content.echo.json"], ["reasoning-also-in-think-tags"], with_preflight=True)
    assert get_rule_ids(records) == {"reasoning.in-answer"}
