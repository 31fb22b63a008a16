"""The reference server's Chat Completions, against the official SDK and Kimi's real captures."""

import json

import openai
import pytest

from conformance.protocols import chat
from conformance.recording.script import Script
from conformance.reference_server.service import ResponseService
from tests.harness import KEY, PRO

HELLO = {"model": PRO, "messages": [{"role": "user", "content": "Hi"}]}
WEATHER = {
    "type": "function",
    "function": {"name": "get_weather", "parameters": {"properties": {"city": {"type": "string"}}}},
}
CALL = {"role": "assistant", "tool_calls": [{"id": "a", "function": {"name": "get_weather", "arguments": "{}"}}]}
RESULT = {"role": "tool", "tool_call_id": "a", "content": "Sunny."}


def test_sdk_runs_a_streamed_tool_loop(serve):
    client = openai.OpenAI(base_url=f"{serve().url}/v1", api_key=KEY, max_retries=0)
    messages = [{"role": "user", "content": "You must call get_weather for Paris and Tokyo."}]
    with client.chat.completions.stream(
        model=PRO, messages=messages, tools=[WEATHER | {"function": WEATHER["function"] | {"strict": True}}]
    ) as stream:
        choice = stream.get_final_completion().choices[0]
    assert choice.finish_reason == "tool_calls"
    assert [json.loads(call.function.arguments)["city"] for call in choice.message.tool_calls] == ["Paris", "Tokyo"]
    messages.append(choice.message.model_dump(exclude_none=True))
    messages += [{"role": "tool", "tool_call_id": call.id, "content": "Sunny."} for call in choice.message.tool_calls]
    second = client.chat.completions.create(model=PRO, messages=messages, tools=[WEATHER]).choices[0]
    assert second.message.content
    assert second.message.reasoning_content
    assert PRO in [model.id for model in client.models.list()]


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"messages": [{"role": "developer", "content": "Hi"}]}, 400),
        ({"temperature": 0.5}, 400),
        ({"tools": [{"type": "web_search"}]}, 400),
        ({"tools": [{"type": "function", "function": {"name": "crm.look_up"}}]}, 400),
        ({"tools": [WEATHER], "tool_choice": {"type": "function", "function": {"name": "get_weather"}}}, 400),
        ({"response_format": {"type": "json_schema", "json_schema": {"schema": {}}}}, 400),
        (
            {
                "messages": [
                    {"role": "user", "content": [{"type": "image_url", "image_url": {"url": "https://a.example/a"}}]}
                ]
            },
            400,
        ),
        ({"model": "gpt"}, 404),
        ({"tools": [WEATHER], "tool_choice": "required", "max_tokens": 9, "reasoning_effort": "medium"}, 200),
        ({"messages": [{"role": "assistant", "content": ""}, *HELLO["messages"]]}, 200),
        ({"messages": [CALL, RESULT]}, 200),
        ({"messages": [RESULT]}, 400),
        ({"messages": [CALL]}, 400),
        ({"messages": [CALL, *HELLO["messages"], RESULT]}, 400),
        ({"messages": [{"role": "system", "tools": [WEATHER]}, *HELLO["messages"]]}, 200),
        ({"messages": [{"role": "system", "tools": [WEATHER], "content": "Hi"}]}, 400),
        ({"prompt_cache_options": {"ttl": "24h"}}, 400),
        (
            {"messages": [{"role": "user", "content": [{"type": "text", "text": "a", "prompt_cache_breakpoint": {}}]}]},
            400,
        ),
    ],
)
def test_only_captured_or_documented_restrictions_are_enforced(fields, status):
    http_response = ResponseService().handle_request(json.dumps(HELLO | fields).encode(), "", "chat")
    assert http_response.status == status
    error_fields = set(json.loads(http_response.frames[0]).get("error", ()))
    assert error_fields == (set() if status == 200 else {"message", "type"})


def parse_chunks(text):
    return [json.loads(line[5:]) for line in text.splitlines() if line.startswith("data: {")]


def get_chunk_shapes(chunks):
    return {(*chunk, *(key for choice in chunk["choices"] for key in (*choice, *choice["delta"]))) for chunk in chunks}


def test_real_requests_are_served_with_chunks_of_the_real_shape(shared):
    entries = [
        entry
        for path in (shared / "kimi-chat/captures").glob("*.har")
        for entry in json.loads(path.read_text())["log"]["entries"]
    ]
    real, reference = [], []
    for entry in entries:
        http_response = ResponseService().handle_request(entry["request"]["postData"]["text"].encode(), "", "chat")
        assert http_response.status == 200
        assert chat.read_response(parse_chunks(entry["response"]["content"]["text"])).finish_reason == "completed"
        real += parse_chunks(entry["response"]["content"]["text"])
        reference += parse_chunks(b"".join(http_response.frames).decode())
    assert reference
    assert get_chunk_shapes(reference) <= get_chunk_shapes(real)


def stream_script(script):
    request = json.dumps(HELLO | {"stream": True}).encode()
    return parse_chunks(b"".join(ResponseService(scripts=[script]).handle_request(request, "", "chat").frames).decode())


def test_scripted_failure_ends_the_stream_with_an_error():
    assert stream_script(Script(failed=True, message="Down."))[-1]["error"]["message"] == "Down."


def test_scripted_custom_call_does_not_repeat_the_function_calls():
    chunks = stream_script(Script(calls=[("get_weather", {}), ("apply_patch", "text")]))
    calls = [*chunk["choices"][0]["delta"].get("tool_calls", ()) for chunk in chunks]
    assert "".join(call["function"]["arguments"] for call in calls) == "{}"
