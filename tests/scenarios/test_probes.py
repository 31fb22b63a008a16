"""Probes distinguish a model that ignores a prompt from a server that drops input."""

import pytest

from tests.builders import make_fault
from tests.harness import PRO, get_rule_ids, run_cases


def set_unhelpful_answer(context):
    (
        context.model_output.reasoning,
        context.model_output.text,
        context.model_output.calls,
        context.model_output.search,
    ) = (
        "Hm.",
        "No idea.",
        [],
        None,
    )


def make_lossy_fault(loss):
    """Return a fault that applies `loss` to each request body, except those of controls and health checks."""
    return make_fault(
        "request",
        lambda context: (
            (len(context.body) > 5 or "code word" in str(context.body) or isinstance(context.body["input"], list))
            and loss(context.body)
        ),
    )


def set_constant_usage(context):
    usage = context.response["usage"]
    usage.update(
        input_tokens_details={"cached_tokens": 0, "cache_write_tokens": 0},
        input_tokens=99,
        total_tokens=99 + usage["output_tokens"],
    )


@pytest.mark.parametrize(
    ("case", "outcome", "requests"),
    [
        ("input.instructions", "inconclusive", 2),
        ("images.in-message.low", "inconclusive", 2),
        ("tools.function.json", "inconclusive", 3),
    ],
)
def test_model_that_ignores_the_prompt_is_inconclusive(case, outcome, requests):
    (record,) = run_cases([case], [make_fault("draft", set_unhelpful_answer)])
    assert get_rule_ids([record]) <= {"content.wrong-answer"}
    assert record.case.outcome == outcome
    assert record.case.exchanges == requests


def test_missing_code_word_is_inconclusive_if_token_counts_are_constant():
    (record,) = run_cases(
        ["input.instructions"], [make_fault("draft", set_unhelpful_answer), make_fault("response", set_constant_usage)]
    )
    assert get_rule_ids([record]) <= {"content.wrong-answer"}
    assert record.case.outcome == "inconclusive"


def test_framing_tokens_beyond_the_limit_do_not_imply_truncation():
    records = run_cases(["limit.small", "limit.cut-reasoning.json"], [make_fault("draft", set_unhelpful_answer)])
    assert get_rule_ids(records) == set()
    assert records[1].case.outcome == "inconclusive"


def test_tool_dropped_from_a_namespace_is_detected():
    emptied = make_lossy_fault(lambda body: body["tools"][0]["tools"].clear())
    assert get_rule_ids(run_cases(["tools.namespace.custom"], [emptied])) == {"probe.tool-dropped"}


def test_call_to_another_tool_does_not_mask_a_dropped_tool():
    dropped = make_lossy_fault(lambda body: body["input"][0]["tools"].clear())
    assert get_rule_ids(run_cases(["tools.additional"], [dropped])) == {"probe.tool-dropped"}


def test_empty_answer_violates_structured_output():
    assert get_rule_ids(run_cases(["format.strict.json"], ["answer-lost"])) == {"format.strict"}


def test_accepted_unsupported_feature_is_reported_as_ignored():
    (record,) = run_cases(["format.unsupported@kimi-k3"], ["k3-ignores-formats"])
    assert "the format was ignored" in record.findings[0].message


def test_refused_effort_masks_no_other_finding():
    records = run_cases(["tools.namespace.function"], ["every-effort-refused", "namespace-lost"], with_preflight=True)
    assert get_rule_ids(records) == {"tool.namespace"}


def test_searches_missing_only_in_streams_are_a_run_error(cli, serve):
    lost = make_fault(
        "draft", lambda context: context.get_request_field("stream") and setattr(context.model_output, "search", None)
    )
    result = cli.run(serve(lost), "--only=search")
    assert result.exit_code == 2
    assert "No streamed case for search@" in result.output


def test_answer_missing_from_a_truncated_response_is_an_error():
    lost = make_fault("response", lambda context: context.response.update(output=context.require_items("reasoning")))
    assert get_rule_ids(run_cases(["limit.cut-text.stream"], [lost])) == {"response.answer-lost"}


def test_preamble_before_a_structured_answer_changes_no_finding():
    def insert_preamble(context):
        (message,) = context.require_items("message")
        part = message["content"][0] | {"text": "One moment."}
        context.response["output"].insert(1, message | {"id": "msg_0", "content": [part]})

    assert get_rule_ids(run_cases(["format.strict.json"], [make_fault("response", insert_preamble)])) == set()
    assert get_rule_ids(
        run_cases(["format.strict.json"], [make_fault("response", insert_preamble), "format-dropped"])
    ) == {"format.strict"}


@pytest.mark.parametrize(
    ("case", "loss"),
    [
        ("input.string", lambda body: body.update(input=body["input"][-2000:])),
        ("input.beside-developer", lambda body: body.pop("instructions")),
        ("input.message.assistant-parts", lambda body: body["input"].pop(1)),
        ("history.output.string-function", lambda body: body["input"][-2].update(output="Done.")),
        ("images.in-message.auto", lambda body: body["input"][0]["content"].pop(1)),
        ("tools.beside-additional", lambda body: body.pop("tools")),
    ],
)
def test_partially_dropped_input_is_detected(case, loss):
    assert get_rule_ids(run_cases([case], [make_lossy_fault(loss)])) == {"probe.input-dropped"}


def test_single_model_run_probes_input_in_both_modes():
    for mode in (True, False):
        lossy = make_fault(
            "request",
            lambda context, mode=mode: context.body["stream"] == mode and context.body.pop("instructions", None),
        )
        assert get_rule_ids(run_cases(["input.instructions"], [lossy], model=[PRO])) == {"probe.input-dropped"}


def test_id_that_is_constant_in_streams_is_detected():
    constant = make_fault(
        "response", lambda context: context.get_request_field("stream") and context.response.update(id="resp_0")
    )
    assert get_rule_ids(run_cases(["tools.function.stream"], [constant])) == {"probe.id-reused"}


def test_declined_search_is_inconclusive_if_another_search_ran(cli, serve):
    def ignore_filtered_searches(context):
        if "filters" in context.body.get("tools", [{}])[0]:
            del context.body["tools"]

    result = cli.run(serve(make_fault("request", ignore_filtered_searches)), "--only=search")
    assert result.exit_code == 0
    assert result.get_case_ids("inconclusive") == [f"search.domains@{PRO}"]


def test_truncated_patch_with_status_completed_is_detected():
    assert get_rule_ids(run_cases(["limit.cut-patch"], ["truncation-as-completed"])) == {"limit.false-completed"}


def make_rounding_fault(name, block):
    def apply(context):
        context.usage[name] = -(-context.usage[name] // block) * block
        context.usage["total_tokens"] = context.usage["input_tokens"] + context.usage["output_tokens"]

    return make_fault("response", apply)


def test_token_counts_that_are_rounded_up_are_no_finding():
    assert (
        get_rule_ids(run_cases(["limit.small", "limit.cut-text", "stream"], [make_rounding_fault("output_tokens", 16)]))
        == set()
    )
    cases = ["input", "images", "cache.repeated-prefix", "tools.description"]
    assert get_rule_ids(
        run_cases(cases, [make_rounding_fault("input_tokens", 128), make_fault("draft", set_unhelpful_answer)])
    ) == {"content.wrong-answer"}
