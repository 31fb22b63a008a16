"""Builds the target's URL, API key and extra headers from the user's options and the environment."""

import os
import re
from collections.abc import Iterable
from urllib.parse import quote, quote_plus, urlsplit

import msgspec
from yarl import URL

from conformance.core.errors import CannotJudge
from conformance.recording.redaction import Redactor, find_credentials, is_credential, sanitize_url
from conformance.spec.openapi import RESPONSES_PATH

_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_VARIABLE = re.compile(r"\$\{(\w+)\}")


class Endpoint(msgspec.Struct, frozen=True):
    """The URL of a Responses endpoint, with the credentials and headers to send to it."""

    url: str
    key: str | None = None
    key_variable: str | None = None
    headers: dict[str, str] = {}
    secret_values: list[str] = []
    use_proxies: bool = True
    model_names: str = ""

    def __repr__(self) -> str:
        return f"Endpoint({sanitize_url(self.url)})"

    @property
    def secrets(self) -> Redactor:
        """A redactor for this endpoint's credentials."""
        return self.build_redactor(b"")

    def build_redactor(self, request: bytes, tokens: Iterable[str] = ()) -> Redactor:
        """Return a redactor for this endpoint's credentials and for `tokens`, those of the `request` itself."""
        keys = [self.key or "", *self.secret_values]
        return Redactor(keys, tokens, request=request, model_names=self.model_names)


def build_endpoint(
    base_url: str, key_variable: str | None, headers: dict[str, str], key_variables_by_host: dict[str, str]
) -> Endpoint:
    """Validate `base_url` and `headers`, expand each ${VARIABLE} in them, and read the key from `key_variable`.

    Without `key_variable`, an HTTPS host that is in `key_variables_by_host` uses that vendor's variable.
    """
    variable_values = {
        name: read_environment_variable(name, "a part of the URL or of a header")
        for text in (base_url, *headers.values())
        for name in _VARIABLE.findall(text)
    }
    url = _build_responses_url(_VARIABLE.sub(lambda match: quote(variable_values[match[1]], safe=":/?&=%"), base_url))
    parts = urlsplit(url)
    if key_variable is None and parts.scheme == "https":
        key_variable = key_variables_by_host.get(parts.hostname or "")
    key = read_environment_variable(key_variable, "the API key") if key_variable else None
    expanded_headers = {
        name: _VARIABLE.sub(lambda match: variable_values[match[1]], value).strip() for name, value in headers.items()
    }
    for name, value in expanded_headers.items():
        if not (_HEADER_NAME.fullmatch(name) and value.isascii() and value.isprintable()):
            raise CannotJudge("An extra header has a character that HTTP does not allow.")
    literal_secrets = [value for name, value in headers.items() if "${" not in value and _is_secret_header(name, value)]
    secret_values = (
        [value for value in variable_values.values() if "://" not in value]
        + literal_secrets
        + find_credentials(url, expanded_headers.items())
    )
    return Endpoint(url, key, key_variable, expanded_headers, secret_values)


def _is_secret_header(name: str, value: str) -> bool:
    """Return whether `value` looks like a credential although the header's `name` does not suggest one."""
    is_label = re.fullmatch(r"[a-z]+([-_ ][a-z]+)*|.*[/ ].*", value)
    return not is_label and is_credential("", value) and not is_credential(name, "")


def replace_secrets_with_variables(text: str, endpoint: Endpoint) -> str:
    """Replace each secret of `endpoint` in `text`, a URL or a header, with a ${VARIABLE} reference.

    The variable is one that holds the secret now, or else a KIMI_SECRET_n for the user to set.
    """
    # A longer secret may contain a shorter one, so it is replaced first.
    secrets = sorted(filter(None, {endpoint.key, *endpoint.secret_values}), key=lambda secret: (-len(secret), secret))
    for index, secret in enumerate(secrets, 1):
        variable = next((name for name, value in sorted(os.environ.items()) if value == secret), f"KIMI_SECRET_{index}")
        encodings = "|".join(map(re.escape, {secret, quote(secret, safe=""), quote(secret), quote_plus(secret)}))
        text = re.sub(rf"(?<![\w.{{-])(?:{encodings})(?![\w.}}-])", f"${{{variable}}}", text)
    return text


def _build_responses_url(base_url: str) -> str:
    """Validate `base_url` and append the path of the Responses endpoint, unless it is already there."""
    base_url = base_url.strip()
    try:
        parts = urlsplit(base_url)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        URL(base_url)
    except ValueError:
        is_valid = False
    if not is_valid or not base_url.isprintable() or " " in base_url:
        raise CannotJudge("The base URL must look like https://host or http://localhost:4000.")
    if "@" in parts.netloc:
        raise CannotJudge(
            "The base URL holds credentials. Put the key in a variable, and name that with --api-key-env."
        )
    path = parts.path.rstrip("/")
    if not path.endswith("/responses"):
        path = path.removesuffix("/v1") + RESPONSES_PATH
    return str(URL(parts._replace(path=path, fragment="").geturl()))


def read_environment_variable(variable: str, description: str) -> str:
    """Return the value of `variable`, which must be valid in a header. `description` says what it should hold."""
    value = os.environ.get(variable, "").strip()
    if not value:
        # An argument that does not look like a variable name may be the key itself, so it is not printed.
        display_name = (
            variable
            if re.fullmatch(r"[A-Z_][A-Z0-9_]*|[a-z_]+", variable)
            else "in your options (give its name, and not the key)"
        )
        raise CannotJudge(
            f"The environment variable {display_name} is not set. Set it to {description}, or choose another target."
        )
    if not (value.isascii() and value.isprintable()):
        raise CannotJudge(f"{variable} has a character that HTTP does not allow in a header.")
    return value
