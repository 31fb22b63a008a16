"""Builds the requests and scripted responses of a generated conversation by merging one patch per feature.

A patch may have these keys. Lists are concatenated, and objects are merged.

request, script, probe, claim   fields of the first step
start, turns, end               input items: first, in each earlier turn, and last
tools, calls                    the declared tools, and the calls that the model makes
samples                         text to add to every `TEXT` slot
rewrites                        the forms into which the whole first step is then rewritten
next                            the steps that follow
"""

from collections.abc import Sequence
from itertools import count
from typing import Any

from conformance.core.json_values import JsonObject, dump_json
from conformance.generation.rewrites import rewrite_step
from conformance.recording.conversation import ID_PLACEHOLDER, MARKER_PLACEHOLDER, Steps

type Patch = JsonObject

TEXT = "§"  # A slot in a string, which gets a unique text with the correlation marker.


class Choices:
    """Decides what the features leave open. This class always takes the simplest choice."""

    def choose_element[Element](self, elements: Sequence[Element]) -> Element:
        return elements[0]

    def choose_order[Element](self, elements: list[Element]) -> list[Element]:
        return elements

    def choose_samples(self, samples: list[str]) -> list[str]:
        return samples


def build_conversation(patches: Sequence[Patch], choices: Choices) -> Steps:
    """Return the conversation that has all `patches`, with the rest decided by `choices`."""

    def merge_objects(key: str) -> JsonObject:
        return {**patch.get(key, {}) for patch in patches}

    def join_lists(key: str) -> list[Any]:
        return [*patch.get(key, ()) for patch in patches]

    turns = choices.choose_order([*[turn] * choices.choose_element((1, 1, 1, 2)) for turn in join_lists("turns")])
    items = [*join_lists("start"), *[*_assign_call_ids(turn, index) for index, turn in enumerate(turns)]]
    end = _assign_call_ids(join_lists("end"), len(turns))
    request: JsonObject = {"input": items + (end or [{"role": "user", "content": TEXT}]) if items or end else TEXT}
    if tools := list({(tool["type"], tool.get("name")): tool for tool in join_lists("tools")}.values()):
        request["tools"] = choices.choose_order(tools)
    calls = choices.choose_order(join_lists("calls"))
    script: JsonObject = {"exact_calls": calls} if calls else {"text": TEXT}
    script |= merge_objects("script") | {"quirks": join_lists("quirks")}
    probe = merge_objects("probe") | {"claim": {"type": "Scripted"} | merge_objects("claim")}
    first = {
        "request": merge_objects("request") | request,
        "upstream": {key: script[key] for key in script if script[key] not in ("", [])},
    }
    steps = [{"upstream": {"text": TEXT}, "probe": probe} | step for step in [first, *join_lists("next")]]
    filled: Steps = _fill_slots(steps, "", choices.choose_samples(join_lists("samples")), count(1))
    rewrite_step(filled[0], join_lists("rewrites"))
    return filled


def _assign_call_ids(items: list[JsonObject], turn_index: int) -> list[JsonObject]:
    """Make each call id in `items` unique to its turn and its conversation, unless it has its own placeholder."""
    return [
        item | {"call_id": f"call_{ID_PLACEHOLDER}_{turn_index}{item['call_id']}"}
        if ID_PLACEHOLDER not in item.get("call_id", ID_PLACEHOLDER)
        else item
        for item in items
    ]


def _fill_slots(value: Any, key: str, samples: list[str], numbers: count[int]) -> Any:
    """Return `value`, which is under `key`, with each slot replaced by a numbered label among `samples`."""
    if isinstance(value, dict):
        return {name: _fill_slots(member, name, samples, numbers) for name, member in value.items()}
    if isinstance(value, list):
        return [_fill_slots(element, key, samples, numbers) for element in value]
    if not isinstance(value, str) or TEXT not in value:
        return value
    # The end of a sample is repeated, so that both ends of the text are irregular.
    ending = [samples[0][samples[0].rstrip().rfind(" ") + 1 :]] if samples else []
    text = " ".join([*samples, f"{key}{next(numbers)}_{MARKER_PLACEHOLDER}", *ending])
    return value.replace(TEXT, dump_json(text)[1:-1].decode() if value.startswith("{") else text)
