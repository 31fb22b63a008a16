"""Drills that detect an application that drops reasoning or misses the prompt cache. Their group name is `waste`."""

import time
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import combinations

from conformance.core.json_values import as_text, get_common_prefix_length, pluralize, truncate
from conformance.drills.evidence import Drill, Evidence, Failed, NotEvaluated, Passed, Verdict
from conformance.drills.model import REASONING
from conformance.drills.run import ApplicationRun
from conformance.drills.runner import NO_FAULT
from conformance.drills.server import FaultPlan, RecordedRequest
from conformance.protocols.cache_prefix import CHARACTERS_PER_TOKEN, PrefixMismatch, find_prefix_mismatch
from conformance.protocols.model import Conversation
from conformance.rules import drills as rules
from conformance.rules.registry import Rule

_CACHE_BLOCK_CHARACTER_COUNT = 256 * CHARACTERS_PER_TOKEN
_MAX_REQUEST_COUNT = 50
_MIN_RUN_COUNT = 8  # Tools in a random order may agree by chance in fewer runs.
_DELAY_SECONDS = 1.05  # A clock in the prompt shows only if a second passes between two requests.
_SINGLE_TURN = NotEvaluated("No request of the application continues an earlier one.")
_DELAYED = FaultPlan(lambda context: context.build_stalled_response(_DELAY_SECONDS, frame_index=0))


def _list_turns(run: ApplicationRun) -> list[tuple[RecordedRequest, RecordedRequest]]:
    """Return each pair of requests in `run` where the second holds the response to the first."""
    predecessors: dict[RecordedRequest, RecordedRequest] = {}
    for previous, current in combinations(run.requests[:_MAX_REQUEST_COUNT], 2):
        has_answer = any(entry.kind == "assistant text" and previous.marker in entry.text for entry in current.entries)
        has_call = previous.response.calls and len(current.tool_results) == len(previous.tool_results) + 1
        if previous.conversation_key == current.conversation_key and (has_answer or has_call):
            predecessors[current] = previous
    return [(previous, current) for current, previous in predecessors.items()]


def _check_reasoning_replayed(evidence: Evidence) -> Verdict:
    if not (turns := _list_turns(evidence.baseline)):
        return _SINGLE_TURN
    for previous, current in turns:
        if current.text.count(f"reasoning {REASONING}") <= previous.text.count(f"reasoning {REASONING}"):
            reason = (
                f"It sent the model's {'call' if previous.response.calls else 'answer'} back without its reasoning."
            )
            return Failed(rules.REASONING_LOST, reason, is_confirmed=True)
    return Passed("Each turn holds the reasoning of the response before it.")


def _check_prefix_between_turns(evidence: Evidence) -> Verdict:
    if not (_list_turns(evidence.baseline) and (turns := _list_turns(evidence.get_control_run(_DELAYED)))):
        return _SINGLE_TURN
    for previous, current in turns:
        conversation, kinds = previous.context.conversation, [entry.kind for entry in previous.entries]
        # A note at the very end may vary, because it invalidates nothing but itself.
        if kinds[-1:] in (["system text"], ["user text"]) and "user text" in kinds[:-1]:
            conversation = replace(conversation, entries=conversation.entries[:-1])
        if mismatch := find_prefix_mismatch(conversation, current.context.conversation):
            return _describe_mismatch(rules.PREFIX_BETWEEN_TURNS, mismatch, evidence, "from one turn to the next")
    return Passed("Each request only appends to the one before it.")


def _check_prefix_between_runs(evidence: Evidence) -> Verdict:
    first = evidence.baseline_request
    for conversation in _iter_first_requests(evidence, first):
        mismatch = find_prefix_mismatch(first.context.conversation, conversation)
        if mismatch and not _is_after_fixed_prefix(mismatch, first):
            return _describe_mismatch(rules.PREFIX_BETWEEN_RUNS, mismatch, evidence, "from one run to the next")
    return Passed("Each run starts with the same tools and instructions.")


