"""One bug is one defect, with a true trigger and a reproducer."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.builders import find_free_port, make_refusal_fault
from tests.gateways.bridge import Bridge, TranslationError
from tests.gateways.corruptions import CORRUPTIONS
from tests.gateways.corruptions.triggers import TRIGGERS
from tests.gateways.harness import get_error_defects, make_faulty_bridge, start_gateway
from tests.harness import KEY, PRO


def check_trigger(cli, name):
    bridge, cases = CORRUPTIONS[name]
    with start_gateway(cli, bridge()) as gateway:
        result = gateway.run(" ".join(cases))
    (defect,) = get_error_defects(result)
    assert (defect["trigger"], defect["basis"]) == (TRIGGERS[name], "tested")
    assert len(json.dumps(defect["example"]["lines"])) < 1200


# benchmarks/test_trials.py has the others.
SAMPLED_TRIGGERS = [
    "default-limit-imposed",
    "cut-completed",
    "schema-keys-sorted",
    "overflow-as-upstream-error",
    "message-for-each-character",
    "truncated-call-refused-for-ever",
]


@pytest.mark.parametrize("name", SAMPLED_TRIGGERS)
def test_one_bug_is_one_defect_with_its_trigger(cli, name):
    check_trigger(cli, name)


class InstructionsLosingBridge(Bridge):
    def request(self, body):
        if isinstance(body["input"], list) and any(item.get("role") == "developer" for item in body["input"]):
            body.pop("instructions", None)


def test_every_output_describes_the_defect(cli):
    with start_gateway(cli, InstructionsLosingBridge()) as gateway:
        result = gateway.run("content.literals content.escapes")
    (defect,) = get_error_defects(result)
    assert len(defect["cases"]) == 2
    assert defect["trigger"] == "When `input` has an entry of the kind `developer` and `instructions` is set."
    assert (defect["impact"], defect["signature"]["path"]) == ("content", "instructions")
    assert result.output.startswith("Does not conform: 1 defect")
    assert "Found: The system text" in result.output
    (block,) = [block for block in result.output.split("\n\n") if block.startswith("1. ")]
    labels = [line.split()[0] for line in block.splitlines()]
    assert labels[:6] == ["1.", "Trigger", "Sent", "Arrived", "Fix", "Repeat"]
    assert '"instructions":"instructions_text"' in block
    assert defect["fix"] in (result.output_directory / "summary.md").read_text()
    assert ElementTree.parse(result.output_directory / "junit.xml").find(".//testcase").get("name") == defect["id"]


def test_a_field_that_every_response_lacks_does_not_join_another_defect(cli):
    class CarelessBridge(Bridge):
        def event(self, event):
            response = event.get("response", {})
            response.pop("created_at", None)
            if response.get("status") == "failed":
                del response["model"]
                response["error"]["message"] = "It failed."

    with start_gateway(cli, CarelessBridge()) as gateway:
        defects = get_error_defects(gateway.run("delivery.crlf upstream.error-in-stream"))
    assert sorted(defect["rules"] for defect in defects) == [["relay.error-changed"], ["shape.missing-field"]]


def test_a_refused_feature_does_not_hide_the_other_bugs(cli):
    class RefusingBridge(type(make_faulty_bridge("html-escaped-answers"))):
        def request(self, body):
            if isinstance(body["input"], list) and any(item.get("role") == "developer" for item in body["input"]):
                raise TranslationError("No developers.")

    with start_gateway(cli, RefusingBridge()) as gateway:
        changed, refused = get_error_defects(gateway.run("content.markup"))
    assert changed["rules"] == ["relay.output-changed"]
    assert refused["trigger"] == "When `input` has an entry of the kind `developer`."


def test_a_leak_is_first_and_its_command_works_on_a_restarted_gateway(cli):
    def make_leaking_bridge():
        leak = CORRUPTIONS["reasoning-cached-by-call-id"][0].chat
        return type("LeakingBridge", (type(make_faulty_bridge("usage-estimated")),), {"chat": staticmethod(leak)})()

    with start_gateway(cli, make_leaking_bridge()) as gateway:
        leak, other = get_error_defects(gateway.run("crosstalk.interleaved"))
        assert leak["rules"][0] == "relay.crosstalk"
        assert cli(*shlex.split(leak["rerun"])[1:]).exit_code == 1
        gateway.bridge = make_faulty_bridge("usage-estimated")
        assert cli(*shlex.split(leak["rerun"])[1:]).exit_code == 0
        assert cli(*shlex.split(other["rerun"])[1:]).exit_code == 1


def test_without_the_upstream_no_trigger_is_stated_and_nothing_more_is_sent(cli, serve):
    refusal = make_refusal_fault(400, when=lambda context: '"developer"' in json.dumps(context.body))
    server = serve(refusal, "no-sequence-numbers")
    result = cli.run(server, "--only=input")
    assert len(server.received) == result.results["spent"]["requests"]
    defects = {defect["rules"][0]: defect for defect in get_error_defects(result)}
    assert defects.keys() == {"probe.refused", "stream.sequence-missing"}
    assert {(defect["basis"], defect["trigger"]) for defect in defects.values()} == {("inferred", "")}
    server.service.faults.pop(0)
    assert cli(*shlex.split(defects["probe.refused"]["rerun"])[1:], "--out=other").exit_code == 0
    assert [defect["rules"] for defect in cli.run(server, "--last-failed").results["fixed"]] == [["probe.refused"]]


def test_a_feature_may_be_declared_as_refused_but_not_dropped(cli, tmp_path):
    class DroppingBridge(Bridge):
        def request(self, body):
            body["tools"] = [tool for tool in body.get("tools", []) if tool["type"] != "web_search"]

    with start_gateway(cli) as gateway:
        refused = gateway.run("", "--only=search")
        assert refused.exit_code == 1
        assert "add --without search" in refused.output
        (tmp_path / "pyproject.toml").write_text('[tool.kimi-conformance]\nwithout = ["Search"]')
        declared = gateway.run("", "--only=search")
        assert declared.exit_code == 0
        assert "Not offered: search." in declared.output
        gateway.bridge = DroppingBridge()
        assert gateway.run("", "--only=search").exit_code == 1
        assert "takes a feature" in gateway.run("", "--without=serch").output


def run_on_example_bridge(cli, *options):
    port, upstream_port = find_free_port(), find_free_port()
    script = Path(__file__).parents[2] / "docs/examples/bridge.py"
    command = [sys.executable, script, str(port), f"http://127.0.0.1:{upstream_port}/v1"]
    target = f"http://127.0.0.1:{port}", f"--upstream={upstream_port}", f"--model={PRO}", "--wait=20"
    with subprocess.Popen(command, env=cli.environment | {"UPSTREAM_KEY": KEY}, stdout=subprocess.DEVNULL) as bridge:
        result = cli("run", *target, "--without=search", *options)
        bridge.kill()
    return result


def test_the_example_bridge_passes_the_smoke_suite(cli):
    assert run_on_example_bridge(cli, "--suite=smoke").exit_code == 0
