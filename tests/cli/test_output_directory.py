"""Commands replace only the files in `--out` that they generated."""

import pytest

from tests.builders import (
    record_sample,
)

SMOKE = "--suite=smoke"


@pytest.mark.parametrize("name", ["summary.md", "results.json", "junit.xml", "snapshot.json", "exchanges/mine.txt"])
def test_user_file_in_the_output_directory_is_not_overwritten(cli, serve, tmp_path, name):
    (tmp_path / "out/exchanges").mkdir(parents=True)
    (tmp_path / "out" / name).write_text("Mine.")
    server = serve()
    result = cli.run(server, SMOKE, "--out=out")
    assert result.exit_code == 2
    assert name.partition("/")[0] in result.output
    assert server.received == []
    assert (tmp_path / "out" / name).read_text() == "Mine."


def test_check_and_report_replace_only_generated_files(cli, tmp_path):
    (tmp_path / "a.sse").write_bytes(record_sample("stream.text", "sequence-gap")[1])
    for _ in range(2):
        assert cli("check", ".", "--out=.").exit_code == 0
        assert cli("report", "results.json", "--out=.").exit_code == 0
    (tmp_path / "report.html").write_text("<html>Mine.</html>")
    assert cli("check", "a.sse", "--out=.").exit_code == 2
    assert cli("report", "results.json", "--out=.").exit_code == 2
    assert (tmp_path / "report.html").read_text() == "<html>Mine.</html>"


def test_new_run_archives_the_previous_exchanges(cli, serve):
    for _ in range(2):
        result = cli.run(serve(), "--only=stream.text")
    (archive,) = (result.output_directory / "earlier").iterdir()
    assert cli("run", "--replay", archive).exit_code == 0
    assert cli("check", archive).exit_code == 0
