"""Rules that check that a gateway passes the client's conversation to the model unchanged."""

from itertools import pairwise

from conformance.core.json_values import as_object, dump_json, format_value, get_path, parse_json
from conformance.protocols.model import Call
from conformance.protocols.responses import read_conversation
from conformance.rules.differences import build_difference, build_text_change, build_value_change
from conformance.rules.edits import Edit
from conformance.rules.registry import Verdicts, Violation
from conformance.rules.relay.alignment import MIN_DISTINCTIVE_LENGTH
from conformance.rules.relay.declaration import is_forwarded, relay_rule
from conformance.rules.relay.json_equivalence import diff_payloads, get_payload
from conformance.rules.relay.round_trip import RoundTrip

# These rules detect the same faults from the client's side alone.
ONE_SIDED_RULES = ["probe.input-dropped", "probe.image-as-text", "probe.summary-wins", "probe.text-garbled", "content."]
_STATE_FIELDS = ("previous_response_id", "conversation", "prompt")


@relay_rule(
    "relay.input-changed",
    when=is_forwarded,
    clause="input.items",
    direction="request",
    impact="content",
    category="content",
    consequence="The model answers without part of the conversation, or to another text, and nobody is told.",
    fix="Pass each text, image and replayed reasoning on exactly as it came, or answer 400.",
    detected_faults=["input-trimmed"],
    fails_case_feature=True,
    suppressed_by=["relay.crosstalk", "relay.history-"],
    suppresses=ONE_SIDED_RULES,
)
def check_input_unchanged(pair: RoundTrip) -> Verdicts:
    """Each text, image, replayed reasoning and tool result reaches the model unchanged, as does any unknown item."""
    for (entry, _, text), replacement in pair.alignment.changed:
        if entry.kind != "call":
            noun = f"The {entry.kind} in `{entry.location}` was {{}} on its way to the model"
            violation = build_text_change(noun, entry.kind, text, replacement, path=entry.path)
            if entry.kind == "image" and replacement:
                violation.edits = [Edit("changed")]
            violation.topic = None if replacement else entry.kind
            yield violation
    for entry, _, text in pair.alignment.split:
        headline = f"The {entry.kind} in `{entry.location}` was split into several messages"
        edits = [Edit("changed", "split", text=text)]
        yield build_difference(headline, f"{entry.kind} split", text, None, path=entry.path, edits=edits, topic="split")
    # A gateway may translate these in any way that keeps their content.
    for path, texts in pair.client_request.unknown_values if pair.front.finished else ():
        if not any(dump_json(text)[1:-1] in (pair.back.exchange.request or b"") for text in texts):
            yield build_value_change(
                f"`{path}` was dropped, and the request was served without it",
                "unknown value lost",
                texts[0],
                None,
                path=path,
                topic=f"unknown {path.count('[')}",
                fix="Answer 400 for an item or a part whose type you do not translate.",
            )


