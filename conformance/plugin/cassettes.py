"""Checks the cassettes of a user's `@pytest.mark.vcr` tests against the contract, and redacts keys from them."""

import os
from collections.abc import Callable, Generator
from copy import deepcopy
from typing import Any

import pytest
lazy from vcr.filters import decode_response

from conformance.core.json_values import JsonObject
from conformance.recording.captures.documents import read_document
from conformance.recording.exchange import Body
from conformance.recording.redaction import (
    MASK,
    Redactor,
    find_api_keys,
    find_body_credentials,
    find_credentials,
    is_credential,
)
from conformance.results.model import Finding
from conformance.results.traffic import SkippedInput, evaluate_traffic
from conformance.rules.evaluation import RULES
from conformance.spec.profile import Profile


class CassetteCheckPlugin:
    """The pytest plugin behind `--kimi-check-cassettes`. It evaluates traffic under `profile`."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._redactor: _CassetteRedactor | None = None  # Of the running test's cassette.
        self._played: list[tuple[Any, JsonObject]] = []

    @pytest.hookimpl(optionalhook=True)
    def pytest_recording_configure(self, vcr: Any) -> None:
        """Add redaction to every cassette that `vcr` opens."""
        # A test's options would override our filter and persister, so both are added to the merged configuration.
        get_merged_config = vcr.get_merged_config

        def get_config_with_redaction(**options: Any) -> JsonObject:
            config = get_merged_config(**options)
            self._redactor = _CassetteRedactor(config["before_record_request"], config["persister"])
            return {**config, "before_record_request": self._redactor.redact_request, "persister": self._redactor}

        vcr.get_merged_config = get_config_with_redaction

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef: pytest.FixtureDef[Any]) -> Generator[None, Any, Any]:
        """Record the requests that the test sends, which may differ from the stored requests that they match."""
        value = yield
        if fixturedef.argname == "vcr" and value is not None:
            play = value.play_response
            self._played = []

            def play_and_record(request: Any) -> Any:
                self._played.append((request, response := play(request)))
                return response

            value.play_response = play_and_record
        return value

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, object, object]:
        """Run `item`, and fail it if its cassette's traffic has an error-level finding."""
        cassette = getattr(item, "funcargs", {}).get("vcr")
        if cassette is None or self._redactor is None:
            return (yield)
        stored_count = self._redactor.stored_count
        outcome = yield
        pairs = list(zip(cassette.requests, cassette.responses, strict=True))
        # Evaluate each stored response with its stored request. The requests as sent are evaluated separately below.
        played = [pair for index, pair in enumerate(pairs[:stored_count]) if cassette.play_counts[index]]
        findings = self._evaluate_interactions([*played, *pairs[stored_count:]])
        known_violations = {(finding.rule, subject) for finding in findings for subject in finding.subjects}
        errors = [finding for finding in findings if finding.level == "error"]
        errors += [
            finding
            for finding in self._evaluate_interactions(self._played)
            if RULES[finding.rule].rejects_request
            and not known_violations.issuperset((finding.rule, subject) for subject in finding.subjects)
        ]
        if errors:
            lines = [f"Exchange {finding.case.lstrip('#')}, {finding.rule}: {finding.message}" for finding in errors]
            pytest.fail("\n".join(["The traffic of this test breaks the Kimi contract.", *lines]), pytrace=False)
        return outcome

    def _evaluate_interactions(self, pairs: list[tuple[Any, JsonObject]]) -> list[Finding]:
        """Return the findings for `pairs` of vcrpy requests and responses."""
        interactions = [
            {"request": _serialize_request(request), "response": _decompress_response(response)}
            for request, response in pairs
        ]
        findings = []
        for record in evaluate_traffic("", read_document({"interactions": interactions}) or [], self._profile):
            if isinstance(record, SkippedInput):
                pytest.fail(record.text, pytrace=False)
            findings += record.findings
        return findings


