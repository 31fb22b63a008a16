"""A Hypothesis model of drift checks over time, which knows which faults the server really has."""

from contextlib import ExitStack

from hypothesis import strategies
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from conformance.drift.sampling import ROTATION_PERIOD_DAYS
from conformance.results.timeline import track_changes
from tests.builders import make_fault, make_refusal_fault
from tests.drift.simulation import add_item_fields, add_response_fields, start_small_simulation


def add_hidden_prompt(context):
    context.usage["input_tokens"] += 40
    context.usage["total_tokens"] += 40


# Each fault, by the metric and the subject of the signature that it causes.
FAULTS = {
    # Only tools.apply-patch.stream shows it, and only if that expensive case runs in full.
    ("shape", "custom_tool_call.index"): add_item_fields("custom_tool_call", index=0),
    ("shape", "response.store"): add_response_fields(store=True),
    ("shape", "output_text.annotations"): "no-annotations",
    ("output tokens", "answers"): "output-padded",
    ("input tokens", "input"): make_fault("response", add_hidden_prompt),
    ("cache hits", "cache hits"): "cache-hits-billed-as-writes",
    ("acceptance", "sampling.fixed"): make_refusal_fault(400, when=lambda context: "temperature" in context.body),
}
CASE_NAMES = {
    "tools.apply-patch.stream",
    "tools.function.json",
    "stream.text",
    "cache.repeated-prefix",
    "sampling.fixed",
}
CONDITIONS = {
    "outage": ([make_refusal_fault(503)], {}),
    "small request budget": ([], {"max_requests": 12}),
    "small token budget": ([], {"max_tokens": 9000}),
}


def get_fault_key(signature):
    return signature.metric, signature.subject[0]


class DriftMachine(RuleBasedStateMachine):
    """Each step changes some faults and then runs one check."""

    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        self.active_faults, self.snapshot_faults = set(), set()
        self.change_start_times = {}  # For each fault that differs from the snapshot, since when it has.
        self.reported_faults = set()  # Those among them that a run has confirmed.
        self.changed_faults_by_run = {}  # By the start time of each run.

    def teardown(self):
        self.stack.close()

    @initialize(seed=strategies.integers(0, 10**6))
    def write_snapshot(self, seed):
        self.simulation = self.stack.enter_context(start_small_simulation(CASE_NAMES, seed))

    @rule(
        toggled_faults=strategies.sets(strategies.sampled_from(sorted(FAULTS)), max_size=2),
        days=strategies.sampled_from([1, 0, 3, ROTATION_PERIOD_DAYS]),
        event=strategies.sampled_from(["", "", "", "accept", "lost history", *CONDITIONS]),
    )
    def run_check(self, toggled_faults, days, event):
        # More cache hits than the snapshot has are no drift, so that fault stays once it is accepted.
        self.active_faults ^= toggled_faults - (self.snapshot_faults & {("cache hits", "cache hits")})
        changed_faults = self.active_faults ^ self.snapshot_faults
        self.change_start_times = {key: self.change_start_times.get(key, self.simulation.now) for key in changed_faults}
        self.reported_faults &= changed_faults
        if event == "lost history":
            self.simulation.history_path.unlink()
        faults, settings = CONDITIONS.get(event, ([], {}))
        faults = [*faults, *(FAULTS[key] for key in sorted(self.active_faults))]
        results = self.simulation.run_check(*faults, days=days, accept=event == "accept", **settings)
        self.changed_faults_by_run[results.started] = changed_faults
        self.check_results(results, changed_faults, is_complete=event not in CONDITIONS)
        if results.drift.accepted:
            self.snapshot_faults, self.change_start_times, self.reported_faults = set(self.active_faults), {}, set()

    def check_results(self, results, changed_faults, is_complete):
        drift, details = results.drift, (results.drift.changes, results.drift.unconfirmed, results.blockages)
        confirmed_faults = {get_fault_key(signature) for change in drift.changes for signature in change.signatures}
        assert confirmed_faults & FAULTS.keys() <= changed_faults, details
        if not changed_faults:
            assert results.exit_code in ((0,) if is_complete else (0, 2)), details
        if any(change.state != "gone" for change in drift.unconfirmed) or (self.reported_faults and not drift.accepted):
            assert results.exit_code != 0, details
        for observation in drift.history[-1].observations:
            if get_fault_key(observation.signature) in self.reported_faults:
                assert observation.presence != "absent", observation
        if is_complete:
            ages = {key: (self.simulation.now - time).days for key, time in self.change_start_times.items()}
            overdue_faults = {key for key, age in ages.items() if age >= ROTATION_PERIOD_DAYS}
            assert confirmed_faults >= self.reported_faults | overdue_faults, details
        for signature, track in track_changes(drift.history).open_tracks.items():
            if get_fault_key(signature) in FAULTS:
                assert get_fault_key(signature) in self.changed_faults_by_run[track.seen_times[0]]
        self.reported_faults |= confirmed_faults & changed_faults
