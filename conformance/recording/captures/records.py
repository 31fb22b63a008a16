"""Converts a stored request and response, in the field names of any recorder, into an `Exchange`.

HAR files, VCR cassettes, nock recordings and tracing proxies all go through `read_record`.
"""

import base64
import codecs
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from conformance.core.json_values import (
    JsonObject,
    as_int,
    as_list,
    as_object,
    as_text,
    dump_json,
    filter_objects,
    get_path,
    parse_json,
)
from conformance.recording.cassette import METADATA_HEADER, restore_exchange
from conformance.recording.compression import decompress, detect_compression
from conformance.recording.exchange import MAX_FRAME_BYTES, Exchange
from conformance.recording.redaction import (
    RECORDED_HEADERS,
    Redactor,
    find_api_keys,
    find_body_credentials,
    find_credentials,
    sanitize_url,
)

# An exchange, or the reason why an exchange in the file cannot be read.
Entry = Exchange | ValueError
Headers = list[tuple[str, str]]

RESPONSES_TRAFFIC = re.compile(rb'"type\\*":\s*\\*"response\.[a-z]|"object\\*":\s*\\*"response\\*"')
_SCHEMA_DECLARATION = re.compile(rb'"(parameters|schema)"')
_FLATTENED_FIELD = re.compile(r"(req|res)(?:uest|ponse|p(?!onse))?+(.*)")
_BODY_FIELDS = ("parsedbody", "bodyraw", "sseevents", "events", "body", "postdata", "content", "text")
_ID_FIELD = re.compile(rb'"id\\*":\s*\\*"([^"\\]+)')
_REDIRECT_STATUSES = (307, 308)  # The request is sent again, as another record.
_FIREFOX_MAX_BODY_BYTES = 1 << 20
# Python's codec rejects five bytes, which browsers decode as Latin-1.
_WINDOWS_1252 = codecs.charmap_build(
    "".join(bytes([code]).decode("cp1252", "ignore") or chr(code) for code in range(256))
)


def is_record(value: JsonObject) -> bool:
    """Return whether `value` holds one request and its response, as opposed to containing traffic deeper down."""
    request, response = _split_messages(value)
    has_request = _get_url(request) or _get_body_field(request)
    has_response = any(response.values())
    return bool(has_request and has_response) and (has_traffic(_find_response_body(response)) or not has_traffic(value))


def read_record(record: JsonObject, *, is_standard: bool) -> Exchange | None:
    """Return the exchange in `record`, or None if it is for another endpoint. Raise ValueError if it is unreadable.

    `is_standard` means a HAR entry or VCR interaction, which must have a URL and a status.
    """
    request, response = _split_messages(record)
    url = _get_url(request)
    method = as_text(request.get("method", "POST")).upper()
    if is_standard and not url:
        raise ValueError("its request has no URL")
    path = urlsplit(url).path.rstrip("/")
    if "_webSocketMessages" in record and path.endswith("/responses"):
        raise ValueError("it is a WebSocket, and only HTTP is evaluated")
    stored_request = _get_body_field(request)
    stored_body = _get_body_field(response) if is_standard else _find_response_body(response)
    request_headers = _parse_headers(request.get("headers"))
    headers = _parse_headers(response.get("headers"))
    request_body = _decode_body(stored_request)
    body = _decode_body(stored_body, repair_charset=True) or b""
    status = _get_status(response, default=None if is_standard else 200)
    has_metadata = METADATA_HEADER in dict(headers)
    # A request that got no response has status 0, or -1 in Playwright.
    if not has_metadata and (method != "POST" or status in _REDIRECT_STATUSES or (status in (0, -1) and not body)):
        return None
    if not (has_metadata or _is_responses_call(path, request_body, body)):
        # A Chat Completions request is kept for the schemas that it declares. It never makes a file unreadable.
        if path.endswith("/chat/completions") and _SCHEMA_DECLARATION.search(request_body or b""):
            with suppress(ValueError):
                exchange = build_exchange(url, request_headers, request_body, status, headers, body)
                return replace(exchange, is_responses_api=False)
        return None

    content = as_object(stored_body) if _is_body_wrapper(stored_body) else {}
    failure = as_text(get_path(record, "response", "_error") or get_path(record, "response", "_failureText"))
    if not (body or failure or "string" in content or ("content-length", "0") in headers):
        if "_file" in content:
            raise ValueError('its body is in another file; record it with record_har_content="embed"')
        raise ValueError("it was saved without its response body; export the capture with content")
    if _is_truncated_by_firefox(content, content.get("size")):
        raise ValueError("Firefox kept only 1 MiB of its response; raise devtools.netmonitor.responseBodyLimit")
    if _is_truncated_by_firefox(stored_request, request.get("bodysize")):
        request_body = None
    if "/" in (mime_type := as_text(content.get("mimeType"))) and "unknown" not in mime_type:
        headers.insert(0, ("content-type", mime_type))
    # A tracer may store the response that it assembled from a stream. nock, which writes `scope`, does not.
    is_assembled = isinstance(stored_body, dict) and not content and not is_standard and "scope" not in record
    if is_assembled and status == 200 and get_path(parsed_request := parse_json(request_body or b""), "stream") is True:
        request_body = encode_json(parsed_request | {"stream": False})
        headers = []
    exchange = build_exchange(url, request_headers, request_body, status, headers, body, failure)
    return replace(exchange, fidelity="events") if filter_objects(stored_body) else exchange


