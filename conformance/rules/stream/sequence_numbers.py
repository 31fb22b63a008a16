"""Rules on the sequence_number of each event in a stream."""

from conformance.core.json_values import JsonObject, as_int, format_value
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import SuppressionRule, make_rule_factory

rule = make_rule_factory(feature="streaming", clause="stream.sequence", evidence="event", impact="format")

_SUBJECT = "event.sequence_number"
# A lost or misplaced event also disturbs the numbers around it, which is the same fault.
_MISPLACED_EVENT_RULES = [
    SuppressionRule(f"stream.{name}", within_events=2)
    for name in (
        *("created-not-first", "in-progress-missing", "delta-before-", "delta-after-done", "not-closed"),
        *("after-terminal", "search-", "no-deltas", "repeated-event", "unknown-event"),
    )
]

MISSING = rule(
    "stream.sequence-missing",
    has_field_subjects=True,
    basis="schema",
    description="Every event has an integer sequence_number, the first one too.",
    consequence="Typed clients reject the event.",
    fix="Number every event as you write it, and write the field for 0 too.",
    detected_faults=["no-sequence-numbers", "sequence-zero-omitted"],
)
START = rule(
    "stream.sequence-start",
    description="The first sequence_number is 0.",
    consequence="Clients that check the numbering assume that they lost the beginning.",
    fix="Give the first event the number 0, and add one afterwards.",
    detected_faults=["sequence-from-one"],
    suppressed_by=[*_MISPLACED_EVENT_RULES, "stream.created-not-first", "stream.sequence-order"],
)
ORDER = rule(
    "stream.sequence-order",
    description="Each sequence_number is higher than the one before, also on frames that a gateway adds.",
    consequence="Clients that drop duplicates by number drop real events.",
    fix="Number events last of all, after you have added, dropped or reordered any.",
    detected_faults=["sequence-restarts"],
    suppressed_by=_MISPLACED_EVENT_RULES,
)
GAP = rule(
    "stream.sequence-gap",
    level="warning",
    description="Sequence numbers increase by one.",
    consequence="A gap suggests that an intermediary dropped an event.",
    fix="Renumber events after you have dropped or merged any.",
    detected_faults=["sequence-gap"],
    suppressed_by=[*_MISPLACED_EVENT_RULES, "stream.sequence-order", "stream.text-mismatch", "stream.not-closed"],
)


class SequenceTracker:
    """Tracks the last sequence_number, and reports violations to `parsed_exchange`."""

    def __init__(self, parsed_exchange: ParsedExchange) -> None:
        self.parsed_exchange = parsed_exchange
        self.last_number = -1
        self.unnumbered_count = 0  # Events since the last number, each of which may have consumed one.

    def process_event(self, event: JsonObject, *, requires_number: bool) -> None:
        """Compare the sequence_number of `event` with the last one. Report its absence if `requires_number`."""
        value = event.get("sequence_number")
        if (number := as_int(value)) is None:
            self.unnumbered_count += 1
            if requires_number:
                has_field = "sequence_number" in event
                problem = f"has sequence_number {format_value(value)}" if has_field else "has no sequence_number"
                self.parsed_exchange.report_frame(MISSING, problem, _SUBJECT)
            return
        if not self.last_number < number <= self.last_number + 1 + self.unnumbered_count:
            if self.last_number == -1:
                self.parsed_exchange.report_frame(START, f"is the first with a number, but that is {number}", _SUBJECT)
            else:
                problem = f"has sequence_number {number}, after {self.last_number}"
                self.parsed_exchange.report_frame(GAP if number > self.last_number else ORDER, problem, _SUBJECT)
        self.last_number = number
        self.unnumbered_count = 0
