"""Scenarios for the web_search tool and each of its settings."""

from conformance.core.json_values import JsonObject, get_path
from conformance.rules.response.tools import INCLUDE_RESULTS, INCLUDE_SOURCES
from conformance.runner.api import Api
from conformance.runner.scenario import both_modes, scenario, variants
from conformance.scenarios.delivery import request_single_tool_call, send_next_turn
from conformance.spec.profile import Model

SEARCH_PROMPT = "Use web search to find the official Kimi homepage, and give only its address."
IMAGE_SEARCH_PROMPT = "Use web search to find images of the Eiffel Tower, and name one source."
SEARCH_TOOL = {"type": "web_search"}
IMAGE_SEARCH_TOOL = SEARCH_TOOL | {"search_content_types": ["text", "image"]}


@scenario("search", slow=True)
@both_modes
def test_plain(api: Api, model: Model, stream: bool) -> None:
    """A search appears in the output without sources, and is accepted as input in the next turn."""
    send_next_turn(
        api,
        model,
        request_single_tool_call(api, model, "the web_search tool", SEARCH_PROMPT, SEARCH_TOOL, stream=stream),
    )


@scenario("search", slow=True)
def test_sources(api: Api, model: Model) -> None:
    """`include` adds the sources. It adds no image results, because this is a text search."""
    send_next_turn(
        api,
        model,
        request_single_tool_call(
            api,
            model,
            "web_search with include",
            SEARCH_PROMPT,
            SEARCH_TOOL,
            include=[INCLUDE_SOURCES, INCLUDE_RESULTS],
        ),
    )


@scenario("search")
def test_domains(api: Api, model: Model) -> None:
    """The sources are restricted to `allowed_domains`."""
    tool = SEARCH_TOOL | {"filters": {"allowed_domains": ["wikipedia.org"]}}
    reply = request_single_tool_call(
        api, model, "web_search with allowed_domains", SEARCH_PROMPT, tool, include=[INCLUDE_SOURCES]
    )
    reply.require(any(get_path(search, "action", "sources") for search in reply.searches), "The search found no pages.")


@scenario("search", slow=True)
@variants("settings", {"max-results": {"max_results": 1}, "captions": {"caption": True}})
def test_images(api: Api, model: Model, settings: JsonObject) -> None:
    """An image search follows `settings`. The two cases cover each setting both set and at its default."""
    reply = request_single_tool_call(
        api,
        model,
        "web_search for images",
        IMAGE_SEARCH_PROMPT,
        IMAGE_SEARCH_TOOL | {"image_settings": settings},
        include=[INCLUDE_RESULTS],
    )
    if "caption" in settings:
        send_next_turn(api, model, reply)
    reply.require(any(search.get("results") for search in reply.searches), "The search found no images.")


@scenario("search", on="one")
def test_images_unasked(api: Api, model: Model) -> None:
    """Without `include`, an image search returns no results."""
    request_single_tool_call(api, model, "web_search for images", IMAGE_SEARCH_PROMPT, IMAGE_SEARCH_TOOL)
