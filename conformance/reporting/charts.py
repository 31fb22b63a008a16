"""Builds the SVG charts of billing, quality and speed over the drift history."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from operator import attrgetter
from typing import Any, NamedTuple

from conformance.metrics.aggregates import RATES, Quality
from conformance.results.model import DriftRun
from conformance.results.providers import compute_billed_percentage, compute_cache_hit_rate
from conformance.results.timeline import MAX_HOURS_BETWEEN_RUNS, get_run_kind, get_timestamp

WIDTH, HEIGHT = 300, 80
_DAY_SECONDS = 24 * 3600


@dataclass
class Series:
    color_index: int  # The same for a model in every chart.
    path: str = ""  # SVG path data, with a gap for each missing run.
    dots: str = ""  # A dot at the start of each segment, so that an isolated run is visible.
    latest_value: str = ""
    latest_day: str = ""


@dataclass
class Chart:
    title: str
    top: str
    lines: dict[str, Series]  # By model.


class Metric(NamedTuple):
    title: str
    value_format: str
    get_value: Callable[[Any], float | None]  # Takes one model's entry of a run. None means that it has no value.


def _get_success_rate(name: str, quality: Quality) -> float | None:
    proportion = quality.rates.get(name)
    return proportion.rate if proportion and proportion.trial_count else None


_PERCENT = "{:.0%}"
# By heading, and by the field of `DriftRun` that has an entry for each model.
_METRICS = {
    ("Billing", "bills"): [
        Metric("Cost at the profile's prices", "${:,.2f}", lambda bill: bill.dollars or None),
        Metric("Input tokens", "{:,.0f}", lambda bill: bill.input_tokens or None),
        Metric("Output tokens billed for 100 recounted", "{:,.0f}", compute_billed_percentage),
        Metric("Cache hits in a repeated prompt", _PERCENT, compute_cache_hit_rate),
    ],
    ("Success rates", "quality"): [
        Metric(title, _PERCENT, partial(_get_success_rate, name)) for name, title in RATES.items()
    ],
    ("Speed, which never fails a run", "speeds"): [
        Metric("Time to the first token", "{:.2f} s", attrgetter("first_token_seconds")),
        Metric("Tokens per second", "{:,.0f}", attrgetter("tokens_per_second")),
    ],
}


class TimeAxis:
    """Places the `runs` of a history on the horizontal axis by their start times."""

    def __init__(self, history: list[DriftRun]) -> None:
        self.runs = sorted((run for run in history if not math.isnan(get_timestamp(run))), key=get_timestamp)
        # Half a day of margin at each end leaves room for the band of a run.
        self._start = min(map(get_timestamp, self.runs), default=0) - _DAY_SECONDS / 2
        end = max(map(get_timestamp, self.runs), default=0) + _DAY_SECONDS / 2
        self.day_width = WIDTH * _DAY_SECONDS / (end - self._start)

    def get_position(self, run: DriftRun) -> float:
        return self.day_width * (get_timestamp(run) - self._start) / _DAY_SECONDS

    @cached_property
    def bands(self) -> list[tuple[str, float]]:
        """The kind and the left edge of each day-wide band that marks a run with a change."""
        marked_runs = [run for run in self.runs if get_run_kind(run) in ("drift", "accepted")]
        return [(get_run_kind(run), round(self.get_position(run) - self.day_width / 2, 2)) for run in marked_runs]


def build_charts(axis: TimeAxis) -> dict[str, list[Chart]]:
    """Return the charts for the runs on `axis`, by heading. A metric that no run has gets no chart."""
    models = sorted({*(*run.bills, *run.quality, *run.speeds) for run in axis.runs})
    charts: dict[str, list[Chart]] = {}
    for (heading, field_name), metrics in _METRICS.items():
        for metric in metrics:
            if (chart := _build_chart(metric, field_name, axis, models)).lines:
                charts.setdefault(heading, []).append(chart)
    return charts


def _build_chart(metric: Metric, field_name: str, axis: TimeAxis, models: list[str]) -> Chart:
    """Return the chart of `metric` in the field `field_name` of the runs on `axis`, for each of `models`."""
    points = [
        (run, model, value)
        for run in axis.runs
        if run.exit_code != 2  # An incomplete run has only partial values.
        for model, entry in getattr(run, field_name).items()
        if (value := metric.get_value(entry)) is not None
    ]
    top = 1 if metric.value_format == _PERCENT else max((value for _, _, value in points), default=0) or 1
    lines: dict[str, Series] = {}
    previous_times: dict[str, float] = {}
    for run, model, value in points:
        point = f"{axis.get_position(run):.1f} {HEIGHT * (1 - value / top):.1f}"
        line = lines.setdefault(model, Series(models.index(model)))
        if get_timestamp(run) - previous_times.get(model, -math.inf) <= MAX_HOURS_BETWEEN_RUNS * 3600:
            line.path += f"L{point}"
        else:
            line.path += f"M{point}"
            line.dots += f"M{point}h0"
        line.latest_value, line.latest_day = metric.value_format.format(value), run.day
        previous_times[model] = get_timestamp(run)
    return Chart(metric.title, metric.value_format.format(top), dict(sorted(lines.items())))
