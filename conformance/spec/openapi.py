"""Loads and queries the bundled OpenAPI document."""

from contextlib import suppress
from functools import cache
from typing import Any
from urllib.parse import unquote

import yaml

from conformance.core.files import OPENAPI_DIRECTORY
from conformance.core.json_values import JsonObject

RESPONSES_PATH = "/v1/responses"
_SCHEMA_REFERENCE_PREFIX = "#/components/schemas/"


def load_spec() -> JsonObject:
    """Parse the OpenAPI document into a new object, which the caller may modify."""
    document: JsonObject = yaml.load((OPENAPI_DIRECTORY / "kimi-responses.yaml").read_bytes(), yaml.CSafeLoader)
    return document


@cache
def get_bundled_spec() -> JsonObject:
    """Return the cached OpenAPI document, which must not be modified."""
    return load_spec()


def get_server_urls() -> list[str]:
    """Return the base URLs that the document declares."""
    return [server["url"] for server in get_bundled_spec()["servers"]]


def get_responses_operation() -> JsonObject:
    """Return the operation object of `POST /v1/responses`."""
    post: JsonObject = get_bundled_spec()["paths"][RESPONSES_PATH]["post"]
    return post


def get_request_examples() -> dict[str, JsonObject]:
    """Return the document's example request bodies by name."""
    named_examples = get_responses_operation()["requestBody"]["content"]["application/json"]["examples"]
    return {name: example["value"] for name, example in named_examples.items()}


def resolve_reference(document: JsonObject, reference: str) -> Any:
    """Return the node of `document` that the local `$ref` value `reference` points to."""
    node: Any = document
    for segment in reference.split("/")[1:]:
        key = segment.replace("~1", "/").replace("~0", "~")
        node = node[int(key)] if isinstance(node, list) else node[key]
    return node


def find_local_target(schema: JsonObject, reference: object) -> Any:
    """Return the node of `schema` that the untrusted `$ref` value `reference` points to, or None."""
    if isinstance(reference, str) and (reference == "#" or reference.startswith("#/")):
        with suppress(LookupError, TypeError, ValueError):
            return resolve_reference(schema, unquote(reference))
    return None


def make_schema_reference(name: str) -> JsonObject:
    """Return a `$ref` to the component schema called `name`."""
    return {"$ref": _SCHEMA_REFERENCE_PREFIX + name}


@cache
def read_spec_text() -> bytes:
    """Return the text of the document and its overlay, which contains every protocol keyword that the rules use."""
    return b"".join((OPENAPI_DIRECTORY / name).read_bytes() for name in ("kimi-responses.yaml", "overlay.yaml"))
