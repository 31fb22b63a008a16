"""Formats results for a terminal or a CI log."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from click import style

from conformance.core.json_values import pluralize, truncate
from conformance.reporting import messages
from conformance.reporting.output_files import DRILL_RUNS_DIRECTORY
from conformance.results.evidence import DefectIndex
from conformance.results.model import Defect, Drift, DrillEvidence, DrillVerdict, Results

_MAX_FULL_DEFECT_COUNT = 10
_MAX_CURL_LENGTH = 900
_COLORS = {
    "error": "red",
    "warning": "yellow",
    "breaking": "red",
    "additive": "yellow",
    "fixed": "green",
    "stale": "red",
    "not evaluated": "magenta",
}


def escape_text(value: object) -> str:
    """Return `value` as one line that neither a terminal nor a CI runner interprets."""
    # GitHub's runner interprets "##[" anywhere in a line, and "::" at its start.
    text = messages.escape_control_characters(value).replace("##[", "##\\u005b")
    return f"\\u003a{text.lstrip()[1:]}" if text.lstrip().startswith("::") else text


def _style_text(text: str, **styles: Any) -> str:
    return style(escape_text(text), **styles)


def _format_message(kind: str, text: str) -> str:
    """Return the label `kind` in its color, followed by `text`."""
    return f"{style(kind, _COLORS.get(kind), bold=True)}  {escape_text(text)}"


def _format_heading(kind: str, name: str, detail: str) -> str:
    return f"{style(kind, _COLORS.get(kind), bold=True)}  {_style_text(name, bold=True)}  {escape_text(detail)}"


def _format_fields(fields: dict[str, str], label_width: int) -> list[str]:
    """Return a line for each of `fields` that is not empty, with its label padded to `label_width`."""
    return [f"   {escape_text(label):<{label_width}}{escape_text(text)}" for label, text in fields.items() if text]


def format_terminal_lines(results: Results) -> Iterator[str]:
    """Yield the styled terminal output for `results`."""
    color = ("green", "red", "magenta")[results.exit_code]
    defect_counts = messages.format_defect_counts(results) if results.reports_defects else ""
    target = results.target.label + (f" ({source})" if (source := messages.describe_source(results)) else "")
    subject = f"{defect_counts}." if defect_counts else target
    headline = f"{_style_text(results.verdict, fg=color, bold=True)}: {escape_text(subject)}"
    yield headline
    if defect_counts:
        yield f"  {escape_text(target)}"
    yield from (f"  {escape_text(line)}" for line in messages.format_overview(results))
    yield ""
    if results.reports_defects:
        yield from _format_defects(results)
    if results.drift:
        yield from _format_drift(results.drift)
        yield from map(escape_text, filter(None, messages.get_next_step(results)))
    for entry in results.stale:
        yield _format_message("stale", f"{entry} matches no failure. Remove it, or run with --update-baseline.")
    for run_error in results.blockages[:20]:
        yield _format_message("not evaluated", run_error)
    if omitted := results.blockages[20:]:
        yield f"… and {len(omitted)} more, in results.json."
    if retry_count := sum(len(case.notes) for case in results.cases if case.status == "passed"):
        yield f"note  {pluralize(retry_count, 'request')} succeeded on a retry after a transient failure."
    waivers = [f"Waived, with no conclusive case: {name}." for name in results.waived]
    for note in filter(None, [results.command_failure, *results.notes, *waivers]):
        yield f"note  {escape_text(note)}"
    # Repeat the verdict at the end of long output.
    if sum(map(results.fails, results.defects)) > 1 or results.blockages or results.changes:
        yield headline
    if usage := messages.format_usage(results):
        yield f"  Spent {usage}."


def _format_defects(results: Results) -> Iterator[str]:
    """Yield the worst failing defects of `results` in full, and each other one in a line."""
    yield from (_format_message("fixed", defect.title) for defect in results.fixed)
    defect_index = DefectIndex(results)
    worst_defects = list(filter(results.fails, results.defects))[:_MAX_FULL_DEFECT_COUNT]
    for number, defect in enumerate(worst_defects, 1):
        lines = messages.describe_defect(results, defect)
        # The violation of a per-case rule depends on one request, so curl can repeat it.
        if results.command == "run" and (rule := results.rules.get(defect.rules[0])) and rule.per_case:
            for log in defect_index.find_evidence(defect).logs[:1]:
                if 0 < len(curl := messages.build_curl_command(results, log)) < _MAX_CURL_LENGTH:
                    lines["Or"] = curl
        yield from _format_defect(results, defect, f"{number}. ", lines)
    other_defects = [defect for defect in results.defects if defect not in worst_defects]
    for defect in other_defects:
        if defect.excused is not None:
            yield _format_heading("known", defect.id, truncate(defect.excused, 100))
            continue
        # The user of `check` and `proxy` wrote the request, and needs the fix.
        fix = f" {defect.fix}" if defect.side == "client" else ""
        yield _format_heading(defect.level, defect.id, (truncate(defect.title, 200) + fix).strip())
        if results.drills:
            yield from _format_fields(defect.example.lines, 13)
    if other_defects:
        yield "note  `kimi-conformance show ID` prints one in full."


def _format_defect(results: Results, defect: Defect, prefix: str, lines: dict[str, str]) -> Iterator[str]:
    """Yield `prefix` with the title and the id of `defect` of `results`, and then the labeled `lines`."""
    if defect.side == "client" and results.command != "drill":
        prefix += "In the request: "
    yield f"{style(prefix + escape_text(defect.title), bold=True)}  {_style_text(defect.id, dim=True)}"
    yield from _format_fields(lines, max(map(len, lines)) + 2)
    yield ""


def format_defect_details(results: Results, defect: Defect) -> Iterator[str]:
    """Yield all that `results` holds about `defect`, including its exchanges."""
    lines = {"Impact": f"{defect.impact} ({defect.level})"} | messages.describe_defect(results, defect)
    lines |= {
        "Also": " ".join(defect.symptoms),
        "Harm": defect.harm,
        "Known": defect.excused or "",
        "Rules": ", ".join(defect.rules),
        "Case ids": ", ".join(defect.cases),
    }
    yield from _format_defect(results, defect, "", lines)
    evidence = DefectIndex(results).find_evidence(defect)
    if evidence.logs:
        yield _style_text(f"The exchanges of {evidence.case_id or 'the reproducer'}", bold=True)
    for log in evidence.logs:
        yield from (*map(escape_text, messages.format_log(log)), "")


def format_drill_details(name: str, drill: DrillVerdict, output_directory: Path) -> Iterator[str]:
    """Yield the verdict and the evidence of the `drill` called `name`, whose runs are in `output_directory`."""
    yield _format_heading(drill.verdict, name, drill.about)
    # The results of earlier releases have no evidence.
    for evidence in drill.evidence or [DrillEvidence(drill.verdict, drill.reason)]:
        paths = " ".join(str(output_directory / DRILL_RUNS_DIRECTORY / run) for run in evidence.runs)
        lines = {"Request": evidence.request, "Verdict": f"{evidence.verdict}. {evidence.reason}"}
        yield from _format_fields(lines | evidence.difference | {"Runs": paths}, 17)
        yield ""


def _format_drift(drift: Drift) -> Iterator[str]:
    for change in drift.changes:
        yield _format_heading(change.kind, change.subject, ", ".join(change.models))
        yield f"  {escape_text(messages.describe_change(change))}"
        yield from (style(f"    {escape_text(line)}", dim=True) for line in change.evidence)
        yield ""
    if drift.not_compared:
        yield f"note  Not compared: {escape_text(truncate(', '.join(drift.not_compared), 300))}"
