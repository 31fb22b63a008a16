"""A correct bridge from Responses to Chat Completions. It shares no code with the product."""

import http.client
import itertools
import json
import select
import socket
import threading
import time
import zlib
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

_id_counter = itertools.count(1)
UPSTREAM_KEY = "sk-of-the-bridge-4Hn8Zq2Lw6"


class TranslationError(Exception):
    """The request has no Chat Completions equivalent. The bridge returns HTTP 400."""


class Bridge:
    """The settings and hooks that a faulty gateway overrides. The defaults translate correctly."""

    cancels = True
    buffers = False
    hangs_after_a_reset = False
    hides_its_key = True
    status_for_compression = 415
    splits_at_empty_fields = False
    idle_timeout = None  # The read timeout of the upstream connection, in seconds.
    keep_alive_seconds = 0.4

    def build_headers(self, client_headers):
        return {"authorization": f"Bearer {UPSTREAM_KEY}"}

    def is_available(self):
        return True

    def expand_request(self, body, client_key):
        """Replaces a reference to a stored response by its history."""

    def store_response(self, body, client_key, response):
        pass

    def read_lines(self, lines):
        return lines

    def request(self, body):
        """Mutates `body`, the client's request, before translation."""

    def chat(self, body):
        """Mutates `body`, the translated request to the upstream."""

    def chunks(self, chunks):
        return chunks

    def deltas(self, deltas):
        return deltas

    def arguments(self, text):
        return text

    def finish(self, reason):
        return reason

    def usage(self, usage):
        return usage

    def error(self, status, headers, body):
        return status, headers, body

    def event(self, payload):
        """Mutates `payload`, an event or a non-streamed response, before it is sent to the client."""

    def cache_key(self, body):
        return None

    def ask(self, send):
        return send()

    def redact(self, text):
        return text.replace(UPSTREAM_KEY, "***") if self.hides_its_key else text

    def restore(self, name, names):
        return names.get(name, (None, name, False))


def join_text(content):
    return (
        content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content if "text" in part)
    )


def convert_parts(content):
    if isinstance(content, str):
        return content
    if any(part["type"] not in ("input_text", "output_text", "input_image") for part in content):
        raise TranslationError("A part has an unknown type.")
    return [
        {"type": "image_url", "image_url": {"url": part["image_url"]}}
        if "image_url" in part
        else {"type": "text", "text": part["text"]}
        for part in content
    ]


def remove_nulls(members):
    return {name: value for name, value in members.items() if value is not None or name == "finish_reason"}


def flatten_name(namespace, name):
    flat_name = f"{namespace}__{name}" if namespace else name
    # Kimi allows 128 characters, and the checksum keeps two long names apart.
    return flat_name if len(flat_name) <= 128 else f"{flat_name[:119]}_{zlib.crc32(flat_name.encode()):08x}"


