"""Formats a defect's example for the HTML report: a side-by-side diff, and the text of a bug report."""

import re
import shlex
from collections import Counter
from typing import NamedTuple

import msgspec

from conformance.core.json_values import as_text, get_common_prefix_length, parse_json
from conformance.reporting import messages
from conformance.results.model import Defect, ExchangeLog, Results

_LABEL_PAIRS = (("Sent", "Arrived"), ("Before", "After"))
_REPRODUCER_FILE = "reproducer.json"
# The first group is a key, or a member whose value differs between the protocols. The second is any other value.
_JSON_TOKEN = re.compile(
    r"""("(?:type|role)": "[^"\\]*"|"(?:\\.|[^"\\])*+":)|("(?:\\.|[^"\\])*+"|-?\d[\d.eE+-]*|true|false|null)"""
)
_LONE_SURROGATE = re.compile(
    r"\\ud[89ab]\w\w(?!\\+ud[c-f])|(?<!\\ud[89ab]\w\w)(?<!\\ud[89ab]\w\w\\)\\ud[c-f]\w\w", re.IGNORECASE
)


class Segment(NamedTuple):
    text: str
    differs: bool = False


def format_json(text: str) -> str:
    """Indent the JSON object or array in `text`, which may follow a status code. Return other text unchanged."""
    # A body may be quoted as a JSON string.
    match = re.fullmatch(r"(\d{3} )?([{\[].*)", as_text(parse_json(text)) or text, re.DOTALL)
    if not match or parse_json(match[2]) is None:
        return text
    return (match[1] or "") + msgspec.json.format(match[2], indent=2)


def build_diff(defect: Defect, logs: list[ExchangeLog]) -> dict[str, list[Segment]]:
    """Return the two sides of the example of `defect` by label, or nothing if it has no pair.

    If a request changed, the sides are the last whole request of each hop in `logs`.
    """
    lines = defect.example.lines
    if not (labels := next((pair for pair in _LABEL_PAIRS if set(pair) <= lines.keys()), None)):
        return {}
    left, right = (lines[label] for label in labels)
    requests = {log.hop: log.request for log in logs}
    # A rule that inspects both directions, such as relay.crosstalk, names the direction in the path.
    if "request" in map(defect.signature.get, ("direction", "path")) and "Sent" in labels and len(requests) == 2:
        left, right = requests["front"], requests["back"]
    # A request and its response have nothing in common, so nothing is marked.
    if left.startswith("{") and (requests.keys() == {"front"} or not right.startswith("{")):
        return {labels[0]: [Segment(format_json(left))], labels[1]: [Segment(format_json(right))]}
    return dict(zip(labels, _mark_differences(format_json(left), format_json(right)), strict=True))


def _mark_differences(left: str, right: str) -> tuple[list[Segment], list[Segment]]:
    """Mark the values that only `left` or only `right` has. If there is none, mark the keys and roles that differ."""
    if not (left.startswith(("{", "[")) or right.startswith(("{", "["))):
        return _mark_changed_part(left, [right]), _mark_changed_part(right, [left])
    for group in (2, 1):
        left_tokens, right_tokens = (
            Counter(filter(None, (match[group] for match in _JSON_TOKEN.finditer(text)))) for text in (left, right)
        )
        if left_tokens != right_tokens:
            break
    removed, added = left_tokens - right_tokens, right_tokens - left_tokens
    return _mark_tokens(left, removed, added), _mark_tokens(right, added, removed)


def _mark_tokens(text: str, tokens: Counter[str], other_tokens: Counter[str]) -> list[Segment]:
    """Split `text` into segments, and mark how each of `tokens` differs from the closest of `other_tokens`."""
    segments = []
    for token in filter(None, _JSON_TOKEN.split(text)):
        segments += _mark_changed_part(token, list(other_tokens)) if token in tokens else [Segment(token)]
    return segments


def _mark_changed_part(text: str, candidates: list[str]) -> list[Segment]:
    """Mark `text`, except for the longest prefix and suffix that it shares with one of `candidates`."""
    start, end = 0, len(text)
    for candidate in candidates:
        prefix_length = get_common_prefix_length(text, candidate)
        suffix_length = get_common_prefix_length(text[prefix_length:][::-1], candidate[prefix_length:][::-1])
        # Texts that share less than half of the shorter one are unrelated.
        is_similar = 2 * (prefix_length + suffix_length) > min(len(text), len(candidate))
        if is_similar and len(text) - suffix_length - prefix_length < end - start:
            start, end = prefix_length, len(text) - suffix_length
    return [Segment(text[:start]), Segment(text[start:end], differs=True), Segment(text[end:])]


def explain_broken_characters(defect: Defect, logs: list[ExchangeLog]) -> str:
    """Explain a lone surrogate or U+FFFD in `defect` or `logs`, which would look like a rendering error."""
    responses = [*(log.body, *(row.text for row in log.rows)) for log in logs]
    text = "\n".join([defect.title, *defect.example.lines.values(), *responses])
    if match := _LONE_SURROGATE.search(text):
        return (
            f"{match[0]} is half of a character. JSON may write an emoji as two such escapes, "
            "and here they were split across deltas, or one was lost."
        )
    if "\ufffd" in text:
        return (
            "\ufffd (U+FFFD) was on the wire, or stands for bytes there that are no whole character. "
            "It comes about when a character is split across deltas or chunks, and each is decoded alone."
        )
    return ""


def format_bug_report(results: Results, defect: Defect, logs: list[ExchangeLog]) -> str:
    """Return a Markdown bug report that holds the reproducer of `defect` of `results`, or else its `logs`."""
    fields = {"Server": results.target.label} if defect.side == "server" else {}
    fields |= messages.describe_defect(results, defect) | {"Harm": defect.harm}
    commands = [fields.pop("Repeat", "")]
    width = max(map(len, fields)) + 2
    description = [defect.title, "", *(f"{label:<{width}}{text}" for label, text in fields.items() if text)]
    instruction = "To reproduce it:"
    if defect.example.reproducer:
        instruction = "To reproduce it, point the gateway at the `--upstream` address, and run this in any directory:"
        commands = _build_reproducer_commands(results, defect.example.reproducer)
    else:
        description += [*("", *messages.format_log(log)) for log in logs]
        commands += filter(None, (messages.build_curl_command(results, log) for log in logs))
    introduction = _format_code_block([f"kimi-conformance {results.version} found this defect:", *description])
    return f"{introduction}\n\n{instruction}\n\n{_format_code_block(commands, 'sh')}\n"


def _build_reproducer_commands(results: Results, reproducer: str) -> list[str]:
    """Return the shell lines that save the JSON text `reproducer`, and run it against the target of `results`."""
    delimiter = "END_OF_REPRODUCER"
    while delimiter in reproducer:
        delimiter += "_"
    options = [option for option in results.target.options if not option.startswith(("--scenarios", "--seed"))]
    command = shlex.join(["kimi-conformance", "run", *options, f"--example={_REPRODUCER_FILE}"])
    return [f"cat > {_REPRODUCER_FILE} <<'{delimiter}'", *reproducer.strip().split("\n"), delimiter, command]


def _format_code_block(lines: list[str], language: str = "text") -> str:
    """Return `lines` as a Markdown code block in `language`, in which nothing is a link, a mention or a fence."""
    content = "\n".join(map(messages.escape_control_characters, lines))
    fence = "`" * max([3, *(len(backticks) + 1 for backticks in re.findall("`+", content))])
    return f"{fence}{language}\n{content}\n{fence}"
