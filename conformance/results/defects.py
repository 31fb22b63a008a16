"""Describes failure groups as defects."""

import re
import shlex
from collections.abc import Iterable
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from conformance.core.json_values import dump_json, truncate
from conformance.recording.redaction import redact_suspected_credentials
from conformance.recording.script import MARKER_PATTERN
from conformance.results.clients import ClientImpact
from conformance.results.groups import REPRODUCER_FORMAT, FailureGroup, ReproducerFile, find_shared_pattern
from conformance.results.model import Case, Defect, Example, Results, remove_model
from conformance.results.signatures import Occurrence, Variant
from conformance.results.triggers import format_literal, format_trigger
from conformance.rules.edits import TEXT_EDIT_KINDS
from conformance.rules.registry import IMPACTS

_MAX_SYMPTOM_COUNT = 40
_MAX_LISTED_PATTERN_COUNT = 2  # If there are more, and they share a cause, the trigger names only that.
_MAX_QUOTED_EDIT_LENGTH = 60


def readable(text: str, width: int = 200) -> str:
    """Return at most `width` characters of `text`, with no credential, and a plain word for each marker."""
    return truncate(redact_suspected_credentials(re.sub(MARKER_PATTERN, "text", text, flags=re.IGNORECASE)), width)


def format_title(occurrence: Occurrence) -> str:
    """Return the sentence that says what went wrong in `occurrence`."""
    edit, violation = occurrence.edit, occurrence.violation
    before, after = readable(edit.before), readable(edit.after)
    if edit.kind not in TEXT_EDIT_KINDS or not before or len(before + after) > _MAX_QUOTED_EDIT_LENGTH:
        return readable(violation.headline or violation.message, 300)
    # The reducer puts the characters under test between these two letters.
    if before[0] == after[:1] == "x" and before[-1] == after[-1] == "y" and len(before) > len("xy"):
        before, after = before[1:-1], after[1:-1]
    # The edit of a deleted word includes the word before it.
    if edit.kind == "deleted" and before.startswith(f"{after} "):
        before, after = before.removeprefix(f"{after} "), ""
    position = f" at the {edit.value} of a text" if edit.kind in ("trimmed", "padded") else ""
    change = f"becomes {format_literal(after)}" if after else "is removed"
    receiver = "model" if occurrence.rule.direction == "request" else "client"
    return f"{format_literal(before)}{position} {change} on the way to the {receiver}."


def sort_groups(groups: Iterable[FailureGroup]) -> list[FailureGroup]:
    """Return `groups` with the one first that names their defect. The order does not depend on the seed."""
    return sorted(
        groups,
        key=lambda group: (
            *(group.lead.level, bool(group.cause), IMPACTS.index(group.lead.rule.impact)),
            *(group.status not in ("reduced", "known"), len(group.pattern), _get_identity(group), group.lead.signature),
        ),
    )


def _get_identity(group: FailureGroup) -> bytes:
    signature, topic = group.lead.signature, group.lead.violation.topic
    if group.status == "untested" and topic is not None:
        return dump_json([signature.rule, topic])
    path = "" if signature.edit in TEXT_EDIT_KINDS and group.status != "untested" else signature.path
    return dump_json([signature.rule, path, signature.edit, signature.value, group.pattern])


def build_defects(partition: list[list[FailureGroup]], results: Results) -> list[Defect]:
    """Return a defect for each sorted list of groups in `partition`, worst first."""
    cases, client_impact = {case.id: case for case in results.cases}, ClientImpact(results)
    defects: dict[str, Defect] = {}
    for groups in partition:
        lead = groups[0].lead
        identity = b"" if lead.rule.has_one_cause else _get_identity(groups[0])
        if groups[0].status == "untested" and lead.rule.per_case:
            identity += cases[lead.case].feature.encode()
        while (defect_id := f"{lead.rule.id}-{sha256(identity).hexdigest()[:6]}") in defects:
            identity += b"+"
        defects[defect_id] = _build_defect(defect_id, groups, results, cases, client_impact)
    return sorted(
        defects.values(),
        key=lambda defect: (
            *(defect.excused is not None, defect.level, defect.side == "client"),
            *(
                min(IMPACTS.index(defect.impact), IMPACTS.index("client" if defect.breaks_clients else "format")),
                -len(defect.cases),
                defect.id,
            ),
        ),
    )


