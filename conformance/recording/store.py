"""The store of recordings: the only module that writes, replaces or archives a directory of cassettes."""

import re
import secrets
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from filelock import FileLock, Timeout

from conformance.core.errors import CannotJudge
from conformance.core.files import report_write_errors, write_atomically
from conformance.recording.captures import read_capture
from conformance.recording.cassette import serialize_cassette
from conformance.recording.exchange import Exchange

_NUMBERED_CASSETTES = "exchange-[0-9]*.yaml"


@dataclass(frozen=True)
class RecordingStore:
    """A `directory` of cassettes: one per case for a run, or one per exchange for the proxy."""

    directory: Path

    @classmethod
    def create_archive(cls, output_directory: Path, started: str) -> RecordingStore:
        """Return a new store in `output_directory` for the recording that a run replaces at the time `started`."""
        return cls(output_directory / "earlier" / f"{started[:19].replace(':', '')}-{secrets.token_hex(2)}")

    def lock(self, stack: ExitStack, *, conflict_message: str) -> None:
        """Exclude other processes until `stack` closes. Raise with `conflict_message` if one holds the lock."""
        path = self._get_sibling("lock")
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            stack.enter_context(FileLock(path, timeout=0))
        except Timeout:
            raise CannotJudge(f"{conflict_message} Give this one its own --out.") from None

    def get_case_path(self, case_id: str) -> Path:
        """Return the path of the cassette for `case_id`. A hash keeps a sanitized name unique."""
        name = re.sub(r"[^a-z0-9.@-]", "_", case_id)[:150]
        if name != case_id:
            name += f"-{sha256(case_id.encode()).hexdigest()[:8]}"
        return self.directory / f"{name}.yaml"

    def read_case(self, case_id: str) -> list[Exchange]:
        """Return the exchanges of `case_id`. Raise OSError or ValueError if its cassette is missing or damaged."""
        return read_capture(self.get_case_path(case_id))

    def write_case(self, case_id: str, exchanges: list[Exchange]) -> None:
        """Replace the cassette of `case_id` with `exchanges` atomically."""
        write_atomically(self.get_case_path(case_id), serialize_cassette(exchanges))

    def add_numbered(self, number: int, cassette: bytes) -> Path:
        """Write `cassette` as exchange `number` and return its path. Raise OSError instead of overwriting a file."""
        self.directory.mkdir(parents=True, exist_ok=True)
        path = self.directory / f"exchange-{number:06}.yaml"
        with path.open("xb") as file:
            file.write(cassette)
        return path

    def list_numbered(self) -> list[Path]:
        """Return the numbered cassettes, in order."""
        return sorted(self.directory.glob(_NUMBERED_CASSETTES))

    def append_numbered(self, cassettes: Iterable[bytes]) -> list[Path]:
        """Write `cassettes` after the highest number in use, and return their paths."""
        numbers = [int(re.findall(r"\d+", path.name)[0]) for path in self.list_numbered()]
        return [self.add_numbered(*item) for item in enumerate(cassettes, max(numbers, default=0) + 1)]

    def move_numbered(self, destination: RecordingStore) -> None:
        """Move the numbered cassettes to `destination`, and leave any other files."""
        for path in self.list_numbered():
            destination.directory.mkdir(parents=True, exist_ok=True)
            shutil.move(path, destination.directory / path.name)

    def swap_numbered(self, other: RecordingStore) -> None:
        """Exchange the numbered cassettes with those of `other`."""
        temporary = RecordingStore(other.directory / "swap")
        self.move_numbered(temporary)
        other.move_numbered(self)
        temporary.move_numbered(other)
        shutil.rmtree(temporary.directory, ignore_errors=True)

    def move_all(self, destination: RecordingStore) -> None:
        """Rename the whole directory to that of `destination`."""
        destination.directory.parent.mkdir(exist_ok=True)
        self.directory.rename(destination.directory)

    @contextmanager
    def update(self, new_files: Collection[Path], obsolete_names: Collection[str]) -> Iterator[Path]:
        """Yield a copy of the directory, with `new_files` and without `obsolete_names`, then swap it in by renaming."""
        directory = self.directory.resolve()
        staging = self._get_sibling("part")
        backup = self._get_sibling("former")

        def list_ignored_names(parent: str, _names: list[str]) -> Collection[str]:
            return obsolete_names if parent == str(directory) else ()

        shutil.rmtree(staging, ignore_errors=True)
        with report_write_errors(directory):
            if directory.exists():
                shutil.copytree(directory, staging, symlinks=True, ignore=list_ignored_names)
            staging.mkdir(parents=True, exist_ok=True)
            for path in new_files:
                (staging / path.name).unlink(missing_ok=True)
                shutil.copyfile(path, staging / path.name)
        yield staging
        if directory.exists():
            shutil.rmtree(backup, ignore_errors=True)
            directory.rename(backup)
        staging.rename(directory)
        shutil.rmtree(backup, ignore_errors=True)

    def _get_sibling(self, suffix: str) -> Path:
        directory = self.directory.resolve()
        return directory.with_name(f".{directory.name}.{suffix}")
