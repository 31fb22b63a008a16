"""Checks that tool and format schemas, from an application or a gateway, are in Kimi's subset of JSON Schema."""

from collections.abc import Container, Iterator
from functools import partial
from operator import attrgetter
from typing import Any

from conformance.core.grouping import group_by
from conformance.core.json_values import as_object, dump_json, parse_json, truncate
from conformance.protocols.upstream import is_chat
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Verdicts, Violation, rule
from conformance.rules.trace import Trace, TraceVerdicts
from conformance.spec.moonshot_restrictions import DeclaredSchema, collect_chat_schemas
from conformance.spec.profile import Profile
from conformance.spec.request import Request
from conformance.spec.schema_rewrite import rewrite_schema
from conformance.spec.schema_subset import SchemaProblem, find_schema_problems

_MAX_SCHEMA_CHARACTERS = 400  # Of a rewritten schema in a message.

SCHEMA = rule(
    "request.schema",
    level="warning",
    side="client",
    basis="protocol",
    clause="tools.declared",
    impact="availability",
    consequence="Kimi may answer 400 to every request that declares this tool or format.",
    fix="Send the schema as the message rewrites it. The finding's `rewritten` in results.json has each one whole.",
    detected_faults=["type-beside-a-reference", "type-added-beside-references"],
    suppresses=["relay.upstream-refused"],
)


@SCHEMA
def check_schema_subset(parsed_exchange: ParsedExchange) -> Verdicts:
    """Each schema of a tool or format lies within Kimi's subset of JSON Schema, and a gateway keeps it there."""
    if (request := parsed_exchange.application_request) and request.schemas:
        yield None
        yield from _find_violations(request.schemas, parsed_exchange.profile)


def report_chat_schemas(parsed_exchange: ParsedExchange) -> None:
    """If `parsed_exchange` is a Chat Completions request, report the problems of its schemas."""
    exchange = parsed_exchange.exchange
    if exchange.method == "POST" and is_chat(exchange):
        for violation in _find_violations(
            collect_chat_schemas(as_object(parse_json(exchange.request or b""))), parsed_exchange.profile
        ):
            parsed_exchange.report_violation(SCHEMA, violation)


@partial(SCHEMA, scope="trace")
def check_gateway_schemas(trace: Trace) -> TraceVerdicts:
    """Report each kind of schema problem that the upstream request has and the client's request does not."""
    for round_trip in trace.round_trips:
        downstream = round_trip.front
        if not (round_trip.backs and downstream.request and (downstream.request.tools or downstream.request.format)):
            continue
        body = round_trip.upstream_body
        upstream_schemas = (
            collect_chat_schemas(body)
            if is_chat(round_trip.back.exchange)
            else Request(body, downstream.profile).schemas
        )
        client_problem_kinds = {
            problem.kind for declared in downstream.request.schemas for problem in find_schema_problems(declared.schema)
        }
        for violation in _find_violations(upstream_schemas, downstream.profile, ignored_kinds=client_problem_kinds):
            violation.message = f"In the gateway's request to the upstream: {violation.message}"
            violation.upstream_exchange_number = round_trip.back.number
            yield downstream, violation


def _find_violations(
    schemas: list[DeclaredSchema], profile: Profile, ignored_kinds: Container[str] = ()
) -> Iterator[Violation]:
    """Yield one violation for each kind of problem in each of `schemas`, except for `ignored_kinds`."""
    if profile.rules.get(SCHEMA.id) == "off":
        return
    rewrites: dict[str, str] = {}  # Shared by all violations, since only the first of each subject is stored.
    for declared in schemas:
        problems = [problem for problem in find_schema_problems(declared.schema) if problem.kind not in ignored_kinds]
        if not problems:
            continue
        rewrite = rewrite_schema(declared.schema, as_parameters=declared.is_tool_schema)
        schema_json = rewrites[declared.owner] = dump_json(rewrite.schema).decode()
        for problem, *_ in group_by(problems, attrgetter("kind")).values():
            evidence = "was seen to refuse" if problem.is_confirmed_rejected else "may refuse"
            advice = "It takes this" if rewrite.is_exact else "It takes this, which does not mean quite the same"
            excerpt = (
                schema_json if len(schema_json) <= _MAX_SCHEMA_CHARACTERS else _format_excerpt(problem, rewrite.schema)
            )
            yield Violation(
                f"Kimi {evidence} a schema like that of {declared.owner}. At {truncate(problem.pointer, 120)}, "
                f"{problem.reason}. {advice}: {excerpt}",
                f"request.{declared.field}: {problem.kind}",
                level="error" if problem.is_confirmed_rejected and profile.refuses_as_moonshot else None,
                rewritten_schemas=rewrites,
            )


def _format_excerpt(problem: SchemaProblem, schema: Any) -> str:
    """Format the part of the long rewritten `schema` that is nearest to the location of `problem`."""
    pointer = "#"
    for key in problem.node.path:
        if key not in as_object(schema):
            break
        schema = schema[key]
        pointer = f"{pointer}/{key}"
    excerpt = truncate(dump_json(schema).decode(), _MAX_SCHEMA_CHARACTERS)
    return f"{excerpt} at {truncate(pointer, 120)} (results.json has the whole)"
