"""Evaluates traffic that the suite did not send: capture files and proxied requests."""

import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import batched, count
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from conformance.core.errors import CannotJudge
from conformance.core.json_values import as_text, truncate
from conformance.recording.captures import NotACaptureError, read_entries
from conformance.recording.captures.large_har import is_large_har, read_large_har
from conformance.recording.captures.records import Entry
from conformance.recording.redaction import redact_suspected_credentials
from conformance.recording.script import SCRIPTED_FAILURE
from conformance.results.baseline import Scope, apply_baseline
from conformance.results.builder import ExitPolicy, LogQuota, build_results
from conformance.results.model import Case, Results, Target
from conformance.results.record import CaseRecord, evaluate_case, remove_rules
from conformance.rules.evaluation import RULES, load_validated_profile, parse_exchange
from conformance.rules.parsed_exchange import ParsedExchange, get_turn_key
from conformance.spec.profile import DEFAULT_PROFILE, Profile

_BATCH_SIZE = 64  # The files, or the entries of one file, that a worker evaluates at a time.
_MAX_PROCESS_COUNT = 8
# In a directory, an unreadable file with one of these suffixes is an error. Other files are skipped.
_CAPTURE_SUFFIXES = {".har", ".sse", ".jsonl", ".ndjson"}


class CaptureFile(NamedTuple):
    """A capture to evaluate, as a path or as bytes."""

    name: str
    content: Path | bytes
    was_named: bool = True  # False if it was found in a directory.

    @classmethod
    def from_path(cls, path: Path, *, was_named: bool = True) -> CaptureFile:
        return cls(path.as_posix().encode(errors="replace").decode(), path, was_named)


class SkippedInput(NamedTuple):
    """A file or an exchange that was not evaluated."""

    text: str
    is_error: bool = True  # Otherwise the text is the name of a file with no Responses exchange.


type Outcome = CaseRecord | SkippedInput


def evaluate_traffic(
    name: str,
    entries: Iterable[Entry],
    profile: Profile,
    first_number: int = 1,
    turns_without_reasoning: set[int] | None = None,
) -> Iterator[Outcome]:
    """Evaluate the `entries` of the file `name` under `profile`.

    Each exchange of an application is its own case. The exchanges of a run's cassette form one trace.
    `turns_without_reasoning` is updated, so that several files of one conversation can share it.
    """
    if turns_without_reasoning is None:
        turns_without_reasoning = set()
    trace: list[ParsedExchange] = []
    for number, entry in enumerate(entries, first_number):
        try:
            if isinstance(entry, ValueError):
                raise CannotJudge(entry)
            parsed_exchange = parse_exchange(entry, profile, len(trace) + 1, turns_without_reasoning)
        except CannotJudge as error:
            yield SkippedInput(redact_suspected_credentials(f"Cannot judge {name}#{number}: {error}."))
            continue
        if not parsed_exchange.reasoning_text:
            turns_without_reasoning.update(map(get_turn_key, parsed_exchange.items))
        if entry.sender != "application":
            trace.append(parsed_exchange)
        elif entry.is_responses_api or parsed_exchange.violations:
            yield _evaluate_case(f"{name}#{number}", [parsed_exchange], profile)
    if trace:
        yield _evaluate_case(f"{name}#1", trace, profile)


def _evaluate_case(case_id: str, parsed_exchanges: list[ParsedExchange], profile: Profile) -> CaseRecord:
    first = parsed_exchanges[0]
    feature = "streaming" if first.streamed else "replies" if first.response else "errors"
    request = first.request
    model = (request.model.name if request.model else request.requested_model) if request else ""
    model = redact_suspected_credentials(truncate(model or as_text(first.response.get("model")), 80)) or "unknown model"
    case = Case(case_id, case_id, model, feature, origin="captured")
    if not any(map(_has_response, parsed_exchanges)):
        case = replace(case, outcome="inconclusive", reason="It holds no reply that the rules can judge.")
    record = evaluate_case(case, parsed_exchanges, profile)
    # The user's script requested this failure, so it is no defect of the server.
    if first.exchange.sender == "application" and SCRIPTED_FAILURE in first.exchange.headers:
        remove_rules(record, {rule_id for rule_id, rule in RULES.items() if rule.side == "server"})
    return record


def _has_response(parsed: ParsedExchange) -> bool:
    """Return whether `parsed` has a response of the server that the rules can evaluate."""
    if parsed.response or parsed.event_count:
        return True
    # A proxy may have sent a 502, 503 or 504, or any transient error whose body is not JSON.
    if parsed.outage and parsed.body is None and SCRIPTED_FAILURE not in parsed.exchange.headers:
        return False
    return parsed.termination_reason == "complete" and parsed.http_status // 100 != 3 and parsed.http_status <= 500


def _evaluate_entry_batch(name: str, profile: Profile, entries: Iterable[Entry], first_number: int) -> list[Outcome]:
    return list(evaluate_traffic(name, entries, profile, first_number))


