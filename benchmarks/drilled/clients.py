"""A streamed tool loop in each Python client, with the client's defaults and no handling of errors of its own."""

import asyncio
import json
import sys

MODEL, QUESTION = "kimi-k3.1-pro", "What is the weather in Paris?"


def get_weather(city: str) -> str:
    """Get the current weather in one city."""
    return f"It is sunny in {city}."


def openai_python():
    import openai

    client, history = openai.OpenAI(), [{"role": "user", "content": QUESTION}]
    schema = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
    tools = [{"type": "function", "name": "get_weather", "parameters": schema}]
    for _ in range(10):
        with client.responses.stream(model=MODEL, input=history, tools=tools) as stream:
            response = stream.get_final_response()
        history += response.output
        if not (calls := [item for item in response.output if item.type == "function_call"]):
            break
        for call in calls:
            result = {"get_weather": get_weather}[call.name](**json.loads(call.arguments))
            history.append({"type": "function_call_output", "call_id": call.call_id, "output": result})
    return response.output_text


async def openai_agents():
    import agents

    agent = agents.Agent(name="Helper", model=MODEL, tools=[agents.function_tool(get_weather)])
    result = agents.Runner.run_streamed(agent, QUESTION)
    async for _ in result.stream_events():
        pass
    return result.final_output


async def pydantic_ai():
    from pydantic_ai import Agent

    async def stream_through(_, events):
        async for _ in events:
            pass

    agent = Agent(f"openai-responses:{MODEL}", tools=[get_weather])
    return (await agent.run(QUESTION, event_stream_handler=stream_through)).output


def langchain():
    from langchain_core.tools import tool
    from langchain_openai import ChatOpenAI

    weather, history = tool(get_weather), [("user", QUESTION)]
    model = ChatOpenAI(model=MODEL, use_responses_api=True).bind_tools([weather])
    for _ in range(10):
        first, *others = model.stream(history)
        history.append(reply := sum(others, first))
        if not reply.tool_calls:
            break
        history += [{"get_weather": weather}[call["name"]].invoke(call) for call in reply.tool_calls]
    return reply.text


answer = globals()[sys.argv[1].replace("-", "_")]()
print(asyncio.run(answer) if asyncio.iscoroutine(answer) else answer)
