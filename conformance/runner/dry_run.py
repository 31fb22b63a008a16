"""Implements --dry-run: runs the suite against the reference server to list its requests and maximum cost."""

import msgspec

from conformance.core.errors import CannotJudge
from conformance.core.json_values import pluralize
from conformance.results.record import CaseRecord
from conformance.runner.prepared_request import MAX_RESERVATION_TOKENS, get_token_reservation
from conformance.runner.run import DEFAULT_MAX_OUTPUT_TOKENS, DEFAULT_REQUESTS, Run
from conformance.runner.session import execute_run
from conformance.runner.settings import Settings

# An estimate, as the input tokens that a search adds are not documented.
_INPUT_TOKENS_PER_SEARCH = 8000


def describe_dry_run(settings: Settings) -> list[str]:
    """Return the lines that describe the requests and the cost of a run with `settings`."""
    if settings.replay:
        raise CannotJudge("A replay sends nothing, so it has no plan. Leave out --dry-run.")
    reference_settings = msgspec.structs.replace(
        settings,
        base_url=None,
        reference=True,
        fault=[],
        upstream=None if settings.upstream is None else 0,
        upstream_key_env=None,
        second_key_env=None,
        seed=0,
        record=None,
        resume=False,
        baseline=None,
        update_baseline=False,
        wait=0,
        rate=None,
        max_requests=10**6,
        max_tokens=10**9,
    )
    with Run(reference_settings) as run:
        results = execute_run(run)
    records = [record for record in run.records.values() if record.limits]
    if results.blockages and not any(record.case.outcome == "inconclusive" for record in records):
        raise CannotJudge(results.blockages[0])
    limits = [*record.limits for record in records]
    reserved_limits = [limit for limit in limits if limit and 0 < limit <= MAX_RESERVATION_TOKENS]
    width = max(len(record.case.id) for record in records)
    max_tokens = settings.max_tokens or DEFAULT_MAX_OUTPUT_TOKENS
    lines = [f"{'Case':<{width}}  Requests  Output limits"]
    for record in records:
        output_limits = " ".join("none" if limit is None else str(limit) for limit in record.limits[:12])
        lines.append(f"{record.case.id:<{width}}  {len(record.limits):>8}  {output_limits}")
    lines += [
        "",
        f"Plan: {pluralize(len(limits), 'request')} in {pluralize(len(records), 'case')}, "
        f"with {sum(record.spent.searches for record in records)} searches. Nothing was sent.",
    ]
    if settings.upstream is not None:
        return [*lines, "Cost: none, as the upstream is the reference server."]
    return [
        *lines,
        f"Output limits: {sum(reserved_limits):,} tokens in all. "
        f"{len(limits) - len(reserved_limits)} requests have no valid limit of {MAX_RESERVATION_TOKENS:,} or less.",
        f"Ceiling: the run stops at {settings.max_requests or DEFAULT_REQUESTS[settings.suite]:,} "
        f"requests or {max_tokens:,} output tokens, retries and controls included.",
        _format_max_cost(run, records, max_tokens),
    ]


def _format_max_cost(run: Run, records: list[CaseRecord], token_budget: int) -> str:
    """Price the worst case: each request uses its whole limit, the most expensive first, up to `token_budget`."""
    dollars = 0.0
    priced_reservations = []
    for record in records:
        model = run.profile.models[record.case.model or run.context.models[0].name]
        if model.input_price is None or model.output_price is None:
            return f"Cost: unknown. {run.profile.price_source}"
        input_tokens = record.spent.input_tokens + record.spent.searches * _INPUT_TOKENS_PER_SEARCH
        dollars += input_tokens * model.input_price / 1e6 + record.spent.searches * run.profile.search_price
        priced_reservations.append((model.output_price, sum(map(get_token_reservation, record.limits))))
    for price, tokens in sorted(priced_reservations, reverse=True):
        dollars += min(tokens, token_budget) * price / 1e6
        token_budget -= min(tokens, token_budget)
    return f"Cost: ${dollars:.2f} if every planned request uses its whole limit. Prices: {run.profile.price_source}"
