"""Validates a Responses request against the API reference and, if the profile says so, Moonshot's restrictions."""

from functools import cache
from typing import Any

import jsonschema_rs

from conformance.core.json_values import JsonObject, as_object, filter_objects, get_path, truncate
from conformance.reference_server.context import ApiError
from conformance.reference_server.moonshot import check_moonshot_restrictions
from conformance.reference_server.prompt import decode_image
from conformance.spec.openapi import get_bundled_spec, make_schema_reference
from conformance.spec.profile import Model, Profile


@cache
def _get_request_validator() -> jsonschema_rs.Validator:
    return jsonschema_rs.Draft4Validator(
        {"allOf": [make_schema_reference("ResponsesRequest")], "components": get_bundled_spec()["components"]},
        mask="it",
    )


def validate_request(body: Any, profile: Profile) -> Model:
    """Return the model that `body` requests. Raise `ApiError` with status 400 if `body` is invalid under `profile`."""
    if advice := _check_openai_only_features(as_object(body)):
        raise ApiError(400, advice)
    try:
        # The profile, not the schema's enum, defines the valid model names.
        _get_request_validator().validate(
            body | {"model": "kimi-k3"} if get_path(body, "model") in tuple(profile.models) else body
        )
    except jsonschema_rs.ValidationError as error:
        cause = _select_deepest_error(error)
        location = ".".join(map(str, cause.instance_path)) or "the request"
        raise ApiError(400, f"Invalid value for {location}: {truncate(cause.message, 200)}") from None
    except ValueError:
        raise ApiError(400, "The request nests too deeply.") from None
    if (model := profile.models.get(body["model"])) is None:
        raise ApiError(400, f"There is no model {body['model']!r}.")
    if problem := _check_model_capabilities(body, model, profile) or _check_documented_constraints(body):
        raise ApiError(400, problem)
    if profile.refuses_as_moonshot and (problem := check_moonshot_restrictions(body)):
        raise ApiError(400, problem)
    return model


def _check_openai_only_features(body: JsonObject) -> str | None:
    """Return an error message if `body` uses a common OpenAI feature that Kimi does not support."""
    if body.get("tool_choice") == "required" or isinstance(body.get("tool_choice"), dict):
        return "Kimi supports only a tool_choice of auto. Leave it out, and ask for the tool in the prompt."
    if any(item.get("type") == "item_reference" for item in filter_objects(body.get("input"))):
        return "Kimi keeps no state for an item_reference. Set store to false, so that your client sends whole items."
    for name in ("previous_response_id", "conversation"):
        if body.get(name):
            return f"Kimi keeps no state for {name}. Send the whole history in input."
    if any("search_context_size" in tool for tool in filter_objects(body.get("tools"))):
        return "Kimi does not support web_search.search_context_size. Leave it out."
    return None


def _select_deepest_error(error: jsonschema_rs.ValidationError) -> jsonschema_rs.ValidationError:
    """For a `oneOf` `error`, return the deepest error in a branch whose `type` matches."""
    branches = [branch for branch in getattr(error.kind, "context", None) or () if branch]
    depth = len(error.instance_path)
    candidates = [
        branch for branch in branches if all(cause.instance_path[depth:] != ["type"] for cause in branch)
    ] or branches
    if not candidates:
        return error
    return _select_deepest_error(
        max((cause for branch in candidates for cause in branch), key=lambda cause: len(cause.instance_path))
    )


def _check_model_capabilities(body: JsonObject, model: Model, profile: Profile) -> str | None:
    if model.efforts and body.get("reasoning", {}).get("effort", model.efforts[0]) not in model.efforts:
        return f"{model.name} supports only the efforts {', '.join(model.efforts)}."
    if "format" in body.get("text", {}) and not model.structured_output:
        return f"{model.name} does not support text.format."
    if "prompt_cache_options" in body and not model.cache_options:
        return f"{model.name} does not support prompt_cache_options."
    for name, fixed_value in profile.fixed_sampling.items():
        if model.other_sampling == "refused" and body.get(name, fixed_value) != fixed_value:
            return f"{model.name} supports only a {name} of {fixed_value:g}."
    return None


def _check_documented_constraints(body: JsonObject) -> str | None:
    if not body["input"] and not (body["input"] == [] and body.get("instructions")):
        return "input must not be empty."
    items = filter_objects(body["input"])
    tools = [*filter_objects(container.get("tools")) for container in (body, *items)]
    if sum(tool.get("type") == "web_search" for tool in tools) > 1:
        return "At most one web_search tool is allowed."
    pending_call_ids: list[str] = []
    for item in items:
        kind = item.get("type", "message")
        if kind == "message" or kind.endswith("_output"):
            for part in filter_objects(item.get("content" if kind == "message" else "output")):
                if part["type"] == "input_image" and not decode_image(part["image_url"]):
                    return "image_url must be a base64 data URL."
        if kind in ("function_call", "custom_tool_call"):
            pending_call_ids.append(item["call_id"])
        elif kind.endswith("_output"):
            if item["call_id"] not in pending_call_ids:
                return f"No call has the call_id {item['call_id']!r}."
            pending_call_ids.remove(item["call_id"])
    return f"The call {pending_call_ids[0]!r} has no output." if pending_call_ids else None
