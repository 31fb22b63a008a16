"""Generates requests from the spec. It is the only module that calls schemathesis."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import schemathesis
from hypothesis.strategies import SearchStrategy
from schemathesis import GenerationMode
from schemathesis.config import SchemathesisConfig

from conformance.core.json_values import JsonObject, as_int, dump_json
from conformance.generation.corpus import ANY_MODEL
from conformance.runner.api import MIN_OUTPUT_TOKENS, MINIMAL_PROMPT
from conformance.spec.openapi import RESPONSES_PATH
from conformance.spec.validators import load_spec_with_overlays

Overlays = tuple[str, ...]
_VARIED = re.compile(r"Object with valid '(\w+)' value|(\w+)(?: ->|:)")


@cache
def _load_schema(overlays: Overlays) -> Any:
    # An explicit configuration, so that no schemathesis.toml of the user's is read.
    schema = schemathesis.openapi.from_dict(load_spec_with_overlays(overlays), config=SchemathesisConfig())
    schema.config.generation.update(with_security_parameters=False)
    return schema


def _get_operation(overlays: Overlays = ()) -> Any:
    return _load_schema(overlays)[RESPONSES_PATH]["POST"]


def list_example_strategies() -> list[SearchStrategy[JsonObject]]:
    """Return a strategy for each request example in the spec."""
    return [strategy.map(lambda case: case.body) for strategy in _get_operation().get_strategies_from_examples()]


def build_body_strategy(overlays: Overlays, *, is_valid: bool) -> SearchStrategy[JsonObject]:
    """Return a strategy for request bodies that satisfy the spec with `overlays` if `is_valid`, or else violate it."""
    mode = GenerationMode.POSITIVE if is_valid else GenerationMode.NEGATIVE
    strategy: SearchStrategy[Any] = _get_operation(overlays).as_strategy(generation_mode=mode)
    return strategy.map(lambda case: case.body).filter(_is_json_object).map(_limit_output)


def iter_coverage_cases(overlays: Overlays = ()) -> Iterator[tuple[str, str, Any]]:
    """Yield the kind, the description and the body of each coverage case for the spec with `overlays`."""
    cases = _load_schema(overlays).iter_coverage_cases(
        _get_operation(overlays),
        generation_modes=list(GenerationMode),
        generation_config=_load_schema(overlays).config.generation,
    )
    for case in cases:
        description = case.meta.phase.data.description
        if case.method == "POST" and case.media_type == "application/json" and isinstance(case.body, dict | list):
            yield (
                case.meta.phase.data.scenario.value,
                description.replace("Array with invalid items: ", ""),
                _isolate_field(case.body, description),
            )


def list_bodies_with_field(path: str, overlays: Overlays) -> list[JsonObject]:
    """Return the coverage bodies that have the field at `path` of the spec with `overlays`, smallest first."""
    bodies = [body for body in _list_coverage_bodies(overlays) if _has_field(body, path.split("."))]
    return sorted(bodies, key=lambda body: len(dump_json(body)))


@cache
def _list_coverage_bodies(overlays: Overlays) -> list[JsonObject]:
    return [body for _, _, body in iter_coverage_cases(overlays) if _is_json_object(body)]


def _has_field(value: Any, keys: list[str]) -> bool:
    if isinstance(value, list):
        return any(_has_field(member, keys) for member in value)
    return isinstance(value, dict) and keys[0] in value and (len(keys) == 1 or _has_field(value[keys[0]], keys[1:]))


def _isolate_field(body: Any, description: str) -> Any:
    """Return `body` with only the field that `description` says is varied, so that a refusal has one possible cause."""
    if not isinstance(body, dict):
        return body
    match = _VARIED.match(description)
    varied = match and (match[1] or match[2])
    if varied not in body:
        return _limit_output(body)
    return {"model": ANY_MODEL, "input": MINIMAL_PROMPT, "max_output_tokens": MIN_OUTPUT_TOKENS, varied: body[varied]}


def _limit_output(body: JsonObject) -> JsonObject:
    """Return `body` with a minimal output limit, as a lenient server also bills an invalid request."""
    limit = as_int(body.get("max_output_tokens"))
    return body | {"max_output_tokens": limit if limit and 0 < limit < MIN_OUTPUT_TOKENS else MIN_OUTPUT_TOKENS}


def _is_json_object(body: Any) -> bool:
    try:
        return isinstance(body, dict) and bool(dump_json(body))
    except TypeError, ValueError:
        return False
