"""The state of a running case, and the exception that ends it early."""

import threading
import time

from msgspec.structs import replace

from conformance.recording.exchange import Exchange, Hop
from conformance.recording.store import RecordingStore
from conformance.results.model import Case, Finding, Outcome
from conformance.results.record import CaseRecord, evaluate_case
from conformance.rules.evaluation import parse_exchange
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.runner.context import RunContext
from conformance.runner.prepared_request import PreparedRequest

_MAX_LOGGED_CASE_COUNT = 3


class CaseAborted(BaseException):
    """Ends a case with `outcome` and `reason`. As a BaseException, it passes a scenario's `except Exception`."""

    def __init__(self, outcome: Outcome, reason: str = "") -> None:
        super().__init__(reason)
        self.outcome = outcome
        self.reason = reason


class CaseContext:
    """Collects the exchanges of `planned_case` while it runs."""

    def __init__(self, run_context: RunContext, planned_case: Case) -> None:
        self.run_context = run_context
        self.planned_case = planned_case
        self.parsed_exchanges: list[ParsedExchange] = []
        self.sent_requests: dict[int, PreparedRequest] = {}  # By exchange number.
        self._start_time, self._lock = time.monotonic(), threading.Lock()
        self._store = RecordingStore(run_context.cassette_directory) if run_context.cassette_directory else None
        # A resumed case keeps its earlier exchanges, so that resuming cannot erase a violation.
        if run_context.settings.resume and self._store and self._store.get_case_path(planned_case.id).exists():
            for exchange in self._store.read_case(planned_case.id):
                self.add_exchange(exchange)
        self.resume_count = max((parsed.probe.resume_count + 1 for parsed in self.parsed_exchanges), default=0)

    def add_exchange(self, exchange: Exchange) -> ParsedExchange:
        """Parse `exchange`, and append it to the trace."""
        self.parsed_exchanges.append(parse_exchange(exchange, self.run_context.profile, len(self.parsed_exchanges) + 1))
        return self.parsed_exchanges[-1]

    def add_round_trip(self, request: PreparedRequest, exchanges: list[Exchange]) -> list[ParsedExchange]:
        """Append the `exchanges` that `request` caused to the trace, and return them parsed."""
        with self._lock:
            self.sent_requests[len(self.parsed_exchanges) + 1] = request
            return list(map(self.add_exchange, exchanges))

    def get_exchanges_on_hop(self, hop: Hop) -> list[ParsedExchange]:
        """Return the exchanges on one `hop`: with the client (front) or with the upstream (back)."""
        return [parsed for parsed in self.parsed_exchanges if parsed.exchange.hop == hop]

    def finish_case(self, outcome: Outcome, reason: str = "") -> CaseRecord:
        """Store the trace, and evaluate the case, which ended with `outcome` and `reason`."""
        if self._store and self.parsed_exchanges:
            self._store.write_case(self.planned_case.id, [parsed.exchange for parsed in self.parsed_exchanges])
        reason = self.run_context.endpoint.secrets.redact_text(reason)
        seconds = round(time.monotonic() - self._start_time, 3)
        case = replace(self.planned_case, outcome=outcome, reason=reason, seconds=seconds)
        return evaluate_case(case, self.parsed_exchanges, self.run_context.profile, self._needs_logs)

    def _needs_logs(self, findings: list[Finding]) -> bool:
        """Logs are slow to build. In a two-sided run, a few cases suffice for each failure, which has a reproducer."""
        counters = [
            self.run_context.counters[finding.rule, subject] for finding in findings for subject in finding.subjects
        ]
        return not self.run_context.has_upstream or min(map(next, counters), default=0) < _MAX_LOGGED_CASE_COUNT
