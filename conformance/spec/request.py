"""Parses a Responses request, and decides whether the contract requires a server to accept or to reject it."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from conformance.core.grouping import group_by
from conformance.core.json_values import (
    JsonObject,
    as_int,
    as_list,
    as_object,
    as_text,
    filter_objects,
    format_value,
    get_path,
)
from conformance.core.placeholder_ids import is_placeholder_id
from conformance.spec.moonshot_restrictions import (
    DeclaredSchema,
    DeclaredTool,
    RejectionRisk,
    collect_declared_schemas,
    find_call_order_risks,
    find_input_risks,
    find_tool_risks,
)
from conformance.spec.openapi import get_bundled_spec
from conformance.spec.profile import Model, Profile
from conformance.spec.schema_subset import find_schema_problems
from conformance.spec.untrusted_schema import UnusableSchemaError, require_usable_schema
from conformance.spec.validators import get_schema_set, get_vendor_request_schema, select_branch

Outcome = Literal["accept", "refuse", "either"]
ProblemKind = Literal[
    "schema",
    "model",
    "no-input",
    "sampling",
    "image-url",
    "search-tools",
    "unsupported",
    "unpaired",
    "senseless",
    "moonshot",
]
# A server may accept or refuse a request with a problem of these kinds. It must refuse any other kind.
_TOLERABLE_KINDS = ("unsupported", "unpaired", "senseless")
TOOL_TYPE_BY_CALL_TYPE = {"function_call": "function", "custom_tool_call": "custom"}
_IMAGE_DATA_URL = re.compile(r"data:image/[\w.+-]+;base64,[A-Za-z0-9+/]{60}")
_CONTROL_CHARACTER = re.compile(r"\\u00[01]|[\x7f-\x9f]")
_TOLERATED_VALUES = (None, "system", "in_progress", "incomplete", "reasoning.encrypted_content")
_ANY_MODEL = {"model": "kimi-k3"}
# A larger `max_output_tokens` may exceed the remaining context.
_MAX_SAFE_OUTPUT_TOKENS = 131_072


@dataclass(frozen=True, slots=True)
class Problem:
    """One way in which a request departs from the contract."""

    kind: ProblemKind
    field: str
    message: str
    detail: str = ""  # The part of `field`, so that a baseline entry for one form suppresses no other.
    is_tolerated: bool = False  # Real clients send it, and Kimi is not known to refuse it.

    @property
    def subject(self) -> str:
        return f"request.{self.field}{self.detail}"


class Request:
    """A request body, evaluated against a profile."""

    def __init__(
        self,
        body: Any,
        profile: Profile,
        model_name: str | None = None,
        *,
        is_probe: bool = False,
        is_captured: bool = False,
    ) -> None:
        """Parse `body` under `profile`.

        `model_name` is the profile's name for the model if `body` uses an alias. `is_probe` marks a request that the
        suite sent, and `is_captured` one from an application's traffic, whose ids may have been redacted.
        """
        self.is_object = isinstance(body, dict)
        self.body = as_object(body)
        self.profile = profile
        self.requested_model = as_text(self.body.get("model"))
        self.model: Model | None = profile.find_model(model_name or self.requested_model)
        # A probe without `model_name` uses a deliberately unknown model, even if the profile allows any name.
        if is_probe and not model_name and self.model and self.model.name not in profile.models:
            self.model = None
        self.items = filter_objects(self.body.get("input"))
        self.has_redacted_call_ids = is_captured and any(is_placeholder_id(item.get("call_id")) for item in self.items)
        self.output_limit = as_int(self.body.get("max_output_tokens"))
        self.effort = get_path(self.body, "reasoning", "effort")
        self.include = as_list(self.body.get("include"))
        self.format = as_object(get_path(self.body, "text", "format"))

    @property
    def top_level_tools(self) -> list[JsonObject]:
        """The tools and namespaces that the request and its input items declare."""
        return [*filter_objects(container.get("tools")) for container in (self.body, *self.items)]

    @cached_property
    def tools(self) -> list[DeclaredTool]:
        """Every declared tool as a (namespace, tool) pair, including those that input items declare."""
        tools: list[DeclaredTool] = []
        for tool in self.top_level_tools:
            if tool.get("type") == "namespace":
                tools += [(as_text(tool.get("name")), member_tool) for member_tool in filter_objects(tool.get("tools"))]
            else:
                tools.append((None, tool))
        return tools

    @cached_property
    def tools_by_name(self) -> dict[str, list[DeclaredTool]]:
        return group_by(self.tools, lambda declared: as_text(declared[1].get("name")))

    @cached_property
    def search_tools(self) -> list[JsonObject]:
        return [tool for _, tool in self.tools if as_text(tool.get("type")).startswith("web_search")]

    @cached_property
    def problems(self) -> list[Problem]:
        """All departures from the schema, the model's capabilities and the documented constraints."""
        if not self.is_object:
            return [Problem("schema", "body", "The body is not a JSON object.")]
        schema_problems = list(self._check_schema())
        invalid_fields = {problem.field for problem in schema_problems}
        unsupported = [problem for problem in self._check_model_capabilities() if problem.field not in invalid_fields]
        return [
            *schema_problems,
            *unsupported,
            *self._check_documented_constraints(),
            *self._check_moonshot_restrictions(),
        ]

    @cached_property
    def schemas(self) -> list[DeclaredSchema]:
        return collect_declared_schemas(self.tools, "text", self.format)

    @cached_property
    def rejection_risks(self) -> list[RejectionRisk]:
        """The forms that the API reference allows but Moonshot rejects, except schemas outside Kimi's subset."""
        if self.profile.extensions:
            return []
        call_order_risks = () if self.has_redacted_call_ids else find_call_order_risks(self.items)
        return [*find_input_risks(self.body), *call_order_risks, *find_tool_risks(self.search_tools, self.schemas)]

    @cached_property
    def all_rejection_risks(self) -> list[RejectionRisk]:
        """`rejection_risks`, and one more for each problem in a declared schema."""
        if self.profile.extensions:
            return []
        return self.rejection_risks + [
            RejectionRisk(
                field, problem.kind, f"In the schema of {owner}, {problem.reason}.", problem.is_confirmed_rejected
            )
            for field, owner, schema in self.schemas
            for problem in find_schema_problems(schema)
        ]

    @property
    def kimi_may_refuse(self) -> bool:
        """Whether Kimi may reject the request. If so, a well-formed rejection is never the server's error."""
        return bool(self.all_rejection_risks or self.filter_problems("unpaired"))

    def get_default(self, *path: str) -> Any:
        """Return the documented default of the field at `path`, or None under a profile for other vendors."""
        if self.profile.extensions:
            return None
        keys = [key for name in path for key in ("properties", name)]
        return get_path(get_bundled_spec(), "components", "schemas", "ResponsesRequest", *keys, "default")

    @property
    def has_stored_input(self) -> bool:
        """Whether the request refers to turns or a prompt that are stored on the server."""
        return any(map(self.body.get, ("previous_response_id", "conversation", "prompt")))

    @property
    def has_no_text(self) -> bool:
        return not (as_text(self.body.get("input")) or any(item.get("content") for item in self.items))

    def filter_problems(self, *kinds: ProblemKind) -> list[Problem]:
        """Return the problems whose kind is in `kinds`."""
        return [problem for problem in self.problems if problem.kind in kinds]

    @property
    def is_invalid(self) -> bool:
        return any(problem.kind not in _TOLERABLE_KINDS for problem in self.problems)

    @cached_property
    def outcome(self) -> Outcome:
        """Whether a server must accept the request, must refuse it, or may do either."""
        if self.is_invalid:
            return "refuse"
        return "either" if self.problems or self.kimi_may_refuse or self._is_degenerate() else "accept"

    def _check_schema(self) -> Iterator[Problem]:
        if "input" not in self.body:
            yield Problem("senseless" if self.profile.extensions else "no-input", "input", "There is no input.")
        if self.model is None or not (self.requested_model or self.profile.extensions):
            yield Problem("model", "model", f"The model {format_value(self.body.get('model'))} is not in the contract.")
        for error in get_schema_set(self.profile.overlays).request.find_errors(self.body):
            if error.path != ("model",) and (error.path, error.keyword) != (("input",), "required"):
                detail = "".join(f".{segment}" for segment in error.path[1:] if isinstance(segment, str))
                if error.keyword == "enum" and isinstance(error.value, str):
                    detail += f"={error.value[:40]}"
                elif len(error.path) > 1:
                    detail += f" in {error.subject.partition('.')[0]}"
                yield Problem(
                    "schema",
                    str(error.path[0]) if error.path else "body",
                    f"{error.location or 'The body'} {error.problem}.",
                    detail,
                    error.value in _TOLERATED_VALUES and error.keyword != "required",
                )

    def _check_model_capabilities(self) -> Iterator[Problem]:
        if (model := self.model) is None:
            return
        if isinstance(self.effort, str) and self.effort not in model.efforts:
            message = f"{model.name} does not support the effort {format_value(self.effort)}."
            yield Problem("unsupported", "reasoning", message)
        if self.format.get("type") == "json_schema" and not model.structured_output:
            yield Problem("unsupported", "text", f"{model.name} does not support text.format.")
        if isinstance(self.body.get("prompt_cache_options"), dict) and not model.cache_options:
            yield Problem("unsupported", "prompt_cache_options", f"{model.name} does not support prompt_cache_options.")
        for name, fixed_value in self.profile.fixed_sampling.items():
            value = self.body.get(name, fixed_value)
            if type(value) in (int, float) and value != fixed_value:
                if model.other_sampling == "refused":
                    yield Problem("sampling", name, f"{model.name} refuses a {name} other than {fixed_value:g}.")
                elif model.other_sampling == "unknown" or not 0 <= value <= 1:
                    yield Problem("senseless", name, f"{name} may be refused.")

    def _check_documented_constraints(self) -> Iterator[Problem]:
        for part in self.iter_parts():
            if as_text(part.get("image_url")).lower().startswith(("http:", "https:")):
                kind: ProblemKind = "senseless" if self.profile.extensions else "image-url"
                yield Problem(kind, "input", "An image is given by address; only a data URL is supported.")
        if len(self.search_tools) > 1:
            kind = "senseless" if self.profile.extensions else "search-tools"
            yield Problem(kind, "tools", f"It declares {len(self.search_tools)} search tools; one is allowed.")
        if not (self.body.get("previous_response_id") or self.body.get("conversation") or self.has_redacted_call_ids):
            yield from self._check_call_pairing()

    def _check_moonshot_restrictions(self) -> Iterator[Problem]:
        if self.profile.refuses_as_moonshot:
            for risk in self.all_rejection_risks:
                if risk.is_certain:
                    yield Problem("moonshot", risk.field, risk.message, f": {risk.kind}")

    def _check_call_pairing(self) -> Iterator[Problem]:
        pending_calls: Counter[tuple[str, str]] = Counter()
        for item in self.items:
            kind = as_text(item.get("type"))
            call_id = as_text(item.get("call_id"))
            call_type = kind.removesuffix("_output")
            if call_type not in TOOL_TYPE_BY_CALL_TYPE:
                continue
            if kind == call_type:
                pending_calls[call_type, call_id] += 1
            elif pending_calls[call_type, call_id]:
                pending_calls[call_type, call_id] -= 1
            else:
                message = f"The {kind} {format_value(call_id)} follows no call with that call_id."
                yield Problem("unpaired", "input", message, f".{kind}")
        for kind, call_id in +pending_calls:
            yield Problem(
                "unpaired", "input", f"The {kind} {format_value(call_id)} has no output after it.", f".{kind}"
            )

    def iter_parts(self) -> Iterator[JsonObject]:
        """Yield every content, output and summary part of the input items."""
        for item in self.items:
            for field in ("content", "output", "summary"):
                yield from filter_objects(item.get(field))

    def _is_degenerate(self) -> bool:
        """Return whether a server may reasonably reject the request although it is valid under the schema."""
        vendor_schema = get_vendor_request_schema()
        names = [(namespace, as_text(tool.get("name"))) for namespace, tool in self.tools]
        turns = [item for item in self.items if item.get("role") != "developer"] or [{"role": "user"}]
        last_item = self.items[-1] if self.items else turns[-1]
        return (
            not self.body.get("input")
            or _has_unknown_fields(vendor_schema.inlined, self.body)
            or (self.profile.extensions and not vendor_schema.is_valid(self.body | _ANY_MODEL))
            or bool(_CONTROL_CHARACTER.search(format_value(self.body, 100_000)))
            or turns[0].get("role") != "user"
            or (last_item.get("role") != "user" and "output" not in last_item)
            or (
                self.output_limit is not None
                and not self.profile.smallest_limit <= self.output_limit <= _MAX_SAFE_OUTPUT_TOKENS
            )
            or len(set(names)) < len(names)
            or not all(_is_object_schema(declared.schema) for declared in self.schemas)
            or not all(map(_is_meaningful_item, self.items))
            or not all(map(_is_meaningful_part, self.iter_parts()))
            or not all(_is_meaningful_tool(*declared) for declared in self.tools)
            or any(tool.get("tools") == [] for tool in filter_objects(self.body.get("tools")))
            or (bool(self.include) and not self.search_tools)
            or self.format.get("name") == ""
        )


