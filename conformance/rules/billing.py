"""Rules that compare the billed token counts with a recount of the request and the response."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from conformance.core.json_values import get_path
from conformance.core.tokenizer import Tokenizer
from conformance.rules.billable import (
    Billable,
    build_billable_answer,
    build_billable_input,
    get_billed_model,
    has_all_billed_output,
)
from conformance.rules.edits import Edit
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import SuppressionRule, Verdicts, Violation, expect, make_rule_factory
from conformance.rules.suppression import TEXT_MALFORMED, UNREADABLE
from conformance.rules.trace import Trace, TraceVerdicts
from conformance.spec.profile import Model

rule = make_rule_factory(
    feature="replies",
    clause="usage.counts",
    basis="protocol",
    drift="token counts",
    impact="billing",
    category="token-count",
)

_MIN_CACHEABLE_BYTES = 4096  # Several cache blocks of 256 tokens.
# A recount is meaningless if the counts contradict each other, or if text was lost in transit.
_TEXT_UNAVAILABLE: list[str | SuppressionRule] = [
    *UNREADABLE,
    TEXT_MALFORMED,
    "relay.",
    "stream.output-mismatch",
    "content.corrupted",
]
_RECOUNT_INVALID = [*_TEXT_UNAVAILABLE, "usage."]


class _Tolerance(NamedTuple):
    """How far billed tokens may exceed the recount: a factor for each part of a `Billable`, plus a constant."""

    text_factor: float
    structure_factor: float
    framing_factor: float
    extra_tokens: int

    def compute_limit(self, billable: Billable, count_tokens: Callable[[str], int]) -> float:
        """Return the highest acceptable token count for `billable`, measuring its strings with `count_tokens`."""
        return (
            sum(map(count_tokens, billable.texts)) * self.text_factor
            + sum(map(count_tokens, billable.structures)) * self.structure_factor
            + billable.framing * self.framing_factor
            + self.extra_tokens
        )


# A model does not always generate the shortest token sequence for a text.
_EXACT = _Tolerance(text_factor=1.02, structure_factor=1.3, framing_factor=1, extra_tokens=1)
# For a model whose tokenizer or framing may differ from kimi-k3's.
_LIKELY = _Tolerance(text_factor=1.15, structure_factor=1.5, framing_factor=2, extra_tokens=16)
_WIDE = _Tolerance(text_factor=2, structure_factor=2, framing_factor=4, extra_tokens=256)
# K3.1 Pro has kimi-k3's tokenizer, but may count its delimiters as reasoning.
_SUMMARY = _EXACT._replace(extra_tokens=_LIKELY.extra_tokens)
_PARTIAL_CHARACTER_TOKENS = 3  # Truncation inside a multi-byte character leaves tokens without text.


def _count_words(text: str) -> int:
    return len(text.split())


def _count_bytes(text: str) -> int:
    return len(text.encode(errors="replace"))


def _compare_count(
    name: str, billed: int, billable: Billable, tolerance: _Tolerance, price: float | None, tokenizer: Tokenizer | None
) -> Verdicts:
    """Compare the `billed` tokens of the part `name` with `billable`. `price` is in dollars per million tokens.

    A text has at least one token per word and at most one per byte. Between these bounds `tokenizer` decides,
    and without it there is no verdict.
    """
    if billed <= tolerance.compute_limit(billable, _count_words):
        yield None
        return
    count_tokens = tokenizer.count_tokens if tokenizer else _count_bytes
    if billed <= tolerance.compute_limit(billable, count_tokens):
        if tokenizer:
            yield None
        return
    recount = sum(map(count_tokens, billable.texts + billable.structures))
    excess = billed - recount - billable.framing
    size = f"recounts to {recount:,}" if tokenizer else f"has only {recount:,} bytes"
    framing = f", and its framing takes up to {billable.framing:,}" if billable.framing else ""
    cost = f", or ${excess * price / 1000:,.2f} for 1,000 such requests" if price else ""
    yield Violation(
        f"{billed:,} tokens are billed for {name}, but the text {size}{framing}. That is {excess:,} more{cost}.",
        "usage.input_tokens" if name == "the input" else "usage.output_tokens",
        edits=[Edit("increased", numbers=(billed - excess, billed))],
    )


def _check_input(parsed_exchange: ParsedExchange, model: Model, tolerance: _Tolerance) -> Verdicts:
    billed = parsed_exchange.input_tokens
    if (
        billed
        and parsed_exchange.request
        and has_all_billed_output(parsed_exchange)
        and (prompt := build_billable_input(parsed_exchange.request))
    ):
        yield from _compare_count(
            "the input", billed, prompt, tolerance, model.input_price, parsed_exchange.profile.tokenizer
        )


def _check_answer(
    parsed_exchange: ParsedExchange, model: Model, tolerance: _Tolerance, *, is_reasoning_complete: bool
) -> Verdicts:
    """Compare the output tokens that are not reasoning with the answer.

    Without a reasoning count, the whole output is compared instead, provided `is_reasoning_complete`.
    """
    output_tokens = parsed_exchange.output_tokens
    reasoning_tokens = parsed_exchange.reasoning_tokens or 0
    # A server may omit a call that the output limit truncated.
    may_lack_call = parsed_exchange.status == "incomplete" and (
        not parsed_exchange.request or parsed_exchange.request.tools
    )
    if not output_tokens or may_lack_call or not has_all_billed_output(parsed_exchange):
        return
    answer, price = build_billable_answer(parsed_exchange), model.output_price
    if parsed_exchange.status != "completed":
        answer.framing += _PARTIAL_CHARACTER_TOKENS
    tokenizer = parsed_exchange.profile.tokenizer
    output = Billable([*answer.texts, parsed_exchange.reasoning_text], answer.structures, answer.framing)
    output_verdicts = _compare_count("the output", output_tokens, output, tolerance, price, tokenizer)
    if reasoning_tokens > 0:
        # A gateway may have underestimated reasoning_tokens, so the whole output must be too high as well.
        for violation in _compare_count(
            "the answer", output_tokens - reasoning_tokens, answer, tolerance, price, tokenizer
        ):
            if violation:
                yield from (output_violation and violation for output_violation in output_verdicts)
            else:
                yield None
    elif is_reasoning_complete:
        yield from output_verdicts


def _check_reasoning(parsed_exchange: ParsedExchange, model: Model, tolerance: _Tolerance) -> Verdicts:
    billed = parsed_exchange.reasoning_tokens
    # Moonshot occasionally sends an empty item. The rules on missing reasoning evaluate how often.
    if billed and parsed_exchange.reasoning_text and has_all_billed_output(parsed_exchange):
        framing = 0 if parsed_exchange.status == "completed" else _PARTIAL_CHARACTER_TOKENS
        reasoning = Billable([parsed_exchange.reasoning_text], framing=framing)
        yield from _compare_count(
            "the reasoning", billed, reasoning, tolerance, model.output_price, parsed_exchange.profile.tokenizer
        )


def _has_complete_reasoning(parsed_exchange: ParsedExchange, model: Model) -> bool:
    """kimi-k3 returns all of its reasoning as the summary. Any other summary may be shorter than the reasoning."""
    is_summary_requested = parsed_exchange.request and get_path(parsed_exchange.request.body, "reasoning", "summary")
    is_encrypted = any(item.get("encrypted_content") for item in parsed_exchange.get_items("reasoning"))
    return (
        model.vocabulary == "known"
        and bool(parsed_exchange.reasoning_text)
        and not (is_summary_requested or is_encrypted)
    )


def _get_tolerance(model: Model) -> _Tolerance:
    return _EXACT if model.vocabulary == "known" else _WIDE


@rule(
    "bill.input-padded",
    consequence="Users pay for input that they did not send. It may be a hidden prompt, which also steers the model.",
    fix="Add nothing to the prompt, and report the upstream's input_tokens as they are.",
    detected_faults=["input-padded"],
    suppressed_by=_RECOUNT_INVALID,
)
def check_input_tokens(parsed_exchange: ParsedExchange) -> Verdicts:
    """input_tokens is no more than the request's text and its framing. On K3.1, the tolerance is wide."""
    if model := get_billed_model(parsed_exchange):
        yield from _check_input(parsed_exchange, model, _get_tolerance(model))


