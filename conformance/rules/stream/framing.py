"""Rules on how a response is transported: HTTP status and headers, SSE framing and timing."""

from conformance.core.json_values import format_value
from conformance.recording.request_metadata import LongAnswer
from conformance.recording.sse import FramingError
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Verdicts, expect, make_rule_factory

rule = make_rule_factory(feature="streaming", clause="stream.frames", impact="format")

NOT_JSON = rule(
    "http.not-json",
    basis="schema",
    clause="http.json",
    feature="replies",
    description="A successful non-streamed response is one JSON value in UTF-8.",
    impact="client",
    consequence="Clients cannot parse it.",
    fix="Send the response as one complete JSON object. Look for a size limit or a proxy that truncates or rewrites "
    "the body.",
    detected_faults=["body-cut-short"],
    evidence="plain",
)
FRAME_NOT_JSON = rule(
    "sse.not-json",
    description="The data of each frame is one JSON object in UTF-8.",
    consequence="Clients raise in mid-stream, or lose the event.",
    fix="Write each event as one complete JSON object. When you relay, wait for a complete line before you parse or "
    "rewrite it.",
    detected_faults=["mangled-delta"],
    evidence="event",
)
EMPTY_DATA = rule(
    "sse.empty-data",
    description="No frame has empty data. Send a heartbeat as a comment line that starts with a colon.",
    consequence="The OpenAI SDKs parse it as JSON, and raise.",
    fix="Send a heartbeat as the line `: keep-alive`, and not as empty data.",
    detected_faults=["empty-data"],
    evidence="framing",
)
NO_EVENT_LINE = rule(
    "sse.no-event-line",
    description="Each frame names its type on an `event:` line.",
    consequence="EventSource listeners, and other clients that dispatch on the name, never see the event.",
    fix="Write `event: TYPE` above each `data:` line.",
    valid_example="event: response.output_text.delta, on the line above data: {...}",
    detected_faults=["no-event-lines"],
    evidence="framing",
)
NAME_MISMATCH = rule(
    "sse.name-mismatch",
    description="The `event:` line and the type in the data are the same.",
    consequence="Clients that dispatch on the name run the wrong handler.",
    fix="Take the name on the `event:` line from the `type` in the data.",
    detected_faults=["events-named-message"],
    evidence="framing",
)
BROKEN_FRAME = rule(
    "sse.broken-frame",
    basis="protocol",
    description="A frame is its `event:` and `data:` lines together, and then a blank line.",
    consequence="SSE parsers join, rename or drop the events.",
    fix="End each frame with a blank line, and put none between its `event:` and `data:` lines.",
    detected_faults=["blank-line-inside-frames", "no-blank-line-between-frames"],
    evidence="framing",
)
EARLY_DONE = rule(
    "sse.early-done",
    basis="protocol",
    description="If a stream sends [DONE], it does so last.",
    consequence="The OpenAI SDKs stop reading there.",
    fix="Do not forward the upstream's [DONE]. Send the terminal event first.",
    valid_example="response.completed, then [DONE]",
    detected_faults=["early-done"],
    evidence="framing",
)

ERROR_DESCRIPTIONS: dict[FramingError, str] = {
    "split": "has a blank line between its event and data lines",
    "merged": "runs into the next frame with no blank line",
    "unprefixed": "is bare JSON with no `data:` before it",
    "unterminated": "ends the stream with no blank line, so parsers discard it",
}


def _is_successful(parsed_exchange: ParsedExchange) -> bool:
    return parsed_exchange.http_status == 200 and bool(parsed_exchange.event_count or parsed_exchange.body is not None)


@rule(
    "http.status",
    basis="schema",
    clause="http.json",
    feature="replies",
    impact="client",
    consequence="Clients do not repeat a POST, or drop the key when they do.",
    fix="Answer 200. If this is a redirect, serve the path itself, or give clients the final URL.",
    detected_faults=["status-201"],
)
def check_success_status(parsed_exchange: ParsedExchange) -> Verdicts:
    """Success is status 200, with no redirect."""
    if 0 < (status := parsed_exchange.http_status) < 400:
        yield expect(status == 200, f"The status is {status}.", str(status))


