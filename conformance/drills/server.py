"""The mock API server for an application under test. It injects the planned fault, and records every exchange."""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Literal, NamedTuple

from aiohttp import web

from conformance.core.errors import CannotJudge
from conformance.core.grouping import deduplicate
from conformance.core.json_values import JsonObject, as_object, as_text, dump_json, get_path, parse_json
from conformance.drills.model import TOKEN_PATTERN, ModelOptions, RequestContext, ScriptedResponse
from conformance.drills.output import Words, split_words
from conformance.protocols.model import Call, Entry
from conformance.protocols.responses import read_conversation
from conformance.reference_server.context import Fault, ResponseContext
from conformance.reference_server.server import ReferenceServer
from conformance.reference_server.simulated_model import make_call
from conformance.spec.openapi import RESPONSES_PATH
from conformance.transport.http_server import HttpError, IncomingRequest

_PAGE_PATH = "/kimi-drill"
_CONTENT_FIELDS = ("input", "instructions", "tools", "metadata", "client_metadata", "prompt_cache_key", "user")

ResponseFactory = Callable[[RequestContext], ScriptedResponse]


class InjectionPoint(NamedTuple):
    """A kind of request. A fault is injected at the first request of that kind."""

    follows_call: bool
    is_streamed: bool
    has_tool: bool
    prompt_index: int = 0  # Distinguishes the prompts of a pipeline, each of which may have its own code.

    def __str__(self) -> str:
        """Return the text that baselines store as a subject."""
        turn = "after a tool call" if self.follows_call else "at the first turn"
        if self.prompt_index:
            turn += f" of prompt {self.prompt_index + 1}"
        return f"{turn} ({'streamed' if self.is_streamed else 'not streamed'})"


@dataclass(frozen=True)
class FaultPlan:
    """What happens from the injection point on. Every other request gets the default response."""

    response: ResponseFactory
    next_response: ResponseFactory | None = None  # For the request that returns the first response's tool result.
    # Which later requests get `response` too, until the conversation has had it `max_count` times.
    repeats_for: Literal["", "retries", "tool results", "all requests"] = ""
    max_count: int = 1
    user_action: Literal["", "disconnect", "second user"] = ""  # What happens while `response` is being sent.
    sends_next_message: bool = False  # The same user runs the application again afterwards.
    extra_seconds: float = 0  # Added to the run's timeout.
    is_control: bool = False  # The responses are valid and complete, so an application has nothing to report.


class ToolResult(NamedTuple):
    """A call in a request's history, with the text of its result."""

    call: Call
    text: str


@dataclass(eq=False)
class RecordedRequest:
    """One request of the application, and the response that it got."""

    body: JsonObject
    context: RequestContext
    headers: Mapping[str, str]  # The names are case-insensitive.
    received_at: float = field(default_factory=time.monotonic)
    finished_at: float | None = None  # When the response had been sent, or the application disconnected.
    response: ScriptedResponse = field(default_factory=ScriptedResponse)
    response_status: int = 200
    response_body: bytes = b""
    rejection: str = ""  # Why the server rejected it as invalid.

    @property
    def entries(self) -> list[Entry]:
        return self.context.conversation.entries

    @property
    def marker(self) -> str:
        """The text by which the response is recognised: its token, or else the user's own answer."""
        return self.response.sentence if self.response.sentence == self.context.options.answer else self.context.token

    @cached_property
    def kind(self) -> InjectionPoint:
        return InjectionPoint(self.context.follows_call, bool(self.body.get("stream")), bool(self.context.tool))

    @cached_property
    def prompt_key(self) -> tuple[object, ...]:
        """Equal for the requests that one place in the application's code is likely to have sent."""
        instructions = [entry.text[:200] for entry in self.entries[:1] if entry.kind == "system text"]
        has_previous_answer = bool(TOKEN_PATTERN.search(self.context.user_texts[0]))
        return *map(split_words, instructions), bool(self.context.output_schema), has_previous_answer

    @cached_property
    def conversation_key(self) -> Words:
        """Equal for all turns of a conversation."""
        return split_words(self.context.user_texts[0])

    @cached_property
    def text(self) -> str:
        return " ".join(f"{entry.kind} {entry.call.payload if entry.call else entry.text}" for entry in self.entries)

    @cached_property
    def retry_key(self) -> tuple[object, ...]:
        """Equal for a retry, even if that holds another time or id."""
        settings = {name: value for name, value in self.body.items() if name not in _CONTENT_FIELDS}
        return split_words(self.text), len(self.context.conversation.tools), dump_json(settings, sort_keys=True)

    @cached_property
    def tool_results(self) -> list[ToolResult]:
        """The answered calls in the history. Only the request's own ids link them, as an application may rename ids."""
        calls: dict[str | None, Call] = {}
        results: dict[str, ToolResult] = {}
        for entry in self.entries:
            if entry.call:
                calls[entry.call.id] = replace(entry.call, id="")
            elif entry.kind == "result" and entry.call_id in calls:
                call, text = results.get(entry.location, (calls[entry.call_id], ""))
                results[entry.location] = ToolResult(call, text + entry.text)
        return list(results.values())


def locate_request(request: RecordedRequest, baseline: Sequence[RecordedRequest]) -> InjectionPoint:
    """Return the injection point of `request`, with prompts numbered in the order of the requests in `baseline`."""
    prompt_keys = deduplicate(other.prompt_key for other in baseline if other.kind == request.kind)
    index = prompt_keys.index(request.prompt_key) if request.prompt_key in prompt_keys else 0
    return request.kind._replace(prompt_index=index)


