"""Pairs a client's exchange with the upstream exchanges that it caused."""

from collections.abc import Callable, Iterator
from functools import cached_property

from conformance.core.json_values import JsonObject, as_list, as_object, as_text, parse_json
from conformance.protocols import responses, upstream
from conformance.protocols.model import Conversation, ModelResponse, Tool
from conformance.recording.request_metadata import ClientShaped, PreviousOutput, Scripted
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.relay.alignment import Alignment, align_conversations
from conformance.rules.relay.json_equivalence import diff_schemas

# A gateway may rename tools in any consistent way. These identify a tool, from the most reliable to the least.
_TOOL_MATCHERS: tuple[Callable[[Tool, Tool], object], ...] = (
    lambda sent, other: (
        (sent.name, sent.namespace) == (other.name, other.namespace) and (sent.name or sent.kind == other.kind)
    ),
    lambda sent, other: sent.namespace and sent.namespace in other.name and other.name.endswith(sent.name),
    lambda sent, other: sent.description and sent.description in other.description,
    lambda sent, other: sent.name and sent.name in other.name,
    lambda sent, other: (
        sent.kind == other.kind == "function" and not sent.description and not diff_schemas(sent.schema, other.schema)
    ),
)


class RoundTrip:
    """The client's exchange `front`, and the gateway's exchanges with the upstream, `backs`."""

    def __init__(self, front: ParsedExchange, previous: RoundTrip | None, parent: RoundTrip | None) -> None:
        """`previous` precedes it in its conversation. `parent` returned its `previous_response_id`."""
        self.front, self.previous, self.parent = front, previous, parent
        self.backs: list[ParsedExchange] = []
        self.scripted = front.probe.expectation if isinstance(front.probe.expectation, Scripted) else None
        self.body = front.request.body if front.request else {}

    @cached_property
    def is_valid(self) -> bool:
        """Whether the request is valid, so that it is defined what must arrive."""
        request, probe = self.front.request, self.front.probe
        if request is None or probe.credentials != "valid":
            return False
        # A client's request may go beyond the spec. If the gateway serves it, its content must arrive all the same.
        is_served_client = isinstance(probe.expectation, ClientShaped) and self.front.finished
        is_replay = isinstance(probe.expectation, PreviousOutput)
        return probe.is_known_valid or is_replay or is_served_client or request.outcome == "accept"

    @property
    def is_permitted_refusal(self) -> bool:
        """Whether the gateway refused a request that it need not support."""
        return self.front.probe.may_be_refused and not self.front.finished

    @property
    def back(self) -> ParsedExchange:
        """The last upstream exchange, whose response the client gets."""
        return self.backs[-1]

    @property
    def upstream_status(self) -> int | None:
        return self.back.exchange.status if self.backs else None

    @property
    def upstream_body(self) -> JsonObject:
        """The body of the last upstream request."""
        return as_object(parse_json(self.back.exchange.request or b""))

    @cached_property
    def expanded_body(self) -> JsonObject:
        """The request, with the history for which its `previous_response_id` stands."""
        if not self.parent:
            return self.body
        inputs = [body.get("input") for body in (self.parent.expanded_body, self.body)]
        history, new_items = (
            [{"role": "user", "content": items}] if as_text(items) else as_list(items) for items in inputs
        )
        return self.body | {"input": [*history, *self.parent.front.items, *new_items]}

    @cached_property
    def client_request(self) -> Conversation:
        return responses.read_conversation(self.expanded_body)

    @cached_property
    def upstream_request(self) -> Conversation:
        return upstream.read_conversation(self.back.exchange)

    @cached_property
    def alignment(self) -> Alignment:
        return align_conversations(self.client_request, self.upstream_request)

    @cached_property
    def upstream_response(self) -> ModelResponse:
        return upstream.read_response(self.back.exchange)

    @cached_property
    def client_response(self) -> ModelResponse:
        if (self.front.exchange.status or 0) >= 300:
            return ModelResponse("an error")
        return responses.read_response(self.front.response, self.front.items)

    @cached_property
    def tool_pairs(self) -> list[tuple[Tool, Tool | None]]:
        """Each tool that the client declared, with its counterpart in the upstream request."""
        unmatched = dict(enumerate(self.upstream_request.tools))
        counterparts: dict[int, Tool] = {}
        for is_counterpart in _TOOL_MATCHERS:
            for index, tool in enumerate(self.client_request.tools):
                keys = (key for key, other in unmatched.items() if is_counterpart(tool, other))
                if index not in counterparts and (key := next(keys, None)) is not None:
                    counterparts[index] = unmatched.pop(key)
        return [(tool, counterparts.get(index)) for index, tool in enumerate(self.client_request.tools)]


def iter_round_trips(parsed_exchanges: list[ParsedExchange]) -> Iterator[RoundTrip]:
    """Yield the round trips of `parsed_exchanges`. One is complete once the next has been yielded."""
    pair = None
    by_conversation: dict[str, RoundTrip] = {}
    by_response_id: dict[str, RoundTrip] = {}
    for parsed in parsed_exchanges:
        if parsed.exchange.hop == "back" and pair:
            pair.backs.append(parsed)
        elif parsed.probe.has_upstream_trace:
            parent_id = as_text(parsed.request.body.get("previous_response_id")) if parsed.request else ""
            parent = by_response_id.get(parent_id) if parent_id and parsed.probe.credentials == "valid" else None
            pair = RoundTrip(parsed, by_conversation.get(parsed.exchange.conversation or "-"), parent)
            by_conversation[parsed.exchange.conversation] = by_response_id[as_text(parsed.response.get("id"))] = pair
            yield pair


def is_deferred(front: ParsedExchange, *, reached_upstream: bool) -> bool:
    """Return whether the gateway turned `front` away by its own rate limit or circuit breaker."""
    status = front.exchange.status or 0
    may_follow_failure = front.probe.after_failure or front.probe.purpose == "cooldown check"
    is_unavailable = status in (429, 503) or (status >= 500 and may_follow_failure)
    return is_unavailable and not reached_upstream and not front.probe.confirms
