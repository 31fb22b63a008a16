"""Data classes for one failure (Occurrence), what went wrong (Signature), and when it happens (Variant)."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from conformance.core.json_values import JsonObject
from conformance.protocols.model import ModelResponse
from conformance.protocols.responses import read_response
from conformance.recording.redaction import redact_suspected_credentials
from conformance.recording.request_metadata import Scripted
from conformance.recording.script import ExactCall, Script, dump_script
from conformance.results.model import remove_model
from conformance.results.patterns import EDITED_TEXT, Pattern, Subject, matches_edited_text
from conformance.rules.edits import Edit, EditKind
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import RULES, Level, Rule, Violation
from conformance.rules.relay.round_trip import RoundTrip

CLIENT_FIELDS = ("credentials", "accepts_gzip", "is_compressed")
_MAX_EDIT_COUNT = 40
_EXTENT_MARGIN = 1.5  # For a numeric change whose size varies from request to request.
_redact_subject = lru_cache(1024)(redact_suspected_credentials)


class Signature(NamedTuple):
    """What went wrong: the `rule`, the JSON `path` without indices, and the `edit` with its `value`."""

    rule: str
    direction: str
    path: str
    edit: EditKind
    value: str


@dataclass(eq=False, slots=True)
class Occurrence:
    """One edit of one violation, in the exchange that `subject` describes."""

    violation: Violation
    level: Level
    case: str
    edit: Edit = field(default_factory=Edit)
    subject: Subject | None = None
    size: int = 0  # Of the request and the upstream's response, in bytes.
    excused: str | None = None  # The reason in the matching baseline entry.
    signature: Signature = field(init=False)

    def __post_init__(self) -> None:
        rule, path = self.rule, self.violation.path or _redact_subject(self.violation.subject)
        self.signature = Signature(rule.id, rule.direction, path, self.edit.kind, self.edit.value)

    @property
    def rule(self) -> Rule:
        return RULES[self.violation.rule]


class Variant(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A signature, with the pattern under which it occurs and its extent. An omitted field is a wildcard."""

    rule: str | None = None
    paths: tuple[str, ...] = ()
    edit: EditKind | None = None
    value: str | None = None
    when: Pattern = ()
    to: int | None = None  # A number that is changed to this is within the extent.
    max_difference: int | None = None
    max_factor: float | None = None
    cases: tuple[str, ...] = ()  # The pattern is incomplete, so it holds only in the cases with these names.
    unreproduced: bool = False  # It matches only what no experiment could reproduce.

    def matches(self, occurrence: Occurrence) -> bool:
        """Return whether `occurrence` has this signature and meets this pattern, at any extent."""
        return self.has_signature(occurrence) and self.has_pattern(occurrence)

    def has_signature(self, occurrence: Occurrence) -> bool:
        edit = occurrence.edit
        has_edit = self.rule in (None, occurrence.violation.rule) and self.edit in (None, edit.kind)
        return (
            has_edit
            and self.value in (None, edit.value)
            and (not self.paths or occurrence.signature.path in self.paths)
        )

    def has_pattern(self, occurrence: Occurrence) -> bool:
        if self.cases and remove_model(occurrence.case) not in self.cases:
            return False
        on_text, on_exchange = _split_pattern(self.when)
        if on_text and not all(matches_edited_text(condition, occurrence.edit) for condition in on_text):
            return False
        return not on_exchange or bool(occurrence.subject and occurrence.subject.matches(on_exchange))

    @property
    def has_threshold(self) -> bool:
        """Whether a failure far beyond a bound of the pattern could hide that the bound has moved."""
        return any(condition.is_threshold for condition in self.when)

    def is_narrower_than(self, pattern: Pattern) -> bool:
        """Return whether `pattern` has a bound of this variant's pattern, but admits more."""
        new_bounds = _get_bounds(pattern)
        return any(new_bounds.get(key, bound) < bound for key, bound in _get_bounds(self.when).items())

    def has_extent(self, occurrence: Occurrence) -> bool:
        """Return whether the numeric change of `occurrence`, if it has one, is within this extent."""
        if not (numbers := occurrence.edit.numbers) or numbers[1] == self.to:
            return True
        if self.max_difference is None and self.max_factor is None:
            return self.to is None
        difference, factor = _measure_change(numbers)
        return difference <= (self.max_difference or math.inf) and factor <= (self.max_factor or math.inf)

    def with_extent(self, occurrences: Iterable[Occurrence]) -> Variant:
        """Return a copy with the narrowest extent that is likely to hold for all requests like `occurrences`."""
        pairs = {occurrence.edit.numbers for occurrence in occurrences if occurrence.edit.numbers}
        if not pairs:
            return self
        differences, factors = zip(*map(_measure_change, pairs), strict=True)
        results = {received for _, received in pairs}
        to = results.pop() if len(results) == 1 else None
        if len(set(differences)) == 1:
            return replace(self, to=to, max_difference=differences[0])
        if to is not None:
            return replace(self, to=to)
        max_factor = round(1 + (max(factors) - 1) * _EXTENT_MARGIN + 0.005, 2)
        return replace(self, max_difference=math.ceil(max(differences) * _EXTENT_MARGIN), max_factor=max_factor)


