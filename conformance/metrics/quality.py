"""Measures how often the model's responses meet the request, and how long it reasons."""

import re
from collections.abc import Iterator
from math import log

from conformance.core.json_values import as_text, get_path
from conformance.metrics.aggregates import LogMoments, Proportion, Quality
from conformance.recording.request_metadata import Echo, ExpectedOutput, HiddenWords, LongAnswer
from conformance.rules.parsed_exchange import ParsedExchange, get_item_text
from conformance.rules.registry import get_category
from conformance.spec.request import Request

_TOOL_INSTRUCTION = re.compile(r"\b[Cc]all (\w+)|Use web search")
_MIN_OUTPUT_LIMIT = 1024


def measure_quality(exchanges: list[ParsedExchange]) -> Quality:
    """Return the quality metrics of `exchanges`, including attempts that were retried."""
    quality = Quality()
    for exchange in exchanges:
        request = exchange.request
        if request and request.outcome == "accept" and not exchange.probe.has_upstream_trace:
            rates = {name: Proportion(int(is_success), 1) for name, is_success in _iter_trials(exchange, request)}
            quality += Quality(rates, _measure_reasoning(exchange, request))
    return quality


def _iter_trials(exchange: ParsedExchange, request: Request) -> Iterator[tuple[str, bool]]:
    # A rate limit or an empty account says nothing of the provider's quality.
    if exchange.probe.credentials == "valid" and (exchange.finished or exchange.refused or exchange.has_server_failure):
        yield "served", exchange.finished and not exchange.outage
    if exchange.status != "completed" or exchange.probe.purpose not in ("scenario", "glance"):
        return
    if (is_called := _is_called(exchange, request)) is not None:
        yield "calls", is_called
    violated_categories = set(map(get_category, exchange.violations))
    if exchange.get_items("function_call"):
        yield "arguments", "tool-arguments" not in violated_categories
    if request.format.get("type") == "json_schema" and not exchange.calls:
        yield "format", bool(exchange.text) and "structured-output" not in violated_categories
    expectation = exchange.probe.expectation
    if isinstance(expectation, HiddenWords):
        yield "answers", all(word.lower() in exchange.text.lower() for word in expectation.words)
    elif isinstance(expectation, Echo):
        yield "answers", expectation.text in exchange.text
    elif isinstance(expectation, ExpectedOutput) and expectation.kind == "answer":
        yield "answers", all(fragment in exchange.text for fragment in expectation.substrings)


def _is_called(exchange: ParsedExchange, request: Request) -> bool | None:
    """Return whether the tool that `request` asks for in its last message was called, or None if there is none."""
    last_item = request.items[-1] if request.items else {"role": "user", "content": request.body.get("input")}
    instruction = _TOOL_INSTRUCTION.search(as_text(last_item.get("content")) or get_item_text(last_item))
    if not instruction or last_item.get("role") != "user":
        return None
    tool_name = instruction[1]
    if tool_name in request.tools_by_name:
        return any(call.get("name") == tool_name for call in exchange.calls)
    if not tool_name and request.search_tools:
        return bool(exchange.get_items("web_search_call"))
    return None


def _measure_reasoning(exchange: ParsedExchange, request: Request) -> dict[str, LogMoments]:
    tokens = exchange.reasoning_tokens
    # Moonshot omits the reasoning of a few responses. A zero would be an outlier that invalidates the t-test.
    if not tokens or not exchange.finished or (request.output_limit or _MIN_OUTPUT_LIMIT) < _MIN_OUTPUT_LIMIT:
        return {}
    requested_effort = get_path(request.body, "reasoning", "effort")
    # Only tool instructions and the effort test count, so that runs with different cases are comparable.
    is_effort_test = not request.tools and requested_effort in ("high", "max")
    is_comparable = is_effort_test or _is_called(exchange, request) is not None
    if not is_comparable or isinstance(exchange.probe.expectation, LongAnswer):
        return {}
    effort = as_text(requested_effort or request.get_default("reasoning", "effort")) or "default"
    length = log(max(tokens, 1))
    return {request.profile.effort_aliases.get(effort, effort): LogMoments(1, round(length, 3), round(length**2, 3))}
