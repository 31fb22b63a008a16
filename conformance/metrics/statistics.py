"""Hypothesis tests for the difference between two samples."""

from math import comb, log, sqrt
from statistics import NormalDist, fmean, variance

from conformance.metrics.aggregates import LogMoments, Proportion

SIGNIFICANCE_LEVEL = 1e-4  # A smaller p-value is significant.
# A small sample may have a low variance by chance, so it is pooled with a prior.
_PRIOR_SAMPLE_COUNT, _PRIOR_VARIANCE = 4, 0.25
# Log lengths are skewed, so the mean of a few has heavier tails than the t distribution.
_LENGTH_VARIANCE_FACTOR = 1.4


def compute_proportion_p_value(first: Proportion, second: Proportion) -> float:
    """Return the one-sided p-value of Fisher's exact test for the difference between `first` and `second`."""
    worse, total = min(first, second, key=lambda proportion: proportion.rate), first + second
    # The hypergeometric distribution is symmetric in these two, and fewer draws need smaller binomial coefficients.
    draw_count, marked_count = sorted((worse.trial_count, total.trial_count - total.success_count))
    combinations = sum(
        comb(marked_count, failure_count) * comb(total.trial_count - marked_count, draw_count - failure_count)
        for failure_count in range(worse.trial_count - worse.success_count, draw_count + 1)
    )
    return combinations / comb(total.trial_count, draw_count)


def compute_length_p_value(first: LogMoments, second: LogMoments) -> float:
    """Return the two-sided p-value of Student's t-test on the log lengths `first` and `second`."""
    squared_deviations = sum(
        max(lengths.log_square_sum - lengths.log_sum**2 / lengths.response_count, 0) for lengths in (first, second)
    )
    degrees_of_freedom = first.response_count + second.response_count - 2 + _PRIOR_SAMPLE_COUNT
    pooled_variance = (squared_deviations + _PRIOR_SAMPLE_COUNT * _PRIOR_VARIANCE) / degrees_of_freedom
    mean_difference = first.log_sum / first.response_count - second.log_sum / second.response_count
    mean_variance = _LENGTH_VARIANCE_FACTOR * pooled_variance * (1 / first.response_count + 1 / second.response_count)
    return _compute_t_test_p_value(mean_difference / sqrt(mean_variance), degrees_of_freedom)


def compute_ratio_p_value(pairs: list[tuple[float, int]]) -> float:
    """Return the two-sided p-value for the ratio of the actual to the expected counts in `pairs`."""
    excesses = [(actual - expected) / max(expected, actual, 1) for expected, actual in pairs]
    if len(excesses) < 2:
        return 1
    # The variance counts twice, as the expected counts are estimates too.
    standard_error = sqrt(2 * variance(excesses) / len(excesses))
    return _compute_t_test_p_value(fmean(excesses) / max(standard_error, 1e-6), len(excesses) + _PRIOR_SAMPLE_COUNT - 1)


def _compute_t_test_p_value(t: float, degrees_of_freedom: int) -> float:
    """Return the two-sided p-value of `t` with `degrees_of_freedom`, by Wallace's approximation."""
    z = (
        sqrt(degrees_of_freedom * log(1 + t * t / degrees_of_freedom))
        * (8 * degrees_of_freedom + 1)
        / (8 * degrees_of_freedom + 3)
    )
    return 2 * NormalDist().cdf(-z)
