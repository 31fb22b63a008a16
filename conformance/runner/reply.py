"""The response object that `Api` returns to a scenario."""

from typing import Any

from conformance.core.json_values import as_list
from conformance.recording.request_metadata import ClientShaped, PreviousOutput, ValidRequest
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.runner.case_context import CaseAborted


class Reply:
    """The parts of a parsed exchange that a scenario needs for its next step."""

    def __init__(self, parsed: ParsedExchange) -> None:
        assert parsed.request
        self.parsed_exchange = parsed
        self.request = parsed.request.body
        self.response = parsed.response
        self.status = parsed.status
        self.text = parsed.text
        self.output_tokens = parsed.output_tokens
        self.calls = parsed.calls
        self.searches = parsed.get_items("web_search_call")

    @property
    def history(self) -> list[Any]:
        """The input and the complete output, as the next turn must send them."""
        request_input = self.request.get("input")
        if isinstance(request_input, str):
            request_input = [{"role": "user", "content": request_input}]
        return [*as_list(request_input), *self.parsed_exchange.items]

    @property
    def is_valid_request_refused(self) -> bool:
        """Whether the server refused a request that it must accept."""
        parsed = self.parsed_exchange
        assert parsed.request
        if not parsed.refused or parsed.probe.credentials != "valid":
            return False
        if parsed.request.kimi_may_refuse and not isinstance(parsed.probe.expectation, PreviousOutput):
            return False
        return (
            isinstance(parsed.probe.expectation, PreviousOutput | ValidRequest | ClientShaped)
            or parsed.request.outcome == "accept"
        )

    @property
    def has_request_failed(self) -> bool:
        """Whether the server refused a valid request, or failed in a way that the request may have caused."""
        return self.is_valid_request_refused or self.parsed_exchange.has_server_failure

    def require(self, precondition: object, otherwise: str) -> None:
        """End the case as inconclusive, with the reason `otherwise`, unless `precondition` is true."""
        if not precondition:
            raise CaseAborted("inconclusive", otherwise)

    def require_completed(self) -> None:
        """End the case as inconclusive unless the response's status is `completed`."""
        self.require(self.status == "completed", "The model did not finish within the limit.")