@rule(
    "bill.output-padded",
    consequence="Users pay for an answer that they did not get.",
    fix="Report the upstream's output_tokens as they are, and pass on all that it wrote.",
    detected_faults=["output-padded"],
    suppressed_by=_RECOUNT_INVALID,
)
def check_output_tokens(parsed_exchange: ParsedExchange) -> Verdicts:
    """Excluding reasoning, output_tokens is no more than the answer and its framing. On K3.1, the tolerance is wide."""
    if model := get_billed_model(parsed_exchange):
        is_complete = _has_complete_reasoning(parsed_exchange, model)
        yield from _check_answer(parsed_exchange, model, _get_tolerance(model), is_reasoning_complete=is_complete)


@rule(
    "bill.reasoning-padded",
    clause="usage.reasoning",
    consequence="Users pay for reasoning that the model did not do, or that they were not given.",
    fix="Report the upstream's reasoning_tokens as they are, and pass on all of its reasoning.",
    detected_faults=["reasoning-padded"],
    suppressed_by=_RECOUNT_INVALID,
)
def check_reasoning_tokens(parsed_exchange: ParsedExchange) -> Verdicts:
    """On kimi-k3, reasoning_tokens is the number of tokens in the reasoning's text."""
    if (model := get_billed_model(parsed_exchange)) and _has_complete_reasoning(parsed_exchange, model):
        yield from _check_reasoning(parsed_exchange, model, _EXACT)


