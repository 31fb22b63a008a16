"""Sends one minimal request per model before the cases start, and explains why a model cannot be tested."""

import logging
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlsplit

from conformance.core.errors import CannotJudge
from conformance.core.json_values import JsonObject, format_value, get_path, parse_json
from conformance.recording.request_metadata import RequestMetadata
from conformance.recording.script import SIGNATURE
from conformance.results.model import ACCESS, Case
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.runner.api import DEFAULT_OUTPUT_TOKENS, MINIMAL_PROMPT, Api
from conformance.runner.case_context import CaseAborted, CaseContext
from conformance.runner.client import TargetClient
from conformance.runner.context import PreflightResult, RunContext
from conformance.runner.error_responses import format_key_advice, format_proxy_advice
from conformance.runner.scheduler import MAX_SILENT_WAIT_SECONDS
from conformance.spec.profile import Model
lazy from conformance.reference_server.server import PROTOCOL_BY_PATH

_REFERENCE_TOKEN_COUNTS = [5, 16, 19]  # Input, reasoning and output.
_INSTRUCTIONS = {"instructions": "You are a helpful assistant."}
_logger = logging.getLogger(__name__)


def run_preflight(
    context: RunContext, client: TargetClient
) -> tuple[dict[str, PreflightResult], list[tuple[CaseContext, str]]]:
    """Check each model of `context`. Return the results by model name, and each model's case with its error."""
    models = context.models
    apis = [Api(context, client, Case(f"{ACCESS}@{model.name}", ACCESS, model.name, "replies")) for model in models]
    _wait_until_ready(apis[0], models[0])
    # The first model is checked alone, as an empty account or a wrong key would fail the others too.
    results = [_check_model(apis[0], models[0])]
    with ThreadPoolExecutor(context.settings.concurrency or len(apis)) as pool:
        try:
            results += pool.map(_check_model, apis[1:], models[1:])
        except KeyboardInterrupt:
            client.interrupt()
            raise
    results_by_model = dict(zip(context.aliases, results, strict=True))
    usable_model = next((model for model in models if not results_by_model[model.name].error), None)
    cases = []
    for api, model in zip(apis, models, strict=True):
        if usable_model and (error := results_by_model[model.name].error):
            results_by_model[model.name] = PreflightResult(f"{model.name} cannot be used. {error}")
            _send_control_request(api, model, usable_model, results_by_model[usable_model.name])
        cases.append((api.case, results_by_model[model.name].error))
    return results_by_model, cases


def _send_control_request(api: Api, model: Model, usable_model: Model, usable_result: PreflightResult) -> None:
    """Add a request for `usable_model` to the trace, to prove that `model` does not fail on the URL or the key."""
    responses = api.case.get_exchanges_on_hop("front")
    if not responses or not (responses[-1].refused or responses[-1].has_server_failure):
        return
    health_check = api.prepare_request(
        usable_model, usable_result.accepted_body, RequestMetadata(purpose="health check")
    )
    with suppress(CaseAborted):
        if api.sender.send_once(health_check).served and responses[-1].outage:
            api.sender.send_once(
                api.prepare_request(model, api.build_minimal_body(model), RequestMetadata(confirms=True))
            )


def _wait_until_ready(api: Api, model: Model) -> None:
    """Poll the server until it responds, for at most --wait seconds."""
    client = api.sender.client
    timeout = api.run_context.settings.wait
    start_time = time.monotonic()
    has_logged = False
    while (elapsed_seconds := time.monotonic() - start_time) < timeout:
        if elapsed_seconds > MAX_SILENT_WAIT_SECONDS and not has_logged:
            _logger.warning("Waiting up to %.0f s for the server to start.", timeout)
            has_logged = True
        with suppress(CannotJudge):
            if client.send_readiness_check(api.build_health_check(model)).status not in (None, 500, 502, 503, 504):
                # This request was served, so it counts against the budget.
                client.scheduler.acquire_permit(0, needs_release=False)
                return
        time.sleep(0.2)


def _find_upstream_error(api: Api) -> str:
    """Explain why a gateway that responds gets no response from the upstream, or return an empty string."""
    client_responses = api.case.get_exchanges_on_hop("front")
    upstream_responses = api.case.get_exchanges_on_hop("back")
    upstream_root = api.sender.client.upstream_url
    if not (upstream_root and client_responses) or any(response.http_status == 200 for response in upstream_responses):
        return ""
    upstream_url = f"{upstream_root}/v1"
    if upstream_responses:
        exchange = upstream_responses[-1].exchange
        if exchange.status == 401:
            return "The upstream does not accept the gateway's key. Give it the one that --upstream-key-env names."
        if (path := urlsplit(exchange.url).path) not in PROTOCOL_BY_PATH:
            base_url = upstream_root if path.startswith("/v1/v1/") else upstream_url
            return f"The gateway asked the upstream for {path}. Set its base URL to {base_url}."
        message = format_value(get_path(parse_json(exchange.body.read_prefix(4096)), "error", "message"), 200)
        model_names = ", ".join(api.run_context.profile.models)
        return f"The upstream, which serves {model_names}, refuses even the gateway's simplest request: {message}."
    response = client_responses[-1]
    status = response.http_status
    if response.finished or status >= 500 or response.event_count or response.termination_reason == "left-waiting":
        action = f"answered with HTTP {status}" if status else "took the request"
        return (
            f"The gateway {action}, but never called the upstream. "
            f"Point it at {upstream_url}, and turn off any cache. For a container, use --upstream 0.0.0.0:PORT."
        )
    return ""


