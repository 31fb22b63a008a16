"""The rule that the vendor's prompt cache still hits behind the gateway."""

import re

from conformance.protocols.cache_prefix import CHARACTERS_PER_TOKEN, find_prefix_mismatch
from conformance.rules.differences import build_difference
from conformance.rules.registry import Verdicts, Violation
from conformance.rules.relay.declaration import relay_rule
from conformance.rules.relay.round_trip import RoundTrip

_TIMESTAMP = re.compile(r"(?<!\d)(\d?\d:\d\d(?!\d)|1\d{9})")


@relay_rule(
    "relay.cache-broken",
    when=lambda pair: pair.is_valid and pair.upstream_status == 200,
    clause="usage.cache",
    direction="request",
    impact="billing",
    consequence="Every turn is billed as a miss from that point on, at about ten times the price of a hit.",
    fix="Translate the same history to the same text each time: keep the order of tools and keys, and the calls' ids.",
    detected_faults=["tools-shuffled", "clock-in-instructions", "keys-rotated"],
    suppressed_by=[
        "relay.crosstalk",
        "relay.input-changed",
        "relay.input-moved",
        "relay.history-",
        "relay.tool-changed",
    ],
    suppresses=["relay.input-added"],
    attempt_count=8,
)
def check_cache_prefix(pair: RoundTrip) -> Verdicts:
    """If a request only appends to the one before it, so does the gateway's, under the same upstream key."""
    # Two turns may fall within one minute, so a timestamp is detected by its form.
    for entry, _, text in pair.alignment.added:
        if entry.kind == "system text" and _TIMESTAMP.search(text):
            headline = f"The gateway puts the time into {entry.location}, so the cache misses from there on"
            fix = "Leave the time out of the prompt, or put it after the last message."
            yield build_difference(headline, "clock", None, text, topic="clock", fix=fix)
            return
    previous = pair.previous
    if not (previous and previous.is_valid and previous.upstream_status == 200):
        return
    if find_prefix_mismatch(previous.client_request, pair.client_request):
        return
    # After a failure, a gateway may fail over to another key.
    if (
        previous.front.probe.upstream_key_index != pair.front.probe.upstream_key_index
        and not pair.front.probe.after_failure
    ):
        message = "The gateway used another upstream key for the next turn of a conversation, so the cache misses."
        yield Violation(message, "key", fix="Send all turns of a conversation with the same upstream key.")
    if mismatch := find_prefix_mismatch(previous.upstream_request, pair.upstream_request):
        headline = f"Between turns, the upstream request changes in {mismatch.segment.description}, so the cache misses"
        violation = build_difference(headline, mismatch.segment.name, mismatch.before, mismatch.after, topic="prefix")
        if any(mismatch.before == f"{entry.kind}: {text}" for entry, _, text in previous.alignment.added):
            violation.fix = "Leave out the text that you add, or repeat it unchanged at the same index in later turns."
        violation.message += (
            f" Here about {mismatch.uncached_character_count // CHARACTERS_PER_TOKEN:,} tokens were billed as a miss."
        )
        model = pair.front.request.model if pair.front.request else None
        if model and model.input_price and model.cached_input_price is not None:
            dollars = (model.input_price - model.cached_input_price) / 10
            violation.headline += f" That adds ${dollars:.2f} to each turn of a 100,000-token conversation."
        yield violation
