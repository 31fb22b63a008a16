"""Lists the request settings for generated conversations, and what clients send beyond the vendor's spec."""

from collections.abc import Iterator, Sequence
from typing import Any

from conformance.core.json_values import JsonObject
from conformance.generation import samples
from conformance.generation.builders import (
    build_call_output,
)
from conformance.generation.catalog.fragments import (
    ANSWER,
    DEVELOPER,
    PART,
    REASONING,
    STREAM,
    USER,
    build_call,
    build_calls_patch,
    build_loop,
    build_namespace,
    build_tool,
    build_tools_patch,
    build_turn_patch,
    define_family,
)
from conformance.generation.conversations import TEXT, Patch
from conformance.generation.features import Feature
from conformance.recording.conversation import ID_PLACEHOLDER, MARKER_PLACEHOLDER
from conformance.spec.profile import Model


def iter_field_features(models: Sequence[Model]) -> Iterator[Feature]:
    def build_variants(*requests: JsonObject, **patch: Any) -> list[Patch]:
        return [{"request": request} | patch for request in requests]

    yield Feature("mode.stream", [STREAM])
    yield Feature("mode.json", [{"request": {"stream": False}}])
    yield Feature("fields.limit", build_variants(*({"max_output_tokens": limit} for limit in (100_001, 9001))))
    json_answer = {"text": '{ "code" : "OSL", "seats": 1 }\n'}
    formats = [
        {"type": "json_schema", "name": "booking", "schema": samples.SCHEMA} | strict
        for strict in ({"strict": True}, {"strict": False}, {})
    ]
    if structured_models := [model.name for model in models if model.structured_output]:
        variants = build_variants(*({"text": {"format": value}} for value in formats), script=json_answer)
        yield Feature("fields.json-schema", variants, models=structured_models)
    with_tools = build_tools_patch(build_tool(), build_tool("find"))
    no_tools = {"request": {"tool_choice": "none"}, "tools": [build_tool()]}
    yield Feature("fields.tool-choice-none", [no_tools], is_optional=True, excludes={"has_calls": False})
    patches: dict[str, Patch | list[Patch]] = {
        "tool-choice-required": build_variants({"tool_choice": "required"}, **with_tools),
        "tool-choice-named": build_variants(
            {"tool_choice": {"type": "function", "name": "note"}},
            **build_calls_patch("{}") | {"tools": with_tools["tools"]},
        ),
        "json-object": build_variants({"text": {"format": {"type": "json_object"}}}, script=json_answer),
        "plain-format": build_variants({"text": {"format": {"type": "text"}, "verbosity": "low"}}),
        "parallel-tool-calls": build_variants(
            {"parallel_tool_calls": True}, {"parallel_tool_calls": False}, tools=[build_tool()]
        ),
        "cache-key": build_variants({"prompt_cache_key": "thread-1"}),
        "stateless": build_variants({"store": False, "include": ["reasoning.encrypted_content"]}),
        "metadata": build_variants({"metadata": {"a": "b"}, "user": "user-1", "truncation": "disabled"}),
        "nulls": build_variants(dict.fromkeys(("instructions", "max_output_tokens", "reasoning", "temperature"))),
    }
    yield from define_family("fields", patches, is_optional=True)
    empty_values: JsonObject = {"instructions": "", "tools": [], "include": [], "reasoning": {}, "text": {}}
    patches = {
        "extreme-limits": [
            *build_variants(*({"max_output_tokens": limit} for limit in (1, 200, 1_048_576))),
            *build_variants({"max_output_tokens": 1}, script={"text": "OK"}),  # It completes exactly at the limit.
        ],
        "empty-values": build_variants(*({name: value} for name, value in empty_values.items())),
    }
    yield from define_family("fields", patches, is_optional=True, is_combined=False)


def iter_habit_features() -> Iterator[Feature]:
    calls = [build_call(call_id) for call_id in "ab"]
    first_result, second_result = (build_call_output(call, TEXT) for call in calls)
    foreign_ids = [
        f"{prefix}{ID_PLACEHOLDER}"
        for prefix in ("toolu_01A9xQ", "functions.note:", "call_7|fc_", "c" * 70 + "1", "c" * 70 + "2")
    ]
    yield Feature("habits.foreign-call-ids", [build_turn_patch(*build_loop(*map(build_call, foreign_ids)))])
    yield Feature("habits.gzip", [{"probe": {"accepts_gzip": True}}])
    patches: dict[str, Patch | list[Patch]] = {
        "system-role": {"start": [{"role": "system", "content": TEXT}]},
        "among-results": [
            build_turn_patch(USER, REASONING, *calls, first_result, item, second_result) for item in (USER, DEVELOPER)
        ],
        # An SDK writes null for each field of an item that it has no value for.
        "null-fields": build_turn_patch(
            USER,
            REASONING | dict.fromkeys(("content", "encrypted_content", "status")),
            calls[0] | dict.fromkeys(("id", "namespace", "status")),
            first_result | dict.fromkeys(("id", "status")),
        ),
        "compressed": {"probe": {"is_compressed": True}},
    }
    yield from define_family("habits", patches, is_optional=True)
    file_part = {
        "type": "input_file",
        "filename": f"{MARKER_PLACEHOLDER}.txt",
        "file_data": "data:text/plain;base64,SGVsbG8=",
    }
    patches = {
        "result-without-call": {"end": [USER, first_result]},
        "colliding-names": [
            {"tools": [build_namespace("errands", build_tool("find")), build_tool(f"errands{separator}find")]}
            for separator in ("__", "_", "-")
        ],
        "built-in-names": build_tools_patch(*map(build_tool, ("apply_patch", "web_search", "shell", "function"))),
        "unknown-state": [
            {"request": request}
            for request in (
                {"previous_response_id": "resp_0123456789abcdef01234567"},
                {"conversation": "conv_0123456789"},
                {"prompt": {"id": "pmpt_0123456789"}},
            )
        ],
        "unknown-item": [
            build_turn_patch(USER, item, ANSWER)
            for item in (
                {"type": "item_reference", "id": "msg_0123456789"},
                {"type": "compaction", "encrypted_content": TEXT},
                {"type": "future_item", "note": TEXT},
            )
        ],
        "unknown-part": [
            {"end": [{"role": "user", "content": [PART, part]}]}
            for part in (file_part, {"type": "future_part", "note": TEXT})
        ],
        "unknown-tool": [
            {"tools": [build_tool(), tool]}
            for tool in ({"type": "file_search", "vector_store_ids": ["vs_1"]}, {"type": "future_tool"})
        ],
        "image-formats": [
            {"end": [{"role": "user", "content": [PART, {"type": "input_image", "image_url": url}]}]}
            for url in samples.IMAGE_URLS
        ],
        # A turn that was interrupted leaves one of these in the history.
        "empty-answer": [
            build_turn_patch(USER, REASONING),
            build_turn_patch(USER, ANSWER | {"content": []}),
            build_turn_patch(USER, REASONING, {"role": "assistant", "content": ""}),
        ],
        "ends-with-answer": {"end": [USER, ANSWER]},
        "unknown-format": {"request": {"text": {"format": {"type": "future_format"}}}},
    }
    yield from define_family("habits", patches, is_optional=True, is_combined=False)
