"""Rewrites a baseline for the failures of a run, and keeps its reasons and comments."""

from collections import defaultdict
from pathlib import Path

import msgspec
from msgspec.structs import replace
lazy import tomlkit

from conformance.core.files import read_text, write_atomically
from conformance.core.json_values import truncate
from conformance.results.baseline import (
    FORMAT,
    Entry,
    Partition,
    Scope,
    find_stale_entries,
    match_entries,
    read_baseline,
)
from conformance.results.defects import format_title
from conformance.results.groups import FailureGroup
from conformance.results.model import Case, remove_model
from conformance.results.signatures import Occurrence, Variant
from conformance.rules.edits import TEXT_EDIT_KINDS
from conformance.rules.registry import RULES

_MAX_LISTED_CASE_COUNT = 4


def update_baseline(path: Path, scope: Scope, partition: Partition, *, strict: bool, names_cases: bool) -> None:
    """Remove the stale entries of the baseline at `path`, make migrated ones exact, and add the new failures.

    Warnings are added only if `strict`. Entries are limited to their cases only if `names_cases`.
    """
    entries = read_baseline(path, may_be_new=True)
    matches, stale = match_entries(entries, scope.records, partition), find_stale_entries(entries, scope, partition)
    cases = {record.case.id: record.case for record in scope.records} if names_cases else {}

    def build_entries(entry: Entry | None) -> list[Entry]:
        """Build an entry for each defect, from its occurrences that `entry` suppresses."""
        built = []
        for groups in partition:
            members = {
                group: [
                    other
                    for other in group.occurrences
                    if matches.get(other) is entry and (entry or strict or other.level == "error")
                ]
                for group in groups
            }
            if members := {group: occurrences for group, occurrences in members.items() if occurrences}:
                built.append(_build_entry(members, cases, scope.seed))
        return [replace(other, reason=entry.reason) if entry else other for other in built]

    header, blocks = _split_blocks(read_text(path, "baseline") if path.exists() else "", len(entries))
    document = tomlkit.parse(header)
    document["format"] = FORMAT
    document.pop("known", None)
    parts = [tomlkit.dumps(document)]
    for entry, block in zip(entries, blocks, strict=True):
        if entry in stale:
            continue
        if entry.approximate or not block:
            comments = "".join(f"{comment}\n" for comment in _find_comments(block))
            block = comments + "\n".join(map(_format_entry, (entry.approximate and build_entries(entry)) or [entry]))
        parts.append(block)
    parts += map(_format_entry, sorted(build_entries(None), key=lambda entry: entry.rule))
    write_atomically(path, "\n\n".join(part.strip("\n") for part in parts) + "\n")


def _split_blocks(text: str, entry_count: int) -> tuple[str, list[str]]:
    """Split the TOML `text` into its header and its `entry_count` entries, each with the comments above it."""
    blocks: list[list[str]] = [[]]
    for line in text.splitlines():
        if "".join(line.partition("#")[0].split()) == "[[known]]":
            comment_count = next(
                (count for count, other in enumerate(reversed(blocks[-1])) if not other.lstrip().startswith("#")), 0
            )
            blocks.append([blocks[-1].pop(-count) for count in range(comment_count, 0, -1)])
        blocks[-1].append(line)
    # Entries may also be written as an inline array. They are then all written anew.
    if len(blocks) != entry_count + 1:
        return text, [""] * entry_count
    header, *entries = map("\n".join, blocks)
    return header, entries


def _find_comments(block: str) -> list[str]:
    """Return the comments of the entry in `block`: whole lines, and those after a value."""
    tables = tomlkit.parse(block).get("known", [])
    trailing = [
        item.trivia.comment for table in tables for item in (table, *map(table.item, table)) if item.trivia.comment
    ]
    return [line.strip() for line in block.splitlines() if line.lstrip().startswith("#")] + trailing


def _format_entry(entry: Entry) -> str:
    fields = msgspec.to_builtins(entry)
    variants = tomlkit.array()
    for variant in fields.pop("variants", ()):
        variants.append(table := tomlkit.inline_table())
        table.update(variant)
    return "[[known]]\n" + tomlkit.dumps(fields | ({"variants": variants.multiline(True)} if variants else {}))


