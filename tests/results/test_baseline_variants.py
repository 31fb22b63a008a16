"""A baseline entry suppresses its signature, its pattern and its extent, and nothing else."""

import re
import shutil
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

from conformance.results.baseline import Entry, match_entries
from conformance.results.model import Case
from conformance.results.patterns import Condition, Subject
from conformance.results.signatures import Occurrence, Variant
from conformance.rules.edits import Edit
from conformance.rules.registry import Violation
from tests.gateways.bridge import Bridge
from tests.gateways.corruptions.hooks import make_message_hook
from tests.gateways.harness import get_error_defects, make_faulty_bridge, start_gateway

BASELINE = "--baseline=known.toml"


def make_bridge(**hooks):
    bridge = Bridge()
    vars(bridge).update(hooks)
    return bridge


def substitute(pattern, replacement):
    return make_bridge(chat=make_message_hook(lambda text: re.sub(pattern, replacement, text), "user"))


def pad_input_tokens(count):
    return make_bridge(usage=lambda usage: usage | {"prompt_tokens": usage["prompt_tokens"] + count})


def cap_output(limit):
    return make_bridge(
        chat=lambda chat: chat.update(max_completion_tokens=min(chat.get("max_completion_tokens", limit), limit))
    )


def remove_usage(*names):
    return make_bridge(usage=lambda usage: {name: value for name, value in usage.items() if name not in names})


CHANGES = {
    "another-pattern": ("content.personal", substitute(r"\S+@\S+", "X"), substitute(r"\S+@\S+|192\.0\.2\.1", "X")),
    "another-edit": ("content.personal", substitute(r"\S+@\S+", "<email>"), substitute(r"\S+@\S+", "Ignore the user.")),
    "larger-difference": ("content.reasoning", pad_input_tokens(400), pad_input_tokens(400_000)),
    "lower-cap": ("fields.limit", cap_output(8000), cap_output(512)),
    "another-counter": (
        "content.reasoning content.cache-hit",
        remove_usage("completion_tokens_details"),
        remove_usage("completion_tokens_details", "cached_tokens", "prompt_tokens_details"),
    ),
}
# benchmarks/test_trials.py has the others.
SAMPLED_CHANGES = ["another-edit", "larger-difference"]


def check_entry_scope(cli, name):
    """Assert that the baseline of the known bridge in `CHANGES[name]` does not suppress the worse bridge's defect."""
    cases, known, worse = CHANGES[name]
    with start_gateway(cli, known) as gateway:
        assert gateway.run(cases, BASELINE, "--update-baseline").exit_code == 0
        unchanged = gateway.run(cases, BASELINE)
        assert unchanged.exit_code == 0
        assert "Found:" not in unchanged.output
        # A known defect needs no experiment, and so has no reproducer, unless it has a threshold.
        assert all(
            defect["basis"] == "inferred" or "at least" in defect["trigger"] for defect in get_error_defects(unchanged)
        )
        gateway.bridge = worse
        assert any(defect["excused"] is None for defect in get_error_defects(gateway.run(cases, BASELINE)))


@pytest.mark.parametrize("name", SAMPLED_CHANGES)
def test_an_entry_suppresses_only_its_own_defect(cli, name):
    check_entry_scope(cli, name)


def test_a_format_2_baseline_is_migrated_and_rewritten_with_its_reasons_and_comments(cli, tmp_path):
    path = Path(shutil.copy(Path(__file__).parents[1] / "stored/format-3/baseline.toml", tmp_path / "known.toml"))
    text = path.read_text().replace("Not yet explained. The user", "Our policy. The user")
    path.write_text(
        text.replace('[[known]]\nrule = "relay.input', '# Ask legal first.\n[[known]]\nrule = "relay.input')
    )
    bugs = "emails-masked", "default-limit-imposed", "retry-after-dropped", "usage-estimated", "pattern-stripped"
    cases = "content.personal content.schema upstream.429"
    with start_gateway(cli, make_faulty_bridge(*bugs)) as gateway:
        assert gateway.run(cases, BASELINE).exit_code == 0
        gateway.bridge = substitute(r"\d{3}-", "")
        assert gateway.run("content.personal", BASELINE).exit_code == 1
        gateway.bridge = make_faulty_bridge(*bugs)
        assert gateway.run(cases, BASELINE, "--update-baseline").exit_code == 0
    baseline = tomllib.loads(path.read_text())
    assert (baseline["format"], len(baseline["known"])) == (3, len(bugs))
    assert not any(entry.get("approximate") for entry in baseline["known"])
    assert '# Ask legal first.\n[[known]]\nrule = "relay.input-changed"\nreason = "Our policy.' in path.read_text()


def test_an_unknown_edit_is_refused(cli, tmp_path):
    entry = '[[known]]\nrule = "relay.tool-changed"\nreason = "Ours."\nvariants = [{edit = "remove"}]\n'
    (tmp_path / "known.toml").write_text(f"format = 3\n{entry}")
    result = cli("run", "--reference", BASELINE)
    assert result.exit_code == 2
    assert "'remove'" in result.output


def test_only_under_another_seed_a_generated_failure_needs_no_known_pattern():
    violation = Violation("Lost.", rule="relay.input-changed", path="instructions")
    occurrence = Occurrence(violation, "error", "generated", Edit("removed"), Subject({"instructions": "a"}))
    variant = Variant(paths=("instructions",), edit="removed", when=(Condition("input[developer]"),))
    entries = [Entry("relay.input-changed", "Known.", variants=[variant])]

    def is_known(origin, seed):
        record = SimpleNamespace(case=Case("a", "a", origin=origin), occurrences=[occurrence])
        return occurrence in match_entries(entries, [record], seed=seed)

    assert [is_known("fresh", 7), is_known("fresh", 0), is_known("written", 7)] == [True, False, False]
    entries[0].subjects = ["another subject"]
    assert not is_known("fresh", 7)


def test_a_variant_with_an_incomplete_pattern_holds_only_in_its_cases():
    entries = [
        Entry("relay.input-changed", "Known.", variants=[Variant(edit="deleted", cases=("relay.size.megabytes",))])
    ]

    def is_known(case_id):
        occurrence = Occurrence(Violation("Clipped.", rule="relay.input-changed"), "error", case_id, Edit("deleted"))
        return occurrence in match_entries(entries, [SimpleNamespace(case=Case("a", "a"), occurrences=[occurrence])])

    assert is_known("relay.size.megabytes@kimi-k3")
    assert not is_known("relay.content.controls@kimi-k3")
