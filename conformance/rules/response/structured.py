"""Validates structured output and function arguments against the schemas in the request."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from conformance.core.json_values import (
    InvalidJsonError,
    JsonObject,
    as_object,
    format_value,
    get_path,
    load_json,
    parse_json,
)
from conformance.rules.parsed_exchange import ParsedExchange, get_item_text
from conformance.rules.registry import Verdicts, expect, make_rule_factory
from conformance.rules.response.tools import find_tool_declaration
from conformance.rules.suppression import TEXT_MALFORMED
from conformance.spec.untrusted_schema import UnusableSchemaError, find_first_violation

_TRUNCATION_OR_CORRUPTION_RULES = ("limit.false-completed", "stream.terminal-status", "stream.text-mismatch")
_MISSING_ANSWER_RULES = ("reasoning.in-answer", "response.no-answer", "response.answer-lost")

format_rule = make_rule_factory(
    clause="format.enforced",
    feature="structured",
    impact="client",
    category="structured-output",
    suppressed_by=[TEXT_MALFORMED, *_TRUNCATION_OR_CORRUPTION_RULES, *_MISSING_ANSWER_RULES],
    evaluates_model_output=True,
)
arguments_rule = make_rule_factory(
    clause="tools.arguments",
    impact="client",
    category="tool-arguments",
    suppressed_by=_TRUNCATION_OR_CORRUPTION_RULES,
    drift="varies",
    evaluates_model_output=True,
)


def _get_format(parsed_exchange: ParsedExchange) -> JsonObject:
    """Return the request's text.format. Without a request, use the one that the response echoes."""
    if parsed_exchange.request:
        return parsed_exchange.request.format
    return as_object(get_path(parsed_exchange.response, "text", "format"))


def find_format_violation(parsed_exchange: ParsedExchange) -> str | None:
    """Return how the answer in `parsed_exchange` violates its format's schema, or None.

    May raise `UnusableSchemaError`.
    """
    texts = [text for message in parsed_exchange.get_items("message") if (text := get_item_text(message))]
    problem = _validate_text(parsed_exchange, parsed_exchange.text)
    # Of several messages, only the last must be the answer.
    return _validate_text(parsed_exchange, texts[-1]) if problem and len(texts) > 1 else problem


def _validate_text(parsed_exchange: ParsedExchange, text: str) -> str | None:
    try:
        return find_first_violation(_get_format(parsed_exchange).get("schema", {}), load_json(text))
    except InvalidJsonError:
        return f"as it is not JSON: {format_value(text)}"


def _evaluate_format(parsed_exchange: ParsedExchange, strict: bool) -> Verdicts:
    """Evaluate the answer if the request has a JSON Schema format whose `strict` flag equals `strict`."""
    text_format = _get_format(parsed_exchange)
    applies = text_format.get("type") == "json_schema" and (text_format.get("strict") is True) == strict
    is_unsupported = parsed_exchange.request and any(
        problem.field == "text" for problem in parsed_exchange.request.problems
    )
    # Text beside a call is commentary, not the answer.
    has_answer = (
        parsed_exchange.status == "completed"
        and parsed_exchange.has_no_client_calls
        and not parsed_exchange.has_refusal_part
    )
    if applies and has_answer and not is_unsupported:
        with suppress(UnusableSchemaError):
            problem = find_format_violation(parsed_exchange)
            yield expect(not problem, f"The answer does not match its schema {problem}.")


@format_rule(
    "format.strict",
    consequence="Clients parse the answer without checking, and raise. The format was dropped or is not enforced.",
    fix="Pass text.format to the model with its schema and `strict`. If the model cannot enforce it, answer 400.",
    detected_faults=["format-dropped"],
    drift="varies",
)
def check_strict_format(parsed_exchange: ParsedExchange) -> Verdicts:
    """With a strict text.format, a completed answer is JSON that matches the schema."""
    return _evaluate_format(parsed_exchange, strict=True)


@format_rule(
    "format.loose",
    level="warning",
    consequence="Clients that parse the answer raise.",
    fix="Check that text.format reaches the model. If it does, the model is at fault.",
    detected_faults=["only-strict-formats-enforced"],
    drift="ignored",
)
def check_non_strict_format(parsed_exchange: ParsedExchange) -> Verdicts:
    """With a text.format that is not strict, a completed answer should still match the schema."""
    return _evaluate_format(parsed_exchange, strict=False)


def _iter_calls(parsed_exchange: ParsedExchange) -> Iterator[tuple[JsonObject, Any]]:
    """Yield each function call of a completed response, with its parsed arguments or None."""
    if parsed_exchange.status != "completed":
        return
    for call in parsed_exchange.get_items("function_call"):
        if isinstance(call.get("arguments"), str):
            yield call, parse_json(call["arguments"])


@arguments_rule(
    "tool.arguments-not-json",
    consequence="Clients parse them before they run the tool, and raise.",
    fix="Join the argument deltas of each call by its index, write `{}` for none, and mark a response with a "
    "truncated call as incomplete.",
    detected_faults=["arguments-doubled"],
    suppressed_by=[*_TRUNCATION_OR_CORRUPTION_RULES, "tool.wrong-kind"],
)
def check_arguments_json(parsed_exchange: ParsedExchange) -> Verdicts:
    """On a completed response, the arguments of a call are a JSON object in a string: `{}` if there are none."""
    for call, arguments in _iter_calls(parsed_exchange):
        message = f"The arguments of {format_value(call.get('name'))} are {format_value(call['arguments'])}."
        yield expect(isinstance(arguments, dict), message, "function_call.arguments")


def _evaluate_arguments(parsed_exchange: ParsedExchange, strict: bool) -> Verdicts:
    """Evaluate the arguments of each call whose tool has a `strict` flag equal to `strict`."""
    for call, arguments in _iter_calls(parsed_exchange):
        tool = find_tool_declaration(parsed_exchange, call) or {}
        if (
            isinstance(arguments, dict)
            and isinstance(tool.get("parameters"), dict)
            and (tool.get("strict") is True) == strict
        ):
            with suppress(UnusableSchemaError):
                problem = find_first_violation(tool["parameters"], arguments)
                message = f"The arguments of {format_value(call.get('name'))} do not match their schema {problem}."
                yield expect(not problem, message)


@arguments_rule(
    "tool.arguments-strict",
    consequence="The tool runs with arguments that its schema excludes.",
    fix="Pass the tool's `strict` and its whole schema to the model.",
    detected_faults=["strict-not-enforced"],
)
def check_strict_arguments(parsed_exchange: ParsedExchange) -> Verdicts:
    """The arguments of a strict function match its parameters."""
    return _evaluate_arguments(parsed_exchange, strict=True)


@arguments_rule(
    "tool.arguments-loose",
    level="warning",
    consequence="The tool may fail. The model made a mistake, or never received the parameters.",
    fix="Check that the tool's whole schema reaches the model. If it does, the model is at fault.",
    detected_faults=["arguments-emptied"],
)
def check_non_strict_arguments(parsed_exchange: ParsedExchange) -> Verdicts:
    """The arguments of a function that is not strict should still match its parameters."""
    return _evaluate_arguments(parsed_exchange, strict=False)
