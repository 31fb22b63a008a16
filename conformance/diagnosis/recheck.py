"""Sends only the reproducers of earlier defects, to learn quickly which are fixed."""

import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from msgspec.structs import replace

from conformance.core.errors import CannotJudge
from conformance.core.tokenizer import find_tokenizer
from conformance.diagnosis.examples import build_example
from conformance.diagnosis.experiments import Experimenter
from conformance.diagnosis.reproducer_files import format_example_command, read_reproducer_files
from conformance.recording.script import FAILURE_FIELDS
from conformance.results.baseline import Entry
from conformance.results.defects import format_title
from conformance.results.groups import Reproducer, ReproducerFile
from conformance.results.model import Defect, Example, Results
from conformance.results.signatures import Occurrence
from conformance.results.verdicts import finalize_results, read_results
from conformance.rules.registry import RULES, get_category
from conformance.runner.case_context import CaseAborted
from conformance.runner.run import Run
from conformance.runner.settings import Settings
lazy from conformance.runner.session import execute_run

_CONCURRENCY = 32


def recheck_defects(settings: Settings) -> tuple[Results, str]:
    """Run --last-failed or --example, and return the results with their output directory.

    Only a --last-failed that evaluated every defect replaces the results of the earlier run.
    """
    start_time, output_directory = time.monotonic(), Path(settings.out)
    entries = settings.exit_policy.read_known_failures()
    recheck_settings = replace(
        settings, out=str(output_directory / "again"), record=None, baseline=None, only=[], skip=[]
    )
    if settings.last_failed:
        results = _recheck_last_failed(output_directory, recheck_settings, entries)
    else:
        results = _recheck_examples(recheck_settings, entries)
    results = replace(results, is_a_recheck=True, seconds=round(time.monotonic() - start_time, 3))
    is_current = settings.last_failed and not results.blockages
    return finalize_results(results), settings.out if is_current else recheck_settings.out


def _recheck_examples(settings: Settings, entries: list[Entry]) -> Results:
    files = {**read_reproducer_files(Path(path)) for path in settings.example}
    with Run(settings) as run:
        defects = [
            Defect(
                **{name: getattr(file, name) for name in ("id", "level", "title", "trigger", "fix")},
                basis="tested",
                example=Example(file=path.as_posix()),
                rules=list(dict.fromkeys(reproducer.rule for reproducer in file.reproducers)),
                cases=[],
                rerun=format_example_command(run.results, path),
            )
            for path, file in files.items()
        ]
        # A reproducer that the user names must pass, even if it shows only a warning.
        results = replace(run.results, strict=True, defects=defects)
        return _send_reproducers(run, results, list(zip(defects, files.values(), strict=True)), entries)


def _recheck_last_failed(output_directory: Path, settings: Settings, entries: list[Entry]) -> Results:
    if (
        not (output_directory / "results.json").is_file()
        or (results := read_results(output_directory)).command != "run"
    ):
        raise CannotJudge(f"There are no results of a run in {output_directory}. Run the whole suite first.")
    if results.failures and not results.defects:
        raise CannotJudge(
            f"The results in {output_directory} are from a release that had no defects. Run the whole suite first."
        )
    if results.exit_code == 2:
        raise CannotJudge(
            f"The run in {output_directory} could not judge, so it names no defect. Run the whole suite again."
        )
    results = replace(
        results, strict=settings.strict, blockages=[], notes=[], stale=[], fixed=[], spent=type(results.spent)()
    )
    if not entries:
        results = replace(
            results,
            defects=[replace(defect, excused=None) for defect in results.defects],
            findings=[replace(finding, excused=None) for finding in results.findings],
        )
    elif any(defect.excused is not None for defect in results.defects):
        results = results.with_notes("The known defects were not tested again. The whole gate shows which are fixed.")
    tested = [defect for defect in results.defects if defect.basis == "tested" and defect.excused is None]
    # Their cases may cost money, which a warning is not worth.
    inferred = [defect for defect in results.defects if defect.basis == "inferred" and results.fails(defect)]
    if results.target.upstream and settings.upstream is None and not settings.replay:
        raise CannotJudge(f"The run in {output_directory} scripted the upstream, so give --upstream as before.")
    settings = replace(settings, suite=results.suite or settings.suite, without=settings.without or results.without)
    settings.model = settings.model or [f"{name}={results.aliases.get(name, name)}" for name in results.models]
    if tested or not inferred:
        with Run(settings) as run:
            paths = [output_directory / "defects" / f"{defect.id}.json" for defect in tested]
            files = [read_reproducer_files(path)[path] for path in paths]
            results = _send_reproducers(run, results, list(zip(tested, files, strict=True)), entries)
    return _remove_fixed_findings(_rerun_cases(settings, results, inferred) if inferred else results)


