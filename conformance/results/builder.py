"""Builds the results of a command from its case records."""

import copy
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from operator import attrgetter
from pathlib import Path
from statistics import median

from msgspec.structs import replace

from conformance.core.grouping import group_by
from conformance.core.json_values import pluralize, truncate
from conformance.metrics.aggregates import UsageTotals
from conformance.results.baseline import Entry, Scope, apply_baseline, find_stale_entries, read_baseline
from conformance.results.baseline_update import update_baseline
from conformance.results.defects import build_defects, sort_groups
from conformance.results.evidence import MAX_CITED_CASES
from conformance.results.features import find_inconclusive_features
from conformance.results.groups import FailureGroup, attach_client_failure, group_by_signature, merge_groups
from conformance.results.model import (
    ACCESS,
    Case,
    ClauseInfo,
    Finding,
    Results,
    RuleInfo,
    SchemaCoverage,
    Speed,
    remove_model,
)
from conformance.results.record import (
    CaseRecord,
    build_findings,
    remove_rules,
    sum_bills_by_model,
    sum_quality_by_model,
)
from conformance.results.signatures import Occurrence
from conformance.results.unsupported_features import find_refused_features
from conformance.results.valid_examples import get_valid_example
from conformance.results.verdicts import finalize_results
from conformance.rules.evaluation import RULES, require_known_rules
from conformance.rules.registry import CHECKS, Violation
from conformance.rules.suppression import get_rule_level
from conformance.spec.coverage import get_all_elements
from conformance.spec.profile import Profile
from conformance.spec.requirements import load_requirements

_MAX_LOGS_PER_FAILURE = 3
_EXCLUDED_ERROR = "It has an error of a rule that --rule excludes."
_NOT_RECOUNTED = (
    "Without Kimi's vocabulary, the input, output and reasoning tokens were not recounted, so only gross padding "
    "shows. Run `kimi-conformance install-vocabulary`."
)


@dataclass
class ExitPolicy:
    """The options that decide which findings fail a command."""

    baseline: Path | None = None
    update_baseline: bool = False
    strict: bool = False
    waive: list[str] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)  # If not empty, only these rules count.
    names_cases: bool = True  # False for `proxy`, whose case names are not stable across runs.
    defers_cases: bool = False  # True for `drift`, which may skip every selected case to save cost.

    def read_known_failures(self) -> list[Entry]:
        """Read the baseline entries. Raise CannotJudge for an invalid baseline or an unknown rule."""
        require_known_rules(self.rules, "--rule")
        return read_baseline(self.baseline, may_be_new=self.update_baseline) if self.baseline else []


def build_results(
    results: Results,
    records: list[CaseRecord],
    profile: Profile,
    gate: ExitPolicy,
    unselected: list[Case],
    tested: Sequence[FailureGroup] = (),
    seed: int = 0,
) -> Results:
    """Return the final results.

    `results` holds only the labels, notes and run errors so far. `unselected` lists the cases that did not run, whose
    baseline entries are not stale. `tested` holds the failure groups from the diagnosis. `seed` generated the cases.
    """
    _evaluate_run_rules(records, profile)
    lacks_rule_evidence = gate.rules and not _has_rule_evidence(gate.rules, records, profile)
    excluded_rules = RULES.keys() - gate.rules if gate.rules else set()
    partly_evaluated = [record for record in records if _has_excluded_error(record, excluded_rules)]
    for record in records:
        if excluded_rules:
            remove_rules(record, excluded_rules)
        _complete_occurrences(record)
        _set_case_status(record)
    results = replace(results, strict=gate.strict, without=list(profile.without), updates_baseline=gate.update_baseline)
    results = _note_missing_tokenizer(_copy_from_records(results, records), profile)
    if results.command != "drill":
        results = replace(results, spent=sum((record.spent for record in records), UsageTotals()))
    if results.command not in ("check", "drill"):
        results = _add_run_errors(_add_metrics(results, records), gate)
    if lacks_rule_evidence and not results.blockages:
        results = results.with_run_errors(
            f"Nothing was judged: no case had evidence for --rule {truncate(', '.join(gate.rules), 200)}."
        )
    groups = _group_failures(records, tested)
    if gate.baseline:
        results = _apply_baseline(gate.baseline, results, Scope(records, unselected, seed), groups, gate)
    # Such a case is no evidence for any verdict. This comes after the run errors, as it must not change the exit code.
    for record in partly_evaluated:
        status = "failed" if record.case.status == "failed" else "inconclusive"
        record.case = replace(record.case, outcome="inconclusive", status=status, reason=_EXCLUDED_ERROR)
    quota = LogQuota()
    for record in records:
        record.findings = [replace(finding, right=get_valid_example(finding)) for finding in record.findings]
        quota.drop_if_surplus(record)
    results = _describe_spec(_copy_from_records(results, records), records, profile)
    results = finalize_results(_describe_defects(results, groups))
    if results.exit_code == 1 and (features := find_refused_features(results)):
        names, options = " and ".join(features), " ".join(f"--without {name}" for name in features)
        results = results.with_notes(f"The server refuses all of {names}. If you mean it to, add {options}.")
    return results