def _is_from_reference_server(response: ParsedExchange) -> bool:
    """Match its signature or, if a gateway replaced the text, token counts that no real chat template gives."""
    token_counts = [response.input_tokens, response.reasoning_tokens, response.output_tokens]
    text = response.reasoning_text + response.text
    return SIGNATURE.lower() in text.lower() or token_counts == _REFERENCE_TOKEN_COUNTS


def _check_model(api: Api, model: Model) -> PreflightResult:
    try:
        response, accepted_body = _find_accepted_request(api, model)
    except CaseAborted as aborted:
        return PreflightResult(_find_upstream_error(api) or aborted.reason)
    if error := _find_upstream_error(api) or _find_response_error(response, api.run_context):
        return PreflightResult(error)
    accepted_fields = accepted_body or {}
    return PreflightResult(
        is_reference_model=_is_from_reference_server(response) and not api.run_context.settings.dry_run,
        accepted_body=accepted_body,
        required_fields={name: accepted_fields[name] for name in ("instructions", "store") if name in accepted_fields},
        refuses_effort=bool(accepted_body and api.get_low_effort_fields(model) and "reasoning" not in accepted_body),
    )


def _find_response_error(response: ParsedExchange, context: RunContext) -> str:
    """Explain why `response` shows that the model cannot be tested, or return an empty string."""
    exchange, status = response.exchange, response.http_status
    message = format_value(response.error_text, 200)
    if response.outage:
        return f"Even the simplest request ends in {response.outage}."
    if exchange.termination_reason == "oversized":
        return "Even the simplest request gets an endless reply."
    if 300 <= status < 400:
        return (
            f"{exchange.url} redirects to {format_value(exchange.headers.get('location'))}, "
            "and the key is never sent to a redirect. Pass that as --base-url."
        )
    if "html" in exchange.headers.get("content-type", "") and not (response.response or response.event_count):
        return (
            f"{exchange.url} answers with a web page (HTTP {status}), and not as an API. Check the path in --base-url."
        )
    if status == 407:
        return f"A proxy asks for credentials (HTTP 407). Put them in its URL. {format_proxy_advice(context)}"
    if response.finished and response.request and "max_output_tokens" not in response.request.body:
        return "The server refuses max_output_tokens, which every probe needs to bound its cost."
    if not response.refused:
        return ""
    remedies_by_pattern = {
        r"model": "If the server has other names for the models, pass --model NAME=ALIAS.",
        r"key|auth|token\b": format_key_advice(context),
    }
    if status in (404, 405):
        remedies_by_pattern = {r"path|route|url": "Check the path in --base-url.", **remedies_by_pattern}
    # If the server's message names no cause, every possible remedy is given.
    remedies = [remedy for pattern, remedy in remedies_by_pattern.items() if re.search(pattern, message, re.IGNORECASE)]
    advice = " ".join(remedies or remedies_by_pattern.values())
    return f"{exchange.url} answers even the simplest request with {status}: {message}. {advice}"


def _find_accepted_request(api: Api, model: Model) -> tuple[ParsedExchange, JsonObject | None]:
    """Return a response from `model`, and its request body if that was served.

    If the minimal request is refused, variants follow, so that one unsupported parameter does not block all cases.
    """

    def send_body(body: JsonObject, description: str) -> ParsedExchange:
        return api.sender.send_with_retries(
            api.prepare_request(model, body, RequestMetadata(description, purpose="first contact"))
        )

    minimal_body = api.build_minimal_body(model)
    without_effort = {name: value for name, value in minimal_body.items() if name != "reasoning"}
    as_message = without_effort | {
        "input": [{"role": "user", "content": MINIMAL_PROMPT}],
        "max_output_tokens": DEFAULT_OUTPUT_TOKENS,
    }
    with_all_changes = as_message | _INSTRUCTIONS | {"store": False}
    variants_by_description = {
        "reasoning.effort was left out": without_effort,
        "instructions were added": minimal_body | _INSTRUCTIONS,
        "store was set to false": minimal_body | {"store": False},
        "the input was a message, and the limit larger": as_message,
        "it had instructions, a message, store false and no effort": with_all_changes,
        "max_output_tokens was left out": {"model": model.name, "input": MINIMAL_PROMPT},
    }
    first_response = send_body(minimal_body, "")
    if first_response.http_status in (400, 422):
        for description, body in variants_by_description.items():
            if body != minimal_body and (response := send_body(body, description)).finished:
                return response, body
    return first_response, minimal_body if first_response.finished else None
