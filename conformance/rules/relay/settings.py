"""Rules that check that a gateway passes the client's tools and settings to the model unchanged."""

from collections import Counter
from typing import Any

from conformance.core.json_values import as_object, dump_json, get_path
from conformance.protocols.model import Tool
from conformance.rules.differences import build_difference, build_text_change, build_value_change
from conformance.rules.edits import Edit, diff_texts
from conformance.rules.registry import Verdicts
from conformance.rules.relay.declaration import is_forwarded, relay_rule
from conformance.rules.relay.input import ONE_SIDED_RULES
from conformance.rules.relay.json_equivalence import diff_schemas, find_reordered_properties
from conformance.rules.relay.round_trip import RoundTrip
from conformance.spec.schema_subset import get_types

_DEFAULTS = {"tool_choice": "auto", "prompt_cache_options.ttl": "5m", "text.format.type": "text"}


@relay_rule(
    "relay.tool-changed",
    when=is_forwarded,
    clause="tools.declared",
    direction="request",
    impact="content",
    category="content",
    consequence="The model cannot use the tool, or calls it with arguments that the client does not expect.",
    fix="Pass each declared tool on with its whole definition, and no other. If you cannot, answer 400.",
    detected_faults=["pattern-stripped"],
    fails_case_feature=True,
    suppressed_by=["relay.history-missing"],
    suppresses=[*ONE_SIDED_RULES, "probe.tool-dropped", "search.", "tool.arguments-", "response.echo"],
)
def check_tools_unchanged(pair: RoundTrip) -> Verdicts:
    """Each declared tool reaches the model with its description and its schema, and no other tool does."""
    counterparts = [other for _, other in pair.tool_pairs if other]
    # Beside a lost tool, an unknown one is most likely its replacement.
    if len(pair.upstream_request.tools) > len(counterparts) == len(pair.tool_pairs):
        added = next(tool for tool in pair.upstream_request.tools if not any(tool is other for other in counterparts))
        headline = "The model got a tool that the client never declared"
        yield build_difference(
            headline, "tool added", None, added.name or added.kind, path="tools", edits=[Edit("added")], topic="added"
        )
    name_counts = Counter((other.namespace, other.name) for other in counterparts)
    if len(name_counts) < len({(tool.namespace, tool.name) for tool, other in pair.tool_pairs if other}):
        fix = "Give each flattened tool a name that no other tool has, or answer 400."
        name = name_counts.most_common(1)[0][0][1]
        yield build_difference(
            "Two tools reached the model under one name", "names collide", None, name, fix=fix, topic="collision"
        )
    # Leaving tools out is a valid way to restrict the model's choice.
    may_omit_tools = pair.client_request.settings["tool_choice"] not in (None, "auto", "required")
    for tool, other in pair.tool_pairs:
        title = f"The {tool.kind} tool {tool.name}".strip()
        if other:
            yield from _compare_tools(title, tool, other, is_chat=pair.upstream_request.dialect == "chat")
        elif not may_omit_tools:
            subject = f"{tool.kind} tool{' in a namespace' * bool(tool.namespace)} lost"
            topic = None if tool.kind in ("function", "custom") else "unsupported"
            headline, fix = f"{title} was dropped silently", ""
            if tool.kind == "web_search" and pair.upstream_body.get("web_search_options") is not None:
                headline = f"{title} became `web_search_options`, which Kimi does not document"
                fix = "Do not translate the tool to `web_search_options`. If you cannot offer it, answer 400."
            yield build_value_change(
                headline, subject, tool.name or tool.kind, None, path="tools[*]", topic=topic, fix=fix
            )


def _compare_tools(title: str, sent: Tool, received: Tool, *, is_chat: bool) -> Verdicts:
    if sent.description not in received.description:
        noun = f"{title} had its description {{}}"
        yield build_text_change(
            noun, "description", sent.description, received.description, path="tools[*].description"
        )
    if sent.kind == "function":
        yield from _compare_schemas(title, "tools[*].parameters", sent.schema, received.schema)
    if sent.kind == "function" and sent.strict not in (None, bool(received.strict)):
        headline = f"{title} is {'no longer' if sent.strict else 'now'} strict"
        fix = "Pass `strict` on as it came. In Chat Completions, Kimi's default is true."
        yield build_value_change(
            headline, "strict", sent.strict, received.strict, path="tools[*].strict", topic="strict", fix=fix
        )
    if (sent.kind, received.kind) == ("custom", "function") and not _has_string_parameter(received.schema):
        fix = "When you wrap a custom tool as a function, give it a parameter of the type `string` for the input."
        headline = f"{title} became a function that cannot take its input"
        yield build_difference(headline, "wrapper schema", None, received.schema, topic="wrapper", fix=fix)
    # A function has no field for a grammar, so there it must be in a description.
    grammar, descriptions = sent.extras.get("grammar"), dump_json([received.description, received.schema])
    if grammar and received.kind != "custom" and dump_json(grammar.strip())[1:-1] not in descriptions:
        fix = "When you wrap a custom tool as a function, put its grammar into the description."
        headline = f"{title} reached the model without its grammar"
        yield build_value_change(
            headline, "grammar lost", grammar, None, path="tools[custom].format", topic="grammar", fix=fix
        )
    if not is_chat and (received.kind, received.namespace) == (sent.kind, sent.namespace):
        for name, value in sent.extras.items():
            other = received.extras.get(name)
            if other != value and not (name == "namespace.description" and value in str(other)):
                yield build_difference(
                    f"{title} has another {name}", name, value, other, path=f"tools[*].{name}", topic=name
                )


