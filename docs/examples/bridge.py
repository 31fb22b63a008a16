"""A gateway from the Responses API to Kimi's Chat Completions. It passes the gate with `--without search`.

UPSTREAM_KEY=... python bridge.py 4000 http://127.0.0.1:8000/v1
"""

import asyncio
import json
import os
import re
import sys
import time
from collections import defaultdict
from hashlib import sha256
from uuid import uuid4

import httpx
from aiohttp import web

UPSTREAM_KEY = os.environ.get("UPSTREAM_KEY") or "no-key"
IDLE_TIMEOUT_SECONDS = 600  # Kimi may be silent for minutes. There is no total timeout.
KEEP_ALIVE_SECONDS = 5
MAX_REQUEST_BYTES = 64 << 20

CHAT_ROLES = {"user": "user", "developer": "system", "system": "system"}
CHAT_EFFORTS = {"none": "low", "minimal": "low", "xhigh": "max"}
INCOMPLETE_REASONS = {"length": "max_output_tokens", "content_filter": "content_filter"}
PATCH_SCHEMA = {"type": "object", "properties": {"patch": {"type": "string"}}, "required": ["patch"]}


class ApiError(Exception):
    """An error response with `status`, the error object `error` and `headers`."""

    def __init__(self, status, error, headers=None):
        self.status, self.error, self.headers = status, error, headers


def build_request_error(message):
    return ApiError(400, {"message": message, "type": "invalid_request_error"})


def remove_nulls(fields):
    return {name: value for name, value in fields.items() if value is not None}


# The request. Whatever changes the model's input is translated or rejected with 400, and never dropped.


def build_chat_request(body, tools):
    """Translate the request `body`, and register the tools that it declares in the ToolRegistry `tools`."""
    for name in ("previous_response_id", "conversation", "prompt"):
        if body.get(name):
            raise build_request_error(f"{name} is not supported, because this server stores nothing.")
    if body.get("tool_choice") not in (None, "auto", "none", "required"):
        raise build_request_error("tool_choice must be auto, none or required.")
    effort = (body.get("reasoning") or {}).get("effort")
    chat_request = {
        "model": body["model"],
        "tools": tools.convert_tools(body.get("tools") or []) or None,
        "tool_choice": body.get("tool_choice"),
        "messages": build_messages(body, tools),
        "max_completion_tokens": body.get("max_output_tokens"),
        "reasoning_effort": CHAT_EFFORTS.get(effort, effort),
        "response_format": convert_format((body.get("text") or {}).get("format")),
        "prompt_cache_key": body.get("prompt_cache_key"),
        "prompt_cache_options": body.get("prompt_cache_options"),
        "stream": True,
        "stream_options": {"include_usage": True},
    }
    # K3.1 ignores the sampling parameters. K3 rejects all values but its defaults, which the upstream does for us.
    if body["model"] == "kimi-k3":
        chat_request |= {"temperature": body.get("temperature"), "top_p": body.get("top_p")}
    return remove_nulls(chat_request)


def convert_format(text_format):
    match text_format:
        case None | {"type": "text"}:
            return None
        case {"type": "json_object"}:
            return text_format
        case {"type": "json_schema", **fields}:
            # Kimi requires a name, and is strict by default.
            return {"type": "json_schema", "json_schema": {"name": "response", "strict": False} | remove_nulls(fields)}
    raise build_request_error("text.format must have the type text, json_object or json_schema.")


def get_function_name(tool_or_call):
    """Return the upstream's name for `tool_or_call`. Chat Completions has no namespaces."""
    if not tool_or_call.get("namespace"):
        return tool_or_call["name"]
    name = f"{tool_or_call['namespace']}__{tool_or_call['name']}"
    if re.fullmatch(r"[a-zA-Z_][a-zA-Z0-9_-]{0,127}", name):
        return name
    return f"tool_{sha256(name.encode()).hexdigest()}"


