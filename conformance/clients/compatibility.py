"""Loads the table of how each server fault affects each real client, which `nox -s clients` measures."""

from collections.abc import Collection
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import msgspec

Effect = Literal["works", "crashes", "hangs", "wrong content"]
MEASUREMENTS_PATH = Path(__file__).with_name("harm.json")


class Measurement(msgspec.Struct):
    """The result of running one client against one fault."""

    effect: Effect
    # The subjects of each rule that the client's traffic violated.
    violations: dict[str, list[str]] = msgspec.field(name="shows")


class CompatibilityTable(msgspec.Struct):
    """The contents of `harm.json`: the measured package versions of each client, and the measurements."""

    versions: dict[str, list[str]]
    # By fault and client. A client is omitted if the fault did not affect its traffic.
    faults: dict[str, dict[str, Measurement]]


@cache
def load_compatibility_table() -> CompatibilityTable:
    """Load the measurements that ship with the package."""
    return msgspec.json.decode(MEASUREMENTS_PATH.read_bytes(), type=CompatibilityTable)


@lru_cache(maxsize=4096)
def _find_measurements(client: str, rule: str, subject: str) -> list[Measurement]:
    """Return the measurements in which the traffic of `client` violated `rule` for `subject`."""
    measurements = [
        by_client[client] for by_client in load_compatibility_table().faults.values() if client in by_client
    ]
    return [measurement for measurement in measurements if subject in measurement.violations.get(rule, ())]


def get_client_effect(client: str, rule: str, subject: str, violated_subjects: Collection[str]) -> Effect | None:
    """Return the measured effect on `client` of a violation of `rule` for `subject`.

    `violated_subjects` holds every subject for which the server violates `rule`. Returns None if nothing was measured,
    or if the client failed under only some of the matching faults.
    """
    measurements = _find_measurements(client, rule, subject)
    # A fault that changes only this subject is better evidence than one that changes several.
    isolated = [measurement for measurement in measurements if measurement.violations[rule] == [subject]]
    # A failure under a fault with several subjects applies only if the server violates all of them.
    applicable = [
        measurement
        for measurement in measurements
        if measurement.effect == "works" or set(measurement.violations[rule]) <= set(violated_subjects)
    ]
    effects = [measurement.effect for measurement in isolated or applicable]
    return effects[0] if len({effect == "works" for effect in effects}) == 1 else None
