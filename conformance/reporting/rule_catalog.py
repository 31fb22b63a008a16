"""Lists and explains rules and clauses, for the `rules` command and for docs/rules.md."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import groupby

from conformance.core.errors import CannotJudge
from conformance.rules.evaluation import RULES
from conformance.rules.registry import IMPACTS
from conformance.spec.profile import Profile, list_bundled_profiles, load_profile
from conformance.spec.requirements import load_requirements

_PAGE_INTRODUCTION = f"""\
# Rules and clauses

`nox -s docs` writes this page from the rules and from `openapi/clauses.toml`. `kimi-conformance rules ID` prints one
entry.

An **error** contradicts the vendor page or breaks real clients. A **warning** is suspect, or the page is unclear;
`--strict` fails on those too. The basis is the page's *schema*, its *prose*, or the Responses *protocol* that it names.
The **impact** orders defects, worst first: {", ".join(IMPACTS)}."""
_RULE_TABLE_HEADER = "| Rule | Level | Impact | Basis, clause | Expected | Otherwise |\n|---|---|---|---|---|---|"


def _get_rule_ids(clause: str) -> list[str]:
    return sorted(rule.id for rule in RULES.values() if rule.clause == clause)


def list_rules(profile: Profile) -> Iterator[str]:
    """Yield one line for each rule, with its level under `profile`."""
    for _, rule in sorted(RULES.items()):
        yield f"{rule.id:<30} {profile.rules.get(rule.id, rule.level):<8} {rule.impact:<13} {rule.description}"


def list_clauses() -> Iterator[str]:
    """Yield the description of every clause."""
    for name in load_requirements():
        yield from (*_describe_clause(name), "")


def explain_rule_or_clause(name: str, profile: Profile) -> Iterator[str]:
    """Yield the description of the rule or clause `name` under `profile`. Raise CannotJudge if there is none."""
    name = name.strip().lower()
    if rule := RULES.get(name):
        yield f"{rule.id}: {profile.rules.get(name, rule.level)} under {profile.name}, based on the {rule.basis}"
        yield from (f"  Expected: {rule.description}", f"  Otherwise: {rule.consequence}", f"  Impact: {rule.impact}")
        yield f"  Fix: {rule.fix}\n" if rule.fix else ""
        yield from _describe_clause(rule.clause)
    elif name in load_requirements():
        yield from _describe_clause(name)
    else:
        suggestion = "".join(
            f" Did you mean {match}?" for match in get_close_matches(name, [*RULES, *load_requirements()], 1)
        )
        raise CannotJudge(f"There is no rule or clause {name!r}.{suggestion}")


def _describe_clause(name: str) -> Iterator[str]:
    clause = load_requirements()[name]
    yield f"Clause {name}: {clause.text}"
    details = {
        "Rules": ", ".join(_get_rule_ids(name)),
        "Cases": ", ".join(clause.scenarios),
        "Unobservable": clause.unobservable,
    }
    yield from (f"  {label}: {text}" for label, text in details.items() if text)


def render_rules_page() -> str:
    """Return the content of docs/rules.md."""
    profiles = [load_profile(name) for name in list_bundled_profiles()]
    lines = [_PAGE_INTRODUCTION]
    for area, rule_ids in groupby(sorted(RULES), lambda rule_id: rule_id.partition(".")[0]):
        lines.append(f"\n## {area}\n\n{_RULE_TABLE_HEADER}")
        for rule in map(RULES.__getitem__, rule_ids):
            others = "".join(
                f"; {profile.rules[rule.id]} under `{profile.name}`" for profile in profiles if rule.id in profile.rules
            )
            lines.append(
                f"| `{rule.id}` | {rule.level}{others} | {rule.impact} | {rule.basis}, "
                f"`{rule.clause}` | {rule.description} | {rule.consequence} |"
            )
    lines.append("\n## Clauses\n\n| Clause | Requirement | Checked by |\n|---|---|---|")
    for name, clause in load_requirements().items():
        checks = [f"`{rule_id}`" for rule_id in _get_rule_ids(name)] + [
            f"cases `{pattern}`" for pattern in clause.scenarios
        ]
        lines.append(f"| `{name}` | {clause.text} | {', '.join(checks) or f'Unobservable. {clause.unobservable}'} |")
    return "\n".join(lines) + "\n"
