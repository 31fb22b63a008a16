"""Groups and deduplicates items, in the order of their first occurrence."""

from collections import defaultdict
from collections.abc import Callable, Iterable


def group_by[Item, Key](items: Iterable[Item], get_key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    """Return `items` by the result of `get_key`. As in a defaultdict, a missing key gives an empty list."""
    groups: dict[Key, list[Item]] = defaultdict(list)
    for item in items:
        groups[get_key(item)].append(item)
    return groups


def deduplicate[Item](items: Iterable[Item]) -> list[Item]:
    """Return the first occurrence of each of `items`."""
    return list(dict.fromkeys(items))
