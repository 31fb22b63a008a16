"""Runs a real client program through a proxy, which adds the key, enforces the budget and records the traffic."""

import secrets
from dataclasses import replace

from conformance.clients.catalog import CLIENTS
from conformance.clients.execution import run_client
from conformance.core.errors import CannotJudge
from conformance.recording.exchange import Exchange
from conformance.recording.request_metadata import RequestMetadata
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.runner.api import Api
from conformance.runner.case_context import CaseAborted
from conformance.runner.error_responses import format_http_error
from conformance.runner.limits import RunHalted
from conformance.runner.prepared_request import get_token_reservation
from conformance.spec.profile import Model
lazy from conformance.transport.http_server import HttpError
lazy from conformance.transport.proxy import Proxy

_MAX_REQUESTS = 12
_OUT_OF_BUDGET_STATUS = 402
# The reference model responds immediately, so with it a long wait is a hang.
_REFERENCE_TIMEOUT_SECONDS = 25


def run_real_client(api: Api, model: Model, name: str) -> None:
    """Run the client program `name` against `model`, and add its exchanges to the case of `api`."""
    api.require_access(model)
    context = api.run_context
    client = api.sender.client
    tokens_per_request = get_token_reservation(None)
    scheduler = client.scheduler
    probe = RequestMetadata(model=model.name, exact_model=api.is_unbilled(model), resume_count=api.case.resume_count)
    exchanges: list[Exchange] = []
    admitted_count = 0

    def admit_request() -> None:
        nonlocal admitted_count
        if admitted_count >= _MAX_REQUESTS:
            raise HttpError(400, f"The client has sent more than {_MAX_REQUESTS} requests for one task.")
        try:
            scheduler.acquire_permit(tokens_per_request, needs_release=False)
        except RunHalted as error:
            raise HttpError(_OUT_OF_BUDGET_STATUS, str(error)) from None
        admitted_count += 1

    key = secrets.token_hex(12)
    timeout = context.settings.timeout
    if probe.exact_model:
        # The client also waits for the rate limiter.
        timeout = min(timeout, _REFERENCE_TIMEOUT_SECONDS + _MAX_REQUESTS * scheduler.rate_limiter.interval)
    responses: list[ParsedExchange] = []
    try:
        proxy = Proxy(
            context.endpoint,
            client.sender.send_uncorrelated,
            exchanges.append,
            placeholder_key=key,
            before_request=admit_request,
        )
        with proxy.serve(client.sender.loop):
            (report,) = run_client(
                CLIENTS[name],
                [f"{proxy.url}/v1"],
                key,
                context.aliases[model.name],
                timeout,
                has_search="search" not in context.profile.without,
            )
        budget_errors = [message for status, message in proxy.rejection_counts if status == _OUT_OF_BUDGET_STATUS]
        halt_reason = next(iter(budget_errors), scheduler.halt_reason)
        api_exchanges = [
            replace(exchange, sender=name, probe=probe) for exchange in exchanges if exchange.is_responses_api
        ]
        if api_exchanges and not halt_reason:
            api_exchanges[-1] = replace(api_exchanges[-1], client_report=report)
        responses += map(api.case.add_exchange, api_exchanges)
    except CannotJudge as error:
        raise CaseAborted("blocked", str(error)) from None
    finally:
        # A request whose usage is unknown is charged in full.
        used_tokens = tokens_per_request * max(admitted_count - len(responses), 0)
        for response in responses:
            if not response.refused:
                used_tokens += response.output_tokens or tokens_per_request
        scheduler.commit_usage(tokens_per_request * admitted_count, used_tokens)
    if not (responses and responses[-1].exchange.client_report):
        raise CaseAborted("blocked", halt_reason or f"{name} sent no request: {report.crash}")
    last_response = responses[-1]
    if last_response.is_access_denied or last_response.termination_reason == "unreachable":
        raise CaseAborted(
            "blocked", f"{name} met an outage ({format_http_error(last_response)}). Run it again with --resume."
        )
    if report.hung and not last_response.response:
        advice = "Raise --timeout."
        if timeout < context.settings.timeout:
            advice = "The reference model responds immediately, so look for a stall in the target's log."
        raise CaseAborted("blocked", f"The server did not finish for {name} within {timeout:.0f} s. {advice}")
