"""The preflight request detects an unusable target or model, and suggests a remedy."""

import threading
from xml.etree import ElementTree

import pytest

from tests.builders import (
    find_free_port,
    make_fault,
    make_refusal_fault,
)
from tests.harness import PRO

SMOKE = "--suite=smoke"


@pytest.mark.parametrize(("fault", "cause"), [("instructions-required", "instructions"), ("effort-dropped", "effort")])
def test_fault_in_every_request_gives_a_single_finding_with_its_cause(cli, serve, fault, cause):
    result = cli.run(serve(fault), "--only=tools", "--only=input", "--only=stream")
    (finding,) = [finding for finding in result.results["findings"] if finding["level"] == "error"]
    assert result.exit_code == 1
    assert cause in finding["message"]
    assert "--max-tokens" not in result.output


def test_refusal_that_names_its_cause_gets_only_the_matching_remedy(cli, serve):
    output = cli.run(serve(make_refusal_fault(404, "The model does not exist.")), SMOKE).output
    assert "NAME=ALIAS" in output
    assert "Check the path" not in output


def send_html_page(context):
    context.http_response.headers["content-type"], context.http_response.frames = "text/html", [b"<html>Welcome</html>"]


@pytest.mark.parametrize(
    ("fault", "remedy"),
    [
        (make_refusal_fault(401), "Check the key in KEY"),
        (make_refusal_fault(400, "Invalid key."), "Check the key in KEY"),
        (make_refusal_fault(403), "no access"),
        (make_refusal_fault(404), "Check the path"),
        (make_refusal_fault(402), "no credit"),
        (make_refusal_fault(429, code="insufficient_quota"), "no credit"),
        (make_refusal_fault(429), "--rate"),
        (make_refusal_fault(429, headers={"retry-after": "3600"}), "--rate"),
        (make_refusal_fault(503), "Check its logs"),
        (make_fault("wire", send_html_page), "web page"),
    ],
)
def test_failed_preflight_exits_with_2_and_a_remedy(cli, serve, fault, remedy):
    server = serve(fault)
    result = cli.run(server, SMOKE)
    assert result.exit_code == 2
    assert result.rules == set()
    assert result.get_case_ids("passed") == []
    assert remedy in result.output
    assert len(server.received) <= 7
    assert int(ElementTree.parse(result.output_directory / "junit.xml").getroot().get("errors")) > 0


def test_unreachable_host_exits_with_2_and_suggests_wait(cli):
    result = cli.run(f"http://127.0.0.1:{find_free_port()}", SMOKE)
    assert result.exit_code == 2
    assert "Cannot connect" in result.output
    assert "--wait" in result.output


def test_wait_retries_until_the_server_listens(cli, serve):
    port = find_free_port()
    starter = threading.Timer(1.5, lambda: serve(port=port))
    starter.start()
    assert cli.run(f"http://127.0.0.1:{port}", SMOKE, "--wait=30").exit_code == 0
    starter.join()


def test_403_blocks_only_its_model(cli, serve):
    result = cli.run(
        serve(make_refusal_fault(403, when=lambda context: context.body["model"] == "kimi-k3")),
        SMOKE,
        "--model=kimi-k3",
        f"--model={PRO}",
    )
    assert result.exit_code == 2
    assert {case.partition("@")[2] for case in result.get_case_ids("blocked")} == {"kimi-k3"}
    assert {f"stream.text@{PRO}", "errors.unknown-model"} <= set(result.get_case_ids("passed"))


def test_refused_model_is_a_finding_if_another_model_is_served(cli, serve):
    result = cli.run(
        serve(make_refusal_fault(400, when=lambda context: context.body["model"] == "kimi-k3")),
        SMOKE,
        "--model=kimi-k3",
        f"--model={PRO}",
    )
    assert result.exit_code == 1
    assert result.rules == {"probe.refused"}


def test_server_that_refuses_every_output_limit_fails(cli, serve):
    result = cli.run(serve(make_refusal_fault(400, when=lambda context: "max_output_tokens" in context.body)), SMOKE)
    assert result.exit_code == 1
    assert result.rules == {"probe.refused"}
    assert "refuses max_output_tokens" in result.output


def test_unreachable_proxy_is_named(cli, serve):
    result = cli.run(serve(), SMOKE, HTTP_PROXY=f"http://127.0.0.1:{find_free_port()}")
    assert result.exit_code == 2
    assert "HTTP_PROXY" in result.output
