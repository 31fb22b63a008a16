"""The immutable data model of results.json, from which every report is rendered."""

import re
from datetime import UTC, datetime
from functools import cache
from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from conformance.core.version import __version__
from conformance.metrics.aggregates import Bill, Quality, UsageTotals
from conformance.rules.registry import IMPACTS, Impact, Rule
from conformance.rules.registry import Level as Level

FORMAT = 1
ACCESS = "access"  # The name of the first case of each model.

# Whether a case ran to completion, regardless of its findings.
Outcome = Literal["concluded", "inconclusive", "unsupported", "not applicable", "blocked"]
Status = Literal["passed", "failed", "inconclusive", "not applicable", "blocked"]
Source = Literal["live", "replay", "reference", "captures"]
# "affected" means that the feature's cases fail, but for a cause that belongs to another feature.
State = Literal["broken", "not offered", "affected", "warnings", "works", "unsupported", "unjudged"]
# "usable" means that the feature's cases fail only for format errors, or for another feature's defect.
Usability = Literal["works", "usable", "harmed", "not offered", "unsupported", "unjudged"]
DrillOutcome = Literal["survives", "fails", "unjudged"]
Origin = Literal["written", "frozen", "fresh", "kept", "captured"]
ChangeKind = Literal["breaking", "additive", "fixed"]
ChangeState = Literal["suspected", "confirmed", "unconfirmed", "gone", "accepted"]
Presence = Literal["present", "absent", "not observed"]
# What confirms a difference: it is "significant" as it is, it must "repeat" once or "always", or it is a "trend" that
# needs a larger sample.
ConfirmationTest = Literal["significant", "repeat", "always", "trend"]


class EventRow(Struct, frozen=True, omit_defaults=True):
    """One event of a stream, or a placeholder for `folded` omitted events."""

    position: int
    name: str
    text: str = ""
    folded: int = 0
    is_evidence: bool = False


class ExchangeLog(Struct, frozen=True, omit_defaults=True):
    """A size-limited excerpt of one exchange."""

    number: int
    url: str = ""
    request: str = ""
    request_is_whole: bool = True
    credentials: bool = True
    status: int | None = None
    headers: dict[str, str] = {}
    ending: str = ""
    body: str = ""
    rows: list[EventRow] = []
    hop: Literal["front", "back"] = "front"


class Finding(Struct, frozen=True):
    """All violations of one rule in one case."""

    rule: str
    level: Level
    case: str
    message: str
    side: Literal["server", "client"] = "server"
    model: str | None = None
    feature: str = ""
    features: list[str] = []  # All affected features. `feature` is the first.
    count: int = 1
    subjects: dict[str, str] = {}  # A message for each field or event that breaks the rule.
    exchange: int = 1
    event: int | None = None
    breaks_clients: dict[str, str] = {}  # The observed effect on each client that it breaks.
    back_exchange: int | None = None  # The number of the corresponding upstream exchange.
    sent: str = ""  # `sent` and `arrived` are excerpts around the first difference in content.
    arrived: str = ""
    rewritten: dict[str, str] = {}  # An accepted JSON equivalent of each schema that Kimi may refuse.
    right: str = ""  # A valid example of the event or field.
    in_snapshot: bool | None = None  # In a drift run: whether the snapshot already had this finding.
    excused: str | None = None  # The reason in the matching baseline entry.
    impact: Impact = "format"  # That of its worst defect. `finalize_results` sets it.

    @property
    def is_server_error(self) -> bool:
        return self.level == "error" and self.side == "server"


class Case(Struct, frozen=True):
    """One scenario on one model, or one captured exchange."""

    id: str
    name: str  # The id without its model.
    model: str | None = None
    feature: str = ""
    outcome: Outcome = "concluded"
    status: Status = "passed"
    reason: str = ""
    notes: list[str] = []
    exchanges: int = 0
    seconds: float = 0
    supporting: bool = False  # A pass does not show that the feature works.
    rotates: bool = False  # It runs on only one model, which depends on the selection.
    # "fresh" requests depend on the seed. "kept" requests are fresh ones that failed in an earlier drift run.
    origin: Origin = "written"
    streamed: bool = False
    log: list[ExchangeLog] = []