@lru_cache(4096)
def _split_pattern(pattern: Pattern) -> tuple[Pattern, Pattern]:
    """Return the conditions of `pattern` that are about the edited text, and the others."""
    on_text = tuple(condition for condition in pattern if condition.path == EDITED_TEXT)
    return on_text, tuple(condition for condition in pattern if condition not in on_text)


@lru_cache(4096)
def _get_bounds(pattern: Pattern) -> dict[tuple[str, str], int]:
    """Return each bound of `pattern` by its path and operator. An upper bound is negated, so a lower value is wider."""
    return {
        (other.path, other.operator): -other.operand if other.operator == "at most" else other.operand
        for other in pattern
        if isinstance(other.operand, int)
    }


def _measure_change(numbers: tuple[int, int]) -> tuple[int, float]:
    """Return the difference between `numbers`, and the ratio of the larger to the smaller."""
    return max(numbers) - min(numbers), max(numbers) / max(min(numbers), 1)


def collect_occurrences(
    violations: Iterable[tuple[Violation, Level]],
    exchanges: Sequence[ParsedExchange],
    pairs: list[RoundTrip],
    case_id: str,
) -> list[Occurrence]:
    """Return the occurrences of `violations`, which are in `exchanges` and their round trips `pairs`."""
    pairs_by_number = {pair.front.number: pair for pair in pairs if pair.backs}

    @cache
    def describe_with_size(number: int) -> tuple[Subject | None, int]:
        if not number:
            return None, 0
        document = _describe_exchange(exchanges[number - 1], pairs_by_number.get(number))
        return Subject(document), len(exchanges[number - 1].exchange.request or b"") + len(str(document["upstream"]))

    return [
        Occurrence(violation, level, case_id, edit, *describe_with_size(violation.exchange_number))
        for violation, level in violations
        for edit in list(dict.fromkeys(violation.edits))[:_MAX_EDIT_COUNT] or [Edit()]
    ]


def _describe_exchange(exchange: ParsedExchange, pair: RoundTrip | None) -> JsonObject:
    """Return the document on which patterns are evaluated."""
    request, probe, expectation = exchange.request, exchange.probe, exchange.probe.expectation
    document: JsonObject = dict(request.body) if request else {"stream": exchange.streamed}
    # A defect may strike the history for which `previous_response_id` stands.
    document |= pair.expanded_body if pair and pair.parent else {}
    document |= {"model": probe.model} if probe.model else {}
    document["client"] = {
        name: value for name in CLIENT_FIELDS if (value := getattr(probe, name)) not in (False, "valid")
    }
    document["violations"] = [problem.subject for problem in request.problems] if request else []
    if isinstance(expectation, Scripted) and expectation.script:
        return document | {"upstream": expectation.script, "previous": expectation.previous}
    response = pair.upstream_response if pair else read_response(exchange.response, exchange.items)
    script = _derive_script(response)
    # Recordings of format 3 do not have the script.
    if pair and probe.upstream_fails and pair.upstream_status != 200:
        script = {"status": pair.upstream_status, "retry_after": pair.back.exchange.headers.get("retry-after")}
    return document | {"upstream": script, "previous": pair and pair.previous and {"link": ""}}


def _derive_script(response: ModelResponse) -> JsonObject:
    """Return the fields of a script that reproduces `response`."""
    script = Script(
        text=response.text,
        reasoning=response.reasoning,
        exact_calls=[ExactCall(call.name, call.payload, call.is_custom, call.namespace) for call in response.calls],
        searches=bool(response.searches),
        truncated=response.finish_reason == "cut at the limit",
        filtered=response.finish_reason == "filtered",
        cached_tokens=response.usage.get("cached_tokens") or None,
        cache_write_tokens=response.usage.get("cache_write_tokens") or None,
    )
    return dump_script(script)
