"""Groups the failures that have one signature and trigger, and merges the groups that one fix would remove."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from itertools import combinations
from typing import Literal

from msgspec import Struct

from conformance.clients.compatibility import get_client_effect
from conformance.recording.conversation import Steps
from conformance.results.model import Example, Level
from conformance.results.patterns import EDITED_TEXT, Condition, Pattern
from conformance.results.signatures import Occurrence, Variant
from conformance.rules.edits import CHARACTER_EDIT_KINDS, TEXT_EDIT_KINDS

REPRODUCER_FORMAT = 2
# Nearly every exchange has these, so it means nothing that two patterns share them.
_COMMON_PATHS = ("stream", "model", "input[*]", "upstream.text", "upstream.reasoning")
_DELTA_PATHS = ("upstream.delta_size", "upstream.most_deltas")
_DELIVERY_PATHS = ("upstream.quirks[*]", "upstream.overlap", "upstream.trailing_text", "upstream.trailing_reasoning")
_RELATIONS = ("repeats", "unordered", "malformed", "not among", "first")
_WHITESPACE_EDIT_KINDS = {"trimmed", "respaced", "padded"}


class Reproducer(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A conversation that violates `rule`."""

    steps: Steps
    rule: str
    copies: int = 1  # How many are sent, where the failure does not occur every time.
    known: list[Variant] = []  # The failures of other defects that it showed as well.


class ReproducerFile(Struct, kw_only=True):
    """The reproducers of one defect, which `run --example` sends again."""

    format: int
    id: str
    level: Level
    title: str
    trigger: str
    fix: str
    case: str = ""  # A case that showed the defect.
    reproducers: list[Reproducer]


@dataclass(eq=False)
class FailureGroup:
    """The occurrences of one `variant`. `lead` is the one in the reproducer, or else the smallest."""

    lead: Occurrence
    # "reduced": the pattern is sufficient. "reproduced": it is only necessary. "known": it is from the baseline.
    # "unreproduced": experiments did not show the failure every time. "untested": none was possible.
    status: Literal["reduced", "reproduced", "known", "unreproduced", "untested"] = "untested"
    variant: Variant = field(default_factory=Variant)
    occurrences: list[Occurrence] = field(default_factory=list)
    reproducer: Reproducer | None = None
    observed: list[Occurrence] = field(default_factory=list)  # All failures that the reproducer showed.
    example: Example | None = None
    cause: FailureGroup | None = None  # The group whose bug also explains this one.
    entry: object = None  # For a known group, its baseline entry.

    @property
    def paths(self) -> list[str]:
        return sorted({occurrence.signature.path for occurrence in (self.lead, *self.occurrences)})

    @property
    def pattern(self) -> Pattern:
        return self.variant.when

    @property
    def structural_pattern(self) -> Pattern:
        """The conditions that are not about the edited text."""
        return tuple(condition for condition in self.pattern if condition.path != EDITED_TEXT)

    @property
    def has_specific_structure(self) -> bool:
        return any(map(_is_specific, self.structural_pattern))

    def shows(self, other: FailureGroup) -> bool:
        """Return whether this group's reproducer also shows the signature of `other`."""
        return any(map(other.variant.has_signature, self.observed))


def get_group_key(occurrence: Occurrence, feature: str) -> Hashable:
    """Return a key that is equal for occurrences of one defect, without experiments. `feature` is the case's."""
    rule, topic = occurrence.rule, occurrence.violation.topic
    if rule.has_one_cause:
        return rule.id, occurrence.level
    scope = feature if rule.per_case and not rule.client_effect else ""
    return rule.id, occurrence.level, occurrence.signature[2:4] if topic is None else topic, scope


def group_by_signature(occurrences: Iterable[Occurrence], features: dict[str, str]) -> list[FailureGroup]:
    """Group `occurrences` without experiments. `features` has the feature of each case."""
    by_key: dict[Hashable, list[Occurrence]] = defaultdict(list)
    for occurrence in sorted(occurrences, key=lambda occurrence: (occurrence.size, occurrence.case)):
        by_key[get_group_key(occurrence, features[occurrence.case])].append(occurrence)
    return [FailureGroup(members[0], occurrences=members) for members in by_key.values()]


