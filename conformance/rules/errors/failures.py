"""Rules that check for persistent failures and wrong refusals, as opposed to transient outages."""

from conformance.core.json_values import format_value
from conformance.recording.request_metadata import ClientShaped, PreviousOutput
from conformance.rules.registry import Violation, expect, normalize_error_message, trace_rule
from conformance.rules.request.expectations import format_refusal, was_decided
from conformance.rules.trace import Trace, TraceVerdicts


@trace_rule(
    "error.blames-server",
    clause="errors.invalid",
    feature="errors",
    impact="client",
    consequence="Clients retry what can never work, and the caller does not learn of their mistake.",
    fix="Validate the request before you use it, and pass the upstream's 400 on as a 400.",
    detected_faults=["invalid-gets-500"],
)
def check_invalid_request_status(trace: Trace) -> TraceVerdicts:
    """An invalid request gets 400, and not a 5xx."""
    for parsed_exchange in trace.informative:
        status = parsed_exchange.http_status
        request = parsed_exchange.request
        if (
            request
            and status >= 400
            and request.is_invalid
            and not isinstance(parsed_exchange.expectation, PreviousOutput | ClientShaped)
        ):
            is_persistent = parsed_exchange in trace.persistent if parsed_exchange.is_from_suite else status == 500
            message = (
                f"{request.problems[0].message} The server answered {status}: "
                f"{format_value(parsed_exchange.error_text, 160)}."
            )
            yield parsed_exchange, expect(status < 500 or not is_persistent, message)


@trace_rule(
    "error.persistent",
    basis="protocol",
    clause="errors.server",
    impact="availability",
    consequence="This kind of request can never be served, and clients retry it in vain.",
    fix="Send the request shown here, and read the server's log for the exception.",
    detected_faults=["tools-always-fail", "tools-crash-in-plain-text", "cut-streams"],
    suppressed_by=["error.blames-server", "probe.auth"],
    per_case=True,
)
def check_no_persistent_failure(trace: Trace) -> TraceVerdicts:
    """A request does not keep ending in a 5xx, a broken connection, a failure or a filter while the server is up."""
    for parsed_exchange in trace.final_attempts:
        if parsed_exchange.is_from_suite:
            yield (
                parsed_exchange,
                expect(not parsed_exchange.outage, f"Every attempt ended in {parsed_exchange.outage}."),
            )


@trace_rule(
    "http.websocket-upgrade",
    level="warning",
    basis="protocol",
    clause="http.json",
    impact="client",
    consequence="Codex with `supports_websockets` retries five times before it falls back to HTTP.",
    fix="Answer 426 to every GET of the Responses path, as a proxy in front may drop the Upgrade header.",
    detected_faults=["websocket-gets-405"],
)
def check_websocket_upgrade(trace: Trace) -> TraceVerdicts:
    """A WebSocket upgrade is accepted with 101, or declined with 426."""
    for parsed_exchange in trace.parsed_exchanges:
        exchange = parsed_exchange.exchange
        is_unavailable = exchange.status in (429, 503) or exchange.termination_reason == "unreachable"
        if parsed_exchange.is_from_suite and exchange.method == "GET" and not is_unavailable:
            message = f"A WebSocket upgrade got {exchange.status or 'no response'}."
            yield parsed_exchange, expect(exchange.status in (101, 426), message)


@trace_rule(
    "probe.auth",
    clause="auth.bearer",
    impact="billing",
    consequence="Anyone can spend the quota, or clients do not ask their user for a new key.",
    fix="Check the key on this route, and answer 401 if it is missing or wrong.",
    detected_faults=["any-key-works"],
    per_case=True,
)
def check_authentication(trace: Trace) -> TraceVerdicts:
    """A request with a missing or wrong key gets 401."""
    for parsed_exchange in trace.final_attempts:
        credentials = parsed_exchange.probe.credentials
        # A second user's key may be valid, so it is not evaluated.
        if credentials in ("missing", "wrong") and (status := parsed_exchange.http_status):
            violation = Violation(f"A request with a {credentials} key got {status}.", topic=str(status))
            if status >= 400:
                violation.impact = "client"
                violation.fix = f"Reject a {credentials} key with 401 instead of {status}."
            yield parsed_exchange, None if status == 401 else violation


@trace_rule(
    "probe.refused",
    basis="schema",
    clause="input.items",
    impact="availability",
    category="unsupported",
    consequence="Clients that follow the spec cannot use the feature.",
    fix="Accept the form that the message names. If you do not mean to offer it, say so with --without.",
    detected_faults=[
        "developer-messages-refused",
        "untyped-assistant-refused",
        "every-effort-refused",
        "instructions-required",
    ],
    per_case=True,
    fails_case_feature=True,
)
def check_valid_request_accepted(trace: Trace) -> TraceVerdicts:
    """Every request that the spec allows is accepted."""
    # If the first request is refused, variants of it follow, and the one that is served identifies the cause.
    served_variants = (
        parsed_exchange.probe.description
        for parsed_exchange in trace.final_attempts
        if parsed_exchange.finished and parsed_exchange.probe.purpose == "first contact"
    )
    workaround = next(served_variants, "")
    upstream_refusals = {pair.front: pair.back for pair in trace.round_trips if pair.upstream_status == 400}
    for parsed_exchange in trace.informative:
        request = parsed_exchange.request
        probe = parsed_exchange.probe
        if (
            not (request and was_decided(parsed_exchange))
            or isinstance(probe.expectation, PreviousOutput | ClientShaped)
            or probe.upstream_fails
            or probe.may_be_refused
            or (parsed_exchange.refused and request.kimi_may_refuse)
        ):
            continue
        if probe.purpose == "first contact" and workaround:
            if not probe.description:
                message = f"The simplest request {format_refusal(parsed_exchange)}. It was served once {workaround}."
                yield parsed_exchange, Violation(message)
        # request.outcome is expensive to compute, and matters only if the request was refused.
        elif probe.is_known_valid or (request.outcome == "accept" if parsed_exchange.refused else not request.problems):
            subject = (
                f"A legal request with {probe.description}"
                if probe.description and probe.purpose != "first contact"
                else "A legal request"
            )
            refusal = format_refusal(parsed_exchange)
            violation = Violation(
                f"{subject} {refusal}.",
                headline=f"A legal request {refusal}.",
                topic=normalize_error_message(parsed_exchange.error_text),
            )
            if upstream_refusal := upstream_refusals.get(parsed_exchange):
                violation.upstream_exchange_number = upstream_refusal.number
                violation.fix = (
                    "The refusal is the upstream's. Translate or omit what its message names before you forward the "
                    "request. If you do not mean to offer it, say so with --without."
                )
            yield parsed_exchange, violation if parsed_exchange.refused else None