def find_other_traffic(record: JsonObject, *, is_standard: bool) -> list[Any]:
    """Return the values in `record` that contain traffic, and are neither its request nor a form of its response."""
    request, response = _split_messages(record)
    body = _get_body_field(response) if is_standard else _find_response_body(response)
    # A tracer may store a body both raw and parsed, and Chrome also lists the events of a stream.
    body_forms = [*map(response.get, _BODY_FIELDS), record.get("_eventSourceMessages")]
    known_values = [body, response.get("headers"), *request.values()]
    known_values += [form for form in body_forms if form and form is not body and _find_ids(form) <= _find_ids(body)]

    def remove_known_fields(fields: JsonObject) -> JsonObject:
        return {name: value for name, value in fields.items() if value not in known_values}

    values = remove_known_fields(record).values()
    values_left = [remove_known_fields(value) if isinstance(value, dict) else value for value in values]
    return list(filter(has_traffic, values_left))


def _find_ids(value: Any) -> set[bytes]:
    """Return the values of the `id` fields in the JSON `value`, at any level of quoting."""
    return set(_ID_FIELD.findall(_encode_for_search(value)))


def build_record_redactor(record: JsonObject) -> Redactor:
    """Return a redactor for the credentials in the request of `record`."""
    request, _ = _split_messages(record)
    body = _decode_body(_get_body_field(request)) or b""
    return _build_redactor(_get_url(request), _parse_headers(request.get("headers")), body)


def _build_redactor(url: str, headers: Headers, body: bytes) -> Redactor:
    """Return a redactor for the credentials in a request's `url`, `headers` and `body`."""
    return Redactor(find_api_keys(headers), find_credentials(url, headers) + find_body_credentials(body), request=body)


def _is_responses_call(path: str, request_body: bytes | None, body: bytes) -> bool:
    """Return whether a POST to `path` creates a response. On an unknown path, the content decides."""
    if not path:
        request = as_object(parse_json(request_body or b""))
        return bool(RESPONSES_TRAFFIC.search(body)) or request.keys() >= {"model", "input"}
    if path.endswith("/responses"):
        return True
    # With sorted keys, long instructions precede the `object` of a response.
    search_size = len(body) if b'"input"' in (request_body or b"") else 1024
    return "/responses/" not in path and bool(RESPONSES_TRAFFIC.search(body, 0, search_size))


