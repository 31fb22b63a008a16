"""Scores the drills, and llmock, on agents with injected bugs, and drills the real clients.

python -m benchmarks.drills agents [BUG]...      Every drill against each correct variant and each bug.
python -m benchmarks.drills llmock PROGRAM       PROGRAM is the `llmock` command, from an environment of its own.
python -m benchmarks.drills clients [CLIENT]...  Install the clients first, with `kimi-conformance install-clients`.
"""

import json
import os
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import httpx

from conformance.clients import catalog, codex
from conformance.clients.execution import NO_TELEMETRY
from conformance.drills.applications import Application, CommandApplication, create_application
from conformance.drills.catalog import DRILLS
from conformance.drills.model import ModelOptions
from conformance.drills.runner import RunOptions
from conformance.drills.session import SessionOptions, run_drills
from conformance.rules.evaluation import RULES
from tests.agents import AGENT_BUGS, IN_NODE, SERVICE_BUGS
from tests.drills.helpers import build_service_commands, find_free_port

AGENTS = {
    "python": [sys.executable, "-S", str(Path(__file__).parents[1] / "tests/agents/agent.py")],
    "node": ["node", str(Path(__file__).parents[1] / "tests/agents/agent.mjs")],
}
INJECTED = [("python", bug) for bug in AGENT_BUGS] + [("node", bug) for bug in IN_NODE]
CORRECT = [
    *(("python", flags) for flags in ("", "stream", "stream noisy", "noisy warns", "stream warns")),
    *(("python", flags) for flags in ("stream raises", "shows-reasoning noisy")),
    *(("node", flags) for flags in ("", "stream", "stream noisy")),
    ("service", ""),
]
# The errors, the faults of a stream and the broken calls that llmock offers.
LLMOCK_FAULTS = [
    {"type": "fail", "status": 429, "retry_after": 2},
    *({"type": "fail", "status": status} for status in (500, 504)),
    *({"type": "fail", "status": status, "times": None} for status in (400, 401, 402, 503)),
    *({"type": "stream_fault", "kind": kind, "after_chunks": 3} for kind in ("disconnect", "truncate", "malformed")),
    {"type": "stream_fault", "kind": "stall", "after_chunks": 3, "stall_seconds": 3},
    *({"type": "tool_fault", "kind": kind} for kind in ("malformed_arguments", "unknown_tool")),
]


def run_all_drills(application, tool="get_weather", **run_options):
    run = RunOptions(model=ModelOptions({tool: None}), **run_options)
    options = SessionOptions(drills=list(DRILLS.values()), label="", format_rerun=shlex.join, run=run)
    return run_drills(application, options)


def run_drills_on_agent(kind, flags):
    if kind == "service":
        start, ready, trigger = build_service_commands(*flags.split())
        application = create_application(trigger, b"", None, start, ready)
    else:
        application = CommandApplication([*AGENTS[kind], *flags.split()])
    # Only --patience decides this bug.
    idle_timeout = 2 if "no-timeout" in flags else None
    return run_all_drills(application, "lookup_order" if kind == "node" else "get_weather", idle_timeout=idle_timeout)


def score_agents(*only):
    bugs = [*INJECTED, *(("service", bug) for bug in SERVICE_BUGS)]
    injected = [(kind, f"stream noisy {bug}") for kind, bug in bugs if not only or bug in only]
    correct = [] if only else CORRECT
    jobs = [*correct, *injected]
    named_count = false_alarm_count = surplus_count = 0
    with ThreadPoolExecutor(2) as pool:
        for (kind, flags), results in zip(jobs, pool.map(run_drills_on_agent, *zip(*jobs, strict=True)), strict=True):
            actual = {rule for defect in results.defects for rule in defect.rules}
            expected = {rule_id for rule_id, rule in RULES.items() if set(rule.detected_faults) & set(flags.split())}
            named_count += bool(expected & actual)
            false_alarm_count += bool(actual and not expected)
            surplus_count += bool(expected and actual - expected)
            mark = "" if actual == expected else "<-"
            print(f"{kind} {flags}: {results.seconds:.0f} s, {sorted(actual)}", mark, *results.blockages, flush=True)
    print(f"Named {named_count} of {len(injected)} bugs, {surplus_count} with further rules.")
    print(f"Failed {false_alarm_count} of {len(correct)} correct applications.")


