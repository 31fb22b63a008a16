"""Defines scripted responses for the reference server, and the messages that capture the requests of a gateway."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from hashlib import sha256
from typing import Any, Literal

import msgspec
from msgspec import Struct

from conformance.core.json_values import JsonObject

CONTROL_PATH = "/kimi-conformance"
# The reference model starts its reasoning with this, so a run can detect it behind a gateway.
SIGNATURE = "Musing kimi sim"
# Each text of a conversation contains its correlation marker, which survives translation where headers do not.
MARKER_PATTERN = r"kcm[a-p]{9}"
# This header marks a response that fails because a user's script says so.
SCRIPTED_FAILURE = "x-kimi-scripted-failure"
WRONG_KEY = "sk-not-a-key-0"

# The valid variations in how a response is delivered, each with its description.
QUIRKS = {
    "comments": "the upstream's stream has comment lines",
    "sse-fields": "the upstream's stream has `id:` and `retry:` lines",
    "crlf": "the upstream's lines end in CRLF",
    "no-space": "the upstream writes `data:` with no space",
    "multi-line": "the upstream spreads an event over several `data:` lines",
    "split-bytes": "the upstream's packets split lines and characters",
    "no-done": "the upstream's finished stream has no [DONE]",
    "null-fields": "the upstream writes unused fields as null",
    "empty-fields": "the upstream writes unused fields as empty",
    "empty-first-chunk": "the upstream's first chunk has no choices",
    "role-with-delta": "the chunk with the role also has the first delta",
    "combined-chunk": "one chunk has both reasoning and text",
    "whole-calls": "one chunk has all calls, whole",
    "finish-with-delta": "the chunk with the finish reason also has a delta",
    "stop-with-calls": "the finish reason of a response with calls is `stop`",
    "usage-early": "the usage comes before the last chunk",
    "usage-terse": "a cache hit is only in `usage.cached_tokens`",
    "html-error": "the upstream's error is an HTML page",
}
# The fields of a script that make the upstream fail.
FAILURE_FIELDS = {"status", "failed", "cut", "ends_early", "error_midway", "done_midway", "fault"}
# The fields of a script that each select quirks.
QUIRKS_BY_FIELD = {
    "awkward": ("comments", "crlf", "no-space", "multi-line", "split-bytes"),
    "padded": ("empty-fields",),
    "mixed": ("combined-chunk",),
    "terse_usage": ("usage-terse",),
}


def make_correlation_id(*seed_values: object) -> str:
    """Return the marker for `seed_values`. No letter repeats, so a gateway that collapses repeats keeps it."""
    digest = sha256(repr(seed_values).encode()).digest()
    letters = sorted("abcdefghijlnop", key=lambda letter: digest[ord(letter) - ord("a")])
    return "kcm" + "".join(letters[:9])


@dataclass(frozen=True)
class ExactCall:
    """A call to `tool` whose `payload` is sent as it is written."""

    tool: str
    payload: str
    is_custom: bool = False
    namespace: str = ""
    is_invented: bool = False  # The name is sent as it is, and not matched to a declared tool.


@dataclass(frozen=True, kw_only=True)
class Script:
    """The response to one request, in place of the simulated model's."""

    when: str = ""  # It answers the first request that contains this text.
    text: str | None = None
    reasoning: str | None = None
    calls: Sequence[tuple[str, Any]] = ()  # A tool's name, and its arguments or its input text.
    exact_calls: Sequence[ExactCall] = ()
    trailing_reasoning: str = ""  # These two follow all other items.
    trailing_text: str = ""
    searches: bool = False  # Search first, if the request has the tool.
    cached_tokens: int | None = None  # These two replace the counts of the simulated prompt cache.
    cache_write_tokens: int | None = None
    truncated: bool = False  # End as incomplete, at the output limit.
    filtered: bool = False  # End as incomplete, by a content filter.
    failed: bool = False
    cut: bool = False  # Reset the connection.
    ends_early: bool = False  # Close the stream cleanly, but early.
    error_midway: bool = False  # End the stream early with an error.
    done_midway: bool = False  # End the stream early with [DONE], and no finish reason.
    break_after: int | None = None  # The number of frames before such an early end. By default, about half.
    status: int | None = None  # Respond with this HTTP error.
    message: str = "A scripted error."
    error_type: str = ""  # By default, the usual one for the status.
    retry_after: float | None = None
    echoes_key: bool = False  # Quote the request's key in the error.
    quirks: Sequence[str] = ()  # Keys of QUIRKS.
    awkward: bool = False
    padded: bool = False
    mixed: bool = False
    terse_usage: bool = False
    delta_size: int = 0  # Characters per delta. By default, a delta has one token or a few.
    most_deltas: int = 48  # For each text. A longer text has several tokens per delta.
    splits_words: bool = True  # If false, a delta ends only before a space or an underscore.
    overlap: bool = False  # The deltas of parallel calls interleave.
    pause: float = 0  # Seconds between frames.
    # Stall at that point, until released or disconnected. With "steady", spread the frames over `hold_seconds`.
    hold: Literal["start", "reasoning", "text", "steady"] | None = None
    hold_seconds: float = 4
    call_id_suffix: str = ""
    fault: str | None = None

    @property
    def is_interrupted(self) -> bool:
        return self.cut or self.ends_early or self.error_midway or self.done_midway

    @property
    def fails(self) -> bool:
        return any(getattr(self, name) for name in FAILURE_FIELDS)

    def has_quirk(self, name: str) -> bool:
        """Return whether the quirk `name` is selected, in `quirks` or by another field."""
        return name in self.quirks or any(name in QUIRKS_BY_FIELD[key] for key in QUIRKS_BY_FIELD if getattr(self, key))


def dump_script(script: Script | ExactCall) -> JsonObject:
    """Return the fields of `script` that are neither empty nor at their defaults, as JSON."""
    values = {field.name: value for field in fields(script) if (value := getattr(script, field.name)) != field.default}
    if "exact_calls" in values:
        values["exact_calls"] = list(map(dump_script, values["exact_calls"]))
    retained = {name: value for name, value in values.items() if value not in ("", []) or name == "payload"}
    document: JsonObject = msgspec.to_builtins(retained)
    return document


class CaptureOptions(Struct):
    """Asks the server to keep the requests that contain `marker`."""

    marker: str
    script: Script | None = None  # For every such request, so that a gateway's retry gets the same response.
    models: dict[str, str] = {}  # The model name for each alias.
    refused_keys: list[str] = []  # These get a 401, even from a server that accepts any key.
    is_exclusive: bool = False  # No other request is in flight, so it also keeps requests that have no marker.


class CapturedExchange(Struct):
    """A gateway's request, with the response that it got."""

    path: str
    request: bytes
    status: int
    headers: dict[str, str]
    body: bytes
    received_at: float  # A Unix timestamp.
    key: str = ""
    content_type: str = "application/json"  # Of the request, without parameters.
    request_head: str = ""  # The query string and the header values.
    termination_reason: Literal["complete", "cut", "hung-up", "deadline"] = "complete"
