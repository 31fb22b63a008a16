"""Tracks each output item of a stream from its added event to its done event.

After a violation it recovers with the most likely intended state, so that one fault gives one finding.
"""

from collections.abc import Callable

from conformance.core.json_values import JsonObject, as_int, as_object, as_text, format_value, get_path
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import make_rule_factory
from conformance.rules.stream.consistency import (
    ID_CHANGED,
    IDENTITY_FIELDS,
    report_changed_id,
)
from conformance.rules.stream.grammar import CHANNELS, RAW_REASONING, SEARCH_EVENTS, TEXT, Action, Channel
from conformance.rules.stream.parts import AFTER_DONE, NOT_CLOSED, REPEATED, Item
from conformance.rules.suppression import UNREADABLE

rule = make_rule_factory(feature="streaming", basis="protocol", evidence="item", clause="stream.order", impact="format")

BEFORE_ITEM = rule(
    "stream.delta-before-item",
    description="response.output_item.added opens an item before any other event for it.",
    consequence="Clients attach deltas to an open item; Codex drops these and prints nothing.",
    fix="Send response.output_item.added as soon as the first chunk of an item arrives.",
    valid_example="output_item.added, content_part.added, output_text.delta",
    detected_faults=["items-never-opened"],
    suppressed_by=UNREADABLE,
)
WRONG_ITEM = rule(
    "stream.wrong-item",
    description="An event belongs to its item type: text to a message, arguments to a function call.",
    impact="client",
    consequence="Clients drop the event or raise.",
    fix="Open an item of the right type for this event, and give the event that item's id and index.",
    detected_faults=["reasoning-as-text-deltas"],
    evidence="part",
    suppressed_by=["stream.item-mismatch"],
)
OUTPUT_INDEX = rule(
    "stream.output-index",
    clause="stream.ids",
    description="Items are numbered from 0 in the order in which they open, and their events carry that output_index.",
    consequence="The OpenAI SDKs use it as a list index: they raise, or add the text to another item.",
    fix="Keep one counter for all items, reasoning too, and do not reuse the upstream's index of a tool call.",
    detected_faults=["output-index-from-one", "output-index-shared"],
)
NOT_FRESH = rule(
    "stream.item-not-fresh",
    level="warning",
    description="An item opens in_progress, with no parts yet.",
    consequence="Clients may treat it as finished, or show its parts twice.",
    fix="Send a copy of the item as it is when it opens, with the status in_progress and no content.",
    detected_faults=["items-open-completed"],
)
SEARCH_ORDER = rule(
    "stream.search-order",
    clause="search.events",
    description="A search goes through in_progress, searching and completed, in that order.",
    impact="client",
    consequence="Progress indicators go backwards or never stop.",
    fix="Send in_progress, searching and completed for each search, in that order.",
    detected_faults=["search-completes-before-searching"],
    evidence="search",
)
SEARCH_PROGRESS = rule(
    "stream.search-progress",
    level="warning",
    clause="search.events",
    description="A streamed search reports each of its three steps.",
    consequence="Clients cannot show that a search is under way.",
    fix="Send all three web_search_call events, even if the search has already ended.",
    detected_faults=["search-without-progress"],
    evidence="search",
    suppressed_by=[*UNREADABLE, "stream.search-order", "stream.delta-after-done"],
)

_ITEM_TYPES = {"web_search_call", *(channel.item_type for channel in CHANNELS)}
_CALL_STEMS = {channel.item_type: channel.stem for channel in CHANNELS if not channel.parts}
_CONTENT_CHANNELS = {channel.part_type: channel for channel in CHANNELS if channel.parts == "content"}


