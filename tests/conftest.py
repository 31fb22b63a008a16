import contextlib
import gc
import io
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings

from conformance.cli.main import run_cli
from conformance.reference_server.server import ReferenceServer
from tests.collection_cache import use_collection_cache
from tests.harness import KEY, PRO

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

SHARED = Path(__file__).parents[2] / "shared"
# Set this to another release's command, to see which tests that release fails.
OTHER_RELEASE = os.environ.get("KIMI_TEST_COMMAND")
COMMAND = OTHER_RELEASE or str(Path(sys.executable).with_name("kimi-conformance"))


def pytest_collection_finish():
    """Make garbage collections rare, which saves a tenth of the time."""
    gc.freeze()
    gc.set_threshold(400_000)


def pytest_sessionfinish():
    """Skip the garbage collections at exit, which take seconds in each worker."""
    gc.freeze()


class CommandResult:
    """The exit code, the terminal output and the output directory of one command. A traceback fails the test."""

    def __init__(self, exit_code, output, output_directory):
        assert "Traceback (most" not in output, output
        self.exit_code, self.output, self.output_directory = exit_code, output, output_directory

    @property
    def results(self):
        return json.loads((self.output_directory / "results.json").read_text())

    @property
    def rules(self):
        return {finding["rule"] for finding in self.results["findings"]}

    def get_case_ids(self, status):
        """Return the ids of the cases that have `status`."""
        return [case["id"] for case in self.results["cases"] if case["status"] == status]


@contextlib.contextmanager
def _capture_child_output(output):
    """Capture what child processes print, and prepend it to the buffer `output`."""
    with tempfile.TemporaryFile("w+", errors="replace") as file, contextlib.ExitStack() as stack:
        for descriptor in (1, 2):
            stack.callback(os.close, saved := os.dup(descriptor))
            stack.callback(os.dup2, saved, descriptor)
            os.dup2(file.fileno(), descriptor)
        yield
        file.seek(0)
        combined_output = file.read() + output.getvalue()
        output.seek(0)
        output.write(combined_output)


class CommandRunner:
    """Runs the command in `directory`, with API keys and proxies removed from the environment."""

    def __init__(self, directory):
        self.directory = directory
        excluded_suffixes = ("_API_KEY", "_PROXY", "GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY")
        self.environment = {k: v for k, v in os.environ.items() if not k.upper().endswith(excluded_suffixes)} | {
            "KEY": KEY
        }

    def __call__(self, *arguments, program=None, stdin=None, limit=None, **environment):
        """Run the command with `arguments`, and with the variables in `environment` added.

        It runs in this process, unless there is a `program` to run in its place, text for `stdin`, or a function
        `limit` that sets the resource limits of the child process.
        """
        arguments, environment = list(map(str, arguments)), self.environment | environment
        if program or limit or stdin or OTHER_RELEASE:
            process = subprocess.run(
                [*(program or [COMMAND]), *arguments],
                cwd=self.directory,
                env=environment,
                input=stdin or "",
                capture_output=True,
                text=True,
                timeout=120,
                preexec_fn=limit,
            )
            return CommandResult(process.returncode, process.stdout + process.stderr, self.directory / "reports/latest")
        with (
            contextlib.chdir(self.directory),
            patch.dict(os.environ, environment, clear=True),
            contextlib.redirect_stdout(io.StringIO()) as output,
            contextlib.redirect_stderr(io.StringIO()) as errors,
            _capture_child_output(output),
            use_collection_cache(),
        ):
            exit_code = run_cli(arguments)
        return CommandResult(exit_code, output.getvalue() + errors.getvalue(), self.directory / "reports/latest")

    @staticmethod
    def build_target_options(server, *options):
        """Return the options for a fast, sequential run of one model on `server`. `options` override them."""
        models = [] if any("--model" in str(option) for option in options) else [f"--model={PRO}"]
        # generated.seeded starts schemathesis, which takes three seconds.
        skipped = [] if any("generated" in str(option) for option in options) else ["--skip=generated.seeded"]
        return [
            *skipped,
            f"--base-url={getattr(server, 'url', server)}",
            "--api-key-env=KEY",
            "--concurrency=1",
            "--backoff=0",
            *models,
            *options,
        ]

    def run(self, server, *options, **environment):
        """Run the `run` command against `server`, with the options of `build_target_options`."""
        return self("run", *self.build_target_options(server, *options), **environment)


@pytest.fixture
def cli(tmp_path):
    return CommandRunner(tmp_path)


@pytest.fixture
def serve():
    """A function that starts a reference server with `faults`. Its request bodies are listed in `received`."""
    with contextlib.ExitStack() as servers:
        started = []

        def start(*faults, **options):
            server = servers.enter_context(
                ReferenceServer(faults=faults, **{"api_key": KEY} | options).serve_in_thread()
            )
            started.append(server)
            server.received = []
            handle_request = server.service.handle_request

            def record_request(data, *arguments):
                server.received.append(data)
                return handle_request(data, *arguments)

            server.service.handle_request = record_request
            return server

        yield start
    assert [crash for server in started for crash in server.crashes] == []


@pytest.fixture
def shared():
    if not SHARED.is_dir():
        pytest.skip("../shared, with the vendor page and real traffic, is absent")
    return SHARED
