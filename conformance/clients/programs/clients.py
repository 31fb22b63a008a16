"""Runs the test conversation in one Python client, and prints a JSON report for each server URL.

Each `load_*` function imports a client and returns a function that uses it as its documentation shows. This program
runs in the clients' virtual environment, so it cannot import `conformance`.
"""

import asyncio
import json
import os
import sys
import threading

JOB = json.loads(sys.argv[1])
MODEL = JOB["model"]
MAX_STEPS = 4


def build_weather_tool(report):
    """Return a `get_weather` tool that records its inputs in `report`."""

    def get_weather(city: str) -> str:
        """Get the current weather in one city."""
        report["tool_inputs"].append(city)
        return JOB["result"]

    return get_weather


def load_openai_python():
    import openai

    def run_conversation(url, report):
        client = openai.OpenAI(base_url=url, max_retries=0)
        schema = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
        tools = [{"type": "function", "name": "get_weather", "description": "Get the weather.", "parameters": schema}]

        def send_turn(history, **fields):
            with client.responses.stream(model=MODEL, input=history, **fields) as stream:
                streamed = "".join(event.delta for event in stream if event.type == "response.output_text.delta")
                return streamed, stream.get_final_response()

        report["streamed"], response = send_turn(JOB["echo"])
        report["echo"] = response.output_text
        history = [{"role": "user", "content": JOB["call"]}]
        for _ in range(MAX_STEPS):
            response = client.responses.create(model=MODEL, input=history, tools=tools)
            history += response.output
            if not (calls := [item for item in response.output if item.type == "function_call"]):
                break
            for call in calls:
                result = {"get_weather": build_weather_tool(report)}[call.name](**json.loads(call.arguments))
                history.append({"type": "function_call_output", "call_id": call.call_id, "output": result})
        report["after_call"] = response.output_text
        report["again"] = send_turn([*history, {"role": "user", "content": JOB["again"]}], tools=tools)[1].output_text

    return run_conversation


def load_openai_agents():
    import agents
    import openai

    agents.set_tracing_disabled(True)

    async def run_conversation(url, report):
        model = agents.OpenAIResponsesModel(MODEL, openai.AsyncOpenAI(base_url=url, max_retries=0))
        agent = agents.Agent(
            name="Helper",
            instructions="Be brief.",
            model=model,
            tools=[agents.function_tool(build_weather_tool(report))],
        )

        async def send_turn(history):
            result = agents.Runner.run_streamed(agent, history, max_turns=MAX_STEPS)
            events = [event.data async for event in result.stream_events() if event.type == "raw_response_event"]
            return "".join(event.delta for event in events if event.type == "response.output_text.delta"), result

        report["streamed"], result = await send_turn(JOB["echo"])
        report["echo"] = result.final_output
        _, result = await send_turn(JOB["call"])
        report["after_call"] = result.final_output
        _, result = await send_turn([*result.to_input_list(), {"role": "user", "content": JOB["again"]}])
        report["again"] = result.final_output

    return lambda url, report: asyncio.run(run_conversation(url, report))


def load_pydantic_ai():
    import openai
    from pydantic_ai import Agent
    from pydantic_ai.models.openai import OpenAIResponsesModel
    from pydantic_ai.providers.openai import OpenAIProvider

    async def run_conversation(url, report):
        model = OpenAIResponsesModel(
            MODEL, provider=OpenAIProvider(openai_client=openai.AsyncOpenAI(base_url=url, max_retries=0))
        )
        agent = Agent(model, system_prompt="Be brief.", tools=[build_weather_tool(report)])
        async with agent.run_stream(JOB["echo"]) as result:
            report["streamed"] = "".join([delta async for delta in result.stream_text(delta=True, debounce_by=None)])
            report["echo"] = await result.get_output()

        async def drain_events(_, events):
            async for _ in events:
                pass

        result = await agent.run(JOB["call"], event_stream_handler=drain_events)
        report["after_call"] = result.output
        report["again"] = (await agent.run(JOB["again"], message_history=result.all_messages())).output

    return lambda url, report: asyncio.run(run_conversation(url, report))


def load_langchain():
    from langchain_core.tools import tool
    from langchain_openai import ChatOpenAI

    def run_conversation(url, report):
        weather = tool(build_weather_tool(report))
        model = ChatOpenAI(model=MODEL, base_url=url, use_responses_api=True, max_retries=0).bind_tools([weather])

        def send_turn(history):
            first_chunk, *other_chunks = model.stream(history)
            return sum(other_chunks, first_chunk)

        report["streamed"] = report["echo"] = send_turn([("user", JOB["echo"])]).text
        history = [("system", "Be brief."), ("user", JOB["call"])]
        for _ in range(MAX_STEPS):
            history.append(response := send_turn(history))
            if not response.tool_calls:
                break
            history += [{"get_weather": weather}[call["name"]].invoke(call) for call in response.tool_calls]
        report["after_call"] = response.text
        report["again"] = model.invoke([*history, ("user", JOB["again"])]).text

    return run_conversation


LOADERS = {
    "openai-python": load_openai_python,
    "openai-agents": load_openai_agents,
    "pydantic-ai": load_pydantic_ai,
    "langchain": load_langchain,
}


def run_and_catch_errors(run_conversation, url, report):
    try:
        run_conversation(url, report)
    except Exception as error:
        report["crash"] = f"{type(error).__name__}: {error}"


def main():
    run_conversation = LOADERS[JOB["client"]]()
    print("ready", flush=True)
    for url in JOB["urls"]:
        report = {"tool_inputs": []}
        thread = threading.Thread(target=run_and_catch_errors, args=(run_conversation, url, report), daemon=True)
        thread.start()
        thread.join(JOB["seconds"])
        # A thread that timed out may still write to the report, so read a copy.
        fields = {name: str(value or "") for name, value in dict(report).items()}
        fields |= {"hung": thread.is_alive(), "tool_inputs": list(map(str, report["tool_inputs"]))}
        print(json.dumps(fields), flush=True)
    os._exit(0)


main()
