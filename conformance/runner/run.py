"""The lifecycle of a run: opens the target, runs the cases on a thread pool, and builds the results."""

import logging
import math
import os
import secrets
import time
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol, Self

import msgspec

from conformance.clients import catalog
from conformance.core.errors import CannotJudge
from conformance.core.json_values import pluralize, truncate
from conformance.core.version import __version__
from conformance.results.baseline import match_entries
from conformance.results.builder import build_results
from conformance.results.defects import format_title
from conformance.results.features import FEATURES
from conformance.results.groups import FailureGroup, get_group_key
from conformance.results.model import ACCESS, Case, FailedRequest, FeatureCoverage, Outcome, Results, remove_model
from conformance.results.record import CaseRecord
from conformance.rules.evaluation import load_validated_profile
from conformance.runner import manifest
from conformance.runner.api import Api
from conformance.runner.case_context import CaseContext
from conformance.runner.client import TargetClient
from conformance.runner.context import RunContext
from conformance.runner.feature_controls import send_feature_controls
from conformance.runner.journal import RunJournal
from conformance.runner.limits import INTERRUPTED, Budget
from conformance.runner.manifest import Manifest
from conformance.runner.network_process import can_start_network_process, start_network_process
from conformance.runner.preflight import run_preflight
from conformance.runner.rate_limiter import RateLimiter
from conformance.runner.scheduler import RequestScheduler
from conformance.runner.settings import Settings
from conformance.runner.target import describe_target, open_sender
from conformance.spec.profile import DEFAULT_PROFILE, list_bundled_profiles
lazy from conformance.runner.scenario import Phase
lazy from conformance.runner.selection import Selection
lazy from conformance.runner.tasks import CaseTask, capture_outcome

ProgressCallback = Callable[[int, int, float | None], None]  # Finished cases, total cases and remaining seconds.

DEFAULT_MAX_OUTPUT_TOKENS = 150_000
DEFAULT_REQUESTS = {"smoke": 60, "standard": 800, "deep": 3000}
_DEFAULT_CONCURRENCY = {"smoke": 4, "standard": 8, "deep": 8}
_AVERAGE_REQUESTS_PER_CASE = 1.2
_logger = logging.getLogger(__name__)


class FailureExplainer(Protocol):
    """Finds the causes of a two-sided run's failures by experiment."""

    groups: list[FailureGroup]

    def add_case(self, case: CaseContext, record: CaseRecord) -> None: ...
    def explain_failures(self) -> None: ...
    def write_reproducers(self, results: Results) -> Results: ...


