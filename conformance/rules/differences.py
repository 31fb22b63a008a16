"""Builds rule violations that show a value as it was sent and as it was received."""

from typing import Any

from conformance.core.json_values import format_value, get_common_prefix_length, truncate
from conformance.rules.edits import diff_texts, diff_values
from conformance.rules.registry import Violation

_CONTEXT_LENGTH = 40


def build_difference(headline: str, subject: str, sent: Any, received: Any, **fields: Any) -> Violation:
    """Build a violation that quotes `sent` and `received` from their first difference. None is an absent value.

    `fields` are further fields of the violation.
    """
    location = ""
    if isinstance(sent, str) and isinstance(received, str) and max(len(sent), len(received)) > 24:
        index = get_common_prefix_length(sent, received)
        location, start = f", from character {index}", max(index - _CONTEXT_LENGTH, 0)
        sent, received = ("…" * bool(start) + truncate(text[start:], 4 * _CONTEXT_LENGTH) for text in (sent, received))
    sent, received = ("nothing" if value is None else format_value(value, 200) for value in (sent, received))
    message = f"{headline}{location}. Sent: {sent} Arrived: {received}"
    return Violation(message, subject, headline=f"{headline}.", sent=sent, arrived=received, **fields)


def build_value_change(headline: str, subject: str, sent: Any, received: Any, **fields: Any) -> Violation:
    """Like `build_difference`, with the edit that replaces the whole value."""
    return build_difference(headline, subject, sent, received, **{"edits": [diff_values(sent, received)]} | fields)


def build_text_change(headline: str, label: str, sent: str, received: str, **fields: Any) -> Violation:
    """Like `build_difference`, with the edits inside a text. A verb completes `headline`, and follows `label`."""
    if not received.strip():
        verb = "lost"
    elif not sent:
        verb = "added"
    elif "".join(sent.split()) == "".join(received.split()):
        verb = "spaced differently"
    elif sent.startswith(received):
        verb = "clipped"
    else:
        verb = "extended" if sent in received else "changed"
    fields = {"edits": diff_texts(sent, received)} | fields
    return build_difference(headline.replace("{}", verb), f"{label} {verb}", sent, received or None, **fields)