def _build_defect(
    defect_id: str, groups: list[FailureGroup], results: Results, cases: dict[str, Case], client_impact: ClientImpact
) -> Defect:
    occurrences = [*group.occurrences for group in groups]
    counted = [occurrence for occurrence in occurrences if occurrence.level == groups[0].lead.level]
    # A reader needs to see what the baseline does not have.
    new_groups = [group for group in groups if any(member.excused is None for member in group.occurrences)]
    groups = new_groups if any(occurrence.excused is None for occurrence in counted) else groups
    group = groups[0]
    first = next((occurrence for occurrence in group.occurrences if occurrence.excused is None), group.occurrences[0])
    lead = group.lead if group.reproducer else first
    violation, rule, title = lead.violation, lead.rule, format_title(lead)
    others = [other.lead for other in groups if other.reproducer and not other.cause]
    others += {
        member.signature: member for other in groups if not other.reproducer for member in reversed(other.occurrences)
    }.values()
    example = group.example or _build_example(cases[first.case], first)
    if (
        rule.has_field_subjects
        and len(fields := sorted({member.signature.path for member in counted if member.rule is rule})) > 1
    ):
        example = replace(example, lines=example.lines | {"Fields": ", ".join(fields)})
    errors = [member for member in occurrences if member.level == "error" and member.rule.side == "server"]
    impacts = [member.violation.impact or rule.impact for member in [lead, *occurrences] if member.rule is rule]
    defect = Defect(
        id=defect_id,
        level=lead.level,
        title=title,
        trigger=_format_trigger(groups),
        basis="tested" if group.reproducer else "inferred",
        example=example,
        fix=violation.fix or rule.fix,
        rules=list(dict.fromkeys(member.rule.id for member in [lead, *occurrences])),
        cases=list(dict.fromkeys(member.case for member in [first, *occurrences])),
        rerun=format_case_command(results, rule.id, first.case, is_run_level=not violation.exchange_number)
        + " --strict" * (lead.level == "warning"),
        impact=min(impacts, key=IMPACTS.index),
        signature=lead.signature._asdict(),
        harm=rule.consequence,
        side="server" if violation.upstream_exchange_number else rule.side,
        damages_content=lead.level == "error" and any(other.lead.rule.damages_content for other in groups),
        breaks_clients=client_impact.get_broken_clients(
            (error.rule.id, error.violation.subject, error.case) for error in errors
        ),
        symptoms=sorted(set(map(format_title, others)) - {title})[:_MAX_SYMPTOM_COUNT],
        excused=None if any(member.excused is None for member in counted) else counted[0].excused,
    )
    if not group.reproducer:
        return defect
    reproducers = list({dump_json(other.reproducer): other.reproducer for other in groups if other.reproducer}.values())
    labels = {name: getattr(defect, name) for name in ("id", "level", "title", "trigger", "fix")}
    file = ReproducerFile(format=REPRODUCER_FORMAT, case=first.case, reproducers=reproducers, **labels)
    return replace(defect, example=replace(example, reproducer=msgspec.json.format(dump_json(file), indent=1).decode()))


def _format_trigger(groups: list[FailureGroup]) -> str:
    """Return the trigger that experiments found for `groups`, or an empty string."""
    if groups[0].status == "unreproduced" and groups[0].reproducer:
        return "Intermittently, in some of many equal requests."
    if groups[0].status == "reproduced" and groups[0].pattern:
        return format_trigger([(groups[0].pattern, groups[0].paths)])[:-1] + ", but not in every such request."
    exact = [group for group in groups if group.status == "reduced" and not group.cause]
    widest: list[FailureGroup] = []
    for group in exact:
        if not any(_includes(other, group) for other in widest):
            widest = [*(other for other in widest if not _includes(group, other)), group]
    alternatives = [(group.pattern, _list_edited_paths(group, groups)) for group in widest]
    if len(widest) > _MAX_LISTED_PATTERN_COUNT and (shared_pattern := find_shared_pattern(exact)):
        alternatives = [(shared_pattern, exact[0].paths)]
    if groups[0].status != "reduced" or not alternatives:
        return ""
    others = (other for group in groups if group not in exact and not group.cause for other in group.occurrences)
    # A pattern sees only the turn just before, but its sentence says "an earlier turn".
    described = [
        Variant(when=tuple(condition for condition in group.pattern if not condition.path.startswith("previous.")))
        for group in widest
    ]
    is_complete = all(any(variant.has_pattern(other) for variant in described) for other in others)
    return format_trigger(alternatives) + ("" if is_complete else " It also occurs in other requests.")


def _includes(wider: FailureGroup, narrower: FailureGroup) -> bool:
    """Return whether the pattern of `narrower` only adds conditions to that of `wider`."""
    return wider.pattern != narrower.pattern and wider.variant.has_pattern(narrower.lead)


def _list_edited_paths(group: FailureGroup, groups: list[FailureGroup]) -> list[str]:
    """Return the paths of `group`, and of its consequences among `groups` that have the same kind of edit."""
    consequences = (other for other in groups if other.cause is group and other.lead.edit.kind == group.lead.edit.kind)
    return [*other.paths for other in (group, *consequences)]


def _build_example(case: Case, occurrence: Occurrence) -> Example:
    violation = occurrence.violation
    if violation.sent:
        return Example({"Sent": readable(violation.sent), "Arrived": readable(violation.arrived)})
    lines: dict[str, str] = {}
    for log in (log for log in case.log if log.number == violation.exchange_number):
        lines |= {"Sent": readable(log.request)} if log.request else {}
        for row in log.rows:
            if row.position == violation.event_index and not row.folded:
                lines["Event"] = readable(f"{row.name} {row.text}")
    return Example(lines)


def format_case_command(results: Results, rule_id: str, case_id: str, *, is_run_level: bool) -> str:
    """Return the command that evaluates `rule_id` again on `case_id`, or if `is_run_level` on all of `results`."""
    options, rule_option = results.target.options, f"--rule={rule_id}"
    if results.command == "check":
        path = case_id.rpartition("#")[0]
        return shlex.join(
            ["kimi-conformance", "check", *options, rule_option, f"./{path}" if path[:1] == "-" != path else path]
        )
    selection = [f"--suite={results.suite}" if is_run_level else f"--only={case_id}"]
    family, _, name = remove_model(case_id).partition(".")
    selection += [f"--client={name}"] if family == "client" else []
    return shlex.join(["kimi-conformance", "run", *options, *selection, rule_option])
