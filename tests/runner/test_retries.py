"""Retries distinguish transient failures, persistent failures and outages."""

import socket
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from conformance.reference_server.service import ResponseService
from tests.builders import (
    make_fault,
    make_refusal_fault,
    match_request_numbers,
)
from tests.harness import PRO, get_rule_ids, run_cases

SMOKE = "--suite=smoke"


def test_frequent_connection_resets_are_an_error_and_429s_are_not():
    reset_connection = make_fault(
        "wire", lambda context: context.request_number % 3 == 0 and setattr(context.http_response, "termination", "cut")
    )
    assert get_rule_ids(run_cases(["tools"], [reset_connection])) == {"error.frequent"}
    assert (
        get_rule_ids(
            run_cases(["input"], [make_refusal_fault(429, when=lambda context: context.request_number % 3 == 0)])
        )
        == set()
    )


@pytest.fixture
def small_server():
    """A server that handles one request at a time. If `drops_reused` is set, it closes each reused connection."""
    service, slot = ResponseService(), threading.Lock()

    class Handler(BaseHTTPRequestHandler):
        protocol_version, used = "HTTP/1.1", False

        def do_POST(self):
            request = self.rfile.read(int(self.headers["content-length"]))
            if self.used and self.server.drops_reused:
                self.connection.shutdown(socket.SHUT_RDWR)
                return
            self.used, status, kind, body = True, 503, "text/plain", b"Busy."
            if slot.acquire(blocking=False):
                time.sleep(0.03)
                http_response = service.handle_request(request, "")
                status, kind, body = (
                    http_response.status,
                    http_response.headers["content-type"],
                    b"".join(http_response.frames),
                )
                slot.release()
            head = b"HTTP/1.1 %d X\r\ncontent-type: %s\r\ncontent-length: %d\r\n\r\n"
            self.wfile.write(head % (status, kind.encode(), len(body)) + body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        server.drops_reused, server.url = False, f"http://127.0.0.1:{server.server_port}"
        yield server
        server.shutdown()


def test_server_with_a_single_slot_is_evaluated(cli, small_server):
    result = cli(
        "run", f"--base-url={small_server.url}", "--only=input", "--concurrency=3", "--retries=0", "--backoff=0"
    )
    assert result.exit_code == 0
    assert result.rules == set()


def test_server_that_drops_reused_connections_fails(cli, small_server):
    small_server.drops_reused = True
    assert cli.run(small_server, "--only=sampling", "--only=reasoning").rules == {"error.frequent"}


@pytest.mark.parametrize(("status", "code"), [(400, "budget_exceeded"), (400, "other"), (404, "not_found")])
def test_server_that_starts_to_refuse_every_request_is_a_run_error(cli, serve, status, code):
    server = serve(make_refusal_fault(status, when=match_request_numbers(after=3), code=code))
    result = cli.run(server, "--only=input")
    assert result.exit_code == 2
    assert result.results["findings"] == []
    assert len(server.received) < 15
    server.service.faults.clear()
    assert cli.run(server, "--resume", "--only=input").exit_code == 0


def test_long_retry_after_stops_the_run(cli, serve):
    server = serve(make_refusal_fault(503, when=match_request_numbers(after=2), headers={"retry-after": "300"}))
    result = cli.run(server, SMOKE)
    assert result.exit_code == 2
    assert len(server.received) == 3
    assert "wait 300 s" in result.output


def test_transient_failures_are_retried_and_noted(cli, serve):
    is_reset_request = match_request_numbers(2)
    reset_connection = make_fault(
        "wire", lambda context: is_reset_request(context) and setattr(context.http_response, "termination", "cut")
    )
    result = cli.run(
        serve(
            make_refusal_fault(502, when=match_request_numbers(1, 5)),
            make_refusal_fault(429, when=match_request_numbers(2)),
            reset_connection,
        ),
        SMOKE,
    )
    assert result.exit_code == 0
    assert result.rules == {"error.occasional"}
    assert sum(len(case["notes"]) for case in result.results["cases"]) == 4


def test_retry_after_and_the_rate_are_honoured(cli, serve):
    times = []
    record_time = make_fault("request", lambda _: times.append(time.monotonic()))
    assert (
        cli.run(
            serve(record_time, make_refusal_fault(429, when=match_request_numbers(1), headers={"retry-after": "1"})),
            "--only=sampling",
            "--rate=120",
        ).exit_code
        == 0
    )
    assert times[1] - times[0] >= 1
    assert times[-1] - times[2] >= 0.9


def test_persistent_failure_of_a_single_request_is_a_finding(cli, serve):
    result = cli.run(serve(make_refusal_fault(500, when=lambda context: "tools" in context.body)), SMOKE)
    assert result.exit_code == 1
    assert result.rules == {"error.persistent"}
    assert result.get_case_ids("failed") == [f"tools.function.stream@{PRO}"]


def test_outage_of_the_whole_server_is_a_run_error(cli, serve):
    server = serve(make_refusal_fault(503, when=match_request_numbers(after=3)))
    result = cli.run(server)
    assert result.exit_code == 2
    assert result.rules == set()
    assert len(server.received) < 25


def test_stalled_stream_is_a_run_error_and_its_events_are_evaluated(cli, serve):
    def suspend_stream(context):
        if context.events:
            context.http_response.frames, context.http_response.termination = context.http_response.frames[:4], "hang"

    options = "--only=stream.text", "--idle-timeout=0.5"
    result = cli.run(serve(make_fault("wire", suspend_stream)), *options)
    assert result.exit_code == 2
    assert result.rules == set()
    assert "--idle-timeout" in result.output
    assert cli.run(serve(make_fault("wire", suspend_stream), "no-sequence-numbers"), *options).rules == {
        "stream.sequence-missing"
    }


@pytest.mark.parametrize(
    ("always", "outcome", "rules"), [(True, "blocked", set()), (False, "concluded", {"error.undocumented-status"})]
)
def test_401_counts_as_a_refusal_only_if_the_key_is_valid(always, outcome, rules):
    fault = make_refusal_fault(401, when=lambda context: always or "no-such" in context.body["model"])
    records = run_cases(["errors.unknown-model"], [fault])
    assert records[0].case.outcome == outcome
    assert get_rule_ids(records) == rules


def test_transient_429_from_a_proxy_is_no_error():
    page = make_fault("refusal", lambda context: setattr(context.error, "body", b"<html>Slow down</html>"))
    (record,) = run_cases(["stream.text"], [make_refusal_fault(429, when=match_request_numbers(1)), page])
    assert record.case.status == "passed"
    assert record.transient == ["error.outage-body"]
