"""Defines a feature, one property that a generated conversation may have, and derives features from the spec."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Any

from conformance.core.json_values import JsonObject, dump_json
from conformance.generation.conversations import Patch
from conformance.recording.script import FAILURE_FIELDS
from conformance.spec.profile import Model, Profile
from conformance.spec.request import Request
from conformance.spec.validators import get_schema_set

_STRUCTURAL_FIELDS = ("model", "stream", "input", "instructions", "tools", "text", "include")


@dataclass(frozen=True, eq=False)
class Feature:
    """A property that a conversation may have, in any of its `variants`."""

    name: str  # Its family, a dot, and its own name.
    variants: Sequence[Patch]
    is_optional: bool = False  # The vendor does not offer it, so a gateway may refuse it.
    is_combined: bool = True  # False if it is too large or too slow to be sent with others.
    context: Sequence[str] = ()  # The features that accompany it when it is sent alone.
    models: Sequence[str] = ()  # The models that support it. By default, all do.
    excludes: dict[str, Any] = field(default_factory=dict)  # More keys for `constraints`, each with its one value.

    @cached_property
    def constraints(self) -> dict[str, set[Any]]:
        """The values that it allows for each key. Features are compatible if they share a value for each common key."""
        constraints: dict[str, set[Any]] = {key: {value} for key, value in self.excludes.items()}
        for patch in self.variants:
            assignments = {
                f"{part}.{key}": value for part in ("request", "script") for key, value in patch.get(part, {}).items()
            }
            assignments |= {key: self.name for key in ("end", "next") if key in patch}
            assignments |= {"has_calls": True} if "calls" in patch else {}
            if patch.keys() & {"calls", "quirks", "script"}:
                assignments["has_output"] = "status" not in patch.get("script", {})
            for key, value in assignments.items():
                constraints.setdefault(key, set()).add(value if isinstance(value, str | bool) else dump_json(value))
        return constraints | ({"request.model": set(self.models)} if self.models else {})

    @property
    def makes_upstream_fail(self) -> bool:
        return any(f"script.{key}" in self.constraints for key in (*FAILURE_FIELDS, "filtered"))

    @property
    def lengthens_texts(self) -> bool:
        return "samples" in self.variants[0] and "quirks" not in self.variants[0]

    @property
    def streams_characters(self) -> bool:
        return self.constraints.get("script.delta_size") == {b"1"}

    def is_compatible(self, other: Feature) -> bool:
        """Return whether one conversation can have both this feature and `other`."""
        return all(
            self.constraints[key] & other.constraints[key] for key in self.constraints.keys() & other.constraints.keys()
        )


def iter_spec_features(profile: Profile, models: Sequence[Model]) -> Iterator[Feature]:
    """Yield a feature for each of `models`, and for each setting in the request schema of `profile`."""
    for model in models:
        yield Feature(f"model.{model.name}", [{"request": {"model": model.name}}])
    for name, schema in get_schema_set(profile.overlays).request.inlined["properties"].items():
        for path, values in _iter_settings(name, schema) if name not in _STRUCTURAL_FIELDS else ():
            settings = [{name: value} for value in values]
            accepting_models = [
                model.name
                for model in models
                if all(
                    Request({"model": model.name, "input": "Hi"} | setting, profile).outcome == "accept"
                    for setting in settings
                )
            ]
            variants = [{"request": setting} for setting in settings]
            # If only other models accept it, then these must refuse it, which the scenarios test.
            if (
                accepting_models
                or not Request({"model": models[0].name, "input": "Hi"} | settings[0], profile).problems
            ):
                yield Feature(
                    f"fields.{path.replace('_', '-')}", variants, not accepting_models, models=accepting_models
                )


def _iter_settings(path: str, schema: JsonObject) -> Iterator[tuple[str, list[Any]]]:
    """Yield the path of each leaf of `schema` that lists values, with a value of `schema` for each of them.

    An object with several such leaves also yields their combinations.
    """
    members = [
        (leaf, [{name: value} for value in values])
        for name, child in schema.get("properties", {}).items()
        for leaf, values in _iter_settings(f"{path}-{name}", child)
    ]
    yield from members
    if len(members) > 1:
        yield path, [{**part for part in parts} for parts in product(*(values for _, values in members))]
    defaults = [schema["default"]] if "default" in schema else []
    if values := [True, False] if schema.get("type") == "boolean" else schema.get("enum", defaults):
        yield path, values
