"""Detects changes in the structure of responses, in which requests are accepted, and in which features work."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from conformance.core.grouping import group_by
from conformance.drift.metric import Difference, Metric, Sample, get_case_key
from conformance.results.model import ChangeSignature, Observation
from conformance.results.record import CaseRecord
from conformance.results.response_shape import ABSENT, EVENT_ORDER


def get_field_title(field: str) -> str:
    """Return the title of a change in `field`. The fields of an error body change together."""
    return "error bodies" if field.startswith(("body.", "error.")) else field


class ShapeMetric(Metric):
    """The types and constant values of response fields, and the order of events."""

    name = "shape"

    @cached_property
    def _alternating_values(self) -> dict[str, set[str]]:
        """The values between which each field alternates. A context that was rarely seen has only some of them."""
        alternating_values = defaultdict(set)
        for state in self.reference.snapshot.models.values():
            for values_by_field in state.facts.values():
                for field, values in values_by_field.items():
                    if len(values) > 1:
                        alternating_values[field].update(values)
        return alternating_values

    def compare(self, sample: Sample) -> Iterator[Difference]:
        for model in sorted({key.model for key in sample.cases if key in self.reference.cases}):
            old, new = self.reference.snapshot.models[model].facts, sample.snapshot.models[model].facts
            for context in sorted(old.keys() & new.keys()):
                for field in sorted({*old[context], *new[context]}):
                    old_values, new_values = (shape[context].get(field, [ABSENT]) for shape in (old, new))
                    if old_values != new_values:
                        yield from self._compare_field(sample, model, context, field, old_values, new_values)

    def _compare_field(
        self, sample: Sample, model: str, context: str, field: str, old_values: list[str], new_values: list[str]
    ) -> Iterator[Difference]:
        added_values = set(new_values).difference(old_values)
        if self._alternating_values[field].issuperset(old_values):
            added_values -= self._alternating_values[field]
        # A new value beside a known one may come from a case that the reference lacks.
        has_new_cases = any(key.model == model and key not in self.reference.cases for key in sample.cases)
        if len(added_values) < len(new_values) and has_new_cases:
            return
        records = [
            record for record in sample.records if get_case_key(record).model == model and context in record.facts
        ]
        before, after = " or ".join(old_values), " or ".join(new_values)
        for value in sorted(added_values):
            is_additive = old_values in ([ABSENT], ["null"]) and value != ABSENT
            is_additive |= field == EVENT_ORDER and _is_subsequence(old_values[0], value)
            case_ids = [record.case.id for record in records if value in record.facts[context].get(field, [ABSENT])]
            yield Difference(
                ChangeSignature(self.name, (field,), value),
                "additive" if is_additive else "breaking",
                "format",
                get_field_title(field),
                before,
                after,
                f"{field} in {context}: {before} → {after}",
                [model],
                case_ids,
                context=context,
                is_unstable=len(new_values) > 1,
            )

    def can_show(self, change: Observation, record: CaseRecord, sample: Sample) -> bool:
        return any(context in record.facts for context in change.contexts)


def _is_subsequence(old_order: str, new_order: str) -> bool:
    remaining_events = iter(new_order.split())
    return all(event in remaining_events for event in old_order.split())


class AcceptanceMetric(Metric):
    """Whether each request is accepted, or how it is refused."""

    name, confirming_case_count = "acceptance", 1

    def compare(self, sample: Sample) -> Iterator[Difference]:
        for key, case in sample.cases.items():
            before, after = self.reference.cases.get(key, case).answer, case.answer
            if before == after:
                continue
            old_status, new_status = before.partition(",")[0], after.partition(",")[0]
            yield Difference(
                ChangeSignature(self.name, (key.name,), after),
                "additive" if after == "accepted" else "breaking",
                "availability" if before == "accepted" else "format",
                get_field_title("error.type") if old_status == new_status else f"requests that were {old_status}",
                before,
                after,
                f"{key.name}: {before} → {after}",
                [key.model],
                [key.id],
            )


class FeatureMetric(Metric):
    """Whether each feature has a conclusive case on each model."""

    name, confirming_case_count = "feature", 2

    def compare(self, sample: Sample) -> Iterator[Difference]:
        keys_by_feature = group_by(sample.cases, lambda key: (key.model, sample.cases[key].feature))
        for (model, feature), keys in keys_by_feature.items():
            if not feature or any(sample.cases[key].conclusive for key in keys):
                continue
            working_keys = [
                key for key, case in self.reference.cases.items() if case.feature == feature and case.conclusive
            ]
            if case_ids := [key.id for key in working_keys if key in keys]:
                yield Difference(
                    ChangeSignature(self.name, (feature,), "inconclusive"),
                    "breaking",
                    "availability",
                    f"the feature {feature}",
                    "works",
                    "inconclusive",
                    f"On {model}, no case was conclusive in any repetition.",
                    [model],
                    case_ids,
                    test="always",
                )
