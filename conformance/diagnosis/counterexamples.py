"""Narrows a defect's trigger conditions until no request that passed satisfies them.

Reduction only removes, so it cannot learn that a failure needs something to be absent. A counterexample can.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import chain, filterfalse, pairwise, permutations
from typing import Any

from conformance.core.json_values import JsonObject, as_object, dump_json, filter_objects, load_json
from conformance.diagnosis.documents import MISSING, end_with_user, get_value, remove_unpaired_items, set_value
from conformance.diagnosis.experiments import Outcome
from conformance.diagnosis.reducer import STRUCTURAL_KEYS, reduce_structure
from conformance.diagnosis.search import BudgetExhaustedError, Search
from conformance.protocols import upstream
from conformance.protocols.responses import get_element_kind
from conformance.recording.conversation import ID_PLACEHOLDER, MARKER_PLACEHOLDER, Steps
from conformance.recording.script import FAILURE_FIELDS
from conformance.results.patterns import Condition, IndexPath, Node, Subject, iter_nodes, measure_schema_depth
from conformance.results.signatures import Occurrence, Signature
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.runner.prepared_request import PreparedRequest
from conformance.spec.profile import Profile

_PLACEHOLDER = re.compile(f"{re.escape(MARKER_PLACEHOLDER)}|{re.escape(ID_PLACEHOLDER)}".encode())
_MAX_REQUEST_SIZE = 20_000
_MAX_CANDIDATE_COUNT = 150
_MAX_ROUND_COUNT = 4
# Any of these in a script could hide a failure that has nothing to do with it.
_DISRUPTIVE_FIELDS = {*FAILURE_FIELDS, "filtered", "truncated", "hold", "break_after", "delta_size", "most_deltas"}


class Sample:
    """The only step of `steps`, which the gateway served with `occurrences`."""

    def __init__(self, steps: Steps, occurrences: Sequence[Occurrence] = ()) -> None:
        self.steps = steps
        self.signatures = {occurrence.signature for occurrence in occurrences}
        self.violated_rules = {occurrence.rule.id for occurrence in occurrences}
        self.error_rules = {occurrence.rule.id for occurrence in occurrences if occurrence.level == "error"}
        self.disruptions = as_object(steps[0].get("upstream")).keys() & _DISRUPTIVE_FIELDS

    @cached_property
    def subject(self) -> Subject:
        return Subject(_describe_step(self.steps[0]))


def _describe_step(step: JsonObject) -> JsonObject:
    # The braces of a placeholder are never sent, so no condition may see them.
    step = load_json(_PLACEHOLDER.sub(lambda match: b"k" * len(match[0]), dump_json(step)))
    script = {key: value for key, value in as_object(step.get("upstream")).items() if value != ""}
    return as_object(step["request"]) | {"upstream": script, "client": step.get("probe")}


def iter_samples(outcome: Outcome) -> Iterator[Sample]:
    """Yield a sample for each small, independent and scripted request of `outcome` that was served."""
    for number, request in outcome.requests.items():
        front, *following = outcome.exchanges[number - 1 : number + 1]
        back = next((other for other in following if other.exchange.hop == "back"), None)
        is_served = front.finished or (back and request.probe.upstream_fails)
        is_independent = len(request.steps or ()) == 1 and request.probe.control_for is None
        is_small = len(request.body) <= _MAX_REQUEST_SIZE
        if request.steps and is_independent and is_served and is_small and not (back and _lacks_output(request, back)):
            yield Sample(
                request.steps, [other for other in outcome.occurrences if other.violation.exchange_number == number]
            )


def _lacks_output(request: PreparedRequest, back: ParsedExchange) -> bool:
    """Return whether an output limit kept the upstream's response `back` from being as `request` scripts it."""
    if not (request.script and (request.script.truncated or request.output_limit)):
        return False
    response = upstream.read_response(back.exchange)
    is_cut_early = not request.script.truncated or len(response.calls) < len(request.script.exact_calls)
    return response.finish_reason == "cut at the limit" and is_cut_early