class ItemTracker:
    """Matches events to output items, and reports violations of their order to `parsed_exchange`."""

    def __init__(self, parsed_exchange: ParsedExchange) -> None:
        self.parsed_exchange = parsed_exchange
        self.items: list[Item] = []
        self._by_index: dict[int | None, Item] = {}
        self._by_id: dict[str, Item] = {}
        self._latest: dict[str, Item] = {}

    def add_item(self, event: JsonObject) -> None:
        """Process `event`, a response.output_item.added."""
        added = as_object(event.get("item"))
        index = as_int(event.get("output_index"))
        item_id = self.parsed_exchange.read_id(added.get("id"))
        item_type = as_text(added.get("type"))
        item = self._by_id.get(item_id)
        if item and item.added is not None and (index is None or index == item.index):
            self.parsed_exchange.report_event(REPEATED, f"opens {item} a second time")
            return
        if item is None or item.added is not None:
            if index not in (None, len(self.items)):
                self.parsed_exchange.report_event(
                    OUTPUT_INDEX, f"opens item {len(self.items)}, but its output_index is {index}"
                )
            item = self._create_item(index, item_id, item_type)
        item.added = added
        if added.get("status") in ("completed", "incomplete") or added.get("content") or added.get("summary"):
            self.parsed_exchange.report_event(NOT_FRESH, f"opens {item} with parts, or as already finished")

    def finish_item(self, event: JsonObject) -> None:
        """Process `event`, a response.output_item.done."""
        done = as_object(event.get("item"))
        item = self._find_item(event, done.get("id"), as_text(done.get("type")))
        if item.done is not None:
            self.parsed_exchange.report_event(REPEATED, f"closes {item} a second time")
            return
        item.done = done
        item.report_unclosed_parts()
        if not done:
            return
        item.compare_with_added(IDENTITY_FIELDS, done)
        if done.get("type") == item.type:
            item.compare_parts(done)
        if item.type == "web_search_call" and done.get("status") == "completed":
            self.parsed_exchange.evidence.add("search")
            if missing_events := [name for name in SEARCH_EVENTS if name not in item.search_events]:
                self.parsed_exchange.report(
                    SEARCH_PROGRESS, f"The search in {item} sent no {missing_events[0]}.", missing_events[0]
                )

    def process_search_event(self, event: JsonObject, event_type: str) -> None:
        """Process `event`, whose `event_type` is one of SEARCH_EVENTS."""
        item = self._find_item(event, event.get("item_id"), "web_search_call")
        if not self._verify_item_type(item, "web_search_call"):
            return
        if event_type in item.search_events:
            self.parsed_exchange.report_event(REPEATED, f"comes a second time for {item}")
            return
        if item.done is not None:
            self.parsed_exchange.report_event(AFTER_DONE, f"comes after {item} was done")
        elif (latest := max([event_type, *item.search_events], key=SEARCH_EVENTS.index)) != event_type:
            self.parsed_exchange.report_event(SEARCH_ORDER, f"comes after {latest}")
        item.search_events.append(event_type)

    def process_part_event(self, event: JsonObject, channel: Channel, action: Action) -> Callable[[str], object] | None:
        """Apply `action` to the part that `event` refers to. For a delta, return a function that appends text."""
        self.parsed_exchange.evidence.add("part")
        if action in ("open", "close") and channel is TEXT:
            channel = _CONTENT_CHANNELS.get(as_text(get_path(event, "part", "type")), TEXT)
        item = self._find_item(event, event.get("item_id"), channel.item_type)
        if action in ("open", "close") and channel is TEXT and item.type == "reasoning":
            channel = RAW_REASONING
        if not self._verify_item_type(item, channel.item_type):
            return None
        return item.process_part_event(event, channel, action)

    def report_unclosed_items(self) -> None:
        """Report each item that was added and has had no done event."""
        for item in self.items:
            if item.done is None and item.added is not None:
                missing_event = "response.output_item.done"
                self.parsed_exchange.report(
                    NOT_CLOSED, f"The stream ends with no {missing_event} for {item}.", missing_event
                )

    def _create_item(self, index: int | None, item_id: str, item_type: str) -> Item:
        self.parsed_exchange.evidence.add("item")
        item = Item(self.parsed_exchange, len(self.items), item_id, item_type)
        self.items.append(item)
        self._latest[item_type] = self._by_index[item.index if index is None else index] = item
        if item_id:
            self._by_id[item_id] = item
        return item

    def _find_item(self, event: JsonObject, id_value: object, item_type: str) -> Item:
        """Return the item that `event` refers to, by whichever of `id_value`, its index and `item_type` are valid."""
        item_id = self.parsed_exchange.read_id(id_value)
        index = as_int(event.get("output_index"))
        at_index = self._by_index.get(index)
        with_id = self._by_id.get(item_id)
        if at_index and at_index.id == item_id:
            return at_index
        candidates = [with_id, at_index] if with_id or index is not None else [self._latest.get(item_type)]
        matches = [item for item in candidates if item and item.type in (item_type, "") and item.done is None]
        item = matches[0] if matches else with_id
        if item is None and at_index and (at_index.done is None or at_index.type == item_type):
            item = at_index
        if item is None:
            self.parsed_exchange.report_event(
                BEFORE_ITEM, f"is for output item {format_value(index)}, which no response.output_item.added has opened"
            )
            return self._create_item(index, item_id, item_type)
        if item is not at_index and index not in (None, item.index):
            self.parsed_exchange.report_event(OUTPUT_INDEX, f"has output_index {index}, but its id is that of {item}")
        item.type = item.type or item_type
        if not item.id and item_id:
            item.id = item_id
            self._by_id[item_id] = item
        report_changed_id(
            self.parsed_exchange, f"At event {self.parsed_exchange.event_index}, {item}", "item", item.id, item_id
        )
        if event.get("item_id") == "":
            self.parsed_exchange.report_event(ID_CHANGED, f"has an empty item_id for {item}")
        return item

    def _verify_item_type(self, item: Item, item_type: str) -> bool:
        """Return whether `item` has `item_type`, and report the current event if it does not."""
        # An unknown item type already has a shape finding, so assume the type that the event implies.
        if item.type not in _ITEM_TYPES and not self.parsed_exchange.profile.extensions:
            item.type = item_type
        if item.type != item_type:
            fix = ""
            if {item.type, item_type} == _CALL_STEMS.keys():
                fix = f"Stream a {item.type} with response.{_CALL_STEMS[item.type]}.delta and .done."
            self.parsed_exchange.report_event(WRONG_ITEM, f"is for a {item_type}, but points to {item}", fix)
        return item.type == item_type
