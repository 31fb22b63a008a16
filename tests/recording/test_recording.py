"""Recording a run with `--record`, and replaying it with `--replay`."""

import gzip
import json
import shutil

import pytest
import yaml

from conformance.core.files import CASSETTE_DIRECTORY
from tests.builders import make_fault
from tests.harness import PRO

TEXT = f"stream.text@{PRO}"


@pytest.fixture
def recording(tmp_path):
    return shutil.copytree(CASSETTE_DIRECTORY / "reference", tmp_path / "recording")


def test_replay_gives_the_same_findings_without_requests(cli, serve):
    def reset_search_streams(context):
        if context.events and context.require_items("web_search_call"):
            context.http_response.termination = "cut"

    def insert_invalid_bytes(context):
        if "instructions" in context.body:
            context.http_response.frames = [
                frame.replace(b"\n", b"\r\n").replace(b"resp_", b"\xff") for frame in context.http_response.frames
            ]

    server = serve(
        make_fault("wire", reset_search_streams),
        make_fault("wire", insert_invalid_bytes),
        "untyped-assistant-refused",
        "images-dropped",
        "lost-delta",
    )
    patterns = "search.plain", "images.in-message", "input.instructions", "input.message", "generated.valid"
    live = cli.run(server, "--record=recording", "--concurrency=2", *(f"--only={name}" for name in patterns)).results
    server.received.clear()
    replayed = cli("run", "--replay=recording")
    assert replayed.exit_code == 1
    assert server.received == []
    assert replayed.results["target"]["source"] == "replay"
    assert replayed.results["findings"] == live["findings"]
    assert {"error.persistent", "probe.input-dropped", "probe.refused"} <= replayed.rules
    assert any(finding["case"].startswith("generated.") for finding in live["findings"])
    assert [(c["id"], c["status"]) for c in replayed.results["cases"]] == [
        (c["id"], c["status"]) for c in live["cases"]
    ]
    assert cli("check", "recording").rules == replayed.rules


def test_bundled_recording_is_labelled_as_a_replay(cli, recording):
    result = cli("run", "--replay=recording")
    assert result.exit_code == 0
    assert "the reference server (a replay, recorded on" in result.output


def test_newer_case_is_listed_as_not_recorded(cli, recording):
    manifest = json.loads((recording / "manifest.json").read_text())
    renamed = next(case for case in manifest["cases"] if case["id"] == TEXT)
    renamed.update(id=f"stream.retired@{PRO}", name="stream.retired")
    (recording / f"{TEXT}.yaml").rename(recording / f"{renamed['id']}.yaml")
    (recording / "manifest.json").write_text(json.dumps(manifest))
    result = cli("run", "--replay=recording")
    assert result.exit_code == 0
    assert renamed["id"] in result.get_case_ids("passed")
    assert f"Not recorded, so not judged (1 case): {TEXT}" in result.output


def test_case_whose_request_changed_is_still_evaluated(cli, recording):
    file = recording / f"{TEXT}.yaml"
    file.write_text(
        file.read_text().replace("Reply with OK.", "An older prompt.").replace('"store":false', '"store":true'),
        newline="\r\n",
    )
    assert cli("run", "--replay=recording").rules == {"response.fixed-field"}


def add_duplicate_interactions(text):
    document = yaml.safe_load(text)
    return yaml.safe_dump(document | {"interactions": document["interactions"] * 2})


@pytest.mark.parametrize(
    "damage",
    [
        None,
        lambda text: "[",
        lambda text: text[: len(text) // 2],
        lambda text: text.replace("x-kimi", "x"),
        add_duplicate_interactions,
    ],
    ids=["missing", "garbage", "truncated", "no-note", "surplus"],
)
def test_missing_or_corrupt_cassette_exits_with_2(cli, recording, damage):
    file = recording / f"{TEXT}.yaml"
    file.write_text(damage(file.read_text())) if damage else file.unlink()
    result = cli("run", "--replay=recording")
    assert result.exit_code == 2
    assert result.get_case_ids("blocked") == [TEXT]
    assert "missing or damaged" in result.output


def test_partial_recording_preserves_other_cases_and_user_files(cli, recording, tmp_path):
    (recording / "NOTES.md").write_text("Mine.")
    before, cases = {path.name for path in recording.iterdir()}, cli("run", "--replay=recording").get_case_ids("passed")
    narrow = "run", "--reference", "--record=recording", f"--model={PRO}", "--only=stream.text"
    assert cli(*narrow, "--fault=store-true").exit_code == 2
    assert cli(*narrow).exit_code == 0
    assert {path.name for path in recording.iterdir()} == before
    assert cli("run", "--replay=recording").get_case_ids("passed") == cases
    (recording / "manifest.json").unlink()
    assert "not a recording of ours" in cli("run", "--reference", "--record=recording").output


def test_compressed_response_without_content_encoding_replays_unchanged(cli, serve):
    compress_body = make_fault(
        "wire",
        lambda context: setattr(
            context.http_response, "frames", [gzip.compress(b"".join(context.http_response.frames))]
        ),
    )
    live = cli.run(serve(compress_body), "--only=access", "--record=recording").rules
    assert cli("run", "--replay=recording").rules == live == {"http.not-json"}
