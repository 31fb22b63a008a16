"""The state of one request as it passes through the server's stages, which faults may modify."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal

from conformance.core.json_values import JsonObject, as_object, dump_json, get_path

Stage = Literal["request", "refusal", "draft", "response", "events", "numbered", "wire", "upgrade"]


class ApiError(Exception):
    """An HTTP error response with `status`, and `message` and `code` in the documented error body."""

    def __init__(self, status: int, message: str, code: str = "invalid_request_error") -> None:
        self.status = status
        self.body: Any = {"error": {"message": message, "type": code, "param": None, "code": code}}
        self.headers: dict[str, str] = {}

    def build_response(self) -> HttpResponse:
        """Return this error as a response. A fault may have replaced `body` with bytes that are not JSON."""
        frame = self.body if isinstance(self.body, bytes) else dump_json(self.body)
        return HttpResponse(self.status, {"content-type": "application/json"} | self.headers, [frame])


class FaultNotApplicableError(Exception):
    """The request or response lacks the element that a fault modifies."""


def require_present[Value](value: Value | None) -> Value:
    """Return `value`. Raise `FaultNotApplicableError` if it is empty or None."""
    if not value:
        raise FaultNotApplicableError
    return value


@dataclass
class ModelOutput:
    """The model's output, before truncation to the output limit."""

    reasoning: str = ""
    text: str = ""
    calls: list[JsonObject] = field(default_factory=list)
    search: JsonObject | None = None
    trailing_texts: tuple[str, str] = ("", "")  # The reasoning and the text that follow all other items.


@dataclass
class HttpResponse:
    """An HTTP response, with instructions for how to deliver it."""

    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    frames: list[bytes] = field(default_factory=list)
    termination: Literal["close", "cut", "hang", "endless"] = "close"
    delay: float = 0  # Seconds before the first byte.
    cut_offset: int | None = None  # The number of bytes before a "cut". By default, half of them.
    splits_bytes: bool = False  # Packets end inside lines and characters.
    pause: float = 0  # Seconds between frames.
    stall_index: int | None = None  # The number of frames that are sent before the server waits.
    stall_seconds: float = 0


def build_json_response(value: object) -> HttpResponse:
    """Return a 200 response with `value` as its JSON body."""
    return HttpResponse(200, {"content-type": "application/json"}, [dump_json(value)])


@dataclass
class ResponseContext:
    """One request, and the results of the stages that have run so far."""

    original_body: Any  # The request body as received.
    body: Any  # The request body after faults and normalisation.
    random: Random
    is_authorized: bool = True
    request_number: int = 1  # The 1-based index among all requests to the server.
    response_model_name: str = ""  # The model name to echo, which may be an alias.
    error: ApiError | None = None
    model_output: ModelOutput = field(default_factory=ModelOutput)
    response: JsonObject = field(default_factory=dict)
    events: list[Any] = field(default_factory=list)
    http_response: HttpResponse = field(default_factory=HttpResponse)
    faults: list[Fault] = field(default_factory=list)

    def apply_faults(self, stage: Stage) -> None:
        """Apply the faults that are registered for `stage`."""
        for fault in self.faults:
            if fault.stage == stage:
                # Copy first, because the stages share the objects that faults modify.
                self.response = deepcopy(self.response)
                self.events = [deepcopy(event) for event in self.events]
                with suppress(FaultNotApplicableError):
                    fault.apply(self)

    def require_items(self, *kinds: str) -> list[JsonObject]:
        """Return the output items whose type is in `kinds`. Raise `FaultNotApplicableError` if there are none."""
        return require_present([item for item in self.response.get("output") or () if item["type"] in kinds])

    def require_events(self, *suffixes: str) -> list[JsonObject]:
        """Return the events whose type ends in one of `suffixes`. Raise `FaultNotApplicableError` if none does."""
        return require_present([event for event in self.events if event.get("type", "").endswith(suffixes)])

    def get_request_field(self, *path: str) -> Any:
        """Return the value at `path` in the request body, or None."""
        return get_path(self.body, *path)

    @property
    def usage(self) -> JsonObject:
        return require_present(as_object(self.response["usage"]))


@dataclass(frozen=True)
class Fault:
    """A contract violation: `apply` modifies the context after `stage`."""

    name: str
    stage: Stage
    apply: Callable[[ResponseContext], object]
    example_case_id: str = "stream.text"  # The id of a case that exposes the fault.
