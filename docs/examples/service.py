"""A chat service on port 8080. It never reads the response's status, which the drills report."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from openai import OpenAI

client = OpenAI()


class ChatHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        message = self.rfile.read(int(self.headers["content-length"])).decode()
        answer = client.responses.create(model="kimi-k3.1-pro", input=message).output_text
        self.send_response(200)
        self.end_headers()
        self.wfile.write(answer.encode())

    def do_GET(self):
        self.send_response(204)
        self.end_headers()


ThreadingHTTPServer(("127.0.0.1", 8080), ChatHandler).serve_forever()