def to_chat(body):
    """Returns the chat request for `body`, and a map from each flattened tool name to (namespace, name, is_custom)."""
    items = [{"role": "user", "content": body["input"]}] if isinstance(body["input"], str) else body["input"]
    messages = [{"role": "system", "content": body["instructions"]}] if body.get("instructions") else []
    declarations, images = list(body.get("tools", [])), []
    if any(map(body.get, ("previous_response_id", "conversation", "prompt"))):
        raise TranslationError("No response is stored.")
    for item in items:
        item_type = item.get("type", "message")
        if images and not item_type.endswith("_output"):
            messages.append({"role": "user", "content": convert_parts(images)})
            images = []
        if item_type == "additional_tools":
            declarations += item["tools"]
        elif item_type.endswith("_output"):
            messages.append({"role": "tool", "tool_call_id": item["call_id"], "content": join_text(item["output"])})
            images += [part for part in item["output"] if isinstance(part, dict) and "image_url" in part]
        elif item.get("role") in ("user", "developer", "system"):
            messages.append(
                {"role": item["role"].replace("developer", "system"), "content": convert_parts(item["content"])}
            )
        elif item_type not in ("message", "reasoning", "function_call", "custom_tool_call", "web_search_call"):
            raise TranslationError(f"The item type {item_type} is not supported.")
        elif item_type != "web_search_call":
            if not messages or messages[-1]["role"] != "assistant":
                messages.append({"role": "assistant", "content": ""})
            _add_to_assistant_message(messages[-1], item_type, item)
    if images:
        messages.append({"role": "user", "content": convert_parts(images)})
    chat = {"model": f"vendor/{body['model']}", "stream": True, "stream_options": {"include_usage": True}}
    chat["messages"] = [
        message
        for message in messages
        if message["role"] != "assistant" or message["content"] or "tool_calls" in message
    ]
    names, tools = {}, []
    for group in declarations:
        for tool in group.get("tools", [group]):
            if tool["type"] not in ("function", "custom"):
                raise TranslationError(f"The tool type {tool['type']} is not supported.")
            namespace = group["name"] if group["type"] == "namespace" else None
            identity = namespace, tool["name"], tool["type"] == "custom"
            if names.setdefault(flatten_name(namespace, tool["name"]), identity) != identity:
                raise TranslationError("Two tools have the same flattened name.")
            wrapper_schema = (
                {"type": "object", "properties": {"patch": {"type": "string"}}} if tool["type"] == "custom" else None
            )
            description = f"{tool.get('description', '')} {group.get('description', '') if namespace else ''}"
            description += tool.get("format", {}).get("definition", "")
            function = {
                "name": flatten_name(namespace, tool["name"]),
                "description": description,
                "strict": tool.get("strict", False),
            }
            function["parameters"] = wrapper_schema or tool.get("parameters", {"type": "object", "properties": {}})
            tools.append({"type": "function", "function": function})
    output_format, effort = body.get("text", {}).get("format"), (body.get("reasoning") or {}).get("effort")
    if output_format and output_format["type"] == "json_schema":
        output_format = {"type": "json_schema", "json_schema": {"name": "answer"} | output_format}
    settings = {
        "tools": tools or None,
        "prompt_cache_options": body.get("prompt_cache_options"),
        "prompt_cache_key": body.get("prompt_cache_key"),
        "max_completion_tokens": body.get("max_output_tokens"),
        "reasoning_effort": {"xhigh": "max", "minimal": "low", "none": "low"}.get(effort, effort),
        "response_format": output_format,
        "tool_choice": body.get("tool_choice") if tools else None,
    }
    return chat | {name: value for name, value in settings.items() if value is not None}, names


def _add_to_assistant_message(message, item_type, item):
    if item_type == "reasoning":
        reasoning = join_text(item.get("content") or item.get("summary", []))
        message["reasoning_content"] = message.get("reasoning_content", "") + reasoning
    elif item_type == "message":
        message["content"] += join_text(item["content"])
    else:
        arguments = item["arguments"] if "arguments" in item else json.dumps({"patch": item["input"]})
        function = {"name": flatten_name(item.get("namespace"), item["name"]), "arguments": arguments}
        message.setdefault("tool_calls", []).append({"id": item["call_id"], "type": "function", "function": function})


