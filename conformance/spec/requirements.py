"""Loads the requirements of the vendor's API reference from `clauses.toml`."""

from functools import cache

import msgspec

from conformance.core.files import OPENAPI_DIRECTORY


class Requirement(msgspec.Struct, forbid_unknown_fields=True):
    """One statement of the vendor's API reference, with its locations in the OpenAPI document."""

    text: str
    at: list[str]
    scenarios: list[str] = []
    unobservable: str = ""

    @property
    def pointers(self) -> list[str]:
        """The JSON Pointer of each location in `at`."""
        return [location if location.startswith("/") else f"/components/schemas/{location}" for location in self.at]


@cache
def load_requirements() -> dict[str, Requirement]:
    """Return all requirements by id."""
    return msgspec.toml.decode((OPENAPI_DIRECTORY / "clauses.toml").read_bytes(), type=dict[str, Requirement])