class ToolRegistry:
    """Converts a request's tools to functions, and maps each function's name back to the client's tool."""

    def __init__(self):
        self.tools_by_function_name = {}

    def convert_tools(self, tools):
        functions = []
        for tool in tools:
            if tool["type"] == "namespace":
                functions += [self.convert_tool(member, tool) for member in tool["tools"]]
            else:
                functions.append(self.convert_tool(tool, {}))
        return functions

    def convert_tool(self, tool, namespace):
        descriptions = [tool.get("description"), namespace.get("description")]
        match tool["type"]:
            case "function":
                parameters = tool.get("parameters")
            case "custom":
                parameters = PATCH_SCHEMA
                descriptions.append((tool.get("format") or {}).get("definition"))
            case tool_type:
                raise build_request_error(f"Tools of the type {tool_type} are not supported.")
        identity = remove_nulls({"type": tool["type"], "name": tool["name"], "namespace": namespace.get("name")})
        name = get_function_name(identity)
        if self.tools_by_function_name.setdefault(name, identity) != identity:
            raise build_request_error(f"Two tools would both have the name {name}.")
        function = {
            "name": name,
            "description": "\n\n".join(filter(None, descriptions)),
            "parameters": parameters or {"type": "object"},
            "strict": bool(tool.get("strict")),  # Kimi is strict by default.
        }
        return {"type": "function", "function": function}


def build_messages(body, tools):
    """Translate the `instructions` and `input` of `body`, and register any additional tools in `tools`."""
    items = [{"role": "user", "content": body["input"]}] if isinstance(body["input"], str) else body["input"]
    # A turn is a message followed by the results of its calls. Kimi allows no other message between them.
    turns = [[{"role": "system", "content": body["instructions"]}]] if body.get("instructions") else []
    turns_by_call_id = {}
    for item in items:
        match item.get("type", "message"):
            case "message" if item["role"] != "assistant":
                turns.append([{"role": CHAT_ROLES[item["role"]], "content": convert_content(item["content"]) or ""}])
            case "message":
                if parts := convert_content(item["content"]):
                    ensure_assistant_message(turns).setdefault("content", []).extend(parts)
            case "reasoning":
                parts = convert_content(item.get("content") or item.get("summary") or [])
                message = ensure_assistant_message(turns)
                for part in parts:
                    message["reasoning_content"] = message.get("reasoning_content", "") + part["text"]
            case "function_call" | "custom_tool_call":
                ensure_assistant_message(turns).setdefault("tool_calls", []).append(convert_call(item))
                turns_by_call_id[item["call_id"]] = turns[-1]
            case "function_call_output" | "custom_tool_call_output":
                content = convert_content(item["output"]) or ""
                result = {"role": "tool", "tool_call_id": item["call_id"], "content": content}
                turns_by_call_id[item["call_id"]].append(result)
            case "additional_tools":
                if functions := tools.convert_tools(item["tools"]):
                    turns.append([{"role": "system", "tools": functions}])
            case item_type:
                raise build_request_error(f"Input items of the type {item_type} are not supported.")
    # Kimi rejects an assistant message that has neither content nor calls.
    return [*turn for turn in turns if turn[0].keys() - {"role", "reasoning_content"}]


def ensure_assistant_message(turns):
    """Return the assistant message that ends `turns`, adding one if needed. It holds reasoning, text and calls."""
    if not turns or turns[-1][-1]["role"] != "assistant":
        turns.append([{"role": "assistant"}])
    return turns[-1][0]


def convert_content(content):
    """Return the chat parts for `content`, a string or a list of parts. Kimi rejects an empty text part."""
    chat_parts = []
    for part in [{"type": "input_text", "text": content}] if isinstance(content, str) else content:
        match part:
            case {"type": "input_text" | "output_text" | "summary_text" | "reasoning_text", "text": text}:
                if text:
                    chat_parts.append({"type": "text", "text": text})
            case {"type": "input_image", "image_url": str(url)}:
                chat_parts.append({"type": "image_url", "image_url": {"url": url}})
            case _:
                raise build_request_error("A content part must be a text, or an image with an image_url.")
    return chat_parts


