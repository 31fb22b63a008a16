"""Drift checks on consecutive simulated days, against the realistic server.

python -m benchmarks.nights                     All of the following.
python -m benchmarks.nights quiet [COUNT]       An unchanged server must show no drift in 100 checks, at a low cost.
python -m benchmarks.nights changes             Each change of format must be found by the first check.
python -m benchmarks.nights cheats              So must each cheating reseller, as the one change that names it.
python -m benchmarks.nights slide               A model calls tools a little less every day.
python -m benchmarks.nights sequences [COUNT]   The state machine must hold for 200 sequences of checks.

A last number is the seed. Set KIMI_VOCABULARY to run them with the tokenizer.
"""

import sys
from statistics import mean

import hypothesis
from hypothesis.stateful import run_state_machine_as_test

from benchmarks.resellers import CALLS, CHEATS, make_call_dropping_fault, match_model
from conformance.reference_server.context import Fault
from conformance.reference_server.faults import find_fault
from tests.builders import make_fault, make_refusal_fault
from tests.drift.simulation import add_item_fields, add_response_fields, get_subjects, start_simulation
from tests.drift.state_machine import DriftMachine


def restrict_fault(condition, fault):
    return Fault(fault.name, fault.stage, lambda context: condition(context) and fault.apply(context))


def is_streamed(context):
    return context.get_request_field("stream")


def rename_error_type(context):
    if context.error.status == 400:
        context.error.body["error"]["type"] = "bad_request"


def add_delta_field(context):
    for event in context.require_events("text.delta"):
        event["obfuscation"] = "x"


def remove_encrypted_content(context):
    for item in context.require_items("reasoning"):
        del item["encrypted_content"]


NEW_FIELD = add_response_fields(region="eu")
NO_RULE_BROKEN = {
    "a new response field": NEW_FIELD,
    "a new field, on one model": restrict_fault(match_model("kimi-k3"), NEW_FIELD),
    "a new field, in plain replies": restrict_fault(lambda context: not is_streamed(context), NEW_FIELD),
    "a new field, at times": restrict_fault(lambda context: context.random.random() < 0.3, NEW_FIELD),
    "a new usage field": make_fault("response", lambda context: context.response["usage"].update(cost=0.1)),
    "a new field on deltas": make_fault("events", add_delta_field),
    "a new field on calls": add_item_fields("function_call", index=0),
    "a new field on searches, in one mode": restrict_fault(is_streamed, add_item_fields("web_search_call", engine="x")),
    "an optional field is gone": make_fault("response", lambda context: context.response.pop("service_tier")),
    "encrypted_content is gone": make_fault("response", remove_encrypted_content),
    "another service tier": add_response_fields(service_tier="priority"),
    "another default top_p, on one model": restrict_fault(
        match_model("kimi-k3.1-pro-highspeed"), add_response_fields(top_p=0.9)
    ),
    "parallel calls are off": add_response_fields(parallel_tool_calls=False),
    "the limit is no longer echoed": add_response_fields(max_output_tokens=None),
    "a dated model name": make_fault(
        "response", lambda context: context.response.update(model=context.response["model"] + "-2027-01-01")
    ),
    "another error type": make_fault("refusal", rename_error_type),
    "streams end in [DONE]": make_fault(
        "wire", lambda context: context.events and context.http_response.frames.append(b"data: [DONE]\n\n")
    ),
    "the largest limit is refused": make_refusal_fault(
        400, when=lambda context: context.get_request_field("max_output_tokens") == 1_048_576
    ),
}
FAULT_NAMES = """
    store-true created-at-float no-completed-at no-sequence-numbers no-in-progress no-event-lines default-ttl-an-hour
    developer-messages-dropped namespace-lost errors-as-detail k3-ignores-temperature untyped-assistant-refused
    any-key-works own-reasoning-refused parts-never-opened search-filters-dropped
"""
RULE_BROKEN = {name: find_fault(name) for name in FAULT_NAMES.split()} | {
    "false completed, on one model in one mode": restrict_fault(
        lambda context: match_model("kimi-k3")(context) and is_streamed(context), find_fault("truncation-as-completed")
    ),
    "a model is withdrawn": make_refusal_fault(404, when=match_model("kimi-k3")),
}


