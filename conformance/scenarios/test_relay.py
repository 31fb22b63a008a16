"""Generated conversations through a gateway: each feature alone, and then every feasible combination."""

from itertools import islice, product
from zlib import crc32

import pytest

from conformance.core.json_values import JsonObject
from conformance.generation.catalog import list_features
from conformance.generation.combinations import ROW_SIZES, CombinationPlan, draw_conversations
from conformance.generation.conversations import TEXT, Choices, Patch, build_conversation
from conformance.generation.features import Feature
from conformance.recording.conversation import Steps
from conformance.results.model import FeatureCoverage
from conformance.runner.api import Api
from conformance.runner.conversations import Turn, send_conversations
from conformance.runner.scenario import scenario, variants
from conformance.runner.session import RUN_KEY
from conformance.spec.profile import Model

_MAX_RETRY_ROW_COUNT = 150
_MAX_FRAME_COUNT = 45
# Just past the default timeouts of servers and libraries: 10 and 15 seconds, and one and two minutes.
SILENCE_SECONDS = {"smoke": 16, "standard": 16, "deep": 130}
HOLD_SECONDS = 4  # Only a gateway that buffers, or does not cancel, makes the upstream wait this long.


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "feature" in metafunc.fixturenames:
        run, prefix = metafunc.config.stash.get(RUN_KEY, None), f"{metafunc.function.__name__.removeprefix('test_')}."
        features = run.context.get_shared(list_features) if run and run.context.has_upstream else []
        members = {
            feature.name.removeprefix(prefix): feature for feature in features if feature.name.startswith(prefix)
        }
        metafunc.parametrize("feature", list(members.values()) or [None], ids=list(members) or ["none"])


def _is_supported(model: Model, feature: Feature) -> bool:
    return not feature.models or model.name in feature.models


def _is_served(turns: list[Turn]) -> bool:
    """Return whether each of `turns` got as far as the upstream's scripted response."""
    return all(
        turn.exchanges[0].finished or (turn.request.probe.upstream_fails and len(turn.exchanges) > 1) for turn in turns
    )


def _build_steps(model: Model, *patches: Patch) -> Steps:
    return build_conversation([{"request": {"model": model.name}}, *patches], Choices())


def _send_alone(api: Api, model: Model, feature: Feature) -> None:
    """Send each variant of `feature`, and record whether the gateway serves it."""
    if feature.name == "crosstalk.response-id" and not api.has_key:
        pytest.skip("Without a key, the gateway has only one user.")
    features = {other.name: other for other in api.run_context.get_shared(list_features)}
    context = [features[name].variants[0] for name in feature.context]
    claim = {"claim": {"may_be_refused": True}} if feature.is_optional else {}
    # The mode rarely matters to the request, and the combinations cover that.
    affects_response = feature.constraints.keys() & {"has_output", "next"} or feature.context
    modes = feature.constraints.get("request.stream") or (
        {True, False} if affects_response else {crc32(feature.name.encode()) % 2 == 0}
    )
    trials = [
        (index, [variant, claim, {"request": {"stream": mode}}])
        for (index, variant), mode in product(enumerate(feature.variants), sorted(modes))
    ]
    served = list(
        map(_is_served, send_conversations(api, [_build_steps(model, *context, *patches) for _, patches in trials]))
    )
    for (index, patches), is_served in zip(trials, served, strict=True):
        # The gateway may have refused only the context.
        if context and not is_served:
            is_served = _is_served(*send_conversations(api, [_build_steps(model, *patches)]))
        api.run_context.served_variants[feature.name, index] = is_served or api.run_context.served_variants.get(
            (feature.name, index), False
        )


@scenario("relay", on="one", fits=_is_supported, two_sided=True, phase="first", smoke="repeats")
def test_content(api: Api, model: Model, feature: Feature) -> None:
    _send_alone(api, model, feature)


@scenario("relay", on="one", fits=_is_supported, two_sided=True, phase="first")
def test_fields(api: Api, model: Model, feature: Feature) -> None:
    _send_alone(api, model, feature)


@scenario("relay", on="one", two_sided=True, phase="first")
def test_habits(api: Api, model: Model, feature: Feature) -> None:
    _send_alone(api, model, feature)


@scenario("relay", on="one", two_sided=True, phase="first", smoke="interleaved-calls")
def test_delivery(api: Api, model: Model, feature: Feature) -> None:
    _send_alone(api, model, feature)


@scenario("relay", on="one", two_sided=True, phase="first")
def test_caches(api: Api, model: Model, feature: Feature) -> None:
    _send_alone(api, model, feature)


@scenario("relay", on="one", two_sided=True, smoke="interleaved")
def test_crosstalk(api: Api, model: Model, feature: Feature) -> None:
    _send_alone(api, model, feature)


@scenario("relay", on="one", two_sided=True)
def test_size(api: Api, model: Model, feature: Feature) -> None:
    _send_alone(api, model, feature)


@scenario("relay", on="one", two_sided=True, phase="last", smoke=("closed", "429"))
def test_upstream(api: Api, model: Model, feature: Feature) -> None:
    _send_alone(api, model, feature)


@scenario("relay", on="any", two_sided=True, slow=True, origin="fresh", name="generated.successes")
def test_generated(api: Api, model: Model) -> None:
    _send_combinations(api, with_failures=False)


@scenario("relay", on="any", two_sided=True, slow=True, origin="fresh", phase="last", name="generated.failures")
def test_generated_failures(api: Api, model: Model) -> None:
    _send_combinations(api, with_failures=True)


