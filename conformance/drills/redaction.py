"""Finds the secrets in an application's environment and command line, and redacts them from drill output."""

import os
import re
import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from urllib.parse import unquote

from conformance.recording.redaction import MASK, Redactor, redact_suspected_credentials

_MIN_SECRET_LENGTH = 4  # A shorter value would match ordinary words and numbers.
# The end of the name decides, so that MAX_TOKENS, GIT_AUTHOR_NAME and PWD are not secrets.
_NAME_SUFFIX = (
    r"(?:key|token|secret|passw(?:or)?d|passphrase|credentials?|auth(?:orization)?|cookie|signature"
    r"|[_-](?:pass|pwd|pat|sig))(?:[_-](?:\d+|id|base))?"
)
_SECRET_NAME = re.compile(rf"{_NAME_SUFFIX}$", re.IGNORECASE)
_ASSIGNMENT = re.compile(rf"""({_NAME_SUFFIX}=["']?)([^\s"'&;,]+)""", re.IGNORECASE)
_URL_PASSWORD = re.compile(r"""(://[^\s/:@"']*:)([^\s/"]+)(?=@)""")
_HEADER = re.compile(rf"[\w=-]*{_NAME_SUFFIX}: *(?:Bearer |Basic )?(.+)", re.IGNORECASE)
_RANDOM_TOKEN = re.compile(r"(?=.*\d)(?=.*[A-Za-z])(?=.*[^\W_]{16})[\w+=-]{20,}")


class OutputRedactor:
    """Redacts the secrets of `os.environ` and of `command`, and any text that has the form of a credential."""

    def __init__(self, command: Sequence[str] = ()) -> None:
        values = [*_iter_environment_secrets(), *_iter_argument_secrets(command)]
        self._secrets = Redactor(filter(_is_redactable, values))

    def redact(self, text: str) -> str:
        """Return `text` without the secrets, URL passwords, assignments such as `api_key=...`, and known tokens."""
        lines = []
        for line in _URL_PASSWORD.sub(rf"\1{MASK}", self._secrets.redact_text(text)).split("\n"):
            # The pattern is slow on megabytes of output.
            lines.append(_ASSIGNMENT.sub(rf"\1{MASK}", line) if "=" in line else line)
        return redact_suspected_credentials("\n".join(lines))


def _is_redactable(value: str) -> bool:
    """Exclude boolean settings and the paths of key files, which also occur in harmless text."""
    return len(value) >= _MIN_SECRET_LENGTH and value.lower() not in ("true", "false") and not os.path.exists(value)  # noqa: PTH110


def _iter_environment_secrets() -> Iterator[str]:
    for name, value in os.environ.items():
        if _SECRET_NAME.search(name) or _RANDOM_TOKEN.fullmatch(value):
            yield value.strip()
        yield from _iter_embedded_secrets(value)


def _iter_argument_secrets(arguments: Sequence[str]) -> Iterator[str]:
    for option, value in pairwise(arguments):
        if option.startswith("-") and _SECRET_NAME.search(option) and not value.startswith("--"):
            yield value
    for argument in arguments:
        yield from _iter_embedded_secrets(argument)
        name, _, value = argument.partition("=")
        if _SECRET_NAME.search(name) and " " not in name:
            yield value
        if header := _HEADER.fullmatch(argument):
            yield header[1]
        # An argument may itself be a command line, as in `bash -c`.
        with suppress(ValueError):
            if len(words := shlex.split(argument)) > 1:
                yield from _iter_argument_secrets(words)


def _iter_embedded_secrets(text: str) -> Iterator[str]:
    for pattern in (_URL_PASSWORD, _ASSIGNMENT):
        for match in pattern.finditer(text):
            yield from (match[2], unquote(match[2]))
