"""The rules on whether, how often and in what form a gateway sends a request to its upstream."""

from itertools import pairwise

from conformance.core.json_values import (
    JsonObject,
    as_text,
    filter_objects,
    format_value,
    get_path,
    parse_json,
)
from conformance.protocols.upstream import is_chat
from conformance.rules.registry import Verdicts, Violation, expect, normalize_error_message
from conformance.rules.relay.declaration import relay_rule
from conformance.rules.relay.round_trip import RoundTrip, is_deferred
from conformance.spec.request import Request

_MAX_ATTEMPT_COUNT = 4
_SHARED_ID = "a message whose calls share an id"
_EMPTY_MESSAGE = "an empty assistant message"
_EMPTY_PART = "a message with an empty text part"
_INCOMPLETE_CALL = "a message with a call that lacks its id or its type"
_FIX_BY_RISK = {
    _INCOMPLETE_CALL: "Give each call its `id`, and the `type` `function`.",
    _SHARED_ID: "Give each call of a message its own id.",
    _EMPTY_MESSAGE: "Leave out an assistant message that has neither text nor calls.",
    _EMPTY_PART: "Leave out empty text parts.",
}


def _must_reach_upstream(pair: RoundTrip) -> bool:
    front = pair.front
    is_turned_away = 300 <= (front.exchange.status or 0) < 500 or is_deferred(front, reached_upstream=False)
    # A cache may answer a request that it has seen, and the suite repeats its unscripted ones.
    is_repeated = not pair.scripted or (pair.previous and pair.previous.body == pair.body)
    is_cached = is_repeated and front.served and front.exchange.termination_reason != "left-waiting"
    is_connected = front.probe.purpose != "first contact" and front.exchange.termination_reason != "unreachable"
    return pair.is_valid and is_connected and bool(pair.backs or not (is_turned_away or is_cached))


@relay_rule(
    "relay.not-forwarded",
    when=_must_reach_upstream,
    clause="input.items",
    direction="request",
    impact="content",
    category="content",
    consequence="The client gets a failure, or an answer that no model gave.",
    fix="Forward every valid request, or refuse it with a 400.",
    detected_faults=["crashes-on-emoji"],
    suppresses=["error.persistent", "error.outage-body", "probe.id-reused", "response."],
)
def check_request_forwarded(pair: RoundTrip) -> Verdicts:
    """A valid request is forwarded, or cleanly refused, every time."""
    if not pair.backs:
        status, outage = pair.front.exchange.status, pair.front.outage
        yield Violation(
            f"A request never reached the upstream, and the client got {outage or status or 'no response'}.",
            "a failure" if outage else "an answer",
            headline=f"The request never reaches the upstream, and the client gets {status or 'no response'}.",
            fix="Look in the gateway's log for a crash on this request." if outage else "",
            topic=None if outage else "an answer",
        )


@relay_rule(
    "relay.upstream-refused",
    when=lambda pair: pair.is_valid and not pair.front.probe.upstream_fails and pair.upstream_status not in (None, 401),
    clause="errors.invalid",
    direction="request",
    impact="availability",
    category="refusal",
    consequence="The client's request is valid, but the vendor would refuse the gateway's translation of it.",
    fix="Change the translation as the upstream's message says.",
    detected_faults=["developer-role-kept", "calls-in-separate-messages"],
    suppressed_by=["relay.history-call"],
    suppresses=["probe.refused", "probe.history-refused", "error.persistent"],
)
def check_upstream_accepts(pair: RoundTrip) -> Verdicts:
    """Kimi accepts the request that a gateway makes of a valid one."""
    if not 400 <= (pair.upstream_status or 0) < 500 or pair.is_permitted_refusal:
        return
    message = as_text(get_path(parse_json(pair.back.exchange.body.read_prefix(4096)), "error", "message"))
    # The client asked for something that Chat Completions cannot do, and was told so.
    is_untranslatable = any(name in pair.body and f"invalid {name}" in message for name in ("temperature", "top_p"))
    is_untranslatable |= '"web_search"' in message or bool(pair.front.request and pair.front.request.kimi_may_refuse)
    if not (is_untranslatable and pair.front.refused):
        description = (
            f"The upstream answered the gateway's request with {pair.upstream_status}: {format_value(message, 240)}."
        )
        yield Violation(description, message[:60], path="request", topic=normalize_error_message(message))


