"""Extracts the stable structure of a server's responses, which a snapshot stores.

A `ResponseShape` maps a context to its subjects, and each subject to its observed types or values. Whatever depends
on the request or on the model's choices is part of the context, so a missing context is not a change.
"""

from collections.abc import Iterator
from typing import Any

from conformance.core.json_values import (
    JsonObject,
    as_object,
    as_text,
    dump_json,
    filter_objects,
    format_value,
    get_json_type_name,
    get_path,
    truncate,
)
from conformance.rules.parsed_exchange import MAX_SAMPLES, ParsedExchange
from conformance.rules.stream.grammar import OPENING_EVENTS, TERMINAL_STATUSES
from conformance.spec.request import TOOL_TYPE_BY_CALL_TYPE, Request

ResponseShape = dict[str, dict[str, list[str]]]
Observations = Iterator[tuple[str, dict[str, str]]]
ABSENT = "absent"
EVENT_ORDER = "event order"

_CONSTANTS = {
    *("object", "model", "store", "background", "parallel_tool_calls", "service_tier", "role", "status", "truncation"),
    *("top_logprobs", "presence_penalty", "frequency_penalty", "max_tool_calls", "prompt_cache_retention"),
}
_ECHOED_CONTENT = ("instructions", "text", "tools", "max_output_tokens")  # Only their type is stable.
_ECHOED_FIELDS = ("reasoning", "temperature", "top_p", "tool_choice", "prompt_cache_options", *_ECHOED_CONTENT)


def merge_shapes(shape: ResponseShape, new_shape: ResponseShape) -> None:
    """Add `new_shape` to `shape` in place. A subject that only one side has also gets the value `ABSENT`."""
    for context, subjects in new_shape.items():
        if (existing := shape.get(context)) is None:
            shape[context] = dict(subjects)
        elif existing != subjects:
            for subject in existing.keys() | subjects.keys():
                existing[subject] = sorted({*existing.get(subject, [ABSENT]), *subjects.get(subject, [ABSENT])})


def extract_response_shape(parsed_exchanges: list[ParsedExchange]) -> ResponseShape:
    """Return the merged response structure of `parsed_exchanges`."""
    shape: ResponseShape = {}
    for parsed_exchange in parsed_exchanges:
        for context, subjects in _observe_exchange(parsed_exchange):
            merge_shapes(shape, {context: {subject: [value] for subject, value in subjects.items()}})
    return shape


def describe_acceptance(parsed_exchange: ParsedExchange) -> str:
    """Describe whether the request of `parsed_exchange` was accepted, or how it was refused."""
    status = parsed_exchange.http_status
    if status < 300:
        return "accepted"
    details = [
        f"{name} {format_value(value, 60)}"
        for name in ("type", "code")
        if (value := get_path(parsed_exchange.body, "error", name))
    ]
    return ", ".join([f"refused with {status}", *details])


def _observe_exchange(parsed_exchange: ParsedExchange) -> Observations:
    request, status = parsed_exchange.request, parsed_exchange.http_status
    if 400 <= status < 500:
        yield f"body of a {status}", _describe_fields("body", parsed_exchange.body)
        yield from _observe_object(f"{status}", "error", get_path(parsed_exchange.body, "error"))
    if not parsed_exchange.finished or request is None or request.outcome != "accept":
        return
    mode = "stream" if parsed_exchange.streamed else "json"
    yield (
        f"{mode} headers",
        {"content-type": parsed_exchange.exchange.headers.get("content-type", ABSENT).partition(";")[0]},
    )
    context, response = f"{mode} {parsed_exchange.status}", parsed_exchange.response
    yield from _observe_response(context, response)
    yield from _observe_echoed_fields(mode, request, response)
    for item in filter_objects(response.get("output")):
        yield from _observe_item(context, item, request)
    if parsed_exchange.streamed:
        yield from _observe_events(parsed_exchange, request)


def _describe_fields(owner: str, value: Any, excluded_names: tuple[str, ...] = ()) -> dict[str, str]:
    return {
        f"{owner}.{truncate(name, 60)}": format_value(field)
        if name in _CONSTANTS and not isinstance(field, dict | list)
        else get_json_type_name(field)
        for name, field in list(as_object(value).items())[:200]
        if name not in excluded_names
    }


