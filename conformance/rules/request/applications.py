"""Client-side rules that validate an application's requests. They skip the requests that the suite sends."""

import re
from collections.abc import Callable
from urllib.parse import urlsplit

from conformance.core.json_values import format_value, parse_json
from conformance.rules.parsed_exchange import ParsedExchange, get_turn_key
from conformance.rules.registry import SuppressionRule, Verdicts, Violation, expect, make_rule_factory
from conformance.rules.suppression import get_violation_level
from conformance.spec.moonshot_restrictions import RejectionRisk
from conformance.spec.request import Problem, ProblemKind

rule = make_rule_factory(
    level="warning",
    side="client",
    suppressed_by=[SuppressionRule("request.refused", same_field=True)],
    impact="availability",
)


def _make_problem_check(*kinds: ProblemKind) -> Callable[[ParsedExchange], Verdicts]:
    """Return a check that reports each problem of the request whose kind is in `kinds`."""

    def check_problems(parsed_exchange: ParsedExchange) -> Verdicts:
        if request := parsed_exchange.application_request:
            yield None
            for problem in request.filter_problems(*kinds):
                yield Violation(problem.message, problem.subject)

    return check_problems


rule(
    "request.invalid",
    basis="schema",
    clause="errors.invalid",
    description="A request matches the request schema, and names a model of the contract.",
    consequence="The API may answer 400.",
    fix="Change the field that the message names to a form that the schema allows.",
    detected_faults=["limit-of-zero"],
    rejects_request=True,
    suppressed_by=[SuppressionRule(f"request.{name}", same_field=True) for name in ("refused", "stored-state")],
)(_make_problem_check("schema", "model", "no-input"))

rule(
    "request.unsupported",
    clause="model.capabilities",
    description="A request uses only the efforts, formats, cache options and sampling values that its model supports.",
    consequence="The API refuses the request, or ignores the setting.",
    fix="Leave the setting out for this model, or choose a model that supports it.",
    detected_faults=["low-effort-on-k3"],
    rejects_request=True,
)(_make_problem_check("unsupported", "sampling"))

rule(
    "request.image-url",
    clause="input.images",
    description="An image is sent as a data URL.",
    consequence="The API does not fetch http or https URLs.",
    fix="Download the image yourself, and send it as a base64 data URL.",
    detected_faults=["image-by-address"],
    rejects_request=True,
)(_make_problem_check("image-url"))

rule(
    "request.search-tools",
    clause="search.one-tool",
    description="A request has at most one web_search tool.",
    consequence="The API may answer 400.",
    fix="Declare one web_search tool, and merge the settings into it.",
    detected_faults=["two-search-tools"],
    rejects_request=True,
)(_make_problem_check("search-tools"))


@rule(
    "request.unpaired-call",
    clause="history.calls",
    consequence="The API may answer 400, on this turn and on every later one.",
    fix="Send each call together with its output. When you trim the history, drop both or neither.",
    detected_faults=["call-without-output"],
    rejects_request=True,
)
def check_calls_paired(parsed_exchange: ParsedExchange) -> Verdicts:
    """Each call in the input is followed by an output with its call_id, and each output follows its call."""
    if parsed_exchange.request and not parsed_exchange.request.has_redacted_call_ids:
        yield from _make_problem_check("unpaired")(parsed_exchange)


@rule(
    "request.moonshot-refuses",
    basis="protocol",
    clause="errors.invalid",
    consequence="Moonshot answers 400, and so may every gateway in front of it.",
    fix="Change the request as the message says.",
    detected_faults=["empty-text-part"],
)
def check_moonshot_restrictions(parsed_exchange: ParsedExchange) -> Verdicts:
    """A request has no form that the spec allows but Moonshot is known to refuse, such as an empty text part."""
    if request := parsed_exchange.application_request:
        yield None
        for risk in request.rejection_risks:
            yield Violation(risk.message, risk.subject)


@rule(
    "request.reasoning-dropped",
    clause="history.complete",
    impact="content",
    consequence="The model loses its earlier reasoning, which degrades its answers and tool calls.",
    fix="Append the response's whole output to the history, and not only its message or call.",
    detected_faults=["history-without-reasoning"],
)
def check_history_has_reasoning(parsed_exchange: ParsedExchange) -> Verdicts:
    """Each assistant turn in the input comes with its reasoning item, unless the server sent none for it."""
    if not (request := parsed_exchange.application_request):
        return
    has_reasoning = False
    for index, item in enumerate(request.items):
        if item.get("type") == "reasoning":
            has_reasoning = True
        elif item.get("role") == "assistant" or item.get("type") in ("function_call", "custom_tool_call"):
            if has_reasoning or get_turn_key(item) not in parsed_exchange.turns_without_reasoning:
                message = f"The assistant turn at input[{index}] has no reasoning item."
                yield expect(has_reasoning, message, "request.input")
            has_reasoning = True
        elif item.get("role") == "user" or "output" in item:
            has_reasoning = False


