"""The resolved configuration of a run, with the preflight result of each model."""

import itertools
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from conformance.core.json_values import JsonObject
from conformance.results.model import FailedRequest, FeatureCoverage
from conformance.runner.settings import Settings
from conformance.spec.profile import Model, Profile
from conformance.transport.endpoint import Endpoint


@dataclass(frozen=True)
class PreflightResult:
    """What the preflight request to one model showed."""

    error: str = ""  # Why the model cannot be tested.
    is_reference_model: bool = False  # The reference server was detected behind the target.
    accepted_body: JsonObject | None = None  # The first request body that was served.
    required_fields: JsonObject = field(default_factory=dict)  # What every request must add to be served.
    refuses_effort: bool = False  # If so, only the cases that test `reasoning.effort` send it.


@dataclass(frozen=True, kw_only=True)
class RunContext:
    """Everything that is resolved before the cases of a run start."""

    settings: Settings
    profile: Profile
    models: list[Model]
    aliases: dict[str, str]
    endpoint: Endpoint
    has_upstream: bool
    seed: int
    correlation_id_salt: str  # Runs that share an upstream must not share correlation ids.
    generation_seed: int  # For the few requests that every standard run generates.
    regression_requests: list[FailedRequest]  # Generated requests that failed in earlier drift runs.
    cassette_directory: Path | None  # The directory for cassettes, if they are written.
    preflight_results: dict[str, PreflightResult] = field(default_factory=dict)
    # They limit how often cases do something expensive for one kind of failure. Advancing a counter is atomic.
    counters: dict[Hashable, Iterator[int]] = field(default_factory=lambda: defaultdict(itertools.count))
    throttling_lock: threading.Lock = field(default_factory=threading.Lock)  # Held while the upstream answers 429.
    # For each variant of a generated feature that was sent alone: whether the gateway served it.
    served_variants: dict[tuple[str, int], bool] = field(default_factory=dict)
    coverages: list[FeatureCoverage] = field(default_factory=list)  # One for each case of feature combinations.
    combination_plans: list[Any] = field(default_factory=list)  # For those cases, once the first has drawn them.

    _shared: dict[object, Any] = field(default_factory=dict)

    def get_shared[Value](self, build: Callable[[Profile, list[Model]], Value]) -> Value:
        """Return the result of `build` for the profile and the models, which is computed once for all cases."""
        if build not in self._shared:
            self._shared[build] = build(self.profile, self.models)
        value: Value = self._shared[build]
        return value

    @property
    def usable_models(self) -> list[Model]:
        """The models that passed preflight, or all of them if none did."""
        return [model for model in self.models if not self.get_preflight_result(model).error] or self.models

    def get_preflight_result(self, model: Model) -> PreflightResult:
        """Return the preflight result of `model`, or the default before preflight."""
        return self.preflight_results.get(model.name) or PreflightResult()