def is_consequence(effect: FailureGroup, cause: FailureGroup) -> bool:
    """Return whether the reduced group `effect` is only another appearance of the bug behind `cause`."""
    lead = effect.lead
    if (
        cause.status == "unreproduced"
        or lead.level < cause.lead.level
        or lead.rule.direction != cause.lead.rule.direction
    ):
        return False
    is_displaced, meets_pattern = not effect.shows(cause), cause.variant.has_pattern(lead)
    # The reproducer is minimal, so if it meets a pattern that few requests meet, it needs that pattern.
    if rare_conditions := [other for other in cause.pattern if _is_rare(other) or other.operator in _RELATIONS]:
        is_structural = meets_pattern and any(condition.path != EDITED_TEXT for condition in rare_conditions)
        if any(map(cause.variant.matches, effect.observed)) or (
            is_structural and (is_displaced or lead.edit.kind == cause.lead.edit.kind)
        ):
            return True
    # The same edit of one more field, under the same conditions and those that the field itself needs.
    is_narrower = cause.has_specific_structure and {*cause.pattern} < {*effect.pattern} and not is_displaced
    if is_narrower and (lead.rule, lead.edit.kind) == (cause.lead.rule, cause.lead.edit.kind):
        return True
    # How an edit is described may depend on the surrounding text, or on a second edit of the same word.
    if lead.rule is not cause.lead.rule:
        return False
    # If a deletion takes the whole text, the text counts as removed.
    if (lead.edit.kind, cause.lead.edit.kind) == ("removed", "deleted") and cause.pattern != cause.structural_pattern:
        return Variant(when=tuple({*cause.pattern} - {*cause.structural_pattern})).has_pattern(lead)
    if not (meets_pattern and lead.edit.kind in TEXT_EDIT_KINDS):
        return False
    depends_on_text = effect.status == "reproduced" or effect.pattern != effect.structural_pattern
    if depends_on_text and any(
        _is_specific(condition) and condition in cause.pattern for condition in effect.structural_pattern
    ):
        return True
    return is_displaced and lead.signature.path in cause.paths and (depends_on_text or effect.pattern == cause.pattern)


def _is_rare(condition: Condition) -> bool:
    return (condition.operator in ("length", "matches") and condition.operand != 1) or (
        condition.operator == "count" and condition.operand != 2
    )


def _is_specific(condition: Condition) -> bool:
    return condition.path not in _COMMON_PATHS or _is_rare(condition)


def find_shared_pattern(groups: list[FailureGroup]) -> Pattern:
    """Return the conditions that all `groups` have, if one of them is unusual enough to identify a bug."""
    shared = tuple(condition for condition in groups[0].pattern if all(condition in group.pattern for group in groups))
    return shared if any(map(_is_unusual, shared)) else ()


def _is_unusual(condition: Condition) -> bool:
    lacks_element = condition.operator == "absent" and condition.path.endswith("]") and _is_specific(condition)
    return lacks_element or condition.operator in _RELATIONS or condition.path in _DELIVERY_PATHS


def is_same_defect(first: FailureGroup, second: FailureGroup) -> bool:
    """Return whether one fix most likely removes both groups."""
    # A consequence may resemble a second bug, and must not join that one to its cause.
    if first.cause or second.cause:
        return first.cause is second or second.cause is first
    if first.entry or second.entry:
        return first.entry is second.entry
    if first.lead.rule is second.lead.rule and first.lead.rule.has_separate_topics:
        return first.lead.violation.topic == second.lead.violation.topic
    if _has_same_edit(first, second):
        return True
    left, right = first.lead, second.lead
    # Each pattern is minimal, so two bugs would hardly need the same unusual condition.
    if (left.level, left.rule.direction) == (right.level, right.rule.direction) and find_shared_pattern(
        [first, second]
    ):
        return True
    is_same_rule, statuses = left.rule is right.rule, {first.status, second.status}
    if is_same_rule and (left.rule.has_one_cause or left.violation.topic == right.violation.topic is not None):
        return True
    if statuses == {"unreproduced"}:
        return left.rule.feature == right.rule.feature == "relay"
    if statuses & {"untested", "reproduced"} and left.signature == right.signature and not left.rule.per_case:
        return True
    if "untested" in statuses:
        return False
    # The narrower pattern was reduced first, and kept a condition that the bug does not need.
    if statuses == {"reduced"} and (first.variant.matches(right) or second.variant.matches(left)):
        return True
    if _needs_threshold(first, second) or _needs_threshold(second, first):
        return True
    # A text may be clipped after the gateway has appended something else to it.
    if is_same_rule and _list_field_triggers(first) & _list_field_triggers(second):
        return True
    differences = {*first.pattern} ^ {*second.pattern}
    # Several values of one field fail in the same way.
    if left.signature == right.signature and len(differences) == 2:
        one, other = differences
        if one.path == other.path and one.operator == other.operator in ("one of", "matches", "has string"):
            return True
    is_specific = any(map(_is_specific, first.pattern))
    # In a stream, a gateway may report the upstream's refusal in another way.
    if {left.rule.category, right.rule.category} <= {"refusal", "unsupported"} and is_specific:
        return all(condition.path == "stream" for condition in differences)
    is_mutual = first.pattern == second.pattern and first.shows(second) and second.shows(first)
    return is_mutual and left.level == right.level and (is_specific or is_same_rule)