class Example(Struct, frozen=True):
    """A short demonstration of a defect."""

    lines: dict[str, str] = {}  # By label, such as "Sent" and "Arrived".
    file: str = ""  # The path of the reproducer file, for `run --example`.
    log: list[ExchangeLog] = []  # The exchanges of the reproducer.
    reproducer: str = ""  # The JSON text of `file`.


class Defect(Struct, frozen=True, kw_only=True):
    """One bug to fix. Its findings are the evidence."""

    id: str  # Stable across runs.
    level: Level
    title: str
    trigger: str  # A complete sentence, or empty if no experiment found one.
    basis: Literal["tested", "inferred"]  # Whether experiments found the trigger.
    example: Example
    fix: str  # Empty if no fix is known.
    rules: list[str]  # The lead rule is first.
    cases: list[str]
    rerun: str
    impact: Impact = "format"  # `finalize_results` and `read_results` derive a worse one from its rules.
    signature: dict[str, Any] = {}  # What went wrong, as a JSON object.
    harm: str = ""  # The consequence for users.
    side: Literal["server", "client"] = "server"
    damages_content: bool = False
    breaks_clients: dict[str, str] = {}
    symptoms: list[str] = []  # Other failures with the same trigger.
    excused: str | None = None  # The reason in the matching baseline entry.


class DrillEvidence(Struct, frozen=True):
    """The verdict of a drill at one kind of request, and what decided it."""

    verdict: DrillOutcome
    reason: str
    request: str = ""  # Which request got the fault. Empty if the drill applies to none.
    difference: dict[str, str] = {}  # By label, such as "New line".
    runs: list[str] = []  # The directories in drill-runs/, those with the fault first.


class DrillVerdict(Struct, frozen=True):
    verdict: DrillOutcome
    about: str  # What the server does in this drill.
    reason: str = ""
    evidence: list[DrillEvidence] = []


class RuleInfo(Struct, frozen=True):
    """The metadata of a rule, and how often it was evaluated."""

    level: Level
    basis: str
    clause: str
    demands: str
    breaks: str
    judged: int  # The number of cases in which the rule was evaluated.
    fix: str = ""
    per_case: bool = False
    means: str = ""
    passed_in: list[str] | None = None  # A few of those cases that passed. None in the results of earlier releases.
    impact: Impact | None = None  # None in the results of earlier releases.

    def with_metadata(self, rule: Rule) -> RuleInfo:
        """Return a copy with the metadata of `rule` that verdicts depend on, which stored results may lack."""
        means = "not offered" if rule.category == "unsupported" else ""
        if rule.damages_content:
            means = "content is damaged"
        return replace(self, fix=rule.fix, per_case=rule.per_case, impact=rule.impact, means=means)


class ClauseInfo(Struct, frozen=True):
    """A requirement of the vendor's spec, and its verdict."""

    text: str
    scenarios: list[str]
    unobservable: str
    verdict: Literal["kept", "broken", "suspect", "unjudged", "unobservable"] = "unjudged"
    broken_rules: list[str] = []
    reason: str = ""
    defects: list[str] = []  # In this and the other verdicts, `defects` and `cases` hold the ids of the evidence.
    cases: list[str] = []


class FeatureVerdict(Struct, frozen=True):
    feature: str
    model: str
    state: State
    broken_rules: list[str]
    cases: int
    use: Usability = "unjudged"
    defects: list[str] = []

    @property
    def is_tested(self) -> bool:
        """Whether the feature has a case or a finding on the model."""
        return bool(self.cases or self.broken_rules)


class ClientVerdict(Struct, frozen=True):
    verdict: Literal["works", "breaks", "unknown"]
    basis: Literal["run", "inferred"]
    reason: str = ""
    rules: list[str] = []  # The rules whose findings break the client.
    defects: list[str] = []  # The defects that list the client in `breaks_clients`.
    exceptions: list[str] = []  # It works, except where one of these defects is triggered.
    cases: list[str] = []
    settle: str = ""  # The command that runs it, where the verdict is inferred.


class ContentVerdict(Struct, frozen=True):
    verdict: Literal["survives", "damaged", "unknown"] = "unknown"
    reason: str = ""
    rules: list[str] = []
    defects: list[str] = []
    cases: list[str] = []


