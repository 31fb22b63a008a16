"""The `proxy` command, which records an application's traffic and checks it against the contract."""

import os
import secrets
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click
import msgspec

from conformance.cli import options
from conformance.core.errors import CannotJudge
from conformance.reporting.output_files import clear_previous_results
lazy from conformance.clients.application import build_environment, run_application
lazy from conformance.core.json_values import pluralize, truncate
lazy from conformance.metrics.cost import describe_traffic_cost
lazy from conformance.recording.redaction import redact_suspected_credentials
lazy from conformance.recording.script import SIGNATURE, Script
lazy from conformance.recording.store import RecordingStore
lazy from conformance.reference_server.context import Fault, ResponseContext
lazy from conformance.reference_server.control import read_script_file
lazy from conformance.reference_server.server import ReferenceServer
lazy from conformance.reporting.publish import publish_results
lazy from conformance.reporting.terminal import escape_text
lazy from conformance.results.model import Results
lazy from conformance.results.record import remove_rules
lazy from conformance.results.traffic import CaptureFile, TrafficChecker
lazy from conformance.results.verdicts import apply_fail_on
lazy from conformance.runner.settings import Settings
lazy from conformance.runner.target import (
    create_reference_server,
    describe_target,
    open_endpoint,
    serve_reference_endpoint,
)
lazy from conformance.spec.profile import DEFAULT_PROFILE, Profile
lazy from conformance.transport.event_loop import EventLoopThread
lazy from conformance.transport.http_client import HttpClient
lazy from conformance.transport.proxy import Proxy
lazy from conformance.transport.recorder import CassetteRecorder
lazy from conformance.transport.replay import ReplayClient

_LOOPBACK_HOSTS = ("127.0.0.1", "localhost", "::1")


def _shorten_reasoning(context: ResponseContext) -> None:
    """Drop the simulated model's filler, which would be most of a recording. Scripted reasoning has none."""
    observations, signature, _ = context.model_output.reasoning.partition(SIGNATURE)
    context.model_output.reasoning = observations + signature


@dataclass
class _ReferenceTarget:
    """The reference server behind the proxy under `--reference`, with its request statistics."""

    pending_scripts: list[Script]
    strict_requests: bool
    leniency_counts: Counter[str] = field(default_factory=Counter)

    def create_server(self, settings: Settings, profile: Profile) -> ReferenceServer:
        """Return a server for `settings` and `profile` that consumes `pending_scripts`."""
        faults = [Fault("short-reasoning", "draft", _shorten_reasoning), *settings.fault]
        server = create_reference_server(
            settings, profile, settings.aliases, faults=faults, strict_requests=self.strict_requests
        )
        server.service.scripts = self.pending_scripts
        server.service.leniency_counts = self.leniency_counts
        return server

    def iter_notes(self) -> Iterator[str]:
        """Yield notes on unused scripts, and on requests that only lenient validation accepted."""
        if self.pending_scripts:
            yield f"No request came for {pluralize(len(self.pending_scripts), 'script')}."
        for reason, count in self.leniency_counts.most_common(5):
            yield (
                f"{pluralize(count, 'request')} passed only by our leniency. The vendor's page does not allow this, "
                f"so --strict-requests refuses it: {redact_suspected_credentials(reason)}"
            )


@click.command()
@click.argument("command", metavar="[URL] [-- COMMAND...]", nargs=-1)
@options.server
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", type=click.IntRange(0, 65535), help="[default: a free port with a command, otherwise 8000]")
@click.option("--script", type=click.Path(path_type=Path), help="With --reference: a list of responses and errors.")
@click.option("--strict-requests", is_flag=True, help="With --reference: reject what the vendor's spec does not allow.")
@click.option(
    "--record-mode",
    type=click.Choice(["all", "new_episodes", "rewrite"]),
    help="With --record. `all` keeps what is not requested again, `new_episodes` also replays what is already "
    "recorded, and `rewrite` keeps nothing.  [default: all]",
)
@options.gate
@options.fail_on
@options.out
def proxy(
    command: tuple[str, ...],
    host: str,
    port: int | None,
    script: Path | None,
    strict_requests: bool,
    record_mode: str | None,
    **option_values: Any,
) -> int:
    """Check the traffic between an application and a server. A command gets OPENAI_BASE_URL and OPENAI_API_KEY."""
    if command and command[0].startswith(("http://", "https://")):
        option_values["base_url"], command = command[0], command[1:]
    settings = options.build_settings(option_values, for_an_application=True)
    if (script or strict_requests) and not settings.reference:
        raise CannotJudge("--script and --strict-requests work only with --reference.")
    if record_mode and not settings.record:
        raise CannotJudge("--record-mode works only with --record.")
    reference_target = _ReferenceTarget(read_script_file(script) if script else [], strict_requests)
    clear_previous_results(Path(settings.out))
    if port is None:
        port = 0 if command else 8000
    with ExitStack() as stack:
        results = _run_proxy(settings, list(command), host, port, reference_target, record_mode, stack)
    results = apply_fail_on(results, settings.fail_on)
    publish_results(results, settings.out)
    return results.exit_code


