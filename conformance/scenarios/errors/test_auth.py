"""Scenarios for authentication: a missing or wrong API key is rejected with 401."""

import pytest

from conformance.recording.request_metadata import Credentials, RequestMetadata
from conformance.runner.api import Api
from conformance.runner.scenario import both_modes, scenario, variants
from conformance.spec.profile import Model


@scenario("auth", on="any")
@variants("credentials", ["missing", "wrong"])
@both_modes
def test_auth(api: Api, model: Model, credentials: Credentials, stream: bool) -> None:
    """A request with missing or wrong `credentials` is rejected, with or without `stream`."""
    if not api.has_key:
        pytest.skip("The run has no key, so the server is taken to need none.")
    probe = RequestMetadata(f"a {credentials} key", credentials=credentials)
    api.send(model, api.build_minimal_body(model) | {"stream": stream}, probe)
