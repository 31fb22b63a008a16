"""Validates a request, generates and encodes its response, and applies injected faults after each stage."""

import re
from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import count
from random import Random

from conformance.core.json_values import as_text, dump_json, get_path, parse_json
from conformance.core.tokenizer import Tokenizer
from conformance.recording.exchange import Dialect
from conformance.recording.script import MARKER_PATTERN, SCRIPTED_FAILURE, CaptureOptions, Script
from conformance.reference_server.chat.requests import to_responses_request
from conformance.reference_server.context import ApiError, Fault, HttpResponse, ModelOutput, ResponseContext
from conformance.reference_server.faults import find_fault
from conformance.reference_server.framing import build_http_response
from conformance.reference_server.normalization import normalize_request
from conformance.reference_server.prompt import Prompt, read_prompt
from conformance.reference_server.responses import (
    DEFAULT_MAX_OUTPUT_TOKENS,
    PromptCache,
    build_response,
    mark_response_failed,
)
from conformance.reference_server.simulated_model import (
    build_exact_call,
    build_search_call,
    generate_output,
    generate_reasoning,
    make_call,
)
from conformance.reference_server.token_counter import TokenCounter
from conformance.reference_server.validation import validate_request
from conformance.spec.profile import Model, Profile, load_profile

_MARKER = re.compile(MARKER_PATTERN.encode())
_MAX_GATEWAY_DELTA_COUNT = 6
_ERROR_TYPES = {
    401: "invalid_authentication_error",
    403: "permission_denied_error",
    404: "resource_not_found_error",
    429: "rate_limit_reached_error",
    503: "server_unavailable",
}


@dataclass
class ResponseService:
    """The reference server's logic, with no network I/O."""

    api_key: str | None = None
    seed: int = 0
    faults: list[Fault] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)  # Maps each alias to a model name.
    scripts: list[Script] = field(default_factory=list)
    profile: Profile = field(default_factory=load_profile)
    strict_requests: bool = False
    # If set, it counts why the API reference forbids each request that is valid only after normalisation.
    leniency_counts: Counter[str] | None = None
    tokenizer: Tokenizer | None = None  # Without it, token counts are approximate.
    _cache: PromptCache = field(default_factory=PromptCache)
    _request_numbers: Iterator[int] = field(default_factory=lambda: count(1))
    _request_counts: Counter[bytes] = field(default_factory=Counter)

    def handle_request(
        self, data: bytes, key: str, protocol: Dialect = "responses", capture: CaptureOptions | None = None
    ) -> HttpResponse:
        """Return the response to the request body `data`, sent with the API key `key` in `protocol`.

        `capture` is set if a run is collecting this request from a gateway.
        """
        capture_options = capture or CaptureOptions("")
        script = capture_options.script or self._take_script(data)
        if capture:
            script = _adapt_to_gateway(script, capture.marker)
        # Chat Completions has no failed response.
        if script.failed and protocol == "chat":
            script = replace(script, failed=False, error_midway=True)
        if script.echoes_key:
            script = replace(script, message=f"{script.message} The key {key} is not valid.")
        body = parse_json(data)
        is_authorized = self.is_key_valid(key) and key not in capture_options.refused_keys
        context = ResponseContext(copy(body), body, self._create_rng(data), is_authorized, next(self._request_numbers))
        context.faults = self.faults + ([find_fault(script.fault)] if script.fault else [])
        try:
            context.apply_faults("request")
            model = self._validate(context, script, self.aliases | capture_options.models, protocol)
            self._generate_response(context, model, script, is_from_gateway=capture is not None)
        except ApiError as error:
            context.error = error
            if protocol == "chat":
                error.body = {"error": {name: error.body["error"][name] for name in ("message", "type")}}
            if script.has_quirk("html-error"):
                error.body = b"<html><h1>Bad Gateway</h1></html>"
                error.headers["content-type"] = "text/html"
            context.apply_faults("refusal")
            context.http_response = error.build_response()
        else:
            context.http_response = build_http_response(context, script, protocol)
            context.apply_faults("wire")
        if script.fails and not capture_options.script:
            context.http_response.headers[SCRIPTED_FAILURE] = "true"
        return context.http_response

    def is_key_valid(self, key: str) -> bool:
        """Return whether `key` is the configured API key. If none is configured, every key is valid."""
        return self.api_key in (None, key)

    def _take_script(self, data: bytes) -> Script:
        """Remove and return the first queued script that matches the request `data`, or return an empty script."""
        request = dump_json(parse_json(data)) if self.scripts else b""
        for index, script in enumerate(self.scripts):
            if dump_json(script.when)[1:-1] in request:
                return self.scripts.pop(index)
        return Script()

    def _create_rng(self, data: bytes) -> Random:
        """Return a generator that depends on the seed and `data`, but not on the order of other requests."""
        if len(self._request_counts) > 100_000:
            self._request_counts.clear()
        digest = sha256(_MARKER.sub(b"", data)).digest()
        self._request_counts[digest] += 1
        return Random(b"%d %d %s" % (self.seed, self._request_counts[digest], digest))

    def _validate(self, context: ResponseContext, script: Script, aliases: dict[str, str], dialect: Dialect) -> Model:
        if not context.is_authorized:
            raise ApiError(401, "The API key is missing or wrong.", "invalid_authentication_error")
        if script.status:
            default_type = "server_error" if script.status >= 500 else "invalid_request_error"
            error_type = script.error_type or _ERROR_TYPES.get(script.status, default_type)
            error = ApiError(script.status, script.message, error_type)
            error.headers = {} if script.retry_after is None else {"retry-after": f"{script.retry_after:g}"}
            raise error
        requested_name = as_text(context.get_request_field("model"))
        # A gateway may leave its own prefix, such as "moonshot/", on the name.
        unprefixed_name = requested_name.rpartition("/")[2]
        name = aliases.get(requested_name) or aliases.get(unprefixed_name) or unprefixed_name
        if name != requested_name:
            context.body["model"] = name
        # A fault may have replaced the model behind an alias, and the response still echoes the alias.
        original_name = as_text(get_path(context.original_body, "model"))
        context.response_model_name = original_name if original_name in aliases else requested_name
        if dialect == "responses":
            return self._validate_responses_request(context.body)
        context.body = to_responses_request(context.body, self.profile)
        return self.profile.models[name]

    def _validate_responses_request(self, body: object) -> Model:
        """Return the model that `body` requests. Unless `strict_requests`, first normalise `body` in place."""
        if self.strict_requests:
            return validate_request(body, self.profile)
        if self.leniency_counts is not None:
            try:
                validate_request(body, self.profile)
            except ApiError as error:
                model = validate_request(normalize_request(body), self.profile)
                self.leniency_counts[error.body["error"]["message"]] += 1
                return model
        return validate_request(normalize_request(body), self.profile)

    def _generate_response(
        self, context: ResponseContext, model: Model, script: Script, *, is_from_gateway: bool
    ) -> None:
        body = context.body
        prompt = read_prompt(body)
        effort = get_path(body, "reasoning", "effort") or "max"
        effort = self.profile.effort_aliases.get(effort, effort)
        if script.text is None and not script.calls and not script.exact_calls:
            context.model_output = generate_output(body, prompt, effort, context.random)
        else:
            context.model_output = _build_scripted_output(script, prompt, context.random, is_from_gateway)
        if script.searches:
            context.model_output.search = build_search_call(body, prompt)
        if script.reasoning is not None:
            context.model_output.reasoning = script.reasoning
        context.model_output.trailing_texts = script.trailing_reasoning, script.trailing_text
        context.apply_faults("draft")
        # A two-sided run only compares counts, and a scripted response must not depend on the cache.
        counter = TokenCounter(estimates=script.text is not None) if is_from_gateway else TokenCounter(self.tokenizer)
        limit = body.get("max_output_tokens", DEFAULT_MAX_OUTPUT_TOKENS)
        if script.truncated:
            limit = _compute_truncating_limit(context.model_output, counter)
        context.response = build_response(
            body, model, effort, prompt, context.model_output, limit, counter, self._cache
        )
        context.response["model"] = context.response_model_name
        for item in context.response["output"]:
            if "call_id" in item:
                item["call_id"] += script.call_id_suffix
        for name in ("cached_tokens", "cache_write_tokens"):
            if (token_count := getattr(script, name)) is not None:
                context.response["usage"]["input_tokens_details"][name] = token_count
                for total_name in ("input_tokens", "total_tokens"):
                    context.response["usage"][total_name] += token_count
        if script.filtered:
            context.response.update(status="incomplete", incomplete_details={"reason": "content_filter"})
        if script.failed:
            mark_response_failed(context.response, script.message)
        context.apply_faults("response")


