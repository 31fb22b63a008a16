"""The `scenario` and `variants` decorators, and the naming and filtering of the cases that they declare."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, get_args
from zlib import crc32

import pytest

from conformance.results.model import Case, Origin, matches_case
from conformance.spec.profile import Model

Tier = Literal["smoke", "standard", "deep", "on request"]
Phase = Literal["exclusive", "early", "first", "main", "last", "beside"]
TIERS = get_args(Tier)
SCENARIO_DIRECTORY = Path(__file__).resolve().parents[1] / "scenarios"
SCENARIO_MARK = "kimi_scenario"
_MODEL_SPECIFIC_FEATURES = ("caching", "reasoning", "sampling")


@dataclass(frozen=True)
class Scenario:
    """The arguments of one `scenario` decorator."""

    feature: str
    # On "each" model; on "one" that the case's name selects; on the "first", by default the cheapest;
    # or on "any", if the model is irrelevant.
    on: Literal["each", "one", "first", "any"] = "each"
    having: str | None = None  # An attribute of Model. If it is false, the feature is unsupported by design.
    fits: Callable[..., object] | None = None  # A predicate on the model and the parameters, which filters the cases.
    tier: Tier = "standard"  # The smallest suite that includes the scenario.
    smoke: str | tuple[str, ...] = ()  # The variants that also run in the smoke suite.
    slow: bool = False  # It starts early, as it takes several turns or a long response.
    supporting: bool = False  # It can prove that the feature is broken, but not that it works.
    two_sided: bool = False  # It scripts the upstream, so it exists only with --upstream.
    # "exclusive" and then "first" run before "main", which may depend on their outcome;
    # "early" starts before "first", and may end at any time in "main";
    # "last" if it needs an idle gateway, or makes the upstream fail, which may start a cooldown;
    # "beside" if it mostly waits, and so runs concurrently with all others.
    phase: Phase = "main"
    origin: Origin = "written"  # The source of its requests, if they are generated.
    name: str = ""  # It replaces the function's name in the names of the cases.

    @property
    def is_shared(self) -> bool:
        """Whether its cases run on each model in the standard suite, and expect the same of all of them."""
        is_model_specific = self.having or self.fits or self.feature in _MODEL_SPECIFIC_FEATURES
        return self.on == "each" and self.tier in ("smoke", "standard") and not is_model_specific


def scenario(feature: str, **options: Any) -> pytest.MarkDecorator:
    """Mark a test function, which takes the fixtures `api` and `model`, as a scenario for `feature`.

    `options` are the other fields of `Scenario`.
    """
    mark: pytest.MarkDecorator = getattr(pytest.mark, SCENARIO_MARK)
    return mark.with_args(Scenario(feature, **options))


def variants(name: str, values: Mapping[str, Any] | Collection[str]) -> pytest.MarkDecorator:
    """Parametrize the argument `name` with `values`: strings, or a mapping. Each string or key ends a case's name."""
    arguments = values.values() if isinstance(values, Mapping) else values
    return pytest.mark.parametrize(name, list(arguments), ids=list(values))


both_modes = variants("stream", {"json": False, "stream": True})


def get_case_prefix(path: Path) -> str:
    """Return the prefix of the names of the cases in the scenario module `path`."""
    return _format_case_name(path.stem)


def _format_case_name(identifier: str) -> str:
    return identifier.removeprefix("test_").replace("_", "-")


def build_case(declaration: Scenario, path: Path, function_name: str, variant: str, model: Model) -> Case:
    """Build the case for one `variant` of the scenario `function_name` in `path`, on `model`."""
    # A module with one scenario has the name of that scenario.
    parts = dict.fromkeys([get_case_prefix(path), declaration.name or _format_case_name(function_name)])
    name = ".".join(filter(None, [*parts, variant]))
    model_name = None if declaration.on == "any" else model.name
    case_id = f"{name}@{model_name}" if model_name else name
    rotates = declaration.on in ("one", "first")
    return Case(
        case_id,
        name,
        model_name,
        declaration.feature,
        supporting=declaration.supporting,
        rotates=rotates,
        origin=declaration.origin,
    )


def should_run_on_model(
    declaration: Scenario, case: Case, model: Model, models: list[Model], parameters: dict[str, Any]
) -> bool:
    """Return whether `case` runs on `model`, given all selected `models` and the test's `parameters`."""
    eligible_models = [
        candidate for candidate in models if declaration.fits is None or declaration.fits(candidate, **parameters)
    ]
    if declaration.on == "each" or not eligible_models:
        return model in eligible_models
    index = crc32(case.name.encode()) % len(eligible_models) if declaration.on == "one" else 0
    return model == eligible_models[index]


def is_in_suite(declaration: Scenario, case: Case, suite: str, include: list[str]) -> bool:
    """Return whether `case` belongs to `suite` or matches a pattern in `include`."""
    smoke_variants = [declaration.smoke] if isinstance(declaration.smoke, str) else declaration.smoke or ()
    tier = "smoke" if any(case.name.endswith(f".{variant}") for variant in smoke_variants) else declaration.tier
    return TIERS.index(tier) <= TIERS.index(suite) or any(matches_case(pattern, case) for pattern in include)


def matches_filters(case: Case, only: list[str], skip: list[str]) -> bool:
    """Return whether `case` matches a pattern in `only`, if there is any, and none in `skip`."""

    def matches_pattern(pattern: str) -> bool:
        return pattern.lower() == case.feature or matches_case(pattern, case)

    return (not only or any(map(matches_pattern, only))) and not any(map(matches_pattern, skip))
