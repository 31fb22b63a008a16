"""The rules that no key crosses the gateway, and that one conversation does not affect another."""

import re

from conformance.recording.redaction import MASK
from conformance.recording.script import MARKER_PATTERN
from conformance.rules.differences import build_difference
from conformance.rules.registry import Verdicts, Violation, trace_rule
from conformance.rules.relay.declaration import relay_rule
from conformance.rules.relay.round_trip import RoundTrip, is_deferred
from conformance.rules.trace import Trace, TraceVerdicts

_MARKER = re.compile(MARKER_PATTERN.encode())


@relay_rule(
    "relay.key-leaked",
    when=lambda pair: pair.backs and {pair.front.probe.is_key_leaked, pair.front.probe.is_client_key_leaked} != {None},
    clause="auth.bearer",
    impact="leak",
    consequence="Whoever gets the key can spend its account.",
    fix="Replace your upstream key wherever it occurs in a response, and do not forward the client's key.",
    detected_faults=["upstream-key-echoed", "client-key-forwarded"],
)
def check_keys_stay_secret(pair: RoundTrip) -> Verdicts:
    """A gateway that has its own upstream key shows it to no client, and shows the client's key to no upstream."""
    if pair.front.probe.is_key_leaked:
        fix = "Replace your upstream key wherever it occurs in a response."
        headline = f"The gateway's key for its upstream reached the client, and the suite masked it as {MASK}"
        yield build_difference(headline, "key", None, pair.front.error_text, topic="key", fix=fix)
    if pair.front.probe.is_client_key_leaked:
        fix = "Forward only the headers that the upstream needs, and the client's key in none of them."
        yield Violation("The client's key reached the upstream beside the gateway's.", "client key", fix=fix)


@relay_rule(
    "relay.key-missing",
    when=lambda pair: pair.backs,
    level="warning",
    clause="auth.bearer",
    impact="availability",
    consequence="The vendor would answer every request with 401.",
    fix="Give the gateway a key for its upstream, and send it as `Authorization: Bearer`.",
    detected_faults=["upstream-key-missing"],
)
def check_key_sent(pair: RoundTrip) -> Verdicts:
    """A gateway sends its upstream a key, unless it only forwards a request that had none."""
    if pair.front.probe.lacks_upstream_key:
        yield Violation("The gateway sent its upstream no key.", "key")


@relay_rule(
    "relay.crosstalk",
    when=lambda pair: pair.scripted,
    clause="input.items",
    impact="leak",
    category="content",
    consequence="One user's words or reasoning reach another user's model or screen.",
    fix="Share no state between users. Kimi's call ids repeat in every conversation, so they are no key for a cache.",
    detected_faults=["reasoning-cached-by-call-id"],
)
def check_conversations_isolated(pair: RoundTrip) -> Verdicts:
    """Nothing of one conversation appears in the request or the response of another."""
    assert pair.scripted
    response = pair.client_response
    # Fragments of one marker, from parallel calls that were mixed up, would look like another marker.
    calls = response.calls if not pair.backs or len(pair.upstream_response.calls) < 2 else []
    contents = {
        "reply": " ".join([response.reasoning, response.text, *(call.payload for call in calls)]).encode(
            errors="replace"
        ),
        "request": b"".join(back.exchange.request or b"" for back in pair.backs),
    }
    own_marker = pair.scripted.marker.encode()
    for subject, content in contents.items():
        # A gateway that damages a marker leaves most of its letters in order.
        foreign_matches = (
            match
            for match in _MARKER.finditer(content)
            if match[0][:7] != own_marker[:7] and match[0][-5:] != own_marker[-5:]
        )
        if match := next(foreign_matches, None):
            excerpt = content[max(match.start() - 60, 0) : match.end() + 60].decode(errors="replace")
            headline = f"Text of one conversation appears in the {subject} of another"
            yield build_difference(headline, subject, None, excerpt, topic="", foreign_marker=match[0].decode())


@trace_rule(
    "relay.cooldown",
    basis="protocol",
    feature="relay",
    clause="errors.invalid",
    impact="availability",
    consequence="One invalid request from any client takes the account away from all of them.",
    fix="Do not count a 400 as a failure of the upstream or of its key.",
    detected_faults=["cooldown-after-400"],
    blocks_cases=True,
    is_reducible=False,
)
def check_no_cooldown(trace: Trace) -> TraceVerdicts:
    """After the upstream has refused one request with 400, the gateway still forwards the next."""
    # A rate limit would also turn away requests that follow a success, and not each one that follows a 400.
    outcomes = [
        (pair, pair.previous.upstream_status == 400, is_deferred(pair.front, reached_upstream=bool(pair.backs)))
        for pair in trace.round_trips
        if pair.front.probe.purpose == "cooldown check" and pair.previous and pair.previous.backs
    ]
    is_cooldown = all(follows_refusal == was_deferred for _, follows_refusal, was_deferred in outcomes)
    for pair in (pair for pair, follows_refusal, _ in outcomes if follows_refusal):
        message = f"After an upstream 400, the next request was not forwarded, and got {pair.front.outage}."
        yield pair.front, Violation(message) if is_cooldown else None
