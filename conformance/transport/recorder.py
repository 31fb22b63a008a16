"""Records each exchange that passes through the proxy as a cassette, as soon as it ends."""

import re
from itertools import chain, pairwise
from pathlib import Path

from conformance.recording.captures import read_capture
from conformance.recording.cassette import serialize_cassette
from conformance.recording.exchange import Exchange
from conformance.recording.script import SCRIPTED_FAILURE
from conformance.recording.store import RecordingStore
from conformance.transport.replay import ReplayClient

_STREAM_FAILURE = re.compile(rb'\ndata:.{0,40}"type": ?"(?:response\.failed|error)"')


class CassetteRecorder:
    """Writes the proxy's exchanges to `store`, after moving the previous recording to `archive`.

    With `replay`, the previous recording stays, and only the exchanges that it lacks are added.
    The verdict uses the copies in `temporary_directory`, because an application may clear its report directory.
    """

    def __init__(
        self, store: RecordingStore, archive: RecordingStore, temporary_directory: Path, replay: ReplayClient | None
    ) -> None:
        self._store = store
        self._archive = archive
        self._temporary_store = RecordingStore(temporary_directory)
        self._replay = replay
        self.copies: dict[Path, Path] = {}  # The path in the recording, by the path of the copy.
        self.replayed_count = 0
        self.write_error = ""
        self._unserved_request_hashes: set[int] = set()

    def record_exchange(self, exchange: Exchange) -> None:
        """Write `exchange`. The first failure is stored in `write_error`, so that the proxy keeps forwarding."""
        number = len(self.copies) + 1
        cassette = serialize_cassette([exchange])
        request_hash = hash((exchange.url, exchange.request))
        if _is_served(exchange):
            self._unserved_request_hashes.discard(request_hash)
        else:
            self._unserved_request_hashes.add(request_hash)
        try:
            copy = self._temporary_store.add_numbered(number, cassette)
            self.copies[copy] = self._store.directory / copy.name
            if self._replay:
                self.copies[copy] = self._add_if_new(self._replay, exchange, cassette)
                return
            if number == 1:
                # The previous recording may have cost money, so it is never deleted.
                self._store.move_numbered(self._archive)
            self._store.add_numbered(number, cassette)
        except OSError as error:
            message = f"Cannot write exchange {number} to {self._store.directory}, and perhaps later ones"
            self.write_error = self.write_error or f"{message}: {error.strerror or error}."

    def _add_if_new(self, replay: ReplayClient, exchange: Exchange, cassette: bytes) -> Path:
        """Write `cassette` unless `replay` has the request of `exchange`, and return the path that holds it."""
        if name := replay.find_file(exchange.method, exchange.url, exchange.request):
            self.replayed_count += 1
            return self._store.directory / name
        # An outage in the recording would be replayed from then on.
        return (self._store if _is_served(exchange) else self._archive).append_numbered([cassette])[0]

    def restore_unrequested(self) -> int:
        """Copy back the archived cassettes whose requests were not sent again, and return their number."""
        previous = ReplayClient(self._archive.directory, may_be_empty=True)
        superseded = previous.find_superseded_files([*read_capture(copy) for copy in self.copies])
        paths = [path for path in self._archive.list_numbered() if path.name not in superseded]
        return len(self._store.append_numbered(path.read_bytes() for path in paths))

    @property
    def has_unserved_request(self) -> bool:
        """Whether some request failed on every attempt."""
        return bool(self._unserved_request_hashes)


def _is_served(exchange: Exchange) -> bool:
    status = exchange.status
    if SCRIPTED_FAILURE in exchange.headers:
        return True
    if status is None or status in (401, 402, 403, 408, 429) or status >= 500:
        return False
    if exchange.termination_reason in ("cut", "deadline"):
        return False
    # Each window overlaps the previous chunk, because a chunk may end inside an event.
    chunk_pairs = pairwise(chain([b"\n"], exchange.body.chunks()))
    return not any(_STREAM_FAILURE.search(previous[-100:] + chunk) for previous, chunk in chunk_pairs)
