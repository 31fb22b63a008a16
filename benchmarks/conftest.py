"""The fixtures of the tests, for test_trials.py."""

from tests.conftest import cli, serve

__all__ = ["cli", "serve"]
