"""Messages that all output formats share: summaries, defect descriptions and commands that reproduce a defect."""

import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator

from conformance.core.grouping import group_by
from conformance.core.json_values import pluralize, truncate
from conformance.results.clients import was_run_on
from conformance.results.model import Change, ClientVerdict, Defect, ExchangeLog, Results
from conformance.results.timeline import CurrentChange

# Control characters, line separators, bidirectional overrides, and what XML forbids.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
HOP_NAMES = {"front": "Between the client and the server", "back": "Between the gateway and the upstream"}
IMPACT_DESCRIPTIONS = {
    "leak": "data is exposed",
    "content": "lost or changed",
    "billing": "wrong cost or counts",
    "availability": "requests fail or stall",
    "client": "a client can break",
    "format": "only the encoding",
}
CLIENT_HEADINGS = {
    "breaks": "Clients that break",
    "may break": "Clients that may break",
    "works, with exceptions": "Clients that work except where a defect is triggered",
    "works": "Clients that work",
    "not known": "Clients that need --client for a verdict",
}


def escape_control_characters(text: object) -> str:
    """Return `text` as one line, with the characters that a terminal or a parser would interpret escaped."""
    return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", str(text))


def describe_source(results: Results) -> str:
    """Describe where `results` came from, or return an empty string for a live server."""
    if results.command == "drill":
        return ""
    if results.target.recorded:
        return f"{'a replay, ' if results.target.source == 'replay' else ''}recorded on {results.target.recorded}"
    return "a simulation, and no real service" if results.target.source == "reference" else ""


def format_summary(results: Results) -> str:
    """Count the changes in `results` for a drift run, or else its cases."""
    if not (drift := results.drift):
        return format_case_counts(results)
    if not (drift.compared or drift.changes or drift.not_compared):
        return f"There was nothing to compare with yet in {drift.against}."
    counts = f"{drift.compared:,} compared with {drift.against}, {len(drift.not_compared):,} not compared."
    if kinds := Counter(change.kind for change in drift.changes):
        return f"{', '.join(f'{count} {kind}' for kind, count in kinds.items())}; {counts}"
    return counts if drift.not_compared or results.blockages else f"No change; {counts}"


def format_case_counts(results: Results) -> str:
    """Count the cases of `results` by status."""
    statuses = Counter(case.status for case in results.cases)
    noun = "exchange" if results.command == "check" else "case"
    counts = ", ".join(f"{count:,} {status}" for status, count in statuses.most_common())
    return pluralize(len(results.cases), noun) + (f": {counts}." if counts else ".")


def format_defect_counts(results: Results) -> str:
    """Count the defects of `results`, as in "3 defects, 2 of which damage content; 1 warning"."""
    unsuppressed = [defect for defect in results.defects if defect.excused is None]
    errors = [defect for defect in unsuppressed if defect.level == "error"]
    parts = [pluralize(len(errors), "defect")] if errors else []
    if damaging_count := sum(defect.damages_content for defect in errors):
        parts[0] += (
            ", which damages content"
            if len(errors) == 1
            else f", {damaging_count} of which damage{'s' * (damaging_count == 1)} content"
        )
    if warning_count := len(unsuppressed) - len(errors):
        parts.append(pluralize(warning_count, "warning"))
    if known_count := len(results.defects) - len(unsuppressed):
        parts.append(f"{known_count} known")
    return "; ".join(parts)


def describe_trigger(results: Results, defect: Defect) -> str:
    """Return the trigger of `defect`, or else the number of cases of `results` in which it was seen."""
    if not defect.trigger:
        return f"Seen in {len(defect.cases):,} of {pluralize(len(results.cases), 'case')}." if defect.cases else ""
    return defect.trigger + (" (Inferred.)" if defect.basis == "inferred" else "")


def describe_client_effects(results: Results, problem: Defect | CurrentChange) -> dict[str, str]:
    """List the clients that failed on `problem` in `results` under "Breaks", and the suspected under "May break"."""
    effects: dict[str, list[str]] = {"Breaks": [], "May break": []}
    for name, effect in problem.breaks_clients.items():
        client = results.clients.get(name)
        if not (client and was_run_on(client, problem.cases)):
            effects["May break"].append(f"{name} ({effect})")
        elif client.verdict == "breaks":
            effects["Breaks"].append(f"{name} ({effect})")
    return {label: ", ".join(entries) for label, entries in effects.items() if entries}


