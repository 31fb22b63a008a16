"""Renders the self-contained HTML report and the SVG badge."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from conformance.clients.catalog import CLIENTS
from conformance.core.grouping import deduplicate
from conformance.core.json_values import pluralize, truncate
from conformance.metrics.aggregates import RATES
from conformance.reporting import charts, defect_example, messages
from conformance.reporting.run_section import Section, get_feature_usabilities, to_html_key
from conformance.results.comparison import build_comparison_tables
from conformance.results.evidence import MAX_CITED_CASES
from conformance.results.exit_code import has_known_failures, has_tolerated_errors
from conformance.results.features import FEATURES
from conformance.results.model import Results
from conformance.results.providers import CAVEAT, build_provider_rows
from conformance.rules.registry import IMPACTS

_TEMPLATES = Path(__file__).with_name("templates")
_MAX_CASE_ROWS_PER_RUN = 1000
_MAX_CASE_ROWS_PER_PAGE = 4000
# The CSS class and the symbol of each status. The status text is always shown next to the symbol.
_STATUS_STYLES = {
    "good": ("✓", ["works", "survives", "plausible", "kept", "passed", "quiet", "none"]),
    "fair": (
        "~",
        ["usable", "works, with exceptions", "may work", "may break", "doubtful", "suspect", "tolerated", "format"],
    ),
    "bad": ("✕", ["harmed", "breaks", "damaged", "wrong", "broken", "failed", "fails", "drift", *IMPACTS[:-1]]),
    "absent": ("\u2013", ["not offered", "unsupported", "unobservable", "not applicable"]),
    "noted": ("◆", ["accepted"]),
    "begun": ("●", ["first"]),
}
_STYLE_BY_STATUS = {
    status: (css_class, symbol) for css_class, (symbol, statuses) in _STATUS_STYLES.items() for status in statuses
}


@cache
def _get_environment() -> Environment:
    def escape_value(value: object) -> object:
        return value if hasattr(value, "__html__") else messages.escape_control_characters(value)

    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=escape_value,
    )
    environment.globals.update(
        messages=messages,
        example=defect_example,
        charts=charts,
        pluralize=pluralize,
        truncate_text=truncate,
        to_html_key=to_html_key,
        get_feature_usabilities=get_feature_usabilities,
        STYLE_BY_STATUS=_STYLE_BY_STATUS,
        FEATURES=FEATURES,
        CLIENTS=CLIENTS,
        RATES=RATES,
        MAX_CITED_CASES=MAX_CITED_CASES,
    )
    return environment


def render_html_report(runs: list[Results]) -> str:
    """Return the HTML report for `runs`, which compares them if there are several."""
    style, script = ((_TEMPLATES / name).read_text(encoding="utf-8") for name in ("report.css", "report.js"))
    max_case_rows = min(_MAX_CASE_ROWS_PER_RUN, _MAX_CASE_ROWS_PER_PAGE // len(runs))
    sections = [Section(number, run, max_case_rows) for number, run in enumerate(runs, 1)]
    # Behind a gateway, the reference server decides the billing and the quality.
    provider_sections = [section for section in sections if not section.run.target.upstream]
    return (
        _get_environment()
        .get_template("report.html")
        .render(
            sections=sections,
            is_comparison=len(runs) > 1,
            models=deduplicate(*run.models for run in runs),
            common_defects=set.intersection(*({(defect.id, defect.title) for defect in run.defects} for run in runs)),
            tables=build_comparison_tables(runs) if len(runs) > 1 else [],
            provider_sections=provider_sections,
            providers=build_provider_rows([section.run for section in provider_sections]),
            providers_caveat=CAVEAT,
            style=style,
            script=script,
            script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        )
    )


def _has_errors(run: Results) -> bool:
    """Return whether `run` has errors that do not fail its gate."""
    return has_known_failures(run) or has_tolerated_errors(run)


def render_badge(runs: list[Results]) -> str:
    """Return an SVG badge with the verdict of the worst of `runs`."""
    worst = max(runs, key=lambda run: ((0, 2, 1)[run.exit_code], _has_errors(run), run.lenient_request_count))
    text = worst.verdict.lower() + {"replay": " (replay)", "reference": " (reference)"}.get(worst.target.source, "")
    color = "#9a6700" if worst.ok and _has_errors(worst) else ("#1a7f37", "#c5221f", "#656d76")[worst.exit_code]
    return _get_environment().get_template("badge.svg").render(text=text, color=color, width=len(text) * 6 + 16)
