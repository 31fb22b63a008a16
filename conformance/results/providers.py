"""Compares the billing and quality metrics of several providers."""

from collections.abc import Callable
from typing import NamedTuple

from conformance.core.grouping import deduplicate
from conformance.metrics.aggregates import RATES, Bill, LogMoments, Proportion, Quality
from conformance.metrics.statistics import compute_length_p_value, compute_proportion_p_value
from conformance.results.model import Results

CAVEAT = (
    "A marked figure differs clearly from the first provider's. Rates from one run are rough, "
    "and no figure proves which model answered."
)
_SIGNIFICANCE_LEVEL = 1e-3
_RELATIVE_TOLERANCE = 0.05


class ProviderRow(NamedTuple):
    """One metric of several runs."""

    label: str
    cells: list[str]  # One for each run. It is empty where the run lacks the figure.
    differs: list[bool]  # Whether each value differs significantly from that of the first run.


def build_provider_rows(runs: list[Results]) -> dict[str, list[ProviderRow]]:
    """Return the table rows for each model that at least two of `runs` have metrics for."""
    tables = {}
    for model in deduplicate(*run.bills for run in runs):
        if sum(model in run.bills for run in runs) > 1:
            bills = [run.bills.get(model, Bill()) for run in runs]
            rows = _build_billing_rows(bills) + _build_quality_rows([run.quality.get(model, Quality()) for run in runs])
            tables[model] = [row for row in rows if any(row.cells)]
    return {model: rows for model, rows in tables.items() if rows}


def _build_row[Figure](
    label: str,
    values: list[Figure | None],
    format_value: Callable[[Figure], str],
    differ: Callable[[Figure, Figure], bool],
) -> ProviderRow:
    first = values[0]
    differs = [first is not None and value is not None and differ(first, value) for value in values]
    return ProviderRow(label, ["" if value is None else format_value(value) for value in values], differs)


def compute_billed_percentage(bill: Bill) -> float | None:
    """Return the output tokens of `bill` as a percentage of their recount, or None without a recount."""
    return 100 * bill.output_billed / bill.output_recounted if bill.output_recounted else None


def compute_cache_hit_rate(bill: Bill) -> float | None:
    """Return the cached fraction of the repeated prompt in `bill`, or None if no prompt was repeated."""
    repeat = bill.repeat
    return repeat.cached_tokens / repeat.input_tokens if repeat and repeat.input_tokens else None


def _is_beyond_tolerance(first: float, second: float) -> bool:
    return abs(second - first) > _RELATIVE_TOLERANCE * first


def _build_billing_rows(bills: list[Bill]) -> list[ProviderRow]:
    fingerprints = [set(bill.inputs) for bill in bills if bill.inputs]
    shared = set.intersection(*fingerprints) if fingerprints else set()
    inputs = [sum(bill.inputs[key] for key in shared) if bill.inputs and shared else None for bill in bills]
    outputs = list(map(compute_billed_percentage, bills))
    hits = list(map(compute_cache_hit_rate, bills))
    dollars = [bill.dollars if bill.input_tokens else None for bill in bills]
    return [
        _build_row(f"Input tokens for the same {len(shared):,} requests", inputs, "{:,}".format, _is_beyond_tolerance),
        _build_row("Output tokens billed for 100 recounted", outputs, "{:.0f}".format, _is_beyond_tolerance),
        _build_row(
            "Cache hits in a repeated prompt", hits, "{:.0%}".format, lambda first, second: abs(first - second) > 0.2
        ),
        # Runs differ in their cases, and in how long the model happened to reason.
        _build_row("The run at the profile's prices", dollars, "${:.2f}".format, lambda first, second: False),
    ]


def _are_rates_different(first: Proportion, second: Proportion) -> bool:
    return compute_proportion_p_value(first, second) < _SIGNIFICANCE_LEVEL


def _are_lengths_different(first: LogMoments, second: LogMoments) -> bool:
    return (
        bool(first.response_count and second.response_count)
        and compute_length_p_value(first, second) < _SIGNIFICANCE_LEVEL
    )


def _build_quality_rows(qualities: list[Quality]) -> list[ProviderRow]:
    efforts = deduplicate(*quality.reasoning for quality in qualities)
    rates = [
        _build_row(label, [quality.rates.get(name) for quality in qualities], str, _are_rates_different)
        for name, label in RATES.items()
    ]
    return rates + [
        _build_row(
            f"Reasoning at the effort {effort}",
            [quality.reasoning.get(effort) for quality in qualities],
            str,
            _are_lengths_different,
        )
        for effort in efforts
    ]