def describe_defect(results: Results, defect: Defect) -> dict[str, str]:
    """Return the lines below the title of `defect` in `results`, by label."""
    lines = {"Trigger" if defect.trigger else "Cases": describe_trigger(results, defect), **defect.example.lines}
    if defect.symptoms:
        suffix = f" And {len(defect.symptoms) - 1} more like it." if len(defect.symptoms) > 1 else ""
        lines["Also"] = truncate(defect.symptoms[0], 160) + suffix
    lines |= describe_client_effects(results, defect)
    if results.command == "drill":
        lines["Harm"] = defect.harm
    lines |= {"Fix": defect.fix, "Repeat": defect.rerun}
    return {label: text for label, text in lines.items() if text}


def format_drill_lines(results: Results) -> list[str]:
    """Count the passed and failed drills of `results`, and list those that were not evaluated."""
    verdicts = Counter(drill.verdict for drill in results.drills.values())
    drills = pluralize(len(results.drills), "drill")
    lines = [f"The application survives {verdicts['survives']} of {drills}, and fails {verdicts['fails']}."]
    unevaluated = [name for name, drill in results.drills.items() if drill.verdict == "unjudged"]
    if not results.blockages:
        for reason, names in group_by(unevaluated, lambda name: results.drills[name].reason).items():
            lines.append(f"Not evaluated: {', '.join(names)}. {reason}")
    return lines


def get_client_status(client: ClientVerdict) -> str:
    """Return the key of `CLIENT_HEADINGS` for the verdict `client`."""
    if client.exceptions:
        return "works, with exceptions"
    if (client.verdict, client.basis) == ("breaks", "inferred"):
        return "may break"
    return "not known" if client.verdict == "unknown" else client.verdict


def format_client_lines(results: Results) -> list[str]:
    """List the clients of `results` by status, and by whether they were run."""
    if all(client.verdict == "unknown" for client in results.clients.values()):
        return []
    names = defaultdict(list)
    for name, client in results.clients.items():
        names[get_client_status(client)].append(name if client.basis == "run" else f"{name} (not run)")
    return [f"{heading}: {', '.join(names[status])}." for status, heading in CLIENT_HEADINGS.items() if names[status]]


def format_content_verdict(results: Results) -> str:
    """State whether `results` shows lost or changed content."""
    sentences = {"survives": "Content survives", "damaged": "Content is damaged", "unknown": "Content is not evaluated"}
    return f"{sentences[results.content.verdict]}. {results.content.reason}"


def format_feature_lines(results: Results) -> Iterator[str]:
    """List the features of `results` that are not offered, and those that were not evaluated."""
    for state, title in (("not offered", "Not offered"), ("unjudged", "Not evaluated")):
        model_counts = Counter(
            verdict.feature for verdict in results.features if verdict.state == state and verdict.is_tested
        )
        names = [
            name if count == len(results.models) else f"{name} (on {count} of {len(results.models)} models)"
            for name, count in model_counts.items()
        ]
        if names:
            yield f"{title}: {', '.join(names)}."


def format_overview(results: Results) -> list[str]:
    """Return the lines that follow the verdict of `results` in the terminal and in Markdown."""
    if results.is_a_recheck:
        summary = f"Only examples were sent: {len(results.fixed)} fixed."
        return [summary if results.exit_code else f"{summary} Run the whole suite to be sure of the rest."]
    if results.drills:
        return (
            [] if all(drill.verdict == "unjudged" for drill in results.drills.values()) else format_drill_lines(results)
        )
    if results.drift:
        return [format_summary(results), *_format_last_checked(results.drift.last_checked)]
    if not (results.cases or results.coverage):
        return [format_case_counts(results)]
    has_content_verdict = results.command == "run" or results.content.verdict != "unknown"
    lines = [
        format_content_verdict(results) if has_content_verdict else "",
        *format_client_lines(results),
        *format_feature_lines(results),
        format_case_counts(results),
        format_feature_coverage(results),
    ]
    return list(filter(None, lines))


def _format_last_checked(day_by_feature: dict[str, str]) -> list[str]:
    """Return one line for each day in `day_by_feature`, with the features that were last checked in full then."""
    return [
        f"Last checked in full {f'on {day}' if day else 'at an unknown time'}: {', '.join(features)}."
        for day, features in sorted(group_by(day_by_feature, day_by_feature.__getitem__).items(), reverse=True)
    ]


def get_next_step(results: Results) -> tuple[str, str]:
    """Return the advice after the drift run `results`, and the command for it. Either may be empty."""
    drift = results.drift
    if drift and drift.is_first and results.defects:
        return "The snapshot includes these defects, so later runs report only changes. `run` fails on errors.", ""
    if not drift or not drift.changes:
        return "", ""
    if drift.accepted:
        return f"These changes were accepted. Commit {drift.against}, so that later runs compare with it.", ""
    advice = "If a change breaks your clients, adapt them or tell the vendor; it is reported until it is accepted."
    if drift.is_of_a_page or results.target.source == "captures":
        required_options = "--accept and --known FILE" if drift.is_of_a_page else "--accept"
        return f"{advice} To accept it, run the same command with {required_options}.", ""
    command = shlex.join(
        ["kimi-conformance", "drift", drift.against, *(drift.options or results.target.options), "--accept"]
    )
    return f"{advice} To accept the current behavior, run:", escape_control_characters(command)


