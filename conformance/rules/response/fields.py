"""Rules on the top-level fields of the final response: status, timestamps, model and echoed parameters."""

from contextlib import suppress
from typing import Any

from conformance.core.json_values import JsonObject, as_int, as_object, as_text, filter_objects, format_value, get_path
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import SuppressionRule, Verdicts, Violation, expect, make_rule_factory
from conformance.rules.response.structured import find_format_violation
from conformance.rules.suppression import SAME_FIELD_MALFORMED
from conformance.spec.untrusted_schema import UnusableSchemaError

rule = make_rule_factory(feature="replies", impact="client")

_STATUS_RULES = ("stream.terminal-status", "response.unfinished")
_ECHOED_FIELDS = ("instructions", "max_output_tokens", "tool_choice", "text", "tools")
# As seconds, this is past the year 5000.
_MAX_TIMESTAMP = 10**11


@rule(
    "response.unfinished",
    clause="response.status",
    consequence="Nothing is stored, so the client can never fetch the rest.",
    fix="Wait until the response has ended before you answer a non-streaming request.",
    detected_faults=["stays-in-progress"],
)
def check_final_status(parsed_exchange: ParsedExchange) -> Verdicts:
    """A non-streamed response is completed, incomplete or failed."""
    if (
        parsed_exchange.status
        and not parsed_exchange.streamed
        and parsed_exchange.response.get("background") is not True
    ):
        yield expect(
            parsed_exchange.status not in ("in_progress", "queued"),
            f"The status is {parsed_exchange.status}.",
            "response.status",
        )


@rule(
    "response.completed-at-missing",
    has_field_subjects=True,
    level="warning",
    clause="response.timestamps",
    impact="format",
    consequence="Clients that time responses get nothing.",
    fix="Set completed_at to the Unix time at which the response ended.",
    detected_faults=["no-completed-at"],
)
def check_completed_at_present(parsed_exchange: ParsedExchange) -> Verdicts:
    """A completed or incomplete response has completed_at."""
    if parsed_exchange.finished:
        message = f"The response is {parsed_exchange.status}, but has no completed_at."
        yield expect("completed_at" in parsed_exchange.response, message, "response.completed_at")


@rule(
    "response.completed-at-null",
    has_field_subjects=True,
    clause="response.timestamps",
    impact="format",
    consequence="Null says that the response is still running, or has failed.",
    fix="Set completed_at to the Unix time at which the response ended.",
    detected_faults=["completed-at-null"],
    suppressed_by=_STATUS_RULES,
)
def check_completed_at_not_null(parsed_exchange: ParsedExchange) -> Verdicts:
    """completed_at is not null on a completed or incomplete response."""
    if parsed_exchange.finished and "completed_at" in parsed_exchange.response:
        message = f"The response is {parsed_exchange.status}, but completed_at is null."
        yield expect(parsed_exchange.response["completed_at"] is not None, message, "response.completed_at")


@rule(
    "response.timestamps",
    clause="response.timestamps",
    impact="format",
    consequence="Clients show wrong dates or negative durations, or treat a failure as finished.",
    fix="Write timestamps as integer Unix seconds from one clock, and leave completed_at null on a failed response.",
    detected_faults=["times-in-milliseconds"],
    suppressed_by=_STATUS_RULES,
)
def check_timestamps(parsed_exchange: ParsedExchange) -> Verdicts:
    """Timestamps are Unix seconds, completed_at is not before created_at, and a failed response has none."""
    timestamps = {name: as_int(parsed_exchange.response.get(name)) for name in ("created_at", "completed_at")}
    for name, timestamp in timestamps.items():
        if timestamp is not None:
            yield expect(
                0 <= timestamp < _MAX_TIMESTAMP, f"{name} is {timestamp}, which is not in seconds.", f"response.{name}"
            )
    created, completed = timestamps.values()
    # A capture's times may have been zeroed on purpose.
    if created == 0 and parsed_exchange.is_from_suite:
        yield Violation("created_at is 0, so it was never set.", "response.created_at", level="warning")
    if completed is not None:
        yield expect(
            parsed_exchange.status != "failed", "The response failed, but completed_at is set.", "response.completed_at"
        )
    if created is not None and completed is not None and created < _MAX_TIMESTAMP:
        yield expect(
            created <= completed, f"completed_at is {created - completed} s before created_at.", "response.completed_at"
        )


