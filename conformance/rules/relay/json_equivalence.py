"""Decides whether a schema or a call's payload still means the same after a gateway has serialised it again."""

from contextlib import suppress
from typing import Any, NamedTuple

from conformance.core.json_values import JsonObject, as_list, as_object, as_text, filter_objects, parse_json
from conformance.protocols.model import Call
from conformance.rules.edits import Edit, diff_json_texts, diff_texts
from conformance.spec.openapi import resolve_reference

_MAX_REFERENCE_DEPTH = 4
# Adding these to a schema does not change what a model may write.
_DEFAULTS = {"properties": {}, "required": [], "additionalProperties": True, "description": ""}
_METADATA_KEYWORDS = ("$schema", "$defs", "definitions")


class SchemaDifference(NamedTuple):
    """The values of two schemas at `pointer`. `keyword` is the innermost keyword there."""

    pointer: str
    keyword: str
    sent: Any
    received: Any


def get_payload(call: Call, *, as_custom: bool) -> str:
    """Return the payload of `call`. A bridge wraps a custom tool as a function with one string parameter."""
    values = list(as_object(parse_json(call.payload)).values()) if as_custom and not call.is_custom else []
    return values[0] if len(values) == 1 and isinstance(values[0], str) else call.payload


def diff_payloads(sent: Call, received: Call) -> list[Edit]:
    """Return the edits between the payloads of two calls. Empty arguments equal `{}`."""
    if sent.is_custom or received.is_custom:
        texts = get_payload(sent, as_custom=True), get_payload(received, as_custom=True)
        return diff_texts(*texts) if texts[0] != texts[1] else []
    return diff_json_texts(sent.payload or "{}", received.payload or "{}")


def diff_schemas(sent_root: Any, received_root: Any) -> list[SchemaDifference]:
    """Return the differences between two schemas, in either of which references may have been inlined."""
    differences: list[SchemaDifference] = []

    def compare_nodes(sent: Any, received: Any, pointer: str, keyword: str, depth: int, *, is_schema: bool) -> None:
        if is_schema and ("$ref" in as_object(sent) or "$ref" in as_object(received)):
            if depth >= _MAX_REFERENCE_DEPTH:
                return
            sent, received, depth = _resolve(sent, sent_root), _resolve(received, received_root), depth + 1
        if is_schema:
            sent, received = _normalize(sent, received), _normalize(received, sent)
        if isinstance(sent, list) and isinstance(received, list) and len(sent) == len(received):
            sent, received, is_schema = dict(enumerate(sent)), dict(enumerate(received)), False
        if not (isinstance(sent, dict) and isinstance(received, dict)):
            if sent != received or isinstance(sent, bool) != isinstance(received, bool):
                differences.append(SchemaDifference(pointer, keyword, sent, received))
            return
        for key in sent | received:
            if is_schema and (
                key in _METADATA_KEYWORDS or _is_implied(key, sent, received) or _is_implied(key, received, sent)
            ):
                continue
            location = f"{pointer}/{key}", key if is_schema else keyword
            if key in sent and key in received:
                compare_nodes(
                    sent[key], received[key], *location, depth, is_schema=key != "properties" or not is_schema
                )
            else:
                differences.append(SchemaDifference(*location, sent.get(key), received.get(key)))

    if sent_root != received_root:
        roots = [{"type": "object"} | as_object(root) for root in (sent_root, received_root)]
        compare_nodes(roots[0], roots[1], "", "", 0, is_schema=True)
    return differences


def _normalize(schema: Any, other: Any) -> Any:
    """Return `schema` with each keyword that the schema `other` lacks replaced by its simpler equivalent."""
    if not (isinstance(schema, dict) and isinstance(other, dict)):
        return schema
    normalized: JsonObject = {}
    for keyword, value in schema.items():
        if keyword not in other and keyword == "allOf" and len(filter_objects(value)) == 1:
            normalized |= filter_objects(value)[0]
        elif keyword not in other and keyword == "oneOf" and "anyOf" in other:
            normalized["anyOf"] = value
        else:
            normalized[keyword] = value
    if "const" in normalized and "const" not in other and "enum" in other:
        normalized["enum"] = [normalized.pop("const")]
    return normalized


def _is_implied(keyword: str, implicit: JsonObject, explicit: JsonObject) -> bool:
    """Return whether the schema `implicit` lacks `keyword`, but means what `explicit` says with it."""
    if keyword in implicit:
        return False
    # Kimi requires a type beside an enum, so bridges add the type of its values.
    is_inferred_type = keyword == "type" and not implicit.keys().isdisjoint(("enum", "const", "properties"))
    return is_inferred_type or (keyword in _DEFAULTS and explicit[keyword] == _DEFAULTS[keyword])


def _resolve(schema: Any, root: Any) -> Any:
    if as_text(as_object(schema).get("$ref")).startswith("#"):
        with suppress(LookupError, TypeError, ValueError):
            siblings = {key: value for key, value in schema.items() if key != "$ref"}
            return as_object(resolve_reference(root, schema["$ref"])) | siblings
    return schema


def find_reordered_properties(sent: Any, received: Any) -> tuple[list[str], list[str]] | None:
    """Return the first property names that two schemas order differently. A model writes them in that order."""
    sent_names, received_names = (list(as_object(as_object(schema).get("properties"))) for schema in (sent, received))
    if sent_names != received_names and sorted(sent_names) == sorted(received_names):
        return sent_names, received_names
    children = [(child, as_object(received).get(key)) for key, child in as_object(sent).items()]
    children += zip(as_list(sent), as_list(received), strict=False)
    return next(filter(None, (find_reordered_properties(*pair) for pair in children)), None)