class BillVerdict(Struct, frozen=True):
    verdict: Literal["plausible", "doubtful", "wrong", "unknown"] = "unknown"
    reason: str = ""
    defects: list[str] = []
    cases: list[str] = []


class SchemaCoverage(Struct, frozen=True):
    """The elements of the request schema that no accepted request used, out of `total`."""

    total: int
    missed: list[str]


class FeatureCoverage(Struct, frozen=True):
    """How many feasible combinations of `strength` features, out of `feature_count` features, were sent."""

    strength: int
    feature_count: int
    sent_count: int
    feasible_count: int
    rejected_features: list[str] = []  # The features that the server rejected.


class Speed(Struct, frozen=True):
    """Medians over the streamed responses of a run."""

    first_token_seconds: float
    tokens_per_second: float | None


class ChangeSignature(Struct, frozen=True):
    """Identifies a change across drift runs."""

    metric: str
    subject: tuple[str, ...]  # Such as a field, or a rule with the subject of its violation.
    value: str  # The new value, or the direction.


class Observation(Struct, frozen=True, omit_defaults=True):
    """What one drift run showed of a tracked change, and how a later run can check it."""

    signature: ChangeSignature
    presence: Presence = "not observed"
    test: ConfirmationTest = "repeat"
    impact: Impact = "format"
    cases: list[str] = []
    contexts: list[str] = []  # For a response shape: the kinds of object or event that showed it.


class Change(Struct, frozen=True):
    """One difference between a snapshot and the current behavior."""

    kind: ChangeKind
    subject: str
    before: str
    after: str
    models: list[str] = []
    unstable: bool = False
    evidence: list[str] = []
    signatures: list[ChangeSignature] = []  # Empty for the vendor's page, and in the files of earlier releases.
    state: ChangeState = "confirmed"
    impact: Impact | None = None


class FailedRequest(Struct, frozen=True):
    """A generated request that failed, which later drift runs resend."""

    model: str
    body: str


class DriftRun(Struct, frozen=True):
    """One drift run in the history file."""

    format: int
    started: str
    exit_code: int
    changes: list[Change] = []
    inconclusive: list[str] = []
    speeds: dict[str, Speed] = {}
    renewed: bool = False  # This run wrote the snapshot, so earlier runs are no longer a baseline.
    broken: dict[str, list[str]] | None = None  # The cases that broke each rule. None where that is not known.
    undecided: list[str] = []  # The cases that were inconclusive.
    failed_requests: list[FailedRequest] = []
    bills: dict[str, Bill] = {}  # By model.
    quality: dict[str, Quality] = {}
    unconfirmed: list[Change] = []
    observations: list[Observation] = []
    # For each case of the snapshot that did not run in full, the date on which it last did, or an empty string.
    last_checked: dict[str, str] | None = None

    @property
    def day(self) -> str:
        return self.started[:10]


class Drift(Struct, frozen=True):
    """The comparison of a run with the snapshot `against`."""

    against: str
    changes: list[Change] = []
    compared: int = 0
    not_compared: list[str] = []
    unconfirmed: list[Change] = []  # The changes that this run did not confirm. Their `state` says why.
    history: list[DriftRun] = []
    accepted: bool = False
    is_of_a_page: bool = False
    is_first: bool = False  # The run wrote the first snapshot, so it compared nothing.
    failing_kinds: tuple[ChangeKind, ...] = ("breaking", "additive", "fixed")  # Changes of these kinds give exit 1.
    last_checked: dict[str, str] = {}  # For each feature, the date since which all its cases have run in full.
    options: list[str] = []  # The command-line options that repeat the run.


class Target(Struct, frozen=True):
    """The server, recording or capture that was tested."""

    source: Source
    label: str
    url: str = ""
    key_variable: str | None = None
    options: list[str] = []  # What a command needs to reach the same target.
    upstream: bool = False  # The reference server was the upstream, and both sides were evaluated.
    recorded: str = ""  # The recording date of a replay.
    headers: list[str] = []  # Here and in `url`, each secret is replaced by ${VARIABLE}.
    is_billed: bool = False  # `proxy` forwarded the traffic to a real server.


