"""Prepares stored results for one report: merges runs that were split across CI jobs, and adds defects to old files."""

from operator import attrgetter

from msgspec.structs import replace

from conformance.core.grouping import deduplicate, group_by
from conformance.core.version import __version__
from conformance.metrics.aggregates import sum_by_key
from conformance.results.clients import ClientImpact
from conformance.results.defects import format_case_command
from conformance.results.evidence import is_content_error
from conformance.results.model import ACCESS, Defect, Example, Finding, Results, RuleInfo, SchemaCoverage
from conformance.results.verdicts import assign_impacts, compute_verdicts, finalize_results
from conformance.rules.registry import IMPACTS

_get_settings = attrgetter(
    "command", "target.source", "target.label", "target.upstream", "profile", "strict", "fail_on", "is_a_recheck"
)


def merge_split_runs(runs: list[Results]) -> list[Results]:
    """Merge those of `runs` that have the same target and disjoint cases. Runs that share cases stay separate."""
    merged: list[Results] = []
    for run in map(_upgrade_run, runs):
        index = next((index for index, previous in enumerate(merged) if _are_complementary(previous, run)), None)
        if index is None:
            merged.append(run)
        else:
            merged[index] = finalize_results(_merge_runs(merged[index], run))
    return merged


def _upgrade_run(run: Results) -> Results:
    """Return `run` with the verdicts of this release. If it has no defects, each violated rule becomes one."""
    if run.findings and not run.defects:
        client_impact = ClientImpact(run)
        groups = group_by(run.findings, lambda finding: (finding.rule, finding.level, finding.excused is None))
        defects = [_build_defect(run, group, client_impact, number) for number, group in enumerate(groups.values(), 1)]
        run = assign_impacts(replace(run, defects=defects))
        return compute_verdicts(replace(run, defects=sorted(run.defects, key=_get_severity_key)))
    return run if run.version == __version__ else compute_verdicts(run)


def _build_defect(run: Results, findings: list[Finding], client_impact: ClientImpact, number: int) -> Defect:
    first = findings[0]
    rule = run.rules[first.rule]
    return Defect(
        id=f"{first.rule}-{number}",
        level=first.level,
        title=first.message,
        trigger="",
        basis="inferred",
        example=Example({"Sent": first.sent, "Arrived": first.arrived} if first.sent else {}),
        fix=rule.fix,
        rules=[first.rule],
        cases=[finding.case for finding in findings],
        rerun=format_case_command(run, first.rule, first.case, is_run_level=not first.exchange),
        harm=rule.breaks,
        side=first.side,
        damages_content=is_content_error(run, first),
        breaks_clients=client_impact.get_broken_clients(
            (finding.rule, subject, finding.case)
            for finding in findings
            if finding.is_server_error
            for subject in finding.subjects
        ),
        symptoms=sorted({*finding.subjects.values() for finding in findings} - {first.message})[:20],
        excused=first.excused,
    )


def _get_severity_key(problem: Defect | Finding) -> tuple[object, ...]:
    return problem.excused is not None, problem.level, problem.side == "client", IMPACTS.index(problem.impact)


def _merge_defects(defects: list[Defect]) -> Defect:
    """Return the most severe of `defects`, which have one id, with the evidence of all."""
    return replace(
        min(defects, key=_get_severity_key),
        rules=deduplicate(*defect.rules for defect in defects),
        cases=deduplicate(*defect.cases for defect in defects),
        breaks_clients={**defect.breaks_clients for defect in defects},
        damages_content=any(defect.damages_content for defect in defects),
    )


def _merge_rule_info(first: RuleInfo, second: RuleInfo | None) -> RuleInfo:
    if second is None:
        return first
    return replace(first, judged=first.judged + second.judged, passed_in=first.passed_in or second.passed_in)


def _get_distinctive_case_ids(run: Results) -> set[str]:
    # Every job runs the first request of each model, and jobs split by model share the cases that have none.
    cases = [case for case in run.cases if case.name != ACCESS]
    return {case.id for case in cases if case.model} or {case.id for case in cases}


def _are_complementary(first: Results, second: Results) -> bool:
    case_ids = _get_distinctive_case_ids(second)
    has_same_settings = first.command == "run" and _get_settings(first) == _get_settings(second)
    return has_same_settings and bool(case_ids) and case_ids.isdisjoint(_get_distinctive_case_ids(first))


def _merge_runs(first: Results, second: Results) -> Results:
    """Return the union of `first` and `second`. Where both ran a case, the worse result counts."""
    findings = group_by(first.findings + second.findings, attrgetter("rule", "case")).values()
    cases = group_by(first.cases + second.cases, attrgetter("id")).values()
    defects = group_by(first.defects + second.defects, attrgetter("id")).values()
    rules = second.rules | {
        rule_id: _merge_rule_info(rule, second.rules.get(rule_id)) for rule_id, rule in first.rules.items()
    }
    return replace(
        first,
        findings=[min(group, key=_get_severity_key) for group in findings],
        cases=[max(group, key=lambda case: case.status == "failed") for group in cases],
        defects=sorted(map(_merge_defects, defects), key=_get_severity_key),
        rules=rules,
        spent=first.spent + second.spent,
        seconds=max(first.seconds, second.seconds),
        bills=sum_by_key(first.bills, second.bills),
        quality=sum_by_key(first.quality, second.quality),
        coverage=first.coverage or second.coverage,
        speeds=second.speeds | first.speeds,
        reach={
            kind: SchemaCoverage(
                coverage.total, [name for name in coverage.missed if name in second.reach.get(kind, coverage).missed]
            )
            for kind, coverage in first.reach.items()
        },
        **{
            name: deduplicate(getattr(first, name) + getattr(second, name))
            for name in ("models", "blockages", "stale", "waived", "notes")
        },
    )