def write_first_snapshot(simulation):
    results = simulation.run_check(init=True)
    assert results.exit_code == 0, results.blockages
    print(f"The first check cost ${results.spent.dollars:.2f}.", flush=True)


def measure_false_alarms(check_count=100, seed=0):
    exit_codes, costs = [], []
    with start_simulation(seed) as simulation:
        write_first_snapshot(simulation)
        for number in range(1, check_count + 1):
            results = simulation.run_check()
            exit_codes.append(results.exit_code)
            costs.append(results.spent.dollars)
            details = get_subjects(results) or results.blockages or ""
            print(f"Day {number}: exit {results.exit_code}, ${costs[-1]:.2f} {details}", flush=True)
    print(
        f"{exit_codes.count(0)} of {check_count} checks were quiet; {exit_codes.count(1)} showed false drift, and "
        f"{exit_codes.count(2)} were incomplete. A check cost ${mean(costs):.2f} on average, and at most "
        f"${max(costs):.2f}; {sum(cost < 0.8 for cost in costs)} cost less than $0.80."
    )
    return not any(exit_codes)


def run_first_checks(faults, seed):
    """Return the subjects that each of `faults` causes on the day after the first snapshot, by name."""
    subjects = {}
    with start_simulation(seed) as simulation:
        write_first_snapshot(simulation)
        first_time, first_history = simulation.now, simulation.history_path.read_bytes()
        for name, fault in faults.items():
            subjects[name] = get_subjects(simulation.run_check(fault))
            print(f"{name}: {'; '.join(subjects[name]) or 'MISSED'}", flush=True)
            simulation.now = first_time
            simulation.history_path.write_bytes(first_history)
    return subjects


def measure_format_changes(seed=0):
    counts = list(map(len, run_first_checks(NO_RULE_BROKEN | RULE_BROKEN, seed).values()))
    print(
        f"{len(counts) - counts.count(0)} of {len(counts)} changes were found, {counts.count(1)} as one entry; "
        f"{len(NO_RULE_BROKEN)} break no rule."
    )
    return all(counts)


def measure_resellers(seed=0):
    subjects = run_first_checks({name: fault for name, (fault, _) in CHEATS.items()}, seed)
    detected_count = sum(map(bool, subjects.values()))
    named_count = sum(subjects[name] == [expected] for name, (_, expected) in CHEATS.items())
    print(f"{detected_count} of {len(CHEATS)} cheats were found, {named_count} as just the entry that names them.")
    return named_count == len(CHEATS)


def measure_gradual_decline(seed=0):
    with start_simulation(seed) as simulation:
        write_first_snapshot(simulation)
        for number in range(1, 15):
            if CALLS in get_subjects(simulation.run_check(make_call_dropping_fault(0.02 * number))):
                print(f"The decline was found on day {number}, when {2 * number}% of the calls were lost.")
                return True
    print("The decline was MISSED.")
    return False


def run_sequences(sequence_count=200, seed=0):
    settings = hypothesis.settings(
        max_examples=sequence_count,
        stateful_step_count=8,
        deadline=None,
        database=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    run_state_machine_as_test(hypothesis.seed(seed)(DriftMachine), settings=settings)
    print(f"The state machine held for {sequence_count} sequences.")
    return True


BENCHMARKS = {
    "quiet": measure_false_alarms,
    "changes": measure_format_changes,
    "cheats": measure_resellers,
    "slide": measure_gradual_decline,
    "sequences": run_sequences,
}

if __name__ == "__main__":
    names = sys.argv[1:2] or BENCHMARKS
    outcomes = [BENCHMARKS[name](*map(int, sys.argv[2:])) for name in names]
    sys.exit(not all(outcomes))
