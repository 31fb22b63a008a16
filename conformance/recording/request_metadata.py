"""Metadata that is recorded with each of the suite's requests: its purpose, and what the rules may expect of it."""

from typing import Literal

from msgspec import Struct, field

from conformance.core.json_values import JsonObject

Credentials = Literal["valid", "missing", "wrong", "other"]  # The last is a second user's key.
Handshake = Literal["first delta", "hang up"]
Purpose = Literal[
    "scenario",
    "first contact",  # The URL and the key have not been verified yet.
    "health check",  # A request that succeeded before, which distinguishes a bad request from an outage.
    "control",  # The previous request, without the content that the model appeared to ignore.
    "calibration",  # A longer request, which shows whether the server counts tokens at all.
    "glance",  # An expensive request with a minimal output limit, which decides whether to run the full case.
    "cooldown check",  # One of a sequence of requests in which an upstream 400 must not affect the next.
    "shrink",  # A reduced version of a request that failed.
]


class Expectation(Struct, frozen=True, omit_defaults=True, tag=True):
    """Oracle data for a request, which cannot be derived from its bytes. The tags are stored in cassettes."""


class PreviousOutput(Expectation, frozen=True, tag="OwnOutput"):
    """The input contains the server's previous output, unchanged."""


class LongAnswer(Expectation, frozen=True, tag="LongAnswer"):
    """The requested answer exceeds `max_output_tokens`."""


class HiddenWords(Expectation, frozen=True, tag="HiddenWords"):
    """`words` occur only in the content under test, so their presence in the answer proves that it arrived."""

    words: tuple[str, ...]
    overridden: str = ""  # A competing word, in content that must not reach the model.


class Echo(Expectation, frozen=True, tag="Echo"):
    """The model is asked to repeat `text`."""

    text: str


class ExpectedOutput(Expectation, frozen=True, tag="Expected"):
    """The prompt dictates the response, so it contains `substrings` in this order."""

    kind: Literal["answer", "arguments", "patch", "calls"]
    substrings: tuple[str, ...] = field(name="pieces")


class ValidRequest(Expectation, frozen=True, tag="Legal"):
    """The request is valid and real clients send it, although it may look meaningless."""


class ClientShaped(Expectation, frozen=True, tag="ClientShaped"):
    """The request has the shape that `client` sends."""

    client: str
    without: str = ""  # The last of the client's quirks that was removed.


class Scripted(Expectation, frozen=True, tag="Scripted"):
    """The request is valid, and the upstream's response is scripted."""

    marker: str = ""
    fails: bool = False  # The upstream responds with an error, a content filter or a broken stream.
    handshake: Handshake | None = None
    may_be_refused: bool = False  # A gateway may reject it, but must not drop a part of it.
    silence_seconds: float = field(default=0, name="silence")  # For how long the upstream delays its response.
    script: JsonObject = {}  # The fields of the upstream's `Script`.
    previous: JsonObject | None = None  # How it relates to the earlier steps of its conversation.

    @property
    def invents_tool(self) -> bool:
        """Whether the model calls a tool that was not declared. A gateway may pass that on, or fail the response."""
        return any(call.get("is_invented") for call in self.script.get("exact_calls", ()))


AnyExpectation = (
    PreviousOutput | LongAnswer | HiddenWords | Echo | ExpectedOutput | ValidRequest | ClientShaped | Scripted
)


class RequestMetadata(Struct, frozen=True, omit_defaults=True):
    """The purpose and the oracle data of one request."""

    description: str = field(default="", name="about")  # What the request varies, for messages.
    expectation: AnyExpectation | None = field(default=None, name="claim")
    purpose: Purpose = "scenario"
    model: str | None = None  # The spec's name for the model; the request may contain an alias.
    credentials: Credentials = "valid"
    accepts_gzip: bool = False
    is_compressed: bool = False
    confirms: bool = False  # It repeats a persistently failing request, right after a successful health check.
    resume_count: int = field(default=0, name="resumes")  # How often the case had been resumed.
    after_failure: bool = False  # The upstream had been made to fail, so a circuit breaker may be open.
    has_upstream_trace: bool = field(default=False, name="watched")  # Its upstream exchanges follow it in the trace.
    # Whether a key that the upstream echoed reached the client.
    is_key_leaked: bool | None = field(default=None, name="key_came_back")
    # Whether the client's key reached the upstream beside the gateway's.
    is_client_key_leaked: bool | None = None
    lacks_upstream_key: bool = False  # The gateway sent none, and not just because its client had none to forward.
    lacks_upstream_content_type: bool = False  # The gateway did not declare its request as application/json.
    is_response_malformed: bool = False  # The gateway's status line or headers were invalid HTTP.
    upstream_key_index: int = 0  # Which of the gateway's keys the upstream got, in order of appearance.
    control_for: int | None = None  # The number of the refused exchange that this repeats without a feature.
    exact_model: bool = False  # The target is backed by the deterministic reference server.

    @property
    def is_known_valid(self) -> bool:
        return isinstance(self.expectation, ValidRequest | Scripted)

    @property
    def may_be_refused(self) -> bool:
        return isinstance(self.expectation, Scripted) and self.expectation.may_be_refused

    @property
    def upstream_fails(self) -> bool:
        return isinstance(self.expectation, Scripted) and self.expectation.fails
