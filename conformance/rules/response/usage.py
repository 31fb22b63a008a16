"""Rules on the token counts in `usage` and on the prompt cache settings."""

from conformance.core.json_values import as_object, as_text, format_value, get_path
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Verdicts, expect, make_rule_factory
from conformance.rules.response.output import is_program_call
from conformance.spec.request import TOOL_TYPE_BY_CALL_TYPE

rule = make_rule_factory(feature="replies", clause="usage.counts", impact="billing")


def _has_cache_options(parsed_exchange: ParsedExchange) -> bool:
    """Return whether the model accepts prompt_cache_options, and so reports cache writes."""
    model = parsed_exchange.model
    return bool(model and model.cache_options)


@rule(
    "usage.missing",
    basis="protocol",
    consequence="Clients cannot bill, or tell when the context is full; some crash.",
    fix="Copy the upstream's usage into the final response. In a chat stream, ask for it with "
    "stream_options.include_usage.",
    detected_faults=["no-usage"],
)
def check_usage_present(parsed_exchange: ParsedExchange) -> Verdicts:
    """A completed or incomplete response reports its usage."""
    if parsed_exchange.finished:
        yield expect(parsed_exchange.response.get("usage") is not None, "The response has no usage.", "response.usage")


@rule(
    "usage.total",
    consequence="Bills and context estimates differ by which field a client reads.",
    fix="Set total_tokens to the sum of the other two counts.",
    detected_faults=["total-is-output"],
    suppressed_by=["usage.reasoning-above-output", "usage.cache-above-input", "usage.zero"],
)
def check_usage_total(parsed_exchange: ParsedExchange) -> Verdicts:
    """total_tokens is input_tokens plus output_tokens."""
    input_tokens, output_tokens, total = (
        parsed_exchange.get_token_count(f"{name}_tokens") for name in ("input", "output", "total")
    )
    if input_tokens is None or output_tokens is None or total is None:
        return
    if min(input_tokens, output_tokens, total) >= 0:
        expected = input_tokens + output_tokens
        message = f"total_tokens is {total}, but input {input_tokens} and output {output_tokens} make {expected}."
        yield expect(total == expected, message, "usage.total_tokens")


@rule(
    "usage.zero",
    consequence="Costs and context use are reported as zero.",
    fix="Wait for the upstream's usage, which comes last in a stream, before you send the terminal event.",
    detected_faults=["input-tokens-zero"],
    suppressed_by=["probe.accepted-misleading"],
)
def check_counts_not_zero(parsed_exchange: ParsedExchange) -> Verdicts:
    """A response with output has used some input and some output tokens."""
    has_model_output = any(
        item.get("type") in ("reasoning", "message", *TOOL_TYPE_BY_CALL_TYPE)
        and not is_program_call(parsed_exchange, item)
        for item in parsed_exchange.items
    )
    # OpenAI reports zero tokens for some truncated responses.
    expects_counts = parsed_exchange.status == "completed" or (
        parsed_exchange.finished and not parsed_exchange.profile.extensions
    )
    if not (expects_counts and has_model_output):
        return
    for name in ("input_tokens", "output_tokens"):
        if (count := parsed_exchange.get_token_count(name)) is not None:
            # A degenerate request may really have no text to count.
            request = parsed_exchange.request
            is_empty_request = not count and name == "input_tokens" and request and request.has_no_text
            yield expect(count or is_empty_request, f"{name} is 0.", f"usage.{name}")


@rule(
    "usage.too-low",
    consequence="Costs and context use are underestimated, and limits cannot be checked. Look for a constant.",
    fix="Report the upstream's counts, and not a count of chunks or a constant.",
    detected_faults=["input-tokens-constant"],
    suppressed_by=["usage.zero", "usage.reasoning-above-output", "usage.cache-above-input", "probe.input-count-varies"],
)
def check_counts_plausible(parsed_exchange: ParsedExchange) -> Verdicts:
    """In a run, the counts are in proportion to the text: no tokenizer puts twenty words into a token."""
    # The text of a capture may have been replaced, to hide or to enlarge it.
    if not (parsed_exchange.is_from_suite and parsed_exchange.request and parsed_exchange.finished):
        return
    prompt = as_text(parsed_exchange.request.body.get("input"))
    for name, text in (("input_tokens", prompt), ("output_tokens", parsed_exchange.text)):
        if len(text) > 400 and (count := parsed_exchange.get_token_count(name)) and count > 0:
            word_count = len(text[:4000].split())
            yield expect(
                count * 20 >= word_count, f"{name} is {count}, for {word_count} words or more.", f"usage.{name}"
            )


@rule(
    "usage.reasoning-above-output",
    clause="usage.reasoning",
    consequence="Output is billed and budgeted too low.",
    fix="Count the reasoning as a part of output_tokens, not in addition to it.",
    detected_faults=["reasoning-left-out-of-output"],
    suppressed_by=["usage.zero"],
)
def check_output_includes_reasoning(parsed_exchange: ParsedExchange) -> Verdicts:
    """output_tokens includes reasoning_tokens, and the tokens of any answer besides."""
    output_tokens = parsed_exchange.output_tokens
    reasoning_tokens = parsed_exchange.reasoning_tokens
    if output_tokens is not None and reasoning_tokens is not None and output_tokens >= 0:
        message = f"reasoning_tokens is {reasoning_tokens}, but output_tokens is only {output_tokens}."
        yield expect(
            reasoning_tokens + bool(reasoning_tokens and parsed_exchange.text.strip()) <= output_tokens,
            message,
            "usage.output_tokens",
        )


