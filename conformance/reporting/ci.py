"""Formats results for CI systems: JUnit XML, a Markdown summary and GitHub annotations."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from operator import attrgetter
from xml.etree.ElementTree import Element, indent, tostring

from conformance.core.grouping import deduplicate, group_by
from conformance.core.json_values import truncate
from conformance.reporting import messages
from conformance.reporting.messages import escape_control_characters
from conformance.results.features import FEATURES
from conformance.results.model import Case, Defect, Finding, Results

_MAX_DEFECT_COUNT = 40
_COUNTED_TAGS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
_STATE_LABELS = {
    "broken": "❌ broken",
    "not offered": "not offered",
    "affected": "fails for another cause",
    "warnings": "⚠️ warnings",
    "works": "✅ works",
    "unsupported": "unsupported",
    "unjudged": "not evaluated",
}


def render_junit(results: Results) -> bytes:
    """Return `results` as a JUnit XML document."""
    findings = group_by(results.findings, attrgetter("case"))
    # Only a change fails a drift run.
    failing = [] if results.drift else list(filter(results.fails, results.defects))
    # Defects are listed first, and each failed case refers to its most severe defect.
    defect_numbers = {case: number for number, defect in reversed(list(enumerate(failing, 1))) for case in defect.cases}
    suites: dict[str, list[Element]] = defaultdict(list)

    def add_testcase(suite: str, name: str, *children: Element, seconds: float = 0) -> None:
        testcase = _create_element("testcase", name=name, time=f"{seconds:.3f}", classname=f"kimi-conformance.{suite}")
        testcase.extend(children)
        suites[suite].append(testcase)

    for number, defect in enumerate(failing, 1):
        lines = [f"{label}: {text}" for label, text in messages.describe_defect(results, defect).items()]
        message = f"{number}. {defect.title}"
        failure = _create_element("failure", defect.title, *lines, type=defect.rules[0], message=message)
        add_testcase("defects", defect.id, failure)
    for case in results.cases:
        children = _build_case_outcome(results, case, findings[case.id], defect_numbers.get(case.id))
        add_testcase(case.feature, case.id, *children, seconds=case.seconds)
    for name, tag, problems in _list_gate_problems(results):
        if problems:
            add_testcase("gate", name, _create_element(tag, *problems, message=problems[0]))
    root = Element("testsuites", name="kimi-conformance", time=f"{results.seconds:.3f}")
    for feature, testcases in suites.items():
        seconds = sum(float(testcase.attrib["time"]) for testcase in testcases)
        suite = _create_element("testsuite", name=feature, timestamp=results.started[:19], time=f"{seconds:.3f}")
        suite.extend(testcases)
        root.append(suite)
    for element, (attribute, tag) in product((root, *root), _COUNTED_TAGS.items()):
        element.set(attribute, str(len(element.findall(f".//{tag}"))))
    # The JUnit schema that Jenkins and pytest use has no `skipped` attribute on the root.
    del root.attrib["skipped"]
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))


def _create_element(tag: str, *lines: str, **attributes: str) -> Element:
    """Return the element `tag` with the text `lines` and `attributes`, without characters that XML forbids."""
    element = Element(tag, {name: escape_control_characters(value) for name, value in attributes.items()})
    element.text = "\n".join(map(escape_control_characters, lines))
    return element


def _build_case_outcome(results: Results, case: Case, findings: list[Finding], number: int | None) -> Iterator[Element]:
    """Yield the children of the test case for `case`, which has `findings` and the defect with `number`."""
    lines = dict.fromkeys(
        f"{finding.level} {finding.rule}: {message}" for finding in findings for message in finding.subjects.values()
    )
    if failure := next(filter(results.fails, findings), None):
        cause = f"Defect {number}" if number else failure.rule
        yield _create_element("failure", *lines, type=failure.rule, message=f"{cause}: {failure.message}")
        return
    # GitLab shows an element's text, and not its message.
    if case.outcome == "blocked":
        yield _create_element("error", case.reason, type="blocked", message=case.reason)
    elif case.status != "passed":
        tolerated = f"less severe than --fail-on {results.fail_on}" if case.status == "failed" else ""
        known_failures = (f"known failure: {finding.excused}" for finding in findings if finding.excused is not None)
        reason = next(known_failures, f"{case.status}: {tolerated or case.reason}")
        yield _create_element("skipped", reason, message=reason)
    if lines or case.notes:
        yield _create_element("system-out", *lines, *case.notes)


def _list_gate_problems(results: Results) -> list[tuple[str, str, list[str]]]:
    """Return a test name, a tag and the problems for each cause of the exit code of `results` that has no case."""
    changes = results.changes if results.exit_code == 1 else []
    return [
        ("everything was evaluated", "error", results.blockages),
        ("the command passed", "failure", [results.command_failure] if results.command_failure else []),
        ("the baseline is current", "failure", [f"{entry} matches no failure" for entry in results.stale]),
        ("nothing drifted", "failure", [f"{change.subject}: {messages.describe_change(change)}" for change in changes]),
    ]


def _format_code_span(text: object) -> str:
    """Return `text` as a Markdown code span, in which nothing is a link, a mention or a tag."""
    content = escape_control_characters(text)
    fence = "`" * (max(map(len, re.findall("`+", content)), default=0) + 1)
    return f"{fence} {content} {fence}" if "`" in content or not content.strip() else f"`{content}`"


def _escape_markdown(text: str) -> str:
    """Return `text` unchanged if it has no Markdown syntax, or else as a code span."""
    is_plain = re.fullmatch(r"(?!\d+[.)])[A-Za-z\d](?:[A-Za-z\d ,;'()-]|[.:](?= |$))*", text)
    return text if is_plain else _format_code_span(text)


def render_markdown(results: Results) -> str:
    """Return the Markdown summary of `results`."""
    lines = [f"## kimi-conformance: {_escape_markdown(results.verdict)}", ""]
    source = f" ({_format_code_span(description)})" if (description := messages.describe_source(results)) else ""
    lines += [f"{_format_code_span(results.target.label)}{source}, profile {_format_code_span(results.profile)}.", ""]
    if results.reports_defects and results.defects:
        lines += [f"{messages.format_defect_counts(results)}.", ""]
    lines += [f"{_escape_markdown(line)}\n" for line in messages.format_overview(results)]
    if usage := messages.format_usage(results):
        lines += [f"Spent {usage}.", ""]
    for change in results.changes[:100]:
        lines.append(
            f"- **{change.kind}** {_format_code_span(change.subject)}: "
            f"{_format_code_span(messages.describe_change(change))} {' '.join(map(_format_code_span, change.models))}"
        )
        lines += [f"  - {_format_code_span(line)}" for line in change.evidence]
    advice, command = messages.get_next_step(results)
    if advice:
        lines.append(f"- Next: {_escape_markdown(advice)} {command and _format_code_span(command)}")
    lines += [f"- **Not evaluated:** {_format_code_span(run_error)}" for run_error in results.blockages[:20]]
    lines += [f"- **Stale in the baseline:** {_format_code_span(entry)}" for entry in results.stale[:100]]
    lines += [f"- Note: {_format_code_span(note)}" for note in filter(None, [results.command_failure, *results.notes])]
    lines += [f"- **Fixed:** {_escape_markdown(defect.title)}" for defect in results.fixed]
    if results.reports_defects:
        lines += [*_format_defect(results, defect) for defect in results.defects[:_MAX_DEFECT_COUNT]]
    if results.command == "run":
        lines += ["", *_format_feature_table(results)]
    return "\n".join(lines) + "\n"


def _format_defect(results: Results, defect: Defect) -> Iterator[str]:
    kind = "known" if defect.excused is not None else defect.level
    yield f"- **{kind}** {_escape_markdown(defect.title)} ({_format_code_span(defect.id)})"
    if results.fails(defect) or (results.drills and kind == "warning"):
        for label, text in messages.describe_defect(results, defect).items():
            yield f"  - {_escape_markdown(label)}: {_escape_markdown(text)}"


def _format_feature_table(results: Results) -> Iterator[str]:
    def format_row(cells: list[str]) -> str:
        return f"| {' | '.join(cell.replace('|', r'\|') for cell in cells)} |"

    states = {(cell.feature, cell.model): _STATE_LABELS[cell.state] for cell in results.features}
    yield format_row(["Feature", *map(_format_code_span, results.models)])
    yield format_row(["---"] * (len(results.models) + 1))
    for feature in deduplicate(cell.feature for cell in results.features if cell.is_tested):
        yield format_row(
            [FEATURES.get(feature) or _format_code_span(feature), *(states[feature, model] for model in results.models)]
        )


def format_annotations(results: Results) -> Iterator[str]:
    """Yield the GitHub Actions workflow commands that annotate a job with `results`."""

    def format_command(level: str, title: str, message: str) -> str:
        title, message = (
            escape_control_characters(text).replace("%", "%25") for text in (title, truncate(message, 1000))
        )
        return f"::{level} title={title.replace(':', '%3A').replace(',', '%2C')}::{message}"

    # GitHub shows only the first ten errors of a step.
    for entry in results.stale[:3]:
        yield format_command("error", "Stale baseline", f"{entry} matches no failure.")
    for run_error in results.blockages[:3]:
        yield format_command("error", "Not evaluated", run_error)
    for defect in results.defects:
        if defect.excused is None and not results.drift:
            level = "error" if results.fails(defect) else "warning"
            sentences = [defect.title, messages.describe_trigger(results, defect), defect.fix and f"Fix: {defect.fix}"]
            yield format_command(level, defect.rules[0], " ".join(filter(None, sentences)))
    for change in results.changes:
        yield format_command(
            "error" if change.kind == "breaking" and results.exit_code else "warning",
            f"Drift: {change.subject}",
            messages.describe_change(change),
        )
