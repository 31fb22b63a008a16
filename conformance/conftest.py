"""Lets `pytest conformance` run the suite from a checkout. The command itself loads no conftest."""

import pytest

lazy from conformance.plugin import RUN_SUITE_BY_DEFAULT


def pytest_addoption(pluginmanager: pytest.PytestPluginManager) -> None:
    # pytest allows `pytest_plugins` only in the root conftest.py.
    pluginmanager.import_plugin("conformance.plugin")


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    config.stash[RUN_SUITE_BY_DEFAULT] = True
