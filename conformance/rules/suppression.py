"""Suppresses violations that follow from another, as each rule's `suppressed_by` declares."""

from collections import Counter, defaultdict
from functools import lru_cache

from conformance.rules.registry import RULES, Level, SuppressionRule, Violation
from conformance.spec.profile import Profile

# After an event that could not be parsed, whatever it would have opened, added or closed appears to be missing.
UNREADABLE = ("sse.not-json", "shape.too-deep", "stream.untyped-event")
ITEM_MISMATCH_RULES = ("stream.output-mismatch", "stream.item-mismatch")
ISOLATED_SEQUENCE_ERROR = SuppressionRule("stream.sequence-order", max_count=2)
ISOLATED_ITEM_INDEX_ERROR = SuppressionRule("stream.output-index", max_count=2)
ISOLATED_PART_INDEX_ERROR = SuppressionRule("stream.part-index", max_count=2)
SAME_FIELD_MALFORMED = SuppressionRule("shape.", same_field=True)
OUTPUT_MALFORMED = SuppressionRule("shape.", fields=["response.output", "item", "item.type"], within_events=0)
TEXT_MALFORMED = SuppressionRule(
    "shape.", fields=[*OUTPUT_MALFORMED.fields, "message.content", "output_text", "output_text.text"], within_events=0
)


def get_rule_level(rule_id: str, profile: Profile) -> Level | None:
    """Return the level of the rule `rule_id` under `profile`, or None if it is off."""
    level = profile.rules.get(rule_id, RULES[rule_id].level)
    return None if level == "off" else level


def get_violation_level(violation: Violation, profile: Profile) -> Level | None:
    """Return the level of `violation`. A level that `profile` sets for its rule overrides the violation's own."""
    if violation.level and violation.rule not in profile.rules:
        return violation.level
    return get_rule_level(violation.rule, profile)


def suppress_derived_violations(violations: list[Violation], profile: Profile) -> list[Violation]:
    """Return `violations` without those that `profile` turns off, or that follow from one at least as severe."""
    violations = [violation for violation in violations if get_rule_level(violation.rule, profile)]
    indices: dict[tuple[int, str], list[int]] = defaultdict(list)
    counts: Counter[tuple[int, str]] = Counter()
    # One violation represents its rule and subject in all other exchanges, which keeps the work linear.
    representatives: dict[str, dict[str, int]] = defaultdict(dict)
    for index, violation in enumerate(violations):
        indices[violation.exchange_number, violation.rule].append(index)
        counts[violation.exchange_number, violation.rule] += violation.count
        representatives[violation.rule][violation.subject] = index
    effects: dict[int, set[int]] = defaultdict(set)
    violated_rules = frozenset(representatives)
    for index, effect in enumerate(violations):
        is_warning = get_violation_level(effect, profile) == "warning"
        for cause, rule_id in _list_possible_causes(effect.rule, violated_rules):
            other_indices = representatives[rule_id].values() if cause.in_any_exchange else ()
            for candidate_index in (*indices[effect.exchange_number, rule_id], *other_indices):
                candidate = violations[candidate_index]
                is_match = _matches(cause, candidate, effect, counts[candidate.exchange_number, candidate.rule])
                if is_match and (is_warning or get_violation_level(candidate, profile) == "error"):
                    effects[candidate_index].add(index)
    # Traverse from the unexplained violations, so that two which only explain each other are both kept.
    pending = list(set(range(len(violations))).difference(*effects.values()))
    explained: set[int] = set()
    while pending:
        newly_explained = effects[pending.pop()] - explained
        explained |= newly_explained
        pending += newly_explained
    return [violation for index, violation in enumerate(violations) if index not in explained]


@lru_cache(4096)
def _list_possible_causes(rule_id: str, violated_rules: frozenset[str]) -> list[tuple[SuppressionRule, str]]:
    """Return each suppression rule of `rule_id`, with each other one of `violated_rules` that it names."""
    return [
        (cause, other)
        for cause in RULES[rule_id].suppression_rules
        for other in violated_rules - {rule_id}
        if other.startswith(cause.rule_prefix)
    ]


def _matches(cause: SuppressionRule, candidate: Violation, effect: Violation, count: int) -> bool:
    """Return whether `candidate`, whose rule has `count` violations in its exchange, explains `effect` by `cause`."""
    if cause.fields and candidate.subject not in cause.fields:
        return False
    if cause.same_field:
        # An object with no valid type has its location as the subject, and not its type.
        both_are_types = candidate.subject.endswith(".type") and effect.subject.endswith(".type")
        return both_are_types or f"{candidate.subject}.".startswith(f"{effect.subject}.")
    if cause.within_events is not None:
        return abs((candidate.event_index or 0) - (effect.event_index or 0)) <= cause.within_events
    return cause.max_count is None or count <= cause.max_count
