"""Evaluates the rules: first on each exchange, and then on the trace of a case."""

from collections.abc import Container, Iterable
from importlib import import_module
from pkgutil import walk_packages
from typing import NamedTuple

import msgspec

import conformance.rules
from conformance.core.errors import CannotJudge
from conformance.core.json_values import parse_json
from conformance.core.tokenizer import find_tokenizer
from conformance.recording.exchange import Exchange
from conformance.recording.request_metadata import Scripted
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import CHECKS, Violation
from conformance.rules.registry import RULES as RULES
from conformance.rules.request.applications import report_refusal
from conformance.rules.request.schemas import report_chat_schemas
from conformance.rules.response.body import read_body
from conformance.rules.suppression import suppress_derived_violations
from conformance.rules.trace import Trace
from conformance.spec.profile import Profile, load_profile
from conformance.spec.request import Request

# Importing a module of rules registers them.
for _module in walk_packages(conformance.rules.__path__, "conformance.rules."):
    import_module(_module.name)


class Evaluation(NamedTuple):
    """The result of evaluating the rules on one case."""

    violations: list[Violation]
    evaluated: set[str]  # The ids of the rules that had something to evaluate.
    trace: Trace  # Since the case was last resumed.


def parse_exchange(
    exchange: Exchange, profile: Profile, number: int = 1, turns_without_reasoning: Container[int] = ()
) -> ParsedExchange:
    """Parse `exchange`, the `number`th of its trace, and run the exchange rules. Raise CannotJudge past a limit.

    `turns_without_reasoning` is as in `ParsedExchange`.
    """
    parsed_exchange = ParsedExchange(exchange, profile, None, number, turns_without_reasoning)
    if exchange.hop != "front":
        # An upstream exchange is not the output of the server under test, so only trace rules use it.
        return parsed_exchange
    if not exchange.is_responses_api:
        report_chat_schemas(parsed_exchange)
        report_refusal(parsed_exchange)
        return parsed_exchange
    if exchange.request is not None:
        parsed_exchange.request = Request(
            parse_json(exchange.request),
            profile,
            exchange.probe.model,
            is_probe=exchange.sender == "suite",
            is_captured=exchange.sender == "application",
        )
    read_body(parsed_exchange)
    # The user cannot fix the requests of the bundled clients, so warnings about them are skipped.
    is_bundled = exchange.sender not in ("application", "suite")
    is_scripted = isinstance(exchange.probe.expectation, Scripted)
    for rule, check in CHECKS["exchange"]:
        if (is_bundled and rule.side == "client" and rule.level == "warning") or (
            is_scripted and rule.evaluates_model_output
        ):
            continue
        for violation in check(parsed_exchange):
            parsed_exchange.evidence.add(rule.id)
            if violation:
                parsed_exchange.report_violation(rule, violation)
    return parsed_exchange


def evaluate_exchanges(exchanges: list[ParsedExchange], profile: Profile) -> Evaluation:
    """Run the trace rules on `exchanges`, add the exchange rules' violations, and suppress the derived ones."""
    violations: list[Violation] = []
    evidence: set[str] = set()
    trace = Trace([])
    # Requests that succeed after a resume must not turn the failure that blocked the case into evidence.
    for segment in _split_at_resumes(exchanges):
        trace = Trace(segment)
        for parsed_exchange in trace.informative:
            violations += parsed_exchange.all_violations
            evidence |= parsed_exchange.evidence
        for rule, check in CHECKS["trace"]:
            for parsed_exchange, violation in check(trace):
                if rule.evaluates_model_output and isinstance(parsed_exchange.expectation, Scripted):
                    continue
                evidence.add(rule.id)
                if violation:
                    violations.append(parsed_exchange.locate_violation(rule, violation))
    evaluated = {rule_id for rule_id, rule in RULES.items() if rule_id in evidence or rule.evidence in evidence}
    if violations:
        violations = suppress_derived_violations(violations, profile)
    return Evaluation(violations, evaluated | {violation.rule for violation in violations}, trace)


def _split_at_resumes(exchanges: list[ParsedExchange]) -> list[list[ParsedExchange]]:
    segments: list[list[ParsedExchange]] = []
    for parsed_exchange in exchanges:
        if not segments or parsed_exchange.probe.resume_count > segments[-1][0].probe.resume_count:
            segments.append([])
        segments[-1].append(parsed_exchange)
    return segments


def load_validated_profile(name_or_path: str) -> Profile:
    """Load the profile `name_or_path` with the installed tokenizer, and verify that each rule that it names exists."""
    profile = load_profile(name_or_path)
    require_known_rules(profile.rules, f"The profile {name_or_path}")
    return msgspec.structs.replace(profile, tokenizer=find_tokenizer())


def require_known_rules(rule_ids: Iterable[str], source: str) -> None:
    """Raise CannotJudge, naming `source`, if any of `rule_ids` is unknown."""
    for rule_id in rule_ids:
        if rule_id not in RULES:
            raise CannotJudge(
                f"{source} names the rule {rule_id!r}, which does not exist. See `kimi-conformance rules`."
            )