def _build_scripted_output(script: Script, prompt: Prompt, random: Random, is_from_gateway: bool) -> ModelOutput:
    """Return the text and the calls of `script` as the model's output for `prompt`."""
    calls = [make_call(name, payload) for name, payload in script.calls]
    calls += [build_exact_call(call, prompt, may_be_renamed=is_from_gateway) for call in script.exact_calls]
    reasoning = generate_reasoning(12, random)
    # A model cannot call the tools that a gateway has dropped.
    if calls and is_from_gateway and not any("name" in tool for _, tool in prompt.tools):
        return ModelOutput(reasoning, "I have no tool.")
    return ModelOutput(reasoning, script.text or "", calls)


def _compute_truncating_limit(output: ModelOutput, counter: TokenCounter) -> int:
    """Return an output limit that ends `output` in the middle of its answer, or of its reasoning if it has none."""
    answer = output.text + "".join(call.get("arguments", "") + call.get("input", "") for call in output.calls)
    reasoning_tokens = counter.count(output.reasoning)
    return reasoning_tokens + counter.count(answer) // 2 if answer else reasoning_tokens // 2


def _adapt_to_gateway(script: Script, marker: str) -> Script:
    """Return `script` as it applies to a gateway's request, for the conversation of `marker`."""
    # Some gateways take a millisecond per delta. With whole words, a bug in one delta does not depend on the rest.
    if script.most_deltas == Script.most_deltas:
        script = replace(script, most_deltas=_MAX_GATEWAY_DELTA_COUNT, splits_words=script.text is None)
    return replace(script, call_id_suffix=script.call_id_suffix or f"_{marker[3:]}")
