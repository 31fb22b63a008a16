"""The HTTP client: outbound proxies, trusted certificates and connection handling."""

import asyncio
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress

import pytest

from conformance.transport.event_loop import EventLoopThread
from conformance.transport.http_client import HttpClient, HttpRequest, Timeouts
from conformance.transport.response_buffer import ResponseBuffer

OK_RESPONSE = b"HTTP/1.1 200 OK\r\ncontent-length: 2\r\n\r\n{}"


@contextmanager
def start_tcp_server(handle_connection, ssl_context=None):
    """Serve `handle_connection` on loopback, and yield the port."""

    async def handle_and_close(reader, writer):
        try:
            with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
                await handle_connection(reader, writer)
        finally:
            writer.close()

    async def stop_server():
        server.close()

    with EventLoopThread() as loop:
        server = loop.run_coroutine(asyncio.start_server(handle_and_close, "127.0.0.1", 0, ssl=ssl_context))
        yield server.sockets[0].getsockname()[1]
        loop.run_coroutine(stop_server())


def respond_with(response):
    async def handle_connection(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(response)

    return handle_connection


def send_requests(url, count=1):
    captures = [ResponseBuffer(1 << 20) for _ in range(count)]
    with EventLoopThread() as loop, HttpClient(url, use_proxies=False).open(loop) as sender:
        for capture in captures:
            loop.run_coroutine(sender.send(HttpRequest("GET", url, []), capture, Timeouts(20)))
    return captures


async def copy_stream(reader, writer):
    while chunk := await reader.read(1 << 16):
        writer.write(chunk)
    writer.close()


@pytest.mark.parametrize("scheme", ["socks5", "socks5h"])
def test_run_uses_a_socks_proxy(cli, serve, scheme):
    server, logins, destinations = serve(), set(), set()

    async def handle_socks5(reader, writer):
        await reader.readexactly(3)
        writer.write(b"\x05\x02")
        logins.add(await reader.read(512))
        writer.write(b"\x01\x00")
        command = await reader.readexactly(10)
        port = int.from_bytes(command[8:])
        destinations.add(f"http://{socket.inet_ntoa(command[4:8])}:{port}")
        upstream_reader, upstream_writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        await asyncio.gather(copy_stream(reader, upstream_writer), copy_stream(upstream_reader, writer))

    with start_tcp_server(handle_socks5) as port:
        assert cli.run(server, "--only=stream.text", ALL_PROXY=f"{scheme}://me:hunter2@127.0.0.1:{port}").exit_code == 0
    assert logins == {b"\x01\x02me\x07hunter2"}
    assert destinations == {server.url}


def test_invalid_socks_handshake_is_reported_and_not_bypassed(cli, serve):
    async def handle_connection(reader, writer):
        await reader.read(3)
        writer.write(b"not SOCKS")

    server = serve()
    with start_tcp_server(handle_connection) as port:
        outcome = cli.run(server, "--only=stream.text", ALL_PROXY=f"socks5://me:hunter2@127.0.0.1:{port}")
    assert (outcome.exit_code, server.received) == (2, [])
    assert "ALL_PROXY" in outcome.output
    assert "hunter2" not in outcome.output


def create_certificate(directory):
    """Write a self-signed certificate into `directory`, and return a server context that presents it."""
    directory.mkdir()
    certificate, key = directory / "ca.pem", directory / "server.key"
    options = "-x509 -newkey ed25519 -nodes -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", "req", *options.split(), "-subj", f"/CN={directory.name}"]
    subprocess.run([*command, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    subprocess.run(["openssl", "rehash", directory], check=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context


def test_certificate_file_and_directory_are_both_trusted(tmp_path, monkeypatch):
    contexts = {name: create_certificate(tmp_path / name) for name in ("file", "directory", "untrusted")}
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "file/ca.pem"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "directory"))
    statuses = {}
    for name, context in contexts.items():
        with start_tcp_server(respond_with(OK_RESPONSE), context) as port:
            statuses[name] = send_requests(f"https://127.0.0.1:{port}/")[0].status
    assert statuses == {"file": 200, "directory": 200, "untrusted": None}


def test_sequential_requests_share_a_connection():
    client_addresses = []

    async def handle_connection(reader, writer):
        while await reader.readuntil(b"\r\n\r\n"):
            client_addresses.append(writer.get_extra_info("peername"))
            writer.write(OK_RESPONSE)

    with start_tcp_server(handle_connection) as port:
        send_requests(f"http://127.0.0.1:{port}/", 3)
    assert client_addresses == client_addresses[:1] * 3


@pytest.mark.parametrize("response", [b"", OK_RESPONSE[:-1]], ids=["before-headers", "in-body"])
@pytest.mark.parametrize("is_cancelled", [True, False], ids=["cancel", "timeout"])
def test_aborted_request_closes_its_socket(response, is_cancelled):
    async def abort_request():
        connections = asyncio.Queue()
        server = await asyncio.start_server(lambda *streams: connections.put_nowait(streams), "127.0.0.1", 0)
        request = HttpRequest("GET", f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/", [])
        capture = ResponseBuffer(1 << 20)
        task = asyncio.create_task(sender.send(request, capture, Timeouts(idle=20 if is_cancelled else 0.5)))
        reader, writer = await connections.get()
        await reader.readuntil(b"\r\n\r\n")
        writer.write(response)
        if response:
            await capture.wait_for_headers()
        if is_cancelled:
            task.cancel()
        remainder = await reader.read()
        writer.close()
        server.close()
        return remainder

    with EventLoopThread() as loop, HttpClient("http://127.0.0.1", use_proxies=False).open(loop) as sender:
        assert loop.run_coroutine(asyncio.wait_for(abort_request(), 10)) == b""


@pytest.mark.parametrize(("response", "is_malformed"), [(b"", False), (b"SSH-2.0\r\n\r\n", True)])
def test_closed_connection_is_distinguished_from_invalid_http(response, is_malformed):
    with start_tcp_server(respond_with(response)) as port:
        [capture] = send_requests(f"http://127.0.0.1:{port}/")
    assert (capture.termination_reason, capture.is_malformed) == ("cut", is_malformed)
