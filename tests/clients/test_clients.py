"""Real client libraries, simulated client requests, and the compatibility table."""

import json

import pytest

from conformance.clients import catalog, compatibility
from conformance.clients.execution import run_client
from conformance.recording.captures import read_capture
from conformance.rules.evaluation import RULES
from conformance.scenarios.clients.quirks import CLIENT_QUIRKS, build_client_request
from tests.builders import make_fault, make_refusal_fault
from tests.harness import PRO


def require_clients(*names):
    if not all(catalog.is_installed(catalog.CLIENTS[name]) for name in names):
        pytest.skip("the clients are not installed; `kimi-conformance install-clients` does that")


def get_client_verdicts(result):
    return {name: f"{client['verdict']}, {client['basis']}" for name, client in result.results["clients"].items()}


def list_field_paths(value, path=""):
    """Return the path of each field in `value`, with its value if servers may branch on it. Schemas are omitted."""
    if isinstance(value, list):
        return {field_path for entry in value for field_path in list_field_paths(entry, path)}
    if not isinstance(value, dict) or path.endswith((".parameters", ".client_metadata", ".content", ".summary")):
        return {
            f"{path}={value}"
            if value is None or isinstance(value, bool) or path.endswith(("status", "include"))
            else path
        }
    path += f"({value.get('role') or value.get('type')})" if path in (".input", ".tools") else ""
    return {
        field_path
        for name, member in value.items()
        if name != "type"
        for field_path in list_field_paths(member, f"{path}.{name}")
    }


def check_clients_and_simulated_requests(cli, names):
    """Assert that the clients in `names` pass on the reference server and match their simulated requests."""
    require_clients(*names)
    options = f"--client={','.join(names)}", "--only=client", f"--model={PRO}", "--record=recording"
    result = cli("run", "--reference", *options)
    assert result.exit_code == 0
    assert {get_client_verdicts(result)[name] for name in names} == {"works, run"}
    assert get_client_verdicts(cli("run", "--replay=recording")) == get_client_verdicts(result)
    # The assistant's items depend on the model, and Codex replays a patch where the simulated request has a function.
    ignored_prefixes = (".model", ".stream", ".input(assistant)", ".input(custom_tool_call", ".input(function_call")
    for name in CLIENT_QUIRKS.keys() & names:
        real = {
            field_path
            for exchange in read_capture(cli.directory / f"recording/client.{name}@{PRO}.yaml")
            for field_path in list_field_paths(json.loads(exchange.request))
        }
        simulated, minimal = (
            list_field_paths(build_client_request(list(CLIENT_QUIRKS[name].values()))),
            list_field_paths(build_client_request([])),
        )
        assert {field_path for field_path in real - simulated if not field_path.startswith(ignored_prefixes)} <= {
            ".input"
        }, name
        assert simulated - minimal <= real, name
    codex_exchanges = read_capture(cli.directory / f"recording/client.codex@{PRO}.yaml")
    tool_names = [[tool.get("name") for tool in json.loads(exchange.request)["tools"]] for exchange in codex_exchanges]
    assert ["apply_patch" in names for names in tool_names] == [False, True, True, True]


def test_clients_pass_on_the_reference_server_and_match_their_simulated_requests(cli):
    # One client for each runtime. benchmarks/test_trials.py runs them all.
    check_clients_and_simulated_requests(cli, ["codex", "openai-python", "openai-node"])


@pytest.mark.parametrize(
    ("client", "fault", "rule"),
    [("openai-node", "no-created", "client.crashes"), ("vercel-ai", "canned-answer", "client.wrong-content")],
)
def test_client_crash_and_wrong_content_are_findings(cli, client, fault, rule):
    require_clients(client)
    result = cli("run", "--reference", f"--fault={fault}", f"--client={client}", "--only=client")
    assert rule in result.rules
    assert get_client_verdicts(result)[client] == "breaks, run"
    (defect,) = [defect for defect in result.results["defects"] if rule in defect["rules"]]
    assert defect["rules"][0] == ("stream.created-not-first" if fault == "no-created" else rule)


@pytest.mark.trial
def test_client_that_never_exits_hangs_and_its_requests_count(cli):
    require_clients("openai-node")
    options = "run", "--reference", "--client=openai-node", "--only=client", f"--model={PRO}"
    assert "client.hangs" in cli(*options, "--fault=never-closes", "--timeout=2").rules
    result = cli(*options, "--max-requests=2")
    assert result.exit_code == 2
    assert result.results["spent"]["requests"] == 2


