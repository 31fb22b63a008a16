"""Derives the next snapshot from the stored one and the current behavior."""

from collections.abc import Sequence
from copy import deepcopy

from conformance.core.grouping import deduplicate
from conformance.drift.metric import Difference, Sample
from conformance.drift.quality import QualityMetric
from conformance.results.response_shape import merge_shapes
from conformance.results.snapshot import ModelState, Snapshot
from conformance.rules.registry import get_category

_SUITES = ("", "smoke", "standard", "deep")


def merge_snapshots(reference: Snapshot, current: Snapshot, differences: Sequence[Difference]) -> Snapshot:
    """Return `reference`, updated with `current` and its confirmed `differences`. A narrower run narrows nothing."""
    merged = deepcopy(reference)
    merged.version, merged.profile_file = current.version, current.profile_file
    merged.suite = max(reference.suite, current.suite, key=_SUITES.index)
    merged.model_order = deduplicate(reference.model_order + current.model_order)
    merged.aliases |= current.aliases
    merged.levels |= current.levels
    merged.blocked = sorted(set(reference.blocked).difference(key.id for key in Sample(current).cases))
    # With fewer models, a case that runs on only one moves to a model on which no later run has it.
    adds_cases = not set(current.model_order) < set(reference.model_order)
    has_new_bill = any(difference.costs for difference in differences)
    has_new_quality = any(difference.signature.metric == QualityMetric.name for difference in differences)
    for model, state in current.models.items():
        target = merged.models.setdefault(model, ModelState())
        target.cases |= {name: case for name, case in state.cases.items() if adds_cases or name in target.cases}
        merge_shapes(target.facts, state.facts)
        # The metrics of a much smaller run would make later comparisons less sensitive.
        is_large_sample = 2 * len(state.cases) > len(target.cases)
        if state.output_rates and (is_large_sample or has_new_bill):
            _set_unit(merged, is_recounted=current.recounted)
            # The old rate of a kind of output that did not occur may be outdated too.
            target.output_rates = state.output_rates
        if model in current.quality and (is_large_sample or has_new_quality):
            merged.quality[model] = current.quality[model]
        target.judged = sorted({*target.judged, *state.judged})
    for difference in differences:
        # A stable change replaces the old value, and does not join it.
        if difference.context and not difference.is_unstable:
            (model,), (field,) = difference.models, difference.signature.subject
            changed = reference.models[model].facts[difference.context]
            for context, fields in reference.models[model].facts.items():
                # An object of the same kind may not have occurred in this run, and has presumably changed too.
                is_same_kind = fields.keys() == changed.keys() and fields.get(field) == changed.get(field)
                if context == difference.context or (is_same_kind and context not in current.models[model].facts):
                    merged.models[model].facts[context][field] = [difference.signature.value]
    return merged


def _set_unit(snapshot: Snapshot, *, is_recounted: bool) -> None:
    """Set whether `snapshot` was taken with the tokenizer. A change discards all that depends on it."""
    if snapshot.recounted != is_recounted:
        snapshot.recounted = is_recounted
        for state in snapshot.models.values():
            state.output_rates = {}
            state.judged = [rule_id for rule_id in state.judged if get_category(rule_id) != "token-count"]
