"""On real servers, compares each client's verdict when it is inferred with its verdict when it is run.

python -m benchmarks.servers.clients WORK_DIRECTORY   Needs micromamba, and the clients installed.
"""

import sys
from pathlib import Path

from benchmarks.servers import record
from benchmarks.servers.processes import run_suite

# The cases from which a client's verdict is inferred.
_INFERENCE_CASES = ["shaped", "stream.text", "content.echo.stream", "tools.function", "tools.apply-patch.stream"]


def compare_verdicts(work_directory, name, port, model):
    """Print both verdicts of each client on the server `name`, which serves `model` on `port`."""

    def get_verdicts(basis, *options):
        options += ("--api-key-env=SERVER_KEY", f"--model=kimi-k3.1-pro={model}")
        options += ("--concurrency=1", "--retries=0", "--timeout=90")
        return run_suite(work_directory, port, f"clients/{name}-{basis}", *options)["clients"]

    inferred_verdicts = get_verdicts("inferred", *(f"--only={case}" for case in _INFERENCE_CASES))
    for client, observed in get_verdicts("run", "--client=all", "--only=client").items():
        inferred = inferred_verdicts[client]
        line = f"{name:<16}{client:<15}inferred {inferred['verdict']:<8} run {observed['verdict']:<8}"
        if inferred["verdict"] != observed["verdict"]:
            line += f"  <- {inferred['reason'][:150]} / {observed['reason'][:200]}"
        print(line, flush=True)


def main(work_path):
    work_directory = Path(work_path).resolve()
    work_directory.mkdir(parents=True, exist_ok=True)
    weights_path = record.import_weights(work_directory)
    with (
        record.start_llama(work_directory, weights_path),
        record.start_reference_server(work_directory),
        record.start_litellm(work_directory),
    ):
        compare_verdicts(work_directory, "litellm-proxy", record.LITELLM_PORT, "kimi-k3.1-pro")
        compare_verdicts(work_directory, "llama.cpp", record.LLAMA_PORT, "smol")
        compare_verdicts(work_directory, "litellm-bridge", record.LITELLM_PORT, "bridge")
    with record.start_ollama(work_directory):
        compare_verdicts(work_directory, "ollama", record.OLLAMA_PORT, "smol")


if __name__ == "__main__":
    main(*sys.argv[1:])
