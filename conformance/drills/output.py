"""Decodes an application's output, and compares it between runs without interpreting any word."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

from conformance.core.json_values import dump_json, parse_json

Words = tuple[str, ...]

_ANSI_STYLE = re.compile(r"\x1b\[[\d;]*m")
# A duration, an ASCII word or id, or any other single character.
_WORD = re.compile(r"\d[\d.]{0,20} ?[mµun]?s\b|\w+(?:(?:-|(?<=\d)[.:,](?=\d))\w+)*|\S", re.ASCII)
_RECORD_START = re.compile(r'\n(data:|[{["])')
_DIGIT = re.compile(r"\d")
# What programming languages print for a missing value.
_NULL_LITERALS = {"None", "null", "undefined", "nil", '"', "'"}
_MAX_COUNTER_DIGITS = 9  # A longer integer is a timestamp or an id.


@lru_cache(maxsize=1 << 17)  # Most lines are the same in every run.
def _split_line(line: str) -> Words:
    return split_words(line, keeps_counters=True)


def split_words(text: str, *, keeps_counters: bool = False) -> Words:
    """Return the words of `text`, without times, ids and other numbers. `keeps_counters` retains integers."""
    words = []
    for word in _WORD.findall(remove_styles(text)):
        is_counter = keeps_counters and word.isdigit() and len(word) <= _MAX_COUNTER_DIGITS
        if is_counter or not (word in _NULL_LITERALS or _DIGIT.search(word)):
            words.append(word)
    return tuple(words)


def remove_styles(text: str) -> str:
    return _ANSI_STYLE.sub("", text)


def strip_formatting(text: str) -> str:
    """Return only the letters and digits of `text`, which survive wrapping and styling."""
    return re.sub(r"\W+", "", remove_styles(text)).casefold()


def decode_output(output: str, markers: Sequence[str]) -> str:
    """Return `output` with SSE events and JSON lines decoded, and the deltas of each streamed text joined.

    A field holds streamed text if its joined values contain one of `markers`. A new line starts wherever the other
    fields change, and begins with those fields.
    """
    if not _RECORD_START.search(f"\n{output}"):
        return output
    records = list(_iter_records(output))
    joined_values: dict[str, list[str]] = defaultdict(list)
    for record in records:
        if isinstance(record, list):
            for path, value in record:
                joined_values[path].append(value)
    texts = {path: "".join(values) for path, values in joined_values.items()}
    text_paths = {path for path, text in texts.items() if any(marker in text for marker in markers)}
    chunks: list[str] = []
    previous_envelope = None
    for record in records:
        if isinstance(record, str):
            chunks.append(f"\n{record}")
            previous_envelope = None
            continue
        envelope = " ".join(f"{path}={'' if path in text_paths else value}" for path, value in record)
        deltas = [value for path, value in record if path in text_paths]
        if not deltas or split_words(envelope) != previous_envelope:
            chunks.append(f"\n{envelope} ")
        chunks.append("\n".join(deltas))
        previous_envelope = split_words(envelope)
    return "".join(chunks)


def _iter_records(output: str) -> Iterator[str | list[tuple[str, str]]]:
    """Yield each line of `output`: a JSON value or SSE data as its fields, and any other line unchanged."""
    is_event_stream = "\ndata:" in f"\n{output}"
    event_fields = []
    for line in [output] if isinstance(parse_json(output), dict | list) else re.split("\r?\n", output):
        if is_event_stream and line.startswith("event:"):
            event_fields = [("event", line[6:].strip())]
        elif is_event_stream and line.startswith("data:"):
            data = line[5:].removeprefix(" ")
            value = parse_json(data)
            yield [*event_fields, *_iter_fields(value if isinstance(value, dict | list | str) else data, "data")]
            event_fields = []
        elif line.startswith(("{", "[", '"')) and (value := parse_json(line)):
            yield list(_iter_fields(value, ""))
        elif not is_event_stream or (line and not line.startswith((":", "id:"))):
            yield line


def _iter_fields(value: Any, path: str) -> Iterator[tuple[str, str]]:
    """Yield the path, without indices, and the text of each scalar in `value`."""
    if isinstance(value, dict):
        for name, member in value.items():
            yield from _iter_fields(member, f"{path}.{name}")
    elif isinstance(value, list):
        for member in value:
            yield from _iter_fields(member, path)
    else:
        yield path, value if isinstance(value, str) else dump_json(value).decode()


class Output:
    """The distinct lines of `text`, which one run produced."""

    def __init__(self, text: str) -> None:
        self.lines = {_split_line(line): line for line in dict.fromkeys(text.splitlines())}
        self.vocabulary = {*words for words in self.lines}

    @cached_property
    def counters(self) -> dict[Words, set[str]]:
        """The values of each integer, by the words around it."""
        values = defaultdict(set)
        for words in self.lines:
            for index, word in enumerate(words):
                if word.isdigit():
                    values[_get_label(words, index)].add(word)
        return values


def _get_label(words: Words, index: int) -> Words:
    return tuple(word for word in words[max(index - 2, 0) : index + 2] if word.isalpha())


def find_new_lines(outputs: Sequence[Output], controls: Sequence[Output]) -> list[str]:
    """Return the lines that all `outputs` have and no output in `controls` has.

    A word that differs between `outputs` is ignored. An integer counts only if it has a label, and the same value in
    all `controls`. A line that only omits words from a line of a control is not new.
    """
    stable_words = set.intersection(*(output.vocabulary for output in outputs))
    labels = {*control.counters for control in controls}
    constant_labels = {label for label in labels if label and _is_constant(label, controls)}

    def normalize_line(words: Words) -> Words:
        retained = []
        for index, word in enumerate(words):
            if word in stable_words and (not word.isdigit() or _get_label(words, index) in constant_labels):
                retained.append(word)
        return tuple(retained)

    control_lines = {*control.lines for control in controls}
    first, *others = (
        {normalize_line(words): line for words, line in output.lines.items() if words not in control_lines}
        for output in outputs
    )
    shared_lines = {words: line for words, line in first.items() if all(words in other for other in others)}
    normalized_controls = set(map(normalize_line, control_lines if shared_lines else ()))
    return [line.strip() for words, line in shared_lines.items() if not _is_covered(words, normalized_controls)]


def _is_constant(label: Words, controls: Sequence[Output]) -> bool:
    return len({frozenset(control.counters[label]) for control in controls if label in control.counters}) == 1


def find_unstable_line(output: Output, controls: Sequence[Output]) -> str | None:
    """Return a line of `output` that resembles no line of `controls`, even with each random word as a wildcard."""
    common_words = controls[0].vocabulary & controls[1].vocabulary

    def mask_words(words: Words) -> Words:
        return tuple(word if word in common_words else "*" for word in words if not word.isdigit())

    control_lines = set(map(mask_words, {*control.lines for control in controls}))
    lines = (line.strip() for words, line in output.lines.items() if not _is_covered(mask_words(words), control_lines))
    return next(lines, None)


def _is_covered(words: Words, lines: set[Words]) -> bool:
    """Return whether `words` is a subsequence of one of `lines`."""
    return words in lines or any(all(word in remaining for word in words) for remaining in map(iter, lines))
