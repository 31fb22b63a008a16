"""The features that generated conversations combine."""

from collections.abc import Sequence

from conformance.generation.catalog.content import iter_content_features, iter_size_features
from conformance.generation.catalog.requests import iter_field_features, iter_habit_features
from conformance.generation.catalog.structures import iter_structure_features
from conformance.generation.catalog.turns import iter_next_step_features
from conformance.generation.catalog.upstream import iter_delivery_features, iter_failure_features
from conformance.generation.features import Feature, iter_spec_features
from conformance.spec.profile import Model, Profile


def list_features(profile: Profile, models: Sequence[Model]) -> list[Feature]:
    """Return all features for `models` under `profile`, sorted by name."""
    features = [
        *iter_spec_features(profile, models),
        *iter_content_features(),
        *iter_structure_features(),
        *iter_field_features(models),
        *iter_habit_features(),
        *iter_delivery_features(),
        *iter_next_step_features(),
        *iter_size_features(),
        *iter_failure_features(),
    ]
    return sorted(features, key=lambda feature: feature.name)
