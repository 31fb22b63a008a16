"""Results of real runs, and a browser that opens their report."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from conformance.reporting.html import render_html_report
from conformance.results.verdicts import read_results
from tests.conftest import CommandRunner
from tests.gateways.harness import make_faulty_bridge, start_gateway
from tests.harness import PRO

CASES = ("shaped", "stream.text", "content.echo", "tools.function", "input.message.developer-string", "format.strict")


@pytest.fixture(scope="package")
def runs(tmp_path_factory):
    cli = CommandRunner(tmp_path_factory.mktemp("runs"))
    run = "run", "--reference", *(f"--only={case}" for case in CASES), f"--model={PRO}"
    faults = [f"--fault={name}" for name in ("parts-never-opened", "no-completed-at", "developer-messages-dropped")]
    cli(*run, "--out=clean")
    cli(*run, "--model=kimi-k3", "--out=broken", *faults, "--fault=k3-ignores-formats", "--only=format")
    with start_gateway(cli, make_faulty_bridge("input-trimmed")) as gateway:
        gateway.run("content.space", "--out=gateway")
    drift = "drift", "snap.json", "--reference", "--only=stream.text", f"--model={PRO}", "--fault=no-completed-at"
    cli(*drift, "--init")
    cli(*drift, "--fault=no-created", "--out=drift")
    return {name: read_results(cli.directory / name) for name in ("clean", "broken", "gateway", "drift")}


@pytest.fixture(scope="package")
def page():
    """A browser tab that collects console messages, errors, dialogs and network requests in `problems`."""
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_context(permissions=["clipboard-read", "clipboard-write"]).new_page()
        page.problems = problems = []
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", lambda error: problems.append(error))
        page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(("file:", "data:")) or problems.append(request.url))
        page.route("http*://**", lambda route: route.abort())
        yield page


@pytest.fixture
def show(page, tmp_path):
    """A function that opens the report of its arguments, and returns the page."""

    def open_report(*results, fragment=""):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.html"
        path.write_text(render_html_report(list(results)))
        page.goto(path.as_uri() + fragment)
        return page

    page.problems.clear()
    page.set_viewport_size({"width": 1280, "height": 720})
    yield open_report
    assert page.problems == []
