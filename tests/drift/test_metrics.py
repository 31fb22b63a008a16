"""The statistical metrics, on constructed samples."""

import pytest

from conformance.drift.changes import group_differences
from conformance.drift.comparison import Comparator
from conformance.drift.metric import Sample
from conformance.drift.outcome import add_comparison
from conformance.drift.quality import TITLES
from conformance.drift.snapshot_update import merge_snapshots
from conformance.metrics.aggregates import Proportion, Quality
from conformance.metrics.billing import Billing, OutputMeasurement, OutputRate, compute_output_rates
from conformance.results.model import Case, Drift, DriftRun, Results, Target
from conformance.results.record import CaseRecord
from conformance.results.snapshot import CaseState, ModelState, Snapshot
from tests.harness import PRO


def make_snapshot(**fields):
    return Snapshot(version="", profile="", suite="", **fields)


def make_quality(name, success_count, trial_count=100):
    return {PRO: Quality({name: Proportion(success_count, trial_count)})}


def find_differences(reference, sample, previous_qualities=()):
    runs = [DriftRun(1, "", 0, quality=quality) for quality in previous_qualities]
    groups = Comparator(Sample(reference), None, runs).find_differences(sample).values()
    return [difference for group in groups for difference in group if difference.test != "trend"]


def test_a_burst_of_failures_is_no_drift_and_a_lasting_rate_is():
    def make_sample(success_count, *previous_passes):
        record = CaseRecord(Case("a", "a", PRO), quality=make_quality("served", success_count)[PRO], limits=[16])
        return Sample(make_snapshot(), [record], previous_passes)

    def is_drift(reference_count, *pass_counts, previous_counts=()):
        sample = make_sample(pass_counts[-1], *map(make_sample, pass_counts[:-1]))
        previous = [make_quality("served", count) for count in previous_counts]
        return bool(find_differences(make_snapshot(quality=make_quality("served", reference_count)), sample, previous))

    assert not is_drift(99, 60)
    assert not is_drift(99, 60, 99)
    assert not is_drift(60, 99, 99)
    assert is_drift(99, 70, 70)
    assert is_drift(99, 70, 70, previous_counts=[40])


def test_an_abrupt_and_a_gradual_change_are_drift_and_noise_is_not():
    def find_changes(*rates):
        first, *previous, current = (make_quality("calls", round(rate * 60), 60) for rate in rates)
        differences = find_differences(make_snapshot(quality=first), Sample(make_snapshot(quality=current)), previous)
        return [(change.kind, change.subject) for change in group_differences(differences)]

    assert find_changes(0.92, 0.88, 0.95, 0.9, 0.85, 0.93, 0.8) == []
    assert find_changes(0.92, 0.5) == [("breaking", TITLES["calls"])]
    assert find_changes(0.5, 0.92) == [("fixed", TITLES["calls"])]
    assert find_changes(*(0.94 - 0.016 * day for day in range(15))) == [("breaking", TITLES["calls"])]


def test_reasoning_summaries_change_the_bill_only_if_it_doubles():
    def is_drift(*pair_lists):
        first, current = ([OutputMeasurement("json reasoning", *pair, None) for pair in pairs] for pairs in pair_lists)
        reference = make_snapshot(models={PRO: ModelState(output_rates=compute_output_rates(first, recounted=False))})
        record = CaseRecord(Case("a", "a", PRO), billing=Billing(written=current))
        return bool(find_differences(reference, Sample(make_snapshot(), [record])))

    summaries = [(40, 15), (40, 25), (40, 35)] * 30
    assert not is_drift([*summaries, (2000, 500)], summaries)
    assert is_drift([*summaries, (2000, 500)], [(2 * billed, size) for billed, size in summaries])
    assert is_drift([(40, 40), (2000, 2000)], [(42, 40)] * 9)


@pytest.mark.parametrize("snapshot_sizes", [[46], [28, 46], [16, 20, 28, 46, 900]])
def test_an_accepted_overhead_is_no_drift_at_other_sizes_and_another_overhead_is(snapshot_sizes):
    def make_sample(sizes, overhead, *previous_passes):
        outputs = [OutputMeasurement("json calls", size + overhead, size, None) for size in sizes]
        state = ModelState(output_rates=compute_output_rates(outputs, recounted=False))
        record = CaseRecord(Case("a", "a", PRO), billing=Billing(written=outputs))
        return Sample(make_snapshot(models={PRO: state}), [record], previous_passes)

    reference = make_sample(snapshot_sizes, 600)
    for size in (16, 59):
        for overhead, expected in ((600, []), (0, ["lower"]), (1200, ["higher"])):
            confirmation_pass = make_sample([size] * 3, overhead, reference)
            for sample in (confirmation_pass, Sample(confirmation_pass.snapshot)):
                differences = find_differences(reference.snapshot, sample)
                assert [difference.signature.value for difference in differences] == expected


