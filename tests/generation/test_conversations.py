"""Generated conversations are valid, and cover every feasible combination of features."""

from itertools import combinations

import pytest

from conformance.diagnosis.billed_reduction import get_request_body
from conformance.generation.catalog import list_features
from conformance.generation.coverage import CoveragePlanner
from conformance.generation.strategies import conversations, draw_examples
from conformance.spec.request import Request
from tests.harness import PRO, PROFILE

FEATURES = [feature for feature in list_features(PROFILE, [PROFILE.models[PRO]]) if feature.is_combined]


@pytest.mark.parametrize(("strength", "features"), [(2, FEATURES), (3, FEATURES[::4])])
def test_rows_cover_exactly_the_feasible_combinations(strength, features):
    def is_feasible(row):
        return all(first.is_compatible(second) for first, second in combinations(row, 2))

    planner = CoveragePlanner(features, features, strength, seed=1)
    rows = list(planner.iter_rows(20))
    expected = set(filter(is_feasible, combinations(features, strength)))
    assert {*combinations(row, strength) for row in rows} == expected
    assert planner.feasible_count == planner.unsent_count == len(expected)
    for row in rows:
        planner.mark_sent(row)
    assert planner.unsent_count == 0


def test_a_conversation_without_optional_features_is_one_that_kimi_accepts():
    features = [feature for feature in FEATURES if not feature.is_optional]
    for seed, row in enumerate(CoveragePlanner(features, features, 2, seed=2).iter_rows(36)):
        (steps,) = draw_examples(conversations([list(feature.variants) for feature in row]), 1, seed)
        request = Request(get_request_body(steps) | {"model": PRO}, PROFILE)
        assert (request.problems, request.kimi_may_refuse) == ([], False)