def _observe_object(context: str, owner: str, value: Any) -> Observations:
    if isinstance(value, dict):
        yield f"{context} {owner}", _describe_fields(owner, value)
        for name in ("input_tokens_details", "output_tokens_details", "action"):
            yield from _observe_object(context, f"{owner}.{name}", value.get(name))


def _observe_response(context: str, response: JsonObject) -> Observations:
    yield f"{context} response", _describe_fields("response", response, _ECHOED_FIELDS)
    yield from _observe_object(context, "usage", response.get("usage"))
    if reason := as_text(get_path(response, "incomplete_details", "reason")):
        yield f"{context} reason", {"response.incomplete_details.reason": format_value(reason)}


def _observe_echoed_fields(mode: str, request: Request, response: JsonObject) -> Observations:
    for name in _ECHOED_FIELDS:
        sent, echoed = request.body.get(name), response.get(name)
        condition, value = "unset" if sent is None else _format_canonical(sent), _format_canonical(echoed)
        if sent is not None and name in _ECHOED_CONTENT:
            condition, value = "set", get_json_type_name(echoed)
        yield f"{mode} {name} when {condition}", {f"response.{name}": value if name in response else ABSENT}


def _format_canonical(value: Any) -> str:
    return truncate(dump_json(value, sort_keys=True).decode(), 120)


def _observe_item(context: str, item: JsonObject, request: Request) -> Observations:
    owner = truncate(as_text(item.get("type")), 60)
    if owner in TOOL_TYPE_BY_CALL_TYPE and any(namespace for namespace, _ in request.tools):
        context += " namespaced"
    if owner == "web_search_call":
        captions = any(get_path(tool, "image_settings", "caption") for tool in request.search_tools)
        included = [str(name).rpartition(".")[2] for name in request.include] + (["captions"] if captions else [])
        context += f" with {'+'.join(sorted(included)) or 'nothing'} asked"
        for name, entries in (
            ("action.sources", get_path(item, "action", "sources")),
            ("results", item.get("results")),
        ):
            for entry in filter_objects(entries):
                # The fields of an entry depend on the web page that was found, so all entries share one context.
                yield from _observe_object("captioned" if captions else "any", f"{owner}.{name}", entry)
    yield from _observe_object(context, owner, item)
    for part in filter_objects(item.get("summary")) + filter_objects(item.get("content")):
        yield from _observe_object(context, truncate(as_text(part.get("type")), 60), part)


def _observe_events(parsed_exchange: ParsedExchange, request: Request) -> Observations:
    envelope: dict[str, None] = {}
    events_by_item: dict[str, dict[str, None]] = {}
    item_types: dict[str, str] = {}
    for event in map(as_object, parsed_exchange.sample_events.values()):
        kind = truncate(as_text(event.get("type")), 80)
        # Heartbeats depend on timing, and annotations on the model.
        if not kind.startswith("response.") or "annotation" in kind:
            continue
        yield f"event {kind}", _describe_fields("event", event, ("type",))
        if kind in OPENING_EVENTS:
            yield from _observe_response("stream opening", as_object(event.get("response")))
        index = format_value(event.get("output_index"))
        if kind == "response.output_item.added":
            item_types[index] = truncate(as_text(get_path(event, "item", "type")), 60)
            yield from _observe_item("stream opening", as_object(event.get("item")), request)
        is_envelope = "response" in event or kind in TERMINAL_STATUSES
        (envelope if is_envelope else events_by_item.setdefault(index, {}))[kind.removeprefix("response.")] = None
    if len(parsed_exchange.sample_events) < MAX_SAMPLES:
        order = [*envelope, "[DONE]"] if parsed_exchange.has_done_marker else envelope
        yield f"grammar of a {parsed_exchange.status} stream", {EVENT_ORDER: " ".join(order)}
        for index, item_type in item_types.items() if parsed_exchange.status == "completed" else ():
            if index != "null":
                yield f"grammar of a streamed {item_type}", {EVENT_ORDER: " ".join(events_by_item[index])}