def _evaluate_large_har(name: str, path: Path, profile: Profile, processes: int) -> Iterator[Outcome]:
    """Stream the HAR file at `path` in this process, and evaluate its entries in `processes` workers."""
    if processes < 2:
        yield from evaluate_traffic(name, read_large_har(path), profile)
        return
    read_errors: list[ValueError] = []

    def read_until_error() -> Iterator[Entry]:
        # Raising inside `pool.map` would discard the results that are still pending.
        try:
            yield from read_large_har(path)
        except ValueError as error:
            read_errors.append(error)

    batches = batched(read_until_error(), _BATCH_SIZE, strict=False)
    evaluate_batch = partial(_evaluate_entry_batch, name, profile)
    with ProcessPoolExecutor(processes) as pool:
        for batch in pool.map(evaluate_batch, batches, count(1, _BATCH_SIZE), buffersize=2 * processes):
            yield from batch
    if read_errors:
        raise read_errors[0]


def _evaluate_file(
    file: CaptureFile, profile: Profile, processes: int, turns_without_reasoning: set[int]
) -> Iterator[Outcome]:
    source = file.content
    is_empty = True
    try:
        if isinstance(source, Path) and is_large_har(source):
            evaluations = _evaluate_large_har(file.name, source, profile, processes)
        else:
            evaluations = evaluate_traffic(file.name, read_entries(source), profile, 1, turns_without_reasoning)
        for outcome in evaluations:
            is_empty = False
            yield outcome
    except (OSError, ValueError, RecursionError, CannotJudge) as error:
        is_expected_capture = file.was_named or not _CAPTURE_SUFFIXES.isdisjoint(Path(file.name.lower()).suffixes)
        if is_expected_capture or not isinstance(error, NotACaptureError):
            cause = error.strerror if isinstance(error, OSError) else error
            yield SkippedInput(redact_suspected_credentials(f"Cannot read {file.name}: {cause}."))
            return
    if is_empty:
        yield SkippedInput(file.name, is_error=False)


def _evaluate_files(files: Iterable[CaptureFile], profile: Profile, processes: int = 1) -> Iterator[Outcome]:
    turns_without_reasoning: set[int] = set()
    for file in files:
        yield from _evaluate_file(file, profile, processes, turns_without_reasoning)


def _evaluate_batch(files: Iterable[CaptureFile], profile: Profile) -> list[Outcome]:
    return list(_evaluate_files(files, profile))


class TrafficChecker:
    """Evaluates capture files and builds the results of `check` and `proxy`."""

    def __init__(self, profile: str, aliases: dict[str, str], gate: ExitPolicy) -> None:
        """Load `profile` with `aliases`, and the baseline of `gate`. Raise CannotJudge if either is invalid."""
        self._started = time.perf_counter()
        self.profile = load_validated_profile(profile).with_aliases(aliases)
        self._gate = gate
        self._known_failures = gate.read_known_failures()
        options = [f"--model={name}={alias}" for name, alias in aliases.items()]
        if profile != DEFAULT_PROFILE:
            options.append(f"--profile={profile}")
        self.results = Results(
            command="check", target=Target("captures", "", options=options), profile=self.profile.name
        )
        self.records: list[CaseRecord] = []
        self.skipped_files: list[str] = []
        self._quota = LogQuota()
        self._interned_rule_lists: dict[tuple[str, ...], list[str]] = {}

    def evaluate_files(self, files: list[CaptureFile], processes: int) -> None:
        """Evaluate `files` in up to `processes` processes."""
        processes = min(processes, _MAX_PROCESS_COUNT)
        batches = list(batched(files, _BATCH_SIZE, strict=False))
        # Starting the processes takes as long as evaluating several batches.
        if processes < 2 or len(batches) < 8:
            self._add_outcomes(_evaluate_files(files, self.profile, processes))
            return
        with ProcessPoolExecutor(processes) as pool:
            for batch in pool.map(partial(_evaluate_batch, profile=self.profile), batches):
                self._add_outcomes(batch)

    def _add_outcomes(self, outcomes: Iterable[Outcome]) -> None:
        """Store `outcomes` with as little memory as possible, since there may be 100,000."""
        run_errors: list[str] = []
        for outcome in outcomes:
            if isinstance(outcome, SkippedInput):
                (run_errors if outcome.is_error else self.skipped_files).append(outcome.text)
                continue
            outcome.evaluated_rules = self._interned_rule_lists.setdefault(
                tuple(outcome.evaluated_rules), outcome.evaluated_rules
            )
            if outcome.findings:
                apply_baseline(self._known_failures, Scope([outcome], [], 0), ())
                if not any(variant.when for entry in self._known_failures for variant in entry.variants):
                    for occurrence in outcome.occurrences:
                        occurrence.subject = None
                self._quota.drop_if_surplus(outcome)
            self.records.append(outcome)
        self.results = self.results.with_run_errors(*run_errors)

    def build_final_results(self, label: str, *, if_empty: str) -> Results:
        """Return the final results for the target `label`. `if_empty` is the run error if there was no exchange."""
        results = self.results
        cases = [record.case for record in self.records]
        if not results.blockages and all(case.outcome != "concluded" for case in cases):
            outages = "No exchange holds a reply that can be judged: they are outages, or got no answer."
            results = results.with_run_errors(outages if cases else if_empty)
        models = sorted({case.model for case in cases if case.model})
        results = replace(results, target=replace(results.target, label=label), models=models)
        results = build_results(results, self.records, self.profile, self._gate, [])
        return replace(results, seconds=round(time.perf_counter() - self._started, 3))
