"""Computes a verdict for each real client, from running it or from the measured effect of each finding."""

import shlex
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from msgspec.structs import replace

from conformance.clients.catalog import CLIENTS
from conformance.clients.compatibility import Effect, get_client_effect
from conformance.core.grouping import deduplicate
from conformance.core.json_values import truncate
from conformance.results.evidence import take_case_ids
from conformance.results.model import Case, ClientVerdict, Finding, Results
from conformance.rules.evaluation import RULES
from conformance.rules.registry import get_category


class ClientImpact:
    """Determines which clients the errors in `results` break."""

    def __init__(self, results: Results) -> None:
        errors = results.server_errors
        # Many findings share few distinct errors.
        self._get_effects = cache(self._compute_effects)
        client_by_case_name = {f"{kind}.{name}": name for name in CLIENTS for kind in ("client", "shaped")}
        self._client_by_case = {
            case.id: client_by_case_name[case.name] for case in results.cases if case.name in client_by_case_name
        }
        self._subjects_by_rule: dict[str, set[str]] = defaultdict(set)
        for finding in errors:
            self._subjects_by_rule[finding.rule].update(finding.subjects)
        passed_cases = {
            case.id for case in results.cases if case.name.startswith("client.") and case.outcome == "concluded"
        }
        passed_cases &= self._client_by_case.keys() - {
            finding.case for finding in errors if is_client_rule(finding.rule)
        }
        # An error that the client tolerated on this server overrides the effect measured elsewhere.
        self._tolerated = {
            (self._client_by_case[finding.case], finding.rule, subject)
            for finding in errors
            if finding.case in passed_cases
            for subject in finding.subjects
        }

    def get_effect(self, client: str, rule: str, subject: str) -> Effect | None:
        """Return the effect on `client` of a violation of `rule` in `subject`, or None if it is unknown."""
        if (client, rule, subject) in self._tolerated:
            return "works"
        return get_client_effect(client, rule, subject, self._subjects_by_rule[rule])

    def get_broken_clients(self, errors: Iterable[tuple[str, str, str]]) -> dict[str, str]:
        """Return the effect on each client that `errors` break. An error is a rule id, a subject and a case id."""
        distinct = frozenset((rule, subject, self._client_by_case.get(case, "")) for rule, subject, case in errors)
        return self._get_effects(distinct)

    def _compute_effects(self, distinct: frozenset[tuple[str, str, str]]) -> dict[str, str]:
        broken: dict[str, str] = {}
        for rule, subject, sender in sorted(distinct):
            if is_client_rule(rule):
                broken[subject] = RULES[rule].client_effect or "crashes"
                continue
            for name in CLIENTS:
                if (effect := self.get_effect(name, rule, subject)) and effect != "works":
                    broken.setdefault(name, effect)
            if sender and get_category(rule) == "content":
                broken.setdefault(sender, "wrong content")
        return dict(sorted(broken.items()))


def is_client_rule(rule: str) -> bool:
    """Return whether `rule` reports the failure of a real client."""
    return rule in RULES and RULES[rule].feature == "clients"


def was_run_on(client: ClientVerdict, case_ids: list[str]) -> bool:
    """Return whether `client` was run in one of `case_ids`."""
    return client.basis == "run" and not set(client.cases).isdisjoint(case_ids)


def _is_output_limit_error(finding: Finding) -> bool:
    """Cases set a small output limit to save cost, which a real client does not."""
    return finding.feature == "limits" or get_category(finding.rule) == "truncation"


def evaluate_clients(results: Results) -> Results:
    """Return `results` with a verdict for each client, and with the clients that each finding breaks."""
    client_impact, findings = ClientImpact(results), []
    for finding in results.findings:
        subjects = finding.subjects if finding.is_server_error else ()
        broken_clients = client_impact.get_broken_clients((finding.rule, subject, finding.case) for subject in subjects)
        findings.append(replace(finding, breaks_clients=broken_clients))
    results = replace(results, findings=findings)
    # Drills test the user's application, not a server.
    if not results.cases or results.command == "drill":
        return results
    return replace(results, clients={name: _compute_verdict(name, results, client_impact) for name in CLIENTS})


