"""The `drift` command: changes of format, the snapshot, and accepting."""

import json

import pytest

from conformance.reference_server.faults import find_fault
from conformance.reference_server.responses import mark_response_failed
from tests.builders import make_fault, make_refusal_fault, match_request_numbers
from tests.drift.simulation import add_response_fields, list_changes
from tests.harness import PRO


@pytest.fixture
def check_drift(cli, serve):
    """Write a snapshot, and return a function that compares a server with `faults` against it."""
    server = serve()

    def run_check(*faults, options=(), snapshot="snap.json"):
        server.service.faults[:] = faults
        server.service.seed += 1
        return cli("drift", snapshot, *cli.build_target_options(server, "--suite=smoke", *options))

    assert run_check(options=["--init"]).exit_code == 0
    return run_check


def test_snapshots_of_a_server_are_the_same_whatever_the_model_says(cli):
    only = [f"--only={name}" for name in ("tools", "search", "format", "cache", "stream")]
    snapshots = [
        (
            cli("run", "--reference", f"--seed={seed}", f"--model={PRO}", *only).output_directory / "snapshot.json"
        ).read_text()
        for seed in (1, 2)
    ]
    assert snapshots[0] == snapshots[1]
    assert "resp_" not in snapshots[0]


def test_a_missing_snapshot_is_exit_2(cli):
    result = cli("drift", "none.json", "--reference")
    assert result.exit_code == 2
    assert "--init" in result.output


def test_a_change_is_reported_once_and_can_be_accepted(check_drift):
    assert check_drift().exit_code == 0
    result = check_drift(add_response_fields(store=True))
    (change,) = result.results["drift"]["changes"]
    assert result.exit_code == 1
    assert change["kind"] == "breaking"
    assert change["before"] == "false"
    assert change["after"] == "true"
    assert change["models"] == [PRO]
    assert "response.fixed-field is now broken" in change["evidence"][0]
    assert check_drift(add_response_fields(store=True), options=["--accept"]).exit_code == 0
    assert check_drift(add_response_fields(store=True)).exit_code == 0
    result = check_drift()
    assert list_changes(result) == [("fixed", "response.store")]
    assert [entry["exit_code"] for entry in result.results["drift"]["history"]] == [0, 0, 1, 0, 0, 1]


def test_a_new_field_is_additive(check_drift):
    result = check_drift(add_response_fields(region="eu"))
    assert result.exit_code == 1
    assert list_changes(result) == [("additive", "response.region")]
    assert check_drift(add_response_fields(region="eu"), options=["--breaking-only"]).exit_code == 0


def test_a_difference_that_does_not_repeat_is_no_drift(check_drift):
    once = match_request_numbers(2)
    result = check_drift(make_fault("response", lambda context: once(context) and context.response.update(region="eu")))
    assert result.exit_code == 0
    assert len(result.results["drift"]["unconfirmed"]) == 1


def test_shapes_that_alternate_are_a_single_change(check_drift):
    odd = match_request_numbers(*range(1, 99, 2))
    alternating = make_fault("response", lambda context: odd(context) and context.response.update(region="eu"))
    (change,) = check_drift(alternating).results["drift"]["changes"]
    assert change["unstable"]


def test_a_field_that_only_some_search_results_have_is_no_drift(cli, serve):
    def remove_titles(context):
        for source in context.require_items("web_search_call")[0]["action"]["sources"]:
            if context.random.random() < 0.4:
                del source["title"]

    server = serve(make_fault("response", remove_titles))
    options = (
        "drift",
        "snap.json",
        *cli.build_target_options(server, "--only=search.sources", "--only=search.domains", "--init"),
    )
    models = "--model=kimi-k3", f"--model={PRO}-highspeed"
    assert [cli(*options, *models).exit_code for _ in range(3)] == [0] * 3


def test_an_outage_is_exit_2_and_is_never_accepted(check_drift, tmp_path):
    before = (tmp_path / "snap.json").read_text()
    assert check_drift(make_refusal_fault(503), options=["--accept"]).exit_code == 2
    assert check_drift(make_fault("response", lambda context: mark_response_failed(context.response))).exit_code == 2
    assert (tmp_path / "snap.json").read_text() == before


def test_accepting_leaves_out_what_showed_only_once(check_drift, tmp_path):
    def read_shapes():
        state = json.loads((tmp_path / "snap.json").read_text())["models"][PRO]
        return state["cases"], state["facts"]

    before, once = read_shapes(), match_request_numbers(2)
    transient_fault = make_fault(
        "response", lambda context: once(context) and context.response.update(store=True, region="eu")
    )
    assert check_drift(transient_fault, options=["--accept"]).results["drift"]["unconfirmed"]
    assert read_shapes() == before


@pytest.mark.parametrize("narrower", ["--suite=smoke", "--model=kimi-k3"])
@pytest.mark.trial
def test_accepting_a_narrower_run_does_not_narrow_the_next_runs(cli, serve, narrower):
    server = serve()
    target = f"--base-url={server.url}", "--api-key-env=KEY", "--backoff=0"
    # The smoke suite has only the first of these, and the last runs on the first model alone.
    only = "--only=stream.text", "--only=images.in-message.default", "--only=input.beside-developer"
    assert cli("drift", "snap.json", "--init", *target, *only, f"--model={PRO}", "--model=kimi-k3").exit_code == 0
    selected = only[:1] if narrower == "--suite=smoke" else only
    assert cli("drift", "snap.json", "--accept", narrower, *target, *selected).exit_code == 0
    server.service.faults.append(
        make_refusal_fault(400, when=lambda context: "input_image" in json.dumps(context.body))
    )
    result = cli("drift", "snap.json", *target, *only)
    assert result.exit_code == 1, result.output
    assert [change["models"] for change in result.results["drift"]["changes"]] == [["kimi-k3", PRO]]
    assert result.results["drift"]["not_compared"] == []


