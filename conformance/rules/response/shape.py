"""Validates responses and events against their schemas, and maps each schema error to a rule."""

from conformance.core.json_values import MAX_JSON_DEPTH
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import Rule, SuppressionRule, Violation, make_rule_factory
from conformance.spec.validators import SchemaError

rule = make_rule_factory(
    feature="replies",
    basis="schema",
    evidence="object",
    clause="response.types",
    has_field_subjects=True,
    impact="format",
    drift="needs changed bytes",
)

MISSING_FIELD = rule(
    "shape.missing-field",
    basis="protocol",
    clause="response.fields",
    description="Each object and event has the fields that clients depend on, also when they are empty or zero.",
    consequence="Typed clients fail to parse the response, and others crash where they read the field.",
    fix="Always write the field, even if it is 0, empty or null.",
    detected_faults=[
        "empty-object",
        "no-annotations",
        "zero-counter-omitted",
        "no-output-index",
        "no-content-index",
        "no-summary-index",
        "opens-without-time",
        "opens-without-model",
        "opens-without-output",
        "reasoning-opens-without-summary",
    ],
    suppressed_by=[SuppressionRule("reasoning.not-in-summary", same_field=True)],
)
MISSING_DETAIL = rule(
    "shape.missing-detail",
    level="warning",
    basis="protocol",
    clause="response.fields",
    description="Items have a status, and usage has its details.",
    consequence="Most clients tolerate this; those that read the field get nothing.",
    fix="Write the field, with 0 for a count that you do not have.",
    detected_faults=["no-item-status"],
)
WRONG_TYPE = rule(
    "shape.wrong-type",
    description="Each field has its documented type. An integer is written without a fraction.",
    consequence="Go, Rust and Pydantic clients reject the whole response.",
    fix="Write the field with its documented type: integers without a fraction, and arguments as a string.",
    detected_faults=["created-at-float", "arguments-as-object"],
)
NULL = rule(
    "shape.null",
    description="A field is null only where the schema allows it. Leave an optional field out instead.",
    consequence="Strict clients reject the response, and a server may refuse the item when it is sent back.",
    fix="Leave the field out when it has no value, as Pydantic's `exclude_none` does, or give it its documented value.",
    detected_faults=[
        "parallel-tool-calls-null",
        "namespace-null",
        "echoed-strict-null",
        "output-details-null",
        "store-null",
    ],
)
BAD_VALUE = rule(
    "shape.bad-value",
    description="Types, statuses and roles are among those documented, ids are not empty, and counts are not negative.",
    consequence="Clients drop or reject what they cannot classify.",
    fix="Write a value that meets the constraint that the message names.",
    detected_faults=["object-chat-completion"],
)
FIXED_FIELD = rule(
    "response.fixed-field",
    basis="prose",
    clause="response.fixed",
    description="store and background are false; previous_response_id, conversation and encrypted_content are null.",
    consequence="A client may rely on state that the server does not keep, and send no history.",
    fix="Write the documented constant, and do not echo the request or the upstream here.",
    detected_faults=["store-true"],
    drift="compared",
)
TOO_DEEP = rule(
    "shape.too-deep",
    basis="protocol",
    description=f"JSON nests no deeper than {MAX_JSON_DEPTH} levels.",
    consequence="Clients overflow their stack, and the rest of the response cannot be evaluated.",
    fix="Look for a value that your code wraps again each time it passes.",
    detected_faults=["nested-very-deep"],
)

_FIX_BY_KEYWORD = {
    "enum": "Map the value to one of those that the message lists.",
    "minLength": "Write a value that is not empty.",
}


def report_schema_errors(parsed_exchange: ParsedExchange, errors: list[SchemaError], label: str) -> None:
    """Report each of `errors` to `parsed_exchange` under its rule. `label` names the value in messages."""
    parsed_exchange.evidence.add("object")
    mistyped_paths = {
        error.path[:-1] for error in errors if error.path[-1:] == ("type",) and error.keyword in ("const", "enum")
    }
    for error in errors:
        # Skip derived errors: an empty object lacks every field, and an object of another type has other fields.
        is_empty = error.keyword == "x-expected" and error.value == {} and len(errors) > 2
        is_other_type = error.keyword == "required" and error.path[:-1] in mistyped_paths
        if not (is_empty or is_other_type or _is_echo_of_invalid_request(parsed_exchange, error)):
            location = f"In {label}, {error.location}" if error.path else label.capitalize()
            owner = error.subject.partition(".")[0]
            type_suffix = f" ({owner})" if owner not in ("response", "event", "usage", "item") else ""
            violation = Violation(f"{location}{type_suffix} {error.problem}.", error.subject)
            if (violated_rule := _get_rule(error)) is BAD_VALUE:
                violation.fix = _FIX_BY_KEYWORD.get(error.keyword, "")
            parsed_exchange.report_violation(violated_rule, violation)


def _get_rule(error: SchemaError) -> Rule:
    if error.keyword in ("type", "enum") and error.value is None:
        return NULL
    by_keyword = {"required": MISSING_FIELD, "x-expected": MISSING_DETAIL, "type": WRONG_TYPE, "x-fixed": FIXED_FIELD}
    return by_keyword.get(error.keyword, BAD_VALUE)


def _is_echo_of_invalid_request(parsed_exchange: ParsedExchange, error: SchemaError) -> bool:
    if parsed_exchange.request is None or not error.subject.startswith("response."):
        return False
    request, name = parsed_exchange.request, error.subject.split(".")[1]
    # A gateway may offer stored responses, which the vendor does not.
    is_offered_state = name == "previous_response_id" and name in request.body
    return is_offered_state or any(problem.field == name for problem in request.filter_problems("schema"))
