"""Rules that compare a model's answer or tool call with the exact text that the prompt asked for.

A real model may answer wrongly, so a mismatch is an error only if the reference server is behind the target.
"""

import re
from collections.abc import Sequence

from conformance.core.json_values import as_text, format_value
from conformance.recording.request_metadata import Echo, ExpectedOutput, HiddenWords
from conformance.rules.differences import build_difference
from conformance.rules.edits import diff_json_texts
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import SuppressionRule, Verdicts, Violation, expect, get_category, trace_rule
from conformance.rules.trace import Trace, TraceVerdicts

# Kimi's own template adds about 90 tokens, and a server may round its counts up.
_MAX_TEMPLATE_TOKENS = 400
_PATCH_PATTERN = re.compile(r"\*\*\* Begin Patch\n\*\*\* Add File: .+\n(\+.*\n)+\*\*\* End Patch\n?")
_MORE_SPECIFIC_RULES = [
    *(
        SuppressionRule(f"probe.{name}", in_any_exchange=True)
        for name in ("input-dropped", "summary-wins", "text-garbled")
    ),
    "response.answer-lost",
    "response.no-answer",
    "limit.false-completed",
    "tool.",
    "stream.text-mismatch",
    "shape.wrong-type",
    "item.broken-character",
]


def _compare_with_expectation(parsed_exchange: ParsedExchange) -> Verdicts:
    """Yield a verdict for each comparison of the response in `parsed_exchange` with what its probe expects."""
    expectation = parsed_exchange.expectation
    description = parsed_exchange.probe.description
    if (
        isinstance(expectation, ExpectedOutput)
        and expectation.kind == "answer"
        and parsed_exchange.status == "incomplete"
    ):
        if parsed_exchange.request and parsed_exchange.request.output_limit is None:
            yield Violation(
                f"With no limit, {description} was truncated after {parsed_exchange.output_tokens} tokens.",
                "cut",
            )
    elif parsed_exchange.status != "completed":
        return
    elif isinstance(expectation, HiddenWords):
        # The model's reasoning shows that it received the words, but only its answer tests the return path.
        has_words = parsed_exchange.contains_code_words and expectation.words[0].lower() in parsed_exchange.text.lower()
        answer = format_value(parsed_exchange.text)
        expected = format_value(expectation.words)
        message = f"Asked for the words in {description}, the model answered {answer}, not {expected}."
        yield expect(has_words, message, "hidden words")
    elif isinstance(expectation, Echo):
        yield _compare_echo(parsed_exchange, expectation.text)
    elif isinstance(expectation, ExpectedOutput) and expectation.kind == "answer":
        yield _find_missing_segment(expectation.substrings, parsed_exchange.text, description, description)
    elif isinstance(expectation, ExpectedOutput) and expectation.kind == "calls":
        arguments = " ".join(as_text(call.get("arguments")) for call in parsed_exchange.get_items("function_call"))
        yield _find_missing_segment(expectation.substrings, arguments, description, description)
    elif isinstance(expectation, ExpectedOutput):
        for call in parsed_exchange.calls[:1]:
            payload = as_text(call.get("arguments", call.get("input")))
            yield _compare_payload(expectation, payload, exact=parsed_exchange.probe.exact_model)


def _compare_echo(parsed_exchange: ParsedExchange, expected: str) -> Violation | None:
    """Return a violation unless the answer contains `expected`. The reference model adds no text to it."""
    answer = parsed_exchange.text
    is_explained = "content" in map(get_category, parsed_exchange.violations)
    if parsed_exchange.probe.exact_model and not is_explained and answer.strip() != expected:
        return build_difference("The model was asked for an echo, and the answer differs", "echo", expected, answer)
    return _find_missing_segment([expected], answer, "an echo", "echo")


def _find_missing_segment(segments: Sequence[str], answer: str, description: str, subject: str) -> Violation | None:
    """Return a violation unless `answer` contains all `segments` in order."""
    offset = 0
    for segment in segments:
        if (offset := answer.find(segment, offset)) < 0:
            return build_difference(
                f"The model was asked for {description}, and the answer differs", subject, ", ".join(segments), answer
            )
    return None


def _compare_payload(expectation: ExpectedOutput, payload: str, *, exact: bool) -> Violation | None:
    """Return a violation if `payload` is not the expected one. Unless `exact`, any well-formed patch matches."""
    expected = expectation.substrings[0]
    if expectation.kind == "arguments":
        is_match = not diff_json_texts(expected, payload)
    else:
        is_match = expected == payload if exact else bool(_PATCH_PATTERN.fullmatch(payload))
    if is_match:
        return None
    return build_difference(
        f"The call does not carry the {expectation.kind} asked for", expectation.kind, expected, payload
    )


def _evaluate_content(trace: Trace, *, exact: bool) -> TraceVerdicts:
    """Evaluate the exchanges of `trace` with the reference model if `exact`, and with any other model otherwise."""
    for parsed_exchange in trace.final_attempts:
        if (
            not parsed_exchange.is_from_suite
            or not parsed_exchange.finished
            or parsed_exchange.probe.exact_model != exact
        ):
            continue
        if parsed_exchange.probe.purpose == "scenario":
            yield from ((parsed_exchange, verdict) for verdict in _compare_with_expectation(parsed_exchange))
        # No tokenizer makes more tokens than bytes.
        if isinstance(parsed_exchange.expectation, Echo) and (input_tokens := parsed_exchange.input_tokens):
            is_padded = input_tokens > len(parsed_exchange.exchange.request or b"") + _MAX_TEMPLATE_TOKENS
            message = f"A short prompt counts {input_tokens:,} input tokens, so something was added to it."
            yield parsed_exchange, expect(not is_padded, message, "padding")


@trace_rule(
    "content.corrupted",
    clause="response.output",
    impact="content",
    category="content",
    consequence="The response is well-formed, but is not the answer to what the client sent.",
    fix="Run again with --upstream, which shows in which direction the content changes, and where.",
    detected_faults=[
        "canned-answer",
        "arguments-changed",
        "input-reversed",
        "answers-clipped",
        "prompt-padded",
        "limit-of-4096",
        "answer-lost",
        "arguments-emptied",
    ],
    suppressed_by=_MORE_SPECIFIC_RULES,
    suppresses=["response.empty-answer", "tool.arguments-loose"],
)
def check_reference_model_content(trace: Trace) -> TraceVerdicts:
    """From the reference server, echoes, code words, arguments and patches arrive unchanged, with no padding."""
    return _evaluate_content(trace, exact=True)


@trace_rule(
    "content.wrong-answer",
    level="warning",
    clause="response.output",
    impact="content",
    consequence="The model answered wrongly, or an intermediary changed the content.",
    fix="If this is a gateway of yours, run with --upstream to tell which.",
    detected_faults=["unknown-model-errs"],
    suppressed_by=[*_MORE_SPECIFIC_RULES, SuppressionRule("probe.image-as-text", in_any_exchange=True)],
    drift="varies",
)
def check_real_model_content(trace: Trace) -> TraceVerdicts:
    """From any other model, echoes, code words, arguments and patches should also arrive as the prompt asked."""
    return _evaluate_content(trace, exact=False)
