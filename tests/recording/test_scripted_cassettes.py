"""The cassette of a scripted conversation is JSON, which a YAML parser reads with the same result."""

import json

import pytest
import yaml

from conformance.recording.captures import read_capture
from conformance.recording.cassette import serialize_cassette
from conformance.recording.exchange import Body, Exchange
from conformance.recording.request_metadata import RequestMetadata, Scripted


def build_exchange(data):
    probe = RequestMetadata(expectation=Scripted())
    return Exchange(Body.from_bytes(data), data, "http://gateway/v1/responses", 200, sender="suite", probe=probe)


def test_every_character_reads_the_same_as_json_and_as_yaml():
    text = "".join(chr(code) for code in (*range(0xD800), *range(0xE000, 0x10000), 0x1F98A))
    cassette = serialize_cassette([build_exchange(text.encode())])
    document = yaml.load(cassette, yaml.CSafeLoader)
    assert document == json.loads(cassette)
    assert document["interactions"][0]["response"]["body"]["string"] == text


@pytest.mark.parametrize("data", ["é\u2028".encode(), b"\xff\xfe not UTF-8"])
def test_a_body_survives_whatever_its_bytes(data):
    (exchange,) = read_capture(serialize_cassette([build_exchange(data)]))
    assert exchange.body.read_prefix(100) == data
