"""The `api` fixture, through which a scenario sends requests. The rules evaluate every resulting exchange."""

import copy
from collections.abc import Callable
from typing import Any
from zlib import crc32

from msgspec.structs import replace

from conformance.core.json_values import JsonObject, as_int, dump_json, get_path
from conformance.recording.request_metadata import RequestMetadata
from conformance.recording.script import make_correlation_id
from conformance.results.model import Case
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.response.output import REASONING_MISSING, should_have_reasoning
from conformance.rules.run_level import MIN_SIGNIFICANT_COUNT
from conformance.rules.suppression import get_rule_level
from conformance.runner.case_context import CaseAborted, CaseContext
from conformance.runner.client import TargetClient
from conformance.runner.context import RunContext
from conformance.runner.prepared_request import PreparedRequest
from conformance.runner.reply import Reply
from conformance.runner.retries import RetryingSender
from conformance.spec.profile import Model

MINIMAL_PROMPT = "Reply with OK."
MIN_OUTPUT_TOKENS = 16  # Enough to test that a request is accepted.
DEFAULT_OUTPUT_TOKENS = 1024
MAX_EFFORT_OUTPUT_TOKENS = 4096
_DEFAULT_PROBE = RequestMetadata()
_MAX_REASONING_SAMPLES = 6

Precheck = Callable[[Model, Any, RequestMetadata], None]


def _is_reasoning_undecided(reply: Reply) -> bool:
    """Return whether `reply` has no reasoning item, and only the rate of such responses can show a violation."""
    parsed_exchange = reply.parsed_exchange
    rule_id = REASONING_MISSING.id
    is_enabled = get_rule_level(rule_id, parsed_exchange.profile) is not None
    return is_enabled and should_have_reasoning(parsed_exchange) and rule_id not in parsed_exchange.evidence


