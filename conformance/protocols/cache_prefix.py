"""Finds the first difference between the prompts of two requests, which is where a prompt cache hit ends."""

from collections.abc import Iterator
from typing import Final, Literal, NamedTuple

from conformance.core.json_values import dump_json
from conformance.protocols.model import Conversation, EntryKind

CHARACTERS_PER_TOKEN = 4  # An estimate, used for the cost of a cache miss.
_SETTING_NAMES: Final = ("model", "reasoning.effort")


class PromptSegment(NamedTuple):
    """Identifies a part of a prompt: a setting, the tools, or an entry."""

    kind: EntryKind | Literal["model", "reasoning.effort", "tools"]
    location: str = ""  # For an entry, its JSON path in the request.

    @property
    def name(self) -> str:
        """Such as "the system text"."""
        return f"`{self.kind}`" if self.kind in _SETTING_NAMES else f"the {self.kind}"

    @property
    def description(self) -> str:
        """Such as "the tools" or "the system text in instructions"."""
        return f"{self.name} in {self.location}" if self.location else self.name


class PrefixMismatch(NamedTuple):
    """The first prompt segment that differs, with its text in the earlier and in the later request."""

    segment: PromptSegment
    before: str
    after: str
    uncached_character_count: int  # From this segment to the end of the earlier request.


def find_prefix_mismatch(previous: Conversation, current: Conversation) -> PrefixMismatch | None:
    """Return the first difference between `previous` and `current`, or None if `current` only appends."""
    previous_segments, current_segments = list(_iter_prompt_segments(previous)), list(_iter_prompt_segments(current))
    for index, (segment, before) in enumerate(previous_segments):
        after = current_segments[index][1] if index < len(current_segments) else ""
        # A gateway may append the new text to the last message.
        is_extended = index == len(previous_segments) - 1 and after.startswith(before)
        if before != after and not is_extended:
            return PrefixMismatch(segment, before, after, sum(len(text) for _, text in previous_segments[index:]))
    return None


def _iter_prompt_segments(conversation: Conversation) -> Iterator[tuple[PromptSegment, str]]:
    """Yield each segment of `conversation` with its text, in prompt order."""
    for name in _SETTING_NAMES:
        yield PromptSegment(name), str(conversation.settings.get(name) or "")
    tools = [[tool.namespace, tool.name or tool.kind, tool.description, tool.schema] for tool in conversation.tools]
    yield PromptSegment("tools"), dump_json(tools).decode()
    for entry in conversation.entries:
        text = f"{entry.call.id} {entry.call.name} {entry.call.payload}" if entry.call else entry.text
        yield PromptSegment(entry.kind, entry.location), f"{entry.kind}: {text or entry.call_id}"
