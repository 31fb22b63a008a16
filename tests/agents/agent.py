"""A weather agent on the standard library alone. It is correct, unless its arguments name bugs to inject.

python agent.py [stream] [noisy] [warns] [raises] [shows-reasoning] [prints-deltas] [BUG]...
"""

import codecs
import http.client
import json
import os
import re
import sys
import time
import uuid
from urllib.parse import urlsplit

CITY = {"type": "string", "description": "A city, e.g. Oslo or Lima"}
PARAMETERS = {"type": "object", "properties": {"city": CITY}, "required": ["city"]}
TOOLS = [
    {
        "type": "function",
        "name": "delete_station",
        "description": "Deletes a weather station.",
        "parameters": PARAMETERS,
    },
    {"type": "function", "name": "get_weather", "description": "Gets the weather.", "parameters": PARAMETERS},
]
FINAL_EVENTS = ("response.completed", "response.incomplete", "response.failed")


class TransientError(Exception):
    """An error that is worth a retry."""

    def __init__(self, message, wait=0.01):
        super().__init__(message)
        self.wait = wait


def get_weather(city):
    return f"It is {len(str(city)) * 3} degrees in {city}."


def build_message(text):
    return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}


class Agent:
    def __init__(self, *flags, write=None):
        self.has = set(flags).__contains__
        self.write = write or (lambda text: print(text, end=""))
        self.prints_deltas = self.has("prints-deltas") or self.has("appends-the-answer")
        self.results = {}
        self.history = [{"role": "user", "content": "What is the weather?"}]
        self.session = f"Session {uuid.uuid4()}. " if self.has("id-in-the-prompt") else ""

    def iter_lines(self, http_response):
        decoder, text = codecs.getincrementaldecoder("utf-8")(), ""
        while chunk := http_response.read1():
            text += chunk.decode(errors="replace") if self.has("decodes-each-chunk") else decoder.decode(chunk)
            *lines, text = re.split("\r?\n|\u2028" if self.has("splits-unicode-lines") else "\r?\n", text)
            yield from lines

    def iter_events(self, http_response):
        data = []
        for line in self.iter_lines(http_response):
            if self.has("naive-frames"):
                if line.startswith("data: "):
                    yield json.loads(line[6:])
            elif line.startswith("data:"):
                data.append(line[5:].removeprefix(" "))
            elif not line and data:
                if data != ["[DONE]"]:
                    yield json.loads("\n".join(data))
                data = []

    def read_stream(self, http_response):
        text = arguments = ""
        try:
            for event in self.iter_events(http_response):
                if event["type"] == "response.output_text.delta":
                    text += event["delta"]
                    if self.prints_deltas:
                        self.write(event["delta"])
                elif event["type"] == "response.function_call_arguments.delta":
                    arguments += event["delta"]
                elif event["type"] == "response.reasoning_summary_text.delta" and self.has("prints-every-delta"):
                    print(event["delta"], end="")
                elif event["type"] in FINAL_EVENTS:
                    for item in event["response"]["output"]:
                        if item["type"] == "function_call" and self.has("one-buffer"):
                            item["arguments"] = arguments
                    return event["response"]
        except http.client.IncompleteRead:
            if not self.has("swallows-a-break"):
                raise
        else:
            if self.has("waits-for-completed"):
                time.sleep(3600)
            if not self.has("trusts-the-end"):
                raise TransientError("The stream ended early.")
        return {"status": "completed", "output": [build_message(text)]}

    def post(self):
        clock = f"It is {time.strftime('%X')}. " if self.has("clock-in-each-turn") else ""
        body = {"model": "kimi-k3.1-pro", "input": self.history, "tools": TOOLS, "stream": self.has("stream")}
        body["instructions"] = f"{clock}{self.session}You are a forecaster. Be brief."
        url = urlsplit(os.environ["OPENAI_BASE_URL"])
        headers = {"authorization": f"Bearer {os.environ['OPENAI_API_KEY']}", "content-type": "application/json"}
        connection = http.client.HTTPConnection(url.netloc, timeout=None if self.has("no-timeout") else 1.5)
        try:
            connection.request("POST", f"{url.path}/responses", json.dumps(body), headers)
            http_response = connection.getresponse()
            if http_response.status != 200:
                return self.handle_error(http_response, http_response.read().decode())
            return self.read_stream(http_response) if self.has("stream") else json.load(http_response)
        except (OSError, http.client.HTTPException) as error:
            raise TransientError(f"The connection failed: {error}") from None
        finally:
            connection.close()

    def handle_error(self, http_response, body):
        if self.has("parses-error-pages"):
            body = json.loads(body)["error"]["message"]
        is_limit = http_response.status == 429 and ("quota" not in body or self.has("retries-the-quota"))
        if is_limit or http_response.status >= 500 or (self.has("retries-everything") and http_response.status != 429):
            wait = 0.01 if self.has("ignores-retry-after") else float(http_response.headers.get("retry-after", 0.01))
            raise TransientError(f"HTTP {http_response.status}", wait)
        return self.abort(f"HTTP {http_response.status}: {body}")

    def abort(self, reason):
        if self.has("hides-errors"):
            return {"status": "completed", "output": []}
        if self.has("raises"):
            raise RuntimeError(reason)
        sys.exit(reason)

    def request_with_retries(self):
        attempt = 0
        while True:
            attempt += 1
            try:
                return self.post()
            except TransientError as error:
                if attempt == 3 and not self.has("retries-for-ever"):
                    return self.abort(str(error))
                if self.has("appends-on-retry") and len(self.history) == 1:
                    self.history.append(self.history[0])
                if self.has("runs-tool-twice") and len(self.history) > 1:
                    self.run_tool(self.history[-2])
                if self.has("restarts-the-turn"):
                    del self.history[1:]
                if self.has("prints-deltas") and not self.has("appends-the-answer"):
                    self.write("\n(starting again)\n")
                time.sleep(error.wait)

    def is_complete(self, response):
        reason = (response.get("incomplete_details") or {}).get("reason")
        has_calls = any(item["type"] == "function_call" for item in response["output"])
        ignored = (
            (reason == "max_output_tokens" and self.has("repairs-cut-calls" if has_calls else "ignores-incomplete"))
            or (reason == "content_filter" and self.has("ignores-filter"))
            or (response["status"] == "failed" and self.has("ignores-failed"))
        )
        return response["status"] == "completed" or ignored

    def run_tool(self, call):
        if self.has("trusts-the-name"):
            {"get_weather": get_weather}[call["name"]]
        if call["name"] != "get_weather" and not self.has("ignores-the-name"):
            return f"There is no tool {call['name']}."
        is_repaired = self.has("repairs-cut-calls") and not call["arguments"].endswith("}")
        try:
            arguments = json.loads(call["arguments"] + ('"}' if is_repaired else ""))
        except ValueError:
            if self.has("trusts-json"):
                raise
            return get_weather(None) if self.has("defaults-arguments") else "The arguments are not JSON."
        if "city" not in arguments and not self.has("trusts-arguments"):
            return get_weather(None) if self.has("defaults-arguments") else "Give a city."
        return get_weather(arguments["city"])

    def run_calls(self, output, calls):
        if self.has("first-call-only"):
            output, calls = [item for item in output if item not in calls[1:]], calls[:1]
        if self.has("skips-seen-ids"):
            calls = [call for call in calls if call["call_id"] not in self.results]
        self.history += [item for item in output if item["type"] != "reasoning" or not self.has("drops-reasoning")]
        for call in calls:
            if call["call_id"] not in self.results or not self.has("caches-by-call-id"):
                self.results[call["call_id"]] = self.run_tool(calls[0] if self.has("one-result-for-all") else call)
            result = self.results[call["call_id"]]
            self.history.append({"type": "function_call_output", "call_id": call["call_id"], "output": result})

    def extract_text(self, output):
        for item in output:
            if item["type"] == "reasoning" and self.has("reads-first-summary"):
                self.thought = item["summary"][0]["text"]
            if item["type"] == "reasoning" and self.has("shows-reasoning"):
                print("Thinking:", *(part["text"] for part in item["summary"]))
        if self.has("answer-by-position"):
            output = output[1:]
        return "".join(part["text"] for item in output if item["type"] == "message" for part in item["content"])

    def run(self):
        turn = 0
        while True:
            turn += 1
            started, response = time.time(), self.request_with_retries()
            if self.has("noisy"):
                print(f"{time.strftime('%X')} {uuid.uuid4()} {response.get('id')} {time.time() - started:.3f} s")
                print("trace", bytes(97 + byte % 26 for byte in os.urandom(9)).decode(), file=sys.stderr)
            output = response["output"]
            text, calls = self.extract_text(output), [item for item in output if item["type"] == "function_call"]
            if not self.is_complete(response):
                if self.has("stores-unanswered-calls"):
                    self.history += output
                if not self.has("warns"):
                    self.abort(f"The response is {response['status']}.")
                    return print()
                print("warning: the answer is not whole", file=sys.stderr)
                return print(text)
            if not calls or (text and self.has("text-ends-the-turn")) or (turn > 1 and self.has("one-round")):
                self.history += output
                return self.write("\n" if self.prints_deltas else f"{text}\n")
            if turn == 8 and not self.has("no-turn-limit"):
                sys.exit("The model keeps calling tools.")
            self.run_calls(output, calls)


if __name__ == "__main__":
    Agent(*sys.argv[1:]).run()