def _split_messages(record: JsonObject) -> tuple[JsonObject, JsonObject]:
    """Return the request's and the response's fields, with names in lower case and without underscores.

    They may be nested in `record` (`response.body`) or flattened (`response_body`, `responseBody`).
    """
    fields = _normalize_names(record)
    messages: dict[str, JsonObject] = {"req": {}, "res": {}}
    for name, value in fields.items():
        if not (match := _FLATTENED_FIELD.fullmatch(name)):
            continue
        if match[2]:
            messages[match[1]][match[2]] = value
        elif _is_http_message(value):
            messages[match[1]] |= _normalize_names(value)
        else:
            messages[match[1]]["body"] = value
    request = {name: fields[name] for name in ("url", "uri", "path", "method", "headers", "body") if name in fields}
    response = messages["res"]
    if response:
        response = {"headers": fields.get("rawheaders"), "outerstatus": _get_status(fields, default=None)} | response
    return request | messages["req"], response


def _normalize_names(fields: JsonObject) -> JsonObject:
    return {str(name).lower().replace("_", ""): value for name, value in fields.items()}


def _is_http_message(value: Any) -> bool:
    """Return whether `value` describes an HTTP message, as opposed to being its parsed body."""
    if not isinstance(value, dict):
        return False
    return bool(value.keys() & {"headers", "body"}) or not value.keys() & {"model", "object", "error", "detail"}


def _get_url(request: JsonObject) -> str:
    return as_text(request.get("uri") or request.get("url") or request.get("path"))


def _get_status(response: JsonObject, default: int | None) -> int | None:
    """Return the status code in `response`, which may be written as 200, "200", "200 OK" or {"code": 200}."""
    for name in ("statuscode", "code", "status", "outerstatus"):
        value = response.get(name)
        if match := re.fullmatch(r"(-1|0|\d{3})(?:\.0| .*)?", str(get_path(value, "code") or value).strip()):
            return int(match[1])
    return default


def _get_body_field(message: JsonObject) -> Any:
    return next((message[name] for name in _BODY_FIELDS if message.get(name)), None)


def _find_response_body(response: JsonObject) -> Any:
    """Return the body field of `response`. A field that contains Responses traffic is preferred, whatever its name."""
    candidates = [*map(response.get, _BODY_FIELDS), *response.values()]
    body = next(filter(has_traffic, candidates), None) or _get_body_field(response)
    if response.get("isbinary") and isinstance(body, str):
        return [body]
    return body


def has_traffic(value: Any) -> bool:
    """Return whether the JSON `value` contains a Responses event or response, at any depth or level of quoting."""
    return bool(RESPONSES_TRAFFIC.search(_encode_for_search(value)))


def _encode_for_search(value: Any) -> bytes:
    return value.encode(errors="replace") if isinstance(value, str) else encode_json(value)


def _is_body_wrapper(stored: Any) -> bool:
    """Return whether `stored` is the object in which HAR or VCR wraps a body."""
    return isinstance(stored, dict) and (
        bool(stored.keys() & {"string", "base64_string", "mimeType"}) or stored.keys() <= {"text", "size", "encoding"}
    )


def _decode_body(stored: Any, *, repair_charset: bool = False) -> bytes | None:
    """Return the bytes of the body `stored`. `repair_charset` undoes a wrong decoding of a HAR file's `text`."""
    if _is_body_wrapper(stored):
        text = as_text(stored.get("text", stored.get("base64_string")))
        if "base64_string" in stored or stored.get("encoding") == "base64":
            return base64.b64decode(text)
        if "string" in stored:
            return _decode_body(stored["string"])
        return _repair_charset(text) if repair_charset else _decode_body(text)
    if isinstance(stored, dict):
        return encode_json(stored)
    if events := filter_objects(stored):
        return b"\n".join(encode_json(unwrap_event(event)) for event in events)
    if isinstance(stored, list):
        text = "".join(map(as_text, stored))
        # nock stores a compressed body as hexadecimal chunks.
        return bytes.fromhex(text) if re.fullmatch(r"[\da-f]+", text) else _decode_body(text)
    if isinstance(stored, str):
        return stored.encode(errors="surrogateescape")
    return stored if isinstance(stored, bytes) else None


