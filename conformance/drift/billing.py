"""Detects changes in the tokens billed for the same request, compared with the stored snapshot."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from msgspec.structs import replace

from conformance.core.grouping import group_by
from conformance.core.json_values import pluralize
from conformance.drift.metric import Difference, Metric, Sample
from conformance.metrics.aggregates import RepeatedPromptUsage, UsageTotals
from conformance.metrics.statistics import SIGNIFICANCE_LEVEL, compute_ratio_p_value
from conformance.results.model import ChangeSignature, ConfirmationTest, Observation
from conformance.results.record import CaseRecord
from conformance.results.snapshot import ModelState

_MIN_RELATIVE_CHANGE = 0.045  # 5%, after counts have been rounded down.
_MIN_TOKEN_CHANGE = 16  # A chat template may contain the date, so one count may vary by a few tokens.
_CACHE_BLOCK_TOKENS = 256
_KINDS_BY_PART = {"reasoning": ("reasoning",), "answers": ("answers", "calls")}


def _has_changed(before: float, after: float) -> bool:
    return before > 0 and abs(after - before) >= _MIN_RELATIVE_CHANGE * before


def _format_ratio(before: float, after: float) -> str:
    return f"{abs(after / before - 1):.0%} {'more' if after > before else 'fewer'}"


class _BillingMetric(Metric):
    def _add_price(self, usage: UsageTotals, model_name: str) -> UsageTotals:
        """Return `usage` with its cost on `model_name`, which is None if the profile has no price."""
        model = self.profile and self.profile.find_model(model_name)
        uncached_tokens = usage.input_tokens - usage.cached_tokens
        dollars = model and model.compute_cost(
            uncached_tokens=uncached_tokens, cached_tokens=usage.cached_tokens, output_tokens=usage.output_tokens
        )
        return replace(usage, dollars=dollars)

    def _build_difference(
        self,
        model_name: str,
        part: str,
        usages: tuple[UsageTotals, UsageTotals],
        description: str,
        case_ids: list[str],
        test: ConfirmationTest = "repeat",
    ) -> Difference:
        """Build the difference in `part` of a bill, given the `usages` of the same work before and after."""
        before, after = (self._add_price(usage, model_name) for usage in usages)
        counts = f"{before.full_price_tokens:,} → {after.full_price_tokens:,} tokens at the full price"
        direction = "higher" if after.full_price_tokens > before.full_price_tokens else "lower"
        evidence = f"On {model_name}, {description}: {counts}."
        signature = ChangeSignature(self.name, (part,), direction)
        return Difference(
            signature,
            "breaking",
            "billing",
            part,
            "",
            "",
            evidence,
            [model_name],
            case_ids,
            test,
            costs=(before, after),
        )


class InputMetric(_BillingMetric):
    """The input tokens of each request."""

    name = "input tokens"

    def compare(self, sample: Sample) -> Iterator[Difference]:
        reference, observed = (
            {key: case.input_tokens for key, case in cases.items() if case.input_tokens}
            for cases in (self.reference.cases, sample.cases)
        )
        shared_keys = [key for key in observed if key in reference]
        for model, keys in sorted(group_by(shared_keys, lambda key: key.model).items()):
            increases = {key: observed[key] - reference[key] for key in keys}
            relevant_keys = [key for key in keys if _has_changed(reference[key], observed[key])]
            if not _has_changed(sum(reference[key] for key in keys), sum(observed[key] for key in keys)):
                relevant_keys = [key for key in relevant_keys if abs(increases[key]) >= _MIN_TOKEN_CHANGE]
            if not relevant_keys:
                continue
            before, after = (sum(counts[key] for key in relevant_keys) for counts in (reference, observed))
            amounts = sorted(increases[key] for key in relevant_keys)
            description = f"count {_format_ratio(before, after)} input tokens"
            if 0 < amounts[-1] <= amounts[0] * 1.25:
                description = f"each count about {median(amounts):,.0f} more input tokens, as a hidden prompt would"
            yield self._build_difference(
                model,
                "input",
                (UsageTotals(input_tokens=before), UsageTotals(input_tokens=after)),
                f"{len(relevant_keys)} of {pluralize(len(keys), 'request')} {description}",
                [key.id for key in relevant_keys],
            )

    def can_show(self, change: Observation, record: CaseRecord, sample: Sample) -> bool:
        return bool(record.billing.input_tokens)


class CacheMetric(_BillingMetric):
    """The cache hits of a repeated prompt. A cache may miss by chance, so a difference must always repeat."""

    name = "cache hits"

    def compare(self, sample: Sample) -> Iterator[Difference]:
        for key in sorted(self.reference.cases.keys() & sample.cases.keys()):
            old, new = self.reference.cases[key], sample.cases[key]
            before, after = old.repeat, new.repeat
            if not (before and after):
                continue
            # In a confirmation pass, the first request is a cache hit too.
            has_same_input = not _has_changed(
                old.input_tokens or 0, sample.first_pass.cases.get(key, new).input_tokens or 0
            )
            if _has_fewer_hits(before, after):
                input_tokens = max(before.input_tokens, after.cached_tokens)
                description = (
                    f"a repeated prompt had {before.cached_tokens:,} cache hits, and has {after.cached_tokens:,}"
                )
                if after.cache_write_tokens > before.cache_write_tokens:
                    description += f"; {after.cache_write_tokens:,} tokens are billed as cache writes"
            elif has_same_input and after.input_tokens > before.input_tokens * (1 + _MIN_RELATIVE_CHANGE):
                input_tokens = after.input_tokens
                description = f"a cached prompt counts {_format_ratio(before.input_tokens, input_tokens)} input tokens"
            else:
                continue
            usages = (
                UsageTotals(input_tokens=before.input_tokens, cached_tokens=before.cached_tokens),
                UsageTotals(input_tokens=input_tokens, cached_tokens=after.cached_tokens),
            )
            yield self._build_difference(key.model, self.name, usages, description, [key.id], "always")

    def can_show(self, change: Observation, record: CaseRecord, sample: Sample) -> bool:
        return bool(record.billing.repeat)


def _has_fewer_hits(before: RepeatedPromptUsage, after: RepeatedPromptUsage) -> bool:
    # The last, partial block is a hit only at times.
    expected_hits = before.cached_tokens - before.cached_tokens % _CACHE_BLOCK_TOKENS
    if after.input_tokens < before.input_tokens:
        expected_hits -= before.input_tokens - after.input_tokens + _CACHE_BLOCK_TOKENS
    return after.cached_tokens < expected_hits * (1 - _MIN_RELATIVE_CHANGE)


class _Output(NamedTuple):
    """The reasoning or the answer of one response."""

    case_id: str
    kind: str
    size: int
    billed_tokens: int


class OutputMetric(_BillingMetric):
    """The output tokens that are billed for a given amount of reasoning or of answer."""

    name = "output tokens"

    def _iter_outputs(self, sample: Sample, model: str) -> Iterator[_Output]:
        """Yield the outputs of `model` in `sample`. A stored snapshot has a typical one for each kind."""
        is_recounted = self.reference.snapshot.recounted
        if not sample.records and sample.snapshot.recounted == is_recounted:
            for kind, rate in sample.snapshot.models.get(model, ModelState()).output_rates.items():
                yield _Output("", kind, rate.typical_size, round(rate.typical_size * rate.tokens))
        for record in sample.records:
            for output in record.billing.written:
                # Without the tokenizer, there is no recounted size.
                if record.case.model == model and (size := output.get_size(recounted=is_recounted)):
                    yield _Output(record.case.id, output.kind, size, output.billed)

    def compare(self, sample: Sample) -> Iterator[Difference]:
        for model in sorted(self.reference.snapshot.models):
            for part, kinds in _KINDS_BY_PART.items():
                # A provider may pad only one mode, or only calls.
                part_kinds = [f"{mode} {kind}" for mode in ("json", "stream") for kind in kinds]
                groups = [part_kinds, *([kind] for kind in part_kinds), [f"truncated {kind}" for kind in kinds]]
                differences = (self._compare_group(model, part, group, sample) for group in groups)
                if difference := next(filter(None, differences), None):
                    yield difference

    def _compare_group(self, model: str, part: str, kinds: list[str], sample: Sample) -> Difference | None:
        rates = self.reference.snapshot.models[model].output_rates
        outputs = [
            output for output in self._iter_outputs(sample, model) if output.kind in kinds and output.kind in rates
        ]
        pairs = [(rates[kind].compute_expected_tokens(size, billed), billed) for _, kind, size, billed in outputs]
        before, after = round(sum(pair[0] for pair in pairs)), sum(pair[1] for pair in pairs)
        # A few long responses dominate the snapshot's rate, so it is no more precise than one response.
        scatter = max((rates[output.kind].scatter for output in outputs), default=0)
        if not _has_changed(before, after) or abs(after - before) <= scatter * min(before, after):
            return None
        # A confirmation pass is too small for a test of its own, and a stored snapshot has no single responses.
        is_first_pass = sample.records and not sample.previous_passes
        if is_first_pass and compute_ratio_p_value(pairs) >= SIGNIFICANCE_LEVEL:
            return None
        return self._build_difference(
            model,
            part,
            (UsageTotals(output_tokens=before), UsageTotals(output_tokens=after)),
            f"the same {part} would be billed {_format_ratio(before, after)} tokens",
            [output.case_id for output, pair in zip(outputs, pairs, strict=True) if _has_changed(*pair)],
        )

    def can_show(self, change: Observation, record: CaseRecord, sample: Sample) -> bool:
        kinds = _KINDS_BY_PART[change.signature.subject[0]]
        is_recounted = self.reference.snapshot.recounted
        return any(
            output.kind.endswith(kinds) and output.get_size(recounted=is_recounted) for output in record.billing.written
        )
