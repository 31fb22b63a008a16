"""Recording part of a test suite again keeps the rest of the recording."""

import pytest

from conformance.recording.captures import read_capture
from tests.cli.test_proxy_defaults import HELLO, OUTAGES, build_proxy_arguments, build_request, build_send_command


def build_application(*prompts):
    return build_send_command(*(build_request(HELLO | {"input": prompt, "stream": True}) for prompt in prompts))


def read_recording(directory):
    """Return the response body for each prompt that is a single word."""
    exchanges = [*read_capture(path) for path in sorted(directory.iterdir())]
    return [
        (exchange.request.split(b'"input": "')[1][:3], exchange.body.read_prefix(1 << 20)) for exchange in exchanges
    ]


@pytest.mark.parametrize(
    ("mode", "expected_prompts", "unchanged_prompts", "forwarded_count"),
    [
        ("all", [b"two", b"new", b"one"], [b"one"], 2),
        ("new_episodes", [b"one", b"two", b"new"], [b"one", b"two"], 1),
        ("rewrite", [b"two", b"new"], [], 2),
    ],
)
def test_record_mode_selects_the_stored_exchanges(
    cli, serve, mode, expected_prompts, unchanged_prompts, forwarded_count
):
    server, directory = serve(), cli.directory / "recording"
    arguments = [*build_proxy_arguments(server), "--record=recording"]
    cli(*arguments, *build_application("one", "two"))
    before = read_recording(directory)
    mode_options = [] if mode == "all" else [f"--record-mode={mode}"]
    assert cli(*arguments, *mode_options, *build_application("two", "new")).exit_code == 0
    after = read_recording(directory)
    assert [prompt for prompt, _ in after] == expected_prompts
    assert [exchange[0] for exchange in after if exchange in before] == unchanged_prompts
    assert len(server.received) == 2 + forwarded_count


def test_new_episodes_does_not_record_an_outage(cli, serve):
    options = ["--record=recording", "--record-mode=new_episodes"]
    cli("proxy", "--reference", *options, *build_application("one"))
    (path,) = (cli.directory / "recording").iterdir()
    assert path.stat().st_size < 12_000
    cli(*build_proxy_arguments(serve(OUTAGES["503"])), *options, *build_application("one", "two"))
    assert list((cli.directory / "recording").iterdir()) == [path]


def test_first_run_of_new_episodes_does_not_record_an_outage(cli, serve):
    options = ["--record=recording", "--record-mode=new_episodes", *build_application("one")]
    cli(*build_proxy_arguments(serve(OUTAGES["503"])), *options)
    assert "got 200" in cli(*build_proxy_arguments(serve()), *options).output
