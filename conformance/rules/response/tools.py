"""Rules that compare tool calls and searches with the tools that the request declared."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from conformance.core.json_values import JsonObject, as_int, as_list, as_text, filter_objects, format_value, get_path
from conformance.recording.request_metadata import Scripted
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Verdicts, expect, make_rule_factory
from conformance.rules.suppression import ITEM_MISMATCH_RULES
from conformance.spec.moonshot_restrictions import DeclaredTool
from conformance.spec.request import TOOL_TYPE_BY_CALL_TYPE

tool_rule = make_rule_factory(impact="content", suppressed_by=ITEM_MISMATCH_RULES)
search_rule = make_rule_factory(feature="search", impact="billing")

INCLUDE_SOURCES = "web_search_call.action.sources"
INCLUDE_RESULTS = "web_search_call.results"


def _find_tools_by_name(parsed_exchange: ParsedExchange, call: JsonObject) -> list[DeclaredTool]:
    """Return the declared tools that have the name of `call`, each with its namespace."""
    return parsed_exchange.request.tools_by_name.get(as_text(call.get("name")), []) if parsed_exchange.request else []


def find_tool_declaration(parsed_exchange: ParsedExchange, call: JsonObject) -> JsonObject | None:
    """Return the declared tool with the name and the namespace of `call`, or None."""
    namespace = call.get("namespace") or None
    return next(
        (tool for tool_namespace, tool in _find_tools_by_name(parsed_exchange, call) if tool_namespace == namespace),
        None,
    )


def _get_named_calls(parsed_exchange: ParsedExchange) -> list[JsonObject]:
    """Return the calls that have a name, or none if stored turns or a stored prompt may declare more tools."""
    request = parsed_exchange.request
    if request is None or request.has_stored_input:
        return []
    calls = [call for call in parsed_exchange.calls if as_text(call.get("name"))]
    if calls and parsed_exchange.status != "completed" and not _find_tools_by_name(parsed_exchange, calls[-1]):
        return calls[:-1]  # The limit may have truncated the name of the last call.
    return calls


@tool_rule(
    "tool.undeclared",
    clause="tools.declared",
    impact="client",
    consequence="The client has nothing to run. Look for a name that was rewritten in transit and not restored.",
    fix="If you rename tools for the upstream, give each call its declared name back.",
    detected_faults=["tool-names-prefixed"],
    drift="varies",
)
def check_tool_declared(parsed_exchange: ParsedExchange) -> Verdicts:
    """A call names a tool that the request declared."""
    expectation = parsed_exchange.expectation
    if isinstance(expectation, Scripted) and expectation.invents_tool:
        return
    for call in _get_named_calls(parsed_exchange):
        assert parsed_exchange.request
        # Tool types outside the spec may define their own names.
        if all(tool.get("type") in ("function", "custom", "web_search") for _, tool in parsed_exchange.request.tools):
            yield expect(
                _find_tools_by_name(parsed_exchange, call),
                f"The response calls {format_value(call['name'])}, which was not declared.",
            )


@tool_rule(
    "tool.namespace",
    clause="tools.namespace",
    category="content",
    consequence="The client cannot find the tool, or runs another of the same name.",
    fix="If you flatten a namespace for the upstream, split the name again, and set the call's `namespace`.",
    valid_example='{"type": "function_call", "namespace": "errands", "name": "get_weather"}',
    detected_faults=["namespace-lost"],
)
def check_call_namespace(parsed_exchange: ParsedExchange) -> Verdicts:
    """A call carries the namespace of its tool, and none if the tool has none."""
    for call in _get_named_calls(parsed_exchange):
        declarations = _find_tools_by_name(parsed_exchange, call)
        # OpenAI gives a tool that is loaded on demand a namespace of its own name.
        is_loaded_on_demand = parsed_exchange.profile.extensions and call.get("namespace") == call["name"]
        if declarations and not is_loaded_on_demand:
            message = (
                f"{format_value(call['name'])} is declared in the namespace {format_value(declarations[0][0])}, "
                f"but called in {format_value(call.get('namespace'))}."
            )
            yield expect(find_tool_declaration(parsed_exchange, call), message, f"{call['type']}.namespace")


@tool_rule(
    "tool.wrong-kind",
    clause="tools.custom",
    category="content",
    consequence="Codex looks for the patch in the other item type, and applies nothing.",
    fix="If you wrap a custom tool as a function, turn its call back into a custom_tool_call with the raw input.",
    valid_example='{"type": "custom_tool_call", "name": "apply_patch", "input": "*** Begin Patch..."}',
    detected_faults=["patch-as-function-call"],
)
def check_call_type(parsed_exchange: ParsedExchange) -> Verdicts:
    """apply_patch is called through a custom_tool_call, and a function through a function_call."""
    for call in _get_named_calls(parsed_exchange):
        if (tool := find_tool_declaration(parsed_exchange, call)) and tool.get("type") in ("function", "custom"):
            message = f"{format_value(call['name'])} is a {tool['type']} tool, but is called through a {call['type']}."
            yield expect(tool["type"] == TOOL_TYPE_BY_CALL_TYPE[call["type"]], message)


def _iter_searches(parsed_exchange: ParsedExchange) -> Iterator[tuple[JsonObject, JsonObject, list[object]]]:
    """Yield each completed search, with its tool and the request's `include`."""
    if (request := parsed_exchange.request) and request.search_tools:
        for search in parsed_exchange.get_items("web_search_call"):
            if search.get("status", "completed") == "completed":
                yield search, request.search_tools[0], request.include


