"""Locates each segment of the client's request in the upstream request, allowing for harmless translation."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from conformance.protocols.model import Conversation, Entry
from conformance.recording.script import MARKER_PATTERN
from conformance.rules.edits import diff_json_texts

# A chat message has a field for each of these, so their order within a turn cannot survive.
_ORDER_IN_TURN = {"reasoning": 0, "assistant text": 1, "call": 2}
_MARKED_WORD = re.compile(rf"\b\w+_{MARKER_PATTERN}")  # Each generated text has a unique one near its end.
_TAIL_LENGTH = 120
MIN_DISTINCTIVE_LENGTH = 12  # A shorter text may occur anywhere by chance.


class Segment(NamedTuple):
    """A text of a request, or a placeholder for a call."""

    entry: Entry
    slot: str  # The entry's kind, and for a call or a result the number of the call.
    text: str


@dataclass
class Alignment:
    """The sent segments that did not arrive as they were, and the received segments that were not sent."""

    changed: list[tuple[Segment, str]] = field(default_factory=list)  # With the text that replaced it, if any.
    misplaced: list[tuple[Segment, Segment]] = field(default_factory=list)  # Under another role or call.
    reordered: list[tuple[Segment, Segment]] = field(default_factory=list)
    split: list[Segment] = field(default_factory=list)  # Spread over several messages.
    added: list[Segment] = field(default_factory=list)


def align_conversations(sent: Conversation, received: Conversation) -> Alignment:
    """Return the differences between the entries of `sent` and `received`."""
    is_chat = received.dialect == "chat"
    expected, actual = (list(_iter_segments(side, is_chat=is_chat)) for side in (sent, received))
    # Neighbours may have been joined or split, so the search is in runs of one slot.
    runs = [list(group) for _, group in groupby(actual, lambda segment: segment.slot)]
    joined = [run[0]._replace(text="".join(segment.text for segment in run)) for run in runs]
    remainder, missing = _match_segments(expected, joined, looks_ahead=False)
    if missing:
        # The explanation with the fewest missing segments is the most likely.
        alternative = _match_segments(expected, joined, looks_ahead=True)
        remainder, missing = min(alternative, (remainder, missing), key=lambda match: len(match[1]))
    alignment, missing = Alignment(), _merge_joined_segments(missing, actual)
    for index, (segment, cursor) in reversed(list(enumerate(missing))):
        # If neighbours were both changed, each gets its own part of the run.
        has_missing_neighbour = index > 0 and missing[index - 1][0].slot == segment.slot
        parts = [other.text for other in actual if other.slot == segment.slot] if has_missing_neighbour else []
        _classify_missing(segment, remainder, cursor, parts, alignment)
    for differences in (alignment.changed, alignment.misplaced, alignment.reordered):
        differences.reverse()
    for segment in remainder:
        if segment.text.strip():
            _classify_addition(segment, expected, actual, alignment)
    if not missing:
        alignment.split += _iter_split_segments(expected, actual)
        alignment.changed += [] if sent.has_blank_text else _iter_padded_segments(expected, joined)
    return alignment


def _merge_joined_segments(missing: list[tuple[Segment, int]], actual: list[Segment]) -> list[tuple[Segment, int]]:
    """Merge the neighbours in `missing` that arrived, both changed, in one segment of `actual`."""
    merged = missing[:1]
    for segment, cursor in missing[1:]:
        previous, previous_cursor = merged[-1]
        markers = (
            [_MARKED_WORD.findall(text[-_TAIL_LENGTH:])[-1:] for text in (previous.text, segment.text)]
            if previous.slot == segment.slot
            else [[]]
        )
        texts = (
            other.text
            for other in actual
            if other.slot == segment.slot and all(words and words[0] in other.text for words in markers)
        )
        if markers[0] != markers[-1] and (joined_text := next(texts, "")):
            separator = next(
                (text for text in ("\n\n", " ", "") if previous.text[-2:] + text + segment.text[:2] in joined_text),
                "\n",
            )
            merged[-1] = previous._replace(text=previous.text + separator + segment.text), previous_cursor
        else:
            merged.append((segment, cursor))
    return merged


def _classify_addition(addition: Segment, expected: list[Segment], actual: list[Segment], alignment: Alignment) -> None:
    """Add to `alignment` whether `addition` repeats a sent text, extends or wraps one, or is separate."""
    # A bridge that splits a turn may copy its reasoning to each message, as Kimi requires it beside every call.
    originals = [segment for segment in expected if segment.slot == addition.slot != "reasoning"]
    originals = [segment for segment in originals if len(segment.text) >= MIN_DISTINCTIVE_LENGTH]
    if repeated := next((segment for segment in originals if segment.text in addition.text), None):
        alignment.changed.append((repeated, f"{repeated.text} {addition.text}"))
        return
    container = next(
        (other.text for other in actual if other.slot == addition.slot and addition.text in other.text), ""
    )
    contained = [segment for segment in originals if segment.text in container]
    # A gateway may have a system prompt, and may say where it moved an image.
    if len(contained) == 1 and addition.slot != "system text" and all(other.slot != "image" for other in expected):
        alignment.changed.append((contained[0], container))
        return
    # If the addition opens a string literal and a sent text follows, the text was serialized, as by JSON or repr().
    opens_literal = re.search(r"""(?:^|[\[{(:,=]\s*)\\*["']\Z""", addition.text)
    for segment in expected if opens_literal else ():
        for other in actual:
            if segment.slot == other.slot == addition.slot and addition.text + segment.text in other.text:
                alignment.changed.append((segment, other.text))
                return
    alignment.added.append(addition)


def _iter_split_segments(expected: list[Segment], actual: list[Segment]) -> Iterator[Segment]:
    message_texts: dict[tuple[str, str], str] = defaultdict(str)
    for segment in actual:
        message_texts[segment.slot, segment.entry.location] += segment.text
    texts = set(message_texts.values())
    return (
        segment for segment in expected if segment.text not in texts and all(segment.text not in text for text in texts)
    )


def _iter_padded_segments(expected: list[Segment], joined: list[Segment]) -> Iterator[tuple[Segment, str]]:
    """Whitespace may separate joined neighbours, but a text that stands alone must not gain any."""
    exact = {(segment.slot, segment.text) for segment in expected}
    by_stripped_text = {(segment.slot, segment.text.strip()): segment for segment in expected if segment.text.strip()}
    for _, slot, text in joined:
        if (slot, text) not in exact and (original := by_stripped_text.get((slot, text.strip()))):
            yield original, text


def _classify_missing(
    segment: Segment, remainder: list[Segment], cursor: int, parts: list[str], alignment: Alignment
) -> None:
    """Add to `alignment` what became of `segment`, which was due at `cursor`, and remove that from `remainder`."""
    indices = [index for index, (_, _, text) in enumerate(remainder) if text and segment.text in text]
    same_slot_indices = [index for index in indices if remainder[index].slot == segment.slot]
    if same_slot_indices or (indices and len(segment.text) >= MIN_DISTINCTIVE_LENGTH):
        other = remainder[index := (same_slot_indices or indices)[0]]
        (alignment.reordered if same_slot_indices else alignment.misplaced).append((segment, other))
        remainder[index] = other._replace(text=other.text.replace(segment.text, "", 1))
        return
    for index, other in enumerate(remainder[cursor : cursor + 4], cursor):
        if other.slot == segment.slot and other.text.strip():
            replacement = max(filter(other.text.endswith, parts), key=len, default=other.text)
            if segment.entry.kind != "result" or diff_json_texts(segment.text, replacement):
                alignment.changed.append((segment, replacement))
            remainder[index] = other._replace(text=other.text.removesuffix(replacement))
            return
    alignment.changed.append((segment, ""))


def _match_segments(
    expected: list[Segment], joined: list[Segment], *, looks_ahead: bool
) -> tuple[list[Segment], list[tuple[Segment, int]]]:
    """Return the unmatched rest of `joined`, and each of `expected` that it lacks with the index where it was due.

    Taking the first match accepts every faithful translation. But a lost segment may have a duplicate further on,
    so with `looks_ahead` a match may not skip one of the next expected segments.
    """
    remainder, cursor, missing = list(joined), 0, []
    slots = {segment.slot for segment in joined}

    def find_segment(segment: Segment, end: int) -> int | None:
        indices = range(cursor, end if segment.slot in slots else 0)
        return next(
            (i for i in indices if remainder[i].slot == segment.slot and segment.text in remainder[i].text), None
        )

    for number, segment in enumerate(expected):
        next_index = next((index for index in range(cursor, len(remainder)) if remainder[index].text.strip()), None)
        if looks_ahead and next_index is not None and _is_fragment(remainder[next_index], segment):
            missing.append((segment, next_index))
            cursor = next_index + 1
            continue
        index, upcoming = (
            find_segment(segment, len(remainder)),
            expected[number + 1 : number + 6] if looks_ahead else [],
        )
        if index is None or any(find_segment(other, index) is not None for other in upcoming):
            missing.append((segment, cursor))
            continue
        before, _, after = remainder[index].text.partition(segment.text)
        remainder[index : index + 1] = remainder[index]._replace(text=before), remainder[index]._replace(text=after)
        cursor = index + 1
    return remainder, missing


def _is_fragment(candidate: Segment, whole: Segment) -> bool:
    return candidate.slot == whole.slot and whole.text not in candidate.text and candidate.text.strip() in whole.text


def _iter_segments(conversation: Conversation, *, is_chat: bool) -> Iterator[Segment]:
    """Yield the segments of `conversation` in canonical order. With `is_chat`, that of Chat Completions."""
    call_count = 0
    open_calls: dict[str | None, list[int]] = defaultdict(list)
    for author, group in groupby(
        _move_results_up(conversation.entries) if is_chat else conversation.entries, _get_author
    ):
        entries = [entry for entry in group if entry.text.strip() or entry.kind in ("call", "result")]
        if author == "tool":
            yield from _build_result_segments(entries, open_calls)
        # A turn of reasoning alone would be an empty message, which Chat Completions does not allow.
        elif not is_chat or any(entry.kind != "reasoning" for entry in entries):
            for entry in sorted(entries, key=lambda entry: _ORDER_IN_TURN.get(entry.kind, 0)):
                if entry.call:
                    call_count += 1
                    open_calls[entry.call.id].append(call_count)
                    yield Segment(entry, f"call {call_count}", f"call {call_count}")
                else:
                    yield Segment(entry, entry.kind, entry.text)


def _move_results_up(entries: list[Entry]) -> Iterator[Entry]:
    """Chat Completions allows nothing between a call and its result, so yield what stands there afterwards."""
    open_call_count, postponed = 0, []
    for entry in entries:
        if open_call_count and _get_author(entry) == "user":
            postponed.append(entry)
            continue
        if not open_call_count and _get_author(entry) != "tool":
            yield from postponed
            postponed = []
        open_call_count = max(open_call_count + (entry.kind == "call") - (entry.kind == "result" and not entry.text), 0)
        yield entry
    yield from postponed


def _get_author(entry: Entry) -> str:
    if entry.call_id is not None:
        return "tool"
    return "assistant" if entry.kind in _ORDER_IN_TURN else "user"


def _build_result_segments(entries: list[Entry], open_calls: dict[str | None, list[int]]) -> list[Segment]:
    """Ids may be renamed, so a result is identified by the number of its call. Its images may follow in a message."""
    numbered, call_number = [], 0
    for entry in entries:
        if entry.kind != "result":
            numbered.append(((1, call_number), Segment(replace(entry, call_id=None), "image", entry.text)))
        elif entry.text:
            numbered.append(((0, call_number), Segment(entry, f"result of call {call_number}", entry.text)))
        else:
            call_number = (open_calls[entry.call_id] or [0]).pop(0)
    return [segment for _, segment in sorted(numbered, key=lambda pair: pair[0])]
