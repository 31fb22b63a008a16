"""Regenerates the stored requests. Run `nox -s corpus` when the spec's request schema changes."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec

from conformance.core.json_values import JsonObject, as_int, as_object, filter_objects, get_path
from conformance.generation import from_spec, strategies
from conformance.generation.builders import (
    PATCH_GRAMMAR,
    PATCH_TOOL,
    WEATHER_TOOL,
    build_assistant_message,
    build_call_output,
    build_image_url,
    build_namespace,
    build_object_schema,
    build_patch,
    build_tool_call,
    build_user_message,
)
from conformance.generation.corpus import ANY_MODEL, CORPUS_PATH, GeneratedRequest
from conformance.runner.api import MIN_OUTPUT_TOKENS, MINIMAL_PROMPT
from conformance.spec.coverage import get_all_elements, iter_covered_elements
from conformance.spec.openapi import get_request_examples
from conformance.spec.profile import load_profile
from conformance.spec.request import Request

_INVALID_COUNT = 10
_PROFILE = load_profile()
# By field: a replacement for the empty or meaningless value that schemathesis generates.
_MEANINGFUL_VALUES = {
    "image_url": build_image_url(["blue"], 64, 64),
    "arguments": '{"city": "Paris"}',
    "definition": PATCH_GRAMMAR,
    "parameters": build_object_schema(city="A city."),
    "schema": build_object_schema(result="The result."),
    "call_id": "call_1",
    "namespace": "errands",
    "allowed_domains": ["wikipedia.org"],
}


def _fill_values(value: Any, name: str = "") -> Any:
    if name in _MEANINGFUL_VALUES:
        return _MEANINGFUL_VALUES[name]
    if isinstance(value, list):
        return [_fill_values(entry) for entry in value]
    if isinstance(value, dict):
        kind = value.get("type", "")
        replacements = {"id": f"{kind[:2]}_1", "input": build_patch("hello")} if name != "request" else {}
        replacements["name"] = {"namespace": "errands", "json_schema": "result"}.get(
            kind, "apply_patch" if "custom" in kind else "get_weather"
        )
        return {
            key: replacements[key] if key in replacements else _fill_values(member, key)
            for key, member in value.items()
        }
    return "Some text." if value == "" else value


def _embed_in_conversation(body: JsonObject) -> JsonObject:
    """Return `body` with meaningful values, and with a single input item embedded in a valid conversation."""
    body = as_object(_fill_values(body, "request"))
    if body.get("include"):
        body.setdefault("tools", [{"type": "web_search"}])
    if len(items := filter_objects(body.get("input"))) != 1:
        return body
    item, kind = items[0], items[0].get("type", "message")
    if "call_id" in item:
        tool = PATCH_TOOL if "custom" in kind else WEATHER_TOOL
        call = item if kind.endswith("_call") else _fill_values(build_tool_call(tool["type"]))
        turn = [build_user_message(MINIMAL_PROMPT), call, build_call_output(call) if call is item else item]
        return body | {"input": turn, "tools": [build_namespace(tool) if "namespace" in call else tool]}
    if kind in ("reasoning", "web_search_call"):
        return body | {
            "input": [
                build_user_message("Hello."),
                item,
                build_assistant_message("Hello."),
                build_user_message(MINIMAL_PROMPT),
            ]
        }
    before = [build_user_message("Hello.")] if item.get("role") == "assistant" else []
    return body | {"input": [*before, item, build_user_message(MINIMAL_PROMPT)]}


def _list_covered_elements(body: JsonObject) -> set[str]:
    """Return what `body` covers: each schema element in its context, and each omitted optional field."""
    covered = {element.context for element, _, _ in iter_covered_elements(body)}
    bare = (
        element
        for element, parent, key in iter_covered_elements(body)
        if element.kind == "branch" and isinstance(parent[key], dict)
    )
    return covered | {
        f"{element.name} without {name}" for element in bare for name in _list_omitted_fields(body, element.context)
    }


def _list_omitted_fields(body: JsonObject, context: str) -> set[str]:
    def list_fields(contexts: Iterator[str]) -> set[str]:
        return {
            rest
            for candidate in contexts
            if (rest := candidate.removeprefix(context)) != candidate and re.fullmatch(r"(\.\w+)+", rest)
        }

    return list_fields(element.context for element in get_all_elements()) - list_fields(
        element.context for element, _, _ in iter_covered_elements(body)
    )


def _select_valid_requests(cases: list[tuple[str, str, Any]]) -> Iterator[GeneratedRequest]:
    """Yield a small set of valid requests that covers all that `cases` do."""
    candidates = []
    for _, description, body in cases:
        if (
            description.startswith("Object with valid")
            and body["max_output_tokens"] == MIN_OUTPUT_TOKENS
            and body["model"] == ANY_MODEL
        ):
            body = _embed_in_conversation(body)
            if (
                Request(body, _PROFILE).outcome == "accept"
                and "stream" not in body
                and "effort" not in body.get("reasoning", {})
            ):
                candidates.append((body, _list_covered_elements(body)))
    covered = _list_covered_elements(
        {"model": ANY_MODEL, "input": MINIMAL_PROMPT, "max_output_tokens": MIN_OUTPUT_TOKENS}
    )
    # The image scenarios try these on every model.
    covered |= {
        element.context
        for element in get_all_elements()
        if element.context.startswith(".input(array)(message)") and ".detail=" in element.context
    }
    while new := (best := max(candidates, key=lambda candidate: len(candidate[1] - covered)))[1] - covered:
        covered |= new
        yield GeneratedRequest("valid", _describe_request(best[0]), best[0])


def _describe_request(body: JsonObject) -> str:
    """Return the kinds of item, part and tool in `body`, and its other fields."""
    kinds = [
        element.name.rpartition("(")[2][:-1]
        for element, _, _ in iter_covered_elements(body)
        if element.kind == "branch"
    ]
    kinds += [
        element.name.rpartition(".")[2]
        for element, _, _ in iter_covered_elements(body)
        if element.kind == "value" and ".detail=" in element.name
    ]
    plain = ("string", "array", "model", "input", "max_output_tokens", "tools")
    return ", ".join(name for name in dict.fromkeys([*kinds, *body]) if name not in plain)


def _select_invalid_requests(cases: list[tuple[str, str, Any]]) -> Iterator[GeneratedRequest]:
    """Yield invalid requests of `cases`, spread over the kinds of mistake and their fields."""
    chosen: dict[tuple[str, str], GeneratedRequest] = {}
    for kind, description, body in cases:
        request = Request(body, _PROFILE)
        if (
            request.outcome == "refuse"
            and as_int(get_path(body, "max_output_tokens")) == MIN_OUTPUT_TOKENS
            and request.problems[0].field != "model"
        ):
            chosen.setdefault((kind, request.problems[0].field), GeneratedRequest("invalid", description, body))
    kinds = [kind for kind, _ in chosen]
    interleaved = sorted(enumerate(chosen.values()), key=lambda pair: kinds[: pair[0]].count(kinds[pair[0]]))
    return (entry for _, entry in interleaved[:_INVALID_COUNT])


def build_corpus() -> list[GeneratedRequest]:
    """Return the valid, invalid and example requests."""
    cases = list(from_spec.iter_coverage_cases())
    corpus = [*_select_valid_requests(cases), *_select_invalid_requests(cases)]
    for strategy in from_spec.list_example_strategies():
        (body,) = strategies.draw_examples(strategy, 1, 0)
        name = next(name for name, example in get_request_examples().items() if example == body)
        corpus.append(GeneratedRequest("example", name.replace("_", "-"), body))
    return corpus


if __name__ == "__main__":
    CORPUS_PATH.write_bytes(msgspec.json.Encoder().encode_lines(build_corpus()))
