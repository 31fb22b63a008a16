"""The base class of a quantity that drift detection monitors, with its input and result types."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple

from conformance.metrics.aggregates import UsageTotals
from conformance.results.model import ChangeKind, ChangeSignature, ConfirmationTest, DriftRun, Observation
from conformance.results.record import CaseRecord
from conformance.results.snapshot import NO_MODEL, CaseState, Snapshot
from conformance.rules.registry import Impact
from conformance.spec.profile import Profile


class CaseKey(NamedTuple):
    """Identifies a case with its request, so that a case whose request has changed matches nothing."""

    model: str
    name: str
    fingerprint: str

    @property
    def id(self) -> str:
        return self.name if self.model == NO_MODEL else f"{self.name}@{self.model}"


def get_case_key(record: CaseRecord) -> CaseKey:
    """Return the key of the case in `record`."""
    return CaseKey(record.case.model or NO_MODEL, record.case.name, record.fingerprint)


@dataclass(frozen=True)
class Sample:
    """The behavior of a server in one pass over some cases. A stored snapshot has no records."""

    snapshot: Snapshot
    records: Sequence[CaseRecord] = ()
    previous_passes: Sequence[Sample] = ()  # Of the same drift run, if this pass is a confirmation.

    @property
    def first_pass(self) -> Sample:
        return self.previous_passes[0] if self.previous_passes else self

    @cached_property
    def cases(self) -> dict[CaseKey, CaseState]:
        return {
            CaseKey(model, name, case.fingerprint): case
            for model, state in self.snapshot.models.items()
            for name, case in state.cases.items()
        }


@dataclass(frozen=True)
class Difference:
    """One deviation from the snapshot. Differences with the same signature are evidence of the same change."""

    signature: ChangeSignature
    kind: ChangeKind
    impact: Impact
    title: str
    before: str
    after: str
    evidence: str
    models: Sequence[str]
    case_ids: Sequence[str]  # The cases that show it.
    test: ConfirmationTest = "repeat"
    context: str = ""  # For a response shape: the kind of object or event that shows it.
    is_unstable: bool = False
    costs: tuple[UsageTotals, UsageTotals] | None = None  # For billing: of the same work, before and after.


@dataclass
class Metric(ABC):
    """A monitored quantity, whose expected values are those of `reference`."""

    reference: Sample
    profile: Profile | None  # For prices.
    unchanged_runs: Sequence[DriftRun]  # The complete runs without a change, since the snapshot was written.
    confirmed_signatures: Collection[ChangeSignature]

    name: ClassVar[str]  # The `metric` of its signatures.
    confirming_case_count = 6  # How many cases of each model run again to confirm a difference.

    @abstractmethod
    def compare(self, sample: Sample) -> Iterator[Difference]:
        """Yield the differences between the reference and `sample`. A value that either lacks is no difference."""

    def can_show(self, change: Observation, record: CaseRecord, sample: Sample) -> bool:
        """Return whether `record` of `sample` would show `change`, if that were still present."""
        return True
