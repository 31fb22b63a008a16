"""Locates, verifies and loads Kimi's tokenizer file, which the user installs so that billed tokens can be recounted."""

import os
import re
import threading
from binascii import a2b_base64
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path

lazy import tiktoken

from conformance.core.errors import CannotJudge
from conformance.core.files import get_cache_directory

URL = (
    "https://raw.githubusercontent.com/MoonshotAI/Kimi-Vendor-Verifier/"
    "3dad65a760a8867cda72f6dd8848d876a4e851b4/beam/tokenizer/tiktoken.model"
)
SHA256 = "b6c497a7469b33ced9c38afb1ad6e47f03f5e5dc05f15930799210ec050c5103"
MAX_FILE_BYTES = 4 << 20
PATH_VARIABLE = "KIMI_VOCABULARY"

_UPPER, _LOWER = (
    rf"[{categories}\p{{Lm}}\p{{Lo}}\p{{M}}&&[^\p{{Han}}]]" for categories in (r"\p{Lu}\p{Lt}", r"\p{Ll}")
)
_PREFIX = r"[^\r\n\p{L}\p{N}]?"
_SUFFIX = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)?"
_SPACE = r"\s*[\r\n]+|\s+(?!\S)|\s+"
# Kimi's pre-tokenization pattern.
_PATTERN = (
    rf"[\p{{Han}}]+|{_PREFIX}{_UPPER}*{_LOWER}+{_SUFFIX}|{_PREFIX}{_UPPER}+{_LOWER}*{_SUFFIX}"
    rf"|\p{{N}}{{1,3}}| ?[^\s\p{{L}}\p{{N}}]+[\r\n]*|{_SPACE}"
)
# A coarser approximation of it in the syntax of the `re` module.
_PRETOKEN = re.compile(
    r"[^\r\nA-Za-z0-9\x80-\U0010ffff]?"
    r"(?:(?:[A-Z]{0,16}[a-z\x80-\u2e7f]{1,32}|[A-Z]{1,16})(?:'[A-Za-z]{1,2})?|[\u2e80-\U0010ffff]{1,8})"
    rf"|[0-9]{{1,3}}| ?[^\sA-Za-z0-9\x80-\U0010ffff]{{1,128}}[\r\n]*|{_SPACE}",
    re.ASCII,
)
# tiktoken overflows its stack on a very long run of one character.
_MAX_SLICE_LENGTH = 16_384
_LOAD_LOCK = threading.Lock()


def get_tokenizer_cache_path() -> Path:
    """Return the path to which `install-vocabulary` writes the tokenizer file."""
    return get_cache_directory() / "tiktoken.model"


def has_valid_checksum(data: bytes) -> bool:
    """Return whether `data` has the checksum of Kimi's tokenizer file."""
    # Git may have changed the line endings of a copy.
    return sha256(data.replace(b"\r\n", b"\n")).hexdigest() == SHA256


@dataclass(frozen=True)
class Tokenizer:
    """Kimi's tokenizer, for a verified file. The first use loads the file, which takes a third of a second."""

    path: Path

    @property
    def encoding(self) -> tiktoken.Encoding:
        with _LOAD_LOCK:
            return _load_encoding(self.path)

    def count_tokens(self, text: str) -> int:
        """Return the number of tokens in `text`."""
        return sum(_count_slice_tokens(self, text_slice) for text_slice in iter_text_slices(text))


def find_tokenizer() -> Tokenizer | None:
    """Return the tokenizer that KIMI_VOCABULARY names, or else the installed one, or None if there is neither.

    Raise CannotJudge if the file is unreadable or has the wrong checksum.
    """
    if configured_path := os.environ.get(PATH_VARIABLE):
        remedy = f"Set {PATH_VARIABLE} to a copy of Moonshot's tiktoken.model, or unset it."
        return _open_tokenizer(Path(configured_path).expanduser().absolute(), remedy)
    path = get_tokenizer_cache_path()
    return _open_tokenizer(path, "Run `kimi-conformance install-vocabulary` again.") if path.exists() else None


@cache
def _open_tokenizer(path: Path, remedy: str) -> Tokenizer:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES)
    except OSError as error:
        raise CannotJudge(f"Cannot read the vocabulary {path}: {error.strerror}. {remedy}") from None
    if not has_valid_checksum(data):
        raise CannotJudge(f"{path} is not Kimi's vocabulary: its SHA-256 differs. {remedy}")
    return Tokenizer(path)


@cache
def _load_encoding(path: Path) -> tiktoken.Encoding:
    fields = path.read_bytes().split()
    ranks = dict(zip(map(a2b_base64, fields[::2]), map(int, fields[1::2]), strict=True))
    return tiktoken.Encoding("kimi", pat_str=_PATTERN, mergeable_ranks=ranks, special_tokens={})


@lru_cache(maxsize=2048)  # A conversation resends its history with every turn.
def _count_slice_tokens(tokenizer: Tokenizer, text: str) -> int:
    return len(tokenizer.encoding.encode_ordinary(text))


def iter_text_slices(text: str) -> Iterator[str]:
    """Split `text` into slices that are short enough to encode. Each boundary may add a token."""
    return (text[start : start + _MAX_SLICE_LENGTH] for start in range(0, len(text), _MAX_SLICE_LENGTH))


def split_pretokens(text: str) -> list[str]:
    """Split `text` into words, numbers and punctuation without the tokenizer file. Each is at least one token."""
    return _PRETOKEN.findall(text)