@rule(
    "usage.reasoning-zero",
    level="warning",
    clause="usage.reasoning",
    consequence="Users cannot see what the effort costs them.",
    fix="Copy the upstream's reasoning_tokens into output_tokens_details.",
    detected_faults=["reasoning-tokens-zero"],
    suppressed_by=["usage.zero"],
)
def check_reasoning_counted(parsed_exchange: ParsedExchange) -> Verdicts:
    """A response with reasoning counts it in reasoning_tokens."""
    count = parsed_exchange.reasoning_tokens
    if count is not None and parsed_exchange.reasoning_text:
        subject = "usage.output_tokens_details.reasoning_tokens"
        yield expect(count != 0, "The response has reasoning, but reasoning_tokens is 0.", subject)


@rule(
    "usage.cache-above-input",
    clause="usage.cache",
    consequence="The uncached input is negative, and so is its price.",
    fix="Count cached and newly written tokens as parts of input_tokens, not in addition to it.",
    detected_faults=["cache-writes-counted-twice"],
    suppressed_by=["usage.zero"],
)
def check_input_includes_cache(parsed_exchange: ParsedExchange) -> Verdicts:
    """input_tokens includes the cached tokens and, on K3.1, those written to the cache."""
    input_tokens = parsed_exchange.input_tokens
    cached, written = (
        parsed_exchange.get_token_count("input_tokens_details", name)
        for name in ("cached_tokens", "cache_write_tokens")
    )
    if input_tokens is not None and input_tokens >= 0 and (cached is not None or written is not None):
        written = written if _has_cache_options(parsed_exchange) else None
        description = f"cached_tokens is {cached}" + (f" and cache_write_tokens {written}" if written else "")
        yield expect(
            (cached or 0) + (written or 0) <= input_tokens,
            f"{description}, but input_tokens is only {input_tokens}.",
            "usage.input_tokens",
        )


@rule(
    "cache.writes-missing",
    level="warning",
    clause="usage.cache",
    feature="caching",
    consequence="Writes have their own price, so the cost cannot be computed.",
    fix="Copy cache_write_tokens into input_tokens_details, and write it for 0 too.",
    detected_faults=["no-cache-write-tokens"],
)
def check_cache_writes_reported(parsed_exchange: ParsedExchange) -> Verdicts:
    """K3.1 reports cache_write_tokens, also when it is 0."""
    details = as_object(get_path(parsed_exchange.response, "usage", "input_tokens_details"))
    if details and _has_cache_options(parsed_exchange):
        subject = "usage.input_tokens_details.cache_write_tokens"
        yield expect("cache_write_tokens" in details, "The usage has no cache_write_tokens.", subject)


@rule(
    "cache.settings-missing",
    has_field_subjects=True,
    level="warning",
    clause="cache.applied",
    feature="caching",
    consequence="Clients cannot tell which lifetime they pay for.",
    fix="Return prompt_cache_options with the mode and the TTL that were applied.",
    detected_faults=["no-cache-settings"],
)
def check_cache_options_returned(parsed_exchange: ParsedExchange) -> Verdicts:
    """A K3.1 response returns the prompt_cache_options that were applied."""
    if parsed_exchange.finished and _has_cache_options(parsed_exchange):
        message = "The response has no prompt_cache_options."
        yield expect("prompt_cache_options" in parsed_exchange.response, message, "response.prompt_cache_options")


def _get_ttls(parsed_exchange: ParsedExchange) -> tuple[object, object] | None:
    """Return the requested and the applied cache TTL, or None if the response has no valid one."""
    applied_ttl = get_path(parsed_exchange.response, "prompt_cache_options", "ttl")
    if parsed_exchange.request and _has_cache_options(parsed_exchange) and applied_ttl in ("5m", "1h"):
        return get_path(parsed_exchange.request.body, "prompt_cache_options", "ttl"), applied_ttl
    return None


@rule(
    "cache.wrong-ttl",
    clause="cache.ttl",
    feature="caching",
    consequence="Entries expire early, or users pay for an hour that they did not want.",
    fix="Forward prompt_cache_options.ttl, and return the same value.",
    detected_faults=["cache-options-dropped"],
)
def check_requested_ttl(parsed_exchange: ParsedExchange) -> Verdicts:
    """The returned TTL is the one that was requested."""
    if (ttls := _get_ttls(parsed_exchange)) and ttls[0] in ("5m", "1h"):
        message = f"The request asked for {format_value(ttls[0])}, but the response says {format_value(ttls[1])}."
        yield expect(ttls[0] == ttls[1], message, "response.prompt_cache_options")


@rule(
    "cache.default-ttl",
    level="warning",
    clause="cache.default",
    feature="caching",
    consequence="Users pay for a longer lifetime than the spec says.",
    fix="Add no TTL of your own, or make it 5m.",
    detected_faults=["default-ttl-an-hour"],
)
def check_default_ttl(parsed_exchange: ParsedExchange) -> Verdicts:
    """If no TTL is requested, it is 5m."""
    if (ttls := _get_ttls(parsed_exchange)) and ttls[0] is None:
        yield expect(
            ttls[1] == "5m",
            f"No TTL was requested, but the response says {format_value(ttls[1])}.",
            "response.prompt_cache_options",
        )
