"""The case `transport.websocket`, and the response of our own servers to a WebSocket upgrade."""

import httpx
import pytest
from aiohttp import web

from conformance.reference_server.server import ReferenceServer
from conformance.transport.endpoint import Endpoint
from conformance.transport.proxy import Proxy

RULE_ID = "http.websocket-upgrade"


class UpgradeServer(ReferenceServer):
    """Answers a WebSocket upgrade with `status`, or closes the connection if that is None."""

    status = None

    async def handle_request(self, incoming):
        if incoming.request.method != "GET":
            return await super().handle_request(incoming)
        if self.status == 101:
            websocket = web.WebSocketResponse()
            await websocket.prepare(incoming.request)
            await websocket.receive()
            return websocket
        if self.status is None:
            incoming.close_connection()
        return web.Response(status=self.status or 500, text="Not JSON.")


@pytest.mark.parametrize(
    ("status", "is_evaluated", "has_warning"),
    [
        (101, True, False),
        (426, True, False),
        (403, True, True),
        (500, True, True),
        (None, True, True),
        (503, False, False),
    ],
)
def test_upgrade_status_is_never_an_error(cli, status, is_evaluated, has_warning):
    with UpgradeServer().serve_in_thread() as server:
        server.status = status
        live_result = cli.run(server, "--only=transport", "--record=recording")
    live_results = live_result.results
    replay_result = cli("run", "--replay=recording")
    assert replay_result.exit_code == live_result.exit_code == (0 if is_evaluated else 2)
    for results in (live_results, replay_result.results):
        assert bool(results["rules"][RULE_ID]["judged"]) == is_evaluated
        assert [finding["rule"] for finding in results["findings"]] == ([RULE_ID] if has_warning else [])


def test_proxy_answers_426_without_forwarding():
    exchanges = []
    endpoint = Endpoint("http://127.0.0.1/v1/responses", None)
    with Proxy(endpoint, None, exchanges.append, placeholder_key=None).serve_in_thread() as proxy:
        assert httpx.get(f"{proxy.url}/v1/responses", trust_env=False).status_code == 426
    assert exchanges == []