@rule(
    "response.status-details",
    clause="response.status",
    consequence="Clients cannot tell why a response stopped, or treat a complete one as failed.",
    fix="Set the status, incomplete_details and error together, from the upstream's finish reason.",
    detected_faults=["no-incomplete-details"],
    suppressed_by=[SAME_FIELD_MALFORMED, *_STATUS_RULES],
)
def check_status_details(parsed_exchange: ParsedExchange) -> Verdicts:
    """incomplete_details is set exactly when the response is incomplete, and error exactly when it failed."""
    if parsed_exchange.finished or parsed_exchange.status == "failed":
        for name, status in (("incomplete_details", "incomplete"), ("error", "failed")):
            value = parsed_exchange.response.get(name)
            message = f"The response is {parsed_exchange.status}, but {name} is {format_value(value)}."
            yield expect(bool(value) == (parsed_exchange.status == status), message, f"response.{name}")


@rule(
    "response.model",
    clause="response.model",
    impact="billing",
    consequence="Users are served, and billed for, a model that they did not choose. If it is only another name, "
    "declare it with --model NAME=ALIAS or in a profile.",
    fix="Write the name that the client asked for. If yours is an alias, tell the suite with `--model NAME=ALIAS`.",
    detected_faults=["another-model-answers"],
)
def check_model_name(parsed_exchange: ParsedExchange) -> Verdicts:
    """The response names the requested model, by that name, an alias or a dated name."""
    request = parsed_exchange.request
    returned_model = parsed_exchange.response.get("model")
    if request and request.model and request.requested_model and isinstance(returned_model, str):
        message = (
            f"The request asked for {format_value(request.requested_model)}, "
            f"but the response is from {format_value(returned_model)}."
        )
        yield expect(
            request.model.matches_returned_name(returned_model, request.requested_model), message, "response.model"
        )


@rule(
    "response.echo",
    level="warning",
    basis="protocol",
    clause="response.echo",
    impact="format",
    consequence="An intermediary has dropped or rewritten the parameter.",
    fix="Echo the value that the request had, or null, and not a default of your own.",
    detected_faults=["instructions-rewritten"],
    suppressed_by=[
        SuppressionRule("shape.", fields=[f"response.{name}" for name in _ECHOED_FIELDS], same_field=True),
        SuppressionRule("probe.", in_any_exchange=True),
        "limit.",
        "content.",
        "format.",
        "model.",
        "search.",
        "tool.",
    ],
)
def check_echoed_parameters(parsed_exchange: ParsedExchange) -> Verdicts:
    """A parameter that the response echoes is null, what the request sent, or else the documented default."""
    if not (request := parsed_exchange.request) or request.problems:
        return
    for name in _ECHOED_FIELDS:
        sent = request.body.get(name)
        echoed = parsed_exchange.response.get(name)
        if name == "tools":
            # Moonshot leaves its search tool out.
            sent = _filter_named_tools(sent)
            echoed = _filter_named_tools(echoed)
        if sent and echoed is not None:
            yield expect(
                _is_preserved(sent, echoed),
                f"{name} was sent as {format_value(sent)}, but is echoed as {format_value(echoed)}.",
                f"response.{name}",
            )
    sent = request.effort
    echoed = get_path(parsed_exchange.response, "reasoning", "effort")
    if as_text(sent) and as_text(echoed):
        canonical_effort = parsed_exchange.profile.effort_aliases.get(sent, sent)
        yield expect(
            echoed in (sent, canonical_effort),
            f"The effort {format_value(sent)} is echoed as {format_value(echoed)}.",
            "response.reasoning",
        )
    for path in (("max_output_tokens",), ("reasoning", "effort")):
        echoed = get_path(parsed_exchange.response, *path)
        if echoed is None or get_path(request.body, *path) is not None:
            continue
        if (default := request.get_default(*path)) and type(echoed) is type(default):
            message = (
                f"{'.'.join(path)} was left at its default of {format_value(default)}, "
                f"but is echoed as {format_value(echoed)}."
            )
            yield expect(echoed == default, message, f"response.{path[0]}")


