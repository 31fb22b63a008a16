"""Runs the same two-sided cases and the real clients on six gateways, and stores the results that `demo` shows.

It also stores the results of replaying the recordings of the local model servers.

python -m benchmarks.servers.matrix WORK_DIRECTORY [NAME]...

Gateways that WORK_DIRECTORY lacks are installed there. The real clients must be installed.
"""

import json
import subprocess
import sys
from compression import zstd
from pathlib import Path

from benchmarks.servers.gateways import MODELS, run_on_gateway
from benchmarks.servers.processes import CASSETTE_DIRECTORY, COMMAND, ROOT, redact_client_directories
from conformance.clients.catalog import CLIENTS

GATEWAY_NAMES = ("codex-relay", "litellm-bridge", "litellm-proxy", "llm-rosetta", "nginx-tuned", "example-bridge")
RECORDING_NAMES = ("llama.cpp", "ollama")
# With more at once, the real clients can exceed their timeout on a small machine.
_OPTIONS = (f"--model={MODELS[0]}", "--seed=1", "--concurrency=4", *(f"--client={name}" for name in CLIENTS))


def record_gateway(work_directory, name):
    """Test the gateway `name` from `work_directory`, and return its results."""
    # The commands in the results then name the files that `demo` writes by default.
    results, _ = run_on_gateway(work_directory, name, f"reports/demo/{name}", *_OPTIONS)
    results["target"]["recorded"] = results["started"][:10]
    return results


def replay_recording(work_directory, name):
    """Replay the recording `name` with its output in `work_directory`, and return its results."""
    output_directory = work_directory / "reports/demo" / name
    arguments = ["run", f"--replay=cassettes/{name}", f"--out={output_directory}"]
    subprocess.run([*COMMAND, *arguments], cwd=ROOT, stdout=subprocess.DEVNULL)
    return json.loads((output_directory / "results.json").read_text())


def store_results(name, results):
    """Compress `results` into the demo's file for `name`, and print a summary with any run errors."""
    content = redact_client_directories(json.dumps(results, separators=(",", ":")).encode())
    path = CASSETTE_DIRECTORY / "demo" / f"{name}.json.zst"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(zstd.compress(content, level=19))
    client_count = sum(client["basis"] == "run" for client in results["clients"].values())
    summary = f"{len(results['cases'])} cases, {client_count} clients run, {results['seconds']:.0f} s"
    print(f"{name}: {results['verdict']}; {summary}, {path.stat().st_size:,} bytes", flush=True)
    for run_error in results["blockages"]:
        print(f"    {run_error}")


def main(work_path, *names):
    work_directory = Path(work_path).resolve()
    work_directory.mkdir(parents=True, exist_ok=True)
    for name in names or (*GATEWAY_NAMES, *RECORDING_NAMES):
        get_results = replay_recording if name in RECORDING_NAMES else record_gateway
        store_results(name, get_results(work_directory, name))


if __name__ == "__main__":
    main(*sys.argv[1:])