@relay_rule(
    "relay.risky-request",
    when=lambda pair: pair.is_valid and pair.upstream_status == 200,
    level="warning",
    clause="errors.invalid",
    direction="request",
    impact="availability",
    consequence="Kimi may refuse the request, though no public capture shows that.",
    fix="Send the field in the form that the request schema allows, or leave it out.",
    has_separate_topics=True,
    detected_faults=["empty-part-added"],
    suppressed_by=["relay.history-call", "relay.input-"],
)
def check_request_risks(pair: RoundTrip) -> Verdicts:
    """The gateway's request has no form that Kimi is reported to refuse, or that the page does not allow."""
    body, front = pair.upstream_body, pair.front
    if front.probe.lacks_upstream_content_type:
        description = "The gateway's request has no `Content-Type: application/json`."
        yield Violation(description, "content-type", topic="content-type", fix="Send that header with each request.")
    if not is_chat(pair.back.exchange):
        for problem in Request(body, front.profile, front.probe.model).filter_problems("schema"):
            is_from_client = front.request and any(problem.subject == other.subject for other in front.request.problems)
            if not is_from_client:
                yield Violation(f"In the gateway's request, {problem.message}", problem.subject, topic="schema")
        return
    if (effort := body.get("reasoning_effort")) not in (None, "low", "medium", "high", "max"):
        fix = "Map the effort to one of Kimi's, such as `low`, or answer 400."
        yield Violation(f"The effort {format_value(effort)} is not one of Kimi's.", "effort", topic="effort", fix=fix)
    for index, message in enumerate(filter_objects(body.get("messages"))):
        if risk := _describe_risk(message, allows_blank_text=pair.client_request.has_blank_text):
            description = f"In the gateway's request, messages[{index}] is {risk}."
            yield Violation(description, risk, topic=risk, fix=_FIX_BY_RISK[risk])


def _describe_risk(message: JsonObject, *, allows_blank_text: bool) -> str | None:
    calls = filter_objects(message.get("tool_calls"))
    if not all(call.get("id") and call.get("type") in ("function", "builtin_function") for call in calls):
        return _INCOMPLETE_CALL
    call_ids = [as_text(call["id"]) for call in calls]
    if len(set(call_ids)) < len(call_ids):
        return _SHARED_ID
    if message.get("role") == "assistant" and not (call_ids or message.get("content")):
        return _EMPTY_MESSAGE
    parts = filter_objects(message.get("content"))
    if not allows_blank_text and any(part.get("type") == "text" and not part.get("text") for part in parts):
        return _EMPTY_PART
    return None


@relay_rule(
    "relay.asked-twice",
    when=lambda pair: pair.backs and pair.scripted and not pair.scripted.fails and not pair.scripted.handshake,
    clause="usage.counts",
    direction="request",
    impact="billing",
    consequence="The vendor bills each of the requests.",
    fix="Send a request again only after it has failed.",
    detected_faults=["every-request-sent-twice"],
)
def check_sent_once(pair: RoundTrip) -> Verdicts:
    """A request that the upstream serves is sent to it once."""
    served_count = sum(back.exchange.status == 200 for back in pair.backs)
    yield expect(served_count <= 1, f"For one request of the client, the upstream served {served_count}.")


@relay_rule(
    "relay.eager-retries",
    when=lambda pair: pair.backs and pair.front.probe.upstream_fails,
    level="warning",
    clause="errors.server",
    direction="request",
    impact="availability",
    consequence="The gateway uses up the rate limit, and its retries multiply with the client's own.",
    fix="Do not retry a 400, wait as long as Retry-After says, and retry three times at most.",
    detected_faults=["every-error-retried-at-once"],
    is_reducible=False,
)
def check_retry_policy(pair: RoundTrip) -> Verdicts:
    """A gateway retries only what may pass, at most three times, and not before Retry-After."""
    status, summary = pair.upstream_status, f"The gateway asked {len(pair.backs)} times"
    max_count = 1 if status == 400 else _MAX_ATTEMPT_COUNT
    yield expect(len(pair.backs) <= max_count, f"{summary}, and got {status} each time.", str(status))
    retry_after = float(pair.back.exchange.headers.get("retry-after", 0))
    start_times = [back.exchange.timing.started for back in pair.backs if back.exchange.timing]
    interval = min((second - first for first, second in pairwise(start_times)), default=retry_after)
    message = f"{summary}, as little as {interval:.1f} s apart, though Retry-After was {retry_after:g}."
    yield expect(interval >= 0.9 * retry_after, message, "retry-after")
