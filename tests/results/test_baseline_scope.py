"""A baseline entry suppresses only the failure that it was written for."""

import json

import conformance
from conformance.generation.builders import build_user_message
from tests.builders import (
    build_har,
    build_refused_entry,
    make_refusal_fault,
)


def test_baseline_entry_for_an_input_form_suppresses_no_other_form(tmp_path):
    (tmp_path / "a.har").write_bytes(build_har(build_refused_entry({"input": [{"role": "system", "content": "Hi"}]})))
    baseline = tmp_path / "known.toml"
    assert conformance.check(tmp_path / "a.har", baseline=baseline, update_baseline=True).ok
    (tmp_path / "a.har").write_bytes(
        build_har(build_refused_entry({"input": [build_user_message([{"type": "input_file"}])]}))
    )
    assert conformance.check(tmp_path / "a.har", baseline=baseline).failures


def test_baseline_entry_for_a_generated_request_suppresses_no_other_request(cli, serve):
    server = serve(make_refusal_fault(400, when=lambda context: "original" in json.dumps(context.body)))
    options = "--only=generated.valid", "--baseline=known.toml"
    assert cli.run(server, *options, "--update-baseline").exit_code == 0
    server.service.faults.append(
        make_refusal_fault(400, when=lambda context: "web_search_call" in json.dumps(context.body["input"]))
    )
    assert cli.run(server, *options).exit_code == 1
