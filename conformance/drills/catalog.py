"""Lists all drills, the tests that inject an API fault into an application, and selects them by name or group."""

import fnmatch
from collections.abc import Sequence

from conformance.core.errors import CannotJudge
from conformance.drills import conversations, edge_cases, efficiency, http_errors, incomplete_responses, tools
from conformance.drills.evidence import Drill

# In execution order. The first group's runs are controls for the others, and the last may leave an invalid history.
GROUPS = {
    "surprises": edge_cases.DRILLS,
    "endings": incomplete_responses.DRILLS,
    "errors": http_errors.DRILLS,
    "tools": tools.DRILLS,
    "waste": efficiency.DRILLS,
    "conversations": conversations.DRILLS,
}
DRILLS = {drill.name: drill for group in GROUPS.values() for drill in group}


def select_drills(only: Sequence[str], skip: Sequence[str]) -> list[Drill]:
    """Return the drills that match `only`, or all if it is empty, without those that match `skip`."""
    names = (_match_names(only) if only else set(DRILLS)) - _match_names(skip)
    if not names:
        raise CannotJudge("--only and --skip leave no drill to run.")
    return [drill for name, drill in DRILLS.items() if name in names]


def _match_names(patterns: Sequence[str]) -> set[str]:
    """Return the drills that `patterns` name. Each lists drills or groups, with commas and `*` wildcards."""
    names: set[str] = set()
    for text in [*pattern.split(",") for pattern in patterns]:
        pattern = text.strip().lower().removeprefix("drill.")
        matches = [drill.name for drill in GROUPS.get(pattern, [])] + fnmatch.filter(DRILLS, pattern)
        if not matches:
            raise CannotJudge(f"There is no drill {pattern!r}. `kimi-conformance drill --list` names them.")
        names.update(matches)
    return names
