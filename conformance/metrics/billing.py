"""Measures the billed tokens of a case against the size of its responses."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import log
from statistics import median_low, pstdev

from msgspec import Struct

from conformance.core.json_values import as_text
from conformance.core.tokenizer import Tokenizer, iter_text_slices, split_pretokens
from conformance.metrics.aggregates import RepeatedPromptUsage
from conformance.rules.billable import has_all_billed_output
from conformance.rules.billing import is_cacheable_repeat
from conformance.rules.parsed_exchange import ParsedExchange

# The typical framing of each item type. It only has to be the same in every run.
_FRAMING_TOKENS = {"reasoning": 3, "message": 12, "function_call": 20, "custom_tool_call": 20}
_MAX_UNPADDED_RATE = 2  # A pretoken may have more than one token.
_NOMINAL_SIZE = 1000


class OutputMeasurement(Struct):
    """The billed and the measured size of the reasoning or the answer of one response."""

    kind: str  # Such as "stream reasoning".
    billed: int
    pretoken_count: int
    recounted: int | None

    def get_size(self, *, recounted: bool) -> int:
        """Return the token count if `recounted`, or else the pretoken count."""
        return self.recounted or 0 if recounted else self.pretoken_count


class OutputRate(Struct, frozen=True, omit_defaults=True):
    """The billed tokens per token of text, or per pretoken."""

    tokens: float
    scatter: float = 0  # The relative standard deviation, which is large for reasoning summaries.
    overhead: int = 0  # The tokens added to each response, if that explains the bill at least as well as the rate.

    @property
    def typical_size(self) -> int:
        """The size of a text for which the rate and the overhead give the same bill, or else a nominal size."""
        if self.overhead * (self.tokens - 1) > 0:
            return max(round(self.overhead / (self.tokens - 1)), 1)
        return _NOMINAL_SIZE

    def compute_expected_tokens(self, size: int, billed_tokens: int) -> float:
        """Return the count nearest to `billed_tokens` that an unchanged server may bill for a text of `size`."""
        if not self.overhead:
            return self.tokens * size
        lower_bound, upper_bound = sorted((self.tokens * size, size + self.overhead))
        return min(max(billed_tokens, lower_bound), upper_bound)


class Billing(Struct):
    input_tokens: int | None = None  # Of the first request.
    repeat: RepeatedPromptUsage | None = None
    written: list[OutputMeasurement] = []


def measure_billing(exchanges: list[ParsedExchange]) -> Billing:
    """Return the billing measurements of `exchanges`."""
    # With --upstream, the counts come from the reference server and not from a provider.
    finished = [exchange for exchange in exchanges if exchange.finished and not exchange.probe.has_upstream_trace]
    billing = Billing(written=[*_measure_output(exchange) for exchange in finished])
    if finished and finished[0] is exchanges[0]:
        billing.input_tokens = get_stable_input_tokens(finished[0])
    for first, second in pairwise(finished):
        if is_cacheable_repeat(first, second):
            cached_tokens, cache_write_tokens = (
                second.get_token_count("input_tokens_details", name) for name in ("cached_tokens", "cache_write_tokens")
            )
            billing.repeat = RepeatedPromptUsage(second.input_tokens or 0, cached_tokens or 0, cache_write_tokens or 0)
    return billing


def get_stable_input_tokens(exchange: ParsedExchange) -> int | None:
    """Return the input tokens of `exchange` if they are the same in every run.

    Search results count as input, and vary.
    """
    count = exchange.input_tokens or 0
    return count if count > 0 and exchange.finished and has_all_billed_output(exchange) else None


def _measure_output(exchange: ParsedExchange) -> Iterator[OutputMeasurement]:
    output, reasoning = exchange.output_tokens or 0, exchange.reasoning_tokens or 0
    if not (0 <= reasoning <= output > 0 and has_all_billed_output(exchange)):
        return
    mode, calls = "stream" if exchange.streamed else "json", exchange.calls
    texts = [exchange.text, *(as_text(call.get("arguments")) or as_text(call.get("input")) for call in calls)]
    framing = sum(_FRAMING_TOKENS[item["type"]] for item in exchange.items)
    tokenizer = exchange.profile.tokenizer
    if not reasoning:
        texts.append(exchange.reasoning_text)
    elif exchange.reasoning_text:
        yield _measure_texts(f"{mode} reasoning", reasoning, [exchange.reasoning_text], 0, tokenizer)
    if exchange.status == "incomplete":
        # A truncated answer lacks its closing framing, and the output limit leaves no room for padding.
        mode = "truncated"
    if any(texts):
        yield _measure_texts(f"{mode} {'calls' if calls else 'answers'}", output - reasoning, texts, framing, tokenizer)


def _measure_texts(
    kind: str, billed: int, texts: list[str], framing: int, tokenizer: Tokenizer | None
) -> OutputMeasurement:
    pretoken_count = sum(len(split_pretokens(part)) for text in texts for part in iter_text_slices(text))
    recounted = sum(map(tokenizer.count_tokens, texts)) + framing if tokenizer else None
    return OutputMeasurement(kind, billed, pretoken_count + framing, recounted)


def compute_output_rates(measurements: Iterable[OutputMeasurement], *, recounted: bool) -> dict[str, OutputRate]:
    """Return the rate for each kind of output in `measurements`: per token if `recounted`, or else per pretoken."""
    pairs: dict[str, list[tuple[int, int]]] = {}
    for measurement in measurements:
        if measurement.billed and (size := measurement.get_size(recounted=recounted)):
            pairs.setdefault(measurement.kind, []).append((measurement.billed, size))
    return {kind: _compute_rate(samples) for kind, samples in pairs.items()}


def has_padded_answers(rates: dict[str, OutputRate]) -> bool:
    """Return whether `rates` bill answers or calls far above their text. Reasoning may exceed its summary."""
    return any(rate.tokens > _MAX_UNPADDED_RATE for kind, rate in rates.items() if not kind.endswith("reasoning"))


def _compute_rate(pairs: list[tuple[int, int]]) -> OutputRate:
    """Fit a ratio and a fixed overhead to the billed tokens and sizes in `pairs`. Equal sizes fit both."""
    tokens = round(sum(billed for billed, _ in pairs) / sum(size for _, size in pairs), 2)
    ratio_scatter = round(pstdev(log(billed / size) for billed, size in pairs), 2)
    # A few long responses would bias a mean.
    overhead = median_low(billed - size for billed, size in pairs)
    overhead_scatter = round(pstdev([log(billed / max(size + overhead, 1)) for billed, size in pairs], mu=0), 2)
    if overhead and overhead_scatter <= ratio_scatter:
        return OutputRate(tokens, overhead_scatter, overhead)
    return OutputRate(tokens, ratio_scatter)
