"""Reduces a failing request on a server that bills for it, with a few more requests."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from conformance.core.json_values import dump_json, load_json
from conformance.diagnosis.reducer import reduce_structure
from conformance.diagnosis.search import BudgetExhaustedError, Search
from conformance.recording.conversation import ID_PLACEHOLDER, MARKER_PLACEHOLDER, Steps
from conformance.recording.request_metadata import RequestMetadata
from conformance.runner.api import Api
from conformance.runner.case_context import CaseAborted
from conformance.runner.reply import Reply
from conformance.spec.profile import Model
from conformance.spec.request import Request

MAX_EXPERIMENT_COUNT = 20
_MAX_REDUCTION_COUNT = 3  # For each kind of failure in a run.


def get_request_body(steps: Steps) -> Any:
    """Return the first request of `steps`, with plain words for its placeholders."""
    encoded = dump_json(steps[0]["request"])
    return load_json(encoded.replace(MARKER_PLACEHOLDER.encode(), b"text").replace(ID_PLACEHOLDER.encode(), b"id"))


def send_and_reduce(api: Api, model: Model, body: Any, probe: RequestMetadata) -> Reply:
    """Send `body` to `model` with `probe`. If it fails, send smaller requests, of which a finding shows one."""
    reply, context = api.send(model, body, probe), api.run_context
    # A two-sided run reduces it later, and further.
    if context.has_upstream or not (reply.has_request_failed and isinstance(body, dict)):
        return reply

    def is_interesting(steps: Steps) -> bool:
        # Without its output limit, a request would be expensive.
        candidate = get_request_body(steps) | {key: body[key] for key in body.keys() & {"max_output_tokens"}}
        response = api.sender.send_once(api.prepare_request(model, candidate, replace(probe, purpose="shrink")))
        return response.failure_key == reply.parsed_exchange.failure_key

    with suppress(CaseAborted, BudgetExhaustedError):
        if (
            next(context.counters[Request(body, context.profile).outcome, reply.parsed_exchange.refused])
            < _MAX_REDUCTION_COUNT
        ):
            reduce_structure(Search([{"request": body}], is_interesting, context.profile, MAX_EXPERIMENT_COUNT))
    return reply
