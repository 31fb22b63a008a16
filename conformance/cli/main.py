"""The entry point of `kimi-conformance`: registers the subcommands and maps errors to exit statuses."""

import gc
import signal
import sys
import traceback

import click

from conformance.cli import check, demo, drift, drill, install, proxy, report, rules, run, serve, show
from conformance.core.errors import CannotJudge, format_error
from conformance.core.version import __version__
lazy from conformance.reporting.messages import escape_control_characters


@click.group(
    commands=[
        *(run.run, check.check_command, proxy.proxy, drill.drill, drift.drift, report.report, show.show),
        *(serve.serve, rules.rules, demo.demo, install.install_clients, install.install_vocabulary),
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
)
@click.version_option(__version__, prog_name="kimi-conformance")
def cli() -> None:
    """Conformance and contract tests for the Kimi Responses API.

    Exit status: 0 conforms, 1 violations or drift, 2 could not judge.
    """


def main() -> None:
    """Configure the process, run the command line in `sys.argv`, and exit with its status."""
    # Evaluation allocates millions of short-lived objects and creates few reference cycles.
    gc.set_threshold(50_000)
    # Treat a cancelled job or a closed terminal like Ctrl-C, so that partial results are written.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    status = run_cli(sys.argv[1:])
    try:
        sys.stdout.flush()
    except OSError as error:
        click.echo(f"Cannot write standard output: {error.strerror}.", err=True)
        # Otherwise Python flushes it again at exit, and exits with 120.
        sys.stdout = None
        status = 2
    # Skip the garbage collection at exit, which would traverse every module.
    gc.freeze()
    sys.exit(status)


def run_cli(arguments: list[str]) -> int:
    """Run the command line in `arguments` and return its exit status. An error is printed, and gives 2."""
    try:
        return int(cli(arguments, standalone_mode=False, prog_name="kimi-conformance") or 0)
    except click.ClickException as error:
        error.show()
    except click.Abort:
        click.echo("Interrupted.", err=True)
    except (CannotJudge, OSError) as error:
        click.echo(f"Cannot judge: {escape_control_characters(format_error(error))}", err=True)
    except SystemExit as error:
        # Click exits with 1 if standard output is a closed pipe, and with 0 after shell completion.
        return 2 if error.code else 0
    except Exception:
        # Python exits with 1 on a crash, which here would mean that the server does not conform.
        traceback.print_exc()
    return 2