def _needs_threshold(inexact: FailureGroup, other: FailureGroup) -> bool:
    """Return whether no pattern explains `inexact`, but its minimal reproducer is past a threshold of `other`."""
    thresholds = (condition for condition in other.structural_pattern if condition.is_threshold)
    return inexact.status == "reproduced" and any(
        Variant(when=(bound,)).has_pattern(inexact.lead) for bound in thresholds
    )


def _list_field_triggers(group: FailureGroup) -> set[tuple[str, object]]:
    """Return the name of each field whose length triggers `group`, and each regex that does in any field."""
    triggers: set[tuple[str, object]] = set()
    for condition in group.pattern:
        is_edited = condition.path == EDITED_TEXT
        name = (group.lead.signature.path if is_edited else condition.path).rpartition(".")[2]
        if condition.operator == "length" and condition.is_threshold:
            triggers.add(("length", name))
        elif condition.operator == "matches" and not is_edited:
            triggers.add(("matches", condition.operand))
    return triggers


def _has_same_edit(first: FailureGroup, second: FailureGroup) -> bool:
    """Return whether the same change is made to texts, at whatever paths."""
    left, right = first.lead.signature, second.lead.signature
    are_text_edits = left.direction == right.direction and {left.edit, right.edit} <= {*TEXT_EDIT_KINDS}
    # A bug that acts on each delta strikes different characters for each way of splitting the text.
    if all(any(condition.path in _DELTA_PATHS for condition in group.pattern) for group in (first, second)):
        is_same_location = (left.rule, first.paths) == (right.rule, second.paths)
        return is_same_location or (are_text_edits and left.edit == right.edit)
    if not are_text_edits:
        return False
    if left.edit != right.edit:
        is_normalization = "normalized" in (left.edit, right.edit) and "hard spaces" in (left.value, right.value)
        return is_normalization or (
            {left.edit, right.edit} <= _WHITESPACE_EDIT_KINDS and not {*first.paths}.isdisjoint(second.paths)
        )
    is_identified = left.value or left.edit != "deleted" or first.pattern == second.pattern
    return left.edit in CHARACTER_EDIT_KINDS or (left.value == right.value and bool(is_identified))


def merge_groups(groups: list[FailureGroup]) -> list[list[FailureGroup]]:
    """Partition `groups` into defects."""
    defects = {group: [group] for group in groups}
    # All groups of a rule with one cause are merged, so a rare one must not join them to another rule's defect.
    main_groups = {group.lead.rule.id: group for group in reversed(groups)}.values()
    minor_groups = {group for group in groups if group.lead.rule.has_one_cause and not (group.cause or group.entry)}
    minor_groups -= {*main_groups}
    for first, second in combinations(groups, 2):
        may_merge = first.lead.rule is second.lead.rule or minor_groups.isdisjoint((first, second))
        if may_merge and defects[first] is not defects[second] and is_same_defect(first, second):
            defects[first] += defects[second]
            defects |= dict.fromkeys(defects[second], defects[first])
    return list({id(members): members for members in defects.values()}.values())


def attach_client_failure(failure: Occurrence, groups: list[FailureGroup]) -> bool:
    """Add the real client's `failure` to one of `groups` that is known to cause it, and return whether any is."""
    for group in groups:
        errors = [
            other.violation for other in group.occurrences if other.case == failure.case and other.level == "error"
        ]
        subjects = {error.subject for error in errors}
        effects = {
            get_client_effect(failure.violation.subject, error.rule, error.subject, subjects) for error in errors
        }
        if failure.rule.client_effect in effects:
            group.occurrences.append(failure)
            return True
    return False
