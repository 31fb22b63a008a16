"""Draws Hypothesis examples in a subprocess, and caches them.

The other cases go on meanwhile. It also makes a seed repeatable, as Hypothesis draws constants from whatever
modules are loaded.
"""

import gc
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
lazy from importlib.metadata import version

import msgspec

from conformance.core.errors import CannotJudge
from conformance.core.files import get_cache_directory, write_atomically
from conformance.core.json_values import dump_json
from conformance.core.version import __version__
from conformance.generation.conversations import Patch
lazy from conformance.generation import from_spec, strategies
lazy from conformance.spec.openapi import read_spec_text

_MAX_CACHED_JOB_COUNT = 16


class Job(msgspec.Struct):
    """Asks for one conversation for each of `rows`, and then for requests from the spec with `overlays`."""

    seed: int
    rows: Sequence[list[list[Patch]]] = ()  # Each has the variants of each of its features.
    valid_count: int = 0
    invalid_count: int = 0
    overlays: tuple[str, ...] = ()


def run_job(job: Job) -> list[Any]:
    """Return the examples for `job`: conversations first, then valid and invalid request bodies."""
    encoded_job = dump_json(job)
    path = get_cache_directory() / "examples" / f"{_compute_cache_key(encoded_job, job.overlays)}.json"
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode(path.read_bytes(), type=list)
    examples = _run_worker(encoded_job)
    with suppress(OSError, CannotJudge):
        write_atomically(path, examples)
        for old_path in sorted(path.parent.glob("*.json"), key=os.path.getmtime)[:-_MAX_CACHED_JOB_COUNT]:
            old_path.unlink()
    return msgspec.json.decode(examples, type=list)


def _compute_cache_key(encoded_job: bytes, overlays: tuple[str, ...]) -> str:
    """Return a hash of all that decides the examples for `encoded_job`, which uses the spec with `overlays`."""
    versions = [sys.version, __version__, *map(version, ("hypothesis", "schemathesis"))]
    paths = [*sorted(Path(__file__).parent.glob("*.py")), *map(Path, overlays)]
    return sha256(
        b"".join([encoded_job, dump_json(versions), read_spec_text(), *map(Path.read_bytes, paths)])
    ).hexdigest()


def _run_worker(encoded_job: bytes) -> bytes:
    # Hypothesis stores its Unicode tables there, which take seconds to build.
    environment = os.environ | {"HYPOTHESIS_STORAGE_DIRECTORY": str(get_cache_directory() / "hypothesis")}
    # A pipe would be filled in small writes, before each of which this thread waits for the GIL.
    with TemporaryDirectory(prefix="kimi-conformance-") as directory:
        path = Path(directory, "job.json")
        path.write_bytes(encoded_job)
        command = [sys.executable, "-P", "-m", __name__, str(path)]
        # In its own session, the worker does not get the terminal's SIGINT, which would read as a crash.
        process = subprocess.run(command, env=environment, capture_output=True, check=False, start_new_session=True)
        if process.returncode:
            raise RuntimeError(process.stderr.decode(errors="replace")[-300:])
        return path.read_bytes()


def _draw_job(job: Job) -> list[Any]:
    examples = [
        strategies.draw_examples(strategies.conversations(row), 1, job.seed * len(job.rows) + index)[0]
        for index, row in enumerate(job.rows)
    ]
    for is_valid, count in ((True, job.valid_count), (False, job.invalid_count)):
        if count:
            examples += strategies.draw_examples(
                from_spec.build_body_strategy(job.overlays, is_valid=is_valid), count, job.seed
            )
    return examples


if __name__ == "__main__":
    gc.disable()  # The process is short, and creates many objects.
    _path = Path(sys.argv[1])
    _path.write_bytes(dump_json(_draw_job(msgspec.json.decode(_path.read_bytes(), type=Job))))
