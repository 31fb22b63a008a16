"""The view model of one run in the HTML report."""

import re
from collections import defaultdict
from functools import cached_property, lru_cache
from hashlib import sha256
from operator import attrgetter

from conformance.core.grouping import deduplicate, group_by
from conformance.metrics.cost import describe_traffic_cost
from conformance.reporting import messages
from conformance.results.clients import was_run_on
from conformance.results.comparison import Column
from conformance.results.evidence import MAX_CITED_CASES, DefectIndex
from conformance.results.features import FEATURES
from conformance.results.model import Case, ClientVerdict, Defect, FeatureVerdict, Results
from conformance.results.timeline import build_timeline, describe_current_changes, find_new_findings, track_changes

_MAX_MODEL_COLUMNS = 8
_SEPARATELY_LISTED_FEATURES = {"drills", "clients"}  # These are omitted from the feature table.
_STATUS_ORDER = ("failed", "blocked", "inconclusive", "passed", "not applicable")


@lru_cache(4096)
def to_html_key(name: str) -> str:
    """Return a unique form of `name` that needs no escaping in a URL fragment or a space-separated list."""
    sanitized = re.sub(r"[^\w.@-]", "_", name, flags=re.ASCII)[:80]
    return sanitized if sanitized == name else f"{sanitized}-{sha256(name.encode(errors='replace')).hexdigest()[:8]}"


def _get_tested_features(run: Results) -> list[str]:
    """Return the features that `run` has a case or a finding for, in the order of the report."""
    tested = {verdict.feature for verdict in run.features if verdict.is_tested}
    tested -= _SEPARATELY_LISTED_FEATURES
    return [name for name in deduplicate([*FEATURES, *sorted(tested)]) if name in tested]


def get_feature_usabilities(columns: list[Column]) -> dict[str, dict[str, list[str]]]:
    """Return the usability in each of `columns`, by model and feature. It is empty where it was not tested."""
    rows: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for index, column in enumerate(columns):
        tested_features = _get_tested_features(column.results)
        for verdict in column.results.features:
            if verdict.feature in tested_features and all(verdict.model in other.results.models for other in columns):
                rows[verdict.model].setdefault(verdict.feature, [""] * len(columns))[index] = verdict.use
    return rows


