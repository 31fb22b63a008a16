"""Sends the control requests that show whether a feature named in `--without` caused a refusal."""

from contextlib import suppress
from dataclasses import replace

from conformance.core.json_values import as_int, dump_json
from conformance.recording.request_metadata import RequestMetadata
from conformance.results.unsupported_features import (
    REMOVABLE_FEATURES,
    exclude_controls,
    has_served_control,
    is_refusal,
    remove_features,
)
from conformance.rules.evaluation import evaluate_exchanges
from conformance.runner.api import MIN_OUTPUT_TOKENS, MINIMAL_PROMPT
from conformance.runner.case_context import CaseAborted, CaseContext
from conformance.runner.client import TargetClient
from conformance.runner.retries import RetryingSender


def send_feature_controls(case: CaseContext, client: TargetClient) -> None:
    """Resend each refused request of `case` through `client` without the unsupported features.

    The control requests are appended to the trace, so a replay reaches the same verdict.
    """
    profile = case.run_context.profile
    parsed_exchanges = case.parsed_exchanges
    if not profile.without or not any(parsed_exchange.refused for parsed_exchange in parsed_exchanges):
        return
    for violation in evaluate_exchanges(exclude_controls(parsed_exchanges), profile).violations:
        if is_refusal(violation, parsed_exchanges) and not has_served_control(violation, parsed_exchanges):
            # If the control request gets no response, there is no evidence and the refusal is reported.
            with suppress(CaseAborted):
                _send_control(case, client, violation.exchange_number)


def _send_control(case: CaseContext, client: TargetClient, exchange_number: int) -> None:
    refused = case.sent_requests.get(exchange_number)
    request = case.parsed_exchanges[exchange_number - 1].request
    if refused is None or request is None:
        return
    features = case.run_context.profile.without
    body = remove_features(request.body, features)
    # No request field selects this feature, so its control is a minimal request.
    if case.planned_case.feature in features and case.planned_case.feature not in REMOVABLE_FEATURES:
        body = {
            "model": body.get("model"),
            "input": f"{refused.correlation_id} {MINIMAL_PROMPT}",
            "max_output_tokens": MIN_OUTPUT_TOKENS,
        }
    if body != request.body:
        metadata = RequestMetadata(model=refused.probe.model, control_for=exchange_number)
        limit = as_int(body.get("max_output_tokens"))
        control = replace(refused, body=dump_json(body), output_limit=limit, probe=metadata, script=None)
        RetryingSender(case, client).send_with_retries(control)
