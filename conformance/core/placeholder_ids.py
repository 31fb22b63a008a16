"""Recognises the placeholders that people and recorders put in place of ids when they redact a capture."""

import re
from functools import lru_cache

# A run of zeros is not listed: a server that never initialises its UUIDs really sends one.
_PLACEHOLDER = re.compile(
    r"""
      (?<![a-z0-9]) x{3,} (?![a-z0-9]) | x{8}  # A random id may contain a short run of x.
    | \* | \.\.\. | …
    | [<\[{] [\w.:-]+ [>\]}]
    | (?<![a-z]) (redacted|masked|scrubbed|filtered|sanitized|removed|hidden|placeholder) ([_-]?id)? $
    """,
    re.IGNORECASE | re.VERBOSE,
)
_find_placeholder = lru_cache(maxsize=16)(_PLACEHOLDER.search)  # The events of a stream repeat a few ids.


def is_placeholder_id(value: object) -> bool:
    """Return whether `value` is a redacted id, such as `fc_xxx`, `msg_***`, `<id>` or `REDACTED`."""
    return isinstance(value, str) and bool(_find_placeholder(value))
