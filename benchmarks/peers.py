"""Compares `proxy` with mitmdump, with eight concurrent clients on loopback.

python -m benchmarks.peers [WORK_DIRECTORY]   Installs mitmproxy there.
"""

import asyncio
import json
import os
import signal
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from benchmarks.commands import COMMAND
from tests.builders import find_free_port, record_sample
from tests.harness import KEY

CLIENTS, SECONDS = 8, 10
END = b"0\r\n\r\n"
SENT, STREAM = record_sample()
BODY = json.dumps(SENT)
REQUEST = (
    f"POST /v1/responses HTTP/1.1\r\nhost: 127.0.0.1\r\ncontent-type: application/json\r\n"
    f"content-length: {len(BODY)}\r\n\r\n{BODY}"
).encode()
HEAD = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\ntransfer-encoding: chunked\r\n\r\n"


def install(work_directory):
    if not (work_directory / "mitm").exists():
        subprocess.run([sys.executable, "-m", "venv", work_directory / "mitm"], check=True)
        subprocess.run([work_directory / "mitm/bin/pip", "install", "-q", "mitmproxy==12.3.2"], check=True)


@contextmanager
def start_listener(port, *command):
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        for _ in range(300):
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield process
    finally:
        process.send_signal(signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            process.wait(120)
        process.kill()


async def load(port, seconds=SECONDS):
    """Send requests to `port` for `seconds`. Return the number of exchanges and the mean event count."""
    counts, end = [], time.perf_counter() + seconds

    async def run_client():
        reader, writer = await asyncio.open_connection("127.0.0.1", port, limit=1 << 24)
        while time.perf_counter() < end:
            writer.write(REQUEST)
            response = await reader.readuntil(b"\r\n" + END)
            assert b"response.completed" in response
            counts.append(response.count(b"event: "))
        writer.close()

    await asyncio.gather(*(run_client() for _ in range(CLIENTS)))
    return len(counts), statistics.mean(counts)


@asynccontextmanager
async def serve_static_stream(port, stream, pause=0, written=None):
    """Answer every request on `port` with `stream`. With a `pause` between frames, log their times in `written`."""

    writers = []

    async def handle_connection(reader, writer):
        writers.append(writer)
        with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            while await reader.readuntil(BODY.encode()):
                if not pause:
                    writer.write(b"%s%x\r\n%s\r\n%s" % (HEAD, len(stream), stream, END))
                    continue
                writer.write(HEAD)
                for frame in stream.split(b"\n\n")[:-1]:
                    await asyncio.sleep(pause)
                    written.append(time.perf_counter())
                    writer.write(b"%x\r\n%s\n\n\r\n" % (len(frame) + 2, frame))
                writer.write(END)

    server = await asyncio.start_server(handle_connection, "127.0.0.1", port)
    yield
    for closable in (server, *writers):
        closable.close()
    await asyncio.sleep(0.1)


async def measure_delta_delay(port, upstream_port):
    """Return the median time in milliseconds that the proxy on `port` takes to forward a delta."""
    written, delays = [], []
    async with serve_static_stream(upstream_port, STREAM, 0.01, written):
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(REQUEST)
        while b"response.completed" not in await reader.readuntil(b"\n\n"):
            delays.append(time.perf_counter() - written[-1])
    return statistics.median(delays) * 1000


async def load_through(port, upstream_port, seconds=SECONDS):
    async with serve_static_stream(upstream_port, STREAM):
        return (await load(port, seconds))[0]


def measure_proxy_rate(port, upstream, *command):
    """Return the exchanges per second of `command`, with and without the time that it takes to exit."""
    with start_listener(port, *command):
        started = time.perf_counter()
        count = asyncio.run(load_through(port, upstream))
    return count / (time.perf_counter() - started), count / SECONDS


def build_proxy_command(port, upstream, output_directory):
    return COMMAND, "proxy", f"--base-url=http://127.0.0.1:{upstream}", f"--port={port}", f"--out={output_directory}"


def compare_proxies(work_directory, directory):
    port, upstream = find_free_port(), find_free_port()
    options = f"--mode=reverse:http://127.0.0.1:{upstream}@127.0.0.1:{port}", "-q", "-w", directory / "flows"
    peer, _ = measure_proxy_rate(
        port, upstream, work_directory / "mitm/bin/mitmdump", *options, "--set", f"confdir={directory}"
    )
    print(f"mitmdump: {peer:,.0f} a second")
    os.environ["KEY"] = KEY
    for name, key in (("with no key", []), ("with a key to redact", ["--api-key-env=KEY"])):
        rate, live_rate = measure_proxy_rate(
            port, upstream, *build_proxy_command(port, upstream, directory / name), *key
        )
        results = json.loads((directory / name / "results.json").read_text())
        assert results["findings"] == []
        assert len(results["cases"]) == round(live_rate * SECONDS)
        print(f"proxy, {name}: {rate:,.0f} a second, {rate / peer:.2f}x; {live_rate:,.0f} while clients were sending")
    with start_listener(port, *build_proxy_command(port, upstream, directory / "delay")):
        print(f"A delta takes {asyncio.run(measure_delta_delay(port, upstream)):.2f} ms.")


def main(work_directory=".nox/peers"):
    work_directory = Path(work_directory).resolve()
    install(work_directory)
    with tempfile.TemporaryDirectory() as directory:
        compare_proxies(work_directory, Path(directory))


if __name__ == "__main__":
    main(*sys.argv[1:])