def _has_unknown_fields(schema: JsonObject, value: Any) -> bool:
    schema = select_branch(schema.get("oneOf", []), value) or schema
    if isinstance(value, list) and "items" in schema:
        return any(_has_unknown_fields(schema["items"], entry) for entry in value)
    fields = schema.get("properties", {})
    return bool(fields) and any(
        name not in fields or _has_unknown_fields(fields[name], member) for name, member in as_object(value).items()
    )


def _is_object_schema(schema: Any) -> bool:
    try:
        require_usable_schema(schema)
    except UnusableSchemaError:
        return False
    return bool(get_path(schema, "type") == "object")


def _is_meaningful_item(item: JsonObject) -> bool:
    if any(item.get(field) in ("", []) for field in ("id", "call_id", "name", "namespace", "arguments", "tools")):
        return False
    if item.get("type") == "reasoning":
        return bool(item.get("summary") or item.get("content"))
    part_types = [part.get("type") for part in filter_objects(item.get("content", item.get("output")))]
    if item.get("role") == "assistant":
        allowed_types: tuple[str, ...] = ("output_text",)
    else:
        allowed_types = ("input_text",) if item.get("role") == "developer" else ("input_text", "input_image")
    is_nonempty = all(item.get(field) not in ("", []) for field in ("content", "output"))
    return is_nonempty and all(kind in allowed_types for kind in part_types)


def _is_meaningful_part(part: JsonObject) -> bool:
    if part.get("type") == "input_image":
        return bool(_IMAGE_DATA_URL.match(as_text(part.get("image_url"))))
    return bool(as_text(part.get("text")).strip())


def _is_meaningful_tool(namespace: str | None, tool: JsonObject) -> bool:
    if tool.get("type") == "custom" and "start" not in as_text(get_path(tool, "format", "definition")):
        return False
    domains = as_list(get_path(tool, "filters", "allowed_domains"))
    return (
        namespace != "" and tool.get("search_content_types") != [] and all("." in as_text(domain) for domain in domains)
    )
