"""Plans a covering array: sets of features in which every feasible pair or triple occurs at least once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from itertools import combinations, permutations
from operator import and_
from random import Random

from conformance.generation.features import Feature

_CANDIDATE_COUNTS = {2: 40, 3: 6}  # By strength. More candidates give fewer rows, but take longer.


class CoveragePlanner:
    """Tracks the feasible combinations of `strength` of `features` that include one of `required`.

    A set of features is a bit mask of their indices.
    """

    def __init__(self, features: Sequence[Feature], required: Sequence[Feature], strength: int, seed: int) -> None:
        self._features, self._strength, self._random = features, strength, Random(seed)
        self._compatible = [
            self._to_mask([other for other in features if other is not feature and feature.is_compatible(other)])
            for feature in features
        ]
        # A row with long texts that are streamed by the character would have thousands of deltas.
        self._slow_masks = [
            self._to_mask([feature for feature in features if feature.lengthens_texts]),
            self._to_mask([feature for feature in features if feature.streams_characters]),
        ]
        # Each further step sends the whole row again.
        self._multi_step_mask = self._to_mask([feature for feature in features if "next" in feature.constraints])
        self._required_mask = required_mask = self._to_mask(required)
        # For each combination of one feature fewer: the features that complete it to one that was not sent.
        self._unsent: dict[tuple[int, ...], int] = {}
        for key in combinations(range(len(features)), strength - 1):
            if all(self._compatible[first] >> second & 1 for first, second in combinations(key, 2)):
                has_required = any(required_mask >> index & 1 for index in key)
                self._unsent[key] = self._get_compatible(key) & (-1 if has_required else required_mask)
        self.feasible_count = self.unsent_count

    @property
    def unsent_count(self) -> int:
        return sum(mask.bit_count() for mask in self._unsent.values()) // self._strength

    def _to_mask(self, features: Sequence[Feature]) -> int:
        members = set(features)
        return _build_mask(index for index, feature in enumerate(self._features) if feature in members)

    def _get_compatible(self, row: Sequence[int]) -> int:
        return reduce(and_, (self._compatible[index] for index in row))

    def mark_sent(self, row: Sequence[Feature]) -> None:
        """Count every combination in `row` as covered."""
        self._remove_combinations(self._unsent, self._to_mask(row))

    def _remove_combinations(self, unsent: dict[tuple[int, ...], int], row_mask: int) -> None:
        for key in combinations(_list_indices(row_mask), self._strength - 1):
            unsent[key] &= ~row_mask

    def iter_rows(self, max_size: int) -> Iterator[list[Feature]]:
        """Yield rows of at most `max_size` features that together cover what was not sent.

        Each row has a random size and omits the other features, so that features also appear without each other.
        """
        unsent, keys = dict(self._unsent), list(self._unsent)
        self._random.shuffle(keys)
        keys.sort(key=self._get_priority)
        for key in keys:
            while unsent[key]:
                row = [*key, self._random.choice(_list_indices(unsent[key] & ~self._multi_step_mask or unsent[key]))]
                size = self._random.randint(max_size // 2, max_size)
                while len(row) < size and (index := self._select_next(row, unsent)) is not None:
                    row.append(index)
                self._remove_combinations(unsent, _build_mask(row))
                yield [self._features[index] for index in sorted(row)]

    def _get_priority(self, key: tuple[int, ...]) -> int:
        """Order `key` so that a multi-step feature is in a few full rows if it is required, and else in small ones."""
        mask = _build_mask(key) & self._multi_step_mask
        return -1 if mask & self._required_mask else int(bool(mask))

    def _select_next(self, row: list[int], unsent: dict[tuple[int, ...], int]) -> int | None:
        """Return the index of a feature that adds many combinations to `row`, or None if none adds any."""
        masks = [unsent[key] for key in combinations(sorted(row), self._strength - 1)]
        useful_mask = reduce(int.__or__, masks) & self._get_compatible(row) & ~self._multi_step_mask
        row_mask, subsets = _build_mask(row), list(combinations(row, self._strength - 2))
        # A slow pair gets into a row only as its first features, so that no row has several.
        for present_mask, excluded_mask in permutations(self._slow_masks):
            useful_mask &= ~excluded_mask if row_mask & present_mask else -1
        candidates = _list_indices(useful_mask)
        candidates = self._random.sample(candidates, min(len(candidates), _CANDIDATE_COUNTS[self._strength]))

        def count_new_combinations(index: int) -> int:
            return sum((unsent[*sorted((*subset, index))] & row_mask).bit_count() for subset in subsets)

        return max(candidates, key=count_new_combinations, default=None)


def _build_mask(indices: Iterable[int]) -> int:
    return sum(1 << index for index in indices)


def _list_indices(mask: int) -> list[int]:
    return [index for index in range(mask.bit_length()) if mask >> index & 1]
