"""The model of an HTTP exchange: one request and its response. A case's exchanges, in order, are its trace."""

import weakref
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from tempfile import SpooledTemporaryFile, gettempdir
from typing import Literal

import msgspec

from conformance.core.files import report_write_errors
from conformance.core.json_values import as_text, filter_objects, get_path
from conformance.recording.request_metadata import RequestMetadata

CHUNK_BYTES = 1 << 18
MAX_BODY_BYTES = 1 << 30
MAX_FRAME_BYTES = 64 << 20

TerminationReason = Literal[
    "complete",
    "cut",  # The connection was reset.
    "unreachable",  # The connection could not be established.
    "deadline",  # The timeout expired.
    "left-waiting",  # A gateway stalled long after its upstream had finished.
    "left-open",  # The stream had ended, but the server did not close the connection.
    "oversized",  # The body exceeded the size limit.
    "hung-up",  # The client closed the connection on purpose.
    "busy",  # The server rejected it while another of our requests was in flight.
]
Dialect = Literal["responses", "chat"]
Hop = Literal[
    "front",  # From the client to the server under test.
    "back",  # From that server to its upstream.
]


class Body:
    """Bytes that can be read more than once, and need not fit in memory."""

    def __init__(self, chunks: Callable[[], Iterable[bytes]]) -> None:
        self.chunks = chunks

    @classmethod
    def from_bytes(cls, data: bytes) -> Body:
        """Return a body that reads `data` from memory."""
        return cls(lambda: (data[start : start + CHUNK_BYTES] for start in range(0, len(data), CHUNK_BYTES)))

    @classmethod
    def from_file(cls, path: Path, start: int, end: int) -> Body:
        """Return a body that reads the file at `path` between the offsets `start` and `end`."""

        def read_chunks() -> Iterator[bytes]:
            with path.open("rb") as file:
                file.seek(start)
                while chunk := file.read(min(CHUNK_BYTES, end - file.tell())):
                    yield chunk

        return cls(read_chunks)

    def __reduce__(self) -> tuple[Callable[[bytes], Body], tuple[bytes]]:
        """Pickle the content, so that a worker process can evaluate it."""
        return Body.from_bytes, (b"".join(self.chunks()),)

    def read_prefix(self, size: int) -> bytes:
        """Return the first `size` bytes."""
        prefix = bytearray()
        for chunk in self.chunks():
            prefix += chunk[: size - len(prefix)]
            if len(prefix) >= size:
                break
        return bytes(prefix)


class SpooledBody(Body):
    """A body that is written in chunks: in memory up to 4 MiB, and in a temporary file beyond that."""

    def __init__(self) -> None:
        file = self._file = SpooledTemporaryFile(max_size=4 << 20)  # noqa: SIM115 - closed with the spool

        def close_file() -> None:
            # Closing retries a failed write, which `append_chunk` has already reported.
            with suppress(OSError):
                file.close()

        weakref.finalize(self, close_file)
        self.size = 0

        def read_chunks() -> Iterator[bytes]:
            offset = 0
            while file.seek(offset) >= 0 and (chunk := file.read(CHUNK_BYTES)):
                offset += len(chunk)
                yield chunk

        super().__init__(read_chunks)

    def read_chunk(self, offset: int) -> bytes:
        """Return the chunk that starts at `offset`."""
        self._file.seek(offset)
        return self._file.read(CHUNK_BYTES)

    def append_chunk(self, chunk: bytes) -> None:
        """Append `chunk`."""
        try:
            self._file.seek(self.size)
            self.size += self._file.write(chunk)
            self._file.flush()
        except OSError:
            # gettempdir() itself needs a writable disk, so it is not called for a body that stays in memory.
            with report_write_errors(f"a temporary file in {gettempdir()}"):
                raise


class ClientReport(msgspec.Struct, omit_defaults=True):
    """The result that a real client program reports for its three prompts."""

    client: str = ""
    crash: str = ""
    hung: bool = False
    streamed: str | None = None  # The echoed text, concatenated from the client's deltas.
    echo: str = ""  # The echoed text, as the client returned it.
    tool_inputs: list[str] = []  # The arguments that its tool was called with.
    after_call: str = ""  # The answer after the tool call.
    follow_up_answer: str = msgspec.field(default="", name="again")  # The answer to the follow-up prompt.


class Timing(msgspec.Struct, frozen=True, omit_defaults=True):
    """Seconds since the request was sent."""

    total: float
    first_delta: float | None = None
    started: float = 0  # On the back hop: since the gateway's first request.
    longest_gap: int = 0  # Between two chunks of the body, in whole seconds.


@dataclass(frozen=True, slots=True)
class Exchange:
    """One request and its response. `body`, `status` and `headers` belong to the response."""

    body: Body
    request: bytes | None = None
    url: str = ""
    status: int | None = None
    headers: dict[str, str] = field(default_factory=dict)
    # "exact" is the bytes as sent, "saved" may have passed through an editor, and "events" is one
    # parsed event a line, which says nothing about framing.
    fidelity: Literal["exact", "saved", "events"] = "exact"
    termination_reason: TerminationReason = "complete"
    termination_detail: str = ""
    timing: Timing | None = None
    sender: str = "application"  # Or "suite", "gateway", or the name of a real client.
    hop: Hop = "front"
    probe: RequestMetadata = field(default_factory=RequestMetadata)
    method: str = "POST"
    is_responses_api: bool = True  # The proxy also records requests to other endpoints, for replay.
    sent_at: float | None = None  # A Unix timestamp.
    conversation: str = ""  # The same for all turns of one conversation.
    client_report: ClientReport | None = None  # On the last exchange of a real client.


def compute_conversation_id(request: object) -> str:
    """Return an id for the conversation of `request`: a hash of its first user message."""
    request_input = get_path(request, "input")
    content = next(
        (item.get("content") for item in filter_objects(request_input) if item.get("role") == "user"), request_input
    )
    text = as_text(content) or "".join(as_text(part.get("text")) for part in filter_objects(content))
    return sha256(text.encode()).hexdigest()[:12] if text else ""
