"""Runs the user's application with a local server as its OpenAI base URL."""

import os
import subprocess
from pathlib import Path

from conformance.clients.processes import kill_process_tree
from conformance.core.errors import CannotJudge


def build_environment(base_url: str, key: str, real_key: str | None = None) -> dict[str, str]:
    """Return `os.environ` with `base_url` and `key` as the OpenAI settings, and no variable that holds `real_key`."""
    environment = {name: value for name, value in os.environ.items() if value.strip() != real_key}
    # LangChain prefers OPENAI_API_BASE, and the Agents SDK would send its traces to OpenAI.
    environment |= {"OPENAI_BASE_URL": base_url, "OPENAI_API_BASE": base_url, "OPENAI_API_KEY": key}
    environment.setdefault("OPENAI_AGENTS_DISABLE_TRACING", "1")
    no_proxy_hosts = ",".join(filter(None, [os.environ.get("NO_PROXY") or os.environ.get("no_proxy"), "127.0.0.1"]))
    return environment | {"NO_PROXY": no_proxy_hosts, "no_proxy": no_proxy_hosts}


def run_application(command: list[str], environment: dict[str, str]) -> str:
    """Run `command` with `environment`, and return a description of its failure, or "" if it succeeded."""
    name = Path(command[0]).name
    try:
        # On a terminal the child stays in our process group, so that it can read stdin and receives Ctrl-C.
        child = subprocess.Popen(command, env=environment, start_new_session=not os.isatty(0))
    except OSError as error:
        raise CannotJudge(f"Cannot run {command[0]}: {error.strerror}.") from None
    try:
        status = child.wait()
    except KeyboardInterrupt:
        kill_process_tree(child, grace_seconds=5)
        return f"{name} was interrupted."
    return f"{name} exited with status {status}." if status else ""
