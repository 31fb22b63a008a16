"""A conversation that can be sent again: the client's requests, and the upstream's scripted responses."""

from typing import Any, Literal

from msgspec import Struct

from conformance.core.json_values import JsonObject
from conformance.recording.request_metadata import RequestMetadata

# Each is replaced by a new word of the same length whenever the conversation is sent.
MARKER_PLACEHOLDER = "{plain_text}"  # The correlation marker of one user.
ID_PLACEHOLDER = "{unique_key}"  # Shared by all users, as Kimi's call ids are, but by no other conversation.
PLAIN_SCRIPT = {"text": f"answer_{MARKER_PLACEHOLDER}"}

type Steps = list[JsonObject]  # Each element is a `Step` as JSON.


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """One request of a conversation.

    With a `link`, `request` has only the fields that differ from the previous request, and its `input` is:
    "history": appended to the previous input, the output that the client received, and a result for each call;
    "fork":    the same, but for the request before the previous one;
    "id":      sent with those results and `previous_response_id`;
    "repeat":  the whole input, if it is present.
    """

    request: Any  # JSON, or the text of a body that is not JSON.
    upstream: JsonObject | None = None  # The fields of a `Script`. Here the default text and reasoning are empty.
    probe: RequestMetadata = RequestMetadata()
    link: Literal["", "history", "fork", "id", "repeat"] = ""
    user: int = 0