def _send_reproducers(
    run: Run, results: Results, files: list[tuple[Defect, ReproducerFile]], entries: list[Entry]
) -> Results:
    """Send the reproducers in `files`, and return `results` with each defect either fixed or as it fails now."""
    run.run_preflight()
    if errors := dict.fromkeys(filter(None, (result.error for result in run.context.preflight_results.values()))):
        return replace(results, defects=[]).with_run_errors(*errors)
    experimenter, remaining = Experimenter(run.context, run.client), dict[int, Defect]()

    def is_known(occurrence: Occurrence, reproducer: Reproducer) -> bool:
        variants = [*reproducer.known, *(variant for entry in entries for variant in entry.iter_variants(occurrence))]
        is_minor = occurrence.level == "warning" and occurrence.rule.id != reproducer.rule
        return is_minor or any(
            variant.has_signature(occurrence) and variant.has_extent(occurrence) for variant in variants
        )

    def send_reproducer(defect: Defect, reproducer: Reproducer) -> None:
        outcome = experimenter.run_experiment(reproducer.steps, reproducer.copies)
        failures = [occurrence for occurrence in outcome.occurrences if not is_known(occurrence, reproducer)]
        if failure := min(failures, key=lambda occurrence: occurrence.rule.id != reproducer.rule, default=None):
            example = replace(
                build_example(failure, outcome.exchanges),
                file=defect.example.file,
                reproducer=defect.example.reproducer,
            )
            current = replace(
                defect, title=format_title(failure), example=example, signature=failure.signature._asdict(), symptoms=[]
            )
            if failure.rule.id != reproducer.rule:
                fix, rules = failure.violation.fix or failure.rule.fix, [failure.rule.id, *defect.rules]
                current = replace(current, trigger="", level=failure.level, fix=fix, rules=rules, breaks_clients={})
            remaining.setdefault(id(defect), current)

    tasks = [(defect, reproducer) for defect, file in files for reproducer in file.reproducers]
    try:
        with ThreadPoolExecutor(_CONCURRENCY) as pool:
            # A leak may need an idle gateway, and a failing upstream may open its circuit breaker.
            for phase in range(3):
                futures = [pool.submit(send_reproducer, *task) for task in tasks if _get_phase(task[1]) == phase]
                for future in futures:
                    future.result()
    except CaseAborted as aborted:
        return replace(results, defects=[]).with_run_errors(aborted.reason)
    fixed = [defect for defect, _ in files if id(defect) not in remaining]
    return _move_to_fixed(
        replace(results, defects=[remaining.get(id(defect), defect) for defect in results.defects]), fixed
    )


def _get_phase(reproducer: Reproducer) -> int:
    if any(FAILURE_FIELDS & (step.get("upstream") or {}).keys() for step in reproducer.steps):
        return 2
    return int(RULES[reproducer.rule].impact != "leak")


def _rerun_cases(settings: Settings, results: Results, defects: list[Defect]) -> Results:
    """Run the first case of each of `defects`, which have no reproducer. Return `results` without the fixed ones."""
    run_level_rules = {
        finding.rule for finding in results.findings if not finding.exchange or RULES[finding.rule].scope == "run"
    }
    needs_all_cases = any(defect.rules[0] in run_level_rules for defect in defects)
    case_ids = [] if needs_all_cases else list(dict.fromkeys(defect.cases[0] for defect in defects))
    clients = [
        case.name.removeprefix("client.")
        for case in results.cases
        if case.id in case_ids and case.name.startswith("client.")
    ]
    with Run(replace(settings, only=case_ids, client=settings.client or clients)) as run:
        rerun = execute_run(run)
    known = {(finding.rule, subject) for finding in results.findings for subject in finding.subjects}
    fixed, run_errors = [], list(rerun.blockages)
    for defect in defects:
        rule_id, record = defect.rules[0], run.records.get(defect.cases[0])
        findings = [finding for finding in rerun.findings if needs_all_cases or finding.case == defect.cases[0]]
        new_errors = [
            other
            for other in findings
            if other.level == "error" and not known >= {(other.rule, key) for key in other.subjects}
        ]
        if new_errors or any(finding.rule in defect.rules for finding in findings):
            continue
        if not record or record.case.outcome != "concluded" or rule_id not in record.evaluated_rules:
            run_errors.append(f"{defect.id} was not tested, as {defect.cases[0]} gave its rule no evidence.")
        elif results.target.upstream and RULES[rule_id].feature == "relay":
            run_errors.append(f"{defect.id} has no reproducer, so only the whole suite can show that it is fixed.")
        elif get_category(rule_id) == "token-count" and not find_tokenizer():
            run_errors.append(
                f"{defect.id} was not tested. Run `kimi-conformance install-vocabulary` to recount tokens."
            )
        else:
            fixed.append(defect)
    return _move_to_fixed(replace(results, spent=rerun.spent).with_run_errors(*run_errors), fixed)


def _move_to_fixed(results: Results, fixed: list[Defect]) -> Results:
    remaining = [defect for defect in results.defects if defect not in fixed]
    return replace(results, fixed=results.fixed + fixed, defects=remaining)


def _remove_fixed_findings(results: Results) -> Results:
    """Return `results` without the findings of fixed defects. Their cases did not run, so they have not passed."""
    remaining = {(rule, case) for defect in results.defects for rule in defect.rules for case in defect.cases}
    findings = [finding for finding in results.findings if (finding.rule, finding.case) in remaining]
    failing_cases = {finding.case for finding in findings if finding.level == "error"}
    reason = "Its defect is fixed, but the case has not run since."
    cases = [
        replace(case, status="inconclusive", outcome="inconclusive", reason=reason, log=[])
        if case.status == "failed" and case.id not in failing_cases
        else case
        for case in results.cases
    ]
    return replace(results, findings=findings, cases=cases)
