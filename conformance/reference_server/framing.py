"""Encodes a finished response as HTTP frames, with the framing and the early end that a script specifies."""

import msgspec

from conformance.core.json_values import dump_json
from conformance.recording.exchange import Dialect
from conformance.recording.script import Script
from conformance.reference_server import events
from conformance.reference_server.chat.responses import build_chunks, build_completion
from conformance.reference_server.context import HttpResponse, ResponseContext, build_json_response

_DONE_FRAME = b"data: [DONE]\n\n"
# The byte patterns that identify each kind of delta, in either protocol.
_DELTA_PATTERNS = {
    "reasoning": (b"summary_text.delta", b'"delta":{"reasoning_content"'),
    "text": (b"output_text.delta", b'"delta":{"content"'),
    "call": (b"arguments.delta", b"input.delta", b'"delta":{"tool_calls"'),
}


def build_http_response(context: ResponseContext, script: Script, dialect: Dialect) -> HttpResponse:
    """Return the HTTP response that delivers the response of `context` in `dialect`, as `script` specifies."""
    if context.body.get("stream"):
        response = _build_stream(context, script, dialect)
    else:
        body = build_completion(context.response, script) if dialect == "chat" else context.response
        response = build_json_response(body)
        response.stall_index = 0 if script.hold else None
        response.termination = "cut" if script.is_interrupted else "close"
    response.splits_bytes = script.has_quirk("split-bytes")
    response.stall_seconds = script.hold_seconds
    return response


def _build_stream(context: ResponseContext, script: Script, dialect: Dialect) -> HttpResponse:
    response = HttpResponse(headers={"content-type": "text/event-stream"}, pause=script.pause)
    frames = _encode_chunks(context, script) if dialect == "chat" else _encode_events(context, script)
    if script.hold == "steady":
        response.pause = script.hold_seconds / (len(frames) - 1)
    elif script.hold:
        response.stall_index = 0 if script.hold == "start" else _find_midpoint(frames, script.hold, max_delta_count=3)
    if script.break_after is not None and script.is_interrupted:
        del frames[script.break_after :]
    elif script.is_interrupted and not script.cut:
        # A model makes no scripted call if a gateway has dropped its tools.
        has_calls = (script.calls or script.exact_calls) and context.model_output.calls
        del frames[_find_midpoint(frames, "call" if has_calls else "text") :]
    if script.error_midway:
        frames.append(_encode_error_frame(script.message, dialect, len(frames)))
    if script.done_midway:
        frames.append(_DONE_FRAME)
    response.frames = apply_quirks(frames, script, dialect)
    if script.cut:
        response.termination = "cut"
        response.cut_offset = None if script.break_after is None else sum(map(len, response.frames))
    return response


def _encode_events(context: ResponseContext, script: Script) -> list[bytes]:
    steps = events.build_steps(context.response, script)
    if context.faults:
        context.events = events.expand_steps(steps)
        context.apply_faults("events")
        context.events = events.renumber_events(context.events)
        context.apply_faults("numbered")
        steps = [*context.events]
    return events.encode_frames(steps) + ([_DONE_FRAME] if script.awkward else [])


def _encode_chunks(context: ResponseContext, script: Script) -> list[bytes]:
    frames = [
        b"data: %s\n\n" % dump_json(chunk) for chunk in build_chunks(context.response, context.original_body, script)
    ]
    return frames if script.has_quirk("no-done") else [*frames, _DONE_FRAME]


def apply_quirks(frames: list[bytes], script: Script, dialect: Dialect) -> list[bytes]:
    """Return the SSE `frames` of a stream in `dialect`, rewritten with the framing quirks of `script`."""
    if script.has_quirk("multi-line") and dialect == "responses":
        frames = [frame if frame == _DONE_FRAME else _split_data_lines(frame) for frame in frames]
    if script.has_quirk("sse-fields"):
        frames = [b"id: %d\nretry: 3000\n%s" % (number, frame) for number, frame in enumerate(frames)]
    if script.has_quirk("no-space"):
        frames = [b"\n".join(line.replace(b": ", b":", 1) for line in frame.split(b"\n")) for frame in frames]
    if script.has_quirk("comments"):
        frames = [b": keep-alive\n\n" + frame for frame in frames]
    return [frame.replace(b"\n", b"\r\n") for frame in frames] if script.has_quirk("crlf") else frames


def _split_data_lines(frame: bytes) -> bytes:
    event_line, _, data = frame.partition(b"data: ")
    return (
        event_line + b"".join(b"data: %s\n" % line.strip() for line in msgspec.json.format(data).split(b"\n")) + b"\n"
    )


def _encode_error_frame(message: str, dialect: Dialect, sequence_number: int) -> bytes:
    if dialect == "chat":
        return b"data: %s\n\n" % dump_json({"error": {"message": message, "type": "server_error"}})
    event = {"type": "error", "code": "server_error", "message": message, "param": None}
    return events.encode_frame(event | {"sequence_number": sequence_number})


def _find_midpoint(frames: list[bytes], delta_kind: str, max_delta_count: int = 10**9) -> int:
    """Return the index of the middle delta of `delta_kind` in `frames`, after at most `max_delta_count` of them."""
    patterns = _DELTA_PATTERNS[delta_kind]
    indices = [index for index, frame in enumerate(frames) if any(pattern in frame for pattern in patterns)]
    return indices[min(len(indices) // 2, max_delta_count)] if indices else len(frames) // 2
