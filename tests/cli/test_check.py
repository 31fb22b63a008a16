"""The `check` command: its inputs, options and exit codes."""

import pytest

import conformance
from tests.builders import build_har, build_har_entry, encode_sse, parse_events, record_sample
from tests.conftest import COMMAND
from tests.harness import PRO
from tests.recording.capture_samples import build_layouts


def test_rules_without_evidence_are_not_evaluated():
    rules = conformance.check(build_layouts()["lines"]).rules
    assert [rules[rule_id].judged for rule_id in ("stream.text-mismatch", "sse.no-event-line", "response.model")] == [
        1,
        0,
        0,
    ]


def test_unreadable_file_is_named_and_the_others_are_evaluated(cli, tmp_path):
    (tmp_path / "good.sse").write_bytes(record_sample()[1])
    (tmp_path / "cut.har").write_bytes(build_layouts()["har"][:-9])
    (tmp_path / "README.md").write_text("Not a capture.")
    result = cli("check", ".", "missing.sse")
    assert result.exit_code == 2
    assert result.get_case_ids("passed") == ["good.sse#1"]
    assert "Cannot read cut.har: it is not valid JSON" in result.output
    assert "Cannot read missing.sse: No such file" in result.output
    (tmp_path / "bad.sse").write_bytes(build_layouts()["sse"])
    assert cli("check", ".").exit_code == 1


def test_input_without_exchanges_exits_with_2(cli, tmp_path):
    (tmp_path / "other.har").write_bytes(build_har(build_har_entry({}, b"{}", url="https://a.example/v1/models")))
    assert cli("check", "other.har").exit_code == 2
    assert cli("check", "-", stdin="").exit_code == 2


@pytest.mark.parametrize("status", [429, 500, 502])
def test_outage_is_inconclusive(status):
    results = conformance.check(build_har(build_har_entry(record_sample()[0], b"<html>Try again</html>", status)))
    assert results.exit_code == 2
    assert results.cases[0].status == "inconclusive"


@pytest.mark.parametrize("status", [429, 500])
def test_body_of_a_transient_error_is_evaluated(status):
    request, body = record_sample()
    html_entry = build_har_entry(request, b"<html>Try again</html>", status)
    results = conformance.check(build_har(html_entry, build_har_entry(request, body)))
    assert (results.exit_code, [finding.rule for finding in results.findings]) == (0, ["error.outage-body"])
    assert conformance.check(build_har(html_entry), strict=True).exit_code == 1
    json_entry = build_har_entry(request, b'{"error": {"message": "Try again.", "type": "server_error"}}', status)
    assert conformance.check(build_har(json_entry), strict=True).exit_code == 0


def test_standard_input_is_read_and_strict_fails_on_warnings(cli, tmp_path):
    stream = record_sample("stream.text", "sequence-gap")[1].decode()
    assert cli("check", "-", stdin=stream).exit_code == 0
    (tmp_path / "a.sse").write_text(stream)
    assert cli("check", "a.sse", "--strict").exit_code == 1


def test_many_files_are_evaluated_in_order_across_processes(tmp_path):
    for number in range(80):
        (tmp_path / f"{number:02}.sse").write_bytes(
            record_sample("stream.text", *(["store-true"] if number % 2 else []))[1]
        )
    assert [case.status for case in conformance.check(tmp_path, processes=2).cases] == ["passed", "failed"] * 40


def test_valid_error_events_are_no_finding():
    opening = parse_events(record_sample()[1])[:2]
    failed = opening[0]["response"] | {"status": "failed", "error": {"code": "server_error", "message": "Oh."}}
    for error in ({"message": "Oh.", "code": None}, {"error": {"message": "Oh."}}):
        terminal_events = [
            {"type": "error", "sequence_number": 2} | error,
            {"type": "response.failed", "sequence_number": 3, "response": failed},
        ]
        assert conformance.check(encode_sse(opening + terminal_events)).findings == []


def test_alias_resolves_to_its_model():
    request, body = record_sample()
    capture = build_har(build_har_entry(request | {"model": "fast"}, body))
    assert [finding.rule for finding in conformance.check(capture).findings] == ["request.invalid"]
    assert conformance.check(capture, aliases={PRO: "fast"}).findings == []


def test_lightweight_commands_import_no_test_framework(cli, tmp_path):
    (tmp_path / "a.sse").write_bytes(record_sample()[1])
    for arguments in (["--help"], ["rules"], ["rules", "stream.not-closed"], ["check", "a.sse"]):
        result = cli(*arguments, program=[COMMAND], PYTHONPROFILEIMPORTTIME="1")
        imported = {line.rpartition("|")[2].strip() for line in result.output.splitlines()}
        assert result.exit_code == 0
        assert "click" in imported
        assert imported.isdisjoint({"pytest", "hypothesis", "schemathesis", "httpx", "aiohttp"})


def test_unrelated_files_in_a_directory_are_skipped(tmp_path):
    chat = b'data: {"object":"chat.completion.chunk","choices":[]}\n\n'
    others = {
        "__init__.py": b"",
        "a.toml": b"[tool.x]",
        "b.yaml": b"id: 1",
        "c.sse": chat,
        "d.txt": b"HTTP/2 200\n\n" + chat,
    }
    for name, data in (others | {"ours.txt": record_sample()[1]}).items():
        (tmp_path / name).write_bytes(data)
    results = conformance.check(tmp_path)
    assert results.exit_code == 0
    assert len(results.cases) == 1
    assert "Passed over 5 files" in results.notes[0]


def test_message_that_the_model_repeats_is_only_a_warning():
    request, body = record_sample("stream.text", "message-repeated")
    results = conformance.check(build_har(build_har_entry(request, body)))
    assert results.ok
    assert [finding.rule for finding in results.findings] == ["item.said-twice"]


def test_symlinked_directory_is_evaluated_once(cli, tmp_path):
    for name, content in (("captures", record_sample()[1]), ("linked", build_layouts()["sse"])):
        (tmp_path / name).mkdir()
        (tmp_path / name / "a.sse").write_bytes(content)
    (tmp_path / "captures/link").symlink_to(tmp_path / "linked")
    (tmp_path / "linked/cycle").symlink_to(tmp_path / "captures")
    result = cli("check", "captures")
    assert result.exit_code == 1
    assert [case["id"] for case in result.results["cases"]] == ["captures/a.sse#1", "captures/link/a.sse#1"]