def is_live(results: Results) -> bool:
    """Return whether the requests of `results` reached a real, billed model."""
    return results.target.source == "live" and not results.target.upstream


def format_usage(results: Results) -> str:
    """Return the token usage and cost of `results`, or an empty string if the run was not billed."""
    usage = results.spent
    if not usage.requests or not is_live(results) or results.is_a_recheck:
        return ""
    token_counts = (
        f"{pluralize(usage.requests, 'request')}, "
        f"{usage.input_tokens:,} input and {usage.output_tokens:,} output tokens"
    )
    searches = f", {usage.searches} searches" if usage.searches else ""
    price = "price unknown" if usage.dollars is None else f"about ${usage.dollars:.2f}"
    return f"{token_counts}{searches}: {price}"


def format_feature_coverage(results: Results) -> str:
    """Summarize the feature combinations that `results` covered, or return an empty string if it has no coverage."""
    if not (coverage := results.coverage):
        return ""
    rejected = f"; the server rejected {len(coverage.rejected_features):,}" if coverage.rejected_features else ""
    return (
        f"Coverage: {coverage.sent_count:,} of {coverage.feasible_count:,} feasible {coverage.strength}-way "
        f"combinations of {pluralize(coverage.feature_count, 'feature')}{rejected}."
    )


def format_schema_coverage(results: Results) -> str:
    """Summarize how much of the request schema the accepted requests of `results` covered."""
    nouns = {"branch": "oneOf branches", "value": "enum values", "field": "fields"}
    return ", ".join(
        f"{coverage.total - len(coverage.missed)} of {coverage.total} {nouns.get(kind, kind)}"
        for kind, coverage in results.reach.items()
    )


def describe_change(change: Change) -> str:
    """Format the old and the new value of `change`."""
    return f"{change.before} → {change.after}" + (" (unstable: the shapes alternate)" if change.unstable else "")


def format_log(log: ExchangeLog) -> Iterator[str]:
    """Yield the request and the response in `log` as lines of text."""
    yield f"{HOP_NAMES[log.hop]}:"
    yield from (f"> {line}" for line in [log.url, *log.request.split("\n")] if line)
    yield f"< {log.status or 'no response'} {log.ending}".rstrip()
    yield from (f"< {name}: {value}" for name, value in log.headers.items())
    yield from (f"< {line}" for line in log.body.split("\n") if line)
    for row in log.rows:
        yield f"< … {row.folded:,} {row.name}" if row.folded else f"< {row.name} {row.text}"


def build_curl_command(results: Results, log: ExchangeLog) -> str:
    """Return a curl command that resends the request in `log` to the target of `results`, if that is possible.

    The command names the API key's variable and never contains the key.
    """
    target = results.target
    # With --upstream or --reference, the reference server has stopped by the time the command runs.
    if target.upstream or target.source not in ("live", "captures") or log.hop == "back":
        return ""
    if not (log.request and log.request_is_whole and log.url.startswith(("http://", "https://"))):
        return ""
    words = [_quote_except_variables(target.url) if target.source == "live" else _quote_text(log.url)]
    if log.credentials and not any(header.lower().startswith("authorization:") for header in target.headers):
        variable = target.key_variable or ""
        words.append(f'-H "Authorization: Bearer ${variable if variable.isidentifier() else "API_KEY"}"')
    words += [f"-H {_quote_except_variables(header)}" for header in target.headers]
    # Line breaks between JSON tokens are whitespace. Inside strings, `_quote_text` writes valid JSON escapes.
    body = _quote_text(re.sub(r"[\r\n\t]+", " ", log.request))
    return f"curl -iN --globoff {' '.join(words)} -H 'Content-Type: application/json' --data-raw {body}"


def _quote_text(text: str) -> str:
    """Quote `text` for a shell, with its control characters escaped."""
    return shlex.quote(escape_control_characters(text))


def _quote_except_variables(text: str) -> str:
    """Quote `text` for a shell, which still expands each `${VARIABLE}`."""
    segments = re.split(r"(\$\{\w+\})", text, flags=re.ASCII)
    return "".join(
        f'"{segment}"' if index % 2 else _quote_text(segment) for index, segment in enumerate(segments) if segment
    )