def _copy_from_records(results: Results, records: list[CaseRecord]) -> Results:
    """Return `results` with the current cases and findings of `records`."""
    return replace(
        results, cases=[record.case for record in records], findings=[*record.findings for record in records]
    )


def _has_excluded_error(record: CaseRecord, excluded_rules: set[str]) -> bool:
    errors = (finding for finding in record.findings if finding.level == "error")
    return record.case.outcome == "concluded" and any(error.rule in excluded_rules for error in errors)


def _has_rule_evidence(rule_ids: list[str], records: list[CaseRecord], profile: Profile) -> bool:
    """Return whether `records` have evidence for one of `rule_ids` that `profile` enables."""
    enabled_ids = {*(rule_id, RULES[rule_id].evidence_rule) for rule_id in rule_ids if get_rule_level(rule_id, profile)}
    return any(not enabled_ids.isdisjoint(record.evaluated_rules) for record in records)


def _complete_occurrences(record: CaseRecord) -> None:
    """Add an occurrence for each finding of `record` that has none."""
    rules_with_occurrences = {occurrence.rule.id for occurrence in record.occurrences}
    # These findings come from a rule on the whole run, or from a drill.
    for finding in (item for item in record.findings if item.rule not in rules_with_occurrences):
        for subject, message in finding.subjects.items():
            violation = Violation(message, subject, finding.rule)
            record.occurrences.append(Occurrence(violation, finding.level, record.case.id))


def _group_failures(records: list[CaseRecord], tested: Sequence[FailureGroup]) -> list[list[FailureGroup]]:
    """Return the failure groups of each defect: those in `tested`, and the rest of `records` by signature."""
    explained = {*group.occurrences for group in tested}
    features = {record.case.id: record.case.feature for record in records}
    tested = [group for group in tested if group.occurrences]
    for group in tested:
        if group.cause not in tested:
            group.cause = None
    remaining = [occurrence for record in records for occurrence in record.occurrences if occurrence not in explained]
    groups = tested + group_by_signature((other for other in remaining if not other.rule.client_effect), features)
    client_failures = [
        other for other in remaining if other.rule.client_effect and not attach_client_failure(other, groups)
    ]
    return list(map(sort_groups, merge_groups(groups + group_by_signature(client_failures, features))))


