"""Caches pytest's collection of the built-in scenarios, which takes longer than most runs in the tests.

The product's own hooks still filter, select and run the cached items. A run whose collection depends on more than
the cache key uses pytest itself, as do a command in a subprocess and `harness.collect_run_tasks`.
"""

from contextlib import suppress
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from conformance.runner.session import Session
from conformance.spec.profile import list_bundled_profiles

_run_pytest = pytest.main
_ITEMS = {}


class _CollectingSession(Session):
    """Stores the items of all scenarios in `items`, whatever the run selects."""

    def pytest_pycollect_makeitem(self):
        return None

    def pytest_collection_modifyitems(self, items):
        self.items = list(items)


def _is_cacheable(context):
    settings = context.settings
    has_extra_cases = settings.scenarios or settings.include or settings.suite == "deep" or context.regression_requests
    return not has_extra_cases and settings.profile in (None, *list_bundled_profiles())


def _collect_items(run, options, path):
    """Return the cached items in `path` for the profile, the models and the test mode of `run`."""
    context = run.context
    key = path, context.settings.profile, repr(context.models), context.has_upstream, bool(run.replay_manifest)
    if key not in _ITEMS:
        session = _CollectingSession(run)
        assert _run_pytest([*options, "--collect-only", path], plugins=[session]) == pytest.ExitCode.OK
        _ITEMS[key] = session.items
    return _ITEMS[key]


def _run_cached_items(arguments, plugins):
    """Replace `pytest.main` by calling the hooks of the `Session` in `plugins` with cached items."""
    (session,) = plugins
    run = session._run
    if not _is_cacheable(run.context):
        return _run_pytest(arguments, plugins=plugins)
    options = [argument for argument in arguments if argument.startswith("-")]
    items, is_skipped = [], {}
    for path in (argument for argument in arguments if argument not in options):
        for item in _collect_items(run, options, path):
            if item.obj not in is_skipped:
                is_skipped[item.obj] = session.pytest_pycollect_makeitem(item.parent, item.originalname, item.obj) == []
            if not is_skipped[item.obj]:
                item.stash = pytest.Stash()
                items.append(item)
    session.pytest_collection_modifyitems(items)
    config = SimpleNamespace(option=SimpleNamespace(collectonly=False))
    pytest_session = SimpleNamespace(items=items, testsfailed=0, config=config)
    with suppress(pytest.exit.Exception):
        session.pytest_runtestloop(pytest_session)
        assert pytest_session.items == [], "pytest's own loop would run these items."
    return pytest.ExitCode.OK


def use_collection_cache():
    """Return a context manager in which runs use the cached collection."""
    return patch("pytest.main", _run_cached_items)
