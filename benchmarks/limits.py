"""`serve` and `proxy` at their limits, under a cap on memory. python -m benchmarks.limits   Needs Linux."""

import asyncio
import json
import re
import resource
import socket
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx

from benchmarks.commands import COMMAND
from benchmarks.peers import build_proxy_command, load_through, start_listener
from tests.builders import find_free_port

MAX_MEMORY_BYTES = 2 << 30
MEBIBYTE = 1 << 20
LINE = "A line of a file that an agent has read, with nothing odd in it.\n"


def read_memory_megabytes(process, field="VmHWM"):
    """Return the peak memory of `process`, or its current memory if `field` is VmRSS."""
    return int(re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) // 1024


def build_long_text(size):
    return json.dumps({"model": "kimi-k3", "input": LINE * (size // (len(LINE) + 1))}).encode()


def build_long_history(size):
    return json.dumps({"model": "kimi-k3", "input": [{"role": "user", "content": LINE}] * (size // 100)}).encode()


def build_nested_request(levels):
    schema = '{"a":' * (levels - 3) + "1" + "}" * (levels - 3)
    return (
        f'{{"model":"kimi-k3","input":"Hi","tools":[{{"type":"function","name":"a","parameters":{schema}}}]}}'.encode()
    )


def post(port, body):
    started = time.perf_counter()
    response = httpx.post(f"http://127.0.0.1:{port}/v1/responses", content=body, timeout=120, trust_env=False)
    return response.status_code, time.perf_counter() - started


def try_limits(name, port, process):
    resource.prlimit(process.pid, resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))

    def show(description, status, seconds):
        print(
            f"{name}, {description}: {status} in {seconds:.2f} s; peak {read_memory_megabytes(process)} MB", flush=True
        )

    for build in (build_long_text, build_long_history):
        for size in (0.6, 6, 60, 70):
            show(f"{build.__name__} of {size} MiB", *post(port, build(int(size * MEBIBYTE))))
    for levels in (200, 201, 1_000_000):
        show(f"{levels:,} levels", *post(port, build_nested_request(levels)))
    with ThreadPoolExecutor(20) as pool:
        statuses, seconds = zip(*pool.map(post, [port] * 20, [build_long_text(60 * MEBIBYTE)] * 20), strict=True)
    show("20 requests of 60 MiB at once", sorted(statuses), max(seconds))
    with ExitStack() as connections:
        for count in (999, 1):
            for _ in range(count):
                connections.enter_context(socket.create_connection(("127.0.0.1", port)))
            time.sleep(0.2)
            show(f"{count} more connections open", *post(port, build_long_text(100)))


def measure_endurance(directory):
    port, upstream = find_free_port(), find_free_port()
    count = 0
    with start_listener(port, *build_proxy_command(port, upstream, directory / "long")) as process:
        while count < 100_000:
            count += asyncio.run(load_through(port, upstream, 7))
            print(f"proxy after {count:,} exchanges: {read_memory_megabytes(process, 'VmRSS')} MB", flush=True)
        stopped = time.perf_counter()
    cases = len(json.loads((directory / "long/results.json").read_text())["cases"])
    print(f"It wrote the results of {cases:,} exchanges {time.perf_counter() - stopped:.0f} s after Ctrl-C.")


def main(directory):
    resource.setrlimit(resource.RLIMIT_NOFILE, (2048, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    server, port = find_free_port(), find_free_port()
    with start_listener(server, COMMAND, "serve", f"--port={server}") as process:
        try_limits("serve", server, process)
        with start_listener(port, *build_proxy_command(port, server, directory / "limits")) as proxy:
            try_limits("proxy", port, proxy)
    print(f"The proxy's exit status was {proxy.returncode}.")
    measure_endurance(directory)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary_directory:
        main(Path(temporary_directory))