def _filter_named_tools(tools: Any) -> list[JsonObject] | None:
    return None if tools is None else [tool for tool in filter_objects(tools) if "name" in tool]


def _is_preserved(sent: Any, echoed: Any) -> bool:
    """Return whether `echoed` contains all of `sent`. Servers may fill in defaults and tighten schemas."""
    if isinstance(sent, dict):
        return all(
            (name in ("parameters", "schema") and name in as_object(echoed))
            or not value
            or _is_preserved(value, get_path(echoed, name))
            for name, value in sent.items()
        )
    if isinstance(sent, list) and isinstance(echoed, list):
        return len(sent) <= len(echoed) and all(map(_is_preserved, sent, echoed))
    return bool(sent == echoed)


@rule(
    "model.unsupported-accepted",
    level="warning",
    clause="model.capabilities",
    feature="",
    consequence="Users believe that the feature is active.",
    fix="Answer 400 for a feature that the model lacks. If the model has it, say so in a profile.",
    detected_faults=["k3-ignores-formats"],
    per_case=True,
)
def check_unsupported_feature_refused(parsed_exchange: ParsedExchange) -> Verdicts:
    """A model refuses a feature that it does not support. The spec promises no refusal, so this only warns."""
    if not parsed_exchange.request or not (parsed_exchange.finished or parsed_exchange.refused):
        return
    for problem in parsed_exchange.request.filter_problems("unsupported"):
        message = f"{problem.message} The request was accepted, and {_describe_effect(parsed_exchange, problem.field)}."
        yield expect(parsed_exchange.refused, message, f"request.{problem.field}")


def _describe_effect(parsed_exchange: ParsedExchange, field: str) -> str:
    """Return a clause that says whether the server applied or ignored the unsupported request `field`."""
    assert parsed_exchange.request
    if field == "text" and parsed_exchange.status == "completed":
        with suppress(UnusableSchemaError):
            return f"the format was {'ignored' if find_format_violation(parsed_exchange) else 'honoured'}"
    key = {"reasoning": "effort", "prompt_cache_options": "ttl"}.get(field, "")
    echoed = get_path(parsed_exchange.response, field, key)
    if echoed is not None:
        effect = "honoured" if echoed == get_path(parsed_exchange.request.body, field, key) else "ignored"
        return f"the response's {field} shows that it was {effect}"
    return "the response does not show whether it was honoured or ignored"


@rule(
    "model.sampling-accepted",
    clause="model.sampling",
    feature="",
    consequence="Users believe that they have changed the sampling.",
    fix="Forward temperature and top_p unchanged, so that the client sees the model's refusal.",
    detected_faults=["k3-ignores-temperature"],
    per_case=True,
)
def check_sampling_parameters_refused(parsed_exchange: ParsedExchange) -> Verdicts:
    """kimi-k3 refuses a temperature other than 1 and a top_p other than 0.95."""
    if not parsed_exchange.request or not (parsed_exchange.finished or parsed_exchange.refused):
        return
    for problem in parsed_exchange.request.filter_problems("sampling"):
        violation = Violation(f"{problem.message} This request was accepted.", f"request.{problem.field}", topic="")
        yield None if parsed_exchange.refused else violation
