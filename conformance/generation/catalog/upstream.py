"""Lists the stream framings and the failures that the simulated upstream uses in generated conversations."""

from collections.abc import Iterator

from conformance.core.json_values import JsonObject
from conformance.generation import samples
from conformance.generation.catalog.fragments import STREAM, TEXT_ARGUMENTS, build_calls_patch, define_family
from conformance.generation.conversations import Patch
from conformance.generation.features import Feature
from conformance.recording.conversation import MARKER_PLACEHOLDER
from conformance.recording.script import QUIRKS


def iter_delivery_features() -> Iterator[Feature]:
    context = ["content.reasoning", "content.text-and-call", "content.parallel-calls", "content.cache-hit"]
    for name in QUIRKS.keys() - {"html-error", "split-bytes"}:
        is_stream_only = name not in ("null-fields", "empty-fields", "usage-terse", "stop-with-calls")
        patch = {"quirks": [name], "samples": ["Several words"]} | (STREAM if is_stream_only else {})
        yield Feature(f"delivery.{name}", [patch], context=context)
    patches: dict[str, Patch | list[Patch]] = {
        "split-bytes": {"quirks": ["split-bytes"], "samples": ["北京🦊é"]},
        "one-character": {"script": {"delta_size": 1}} | STREAM,
        "one-delta": {"script": {"delta_size": 200_000}} | STREAM,
        "interleaved-calls": build_calls_patch(TEXT_ARGUMENTS, TEXT_ARGUMENTS, overlap=True) | STREAM,
    }
    yield from define_family("delivery", patches, context=context[:2])
    words = {"samples": [samples.TEXTS[name] for name in ("repeats", "protocol", "literals", "markup")]}
    yield Feature(
        "delivery.one-token",
        [words | {"script": {"most_deltas": 1000}} | STREAM],
        is_combined=False,
        context=context[:1],
    )


def iter_failure_features() -> Iterator[Feature]:
    message = f"The upstream gives this reason to {MARKER_PLACEHOLDER}."
    scripts_by_name: dict[str, list[JsonObject]] = {
        "filtered": [{"filtered": True}],
        "failed": [{"failed": True, "message": message}],
        "reset": [{"cut": True}, {"cut": True, "break_after": 0}],
        "closed": [{"ends_early": True}, {"ends_early": True, "break_after": 1}],
        "error-in-stream": [
            {"error_midway": True, "message": message},
            {"error_midway": True, "message": message, "break_after": 0},
        ],
        "done-early": [{"done_midway": True}],
        "client-error": [{"status": status, "message": message} for status in (400, 403, 404, 413, 422)],
    }
    for name, scripts in scripts_by_name.items():
        mode = STREAM if name in ("closed", "error-in-stream", "done-early") else {}
        yield Feature(
            f"upstream.{name}", [{"script": script} | mode for script in scripts], excludes={"termination": name}
        )
    scripts_by_name = {
        "429": [{"status": 429, "message": message, "retry_after": 1}],
        "server-error": [{"status": 500, "message": message}, {"status": 503, "message": message, "retry_after": 1}],
        "rare-statuses": [{"status": status, "message": message} for status in (402, 409, 504)],
        # A gateway may classify an error by the words in its message.
        "worded-errors": [{"status": status, "message": f"{words} {message}"} for status, words in samples.ERRORS],
        "error-types": [
            {"status": status, "message": message, "error_type": name} for status, name in samples.ERROR_TYPES
        ],
        "long-message": [{"status": 400, "message": f'{samples.build_file_text(40)} 北京 "a" <b> {message}'}],
        "key-in-error": [{"status": status, "message": message, "echoes_key": True} for status in (401, 400)]
        + [{"error_midway": True, "message": message, "echoes_key": True}],
    }
    patches: dict[str, Patch | list[Patch]] = {
        name: [{"script": script} for script in scripts] for name, scripts in scripts_by_name.items()
    }
    patches["html-error"] = {"script": {"status": 502}, "quirks": ["html-error"]}
    yield from define_family("upstream", patches, is_combined=False)
