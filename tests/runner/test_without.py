"""`--without` allows a refusal only if the same request is served without the feature."""

import pytest

from tests.builders import make_refusal_fault
from tests.gateways.bridge import Bridge, TranslationError
from tests.gateways.harness import get_error_defects, start_gateway


class ToolRefusingBridge(Bridge):
    def request(self, body):
        if body.get("tools"):
            raise TranslationError("Tools are not supported.")


@pytest.mark.parametrize("feature", ["reasoning", "streaming", "limits"])
def test_refused_tools_fail_despite_an_unrelated_feature(cli, feature):
    with start_gateway(cli, ToolRefusingBridge()) as gateway:
        result = gateway.run("", "--only=tools.function.stream", f"--without={feature}")
    assert (result.exit_code, [defect["rules"] for defect in get_error_defects(result)]) == (1, [["probe.refused"]])


@pytest.mark.parametrize(("feature", "expected_code"), [("functions", 0), ("reasoning", 1)])
def test_replay_has_the_verdict_of_the_recorded_run(cli, serve, feature, expected_code):
    server = serve(make_refusal_fault(400, when=lambda context: context.body.get("tools")))
    live = cli.run(server, "--only=tools.function.stream", f"--without={feature}", "--record=recording")
    assert (live.exit_code, cli("run", "--replay=recording").exit_code) == (expected_code, expected_code)


@pytest.mark.parametrize(
    ("feature", "marker"),
    [
        ("images", "input_image"),
        ("namespaces", "'namespace'"),
        ("apply-patch", "'custom"),
        ("additional-tools", "additional_tools"),
        ("structured", "json_schema"),
        ("reasoning", "effort"),
        ("search", "web_search"),
    ],
)
def test_refusal_of_the_named_feature_passes(cli, serve, feature, marker):
    server = serve(make_refusal_fault(400, when=lambda context: marker in str(context.original_body)))
    result = cli.run(server, f"--only={feature}", f"--without={feature}")
    assert (result.exit_code, result.rules) == (0, set())
    assert f"Not offered: {feature}." in result.output
