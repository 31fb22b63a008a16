"""Chooses which expensive cases run in full, from the date and the open changes. The others get a precheck."""

from collections.abc import Collection
from datetime import date
from functools import partial
from typing import Any

from msgspec.structs import replace

from conformance.core.json_values import as_int, filter_objects
from conformance.drift.metric import Sample
from conformance.metrics.billing import get_stable_input_tokens
from conformance.recording.request_metadata import LongAnswer, RequestMetadata
from conformance.results.record import CaseRecord, compute_fingerprint
from conformance.results.snapshot import CaseState
from conformance.rules.evaluation import RULES, evaluate_exchanges
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.runner.api import DEFAULT_OUTPUT_TOKENS, MAX_EFFORT_OUTPUT_TOKENS, MIN_OUTPUT_TOKENS, Api
from conformance.runner.case_context import CaseAborted
from conformance.runner.settings import Settings
from conformance.runner.tasks import CaseTask
from conformance.spec.profile import Model

ROTATION_PERIOD_DAYS = 7
# Together, these show each kind of call and its return as input, in both modes.
_ALWAYS_FULL_CASE_NAMES = ("tools.function.json", "tools.namespace.function", "tools.apply-patch.json")
# A precheck would replace the very output limit that these test.
_OUTPUT_LIMIT_CASE_NAMES = ("limit.absent", "limit.largest")
_MAX_INPUT_TOKEN_VARIATION = 2  # A chat template may contain the date.


def is_sampled(settings: Settings) -> bool:
    """Return whether a run with `settings` may defer cases. One that is small, free or recorded may not."""
    is_small = settings.suite == "smoke" or settings.only
    return not (is_small or settings.record or settings.replay or settings.upstream is not None)


class SamplingPolicy:
    """Defers each expensive case of `reference`, unless it is due on `today` or one of `required_ids`.

    `last_checked` has the date on which each case last ran in full. A case without one is due.
    """

    def __init__(
        self, reference: Sample, today: date, last_checked: dict[str, str], required_ids: Collection[str]
    ) -> None:
        self._reference, self._deferrable_cases = reference, dict[str, CaseState]()
        self.deferred_ids: set[str] = set()
        self._prechecked_ids: set[str] = set()
        self._known_rule_ids = {*case.breaks for case in reference.cases.values()}
        self._known_rule_ids |= {rule.id for rule in RULES.values() if rule.drift in ("varies", "ignored")}
        # Expensive cases come in families, so a rotation in the order of their names spreads the cost evenly.
        for index, (key, case) in enumerate(sorted(reference.cases.items())):
            due_date = date.fromordinal(today.toordinal() - (today.toordinal() + index) % ROTATION_PERIOD_DAYS)
            is_due = not due_date.isoformat() <= last_checked.get(key.id, "") <= today.isoformat()
            is_required = key.id in required_ids or key.name in _ALWAYS_FULL_CASE_NAMES
            if case.answer == "accepted" and not is_due and not is_required:
                self._deferrable_cases[key.id] = case

    def __call__(self, task: CaseTask) -> CaseTask:
        """Return `task`, with a precheck before its first request if it may be deferred."""
        if task.case.id not in self._deferrable_cases:
            return task
        return task._replace(
            run_scenario=lambda api: task.run_scenario(api.with_precheck(partial(self._run_precheck, api)))
        )

    def _run_precheck(self, api: Api, model: Model, body: Any, metadata: RequestMetadata) -> None:
        """End the case of `api` if `body` is expensive, and a short request shows no change."""
        case = api.case.planned_case
        expected = self._deferrable_cases[case.id]
        if not isinstance(body, dict) or compute_fingerprint(body | {"model": model.name}) != expected.fingerprint:
            return
        first_model = api.run_context.models[0]
        runs_on_first_model = model != first_model and any(
            (key.model, key.name) == (first_model.name, case.name) for key in self._reference.cases
        )
        is_long_reasoning = not api.get_low_effort_fields(model)
        is_long_answer = isinstance(metadata.expectation, LongAnswer) and model != first_model
        is_search = any(tool.get("type") == "web_search" for tool in filter_objects(body.get("tools")))
        output_limit = as_int(body.get("max_output_tokens")) or 0
        if runs_on_first_model and (is_search or (is_long_reasoning and case.name in _OUTPUT_LIMIT_CASE_NAMES)):
            reason = f"Skipped to save cost: this case ran on {first_model.name}."
        elif DEFAULT_OUTPUT_TOKENS <= output_limit <= MAX_EFFORT_OUTPUT_TOKENS and (
            is_long_reasoning or is_long_answer
        ):
            self._prechecked_ids.add(case.id)
            reply = api.send(
                model, body | {"max_output_tokens": MIN_OUTPUT_TOKENS}, replace(metadata, purpose="glance")
            )
            if not _is_unchanged(reply.parsed_exchange, expected, self._known_rule_ids):
                return
            reason = "Skipped to save cost: a short request showed no change."
        else:
            return
        self.deferred_ids.add(case.id)
        raise CaseAborted("not applicable", reason)

    def select_full_records(self, records: Collection[CaseRecord]) -> list[CaseRecord]:
        """Return the `records` of the cases that ran in full. A precheck does not count as their first request."""
        return [
            replace(record, fingerprint=self._deferrable_cases[record.case.id].fingerprint)
            if record.case.id in self._prechecked_ids and record.fingerprint
            else record
            for record in records
            if record.case.id not in self.deferred_ids
        ]


def _is_unchanged(response: ParsedExchange, expected: CaseState, known_rule_ids: set[str]) -> bool:
    """Return whether `response` is accepted and counted as `expected`, and violates only `known_rule_ids`."""
    violations = evaluate_exchanges([response], response.profile).violations
    input_token_change = (get_stable_input_tokens(response) or 0) - (expected.input_tokens or 0)
    return (
        response.finished
        and abs(input_token_change) <= _MAX_INPUT_TOKEN_VARIATION
        and known_rule_ids.issuperset(violation.rule for violation in violations)
    )