def _has_string_parameter(schema: Any) -> bool:
    parameters = as_object(get_path(schema, "properties")).values()
    return any("string" in get_types(as_object(parameter)) for parameter in parameters)


def _compare_schemas(title: str, path: str, sent: Any, received: Any) -> Verdicts:
    differences = diff_schemas(sent, received)
    for pointer, keyword, before, after in differences:
        subject = f"schema {pointer.rpartition('/')[2]}" if path.startswith("tools") else f"{path} changed"
        violation = build_value_change(f"{title} has another schema at {pointer}", subject, before, after)
        violation.path, violation.topic = f"{path}..{keyword}", f"{path} {violation.edits[0].kind}"
        if keyword == "description" and isinstance(before, str) and isinstance(after, str):
            violation.edits, violation.topic = diff_texts(before, after), None
        yield violation
    if not differences and (orders := find_reordered_properties(sent, received)):
        fix = "Keep the properties of a schema in their order. Do not sort them, or hold them in an unordered map."
        subject = "schema order" if path.startswith("tools") else f"{path} changed"
        headline = f"{title} has its properties in another order"
        yield build_difference(headline, subject, *orders, path=path, edits=[Edit("moved")], topic="order", fix=fix)


@relay_rule(
    "relay.setting-changed",
    when=is_forwarded,
    clause="model.capabilities",
    direction="request",
    impact="billing",
    consequence="The user gets another model, length, effort or format than they asked and pay for.",
    fix="Map the setting to its field in the upstream's protocol, or answer 400. Add none that the client left out.",
    detected_faults=["default-limit-imposed"],
    fails_case_feature=True,
    suppresses=["limit.", "format.", "cache.", "search.", "response.echo", "response.model", "content."],
)
def check_settings_unchanged(pair: RoundTrip) -> Verdicts:
    """The model, limit, effort, format, tool choice and cache settings arrive, if the protocol has fields for them."""
    for name, received in pair.upstream_request.settings.items():
        sent = pair.client_request.settings.get(name)
        if name == "text.format.schema" and sent is not None and received is not None:
            yield from _compare_schemas("The output format", name, sent, received)
        elif not _is_same_setting(pair, name, sent, received):
            verb = "dropped" if received is None else "changed"
            verb = "added" if sent is None else verb
            headline = f"`{name}` was {verb} on its way to the model"
            topic = name.removesuffix(".schema").removesuffix(".type")
            yield build_value_change(headline, f"{name} {verb}", sent, received, path=name, topic=topic)


def _is_same_setting(pair: RoundTrip, name: str, sent: Any, received: Any) -> bool:
    """Return whether the values `sent` and `received` of the setting `name` mean the same to Kimi."""
    request, upstream_request = pair.front.request, pair.upstream_request
    assert request
    match name:
        case "model":
            received_name, sent_name = (str(value).rpartition("/")[2] for value in (received, sent))
            return not request.model or request.model.matches_returned_name(received_name, sent_name)
        case "reasoning.effort":
            aliases = pair.front.profile.effort_aliases
            return len({aliases.get(str(effort), str(effort or "max")) for effort in (sent, received)}) == 1
        case "parallel_tool_calls":  # Kimi ignores it, so it may be omitted but not inverted.
            return received in (None, sent is not False)
        case "detail":  # A lost image has its own finding.
            values = zip(sent, received, strict=True) if len(sent) == len(received) else []
            return all(after in (None, before or "auto") for before, after in values)
        case "prompt_cache_key":  # A gateway may scope the key, or add one.
            return not sent or bool(received)
        case "max_output_tokens" if sent is None and isinstance(received, int):
            return bool(received >= (request.get_default(name) or 131_072))
        case "text.format.strict" if sent is None or not upstream_request.settings["text.format.schema"]:
            return True
        case "text.format.type" if sent == "json_schema" and not upstream_request.settings["text.format.schema"]:
            return True
        case "tool_choice" if not upstream_request.tools and sent in (None, "auto", "none"):
            return True
        case "tool_choice" if isinstance(sent, dict):
            return isinstance(received, dict) or (received == "required" and len(upstream_request.tools) == 1)
    return bool((sent or _DEFAULTS.get(name)) == (received or _DEFAULTS.get(name)))
