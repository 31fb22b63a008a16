"""Matching a request to a recorded exchange."""

import asyncio
import json

import pytest

from conformance.recording.cassette import serialize_cassette
from conformance.recording.exchange import Body, Exchange
from conformance.transport.http_client import HttpRequest, Timeouts
from conformance.transport.replay import ReplayClient
from conformance.transport.response_buffer import ResponseBuffer


def replay_request(tmp_path, recorded, requested):
    """Record each prompt in `recorded` with itself as the response, and replay the prompt `requested`."""
    for number, prompt in enumerate(recorded):
        exchange = Exchange(
            Body.from_bytes(prompt.encode()), json.dumps({"input": prompt}).encode(), "http://a/responses", 200
        )
        (tmp_path / f"{number}.yaml").write_bytes(serialize_cassette([exchange]))
    replay_client, capture = ReplayClient(tmp_path), ResponseBuffer(1000)
    request = HttpRequest("POST", "http://b/responses", [], json.dumps({"input": requested}).encode())
    asyncio.run(replay_client.send(request, capture, Timeouts()))
    return replay_client, capture.body.read_prefix(1000).decode()


@pytest.mark.parametrize(
    ("recorded", "requested"),
    [
        ("It is 2030-01-15T12:00:01.5+00:00.", "It is 2031-11-02T08:30:59+00:00."),
        ("Today is Tuesday, January 15, 2030.", "Today is Friday, May 3, 2030."),
        ("Tue Jan 15 12:00:01 2030", "Wed Jan  2 08:00:01 2030"),
        ("Session 0b1e6c1e-52f1-4c55-9d0a-2d1f1c9e7a10", "Session 7d9f3a52-0c4b-4e0e-8f55-aaaaaaaaaaaa"),
        ("req_3fa85f64 at 1893456000", "req_12345678 at 1893456999"),
    ],
)
def test_dates_and_ids_are_ignored_in_matching(tmp_path, recorded, requested):
    replay_client, response = replay_request(tmp_path, ["Something else.", recorded], requested)
    assert response == recorded
    assert replay_client.loose_match_count == 1


def test_stable_id_distinguishes_requests(tmp_path):
    recorded = ["At 12:00, order 3fa85f64.", "At 12:00, order 9bc01d22."]
    assert replay_request(tmp_path, recorded, "At 13:30, order 9bc01d22.")[1] == recorded[1]


def test_unmatched_request_is_compared_with_the_nearest_recording(tmp_path):
    replay_client, response = replay_request(
        tmp_path, ["Say hello.", "At 12:00, add 2 and 3."], "At 13:30, add 2 and 4."
    )
    assert response == ""
    (miss,) = replay_client.first_misses
    assert miss == ("1.yaml", [("request.input", '"At <date or id>, add 2 and 3."', '"At <date or id>, add 2 and 4."')])