class Run:
    """A context manager that owns a run's directories, connections and embedded server."""

    def __init__(
        self,
        settings: Settings,
        create_diagnosis: Callable[[RunContext, TargetClient], FailureExplainer] | None = None,
        *,
        generation_seed: int | None = None,
        regression_requests: Sequence[FailedRequest] = (),
        max_requests: int | None = None,
        rate_limiter: RateLimiter | None = None,
        defers_cases: bool = False,
    ) -> None:
        """Raise CannotJudge if `settings` are invalid. `create_diagnosis` is called in a two-sided run.

        The keyword arguments are for drift runs.
        Pass the `rate_limiter` of an earlier run on the same account, so that its rate is not estimated again.
        """
        self._start_time = time.monotonic()
        self.replay_manifest = manifest.read_manifest(Path(settings.replay)) if settings.replay else None
        if self.replay_manifest:
            settings = manifest.apply_manifest_settings(settings, self.replay_manifest)
        clients = [f"client.{name}" for name in catalog.select_installed_clients(settings.client)]
        self.settings = msgspec.structs.replace(settings, include=list(dict.fromkeys(settings.include + clients)))
        profile = load_validated_profile(settings.profile or DEFAULT_PROFILE)
        if profile.any_model and not settings.model:
            raise CannotJudge(f"The {profile.name} profile has no models of its own. Name yours with --model.")
        selected_aliases = settings.aliases or {name: name for name in profile.models}
        self.profile = msgspec.structs.replace(profile.with_aliases(selected_aliases), without=tuple(settings.without))
        self._models = [model for name in selected_aliases if (model := self.profile.find_model(name))]
        self._aliases = {
            model.name: alias for model, alias in zip(self._models, selected_aliases.values(), strict=True)
        }
        self._generation_seed, self._regression_requests = generation_seed, list(regression_requests)
        is_billed = not settings.reference and settings.upstream is None
        rate_limiter = rate_limiter or RateLimiter(settings.rate, is_adaptive=is_billed and settings.backoff > 0)
        self.scheduler = RequestScheduler(_create_budget(settings, max_requests), rate_limiter)
        self._logged_rate = 0
        self.records: dict[str, CaseRecord] = {}
        self._create_diagnosis = create_diagnosis
        self._diagnosis: FailureExplainer | None = None
        self._logged_keys: set[Hashable] = set()
        self._exit_policy = replace(settings.exit_policy, defers_cases=defers_cases)
        self.known_failures = self._exit_policy.read_known_failures()
        _validate_paths_and_waivers(settings)

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._open_resources(stack)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def _open_resources(self, stack: ExitStack) -> None:
        settings = self.settings
        open_target = partial(open_sender, settings, self.profile, self._aliases)
        is_gate = settings.upstream is not None and self._create_diagnosis
        # An included case may run a real client, whose proxy needs the event loop in this process.
        if is_gate and not settings.include and can_start_network_process():
            sender = stack.enter_context(start_network_process(open_target))
        else:
            sender = open_target(stack)
        self.client = TargetClient(sender, self.scheduler)
        self.temporary_directory = Path(stack.enter_context(TemporaryDirectory(prefix="kimi-conformance-")))
        self.results = results = self._create_initial_results()
        seed = settings.seed
        if seed is None and settings.resume:
            seed = manifest.read_manifest(Path(settings.out, "exchanges")).seed
        elif seed is None:
            seed = 0 if self.client.upstream_url else secrets.randbelow(10**9)  # An end-to-end run must be repeatable.
        self._manifest, is_live = self._build_manifest(seed), results.target.source == "live"
        if settings.record:
            manifest.require_replaceable(Path(settings.record), self._manifest)
        self._journal = RunJournal(settings, self._manifest, stack) if is_live else None
        directory = self.temporary_directory / "exchanges" if settings.record else None
        self.context = RunContext(
            settings=settings,
            profile=self.profile,
            models=self._models,
            aliases=self._aliases,
            endpoint=self.client.endpoint,
            has_upstream=results.target.upstream,
            seed=seed,
            correlation_id_salt=secrets.token_hex() if "://" in str(settings.upstream) else str(seed),
            generation_seed=self._generation_seed or settings.seed or 0,
            regression_requests=self._regression_requests,
            cassette_directory=self._journal.directory if self._journal else directory,
        )

    def _create_initial_results(self) -> Results:
        """Create results that describe the target and the models, and have no cases yet."""
        settings = self.settings
        target = describe_target(settings, self.client.endpoint, self.replay_manifest)
        has_upstream = self.replay_manifest.upstream if self.replay_manifest else bool(self.client.upstream_url)
        seed_option = [f"--seed={self._generation_seed}"] if self._generation_seed else []
        profile_file = ""
        if settings.profile and settings.profile.lower() not in list_bundled_profiles():
            profile_file = Path(os.path.relpath(settings.profile)).as_posix()
        return Results(
            command="run",
            target=msgspec.structs.replace(target, upstream=has_upstream, options=target.options + seed_option),
            profile=self.profile.name,
            profile_file=profile_file,
            suite=settings.suite,
            models=list(self._aliases),
            aliases={name: alias for name, alias in self._aliases.items() if name != alias},
        )

    def _build_manifest(self, seed: int) -> Manifest:
        settings, target = self.settings, self.results.target
        endpoint_hash = sha256(repr((self.client.endpoint.url, target.headers)).encode()).hexdigest()[:6]
        return Manifest(
            version=__version__,
            source=target.source,
            recorded_from=target.label,
            started=self.results.started,
            profile=settings.profile or DEFAULT_PROFILE,
            suite=settings.suite,
            model=[f"{name}={alias}" for name, alias in self._aliases.items()],
            only=settings.only,
            skip=settings.skip,
            include=settings.include,
            without=settings.without,
            seed=seed,
            upstream=target.upstream,
            address=endpoint_hash if target.source == "live" else "",
        )

    def run_preflight(self) -> None:
        """Load the cases that a resumed run had finished, and send one minimal request per model."""
        if self._journal and self.settings.resume:
            for case in self._journal.read_finished_cases():
                self.records[case.id] = manifest.replay_case(case, self._journal.directory, self.profile)
        if not self.replay_manifest:
            preflight_results, cases = run_preflight(self.context, self.client)
            self.context = replace(self.context, preflight_results=preflight_results)
            if self._create_diagnosis and self.context.has_upstream and not self.settings.rule:
                self._diagnosis = self._create_diagnosis(self.context, self.client)
            for preflight_case, error in cases:
                self.record_case(preflight_case, "blocked" if error else "concluded", error)

    def replay_cases(self, cases: list[Case]) -> None:
        """Evaluate `cases` from their recordings."""
        for case in cases:
            self.records[case.id] = manifest.replay_case(case, Path(self.settings.replay or ""), self.profile)

    def create_api(self, case: Case) -> Api:
        return Api(self.context, self.client, case)

    def record_case(self, case: CaseContext, outcome: Outcome, reason: str) -> CaseRecord:
        """Finish `case` with `outcome` and `reason`, and evaluate and store it."""
        send_feature_controls(case, self.client)
        try:
            record = case.finish_case(outcome, reason)
            if self._journal:
                self._journal.append_case(record.case)
        except CannotJudge as error:
            # Further requests would cost money, and their exchanges could not be stored either.
            self.scheduler.halt_run(str(error))
            raise
        self.records[case.planned_case.id] = record
        if self._diagnosis:
            self._diagnosis.add_case(case, record)
        elif self._create_diagnosis and not self.settings.rule:
            self._log_new_errors(record)
        return record

    def _log_new_errors(self, record: CaseRecord) -> None:
        known = match_entries(self.known_failures, [record])
        for occurrence in record.occurrences:
            key = get_group_key(occurrence, record.case.feature)
            if occurrence.level == "error" and occurrence not in known and key not in self._logged_keys:
                self._logged_keys.add(key)
                _logger.warning("Found: %s", format_title(occurrence))

    def run_tasks(self, tasks: list[CaseTask], progress: ProgressCallback | None = None) -> None:
        """Run the unfinished `tasks`, and report to `progress`. After Ctrl-C, the finished cases are kept."""
        tasks = sorted(
            (task for task in tasks if task.case.id not in self.records), key=lambda task: not task.declaration.slow
        )
        start_time, futures = time.monotonic(), []

        def submit_phase(pool: ThreadPoolExecutor, phase: Phase) -> list[Future[None]]:
            phase_futures = [pool.submit(self._run_task, task) for task in tasks if task.declaration.phase == phase]
            futures.extend(phase_futures)
            return phase_futures

        def wait_for_phase(phase_futures: list[Future[None]]) -> None:
            while wait(phase_futures, timeout=0.5).not_done:
                done_count = sum(future.done() for future in futures)
                self._log_rate_limit(len(tasks) - done_count)
                if progress:
                    progress(
                        done_count,
                        len(tasks),
                        self._estimate_remaining_seconds(done_count, len(tasks), time.monotonic() - start_time),
                    )
            for future in phase_futures:
                future.result()

        # The embedded reference server responds immediately, so more threads would only compete for the GIL.
        default_concurrency = 2 if self.settings.reference else _DEFAULT_CONCURRENCY[self.settings.suite]
        concurrency = self.settings.concurrency or default_concurrency
        with ThreadPoolExecutor(concurrency) as workers, ThreadPoolExecutor(64) as background_workers:
            try:
                background_futures = submit_phase(background_workers, "beside")
                wait_for_phase(submit_phase(workers, "exclusive"))
                early_futures = submit_phase(workers, "early")
                wait_for_phase(submit_phase(workers, "first"))
                wait_for_phase(early_futures + submit_phase(workers, "main"))
                # Diagnose before the upstream is made to fail, as a gateway may then put it on cooldown.
                self._diagnose_failures()
                wait_for_phase(
                    submit_phase(background_workers if self.settings.concurrency is None else workers, "last")
                )
                self._diagnose_failures()
                wait_for_phase(background_futures)
            except KeyboardInterrupt:
                self.interrupt()

    def _diagnose_failures(self) -> None:
        if self._diagnosis and not self.scheduler.halt_reason:
            self._diagnosis.explain_failures()

    def _run_task(self, task: CaseTask) -> None:
        if self.scheduler.halt_reason != INTERRUPTED:
            api = self.create_api(task.case)
            self.record_case(api.case, *capture_outcome(partial(task.run_scenario, api)))

    def _log_rate_limit(self, remaining_count: int) -> None:
        """When the rate limit becomes known or changes, log how long `remaining_count` cases will take."""
        per_minute = round(self.scheduler.rate_limiter.estimated_per_minute or self.settings.rate or 0)
        if not per_minute or per_minute == self._logged_rate:
            return
        self._logged_rate = per_minute
        _logger.warning(
            "Sending at most %s a minute. At that rate, the remaining cases take about %s.%s",
            pluralize(per_minute, "request"),
            pluralize(math.ceil(self._estimate_rate_limited_seconds(remaining_count) / 60), "minute"),
            "" if self.settings.suite == "smoke" else " --suite smoke is shorter.",
        )

    def _estimate_rate_limited_seconds(self, remaining_count: int) -> float:
        rate_limiter = self.scheduler.rate_limiter
        pause_seconds = max(rate_limiter.paused_until - time.monotonic(), 0)
        return pause_seconds + remaining_count * _AVERAGE_REQUESTS_PER_CASE * rate_limiter.interval

    def _estimate_remaining_seconds(self, done_count: int, total_count: int, elapsed_seconds: float) -> float | None:
        # A rate limit accepts the first minute's requests in a burst, so the speed so far may be too optimistic.
        at_current_speed = (total_count - done_count) * elapsed_seconds / done_count if done_count else 0
        return max(at_current_speed, self._estimate_rate_limited_seconds(total_count - done_count)) or None

    def interrupt(self) -> None:
        """Halt the run, and cancel the requests in flight."""
        self.client.interrupt()

    def build_results(self, selection: Selection) -> Results:
        """Build the results. A case of `selection` that did not finish counts as blocked."""
        self._diagnose_failures()
        results, halt_reason = self.results, self.scheduler.halt_reason
        for case in selection.selected:
            unfinished_case = msgspec.structs.replace(
                case, outcome="blocked", reason=halt_reason or "The case did not run to its end."
            )
            self.records.setdefault(case.id, CaseRecord(unfinished_case))
        preflight_ids = [f"{ACCESS}@{name}" for name in self._aliases]
        ordered_ids = dict.fromkeys([*preflight_ids, *(case.id for case in selection.selected), *self.records])
        self.records = {case_id: self.records[case_id] for case_id in ordered_ids if case_id in self.records}
        results = results.with_run_errors(*selection.errors)
        if halt_reason == INTERRUPTED and not any(
            record.case.reason == halt_reason for record in self.records.values()
        ):
            results = results.with_run_errors(INTERRUPTED)
        if self.context.cassette_directory:
            results = self._save_recording(
                results, self.context.cassette_directory, is_complete=not halt_reason and not results.blockages
            )
        if unrecorded_cases := selection.not_recorded:
            names = truncate(", ".join(case.id for case in unrecorded_cases), 400)
            results = results.with_notes(
                f"Not recorded, so not judged ({pluralize(len(unrecorded_cases), 'case')}): {names}"
            )
        for case in unrecorded_cases:
            self.records[case.id] = CaseRecord(
                msgspec.structs.replace(case, outcome="not applicable", reason="Not recorded.")
            )
        if per_minute := self.scheduler.rate_limiter.estimated_per_minute:
            results = results.with_notes(
                f"The server allowed about {pluralize(round(per_minute), 'request')} a minute."
            )
        results = build_results(
            msgspec.structs.replace(results, coverage=_sum_coverage(self.context.coverages)),
            list(self.records.values()),
            self.profile,
            self._exit_policy,
            selection.unselected,
            self._diagnosis.groups if self._diagnosis else [],
            self.context.generation_seed,
        )
        if self._diagnosis:
            results = self._diagnosis.write_reproducers(results)
        return msgspec.structs.replace(results, seconds=round(time.monotonic() - self._start_time, 3))

    def _save_recording(self, results: Results, directory: Path, *, is_complete: bool) -> Results:
        """Write the manifest to `directory`. Copy it to --record if `is_complete`, or if nothing is there yet."""
        cases = [record.case for record in self.records.values()]
        manifest.write_manifest(directory, self._manifest, cases)
        if not self.settings.record:
            return results
        destination = Path(self.settings.record)
        is_complete = is_complete and all(case.outcome != "blocked" for case in cases)
        if is_complete or not (destination / manifest.MANIFEST_FILE).exists():
            manifest.publish_recording(directory, destination)
            return results
        return results.with_notes(f"The run did not finish, so the recording in {destination} was left as it was.")


