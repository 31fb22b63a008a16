"""Interprets a server's error responses, and formats the advice for an error that blocks a run."""

import re
import time
from email.utils import mktime_tz, parsedate_tz

from conformance.core.json_values import format_value
from conformance.recording.exchange import Exchange
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.runner.context import RunContext
from conformance.runner.scheduler import Admission
from conformance.transport.environment import get_proxy_variables

TOKEN_LIMIT_PATTERN = re.compile(r"tpm|tpd|token", re.IGNORECASE)


def is_throttled(response: ParsedExchange) -> bool:
    return response.http_status == 429


def classify_admission(exchange: Exchange, *, is_large_request: bool) -> Admission:
    """Return which limit, if any, rejected `exchange`. A token limit is a rate limit unless `is_large_request`."""
    if exchange.status == 401 or exchange.termination_reason == "unreachable":
        return "uncounted"
    if exchange.status != 429:
        return "unavailable" if exchange.status == 503 else "accepted"
    body = exchange.body.read_prefix(1024).decode(errors="replace").lower()
    # Moonshot answers 429, and not 503, both to too many concurrent requests and when it is overloaded.
    if "concurren" in body:
        return "too concurrent"
    if "overload" in body:
        return "overloaded"
    return "too large" if is_large_request and TOKEN_LIMIT_PATTERN.search(body) else "rate limited"


def parse_retry_after(exchange: Exchange) -> float:
    """Return the seconds that the Retry-After header of `exchange` asks for, or 0 if it is absent or invalid."""
    value = exchange.headers.get("retry-after", "").strip()
    if re.fullmatch(r"\d{1,9}(\.\d+)?", value, re.ASCII):
        return float(value)
    date = parsedate_tz(value)
    return max(mktime_tz(date) - time.time(), 0) if date and date[0] < 9999 else 0


def format_http_error(response: ParsedExchange) -> str:
    return f"HTTP {response.exchange.status}: {format_value(response.error_text, 200)}"


def format_key_advice(context: RunContext) -> str:
    variable = context.endpoint.key_variable
    return f"Check the key in {variable}." if variable else "No key was sent: name its variable with --api-key-env."


def format_proxy_advice(context: RunContext) -> str:
    variables = get_proxy_variables() if context.endpoint.use_proxies else []
    return f"Check the proxy too: {', '.join(variables)}." if variables else ""


def format_outage_advice(response: ParsedExchange, context: RunContext) -> str:
    """Describe the outage that `response` shows, with its remedy."""
    exchange = response.exchange
    if exchange.termination_reason == "unreachable":
        remedy = "Check the address, and allow for a server that is still starting with --wait."
        remedy += f" {format_proxy_advice(context)}"
        if "CERTIFICATE" in exchange.termination_detail:
            remedy = "For a private CA, set SSL_CERT_FILE."
        return f"Cannot connect to {exchange.url}: {exchange.termination_detail}. {remedy.strip()}"
    if is_throttled(response):
        return (
            f"The server keeps answering {format_http_error(response)}. Check the quota, "
            "or lower --rate or --concurrency, and --resume."
        )
    remedy = "Check its logs, and --resume."
    if not context.endpoint.key:
        remedy = f"Check its logs. {format_key_advice(context)}"
    return f"The server is failing every request, with {response.outage}. {remedy}"
