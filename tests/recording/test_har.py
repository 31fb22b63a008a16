"""HAR files from browsers and proxies, and the streaming reader for large files."""

import json
import zlib

import pytest

import conformance
from conformance.recording.captures import read_capture
from conformance.recording.captures.large_har import is_large_har
from tests.builders import build_har, build_har_entry, record_sample

CHINESE = "我是不是”"


def build_entry(body=None, request=None, content=None, **response):
    sent, stream = record_sample()
    entry = build_har_entry(sent, body or stream)
    entry["request"] |= request or {}
    entry["response"]["content"] |= content or {}
    entry["response"] |= response
    return entry


def check_entries(*entries):
    results = conformance.check(build_har(*entries))
    return {finding.rule for finding in results.findings} or results.verdict


@pytest.mark.parametrize("charset", ["latin-1", "cp1252"])
def test_text_decoded_with_another_charset_is_restored(charset):
    stream = record_sample()[1].replace(b'"OK"', f'"{CHINESE}"'.encode())
    garbled = "".join(bytes([byte]).decode(charset, "ignore") or chr(byte) for byte in stream)
    (exchange,) = read_capture(build_har(build_entry(content={"text": garbled})))
    assert exchange.body.read_prefix(len(garbled)) == stream


def test_response_that_the_browser_aborted_is_no_finding():
    half = record_sample()[1][:3000]
    assert check_entries(build_entry(half)) == {"stream.no-terminal"}
    assert check_entries(build_entry(half, _error="net::ERR_ABORTED")) == "Conforms"
    assert (
        check_entries(build_entry(), build_entry(content={"text": ""}, status=-1, _failureText="net::ERR_FAILED"))
        == "Conforms"
    )


def test_body_that_firefox_truncated_is_not_evaluated_as_complete():
    padded = (record_sample()[1][:3000].rpartition(b"\n\n")[0] + b"\n\n").ljust(1 << 20, b":")
    results = conformance.check(build_har(build_entry(padded, content={"size": 2 << 20})))
    assert results.findings == []
    assert "responseBodyLimit" in results.blockages[0]
    assert (
        check_entries(build_entry(request={"postData": {"text": '{"input":"'.ljust(1 << 20)}, "bodySize": 2 << 20}))
        == "Conforms"
    )


def test_compressed_har_and_surrogate_escapes_of_mitmproxy_are_read():
    assert conformance.check(zlib.compress(build_har(build_entry()), 9)).ok
    invalid_byte_entry = build_entry(content={"text": record_sample()[1].decode() + ": \udce5\n\n"})
    assert check_entries(invalid_byte_entry) == "Conforms"


@pytest.fixture
def entries(monkeypatch):
    """Valid, faulty and unrelated HAR entries. The size threshold is lowered, so that their file is streamed."""
    monkeypatch.setattr("conformance.recording.captures.large_har.MIN_STREAMED_BYTES", 1000)
    monkeypatch.setattr("conformance.results.traffic._BATCH_SIZE", 2)
    other = build_har_entry({}, b"{}", url="https://a.example/v1/models")
    faulty = build_har_entry(*record_sample("stream.text", "store-true"))
    return [build_entry(), other, faulty, build_entry(content={"text": ""}), build_entry(), faulty]


@pytest.mark.parametrize("processes", [1, 2])
@pytest.mark.parametrize("encode", [bytes, lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")])
@pytest.mark.trial
def test_large_file_gives_the_results_of_a_small_file(entries, tmp_path, monkeypatch, encode, processes):
    monkeypatch.chdir(tmp_path)
    document = {"log": {"pages": [{"title": '"entries": ['}], "entries": entries, "comment": "]"}}
    (tmp_path / "-").write_bytes(encode(json.dumps(document, indent=1).encode()))
    assert is_large_har(tmp_path / "-")
    large, small = conformance.check("-", processes=processes), conformance.check((tmp_path / "-").read_bytes())
    assert [case.id for case in large.cases] == ["-#1", "-#2", "-#4", "-#5"]
    assert large.findings == small.findings
    assert large.blockages == small.blockages


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:-1],
        lambda data: data[:-200],
        lambda data: data + data,
        lambda data: data.replace(b"}\n  ]\n }", b"},\n  ]\n }"),
        lambda data: data.replace(b"},\n   {", b"}\n   {"),
        lambda data: data.replace(b"},\n   {", b"}, 1, {"),
        lambda data: data.replace(b"},\n   {", b"}, " + b"[" * 100_000),
        lambda data: data[:-2000] + b"\xff" + data[-2000:],
    ],
)
def test_corrupt_large_file_exits_with_2(entries, tmp_path, damage):
    (tmp_path / "file").write_bytes(damage(build_har(entries[0], entries[0])))
    assert is_large_har(tmp_path / "file")
    assert conformance.check(tmp_path / "file").exit_code == 2


@pytest.mark.parametrize("content", [{}, {"text": ""}, {"size": 0}, {"size": 900, "text": ""}])
def test_entry_without_a_body_is_named_and_the_others_are_evaluated(content):
    bodiless_entry = build_har_entry(*record_sample())
    bodiless_entry["response"]["content"] = content | {"mimeType": "text/event-stream"}
    results = conformance.check(build_har(bodiless_entry, build_har_entry(*record_sample())))
    assert results.findings == []
    assert [case.id for case in results.cases] == ["-#2"]
    assert "-#1: it was saved without" in results.blockages[0]


def test_stream_that_mitmproxy_saved_as_latin_1_is_decoded():
    request, body = record_sample()
    entry = build_har_entry(
        request | {"instructions": "北京"}, body.replace(b'"instructions":null', '"instructions":"北京"'.encode())
    )
    entry["response"]["content"]["text"] = entry["response"]["content"]["text"].encode().decode("latin-1")
    assert conformance.check(build_har(entry)).findings == []


def test_response_on_another_path_is_recognised_after_long_instructions():
    request, body = record_sample("tools.function.json")
    late_object = json.dumps(json.loads(body) | {"instructions": "x" * 2000}, sort_keys=True).encode()
    entry = build_har_entry(request, late_object, url="https://a.example/api/ask")
    assert len(read_capture(build_har(build_entry(), entry))) == 2
