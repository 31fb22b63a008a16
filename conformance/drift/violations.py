"""Detects changes in which rules a server violates, and in how often it violates the intermittent ones."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from conformance.core.json_values import truncate
from conformance.drift.metric import CaseKey, Difference, Metric, Sample, get_case_key
from conformance.metrics.aggregates import Proportion
from conformance.metrics.billing import has_padded_answers
from conformance.metrics.statistics import SIGNIFICANCE_LEVEL, compute_proportion_p_value
from conformance.results.model import ChangeKind, ChangeSignature, ConfirmationTest, Observation
from conformance.results.record import CaseRecord
from conformance.rules.evaluation import RULES

_MIN_RUNS_FOR_CONSTANT_VIOLATION = 7


class _ViolationKey(NamedTuple):
    model: str
    rule_id: str
    subject: str
    case_name: str  # Only for a rule whose cases are separate defects.


class RunViolations(NamedTuple):
    """The ids of the cases that violated each rule in one run, and of those that gave no evidence."""

    case_ids_by_rule: dict[str, list[str]]
    undecided_ids: list[str]

    def has_passed(self, rule_id: str, case_id: str) -> bool:
        return case_id not in self.case_ids_by_rule.get(rule_id, ()) and case_id not in self.undecided_ids


def summarize_violations(sample: Sample) -> RunViolations:
    """Return the violations in `sample`, in the form in which the history stores them."""
    case_ids_by_rule = defaultdict(list)
    for key, case in sample.cases.items():
        for rule_id in case.breaks:
            case_ids_by_rule[rule_id].append(key.id)
    return RunViolations(dict(case_ids_by_rule), [key.id for key, case in sample.cases.items() if not case.conclusive])


@dataclass
class RuleMetric(Metric):
    """Which rules are violated, and how often the intermittent ones are."""

    name, confirming_case_count = "rule", 3

    def __post_init__(self) -> None:
        self._known_violations = self._find_violations(self.reference)
        self._previous_runs = [summarize_violations(self.reference)]
        self._previous_runs += [
            RunViolations(run.broken, [*run.undecided, *(run.last_checked or ())])
            for run in self.unchanged_runs
            if run.broken is not None
        ]
        self._intermittent_rule_ids = {rule.id for rule in RULES.values() if rule.drift in ("varies", "ignored")}
        if any(has_padded_answers(state.output_rates) for state in self.reference.snapshot.models.values()):
            # Whether a count that is known to be padded exceeds a limit depends on how much the model writes.
            self._intermittent_rule_ids |= {
                rule.id for rule in RULES.values() if rule.drift == "token counts" and rule.category != "token-count"
            }
        for run in self._previous_runs:
            for rule_id, case_ids in run.case_ids_by_rule.items():
                if any(self._has_passed(rule_id, case_id) for case_id in case_ids):
                    self._intermittent_rule_ids.add(rule_id)

    def _has_passed(self, rule_id: str, case_id: str) -> bool:
        return any(run.has_passed(rule_id, case_id) for run in self._previous_runs)

    def _find_violations(self, sample: Sample) -> dict[_ViolationKey, list[CaseKey]]:
        """Return the cases of each violation in `sample` that the run of the reference would have detected too."""
        case_keys = defaultdict(list)
        for key, case in sample.cases.items():
            for rule_id, subjects in case.breaks.items():
                if key not in self.reference.cases or not self._is_comparable(rule_id, key.model, sample):
                    continue
                for subject in subjects:
                    case_name = key.name if RULES[rule_id].per_case else ""
                    case_keys[_ViolationKey(key.model, rule_id, subject, case_name)].append(key)
        return case_keys

    def _is_comparable(self, rule_id: str, model: str, sample: Sample) -> bool:
        """Return whether `rule_id` is checked on `model` in the same way in the reference and in `sample`."""
        old, new, rule = self.reference.snapshot, sample.snapshot, RULES.get(rule_id)
        if not rule or (rule.category == "token-count" and old.recounted != new.recounted):
            return False
        # Some rules are evaluated only when they are violated.
        return rule_id in old.models[model].judged or (old.version == new.version and rule.drift == "compared")

    def compare(self, sample: Sample) -> Iterator[Difference]:
        violations = self._find_violations(sample)
        for violation, keys in violations.items():
            if violation not in self._known_violations and violation.rule_id not in self._intermittent_rule_ids:
                keys = [key for key in keys if self.reference.cases[key].conclusive]
                yield from _build_differences(violation, keys, sample, "kept", "broken")
        for violation, keys in self._known_violations.items():
            if violation not in violations:
                fixed_keys = [key for key in keys if self._is_fixed(violation.rule_id, key, sample)]
                # The violation may depend on the model's choices, so the cases that did not run have to agree.
                missing_keys = [key for key in keys if fixed_keys and key not in sample.cases]
                yield from _build_differences(violation, fixed_keys + missing_keys, None, "broken", "kept")
        for violation, keys in violations.items():
            if violation.rule_id in self._intermittent_rule_ids:
                yield from self._compare_rates(violation, keys, sample)

    def _is_fixed(self, rule_id: str, key: CaseKey, sample: Sample) -> bool:
        """Return whether the case `key` has always violated `rule_id`, and passes it in `sample`."""
        case = sample.cases.get(key)
        if not (case and case.conclusive and rule_id in sample.snapshot.models[key.model].judged):
            return False
        violation_count = sum(key.id in run.case_ids_by_rule.get(rule_id, ()) for run in self._previous_runs)
        was_constant = rule_id not in self._intermittent_rule_ids or (
            violation_count >= _MIN_RUNS_FOR_CONSTANT_VIOLATION and not self._has_passed(rule_id, key.id)
        )
        # A new violation can mask an old one, which is no fix.
        has_new_violation = case.breaks.keys() - self.reference.cases[key].breaks.keys()
        return was_constant and not has_new_violation and self._is_comparable(rule_id, key.model, sample)

    def can_show(self, change: Observation, record: CaseRecord, sample: Sample) -> bool:
        rule_id, key = change.signature.subject[0], get_case_key(record)
        if not self._is_comparable(rule_id, key.model, sample):
            return False
        old_case, case = self.reference.cases[key], sample.cases[key]
        masking_prefixes = tuple(cause.rule_prefix for cause in RULES[rule_id].suppression_rules)
        is_masked = any(
            other_id.startswith(masking_prefixes) for other_id in case.breaks if other_id not in old_case.breaks
        )
        has_run = case.conclusive and (rule_id in record.evaluated_rules or case.answer == old_case.answer)
        return rule_id in case.breaks or (change.signature.value == "broken" and has_run and not is_masked)

    def _compare_rates(self, violation: _ViolationKey, keys: list[CaseKey], sample: Sample) -> Iterator[Difference]:
        """Yield a difference if the intermittent `violation`, which the cases `keys` have, may be more frequent now."""
        rule = RULES[violation.rule_id]
        before, after = self._measure_rates(rule.id, sample)
        # A confirmation pass has the cases that violated the rule, and errors of timing come in bursts.
        is_unbiased = not sample.previous_passes and rule.drift != "ignored"
        if is_unbiased and after.rate > before.rate and compute_proportion_p_value(before, after) < SIGNIFICANCE_LEVEL:
            rates = f"broken in {before}", f"broken in {after}"
            yield from _build_differences(violation, keys, sample, *rates, "significant")
        # A known defect of the server shows only in the cases whose responses happen to trigger it.
        elif violation not in self._known_violations or rule.drift == "varies":
            keys = [key for key in keys if self._has_passed(rule.id, key.id)]
            rates = "kept, or broken at times", "broken every time"
            yield from _build_differences(violation, keys, sample, *rates, "always")

    def _measure_rates(self, rule_id: str, sample: Sample) -> tuple[Proportion, Proportion]:
        """Return how often the cases of `sample` violated `rule_id` in the previous runs, and how often they do now."""
        shared_ids = {key.id for key in sample.cases if key in self.reference.cases}
        violating_ids = shared_ids.intersection(summarize_violations(sample).case_ids_by_rule[rule_id])
        evaluated_ids = {record.case.id for record in sample.records if rule_id in record.evaluated_rules}
        trial_ids = violating_ids | (evaluated_ids or shared_ids)
        before = Proportion()
        for run in self._previous_runs:
            case_ids = shared_ids.intersection(run.case_ids_by_rule.get(rule_id, ()))
            before += Proportion(len(case_ids), len(trial_ids.difference(run.undecided_ids) | case_ids))
        return before, Proportion(len(violating_ids), len(trial_ids))


def _build_differences(
    violation: _ViolationKey,
    keys: list[CaseKey],
    violating_sample: Sample | None,
    before: str,
    after: str,
    test: ConfirmationTest = "repeat",
) -> Iterator[Difference]:
    """Yield a difference for `violation` if any cases `keys` show it. Without a `violating_sample`, it is a fix."""
    if not keys:
        return
    model, rule_id, subject, case_name = violation
    kind: ChangeKind = "fixed"
    if violating_sample:
        kind = "breaking" if violating_sample.snapshot.levels.get(rule_id) == "error" else "additive"
    case_ids = [key.id for key in keys]
    evidence = f"{rule_id} is now {after}{f' for {subject}' if subject else ''}: {truncate(', '.join(case_ids), 120)}"
    signature = ChangeSignature(
        RuleMetric.name, (rule_id, subject, case_name), "broken" if violating_sample else "kept"
    )
    yield Difference(signature, kind, RULES[rule_id].impact, rule_id, before, after, evidence, [model], case_ids, test)