def _run_proxy(
    settings: Settings,
    command: list[str],
    host: str,
    port: int,
    reference_target: _ReferenceTarget,
    record_mode: str | None,
    stack: ExitStack,
) -> Results:
    """Proxy on `host` and `port` until `command` exits, or until Ctrl-C if it is empty, and evaluate the traffic."""
    checker = TrafficChecker(
        settings.profile or DEFAULT_PROFILE, settings.aliases, replace(settings.exit_policy, names_cases=False)
    )
    directory = Path(settings.record or Path(settings.out, "proxied"))
    playback = ReplayClient(Path(settings.replay)) if settings.replay else None
    store = RecordingStore(directory)
    store.lock(stack, conflict_message=f"Another proxy is writing to {directory}.")
    temporary_directory = Path(stack.enter_context(TemporaryDirectory(prefix="kimi-conformance-")))
    archive = RecordingStore.create_archive(Path(settings.out), checker.results.started)
    previous = None
    if record_mode == "new_episodes":
        directory.mkdir(exist_ok=True)
        previous = ReplayClient(directory, may_be_empty=True)
    recorder = CassetteRecorder(store, archive, temporary_directory, previous)
    loop = stack.enter_context(EventLoopThread())
    if settings.reference:
        endpoint = serve_reference_endpoint(reference_target.create_server(settings, checker.profile), loop, stack)
    else:
        endpoint = open_endpoint(settings, checker.profile, settings.aliases, loop, stack)
    source = playback or stack.enter_context(HttpClient(endpoint.url, use_proxies=endpoint.use_proxies).open(loop))
    key = f"stand-in-{secrets.token_hex(12)}" if command or host not in _LOOPBACK_HOSTS else None
    failure = ""
    send = partial(previous.send_or_forward, source.send) if previous else source.send
    proxy_server = Proxy(endpoint, send, recorder.record_exchange, placeholder_key=key, host=host, port=port)
    with proxy_server.serve(loop) as listener:
        if command and key:
            failure = run_application(command, build_environment(f"{listener.url}/v1", key, endpoint.key))
        else:
            _wait_for_interrupt(f"{listener.url}/v1", key)
    files = [CaptureFile.from_path(path)._replace(content=copy) for copy, path in recorder.copies.items()]
    checker.evaluate_files(files, os.process_cpu_count() or 1)
    # A recorded response echoes the date or the id of the recorded request.
    if any(replay and replay.loose_match_count for replay in (playback, previous)):
        for record in checker.records:
            remove_rules(record, {"response.echo"})
    run_errors = list(filter(None, [recorder.write_error, *_iter_run_errors(listener, playback)]))
    notes = []
    if other_request_count := len(checker.skipped_files):
        notes.append(f"Passed on, but not judged: {pluralize(other_request_count, 'request')} to other endpoints.")
    if previous:
        notes.append(f"Replayed {recorder.replayed_count} of {pluralize(len(files), 'request')}.")
    elif settings.record and archive.directory.exists():
        if recorder.has_unserved_request or run_errors or checker.results.blockages:
            store.swap_numbered(archive)
            notes.append(f"Not every request was served, so {directory} was left as it was. See {archive.directory}.")
        else:
            notes.append(f"The earlier recording was moved to {archive.directory}.")
            if record_mode != "rewrite" and (count := recorder.restore_unrequested()):
                notes.append(f"Kept {pluralize(count, 'exchange')} that this run did not request.")
    # The command's failure is a finding only if it sent requests and the proxy itself rejected none of them.
    if failure and (not checker.records or listener.rejection_counts or (playback and playback.miss_count)):
        notes.append(failure)
        failure = ""
    notes += reference_target.iter_notes()
    if playback:
        _print_misses(playback)
        if playback.loose_match_count:
            matched = pluralize(playback.loose_match_count, "request")
            notes.append(f"{matched} matched the recording only apart from dates, times and ids.")
    is_billed = not (settings.reference or playback or recorder.replayed_count)
    checker.results = msgspec.structs.replace(
        checker.results.with_run_errors(*run_errors),
        notes=notes,
        command_failure=failure,
        lenient_request_count=reference_target.leniency_counts.total(),
        target=msgspec.structs.replace(checker.results.target, is_billed=is_billed),
    )
    server = f"a replay of {settings.replay}" if playback else describe_target(settings, endpoint, None).label
    results = checker.build_final_results(
        f"Through the proxy to {server}",
        if_empty="No request to /v1/responses passed through. The client must use OPENAI_BASE_URL.",
    )
    return results.with_notes(*describe_traffic_cost(results.spent, was_paid=is_billed))


def _print_misses(playback: ReplayClient) -> None:
    """Print a diff for requests that `playback` could not match."""
    for miss in (miss for miss in playback.first_misses if miss.nearest_file):
        lines = [f"--- the nearest request, in {miss.nearest_file}", "+++ a request that the recording lacks"]
        for change in miss.changes:
            lines += [f"@@ {change.path}", f"- {change.recorded}", f"+ {change.requested}"]
        click.echo("\n".join(map(escape_text, lines)), err=True)


def _iter_run_errors(listener: Proxy, playback: ReplayClient | None) -> Iterator[str]:
    """Yield a message for requests that `listener` rejected or `playback` lacks, and for malformed responses."""
    for (status, message), count in listener.rejection_counts.most_common(5):
        yield f"The proxy itself answered {pluralize(count, 'request')} with {status}. {truncate(message, 300)}"
    if listener.malformed_response_error:
        yield f"The server sent a reply that is not valid HTTP: {truncate(listener.malformed_response_error, 200)}."
    if playback and playback.miss_count:
        yield f"{pluralize(playback.miss_count, 'request')} had no reply in the recording. Record again."
        for miss in (miss for miss in playback.first_misses if miss.changes):
            json_path, recorded, actual = miss.changes[0]
            yield f"The nearest, in {miss.nearest_file}, has {recorded} in {json_path}, where the request has {actual}."


def _wait_for_interrupt(base_url: str, key: str | None) -> None:
    with suppress(KeyboardInterrupt):
        key_suffix = f", with the key {key}" if key else ""
        click.echo(f"The proxy is at {base_url}{key_suffix}. Ctrl-C ends it.", err=True)
        threading.Event().wait()