class Api:
    """Builds and sends the requests of one `case`."""

    def __init__(self, context: RunContext, client: TargetClient, case: Case) -> None:
        self.run_context = context
        self.case = CaseContext(context, case)
        self.sender = RetryingSender(self.case, client)
        self._precheck: Precheck | None = None

    def with_precheck(self, precheck: Precheck) -> Api:
        """Return an Api for the same case that calls `precheck` with the arguments of the first `send`."""
        api = copy.copy(self)
        api._precheck = precheck
        return api

    @property
    def has_key(self) -> bool:
        return self.run_context.endpoint.key is not None

    def is_unbilled(self, model: Model) -> bool:
        """Return whether the reference server stands behind the target for `model`, so that requests cost nothing."""
        return self.run_context.has_upstream or self.run_context.get_preflight_result(model).is_reference_model

    def require_access(self, model: Model) -> None:
        """Block the case if `model` failed its preflight check."""
        if error := self.run_context.get_preflight_result(model).error:
            raise CaseAborted("blocked", error)

    def make_correlation_id(self, name: object = "") -> str:
        """Return the correlation id of this case's conversation `name`."""
        return make_correlation_id(self.case.planned_case.id, self.run_context.correlation_id_salt, name)

    def get_low_effort_fields(self, model: Model) -> JsonObject:
        """Return the request fields for low reasoning effort, or none if `model` does not accept them."""
        accepts_low_effort = "low" in model.efforts and not self.run_context.get_preflight_result(model).refuses_effort
        return {"reasoning": {"effort": "low"}} if accepts_low_effort else {}

    def get_output_limit(self, model: Model) -> int:
        """Return an output limit that is enough for `model` to reason and to answer."""
        return DEFAULT_OUTPUT_TOKENS if self.get_low_effort_fields(model) else MAX_EFFORT_OUTPUT_TOKENS

    def should_stream(self, model: Model) -> bool:
        """Return whether `model` streams by default in this case. Models alternate, so both modes are covered."""
        model_index = list(self.run_context.profile.models).index(model.name)
        return (crc32(self.case.planned_case.name.encode()) + model_index) % 2 == 0

    def get_stream_modes(self, model: Model) -> list[bool]:
        """Return the `stream` values to test: the default of `model`, and the other if no selected model has it."""
        default_mode = self.should_stream(model)
        is_other_mode_covered = self.case.planned_case.rotates or any(
            self.should_stream(other) != default_mode for other in self.run_context.models
        )
        return [default_mode] if is_other_mode_covered else [default_mode, not default_mode]

    def create(
        self,
        model: Model,
        input: Any,
        *,
        limit: int | None = None,
        probe: RequestMetadata = _DEFAULT_PROBE,
        **fields: Any,
    ) -> Reply:
        """Send `input` to `model` at the lowest effort. End the case unless a finished response arrives.

        `limit` is the output limit. `fields` are added to the request, and those that are None are omitted.
        """
        body = {"model": model.name, "input": input, "max_output_tokens": limit or self.get_output_limit(model)}
        body |= self.get_low_effort_fields(model) | {"stream": self.should_stream(model)} | fields
        reply = self.send(model, {name: value for name, value in body.items() if value is not None}, probe)
        if reply.parsed_exchange.refused or reply.parsed_exchange.outage:
            raise CaseAborted("concluded")
        reply.require(reply.parsed_exchange.finished, "The reply was too broken to go on with.")
        if (
            self.run_context.settings.suite == "smoke"
            and model == self.run_context.models[0]
            and _is_reasoning_undecided(reply)
        ):
            self._sample_reasoning(model, stream=reply.parsed_exchange.streamed)
        return reply

    def _sample_reasoning(self, model: Model, *, stream: bool) -> None:
        """Send a few minimal requests, as a smoke run is too small to tell a rare omission from a frequent one."""
        body = self.build_minimal_body(model) | {"stream": stream}
        omission_count = 1
        for _ in range(_MAX_REASONING_SAMPLES):
            omission_count += _is_reasoning_undecided(self.send(model, body))
            if omission_count >= MIN_SIGNIFICANT_COUNT:
                return

    def answer(self, model: Model, input: Any, **fields: Any) -> Reply:
        """Like `create`, but require a text answer, and retry once at twice the output limit if truncated."""
        reply = self.create(model, input, **fields)
        if reply.status != "completed":
            reply = self.create(model, input, limit=2 * self.get_output_limit(model), **fields)
        reply.require_completed()
        reply.require(reply.text, "The model gave no answer.")
        return reply

    def send(self, model: Model, body: Any, probe: RequestMetadata = _DEFAULT_PROBE) -> Reply:
        """Send `body`, any JSON value or bytes, unchanged. The spec decides whether it must be accepted."""
        self.require_access(model)
        if self._precheck and not self.case.parsed_exchanges:
            self._precheck(model, body, probe)
        health_check = self.build_health_check(model)
        reply = Reply(self.sender.send_with_retries(self.prepare_request(model, body, probe), health_check))
        if reply.is_valid_request_refused and self.run_context.get_preflight_result(model).accepted_body:
            self.sender.require_healthy_server(health_check)
        return reply

    def send_concurrently(self, model: Model, requests: list[PreparedRequest]) -> list[list[ParsedExchange]]:
        """Send scripted `requests` concurrently. Return each one's exchange, followed by its upstream exchanges."""
        return self.sender.send_concurrently(requests, self.build_health_check(model))

    def build_health_check(self, model: Model) -> PreparedRequest:
        """Build a request for `model` that succeeded in preflight, or else the minimal request."""
        body = self.run_context.get_preflight_result(model).accepted_body or self.build_minimal_body(model)
        return self.prepare_request(model, body, RequestMetadata(purpose="health check"))

    def build_minimal_body(self, model: Model) -> JsonObject:
        return {
            "model": model.name,
            "input": MINIMAL_PROMPT,
            "max_output_tokens": MIN_OUTPUT_TOKENS,
        } | self.get_low_effort_fields(model)

    def prepare_request(
        self, model: Model, body: Any, probe: RequestMetadata, correlation_id: str = ""
    ) -> PreparedRequest:
        """Serialise `body` for `model`. Without a `correlation_id`, it belongs to the case's default conversation."""
        if isinstance(body, dict):
            required_fields = self.run_context.get_preflight_result(model).required_fields
            body = body | {name: value for name, value in required_fields.items() if not body.get(name)}
            if self.run_context.has_upstream and not correlation_id and "input" in body:
                body["input"] = _add_correlation_id(body["input"], self.make_correlation_id())
        if get_path(body, "model") == model.name:
            body = body | {"model": self.run_context.aliases[model.name]}
            probe = replace(probe, model=model.name)
        encoded_body = body if isinstance(body, bytes) else dump_json(body)
        return PreparedRequest(
            encoded_body,
            as_int(get_path(body, "max_output_tokens")),
            probe,
            correlation_id or self.make_correlation_id(),
        )


def _add_correlation_id(value: Any, correlation_id: str) -> Any:
    """Prefix each user text in `value` with `correlation_id`, so that the upstream can identify the request."""
    if isinstance(value, str):
        return value if correlation_id in value or not value.strip() else f"{correlation_id} {value}"
    if isinstance(value, list):
        return [_add_correlation_id(entry, correlation_id) if isinstance(entry, dict) else entry for entry in value]
    if get_path(value, "role") == "user" and "content" in value:
        return value | {"content": _add_correlation_id(value["content"], correlation_id)}
    if get_path(value, "type") == "input_text" and "text" in value:
        return value | {"text": _add_correlation_id(value["text"], correlation_id)}
    return value