def _compute_verdict(name: str, results: Results, client_impact: ClientImpact) -> ClientVerdict:
    verdict = _evaluate_client_run(name, results) or _infer_verdict(name, results, client_impact)
    breaking = [defect for defect in results.defects if name in defect.breaks_clients]
    # Defects that occurred in the client's cases come first.
    breaking.sort(key=lambda defect: set(verdict.cases).isdisjoint(defect.cases))
    defect_ids, exceptions = [defect.id for defect in breaking], []
    if verdict.verdict == "works":
        # Content that the server damages is damaged for every client.
        damaging = [
            defect.id
            for defect in results.defects
            if defect.damages_content and defect.side == "server" and not all(map(is_client_rule, defect.rules))
        ]
        exceptions = deduplicate(defect_ids + damaging)
    command = _build_client_command(name, results) if verdict.basis == "inferred" else ""
    return replace(verdict, defects=defect_ids, exceptions=exceptions, settle=command)


def _get_case_errors(cases: list[Case], results: Results) -> list[Finding]:
    ids = {case.id for case in cases}
    return [finding for finding in results.server_errors if finding.case in ids]


def _evaluate_client_run(name: str, results: Results) -> ClientVerdict | None:
    client_cases = [case for case in results.cases if case.name == f"client.{name}" and case.outcome == "concluded"]
    if not client_cases:
        return None
    errors = _get_case_errors(client_cases, results)
    if client_errors := [finding for finding in errors if is_client_rule(finding.rule)]:
        return ClientVerdict(
            "breaks",
            "run",
            client_errors[0].message,
            [finding.rule for finding in client_errors],
            cases=take_case_ids(client_cases),
        )
    reason = "Asked for an answer, a tool loop and a second turn, it did not crash, hang or get wrong content."
    if name == "codex" and "search" in results.without:
        reason += ' It was configured with `web_search = "disabled"`, which its users need to set too.'
    return ClientVerdict("works", "run", reason, cases=take_case_ids(client_cases))


def _infer_verdict(name: str, results: Results, client_impact: ClientImpact) -> ClientVerdict:
    # These cases cover the requests that the client sends.
    tools = ("tools.apply-patch.stream",) if name == "codex" else ("tools.function.stream", "tools.function.json")
    names = (f"shaped.{name}", "stream.text", "content.echo.stream", *tools)
    similar_cases = [case for case in results.cases if case.name in names or results.command == "check"]
    errors = [
        finding
        for finding in _get_case_errors(similar_cases, results)
        if (results.command == "check" or not _is_output_limit_error(finding))
        and (not is_client_rule(finding.rule) or name in finding.subjects)
    ]
    if breaking := [finding for finding in errors if name in finding.breaks_clients]:
        rules = sorted({finding.rule for finding in breaking})
        return ClientVerdict("breaks", "inferred", breaking[0].message, rules, cases=[breaking[0].case])
    for finding in errors:
        if not all(client_impact.get_effect(name, finding.rule, subject) for subject in finding.subjects):
            reason = f"It was not run, and it is not known what this does to it: {truncate(finding.message, 200)}"
            return ClientVerdict("unknown", "inferred", reason, cases=[finding.case])
    concluded = [case for case in similar_cases if case.outcome == "concluded"]
    if missing_names := sorted({f"shaped.{name}", "stream.text", tools[0]} - {case.name for case in concluded}):
        related_cases = [case for case in results.cases if case.name in (f"client.{name}", *missing_names)]
        reason = f"It was not run, and these cases like its job have no result: {', '.join(missing_names)}."
        return ClientVerdict("unknown", "inferred", reason, cases=take_case_ids(related_cases))
    reason = "A request in its shape is served, and nothing in the cases like its job was seen to break it."
    return ClientVerdict("works", "inferred", reason, cases=take_case_ids(concluded))


def _build_client_command(name: str, results: Results) -> str:
    # A client cannot run against a recording or a capture, so the user must supply the URL.
    options = results.target.options if results.target.source in ("live", "reference") else ["--base-url=URL"]
    run = shlex.join(["kimi-conformance", "run", *options, f"--client={name}", "--only=client"])
    return f"kimi-conformance install-clients {name} && {run}"
