"""Generates a few small requests for a paid server, from the features that also test gateways."""

from random import Random
from typing import Any

from conformance.diagnosis.billed_reduction import get_request_body
from conformance.generation.catalog import list_features
from conformance.generation.features import Feature
from conformance.generation.worker import Job, run_job
from conformance.runner.api import MIN_OUTPUT_TOKENS
from conformance.runner.context import RunContext
from conformance.spec.profile import Model

_MAX_ROW_SIZE = 5
# A search is billed separately, and a vendor may filter a request that seems to hold credentials or an attack.
_EXCLUDED_FEATURES = ("content.search", "content.secrets", "content.personal", "content.prose")


def draw_requests(context: RunContext, model: Model, seed: int, conversation_count: int, **counts: int) -> list[Any]:
    """Return `conversation_count` valid requests for `model` from `seed`, and then bodies by `counts`, as in `Job`."""
    features = [
        feature
        for feature in context.get_shared(list_features)
        if feature.is_combined
        and not (feature.is_optional or feature.name in _EXCLUDED_FEATURES)
        and feature.name.startswith(("content.", "fields."))
        and model.name in (feature.models or [model.name])
    ]
    random, rows = Random(seed), []
    for _ in range(conversation_count):
        row: list[Feature] = []
        for feature in random.sample(features, random.randint(2, _MAX_ROW_SIZE)):
            row += [feature] if all(map(feature.is_compatible, row)) else []
        rows.append([list(feature.variants) for feature in row])
    examples = run_job(Job(seed, rows, overlays=context.profile.overlays, **counts))
    fields = {"model": model.name, "max_output_tokens": MIN_OUTPUT_TOKENS}
    return [
        *(get_request_body(steps) | fields for steps in examples[:conversation_count]),
        *examples[conversation_count:],
    ]
