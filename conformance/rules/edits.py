"""Describes the difference between a sent value and a received one as minimal edits.

An edit is data, and is the same wherever one bug strikes. It is part of a defect's signature.
"""

import html
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from difflib import SequenceMatcher
from typing import Any, Literal, NamedTuple, get_args
from urllib.parse import unquote

from conformance.core.json_values import format_value, get_json_type_name
from conformance.recording.script import MARKER_PATTERN

# Each of these says by itself which characters it affects.
CharacterEditKind = Literal[
    "trimmed", "padded", "respaced", "recased", "normalized", "escaped", "unescaped", "reencoded", "stripped"
]
TextEditKind = Literal[CharacterEditKind, "deleted", "inserted", "replaced", "repeated", "substituted"]
EditKind = Literal[TextEditKind, "", "removed", "added", "moved", "changed", "increased", "decreased"]
CHARACTER_EDIT_KINDS, TEXT_EDIT_KINDS = get_args(CharacterEditKind), get_args(TextEditKind)

_WORD = re.compile(r"\S+\s*|\s+")
_TOKEN = re.compile(r"[^\W\d_]+|\d+|.", re.DOTALL)
_MAX_DIFF_WORD_COUNT = 2000  # SequenceMatcher is quadratic, so a longer difference is one hunk.
_MAX_LITERAL_LENGTH = 40
_MAX_CLASSIFIED_LENGTH = 20_000