class EventWriter:
    """Converts chat deltas to Responses events. Tool calls are buffered until the stream ends."""

    def __init__(self, bridge, request, names):
        self.bridge, self.names, self.calls, self.open_item = bridge, names, {}, None
        self.response = {
            "id": f"resp_{next(_id_counter)}",
            "object": "response",
            "created_at": int(time.time()),
            "model": request["model"],
        }
        self.response |= {
            "status": "in_progress",
            "output": [],
            "error": None,
            "incomplete_details": None,
            "usage": None,
            "prompt_cache_options": {"mode": "implicit", "ttl": "5m"} | (request.get("prompt_cache_options") or {}),
        }

    def iter_events(self, chunks):
        yield "created", {"response": self.response}
        yield "in_progress", {"response": self.response}
        final_fields = {}

        def iter_deltas():
            for chunk in self.bridge.chunks(chunks):
                for choice in chunk.get("choices", ()):
                    final_fields.update({"reason": choice["finish_reason"]} if choice["finish_reason"] else {})
                    yield choice["delta"]
                final_fields.update({name: chunk[name] for name in ("usage", "error") if name in chunk})

        for delta in self.bridge.deltas(iter_deltas()):
            for kind, field in (("reasoning", "reasoning_content"), ("message", "content")):
                if delta.get(field) == "" and self.bridge.splits_at_empty_fields and "tool_calls" in delta:
                    yield from self._close_item()
                if delta.get(field):
                    yield from self._write_delta(kind, delta[field])
            for call in delta.get("tool_calls", ()):
                accumulated_call = self.calls.setdefault(
                    call["index"], {"id": call.get("id"), "name": "", "arguments": ""}
                )
                for field, fragment in call["function"].items():
                    accumulated_call[field] += fragment
        yield from self._end_response(
            self.bridge.finish(final_fields.get("reason")), final_fields.get("usage"), final_fields.get("error")
        )

    def _write_delta(self, kind, text):
        event_prefix, part_prefix, index_field = {
            "reasoning": ("reasoning_summary_text", "reasoning_summary_part", "summary_index"),
            "message": ("output_text", "content_part", "content_index"),
        }[kind]
        if not self.open_item or self.open_item["item"]["type"] != kind:
            yield from self._close_item()
            item = {"type": kind, "id": f"item_{next(_id_counter)}", "status": "in_progress"}
            item |= {"summary": []} if kind == "reasoning" else {"role": "assistant", "content": []}
            part = {"type": "summary_text"} if kind == "reasoning" else {"type": "output_text", "annotations": []}
            location = {"item_id": item["id"], "output_index": len(self.response["output"]), index_field: 0}
            self.open_item = {
                "item": item,
                "part": part,
                "location": location,
                "prefixes": (event_prefix, part_prefix),
                "deltas": [],
            }
            yield "output_item.added", {"output_index": location["output_index"], "item": item}
            yield f"{part_prefix}.added", location | {"part": part | {"text": ""}}
        self.open_item["deltas"].append(text)
        yield f"{event_prefix}.delta", self.open_item["location"] | {"delta": text}

    def _close_item(self):
        if open_item := self.open_item:
            (event_prefix, part_prefix), text, self.open_item = (
                open_item["prefixes"],
                "".join(open_item["deltas"]),
                None,
            )
            part = open_item["part"] | {"text": text}
            yield f"{event_prefix}.done", open_item["location"] | {"text": text}
            yield f"{part_prefix}.done", open_item["location"] | {"part": part}
            yield self._complete_item(
                open_item["item"] | {"summary" if "summary" in open_item["item"] else "content": [part]}
            )

    def _complete_item(self, item):
        self.response["output"].append(item | {"status": "completed"})
        return "output_item.done", {
            "output_index": len(self.response["output"]) - 1,
            "item": self.response["output"][-1],
        }

    def _end_response(self, reason, usage, error):
        if reason is None:
            message = self.bridge.redact(error["message"]) if error else "The upstream closed the connection."
            self.response |= {"status": "failed", "error": {"code": "server_error", "message": message}}
            yield "failed", {"response": self.response}
            return
        yield from self._close_item()
        for call in self.calls.values():
            namespace, name, is_custom = self.bridge.restore(call["name"], self.names)
            payload = self.bridge.arguments(call["arguments"])
            with suppress(ValueError, KeyError):
                payload = json.loads(payload)["patch"] if is_custom else payload
            kind, field = ("custom_tool_call", "input") if is_custom else ("function_call", "arguments")
            item = {
                "type": kind,
                "id": f"item_{next(_id_counter)}",
                "call_id": call["id"],
                "name": name,
                "status": "in_progress",
            }
            item |= {"namespace": namespace} if namespace else {}
            location = {"item_id": item["id"], "output_index": len(self.response["output"])}
            yield "output_item.added", {"output_index": location["output_index"], "item": item | {field: ""}}
            yield f"{kind}_{field}.delta", location | {"delta": payload}
            yield f"{kind}_{field}.done", location | {field: payload}
            yield self._complete_item(item | {field: payload})
        usage = self.bridge.usage(usage or {"prompt_tokens": 1, "completion_tokens": 1})
        self.response["usage"] = {
            "input_tokens": usage["prompt_tokens"],
            "input_tokens_details": {"cached_tokens": usage.get("cached_tokens", 0), "cache_write_tokens": 0}
            | usage.get("prompt_tokens_details", {}),
            "output_tokens": usage["completion_tokens"],
            "output_tokens_details": usage.get("completion_tokens_details", {"reasoning_tokens": 0}),
            "total_tokens": usage["prompt_tokens"] + usage["completion_tokens"],
        }
        incomplete_reason = {"length": "max_output_tokens", "content_filter": "content_filter"}.get(reason)
        self.response |= {
            "status": "incomplete" if incomplete_reason else "completed",
            "completed_at": int(time.time()),
        }
        self.response["incomplete_details"] = incomplete_reason and {"reason": incomplete_reason}
        yield self.response["status"], {"response": self.response}


class Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_GET(self):
        self.send_json(426, {}, {"error": {"message": "There is no WebSocket endpoint."}})

    def do_POST(self):
        bridge = self.server.bridge
        try:
            data = self.rfile.read(int(self.headers["content-length"]))
            if "content-encoding" in self.headers:
                return self.send_json(
                    bridge.status_for_compression, {}, {"error": {"message": "Content-Encoding is not supported."}}
                )
            body = json.loads(data)
            bridge.expand_request(body, self.headers["authorization"])
            bridge.request(body)
            chat, names = to_chat(body)
            bridge.chat(chat)
        except UnicodeError:
            return self.send_json(500, {}, {"error": {"message": "The gateway crashed."}})
        except (TranslationError, LookupError, TypeError, AttributeError, ValueError) as error:
            return self.send_json(400, {}, {"error": {"message": f"Cannot translate the request: {error}"}})
        if not bridge.is_available():
            return self.send_json(503, {}, {"error": {"message": "The account is cooling down."}})
        if cached := self.server.cache.get(key := bridge.cache_key(body)):
            return self.send_json(200, {}, cached)
        try:
            upstream_response = bridge.ask(lambda: self.send_upstream_request(chat))
        except OSError, http.client.HTTPException:
            return self.send_json(504, {}, {"error": {"message": "The upstream did not answer."}})
        if upstream_response.status != 200:
            retry_headers = {
                name: value for name, value in upstream_response.getheaders() if name.lower() == "retry-after"
            }
            error = bridge.redact(upstream_response.read().decode())
            error = (
                json.loads(error) if error.startswith("{") else {"error": {"message": error, "type": "server_error"}}
            )
            return self.send_json(*bridge.error(upstream_response.status, retry_headers, error))
        writer = EventWriter(bridge, body, names)
        events = writer.iter_events(self.iter_chunks(upstream_response))
        bridge.store_response(body, self.headers["authorization"], writer.response)
        with suppress(OSError):
            if body.get("stream"):
                self.send_stream(events, bridge.buffers)
            elif [*events][-1][0] == "failed":
                self.send_json(502, {}, {"error": writer.response["error"]})
            else:
                bridge.event({"response": writer.response})
                self.server.cache |= {key: writer.response} if key else {}
                self.send_json(200, {}, writer.response)
        return None

    def send_upstream_request(self, chat):
        upstream = http.client.HTTPConnection("127.0.0.1", self.server.upstream_port, self.server.bridge.idle_timeout)
        headers = {"content-type": "application/json"} | self.server.bridge.build_headers(self.headers)
        upstream.request("POST", "/v1/chat/completions", json.dumps(chat).encode(), headers)
        if self.server.bridge.cancels:
            threading.Thread(target=self.cancel_on_client_disconnect, args=[upstream.sock], daemon=True).start()
        return upstream.getresponse()

    def cancel_on_client_disconnect(self, upstream):
        with suppress(OSError, ValueError):
            select.select([self.connection], [], [], 30)
        with suppress(OSError):
            upstream.shutdown(socket.SHUT_RDWR)

    def iter_chunks(self, upstream_response):
        with suppress(http.client.HTTPException, OSError, ValueError):
            for line in self.server.bridge.read_lines(upstream_response):
                if line.startswith(b"data:") and b"[DONE]" not in line[:12]:
                    yield json.loads(line[5:], object_hook=remove_nulls)
                elif line.startswith(b"data:"):
                    return
        if self.server.bridge.hangs_after_a_reset:
            select.select([self.connection], [], [], 60)

    def send_stream(self, events, buffers):
        self.wfile.write(b"HTTP/1.0 200 OK\r\ncontent-type: text/event-stream\r\n\r\n")
        payloads = (
            {"type": f"response.{name}", "sequence_number": index} | fields
            for index, (name, fields) in enumerate(events)
        )
        payloads = (self.server.bridge.event(payload) or payload for payload in payloads)
        frames = (f"event: {payload['type']}\ndata: {json.dumps(payload)}\n\n".encode() for payload in payloads)
        has_ended, lock = threading.Event(), threading.Lock()

        def send_keep_alives():
            while not has_ended.wait(self.server.bridge.keep_alive_seconds):
                with lock, suppress(OSError, ValueError):
                    self.wfile.write(b": keep-alive\n\n")

        threading.Thread(target=send_keep_alives, daemon=True).start()
        try:
            for frame in list(frames) if buffers else frames:
                with lock:
                    self.wfile.write(frame)
        finally:
            has_ended.set()

    def send_json(self, status, headers, body):
        lines = "".join(
            f"{name}: {value}\r\n" for name, value in ({"content-type": "application/json"} | headers).items()
        )
        with suppress(OSError):
            self.wfile.write(f"HTTP/1.0 {status} X\r\n{lines}\r\n{json.dumps(body)}".encode())


class Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def serve_bridge(upstream_port, bridge=None):
    with Server(("127.0.0.1", 0), Handler) as server:
        server.bridge, server.upstream_port = bridge or Bridge(), upstream_port
        server.cache = {}
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