def _sum_coverage(parts: list[FeatureCoverage]) -> FeatureCoverage | None:
    """Return the coverage of all `parts`, which have disjoint combinations of the same features."""
    if not parts:
        return None
    return msgspec.structs.replace(
        parts[-1],
        sent_count=sum(part.sent_count for part in parts),
        feasible_count=sum(part.feasible_count for part in parts),
    )


def _create_budget(settings: Settings, max_requests: int | None) -> Budget:
    """Create the budget from `max_requests`, else from `settings`, else from the suite's defaults."""
    requests, tokens = DEFAULT_REQUESTS[settings.suite], DEFAULT_MAX_OUTPUT_TOKENS
    if settings.upstream is not None:
        requests, tokens = 10**9, 10**12  # Our own upstream costs nothing.
    return Budget(
        max_requests or settings.max_requests or requests,
        settings.max_tokens or tokens,
        counts_throttled=settings.max_requests is not None,
    )


def _validate_paths_and_waivers(settings: Settings) -> None:
    if settings.record and Path(settings.out).resolve().is_relative_to(Path(settings.record).resolve()):
        raise CannotJudge("--out must not lie inside the --record directory, which is replaced as a whole.")
    for path in settings.scenarios:
        if not Path(path).exists():
            raise CannotJudge(f"There are no scenarios at {path}.")
    for name in settings.waive:
        if remove_model(name) not in FEATURES and not settings.scenarios:
            raise CannotJudge(f"Cannot waive {name!r}. The features are: {', '.join(FEATURES)}.")