def _iter_first_requests(evidence: Evidence, first: RecordedRequest) -> Iterator[Conversation]:
    """Yield the counterpart of `first` in each run so far, and then `first` as it would be a minute later."""
    runner = evidence.runner
    missing_count = _MIN_RUN_COUNT - len(runner.runs) if len(first.context.conversation.tools) > 1 else 0
    start_time = first.received_at + _DELAY_SECONDS
    if not any(request.received_at > start_time for request in runner.runs[-1].requests[:1]):
        time.sleep(max(start_time - time.monotonic(), 0))
        missing_count = max(missing_count, 1)
    for _ in range(missing_count):
        evidence.get_control_run(NO_FAULT, attempt=len(runner.runs))
    for run in list(runner.runs):
        similar = [request for request in run.requests if request.kind == first.kind]
        counterparts = [request for request in similar if request.conversation_key == first.conversation_key]
        yield from (request.context.conversation for request in (counterparts or similar)[:1])
    # A clock without seconds need not have changed between the runs.
    sent_at, entries = datetime.now(UTC) - timedelta(seconds=time.monotonic() - first.received_at), first.entries
    for moment in (sent_at, sent_at.astimezone()):
        # A round time may be fixed text, such as opening hours.
        if moment.minute % 15:
            old_time, new_time = f"{moment:%H:%M}", f"{moment + timedelta(minutes=1):%H:%M}"
            entries = [replace(entry, text=entry.text.replace(old_time, new_time)) for entry in entries]
    yield replace(first.context.conversation, entries=entries)


def _is_after_fixed_prefix(mismatch: PrefixMismatch, request: RecordedRequest) -> bool:
    """Return whether `mismatch` is in the user's message, in a note of its own, or late in a long prompt."""
    shared_count = get_common_prefix_length(mismatch.before, mismatch.after)
    if mismatch.segment.kind == "user text":
        return True
    if mismatch.uncached_character_count - shared_count >= _CACHE_BLOCK_CHARACTER_COUNT:
        return False
    if any(
        entry.kind == "system text" and entry.location == mismatch.segment.location for entry in request.entries[:1]
    ):
        return shared_count >= _CACHE_BLOCK_CHARACTER_COUNT
    return mismatch.segment.kind in ("system text", "assistant text")


def _describe_mismatch(rule: Rule, mismatch: PrefixMismatch, evidence: Evidence, when: str) -> Failed:
    """Return a failure of `rule` with both sides of `mismatch` and its cost. `when` says which requests differ."""
    character_count = mismatch.uncached_character_count - get_common_prefix_length(mismatch.before, mismatch.after)
    token_count = max(character_count // CHARACTERS_PER_TOKEN, 1)
    cost = f"About {pluralize(token_count, 'token')} from there on miss the cache in each request"
    service, name = evidence.runner.service, as_text(evidence.baseline_request.body.get("model"))
    model = service.profile.find_model(service.aliases.get(name, name))
    if model and model.input_price is not None and model.cached_input_price is not None:
        dollars = token_count * (model.input_price - model.cached_input_price) / 1000
        cost += f", which costs about ${dollars:,.2f} more for 1,000 requests"
    texts = [evidence.redact(text) for text in (mismatch.before, mismatch.after)]
    start = max(get_common_prefix_length(*texts) - 40, 0)
    before, after = (("…" if start else "") + truncate(text[start:], 100) for text in texts)
    difference = {"Before": before, "After": after, "Cost": f"{cost}."}
    return Failed(
        rule, f"Its prompt changes {when}, first in {mismatch.segment.description}.", difference, is_confirmed=True
    )


DRILLS = [
    Drill(
        "reasoning-replayed",
        "It sends reasoning, which the next turn should hold.",
        None,
        _check_reasoning_replayed,
        [rules.REASONING_LOST],
        runs_once=True,
    ),
    Drill(
        "prefix-between-turns",
        "It takes a second to answer, and compares each request with the one before.",
        None,
        _check_prefix_between_turns,
        [rules.PREFIX_BETWEEN_TURNS],
        runs_once=True,
    ),
    Drill(
        "prefix-between-runs",
        "It compares the first requests of several runs.",
        None,
        _check_prefix_between_runs,
        [rules.PREFIX_BETWEEN_RUNS],
        runs_once=True,
    ),
]
