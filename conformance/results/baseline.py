"""Reads a baseline, the TOML file of known failures, and matches its entries to the failures of a run."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from conformance.core.errors import CannotJudge
from conformance.core.files import convert, read_toml, require_format
from conformance.core.grouping import group_by
from conformance.recording.baseline_migration import migrate_baseline
from conformance.recording.redaction import redact_suspected_credentials
from conformance.results.groups import FailureGroup
from conformance.results.model import Case, Finding, matches_case
from conformance.results.patterns import validate_pattern
from conformance.results.record import CaseRecord
from conformance.results.signatures import Occurrence, Variant
from conformance.rules.edits import TEXT_EDIT_KINDS
from conformance.rules.evaluation import require_known_rules

FORMAT = 3

type Partition = Sequence[list[FailureGroup]]  # The failure groups of each defect.


class Scope(NamedTuple):
    """The cases that ran and those that did not, and the seed that generated them."""

    records: list[CaseRecord]
    unselected: list[Case]
    seed: int


class Entry(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    """One known defect. An empty list sets no condition."""

    rule: str
    reason: str
    cases: list[str] = []
    models: list[str] = []
    subjects: list[str] = []
    also: list[str] = []  # Other rules that the same defect violates.
    seen_in: list[str] = []  # The cases that must pass before the entry is stale.
    seed: int | None = None  # Only generated cases showed it, so with another seed it is not stale.
    written_with_seed: int = 0  # Other seeds generate requests that its patterns were not derived from.
    intermittent: bool = False  # It is never stale.
    approximate: bool = False  # Its patterns were migrated, and describe only a reduced reproducer.
    variants: list[Variant] = []

    def covers(self, case: Case) -> bool:
        """Return whether this entry applies to `case`."""
        has_model = not self.models or (case.model or "").lower() in map(str.lower, self.models)
        return has_model and (not self.cases or any(matches_case(pattern, case) for pattern in self.cases))

    def iter_variants(
        self, occurrence: Occurrence, group: FailureGroup | None = None, *, needs_pattern: bool = True
    ) -> Iterator[Variant]:
        """Yield the variants that match `occurrence`, or the reproducer of its `group`, at any extent.

        Without `needs_pattern`, the signature suffices.
        """
        if occurrence.violation.rule != self.rule and occurrence.violation.rule not in self.also:
            return
        if self.subjects and redact_suspected_credentials(occurrence.violation.subject) not in self.subjects:
            return
        candidates = [occurrence, group.lead] if group and group.reproducer else [occurrence]
        # A long text meets nearly every approximate pattern.
        if self.approximate and occurrence.edit.kind in TEXT_EDIT_KINDS:
            candidates = candidates[-1:]
        for variant in self.variants or [Variant()]:
            if variant.unreproduced and group and group.status in ("reduced", "reproduced"):
                continue
            if variant.has_signature(occurrence) and (not needs_pattern or any(map(variant.has_pattern, candidates))):
                yield variant

    def __str__(self) -> str:
        return f"{self.rule} in {', '.join(self.cases) or 'any case'}" + f" on {', '.join(self.models)}" * bool(
            self.models
        )


class _File(msgspec.Struct, forbid_unknown_fields=True):
    format: int
    known: list[Entry] = []


def read_baseline(path: Path, *, may_be_new: bool = False) -> list[Entry]:
    """Read the entries of the baseline at `path`, which may be missing if `may_be_new`. May raise CannotJudge."""
    if not path.exists():
        if may_be_new:
            return []
        raise CannotJudge(f"The baseline {path} does not exist. Add --update-baseline to write it.")
    source, data = f"The baseline {path}", {"format": FORMAT} | read_toml(path, "baseline")
    require_format(data, FORMAT, source)
    entries = convert(migrate_baseline(data), _File, source).known
    for entry in entries:
        entry.rule, *entry.also = (rule_id.strip().lower() for rule_id in (entry.rule, *entry.also))
        entry.models, entry.subjects = ([] if "*" in names else names for names in (entry.models, entry.subjects))
        if not entry.reason.strip():
            raise CannotJudge(f"{source} gives no reason for {entry}.")
        for variant in entry.variants:
            validate_pattern(variant.when, source)
    require_known_rules([*(entry.rule, *entry.also) for entry in entries], source)
    return entries


def index_entries(entries: list[Entry], case: Case) -> defaultdict[str, list[Entry]]:
    """Return those of `entries` that apply to `case`, under each of their rules."""
    by_rule = defaultdict(list)
    for entry in entries:
        for rule_id in (entry.rule, *entry.also) if entry.covers(case) else ():
            by_rule[rule_id].append(entry)
    return by_rule


def match_entries(
    entries: list[Entry], records: list[CaseRecord], partition: Partition = (), seed: int | None = None
) -> dict[Occurrence, Entry]:
    """Return the entry of `entries` that suppresses each known occurrence in `records`, which `seed` generated."""
    groups = {occurrence: group for defect in partition for group in defect for occurrence in group.occurrences}
    matches: dict[Occurrence, Entry] = {}
    for record in records:
        if not record.occurrences:
            continue
        by_rule = index_entries(entries, record.case)
        for occurrence in record.occurrences:
            group = groups.get(occurrence)
            pattern = group.pattern if group else ()
            for entry in by_rule[occurrence.violation.rule]:
                # One trigger can mask another, so a new trigger under another seed does not show a change.
                is_same_input = record.case.origin != "fresh" or seed in (None, entry.written_with_seed)
                variants = entry.iter_variants(occurrence, group, needs_pattern=is_same_input)
                if any(
                    variant.has_extent(occurrence) and not variant.is_narrower_than(pattern) for variant in variants
                ):
                    matches[occurrence] = entry
                    break
    for defect in partition:
        for group in defect:
            for other in defect:
                known = matches.get(other.occurrences[0])
                # A migrated entry lists only the few forms of its defect that an earlier release sent.
                is_other_form = known and known.approximate and _has_same_edit(group.lead, other.lead)
                if known and (group.cause is other or is_other_form):
                    matches = dict.fromkeys(group.occurrences, known) | matches
    return matches


def _has_same_edit(first: Occurrence, second: Occurrence) -> bool:
    return first.rule.feature == "relay" and first.edit.kind == second.edit.kind and not first.edit.numbers


def apply_baseline(entries: list[Entry], scope: Scope, partition: Partition) -> None:
    """Mark the occurrences and findings in `scope` that `entries` suppress."""
    matches = match_entries(entries, scope.records, partition, scope.seed)
    for record in scope.records:
        for occurrence in record.occurrences:
            occurrence.excused = matches[occurrence].reason if occurrence in matches else None
        record.findings = [_apply_suppressions(finding, record.occurrences) for finding in record.findings]


def _apply_suppressions(finding: Finding, occurrences: list[Occurrence]) -> Finding:
    """Return `finding` as suppressed if all of its `occurrences` are, or else with the message of a new one."""
    related = [other for other in occurrences if other.violation.rule == finding.rule and other.level == finding.level]
    new = [occurrence for occurrence in related if occurrence.excused is None]
    message = redact_suspected_credentials(new[0].violation.message) if 0 < len(new) < len(related) else finding.message
    return msgspec.structs.replace(
        finding, excused=related[0].excused if related and not new else None, message=message
    )


def find_stale_entries(entries: list[Entry], scope: Scope, partition: Partition) -> list[Entry]:
    """Return those of `entries` whose rule has evidence in `scope`, and passes wherever the entry applies."""
    groups = {occurrence: group for defect in partition for group in defect for occurrence in group.occurrences}
    by_rule = group_by(
        ((record.case, occurrence) for record in scope.records for occurrence in record.occurrences),
        lambda pair: pair[1].violation.rule,
    )
    return [
        entry
        for entry in entries
        if not entry.intermittent
        and entry.seed in (None, scope.seed)
        # A defect that has grown is a new failure, and not a repair.
        and not any(
            entry.covers(case) and any(entry.iter_variants(occurrence, groups.get(occurrence)))
            for rule_id in (entry.rule, *entry.also)
            for case, occurrence in by_rule[rule_id]
        )
        and _has_evidence(entry, scope)
    ]


def _has_evidence(entry: Entry, scope: Scope) -> bool:
    records = [record for record in scope.records if entry.covers(record.case)]
    evaluated = [
        record.case for record in records if record.case.outcome == "concluded" and entry.rule in record.evaluated_rules
    ]
    if not evaluated or any(record.case.outcome == "blocked" for record in records):
        return False
    unevaluated = [*filter(entry.covers, scope.unselected)]
    unevaluated += [record.case for record in records if record.case.outcome == "inconclusive"]
    if entry.seen_in:
        unevaluated = [case for case in unevaluated if any(matches_case(pattern, case) for pattern in entry.seen_in)]
    patterns = entry.seen_in or entry.cases
    return not unevaluated and all(any(matches_case(pattern, case) for case in evaluated) for pattern in patterns)