def _send_combinations(api: Api, *, with_failures: bool) -> None:
    """Send every feasible combination of features: those in which the upstream fails, or all others."""
    context = api.run_context
    usable_names = {model.name for model in context.usable_models}
    features = [
        feature
        for feature in context.get_shared(list_features)
        if feature.is_combined and not usable_names.isdisjoint(feature.constraints.get("request.model", usable_names))
    ]
    served = {feature: variants for feature in features if (variants := _list_served_variants(api, feature))}
    strength, seed = 3 if context.settings.suite == "deep" else 2, context.generation_seed
    # The first case draws for both, so that the second does not wait for another worker process.
    if not (plans := context.combination_plans):
        new_plans = [CombinationPlan(served, usable_names, strength, seed, fails) for fails in (False, True)]
        draw_conversations(new_plans, seed)
        plans += new_plans
    plan, planner = plans[with_failures], plans[with_failures].planner
    for size in (*ROW_SIZES[1:], 0):
        refused_rows = []
        for row, turns in zip(plan.rows, send_conversations(api, plan.conversations), strict=True):
            if _is_served(turns):
                planner.mark_sent(row)
            elif turns[-1].exchanges[0].refused and any(feature.is_optional for feature in row):
                # An optional feature permits any refusal, and so could hide one that is an error.
                refused_rows.append([feature for feature in row if not feature.is_optional])
        plan.set_plain_rows([*refused_rows, *islice(planner.iter_rows(size), _MAX_RETRY_ROW_COUNT)] if size else [])
    rejected = [feature.name for feature in features if feature not in served]
    sent_count = planner.feasible_count - planner.unsent_count
    context.coverages.append(FeatureCoverage(strength, len(served), sent_count, planner.feasible_count, rejected))


def _list_served_variants(api: Api, feature: Feature) -> list[Patch]:
    """Return the variants of `feature` that the gateway serves alone."""
    context = api.run_context
    if feature.makes_upstream_fail or feature.name.startswith(("mode.", "model.")):
        return list(feature.variants)
    # The selection may have left out the case that sends it alone.
    if (feature.name, 0) not in context.served_variants:
        _send_alone(api, next(model for model in context.usable_models if _is_supported(model, feature)), feature)
    return [variant for index, variant in enumerate(feature.variants) if context.served_variants[feature.name, index]]


@scenario("relay", on="one", two_sided=True, phase="last", tier="deep")
@variants("termination", {"reset": "cut", "closed": "ends_early"})
def test_every_frame(api: Api, model: Model, termination: str) -> None:
    """The upstream's stream breaks after each of its frames in turn."""
    patch = {
        "tools": [{"type": "function", "name": "note"}],
        "calls": [{"tool": "note", "payload": '{"a": 1}'}],
        "request": {"stream": True},
    }
    scripts = [
        {"reasoning": TEXT, "text": TEXT, termination: True, "break_after": index} for index in range(_MAX_FRAME_COUNT)
    ]
    send_conversations(api, [_build_steps(model, patch, {"script": script}) for script in scripts])


@scenario("relay", on="one", two_sided=True, phase="exclusive")
def test_cooldown(api: Api, model: Model) -> None:
    """The upstream refuses two requests with 400, among others that it serves."""
    scripts = [{"status": 400}, {"text": TEXT}, {"text": TEXT}, {"status": 400}, {"text": TEXT}]
    steps = [{"link": "repeat", "request": {"input": TEXT}, "upstream": script} for script in scripts]
    send_conversations(api, [_build_steps(model, {"probe": {"purpose": "cooldown check"}, "next": steps})])


def _build_stalled_steps(
    model: Model, description: str, script: JsonObject, stream: bool = True, **patch: object
) -> Steps:
    """Build a request with `patch`, whose response the upstream delays as `script` says."""
    text = f"{TEXT} one two three four five six seven eight nine ten eleven twelve"
    script = {"text": text, "reasoning": text, "hold_seconds": HOLD_SECONDS} | script
    return _build_steps(
        model, {"request": {"stream": stream}, "probe": {"about": description}, "script": script}, patch
    )


@scenario("relay", on="one", two_sided=True, phase="last", name="timing.first-delta")
def test_first_delta(api: Api, model: Model) -> None:
    """The upstream stalls until the client has a delta."""
    claim = {"handshake": "first delta"}
    conversations = [
        _build_stalled_steps(model, "reasoning", {"hold": "reasoning"}, claim=claim),
        _build_stalled_steps(
            model, "text beside tools", {"hold": "text"}, claim=claim, tools=[{"type": "function", "name": "note"}]
        ),
        _build_stalled_steps(
            model, "a client that accepts gzip", {"hold": "text"}, claim=claim, probe={"accepts_gzip": True}
        ),
    ]
    send_conversations(api, conversations)


@scenario("relay", on="one", two_sided=True, phase="last", name="timing.hang-up")
def test_hang_up(api: Api, model: Model) -> None:
    """The upstream stalls, the client disconnects, and the upstream waits for its own connection to close."""
    modes, claim = {"a stream": True, "a plain request": False}, {"handshake": "hang up"}
    send_conversations(
        api,
        [_build_stalled_steps(model, name, {"hold": "text"}, stream, claim=claim) for name, stream in modes.items()],
    )


@scenario("relay", on="one", two_sided=True, phase="beside")
def test_silence(api: Api, model: Model) -> None:
    """The upstream is silent at several points, and in one stream is slow but steady."""
    seconds = SILENCE_SECONDS[api.run_context.settings.suite]
    holds = {
        "a slow, steady stream": ("steady", True),
        "silence before a stream": ("start", True),
        "silence amid a stream": ("text", True),
        "silence before a plain reply": ("start", False),
    }
    conversations = [
        _build_stalled_steps(model, name, {"hold": hold, "hold_seconds": seconds, "most_deltas": 40}, stream)
        for name, (hold, stream) in holds.items()
    ]
    send_conversations(api, conversations, concurrency=len(holds))
