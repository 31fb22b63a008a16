"""Runs the real clients that --client selects."""

from conformance.clients.catalog import CLIENTS
from conformance.runner.api import Api
from conformance.runner.scenario import scenario, variants
from conformance.spec.profile import Model


@scenario("clients", on="one", tier="on request", slow=True)
@variants("name", list(CLIENTS))
def test_client(api: Api, model: Model, name: str) -> None:
    """The client `name` streams an answer, runs a tool loop and sends a second turn."""
    from conformance.runner.real_client import run_real_client

    run_real_client(api, model, name)
