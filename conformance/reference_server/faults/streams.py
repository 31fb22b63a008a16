"""Faults in an event stream: framing, sequence numbers, event order, and consistency between events."""

from collections.abc import Callable

from conformance.reference_server.context import Fault, ResponseContext, require_present
from conformance.reference_server.faults.mutators import Mutator, add, apply_if, combine, remove, transform, update

_IS_STREAMED = "$.events[0]"
_HTTP_RESPONSE = "$.http_response"
_LAST_EVENT = "$.events[-1]"
_ADDED_ITEMS = "$.events[?@.type == 'response.output_item.added'].item"
_CALL_CASE, _SEARCH_CASE = "tools.function.stream", "search.plain.stream"


def _transform_frames(function: Callable[[bytes], bytes]) -> Mutator:
    return apply_if(_IS_STREAMED, transform("$.http_response.frames[*]", function))


def _insert_frame(frame: bytes) -> Mutator:
    return apply_if(_IS_STREAMED, lambda context: context.http_response.frames.insert(2, frame))


def _drop_events(*suffixes: str) -> Mutator:
    """Return a mutator that removes the events whose type ends in one of `suffixes`."""

    def mutate(context: ResponseContext) -> None:
        context.events = [event for event in context.events if not event["type"].endswith(suffixes)]

    return mutate


def _swap_events(*suffixes: str) -> Mutator:
    """Return a mutator that swaps the last events whose types end in the two `suffixes`."""

    def mutate(context: ResponseContext) -> None:
        events = context.events
        first, second = (events.index(context.require_events(suffix)[-1]) for suffix in suffixes)
        events[first], events[second] = events[second], events[first]

    return mutate


def _truncate_delta_json(context: ResponseContext) -> None:
    index, frames = context.events.index(context.require_events(".delta")[0]), context.http_response.frames
    frames[index] = frames[index][:-6] + b"\n\n"


def _drop_delta_type(context: ResponseContext) -> None:
    del context.require_events(".delta")[0]["type"]


def _repeat_event(suffix: str) -> Mutator:
    """Return a mutator that repeats the first event whose type ends in `suffix`."""

    def mutate(context: ResponseContext) -> None:
        event = context.require_events(suffix)[0]
        context.events.insert(context.events.index(event), dict(event))

    return mutate


def _drop_second_delta(context: ResponseContext) -> None:
    context.events.remove(require_present(context.require_events(".delta")[1:])[0])


def _drop_opening_before_non_ascii_text(context: ResponseContext) -> None:
    if not context.model_output.text[:1].isascii():
        del context.events[:2]


def _convert_summary_to_reasoning_text(context: ResponseContext) -> None:
    for event in context.require_events("summary_text.delta", "summary_text.done"):
        event.update(type=event["type"].replace("_summary", ""), content_index=event.pop("summary_index"))
    done_items = [event["item"] for event in context.require_events("item.done")]
    for item in done_items + context.events[-1]["response"]["output"]:
        if item["type"] == "reasoning":
            item.update(content=[part | {"type": "reasoning_text"} for part in item["summary"]], summary=[])


def _change_item_id_in_each_event(context: ResponseContext) -> None:
    for index, event in enumerate(context.events):
        if "item_id" in event:
            event["item_id"] += f"_{index}"


def _change_initial_call_id(context: ResponseContext) -> None:
    added_items = [event["item"] for event in context.require_events("output_item.added")]
    require_present([item for item in added_items if "call_id" in item])[-1]["call_id"] += "_draft"


def _end_with_error_event(context: ResponseContext) -> None:
    context.events[4:] = [{"type": "error", "code": "upstream_error", "message": "The upstream went away."}]


def _swap_last_events(context: ResponseContext) -> None:
    context.events[-2:] = reversed(context.events[-2:])


