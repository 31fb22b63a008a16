"""Lists the texts, histories, tools, model outputs and large inputs that generated conversations combine."""

from collections.abc import Iterator

from conformance.generation import samples
from conformance.generation.builders import (
    PATCH_TOOL,
    build_assistant_message,
    build_call_output,
    build_image_url,
    build_patch,
)
from conformance.generation.catalog.fragments import (
    ALL_TEXTS,
    ANSWER,
    DEVELOPER,
    PARAMETERS,
    PART,
    REASONING,
    STREAM,
    TEXT_ARGUMENTS,
    USER,
    build_call,
    build_calls_patch,
    build_image,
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


def iter_content_features() -> Iterator[Feature]:
    yield from define_family(
        "content", {name: {"samples": [text]} for name, text in samples.TEXTS.items()}, context=ALL_TEXTS
    )
    for name, arguments in samples.ARGUMENTS.items():
        turn = build_loop(build_call(arguments=arguments), output=arguments)
        yield Feature(f"content.{name}", [build_calls_patch(arguments) | {"turns": [turn]}])
    calls = [build_call(call_id) for call_id in "abc"]
    results = [build_call_output(call, TEXT) for call in calls]
    repeated_call = build_call(f"again_{ID_PLACEHOLDER}")
    same_message = {"role": "user", "content": f"Again, {MARKER_PLACEHOLDER}."}
    patch_call = {
        "type": "custom_tool_call",
        "call_id": "a",
        "name": "apply_patch",
        "input": build_patch(f"\t{TEXT}\\n \r"),
    }
    patch_tool = PATCH_TOOL | {"description": TEXT}
    reasoning_parts = [{"type": "reasoning_text", "text": TEXT}] * 2
    search = {
        "type": "web_search_call",
        "id": "ws_1",
        "status": "completed",
        "action": {"type": "search", "query": "a"},
    }
    whole_text_calls = [build_call(f"_{index}", "{}") for index in range(len(samples.WHOLE_TEXTS))]
    patches: dict[str, Patch | list[Patch]] = {
        "instructions": {"request": {"instructions": TEXT}},
        "developer": {"start": [DEVELOPER]},
        "developer-parts": {"start": [{"role": "developer", "content": [PART] * 2}] * 2},
        "developer-in-history": build_turn_patch(USER, ANSWER, DEVELOPER),
        "input-list": {"end": [USER]},
        "ends-with-result": {"end": build_loop(calls[0]), "tools": [build_tool()]},
        "history": build_turn_patch(USER, REASONING, ANSWER),
        "plain-history": build_turn_patch(USER, {"role": "assistant", "content": TEXT}),
        "typed-items": build_turn_patch(
            *(
                item | {"type": item.get("type", "message"), "status": "completed"}
                for item in (*build_loop(calls[0]), ANSWER)
            )
        ),
        "item-ids": build_turn_patch(USER, REASONING | {"id": "rs_1"}, calls[0] | {"id": "fc_1"}, results[0]),
        "parts": build_turn_patch({"role": "user", "content": [PART] * 3}, ANSWER | {"content": ANSWER["content"] * 2}),
        "same-role": build_turn_patch(USER, USER, USER, ANSWER, ANSWER),
        "same-message": build_turn_patch(same_message, same_message, ANSWER, same_message, ANSWER),
        "reasoning-parts": build_turn_patch(USER, REASONING | {"summary": REASONING["summary"] * 2}, ANSWER),
        "reasoning-content": build_turn_patch(USER, REASONING | {"content": reasoning_parts}, ANSWER),
        "empty-reasoning": build_turn_patch(USER, {"type": "reasoning", "summary": []}, ANSWER),
        "whole-texts": build_turn_patch(
            USER,
            REASONING,
            *whole_text_calls,
            *map(build_call_output, whole_text_calls, samples.WHOLE_TEXTS),
            *[*(build_assistant_message(text), {"role": "user", "content": text}) for text in samples.WHOLE_TEXTS],
            ANSWER,
        ),
        "images": build_turn_patch(
            {"role": "user", "content": [PART, build_image(), PART, build_image("blue"), build_image()]}, ANSWER
        ),
        "image-only": build_turn_patch({"role": "user", "content": [build_image("green")]}, ANSWER),
        "image-detail": build_turn_patch(
            {
                "role": "user",
                "content": [build_image(size=9, detail="low"), build_image(size=10, detail="high"), PART],
            },
            ANSWER,
        ),
        "tool-history": build_turn_patch(USER, REASONING, ANSWER, calls[0], results[0], REASONING, ANSWER),
        "tool-chain": build_turn_patch(*build_loop(calls[0]), *build_loop(calls[1])[1:], ANSWER, calls[2], results[2]),
        "parallel-history": build_turn_patch(*build_loop(*calls)),
        "results-reversed": build_turn_patch(USER, REASONING, *calls, *results[::-1]),
        "repeated-call-ids": build_turn_patch(*build_loop(repeated_call), *build_loop(repeated_call)),
        "same-results": build_turn_patch(
            *build_loop(*(build_call(call_id, "{}") for call_id in "ab"), output="The same result.")
        ),
        "empty-result": [build_turn_patch(*build_loop(calls[0], output=output)) for output in ("", " \n")],
        "result-parts": build_turn_patch(*build_loop(calls[0], output=[PART] * 2)),
        "result-images": build_turn_patch(
            USER, REASONING, *calls[:2], build_call_output(calls[0], [PART, build_image("yellow")]), results[1]
        ),
        "undeclared-history": {"turns": [build_loop(build_call(name="retired"))]},
        "several-tools": build_tools_patch(*map(build_tool, ("write", "find", "read", "ask", "move"))),
        "tool-names": build_tools_patch(
            *map(build_tool, ("mcp__crm__look-up", "getURL", "geturl", "_a-b_", "tool_2", "x" * 128))
        ),
        "bare-tool": build_tools_patch(
            {"type": "function", "name": "ping"}, build_tool("idle", parameters={"type": "object", "properties": {}})
        ),
        "strict": [
            {"tools": [build_tool("exact", strict=True, parameters=schema), build_tool("loose", strict=False)]}
            for schema in (PARAMETERS, PARAMETERS | {"required": ["text"], "additionalProperties": False})
        ],
        "schema": {"tools": [build_tool("book", parameters=samples.SCHEMA)]},
        "rare-keywords": {"tools": [build_tool("search", parameters=samples.RARE_KEYWORDS_SCHEMA)]},
        "described-schema": {
            "tools": [
                build_tool(
                    "ask_user",
                    parameters={"type": "object", "properties": {"why": {"type": "string", "description": TEXT}}},
                )
            ]
        },
        "nested-schemas": {
            "tools": [
                build_tool("plant", parameters=samples.RECURSIVE_SCHEMA),
                build_tool("dig", parameters=samples.build_nested_schema(6)),
            ]
        },
        "namespaces": {
            "tools": [build_namespace(name, build_tool("look_up")) for name in ("crm", "billing")],
            "turns": [build_loop(build_call(name="look_up", namespace="billing"))],
            "calls": [{"tool": "look_up", "namespace": name, "payload": TEXT_ARGUMENTS} for name in ("billing", "crm")],
        },
        "patch": {
            "tools": [patch_tool],
            "turns": [build_loop(patch_call)],
            "calls": [{"tool": "apply_patch", "payload": patch_call["input"], "is_custom": True}],
        },
        "additional-tools": {
            "start": [{"type": "additional_tools", "role": "developer", "tools": [build_tool("added")]}],
            "calls": [{"tool": "added", "payload": TEXT_ARGUMENTS}],
        },
        "search": {
            "tools": [{"type": "web_search"}],
            "turns": [[USER, search, ANSWER]],
            "script": {"searches": True},
        },
        "reasoning": {"script": {"reasoning": TEXT}},
        "reasoning-only": {"script": {"reasoning": TEXT, "text": ""}},
        "call": build_calls_patch(TEXT_ARGUMENTS),
        "text-and-call": build_calls_patch(TEXT_ARGUMENTS, text=TEXT),
        "parallel-calls": build_calls_patch(TEXT_ARGUMENTS, '{"text": "same"}', '{"text": "same"}', TEXT_ARGUMENTS),
        "empty-arguments": build_calls_patch(""),
        "trailing-text": build_calls_patch(TEXT_ARGUMENTS, trailing_text=TEXT),
        "trailing-reasoning": [
            {"script": {"trailing_reasoning": TEXT} | text} for text in ({}, {"trailing_text": TEXT})
        ],
        "cache-hit": {"script": {"cached_tokens": 1280}},
        "cache-write": {"script": {"cache_write_tokens": 768}},
    }
    yield from define_family("content", patches)
    symbol_pairs = {"samples": [samples.SYMBOL_PAIRS], "script": {"delta_size": 4000}}
    yield Feature("content.symbol-pairs", [symbol_pairs], is_combined=False, context=ALL_TEXTS[:-1])
    whole_answers = [{"script": {"text": text}} for text in (*samples.WHOLE_TEXTS, "```json\n{}\n```", "\n")]
    yield Feature("content.whole-answers", whole_answers, is_combined=False)
    undeclared_call = {"tools": [build_tool()], "calls": [{"tool": "unknown", "payload": "{}", "is_invented": True}]}
    yield Feature("content.undeclared-call", [undeclared_call], is_optional=True, is_combined=False)
    # Each name is valid, but not once it is joined to its namespace.
    long_names = [f"{'x' * 120}_{suffix}" for suffix in ("first", "second")]
    long_calls = [{"tool": name, "namespace": "customers", "payload": TEXT_ARGUMENTS} for name in long_names]
    long_namespace = {"tools": [build_namespace("customers", *map(build_tool, long_names))], "calls": long_calls}
    yield Feature("content.long-namespaced-names", [long_namespace], is_combined=False)
    truncated = {"script": {"truncated": True}}
    yield Feature("content.truncated", [truncated], excludes={"termination": "truncated"})


def iter_size_features() -> Iterator[Feature]:
    def build_long_text(line_count: int) -> Patch:
        return {"samples": [samples.build_file_text(line_count)]} | STREAM

    yield Feature(
        "size.long-texts",
        [build_long_text(500) | {"script": {"delta_size": 4000}}],
        is_combined=False,
        context=[*ALL_TEXTS[:-1], "content.patch", "content.described-schema"],
    )
    long_runs = " ".join([samples.build_long_word(5000), *(character * 300 for character in "a -\n"), "end"])
    yield Feature("size.long-word", [{"samples": [long_runs]}], is_combined=False, context=ALL_TEXTS[:-1])
    patches: dict[str, Patch | list[Patch]] = {
        "200-turns": {"turns": [[*build_loop(build_call()), REASONING, ANSWER]] * 200, "tools": [build_tool()]},
        "128-tools": build_tools_patch(*(build_tool(f"tool_{index}") for index in range(128)))
        | {"request": {"stream": False}},
        "many-parts": {
            "end": [{"role": "user", "content": [*[PART] * 40, *(build_image(size=size) for size in range(1, 21))]}]
        },
        "many-calls": build_turn_patch(*build_loop(*(build_call(f"_{index}") for index in range(24))))
        | build_calls_patch(*["{}"] * 24)
        | STREAM,
        "megabytes": {
            "end": build_loop(build_call(), output=samples.build_file_text(44_000)),
            "tools": [build_tool()],
        },
        "large-image": {
            "end": [
                {
                    "role": "user",
                    "content": [
                        PART,
                        {"type": "input_image", "image_url": build_image_url(["red"], 600, 400, is_compressed=False)},
                    ],
                }
            ]
        },
        "long-output": [
            build_long_text(1450) | build_calls_patch(TEXT_ARGUMENTS, text=TEXT, reasoning=TEXT, delta_size=size)
            for size in (400, 200_000)
        ],
        "long-json-output": {
            "script": {"text": samples.build_file_text(1450)},
            "request": {"stream": False},
            "probe": {"accepts_gzip": True},
        },
        "large-counts": {"script": {"cached_tokens": 900_000, "cache_write_tokens": 70_000}},
    }
    yield from define_family("size", patches, is_combined=False)
