"""Lists the arrangements for generated conversations: each kind of item, part and tool in each position."""

from collections.abc import Iterator
from itertools import product

from conformance.core.json_values import JsonObject
from conformance.generation.builders import PATCH_TOOL, build_call_output, build_patch
from conformance.generation.catalog.fragments import (
    ANSWER,
    DEVELOPER,
    PART,
    REASONING,
    TEXT_ARGUMENTS,
    USER,
    build_call,
    build_calls_patch,
    build_image,
    build_loop,
    build_namespace,
    build_tool,
    define_family,
)
from conformance.generation.conversations import TEXT, Patch
from conformance.generation.features import Feature

_PATCH_INPUT = build_patch(TEXT)


def _build_patch_call(call_id: str, **fields: str) -> JsonObject:
    return {"type": "custom_tool_call", "call_id": call_id, "name": "apply_patch", "input": _PATCH_INPUT} | fields


def _build_additional_tools(*tools: JsonObject) -> JsonObject:
    return {"type": "additional_tools", "role": "developer", "tools": list(tools)}


def _list_item_groups(suffix: str) -> list[list[JsonObject]]:
    """Return one item of each kind, with any item that it requires. Their names and ids end with `suffix`."""
    call, patch_call = build_call(suffix), _build_patch_call(suffix)
    return [
        [USER],
        [DEVELOPER],
        [ANSWER],
        [REASONING, ANSWER],
        [call, build_call_output(call, TEXT)],
        [patch_call, build_call_output(patch_call, TEXT)],
        [_build_additional_tools(build_tool(f"added_{suffix}"))],
    ]


def _iter_item_pairs() -> Iterator[Patch]:
    for first, second in product(_list_item_groups("a"), _list_item_groups("b")):
        items = [*first, *second]
        has_patch = any(item.get("type") == "custom_tool_call" for item in items)
        yield {"turns": [items], "tools": [build_tool(), *[PATCH_TOOL] * has_patch]}


def _iter_part_pairs() -> Iterator[Patch]:
    for first, second in product((PART, build_image()), (PART, build_image("blue"), None)):
        parts = [first, second] if second else [first]
        yield {"end": [{"role": "user", "content": parts}]}
        yield {"end": build_loop(build_call(), output=parts), "tools": [build_tool()]}
        yield {"end": build_loop(_build_patch_call("a"), output=parts), "tools": [PATCH_TOOL]}


def _iter_tool_locations() -> Iterator[Patch]:
    """Declare each kind of tool in each location, with a call in the history and one in the response."""
    for is_custom, has_namespace, is_additional in product((False, True), repeat=3):
        tool, fields = PATCH_TOOL if is_custom else build_tool(), {"namespace": "files"} if has_namespace else {}
        declaration = build_namespace("files", tool) if has_namespace else tool
        earlier_call = _build_patch_call("a", **fields) if is_custom else build_call(**fields)
        payload = _PATCH_INPUT if is_custom else TEXT_ARGUMENTS
        patch: Patch = {"start": [_build_additional_tools(declaration)]} if is_additional else {"tools": [declaration]}
        yield patch | {
            "turns": [build_loop(earlier_call)],
            "calls": [{"tool": tool["name"], "payload": payload, "is_custom": is_custom} | fields],
        }


def iter_structure_features() -> Iterator[Feature]:
    """Yield the features with one variant for each arrangement, and those that rewrite a whole conversation."""
    patches: dict[str, Patch | list[Patch]] = {
        "item-order": list(_iter_item_pairs()),
        "part-order": list(_iter_part_pairs()),
        "tool-locations": list(_iter_tool_locations()),
    }
    yield from define_family("content", patches, is_combined=False)
    tool_loop = build_calls_patch(TEXT_ARGUMENTS) | {"turns": [[*build_loop(build_call()), ANSWER]]}
    # A tool choice names a function in `tools`.
    automatic_choice = {"request.tool_choice": "auto"}
    for name, rewrite, excludes in (
        ("all-in-namespace", "namespace", automatic_choice),
        ("all-additional", "additional tools", automatic_choice),
        ("all-parts", "parts", {"text form": "parts"}),
        ("all-strings", "strings", {"text form": "strings"}),
    ):
        yield Feature(f"content.{name}", [tool_loop | {"rewrites": [rewrite]}], excludes=excludes)
