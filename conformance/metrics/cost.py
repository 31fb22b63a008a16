"""Describes the cost of an application's traffic."""

from conformance.core.json_values import pluralize
from conformance.metrics.aggregates import UsageTotals


def describe_traffic_cost(spent: UsageTotals, *, was_paid: bool) -> list[str]:
    """Return a sentence on the cost of `spent` and one on its cache hit rate. `was_paid` is false for a simulation."""
    if not spent.input_tokens:
        return []
    token_counts = (
        f"{pluralize(spent.requests, 'request')} used {spent.input_tokens:,} input and {spent.output_tokens:,} output"
    )
    if spent.dollars is None:
        price = "The profile has no price for them"
    else:
        price = f"At the profile's prices that {'cost' if was_paid else 'would cost'} about ${spent.dollars:,.4f}"
    rate = spent.cached_tokens / spent.input_tokens
    return [
        f"{token_counts} tokens. {price}.",
        f"The cache hit rate was {rate:.0%}: {spent.cached_tokens:,} input tokens.",
    ]