class Results(Struct, frozen=True, kw_only=True):
    """The content of results.json. Use `msgspec.structs.replace` to derive a changed copy."""

    format: int = FORMAT
    version: str = __version__
    command: Literal["run", "check", "drift", "drill"]
    target: Target
    profile: str
    suite: str = ""
    started: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))
    seconds: float = 0
    strict: bool = False
    fail_on: Impact = "format"  # Only defects of this impact or a worse one fail the gate.
    exit_code: Literal[0, 1, 2] = 0
    verdict: str = ""
    blockages: list[str] = []  # The run errors: why something could not be evaluated.
    command_failure: str = ""  # How the command that `proxy` ran failed.
    lenient_request_count: int = 0  # Requests that `proxy --reference` served although the spec forbids them.
    updates_baseline: bool = False
    stale: list[str] = []  # Baseline entries that now pass.
    waived: list[str] = []
    without: list[str] = []  # The features named in --without.
    fixed: list[Defect] = []  # Defects whose reproducers now pass.
    is_a_recheck: bool = False  # Only reproducers were sent, so `cases` is from an earlier run.
    notes: list[str] = []
    models: list[str] = []
    aliases: dict[str, str] = {}
    profile_file: str = ""
    defects: list[Defect] = []  # Most severe first.
    findings: list[Finding] = []
    cases: list[Case] = []
    spent: UsageTotals = field(default_factory=UsageTotals)
    speeds: dict[str, Speed] = {}
    bills: dict[str, Bill] = {}  # By model.
    quality: dict[str, Quality] = {}
    reach: dict[str, SchemaCoverage] = {}
    coverage: FeatureCoverage | None = None  # Only in a two-sided run.
    features: list[FeatureVerdict] = []
    rules: dict[str, RuleInfo] = {}
    clauses: dict[str, ClauseInfo] = {}
    content: ContentVerdict = field(default_factory=ContentVerdict)
    bill: BillVerdict = field(default_factory=BillVerdict)
    clients: dict[str, ClientVerdict] = {}
    drift: Drift | None = None
    drills: dict[str, DrillVerdict] = {}

    def with_notes(self, *notes: str) -> Results:
        """Return a copy with `notes` appended."""
        return replace(self, notes=[*self.notes, *notes])

    def with_run_errors(self, *run_errors: str) -> Results:
        """Return a copy with `run_errors` appended to `blockages`."""
        return replace(self, blockages=[*self.blockages, *run_errors])

    @property
    def reports_defects(self) -> bool:
        """A drift run that has a snapshot to compare with reports changes instead."""
        return self.drift is None or self.drift.is_first

    @property
    def changes(self) -> list[Change]:
        """The changes that a drift run found."""
        return self.drift.changes if self.drift else []

    @property
    def server_errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_server_error]

    def fails(self, problem: Finding | Defect) -> bool:
        """Return whether `problem` fails the gate."""
        is_severe = IMPACTS.index(problem.impact) <= IMPACTS.index(self.fail_on)
        return problem.excused is None and (problem.level == "error" or self.strict) and is_severe

    @property
    def failures(self) -> list[Finding]:
        """The findings that fail the gate."""
        return list(filter(self.fails, self.findings))

    @property
    def ok(self) -> bool:
        return self.exit_code == 0


def remove_model(text: str) -> str:
    """Return the case id, case pattern or feature name `text` without its `@model`."""
    return text.partition("@")[0]


def matches_case(pattern: str, case: Case) -> bool:
    """Return whether `pattern` is the id or the name of `case`, or a prefix up to a dot. `*` is a wildcard."""
    name, _, model = pattern.partition("@") if case.id != case.name or "@" not in case.id else (pattern, "", "")
    matches_model = not model or bool(_compile_pattern(model, "").fullmatch(case.model or ""))
    return matches_model and bool(_compile_pattern(name or "*", r"(?:[.#].*)?").fullmatch(case.name))


@cache
def _compile_pattern(pattern: str, suffix: str) -> re.Pattern[str]:
    return re.compile(".*".join(map(re.escape, re.split(r"\*+", pattern))) + suffix, re.IGNORECASE | re.DOTALL)
