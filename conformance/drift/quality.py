"""The quality metric: success rates and reasoning lengths, which change abruptly or over several runs."""

from collections.abc import Iterator
from math import log
from typing import NamedTuple

from conformance.drift.metric import Difference, Metric, Sample
from conformance.metrics.aggregates import RATES, Proportion, Quality, sum_by_key
from conformance.metrics.statistics import SIGNIFICANCE_LEVEL, compute_length_p_value, compute_proportion_p_value
from conformance.results.model import ChangeSignature, ConfirmationTest, Observation
from conformance.results.record import CaseRecord, sum_quality_by_model

QualityByModel = dict[str, Quality]

REASONING = "reasoning"
TITLES = {
    "calls": "how often a tool is called when it should be",
    "arguments": "how often arguments fit the schema",
    "format": "how often the format is kept",
    "answers": "how often answers are right",
    "served": "how often valid requests are served",
    REASONING: "how much the model reasons",
}
_MIN_RATE_CHANGE, _MIN_LENGTH_FACTOR = 0.05, 1.25
# A decline with a smaller p-value justifies more requests. Each pass must halve it.
_CHEAP_FOLLOW_UP_P_VALUE, _EXPENSIVE_FOLLOW_UP_P_VALUE = 0.15, 0.01
_MAX_CHEAP_OUTPUT_TOKENS = 3000
_CASE_COUNT_PER_MODEL = 10
_ANCHOR_RUN_COUNT = 3  # A gradual change is measured from the first runs, so that it never becomes the baseline.
_WINDOW_SIZES = (3, 7)


class _Comparison(NamedTuple):
    """One statistic of some models in two samples."""

    statistic: str  # A key of RATES, or an effort.
    models: tuple[str, ...]
    is_higher: bool
    before: object
    after: object
    p_value: float

    @property
    def signature(self) -> ChangeSignature:
        subject = (self.statistic,) if self.statistic in RATES else (REASONING, self.statistic)
        return ChangeSignature(QualityMetric.name, subject, "higher" if self.is_higher else "lower")

    @property
    def is_improvement(self) -> bool:
        return self.is_higher and self.statistic in RATES


class QualityMetric(Metric):
    """How often the model does as it is asked, and how long it reasons. The passes of a run are pooled."""

    name = "quality"
    confirming_case_count = 3 * _CASE_COUNT_PER_MODEL

    def compare(self, sample: Sample) -> Iterator[Difference]:
        reference, observed = self.reference.snapshot.quality, _pool_passes(sample)
        # An earlier run may have had a burst of failures, which must not become the baseline.
        previous = [_drop_served_rate(run.quality) for run in self.unchanged_runs if run.quality not in ({}, reference)]
        for comparison in _compare_statistics(sum_by_key(reference, *previous), observed):
            may_be_burst = comparison.statistic == "served" and sample.records and not sample.previous_passes
            if comparison.p_value < SIGNIFICANCE_LEVEL and not may_be_burst:
                yield self._build_difference(comparison, sample, "now")
            elif self._needs_more_data(comparison, sample):
                yield self._build_difference(comparison, sample, "now", "trend")
        anchor = sum_by_key(reference, *previous[:_ANCHOR_RUN_COUNT])
        recent = previous[_ANCHOR_RUN_COUNT:]
        if not recent:
            return
        # One bad run in the window is no gradual change, unless the current run deviates too.
        current_deviations = {comparison[:3] for comparison in _compare_statistics(anchor, observed)}
        for size in _WINDOW_SIZES:
            window = [*recent[1 - size :], _drop_served_rate(observed)]
            for comparison in _compare_statistics(anchor, sum_by_key(*window)):
                if comparison.p_value < SIGNIFICANCE_LEVEL and comparison[:3] in current_deviations:
                    yield self._build_difference(comparison, sample, f"over the last {len(window)} runs")

    def _needs_more_data(self, comparison: _Comparison, sample: Sample) -> bool:
        """Return whether `comparison`, which is not significant, justifies another pass after `sample`."""
        if comparison.signature in self.confirmed_signatures:
            return True
        output_tokens = sum(record.spent.output_tokens for record in _select_cheapest(comparison, sample))
        is_cheap = output_tokens < _MAX_CHEAP_OUTPUT_TOKENS and comparison.statistic != "served"
        limit = _CHEAP_FOLLOW_UP_P_VALUE if is_cheap else _EXPENSIVE_FOLLOW_UP_P_VALUE
        return not comparison.is_improvement and comparison.p_value < limit / 2.0 ** len(sample.previous_passes)

    def _build_difference(
        self, comparison: _Comparison, sample: Sample, period: str, test: ConfirmationTest = "significant"
    ) -> Difference:
        statistic, models, _, before, after, _ = comparison
        effort = "" if statistic in RATES else f" at the effort {statistic}"
        return Difference(
            comparison.signature,
            "fixed" if comparison.is_improvement else "breaking",
            "content",
            TITLES[comparison.signature.subject[0]],
            str(before),
            str(after),
            f"On {', '.join(models)}{effort}: {before} before, and {after} {period}.",
            models,
            [record.case.id for record in _select_cheapest(comparison, sample)],
            test,
        )

    def can_show(self, change: Observation, record: CaseRecord, sample: Sample) -> bool:
        return _has_statistic(record, change.signature.subject[-1])


