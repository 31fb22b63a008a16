"""Generated requests. The schema and the prose together decide whether each must be accepted."""

from hashlib import sha256
from itertools import batched
from typing import Any

import msgspec
import pytest

from conformance.core.json_values import JsonObject, as_list
from conformance.diagnosis.billed_reduction import send_and_reduce
from conformance.generation.billed_requests import draw_requests
from conformance.generation.builders import LOOKUP_TOOL, build_call_output, build_user_message
from conformance.generation.corpus import GeneratedRequest, load_corpus
from conformance.recording.request_metadata import PreviousOutput, RequestMetadata
from conformance.results.model import FailedRequest
from conformance.runner.api import Api
from conformance.runner.context import RunContext
from conformance.runner.scenario import scenario, variants
from conformance.runner.session import RUN_KEY
from conformance.spec.profile import Model
from conformance.spec.request import Request
from conformance.spec.validators import list_added_fields

FRESH_REQUEST_COUNT = 40


def _is_supported(model: Model, entry: GeneratedRequest | None) -> bool:
    """Return whether `model` could refuse `entry` only for what it tests."""
    body = entry.body if entry and isinstance(entry.body, dict) else {}
    return bool(
        entry
        and ("text" not in body or model.structured_output)
        and ("prompt_cache_options" not in body or model.cache_options)
        and ("reasoning" not in body or len(model.efforts) != 1)
    )


def _send_bodies(api: Api, model: Model, bodies: list[Any], description: str) -> None:
    """Send `bodies` to `model`, up to the first that fails."""
    for body in bodies:
        if isinstance(body, dict):
            has_known_model = body.get("model") in tuple(api.run_context.profile.models)
            body = {"stream": api.should_stream(model)} | body | ({"model": model.name} if has_known_model else {})
        if send_and_reduce(api, model, body, RequestMetadata(description)).has_request_failed:
            return


@scenario("generated", on="one", fits=_is_supported, origin="frozen")
@variants("entry", load_corpus("valid"))
def test_valid(api: Api, model: Model, entry: GeneratedRequest) -> None:
    """From schemathesis's coverage phase, with meaningful values: every field and value, in every context."""
    _send_bodies(api, model, [entry.body], entry.about)


@scenario("errors", on="one", fits=_is_supported, origin="frozen")
@variants("entry", load_corpus("invalid"))
def test_invalid(api: Api, model: Model, entry: GeneratedRequest) -> None:
    _send_bodies(api, model, [entry.body], entry.about)


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    sources = {"test_coverage": _list_coverage_cases, "test_added": _list_added_fields, "test_kept": _list_regressions}
    if list_entries := sources.get(metafunc.function.__name__):
        run = metafunc.config.stash.get(RUN_KEY, None)
        # A replay has the requests that were generated then, which another installation would not repeat.
        entries = list_entries(run.context) if run and not run.replay_manifest else {}
        metafunc.parametrize("entry", list(entries.values()) or [None], ids=list(entries) or ["none"])


def _list_coverage_cases(context: RunContext) -> dict[str, Any]:
    # Generating them takes seconds.
    is_included = any(name.startswith("generated") and "fresh" not in name for name in context.settings.include)
    if context.settings.suite != "deep" and not is_included:
        return {}
    # pytest would resolve a lazy import while it collects this module, and schemathesis is slow to import.
    from conformance.generation import from_spec

    entries = (
        GeneratedRequest("coverage", *case[1:]) for case in from_spec.iter_coverage_cases(context.profile.overlays)
    )
    return {entry.id: entry for entry in entries}


def _list_added_fields(context: RunContext) -> dict[str, Any]:
    return {
        f"{path}.{kind}": (path, kind)
        for path in list_added_fields(context.profile.overlays)
        for kind in ("right", "wrong")
    }


def _list_regressions(context: RunContext) -> dict[str, Any]:
    return {
        sha256(f"{request.model} {request.body}".encode()).hexdigest()[:8]: request
        for request in context.regression_requests
    }


@scenario("generated", on="one", fits=lambda model, entry: entry)
def test_added(api: Api, model: Model, entry: tuple[str, str]) -> None:
    """A field that an overlay adds, with a valid value and with an invalid one."""
    from conformance.generation import from_spec

    (path, kind), profile = entry, api.run_context.profile
    requests = [Request(body, profile) for body in from_spec.list_bodies_with_field(path, profile.overlays)]
    if kind == "right":
        bodies = [
            request.body for outcome in ("accept", "either") for request in requests if request.outcome == outcome
        ]
    else:
        name = path.rpartition(".")[2]
        bodies = [
            request.body
            for request in requests
            if any(name in problem.subject for problem in request.filter_problems("schema"))
        ]
    if not bodies:
        pytest.skip(f"The schema gives no {kind} value for {path}.")
    _send_bodies(api, model, bodies[:1], f"a {kind} value for {path}")


@scenario("generated", fits=lambda model, entry: entry and entry.model == model.name, origin="kept")
def test_kept(api: Api, model: Model, entry: FailedRequest) -> None:
    """A generated request that failed in an earlier drift run."""
    body = msgspec.json.decode(entry.body)
    if isinstance(body, dict) and body.get("model") == api.run_context.aliases[model.name]:
        body["model"] = model.name
    api.send(model, body, RequestMetadata("a request that failed before"))


@scenario("generated", on="one", phase="early", supporting=True, origin="fresh")
def test_seeded(api: Api, model: Model) -> None:
    """Conversations, and requests from the spec. A gate has a fixed seed, and each drift run a new one."""
    seed = api.run_context.generation_seed
    bodies = draw_requests(api.run_context, model, seed, 4, valid_count=2, invalid_count=2)
    _send_bodies(api, model, bodies, f"a body generated from the seed {seed}")


@scenario("generated", on="one", fits=_is_supported, tier="deep")
def test_coverage(api: Api, model: Model, entry: GeneratedRequest) -> None:
    """All of schemathesis's coverage phase."""
    _send_bodies(api, model, [entry.body], entry.about)


@scenario("generated", tier="deep", slow=True)
@variants("count_name", {"valid": "valid_count", "invalid": "invalid_count", "conversations": "conversation_count"})
def test_fresh(api: Api, model: Model, count_name: str) -> None:
    """New requests on every run, from the run's seed."""
    context = api.run_context
    counts = {"conversation_count": 0, count_name: FRESH_REQUEST_COUNT}
    bodies = draw_requests(context, model, context.seed + context.models.index(model), **counts)
    _send_bodies(api, model, bodies, f"a body generated from the seed {context.seed}")


@scenario("history", tier="deep", slow=True)
def test_stateful(api: Api, model: Model) -> None:
    """Generated conversations of three turns, each of which builds on what the server really returned."""
    context = api.run_context
    for bodies in batched(
        draw_requests(context, model, context.seed + context.models.index(model), 12), 3, strict=True
    ):
        history: list[JsonObject] = []
        fields = {"model": model.name, "max_output_tokens": api.get_output_limit(model) // 2, "tools": [LOOKUP_TOOL]}
        for index, body in enumerate(bodies):
            messages = [item for item in as_list(body["input"]) if item.get("role") == "user"]
            body = fields | {
                "input": [*history, *messages, build_user_message("Call look_up.")],
                "stream": index % 2 == 0,
            }
            probe = RequestMetadata("a conversation of several turns", PreviousOutput() if history else None)
            reply = send_and_reduce(api, model, body | api.get_low_effort_fields(model), probe)
            if reply.status != "completed":
                break
            history = [*reply.history, *map(build_call_output, reply.calls)]