def test_a_long_response_without_padding_does_not_bias_the_overhead():
    pairs = [(630, 30), (645, 45), (660, 60), (3000, 3000)]
    rates = compute_output_rates([OutputMeasurement("json calls", *pair, None) for pair in pairs], recounted=False)
    assert rates["json calls"].compute_expected_tokens(34, 634) == 634


@pytest.mark.parametrize(("rate", "is_drift"), [(1.0, True), (14.0, False)])
def test_an_exceeded_limit_is_intermittent_only_if_the_snapshot_has_padding(rate, is_drift):
    def make_sample(breaks):
        cases, rates = {"a": CaseState("", "", "accepted", breaks=breaks)}, {"json calls": OutputRate(rate)}
        return Sample(make_snapshot(models={PRO: ModelState(cases, ["limit.exceeded"], output_rates=rates)}))

    passing, violating = make_sample({}), make_sample({"limit.exceeded": [""]})
    assert bool(find_differences(violating.snapshot, passing)) == is_drift
    (difference,) = find_differences(passing.snapshot, violating)
    assert difference.test == ("repeat" if is_drift else "always")


def make_billed_snapshot(case_count, rate, **fields):
    cases = {str(index): CaseState("", "", "accepted") for index in range(case_count)}
    state = ModelState(cases, output_rates={"json answers": OutputRate(rate)})
    return make_snapshot(quality=make_quality("calls", case_count, case_count), models={PRO: state}, **fields)


def test_a_small_run_replaces_only_the_metrics_that_changed():
    def accept_metrics(case_count, rate):
        reference, current = make_billed_snapshot(100, 1.0), make_billed_snapshot(case_count, rate)
        merged = merge_snapshots(reference, current, find_differences(reference, Sample(current)))
        return merged.models[PRO].output_rates["json answers"].tokens, merged.quality[PRO].rates["calls"].trial_count

    assert accept_metrics(7, 1.01) == (1.0, 100)
    assert accept_metrics(7, 1.2) == (1.2, 100)
    assert accept_metrics(90, 1.01) == (1.01, 90)


def test_the_output_is_not_compared_without_the_tokenizer_of_the_snapshot():
    reference, sample = Sample(make_billed_snapshot(3, 1.0, recounted=True)), Sample(make_billed_snapshot(3, 2.0))
    results = Results(command="drift", target=Target("captures", ""), profile="")
    drift = add_comparison(results, Drift(""), reference, sample, sample, ()).drift
    assert (drift.compared, len(drift.not_compared)) == (3, 1)
    assert find_differences(reference.snapshot, sample) == []


def test_an_accepted_shape_applies_to_objects_of_the_same_kind_that_did_not_occur():
    def make_shape_snapshot(facts):
        return make_snapshot(models={PRO: ModelState({"a": CaseState("", "", "accepted")}, facts=facts)})

    text, call = {"text.annotations": ["array"], "text.type": ["string"]}, {"call.name": ["string"]}
    reference = make_shape_snapshot({"json text": text, "stream text": dict(text), "json call": call})
    current = make_shape_snapshot({"json text": {"text.type": ["string"]}})
    merged = merge_snapshots(reference, current, find_differences(reference, Sample(current)))
    assert find_differences(merged, Sample(make_shape_snapshot({"stream text": {"text.type": ["string"]}}))) == []
    assert len(find_differences(merged, Sample(reference))) == 2
    assert merged.models[PRO].facts["json call"] == call


def test_a_mistake_of_the_model_is_fixed_only_if_it_occurred_in_many_runs():
    rule_id, case_id = "tool.arguments-loose", f"a@{PRO}"

    def make_sample(breaks):
        state = ModelState({"a": CaseState("", "", "accepted", breaks=breaks)}, judged=[rule_id])
        return Sample(make_snapshot(models={PRO: state}))

    def is_fixed(run):
        comparator = Comparator(make_sample({rule_id: [""]}), None, [run] * 7)
        return bool(comparator.find_differences(make_sample({})))

    assert is_fixed(DriftRun(1, "", 0, broken={rule_id: [case_id]}))
    assert not is_fixed(DriftRun(1, "", 0, broken={}, last_checked={case_id: ""}))