_STORED_STATE_ADVICE = {
    "previous_response_id": "Send the whole history in input instead.",
    "conversation": "Send the whole history in input instead.",
    "store": "Leave it out or set it to false, and keep the output yourself.",
    "background": "Leave it out, and stream the response instead.",
}
_CHAT_FIELD_REPLACEMENTS = {
    "max_tokens": "max_output_tokens",
    "max_completion_tokens": "max_output_tokens",
    "response_format": "text.format",
    "reasoning_effort": "reasoning.effort",
    "messages": "input",
    "functions": "tools",
}


@rule(
    "request.stored-state",
    clause="response.fixed",
    impact="content",
    consequence="Kimi stores nothing, so the request is refused, or the model answers without the earlier turns.",
    fix="Leave the field out, and send the whole history in `input`.",
    detected_faults=["previous-response-id"],
    rejects_request=True,
)
def check_no_stored_state(parsed_exchange: ParsedExchange) -> Verdicts:
    """A request does not rely on previous_response_id, conversation, store, background or an item_reference."""
    if request := parsed_exchange.application_request:
        for name, advice in _STORED_STATE_ADVICE.items():
            message = f"The request sets {name}, but Kimi keeps no state. {advice}"
            yield expect(not request.body.get(name), message, f"request.{name}")
        has_item_reference = any(item.get("type") == "item_reference" for item in request.items)
        message = "The input has an item_reference, but Kimi keeps no state. Set store to false, and send the item."
        yield expect(not has_item_reference, message, "request.input.type=item_reference")


@rule(
    "request.chat-field",
    clause="errors.invalid",
    impact="billing",
    consequence="The setting is ignored or refused, so the limit or the format does not apply.",
    fix="Use the Responses field that the message names.",
    detected_faults=["max-tokens"],
    rejects_request=True,
)
def check_no_chat_fields(parsed_exchange: ParsedExchange) -> Verdicts:
    """A request has no field that belongs to Chat Completions, such as max_tokens or response_format."""
    if request := parsed_exchange.application_request:
        for name, replacement in _CHAT_FIELD_REPLACEMENTS.items():
            message = f"{name} belongs to Chat Completions. Use {replacement} instead."
            yield expect(request.body.get(name) is None, message, f"request.{name}")


REFUSED = rule(
    "request.refused",
    level="error",
    clause="errors.invalid",
    consequence="The application fails on this request.",
    fix="Change the field that the message names, and send the request again.",
    detected_faults=["refused-limit-of-zero"],
    suppressed_by=[SuppressionRule("request.schema", same_field=True)],
)


def report_refusal(parsed_exchange: ParsedExchange) -> None:
    """Report a 4xx in `parsed_exchange`, an exchange with another endpoint, without validating the request."""
    exchange = parsed_exchange.exchange
    # An error about a schema that Kimi is known to refuse is more specific than the refusal.
    is_explained = any(
        get_violation_level(violation, parsed_exchange.profile) == "error"
        for violation in parsed_exchange.all_violations
    )
    if exchange.method == "POST" and parsed_exchange.refused and not is_explained:
        parsed_exchange.body = parse_json(exchange.body.read_prefix(1 << 16))
        path = urlsplit(exchange.url).path
        message = (
            f"The server answered {exchange.status} to POST {path}: {format_value(parsed_exchange.error_text, 160)}."
        )
        parsed_exchange.report(REFUSED, message, path.rpartition("/v1")[2])


@REFUSED
def check_request_not_refused(parsed_exchange: ParsedExchange) -> Verdicts:
    """The server does not have to refuse a request for breaking the contract."""
    request = parsed_exchange.application_request
    if not request or not (parsed_exchange.refused or parsed_exchange.finished):
        return
    yield None
    if not parsed_exchange.refused:
        return
    is_open_contract = parsed_exchange.profile.extensions
    error_text = parsed_exchange.error_text
    causes: list[Violation | Problem | RejectionRisk] = []
    if not is_open_contract:
        causes += filter(None, check_no_stored_state(parsed_exchange))
    causes += filter(None, check_no_chat_fields(parsed_exchange))
    ignored_kinds = ("moonshot", "senseless") if is_open_contract else ("moonshot",)
    causes += [problem for problem in request.problems if problem.kind not in ignored_kinds]
    # A refusal by Moonshot that is only possible counts as the cause if the error message is consistent with it.
    is_consistent = re.search("schema|context|token", error_text, re.IGNORECASE)
    causes += [risk for risk in request.all_rejection_risks if risk.is_certain or is_consistent]
    # A cause whose field appears in the error message comes first.
    causes.sort(key=lambda cause: re.split("[.=:]", cause.subject)[1] not in error_text)
    server_error = f"The server answered {parsed_exchange.http_status}: {format_value(error_text, 160)}."
    for cause in causes:
        yield Violation(f"{cause.message} {server_error}", cause.subject)