def test_a_feature_that_is_always_inconclusive_is_drift_unless_the_snapshot_has_that(check_drift):
    declines = make_fault(
        "draft",
        lambda context: (
            context.model_output.calls
            and (context.model_output.calls.clear(), setattr(context.model_output, "text", "No."))
        ),
    )
    assert list_changes(check_drift(declines)) == [("breaking", "the feature functions")]
    assert check_drift(declines, options=["--init"], snapshot="other.json").exit_code == 0
    assert check_drift(snapshot="other.json").exit_code == 0


def test_an_older_snapshot_shows_no_false_drift(check_drift, tmp_path):
    old = json.loads((tmp_path / "snap.json").read_text()) | {"version": "0.0.1"}
    state = old["models"][PRO]
    del state["cases"]["format.strict.json"]
    state["cases"]["stream.text"] |= {"fingerprint": "0", "answer": "refused with 400"}
    state["judged"].remove("usage.total")
    (tmp_path / "snap.json").write_text(json.dumps(old))
    result = check_drift(find_fault("total-is-output"))
    assert result.exit_code == 0
    assert result.results["drift"]["not_compared"] == [
        f"format.strict.json@{PRO} (new)",
        f"stream.text@{PRO} (its request changed)",
    ]


def test_two_snapshots_compare_offline(cli):
    for name, faults in (("a", []), ("b", ["--fault=no-in-progress"])):
        cli("run", "--reference", "--suite=smoke", f"--out={name}", *faults)
    assert cli("drift", "a/snapshot.json", "a/snapshot.json").exit_code == 0
    assert list_changes(cli("drift", "a/snapshot.json", "b/snapshot.json")) == [("breaking", "event order")]
    assert cli("drift", "a/snapshot.json", "b/snapshot.json", "--accept").exit_code == 0
    assert cli("drift", "a/snapshot.json", "b/snapshot.json").exit_code == 0
    assert cli("drift", "a/snapshot.json", "a/results.json").exit_code == 2


def make_invalid_arguments_fault(rate):
    def replace_arguments(context):
        for call in context.model_output.calls:
            if "arguments" in call and context.random.random() < rate:
                call["arguments"] = "{"

    return make_fault("draft", replace_arguments)


@pytest.mark.trial
def test_a_model_that_errs_at_times_is_quiet_until_it_always_does(cli, serve):
    server = serve()

    def check_drift(rate):
        server.service.faults[:] = [make_invalid_arguments_fault(rate)]
        server.service.seed += 1
        return cli(
            "drift",
            "snap.json",
            "--init",
            *cli.build_target_options(server, "--only=tools.function", "--only=tools.strict"),
        )

    results = [check_drift(0.3) for _ in range(2)]
    assert [result.exit_code for result in results] == [0, 0]
    assert "tool.arguments-not-json" in (cli.directory / "snap.history.jsonl").read_text()
    assert list_changes(check_drift(1)) == [("breaking", "tool.arguments-not-json")]


def test_a_first_snapshot_keeps_what_was_evaluated_and_is_filled_in(cli, serve):
    server = serve(make_refusal_fault(403, "No access.", when=lambda context: "tools" in context.body))
    options = "drift", "snap.json", *cli.build_target_options(server, "--suite=smoke")
    assert "later runs add" in cli(*options, "--init").output
    assert json.loads((cli.directory / "snap.json").read_text())["blocked"]
    server.service.faults.clear()
    assert cli(*options).exit_code == 0
    snapshot = json.loads((cli.directory / "snap.json").read_text())
    assert snapshot["blocked"] == []
    assert any(case.get("feature") == "functions" for case in snapshot["models"][PRO]["cases"].values())


def test_a_generated_request_that_fails_is_resent_on_the_next_runs(cli, serve, monkeypatch):
    # Generating takes seconds.
    generated = {"model": PRO, "input": [{"role": "user", "content": "Hi."}], "max_output_tokens": 16}
    monkeypatch.setattr("conformance.scenarios.generation.test_generated.draw_requests", lambda *_, **__: [generated])
    server = serve(make_refusal_fault(500, when=lambda context: isinstance(context.get_request_field("input"), list)))
    options = (
        "drift",
        "snap.json",
        "--init",
        *cli.build_target_options(server, "--only=generated.seeded", "--only=sampling"),
    )
    assert cli(*options, "--seed=1").exit_code == 0
    (run,) = map(json.loads, (cli.directory / "snap.history.jsonl").read_text().splitlines())
    (failed,) = run["failed_requests"]
    server.received.clear()
    assert (
        cli(
            "drift", "snap.json", *cli.build_target_options(server, "--only=generated.kept", "--only=sampling")
        ).exit_code
        == 0
    )
    assert json.loads(failed["body"]) in map(json.loads, server.received)
    assert "generated.kept" in (cli.directory / "snap.json").read_text()
