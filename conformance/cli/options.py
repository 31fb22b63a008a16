"""Click options shared by commands. Their defaults are in Settings, so that pyproject.toml can override them."""

from collections.abc import Callable
from typing import Any

import click

lazy from conformance.runner.settings import Settings, load_settings

Option = Callable[[Callable[..., Any]], Callable[..., Any]]


def _combine_options(*options: Option) -> Option:
    """Return one decorator that applies `options`, in the order in which `--help` lists them."""

    def decorate(command: Callable[..., Any]) -> Callable[..., Any]:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


out: Option = click.option("--out", metavar="DIR", help="Where to write the outputs.  [default: reports/latest]")
profile: Option = click.option(
    "--profile", metavar="NAME|FILE", help="The contract: evolink (the default), moonshot, openai, or your own file."
)
model: Option = click.option(
    "--model",
    metavar="NAME[=ALIAS]",
    multiple=True,
    help="A model, and the server's name for it. Repeatable.",
)

fail_on: Option = click.option(
    "--fail-on",
    metavar="IMPACT",
    help="Fail only on defects of this impact or a worse one: leak, content, billing, availability, client or format."
    "  [default: format]",
)

gate: Option = _combine_options(
    click.option("--baseline", metavar="FILE", help="A TOML file of known failures."),
    click.option(
        "--update-baseline", is_flag=True, help="Update the baseline from this run. Its reasons are preserved."
    ),
    click.option("--strict", is_flag=True, help="Fail on warnings too."),
    click.option("--rule", metavar="ID", multiple=True, help="Count only the findings of this rule. Repeatable."),
)

server = _combine_options(
    click.option(
        "--base-url",
        metavar="URL",
        help="The server to test. With no target: EvoLink, with the key in EVOLINK_API_KEY.",
    ),
    click.option("--api-key-env", metavar="NAME", help="The environment variable that holds the key."),
    click.option(
        "--header",
        metavar="'NAME: VALUE'",
        multiple=True,
        help="An extra header. ${VAR} in it is read from the environment.",
    ),
    click.option("--replay", metavar="DIR", help="Replay a recording, and send no requests."),
    click.option("--reference", is_flag=True, help="Use the built-in reference server."),
    click.option("--fault", metavar="NAME", multiple=True, help="Inject a fault into the reference server."),
    click.option("--target", metavar="NAME", help="A target from [tool.kimi-conformance.targets] in pyproject.toml."),
    click.option("--label", help="The server's name in reports and recordings.  [default: its URL]"),
    click.option("--record", metavar="DIR", help="Save the traffic as a recording."),
    profile,
    model,
)

run_options = _combine_options(
    server,
    click.option(
        "--client",
        metavar="NAME",
        multiple=True,
        help="Also run a real client, such as codex, or `all` that are installed.",
    ),
    click.option(
        "--upstream",
        metavar="[HOST:]PORT|URL",
        help="Check both sides of a gateway: host the reference server on this port, or use a running `serve`.",
    ),
    click.option(
        "--upstream-key-env",
        metavar="NAME",
        help="The variable that holds the upstream's key. By default any key is accepted.",
    ),
    click.option(
        "--second-key-env",
        metavar="NAME",
        help="The variable that holds another user's key for the gateway, to test that users share no state.",
    ),
    click.option(
        "--suite", type=click.Choice(["smoke", "standard", "deep"], case_sensitive=False), help="[default: standard]"
    ),
    click.option("--only", metavar="PATTERN", multiple=True, help="Run only these cases, or this feature."),
    click.option("--skip", metavar="PATTERN", multiple=True, help="Skip these cases, or this feature."),
    click.option("--include", metavar="PATTERN", multiple=True, help="Add cases that are not in the suite."),
    click.option("--scenarios", metavar="PATH", multiple=True, help="A file or directory of your own scenarios."),
    click.option("--without", metavar="FEATURE", multiple=True, help="A feature that the server may reject."),
    click.option("--seed", type=int, help="For generated requests, and for the reference server's model."),
    click.option("--resume", is_flag=True, help="Run only what the last run in --out left unfinished."),
    click.option(
        "--max-requests", type=int, metavar="N", help="[default: 60 for smoke, 800 for standard, 3000 for deep]"
    ),
    click.option(
        "--max-tokens",
        type=int,
        metavar="N",
        help="The budget of output tokens.  [default: 150000; none with --upstream]",
    ),
    click.option("--concurrency", type=int, metavar="N", help="Concurrent requests.  [default: 8; 4 for smoke]"),
    click.option("--rate", type=float, metavar="N", help="At most this many requests a minute."),
    click.option("--timeout", type=float, metavar="SECONDS", help="For a complete response.  [default: 900]"),
    click.option(
        "--idle-timeout", type=float, metavar="SECONDS", help="Between two chunks of a response.  [default: 300]"
    ),
    click.option("--retries", type=int, metavar="N", help="After a 429, a 5xx or a reset.  [default: 3]"),
    click.option(
        "--backoff", type=float, metavar="SECONDS", help="The first retry delay, which then doubles.  [default: 1]"
    ),
    click.option("--wait", type=float, metavar="SECONDS", help="How long to wait for the server to start."),
    click.option("--dry-run", is_flag=True, help="Print the plan and its maximum cost, and send no requests."),
    out,
)


def build_settings(
    options: dict[str, Any], defaults: dict[str, Any] | None = None, *, for_an_application: bool = False
) -> Settings:
    """Build settings from the `options` that the user passed, then pyproject.toml, then `defaults`."""
    explicit_options = {
        name.replace("_", "-"): list(value) if isinstance(value, tuple) else value
        for name, value in options.items()
        if value is not None and value is not False and value != ()
    }
    return load_settings(explicit_options, defaults, is_for_application=for_an_application)
