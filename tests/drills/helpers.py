"""Runs the drills in the test's process, mostly on functions, which is quick."""

import asyncio
import json
import os
import shlex
import socket
import sys
import urllib.request
from pathlib import Path

from conformance.drills.applications import Application, FunctionApplication
from conformance.drills.catalog import select_drills
from conformance.drills.model import ModelOptions
from conformance.drills.runner import RunOptions
from conformance.drills.session import SessionOptions, run_drills
from tests.agents import agent

# These options shorten the start of the interpreter, which a drill repeats for each run.
PYTHON = [sys.executable, "-S", "-Xlazy_imports=all"]
AGENT = [*PYTHON, agent.__file__]
WEATHER = ModelOptions({"get_weather": None})


def run_drills_on_application(application, only=(), skip=(), model=WEATHER, **run_options):
    options = SessionOptions(
        drills=select_drills(only, skip), label="", format_rerun=shlex.join, run=RunOptions(model=model, **run_options)
    )
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as async_runner:
        if not isinstance(application, Application):
            application = FunctionApplication(application, async_runner)
        return run_drills(application, options)


def run_drills_on_function(function, *only, **options):
    return run_drills_on_application(function, only, model=ModelOptions(), **options)


def run_drills_on_agent(*flags, **options):
    return run_drills_on_application(lambda: agent.Agent(*flags).run(), **options)


def get_verdicts(results):
    assert results.blockages == [] or "No drill could be evaluated" in results.blockages[0]
    return {name: drill.verdict for name, drill in results.drills.items()}


def get_drill_names(results, verdict):
    return {name for name, drill in results.drills.items() if drill.verdict == verdict}


def post(text="Hi", **fields):
    """Return the JSON body of the response, whatever its status."""
    body = json.dumps({"model": "kimi-k3", "input": text} | fields).encode()
    try:
        response = urllib.request.urlopen(os.environ["OPENAI_BASE_URL"] + "/responses", body)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return json.load(response)


def get_text(response):
    messages = [item for item in response.get("output", []) if item["type"] == "message"]
    return "".join(item["content"][0]["text"] for item in messages)


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def build_service_commands(*flags, user="$KIMI_DRILL_USER"):
    """Return the start command, the readiness URL and the trigger of the test service with `flags`."""
    port = find_free_port()
    start = shlex.join([*PYTHON, str(Path(agent.__file__).with_name("service.py")), str(port), *flags])
    return start, f"http://127.0.0.1:{port}/", ["sh", "-c", f"exec curl -sSN http://127.0.0.1:{port}/chat/{user}"]
