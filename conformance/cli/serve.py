"""The `serve` command, which runs the reference server until it is interrupted."""

import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from conformance.cli import options
from conformance.core.errors import CannotJudge
lazy from conformance.reference_server.control import read_script_file
lazy from conformance.reference_server.faults import FAULTS
lazy from conformance.reference_server.realism import Account
lazy from conformance.reference_server.server import ReferenceServer
lazy from conformance.rules.evaluation import RULES
lazy from conformance.spec.profile import DEFAULT_PROFILE, load_profile


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 selects a free port.")
@click.option("--api-key", metavar="KEY", help="Require this key. Without it, every request is served.")
@click.option("--seed", type=int, default=0, help="The seed of the simulated model.")
@click.option(
    "--latency",
    type=click.FloatRange(0, 3600),
    metavar="SECONDS",
    help="The delay of each response.  [default: 0, or 1 if realistic]",
)
@click.option("--fault", "faults", metavar="NAME", multiple=True, help="Inject this contract violation. Repeatable.")
@click.option("--list-faults", is_flag=True, help="List the faults, with the rule that each violates.")
@options.profile
@click.option("--strict-requests", is_flag=True, help="Reject requests that the vendor's spec does not allow.")
@click.option("--script", type=click.Path(path_type=Path), help="A JSON or YAML list of responses and errors to send.")
@click.option("--realistic", is_flag=True, help="Simulate rate limits, overloads, latency and model errors.")
@click.option("--requests-per-minute", type=click.IntRange(1), help="With --realistic.  [default: 100]")
@click.option("--tokens-per-minute", type=click.IntRange(1), help="With --realistic.  [default: 500000]")
@click.option(
    "--at-once", "max_concurrency", type=click.IntRange(1), help="With --realistic: concurrent requests.  [default: 50]"
)
def serve(list_faults: bool, profile: str | None, script: Path | None, realistic: bool, **option_values: Any) -> None:
    """Serve the reference implementation of the API."""

    if list_faults:
        for name in FAULTS:
            click.echo(
                f"{name:<38} {', '.join(rule_id for rule_id, rule in RULES.items() if name in rule.detected_faults)}"
            )
        return
    scripts = read_script_file(script) if script else []
    limits = {
        name: limit
        for name in ("requests_per_minute", "tokens_per_minute", "max_concurrency")
        if (limit := option_values.pop(name))
    }
    if limits and not realistic:
        raise CannotJudge("An account's limits need --realistic.")
    if option_values["latency"] is None:
        option_values["latency"] = 1 if realistic else 0
    account = Account(**limits) if realistic else None
    server = ReferenceServer(profile=load_profile(profile or DEFAULT_PROFILE), account=account, **option_values)
    server.service.scripts += scripts
    with suppress(KeyboardInterrupt), server.serve_in_thread():
        click.echo(f"The reference server is at {server.url}/v1")
        threading.Event().wait()
