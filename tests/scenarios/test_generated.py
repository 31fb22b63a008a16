"""The scenarios that generate requests from the spec."""

import json
import re

import pytest

from conformance.generation.corpus import load_corpus
from tests.builders import (
    make_refusal_fault,
)
from tests.harness import get_rule_ids, run_cases


def test_generated_failure_shrinks_to_a_reproducing_command(cli, serve):
    server = serve(make_refusal_fault(400, when=lambda context: "original" in json.dumps(context.body)))
    name = next(name for name, entry in load_corpus("valid").items() if "original" in json.dumps(entry.body))
    result = cli.run(server, f"--only=generated.valid.{name}")
    curl = re.search(r"Or +(curl .*)", result.output)[1]
    shrunk = json.loads(result.results["cases"][1]["log"][0]["request"])
    assert set(shrunk) == {"model", "stream", "input", "max_output_tokens"}
    assert "$KEY" in curl
    assert "HTTP/1.1 400" in cli("-c", curl, program=["bash"]).output


def test_stateful_case_finds_refused_history():
    assert get_rule_ids(run_cases(["generated.stateful"], ["own-reasoning-refused"], suite="deep")) == {
        "probe.history-refused"
    }


@pytest.mark.trial
def test_field_from_an_overlay_is_sent_with_valid_and_invalid_values(cli, serve, tmp_path):
    action = {
        "target": "$.components.schemas.ResponsesRequest.properties",
        "update": {"tier": {"type": "string", "enum": ["gold"]}},
    }
    (tmp_path / "overlay.yaml").write_text(json.dumps({"overlay": "1.1.0", "actions": [action]}))
    (tmp_path / "ours.toml").write_text('extends = "evolink"\noverlays = ["overlay.yaml"]\n')
    server = serve()
    result = cli.run(server, "--profile=ours.toml", "--only=generated.added")
    sent = [body["tier"] for body in map(json.loads, server.received) if "tier" in body]
    assert "gold" in sent
    assert any(tier != "gold" for tier in sent)
    assert result.rules == {"probe.accepted-invalid"}
