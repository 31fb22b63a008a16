"""Lists the follow-up requests for generated conversations: later turns, retries and other users."""

from collections.abc import Iterator

from conformance.core.json_values import JsonObject
from conformance.generation.builders import (
    build_call_output,
    build_text_part,
)
from conformance.generation.catalog.fragments import (
    DEVELOPER,
    NEXT_TURN,
    STREAM,
    TEXT_ARGUMENTS,
    USER,
    build_call,
    build_calls_patch,
    build_image,
    build_tool,
    define_family,
)
from conformance.generation.conversations import TEXT, Patch
from conformance.generation.features import Feature
from conformance.recording.conversation import ID_PLACEHOLDER, MARKER_PLACEHOLDER


def iter_next_step_features() -> Iterator[Feature]:
    agent = [
        "content.instructions",
        "content.tool-history",
        "content.several-tools",
        "content.schema",
        "content.reasoning",
    ]
    patches: dict[str, Patch | list[Patch]] = {
        "next-turn": {"next": [NEXT_TURN]},
        "retry": {"next": [{"link": "repeat", "request": {}}]},
    }
    yield from define_family("caches", patches, context=agent)
    yield Feature(
        "caches.fork",
        [{"next": [NEXT_TURN, NEXT_TURN, NEXT_TURN | {"link": "fork"}]}],
        is_combined=False,
        context=agent,
    )
    yield Feature(
        "caches.after-truncation",
        [build_calls_patch(TEXT_ARGUMENTS, truncated=True) | {"next": [NEXT_TURN]}],
        is_combined=False,
    )
    by_id: JsonObject = NEXT_TURN | {"link": "id", "probe": {"claim": {"type": "Scripted", "may_be_refused": True}}}
    yield Feature("caches.response-id", [{"next": [by_id, by_id]}], is_optional=True, context=agent)
    # A cache in the gateway must not answer a request that differs in one field.
    image_inputs = [
        [{"role": "user", "content": [build_text_part(MARKER_PLACEHOLDER), build_image(colour)]}]
        for colour in ("red", "blue")
    ]
    changes: list[JsonObject] = [
        {"instructions": TEXT},
        {"tools": [build_tool()]},
        {"max_output_tokens": 50_000},
        *({"input": items} for items in image_inputs),
    ]
    changes += [{"input": [item, {"role": "user", "content": MARKER_PLACEHOLDER}]} for item in (DEVELOPER, DEVELOPER)]
    yield Feature(
        "caches.one-field-differs",
        [{"next": [{"link": "repeat", "request": change} for change in changes]}],
        is_combined=False,
    )
    # Kimi gives all users the same call ids.
    call_script = {"reasoning": TEXT, "exact_calls": build_calls_patch(TEXT_ARGUMENTS)["calls"]}
    other_user = {
        "user": 1,
        "link": "repeat",
        "request": {"input": TEXT, "tools": [build_tool()]},
        "upstream": call_script,
    }
    with_call = build_calls_patch(TEXT_ARGUMENTS, reasoning=TEXT)
    same_call = build_call(f"note_0_{ID_PLACEHOLDER}")
    other_key = {"credentials": "other", "claim": by_id["probe"]["claim"]}
    patches = {
        "interleaved": with_call | {"next": [other_user, NEXT_TURN, NEXT_TURN | {"user": 1}]},
        "same-call-id": [
            with_call
            | {
                "next": [
                    other_user
                    | {
                        "request": {
                            "input": [USER, *calls, build_call_output(same_call, TEXT)],
                            "tools": [build_tool()],
                        },
                        "probe": by_id["probe"],
                    }
                ]
            }
            for calls in ([same_call], [])
        ],
        "response-id": {"next": [by_id | {"user": 1, "probe": other_key}]},
        "concurrent": [
            build_calls_patch(TEXT_ARGUMENTS, reasoning=TEXT, text=TEXT, pause=0.002, delta_size=16) | STREAM
        ]
        * 16,
    }
    yield from define_family("crosstalk", patches, is_combined=False)