def _iter_optional_fields(parsed_exchange: ParsedExchange) -> Iterator[tuple[str, bool, object]]:
    """Yield the name of each opt-in search field, whether it was requested, and its value."""
    for search, tool, include in _iter_searches(parsed_exchange):
        yield "action.sources", INCLUDE_SOURCES in include, get_path(search, "action", "sources")
        yield (
            "results",
            INCLUDE_RESULTS in include and "image" in as_list(tool.get("search_content_types")),
            search.get("results"),
        )
        if images := filter_objects(search.get("results")):
            captions = [image["caption"] for image in images if image.get("caption")]
            yield "results.caption", get_path(tool, "image_settings", "caption") is True, captions or None


@search_rule(
    "search.undeclared",
    clause="search.on-request",
    impact="leak",
    consequence="The prompt reaches a search engine, and the user pays, without consent.",
    fix="Turn search on only when the request declares a web_search tool.",
    detected_faults=["always-searches"],
)
def check_search_declared(parsed_exchange: ParsedExchange) -> Verdicts:
    """The server searches only if the request has a web_search tool."""
    if parsed_exchange.request and parsed_exchange.finished and not parsed_exchange.request.body.get("prompt"):
        searches = parsed_exchange.get_items("web_search_call")
        yield expect(
            parsed_exchange.request.search_tools or not searches,
            "The response has a search, but the request has no search tool.",
        )


@search_rule(
    "search.unreported",
    clause="search.on-request",
    consequence="Clients cannot show or bill the search, and the history that they send back lacks it.",
    fix="Add a web_search_call item for each search that the model ran.",
    detected_faults=["search-hidden"],
    evidence_rule="search.extra-fields",
    suppressed_by=ITEM_MISMATCH_RULES,
)
def check_cited_search_reported(parsed_exchange: ParsedExchange) -> Verdicts:
    """A search that the answer cites is in the output, as a web_search_call."""
    has_citation = any(
        annotation.get("type") == "url_citation"
        for part in parsed_exchange.message_parts
        for annotation in filter_objects(part.get("annotations"))
    )
    # A later turn may cite what an earlier one found.
    if (
        has_citation
        and (request := parsed_exchange.request)
        and request.search_tools
        and len(request.items) <= 1
        and not request.problems
    ):
        yield expect(
            parsed_exchange.get_items("web_search_call"),
            "The answer cites web pages, but the output has no web_search_call.",
        )


@search_rule(
    "search.extra-fields",
    clause="search.include",
    consequence="Responses and histories grow, and users may pay for captions that they did not want.",
    fix="Write sources and results only if the request's `include` and search settings ask for them.",
    detected_faults=["sources-always-included"],
)
def check_no_unrequested_search_fields(parsed_exchange: ParsedExchange) -> Verdicts:
    """Sources, image results and captions are present only when they are requested."""
    for name, is_requested, value in _iter_optional_fields(parsed_exchange):
        if not is_requested:
            yield expect(not value, f"The search has {name}, which was not requested.", f"web_search_call.{name}")


@search_rule(
    "search.missing-fields",
    clause="search.include",
    impact="content",
    consequence="Clients cannot cite or show what was found. The setting was dropped in transit.",
    fix="Forward `include` and the search settings, and keep those fields in the web_search_call item.",
    detected_faults=["include-dropped"],
    suppressed_by=["shape.null", *ITEM_MISMATCH_RULES],
)
def check_requested_search_fields(parsed_exchange: ParsedExchange) -> Verdicts:
    """Sources, image results and captions are present when they are requested; an empty list is enough."""
    for name, is_requested, value in _iter_optional_fields(parsed_exchange):
        if is_requested:
            yield expect(value is not None, f"The search lacks {name}, which was requested.", f"web_search_call.{name}")


@search_rule(
    "search.domain",
    clause="search.filters",
    impact="content",
    consequence="The answer is based on sites that the user excluded.",
    fix="Pass filters.allowed_domains to the search.",
    detected_faults=["search-filters-dropped"],
)
def check_source_domains(parsed_exchange: ParsedExchange) -> Verdicts:
    """With allowed_domains, every source is on one of those domains or a subdomain."""
    for search, tool, _ in _iter_searches(parsed_exchange):
        allowed_domains = [
            _normalize_host(as_text(domain)).removeprefix("www.")
            for domain in as_list(get_path(tool, "filters", "allowed_domains"))
        ]
        if not allowed_domains:
            continue
        for source in filter_objects(get_path(search, "action", "sources")):
            if host := _normalize_host(as_text(source.get("url"))):
                is_allowed = any(host == domain or host.endswith(f".{domain}") for domain in allowed_domains)
                yield expect(
                    is_allowed, f"The source {format_value(source['url'])} is outside {format_value(allowed_domains)}."
                )


def _normalize_host(address: str) -> str:
    try:
        host = urlsplit(address if "//" in address else f"//{address}").hostname or ""
        return host.rstrip(".").encode("idna").decode()
    except ValueError:
        return address


@search_rule(
    "search.too-many-images",
    clause="search.images",
    consequence="Responses are larger, and more expensive, than the user allowed.",
    fix="Pass image_settings.max_results to the search, with 3 as its default.",
    detected_faults=["max-results-dropped"],
)
def check_image_count(parsed_exchange: ParsedExchange) -> Verdicts:
    """A search returns at most max_results images, which is 3 by default."""
    for search, tool, _ in _iter_searches(parsed_exchange):
        if images := [image for image in filter_objects(search.get("results")) if image.get("type") == "image_result"]:
            max_results = as_int(get_path(tool, "image_settings", "max_results")) or 3
            yield expect(
                len(images) <= max_results, f"The search has {len(images)} images, but max_results is {max_results}."
            )