def score_llmock(program):
    """A bug counts as named if any fault brings a finding that the same agent without the bug does not get."""
    port = find_free_port()
    url = f"http://127.0.0.1:{port}"
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    server = subprocess.Popen([program, "serve", "--host=127.0.0.1", f"--port={port}"], **quiet)
    admin = httpx.Client(base_url=f"{url}/_llmock", trust_env=False, transport=httpx.HTTPTransport(retries=8))

    def run_faults(language, *bugs):
        findings, statuses = set(), []
        for fault in LLMOCK_FAULTS:
            admin.post("/reset")
            admin.post("/scenario", json={"behaviors": [fault]}).raise_for_status()
            deadline = time.monotonic() + 15
            application = CommandApplication([*AGENTS[language], "stream", *bugs])
            statuses.append(application.run(f"{url}/v1", {}, lambda end=deadline: time.monotonic() > end).status)
            findings |= {(json.dumps(fault), finding["code"]) for finding in admin.get("/verdict").json()["findings"]}
        return findings, statuses

    try:
        baseline = {language: run_faults(language) for language in AGENTS}
        print(
            "Correct agents:",
            {language: sorted({code for _, code in observed[0]}) for language, observed in baseline.items()},
        )
        named = shown = 0
        for language, bug in INJECTED:
            findings, statuses = run_faults(language, bug)
            codes = sorted({code for _, code in findings - baseline[language][0]})
            named += bool(codes)
            shown += bool(codes) or statuses != baseline[language][1]
            print(language, bug, codes, "" if statuses == baseline[language][1] else "(another exit status)")
        print(f"llmock names {named} of {len(INJECTED)} bugs. With those that change an exit status, it shows {shown}.")
    finally:
        server.terminate()


class ClientApplication(Application):
    """A streamed tool loop in the real `client`, with `home_directory` as its home."""

    def __init__(self, client, home_directory):
        self.client, self.home_directory = client, home_directory

    def run(self, base_url, variables, should_stop):
        environment = NO_TELEMETRY | {
            "PATH": os.environ["PATH"],
            "HOME": self.home_directory,
            "CODEX_HOME": self.home_directory,
            "NODE_PATH": f"{catalog.get_clients_directory()}/node_modules",
        }
        application = CommandApplication(self.build_command(base_url))
        with patch.dict(os.environ, environment, clear=True):
            return application.run(base_url, variables, should_stop)

    def build_command(self, base_url):
        programs = Path(__file__).with_name("drilled")
        if self.client.runtime == "python":
            return [str(catalog.get_python_path()), "-I", str(programs / "clients.py"), self.client.name]
        if self.client.runtime == "node":
            return ["node", str(programs / "clients.cjs"), self.client.name]
        # Its prompt names its directories, so each run has the same ones, as a user's runs would.
        codex.write_settings(Path(self.home_directory), base_url, "kimi-k3.1-pro")
        (work_directory := Path(self.home_directory, "work")).mkdir(exist_ok=True)
        # These are Codex's own defaults, which our settings turn off.
        retries = [f"-cmodel_providers.local.{name}" for name in ("request_max_retries=4", "stream_max_retries=5")]
        options = [*retries, "--skip-git-repo-check", "-C", str(work_directory)]
        return [catalog.find_codex_executable(), "exec", *options, "Write a note."]


def score_clients(*names):
    for name in catalog.select_installed_clients(list(names) or ["all"]):
        tool = "apply_patch" if name == "codex" else "get_weather"
        with TemporaryDirectory() as home_directory:
            results = run_all_drills(ClientApplication(catalog.CLIENTS[name], home_directory), tool)
        print(f"{name}: {results.seconds:.0f} s", *results.blockages, *results.notes)
        for drill_name, drill in results.drills.items():
            if drill.verdict != "survives" and not results.blockages:
                print(f"  {drill_name} {drill.verdict}: {drill.reason}", flush=True)


if __name__ == "__main__":
    {"agents": score_agents, "llmock": score_llmock, "clients": score_clients}[sys.argv[1]](*sys.argv[2:])
