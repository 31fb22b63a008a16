"""Builds, reads and writes snapshots: the stable behavior of a target, in a form to commit and compare."""

from collections.abc import Collection
from pathlib import Path

import msgspec
from msgspec import Struct

from conformance.core.files import read_versioned_json, write_atomically
from conformance.core.json_values import dump_json
from conformance.metrics.aggregates import Quality, RepeatedPromptUsage
from conformance.metrics.billing import OutputRate, compute_output_rates
from conformance.results.model import Results
from conformance.results.record import CaseRecord
from conformance.results.response_shape import ResponseShape, merge_shapes
from conformance.rules.evaluation import RULES
from conformance.rules.registry import Level

FORMAT = 1
NO_MODEL = "any model"


class CaseState(Struct, omit_defaults=True):
    fingerprint: str
    feature: str  # The feature that the case shows to work, if any.
    answer: str
    conclusive: bool = True
    breaks: dict[str, list[str]] = {}  # The subjects of each broken rule.
    input_tokens: int | None = None
    repeat: RepeatedPromptUsage | None = None


class ModelState(Struct):
    cases: dict[str, CaseState] = {}
    judged: list[str] = []
    facts: ResponseShape = {}
    output_rates: dict[str, OutputRate] = {}  # For each kind of output.


class Snapshot(Struct, kw_only=True):
    format: int = FORMAT
    version: str
    profile: str
    suite: str
    # The level of each rule that is broken somewhere.
    levels: dict[str, Level] = {}
    model_order: list[str] = []
    aliases: dict[str, str] = {}
    profile_file: str = ""
    blocked: list[str] = []
    recounted: bool = False  # If false, the output rates are per pretoken instead of per token.
    quality: dict[str, Quality] = {}  # It varies between runs, so only `drift` sets it.
    models: dict[str, ModelState] = {}


def take_snapshot(results: Results, records: Collection[CaseRecord]) -> Snapshot:
    """Build the snapshot of the run that produced `results` and `records`."""
    snapshot = Snapshot(
        version=results.version,
        profile=results.profile,
        suite=results.suite,
        model_order=results.models,  # It decides the model of each case that runs on only one.
        aliases=results.aliases,
        profile_file=results.profile_file,
        blocked=sorted(record.case.id for record in records if record.case.outcome == "blocked"),
        recounted=any(part.recounted for record in records for part in record.billing.written),
    )
    for record in records:
        if not record.fingerprint:
            continue
        case = record.case
        state = snapshot.models.setdefault(case.model or NO_MODEL, ModelState())
        findings = [
            finding
            for finding in record.findings
            if finding.rule not in record.transient
            and (finding.level == "error" or RULES[finding.rule].drift != "ignored")
        ]
        snapshot.levels |= {finding.rule: finding.level for finding in findings}
        breaks = {finding.rule: sorted(finding.subjects) for finding in findings}
        state.cases[case.name] = CaseState(
            record.fingerprint,
            "" if case.supporting else case.feature,
            record.answer,
            case.outcome == "concluded",
            breaks,
            record.billing.input_tokens,
            record.billing.repeat,
        )
        state.judged = sorted({*state.judged, *record.evaluated_rules})
        merge_shapes(state.facts, record.facts)
    for model, state in snapshot.models.items():
        written = [*record.billing.written for record in records if record.case.model == model]
        state.output_rates = compute_output_rates(written, recounted=snapshot.recounted)
    return snapshot


def read_snapshot(path: Path) -> Snapshot:
    """Read the snapshot at or in `path`."""
    return read_versioned_json(path / "snapshot.json" if path.is_dir() else path, Snapshot, FORMAT, "snapshot")


def write_snapshot(path: Path, snapshot: Snapshot) -> None:
    """Write `snapshot` to `path` atomically."""
    write_atomically(path, _format_json(msgspec.to_builtins(snapshot, order="sorted"), 0) + "\n")


def _format_json(value: object, depth: int) -> str:
    """Format `value` at nesting `depth` with one line for each case and each context, for readable diffs."""
    if not isinstance(value, dict) or not value or depth == 4:
        return dump_json(value).decode()
    indent = " " * (depth + 1)
    members = [f"{indent}{_format_json(key, 4)}: {_format_json(member, depth + 1)}" for key, member in value.items()]
    return "{\n" + ",\n".join(members) + f"\n{indent[1:]}}}"