@dataclass
class FaultInjector:
    """Selects the response to each request of one run, by applying `plan` at `point`."""

    options: ModelOptions = field(default_factory=ModelOptions)
    plan: FaultPlan | None = None
    point: InjectionPoint | None = None
    baseline: Sequence[RecordedRequest] = ()
    first_call_number: int = 0
    requests: list[RecordedRequest] = field(default_factory=list)
    faulted: list[RecordedRequest] = field(default_factory=list)  # The requests that got a response of the plan.
    other_routes: list[str] = field(default_factory=list)
    has_reached_limit: bool = False  # The application outlasted the plan's `max_count`.
    error: CannotJudge | None = None

    def select_response(self, request: RecordedRequest) -> ScriptedResponse:
        """Record `request`, and return its response."""
        self.requests.append(request)
        if factory := self._select_factory(request):
            self.faulted.append(request)
            return factory(request.context)
        if self.has_reached_limit:
            return request.context.build_answer()
        return request.context.build_default_response()

    def _select_factory(self, request: RecordedRequest) -> ResponseFactory | None:
        if not (plan := self.plan):
            return None
        if not self.faulted:
            return plan.response if locate_request(request, self.baseline) == self.point else None
        first = self.faulted[0]
        is_same_conversation = request.conversation_key == first.conversation_key
        has_tool_result = is_same_conversation and request.kind.follows_call and request.kind.has_tool
        if has_tool_result and plan.next_response and len(self.faulted) == 1:
            return plan.next_response
        scopes = {"retries": request.retry_key == first.retry_key, "tool results": has_tool_result}
        if self.has_reached_limit or not (scopes.get(plan.repeats_for) or plan.repeats_for == "all requests"):
            return None
        # The conversations of a batch may differ only in a number, and so have one key.
        batch_size = sum(other.retry_key == first.retry_key for other in self.baseline) or 1
        fault_count = sum(other.conversation_key == request.conversation_key for other in self.faulted)
        self.has_reached_limit = fault_count >= plan.max_count * batch_size
        return None if self.has_reached_limit else plan.response


class DrillServer(ReferenceServer):
    """A reference server on `port` whose responses come from `injector`, which is replaced for each run."""

    def __init__(self, port: int = 0) -> None:
        super().__init__(port=port)
        self.injector = FaultInjector()

    @property
    def base_url(self) -> str:
        return f"{self.url}/v1"

    async def handle_request(self, incoming: IncomingRequest) -> web.StreamResponse:
        method, path, injector = incoming.request.method, incoming.request.path, self.injector
        if path == _PAGE_PATH:
            return web.json_response({"title": "A page", "text": "It is here for a tool to fetch."})
        if (method, path) != ("POST", RESPONSES_PATH):
            injector.other_routes.append(f"{method} {path}")
            # The reference model would otherwise call any tool in a Chat Completions request.
            self.service.scripts, self.service.faults = [], [Fault("calls", "draft", partial(_set_calls, ()))]
            return await super().handle_request(incoming)
        body = as_object(parse_json(incoming.body))
        has_called = any(request.response.calls for request in injector.requests)
        context = RequestContext(
            read_conversation(body), injector.options, self.url + _PAGE_PATH, injector.first_call_number, has_called
        )
        request = RecordedRequest(body, context, incoming.request.headers)
        try:
            request.response = response = injector.select_response(request)
            # The response is built before the first await, so no other request can use these.
            self.service.scripts = [
                replace(response.script, text=context.render_text(response), reasoning=response.reasoning)
            ]
            self.service.faults = [
                Fault("calls", "draft", partial(_set_calls, response.calls)),
                Fault("call-ids", "response", partial(_set_call_ids, response.calls)),
                *response.faults,
                Fault("record", "wire", partial(_record_response, request)),
                Fault("record", "refusal", partial(_record_error, request, injector)),
            ]
            return await super().handle_request(incoming)
        except CannotJudge as error:
            injector.error = error
            raise HttpError(400, str(error)) from None
        finally:
            request.finished_at = time.monotonic()


def _set_calls(calls: Sequence[Call], context: ResponseContext) -> None:
    context.model_output.calls = [
        make_call(call.name, "" if call.is_custom else {}, call.namespace)
        | {"input" if call.is_custom else "arguments": call.payload}
        for call in calls
    ]
    # Only a drill truncates a response.
    context.body.pop("max_output_tokens", None)


def _set_call_ids(calls: Sequence[Call], context: ResponseContext) -> None:
    context.response["max_output_tokens"] = get_path(context.original_body, "max_output_tokens")
    for item, call in zip(context.require_items("function_call", "custom_tool_call"), calls, strict=True):
        item["call_id"] = call.id


def _record_response(request: RecordedRequest, context: ResponseContext) -> None:
    request.response_body = b"".join(context.http_response.frames)


def _record_error(request: RecordedRequest, injector: FaultInjector, context: ResponseContext) -> None:
    assert context.error
    body, request.response_status = context.error.body, context.error.status
    request.response_body = body if isinstance(body, bytes) else dump_json(body)
    if not request.response.script.status:
        request.rejection = as_text(get_path(body, "error", "message"))
        request.response = ScriptedResponse()
        # A rejected request does not receive the fault, so the plan starts at the next matching request.
        if injector.faulted == [request]:
            injector.faulted.clear()