def _apply_baseline(
    path: Path, results: Results, scope: Scope, groups: list[list[FailureGroup]], gate: ExitPolicy
) -> Results:
    """Update the baseline at `path` if `gate` says so, apply it to `scope`, and add stale entries to `results`."""
    # The failures of a server that went down must not enter the baseline.
    is_incomplete = any(case.outcome == "blocked" for case in results.cases) or results.command != "run"
    if gate.update_baseline and results.blockages and is_incomplete:
        results = results.with_notes(f"Not everything could be evaluated, so {path} was left as it was.")
    elif gate.update_baseline:
        update_baseline(path, scope, groups, strict=gate.strict, names_cases=gate.names_cases)
    entries = gate.read_known_failures()
    apply_baseline(entries, scope, groups)
    return replace(results, stale=[] if gate.rules else list(map(str, find_stale_entries(entries, scope, groups))))


def _describe_defects(results: Results, partition: list[list[FailureGroup]]) -> Results:
    """Return `results` with a defect for each list of groups in `partition`.

    The defects of drills already exist, and only get their suppression reason.
    """
    defects = []
    for defect in results.defects:
        findings = [item for item in results.findings if item.rule in defect.rules and item.case in defect.cases]
        is_suppressed = findings and all(finding.excused is not None for finding in findings)
        defects.append(replace(defect, excused=findings[0].excused if is_suppressed else None))
    described = {*product(defect.rules, defect.cases) for defect in results.defects}
    partition = [groups for groups in partition if (groups[0].lead.rule.id, groups[0].lead.case) not in described]
    defects += build_defects(partition, results)
    return replace(results, defects=sorted(defects, key=lambda defect: (defect.excused is not None, defect.level)))


def _evaluate_run_rules(records: list[CaseRecord], profile: Profile) -> None:
    """Evaluate the rules that need all of `records`, at their levels under `profile`."""
    by_case = {record.case.id: record for record in records}
    statistics = [record.statistics for record in records if record.statistics]
    for rule, check in CHECKS["run"]:
        for case_statistics, violation in check(statistics) if get_rule_level(rule.id, profile) else ():
            record = by_case[case_statistics.case]
            record.evaluated_rules = sorted({*record.evaluated_rules, rule.id})
            if violation and all(finding.rule != rule.id for finding in record.findings):
                record.findings += build_findings([copy.replace(violation, rule=rule.id)], record.case, profile)


def _set_case_status(record: CaseRecord) -> None:
    """Derive the status of the case of `record` from its outcome and its errors."""
    case, errors = record.case, [finding for finding in record.findings if finding.level == "error"]
    if case.outcome == "inconclusive" and any(case.feature in finding.features for finding in errors):
        case = replace(case, outcome="concluded")
    if errors:
        record.case = replace(case, status="failed")
    elif case.outcome != "concluded":
        record.case = replace(case, status="not applicable" if case.outcome == "unsupported" else case.outcome)


def _note_missing_tokenizer(results: Results, profile: Profile) -> Results:
    """Return `results` with a note if a model of `profile` could not be recounted for lack of the tokenizer."""
    has_kimi = any(model and model.vocabulary != "other" for model in map(profile.find_model, results.models))
    if has_kimi and not results.target.upstream and results.command != "drill" and not profile.tokenizer:
        return results.with_notes(_NOT_RECOUNTED)
    return results


def _describe_spec(results: Results, records: list[CaseRecord], profile: Profile) -> Results:
    """Return `results` with the requirements, and with the rules of `profile` and their evidence in `records`."""
    evaluation_counts = Counter(*record.evaluated_rules for record in records)
    passed_in: dict[str, list[str]] = defaultdict(list)
    for record in (record for record in records if record.case.status == "passed"):
        for rule_id in record.evaluated_rules:
            if len(passed_in[rule_id]) < MAX_CITED_CASES:
                passed_in[rule_id].append(record.case.id)
    rules = {}
    for rule_id, rule in sorted(RULES.items()):
        if level := get_rule_level(rule_id, profile):
            rules[rule_id] = RuleInfo(
                level,
                rule.basis,
                rule.clause,
                rule.description,
                rule.consequence,
                evaluation_counts[rule_id],
                passed_in=passed_in[rule_id],
            ).with_metadata(rule)
    infos = {
        name: ClauseInfo(clause.text, clause.scenarios, clause.unobservable)
        for name, clause in load_requirements().items()
    }
    return replace(results, rules=rules, clauses=infos)