def _serialize_request(request: Any) -> JsonObject:
    return {"method": request.method, "uri": request.uri, "body": request.body, "headers": dict(request.headers)}


def _decompress_response(response: JsonObject) -> JsonObject:
    """Return a decompressed copy of `response`. Older httpx cassettes have a plain `content` and no `body`."""
    decompressed: JsonObject = decode_response(deepcopy(response)) if "body" in response else deepcopy(response)
    return decompressed


class _CassetteRedactor:
    """The vcrpy request filter and persister of one cassette. It wraps `user_filter` and `user_persister`."""

    def __init__(self, user_filter: Callable[[Any], Any], user_persister: Any) -> None:
        self._user_filter = user_filter
        self._user_persister = user_persister
        self._keys: set[str] = set()
        self._tokens: set[str] = set()
        self.stored_count = 0

    def redact_request(self, request: Any) -> Any:
        """Redact `request`. vcrpy does this when it records and when it replays, so requests still match."""
        # The user's filter may remove a header whose value the server echoes, so collect the values first.
        self._keys.update(find_api_keys(_get_headers(request)))
        self._tokens.update(find_credentials(f"?{request.uri.partition('?')[2]}", _get_headers(request)))
        self._tokens.update(find_body_credentials(request.body) if isinstance(request.body, bytes) else [])
        if (request := self._user_filter(request)) is None:
            return None
        redactor = self._build_redactor(request)
        for name, value in _get_headers(request):
            if (redacted := MASK if find_credentials("", [(name, value)]) else redactor.redact_text(value)) != value:
                request.headers[name] = redacted
        url, separator, query = request.uri.partition("?")
        request.uri = (
            redactor.redact_text(url)
            + separator
            + Redactor(find_credentials(f"?{query}", ())).redact_text(redactor.redact_text(query))
        )
        if isinstance(request.body, bytes):
            request.body = redactor.redact_bytes(request.body)
        return request

    def load_cassette(self, cassette_path: str, serializer: Any) -> Any:
        loaded = self._user_persister.load_cassette(cassette_path, serializer=serializer)
        self.stored_count = len(loaded[0])
        return loaded

    def save_cassette(self, cassette_path: str, cassette_dict: JsonObject, serializer: Any) -> None:
        responses = [
            _redact_response(_decompress_response(response), self._build_redactor(request))
            if "body" in response
            else response
            for request, response in zip(cassette_dict["requests"], cassette_dict["responses"], strict=True)
        ]
        self._user_persister.save_cassette(
            cassette_path, cassette_dict | {"responses": responses}, serializer=serializer
        )

    def _build_redactor(self, request: Any) -> Redactor:
        """Return a redactor for all secrets, without a placeholder key such as "test" that `request` has as text."""
        self._keys.update(value for name, value in os.environ.items() if name.upper().endswith("_API_KEY"))
        body = request.body if isinstance(request.body, bytes) else b""
        request_content = body + request.uri.partition("?")[0].encode()
        keys = self._keys - {MASK}
        keys = {key for key in keys if is_credential("", key) or key.encode(errors="replace") not in request_content}
        return Redactor(keys, self._tokens)


def _get_headers(request: Any) -> list[tuple[str, str]]:
    return [(name, str(value)) for name, value in request.headers.items()]


def _redact_response(response: JsonObject, redactor: Redactor) -> JsonObject:
    """Return `response` redacted by `redactor`, without cookies or a Content-Length that is now wrong."""
    body = response["body"]["string"] or b""
    body = body.encode() if isinstance(body, str) else body
    redacted = b"".join(redactor.redact_response(response["status"]["code"], Body.from_bytes(body)).chunks())
    omitted_headers = ("set-cookie", "content-length") if redacted != body else ("set-cookie",)
    headers = {
        name: [redactor.redact_text(value) for value in values]
        for name, values in response["headers"].items()
        if name.lower() not in omitted_headers
    }
    return response | {"body": {"string": redacted}, "headers": headers}
