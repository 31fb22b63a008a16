"""An exchange that is parsed once for all rules, with its derived properties and its violations."""

import re
from collections.abc import Container
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from conformance.core.json_values import JsonObject, as_int, as_text, filter_objects, format_value, get_path, truncate
from conformance.core.placeholder_ids import is_placeholder_id
from conformance.recording.exchange import Exchange, TerminationReason
from conformance.recording.request_metadata import AnyExpectation, HiddenWords, RequestMetadata
from conformance.rules.registry import Rule, Violation
from conformance.spec.profile import Model, Profile
from conformance.spec.request import Request

MAX_SUBJECTS = 40
MAX_SAMPLES = 300
_BALANCE_WORDS = r"(quota|balance(?!r)|credit|funds)"
_NO_CREDIT = re.compile(
    rf"(insufficient|not.enough|\bno|out.of).(\w+.)?{_BALANCE_WORDS}|{_BALANCE_WORDS}.{{1,20}}(insufficient|too.low|not.enough)"
    r"|quota_exhausted|daily_quota_exceeded|exceeded_current_quota|budget_exceeded|billing.(hard.limit|not.active)|余额不足",
    re.IGNORECASE,
)


@dataclass(eq=False)
class ParsedExchange:
    """An exchange with its parsed request and response. Rules read it, and report their violations to it."""

    exchange: Exchange
    profile: Profile
    request: Request | None
    number: int = 1  # Its index in the trace, from 1.
    # The `get_turn_key` of each item in the earlier responses of a capture that had no reasoning.
    turns_without_reasoning: Container[int] = ()
    streamed: bool = False
    body: Any = None  # The JSON of a non-streamed response.
    response: JsonObject = field(default_factory=dict)  # The final response object; empty if none arrived.
    items: list[JsonObject] = field(default_factory=list)  # Its output, or what was streamed if they differ.
    event_count: int = 0
    delta_count: int = 0
    has_done_marker: bool = False  # The stream had a [DONE].
    # Events by index. Of consecutive valid deltas, only the first is stored.
    sample_events: dict[int, Any] = field(default_factory=dict)
    event_index: int | None = None  # The index of the event that is being checked, which is `current_event`.
    current_event: Any = None
    violations: dict[str, dict[str, Violation]] = field(default_factory=dict)  # By rule and subject.
    evidence: set[str] = field(default_factory=set)  # Rule ids and `Rule.evidence` keys that were evaluated.
    has_redacted_ids: bool = False  # `read_id` met a placeholder, so the rules on ids cannot pass.

    def is_redacted(self, id_value: object) -> bool:
        """Return whether `id_value` is a placeholder in captured traffic. In a run, the server really sent it."""
        return self.exchange.sender == "application" and is_placeholder_id(id_value)

    def read_id(self, value: object) -> str:
        """Return the id `value`, or "" if it is not a string or was redacted."""
        if self.is_redacted(value):
            self.has_redacted_ids = True
            return ""
        return as_text(value)

    def report(self, rule: Rule, message: str, subject: str = "", details: Violation | None = None) -> None:
        """Record a violation of `rule`. A repeated `subject`, or one beyond MAX_SUBJECTS, only increments a count.

        `details` supplies its other fields, such as the edits.
        """
        by_subject = self.violations.setdefault(rule.id, {})
        subject = truncate(subject, 80)
        if subject in by_subject or len(by_subject) >= MAX_SUBJECTS:
            (by_subject.get(subject) or next(iter(by_subject.values()))).count += 1
            return
        violation = by_subject[subject] = self.locate_violation(rule, details or Violation(message))
        violation.subject = subject
        if not violation.rewritten_schemas:
            violation.message = truncate(message, 600)
        if self.event_index is not None:
            self.sample_events[self.event_index] = self.current_event

    def report_violation(self, rule: Rule, violation: Violation) -> None:
        """Record `violation` of `rule` like `report`."""
        self.report(rule, violation.message, violation.subject, violation)

    def locate_violation(self, rule: Rule, violation: Violation) -> Violation:
        """Return a copy of `violation` that names `rule`, this exchange and the current event."""
        return replace(violation, rule=rule.id, exchange_number=self.number, event_index=self.event_index)

    def report_frame(self, rule: Rule, problem: str, subject: str = "") -> None:
        """Record `problem` as a violation of `rule` by the current frame, whose event may have no valid type."""
        self.report(rule, f"Event {self.event_index} {problem}.", subject)

    def report_event(self, rule: Rule, problem: str, fix: str = "") -> None:
        """Record `problem` as a violation of `rule` by the current event. `fix` replaces the rule's."""
        event_type = as_text(get_path(self.current_event, "type"))
        message = f"Event {self.event_index}, {event_type}, {problem}."
        self.report_violation(rule, Violation(message, event_type, fix=fix))

    @property
    def all_violations(self) -> list[Violation]:
        return [*by_subject.values() for by_subject in self.violations.values()]

    @property
    def probe(self) -> RequestMetadata:
        return self.exchange.probe

    @property
    def expectation(self) -> AnyExpectation | None:
        return self.exchange.probe.expectation

    @property
    def is_from_suite(self) -> bool:
        return self.exchange.sender == "suite"

    @property
    def application_request(self) -> Request | None:
        """The request, unless the suite sent it."""
        return None if self.is_from_suite else self.request

    @property
    def model(self) -> Model | None:
        """The profile's model that was requested. Without a request, it is the one that the response names."""
        return self.request.model if self.request else self.profile.find_model(as_text(self.response.get("model")))

    @property
    def http_status(self) -> int:
        """The HTTP status, or 0 if there is none."""
        return self.exchange.status or 0

    @property
    def termination_reason(self) -> TerminationReason:
        return self.exchange.termination_reason

    @property
    def status(self) -> str:
        # Clients treat a non-streamed response with output as completed, unless its status differs.
        default_status = "completed" if not self.streamed and self.items else ""
        return as_text(self.response.get("status", default_status))

    @property
    def finished(self) -> bool:
        return self.status in ("completed", "incomplete")

    @property
    def refused(self) -> bool:
        """Whether the status is a 4xx that blames the request, and not the key, the quota or a timeout."""
        status = self.http_status
        return 400 <= status < 500 and status not in (401, 402, 403, 408, 429) and not self.is_rejected_by_filter

    @property
    def is_rejected_by_filter(self) -> bool:
        """Whether this is a 400 from a content filter, which a model's own output can trigger.

        A scripted upstream produces no such output, so in an end-to-end test the 400 stays a refusal.
        """
        if self.http_status != 400 or self.probe.has_upstream_trace or self.exchange.hop == "back":
            return False
        return "content_filter" in (get_path(self.body, "error", "type"), get_path(self.body, "error", "code"))

    @property
    def served(self) -> bool:
        return 0 < self.http_status < 300 and not self.outage

    @property
    def key_rejected(self) -> bool:
        return self.http_status in (401, 403) and self.probe.credentials == "valid"

    @property
    def is_access_denied(self) -> bool:
        """Whether access was denied in a way that any request would hit, so that it is no evidence about this one."""
        return self.http_status in (402, 429, 503) or self.key_rejected

    @property
    def out_of_credit(self) -> bool:
        status = self.http_status
        if status in (400, 401, 429) or self.status == "failed":
            return bool(_NO_CREDIT.search(format_value(get_path(self.response or self.body, "error"), 600)))
        return status == 402 or (status == 403 and bool(re.search(_BALANCE_WORDS, self.error_text, re.IGNORECASE)))

    @cached_property
    def outage(self) -> str | None:
        """A description of the failure if it may be transient, so that a retry could succeed; otherwise None."""
        if self.termination_reason == "unreachable":
            return f"no connection ({self.exchange.termination_detail})"
        if self.http_status >= 500 or self.http_status in (408, 429):
            return f"HTTP {self.http_status}: {format_value(self.error_text, 200)}"
        if self.termination_reason == "cut" and not self.response:
            return f"a broken connection ({self.exchange.termination_detail})"
        if self.status == "failed":
            return f"a failed response: {format_value(self.error_text, 200)}"
        limit = self.request.output_limit if self.request else None
        reached_limit = limit is not None and (self.output_tokens or 0) >= limit
        is_filtered = self.is_rejected_by_filter or (self.incomplete_reason == "content_filter" and not reached_limit)
        return "a content filter" if is_filtered else None

    @property
    def has_server_failure(self) -> bool:
        """Whether there is an outage that this request may have caused, unlike a rate limit or a closed port."""
        if not self.outage or self.is_rejected_by_filter:
            return False
        return self.http_status != 429 and self.termination_reason not in ("unreachable", "busy")

    @property
    def failure_key(self) -> object:
        """A key that is equal for two responses that failed in the same way."""
        return self.exchange.status, self.status, self.termination_reason

    @property
    def incomplete_reason(self) -> str:
        return as_text(get_path(self.response, "incomplete_details", "reason"))

    @property
    def error_text(self) -> str:
        error = get_path(self.response or self.body, "error")
        return (
            as_text(get_path(error, "message"))
            or as_text(error)
            or self.exchange.body.read_prefix(300).decode(errors="replace")
        )

    def get_token_count(self, *path: str) -> int | None:
        """Return the token count at `path` in the response's usage, or None if it is not an integer."""
        return as_int(get_path(self.response, "usage", *path))

    @property
    def input_tokens(self) -> int | None:
        return self.get_token_count("input_tokens")

    @property
    def output_tokens(self) -> int | None:
        return self.get_token_count("output_tokens")

    @property
    def reasoning_tokens(self) -> int | None:
        return self.get_token_count("output_tokens_details", "reasoning_tokens")

    @property
    def has_no_client_calls(self) -> bool:
        """Whether the output has no tool call for the client, and no item of a type outside the spec."""
        return len(self.get_items("reasoning", "message", "web_search_call")) == len(self.items)

    @property
    def calls(self) -> list[JsonObject]:
        """The calls of the client's tools."""
        return self.get_items("function_call", "custom_tool_call")

    @property
    def is_single_generation(self) -> bool:
        """Whether no item shows that the server ran a tool. If it did, it generated several times."""
        return len(self.get_items("reasoning", "message")) + len(self.calls) == len(self.items)

    @property
    def message_parts(self) -> list[JsonObject]:
        return [*filter_objects(message.get("content")) for message in self.get_items("message")]

    def get_items(self, *item_types: str) -> list[JsonObject]:
        return [item for item in self.items if item.get("type") in item_types]

    @cached_property
    def text(self) -> str:
        return "".join(map(get_item_text, self.get_items("message")))

    @property
    def has_refusal_part(self) -> bool:
        return any(part.get("type") == "refusal" for part in self.message_parts)

    @cached_property
    def reasoning_text(self) -> str:
        return "".join(map(get_item_text, self.get_items("reasoning")))

    @property
    def contains_code_words(self) -> bool:
        """Whether the output contains, in order, the code words that the suite put into the input."""
        words = self.expectation.words if isinstance(self.expectation, HiddenWords) else ()
        # A single random word is proof anywhere. Colours could be guessed, so they must be in the final answer.
        needs_answer = len(words) > 1 and self.status == "completed"
        output = self.text if needs_answer else f"{self.reasoning_text} {self.text}"
        offsets = [output.lower().find(word.lower()) for word in words]
        return bool(words) and min(offsets) >= 0 and offsets == sorted(offsets)


def get_turn_key(item: JsonObject) -> int:
    """Return a key that the call or message `item` keeps when a client sends it back, with or without its id."""
    return hash(as_text(item.get("call_id")) or as_text(item.get("content")) or get_item_text(item))


def get_item_text(item: JsonObject) -> str:
    """Return the concatenated text of the summary and the content of `item`."""
    return "".join(
        as_text(part.get("text")) for part in filter_objects(item.get("summary")) + filter_objects(item.get("content"))
    )
