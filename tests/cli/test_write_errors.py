"""A failed write, as on a full disk, exits with 2, names the path and leaves earlier files intact."""

import os
import resource
import sys
from functools import partial

import pytest

from conformance.core.files import CASSETTE_DIRECTORY
from tests.builders import make_fault
from tests.harness import PRO
from tests.servers import HELLO, build_post_command


def make_file_size_limit(max_bytes):
    """Return a function that makes each write past `max_bytes` fail in a child process, with no filename."""
    return partial(resource.setrlimit, resource.RLIMIT_FSIZE, (max_bytes, max_bytes))


def assert_write_error(result, path):
    assert result.exit_code == 2
    assert f"Cannot write {path}" in result.output
    assert "[Errno" not in result.output
    assert "INTERNALERROR" not in result.output


@pytest.fixture(autouse=True)
def no_bytecode(cli):
    """The size limit would truncate cached bytecode too."""
    cli.environment["PYTHONDONTWRITEBYTECODE"] = "1"


def test_run_stops_sending_when_it_cannot_store_a_case(cli, serve):
    server = serve()
    result = cli("run", *cli.build_target_options(server, "--only=stream"), limit=make_file_size_limit(8000))
    assert_write_error(result, result.output_directory)
    assert len(server.received) <= 4
    assert not list(result.output_directory.rglob("*.part"))


def test_failed_write_preserves_the_previous_file(cli, tmp_path):
    results = cli("check", CASSETTE_DIRECTORY / "reference" / f"access@{PRO}.yaml").output_directory / "results.json"
    assert cli("report", results, "--out=site").exit_code == 0
    files = {path: path.read_bytes() for path in (tmp_path / "site").iterdir()}
    assert_write_error(cli("report", results, "--out=site", limit=make_file_size_limit(100)), tmp_path / "site")
    assert {path: path.read_bytes() for path in (tmp_path / "site").iterdir()} == files


@pytest.mark.trial
def test_plugin_reports_a_failed_write(cli):
    arguments = "-p", "conformance.plugin", "--pyargs", "conformance.scenarios.response.test_stream", "--reference"
    program = [sys.executable, "-m", "pytest", "-q", "-pno:cacheprovider", "--capture=no"]
    result = cli(*arguments, program=program, limit=make_file_size_limit(1000), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")
    assert_write_error(result, result.output_directory)


def test_proxy_does_not_blame_the_server_for_a_response_that_it_cannot_buffer(cli, serve, tmp_path):
    server = serve(make_fault("wire", lambda context: context.http_response.frames.insert(0, b": ping\n\n" * 700_000)))
    arguments = "proxy", f"--base-url={server.url}", "--api-key-env=KEY", *build_post_command(HELLO)
    result = cli(*arguments, limit=make_file_size_limit(1 << 20), TMPDIR=str(tmp_path))
    assert_write_error(result, f"a temporary file in {tmp_path}")


def test_failed_write_to_standard_output_exits_with_2(cli, tmp_path):
    def set_limited_stdout():
        os.dup2(os.open(tmp_path / "output.txt", os.O_WRONLY | os.O_CREAT), 1)
        make_file_size_limit(4)()

    result = cli("--version", limit=set_limited_stdout, PYTHONUNBUFFERED="")
    assert result.exit_code == 2
    assert "Cannot write standard output" in result.output
    assert "[Errno" not in result.output


def test_proxy_reports_a_cassette_that_it_cannot_write(cli, tmp_path):
    (tmp_path / "recording").write_text("A file, where the proxy needs a directory.")
    result = cli("proxy", "--reference", "--record=recording", *build_post_command(HELLO))
    assert_write_error(result, "exchange 1 to recording")


def test_closed_pipe_on_standard_output_exits_with_2(cli):
    def set_closed_pipe():
        read_descriptor, write_descriptor = os.pipe()
        os.dup2(write_descriptor, 1)
        os.close(read_descriptor)

    assert cli("rules", limit=set_closed_pipe).exit_code == 2