def _pool_passes(sample: Sample) -> QualityByModel:
    """Return the quality over `sample` and the passes before it."""
    if not sample.records:
        return sample.snapshot.quality
    first, *confirmations = (sum_quality_by_model(item.records) for item in (*sample.previous_passes, sample))
    # Requests fail in bursts, so only the confirmation passes can show that fewer are served.
    return sum_by_key(_drop_served_rate(first), *confirmations) if confirmations else first


def _has_statistic(record: CaseRecord, statistic: str) -> bool:
    return statistic in record.quality.rates or statistic in record.quality.reasoning


def _select_cheapest(comparison: _Comparison, sample: Sample) -> list[CaseRecord]:
    """Return the cases of the first pass that give the statistic of `comparison` under the lowest output limits."""
    records = [
        record
        for record in sample.first_pass.records
        if record.case.model in comparison.models and _has_statistic(record, comparison.statistic)
    ]
    records.sort(key=lambda record: record.spent.dollars or 0)
    records.sort(key=lambda record: max(limit or 10**9 for limit in record.limits))
    return records[: _CASE_COUNT_PER_MODEL * len(comparison.models)]


def _drop_served_rate(quality_by_model: QualityByModel) -> QualityByModel:
    return {
        model: Quality(quality.rates | {"served": Proportion()}, quality.reasoning)
        for model, quality in quality_by_model.items()
    }


def _compare_statistics(reference: QualityByModel, observed: QualityByModel) -> Iterator[_Comparison]:
    """Yield the statistics that differ by enough to matter, for each model and for all models together."""
    models = sorted(reference.keys() & observed.keys())
    for group in dict.fromkeys([tuple(models), *((model,) for model in models)]):
        for name in RATES:
            pairs = [(reference[model].get_rate(name), observed[model].get_rate(name)) for model in group]
            before, after = _merge_proportions([pair for pair in pairs if pair[0].trial_count and pair[1].trial_count])
            is_higher = after.rate > before.rate
            # The reference may include an outage, so fewer failures are no change.
            if abs(after.rate - before.rate) >= _MIN_RATE_CHANGE and not (is_higher and name == "served"):
                yield _Comparison(name, group, is_higher, before, after, compute_proportion_p_value(before, after))
    # Models reason at different lengths, so they are not pooled.
    for model in models:
        for effort in sorted(reference[model].reasoning.keys() & observed[model].reasoning.keys()):
            old, new = reference[model].reasoning[effort], observed[model].reasoning[effort]
            log_ratio = log(new.typical_tokens / old.typical_tokens)
            if abs(log_ratio) >= log(_MIN_LENGTH_FACTOR):
                yield _Comparison(effort, (model,), log_ratio > 0, old, new, compute_length_p_value(old, new))


def _merge_proportions(pairs: list[tuple[Proportion, Proportion]]) -> tuple[Proportion, Proportion]:
    """Sum `pairs` over models. The reference is scaled down to the observed mix, so that the mix has no effect."""
    scale = min((before.trial_count / after.trial_count for before, after in pairs), default=0)
    success_count = sum(before.rate * after.trial_count * scale for before, after in pairs)
    observed = sum((after for _, after in pairs), Proportion())
    return Proportion(round(success_count), round(observed.trial_count * scale)), observed
