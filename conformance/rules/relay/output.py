"""Rules that check that a gateway passes the model's response to the client unchanged."""

import re
from typing import Any

from conformance.core.json_values import as_list, as_text, dump_json, format_value, get_path, parse_json
from conformance.protocols.model import Call
from conformance.recording.exchange import MAX_BODY_BYTES
from conformance.recording.redaction import MASK
from conformance.recording.script import Script
from conformance.rules.differences import build_difference, build_text_change, build_value_change
from conformance.rules.edits import Edit
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Verdicts, Violation
from conformance.rules.relay.declaration import is_finished_on_both_sides, relay_rule
from conformance.rules.relay.json_equivalence import diff_payloads, get_payload
from conformance.rules.relay.round_trip import RoundTrip

_ESCAPE_OR_SYMBOL = re.compile(rb"\\+(?:[bfnrt]|x\w\w|u\w{4})?|[^0-9A-Za-z]")
_INCOMPLETE_FIX = "End the response as `incomplete` for the finish reasons `length` and `content_filter`."
_FAILED_FIX = "If the upstream's stream has an error, or ends with no finish reason, end yours with `response.failed`."
_FIX_BY_FINISH_REASON = {
    "cut at the limit": _INCOMPLETE_FIX,
    "filtered": _INCOMPLETE_FIX,
    "failed": _FAILED_FIX,
    "broken off": _FAILED_FIX,
}


@relay_rule(
    "relay.output-changed",
    when=is_finished_on_both_sides,
    clause="response.output",
    impact="content",
    category="content",
    affected_features=["content"],
    consequence="Users read, store and send back something that the model did not write.",
    fix="Pass each delta of text and reasoning on exactly as it came, and in its own kind of item.",
    detected_faults=["repeated-deltas-dropped"],
    suppressed_by=["relay.crosstalk"],
    suppresses=[
        *("content.", "reasoning.missing", "reasoning.in-answer", "format.", "item.", "probe.text-garbled"),
        *("response.answer-lost", "response.no-answer", "response.empty-answer"),
    ],
)
def check_output_unchanged(pair: RoundTrip) -> Verdicts:
    """The model's text, reasoning and searches reach the client unchanged."""
    sent, received = pair.upstream_response, pair.client_response
    for kind, before, after in (("text", sent.text, received.text), ("reasoning", sent.reasoning, received.reasoning)):
        if before != after:
            noun, topic = f"The model's {kind} was {{}} on its way to the client", None if before and after else kind
            yield build_text_change(noun, kind, before, after, path=f"upstream.{kind}", topic=topic)
    # The upstream writes at most two items of each kind, and a client shows each item as a separate block.
    if pair.scripted and (count := max(len(pair.front.get_items(kind)) for kind in ("message", "reasoning"))) > 2:
        yield build_difference(
            f"The model's response reached the client in {count} items", "split", 1, count, topic="split"
        )
    if sent.searches and not _is_subset(sent.searches, received.searches):
        verb = "changed" if received.searches else "lost"
        headline = f"A search's query or results were {verb} on their way to the client"
        yield build_value_change(headline, f"search {verb}", sent.searches, received.searches or None, topic="search")


def _is_subset(part: Any, whole: Any) -> bool:
    """Return whether the JSON value `whole` equals `part`, except for additional fields."""
    if isinstance(part, dict):
        return all(_is_subset(member, get_path(whole, name)) for name, member in part.items())
    if isinstance(part, list):
        return len(as_list(whole)) == len(part) and all(map(_is_subset, part, whole or []))
    return bool(whole == part)


