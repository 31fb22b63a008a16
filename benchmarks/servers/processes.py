"""Installs servers in a work directory, runs them on loopback, and runs the suite against them."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import httpx

from conformance.recording.captures import read_capture
from conformance.recording.cassette import serialize_cassette

ROOT = Path(__file__).parents[2]
CASSETTE_DIRECTORY = ROOT / "cassettes"
API_KEY = "sk-loopback-only-key"
COMMAND = [sys.executable, "-m", "conformance"]
# LiteLLM's dependencies do not support the latest Python, so the gateways have their own interpreter.
_GATEWAY_PYTHON = os.environ.get("GATEWAY_PYTHON", "python3.14")
_STARTUP_TIMEOUT_SECONDS = 180
# LiteLLM downloads each of these files at startup, unless it is told to use its local copy.
_LITELLM_FILES = ("MODEL_COST_MAP", "ANTHROPIC_BETA_HEADERS", "AUTOROUTER_PRESETS", "BLOG_POSTS", "POLICY_TEMPLATES")
_KEY_VARIABLES = {"SERVER_KEY": API_KEY, "UPSTREAM_KEY": API_KEY}


def install_with_pip(work_directory, program, requirement):
    """Install `requirement` in its own environment in `work_directory`, once. Return the path of `program`."""
    path = work_directory / program / "bin" / program
    if not path.exists():
        subprocess.run([_GATEWAY_PYTHON, "-m", "venv", work_directory / program], check=True)
        subprocess.run([path.with_name("pip"), "install", "-q", requirement], check=True)
    return path


def install_with_micromamba(work_directory, name, package):
    """Install `package` from conda-forge in the environment `name` in `work_directory`, once. Return its bin/."""
    prefix = work_directory / name
    if not prefix.exists():
        subprocess.run(["micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", package], check=True)
    return prefix / "bin"


def install_litellm(work_directory):
    """Install LiteLLM in `work_directory`, and return the path of its program."""
    return install_with_pip(work_directory, "litellm", "litellm[proxy]==1.108.*")


def build_server_environment(directory):
    """Return the environment of a server that has `directory` as its home, and neither downloads nor telemetry."""
    offline_variables = {f"LITELLM_LOCAL_{name}": "true" for name in _LITELLM_FILES}
    offline_variables |= {"OLLAMA_NO_CLOUD": "1", "DO_NOT_TRACK": "1"}
    return os.environ | offline_variables | _KEY_VARIABLES | {"HOME": str(directory)}


@contextmanager
def start_server(directory, command, port, health_path="/", *, is_proxy=False, **variables):
    """Run `command` in `directory` with the environment `variables`, and wait for `health_path` on `port`.

    If `is_proxy`, a 5xx status also means that it is ready, because its upstream has not started yet.
    """
    log_path = directory / f"{port}.log"
    environment = build_server_environment(directory) | variables
    with log_path.open("w") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, cwd=directory)
    try:
        deadline = time.monotonic() + _STARTUP_TIMEOUT_SECONDS
        while True:
            with suppress(httpx.TransportError):
                if httpx.get(f"http://127.0.0.1:{port}{health_path}", trust_env=False).status_code < 500 or is_proxy:
                    break
            if process.poll() is not None or time.monotonic() > deadline:
                sys.exit(f"{command[0]} did not start:\n{log_path.read_text()[-2000:]}")
            time.sleep(0.2)
        yield
    finally:
        process.terminate()
        process.wait()


def run_suite(directory, port, output_directory, *options, command=COMMAND):
    """Run `command` in `directory` against `port`, and return the results that it writes to `output_directory`."""
    arguments = [*command, "run", f"--base-url=http://127.0.0.1:{port}", f"--out={output_directory}", *options]
    process = subprocess.run(arguments, env=os.environ | _KEY_VARIABLES, cwd=directory, capture_output=True, text=True)
    results_path = directory / output_directory / "results.json"
    if not results_path.exists():
        sys.exit(f"The run wrote no results:\n{process.stderr}")
    return json.loads(results_path.read_text())


def redact_client_directories(content):
    """Replace the temporary working directory that Codex tells the model in the bytes `content`."""
    return re.sub(rb"/tmp/kimi-client-\w+/0(/work)?", b"/project", content)


def redact_recording(directory):
    """Apply `redact_client_directories` to the requests that Codex sent in the recording in `directory`."""
    for path in directory.glob("client.codex*"):
        exchanges = [
            replace(exchange, request=redact_client_directories(exchange.request)) for exchange in read_capture(path)
        ]
        path.write_bytes(serialize_cassette(exchanges))
