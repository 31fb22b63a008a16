"""Faults in stored state, API keys, timeouts and untranslated fields."""

import itertools
import json
import time
from itertools import takewhile

from tests.gateways.bridge import UPSTREAM_KEY, Bridge, TranslationError
from tests.gateways.corruptions.hooks import CORRUPTIONS, get_history_calls, register_corruption


class StatefulBridge(Bridge):
    """Serves `previous_response_id` from the responses that it has stored for the same key."""

    def __init__(self):
        self.stored = {}

    def get_scope(self, client_key):
        return client_key

    def get_history(self, items, response):
        return [*items, *response["output"]]

    def store_response(self, body, client_key, response):
        self.stored[self.get_scope(client_key), response["id"]] = list_items(body), response

    def expand_request(self, body, client_key):
        if response_id := body.pop("previous_response_id", None):
            if not (stored := self.stored.get((self.get_scope(client_key), response_id))):
                raise TranslationError("There is no such response.")
            body["input"] = [*self.get_history(*stored), *list_items(body)]


class SharedStateBridge(StatefulBridge):
    def get_scope(self, client_key):
        return None


class ReasoningLosingBridge(StatefulBridge):
    def get_history(self, items, response):
        return [*items, *(item for item in response["output"] if item["type"] != "reasoning")]


class CooldownBridge(Bridge):
    available_at = 0

    def is_available(self):
        return time.monotonic() > self.available_at

    def error(self, status, headers, body):
        self.available_at = time.monotonic() + 0.5
        return status, headers, body


def list_items(body):
    return [{"role": "user", "content": body["input"]}] if isinstance(body["input"], str) else body["input"]


def split_into_characters(chat):
    content = chat["messages"][-1]["content"]
    if isinstance(content, str):
        chat["messages"][-1:] = [{"role": "user", "content": character} for character in content]


def drop_unknown_items(body):
    body["input"] = [item for item in list_items(body) if item.get("type") != "future_item"]


def apply_total_timeout(lines):
    deadline = time.monotonic() + 1
    return itertools.takewhile(lambda _: time.monotonic() < deadline, lines)


def require_done_marker(lines):
    lines = list(lines)
    return lines if b"[DONE]" in b"".join(lines) else []


def make_key_rotator():
    suffixes = itertools.cycle("abcdefg")
    return lambda _: {"authorization": f"Bearer {UPSTREAM_KEY}{next(suffixes)}"}


CORRUPTIONS["responses-shared-between-keys"] = SharedStateBridge, ["crosstalk.response-id"]
CORRUPTIONS["stored-reasoning-lost"] = ReasoningLosingBridge, ["caches.response-id"]
CORRUPTIONS["cooldown-after-400"] = CooldownBridge, ["cooldown"]
register_corruption("keys-rotated", "caches.fork", build_headers=make_key_rotator())
register_corruption("upstream-key-missing", "content.reasoning", build_headers=lambda _: {})
register_corruption(
    "client-key-forwarded",
    "content.reasoning",
    build_headers=lambda headers: {"authorization": f"Bearer {UPSTREAM_KEY}", "x-caller": headers["authorization"]},
)
register_corruption("total-timeout", "silence", read_lines=apply_total_timeout)
register_corruption("sends-no-keep-alive", "silence", keep_alive_seconds=None)
register_corruption(
    "tool-choice-dropped", "fields.tool-choice-required", chat=lambda chat: chat.pop("tool_choice", None)
)
register_corruption("json-object-dropped", "fields.json-object", chat=lambda chat: chat.pop("response_format", None))
register_corruption("unknown-items-dropped", "habits.unknown-item", request=drop_unknown_items)
register_corruption("message-for-each-character", "content.reasoning", chat=split_into_characters)
register_corruption(
    "instructions-sent-twice",
    "content.instructions",
    chat=lambda chat: chat["messages"][0]["role"] == "system" and chat["messages"].insert(0, chat["messages"][0]),
)
register_corruption(
    "data-needs-a-space",
    "delivery.no-space",
    read_lines=lambda lines: (line for line in lines if line.startswith(b"data: ")),
)
register_corruption(
    "stream-ends-at-an-id-line",
    "delivery.sse-fields",
    read_lines=lambda lines: takewhile(lambda line: not line.startswith(b"id:"), lines),
)
register_corruption(
    "truncated-arguments-repaired",
    "caches.after-truncation",
    arguments=lambda text: text if text.endswith("}") else "{}",
)
register_corruption("done-marker-required", "delivery.no-done", read_lines=require_done_marker)
register_corruption(
    "stream-error-message-lost",
    "upstream.error-in-stream",
    chunks=lambda chunks: (chunk for chunk in chunks if "error" not in chunk),
)
register_corruption(
    "truncated-call-refused-for-ever",
    "caches.after-truncation",
    chat=lambda chat: [json.loads(call["function"]["arguments"] or "{}") for call in get_history_calls(chat)],
)
