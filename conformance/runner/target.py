"""Opens the endpoint and the upstream of a run, and describes the target for reports."""

import secrets
from contextlib import ExitStack
from typing import Any

from msgspec.structs import asdict, replace

from conformance.core.errors import CannotJudge
from conformance.core.json_values import pluralize
from conformance.recording.redaction import sanitize_url
from conformance.results.model import Target
from conformance.runner.manifest import Manifest
from conformance.runner.round_trips import RoundTripSender
from conformance.runner.settings import Settings, format_arguments
from conformance.runner.upstream import GRACE_SECONDS, RemoteCaptureRegistry, Upstream
from conformance.spec.openapi import RESPONSES_PATH, get_server_urls
from conformance.spec.profile import DEFAULT_PROFILE, Profile
from conformance.transport.endpoint import (
    Endpoint,
    build_endpoint,
    read_environment_variable,
    replace_secrets_with_variables,
)
from conformance.transport.event_loop import EventLoopThread
from conformance.transport.http_client import HttpClient, Timeouts
lazy from conformance.reference_server.server import ReferenceServer

_STREAM_CLOSE_TIMEOUT_SECONDS = 3
_REPEATED_OPTIONS = (
    "model",
    "scenarios",
    "without",
    "profile",
    "upstream",
    "upstream_key_env",
    "second_key_env",
    "seed",
)


def open_sender(settings: Settings, profile: Profile, aliases: dict[str, str], stack: ExitStack) -> RoundTripSender:
    """Open the event loop, the upstream and the connections to the target of `settings`, until `stack` closes."""
    loop = stack.enter_context(EventLoopThread())
    upstream = _open_upstream(settings, profile, aliases, loop, stack)
    endpoint = open_endpoint(settings, profile, aliases, loop, stack, upstream)
    http_client = stack.enter_context(HttpClient(endpoint.url, use_proxies=endpoint.use_proxies).open(loop))
    # A gateway is under far more load than a vendor, so it gets more time to close a stream.
    close_timeout = GRACE_SECONDS if upstream else _STREAM_CLOSE_TIMEOUT_SECONDS
    timeouts = Timeouts(settings.timeout, settings.idle_timeout, close_timeout)
    return RoundTripSender(endpoint, http_client, loop, timeouts, upstream)


def _open_upstream(
    settings: Settings, profile: Profile, aliases: dict[str, str], loop: EventLoopThread, stack: ExitStack
) -> Upstream | None:
    """Start or connect to the upstream that --upstream names, if any. It is closed with `stack`."""
    if settings.upstream is None:
        return None
    address = str(settings.upstream).strip()
    models_by_alias = {alias: name for name, alias in aliases.items()}
    key = None
    if settings.upstream_key_env:
        key = read_environment_variable(settings.upstream_key_env, "the upstream's key")
    # A gateway that checks keys refuses the default.
    second_key = "sk-of-another-user-0"
    if settings.second_key_env:
        second_key = read_environment_variable(settings.second_key_env, "another user's key")
    if "://" in address:
        url = sanitize_url(build_endpoint(address, None, {}, {}).url).removesuffix(RESPONSES_PATH)
        sender = stack.enter_context(HttpClient(url, use_proxies=False).open(loop))
        return Upstream(url, key, RemoteCaptureRegistry(url, key, sender), models_by_alias, second_key)
    host, _, port = address.rpartition(":")
    if not (port.isascii() and port.isdigit() and int(port) < 65536):
        raise CannotJudge("--upstream takes a port, such as 8000 or 0.0.0.0:8000, or the URL of a running `serve`.")
    if settings.reference:
        key = key or _generate_key()
    host = host.strip("[]") or "127.0.0.1"
    server = create_reference_server(settings, profile, aliases, api_key=key, host=host, port=int(port))
    stack.enter_context(server.serve(loop))
    url = server.url.replace("0.0.0.0", "127.0.0.1").replace("[::]", "[::1]")
    return Upstream(url, key, server.captures, models_by_alias, second_key)


def create_reference_server(
    settings: Settings, profile: Profile, aliases: dict[str, str], **options: Any
) -> ReferenceServer:
    """Return a reference server for `settings`, `profile` and `aliases`, with a random key unless `options` has one."""
    defaults: dict[str, Any] = {
        "seed": settings.seed or 0,
        "faults": settings.fault,
        "api_key": _generate_key(),
        "aliases": {alias: name for name, alias in aliases.items()},
    }
    return ReferenceServer(profile=profile, **defaults | options)


def serve_reference_endpoint(server: ReferenceServer, loop: EventLoopThread, stack: ExitStack) -> Endpoint:
    """Run `server` on `loop` until `stack` closes, and return its endpoint."""
    stack.enter_context(server.serve(loop))
    return Endpoint(server.url + RESPONSES_PATH, server.service.api_key, use_proxies=False)


def _generate_key() -> str:
    return f"sk-{secrets.token_hex(12)}"


def open_endpoint(
    settings: Settings,
    profile: Profile,
    aliases: dict[str, str],
    loop: EventLoopThread,
    stack: ExitStack,
    upstream: Upstream | None = None,
) -> Endpoint:
    """Return the endpoint that `settings` names. An embedded reference server is closed with `stack`."""
    if settings.replay:
        return Endpoint("http://replay.invalid/v1/responses", use_proxies=False)
    if settings.reference and upstream:
        # With no gateway between them, both sides are the same exchange.
        return Endpoint(upstream.url + RESPONSES_PATH, upstream.key, use_proxies=False)
    if settings.reference:
        return serve_reference_endpoint(create_reference_server(settings, profile, aliases), loop, stack)
    base_url = (profile.base_url or get_server_urls()[0]) if settings.base_url is None else settings.base_url
    endpoint = build_endpoint(base_url, settings.api_key_env, settings.headers, profile.key_variables)
    # A header or the path may hold a model's name, and the rules must see that name unredacted.
    return replace(
        endpoint,
        secret_values=[value for value in endpoint.secret_values if value not in aliases.values()],
        model_names=" ".join(aliases.values()),
    )


def describe_target(settings: Settings, endpoint: Endpoint, replay_manifest: Manifest | None) -> Target:
    """Return the target's label, and the redacted command-line options that repeat the run."""
    if replay_manifest:
        options = [f"--replay={settings.replay}"]
        return Target("replay", replay_manifest.recorded_from, options=options, recorded=replay_manifest.started[:10])
    values = asdict(settings)
    if "://" in (upstream := str(settings.upstream)):
        values["upstream"] = sanitize_url(upstream)
    if settings.profile == DEFAULT_PROFILE:
        values["profile"] = None
    options = format_arguments(_REPEATED_OPTIONS, values)
    if settings.suite == "deep":
        options.append("--suite=deep")
    if settings.reference:
        faults = [f"--fault={name}" for name in settings.fault]
        label = "the reference server" + (f" with {pluralize(len(faults), 'fault')}" if faults else "")
        return Target("reference", label, options=["--reference", *faults, *options])
    if endpoint.key_variable:
        options.insert(0, f"--api-key-env={endpoint.key_variable}")
    headers = [f"{name}: {replace_secrets_with_variables(value, endpoint)}" for name, value in settings.headers.items()]
    url = replace_secrets_with_variables(endpoint.url, endpoint)
    location, question_mark, query = url.partition("?")
    base_url = location.removesuffix("/v1/responses")
    options = [f"--base-url={base_url}{question_mark}{query}", *(f"--header={header}" for header in headers), *options]
    return Target("live", settings.label or base_url, url, endpoint.key_variable, options, headers=headers)
