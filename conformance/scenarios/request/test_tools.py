"""Scenarios for each kind of tool: it reaches the model, and its call is accepted in the next turn."""

from collections.abc import Callable

from conformance.core.json_values import JsonObject
from conformance.generation.builders import (
    DECOY_TOOLS,
    PATCH_TOOL,
    WEATHER_TOOL,
    add_decoy_tools,
    build_function_tool,
    build_namespace,
    build_object_schema,
    build_user_message,
)
from conformance.runner.api import DEFAULT_OUTPUT_TOKENS, Api
from conformance.runner.scenario import both_modes, scenario, variants
from conformance.scenarios.delivery import (
    CODE_WORD_QUESTION,
    request_single_tool_call,
    request_tool_call,
    send_next_turn,
    verify_delivery,
)
from conformance.spec.profile import Model

WEATHER_PROMPT = "Call get_weather for Paris."
PATCH_PROMPT = "Call apply_patch to create hello.txt with the line hello."


@scenario("functions", smoke="stream", slow=True)
@both_modes
def test_function(api: Api, model: Model, stream: bool) -> None:
    """A function is called, and the model answers after its result."""
    reply = request_single_tool_call(api, model, "a function tool", WEATHER_PROMPT, WEATHER_TOOL, stream=stream)
    send_next_turn(api, model, reply, limit=DEFAULT_OUTPUT_TOKENS)


@scenario("functions")
def test_strict(api: Api, model: Model) -> None:
    """Strict arguments match their schema, though the prompt asks for another value."""
    parameters = build_object_schema(city="") | {"properties": {"city": {"type": "string", "enum": ["PAR", "TYO"]}}}
    tool = WEATHER_TOOL | {"strict": True, "parameters": parameters}
    request_single_tool_call(api, model, "a strict function tool", WEATHER_PROMPT, tool, tool_choice="auto")


@scenario("functions", slow=True)
def test_parallel(api: Api, model: Model) -> None:
    """Two calls in one response are streamed, and both are accepted in the next turn."""
    prompt = "Call get_weather for Paris and for Tokyo, both at once."
    reply = request_single_tool_call(api, model, "a function tool", prompt, WEATHER_TOOL, stream=True)
    send_next_turn(api, model, reply)
    reply.require(len(reply.calls) > 1, "The model made only one call.")


@scenario("functions", slow=True)
def test_no_arguments(api: Api, model: Model) -> None:
    """A function without `parameters` can be called."""
    tool = {"type": "function", "name": "get_time", "description": "Get the current time. It takes no arguments."}
    send_next_turn(
        api,
        model,
        request_single_tool_call(api, model, "a function with no parameters", "Call get_time.", tool, stream=True),
    )


@scenario("namespaces", slow=True)
@variants("prompt_and_tool", {"function": (WEATHER_PROMPT, WEATHER_TOOL), "custom": (PATCH_PROMPT, PATCH_TOOL)})
def test_namespace(api: Api, model: Model, prompt_and_tool: tuple[str, JsonObject]) -> None:
    """A tool inside a namespace can be called."""
    prompt, tool = prompt_and_tool
    send_next_turn(
        api,
        model,
        request_single_tool_call(
            api, model, f"a {tool['type']} tool in a namespace", prompt, build_namespace(*add_decoy_tools(tool))
        ),
    )


@scenario("apply-patch", slow=True)
@both_modes
def test_apply_patch(api: Api, model: Model, stream: bool) -> None:
    """The custom tool apply_patch can be called."""
    send_next_turn(
        api,
        model,
        request_single_tool_call(api, model, "the apply_patch tool", PATCH_PROMPT, PATCH_TOOL, stream=stream),
    )


@scenario("additional-tools", slow=True)
def test_additional(api: Api, model: Model) -> None:
    """A tool that an additional_tools item declares can be called."""
    additional_tools = {"type": "additional_tools", "role": "developer", "tools": [WEATHER_TOOL]}
    reply = request_tool_call(
        api,
        model,
        "an additional_tools item",
        WEATHER_PROMPT,
        lambda text: {"input": [additional_tools, build_user_message(text)], "tools": DECOY_TOOLS},
    )
    send_next_turn(api, model, reply)


@scenario("additional-tools", on="one", supporting=True)
def test_beside_additional(api: Api, model: Model) -> None:
    """An additional_tools item extends the request's `tools` and does not replace them."""
    items = [
        {"type": "additional_tools", "role": "developer", "tools": DECOY_TOOLS},
        build_user_message(CODE_WORD_QUESTION),
    ]
    description = "a function tool beside an additional_tools item"
    verify_delivery(
        api, model, description, lambda text: {"input": items, "tools": [WEATHER_TOOL | {"description": text}]}
    )


def _verify_tool_text_delivery(
    api: Api, model: Model, description: str, build_tool: Callable[[str], JsonObject]
) -> None:
    """Verify that `model` receives the text that `build_tool` puts into a tool definition."""
    verify_delivery(
        api, model, description, lambda text: {"input": CODE_WORD_QUESTION, "tools": add_decoy_tools(build_tool(text))}
    )


@scenario("functions", supporting=True)
def test_description(api: Api, model: Model) -> None:
    _verify_tool_text_delivery(
        api, model, "a function's description", lambda text: WEATHER_TOOL | {"description": text}
    )


@scenario("functions", supporting=True)
def test_parameters(api: Api, model: Model) -> None:
    _verify_tool_text_delivery(
        api,
        model,
        "a function's parameters",
        lambda text: build_function_tool("get_weather", "Get the weather.", city=text),
    )


@scenario("apply-patch", supporting=True)
def test_patch_description(api: Api, model: Model) -> None:
    _verify_tool_text_delivery(
        api, model, "the description of apply_patch", lambda text: PATCH_TOOL | {"description": text}
    )


@scenario("namespaces", supporting=True)
def test_group_description(api: Api, model: Model) -> None:
    _verify_tool_text_delivery(
        api, model, "a namespace's description", lambda text: build_namespace(WEATHER_TOOL, description=text)
    )
