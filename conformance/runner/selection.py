"""Selects the cases of a run by suite, model, --only and --skip."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path

from msgspec.structs import replace

from conformance.core.grouping import group_by
from conformance.results.baseline import Entry
from conformance.results.model import ACCESS, Case, matches_case, remove_model
from conformance.runner.context import RunContext
from conformance.runner.manifest import Manifest
from conformance.runner.scenario import TIERS, Scenario, build_case, matches_filters
from conformance.runner.settings import Settings


@dataclass
class Selection:
    """The collected cases, partitioned by whether they run."""

    selected: list[Case] = field(default_factory=list)
    unselected: list[Case] = field(default_factory=list)
    not_recorded: list[Case] = field(default_factory=list)  # Selected, but absent from the replayed recording.
    errors: list[str] = field(default_factory=list)  # Errors that make the run incomplete.


def may_select(context: RunContext, declaration: Scenario, path: Path, function_name: str) -> bool:
    """Return whether the run may need a case of the scenario `function_name` in `path`, whatever its variants are."""
    settings = context.settings
    if declaration.two_sided and not context.has_upstream:
        return False
    # A baseline needs the unselected cases too.
    if settings.include or settings.baseline:
        return True
    if not declaration.smoke and TIERS.index(declaration.tier) > TIERS.index(settings.suite):
        return False
    case = build_case(declaration, path, function_name, "", context.models[0])
    patterns = [remove_model(pattern) for pattern in settings.only]
    may_name_variant = any("*" in pattern or pattern.lower().startswith(case.name) for pattern in patterns)
    return may_name_variant or matches_filters(case, patterns, [])


def select_cases(
    context: RunContext, suite_cases: list[Case], other_cases: list[Case], manifest: Manifest | None
) -> Selection:
    """Select among `suite_cases`, or among the cases of a replay's `manifest`. `other_cases` are never selected."""
    settings = context.settings
    selection = Selection(unselected=list(other_cases))
    candidates = suite_cases
    if manifest:
        candidates = manifest.cases
        recorded_ids = {case.id for case in manifest.cases}
        rotating_names = {case.name for case in manifest.cases if case.rotates}
        for case in suite_cases:
            if case.id not in recorded_ids:
                selection.unselected.append(case)
                is_selected = all(matches_filters(case, options.only, options.skip) for options in (manifest, settings))
                if is_selected and case.name not in rotating_names:
                    selection.not_recorded.append(case)
    for case in candidates:
        passes_filters = case.name == ACCESS or matches_filters(case, settings.only, settings.skip)
        if passes_filters and (case.model is None or case.model in context.aliases):
            selection.selected.append(case)
        else:
            selection.unselected.append(case)
    known_cases = candidates + [Case(f"{ACCESS}@{name}", ACCESS, name) for name in context.aliases]
    for pattern in settings.only + settings.include:
        if not any(matches_filters(case, [pattern], []) for case in known_cases):
            message = f"No case of the {settings.suite} suite matches {pattern!r}. --dry-run lists them."
            selection.errors.append(message)
    selects_preflight = any(remove_model(pattern) == ACCESS for pattern in settings.only)
    if all(case.name == ACCESS for case in selection.selected) and not selects_preflight:
        selection.errors = selection.errors or ["No case was selected."]
    if len({case.id for case in selection.selected}) < len(selection.selected):
        selection.errors.append("Two scenarios have the same name. Rename one, or its file.")
    return selection


def distribute_cases(selection: Selection, shared_ids: set[str], settings: Settings, entries: list[Entry]) -> None:
    """In a whole standard gate, leave each case of `shared_ids` in `selection` on only some of the models.

    A case stays if one of the baseline's `entries` needs it to become stale.
    """

    def sends_pairs(cases: list[Case]) -> bool:
        return any((case.feature, case.origin) == ("relay", "fresh") for case in cases)

    # Only the generated conversations pair each model with every feature.
    is_whole_gate = sends_pairs(selection.selected) and not (sends_pairs(selection.unselected) or settings.only)
    shared = [case for case in selection.selected if case.id in shared_ids]
    if not is_whole_gate or settings.suite != "standard" or len({case.model for case in shared}) == 1:
        return
    patterns = [*(entry.seen_in or entry.cases) for entry in entries]
    omitted = {
        case.id: case
        for case in _iter_redundant_cases(shared)
        if not any(matches_case(pattern, case) for pattern in patterns)
    }
    selection.unselected += omitted.values()
    selection.selected = [
        replace(case, rotates=True) if case.id in shared_ids else case
        for case in selection.selected
        if case.id not in omitted
    ]


def _iter_redundant_cases(cases: list[Case]) -> Iterator[Case]:
    """Yield those of `cases` without which each name still runs on one model, and each feature on every model."""
    for feature_cases in group_by(cases, attrgetter("feature", "supporting")).values():
        cases_by_name = group_by(feature_cases, attrgetter("name"))
        for name_index, model_cases in enumerate(cases_by_name.values()):
            # Supporting cases cannot prove that a model has the feature, so one model is enough for each.
            period = len(model_cases) if model_cases[0].supporting else min(len(model_cases), len(cases_by_name))
            yield from (case for index, case in enumerate(model_cases) if (index - name_index) % period)