def _decode_escape(match: re.Match[str]) -> str:
    code = match[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else {"n": "\n", "r": "\r", "t": "\t"}.get(code, code)


_UNESCAPERS: dict[str, Callable[[str], str]] = {
    "HTML": html.unescape,
    "URL": unquote,
    "backslash": lambda text: re.sub(r"\\(u[\da-fA-F]{4}|.)", _decode_escape, text),
}


class Edit(NamedTuple):
    """One change of a value."""

    kind: EditKind = ""
    value: str = ""  # What distinguishes it from other edits of its kind, such as the inserted text.
    before: str = ""  # The affected words, as sent and as received. They are evidence, and not identity.
    after: str = ""
    text: str = ""  # The whole text that was sent.
    numbers: tuple[int, int] | None = None  # The sent and the received number, where the edit has an extent.


def diff_values(sent: Any, received: Any) -> Edit:
    """Return the edit that replaces the value `sent` with `received`. None stands for an absent value."""
    if received is None:
        return Edit("removed")
    if type(sent) is type(received) is int:
        return Edit("increased" if received > sent else "decreased", numbers=(sent, received))
    value = format_value(received, _MAX_LITERAL_LENGTH) if isinstance(received, int | str) else ""
    return Edit("added" if sent is None else "changed", re.sub(MARKER_PATTERN, "", value))


def diff_texts(sent: str, received: str) -> list[Edit]:
    """Return the edits that turn `sent` into `received`, one for each affected word or run of words."""
    if sent.isspace() and not received:
        return [Edit("trimmed", "start", sent, text=sent)]
    if not (sent.strip() and received.strip()):
        return [Edit("removed" if sent.strip() else "added", text=sent)]
    edits = []
    is_clipped = sent.startswith(received) or sent.endswith(received)
    for edge, strip in (("start", str.lstrip), ("end", str.rstrip)):
        sent_space, received_space = (text.replace(strip(text), "", 1) for text in (sent, received))
        is_longer = len(received_space) > len(sent_space)
        # A deleted word may leave its neighbouring space at the edge.
        has_same_word = strip(sent).split()[-(edge == "end")] == strip(received).split()[-(edge == "end")]
        if sent_space != received_space and has_same_word and (not is_clipped if is_longer else not received_space):
            edits.append(Edit("padded" if is_longer else "trimmed", edge, sent_space, received_space, sent))
            received = sent_space + strip(received) if edge == "start" else strip(received) + sent_space
    hunks = dict.fromkeys(_iter_hunks(_WORD.findall(sent), _WORD.findall(received)))
    return edits + [_classify_hunk(before, after)._replace(text=sent) for before, after in hunks]


def diff_json_texts(sent: str, received: str) -> list[Edit]:
    """Return the edits between the values of two JSON texts, or between the texts if either is not JSON."""
    if sent == received:
        return []
    with suppress(ValueError, RecursionError, ArithmeticError):
        # A float would hide the loss of precision that this is meant to find.
        values = [json.loads(text, parse_int=Decimal, parse_float=Decimal) for text in (sent, received)]
        return list(_iter_json_edits(*values))
    return diff_texts(sent, received)


def _iter_json_edits(sent: Any, received: Any) -> Iterator[Edit]:
    if isinstance(sent, dict) and isinstance(received, dict):
        if sent.keys() != received.keys():
            yield Edit("changed", "keys")
        for key in sent.keys() & received.keys():
            yield from _iter_json_edits(sent[key], received[key])
    elif isinstance(sent, list) and isinstance(received, list) and len(sent) == len(received):
        for pair in zip(sent, received, strict=True):
            yield from _iter_json_edits(*pair)
    elif isinstance(sent, str) and isinstance(received, str):
        yield from diff_texts(sent, received) if sent != received else ()
    elif type(sent) is not type(received) or sent != received:
        yield Edit("changed", "number" if isinstance(sent, Decimal) else get_json_type_name(sent))


def _iter_hunks(sent_words: list[str], received_words: list[str]) -> Iterator[tuple[str, str]]:
    sent_words, received_words = _strip_common_ends(sent_words, received_words)
    if len(sent_words) == len(received_words):
        yield from (pair for pair in zip(sent_words, received_words, strict=True) if pair[0] != pair[1])
        return
    if max(len(sent_words), len(received_words)) > _MAX_DIFF_WORD_COUNT:
        yield "".join(sent_words), "".join(received_words)
        return
    opcodes = SequenceMatcher(None, sent_words, received_words, autojunk=False).get_opcodes()
    for _, sent_start, sent_end, received_start, received_end in opcodes:
        before, after = sent_words[sent_start:sent_end], received_words[received_start:received_end]
        pairs = zip(before, after, strict=True) if len(before) == len(after) else [("".join(before), "".join(after))]
        yield from (pair for pair in pairs if pair[0] != pair[1])


def _strip_common_ends[Text: (str, list[str])](first: Text, second: Text) -> tuple[Text, Text]:
    for _ in range(2):
        pairs = enumerate(zip(first, second, strict=False))
        length = next((index for index, (left, right) in pairs if left != right), min(len(first), len(second)))
        first, second = first[length:][::-1], second[length:][::-1]
    return first, second


def _classify_hunk(before: str, after: str) -> Edit:
    """Return the most specific edit that explains why the words `before` were received as `after`."""
    if max(len(before), len(after)) > _MAX_CLASSIFIED_LENGTH:
        before, after = (text[:_MAX_CLASSIFIED_LENGTH] for text in _strip_common_ends(before, after))
    old_tokens, new_tokens = _strip_common_ends(_TOKEN.findall(before), _TOKEN.findall(after))
    old, new = "".join(old_tokens), "".join(new_tokens)
    lost, gained = Counter(old) - Counter(new), Counter(new) - Counter(old)

    def build_edit(kind: EditKind, value: str = "", numbers: tuple[int, int] | None = None) -> Edit:
        return Edit(kind, value, before.strip() or before, after.strip() or after, numbers=numbers)

    if "".join(old.split()) == "".join(new.split()):
        hard_spaces = {character for character in lost if unicodedata.category(character) == "Zs"} - {" "}
        spaces = "hard spaces" if hard_spaces else "spaces"
        return Edit("respaced", spaces if set(lost) <= {" ", "\t", *hard_spaces} else "line breaks", old, new)
    # Case folding also expands ligatures, so it comes second.
    if unicodedata.normalize("NFKC", before) == unicodedata.normalize("NFKC", after):
        return build_edit("normalized")
    if old.casefold() == new.casefold() or new in (old.lower(), old.upper()):
        return build_edit("recased")
    for name, unescape in _UNESCAPERS.items():
        if unescape(after) == before or unescape(before) == after:
            return build_edit("escaped" if len(after) > len(before) else "unescaped", name)
    is_deletion, lost_characters = _is_subsequence(new.strip(), old), "".join(lost).replace(" ", "")
    if is_deletion and not any(map(str.isprintable, lost_characters)):
        return build_edit("stripped", "invisible")
    if lost_characters and not any(map(str.isascii, lost_characters)):
        return build_edit("stripped", "non-ASCII") if is_deletion else build_edit("reencoded")
    if is_deletion:
        return build_edit("deleted")
    is_insertion = _is_subsequence(old_tokens, new_tokens)
    # The correlation marker stands only in texts of the conversation, so such a text was copied here.
    if re.search(MARKER_PATTERN, new) or (after.strip().isidentifier() and re.search(MARKER_PATTERN, after) and old):
        return build_edit("repeated" if is_insertion else "substituted")
    surplus = Counter(new_tokens) - Counter(old_tokens) if is_insertion else new_tokens
    literal = "".join(dict.fromkeys(re.sub(r"\d+", "0", token) for token in surplus if not token.isspace()))
    numbers = (len(old), len(new)) if gained.total() > _MAX_LITERAL_LENGTH else None
    return build_edit("inserted" if is_insertion else "replaced", literal[:_MAX_LITERAL_LENGTH], numbers)


def _is_subsequence(part: Sequence[str], whole: Sequence[str]) -> bool:
    remaining = iter(whole)
    return all(element in remaining for element in part)
