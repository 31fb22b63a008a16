"""Usage, billing and quality metrics that can be summed over cases and runs."""

from math import exp

from msgspec import Struct, field

RATES = {
    "calls": "A tool is called when it should be",
    "arguments": "The arguments fit the schema",
    "format": "The format is kept",
    "answers": "The answer has what was asked for",
    "served": "A valid request is neither refused nor fails",
}


def _add_dollars(first: float | None, second: float | None) -> float | None:
    return None if first is None or second is None else round(first + second, 6)


class UsageTotals(Struct, frozen=True):
    """The requests, tokens and cost of a case or a run."""

    requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    searches: int = 0
    dollars: float | None = 0  # None where a price is unknown.
    cached_tokens: int = 0  # The input tokens that were read from the cache.

    def __add__(self, other: UsageTotals) -> UsageTotals:
        return UsageTotals(
            self.requests + other.requests,
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            self.searches + other.searches,
            _add_dollars(self.dollars, other.dollars),
            self.cached_tokens + other.cached_tokens,
        )

    @property
    def full_price_tokens(self) -> int:
        return self.input_tokens - self.cached_tokens + self.output_tokens


class Proportion(Struct, frozen=True):
    """A number of successes in a number of trials."""

    success_count: int = field(default=0, name="good")
    trial_count: int = field(default=0, name="tries")

    def __add__(self, other: Proportion) -> Proportion:
        return Proportion(self.success_count + other.success_count, self.trial_count + other.trial_count)

    def __str__(self) -> str:
        return f"{self.success_count:,} of {self.trial_count:,} ({self.rate:.0%})"

    @property
    def rate(self) -> float:
        return self.success_count / self.trial_count if self.trial_count else 0


class LogMoments(Struct, frozen=True):
    """The moments of the log reasoning token counts. Logarithms are used because the counts have a long tail."""

    response_count: int = field(default=0, name="replies")
    log_sum: float = 0
    log_square_sum: float = 0

    def __add__(self, other: LogMoments) -> LogMoments:
        return LogMoments(
            self.response_count + other.response_count,
            round(self.log_sum + other.log_sum, 3),
            round(self.log_square_sum + other.log_square_sum, 3),
        )

    def __str__(self) -> str:
        return f"{self.typical_tokens:,.0f} tokens (n={self.response_count:,})"

    @property
    def typical_tokens(self) -> float:
        """The geometric mean."""
        return exp(self.log_sum / self.response_count) if self.response_count else 0


class Quality(Struct, frozen=True, omit_defaults=True):
    """The success rates and reasoning lengths of one model."""

    rates: dict[str, Proportion] = {}  # By the keys of RATES.
    reasoning: dict[str, LogMoments] = {}  # By effort.

    def __add__(self, other: Quality) -> Quality:
        return Quality(sum_by_key(self.rates, other.rates), sum_by_key(self.reasoning, other.reasoning))

    def get_rate(self, name: str) -> Proportion:
        """Return the success rate `name`, which has no trials if it was not measured."""
        return self.rates.get(name, Proportion())


class RepeatedPromptUsage(Struct, frozen=True):
    """The token counts of a long prompt on its second request."""

    input_tokens: int
    cached_tokens: int
    cache_write_tokens: int


class Bill(Struct, frozen=True, omit_defaults=True):
    """The billed tokens and the cost of one model."""

    input_tokens: int = 0
    output_tokens: int = 0
    dollars: float | None = 0  # None where a price is unknown.
    # For recounted responses: the billed tokens, and the tokens of their text with typical framing.
    output_billed: int = 0
    output_recounted: int = 0
    repeat: RepeatedPromptUsage | None = None
    inputs: dict[str, int] = field(default_factory=dict)  # By request fingerprint. The history omits it.

    def __add__(self, other: Bill) -> Bill:
        return Bill(
            self.input_tokens + other.input_tokens,
            self.output_tokens + other.output_tokens,
            _add_dollars(self.dollars, other.dollars),
            self.output_billed + other.output_billed,
            self.output_recounted + other.output_recounted,
            self.repeat or other.repeat,
            self.inputs | other.inputs,
        )


def sum_by_key[Value: (Bill, Quality, Proportion, LogMoments)](*tables: dict[str, Value]) -> dict[str, Value]:
    """Merge `tables`, and sum the values that have the same key."""
    total: dict[str, Value] = {}
    for table in tables:
        for key, value in table.items():
            total[key] = total[key] + value if key in total else value
    return total
