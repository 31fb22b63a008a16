"""The `rules` command, which prints the catalog of rules and spec requirements."""

import click

from conformance.cli import options
lazy from conformance.reporting import rule_catalog
lazy from conformance.spec.profile import DEFAULT_PROFILE, load_profile


@click.command()
@click.argument("name", metavar="[ID]", required=False)
@click.option("--clauses", is_flag=True, help="List the requirements of the vendor's spec instead.")
@click.option("--markdown", is_flag=True, help="Print both as one Markdown page.")
@options.profile
def rules(name: str | None, clauses: bool, markdown: bool, profile: str | None) -> None:
    """List the rules, or explain one rule or clause."""

    if markdown:
        click.echo(rule_catalog.render_rules_page(), nl=False)
        return
    contract = load_profile(profile or DEFAULT_PROFILE)
    if name:
        click.echo("\n".join(rule_catalog.explain_rule_or_clause(name, contract)))
    else:
        click.echo("\n".join(rule_catalog.list_clauses() if clauses else rule_catalog.list_rules(contract)))
