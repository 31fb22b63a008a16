"""Lists the supported real clients, and installs them in a directory outside our own environment."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from conformance.core.errors import CannotJudge
from conformance.core.files import get_cache_directory, write_atomically

PROGRAMS_DIRECTORY = Path(__file__).with_name("programs")


@dataclass(frozen=True)
class Client:
    """A real client: its command-line name, its title in reports, its runtime and its pinned packages."""

    name: str
    title: str
    runtime: Literal["python", "node", "codex"]
    packages: tuple[str, ...]


CLIENTS = {
    client.name: client
    for client in (
        Client("codex", "Codex", "codex", ("@openai/codex@0.177.4",)),
        Client("openai-python", "the OpenAI SDK for Python", "python", ("openai==3.77.0",)),
        Client("openai-node", "the OpenAI SDK for Node", "node", ("openai@7.83.0",)),
        Client("vercel-ai", "the Vercel AI SDK", "node", ("ai@7.1.24", "@ai-sdk/openai@4.0.145", "zod@4.7.3")),
        Client("pydantic-ai", "Pydantic AI", "python", ("pydantic-ai-slim[openai]==2.85.0",)),
        Client("langchain", "LangChain", "python", ("langchain-openai==1.8.11",)),
        Client("openai-agents", "the OpenAI Agents SDK", "python", ("openai-agents==0.30.0",)),
    )
}


def get_clients_directory() -> Path:
    """Return the directory in which clients are installed: `KIMI_CLIENTS`, or one in the user's cache."""
    return Path(os.environ.get("KIMI_CLIENTS") or get_cache_directory() / "clients").resolve()


def get_python_path() -> Path:
    """Return the interpreter of the Python clients' virtual environment."""
    return get_clients_directory() / "python" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def find_codex_executable() -> str | None:
    """Return the `codex` executable from PATH or from the clients directory, or None."""
    return shutil.which("codex") or shutil.which("codex", path=get_clients_directory() / "node_modules" / ".bin")


def is_installed(client: Client) -> bool:
    """Return whether `client` and its runtime are installed. A library must have its pinned version."""
    if client.runtime == "codex":
        return find_codex_executable() is not None
    marker_file = get_clients_directory() / f"{client.name}.installed"
    # The driver programs are written for the pinned versions.
    is_current = marker_file.exists() and marker_file.read_text(encoding="utf-8").split() == list(client.packages)
    return is_current and (client.runtime == "python" or bool(shutil.which("node")))


def _split_names(entries: list[str]) -> list[str]:
    return [name.strip().lower() for entry in entries for name in entry.split(",")]


def parse_client_names(names: list[str]) -> list[Client]:
    """Return the clients in `names`, whose entries may be comma-separated. Raises CannotJudge for an unknown name."""
    names = _split_names(names)
    if unknown := [name for name in names if name not in (*CLIENTS, "all")]:
        raise CannotJudge(f"There is no client {unknown[0]!r}. There are: {', '.join(CLIENTS)}, and all.")
    return [client for name, client in CLIENTS.items() if name in names or "all" in names]


def select_installed_clients(names: list[str]) -> list[str]:
    """Return the names of the clients to run. `all` in `names` means every installed client.

    Raises CannotJudge if a named client is not installed, or if `all` matches none.
    """
    installed = [client.name for client in parse_client_names(names) if is_installed(client)]
    missing = [name for name in _split_names(names) if name not in installed and (name != "all" or not installed)]
    if missing:
        raise CannotJudge(
            f"Not installed: {', '.join(missing)}. Run: kimi-conformance install-clients {' '.join(missing)}"
        )
    return installed


def install_clients_locally(clients: list[Client]) -> None:
    """Install the pinned packages of `clients` into the clients directory, with pip and npm."""
    get_clients_directory().mkdir(parents=True, exist_ok=True)
    if python_clients := [client for client in clients if client.runtime == "python"]:
        _run_installer([sys.executable, "-m", "venv", get_clients_directory() / "python"])
        _install_packages([get_python_path(), "-m", "pip", "install", "--quiet"], python_clients)
    if node_clients := [client for client in clients if client.runtime != "python"]:
        if not (npm := shutil.which("npm")):
            raise CannotJudge("The clients for Node, and Codex, need Node.js 26 or later with npm on PATH.")
        npm_options = ["--save-exact", "--ignore-scripts", "--no-audit", "--no-fund"]
        _install_packages([npm, "install", "--prefix", get_clients_directory(), *npm_options], node_clients)


def _run_installer(command: list[str | Path]) -> None:
    if subprocess.run(command, check=False).returncode:
        raise CannotJudge(f"Installing failed in: {' '.join(map(str, command))}")


def _install_packages(command: list[str | Path], clients: list[Client]) -> None:
    """Run `command` with the packages of `clients`, and record each client's versions in a marker file."""
    _run_installer([*command, *[*client.packages for client in clients]])
    for client in clients:
        write_atomically(get_clients_directory() / f"{client.name}.installed", "\n".join(client.packages))
