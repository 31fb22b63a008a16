"""Finds the defects and cases that a verdict cites as evidence."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from conformance.results.model import Case, Defect, ExchangeLog, Finding, Results

MAX_CITED_CASES = 4


class Evidence(NamedTuple):
    """The exchanges that show a defect."""

    logs: list[ExchangeLog]
    finding: Finding | None  # A finding of the defect's lead rule.
    case_id: str = ""  # The case that `logs` come from. It is empty if they are of the defect's reproducer.


class DefectIndex:
    """Maps the findings of `results` to their defects, and back."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self._indexes: dict[tuple[str, str], list[int]] = defaultdict(list)
        for index, defect in enumerate(results.defects):
            for key in product(defect.rules, defect.cases):
                self._indexes[key].append(index)
        self._cases = {case.id: case for case in results.cases}
        self._findings = {(finding.rule, finding.case): finding for finding in results.findings}

    def get_defects(self, findings: Iterable[Finding]) -> list[Defect]:
        """Return the defects of `findings`, most severe first."""
        indexes = {*self._indexes.get((finding.rule, finding.case), ()) for finding in findings}
        return [self._results.defects[index] for index in sorted(indexes)]

    def get_defect_ids(self, findings: Iterable[Finding]) -> list[str]:
        """Return the ids of the defects of `findings`, most severe first."""
        return [defect.id for defect in self.get_defects(findings)]

    def find_evidence(self, defect: Defect) -> Evidence:
        """Return the exchanges of the reproducer of `defect`, or else those of a case that are known to show it."""
        keys = product(defect.rules[:1], defect.cases)
        findings = [self._findings[key] for key in keys if key in self._findings]
        if not (defect.example.log or defect.example.file):
            for finding in findings:
                case = self._cases[finding.case]
                logs = [log for log in case.log if log.number in (finding.exchange, finding.back_exchange)]
                # A finding logs one request. If it belongs to several defects, that may be the request of another.
                if logs and (len(logs) == case.exchanges or self.get_defects([finding]) == [defect]):
                    return Evidence(logs, finding, case.id)
        return Evidence(defect.example.log, next(iter(findings), None))


def take_case_ids(cases: Iterable[Case]) -> list[str]:
    """Return the ids of the first few `cases`."""
    return [case.id for case in cases][:MAX_CITED_CASES]


def is_content_error(results: Results, finding: Finding) -> bool:
    """Return whether `finding` of `results` is a server's error that loses or changes content."""
    return finding.is_server_error and results.rules[finding.rule].means == "content is damaged"
