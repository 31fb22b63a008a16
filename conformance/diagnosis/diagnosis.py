"""Groups the failures of a gateway by cause, by sending variations of the failing requests."""

import logging
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from conformance.diagnosis.counterexamples import Sample, iter_samples
from conformance.diagnosis.documents import remove_matches
from conformance.diagnosis.experiments import Experimenter, Outcome
from conformance.diagnosis.reduction import Reduction, build_group
from conformance.diagnosis.reproducer_files import write_reproducer_files
from conformance.recording.conversation import PLAIN_SCRIPT, Steps
from conformance.results.baseline import Entry, index_entries
from conformance.results.defects import format_title
from conformance.results.groups import FailureGroup, is_consequence, is_same_defect
from conformance.results.model import Results
from conformance.results.patterns import EDITED_TEXT
from conformance.results.record import CaseRecord
from conformance.results.signatures import Occurrence, Variant
from conformance.rules.edits import TEXT_EDIT_KINDS
from conformance.runner.case_context import CaseAborted, CaseContext
from conformance.runner.client import TargetClient
from conformance.runner.context import RunContext

_CONCURRENCY = 8
_MAX_GROUP_COUNT = 24  # For each rule.
_MAX_MINOR_GROUP_COUNT = 2  # For a rule that has one cause.
_MAX_MISS_COUNT = 2  # For each signature.
_MAX_CONSEQUENCE_COUNT = 3
_MAX_MASKED_TRIGGER_COUNT = 3
_INTERMITTENT_COPY_COUNT = 200
_MAX_COPIED_SIZE = 20_000
_logger = logging.getLogger(__name__)