class Section:
    """The lookups that the templates need for `run`, which is section `number` of the report."""

    def __init__(self, number: int, run: Results, max_case_rows: int) -> None:
        self._max_case_rows = max_case_rows
        self.number, self.run = number, run
        self.models = run.models[:_MAX_MODEL_COLUMNS]
        # The cases that have a row. Drills are listed in their own table, and in no table of cases.
        drill_ids = {f"drill.{name}" for name in run.drills}
        self.cases = {case.id: case for case in run.cases if not run.drills or case.id in drill_ids}
        self.defects = {defect.id: defect for defect in run.defects}
        history = run.drift.history if run.drift else []
        self.timeline = build_timeline(history)
        self.change_intervals = track_changes(history).intervals
        self.current_changes = describe_current_changes(run, self.change_intervals)
        self.labels: dict[str, str] = {}  # By defect id, such as "Defect 1" and "Warning 1".
        for level, noun in (("error", "Defect"), ("warning", "Warning")):
            defects = (defect for defect in run.defects if defect.level == level)
            self.labels |= {defect.id: f"{noun} {number}" for number, defect in enumerate(defects, 1)}
        self.worst_failure = next(filter(run.fails, run.defects), None)
        self.defect_index = DefectIndex(run)
        self._new_defect_ids = set(self.defect_index.get_defect_ids(find_new_findings(run)))
        self._findings = group_by(run.findings, attrgetter("case"))

    def get_anchor(self, kind: str, name: str = "") -> str:
        """Return the HTML id of the element of `kind`, such as "defect", for `name`."""
        return f"{self.number}-{kind}-{to_html_key(name)}" if name else f"{self.number}-{kind}"

    @property
    def shows_clients(self) -> bool:
        """Whether to show client verdicts. `check` omits them unless one is known or has a defect."""
        is_requested = self.run.command != "check"
        return any(
            is_requested or client.verdict != "unknown" or client.defects for client in self.run.clients.values()
        )

    @cached_property
    def cost(self) -> list[str]:
        """The sentences on the cost and the cache hit rate."""
        is_billed = self.run.target.is_billed or messages.is_live(self.run)
        return describe_traffic_cost(self.run.spent, was_paid=is_billed)

    def get_level(self, defect: Defect) -> str:
        """Return the level of `defect`, or "known" if the baseline or the drift snapshot has it."""
        if self.run.drift:
            return defect.level if defect.id in self._new_defect_ids or not self.run.drift.compared else "known"
        return defect.level if defect.excused is None else "known"

    def get_models(self, defect: Defect) -> list[str]:
        """Return the models that show `defect`, and those that may have it but did not run its rotating cases."""
        cases = [self.cases[case_id] for case_id in defect.cases if case_id in self.cases]
        models = {case.model for case in cases}
        if not cases or None in models:
            return self.run.models
        if rotating_names := {case.name for case in cases if case.rotates}:
            models |= {*self.run.models} - {case.model for case in self.run.cases if case.name in rotating_names}
        return [model for model in self.run.models if model in models]

    def group_client_defects(self, client: ClientVerdict) -> dict[str, list[str]]:
        """Return the ids of the defects of `client`, under headings that say whether it was run on them."""

        def get_heading(defect_id: str) -> str:
            return "What breaks it" if was_run_on(client, self.defects[defect_id].cases) else "What may break it"

        return group_by(client.defects, get_heading)

    def get_case_defects(self, case: Case) -> list[str]:
        """Return the ids of the defects that occurred in `case`."""
        return self.defect_index.get_defect_ids(self._findings[case.id])

    @cached_property
    def features(self) -> dict[str, dict[str, FeatureVerdict]]:
        """The verdicts of the tested features, by feature and model."""
        rows: dict[str, dict[str, FeatureVerdict]] = {name: {} for name in _get_tested_features(self.run)}
        for verdict in self.run.features:
            if verdict.feature in rows and verdict.model in self.models:
                rows[verdict.feature][verdict.model] = verdict
        return rows

    def get_feature_defects(self, feature: str) -> list[str]:
        """Return the ids of the defects that affect `feature`, most severe first."""
        defect_ids = {*verdict.defects for verdict in self.features[feature].values()}
        return [defect_id for defect_id in self.defects if defect_id in defect_ids]

    @cached_property
    def rendered_cases(self) -> dict[str, list[Case]]:
        """The cases that are rendered as rows, by feature.

        Only the worst `max_case_rows` and the linked cases are, because rows are slow to render and to lay out.
        """
        run = self.run
        sorted_cases = sorted(self.cases.values(), key=lambda case: _STATUS_ORDER.index(case.status))
        cited = {*defect.cases[:MAX_CITED_CASES] for defect in run.defects}
        cited |= {*run.content.cases, *run.bill.cases} | {*client.cases for client in run.clients.values()}
        cited |= {*clause.cases[:1] for clause in run.clauses.values()}
        cases = [case for index, case in enumerate(sorted_cases) if index < self._max_case_rows or case.id in cited]
        return group_by(cases, attrgetter("feature"))

    @property
    def deferred_cases(self) -> list[dict[str, object]]:
        """The other cases as JSON data, which report.js renders when they match a filter."""
        listed = {case.id for cases in self.rendered_cases.values() for case in cases}
        return [
            {
                "id": messages.escape_control_characters(case.id),
                "status": case.status,
                "reason": messages.escape_control_characters(" ".join([case.reason, *case.notes]).strip()),
                "defects": [
                    (self.labels[defect_id], self.get_anchor("defect", defect_id))
                    for defect_id in self.get_case_defects(case)
                ],
                "level": self.format_levels(case),
                **({"models": to_html_key(case.model)} if case.model else {}),
            }
            for case in self.run.cases
            if case.id not in listed
        ]

    def format_levels(self, case: Case) -> str:
        """Return the space-separated levels of the defects in `case`."""
        return " ".join(sorted({self.get_level(self.defects[defect_id]) for defect_id in self.get_case_defects(case)}))