FAULTS = [
    Fault("no-event-lines", "wire", _transform_frames(lambda frame: frame.partition(b"\n")[2])),
    Fault(
        "events-named-message", "wire", _transform_frames(lambda frame: b"event: message\n" + frame.partition(b"\n")[2])
    ),
    Fault("blank-line-inside-frames", "wire", _transform_frames(lambda frame: frame.replace(b"\ndata:", b"\n\ndata:"))),
    Fault("no-blank-line-between-frames", "wire", _transform_frames(lambda frame: frame[:-1])),
    Fault("empty-data", "wire", _insert_frame(b"data:\n\n")),
    Fault("mangled-delta", "wire", _truncate_delta_json),
    Fault("early-done", "wire", _insert_frame(b"data: [DONE]\n\n")),
    Fault("heartbeat-event", "wire", _insert_frame(b'event: ping\ndata: {"type":"ping"}\n\n')),
    Fault(
        "stream-as-text-plain",
        "wire",
        apply_if(_IS_STREAMED, update("$.http_response.headers", **{"content-type": "text/plain"})),
    ),
    Fault("never-closes", "wire", apply_if(_IS_STREAMED, update(_HTTP_RESPONSE, termination="hang"))),
    Fault(
        "endless-stream",
        "wire",
        apply_if(
            _IS_STREAMED, combine(remove("$.http_response.frames[-1]"), update(_HTTP_RESPONSE, termination="endless"))
        ),
    ),
    Fault(
        "buffered",
        "wire",
        apply_if("length($.events) > 40", update(_HTTP_RESPONSE, delay=1.1)),
        "limit.cut-text.stream",
    ),
    Fault("cut-streams", "wire", apply_if(_IS_STREAMED, update(_HTTP_RESPONSE, termination="cut"))),
    Fault("untyped-delta", "numbered", _drop_delta_type),
    Fault("no-sequence-numbers", "numbered", remove("$.events[*].sequence_number")),
    Fault("sequence-zero-omitted", "numbered", remove("$.events[0].sequence_number")),
    Fault("sequence-from-one", "numbered", add("$.events[*].sequence_number", 1)),
    Fault("sequence-restarts", "numbered", update(_LAST_EVENT, sequence_number=0)),
    Fault("sequence-gap", "numbered", add("$.events[-1].sequence_number", 1)),
    Fault("repeated-delta", "numbered", _repeat_event(".delta")),
    Fault("lost-delta", "numbered", _drop_second_delta),
    Fault("no-created", "events", _drop_events(".created")),
    Fault("in-progress-before-created", "events", _swap_events("response.created", "response.in_progress")),
    Fault("no-created-before-wide-text", "events", _drop_opening_before_non_ascii_text, "stream.wide-start.cjk"),
    Fault("repeated-in-progress", "events", _repeat_event("response.in_progress")),
    Fault("no-in-progress", "events", _drop_events("response.in_progress")),
    Fault("created-as-completed", "events", update("$.events[0].response", status="completed")),
    Fault("created-at-moves", "events", add("$.events[0].response.created_at", -1)),
    Fault("opens-without-time", "events", remove("$.events[0].response.created_at")),
    Fault("opens-without-model", "events", remove("$.events[0].response.model")),
    Fault("opens-without-output", "events", remove("$.events[0].response.output")),
    Fault("no-content-index", "events", remove("$.events[*].content_index")),
    Fault("no-summary-index", "events", remove("$.events[*].summary_index")),
    Fault("reasoning-opens-without-summary", "events", remove(f"{_ADDED_ITEMS}.summary")),
    Fault("items-never-opened", "events", _drop_events(".added")),
    Fault("parts-never-opened", "events", _drop_events("_part.added")),
    Fault("reasoning-parts-never-opened", "events", _drop_events("summary_part.added")),
    Fault("delta-after-done", "events", _swap_events("output_text.delta", "output_text.done")),
    Fault("items-never-closed", "events", _drop_events("output_item.done")),
    Fault(
        "call-without-arguments-never-closed",
        "events",
        remove("$.events[?@.type == 'response.function_call_arguments.done' && @.arguments == '{}']"),
        "tools.no-arguments",
    ),
    Fault("arguments-only-when-done", "events", _drop_events("function_call_arguments.delta"), _CALL_CASE),
    Fault("items-open-completed", "events", update(_ADDED_ITEMS, status="completed")),
    Fault(
        "reasoning-as-text-deltas",
        "events",
        update(
            "$.events[?@.type == 'response.reasoning_summary_text.delta']",
            type="response.output_text.delta",
            content_index=0,
        ),
    ),
    Fault(
        "reasoning-text-events",
        "events",
        combine(_drop_events("summary_part.added", "summary_part.done"), _convert_summary_to_reasoning_text),
    ),
    Fault("output-index-from-one", "events", add("$.events[*].output_index", 1)),
    Fault("output-index-shared", "events", update("$.events[?@.output_index]", output_index=0)),
    Fault("no-output-index", "events", remove("$.events[*].output_index")),
    Fault("content-index-from-one", "events", add("$.events[*].content_index", 1)),
    Fault("item-ids-rotate", "events", _change_item_id_in_each_event),
    Fault("done-text-empty", "events", update("$.events[?@.type == 'response.output_text.done']", text="")),
    Fault("call-id-changes", "events", _change_initial_call_id, _CALL_CASE),
    Fault("final-output-empty", "events", update("$.events[-1].response", output=[])),
    Fault("no-terminal-event", "events", remove(_LAST_EVENT)),
    Fault("empty-stream", "events", remove("$.events[*]")),
    Fault("ends-in-response-done", "events", update(_LAST_EVENT, type="response.done")),
    Fault("error-event-then-nothing", "events", _end_with_error_event),
    Fault("item-closed-after-the-end", "events", _swap_last_events),
    Fault(
        "incomplete-sent-as-completed-event",
        "events",
        update(_LAST_EVENT, type="response.completed"),
        "limit.cut-reasoning.stream",
    ),
    Fault(
        "search-completes-before-searching", "events", _swap_events("call.searching", "call.completed"), _SEARCH_CASE
    ),
    Fault("search-without-progress", "events", _drop_events("call.searching"), _SEARCH_CASE),
]