@relay_rule(
    "relay.call-changed",
    when=is_finished_on_both_sides,
    clause="tools.arguments",
    impact="content",
    category="content",
    affected_features=["functions"],
    consequence="The client runs another tool, with other arguments, or none at all.",
    fix="Pass on every call in its order, with its arguments as a string and the name that the client declared.",
    detected_faults=["arguments-rewritten", "truncated-arguments-repaired"],
    fails_case_feature=True,
    suppressed_by=["relay.crosstalk", "relay.tool-changed"],
    suppresses=["content.", "tool.", "response.answer-lost", "response.empty-answer", "probe.tool-dropped"],
)
def check_calls_unchanged(pair: RoundTrip) -> Verdicts:
    """Every call reaches the client in order, with its arguments, under the tool that the client declared."""
    sent, received = [_restore_call(pair, call) for call in pair.upstream_response.calls], pair.client_response.calls
    if pair.upstream_response.finish_reason != "completed" and sent:
        if len(received) == len(sent) and _is_completed_by_gateway(sent[-1], received[-1]):
            headline = "The arguments of a truncated call were completed on their way to the client"
            fix = "Pass a truncated call on as it came, or leave it out. Repaired arguments look safe to run."
            yield build_difference(
                headline, "repaired", sent[-1].payload, received[-1].payload, topic="repair", fix=fix
            )
        # A truncated call cannot be run, so a gateway may withhold it, and cannot unwrap it.
        received, sent = received[: len(sent) - 1] if len(received) <= len(sent) else received, sent[:-1]
    names = [[call.name for call in calls] for calls in (sent, received)]
    if len(sent) != len(received):
        verb, edit = ("lost", Edit("removed")) if len(sent) > len(received) else ("added", Edit("added"))
        yield build_difference(f"Calls were {verb} on their way to the client", f"call {verb}", *names, edits=[edit])
        return
    keys = [[(call.name, call.namespace, call.payload) for call in calls] for calls in (sent, received)]
    if keys[0] != keys[1] and sorted(keys[0]) == sorted(keys[1]):
        yield build_difference(
            "Calls reached the client in another order", "call order", *keys, edits=[Edit("moved")], topic="order"
        )
        return
    for number, (call, other) in enumerate(zip(sent, received, strict=True), 1):
        for field in ("name", "namespace", "kind"):
            if (before := getattr(call, field)) != (after := getattr(other, field)):
                headline = f"Call {number} reached the client under another {field}"
                yield build_difference(headline, f"call {field}", before, after, topic="name")
        if not other.id:
            yield build_difference(f"Call {number} reached the client with no id", "call id", "an id", None, topic="id")
        if edits := diff_payloads(call, other):
            noun, path = f"The arguments of call {number} were {{}}", "upstream.exact_calls[*].payload"
            yield build_text_change(noun, "arguments", call.payload, other.payload, path=path, edits=edits)


def _is_completed_by_gateway(sent: Call, received: Call) -> bool:
    """Return whether the function call `sent` has incomplete arguments, and `received` has valid ones."""
    is_truncated = bool(sent.payload) and not sent.is_custom and parse_json(sent.payload) is None
    return is_truncated and not received.is_custom and parse_json(received.payload) is not None


def _restore_call(pair: RoundTrip, call: Call) -> Call:
    """Return the upstream's `call` as the client must receive it."""
    for tool, other in pair.tool_pairs:
        if other and (other.name, other.namespace) == (call.name, call.namespace):
            is_custom = tool.kind == "custom"
            return Call(tool.name, get_payload(call, as_custom=is_custom), is_custom, tool.namespace)
    return call


def _is_crash_page(front: ParsedExchange) -> bool:
    """Return whether `front` got what a web framework sends for an uncaught exception: a 500 that is not JSON."""
    return front.http_status == 500 and front.body is None


def _is_broken_after_finish(pair: RoundTrip) -> bool:
    """Return whether the upstream's stream broke after its finish reason, when the usage may still be missing."""
    return pair.upstream_response.is_finished and bool(pair.scripted and "break_after" in pair.scripted.script)


@relay_rule(
    "relay.ending-changed",
    when=lambda pair: pair.upstream_status == 200 and pair.front.exchange.termination_reason != "hung-up",
    clause="response.status",
    impact="content",
    category="truncation",
    consequence="Clients take half an answer as whole and run truncated calls, or discard a whole answer.",
    fix="End your response as the upstream ended its own: completed, incomplete or failed.",
    detected_faults=["broken-stream-completed"],
    suppresses=[
        *("limit.false-completed", "limit.wrong-reason", "error.persistent"),
        *("tool.arguments-not-json", "stream.no-terminal", "usage.", "response.no-answer", "response.answer-lost"),
    ],
)
def check_finish_reason(pair: RoundTrip) -> Verdicts:
    """A response ends for the client as it did upstream: truncated stays incomplete, and broken never completes."""
    sent, received = pair.upstream_response.finish_reason, pair.client_response.finish_reason
    may_fail = sent in ("broken off", "failed", "filtered") or _is_broken_after_finish(pair)
    # A gateway may reject a call to an undeclared tool, but not by crashing.
    is_crash = received == "broken off" or _is_crash_page(pair.front)
    may_fail |= bool(pair.scripted and pair.scripted.invents_tool and not is_crash)
    # A gateway that buffers is still waiting for the upstream when a handshake times out.
    if (
        sent == received
        or (may_fail and not pair.client_response.is_finished)
        or (pair.scripted and pair.scripted.handshake)
    ):
        return
    outage = f" ({pair.front.outage})" if pair.front.outage else ""
    headline, fix = (
        f"The upstream's response was {sent}, but the client's is {received}{outage}",
        _FIX_BY_FINISH_REASON.get(sent),
    )
    # The kind of failure depends on whether the client streams, so it is not part of the signature.
    edits = [Edit("changed", received if pair.client_response.is_finished else "failed")]
    violation = build_difference(
        headline, f"{sent} as {received}", sent, received, path=sent, edits=edits, topic=fix, fix=fix or ""
    )
    if outage and sent == "completed":
        violation.fix = "Look in the gateway's log for the error that this request or the upstream's response causes."
    yield violation