def unwrap_event(value: JsonObject) -> JsonObject:
    """Return the event in the `data` member of the envelope `value`, or `value` itself if it is not an envelope."""
    data = value.get("data")
    event = as_object(parse_json(data) if isinstance(data, str) else data)
    return event if "type" in event else value


def _is_truncated_by_firefox(content: Any, original_size: Any) -> bool:
    """Return whether `content` ends at Firefox's limit. Any other difference in size may come from redaction."""
    text = as_text(get_path(content, "text"))
    if len(text) < _FIREFOX_MAX_BODY_BYTES // 4:
        return False
    stored_size = len(text.encode(errors="replace"))
    is_at_limit = any(abs(length - _FIREFOX_MAX_BODY_BYTES) < 4 for length in (len(text), stored_size))
    return is_at_limit and (as_int(original_size) or 0) > stored_size


def _repair_charset(text: str) -> bytes:
    """A stream declares no charset, so mitmproxy decodes its UTF-8 bytes as Latin-1, and browsers as Windows-1252."""
    if not text.isascii() and not text.startswith("{"):
        with suppress(UnicodeError):
            return text.encode("latin-1").decode().encode()
        with suppress(UnicodeError):
            return codecs.charmap_encode(text, "strict", _WINDOWS_1252)[0].decode().encode()
    return text.encode(errors="surrogateescape")


def _parse_headers(stored: Any) -> Headers:
    """Parse `stored`: an object, a list of name-value objects, or a flat list of names and values."""
    if isinstance(stored, dict):
        pairs = [(name, value) for name, values in stored.items() for value in as_list(values) or [values]]
    elif filter_objects(stored):
        pairs = [(header.get("name"), header.get("value")) for header in filter_objects(stored)]
    else:
        pairs = list(zip(as_list(stored)[::2], as_list(stored)[1::2], strict=False))
    return [(str(name).lower(), str(value)) for name, value in pairs]


def encode_json(value: Any) -> bytes:
    """Serialize `value`. Raise ValueError if it is not JSON, as a value from YAML may not be."""
    try:
        return dump_json(value)
    except (TypeError, ValueError, RecursionError) as error:
        raise ValueError(f"a body cannot be read as JSON ({error})") from None


def build_exchange(
    url: str,
    request_headers: Headers,
    request_body: bytes | None,
    status: int | None,
    headers: Headers,
    body: bytes,
    failure: str = "",
) -> Exchange:
    """Build an exchange with the request's credentials redacted. `failure` is the browser's network error, if any."""
    if status is None or status <= 0:
        raise ValueError("it has no HTTP status")
    if request_body and (compression := detect_compression(request_body)):
        request_body = decompress(request_body, compression, MAX_FRAME_BYTES)
    if METADATA_HEADER in dict(headers):
        # Our own cassettes were redacted when they were written.
        redactor = Redactor()
        request_body = request_body or b""
    else:
        request_body = request_body or None  # Other recorders write an empty body when they stored none.
        redactor = _build_redactor(url, request_headers, request_body or b"")
    request = request_body and redactor.redact_bytes(request_body)
    exchange = restore_exchange(redactor.redact_text(sanitize_url(url)), request, status, dict(headers), body)
    recorded_headers = {
        name: redactor.redact_text(value) for name, value in exchange.headers.items() if name in RECORDED_HEADERS
    }
    if failure:
        is_client_abort = re.search("abort|cancel", failure, re.IGNORECASE)
        exchange = replace(
            exchange,
            termination_reason="hung-up" if is_client_abort else "cut",
            termination_detail=redactor.redact_text(failure),
        )
    return replace(exchange, headers=recorded_headers, body=redactor.redact_body(exchange.body))
