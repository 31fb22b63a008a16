"""Runs the CLI against the test bridge."""

from contextlib import contextmanager

from tests.builders import find_free_port
from tests.gateways.bridge import Bridge, serve_bridge
from tests.gateways.corruptions import CORRUPTIONS
from tests.harness import PRO


def make_faulty_bridge(*names):
    """Returns a bridge that combines the corruptions in `names`."""
    bridges = [CORRUPTIONS[name][0]() for name in names]

    class CombinedBridge(Bridge):
        def request(self, body):
            for bridge in bridges:
                bridge.request(body)

        def chat(self, body):
            for bridge in bridges:
                bridge.chat(body)

    for bridge in bridges:
        for name, member in vars(type(bridge)).items():
            if name not in ("request", "chat") and not name.startswith("_"):
                setattr(CombinedBridge, name, member)
    return CombinedBridge()


@contextmanager
def start_gateway(cli, bridge=None):
    """Serves `bridge` and yields the server. Its `run` takes space-separated relay case names and CLI options."""
    port = find_free_port()
    with serve_bridge(port, bridge) as gateway:

        def run(case_names, *options):
            filters = [f"--only=relay.{case_name}" for case_name in case_names.split()]
            return cli("run", gateway.url, f"--upstream={port}", f"--model={PRO}", *filters, *options)

        gateway.run = run
        yield gateway


def get_error_defects(result):
    return [defect for defect in result.results["defects"] if defect["level"] == "error"]
