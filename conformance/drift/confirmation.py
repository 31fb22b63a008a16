"""The confirmation loop: runs cases again until each suspected or open change is shown to be present or absent."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from conformance.drift.comparison import Comparator
from conformance.drift.metric import Difference, Metric, Sample
from conformance.drift.reruns import CaseRerunner
from conformance.results.model import ChangeState, ConfirmationTest, Observation, Presence
from conformance.rules.registry import IMPACTS

_MAX_PASS_COUNT = 9
_MAX_CONSTANT_CASE_COUNT = 2  # A rule on a whole run needs more than one response.
# For each test, strongest first: the passes with a difference that confirm it, and those without it that refute it.
# If a model errs in one call of five, a case with two calls fails in ten passes once in 27,000 times.
_REQUIRED_PASS_COUNTS: dict[ConfirmationTest, tuple[float, int]] = {
    "significant": (1, 1),
    "repeat": (2, 2),
    "always": (10, 1),
    "trend": (float("inf"), 1),
}


@dataclass
class Candidate:
    """A change that this run has to confirm or refute."""

    observation: Observation
    state: ChangeState = "suspected"  # Before this run's evidence.
    differences: list[Difference] = field(default_factory=list)  # From the first pass that showed it.
    present_count: int = 0
    absent_count: int = 0

    @property
    def presence(self) -> Presence:
        required_present_count, required_absent_count = _REQUIRED_PASS_COUNTS[self.observation.test]
        if self.state == "confirmed":
            # The earlier confirmation counts as one pass, and it takes one more to refute it.
            required_present_count, required_absent_count = required_present_count - 1, required_absent_count + 1
        if self.present_count >= max(required_present_count, 1):
            return "present"
        return "absent" if self.absent_count >= required_absent_count else "not observed"

    @property
    def is_optional(self) -> bool:
        """A trend is no evidence of a change, so the run is complete without following it up."""
        return self.observation.test == "trend" and self.state == "suspected"

    @property
    def is_reportable(self) -> bool:
        """Neither a trend nor a model's mistake that did not repeat is worth a note."""
        return not self.is_optional and (self.observation.test, self.presence) != ("always", "absent")

    @property
    def is_tracked(self) -> bool:
        """Whether the history records it. A new difference that was refuted at once was never a change."""
        return self.state != "suspected" or (not self.is_optional and self.presence != "absent")

    def record_pass(self, differences: list[Difference], sample: Sample, metric: Metric) -> None:
        """Count `sample`, which has `differences` with this candidate's signature."""
        case_ids = self.observation.cases
        if differences:
            test = next(test for test in _REQUIRED_PASS_COUNTS if any(item.test == test for item in differences))
            differences = [difference for difference in differences if difference.test == test]
            showing_ids = {*difference.case_ids for difference in differences}
            if test != self.observation.test or not self.differences:
                self.differences = differences
                self.observation = _update_observation(
                    self.observation, differences, sample, metric.confirming_case_count
                )
                self.present_count = 1
                return
            if test == "always":
                # It has to be the same case every time.
                case_ids = [case_id for case_id in case_ids if case_id in showing_ids][:_MAX_CONSTANT_CASE_COUNT]
            if case_ids:
                self.observation = replace(self.observation, cases=case_ids)
                self.present_count += 1
                return
        self.absent_count += self._is_refuted_by(sample, metric)

    def _is_refuted_by(self, sample: Sample, metric: Metric) -> bool:
        """Return whether `sample`, which does not show the change, would have shown it on each of its models."""
        case_ids = self.observation.cases
        records = [record for record in sample.records if record.case.id in case_ids]
        if self.state == "confirmed":
            records = [record for record in records if metric.can_show(self.observation, record, sample)]
        observed_models = {record.case.model or "" for record in records}
        return observed_models == {case_id.partition("@")[2] for case_id in case_ids}


def _update_observation(
    observation: Observation, differences: list[Difference], sample: Sample, max_count: int
) -> Observation:
    """Return `observation` with `max_count` cases of `differences` for each model, and some that `sample` lacks.

    Its current cases come first, and then the cheapest.
    """
    showing_ids = {*difference.case_ids for difference in differences}
    records = [record for record in sample.first_pass.records if record.case.id in showing_ids]
    records.sort(key=lambda record: (record.case.id not in observation.cases, record.spent.output_tokens))
    case_ids, counts_by_model = [], Counter[str | None]()
    for record in records:
        counts_by_model[record.case.model] += 1
        if counts_by_model[record.case.model] <= max_count:
            case_ids.append(record.case.id)
    case_ids += sorted(showing_ids.difference(record.case.id for record in records))[:max_count]
    return replace(
        observation,
        test=differences[0].test,
        impact=min((difference.impact for difference in differences), key=IMPACTS.index),
        cases=case_ids or observation.cases,
        contexts=sorted({difference.context for difference in differences} - {""}),
    )


def confirm_changes(
    comparator: Comparator, sample: Sample, open_candidates: Sequence[Candidate], rerunner: CaseRerunner
) -> tuple[list[Candidate], list[Sample]]:
    """Evaluate `open_candidates` and the differences in `sample`, with as many passes by `rerunner` as they need.

    Return all candidates, worst impact first, and the samples of the confirmation passes.
    """
    differences = comparator.find_differences(sample)
    candidates_by_signature = {signature: Candidate(Observation(signature)) for signature in differences}
    candidates_by_signature |= {candidate.observation.signature: candidate for candidate in open_candidates}
    candidates = pending = list(candidates_by_signature.values())
    passes = [sample]
    while True:
        for candidate in pending:
            signature = candidate.observation.signature
            candidate.record_pass(differences.get(signature, []), passes[-1], comparator.metrics[signature.metric])
        candidates.sort(key=lambda candidate: (candidate.is_optional, IMPACTS.index(candidate.observation.impact)))
        pending, case_ids = [], set[str]()
        for candidate in candidates:
            extended_ids = case_ids.union(candidate.observation.cases)
            if candidate.presence == "not observed" and rerunner.can_run(extended_ids, candidate.is_optional):
                pending.append(candidate)
                case_ids = extended_ids
        if not pending or len(passes) > _MAX_PASS_COUNT:
            return candidates, passes[1:]
        passes.append(rerunner.take_sample(rerunner.run_cases(case_ids), tuple(passes)))
        differences = comparator.find_differences(passes[-1])
