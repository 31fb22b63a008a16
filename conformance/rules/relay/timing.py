"""The rules on buffering, cancellation and timeouts in a gateway."""

from conformance.rules.registry import Verdicts, Violation
from conformance.rules.relay.declaration import relay_rule
from conformance.rules.relay.round_trip import RoundTrip


def _has_handshake(pair: RoundTrip, handshake: str) -> bool:
    return bool(pair.scripted and pair.scripted.handshake == handshake and pair.upstream_status == 200)


def _get_delay(pair: RoundTrip) -> tuple[str, float]:
    """Return the `hold` of the script of `pair` and its duration, if the upstream delayed a response."""
    if pair.scripted and pair.upstream_status == 200:
        return pair.scripted.script.get("hold", ""), pair.scripted.silence_seconds
    return "", 0


def _is_streamed_on_both_sides(pair: RoundTrip) -> bool:
    """A gateway may ask its upstream for a whole response."""
    return bool(pair.body.get("stream")) and "event-stream" in pair.back.exchange.headers["content-type"]


@relay_rule(
    "relay.buffered",
    when=lambda pair: _has_handshake(pair, "first delta") and _is_streamed_on_both_sides(pair),
    clause="request.stream",
    impact="availability",
    affected_features=["streaming"],
    consequence="Users wait in silence until the model has finished, and idle timeouts end long responses.",
    fix="Flush each event as it comes. In nginx, set proxy_buffering off, and do not gzip text/event-stream.",
    detected_faults=["stream-buffered"],
    suppresses=["stream.buffered"],
    is_reducible=False,
)
def check_deltas_flushed(pair: RoundTrip) -> Verdicts:
    """The client gets the first deltas while the upstream is still writing."""
    if pair.back.exchange.termination_reason == "deadline":
        description = pair.front.probe.description
        yield Violation(f"With {description}, the client got no delta until the model had finished.", description)


@relay_rule(
    "relay.left-waiting",
    when=lambda pair: pair.backs,
    clause="errors.server",
    impact="availability",
    consequence="The client hangs until its own timeout, which is often ten minutes, and never learns what went wrong.",
    fix="When the upstream's response ends or breaks, end yours: with a 502, or in a stream with response.failed.",
    detected_faults=["hangs-after-a-reset"],
    suppresses=["relay.ending-changed", "relay.error-changed", "stream.", "http.unclean-end"],
    is_reducible=False,
)
def check_response_ends(pair: RoundTrip) -> Verdicts:
    """Once the upstream is done, the gateway ends its own response within seconds."""
    if pair.front.exchange.termination_reason == "left-waiting":
        reason = pair.upstream_response.finish_reason
        yield Violation(f"The upstream's response was {reason}, but the gateway left its client waiting.", reason)


@relay_rule(
    "relay.not-cancelled",
    when=lambda pair: _has_handshake(pair, "hang up"),
    level="warning",
    clause="request.stream",
    impact="billing",
    consequence="The model goes on writing, and is billed, after the user has stopped it.",
    fix="Close the upstream connection when the client's closes.",
    detected_faults=["never-cancels"],
    is_reducible=False,
)
def check_disconnect_cancels(pair: RoundTrip) -> Verdicts:
    """When the client disconnects, the gateway closes its connection to the upstream."""
    if pair.back.exchange.termination_reason != "hung-up":
        description = pair.front.probe.description
        yield Violation(
            f"The client disconnected during {description}, but the upstream request stayed open.", description
        )


@relay_rule(
    "relay.impatient",
    when=lambda pair: _get_delay(pair)[1],
    clause="request.stream",
    impact="availability",
    consequence="Kimi may think and write for minutes, so the user loses long answers, and still pays for them.",
    fix="Set no total timeout on the upstream request, and allow it at least five minutes of silence.",
    detected_faults=["gives-up-on-silence", "total-timeout"],
    suppresses=["relay.ending-changed", "relay.asked-twice", "stream.", "http.unclean-end", "error."],
    is_reducible=False,
)
def check_no_early_timeout(pair: RoundTrip) -> Verdicts:
    """A gateway waits for an upstream that is slow but active, and for one that is silent."""
    hold, seconds = _get_delay(pair)
    if all(back.exchange.termination_reason != "hung-up" for back in pair.backs):
        return
    if hold == "steady":
        message = f"The gateway ended a stream that was still active, in less than {seconds:g} s."
        fix = "Replace the total timeout on the upstream request with an idle timeout."
    else:
        message = f"The gateway gave up on an upstream that was silent for {seconds:g} s."
        fix = "Allow the upstream at least five minutes of silence. In nginx, that is proxy_read_timeout."
    yield Violation(message, pair.front.probe.description, fix=fix)


@relay_rule(
    "relay.no-keep-alive",
    when=lambda pair: _get_delay(pair)[0] == "text" and _get_delay(pair)[1] and pair.front.finished,
    level="warning",
    clause="request.stream",
    impact="availability",
    consequence="A load balancer or a client with an idle timeout closes the stream while the model thinks.",
    fix="While the upstream is silent, send the client an SSE comment line every 10 seconds.",
    detected_faults=["sends-no-keep-alive"],
    is_reducible=False,
)
def check_keep_alive(pair: RoundTrip) -> Verdicts:
    """While the upstream is silent in mid-stream, the gateway sends its client something."""
    seconds, timing = _get_delay(pair)[1], pair.front.exchange.timing
    if timing and timing.longest_gap >= max(int(seconds), 1):
        yield Violation(f"The upstream was silent for {seconds:g} s, and the client got no byte in that time.")