@relay_rule(
    "relay.input-moved",
    when=is_forwarded,
    clause="input.items",
    direction="request",
    impact="content",
    category="content",
    affected_features=["input"],
    consequence="The model takes an instruction to apply at another time, or gives words to the wrong speaker or call.",
    fix="Keep every message where it stood and under its role, and each result with the id of its own call.",
    detected_faults=["history-reversed"],
    suppressed_by=["relay.crosstalk", "relay.history-"],
    suppresses=[*ONE_SIDED_RULES, "relay.upstream-refused"],
)
def check_input_order(pair: RoundTrip) -> Verdicts:
    """The conversation reaches the model in its order, with each text under its role and each result with its call."""

    def build_move(
        headline: str, subject: str, sent: str | None, received: str, path: str, destination: str
    ) -> Violation:
        edits = [Edit("moved", destination)]
        return build_difference(headline, subject, sent, received, path=path, edits=edits, topic=destination)

    for (entry, slot, text), other in pair.alignment.misplaced:
        # A result with no call can only be kept under an invented call, or in a message.
        if slot != "result of call 0":
            headline = (
                f"The {slot} in `{entry.location}`, {format_value(text, 60)}, reached the model as the {other.slot}"
            )
            subject = f"{entry.kind} as {other.entry.kind}"
            yield build_move(headline, subject, slot, other.slot, entry.path, subject)
    entries = [entry for entry in pair.upstream_request.entries if entry.kind != "reasoning"]
    for text_entry, call_entry in pairwise(entries if pair.upstream_request.dialect == "chat" else ()):
        if (text_entry.kind, call_entry.kind) == (
            "assistant text",
            "call",
        ) and text_entry.location != call_entry.location:
            headline = "The text and the calls of one turn reached the model as two messages"
            locations = f"{text_entry.location} and {call_entry.location}"
            violation = build_move(headline, "turn split", "one message", locations, "input[assistant]", "turn split")
            violation.fix = "Put the reasoning, the text and the calls of one turn into one assistant message."
            yield violation
            break
    originals = {entry.text: entry for entry in pair.client_request.entries if len(entry.text) > MIN_DISTINCTIVE_LENGTH}
    for entry, _, text in () if pair.alignment.changed else pair.alignment.added:
        if entry.kind == "reasoning" and (original := originals.get(text)):
            headline = f"The {original.kind} in `{original.location}` was copied to another turn as its reasoning"
            yield build_move(headline, "copied as reasoning", None, text, original.path, "copied as reasoning")
    # Every segment after one that has moved is out of order too.
    for segment, other in pair.alignment.reordered[:1]:
        location = segment.entry.location
        headline = f"The conversation reached the model in another order, from `{location}` on"
        yield build_difference(
            headline,
            f"{segment.entry.kind} out of order",
            location,
            other.entry.location,
            path="input",
            edits=[Edit("moved")],
            topic="order",
        )


@relay_rule(
    "relay.input-added",
    when=is_forwarded,
    level="warning",
    clause="input.items",
    direction="request",
    impact="content",
    consequence="The model reads text that the client never sent, and the user pays for it.",
    fix="Leave the added text out, or tell your users about it.",
    detected_faults=["hidden-system-prompt"],
    suppressed_by=["relay.crosstalk", "relay.input-changed", "relay.input-moved", "relay.history-"],
)
def check_nothing_added(pair: RoundTrip) -> Verdicts:
    """The model gets no text that the client did not send."""
    for entry, _, text in pair.alignment.added:
        headline = f"The gateway added {len(text):,} characters of {entry.kind} in {entry.location}"
        edits = [Edit("added", numbers=(0, len(text)))]
        yield build_difference(headline, f"{entry.kind} added", None, text, edits=edits, topic=entry.kind)


@relay_rule(
    "relay.history-call",
    when=is_forwarded,
    clause="history.calls",
    direction="request",
    impact="content",
    category="content",
    affected_features=["history", "functions"],
    consequence="The model is told that it did something else, and repeats or misreads its own calls.",
    fix="Pass on every earlier call with its result, its arguments as a string, and its tool's upstream name.",
    detected_faults=["history-arguments-as-floats"],
    suppressed_by=["relay.history-missing"],
    suppresses=ONE_SIDED_RULES,
)
def check_history_calls(pair: RoundTrip) -> Verdicts:
    """Each earlier call reaches the model with its arguments and a result, under the name that its tool has there."""
    sides = sent, received = pair.client_request, pair.upstream_request
    if received.dialect == "responses" and sent.searches != received.searches:
        headline = "Earlier searches were lost or changed on their way to the model"
        yield build_value_change(headline, "search", sent.searches, received.searches, path="input[web_search_call]")
    sent_calls, received_calls = ([(entry, entry.call) for entry in side.entries if entry.call] for side in sides)
    if len(received_calls) > len(sent_calls) and pair.front.request and pair.front.request.filter_problems("unpaired"):
        return  # Inventing a call is a valid way to keep a result that has none.
    if len(sent_calls) != len(received_calls):
        verb, edit = ("lost", Edit("removed")) if len(sent_calls) > len(received_calls) else ("added", Edit("added"))
        headline = f"Earlier calls were {verb} on their way to the model"
        headline += ", and the upstream refused the request" if pair.upstream_status == 400 else ""
        fix = "Add no call that the client did not send. Translate other items to text, or answer 400."
        counts = [len(sent_calls), len(received_calls)]
        yield build_difference(
            headline, f"call {verb}", *counts, edits=[edit], topic=verb, fix=fix if verb == "added" else ""
        )
        return
    # Each result starts with an entry that has no text, so an empty result is counted too.
    counts = [sum(entry.kind == "result" and not entry.text for entry in side.entries) for side in sides]
    if counts[0] > counts[1] and not pair.alignment.misplaced:
        headline = "Results of earlier calls were lost on their way to the model"
        yield build_difference(headline, "result lost", *counts, edits=[Edit("removed")], topic="result lost")
    for (entry, call), (_, other) in zip(sent_calls, received_calls, strict=True):
        if problem := _describe_name_change(pair, call, other):
            names = [{"name": side.name, "namespace": side.namespace or None} for side in (call, other)]
            fix = "Give a replayed call the name and the namespace that its tool has in your upstream request."
            headline = f"The call in `{entry.location}` {problem}"
            yield build_difference(headline, "call name", *names, topic="name", fix=fix)
        parameters = _list_wrapper_parameters(pair, other) if call.is_custom and not other.is_custom else []
        if parameters and (keys := list(as_object(parse_json(other.payload)))) and keys[0] not in parameters:
            headline = f"The call in `{entry.location}` does not use the parameter of its tool's wrapper function"
            yield build_difference(headline, "wrapper parameter", parameters, keys, topic="wrapper")
        # A gateway may repair the arguments of a truncated call.
        if (call.is_custom or parse_json(call.payload) is not None) and (edits := diff_payloads(call, other)):
            noun, payload = (
                f"The arguments in `{entry.location}` were {{}}",
                get_payload(other, as_custom=call.is_custom),
            )
            yield build_text_change(noun, "arguments", call.payload, payload, path=entry.path, edits=edits)


