"""A chat service that handles every drill: FastAPI, the OpenAI SDK, one history for each user, and SSE output."""

import json
from collections import defaultdict

import openai
from fastapi import FastAPI
from fastapi.responses import StreamingResponse

MAX_TURN_COUNT = 8
PARAMETERS = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
TOOLS = [{"type": "function", "name": "get_weather", "parameters": PARAMETERS}]

app, client, histories = FastAPI(), openai.AsyncOpenAI(), defaultdict(list)


def format_event(**fields):
    return f"data: {json.dumps(fields)}\n\n"


def run_tool(call):
    if call.name != "get_weather":
        return "There is no such tool."
    try:
        return f"It is sunny in {json.loads(call.arguments)['city']}."
    except ValueError, KeyError:
        return "The arguments are invalid."


async def stream_turn(history):
    for _ in range(MAX_TURN_COUNT):
        response = None
        request = client.responses.create(model="kimi-k3.1-pro", input=history, tools=TOOLS, stream=True)
        try:
            async with await request as stream:
                async for event in stream:
                    if event.type == "response.output_text.delta":
                        yield format_event(text=event.delta)
                    elif event.type == "response.completed":
                        response = event.response
        except Exception as error:
            print(repr(error))
        if response is None:
            break
        calls = [item for item in response.output if item.type == "function_call"]
        history += [item.to_dict() for item in response.output]
        history += [
            {"type": "function_call_output", "call_id": call.call_id, "output": run_tool(call)} for call in calls
        ]
        if not calls:
            return
    yield format_event(error="请求失败")


@app.get("/chat/{user}")
async def chat(user: str):
    histories[user].append({"role": "user", "content": "What is the weather in Paris?"})
    return StreamingResponse(stream_turn(histories[user]), media_type="text/event-stream")
