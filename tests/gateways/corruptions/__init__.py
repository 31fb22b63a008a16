"""Bridges with a single injected fault. `CORRUPTIONS` maps each name to a bridge class and its relay cases."""

from tests.gateways.corruptions import common, invariants, reported
from tests.gateways.corruptions.hooks import CORRUPTIONS

__all__ = ["CORRUPTIONS", "common", "invariants", "reported"]