def convert_call(item):
    # A function's arguments are never parsed, because those of a truncated call are not JSON.
    arguments = item["arguments"] if item["type"] == "function_call" else json.dumps({"patch": item["input"]})
    function = {"name": get_function_name(item), "arguments": arguments}
    return {"id": item["call_id"], "type": "function", "function": function}


# The response


class ResponseBuilder:
    """Builds the response to `body` and its events from chat chunks. Text is emitted at once, and calls at the end."""

    def __init__(self, body, tools):
        self.tools = tools
        self.response = {
            "id": f"resp_{uuid4().hex}",
            "object": "response",
            "created_at": int(time.time()),
            "model": body["model"],
            "status": "in_progress",
            "output": [],
        }
        if body["model"] != "kimi-k3":
            cache_options = body.get("prompt_cache_options") or {}
            self.response["prompt_cache_options"] = {"mode": "implicit", "ttl": "5m"} | cache_options
        self.pending_frames = []
        self.event_count = 0
        self.text_item = None  # The open reasoning item or message.
        self.calls_by_index = defaultdict(lambda: defaultdict(str))
        self.finish_reason = None
        self.usage = None
        self.emit_event("created", response=self.response)
        self.emit_event("in_progress", response=self.response)

    def emit_event(self, event_name, **fields):
        event = {"type": f"response.{event_name}", "sequence_number": self.event_count} | fields
        self.pending_frames.append(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n")
        self.event_count += 1

    def take_frames(self):
        frames, self.pending_frames = self.pending_frames, []
        return "".join(frames)

    def add_chunk(self, chunk):
        """Apply the chat `chunk`, in which any field may be absent, null or empty."""
        self.usage = chunk.get("usage") or self.usage
        for choice in chunk.get("choices") or []:
            self.usage = choice.get("usage") or self.usage
            self.finish_reason = choice.get("finish_reason") or self.finish_reason
            delta = choice.get("delta") or {}
            if delta.get("reasoning_content"):
                self.append_text(ReasoningItem, delta["reasoning_content"])
            if delta.get("content"):
                self.append_text(MessageItem, delta["content"])
            for call_delta in delta.get("tool_calls") or []:
                call = self.calls_by_index[call_delta["index"]]
                call["id"] = call_delta.get("id") or call["id"]
                for name, fragment in (call_delta.get("function") or {}).items():
                    call[name] += fragment or ""

    def open_item(self, item):
        """Emit `item` as added, and return the fields by which events refer to it."""
        item_id, output_index = f"item_{uuid4().hex}", len(self.response["output"])
        self.response["output"].append(item | {"id": item_id, "status": "in_progress"})
        self.emit_event("output_item.added", output_index=output_index, item=self.response["output"][-1])
        return {"item_id": item_id, "output_index": output_index}

    def close_item(self, fields):
        """Emit the last item as done, with its final `fields`."""
        output = self.response["output"]
        output[-1] |= fields | {"status": "completed"}
        self.emit_event("output_item.done", output_index=len(output) - 1, item=output[-1])

    def append_text(self, item_class, text):
        if not isinstance(self.text_item, item_class):
            self.close_text_item()
            self.text_item = item_class(self)
        self.text_item.append_text(text)

    def close_text_item(self):
        if self.text_item:
            self.text_item.close()

    def emit_call(self, call):
        item = self.tools.tools_by_function_name.get(call["name"], {"type": "function", "name": call["name"]})
        item_type, field, payload = "function_call", "arguments", call["arguments"] or "{}"
        if item["type"] == "custom":
            item_type, field = "custom_tool_call", "input"
            try:
                payload = json.loads(call["arguments"])["patch"]
            except ValueError, KeyError, TypeError:
                if self.finish_reason in INCOMPLETE_REASONS:
                    return  # A truncated patch cannot be decoded, and must not be applied.
        location = self.open_item(item | {"type": item_type, "call_id": call["id"], field: ""})
        self.emit_event(f"{item_type}_{field}.delta", delta=payload, **location)
        self.emit_event(f"{item_type}_{field}.done", **location, **{field: payload})
        self.close_item({field: payload})

    def finish_response(self):
        self.close_text_item()
        for call in self.calls_by_index.values():
            self.emit_call(call)
        self.response["usage"] = self.usage and convert_usage(self.usage)
        self.response |= {"status": "completed", "completed_at": int(time.time())}
        if reason := INCOMPLETE_REASONS.get(self.finish_reason):
            self.response |= {"status": "incomplete", "incomplete_details": {"reason": reason}}
        self.emit_event(self.response["status"], response=self.response)

    def fail_response(self, error):
        code = error.get("code") or error.get("type") or "server_error"
        self.response |= {"status": "failed", "error": {"code": code, "message": error["message"]}}
        self.emit_event("failed", response=self.response)


class TextItem:
    """An output item with one text part, which emits its events on `builder`. A subclass defines their names."""

    def __init__(self, builder):
        self.builder, self.text = builder, ""
        self.location = builder.open_item(self.ITEM | {self.PARTS_FIELD: []}) | {f"{self.PARTS_FIELD}_index": 0}
        builder.emit_event(f"{self.PART_EVENT}.added", part=self.build_part(), **self.location)

    def build_part(self):
        return self.PART | {"text": self.text}

    def append_text(self, text):
        self.text += text
        self.builder.emit_event(f"{self.TEXT_EVENT}.delta", delta=text, **self.location)

    def close(self):
        self.builder.emit_event(f"{self.TEXT_EVENT}.done", text=self.text, **self.location)
        self.builder.emit_event(f"{self.PART_EVENT}.done", part=self.build_part(), **self.location)
        self.builder.close_item({self.PARTS_FIELD: [self.build_part()]})


class ReasoningItem(TextItem):
    ITEM, PART = {"type": "reasoning"}, {"type": "summary_text"}
    PARTS_FIELD, PART_EVENT, TEXT_EVENT = "summary", "reasoning_summary_part", "reasoning_summary_text"


class MessageItem(TextItem):
    ITEM, PART = {"type": "message", "role": "assistant"}, {"type": "output_text", "annotations": []}
    PARTS_FIELD, PART_EVENT, TEXT_EVENT = "content", "content_part", "output_text"


def convert_usage(usage):
    input_details, output_details = (
        usage.get("prompt_tokens_details") or {},
        usage.get("completion_tokens_details") or {},
    )
    return {
        "input_tokens": usage["prompt_tokens"],
        "input_tokens_details": {
            "cached_tokens": input_details.get("cached_tokens") or usage.get("cached_tokens") or 0,
            "cache_write_tokens": input_details.get("cache_write_tokens") or 0,
        },
        "output_tokens": usage["completion_tokens"],
        "output_tokens_details": {"reasoning_tokens": output_details.get("reasoning_tokens") or 0},
        "total_tokens": usage["total_tokens"],
    }


# The upstream


async def iter_sse_data(byte_chunks):
    """Yield the data of each complete event. `byte_chunks` may be split anywhere, even inside a character or CRLF."""
    buffer, data_lines, ends_with_cr = b"", [], False
    async for byte_chunk in byte_chunks:
        buffer += byte_chunk.removeprefix(b"\n") if ends_with_cr else byte_chunk
        ends_with_cr = byte_chunk.endswith(b"\r")
        *lines, buffer = re.split(rb"\r\n|\r|\n", buffer)
        for line in lines:
            field, _, value = line.decode("utf-8-sig").partition(":")
            if field == "data":
                data_lines.append(value)
            elif not line:
                yield "\n".join(data_lines).strip()
                data_lines = []


def parse_upstream_error(status, text, headers=None):
    """Return an ApiError for the error body `text`, which may be HTML and may quote the upstream key."""
    text = text.replace(UPSTREAM_KEY, "[redacted]")
    try:
        body = json.loads(text)
    except ValueError:
        body = None
    match body:
        case {"error": {"message": str()} as error}:
            # An unknown model gets 404 in Chat Completions, and 400 in Responses.
            return ApiError(400 if status == 404 else status, error, headers)
    return ApiError(status, {"message": f"The upstream failed: {text}", "type": "upstream_error"}, headers)


async def iter_chat_chunks(client, chat_request):
    """Send `chat_request` with `client`, and yield the chunks of its response. Raise ApiError if the upstream fails."""
    try:
        async with client.stream("POST", "chat/completions", content=json.dumps(chat_request)) as upstream:
            if upstream.status_code != 200:
                await upstream.aread()
                headers = remove_nulls({"retry-after": upstream.headers.get("retry-after")})
                raise parse_upstream_error(upstream.status_code, upstream.text, headers)
            async for data in iter_sse_data(upstream.aiter_bytes()):
                if data not in ("", "[DONE]"):
                    chunk = json.loads(data)
                    if chunk.get("error"):
                        raise parse_upstream_error(502, data)
                    yield chunk
    except (httpx.RequestError, ValueError) as error:
        raise parse_upstream_error(502, repr(error)) from error


# The server


class EventStream:
    """The SSE response to `request`. It starts with the first write, so that an earlier error keeps its status."""

    def __init__(self, request):
        self.request = request
        self.response = web.StreamResponse(headers={"content-type": "text/event-stream"})

    async def write_frames(self, frames):
        await self.response.prepare(self.request)
        await self.response.write(frames.encode())

    async def send_keep_alives(self):
        while True:
            await asyncio.sleep(KEEP_ALIVE_SECONDS)
            await self.write_frames(": keep-alive\n\n")


async def read_upstream(client, chat_request, builder, stream=None):
    """Feed the response to `chat_request` into `builder`, and write its events to `stream` as they arise."""
    try:
        async for chunk in iter_chat_chunks(client, chat_request):
            builder.add_chunk(chunk)
            if stream:
                await stream.write_frames(builder.take_frames())
    except ApiError:
        if not builder.finish_reason:
            raise
    # Only a finish reason shows that the response is complete. [DONE] and the end of the connection do not.
    if not builder.finish_reason:
        raise parse_upstream_error(502, "its stream ended without a finish reason.")
    builder.finish_response()


async def stream_response(request, chat_request, builder):
    stream = EventStream(request)
    keep_alive_task = asyncio.create_task(stream.send_keep_alives())
    try:
        await read_upstream(request.app[CLIENT], chat_request, builder, stream)
    except ApiError as error:
        if not stream.response.prepared:
            raise
        builder.fail_response(error.error)
    finally:
        keep_alive_task.cancel()
    await stream.write_frames(builder.take_frames())
    return stream.response


async def create_response(request):
    tools = ToolRegistry()
    try:
        body = await request.json()
        chat_request, builder = build_chat_request(body, tools), ResponseBuilder(body, tools)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise build_request_error(f"The request is malformed: {error!r}") from error
    if body.get("stream"):
        return await stream_response(request, chat_request, builder)
    await read_upstream(request.app[CLIENT], chat_request, builder)
    return web.json_response(builder.response)


async def reject_websocket(_request):
    """Answer any GET with 426, on which Codex falls back to HTTP at once. A proxy may drop the Upgrade header."""
    raise ApiError(426, {"message": "WebSockets are not supported."})


@web.middleware
async def render_errors(request, handler):
    try:
        return await handler(request)
    except ApiError as error:
        return web.json_response({"error": error.error}, status=error.status, headers=error.headers)


CLIENT = web.AppKey("client", httpx.AsyncClient)

if __name__ == "__main__":
    application = web.Application(middlewares=[render_errors], client_max_size=MAX_REQUEST_BYTES)
    application.router.add_post("/v1/responses", create_response)
    application.router.add_get("/v1/responses", reject_websocket)
    # No header of the client is forwarded, so its key never reaches the upstream.
    application[CLIENT] = httpx.AsyncClient(
        base_url=sys.argv[2],
        headers={"authorization": f"Bearer {UPSTREAM_KEY}", "content-type": "application/json"},
        timeout=IDLE_TIMEOUT_SECONDS,
    )
    # A client disconnect cancels its handler, which closes the upstream request.
    web.run_app(application, host="127.0.0.1", port=int(sys.argv[1]), handler_cancellation=True)
