"""Mutated requests and scripts do not crash the reference server or the Chat Completions parser."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from conformance.core.errors import CannotJudge
from conformance.core.json_values import dump_json
from conformance.protocols import chat
from conformance.reference_server.control import parse_scripts
from conformance.reference_server.service import ResponseService
from tests.harness import PRO
from tests.random_json import mutate_json

TOOL = {"type": "function", "function": {"name": "get_weather", "parameters": {"type": "object"}}}

CALL = {"id": "a", "type": "function", "function": {"name": "get_weather", "arguments": "{}"}}

CHAT = {
    "model": PRO,
    "stream": True,
    "tools": [TOOL],
    "messages": [
        {"role": "user", "content": [{"type": "text", "text": "Hi"}]},
        {"role": "assistant", "content": "", "reasoning_content": "Hm.", "tool_calls": [CALL]},
        {"role": "tool", "tool_call_id": "a", "content": "Rain."},
    ],
}


@settings(max_examples=200)
@given(st.randoms(use_true_random=True))
def test_no_chat_request_or_chunk_causes_a_crash(random):
    request = mutate_json(random, CHAT)
    http_response = ResponseService().handle_request(json.dumps(request).encode(), "", "chat")
    assert http_response.status in (200, 400, 404)
    assert chat.read_conversation(request if isinstance(request, dict) else {}).dialect == "chat"
    delta = {"content": "a", "reasoning_content": "b", "tool_calls": [CALL | {"index": 0}]}
    chunks = [{"choices": [{"delta": delta, "finish_reason": "stop", "usage": {"prompt_tokens": 1}}]}]
    assert isinstance(chat.read_response([mutate_json(random, chunks[0])]).text, str)


@settings(max_examples=200)
@given(st.randoms(use_true_random=True))
def test_script_is_served_or_rejected(random):
    script = {
        "text": "Hi",
        "reasoning": "Hm",
        "calls": [["f", {"a": 1}]],
        "delta_size": 2,
        "truncated": False,
        "when": "",
    }
    with suppress(CannotJudge):
        service = ResponseService(scripts=parse_scripts(mutate_json(random, [script])))
        assert service.handle_request(dump_json({"model": PRO, "input": "Hi", "stream": True}), "").status == 200