class LogQuota:
    """Limits how many cases keep their exchange logs for the same failure."""

    def __init__(self) -> None:
        self._log_counts: Counter[tuple[object, ...]] = Counter()

    def drop_if_surplus(self, record: CaseRecord) -> None:
        """Remove the logs of `record` if each of its failures already has enough."""
        keys = [
            _get_failure_key(finding, subject, record.case)
            for finding in record.findings
            for subject in finding.subjects
        ]
        if all(self._log_counts[key] >= _MAX_LOGS_PER_FAILURE for key in keys):
            record.case = replace(record.case, log=[])
        self._log_counts.update(keys)


def _get_failure_key(finding: Finding, subject: str, case: Case) -> tuple[object, ...]:
    scope = case.feature if RULES[finding.rule].per_case else finding.feature == case.feature
    return finding.rule, subject, finding.excused is None, scope


def _add_metrics(results: Results, records: list[CaseRecord]) -> Results:
    """Return `results` with the billing, quality, schema coverage and speed of `records`."""
    coverage, speed_by_model = {}, {}
    reached = {*record.reached for record in records}
    for kind in ("branch", "value", "field"):
        names = {element.name for element in get_all_elements() if element.kind == kind}
        coverage[kind] = SchemaCoverage(len(names), sorted(name for name in names if f"{kind} {name}" not in reached))
    if silence := max((record.silence for record in records), default=0):
        results = results.with_notes(f"The longest silence of the upstream that was tried is {silence:g} s.")
    for model in results.models:
        if speeds := [*record.speeds for record in records if record.case.model == model]:
            rates = [rate for _, rate in speeds if rate]
            speed_by_model[model] = Speed(
                round(median(first for first, _ in speeds), 3), round(median(rates), 1) if rates else None
            )
    return replace(
        results,
        bills=sum_bills_by_model(records),
        quality=sum_quality_by_model(records),
        reach=coverage,
        speeds=speed_by_model,
    )


def _add_run_errors(results: Results, gate: ExitPolicy) -> Results:
    """Return `results` with a run error for blocked cases, and for inconclusive features that `gate` does not waive."""
    run_errors, waived = [], []
    blocked_cases = [case for case in results.cases if case.outcome == "blocked"]
    for reason, cases in group_by(blocked_cases, attrgetter("reason")).items():
        description = cases[0].id if len(cases) == 1 else pluralize(len(cases), "case")
        run_errors.append(f"{reason} (Blocked: {description}.)")
    for name, description in find_inconclusive_features(results.cases).items():
        if {name, remove_model(name)}.isdisjoint(gate.waive):
            run_errors.append(f"No {description} for {name} was conclusive. Run it again, or pass --waive {name}.")
        else:
            waived.append(name)
    root_rule = next((finding.rule for finding in results.findings if RULES[finding.rule].blocks_cases), None)
    if root_rule and run_errors:
        run_errors = [f"Some cases could not be judged, most likely because of {root_rule}. Fix that first."]
    if not (results.blockages or run_errors or _has_conclusion(results.cases, gate)):
        run_errors.append("Nothing was judged: no selected case came to a conclusion.")
    return replace(results.with_run_errors(*run_errors), waived=waived)


def _has_conclusion(cases: list[Case], gate: ExitPolicy) -> bool:
    """Return whether one of `cases` concluded.

    A preflight request counts only if no other case was selected, or if `gate` accepts the others' outcomes.
    """
    outcomes = {case.outcome for case in cases if case.name != ACCESS}
    if "concluded" in outcomes:
        return True
    if "inconclusive" in outcomes and not gate.waive:
        return False
    if outcomes == {"not applicable"} and not gate.defers_cases:
        return False
    return any(case.outcome == "concluded" for case in cases)
