"""Converts the drills' verdicts into the cases, defects and evidence of the results."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from conformance.core.grouping import deduplicate
from conformance.drills.evidence import RUNS_DISAGREE, Drill, Failed, NotEvaluated, Passed, Verdict
from conformance.drills.server import InjectionPoint
from conformance.results.model import Case, Defect, DrillEvidence, DrillOutcome, DrillVerdict, Example, Results
from conformance.results.record import CaseRecord, build_findings
from conformance.rules import drills as rules
from conformance.rules.registry import Rule, Violation
from conformance.rules.suppression import get_rule_level
from conformance.spec.profile import Profile

UNDELIVERED = NotEvaluated(
    "The application did not repeat the requests of its first run, so it never received the fault."
)
_VERDICT_NAMES: dict[type, DrillOutcome] = {Failed: "fails", Passed: "survives", NotEvaluated: "unjudged"}


class Evaluation(NamedTuple):
    """The `verdict` of `drill` at one injection point, with a description of the request and the names of the runs."""

    drill: Drill
    verdict: Verdict
    point: InjectionPoint | None = None  # None if the drill applies nowhere.
    request: str = ""
    run_names: Sequence[str] = ()

    @property
    def subject(self) -> str:
        return "" if self.drill.runs_once else str(self.point)


def build_case(drill: Drill) -> Case:
    return Case(f"drill.{drill.name}", f"drill.{drill.name}", feature="drills")


def summarize_drill(evaluations: list[Evaluation]) -> DrillVerdict:
    """Return the overall verdict for the `evaluations` of one drill."""
    evidence = [
        DrillEvidence(_VERDICT_NAMES[type(verdict)], verdict.reason, request, dict(verdict.difference), list(run_names))
        for _, verdict, _, request, run_names in evaluations
    ]

    def rank_evidence(item: DrillEvidence) -> tuple[bool, ...]:
        # A pass elsewhere does not make up for a fault that was lost, or for runs that disagree.
        return item.verdict == "fails", item.reason in (UNDELIVERED.reason, RUNS_DISAGREE), item.verdict == "survives"

    deciding = max(evidence, key=rank_evidence)
    return DrillVerdict(deciding.verdict, evaluations[0].drill.description, deciding.reason, evidence)


def add_evaluations(
    results: Results,
    evaluations_by_drill: list[list[Evaluation]],
    profile: Profile,
    format_rerun: Callable[[list[str]], str],
    extra_rules: Sequence[Rule],
) -> tuple[Results, list[CaseRecord]]:
    """Return `results` with the drills and the defects, and a record per drill. Each also evaluates `extra_rules`."""
    records, verdicts = [], {}
    failures_by_id: dict[str, list[tuple[Evaluation, Failed]]] = defaultdict(list)
    for evaluations in evaluations_by_drill:
        drill, violations = evaluations[0].drill, []
        verdicts[drill.name], case = summarize_drill(evaluations), build_case(drill)
        for evaluation in evaluations:
            if isinstance(failure := evaluation.verdict, Failed):
                rule_id = failure.rule.id
                violations.append(
                    Violation(failure.reason, evaluation.subject, rule_id, headline=rules.TITLES[rule_id])
                )
                # Hangs in different drills need not have the same cause.
                defect_id = f"{rule_id}.{drill.name}" if failure.rule is rules.HANGS else rule_id
                failures_by_id[defect_id].append((evaluation, failure))
        if verdicts[drill.name].verdict == "unjudged":
            records.append(CaseRecord(replace(case, outcome="not applicable", reason=verdicts[drill.name].reason)))
        else:
            rule_ids = {rule.id for rule in (*drill.rules, *extra_rules)} | {violation.rule for violation in violations}
            records.append(CaseRecord(case, build_findings(violations, case, profile), sorted(rule_ids)))
    passes = [item for items in evaluations_by_drill for item in items if isinstance(item.verdict, Passed)]
    defects = [_build_defect(*item, passes, profile, format_rerun) for item in failures_by_id.items()]
    defects.sort(key=lambda defect: (defect.level != "error", not defect.damages_content))
    return replace(results, drills=verdicts, defects=defects), records


def _build_defect(
    defect_id: str,
    failures: list[tuple[Evaluation, Failed]],
    passes: list[Evaluation],
    profile: Profile,
    format_rerun: Callable[[list[str]], str],
) -> Defect:
    (first, failure), rule = failures[0], failures[0][1].rule
    level = get_rule_level(rule.id, profile) or rule.level
    names = deduplicate(evaluation.drill.name for evaluation, _ in failures)
    trigger = f"In the drills {', '.join(names[:-1])} and {names[-1]}" if names[1:] else f"In the drill {names[0]}"
    if subjects := deduplicate(evaluation.subject for evaluation, _ in failures if evaluation.subject):
        passes_elsewhere = any(item.drill.name in names and item.subject not in ("", *subjects) for item in passes)
        trigger += f", {'only ' if passes_elsewhere else ''}{' and '.join(subjects)}"
    return Defect(
        id=defect_id,
        level=level,
        title=rules.TITLES[rule.id],
        trigger=f"{trigger}.",
        basis="tested",
        example=Example({"Server": first.drill.description, "Application": failure.reason, **failure.difference}),
        fix=rule.fix,
        rules=[rule.id],
        cases=[f"drill.{name}" for name in names],
        rerun=format_rerun([f"--only={','.join(names)}", *(["--strict"] if level == "warning" else [])]),
        impact=rule.impact,
        harm=rule.consequence,
        side="client",
        damages_content=rule.impact == "content" and rule.level == "error",
    )
