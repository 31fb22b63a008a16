"""Rules that check the status and the JSON body of an error response."""

import re

from conformance.core.json_values import format_value, get_path
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import SuppressionRule, Verdicts, Violation, expect, make_rule_factory
from conformance.spec.openapi import get_responses_operation
from conformance.spec.validators import get_schema_set

rule = make_rule_factory(feature="errors", impact="format")


def _validate_body(parsed_exchange: ParsedExchange) -> Verdicts:
    status = parsed_exchange.http_status or "error"
    if parsed_exchange.body is None:
        yield Violation(
            f"The body of the {status} is not JSON: {format_value(parsed_exchange.exchange.body.read_prefix(200))}.",
            "body",
        )
        return
    for error in get_schema_set(parsed_exchange.profile.overlays).error.find_errors(parsed_exchange.body):
        message = f"In the {status} reply, {error.location or 'the body'} {error.problem}."
        yield Violation(message, error.subject)
    yield expect(
        get_path(parsed_exchange.body, "error", "message") != "", f"The {status} has an empty message.", "error.message"
    )


@rule(
    "error.body",
    basis="schema",
    clause="errors.body",
    consequence="Clients show no cause, or fail while they parse the error.",
    fix="Answer errors as JSON with `error.message`, and give `type` and `code` as strings. Send the status "
    "before any stream begins.",
    valid_example='{"error": {"message": "...", "type": "invalid_request_error", "code": "..."}}',
    detected_faults=["errors-as-detail", "error-code-integer"],
)
def check_error_body(parsed_exchange: ParsedExchange) -> Verdicts:
    """An error is plain JSON, `{"error": {"message": ...}}`, also for a stream. Its type and code are strings."""
    is_error_without_status = (
        not parsed_exchange.http_status and not parsed_exchange.response and get_path(parsed_exchange.body, "error")
    )
    is_refusal = 400 <= parsed_exchange.http_status < 500 and not parsed_exchange.outage
    if (is_error_without_status or is_refusal) and parsed_exchange.termination_reason == "complete":
        yield from _validate_body(parsed_exchange)


@rule(
    "error.outage-body",
    level="warning",
    basis="schema",
    clause="errors.server",
    consequence="Clients show no cause.",
    fix="Wrap a 429 or a 500 in the same JSON error body as a 400.",
    detected_faults=["tools-crash-in-plain-text"],
    suppressed_by=[
        SuppressionRule("error.blames-server", in_any_exchange=True),
        SuppressionRule("error.persistent", in_any_exchange=True),
        SuppressionRule("probe.auth", in_any_exchange=True),
    ],
)
def check_outage_body(parsed_exchange: ParsedExchange) -> Verdicts:
    """A 500 and a 429 have the documented body too. A 502, 503 or 504 may be a proxy's, and is not evaluated."""
    if parsed_exchange.http_status in (408, 429, 500) and parsed_exchange.termination_reason == "complete":
        yield from _validate_body(parsed_exchange)


WITH_200 = rule(
    "error.with-200",
    basis="schema",
    clause="errors.body",
    description="An error body comes with an error status.",
    impact="client",
    consequence="Clients take it for a response, and fail on the missing output.",
    fix="Wait for the upstream's status before you answer, and pass it on.",
    detected_faults=["error-with-200"],
    evidence="plain",
)


@rule(
    "error.undocumented-status",
    level="warning",
    basis="schema",
    clause="errors.invalid",
    consequence="Clients that distinguish errors by status misreport the cause.",
    fix="Map the refusal to 400, or to 401 or 403 if the key is at fault.",
    detected_faults=["invalid-gets-422"],
    suppressed_by=[SuppressionRule("probe.", in_any_exchange=True)],
)
def check_refusal_status(parsed_exchange: ParsedExchange) -> Verdicts:
    """A refusal has a documented status: 400, 403, 429, or 401 if the key is at fault."""
    if 400 <= (status := parsed_exchange.http_status) < 500 and not parsed_exchange.probe.upstream_fails:
        has_valid_key = parsed_exchange.is_from_suite and parsed_exchange.probe.credentials == "valid"
        yield expect(str(status) in get_responses_operation()["responses"], f"The status is {status}.", str(status))
        yield expect(status != 401 or not has_valid_key, "An invalid request with a working key got 401.", "401")


@rule(
    "error.legal-refused",
    level="warning",
    clause="input.items",
    feature="",
    impact="availability",
    consequence="Clients that follow the spec cannot use the server.",
    fix="Read the server's message for the field that it refuses, and allow that field.",
    detected_faults=["developer-messages-refused"],
)
def check_captured_request_accepted(parsed_exchange: ParsedExchange) -> Verdicts:
    """A captured request that the contract allows is not refused. A run confirms this, and reports an error."""
    request = parsed_exchange.application_request
    if not request or parsed_exchange.profile.extensions:
        return
    if parsed_exchange.refused and request.outcome == "accept":
        error_text = parsed_exchange.error_text
        message = f"The request is legal, but got {parsed_exchange.http_status}: {format_value(error_text, 200)}."
        # The start of the error message distinguishes one refusal from another.
        yield Violation(message, " ".join(re.findall(r"\b[A-Za-z_]+\b", error_text[:200])[:8]))
    elif parsed_exchange.finished and not request.problems:
        yield None