def _build_entry(members: dict[FailureGroup, list[Occurrence]], cases: dict[str, Case], seed: int) -> Entry:
    """Build the entry that suppresses the occurrences `members` of one defect, and nothing wider."""
    lead = next(iter(members)).lead
    rule_id, *also = dict.fromkeys(occurrence.rule.id for group in members.values() for occurrence in group)
    entry = Entry(rule_id, f"Not yet explained. {truncate(format_title(lead), 160)}", also=also)
    entry.written_with_seed = seed
    entry.variants = _merge_paths([*_build_variants(group, others) for group, others in members.items()], also)
    entry.intermittent = all(group.status == "unreproduced" for group in members)
    if not cases:
        return entry
    failed_cases = list(
        {cases[other.case].id: cases[other.case] for group in members.values() for other in group}.values()
    )
    if all(group.status == "untested" and group.lead.rule.feature != "relay" for group in members):
        names = sorted({case.name for case in failed_cases})
        # For a per-case rule, each case is a separate fault that a wildcard would hide.
        if len(names) <= _MAX_LISTED_CASE_COUNT or any(RULES[name].per_case for name in (rule_id, *also)):
            entry.cases = names
        # A case that runs on any one model says nothing about which models fail.
        if all(case.model for case in failed_cases) and not all(case.rotates for case in failed_cases):
            entry.models = sorted({case.model or "" for case in failed_cases})
    if not entry.cases or any(case.rotates for case in failed_cases):
        # Each form of the defect needs a case, so that a partial fix does not make the entry stale.
        witnesses = {
            (group, other.signature.path, cases[other.case].model if entry.models else None): cases[other.case]
            for group, occurrences in members.items()
            for other in sorted(
                occurrences, key=lambda other: (cases[other.case].origin == "fresh", other.case), reverse=True
            )
            if other.rule.id == rule_id and not group.cause
        }.values() or failed_cases[:1]
        fixed_ids = {case.id for case in witnesses if case.origin != "fresh"}
        entry.seen_in, entry.seed = sorted(fixed_ids or {case.id for case in witnesses}), None if fixed_ids else seed
    return entry


def _build_variants(group: FailureGroup, occurrences: list[Occurrence]) -> list[Variant]:
    """Return the variants that match `occurrences`, which belong to `group`."""
    members: dict[Variant, list[Occurrence]] = defaultdict(list)
    for occurrence in occurrences:
        rule_id, _, path, edit, value = occurrence.signature
        if group.status == "unreproduced":
            variant = Variant(rule_id, unreproduced=True)
        elif group.status != "untested" and group.variant.matches(occurrence) and not group.cause:
            variant = replace(group.variant, rule=rule_id, paths=(path,))
        else:
            conditions = dict.fromkeys([*group.pattern, *(group.cause.pattern if group.cause else ())])
            pattern = tuple(condition for condition in conditions if Variant(when=(condition,)).has_pattern(occurrence))
            has_wildcard_edit = group.variant.rule and group.variant.edit is None and pattern == group.pattern
            variant = (
                Variant(rule_id, (path,), when=pattern)
                if has_wildcard_edit
                else Variant(rule_id, (path,), edit or None, value or None, pattern)
            )
        members[variant].append(occurrence)
    # An incomplete pattern would also suppress every other bug that deletes or rewrites the same text.
    if group.status == "reproduced" and group.lead.edit.kind in TEXT_EDIT_KINDS:
        case_names = tuple(sorted({remove_model(occurrence.case) for occurrence in occurrences}))
        members = {replace(variant, cases=case_names): others for variant, others in members.items()}
    return [variant if variant.unreproduced else variant.with_extent(others) for variant, others in members.items()]


def _merge_paths(variants: list[Variant], other_rules: list[str]) -> list[Variant]:
    """Merge those of `variants` that differ only in their paths. Without `other_rules`, omit the rule."""
    paths: dict[Variant, set[str]] = defaultdict(set)
    for variant in variants:
        paths[replace(variant, paths=(), rule=variant.rule if other_rules else None)].update(variant.paths)
    merged = [replace(variant, paths=() if names == {""} else tuple(sorted(names))) for variant, names in paths.items()]
    return [] if merged == [Variant()] else sorted(merged, key=repr)
