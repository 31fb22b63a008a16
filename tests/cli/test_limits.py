"""Oversized input gives a clear error. A command that reads it runs with limits on memory and processor time."""

import gzip
import resource
import socket
import threading
import time
from contextlib import suppress

import pytest
import yaml

from tests.builders import build_har, build_har_entry, encode_sse, parse_events, record_sample


def set_resource_limits():
    resource.setrlimit(resource.RLIMIT_DATA, (600 << 20, 600 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


def build_cassette(body):
    request = {"method": "POST", "uri": "https://a.example/v1/responses"}
    return yaml.dump(
        {"interactions": [{"request": request, "response": {"status": {"code": 200}, "body": {"string": body}}}]},
        Dumper=yaml.CSafeDumper,
    ).encode()


OVERSIZED_FILES = {
    "aliases expand": lambda: (
        b"interactions: &a0 [x]\n"
        + b"".join(b"k%d: &a%d [*a%d, *a%d, *a%d]\n" % (n + 1, n + 1, n, n, n) for n in range(40))
    ),
    "nests deeper": lambda: b"interactions: " + b"[" * 950 + b"]" * 950,
    "not valid JSON": lambda: b"[" * 100_000,
    "frame is larger": lambda: build_cassette(gzip.compress(b"data: " + b"x" * (70 << 20), 1)),
}


def test_oversized_file_is_not_read(cli, tmp_path):
    with (tmp_path / "file").open("wb") as file:
        file.truncate(2 << 30)
    assert "larger than the limit" in cli("check", "file", limit=set_resource_limits).output


def test_frame_of_several_megabytes_is_valid(cli, tmp_path):
    events = parse_events(record_sample()[1])
    (tmp_path / "file").write_bytes(encode_sse(events).replace(b'"OK"', b'"%s"' % (b"x" * (5 << 20))))
    assert cli("check", "file", limit=set_resource_limits).exit_code == 0


def test_schema_in_a_capture_causes_no_hang_and_no_fetch(cli, tmp_path):
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setblocking(False)
    doubling = {f"d{n}": {"allOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2} for n in range(60)} | {"d60": {}}
    schemas = [
        {"$ref": f"http://127.0.0.1:{listener.getsockname()[1]}/schema.json"},
        {"$ref": "#/$defs/d0", "$defs": doubling},
        {"additionalProperties": {"pattern": "^(a|a)*(a*)*\\1b$"}},
        {"additionalProperties": {"pattern": "^(a+)+b$"}},
    ]
    request, body = record_sample("format.strict.json")
    body = body.replace(b'\\"OK\\"', b'\\"%s\\"' % (b"a" * 5000))
    formats = [{"format": request["text"]["format"] | {"schema": schema}} for schema in schemas]
    (tmp_path / "file").write_bytes(build_har(*(build_har_entry(request | {"text": text}, body) for text in formats)))
    result = cli("check", "file", limit=set_resource_limits)
    assert result.get_case_ids("failed") == ["file#4"]
    assert result.results["rules"]["format.strict"]["judged"] == 1
    # A fetch would have left a pending connection.
    with listener, pytest.raises(BlockingIOError):
        listener.accept()


def test_slow_response_reaches_the_total_timeout(cli):
    def send_slowly(listener):
        with listener.accept()[0] as connection, suppress(OSError):
            connection.sendall(b"HTTP/1.1 200 OK\r\nX-Slow: ")
            for _ in range(600):
                connection.sendall(b"a")
                time.sleep(0.05)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=send_slowly, args=(listener,))
        thread.start()
        result = cli.run(f"http://127.0.0.1:{listener.getsockname()[1]}", "--suite=smoke", "--timeout=1")
        thread.join()
    assert result.exit_code == 2
    assert "1 s in all" in result.output
