"""Counts tokens for `usage`, and truncates text to a token limit."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import batched, chain, islice
from typing import Any

from conformance.core.tokenizer import Tokenizer, iter_text_slices, split_pretokens
from conformance.reference_server.prompt import Prompt

BLOCK_TOKENS = 256
_IMAGE_TOKENS = 85
_SPECIAL_TOKEN = -1  # Starts each item, and represents each token of an image.
_MAX_EXACT_CHARACTER_COUNT = 1 << 20  # Tokenizing a larger prompt would take seconds.
_MIN_ESTIMATED_LENGTH = 200
_CHARACTERS_PER_TOKEN = 4


def _estimate_token_count(text: str) -> int:
    return len(text) // _CHARACTERS_PER_TOKEN + 1


class TokenCounter:
    """Counts with `tokenizer`, if there is one.

    Otherwise each word or punctuation mark is one token, so the count never exceeds Kimi's.
    """

    def __init__(self, tokenizer: Tokenizer | None = None, *, estimates: bool = False) -> None:
        """If `estimates`, a prompt and a long text are counted by their length, and no block is cached."""
        self._estimates = estimates
        self._encoding = tokenizer.encoding if tokenizer else None

    def _tokenize(self, text: str) -> Iterable[Sequence[int | str]]:
        return map(self._encoding.encode_ordinary if self._encoding else split_pretokens, iter_text_slices(text))

    def count(self, text: str) -> int:
        """Return the number of tokens in `text`."""
        return _estimate_token_count(text) if self._is_estimated(text) else sum(map(len, self._tokenize(text)))

    def _is_estimated(self, text: str) -> bool:
        return self._estimates and len(text) >= _MIN_ESTIMATED_LENGTH

    def truncate(self, text: str, limit: int) -> tuple[str, int]:
        """Return the first `limit` tokens of `text`, without a trailing partial character, and their count."""
        if self._is_estimated(text):
            return text[: _CHARACTERS_PER_TOKEN * limit], min(self.count(text), limit)
        tokens: list[Any] = list(islice(chain.from_iterable(self._tokenize(text)), limit + 1))
        if len(tokens) <= limit:
            return text, len(tokens)
        del tokens[limit:]
        return self._encoding.decode(tokens, errors="ignore") if self._encoding else "".join(tokens), limit

    def count_prompt(self, prompt: Prompt) -> tuple[int, list[int]]:
        """Return the token count of `prompt`, and a hash of each whole block.

        It is processed block by block, because a list of all tokens would take 20 times the size of the request.
        """
        if self._estimates:
            return sum(map(_estimate_token_count, prompt.texts)) + _IMAGE_TOKENS * len(prompt.images), []
        counter = self if sum(map(len, prompt.texts)) <= _MAX_EXACT_CHARACTER_COUNT else TokenCounter()
        total = 0
        blocks = []
        for block in batched(chain.from_iterable(counter._iter_token_runs(prompt)), BLOCK_TOKENS, strict=False):
            total += len(block)
            if len(block) == BLOCK_TOKENS:
                blocks.append(hash(block))
        return total, blocks

    def _iter_token_runs(self, prompt: Prompt) -> Iterator[Sequence[int | str]]:
        for text in prompt.texts:
            yield [_SPECIAL_TOKEN]
            yield from self._tokenize(text)
        for _ in prompt.images:
            yield [_SPECIAL_TOKEN] * _IMAGE_TOKENS
