"""Diagnoses one failure: reproduces it, minimizes its conversation, and derives its trigger conditions."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from conformance.diagnosis.counterexamples import PatternRefiner, Sample, iter_samples
from conformance.diagnosis.examples import build_example
from conformance.diagnosis.experiments import Experimenter, Outcome
from conformance.diagnosis.pattern_builder import PatternBuilder
from conformance.diagnosis.reducer import reduce_structure
from conformance.diagnosis.search import BudgetExhaustedError, Search
from conformance.recording.conversation import Steps
from conformance.results.groups import FailureGroup, Reproducer
from conformance.results.patterns import EDITED_TEXT, Condition, Pattern, matches_edited_text
from conformance.results.signatures import Occurrence, Variant

_MAX_EXPERIMENT_COUNT = 400
_MAX_FORMAT_EXPERIMENT_COUNT = 80
_VERIFICATION_COUNT = 3
# Which of these describes a rewritten text depends on its length.
_REWRITING_KINDS = ("deleted", "inserted", "replaced")


class Reduction:
    """Finds the smallest conversation that fails like `seed`, in a way for which `is_explained` is false.

    Its pattern is tested against `samples`, the other exchanges of the run.
    """

    def __init__(
        self,
        experimenter: Experimenter,
        seed: Occurrence,
        is_explained: Callable[[Occurrence], bool],
        samples: Sequence[Sample],
    ) -> None:
        self._experimenter, self._seed, self._is_explained = experimenter, seed, is_explained
        self._edit_kinds: tuple[str, ...] = ()
        self._samples = list(samples)

    def find_failure(self, outcome: Outcome) -> Occurrence | None:
        """Return the failure under reduction, if `outcome` shows it."""
        markers = {"", *(request.correlation_id for request in outcome.requests.values())}
        candidates = (
            occurrence
            for occurrence in outcome.occurrences
            if occurrence.signature[:3] == self._seed.signature[:3]
            and (not self._edit_kinds or occurrence.edit.kind in self._edit_kinds)
            # A restarted gateway would not leak from traffic outside the experiment.
            and occurrence.violation.foreign_marker in markers
            and not self._is_explained(occurrence)
        )
        failure = next(candidates, None)
        return None if failure is None or self._experimenter.is_caused_by_request(failure, outcome) else failure

    def reproduce(self, steps: Steps) -> Occurrence | None:
        """Return the failure under reduction, if the conversation `steps` shows it."""
        outcome = self._run_experiment(steps)
        self._samples += iter_samples(outcome)
        return self.find_failure(outcome)

    def _run_experiment(self, steps: Steps) -> Outcome:
        return self._experimenter.run_experiment_once(steps, self._seed.rule.attempt_count)

    def _reproduces(self, steps: Steps) -> bool:
        return self.reproduce(steps) is not None

    def _shows_signature(self, steps: Steps) -> bool:
        return any(other.signature == self._seed.signature for other in self._run_experiment(steps).occurrences)

    def reduce(self, steps: Steps) -> FailureGroup | None:
        """Reduce the failing conversation `steps`. Return None if the result does not fail every time."""
        context, rule = self._experimenter.context, self._seed.rule
        max_count = _MAX_FORMAT_EXPERIMENT_COUNT if rule.has_one_cause else _MAX_EXPERIMENT_COUNT
        search = Search(steps, self._reproduces, context.profile, max_count)
        builder = PatternBuilder(search, [model.name for model in context.usable_models], self._shows_signature)
        is_exact = False
        with suppress(BudgetExhaustedError):
            reduce_structure(search)
            # From here on, a variation that fails in another way must not count as a wildcard.
            kind = (self.reproduce(search.steps) or self._seed).edit.kind
            self._edit_kinds = _REWRITING_KINDS if kind in _REWRITING_KINDS else (kind,)
            builder.build()
            is_exact = builder.is_complete
        outcomes = [
            self._experimenter.run_experiment(search.steps, rule.attempt_count) for _ in range(_VERIFICATION_COUNT)
        ]
        outcome, failure = outcomes[0], self.find_failure(outcomes[0])
        if not (failure and all(map(self.find_failure, outcomes))):
            return None
        conditions = builder.conditions
        if is_exact and len(search.steps) == 1:
            failing = Sample(search.steps, outcome.occurrences)
            refiner = PatternRefiner(
                failing, failure.signature, conditions, self._run_experiment, self._reproduces, search.is_valid
            )
            is_exact, conditions = refiner.exclude_counterexamples(self._samples, context.profile), refiner.conditions
        simplified = _simplify_conditions(conditions, failure)
        pattern = tuple(condition for condition in simplified if Variant(when=(condition,)).has_pattern(failure))
        paths = () if any(condition.path == EDITED_TEXT for condition in pattern) else (failure.signature.path,)
        group = build_group(failure, outcome, search.steps, rule.attempt_count)
        group.status = "reduced" if is_exact and pattern == simplified else "reproduced"
        group.variant = Variant(rule.id, paths, failure.edit.kind or None, failure.edit.value or None, pattern)
        return group


def build_group(failure: Occurrence, outcome: Outcome, steps: Steps, copies: int) -> FailureGroup:
    """Build the group whose reproducer is `copies` of `steps`, which showed `failure` in `outcome`."""
    signatures = {other.signature for other in outcome.occurrences if other.level == "error"} - {failure.signature}
    known = [Variant(rule, (path,), edit or None, value or None) for rule, _, path, edit, value in sorted(signatures)]
    return FailureGroup(
        failure,
        "unreproduced",
        reproducer=Reproducer(steps, failure.rule.id, copies, known),
        observed=outcome.occurrences,
        example=build_example(failure, outcome.exchanges),
    )


def _simplify_conditions(conditions: list[Condition], failure: Occurrence) -> Pattern:
    """Return `conditions` in terms of the text that `failure` edits, and without those that others imply."""
    edited_path, converted = failure.signature.path, set()
    for condition in conditions:
        on_edited_text = Condition(EDITED_TEXT, condition.operator, condition.operand)
        is_on_text = condition.operator in ("matches", "length") and condition.path.endswith(
            edited_path.rpartition(".")[2]
        )
        is_edited = is_on_text and failure.edit.text and matches_edited_text(on_edited_text, failure.edit)
        converted.add(on_edited_text if is_edited else condition)

    def is_presence(condition: Condition) -> bool:
        return (condition.operator, condition.operand) in (("present", ""), ("size", 1))

    def get_scope(condition: Condition) -> str:
        path = edited_path if condition.path == EDITED_TEXT else condition.path
        # `properties` only leads to the keywords below it.
        path = path.removesuffix("properties") if is_presence(condition) and ".." in path else path
        return path.replace("_output]", "]").replace("tools[function]", "tools[*]")

    def implies(stronger: Condition, weaker: Condition) -> bool:
        if stronger.operator.endswith("follows") and weaker in (
            Condition(str(stronger.operand)),
            Condition(stronger.path, "follows", stronger.operand),
        ):
            return weaker != stronger
        if weaker == Condition("input[*]") and stronger.operator != "absent":
            return stronger.path.startswith("input[") and stronger.path not in ("input[*]", "input[user].content")
        if (weaker.operator, weaker.operand, stronger.operator) == ("count", 2, "repeats"):
            return get_scope(stronger).startswith(get_scope(weaker))
        if stronger.operator in ("absent", "none of") or not get_scope(stronger).startswith(get_scope(weaker)):
            return False
        if (weaker.operator, weaker.operand) == (stronger.operator, stronger.operand):
            return weaker.operator in ("present", "size", "count", "repeats") and (
                len(get_scope(stronger)),
                len(stronger.path),
            ) > (len(get_scope(weaker)), len(weaker.path))
        return is_presence(weaker)

    retained = [condition for condition in converted if not any(implies(other, condition) for other in converted)]
    # If a message must follow the user's, that implies a second user message, or one only ends the input.
    if any((condition.operator, condition.operand) == ("follows", "input[user]") for condition in retained):
        retained = [condition for condition in retained if condition != Condition("input[user]", "count", 2)]
    return tuple(sorted(retained, key=lambda condition: (condition.path in ("stream", "model"), repr(condition))))