@rule(
    "bill.above-recount",
    drift="ignored",
    level="warning",
    consequence="The bill may be padded. It may also be right: a summary may be shorter than the reasoning, "
    "and K3.1 may frame messages differently.",
    fix="Report the upstream's counts as they are. Compare them with Moonshot's for the same request.",
    detected_faults=["input-padded-a-little"],
    # A missing reasoning count, which is only a warning, must not hide a padded output.
    suppressed_by=[
        *_TEXT_UNAVAILABLE,
        "usage.total",
        "usage.reasoning-above-output",
        "reasoning.missing",
        "reasoning.in-answer",
        "bill.",
    ],
)
def check_counts_near_recount(parsed_exchange: ParsedExchange) -> Verdicts:
    """reasoning_tokens is at most 2% and 16 tokens above the recount of a reasoning summary. On K3.1, the input
    and the answer count at most 15% more than on kimi-k3, with twice its framing.
    """
    if not (model := get_billed_model(parsed_exchange)):
        return
    if model.vocabulary == "likely":
        yield from _check_input(parsed_exchange, model, _LIKELY)
    if not _has_complete_reasoning(parsed_exchange, model):
        yield from _check_answer(parsed_exchange, model, _LIKELY, is_reasoning_complete=True)
        yield from _check_reasoning(parsed_exchange, model, _SUMMARY)


def is_cacheable_repeat(first: ParsedExchange, second: ParsedExchange) -> bool:
    """Return whether `second` repeats the request of `first`, and that request is long enough to be cached."""
    request = first.exchange.request or b""
    # An image takes many bytes and few tokens.
    is_long = len(request) >= _MIN_CACHEABLE_BYTES and (first.input_tokens or 0) >= _MIN_CACHEABLE_BYTES // 4
    return is_long and request == second.exchange.request


@rule(
    "bill.cache-missed",
    drift="ignored",
    scope="trace",
    level="warning",
    clause="usage.cache",
    feature="caching",
    consequence="Every turn of a conversation pays the full price for its whole history, "
    "and a hit costs a tenth of that.",
    fix="Send a user's requests to the same upstream account, change nothing in the prefix, and pass cached_tokens on.",
    detected_faults=["cache-hits-billed-as-writes"],
    suppressed_by=[
        "usage.",
        "relay.",
        "probe.input-count-varies",
        SuppressionRule("shape.", fields=["usage.input_tokens_details"]),
    ],
    evaluates_model_output=True,
)
def check_cache_hit(trace: Trace) -> TraceVerdicts:
    """A long prompt that is sent again at once is billed as a cache hit. A hit is usual, though not guaranteed."""
    for first, second in pairwise(trace.finished):
        total = first.input_tokens
        cached = second.get_token_count("input_tokens_details", "cached_tokens")
        if total and cached is not None and is_cacheable_repeat(first, second) and get_billed_model(second):
            written = second.get_token_count("input_tokens_details", "cache_write_tokens")
            billed_as = f"{written:,} were billed as written to the cache" if written else "all had the full price"
            message = f"A prompt of {total:,} tokens was sent twice. The second time, none was a hit, and {billed_as}."
            yield second, expect(cached, message, "usage.input_tokens_details.cached_tokens")
