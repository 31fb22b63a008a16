"""The state of one reduction, and the algorithms that advance it: delta debugging and bisection."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from conformance.core.json_values import JsonObject, as_object, as_text, dump_json, filter_objects, get_path
from conformance.diagnosis.documents import set_value, with_plain_texts
from conformance.recording.conversation import Steps
from conformance.results.patterns import IndexPath
from conformance.spec.profile import Profile
from conformance.spec.request import Request

LONG_SEQUENCE_LENGTH = 40


class BudgetExhaustedError(Exception):
    """The reduction has used all of its experiments."""


class Search:
    """Holds the smallest conversation so far that reproduces a failure.

    `is_interesting` sends a conversation and returns whether it fails. It is called at most `max_experiment_count`
    times, and only for conversations that are no less valid under `profile` than the current one.
    """

    def __init__(
        self, steps: Steps, is_interesting: Callable[[Steps], bool], profile: Profile, max_experiment_count: int
    ) -> None:
        self.steps, self.profile = steps, profile
        self._is_interesting, self._max_experiment_count = is_interesting, max_experiment_count
        self._irregularities = set(_iter_irregularities(steps, profile))
        self._outcomes = {dump_json(steps): True}

    def is_valid(self, steps: Steps) -> bool:
        """Return whether `steps` gives a server no reason for a refusal that the current conversation does not."""
        return all(key in self._irregularities for key in _iter_irregularities(steps, self.profile))

    def reproduces(self, steps: Steps) -> bool:
        """Return whether `steps` is valid and fails. The current conversation stays."""
        key = dump_json(steps)
        if key not in self._outcomes:
            if not self.is_valid(steps):
                return False
            if len(self._outcomes) > self._max_experiment_count:
                raise BudgetExhaustedError
            self._outcomes[key] = self._is_interesting(steps)
        return self._outcomes[key]

    def try_steps(self, steps: Steps) -> bool:
        """Make `steps` the current conversation if it reproduces the failure."""
        if not self.reproduces(steps):
            return False
        if steps != self.steps:
            self.steps, self._irregularities = steps, set(_iter_irregularities(steps, self.profile))
        return True

    def try_value(self, path: IndexPath, value: Any) -> bool:
        """Put `value` at `path` if the failure still reproduces."""
        return self.try_steps(set_value(self.steps, path, value))


def find_threshold(low: int, high: int, holds: Callable[[int], bool]) -> int:
    """Return the least number from `low` to `high` for which `holds` is true. It must be true for `high`."""
    return low + bisect_left(range(low, high), True, key=holds)


def minimize[Element](elements: Sequence[Element], accepts: Callable[[list[Element]], bool]) -> list[Element]:
    """Return a minimal sublist of `elements` that `accepts` takes, by delta debugging."""
    remaining = list(elements)
    if len(remaining) > LONG_SEQUENCE_LENGTH:
        remaining = remaining[: find_threshold(1, len(remaining), lambda count: accepts(remaining[:count]))]
        remaining = remaining[-find_threshold(1, len(remaining), lambda count: accepts(remaining[-count:])) :]
    # If it is still long, then its length matters, and removing single elements would only use up the budget.
    chunk_size = len(remaining) if len(remaining) <= 2 * LONG_SEQUENCE_LENGTH else 0
    while chunk_size:
        start = 0
        while start < len(remaining):
            if accepts(candidate := remaining[:start] + remaining[start + chunk_size :]):
                remaining = candidate
            else:
                start += chunk_size
        chunk_size //= 2
    return remaining


def _iter_irregularities(steps: Steps, profile: Profile) -> Iterator[str]:
    """Yield a key for each property of `steps` that a correct server may refuse or answer differently."""
    body: JsonObject = {}
    for step in with_plain_texts(steps):
        body = (body if step.get("link") else {}) | as_object(step["request"])
        request, script = Request(body, profile), step.get("upstream")
        roles = [item.get("role", "output" in item) for item in request.items]
        roles = [role for role in roles if role not in ("developer", "system")]
        tool_names = {as_text(tool.get("name")) for _, tool in request.tools}
        calls = filter_objects(get_path(script, "exact_calls"))
        checks = {
            "no user message": not isinstance(body.get("input"), str) and not roles,
            "starts without the user": roles and roles[0] != "user",
            "ends without the user": roles and roles[-1] not in ("user", True),
            "undeclared call": any(call["tool"] not in tool_names for call in calls),
            "choice without tools": "tool_choice" in body and not tool_names,
            "no answer": script is not None and not (calls or script.get("text") or script.get("status")),
        }
        yield from (name for name, holds in checks.items() if holds)
        yield from (problem.subject for problem in request.problems)
        if request.kimi_may_refuse:
            yield "refusable"
        if request.outcome != "accept":
            yield "not promised"
