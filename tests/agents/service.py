"""Serves the weather agent over HTTP, with one conversation for each user, and streams its answer as SSE.

python service.py PORT [FLAG]...     The flags are those of agent.py, and the service's own bugs.
"""

import json
import select
import sys
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from agent import Agent

FLAGS = ["stream", "prints-deltas", *sys.argv[2:]]
HISTORIES = {}
SHARED_BUFFER = []


class UserDisconnectedError(Exception):
    pass


class CancellableAgent(Agent):
    connection = None

    def iter_events(self, http_response):
        for event in super().iter_events(http_response):
            if not self.has("ignores-disconnect") and select.select([self.connection], [], [], 0)[0]:
                raise UserDisconnectedError
            yield event


class Handler(BaseHTTPRequestHandler):
    def send_event(self, **fields):
        with suppress(OSError):
            self.wfile.write(f"data: {json.dumps(fields)}\n\n".encode())

    def send_text(self, text):
        if "shares-buffer" in FLAGS:
            SHARED_BUFFER.append(text)
            return
        # No event holds a whole word.
        for start in range(0, len(text), 3):
            self.send_event(type="text", text=text[start : start + 3])

    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        if self.path == "/":
            return
        agent = CancellableAgent(*FLAGS, write=self.send_text)
        agent.connection = self.connection
        history = HISTORIES.setdefault("" if "shares-history" in FLAGS else self.path, [])
        history += agent.history
        agent.history = history
        try:
            agent.run()
        except SystemExit as error:
            self.send_event(type="error", message=error.code)
        except UserDisconnectedError:
            return
        if SHARED_BUFFER:
            self.send_event(type="text", text="".join(SHARED_BUFFER))
            SHARED_BUFFER.clear()


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
