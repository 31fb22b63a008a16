"""Builds the response object from the model's output, applying the output limit and the prompt cache."""

import time
from collections import OrderedDict
from random import Random

from conformance.core.json_values import JsonObject
from conformance.reference_server.context import ModelOutput
from conformance.reference_server.prompt import Prompt
from conformance.reference_server.token_counter import BLOCK_TOKENS, TokenCounter
from conformance.spec.profile import Model

DEFAULT_MAX_OUTPUT_TOKENS = 131_072
_ID_RNG = Random()
# As at Moonshot, output_tokens counts some framing that the limit does not.
_FRAMING_TOKENS = {"reasoning": 3, "message": 12, "function_call": 20, "custom_tool_call": 20}


class PromptCache:
    """Simulates a prompt cache that stores prefixes in whole blocks."""

    def __init__(self) -> None:
        self._prefixes: OrderedDict[int, None] = OrderedDict()

    def read_and_write(self, model: str, effort: str, block_hashes: list[int]) -> tuple[int, int]:
        """Store the prompt `block_hashes`, and return the numbers of tokens read from and written to the cache.

        As at Moonshot, entries are specific to `model` and `effort`.
        """
        read_tokens = written_tokens = 0
        prefix = hash((model, effort))
        for block in block_hashes:
            prefix = hash((prefix, block))
            if prefix in self._prefixes:
                read_tokens += BLOCK_TOKENS
            else:
                written_tokens += BLOCK_TOKENS
                self._prefixes[prefix] = None
        while len(self._prefixes) > 100_000:
            self._prefixes.popitem(last=False)
        return read_tokens, written_tokens


def build_response(
    body: JsonObject,
    model: Model,
    effort: str,
    prompt: Prompt,
    model_output: ModelOutput,
    limit: int,
    counter: TokenCounter,
    cache: PromptCache,
) -> JsonObject:
    """Return the response object for the request `body`, with `model_output` truncated to `limit` tokens."""
    output, used_tokens, reasoning_tokens, is_truncated = _build_output_items(model_output, limit, counter)
    input_tokens, block_hashes = counter.count_prompt(prompt)
    cached_tokens, cache_write_tokens = cache.read_and_write(model.name, effort, block_hashes)
    output_tokens = used_tokens + sum(_FRAMING_TOKENS.get(item["type"], 0) for item in output)
    now = int(time.time())
    response = {
        "id": _generate_id("resp"),
        "object": "response",
        "created_at": now,
        "completed_at": now,
        "status": "incomplete" if is_truncated else "completed",
        "error": None,
        "incomplete_details": {"reason": "max_output_tokens"} if is_truncated else None,
        "output": output,
        "usage": {
            "input_tokens": input_tokens,
            "input_tokens_details": {
                "cached_tokens": cached_tokens,
                "cache_write_tokens": cache_write_tokens if model.cache_options else 0,
            },
            "output_tokens": output_tokens,
            "output_tokens_details": {"reasoning_tokens": reasoning_tokens},
            "total_tokens": input_tokens + output_tokens,
        },
        "store": False,
        "background": False,
        "previous_response_id": None,
        "conversation": None,
        "instructions": body.get("instructions"),
        "reasoning": body.get("reasoning"),
        "text": body.get("text") or {"format": {"type": "text"}},
        "tools": body.get("tools", []),
        "tool_choice": "auto",
        "parallel_tool_calls": True,
        "max_output_tokens": body.get("max_output_tokens"),
        "model": model.name,
        "temperature": 1,
        "top_p": 0.95,
        "service_tier": "default",
    }
    if model.cache_options:
        response["prompt_cache_options"] = {
            "mode": "implicit",
            "ttl": body.get("prompt_cache_options", {}).get("ttl", "5m"),
        }
    return response


def _generate_id(prefix: str) -> str:
    return f"{prefix}_{_ID_RNG.getrandbits(96):024x}"


def mark_response_failed(response: JsonObject, message: str = "The model failed to finish.") -> None:
    """Turn `response` into a failed response with the error `message`, in place."""
    error = {"code": "server_error", "message": message}
    response.update(status="failed", error=error, completed_at=None, incomplete_details=None, usage=None, output=[])


def _build_output_items(
    model_output: ModelOutput, limit: int, counter: TokenCounter
) -> tuple[list[JsonObject], int, int, bool]:
    """Return the output items, their token count, the reasoning token count, and whether `limit` truncated them."""
    remaining_tokens, is_truncated = limit, False

    def truncate_to_limit(text: str) -> str:
        nonlocal remaining_tokens, is_truncated
        prefix, token_count = counter.truncate(text, remaining_tokens)
        is_truncated |= prefix != text
        remaining_tokens -= token_count
        return prefix

    def make_item(kind: str, prefix: str, **fields: object) -> JsonObject:
        return {"type": kind, "id": _generate_id(prefix), "status": "completed", **fields}

    def append_texts(reasoning: str, text: str) -> None:
        if reasoning := truncate_to_limit(reasoning):
            summary = [{"type": "summary_text", "text": reasoning}]
            output.append(make_item("reasoning", "rs", summary=summary, encrypted_content=None))
        if text := truncate_to_limit(text):
            content = [{"type": "output_text", "text": text, "annotations": []}]
            output.append(make_item("message", "msg", role="assistant", content=content))

    output = [make_item("web_search_call", "ws", **model_output.search)] if model_output.search else []
    append_texts(model_output.reasoning, "")
    reasoning_tokens = limit - remaining_tokens
    append_texts("", model_output.text)
    for index, call in enumerate(model_output.calls):
        field, prefix = ("input", "ctc") if "input" in call else ("arguments", "fc")
        if (payload := truncate_to_limit(call[field])) or not is_truncated:
            output.append(make_item(call["type"], prefix, call_id=f"{call['name']}_{index}") | call | {field: payload})
    reasoning_tokens += min(counter.count(model_output.trailing_texts[0]), remaining_tokens)
    append_texts(*model_output.trailing_texts)
    return output, limit - remaining_tokens, reasoning_tokens, is_truncated
