"""Changes in the vendor's page."""

import json
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import yaml

from conformance.core.files import OPENAPI_DIRECTORY
from conformance.spec.openapi import load_spec
from tests.drift.simulation import list_changes


def test_the_vendor_page_has_not_drifted_from_the_shipped_spec(cli, shared, tmp_path):
    page = (shared / "spec" / "vendor-page.md").read_text()
    (tmp_path / "page.md").write_text("\ufeff" + page, newline="\r\n")
    assert cli("drift", "--spec=page.md").exit_code == 0
    (tmp_path / "page.md").write_text(page.replace("0 から単調増加", "1 から単調増加"))
    (change,) = cli("drift", "--spec=page.md").results["drift"]["changes"]
    assert change["subject"] == "ResponsesStreamEvent/properties/sequence_number/description"
    assert "stream.sequence-start" in change["evidence"][0]


def test_schema_changes_by_path_and_by_url(cli, tmp_path):
    assert cli("drift", "--spec", OPENAPI_DIRECTORY / "kimi-responses.yaml").exit_code == 0
    spec = load_spec()
    request = spec["components"]["schemas"]["ResponsesRequest"]["properties"]
    request["model"]["enum"].insert(0, "kimi-k4")
    request["max_output_tokens"]["maximum"] = 65536
    request["seed"] = {"type": "integer", "description": "New."}
    (tmp_path / "page.md").write_text(f"```yaml\n{yaml.safe_dump(spec)}```\n")
    (tmp_path / "spec.json").write_text(json.dumps(spec))
    expected = [("breaking", "max_output_tokens/maximum"), ("additive", "model/enum"), ("additive", "seed")]
    expected = [(kind, f"ResponsesRequest/properties/{path}") for kind, path in expected]
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        result = cli("drift", f"--spec=http://127.0.0.1:{server.server_port}/spec.json")
        assert result.exit_code == 1
        assert list_changes(result) == expected
        assert "limit.exceeded" in result.output
        assert cli("drift", f"--spec=http://127.0.0.1:{server.server_port}/gone.md").exit_code == 2
        server.shutdown()
    assert [
        cli("drift", "--spec=page.md", "--known=k.json", *accept).exit_code for accept in ([], ["--accept"], [])
    ] == [
        1,
        0,
        0,
    ]


def test_another_rendering_of_the_page_is_no_drift_and_another_word_is(cli, shared, tmp_path):
    page = (shared / "spec" / "vendor-page.md").read_text()
    note = re.search(r"> \[!NOTE\]\n>\n> (.*)\n", page)
    copy = page.replace(note[0], f"<Note>\n  {note[1]}\n</Note>\n").rpartition("This documentation is built")[0]
    copy = copy[copy.index("# Kimi API") :]
    (tmp_path / "page.md").write_text(copy)
    assert cli("drift", "--spec=page.md").exit_code == 0
    (tmp_path / "page.md").write_text(copy.replace("https://direct.evolink.ai`", "https://other.evolink.ai`", 1))
    assert list_changes(cli("drift", "--spec=page.md")) == [("breaking", "/page")]


def test_a_changed_page_shows_both_texts(cli, tmp_path):
    spec = load_spec()
    field = spec["components"]["schemas"]["ResponsesRequest"]["properties"]["model"]
    (tmp_path / "page.yaml").write_text(yaml.safe_dump(spec))
    assert cli("drift", "--spec=page.yaml", "--known=known.json", "--init").exit_code == 0
    old, field["description"] = field["description"], "Any model will do."
    (tmp_path / "page.yaml").write_text(yaml.safe_dump(spec))
    for known in ([], ["--known=known.json"]):
        (change,) = cli("drift", "--spec=page.yaml", *known).results["drift"]["changes"]
        assert old[:20] in change["before"]
        assert change["after"] == "“Any model will do.”"


@pytest.mark.parametrize(
    ("keyword", "value", "expected_code"),
    [("const", 16, 1), ("multipleOf", 16, 1), ("additionalProperties", False, 1), ("deprecated", True, 0)],
)
def test_an_added_keyword_is_breaking_if_it_restricts_values(cli, tmp_path, keyword, value, expected_code):
    spec = load_spec()
    spec["components"]["schemas"]["ResponsesRequest"]["properties"]["max_output_tokens"][keyword] = value
    (tmp_path / "spec.json").write_text(json.dumps(spec))
    assert cli("drift", "--spec=spec.json", "--breaking-only").exit_code == expected_code


def test_servers_with_the_same_last_segment_are_compared_separately(cli, tmp_path):
    def compare_servers(hosts, *options):
        servers = [{"url": f"https://{host}.example/v1"} for host in hosts]
        (tmp_path / "spec.json").write_text(json.dumps(load_spec() | {"servers": servers}))
        return [kind for kind, _ in list_changes(cli("drift", "--spec=spec.json", "--known=known.json", *options))]

    compare_servers("b", "--accept")
    assert "/servers/v1/url" in json.loads((tmp_path / "known.json").read_text())["constraints"]
    assert compare_servers("abc", "--accept") == ["additive", "additive"]
    assert compare_servers("cab") == []
    assert compare_servers("bc") == ["breaking"]
    assert compare_servers("a") == ["breaking", "breaking"]
