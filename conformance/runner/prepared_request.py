"""A serialized request with its metadata, and the output tokens that it reserves in the budget."""

from dataclasses import dataclass

from conformance.recording.conversation import Steps
from conformance.recording.request_metadata import RequestMetadata
from conformance.recording.script import Script

# Requests with a larger or invalid output limit only test its bounds, and their prompt asks for one word.
MAX_RESERVATION_TOKENS = 8192
_FRAMING_TOKENS = 64  # Billed as output, but not counted against the output limit.


@dataclass(frozen=True)
class PreparedRequest:
    """A request that is ready to be sent."""

    body: bytes
    output_limit: int | None  # The body's max_output_tokens.
    probe: RequestMetadata
    correlation_id: str  # With --upstream, the correlation id in its texts.
    script: Script | None = None  # The upstream's scripted response.
    steps: Steps | None = None  # The conversation that it ends, if it is part of one.
    expects_stall: bool = False  # It repeats a request that stalled, so a short timeout is enough.
    is_websocket_upgrade: bool = False  # It is a GET that opens a WebSocket, and has no body.

    @property
    def has_large_output_limit(self) -> bool:
        """Whether the output limit is large. A vendor counts all of it against the account before serving."""
        return self.output_limit is None or self.output_limit > MAX_RESERVATION_TOKENS


def get_token_reservation(output_limit: int | None) -> int:
    """Return the output tokens to reserve for a request whose max_output_tokens is `output_limit`."""
    if output_limit and 0 < output_limit <= MAX_RESERVATION_TOKENS:
        return output_limit + _FRAMING_TOKENS
    return MAX_RESERVATION_TOKENS + _FRAMING_TOKENS
