"""Compares a run's measurements with the stored snapshot, using every drift metric."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from conformance.drift.billing import CacheMetric, InputMetric, OutputMetric
from conformance.drift.metric import Difference, Sample
from conformance.drift.quality import QualityMetric
from conformance.drift.shape import AcceptanceMetric, FeatureMetric, ShapeMetric
from conformance.drift.violations import RuleMetric
from conformance.results.model import ChangeSignature, DriftRun
from conformance.rules.evaluation import RULES
from conformance.spec.profile import Profile

# The rules come after the shape, on whose differences some of theirs depend.
_METRICS = (
    ShapeMetric,
    AcceptanceMetric,
    FeatureMetric,
    RuleMetric,
    InputMetric,
    OutputMetric,
    CacheMetric,
    QualityMetric,
)


class Comparator:
    """Holds every metric by its name. The parameters are the fields of `Metric`."""

    def __init__(
        self,
        reference: Sample,
        profile: Profile | None,
        unchanged_runs: Sequence[DriftRun] = (),
        confirmed_signatures: Collection[ChangeSignature] = (),
    ) -> None:
        self.metrics = {
            metric.name: metric(reference, profile, unchanged_runs, confirmed_signatures) for metric in _METRICS
        }

    def find_differences(self, sample: Sample) -> dict[ChangeSignature, list[Difference]]:
        """Return the differences between the reference and `sample`, by signature."""
        changed_fields = set()
        differences = defaultdict(list)
        for metric in self.metrics.values():
            is_same_release = sample.snapshot.version == metric.reference.snapshot.version
            for difference in metric.compare(sample):
                subject = difference.signature.subject
                if isinstance(metric, ShapeMetric):
                    changed_fields.add(subject[0])
                is_schema_rule = isinstance(metric, RuleMetric) and RULES[subject[0]].drift == "needs changed bytes"
                if not is_schema_rule or is_same_release or subject[1] in changed_fields:
                    differences[difference.signature].append(difference)
        return differences