@relay_rule(
    "relay.usage-changed",
    when=lambda pair: is_finished_on_both_sides(pair) and not _is_broken_after_finish(pair),
    clause="usage.counts",
    impact="billing",
    category="token-count",
    consequence="Bills, budgets and context estimates rest on other numbers than the vendor's.",
    fix="Copy the upstream's count. A chat stream has its usage in the last choice, or after it with include_usage.",
    detected_faults=["usage-estimated"],
    suppressed_by=["relay.crosstalk"],
    suppresses=[
        *("usage.", "limit.", "cache.writes-missing", "response.answer-lost"),
        *("probe.input-count-varies", "probe.reasoning-in-input", "probe.input-dropped", "probe.tool-dropped"),
    ],
)
def check_usage_unchanged(pair: RoundTrip) -> Verdicts:
    """The client gets the upstream's counts of input, output, reasoning, cached and cache-write tokens."""
    for name, sent in pair.upstream_response.usage.items():
        if sent is not None and sent != ((received := pair.client_response.usage.get(name)) or 0):
            headline = f"`{name}` was {'changed' if received else 'lost'} on its way to the client"
            yield build_value_change(headline, name, sent, received or None, topic=name)


@relay_rule(
    "relay.error-changed",
    when=lambda pair: pair.front.probe.upstream_fails and pair.upstream_status not in (None, 401),
    clause="errors.body",
    impact="availability",
    affected_features=["errors"],
    consequence="Clients retry what can never work, give up on what would, or cannot tell the user why.",
    fix="Pass the upstream's error on with its status, message, type, code and Retry-After.",
    detected_faults=["retry-after-dropped"],
)
def check_error_unchanged(pair: RoundTrip) -> Verdicts:
    """An upstream error keeps its class (401, 429, another 4xx, or 5xx), message, type, code and Retry-After."""
    front, back = pair.front.exchange, pair.back.exchange
    if pair.front.probe.is_response_malformed:
        message = f"After the upstream failed, the gateway answered with invalid HTTP: {front.termination_detail}."
        fix = "Answer with a valid status line and headers, such as a 502 if the upstream sent no error status."
        yield Violation(message, "invalid HTTP", topic="invalid HTTP", fix=fix)
        return
    error = get_path(parse_json(back.body.read_prefix(MAX_BODY_BYTES)), "error") if back.status != 200 else None
    if not error and _is_crash_page(pair.front):
        summary = (
            f"After the upstream failed, the gateway answered 500 with no JSON: {format_value(pair.front.error_text)}."
        )
        fix = "Catch the exception that a broken connection, or an error that is not JSON, raises in your gateway."
        yield Violation(summary, "crash", topic="crash", fix=fix)
        return
    message, script = as_text(get_path(error, "message")), pair.scripted.script if pair.scripted else {}
    if script and pair.upstream_response.finish_reason == "failed" and not pair.client_response.is_finished:
        message = script.get("message", Script.message)
    if not _contains_text(front.body.read_prefix(1 << 20), message):
        subject = f"message of a {back.status}" if error else "message in a stream"
        yield build_difference(
            "The upstream's message did not reach the client",
            subject,
            message,
            pair.front.error_text,
            path=subject.partition(" of ")[0],
            topic="message",
        )
        error = None
    if back.status == 200:
        return
    sent_class, received_class = (
        status if status in (401, 429) else (status or 0) // 100 for status in (back.status, front.status)
    )
    if sent_class != received_class:
        subject = f"status {back.status}, {'stream' if pair.body.get('stream') else 'plain'}"
        headline, edits = (
            "The upstream's error reached the client with another status",
            [Edit("changed", str(front.status))],
        )
        fix = "Wait for the upstream's status before you answer, and pass it on."
        yield build_difference(
            headline, subject, back.status, front.status, path="status", edits=edits, topic="status", fix=fix
        )
        return
    if (sent := back.headers.get("retry-after")) not in (None, received := front.headers.get("retry-after")):
        fix = "Copy the upstream's Retry-After header to your own error."
        yield build_value_change(
            "Retry-After did not reach the client", "retry-after", sent, received, topic="retry-after", fix=fix
        )
    # Clients tell an empty quota from a rate limit by these.
    labels = {name: get_path(pair.front.body, "error", name) for name in ("type", "code")}
    for name in labels:
        if (label := as_text(get_path(error, name))) and label not in labels.values():
            yield build_difference(
                f"The error's {name} did not reach the client", name, label, labels[name], topic="type"
            )


def _contains_text(body: bytes, text: str) -> bool:
    """Return whether `body` contains the letters and digits of `text`, which no depth of JSON escaping changes."""
    letters = _ESCAPE_OR_SYMBOL.sub(b"", body)
    return all(_ESCAPE_OR_SYMBOL.sub(b"", dump_json(part)) in letters for part in text.split(MASK))
