"""Formats the conditions under which a defect occurs as an English sentence for reports."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from conformance.core.json_values import format_value
from conformance.recording.script import QUIRKS
from conformance.results.patterns import EDITED_TEXT, Condition, Pattern

type Alternative = tuple[Pattern, Sequence[str]]  # A pattern, with the paths at which its `EDITED_TEXT` was seen.

# The sets of characters to which the reducer generalizes, widest first: regex, name, and the members that it tries.
CHARACTER_CLASSES = (
    (r"\S", "any character", "a7-北"),
    (r"\w", "a letter or a digit", "a7Z"),
    (r"[a-z]", "a lowercase letter", "ak"),
    (r"[A-Z]", "a capital letter", "AK"),
    (r"\d", "a digit", "072"),
    (r"[^\w\s-]", "a symbol", ".:|@"),
    (r"\s", "whitespace", " \n\t"),
    (r"[^\x00-\x7f]", "a non-ASCII character", "é北🦊"),
    (r"[^\x00-\xff]", "a character beyond Latin-1", "ł北🦊"),
    (r"[^\x00-\uffff]", "a character beyond U+FFFF", "🦊\U0001d54f"),
    (r"[\x00-\x08\x0e-\x1f]", "a control character", "\x01\x1b"),
)
# For each type of JSON container: a regex, its name, and two members of which only the first is valid.
JSON_CLASSES: dict[type, tuple[str, str, tuple[str, str]]] = {
    dict: (r"\{[\s\S]*\}", "a JSON object", ('{"a": "b"}', '{"a" "b"')),
    list: (r"\[[\s\S]*\]", "a JSON array", ('["a", "b"]', '["a" "b"')),
}
_CLASS_NAMES = {regex: name for regex, name, _ in (*CHARACTER_CLASSES, *JSON_CLASSES.values())}
_CLASS_NAMES[r"(\S)\1"] = "a character twice in a row"
_MAX_ALTERNATIVE_COUNT = 4
# For the paths that are not in the request: what it means that they are present.
_EVENTS = {
    "input[*]": "`input` is a list",
    "upstream.text": "the model writes text",
    "upstream.reasoning": "the model reasons",
    "upstream.exact_calls[*]": "the model calls a tool",
    "upstream.exact_calls[*].is_custom": "the model calls a custom tool",
    "upstream.exact_calls[*].namespace": "the model calls a tool in a namespace",
    "upstream.exact_calls[*].is_invented": "the model calls a tool that was not declared",
    "upstream.trailing_text": "the model writes text after another item",
    "upstream.trailing_reasoning": "the model reasons after another item",
    "upstream.searches": "the model searches",
    "upstream.truncated": "the response reaches the output limit",
    "upstream.filtered": "a content filter ends the response",
    "upstream.status": "the upstream returns an HTTP error",
    "upstream.retry_after": "the error has a Retry-After header",
    "upstream.echoes_key": "the error quotes the gateway's key",
    "upstream.failed": "the upstream's response fails",
    "upstream.cut": "the upstream resets its connection",
    "upstream.ends_early": "the upstream closes its stream early",
    "upstream.error_midway": "the upstream sends an error inside its stream",
    "upstream.done_midway": "the upstream sends [DONE] with no finish reason",
    "upstream.break_after": "the stream breaks at its start",
    "upstream.overlap": "the deltas of parallel calls interleave",
    "upstream.most_deltas": "each delta is one token",
    "upstream.pause": "the upstream pauses between frames",
    "upstream.cached_tokens": "the upstream reports a cache hit",
    "upstream.cache_write_tokens": "the upstream reports a cache write",
    "client.accepts_gzip": "the client accepts gzip",
    "client.is_compressed": "the request is compressed",
    "previous": "an earlier request belongs to the same conversation",
    "previous.is_other_user": "another conversation went through the gateway before",
}
_PHRASES = {
    Condition("stream", "one of", (True,)): "the response is streamed",
    Condition("stream", "one of", (False,)): "the response is not streamed",
    Condition("input[*]", "absent"): "`input` is a string",
    Condition("upstream.reasoning", "absent"): "the model does not reason",
    Condition("upstream.text", "absent"): "the model writes no text",
    Condition("upstream.exact_calls[*]", "absent"): "the model calls no tool",
    Condition("previous.link", "one of", ("history",)): "the request continues an earlier turn",
    Condition("previous.link", "one of", ("id",)): "`previous_response_id` names an earlier response",
    Condition("upstream.exact_calls[*].payload", "length", 3): "the model's call has arguments",
    Condition("upstream.break_after", "at most", 0): "the stream breaks before its first frame",
    Condition("upstream.delta_size", "at most", 1): "each delta is one character",
    **{Condition(path): phrase for path, phrase in _EVENTS.items()},
    **{Condition("upstream.quirks[*]", "one of", (name,)): phrase for name, phrase in QUIRKS.items()},
}
_NOUNS = {
    "upstream.text": "the model's text",
    "upstream.reasoning": "the model's reasoning",
    "upstream.exact_calls[*].payload": "the payload of the model's call",
    "upstream.exact_calls[*].tool": "the tool of the model's call",
    "upstream.status": "the upstream's status",
    "upstream.message": "the error's message",
    "upstream.error_type": "the error's type",
    "upstream.trailing_text": "the model's text",
    "upstream.trailing_reasoning": "the model's reasoning",
    "upstream.delta_size": "the number of characters in a delta",
    "upstream.break_after": "the number of frames before the break",
    "client.credentials": "the key",
}
_PREDICATES = {
    "absent": "is absent",
    "null": "is null",
    "repeats": "has the same value twice",
    "unordered": "is not in the order of the calls",
    "first": "is the first turn",
    "last": "is the last turn",
    "malformed": "is not valid JSON",
}


def format_trigger(alternatives: Iterable[Alternative]) -> str:
    """Return the sentence for a defect that occurs under any of `alternatives`."""
    # Alternatives that differ only in where one text stands, or in what it contains, share a clause.
    texts_by_pattern: dict[Pattern, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for pattern, edited_paths in _merge_modes(list(alternatives)):
        on_text = next(filter(_is_on_current_text, pattern), None)
        paths_by_predicate = texts_by_pattern[tuple(condition for condition in pattern if condition is not on_text)]
        if on_text:
            paths = edited_paths if on_text.path == EDITED_TEXT else [on_text.path]
            paths_by_predicate[_format_predicate(on_text)] += paths
    sentences = []
    for pattern, paths_by_predicate in texts_by_pattern.items():
        predicates_by_noun = defaultdict(list)
        for predicate, paths in paths_by_predicate.items():
            predicates_by_noun[_join_alternatives(sorted(set(map(format_path, paths))))].append(predicate)
        on_texts = [[f"{noun} {_join_predicates(predicates)}"] for noun, predicates in predicates_by_noun.items()]
        # A negation goes last, where it cannot be read as applying to the other clauses.
        clauses = list(map(_format_condition, sorted(pattern, key=lambda condition: condition.operator == "none of")))
        sentences += [" and ".join([*on_text, *clauses]) for on_text in on_texts or [[]]]
    if "" in sentences:
        return "In every request."
    if (omitted_count := len(sentences) - _MAX_ALTERNATIVE_COUNT) > 1:
        sentences[_MAX_ALTERNATIVE_COUNT:] = [f"one of {omitted_count} other conditions holds"]
    return f"When {', or when '.join(sentences)}."


def _join_predicates(predicates: list[str]) -> str:
    if (omitted_count := len(predicates) - _MAX_ALTERNATIVE_COUNT) > 1:
        predicates = [*predicates[:_MAX_ALTERNATIVE_COUNT], f"meets one of {omitted_count} similar conditions"]
    return " or ".join(predicates)


def _merge_modes(alternatives: list[Alternative]) -> Iterator[Alternative]:
    """Yield `alternatives`, without the condition on `stream` where both of its values occur."""
    patterns = {pattern for pattern, _ in alternatives}
    for pattern, paths in alternatives:
        remainder = tuple(condition for condition in pattern if condition.path != "stream")
        has_both = all((*remainder, Condition("stream", "one of", (mode,))) in patterns for mode in (True, False))
        yield remainder if has_both else pattern, paths


def _is_on_current_text(condition: Condition) -> bool:
    return condition.operator in ("matches", "length", "has member") and not condition.path.startswith("previous.")


def format_path(path: str) -> str:
    """Return the noun for the values at the pattern path `path`."""
    return _NOUNS.get(path, f"`{path}`")


def format_literal(text: str) -> str:
    """Return `text` in backticks, with escapes for the characters that a reader could not see."""
    escaped = "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)
    return f"`{escaped}`" if text == text.strip(" ") else f'"{escaped}"'


def _join_alternatives(words: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _format_condition(condition: Condition) -> str:
    path, operator, operand = condition.path, condition.operator, condition.operand
    if condition in _PHRASES:
        return _PHRASES[condition]
    if operator == "none of":
        return f"it is not the case that {_format_condition(Condition(path, 'one of', operand))}"
    if path.startswith("previous.upstream"):
        return f"in an earlier turn {_format_condition(Condition(path.removeprefix('previous.'), operator, operand))}"
    names = _join_alternatives([f"`{value}`" for value in operand]) if isinstance(operand, tuple) else ""
    if path == "violations[*]":
        return f"the request is invalid in {names}"
    if path == "previous.changed[*]":
        return f"an earlier request differed only in {names}"
    if ".." in path and operator == "one of":
        return "`{}` has `{}` with the value {}".format(*path.split("..", 1), names)
    if ".." in path and operator == "type":
        return "`{}` has `{}` of the type {}".format(*path.split("..", 1), operand)
    if ".." in path and operator == "absent":
        return "`{}` has no `{}`".format(*path.split("..", 1))
    if ".." in path and operator in ("present", "size", "unsorted"):
        detail = {"size": f" with {operand} or more members", "unsorted": " that are not in alphabetical order"}
        return "`{}` has `{}`".format(*path.split("..", 1)) + detail.get(operator, "")
    if path.endswith("]") and operator in ("present", "count"):
        container, _, kind = path[:-1].rpartition("[")
        kind = "" if kind == "*" else f" of the kind `{kind}`"
        if container == "upstream.exact_calls":
            return f"the model makes {operand} or more calls"
        return f"`{container}` has {f'{operand} or more entries' if operand else 'an entry'}{kind}"
    return f"{format_path(path)} {_format_predicate(condition)}"


def _format_predicate(condition: Condition) -> str:
    match condition.operator, condition.operand:
        case "one of", tuple(values):
            return f"is {_join_alternatives([*map(format_value, values)])}"
        case "at least" | "at most" as bound, int(number):
            return f"is {bound} {number:,}"
        case "length", 1:
            return "is not empty"
        case "length", int(length):
            return f"has {length:,} or more characters"
        case "depth", depth:
            return f"is nested {depth} or more levels deep"
        case "follows" | "directly follows" as order, path:
            return f"{order} `{path}`"
        case "has string", str(regex):
            return f"has a string that {_format_regex(regex)}"
        case "has member", str(name):
            return f"is a JSON object with the member {format_literal(name)}"
        case "type", type_name:
            return f"is of the type {type_name}"
        case "not among", path:
            return f"matches no `{path}`"
        case "matches", str(regex):
            return _format_regex(regex)
    return _PREDICATES.get(condition.operator, "is set")


def _format_regex(regex: str) -> str:
    body = regex.removeprefix("^").removesuffix(r"\Z")
    verb = ("contains", "starts with", "ends with", "is")[regex.startswith("^") + 2 * regex.endswith(r"\Z")]
    if body in _CLASS_NAMES:
        return f"{verb} {_CLASS_NAMES[body]}"
    if word := re.fullmatch(r"\\b(\w+)\\b", body):
        return f"{verb} the word {format_literal(word[1])}"
    literal = re.sub(r"\\(\W)", r"\1", body)
    if re.escape(literal) == body:
        return f"{verb} {format_literal(literal)}" if literal else "is empty"
    compact = re.sub(r"(\\[dwsS]|\[[^]]+\])\1+", lambda run: f"{run[1]}{{{len(run[0]) // len(run[1])}}}", body)
    return f"{verb} a match of {format_literal(compact.replace('\\ ', ' '))}"
