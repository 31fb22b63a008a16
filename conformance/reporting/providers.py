"""Formats the comparison of servers as terminal tables."""

from collections.abc import Iterator

from conformance.core.json_values import pluralize, truncate
from conformance.reporting.messages import escape_control_characters
from conformance.results.comparison import build_comparison_tables
from conformance.results.model import Results
from conformance.results.providers import CAVEAT, build_provider_rows
from conformance.rules.registry import IMPACTS

_MAX_COLUMN_COUNT = 6


def format_comparison(runs: list[Results]) -> Iterator[str]:
    """Yield the number of defects by impact of each of `runs`."""
    for table in build_comparison_tables(runs):
        yield from (f"{table.title}: defects in {pluralize(table.case_count, 'shared case')}", *table.caveats)
        rows = [["", "worst", *IMPACTS, "in other cases"]]
        for column in table.columns:
            counts = [str(len(defects) or "-") for defects in (*column.defects.values(), column.other_defects)]
            rows.append([f"({column.run_index + 1}) {column.results.target.label}", column.worst_impact, *counts])
        yield from _align_columns(rows)


def format_provider_tables(runs: list[Results]) -> Iterator[str]:
    """Yield a table for each model that at least two of the one-sided `runs` have metrics for."""
    providers = {f"({number})": run for number, run in enumerate(runs, 1) if not run.target.upstream}
    if len(providers) > _MAX_COLUMN_COUNT or not (tables := build_provider_rows(list(providers.values()))):
        return
    for model, provider_rows in tables.items():
        rows = [[truncate(model, 60), *providers]]
        for row in provider_rows:
            cells = zip(row.cells, row.differs, strict=True)
            rows.append([f"  {row.label}", *(f"{cell} *" if differs else cell or "-" for cell, differs in cells)])
        yield from _align_columns(rows)
    yield f"* {CAVEAT}"


def _align_columns(rows: list[list[str]]) -> Iterator[str]:
    """Yield `rows` with their cells aligned, and then an empty line."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield from (escape_control_characters("  ".join(map(str.ljust, row, widths)).rstrip()) for row in rows)
    yield ""
