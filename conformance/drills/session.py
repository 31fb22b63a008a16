"""Runs the selected drills, each at every injection point where it applies, and builds the results."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace

from msgspec import structs

from conformance.core.errors import CannotJudge
from conformance.core.json_values import as_text, format_value, pluralize, truncate
from conformance.drills.applications import Application
from conformance.drills.catalog import DRILLS
from conformance.drills.evidence import RUNS_DISAGREE, Drill, Evidence, Failed, NotEvaluated, Verdict
from conformance.drills.results import UNDELIVERED, Evaluation, add_evaluations, build_case, summarize_drill
from conformance.drills.runner import INTERRUPTED, Runner, RunOptions, UndeliveredFaultError
from conformance.drills.server import DrillServer, RecordedRequest
from conformance.results.builder import ExitPolicy, build_results
from conformance.results.model import Results, Target
from conformance.rules import drills as rules
from conformance.rules.evaluation import load_validated_profile
from conformance.rules.suppression import get_rule_level
from conformance.spec.profile import DEFAULT_PROFILE
from conformance.transport.event_loop import EventLoopThread


@dataclass(frozen=True, kw_only=True)
class SessionOptions:
    """Which drills to run, and how to report them."""

    drills: list[Drill]
    label: str  # The application's name in reports.
    format_rerun: Callable[[list[str]], str]  # Returns the command that repeats the session with more options.
    run: RunOptions = field(default_factory=RunOptions)
    profile: str = DEFAULT_PROFILE
    aliases: dict[str, str] = field(default_factory=dict)  # The application's name for each model.
    exit_policy: ExitPolicy = field(default_factory=ExitPolicy)
    port: int = 0
    job_count: int = 1
    call_hint: str = ""  # How to allow a tool, where that is not done with `--call`.
    on_progress: Callable[[str], object] = lambda _: None


def run_drills(application: Application, options: SessionOptions, server: DrillServer | None = None) -> Results:
    """Run the drills of `options` on `application`, against `server` if one is already serving."""
    started_at, profile = time.perf_counter(), load_validated_profile(options.profile).with_aliases(options.aliases)
    options.exit_policy.read_known_failures()
    drills = _select_by_rule(options.drills, options.exit_policy.rules)
    results = Results(command="drill", target=Target("reference", options.label), profile=profile.name)
    evaluations = {drill.name: [Evaluation(drill, NotEvaluated("It was not run."))] for drill in drills}
    with ExitStack() as stack:
        loop = stack.enter_context(EventLoopThread())
        servers = [server] if server else []
        while len(servers) < options.job_count:
            servers.append(stack.enter_context(DrillServer(options.port).serve(loop)))
        for service in (drill_server.service for drill_server in servers):
            service.profile, service.aliases = profile, {alias: name for name, alias in options.aliases.items()}
        try:
            options.on_progress("Running the application without a fault.")
            runner = Runner(stack.enter_context(closing(application)), servers, options.run)
            results = _describe_baseline(results, runner, options)
            for number, drill_evaluations in enumerate(_iter_evaluations(runner, drills, options), 1):
                name = drill_evaluations[0].drill.name
                evaluations[name] = drill_evaluations
                options.on_progress(f"[{number}/{len(drills)}] {name}: {summarize_drill(drill_evaluations).verdict}")
            results = results.with_notes(f"The application was run {pluralize(len(runner.runs), 'time')}.")
        except CannotJudge as error:
            results = results.with_run_errors(str(error))
        except KeyboardInterrupt:
            results = results.with_run_errors(INTERRUPTED)
    if undelivered := [
        name for name, items in evaluations.items() if any(item.verdict == UNDELIVERED for item in items)
    ]:
        results = results.with_run_errors(
            f"Not evaluated: {', '.join(undelivered)}. {UNDELIVERED.reason} "
            "Turn off its response cache, and any other state that it keeps between runs."
        )
    run_errors, notes, models = (
        list(map(options.run.redactor.redact, texts)) for texts in (results.blockages, results.notes, results.models)
    )
    results = structs.replace(results, blockages=run_errors, notes=notes, models=models)
    extra_rules = [rules.HANGS, rules.CHECK_FAILED] if options.run.check_command else [rules.HANGS]
    results, records = add_evaluations(results, list(evaluations.values()), profile, options.format_rerun, extra_rules)
    if not results.blockages and all(drill.verdict == "unjudged" for drill in results.drills.values()):
        results = results.with_run_errors(f"No drill could be evaluated. {results.drills[drills[0].name].reason}")
    if results.blockages:
        # A drill may have skipped a request, such as the one after a tool call, so no baseline entry is stale.
        for record in records:
            record.evaluated_rules = [finding.rule for finding in record.findings]
    unselected = [build_case(drill) for drill in DRILLS.values() if drill not in drills]
    results = build_results(results, records, profile, options.exit_policy, unselected)
    return structs.replace(results, seconds=round(time.perf_counter() - started_at, 3))


def _select_by_rule(drills: list[Drill], rule_ids: list[str]) -> list[Drill]:
    """Return the `drills` that evaluate one of `rule_ids`, or all of them if `rule_ids` is empty."""
    if not rule_ids or rules.HANGS.id in rule_ids or rules.CHECK_FAILED.id in rule_ids:
        return drills
    if selected := [drill for drill in drills if any(rule.id in rule_ids for rule in drill.rules)]:
        return selected
    raise CannotJudge(f"No selected drill evaluates --rule {', '.join(rule_ids)}.")


def _describe_baseline(results: Results, runner: Runner, options: SessionOptions) -> Results:
    """Return `results` with the models, the notes and the run errors that follow from the baseline run."""
    baseline, model = runner.baseline, options.run.model
    accepted = [request for request in baseline.requests if not request.rejection]
    calls = {call.name: call.payload for call in baseline.calls}
    notes = [
        f"The model called {name} with {truncate(options.run.redactor.redact(payload), 200)}."
        for name, payload in calls.items()
    ]
    if baseline.rejection:
        notes.append(f"A request was rejected without a fault: {baseline.rejection}")
    for request in [request for request in accepted if request not in baseline.user_facing_requests][:3]:
        notes.append(f"Not drilled, because its answer never reaches the output: {_describe_request(request, runner)}")
    models = sorted({as_text(request.body.get("model")) for request in accepted})
    results = structs.replace(results, models=models).with_notes(*notes)
    untested = [name for name in baseline.tool_names if not model.is_tool_skipped(name)]
    if model.calls or not untested:
        return results
    command = options.format_rerun(["--call=TOOL"])
    hint = options.call_hint or f"{command} (--call '*' allows every tool, and --skip-tool '*' accepts the gap.)"
    return results.with_run_errors(
        f"Tool calls were not tested. The application's tools: {', '.join(untested)}. "
        f"Replace TOOL with one that is safe to run hundreds of times: {hint}"
    )


def _describe_request(request: RecordedRequest, runner: Runner) -> str:
    question = format_value(runner.options.redactor.redact(request.context.user_texts[0]), 60)
    return f"request {runner.baseline.requests.index(request) + 1}, with the message {question}"


def _iter_evaluations(runner: Runner, drills: list[Drill], options: SessionOptions) -> Iterator[list[Evaluation]]:
    """Yield the evaluations of each of `drills`. A single job runs in the calling thread, as a function requires."""
    with ThreadPoolExecutor(options.job_count) as pool:
        try:
            map_drills = map if options.job_count == 1 else pool.map
            yield from map_drills(lambda drill: _run_drill(runner, drill, options.exit_policy.rules), drills)
        finally:
            runner.is_cancelled = True


def _run_drill(runner: Runner, drill: Drill, rule_ids: list[str]) -> list[Evaluation]:
    """Evaluate `drill` at each injection point where it applies. If there are `rule_ids`, only those can fail."""
    points = [
        point for point, request in runner.injection_points.items() if drill.precondition.accepts(request, runner)
    ]
    points = points[:1] if drill.runs_once else points
    evaluations, failed_rules = [], []
    for point in points:
        evidence = Evidence(runner, drill.name, drill.plan, point, [other for other in points if other != point])
        verdict = _evaluate(drill, evidence)
        if isinstance(verdict, Failed) and not verdict.is_confirmed and verdict.rule not in failed_rules:
            repeat = _evaluate(drill, replace(evidence, attempt=2))
            if not isinstance(repeat, Failed) or repeat.rule is not verdict.rule:
                verdict = NotEvaluated(RUNS_DISAGREE, {"Run": verdict.reason, "Repeat": repeat.reason})
        if isinstance(verdict, Failed):
            failed_rules.append(verdict.rule)
            is_selected = not rule_ids or verdict.rule.id in rule_ids
            if not (is_selected and get_rule_level(verdict.rule.id, runner.service.profile)):
                # An oracle stops at its first failure, so this run says nothing about the other rules.
                verdict = NotEvaluated(f"It violates {verdict.rule.id}, which --rule or the profile excludes.")
        difference = {label: truncate(evidence.redact(text), 300) for label, text in verdict.difference.items() if text}
        verdict = verdict._replace(reason=evidence.redact(verdict.reason), difference=difference)
        run_names = [run.name for run in (*evidence.fault_runs, *evidence.control_runs, runner.baseline)]
        description = f"{point}: {_describe_request(evidence.baseline_request, runner)}"
        evaluations.append(Evaluation(drill, verdict, point, description, run_names))
        # A second hang would take as long again, and add little.
        if rules.HANGS in failed_rules or rules.ENDLESS_RETRIES in failed_rules:
            break
    return evaluations or [Evaluation(drill, NotEvaluated(drill.precondition.skip_reason))]


def _evaluate(drill: Drill, evidence: Evidence) -> Verdict:
    """Return the verdict of the user's check if that fails, and otherwise that of the oracle of `drill`."""
    try:
        if drill.plan and not drill.evaluates_timeout and (hang := evidence.check_exit()):
            return hang
        verdict = drill.oracle(evidence)
    except UndeliveredFaultError:
        return UNDELIVERED
    for run in evidence.fault_runs:
        if run.check and run.check.status != 0 and run.point == evidence.point:
            reason = f"--check exited with status {run.check.status}."
            return Failed(rules.CHECK_FAILED, reason, {"Check": run.check.output}, is_confirmed=True)
    return verdict