@pytest.mark.parametrize(("timeout", "advice"), [(900, "look for a stall"), (0.5, "Raise --timeout")])
@pytest.mark.trial
def test_stalled_client_case_advises_a_longer_timeout_only_if_that_is_the_limit(
    cli, serve, monkeypatch, timeout, advice
):
    require_clients("openai-node")
    monkeypatch.setattr("conformance.runner.real_client._REFERENCE_TIMEOUT_SECONDS", 0.6)

    def stall_stream(context):
        if context.body.get("stream"):
            context.http_response.frames, context.http_response.termination = [b": keep-alive\n\n"], "hang"

    server = serve(make_fault("wire", stall_stream))
    result = cli.run(server, "--client=openai-node", "--only=client", f"--timeout={timeout}")
    assert any(advice in case["reason"] for case in result.results["cases"])


def test_codex_cannot_write_outside_its_working_directory(cli, serve, tmp_path):
    require_clients("codex")

    def patch_outside_path(context):
        for call in context.model_output.calls:
            call["input"] = call["input"].replace("note.txt", str(tmp_path / "escaped.txt"))

    server = serve(make_fault("draft", patch_outside_path))
    result = cli.run(server, "--client=codex", "--only=client")
    assert get_client_verdicts(result)["codex"] == "breaks, run"
    assert not (tmp_path / "escaped.txt").exists()
    tools = [
        tool
        for request in server.received
        for group in json.loads(request).get("tools", ())
        for tool in group.get("tools", [group])
    ]
    assert {tool.get("name", tool["type"]) for tool in tools} == {"apply_patch", "request_user_input", "web_search"}


def test_missing_client_exits_with_2_and_the_install_command(cli, tmp_path):
    result = cli("run", "--reference", "--client=langchain", KIMI_CLIENTS=str(tmp_path))
    assert result.exit_code == 2
    assert "kimi-conformance install-clients langchain" in result.output


def test_all_in_a_list_of_names_selects_only_installed_clients(monkeypatch):
    monkeypatch.setattr(catalog, "is_installed", lambda client: client.name in ("codex", "langchain"))
    assert catalog.select_installed_clients(["codex,all"]) == ["codex", "langchain"]


def test_codex_that_fails_without_a_message_has_crashed(monkeypatch):
    monkeypatch.setattr(catalog, "find_codex_executable", lambda: "false")
    (report,) = run_client(catalog.CLIENTS["codex"], ["http://127.0.0.1/v1"], "key", PRO, 10)
    assert report.crash


def test_refused_codex_quirk_is_named_and_is_drift(cli, serve):
    server = serve()
    drift_arguments = "drift", "snap.json", *cli.build_target_options(server, "--only=shaped", "--init")
    assert cli(*drift_arguments).exit_code == 0
    server.service.faults.append(make_refusal_fault(400, when=lambda context: "client_metadata" in context.body))
    assert cli(*drift_arguments).exit_code == 1
    result = cli.run(server, "--only=shaped", "--only=stream.text", "--only=tools.function")
    (finding,) = result.results["findings"]
    assert "breaks Codex" in finding["message"]
    assert "client_metadata" in finding["message"]
    assert get_client_verdicts(result)["codex"] == "breaks, inferred"
    assert get_client_verdicts(result)["langchain"] == "works, inferred"


def test_findings_name_the_broken_clients_and_are_sorted_by_impact(cli):
    result = cli("run", "--reference", "--suite=smoke", "--fault=store-true", "--fault=no-created")
    by_rule = {finding["rule"]: finding["breaks_clients"] for finding in result.results["findings"]}
    assert by_rule["stream.created-not-first"]["openai-python"] == "crashes"
    assert by_rule["response.fixed-field"] == {}
    assert result.output.index("stream.created-not-first") < result.output.index("response.fixed-field")
    assert get_client_verdicts(result)["openai-python"] == "breaks, inferred"


BREAKING_FAULTS = [
    fault
    for fault, measurements in compatibility.load_compatibility_table().faults.items()
    if any(measurement.effect != "works" for measurement in measurements.values())
]


@pytest.mark.parametrize("fault", BREAKING_FAULTS)
def test_fault_that_breaks_a_client_is_an_error(fault):
    # A rule with `client_effect` needs the real client, which most runs do not start.
    levels = {rule.level for rule in RULES.values() if fault in rule.detected_faults and not rule.client_effect}
    assert "error" in levels


def test_compatibility_table_has_the_pinned_client_versions():
    assert compatibility.load_compatibility_table().versions == {
        name: list(client.packages) for name, client in catalog.CLIENTS.items()
    }


def test_codex_declares_no_search_tool_to_a_server_without_search(cli, serve):
    require_clients("codex")
    server = serve(make_refusal_fault(400, when=lambda context: "web_search" in json.dumps(context.body.get("tools"))))
    result = cli.run(server, "--client=codex", "--only=client", "--without=search")
    assert result.exit_code == 0
    assert 'web_search = "disabled"' in result.results["clients"]["codex"]["reason"]
