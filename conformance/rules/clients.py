"""Rules that check the result of running a real client, and that requests shaped like a client's are served."""

from collections.abc import Iterator
from typing import Any

from conformance.clients.catalog import CLIENTS
from conformance.clients.prompts import CODE_WORD, PASSAGE
from conformance.core.json_values import as_text, format_value, get_path, parse_json
from conformance.recording.exchange import ClientReport
from conformance.recording.request_metadata import ClientShaped
from conformance.rules.differences import build_difference
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Violation, expect, make_rule_factory
from conformance.rules.request.expectations import format_refusal
from conformance.rules.trace import Trace, TraceVerdicts

# Exceptions that clients raise when the model does not finish the task.
_MODEL_FAILURE_EXCEPTIONS = ("OutputRetriesExceeded", "MaxTurnsExceeded", "UsageLimitExceeded")

client_rule = make_rule_factory(
    scope="trace", basis="protocol", feature="clients", clause="response.output", per_case=True, impact="client"
)


def _iter_reports(trace: Trace) -> Iterator[tuple[ParsedExchange, ClientReport, str]]:
    """Yield the last exchange, the report and the title of each client in `trace`."""
    for parsed_exchange in trace.parsed_exchanges:
        # A client that was rate-limited or denied access gives no evidence about the server.
        if (
            (report := parsed_exchange.exchange.client_report)
            and not parsed_exchange.is_access_denied
            and not is_model_failure(parsed_exchange)
        ):
            yield parsed_exchange, report, CLIENTS[report.client].title


def is_model_failure(parsed_exchange: ParsedExchange) -> bool:
    """Return whether the client in `parsed_exchange` stopped because of the model.

    A weak model may return no answer, or call tools endlessly, through no fault of the server.
    """
    report = parsed_exchange.exchange.client_report
    return bool(report and not parsed_exchange.probe.exact_model and report.crash.startswith(_MODEL_FAILURE_EXCEPTIONS))


@client_rule(
    "client.crashes",
    consequence="Its users cannot use this server.",
    fix="Fix the other defects first, as one of them is most likely the cause.",
    detected_faults=["no-created"],
    suppresses=["request."],
    client_effect="crashes",
    drift="ignored",
)
def check_client_does_not_crash(trace: Trace) -> TraceVerdicts:
    """A real client streams an answer, runs a tool loop and takes a second turn without an error."""
    for last, report, title in _iter_reports(trace):
        message = f"The server breaks {title}: {format_value(report.crash, 300)}"
        yield last, expect(report.hung or not report.crash, message, report.client)


@client_rule(
    "client.hangs",
    consequence="Its users wait indefinitely.",
    fix="Send the terminal event, and then finish the HTTP body.",
    detected_faults=["never-closes"],
    client_effect="hangs",
    drift="ignored",
)
def check_client_does_not_hang(trace: Trace) -> TraceVerdicts:
    """A real client finishes once the response is complete."""
    for last, report, title in _iter_reports(trace):
        # If the response was still in progress, the suite's deadline was too short.
        if not report.hung or last.response or last.termination_reason == "complete":
            yield last, expect(not report.hung, f"The server had answered, but {title} kept waiting.", report.client)


@client_rule(
    "client.wrong-content",
    impact="content",
    category="content",
    consequence="Its users get another answer than the model gave, and no error.",
    fix="Fix the other defects first. If there are none, run with `--upstream` to see where the content changes.",
    detected_faults=["canned-answer"],
    client_effect="wrong content",
    drift="ignored",
)
def check_client_content(trace: Trace) -> TraceVerdicts:
    """A real client shows and returns the model's text, and runs its tool once for each call, with its arguments."""
    for last, report, title in _iter_reports(trace):
        if not report.crash and not report.hung:
            first = trace.parsed_exchanges[0]
            differences = _find_content_differences(report, title, trace.parsed_exchanges, exact=last.probe.exact_model)
            yield first, next(differences, None)


def _find_content_differences(
    report: ClientReport, title: str, exchanges: list[ParsedExchange], *, exact: bool
) -> Iterator[Violation]:
    """Yield the differences between `report` and what the model generated.

    If `exact`, the model is the reference server's, whose output is known. Otherwise `exchanges` has the output.
    """
    expected_text = PASSAGE if exact else exchanges[0].text
    for verb, text in (("showed", report.streamed), ("returned", report.echo)):
        if (
            text is not None
            and text.strip() != expected_text.strip()
            and (exact or not exchanges[0].get_items("function_call"))
        ):
            yield build_difference(
                f"{title[0].upper()}{title[1:]} {verb} another text than the model's",
                report.client,
                expected_text,
                text,
            )
    if exact:
        expected_inputs = [f"The code word is {CODE_WORD}.\n" if report.client == "codex" else "Paris"]
    else:
        expected_inputs = report.tool_inputs if report.client == "codex" else _infer_tool_inputs(report, exchanges)
    if report.tool_inputs != expected_inputs:
        yield build_difference(
            f"The tool of {title} ran with other input than the model gave",
            report.client,
            expected_inputs,
            report.tool_inputs,
        )
    if exact and (CODE_WORD not in report.follow_up_answer or not report.after_call):
        yield build_difference(
            f"In a later turn, {title} lost the answer or the tool's result",
            report.client,
            CODE_WORD,
            report.follow_up_answer,
        )


def _infer_tool_inputs(report: ClientReport, exchanges: list[ParsedExchange]) -> list[Any]:
    """Return the cities of the calls in `exchanges` if they contradict the tool inputs of `report`, else those inputs.

    A client may reject a real model's call, or repair and convert invalid arguments. It never changes a valid string.
    """
    if not report.tool_inputs:
        cities = _list_cities(exchanges[:-1])  # A client need not run the calls of the last response.
        return cities if any(cities) else []
    cities = _list_cities(exchanges)
    is_complete = all(parsed_exchange.finished for parsed_exchange in exchanges)
    if is_complete and all(isinstance(city, str) for city in cities) and not set(report.tool_inputs) <= set(cities):
        return cities
    return report.tool_inputs


def _list_cities(exchanges: list[ParsedExchange]) -> list[Any]:
    """Return the `city` argument of each function call in `exchanges`, or None where it cannot be parsed."""
    calls = [*parsed_exchange.get_items("function_call") for parsed_exchange in exchanges]
    return [get_path(parse_json(as_text(call.get("arguments"))), "city") for call in calls]


@client_rule(
    "client.request-refused",
    clause="input.items",
    impact="availability",
    category="refusal",
    consequence="The client always sends this, so its users cannot use the server.",
    fix="Accept the field, and ignore it if you do not support it.",
    detected_faults=["encrypted-content-refused"],
)
def check_client_request_served(trace: Trace) -> TraceVerdicts:
    """A request in the shape that a real client sends is served."""
    client_requests = [
        (parsed_exchange, expectation)
        for parsed_exchange in trace.final_attempts
        if isinstance(expectation := parsed_exchange.expectation, ClientShaped)
    ]
    for parsed_exchange, expectation in client_requests[:1]:
        if parsed_exchange.refused or parsed_exchange.finished:
            # Each later request omits one more of the client's quirks, so the first served one identifies the cause.
            refused_quirk = next(
                (variant.without for retry, variant in client_requests if retry.finished and variant.without), ""
            )
            cause = f" It is refused for {refused_quirk}." if refused_quirk else ""
            message = (
                f"The server breaks {CLIENTS[expectation.client].title}: "
                f"its request {format_refusal(parsed_exchange)}.{cause}"
            )
            yield parsed_exchange, expect(not parsed_exchange.refused, message, expectation.client)