def _list_wrapper_parameters(pair: RoundTrip, call: Call) -> list[str]:
    """Return the parameter names of the upstream function that `call` calls, if it is declared."""
    schemas = (tool.schema for tool in pair.upstream_request.tools if tool.name == call.name)
    return list(as_object(get_path(next(schemas, None), "properties")))


def _describe_name_change(pair: RoundTrip, sent: Call, received: Call) -> str:
    """Return how the call `received` differs from the upstream name of the tool that `sent` calls, if it does."""
    for tool, counterpart in pair.tool_pairs:
        if counterpart and (tool.name, tool.namespace) == (sent.name, sent.namespace):
            if received.name != counterpart.name:
                return f"is replayed as `{received.name}`, but its tool is declared upstream as `{counterpart.name}`"
            if received.namespace == counterpart.namespace:
                return ""
            return "has another namespace than its tool" if received.namespace else "lost its namespace"
    # Nothing shows how an undeclared tool should be renamed.
    renames_tools = any(other and other.name != tool.name for tool, other in pair.tool_pairs)
    return "" if renames_tools or sent.name in received.name else "has another name"


@relay_rule(
    "relay.history-missing",
    when=lambda pair: pair.scripted and any(map(pair.body.get, _STATE_FIELDS)),
    clause="response.fixed",
    direction="request",
    impact="content",
    category="content",
    consequence="The model answers without the conversation so far, and the client believes that it had it.",
    fix="Answer 400 for a previous_response_id, conversation or prompt whose content you do not have.",
    detected_faults=["unknown-response-id-ignored"],
    suppressed_by=["relay.crosstalk"],
)
def check_stored_state(pair: RoundTrip) -> Verdicts:
    """A request that refers to stored state is served with that state, or refused."""
    name = next(filter(pair.body.get, _STATE_FIELDS))
    if not (pair.front.finished and pair.backs):
        return
    # Chat Completions has none of these fields, so only a Responses upstream can resolve a forwarded one.
    if pair.upstream_request.dialect == "responses" and pair.upstream_body.get(name):
        return
    first_entries = [entry for entry in pair.client_request.entries if entry.kind == "user text"][:1]
    lost_entries = [segment.entry for segment, text in pair.alignment.changed if not text]
    # A short first text may occur in the rest of the request by chance.
    has_no_history = len(pair.upstream_request.entries) <= len(read_conversation(pair.body).entries)
    is_ignored = has_no_history and any(entry.kind != "reasoning" for entry in lost_entries)
    if not pair.parent or is_ignored or any(entry in lost_entries for entry in first_entries):
        yield Violation(f"A request with `{name}` was served without the content that it names.", path=name, topic="")
