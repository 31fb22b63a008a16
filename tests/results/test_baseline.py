import tomllib

import pytest

import conformance
from conformance.reference_server.faults import find_fault
from tests.builders import make_fault, make_refusal_fault, record_sample
from tests.harness import PRO

BASELINE = "--baseline=known.toml"


def test_the_life_of_a_baseline(cli, serve, tmp_path):
    server, file = serve("no-output-index", "developer-messages-dropped"), tmp_path / "known.toml"
    some = BASELINE, "--only=input", "--only=stream"
    assert cli.run(server, *some).exit_code == 2
    assert server.received == []
    assert cli.run(server, *some, "--update-baseline").exit_code == 0
    entries = tomllib.loads(file.read_text())["known"]
    assert [(entry["rule"], entry.get("cases", [])[:1]) for entry in entries] == [
        ("probe.input-dropped", ["input.message.developer-parts"]),
        ("shape.missing-field", []),
    ]
    file.write_text("# Ours.\n" + file.read_text().replace("Not yet explained.", "Upstream."))
    edited = file.read_text()
    server.service.seed = 9
    assert cli.run(server, *some, "--update-baseline").exit_code == 0
    assert file.read_text() == edited

    # Another field under the same rule is a new failure.
    server.service.faults.append(find_fault("no-annotations"))
    outcome = cli.run(server, BASELINE, "--suite=smoke")
    assert outcome.exit_code == 1
    assert "annotations" in outcome.output

    server.service.faults[:] = [find_fault("no-output-index")]
    assert cli.run(server, BASELINE, "--suite=smoke").exit_code == 0
    outcome = cli.run(server, *some)
    assert outcome.exit_code == 1
    assert len(outcome.results["stale"]) == 1
    assert cli.run(server, *some, "--update-baseline").exit_code == 0
    assert "# Ours." in file.read_text()
    assert "Upstream." in file.read_text()
    assert "input-dropped" not in file.read_text()


def test_a_blocked_case_is_neither_suppressed_nor_stale(cli, serve, tmp_path):
    (tmp_path / "known.toml").write_text('[[known]]\nrule = "stream.not-closed"\nreason = "Known."\n')
    outcome = cli.run(serve(make_refusal_fault(403, when=lambda turn: "tools" in turn.body)), BASELINE, "--suite=smoke")
    assert outcome.exit_code == 2
    assert outcome.results["stale"] == []


def test_an_entry_holds_only_for_its_models(cli, serve, tmp_path):
    (tmp_path / "known.toml").write_text(
        f'[[known]]\nrule = "response.fixed-field"\nmodels = ["{PRO}"]\nreason = "Known."\n'
    )
    options = BASELINE, "--only=stream.text", f"--model={PRO}", "--model=kimi-k3"
    confined = make_fault("response", lambda turn: turn.response.update(store=turn.body["model"] == PRO))
    assert cli.run(serve(confined), *options).exit_code == 0
    assert cli.run(serve("store-true"), *options).exit_code == 1


def test_check_takes_the_same_baseline(tmp_path):
    capture, file = tmp_path / "a [1]@x.sse", tmp_path / "known.toml"
    capture.write_bytes(record_sample("stream.text", "store-true")[1])
    assert conformance.check(capture, baseline=file, update_baseline=True).ok
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    assert conformance.check(capture, baseline=file).ok
    capture.write_bytes(record_sample()[1])
    assert conformance.check(capture, baseline=file).exit_code == 1
    file.write_bytes(file.read_bytes() + b"intermittent = true\r\n")
    assert conformance.check(capture, baseline=file).ok


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('rule = "stream.typo"\nreason = "x"', "does not exist"),
        ('rule = "usage.zero"\nreason = " "', "no reason"),
        ('rule = "usage.zero"\nreason = "x"\ncase = "a"', "unknown field `case`"),
    ],
)
def test_a_bad_baseline_names_the_cause(tmp_path, entry, cause):
    (tmp_path / "known.toml").write_text(f"[[known]]\n{entry}\n")
    with pytest.raises(conformance.CannotJudge, match=cause):
        conformance.check(b"{}", baseline=tmp_path / "known.toml")


def test_a_baseline_holds_when_another_choice_of_models_moves_a_case(cli, serve):
    server, options = serve("invalid-gets-500"), (BASELINE, "--only=generated.invalid.09c71047", "--retries=0")
    assert cli.run(server, *options, "--update-baseline").rules == {"error.blames-server"}
    outcome = cli.run(server, *options, "--model=kimi-k3")
    assert outcome.exit_code == 0
    assert outcome.rules == {"error.blames-server"}


def test_updating_keeps_the_comments_of_other_entries_and_needs_no_final_newline(tmp_path):
    file = tmp_path / "known.toml"
    stale, retained = (
        f'[[known]]\nrule = "{rule}"\nreason = "Known."' for rule in ("usage.total", "stream.not-closed")
    )
    file.write_text(f'{stale}\n\n# Comes and goes.\n{retained}\nmodels = ["*"]\nintermittent = true')
    assert conformance.check(record_sample("stream.text", "store-true")[1], baseline=file, update_baseline=True).ok
    assert f"# Comes and goes.\n{retained}" in file.read_text()
    assert [entry["rule"] for entry in tomllib.loads(file.read_text())["known"]] == [
        "stream.not-closed",
        "response.fixed-field",
    ]
