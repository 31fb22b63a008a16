"""Servers, a proxy and a client application that several test modules use."""

import json
import socket
import struct
import sys
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from conformance.reference_server.service import ResponseService
from conformance.transport.endpoint import Endpoint
from conformance.transport.event_loop import EventLoopThread
from conformance.transport.http_client import HttpClient
from conformance.transport.proxy import Proxy
from tests.harness import KEY, PRO

HELLO = {"model": PRO, "input": "Reply with OK.", "stream": True}


def build_post_command(body, then=""):
    """Return the command of an application that posts `body`, prints the response, and then runs the code `then`."""
    program = (
        "import os, sys, urllib.request as u\n"
        "headers = {'authorization': 'Bearer ' + os.environ['OPENAI_API_KEY']}\n"
        f"request = u.Request(os.environ['OPENAI_BASE_URL'] + '/responses', {json.dumps(body).encode()!r}, headers)\n"
        "try: print(u.urlopen(request).read().decode(), dict(os.environ), flush=True)\n"
        f"except Exception as error: print(repr(error))\n{then}"
    )
    return "--", sys.executable, "-S", "-c", program


@contextmanager
def start_proxy(server, on_exchange, key=None):
    """Start a proxy to `server` that calls `on_exchange` with each exchange. `key` is its placeholder key."""
    endpoint = Endpoint(f"{server.url}/v1/responses", KEY, use_proxies=False)
    with (
        EventLoopThread() as loop,
        HttpClient(endpoint.url, use_proxies=False).open(loop) as sender,
        Proxy(endpoint, sender.send, on_exchange, placeholder_key=key).serve(loop) as proxy,
    ):
        yield proxy


STREAM_HEADERS = b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\n"


@contextmanager
def start_raw_server(*chunks, reset=False):
    """Serve one connection with the bytes in `chunks`, and then close it, with a TCP reset if `reset`."""

    def send_chunks():
        with listener.accept()[0] as connection:
            while not connection.recv(1 << 16).endswith(b"}"):
                pass
            for chunk in chunks:
                connection.sendall(chunk)
                time.sleep(0.05)
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", reset, 0))

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=send_chunks, daemon=True).start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{listener.getsockname()[1]}")


@contextmanager
def start_logging_server(ssl_context=None, redirect=None, faults=()):
    """Serve the reference service with http.server. Yield its URL, and a list of each request's path and headers."""
    requests, service = [], ResponseService(aliases={"fast": PRO}, faults=list(faults))

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            requests.append((self.path, {name.lower(): value for name, value in self.headers.items()}))
            http_response = service.handle_request(self.rfile.read(int(self.headers["content-length"])), "")
            self.send_response(307 if redirect else http_response.status)
            for name, value in (
                http_response.headers | {"location": redirect or "", "set-cookie": "session=crumbs"}
            ).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(b"".join(http_response.frames))

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if ssl_context:
            server.socket = ssl_context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"{'https' if ssl_context else 'http'}://127.0.0.1:{server.server_port}", requests
        server.shutdown()
