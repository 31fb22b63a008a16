"""Installs llama.cpp, Ollama and LiteLLM, runs them on loopback, and records each into cassettes/.

python -m benchmarks.servers.record [WORK_DIRECTORY] [RECORDING]...   Needs micromamba, 5 GB and the real clients.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from benchmarks.servers.processes import (
    API_KEY,
    CASSETTE_DIRECTORY,
    COMMAND,
    build_server_environment,
    install_litellm,
    install_with_micromamba,
    redact_recording,
    run_suite,
    start_server,
)

LLAMA_PORT, LITELLM_PORT, OLLAMA_PORT, REFERENCE_PORT = 18181, 18183, 18184, 18186
_CONFIGURATION_DIRECTORY = Path(__file__).parent
_MODEL_REPOSITORY = "HuggingFaceTB/SmolLM2-360M-Instruct"
# These cases make a recording large, and show nothing that the others do not.
_SKIPPED_CASES = (
    *("generated.*", "content.long-*", "effort.*", "reasoning.effort.m*", "search.images*", "cache.ttl.5m"),
    *("images.in-message.*l*", "images.in-message.high", "history.output.parts-*", "tools.*description"),
)
_COMMON_OPTIONS = ["--client=all", *(f"--skip={name}" for name in _SKIPPED_CASES)]
# The small model never finishes Codex's task: it writes or calls tools without end.
_SMALL_MODEL_OPTIONS = [*_COMMON_OPTIONS, "--skip=client.codex"]


def _get_ollama(work_directory):
    """Return the path of Ollama in `work_directory`, and its environment variables."""
    program = install_with_micromamba(work_directory, "ollama", "ollama=0.24.0=cpu*") / "ollama"
    return program, {"OLLAMA_HOST": f"127.0.0.1:{OLLAMA_PORT}", "OLLAMA_MODELS": str(work_directory / "models")}


def start_ollama(work_directory):
    """Return a context manager that runs Ollama from `work_directory`."""
    program, variables = _get_ollama(work_directory)
    return start_server(work_directory, [program, "serve"], OLLAMA_PORT, **variables)


def import_weights(work_directory):
    """Download the model to `work_directory`, and have Ollama convert it. Return the path of the GGUF file."""
    weights_directory, model_file = work_directory / "weights", work_directory / "Modelfile"
    if not weights_directory.exists():
        from huggingface_hub import snapshot_download

        file_patterns = ["*.json", "model.safetensors"]
        snapshot_download(_MODEL_REPOSITORY, allow_patterns=file_patterns, local_dir=weights_directory)
    template = (_CONFIGURATION_DIRECTORY / "Modelfile").read_text()
    model_file.write_text(template.replace("FROM weights", f"FROM {weights_directory}"))
    program, variables = _get_ollama(work_directory)
    environment = build_server_environment(work_directory) | variables
    with start_ollama(work_directory):
        subprocess.check_output([program, "create", "smol", "-q", "q8_0", "-f", model_file], env=environment)
        description = subprocess.check_output([program, "show", "smol", "--modelfile"], env=environment, text=True)
    return next(line.removeprefix("FROM ") for line in description.splitlines() if line.startswith("FROM "))


def start_llama(work_directory, weights_path, reasoning="on"):
    """Return a context manager that runs llama.cpp from `work_directory` on `weights_path`, with `reasoning`."""
    command = [
        install_with_micromamba(work_directory, "llama", "llama.cpp=9222=cpu*") / "llama-server",
        *("-m", weights_path, "-a", "smol", "--chat-template-file", _CONFIGURATION_DIRECTORY / "chat.jinja"),
        *("--host", "127.0.0.1", "--port", str(LLAMA_PORT), "--api-key", API_KEY, "--offline", "--no-ui"),
        *("-c", "4096", "-np", "1", "--temp", "0", "--threads", "1"),
        *("--reasoning", reasoning, "--reasoning-budget", "16"),
    ]
    return start_server(work_directory, command, LLAMA_PORT, "/health")


def start_litellm(work_directory):
    """Return a context manager that runs LiteLLM from `work_directory`, before llama.cpp and the reference server."""
    command = [install_litellm(work_directory), "--config", _CONFIGURATION_DIRECTORY / "litellm.yaml"]
    command += ["--host", "127.0.0.1", "--port", str(LITELLM_PORT)]
    return start_server(work_directory, command, LITELLM_PORT, "/health/liveliness")


def start_reference_server(work_directory):
    """Return a context manager that runs the reference server in `work_directory`."""
    command = [*COMMAND, "serve", "--port", str(REFERENCE_PORT), "--api-key", API_KEY]
    return start_server(work_directory, command, REFERENCE_PORT)


def main(work_path=".nox/real-servers", *selected_names):
    work_directory = Path(work_path).resolve()
    work_directory.mkdir(parents=True, exist_ok=True)

    def record_server(name, label, port, model, options):
        if selected_names and name not in selected_names:
            return
        # A recording would keep the cases that do not run again.
        recording = CASSETTE_DIRECTORY / name
        shutil.rmtree(recording, ignore_errors=True)
        options = [f"--label={label}", f"--model={model}", f"--record={recording}", *options]
        options += ["--concurrency=1", "--backoff=0.1", "--retries=1"]
        options += [] if port == OLLAMA_PORT else ["--api-key-env=SERVER_KEY"]
        results = run_suite(work_directory, port, f"reports/{name}", *options)
        redact_recording(recording)
        print(f"{name}: exit {results['exit_code']}", flush=True)

    weights_path, small_model = import_weights(work_directory), "kimi-k3.1-pro=smol"
    with start_ollama(work_directory):
        record_server("ollama", "Ollama 0.24.0 with SmolLM2", OLLAMA_PORT, small_model, _SMALL_MODEL_OPTIONS)
    with start_llama(work_directory, weights_path, reasoning="off"):
        label, options = "llama.cpp 9222 without reasoning", ["--only=stream", "--only=format"]
        record_server("variants/llama.cpp-no-reasoning", label, LLAMA_PORT, small_model, options)
    with (
        start_llama(work_directory, weights_path),
        start_reference_server(work_directory),
        start_litellm(work_directory),
    ):
        record_server("llama.cpp", "llama.cpp 9222 with SmolLM2", LLAMA_PORT, small_model, _SMALL_MODEL_OPTIONS)
        label = "LiteLLM 1.108 bridging to llama.cpp"
        record_server("litellm-bridge", label, LITELLM_PORT, "kimi-k3.1-pro=bridge", _SMALL_MODEL_OPTIONS)
        label = "LiteLLM 1.108 before our reference server"
        record_server("litellm-proxy", label, LITELLM_PORT, "kimi-k3.1-pro", _COMMON_OPTIONS)
        label = "LiteLLM 1.108 without supports_reasoning"
        record_server("variants/litellm-no-effort", label, LITELLM_PORT, "kimi-k3.1-pro-highspeed", ["--suite=smoke"])
    if not selected_names or "reference" in selected_names:
        paths = [f"--record={CASSETTE_DIRECTORY / 'reference'}", f"--out={work_directory / 'reports/reference'}"]
        subprocess.run([*COMMAND, "run", "--reference", "--suite=smoke", *paths], check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
