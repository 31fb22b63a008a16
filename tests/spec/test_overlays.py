"""Applying OpenAPI overlays to the spec."""

import json
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from conformance.core.errors import CannotJudge
from conformance.spec.openapi import get_bundled_spec
from conformance.spec.overlay import apply_overlay
from conformance.spec.profile import load_profile
from conformance.spec.request import Request
from conformance.spec.validators import SchemaSet, get_schema_set
from tests.random_json import mutate_json


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.randoms(use_true_random=True))
def test_overlay_is_applied_or_rejected(tmp_path, random):
    update = {"properties": {"tier": {"type": "string", "enum": ["gold"]}}, "required": ["tier"]}
    overlay = {"actions": [{"target": "$.components.schemas.ResponsesRequest", "update": update}]}
    (tmp_path / "overlay.yaml").write_text(json.dumps(mutate_json(random, overlay)))
    with suppress(CannotJudge):
        SchemaSet((*load_profile().overlays, str(tmp_path / "overlay.yaml"))).request.find_errors({"tier": 1})


@pytest.mark.parametrize(
    "action",
    [
        {"target": "$.components.schemas.ResponsesStreamEvent.oneOf", "remove": True},
        {"target": "$.components.schemas.ResponsesRequest.properties", "update": {"tier": {"type": "text"}}},
        {"target": "$.components.schemas.ResponsesResponse", "update": {"required": [1]}},
    ],
)
def test_overlay_that_invalidates_a_schema_is_rejected(tmp_path, action):
    (tmp_path / "overlay.yaml").write_text(json.dumps({"actions": [action]}))
    with pytest.raises(CannotJudge, match="An overlay leaves a schema"):
        SchemaSet((*load_profile().overlays, str(tmp_path / "overlay.yaml")))


def test_bundled_overlay_has_a_schema_for_each_event():
    documented = get_bundled_spec()["components"]["schemas"]["ResponsesStreamEvent"]["properties"]["type"]["enum"]
    assert len(documented) == 23
    assert set(get_schema_set(load_profile().overlays).events) == set(documented)


def apply_actions(tmp_path, document, *actions):
    (tmp_path / "o.yaml").write_text(json.dumps({"overlay": "1.1.0", "actions": actions}))
    apply_overlay(document, tmp_path / "o.yaml")
    return document


def test_overlay_updates_and_removes_array_elements(tmp_path):
    document = {"a": [{"n": 1}, {"n": 2}, {"n": 3}]}
    actions = (
        {"target": "$.a[?@.n < 3]", "remove": True},
        {"target": "$.a[0]", "update": {"m": [1]}},
        {"target": "$.a", "update": 5},
    )
    assert apply_actions(tmp_path, document, *actions) == {"a": [{"n": 3, "m": [1]}, 5]}


def test_overlay_target_must_match(tmp_path):
    with pytest.raises(CannotJudge, match="matches nothing"):
        apply_actions(tmp_path, {}, {"target": "$.typo", "update": {}})


def test_overlay_may_constrain_the_whole_request(tmp_path):
    action = {"target": "$.components.schemas.ResponsesRequest", "update": {"additionalProperties": False}}
    (tmp_path / "overlay.yaml").write_text(json.dumps({"actions": [action]}))
    (tmp_path / "p.toml").write_text('extends = "evolink"\noverlays = ["overlay.yaml"]')
    request = Request({"model": "kimi-k3", "input": "Hi", "tier": 1}, load_profile(tmp_path / "p.toml"))
    assert [problem.subject for problem in request.problems] == ["request.body"]
