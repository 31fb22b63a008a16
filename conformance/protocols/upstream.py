"""Parses an exchange between a gateway and its upstream, in the protocol that its URL path indicates."""

from conformance.core.json_values import as_object, filter_objects, get_path, parse_json
from conformance.protocols import chat, responses
from conformance.protocols.model import Conversation, ModelResponse
from conformance.recording.exchange import MAX_BODY_BYTES, Exchange
from conformance.recording.sse import read_frames


def is_chat(exchange: Exchange) -> bool:
    """Return whether `exchange` uses Chat Completions."""
    return exchange.url.partition("?")[0].endswith("/chat/completions")


def read_conversation(exchange: Exchange) -> Conversation:
    """Parse the request of `exchange`."""
    body = as_object(parse_json(exchange.request or b""))
    return chat.read_conversation(body) if is_chat(exchange) else responses.read_conversation(body)


def read_response(exchange: Exchange) -> ModelResponse:
    """Parse the response of `exchange`, which may be a stream or a JSON body."""
    if exchange.status != 200:
        return ModelResponse("an error")
    is_streamed = "event-stream" in exchange.headers.get("content-type", "")
    if is_streamed:
        payloads = [
            data for frames, _ in read_frames(exchange.body.chunks()) for _, data in frames if data != b"[DONE]"
        ]
    else:
        payloads = [exchange.body.read_prefix(MAX_BODY_BYTES)]
    if is_chat(exchange):
        return chat.read_response(list(map(parse_json, payloads)))
    last_payload = parse_json(payloads[-1]) if payloads else None
    response = as_object(get_path(last_payload, "response") if is_streamed else last_payload)
    if response.get("status") == "in_progress":
        response = {}
    if get_path(last_payload, "type") == "error":
        response = {"status": "failed"}
    return responses.read_response(response, filter_objects(response.get("output")))
