"""Sends scripted conversations, in which each step may build on what the client really received."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import replace
from typing import NamedTuple

import msgspec

from conformance.core.json_values import JsonObject, as_list, as_object, as_text, dump_json, get_path, load_json
from conformance.recording.conversation import ID_PLACEHOLDER, MARKER_PLACEHOLDER, Step, Steps
from conformance.recording.request_metadata import Scripted
from conformance.recording.script import Script, make_correlation_id
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.runner.api import Api
from conformance.runner.prepared_request import PreparedRequest
from conformance.spec.profile import Model

_CONCURRENCY = 8


class Turn(NamedTuple):
    """A step that was sent. `body` is its whole request, and `exchanges` starts with the client's exchange."""

    step: Step
    body: JsonObject
    request: PreparedRequest
    exchanges: list[ParsedExchange]


def send_conversations(api: Api, conversations: list[Steps], concurrency: int = 0) -> list[list[Turn]]:
    """Send `conversations` in the case of `api`, by default at the run's `concurrency`, and return their turns."""
    if len(conversations) == 1:
        return [send_conversation(api, conversations[0])]
    with ThreadPoolExecutor(concurrency or api.run_context.settings.concurrency or _CONCURRENCY) as pool:
        return list(pool.map(lambda steps: send_conversation(api, steps), conversations))


def send_conversation(api: Api, steps: Steps) -> list[Turn]:
    """Send `steps` with new markers, up to the first whose parent was refused. May raise CaseAborted."""
    salt, turns = secrets.token_hex(8), list[Turn]()
    shared_id = "kci" + make_correlation_id(salt)[3:]
    for index, document in enumerate(steps):
        marker = make_correlation_id(salt, document.get("user", 0))
        encoded = dump_json(document).replace(MARKER_PLACEHOLDER.encode(), marker.encode())
        step = msgspec.json.decode(encoded.replace(ID_PLACEHOLDER.encode(), shared_id.encode()), type=Step)
        own_turns = [turn for turn in turns if turn.step.user == step.user] or turns
        parent = own_turns[-2:][0 if step.link == "fork" else -1] if own_turns else None
        if parent and step.link and parent.exchanges[0].refused and not parent.exchanges[0].probe.upstream_fails:
            break
        body = _link_request(step, parent, marker) if parent and step.link else as_object(step.request)
        model = _select_model(api, body)
        script = None
        if step.upstream is not None:
            script = msgspec.convert(
                {"text": "", "reasoning": "", "call_id_suffix": f"_{shared_id}"} | step.upstream, Script
            )
        probe = step.probe
        if script and isinstance(probe.expectation, Scripted):
            expectation = _complete_expectation(probe.expectation, step, script, marker, turns)
            probe = msgspec.structs.replace(probe, expectation=expectation)
        if body.get("model") in tuple(api.run_context.profile.models):
            body |= {"model": model.name}
        content = step.request.encode() if isinstance(step.request, str) else body or step.request
        request = replace(api.prepare_request(model, content, probe, marker), script=script, steps=steps[: index + 1])
        turns.append(Turn(step, body, request, _send_request(api, model, request)))
    return turns


def _select_model(api: Api, body: JsonObject) -> Model:
    """Return the model that `body` names if the run can use it, or else the first that it can."""
    models = api.run_context.usable_models
    return next((model for model in models if model.name == body.get("model")), models[0])


def _link_request(step: Step, parent: Turn, marker: str) -> JsonObject:
    """Return the whole request of `step`, which builds on `parent`."""
    # Another user must not inherit the parent's marker.
    inherited = load_json(dump_json(parent.body).replace(parent.request.correlation_id.encode(), marker.encode()))
    body, response = as_object(inherited) | as_object(step.request), parent.exchanges[0]
    # Another user may try the parent's id with their own key, but never has the parent's history.
    if step.link == "repeat" or (step.user != parent.step.user and step.probe.credentials != "other"):
        return body
    history, new_items = (
        [{"role": "user", "content": items}] if as_text(items) else as_list(items)
        for items in (parent.body.get("input"), step.request.get("input"))
    )
    results = [
        {"type": f"{call['type']}_output", "call_id": call.get("call_id"), "output": f"output{index}_{marker}"}
        for index, call in enumerate(response.calls if response.finished else ())
    ]
    new_items = [*results, *new_items] or [{"role": "user", "content": f"next_{marker}"}]
    if step.link == "id" and response.finished:
        return body | {"input": new_items, "previous_response_id": get_path(response.response, "id")}
    return body | {"input": [*history, *(response.items if response.finished else ()), *new_items]}


def _complete_expectation(
    expectation: Scripted, step: Step, script: Script, marker: str, turns: list[Turn]
) -> Scripted:
    previous = None
    if turns:
        previous = {
            "link": step.link,
            "changed": list(as_object(step.request)) if step.link == "repeat" else [],
            "is_other_user": any(turn.step.user != step.user for turn in turns) or None,
            "upstream": turns[-1].step.upstream,
        }
    return msgspec.structs.replace(
        expectation,
        marker=marker,
        fails=script.fails or script.filtered,
        silence_seconds=script.hold_seconds if script.hold and not expectation.handshake else 0,
        script=step.upstream or {},
        previous=previous,
    )


def _send_request(api: Api, model: Model, request: PreparedRequest) -> list[ParsedExchange]:
    api.require_access(model)
    # Consecutive 429s would open a gateway's circuit breaker, so a successful request follows each.
    is_throttled = request.script and request.script.status == 429
    with api.run_context.throttling_lock if is_throttled else nullcontext():
        (exchanges,) = api.send_concurrently(model, [request])
        if is_throttled:
            api.send_concurrently(model, [api.build_health_check(model)])
    return exchanges
