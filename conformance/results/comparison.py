"""Compares servers by the impact of their defects, in the cases that all of them ran."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from conformance.results.model import Case, Defect, Results
from conformance.results.verdicts import compute_verdicts
from conformance.rules.registry import IMPACTS, Impact


class Column(NamedTuple):
    """One server in a comparison."""

    run_index: int
    results: Results  # Only the shared cases, with their findings, defects and verdicts.
    defects: dict[Impact, list[Defect]]  # The server's errors in the shared cases, for each impact, worst first.
    other_defects: list[Defect]  # Its errors in other cases.
    is_complete: bool  # It ran the shared cases, and has no run error.

    @property
    def worst_impact(self) -> str:
        """The worst impact in `defects`. Without a defect, it is "none" only if the run is complete."""
        default = "none" if self.is_complete else "not evaluated"
        return next((impact for impact, defects in self.defects.items() if defects), default)


class Table(NamedTuple):
    """The servers that were tested in the same way, with the mildest defects first."""

    title: str
    case_count: int  # The number of case names that all of them ran.
    columns: list[Column]
    caveats: list[str]


def build_comparison_tables(runs: list[Results]) -> list[Table]:
    """Return a table of the two-sided `runs` and one of the one-sided. Captures and drills share no cases."""
    groups: dict[bool, dict[int, Results]] = defaultdict(dict)
    for index, run in enumerate(runs):
        if run.command in ("run", "drift") and run.target.source != "captures":
            groups[run.target.upstream][index] = run
    titles = {True: "Gateways, tested from both sides", False: "Servers, tested from the client's side"}
    return [_build_table(title, groups[is_two_sided]) for is_two_sided, title in titles.items() if groups[is_two_sided]]


def _get_executed_cases(run: Results) -> list[Case]:
    return [case for case in run.cases if case.outcome != "blocked" and (case.exchanges or case.status == "failed")]


def _build_table(title: str, runs: dict[int, Results]) -> Table:
    # A server that ran nothing would leave the others no shared case.
    cases = {index: executed for index, run in runs.items() if (executed := _get_executed_cases(run))}
    caveats = []
    if models := _intersect([set(runs[index].models) for index in cases]):
        cases = {index: [case for case in cases[index] if case.model in (None, *models)] for index in cases}
    elif cases:
        caveats.append("The servers have no model in common.")
    if len({run.profile for run in runs.values()}) > 1:
        caveats.append("The servers were evaluated under different profiles.")
    names = _intersect([{case.name for case in run_cases} for run_cases in cases.values()])
    columns = [
        _build_column(index, run, {case.id for case in cases.get(index, ()) if case.name in names})
        for index, run in runs.items()
    ]
    return Table(title, len(names), sorted(columns, key=_get_severity_key), caveats)


def _intersect(sets: list[set[str]]) -> set[str]:
    return set.intersection(*sets) if sets else set()


def _get_severity_key(column: Column) -> tuple[bool, list[int]]:
    return column.worst_impact == "not evaluated", list(map(len, column.defects.values()))


def _build_column(run_index: int, run: Results, shared_ids: set[str]) -> Column:
    """Return the column of `run`, which is at `run_index`, for the cases with `shared_ids`."""
    defects: dict[Impact, list[Defect]] = {impact: [] for impact in IMPACTS}
    other_defects: list[Defect] = []
    for defect in run.defects:
        if (defect.level, defect.side) == ("error", "server"):
            (other_defects if shared_ids.isdisjoint(defect.cases) else defects[defect.impact]).append(defect)
    # Cases that sent nothing stay, because they say that a feature is unsupported or was not evaluated.
    if excluded_ids := {case.id for case in _get_executed_cases(run)} - shared_ids:
        cases = [case for case in run.cases if case.id not in excluded_ids]
        findings = [finding for finding in run.findings if finding.case not in excluded_ids]
        shared_defects = [defect for defect in run.defects if not shared_ids.isdisjoint(defect.cases)]
        run = compute_verdicts(replace(run, cases=cases, findings=findings, defects=shared_defects))
    return Column(run_index, run, defects, other_defects, is_complete=bool(shared_ids) and not run.blockages)
