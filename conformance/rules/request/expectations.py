"""Rules for requests that the suite sent, whose expected result is known from their metadata."""

from conformance.core.json_values import format_value
from conformance.recording.request_metadata import ClientShaped, Echo, HiddenWords, PreviousOutput, Scripted
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Verdicts, expect, make_rule_factory
from conformance.spec.request import Problem

rule = make_rule_factory(per_case=True, impact="content")


def was_decided(parsed_exchange: ParsedExchange) -> bool:
    """Return whether the suite sent `parsed_exchange` with a valid key, and the server accepted or refused it."""
    return (
        parsed_exchange.is_from_suite
        and parsed_exchange.probe.credentials == "valid"
        and (parsed_exchange.refused or bool(parsed_exchange.response))
    )


def _get_refusal_reasons(parsed_exchange: ParsedExchange) -> list[Problem]:
    """Return the problems of the request if the server has to refuse it, and otherwise an empty list."""
    request = parsed_exchange.request
    if (
        request
        and request.is_invalid
        and was_decided(parsed_exchange)
        # A server may accept what real clients send, whatever the spec says.
        and not all(problem.is_tolerated for problem in request.problems)
        # A gateway may repair what Moonshot would refuse.
        and not all(problem.kind == "moonshot" for problem in request.problems)
        and not isinstance(parsed_exchange.expectation, PreviousOutput | ClientShaped | Scripted)
    ):
        return request.problems
    return []


def format_refusal(parsed_exchange: ParsedExchange) -> str:
    """Return the status and the error message of `parsed_exchange` as the predicate of a sentence."""
    return f"got {parsed_exchange.exchange.status}: {format_value(parsed_exchange.error_text, 240)}"


@rule(
    "probe.history-refused",
    clause="history.complete",
    feature="history",
    impact="availability",
    category="refusal",
    consequence="The conversation fails permanently: every later turn contains the same items.",
    fix="Accept as input every item and field that you write as output.",
    detected_faults=["own-reasoning-refused"],
    fails_case_feature=True,
)
def check_previous_output_accepted(parsed_exchange: ParsedExchange) -> Verdicts:
    """The server accepts its own output, sent back unchanged."""
    if was_decided(parsed_exchange) and isinstance(parsed_exchange.expectation, PreviousOutput):
        yield expect(
            not parsed_exchange.refused, f"The server's own output, sent back, {format_refusal(parsed_exchange)}."
        )


@rule(
    "probe.accepted-misleading",
    basis="schema",
    clause="errors.invalid",
    feature="errors",
    impact="billing",
    consequence="A typo is served by some other model, or an empty prompt is answered and billed.",
    fix="Answer 400 for an unknown model or a missing input, and do not fall back on a default.",
    detected_faults=["unknown-model-served"],
)
def check_misleading_request_refused(parsed_exchange: ParsedExchange) -> Verdicts:
    """A request for an unknown model, or with no input, is refused."""
    for problem in _get_refusal_reasons(parsed_exchange):
        # The schema gives the model a default, so serving a request without one is not misleading.
        names_model = parsed_exchange.request and parsed_exchange.request.requested_model
        if problem.kind == "no-input" or (problem.kind == "model" and names_model):
            yield expect(
                parsed_exchange.refused, f"{problem.message} The request was accepted.", f"request.{problem.field}"
            )


@rule(
    "probe.accepted-invalid",
    level="warning",
    basis="schema",
    clause="errors.invalid",
    feature="errors",
    impact="format",
    consequence="Callers do not learn of their mistake until they move to a stricter server.",
    fix="Answer 400 and name the field, so that the client learns of its mistake.",
    detected_faults=["tool-choice-ignored"],
    suppressed_by=["probe.accepted-misleading", "model.sampling-accepted"],
)
def check_invalid_request_refused(parsed_exchange: ParsedExchange) -> Verdicts:
    """A request that the spec forbids is refused."""
    for problem in _get_refusal_reasons(parsed_exchange)[:1]:
        yield expect(parsed_exchange.refused, f"{problem.message} The request was accepted.")


@rule(
    "probe.text-garbled",
    basis="protocol",
    clause="response.unicode",
    category="content",
    consequence="Every language but English is corrupted. Look for bytes that are read or written in another encoding.",
    fix="Read and write bodies as UTF-8, whatever charset the headers name or omit.",
    detected_faults=["answer-read-as-latin-1"],
    drift="varies",
)
def check_text_encoding(parsed_exchange: ParsedExchange) -> Verdicts:
    """Non-ASCII text passes in both directions as UTF-8."""
    if isinstance(parsed_exchange.expectation, Echo) and (answer := parsed_exchange.text):
        sent = parsed_exchange.expectation.text
        misdecoded = [sent[:2].encode().decode(encoding, errors="replace") for encoding in ("latin-1", "cp1252")]
        is_replaced = answer.lstrip().startswith("??")
        is_corrupted = sent[0] not in answer and (is_replaced or any(prefix[:3] in answer for prefix in misdecoded))
        yield expect(not is_corrupted, f"{format_value(sent)} came back as {format_value(answer)}.")


@rule(
    "probe.summary-wins",
    clause="history.reasoning",
    consequence="The model continues from an abridged version of its reasoning.",
    fix="When replayed reasoning has content, pass that to the model and ignore its summary.",
    detected_faults=["summary-preferred"],
    drift="varies",
)
def check_content_overrides_summary(parsed_exchange: ParsedExchange) -> Verdicts:
    """If replayed reasoning has both content and summary, the model gets the content."""
    if isinstance(expectation := parsed_exchange.expectation, HiddenWords) and expectation.overridden:
        used_summary = (
            expectation.overridden.lower() in f"{parsed_exchange.reasoning_text} {parsed_exchange.text}".lower()
        )
        if used_summary or parsed_exchange.contains_code_words:
            yield expect(
                parsed_exchange.contains_code_words,
                "The model knows the word in summary, and not the one in content.",
            )
