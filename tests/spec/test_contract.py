"""The bundled spec, its requirements, and the classification of requests."""

import re
from pathlib import Path

import pytest
import yaml

from conformance.drift.spec_diff import load_shipped_fingerprint
from conformance.generation.builders import build_call_output, build_tool_call, build_user_message
from conformance.results.model import Case, matches_case
from conformance.rules.evaluation import RULES
from conformance.spec.openapi import get_bundled_spec
from conformance.spec.profile import load_profile
from conformance.spec.request import Request
from conformance.spec.requirements import load_requirements
from tests.harness import PRO, collect_tasks

ROOT = Path(__file__).parents[2]


def strip_prose(node):
    if isinstance(node, dict):
        prose = ("description", "title", "summary", "example")
        return {k: strip_prose(v) for k, v in node.items() if not (k in prose and isinstance(v, str))}
    if isinstance(node, list):
        return [strip_prose(entry) for entry in node]
    # The page elides its example image.
    return "an image" if str(node).startswith("data:image") else node


def test_bundled_spec_has_the_structure_of_the_vendor_page(shared):
    page = (shared / "spec" / "vendor-page.md").read_text()
    assert strip_prose(get_bundled_spec()) == strip_prose(
        yaml.safe_load(re.search(r"````yaml.*?\n(.*?)````", page, re.DOTALL)[1])
    )


@pytest.mark.parametrize("name", load_requirements())
def test_requirement_is_either_checked_or_unobservable(name):
    requirement = load_requirements()[name]
    checked = requirement.scenarios or any(
        rule.clause == name and not rule.id.startswith("app.") for rule in RULES.values()
    )
    assert bool(checked) != bool(requirement.unobservable)
    tasks = [*collect_tasks(model=model, include=("*",), upstream=0) for model in (PRO, "kimi-k3")]
    cases = [Case("access", "access"), *(task.case for task in tasks)]
    for pattern in requirement.scenarios:
        assert any(matches_case(pattern, case) for case in cases), pattern
    fingerprint = load_shipped_fingerprint()
    for pointer in requirement.pointers:
        assert any(location.startswith(pointer) for location in (*fingerprint.texts, *fingerprint.constraints)), pointer


def test_rules_refer_to_existing_requirements_and_rules():
    for rule in RULES.values():
        assert rule.clause in load_requirements(), rule.id
        assert all(
            any(rule_id.startswith(cause.rule_prefix) for rule_id in RULES) for cause in rule.suppression_rules
        ), rule.id


def test_no_rule_depends_on_the_profile_name():
    assert not [
        path.name for path in (ROOT / "conformance" / "rules").rglob("*.py") if "profile.name" in path.read_text()
    ]


@pytest.mark.parametrize(
    ("fields", "outcome"),
    [
        ({}, "accept"),
        ({"temperature": 0.2}, "accept"),
        ({"model": "kimi-k3", "temperature": 0.2}, "refuse"),
        ({"model": "kimi-k3", "temperature": 1}, "accept"),
        ({"model": "kimi-k3", "prompt_cache_options": {}}, "either"),
        ({"model": "other"}, "refuse"),
        ({"max_output_tokens": 16.0}, "refuse"),
        ({"max_output_tokens": 1_048_576}, "either"),
        ({"input": ""}, "either"),
        ({"input": "\0"}, "either"),
        ({"reasoning": {"summary": "auto"}}, "either"),
        ({"input": [build_user_message("Hi"), build_call_output(build_tool_call("function"))]}, "either"),
    ],
)
def test_requests_are_classified_by_schema_and_prose(fields, outcome):
    assert Request({"model": PRO, "input": "Hi"} | fields, load_profile()).outcome == outcome
