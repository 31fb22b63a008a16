"""A gateway that forwards Responses requests unchanged. Subclasses override `forward` to inject faults."""

import http.client
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler

from tests.gateways.bridge import Server


class PassThroughHandler(BaseHTTPRequestHandler):
    path_prefix = ""

    def log_message(self, *_):
        pass

    def forward(self, body):
        """Sends `body` upstream and returns the status, headers and body of the response."""
        upstream = http.client.HTTPConnection("127.0.0.1", self.server.upstream_port)
        request_headers = {
            name: self.headers[name] for name in ("authorization", "content-type") if name in self.headers
        }
        upstream.request("POST", self.path_prefix + self.path, body, request_headers)
        response = upstream.getresponse()
        headers = {name: response.headers[name] for name in ("content-type", "retry-after") if name in response.headers}
        try:
            return response.status, headers, response.read()
        except http.client.IncompleteRead:
            return (
                502,
                {"content-type": "application/json"},
                b'{"error": {"message": "The upstream closed the connection."}}',
            )

    def do_POST(self):
        status, headers, body = self.forward(self.rfile.read(int(self.headers["content-length"])))
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        with suppress(OSError):
            self.wfile.write(f"HTTP/1.0 {status} X\r\n{lines}\r\n".encode() + body)


@contextmanager
def serve_pass_through(upstream_port, handler=PassThroughHandler):
    with Server(("127.0.0.1", 0), handler) as server:
        server.upstream_port, server.url = upstream_port, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
