"""Loads stored requests from schemathesis, whose coverage phase is too slow to repeat in every run."""

from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

ANY_MODEL = "kimi-k3.1-pro"  # It is replaced by the model of the case.
CORPUS_PATH = Path(__file__).with_name("corpus.jsonl")


class GeneratedRequest(msgspec.Struct):
    """A request `body`, and a description of what it varies."""

    family: str
    about: str
    body: Any

    @property
    def id(self) -> str:
        return sha256(msgspec.json.encode(self.body, order="sorted")).hexdigest()[:8]


def load_corpus(family: str) -> dict[str, GeneratedRequest]:
    """Return the stored requests of `family`, by id."""
    entries = msgspec.json.Decoder(GeneratedRequest).decode_lines(CORPUS_PATH.read_bytes())
    return {entry.id: entry for entry in entries if entry.family == family}
