"""Provides the decorator for rules that compare a gateway's client-side exchange with its upstream exchange."""

from collections.abc import Callable
from typing import Any

from conformance.rules.registry import Verdicts, trace_rule
from conformance.rules.relay.round_trip import RoundTrip
from conformance.rules.trace import Trace, TraceVerdicts

RelayCheck = Callable[[RoundTrip], Verdicts]


def relay_rule(
    rule_id: str, *, when: Callable[[RoundTrip], object], **properties: Any
) -> Callable[[RelayCheck], RelayCheck]:
    """Register a check for each round trip for which `when` is true. It passes unless it yields a violation."""

    def register_check(check: RelayCheck) -> RelayCheck:
        def check_trace(trace: Trace) -> TraceVerdicts:
            for pair in filter(when, trace.round_trips):
                for violation in [*check(pair), None]:
                    if violation and pair.backs:
                        violation.upstream_exchange_number = pair.back.number
                    yield pair.front, violation

        check_trace.__doc__ = check.__doc__
        trace_rule(rule_id, basis="protocol", feature="relay", **properties)(check_trace)
        return check

    return register_check


def is_forwarded(pair: RoundTrip) -> bool:
    """Return whether `pair` is a valid request that reached the upstream, so that its content can be compared."""
    return bool(pair.backs) and pair.is_valid and pair.upstream_status != 404 and not pair.is_permitted_refusal


def is_finished_on_both_sides(pair: RoundTrip) -> bool:
    """Return whether both responses of `pair` ended without an error, so that their content can be compared."""
    return bool(pair.backs) and pair.upstream_response.is_finished and pair.client_response.is_finished
