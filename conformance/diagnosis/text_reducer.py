"""Reduces one string of a failing conversation to the characters, or the length, that the failure needs."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec

from conformance.core.json_values import as_object, dump_json, parse_json
from conformance.diagnosis.search import LONG_SEQUENCE_LENGTH, Search, find_threshold, minimize
from conformance.recording.conversation import ID_PLACEHOLDER, MARKER_PLACEHOLDER, Steps
from conformance.results.patterns import Operator
from conformance.results.triggers import CHARACTER_CLASSES, JSON_CLASSES

# What a string must be like. None means that any string reproduces the failure.
type Requirement = tuple[Operator, int | str] | None
# Returns the current conversation with the string under reduction replaced.
type Substitute = Callable[[str], Steps]

_OTHER_FILLER = str.maketrans("0123456789_x", "qrstuvwyzQRS")


class IrreducibleError(Exception):
    """The failure depends on a value in a way that no condition can state."""


def reduce_text(search: Search, substitute: Substitute, text: str, plain: str, separator: str = " ") -> Requirement:
    """Reduce `text`, and return what the failure needs of it.

    `plain` is a neutral string for the same location. `separator` keeps the characters under test apart from it.
    """

    def try_text(candidate: str) -> bool:
        return search.try_steps(substitute(candidate))

    def build_filler(length: int) -> str:
        # It does not repeat itself, as a repetition may be a trigger too.
        return "_".join([plain, *map(str, range(length // 2))])[: length - 1] + "x"

    def try_length(length: int) -> bool:
        return try_text(build_filler(length))

    if try_text(plain):
        return None
    # Two fillers with no character in common must fail, or else the trigger may be one of their characters.
    letters = plain + build_filler(len(text))[len(plain) :].translate(_OTHER_FILLER)
    if len(text) > len(plain) and search.reproduces(substitute(letters)) and try_length(len(text)):
        return "length", find_threshold(len(plain) + 1, len(text), try_length)
    # By the anchors that each position implies, from the least specific.
    layouts: dict[tuple[str, str], Callable[[str], str]] = {
        ("", ""): lambda inner: f"{plain}{separator}x{inner}y",
        ("^", ""): lambda inner: f"{inner}y{separator}{plain}",
        ("", r"\Z"): lambda inner: f"{plain}{separator}x{inner}",
        ("^", r"\Z"): lambda inner: inner,
    }
    inner = text.replace(MARKER_PLACEHOLDER, "text").replace(ID_PLACEHOLDER, "id")
    for (start, end), layout in layouts.items():
        padded = ("" if start else separator) + inner + ("" if end else separator)
        if try_text(layout(padded)):
            break
    else:
        raise IrreducibleError
    if start and end and (json_class := JSON_CLASSES.get(type(parse_json(padded)))):
        regex, _, (valid, invalid) = json_class
        if not search.reproduces(substitute(invalid)) and try_text(valid):
            return "matches", start + regex + end
    # Removing words from a JSON object would only make it invalid.
    if members := as_object(parse_json(padded)):
        pairs = minimize([*members.items()], lambda pairs: try_text(layout(_encode_object(pairs))))
        if start and end and len(pairs) == 1 and try_text(_encode_member(plain, pairs[0][0])):
            return "has member", pairs[0][0]
        padded = _encode_object(pairs) if try_text(layout(_encode_object(pairs))) else padded
    words = minimize(re.findall(r"\s*\S+|\s+", padded), lambda parts: try_text(layout("".join(parts))))
    inner = "".join(minimize("".join(words), lambda parts: try_text(layout("".join(parts)))))
    if len(inner) > LONG_SEQUENCE_LENGTH:
        return "matches", _reduce_run(f"x{inner}y", lambda run: try_text(f"{plain}{separator}{run}{separator}y"))
    # Punctuation at an edge may only mark the boundary of a word.
    for edge in (r"^\W(?=\w)", r"(?<=\w)\W\Z") if separator else ():
        if try_text(layout(candidate := re.sub(edge, separator, inner))):
            inner = candidate
    (start, end), layout = next(pair for pair in layouts.items() if try_text(pair[1](inner)))
    # A letter that touches the trigger would become part of the edit. It stays only if the failure needs it.
    if separator and not (start or end) and inner.strip() == inner:
        for word in (inner, f"{inner}y", f"x{inner}", f"x{inner}y"):
            if try_text(_as_word(plain, word)):
                inner, layout = word, partial(_as_word, plain)
                break
    regex = _generalize_characters(inner, lambda candidate: search.reproduces(substitute(layout(candidate))))
    return "matches", start + (regex if regex or end else re.escape(separator)) + end


def _reduce_run(text: str, try_run: Callable[[str], bool]) -> str:
    """Return a regex for the shortest run of similar characters that `try_run` accepts in place of `text`."""

    def try_length(unit: str, length: int) -> bool:
        return try_run((unit * length)[:length])

    character = text[len(text) // 2]
    for regex, unit in (("[A-Za-z0-9]", "a7Z"), (re.escape(character), character)):
        if try_length(unit, len(text)):
            return f"{regex}{{{find_threshold(1, len(text), partial(try_length, unit))}}}"
    raise IrreducibleError


def _as_word(plain: str, word: str) -> str:
    return f"{plain} {word} y"


def _generalize_characters(text: str, reproduces: Callable[[str], bool]) -> str:
    """Return a regex for `text` in which each character is widened to the largest class whose members all fail."""
    atoms = []
    for index, character in enumerate(text):
        for regex, _, members in CHARACTER_CLASSES:
            candidates = (text[:index] + member + text[index + 1 :] for member in members)
            if re.match(regex, character) and all(map(reproduces, candidates)):
                # At either end of the text, a repetition would say nothing.
                is_run = 0 < index < len(text) - 1 and reproduces(text[:index] + character * 4 + text[index:])
                atoms.append(f"{regex}+" if is_run else regex)
                break
        else:
            atoms.append(re.escape(character))
    if len(text) == 2 and text[0] == text[1] and atoms[0] != r"\S" and all(map(reproduces, ("aa", "77", "--"))):
        return r"(\S)\1"
    # Spaces around other characters only mark the boundaries of a word, as the ends of a text would.
    if (word := text.strip(" ")) and word == word.strip():
        start, end = (r"\b" if re.match(r"\w", character) else r"\B" for character in (word[0], word[-1]))
        atoms = atoms[len(text) - len(text.lstrip(" ")) : len(text.rstrip(" "))]
        atoms = [start * text.startswith(" "), *atoms, end * text.endswith(" ")]
    return "".join(atoms)


def reduce_arguments(search: Search, substitute: Substitute, arguments: str) -> Requirement:
    """Reduce the JSON text `arguments` of a call, and return what the failure needs of it."""

    def try_text(candidate: str) -> bool:
        return search.try_steps(substitute(candidate))

    plain = f"value_{MARKER_PLACEHOLDER}"
    if try_text("{}"):
        return None
    if try_text(_encode_member(plain)):
        return "length", len("{}") + 1
    try:
        value = msgspec.json.decode(arguments, type=msgspec.Raw)
    except msgspec.DecodeError:
        return ("malformed", "") if try_text('{"value":') else ("matches", rf"^{re.escape(arguments)}\Z")
    # Members stay raw, because writing a number or an escape again could remove the trigger.
    while members := _split_json(value):
        inner = next((member for member in members.values() if try_text(_encode_member(member))), None)
        if inner is None:
            for key in members:
                if try_text(_encode_member(1, str(key))):
                    return "matches", re.escape(dump_json(key).decode())
            break
        value = inner
    text = msgspec.json.decode(value)
    if isinstance(text, str) and try_text(_encode_member(text)):
        requirement = reduce_text(search, lambda candidate: substitute(_encode_member(candidate)), text, plain)
        # An anchor refers to the string, and not to the JSON text around it.
        is_anchored = requirement and re.search(r"^\^|\\Z$", str(requirement[1]))
        return ("has string", requirement[1]) if requirement and is_anchored else requirement
    literal = bytes(value).decode()
    if isinstance(text, str):  # The failure needs the way in which a character is escaped.
        tokens = re.findall(r"(?:\\u\w{4})+|\\.|.", literal[1:-1])
        literal = "".join(minimize(tokens, lambda parts: try_text(f'{{"value": "{"".join(parts)}"}}')))
    if len(literal) > LONG_SEQUENCE_LENGTH:
        raise IrreducibleError
    return "matches", re.escape(literal)


def _split_json(value: msgspec.Raw) -> dict[Any, msgspec.Raw]:
    with suppress(msgspec.ValidationError):
        members = msgspec.json.decode(value, type=dict[str, msgspec.Raw] | list[msgspec.Raw])
        return dict(enumerate(members) if isinstance(members, list) else members)
    return {}


def _encode_member(value: Any, key: str = "value") -> str:
    return _encode_object([(key, value)])


def _encode_object(pairs: list[tuple[str, Any]]) -> str:
    return dump_json(dict(pairs)).decode()