class PatternRefiner:
    """Narrows `conditions`, the pattern of the reproducer `failing`, which has a failure with `signature`.

    `run_experiment` sends a conversation, and `reproduces` returns whether one shows the failure.
    `is_valid` returns whether one is as valid as the reproducer.
    """

    def __init__(
        self,
        failing: Sample,
        signature: Signature,
        conditions: list[Condition],
        run_experiment: Callable[[Steps], Outcome],
        reproduces: Callable[[Steps], bool],
        is_valid: Callable[[Steps], bool],
    ) -> None:
        self.conditions, self._is_valid = list(conditions), is_valid
        self._failing, self._signature = failing, signature
        self._run_experiment, self._reproduces = run_experiment, reproduces
        # An exchange that lacks the affected text cannot show the failure.
        self._preconditions = [*filter(failing.subject.satisfies, [Condition(signature.path, "length", 1)])]

    def exclude_counterexamples(self, samples: Sequence[Sample], profile: Profile) -> bool:
        """Add conditions until none of `samples` is a counterexample, and return whether that succeeded."""
        for _ in range(_MAX_ROUND_COUNT):
            counterexamples = [sample.steps for sample in samples if self._is_counterexample(sample)]
            if not counterexamples:
                break
            smallest = min(counterexamples, key=lambda steps: (len(encoded := dump_json(steps)), encoded))
            search = Search(smallest, self._passes, profile, _MAX_CANDIDATE_COUNT)
            with suppress(BudgetExhaustedError):
                reduce_structure(search)
            if not (condition := self._choose_condition(self._iter_differences(search), samples)):
                return False
            self.conditions.append(condition)
        return not any(map(self._is_counterexample, samples))

    def _choose_condition(self, candidates: Iterable[Condition], samples: Sequence[Sample]) -> Condition | None:
        """Return the one of `candidates` that the reproducer meets, and the most failures like it in `samples`."""
        failures = [sample.subject for sample in samples if self._signature in sample.signatures]
        # A failure that meets the pattern and has the field shows that its absence is not what matters.
        matching = [subject for subject in failures if subject.matches(tuple(self.conditions))]
        possible = (
            condition
            for condition in filter(self._failing.subject.satisfies, candidates)
            if condition.operator != "absent" or all(subject.satisfies(condition) for subject in matching)
        )
        return max(
            possible,
            key=lambda condition: sum(subject.satisfies(condition) for subject in failures),
            default=None,
        )

    def _is_counterexample(self, sample: Sample) -> bool:
        # Another error could hide the failure.
        return (
            self._signature.rule not in sample.violated_rules
            and sample.error_rules <= self._failing.error_rules
            and sample.disruptions == self._failing.disruptions
            and sample.subject.matches((*self._preconditions, *self.conditions))
        )

    def _passes(self, steps: Steps) -> bool:
        is_candidate = self._is_counterexample(Sample(steps))
        return is_candidate and any(map(self._is_counterexample, iter_samples(self._run_experiment(steps))))

    def _iter_differences(self, search: Search) -> Iterator[Condition]:
        """Yield conditions that the minimal counterexample in `search` violates, best first."""
        (step,) = search.steps
        nodes = [
            *iter_nodes(step["request"], (0, "request")),
            *iter_nodes(step.get("upstream", {}), (0, "upstream"), "upstream"),
        ]
        yield from self._iter_missing_references(search, nodes)
        yield from self._iter_absences(search, nodes)
        subject = Sample(search.steps).subject
        paths = {path for path, _ in subject.typed_paths}
        types = [
            Condition(path, "type", name) for path, name in sorted(self._failing.subject.typed_paths) if path in paths
        ]
        yield from filterfalse(
            subject.satisfies, chain(self._iter_requirements(nodes), self._iter_relations(nodes), types)
        )

    def _fails_with(self, search: Search, index_path: IndexPath, value: Any) -> bool:
        steps = set_value(search.steps, index_path, value)
        if (input_path := index_path[:-1]) == (0, "request", "input"):
            steps = set_value(steps, input_path, end_with_user(remove_unpaired_items(get_value(steps, input_path))))
        # The reproducer may itself be irregular, as a response without an answer is.
        if not (search.is_valid(steps) or self._is_valid(steps)):
            return False
        # In so small a conversation, the same bug may show as another error.
        errors = {other.rule.id for other in self._run_experiment(steps).occurrences if other.level == "error"}
        return self._reproduces(steps) or not errors <= self._failing.error_rules

    def _iter_absences(self, search: Search, nodes: list[Node]) -> Iterator[Condition]:
        """Require the absence of each of `nodes` without which the counterexample in `search` fails."""
        for index_path, path, value in nodes:
            absence = _describe_absence(path, value)
            is_new = index_path[-1] not in STRUCTURAL_KEYS and self._failing.subject.satisfies(absence)
            if is_new and self._fails_with(search, index_path, MISSING):
                yield absence

    def _iter_missing_references(self, search: Search, nodes: list[Node]) -> Iterator[Condition]:
        """Require two names among `nodes` to differ, such as a call's and a tool's, if they then fail."""
        names = [node for node in nodes if node[0][-1] in ("name", "tool")]
        for (index_path, path, name), (_, other_path, other_name) in permutations(names, 2):
            if name == other_name and self._fails_with(search, index_path, f"{name}_x"):
                yield Condition(path, "not among", other_path)

    def _iter_requirements(self, nodes: list[Node]) -> Iterator[Condition]:
        """Require what the reproducer has and `nodes` lack: a member of a union, an element, or a list's length."""
        values = {path: value for _, path, value in nodes}
        for index_path, path, value in iter_nodes(self._failing.subject.document):
            if index_path[-1] == "type" and ".." not in path and values.get(path, value) != value:
                yield Condition(path, "one of", (value,))
            elif path.endswith("]") and path not in values and path.rpartition("[")[0] in values:
                yield Condition(path)
            elif values.get(path) == "" and isinstance(value, str):
                yield Condition(path, "length", 1)
            elif isinstance(value, list) and ".." in path:
                yield Condition(path, "size", len(value))

    def _iter_relations(self, nodes: list[Node]) -> Iterator[Condition]:
        """Yield the repetitions of names among `nodes`, and the depths and positions, that the reproducer may need."""
        for index_path, path, value in iter_nodes(self._failing.subject.document):
            if index_path[-1] in ("parameters", "schema") and ".." not in path:
                yield Condition(path, "depth", measure_schema_depth(value))
        yield from (Condition(path, "repeats") for index_path, path, _ in nodes if index_path[-1] in ("name", "tool"))
        items = filter_objects(self._failing.subject.document.get("input"))
        for previous_path, path in pairwise(f"input[{get_element_kind(item)}]" for item in items):
            if previous_path != "input[user]":
                yield Condition(path, "directly follows", previous_path)
        for position in ("first", "last"):
            if (path := self._failing.subject.get_outer_path(position)) not in ("", "input[user]"):
                yield Condition(path, position)


def _describe_absence(path: str, value: Any) -> Condition:
    """Return the condition that `path` lacks `value`. A list's only element says more than the list does."""
    if not isinstance(value, list) or len(value) != 1 or ".." in path:
        return Condition(path, "absent")
    element_path = f"{path}[{get_element_kind(value[0])}]"
    return (
        Condition(element_path, "none of", (value[0],))
        if isinstance(value[0], str)
        else Condition(element_path, "absent")
    )
