"""Sends a modified conversation to the gateway during diagnosis, and returns the rule violations."""

import threading
from concurrent.futures import Future
from dataclasses import replace
from typing import NamedTuple

import msgspec

from conformance.core.json_values import JsonObject, dump_json, load_json, parse_json
from conformance.recording.conversation import ID_PLACEHOLDER, MARKER_PLACEHOLDER, Steps
from conformance.recording.exchange import Body, Exchange
from conformance.recording.request_metadata import ClientShaped, PreviousOutput, RequestMetadata, Scripted, ValidRequest
from conformance.recording.script import WRONG_KEY, CaptureOptions
from conformance.reference_server.service import ResponseService
from conformance.results.model import Case
from conformance.results.record import find_occurrences
from conformance.results.signatures import CLIENT_FIELDS, Occurrence
from conformance.rules.evaluation import evaluate_exchanges, parse_exchange
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.runner.api import Api
from conformance.runner.client import TargetClient
from conformance.runner.context import RunContext
from conformance.runner.conversations import send_conversation, send_conversations
from conformance.runner.feature_controls import send_feature_controls
from conformance.runner.prepared_request import PreparedRequest
from conformance.spec.request import Request


class Outcome(NamedTuple):
    """The failures of an experiment, with its exchanges and its requests by exchange number."""

    occurrences: list[Occurrence]
    exchanges: list[ParsedExchange]
    requests: dict[int, PreparedRequest]


class Experimenter:
    """Runs experiments on the target of `context` through `client`. Its methods may raise CaseAborted."""

    def __init__(self, context: RunContext, client: TargetClient) -> None:
        self.context, self._client = replace(context, cassette_directory=None), client
        self._outcomes: dict[bytes, Future[Outcome]] = {}
        self._lock = threading.Lock()

    def run_experiment(self, steps: Steps, copies: int = 1) -> Outcome:
        """Send `copies` of the conversation `steps`, each with new markers and call ids."""
        api = Api(self.context, self._client, Case("experiment", "experiment", origin="captured"))
        if copies == 1:
            send_conversation(api, steps)
        else:
            send_conversations(api, [steps] * copies)
        send_feature_controls(api.case, self._client)
        occurrences = find_occurrences(api.case.parsed_exchanges, self.context.profile)
        return Outcome(occurrences, api.case.parsed_exchanges, api.case.sent_requests)

    def run_experiment_once(self, steps: Steps, copies: int) -> Outcome:
        """Like `run_experiment`, but memoised, as many reductions try the same conversations."""
        future: Future[Outcome] = Future()
        with self._lock:
            shared_future = self._outcomes.setdefault(dump_json([steps, copies]), future)
        if shared_future is future:
            try:
                future.set_result(self.run_experiment(steps, copies))
            except BaseException as error:
                future.set_exception(error)
        return shared_future.result()

    def is_caused_by_request(self, occurrence: Occurrence, outcome: Outcome) -> bool:
        """Return whether a correct server would also show `occurrence`, for its request in `outcome`."""
        rule, request = occurrence.rule, outcome.requests[occurrence.violation.exchange_number]
        is_refusal = rule.category in ("refusal", "unsupported")
        if rule.feature == "relay" and not is_refusal:
            return False
        profile, aliases = self.context.profile, {alias: name for name, alias in self.context.aliases.items()}
        options = CaptureOptions(request.correlation_id, request.script, aliases, [WRONG_KEY])
        key = "" if request.probe.credentials == "valid" else WRONG_KEY
        response = ResponseService(profile=profile).handle_request(request.body, key, capture=options)
        if is_refusal:
            # A server must accept its own output, even if no other server would.
            if isinstance(request.probe.expectation, PreviousOutput) or len(request.steps or ()) > 1:
                return False
            return response.status != 200 and not request.probe.upstream_fails
        body = Body.from_bytes(b"".join(response.frames))
        control = Exchange(
            body, request.body, "", response.status, response.headers, sender="suite", probe=request.probe
        )
        violations = evaluate_exchanges([parse_exchange(control, profile)], profile).violations
        return any((other.rule, other.subject) == (rule.id, occurrence.violation.subject) for other in violations)

    def convert_to_steps(self, request: PreparedRequest, script: JsonObject) -> Steps:
        """Return `request` as one independent step, to which the upstream responds with `script`."""
        body, probe = parse_json(request.body), request.probe
        if isinstance(body, dict) and probe.model:
            body["model"] = probe.model
        expectation = probe.expectation
        if isinstance(expectation, Scripted):
            expectation = Scripted(handshake=expectation.handshake, may_be_refused=expectation.may_be_refused)
        # Other expectations are about what the texts say, which reduction changes.
        elif not isinstance(expectation, ValidRequest | PreviousOutput | ClientShaped):
            is_valid = Request(body, self.context.profile, probe.model, is_probe=True).outcome == "accept"
            expectation = Scripted() if is_valid else None
        fields = {name: getattr(probe, name) for name in (*CLIENT_FIELDS, "confirms")}
        step = {
            "request": body if isinstance(body, dict) else request.body.decode(errors="replace"),
            "upstream": script,
            "probe": msgspec.to_builtins(RequestMetadata(expectation=expectation, **fields)),
        }
        encoded = dump_json([step]).replace(request.correlation_id.encode(), MARKER_PLACEHOLDER.encode())
        if request.script and request.script.call_id_suffix:
            encoded = encoded.replace(request.script.call_id_suffix[1:].encode(), ID_PLACEHOLDER.encode())
        steps: Steps = load_json(encoded)
        return steps
