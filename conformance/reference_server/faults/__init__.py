"""Named contract violations that the reference server can inject. Exactly one rule detects each.

A fault's name is public: `--fault` and the `detected_faults` of a rule refer to it.
"""

from difflib import get_close_matches

from conformance.core.errors import CannotJudge
from conformance.reference_server.context import Fault
from conformance.reference_server.faults import output, requests, responses, streams, usage

FAULTS = {
    fault.name: fault for fault in output.FAULTS + requests.FAULTS + responses.FAULTS + streams.FAULTS + usage.FAULTS
}


def find_fault(name: str) -> Fault:
    """Return the fault called `name`. Raise `CannotJudge` if there is none."""
    if name not in FAULTS:
        suggestion = "".join(f" Did you mean {match}?" for match in get_close_matches(name, FAULTS, 1))
        raise CannotJudge(f"There is no fault {name!r}.{suggestion} `kimi-conformance serve --list-faults` lists them.")
    return FAULTS[name]
