"""The `install-clients` and `install-vocabulary` commands, which download optional components."""

import click

from conformance.core.errors import CannotJudge
lazy from conformance.clients import catalog
lazy from conformance.core import tokenizer
lazy from conformance.core.files import write_atomically
lazy from conformance.recording.redaction import sanitize_url
lazy from conformance.transport.http_client import fetch_document


@click.command("install-clients")
@click.argument("names", metavar="[NAME]...", nargs=-1)
def install_clients(names: tuple[str, ...]) -> None:
    """Install the real clients for `run --client`, outside this environment. The default is all seven."""

    clients = catalog.parse_client_names(list(names) or ["all"])
    catalog.install_clients_locally(clients)
    click.echo(f"Installed {', '.join(client.name for client in clients)} in {catalog.get_clients_directory()}.")


@click.command("install-vocabulary")
@click.option("--url", metavar="URL", help="A mirror of the file.  [default: Moonshot's repository on GitHub]")
def install_vocabulary(url: str | None) -> None:
    """Download Kimi's tokenizer vocabulary, which is needed to verify the token counts of responses."""

    path = tokenizer.get_tokenizer_cache_path()
    url = url or tokenizer.URL
    if path.is_file() and tokenizer.has_valid_checksum(path.read_bytes()):
        click.echo(f"Kimi's vocabulary is already installed in {path}.")
        return
    data = fetch_document(url, tokenizer.MAX_FILE_BYTES, timeout_seconds=300)
    if not tokenizer.has_valid_checksum(data):
        raise CannotJudge(f"{sanitize_url(url)} is not Kimi's vocabulary: its SHA-256 differs. Nothing was installed.")
    write_atomically(path, data)
    click.echo(f"Installed Kimi's vocabulary in {path}.")