class Diagnosis:
    """Explains the failures of the run of `context`, by experiments through `client`."""

    def __init__(self, context: RunContext, client: TargetClient) -> None:
        self.groups: list[FailureGroup] = []
        self._experimenter, self._settings = Experimenter(context, client), context.settings
        self._entries = [entry for entry in context.settings.exit_policy.read_known_failures() if not entry.approximate]
        self._known_groups: dict[tuple[int, Variant], FailureGroup] = {}
        self._pending: dict[Occurrence, CaseContext] = {}
        self._samples: list[Sample] = []

    def add_case(self, case: CaseContext, record: CaseRecord) -> None:
        """Queue the failures in `record` of `case`, except those that the baseline lists."""
        self._samples += [*iter_samples(Outcome(record.occurrences, case.parsed_exchanges, case.sent_requests))]
        # Behind a baseline only new errors matter, and experiments would slow every run of the gate.
        reduces_warnings = self._settings.strict or not self._settings.baseline
        entries_by_rule = index_entries(self._entries, record.case)
        for occurrence in record.occurrences:
            request = case.sent_requests.get(occurrence.violation.exchange_number)
            if known := _find_known_variant(occurrence, entries_by_rule):
                entry, variant = known
                group = FailureGroup(occurrence, "known", replace(variant, rule=occurrence.rule.id), entry=entry)
                if entry.variants and (
                    shared_group := self._known_groups.setdefault((id(entry), group.variant), group)
                ):
                    shared_group.occurrences.append(occurrence)
                    self.groups += [group] if shared_group is group else []
            elif request and not request.is_websocket_upgrade and (occurrence.level == "error" or reduces_warnings):
                self._pending[occurrence] = case

    def explain_failures(self) -> None:
        """Put the queued failures into `groups`. If the gateway goes down, the rest stay without one."""
        pending, by_rule = (
            {occurrence: self._pending.pop(occurrence) for occurrence in list(self._pending)},
            defaultdict(list),
        )
        counts = Counter(occurrence.signature for occurrence in pending)
        # A frequent signature is more likely the bug itself than a side effect.
        for occurrence in sorted(
            pending, key=lambda other: (-counts[other.signature], other.signature, other.size, other.case)
        ):
            by_rule[occurrence.rule].append((occurrence, pending[occurrence]))
        with suppress(CaseAborted), ThreadPoolExecutor(_CONCURRENCY) as pool:
            # Concurrent experiments could hide a leak through state that only the latest request sets.
            misses = [*self._explain_rule(by_rule.pop(rule)) for rule in list(by_rule) if rule.impact == "leak"]
            misses += [*rule_misses for rule_misses in pool.map(self._explain_rule, by_rule.values())]
            self._explain_intermittent(
                [
                    (other, pending[other])
                    for other in misses
                    if other.rule.feature == "relay" or other.rule.category == "unsupported"
                ]
            )

    def _explain_rule(self, failures: list[tuple[Occurrence, CaseContext]]) -> list[Occurrence]:
        """Assign `failures` of one rule to groups, and return those that no experiment reproduced."""
        rule, misses, reduction_count = failures[0][0].rule, [], 0
        miss_counts: Counter[object] = Counter()
        max_count = _MAX_MINOR_GROUP_COUNT if rule.has_one_cause else _MAX_GROUP_COUNT
        for occurrence, case in failures:
            group = self._find_group(occurrence)
            # The first reduction may arrive at another trigger in the same conversation.
            for _ in range(2):
                if self._find_group(occurrence) or reduction_count >= max_count:
                    break
                has_budget = (
                    miss_counts[occurrence.signature] < _MAX_MISS_COUNT and miss_counts.total() < _MAX_GROUP_COUNT
                )
                candidates = self._list_conversations(occurrence, case) if has_budget else []
                if not (candidates and (new_group := self._create_group(occurrence, case, candidates))):
                    miss_counts[occurrence.signature] += has_budget
                    misses += [] if group else [occurrence]
                    break
                group, reduction_count = new_group, reduction_count + 1
                self._add_group(group, occurrence)
                self._explain_masked_triggers(group, occurrence, case, candidates[0])
            if group := self._find_group(occurrence) or group:
                group.occurrences.append(occurrence)
        return misses

    def _find_group(self, occurrence: Occurrence) -> FailureGroup | None:
        tested_groups = (group for group in self.groups if group.status in ("reduced", "reproduced"))
        return next((group for group in tested_groups if group.variant.matches(occurrence)), None)

    def _explain_masked_triggers(
        self, group: FailureGroup, occurrence: Occurrence, case: CaseContext, steps: Steps
    ) -> None:
        """Remove the characters that trigger `group` from `steps`, while they still show `occurrence` of `case`.

        A request fails once, however many triggers it has. An edit of a text has one occurrence for each.
        """
        for _ in range(_MAX_MASKED_TRIGGER_COUNT):
            regexes = [str(condition.operand) for condition in group.pattern if condition.operator == "matches"]
            if not regexes or occurrence.edit.kind in TEXT_EDIT_KINDS:
                return
            steps = remove_matches(steps, "|".join(regexes))
            masked_group = self._create_group(occurrence, case, [steps])
            if not (masked_group and masked_group.variant.matches(occurrence)):
                return
            group, masked_group.occurrences = masked_group, [occurrence]
            self._add_group(group, occurrence)

    def _create_group(self, occurrence: Occurrence, case: CaseContext, candidates: list[Steps]) -> FailureGroup | None:
        """Reduce the first of `candidates` that reproduces `occurrence` of `case`. Return None if that fails."""
        if not occurrence.rule.is_reducible:
            request = case.sent_requests[occurrence.violation.exchange_number]
            outcome = Outcome([occurrence], case.parsed_exchanges, case.sent_requests)
            group = build_group(occurrence, outcome, request.steps or candidates[0], 1)
            group.status, group.variant = "reproduced", Variant(occurrence.rule.id)
            return group

        entries_by_rule = index_entries(self._entries, case.planned_case)

        def is_explained(other: Occurrence) -> bool:
            return bool(self._find_group(other) or _find_known_variant(other, entries_by_rule))

        reduction = Reduction(self._experimenter, occurrence, is_explained, self._samples)
        steps = next(filter(reduction.reproduce, candidates), None)
        return reduction.reduce(steps) if steps else None

    def _list_conversations(self, occurrence: Occurrence, case: CaseContext) -> list[Steps]:
        """Return the conversations that may reproduce `occurrence` of `case`, shortest first."""
        number = occurrence.violation.exchange_number
        request = case.sent_requests[number]
        script = occurrence.subject and occurrence.subject.document["upstream"]
        (step,) = alone = self._experimenter.convert_to_steps(request, script or PLAIN_SCRIPT)
        chain = (
            request.steps
            or [
                self._experimenter.convert_to_steps(other, PLAIN_SCRIPT)[0]
                for index, other in case.sent_requests.items()
                if index < number and other.correlation_id == request.correlation_id
            ][-1:]
            + alone
        )
        return [alone, chain, [step | {"user": 1}, step]]

    def _add_group(self, group: FailureGroup, seed: Occurrence) -> None:
        """Add `group`, which was reduced from `seed`, and relate it to the others."""
        # All groups of a rule with one cause are one defect, which must not take in the bugs of other rules.
        candidates = (
            other for other in self.groups if other.lead.rule is seed.rule or not other.lead.rule.has_one_cause
        )
        causes = [other for other in candidates if not other.cause and is_consequence(group, other)]
        group.cause = next(iter(causes), None)
        consequence_count = sum(other.cause is group.cause for other in self.groups) + 1
        depends_on_characters = any((other.path, other.operator) == (EDITED_TEXT, "matches") for other in group.pattern)
        # If the edit differs with each text, then only the rest of the pattern identifies the bug.
        if group.lead.edit.kind in TEXT_EDIT_KINDS:
            if group.cause and (group.has_specific_structure or consequence_count >= _MAX_CONSEQUENCE_COUNT):
                pattern = group.structural_pattern if group.has_specific_structure else group.cause.pattern
                group.variant = Variant(group.variant.rule, (group.lead.signature.path,), when=pattern)
            elif not (depends_on_characters or group.variant.has_signature(seed)):
                group.variant = replace(group.variant, edit=None, value=None)
        is_known = any(any(entry.iter_variants(seed)) for entry in self._entries)
        if group.lead.level == "error" and not (is_known or any(is_same_defect(group, other) for other in self.groups)):
            _logger.warning("Found: %s", format_title(group.lead))
        self.groups.append(group)

    def _explain_intermittent(self, failures: list[tuple[Occurrence, CaseContext]]) -> None:
        """Put `failures`, which depend on other traffic or on chance, into one group."""
        if not failures:
            return
        occurrence, case = min(failures, key=lambda pair: (pair[0].rule.impact != "leak", pair[0].level, pair[0].size))
        group = FailureGroup(occurrence, "unreproduced")
        leaks = [
            other for other in self.groups if other.lead.violation.foreign_marker and other.status != "unreproduced"
        ]
        is_known = any(variant.unreproduced for entry in self._entries for variant in entry.iter_variants(occurrence))
        if not (leaks or is_known or occurrence.size > _MAX_COPIED_SIZE):
            steps = self._list_conversations(occurrence, case)[1]
            outcome = self._experimenter.run_experiment(steps, _INTERMITTENT_COPY_COUNT)
            if failure := next((other for other in outcome.occurrences if other.rule is occurrence.rule), None):
                group = build_group(failure, outcome, steps, _INTERMITTENT_COPY_COUNT)
        group.cause, group.occurrences = next(iter(leaks), None), [other for other, _ in failures]
        self.groups.append(group)

    def write_reproducers(self, results: Results) -> Results:
        """Write the reproducer files of `results`, and return `results` with their paths."""
        return write_reproducer_files(results, Path(self._settings.out))


def _find_known_variant(
    occurrence: Occurrence, entries_by_rule: defaultdict[str, list[Entry]]
) -> tuple[Entry, Variant] | None:
    """Return the entry and the variant that suppress `occurrence` without an experiment, if any do."""
    for entry in entries_by_rule[occurrence.violation.rule]:
        for variant in entry.iter_variants(occurrence):
            if not (variant.unreproduced or variant.has_threshold) and variant.has_extent(occurrence):
                return entry, variant
    return None
