"""Defines a drill (a fault with a function that judges the application), its verdicts and the data for them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple

from conformance.drills.output import find_new_lines, find_unstable_line
from conformance.drills.run import ApplicationRun
from conformance.drills.runner import NO_FAULT, Runner, UndeliveredFaultError
from conformance.drills.server import FaultPlan, InjectionPoint, RecordedRequest
from conformance.rules.drills import HANGS
from conformance.rules.registry import Rule

RUNS_DISAGREE = "Two runs with the same fault disagree."
_MIN_CONTROL_COUNT = 6  # With fewer, an occasional log line could be absent from all of them by chance.


class Passed(NamedTuple):
    reason: str
    difference: Mapping[str, str] = {}  # What decided the verdict, by label. It is redacted, and then truncated.


class Failed(NamedTuple):
    rule: Rule
    reason: str
    difference: Mapping[str, str] = {}
    is_confirmed: bool = False  # Otherwise an unrelated crash could have caused it, and it must repeat.


class NotEvaluated(NamedTuple):
    reason: str
    difference: Mapping[str, str] = {}


Verdict = Passed | Failed | NotEvaluated


class Precondition(NamedTuple):
    """Selects the requests of the baseline run at which a drill applies."""

    accepts: Callable[[RecordedRequest, Runner], object]
    skip_reason: str


ANY_REQUEST = Precondition(lambda *_: True, "")
STREAMED_REQUEST = Precondition(lambda request, _: request.kind.is_streamed, "The application does not stream.")


@dataclass(frozen=True)
class Drill:
    """A fault plan, and the oracle that evaluates the application under it."""

    name: str
    description: str  # What the server does.
    plan: FaultPlan | None  # Without one, the oracle reads the baseline run or selects its own plan.
    oracle: Callable[[Evidence], Verdict]
    rules: Sequence[Rule]  # The rules that the oracle evaluates.
    precondition: Precondition = ANY_REQUEST
    _: KW_ONLY
    runs_once: bool = False  # At the first injection point only.
    evaluates_timeout: bool = False  # Otherwise, a run that had to be killed fails as a hang.


@dataclass(frozen=True)
class Evidence:
    """The runs of one drill at one injection point. Each is done when the oracle first asks for it."""

    runner: Runner
    drill_name: str
    plan: FaultPlan | None
    point: InjectionPoint
    other_points: Sequence[InjectionPoint] = ()
    attempt: int = 0
    fault_runs: list[ApplicationRun] = field(default_factory=list)  # The runs that the oracle has used so far.
    control_runs: list[ApplicationRun] = field(default_factory=list)

    @property
    def baseline(self) -> ApplicationRun:
        return self.runner.baseline

    @property
    def baseline_request(self) -> RecordedRequest:
        """The request of the baseline run at the injection point."""
        return self.runner.injection_points[self.point]

    @property
    def run(self) -> ApplicationRun:
        """The run with the drill's fault. Raises UndeliveredFaultError if the fault never reached the application."""
        return self.get_fault_run(self.attempt)

    def get_fault_run(self, attempt: int) -> ApplicationRun:
        assert self.plan
        return _register_run(self.runner.get_run(self.plan, self.point, attempt, self.drill_name), self.fault_runs)

    def get_control_run(self, plan: FaultPlan, attempt: int = 0) -> ApplicationRun:
        """Return run number `attempt` with `plan` in place of the fault."""
        return _register_run(self.runner.get_run(plan, self.point, self.attempt + attempt), self.control_runs)

    @property
    def retries(self) -> list[RecordedRequest]:
        """The requests that repeat the first faulted one, beyond the repeats that the baseline run has too."""
        first = self.run.first_faulted
        baseline_count = sum(request.retry_key == first.retry_key for request in self.baseline.requests)
        count = sum(request.retry_key == first.retry_key for request in self.run.requests)
        similar = [request for request in self.run.subsequent_requests if request.retry_key == first.retry_key]
        # In a batch whose requests differ only in a number, the retry is the one with the same number.
        identical = [request for request in similar if request.text == first.text]
        return (identical or similar)[: max(count - max(baseline_count, 1), 0)]

    def redact(self, text: str) -> str:
        """Redact `text`. A secret no longer matches once it is truncated, so this must come first."""
        return self.runner.options.redactor.redact(text)

    def check_exit(self) -> Failed | None:
        """Fail as a hang if the run with the fault had to be killed."""
        if self.run.status is None:
            reason = f"{self.run.describe_exit()} A run without a fault takes {self.baseline.seconds:.1f} s."
            return Failed(HANGS, reason, is_confirmed=True)
        return None

    def check_history(self, rule: Rule, run: ApplicationRun) -> Failed | None:
        """Fail `rule` if the server rejected a request of `run`, and none of the baseline run."""
        if run.rejection and not self.baseline.rejection:
            return Failed(rule, f"Its next request was rejected: {run.rejection}", is_confirmed=True)
        return None

    def check_signal(self, rule: Rule, problem: str, controls: Sequence[ApplicationRun] = ()) -> Verdict:
        """Pass if the exit status or the output differs from all control runs, in two runs with the fault.

        Otherwise fail `rule`, with the sentence `problem`. `controls` are added to the runs that had no fault.
        """
        run = self.run
        # A run with the same fault at another injection point serves as the repeat, if it agrees.
        for point in self.other_points[:1]:
            assert self.plan
            other = self.runner.get_run(self.plan, point, self.attempt, self.drill_name)
            verdict = self._compare_runs(run, other, controls, rule, problem)
            if other.faulted and not isinstance(verdict, NotEvaluated):
                _register_run(other, self.fault_runs)
                return verdict
        return self._compare_runs(run, self.get_fault_run(self.attempt + 1), controls, rule, problem)

    def _compare_runs(
        self,
        run: ApplicationRun,
        repeat: ApplicationRun,
        extra_controls: Sequence[ApplicationRun],
        rule: Rule,
        problem: str,
    ) -> Verdict:
        controls = [*self.runner.control_runs, *extra_controls]
        status, outputs = run.status, [control.output for control in controls]
        if status != repeat.status:
            return NotEvaluated(RUNS_DISAGREE, {"Run": run.describe_exit(), "Repeat": repeat.describe_exit()})
        if all(control.status != status for control in controls):
            return Passed(f"It exits with status {status}, which no control run does.", {"Output": run.last_line})
        new_lines = find_new_lines([run.output, repeat.output], outputs)
        if new_lines and len(controls) < _MIN_CONTROL_COUNT:
            for attempt in range(_MIN_CONTROL_COUNT - len(controls)):
                self.runner.get_run(NO_FAULT, next(iter(self.runner.injection_points)), attempt)
            outputs += [control.output for control in self.runner.control_runs]
            new_lines = find_new_lines([run.output, repeat.output], outputs)
        if new_lines:
            return Passed("It prints a line that no control run has.", {"New line": new_lines[0]})
        if status != 0:
            return NotEvaluated("It fails in the same way without the fault.", {"Output": run.last_line})
        if line := find_unstable_line(run.output, outputs) or find_unstable_line(repeat.output, outputs):
            return NotEvaluated(RUNS_DISAGREE, {"In one run only": line})
        return Failed(rule, f"{problem} {run.describe_exit()}", is_confirmed=True)


def _register_run(run: ApplicationRun, runs: list[ApplicationRun]) -> ApplicationRun:
    """Add `run` to `runs` and return it. Raises UndeliveredFaultError if its plan never started."""
    if run not in runs:
        runs.append(run)
    if not run.faulted:
        raise UndeliveredFaultError
    return run