@rule(
    "http.wrong-mode",
    clause="request.stream",
    impact="client",
    consequence="The client reads it with the wrong parser, and gets nothing.",
    fix="Answer in the mode that the request's `stream` asks for, whatever you asked the upstream for.",
    detected_faults=["stream-ignored"],
    suppressed_by=["error.with-200"],
)
def check_stream_mode(parsed_exchange: ParsedExchange) -> Verdicts:
    """The response is a stream if the request says `stream: true`, and JSON otherwise."""
    if not _is_successful(parsed_exchange) or not parsed_exchange.request:
        return
    if isinstance(is_stream_requested := parsed_exchange.request.body.get("stream", False), bool):
        actual_mode = "a stream" if parsed_exchange.streamed else "plain JSON"
        yield expect(
            is_stream_requested == parsed_exchange.streamed,
            f"With stream {format_value(is_stream_requested)}, the response is {actual_mode}.",
            actual_mode,
        )


@rule(
    "http.content-type",
    basis="schema",
    clause="http.json",
    feature="replies",
    consequence="Clients choose their parser by it, and proxies buffer a stream that lacks it.",
    fix="Set Content-Type to text/event-stream for a stream, and to application/json otherwise.",
    detected_faults=["stream-as-text-plain"],
    suppressed_by=["error.body", "http.not-json"],
)
def check_content_type(parsed_exchange: ParsedExchange) -> Verdicts:
    """Content-Type is text/event-stream for a stream, and application/json for anything else."""
    content_type = parsed_exchange.exchange.headers.get("content-type")
    status = parsed_exchange.http_status
    # Recorders drop headers, so only a response to the suite's own request can be known to lack this one.
    if (_is_successful(parsed_exchange) or 400 <= status < 500) and (
        content_type is not None or parsed_exchange.is_from_suite
    ):
        expected = "text/event-stream" if parsed_exchange.streamed else "application/json"
        media_type = (content_type or "").replace(",", ";").partition(";")[0].strip().lower()
        yield expect(
            media_type == expected,
            f"Content-Type is {format_value(content_type)}, but the body is {expected}.",
            "content-type",
        )


@rule(
    "http.endless",
    clause="limit.bounds-output",
    feature="replies",
    impact="availability",
    consequence="Clients read indefinitely, and users pay for it.",
    fix="Pass max_output_tokens to the model, and end the stream when the upstream ends.",
    detected_faults=["endless-stream"],
)
def check_response_size(parsed_exchange: ParsedExchange) -> Verdicts:
    """A response is no larger than its output limit can explain: 16 MiB, and 1 KiB for each token."""
    if parsed_exchange.is_from_suite and parsed_exchange.http_status:
        yield expect(
            parsed_exchange.termination_reason != "oversized",
            f"The response {parsed_exchange.exchange.termination_detail}.",
        )


@rule(
    "http.unclean-end",
    basis="protocol",
    clause="stream.ending",
    impact="client",
    consequence="Clients that read to the end hang, or raise after a good response.",
    fix="Finish the HTTP body properly right after the terminal event.",
    detected_faults=["never-closes"],
    drift="ignored",
)
def check_clean_close(parsed_exchange: ParsedExchange) -> Verdicts:
    """The server ends the HTTP response once the terminal event is sent."""
    if parsed_exchange.streamed and parsed_exchange.response and parsed_exchange.exchange.sender != "application":
        outcome = "broke" if parsed_exchange.termination_reason == "cut" else "stayed open"
        is_clean = parsed_exchange.termination_reason in ("complete", "oversized", "hung-up")
        yield expect(is_clean, f"The connection {outcome} after the terminal event.")


@rule(
    "stream.buffered",
    level="warning",
    basis="protocol",
    clause="request.stream",
    impact="availability",
    consequence="Users see no progress, and idle timeouts abort long responses. Look for a buffering proxy.",
    fix="Flush after each event. Turn off buffering and compression for this route, as with `proxy_buffering off`"
    " in nginx.",
    detected_faults=["buffered"],
    drift="ignored",
)
def check_deltas_not_buffered(parsed_exchange: ParsedExchange) -> Verdicts:
    """Deltas are sent as they are generated, and not buffered until the end."""
    timing = parsed_exchange.exchange.timing
    probe = parsed_exchange.probe
    # The reference server writes a short response at once, so on a busy machine any of them would look buffered.
    is_short_task = (
        parsed_exchange.is_from_suite and probe.exact_model and not isinstance(probe.expectation, LongAnswer)
    )
    if probe.has_upstream_trace or is_short_task:
        return
    if timing and timing.first_delta is not None and timing.total >= 1 and parsed_exchange.delta_count >= 30:
        delta_span_seconds = timing.total - timing.first_delta
        message = (
            f"All {parsed_exchange.delta_count} deltas came in the last {delta_span_seconds * 1000:.0f} ms "
            f"of {timing.total:.1f} s."
        )
        yield expect(delta_span_seconds > 0.03, message)
