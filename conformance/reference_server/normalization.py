"""Normalises request forms that real clients send, that are undocumented, and that Kimi is not known to reject."""

from typing import Any

from conformance.core.json_values import JsonObject, as_object, filter_objects

_JSON_SCHEMA_FIELDS = ("parameters", "schema")


def normalize_request(body: Any) -> Any:
    """Rewrite `body` in place into the equivalent documented form, and return it."""
    if not isinstance(body, dict):
        return body
    _drop_nulls(body)
    if isinstance(body.get("include"), list):
        body["include"] = [name for name in body["include"] if name != "reasoning.encrypted_content"]
    if as_object(body.get("text")).get("format") == {"type": "text"}:
        del body["text"]["format"]
    for item in filter_objects(body.get("input")):
        if item.get("role") == "system":
            item["role"] = "developer"
        if item.get("status") in ("in_progress", "incomplete"):
            item["status"] = "completed"
    return body


def _drop_nulls(value: JsonObject) -> None:
    for name, member in list(value.items()):
        if member is None:
            del value[name]
        elif name not in _JSON_SCHEMA_FIELDS:
            for child in [member] if isinstance(member, dict) else filter_objects(member):
                _drop_nulls(child)
