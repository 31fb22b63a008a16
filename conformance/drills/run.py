"""Holds the requests, output and exit status of one run of the application under test, with derived properties."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from conformance.clients.processes import ProcessResult
from conformance.core.json_values import truncate
from conformance.drills.model import TOKEN_PATTERN
from conformance.drills.output import Output, decode_output, remove_styles, split_words, strip_formatting
from conformance.drills.server import InjectionPoint, RecordedRequest, ToolResult
from conformance.protocols.model import Call, Entry

_LINE_PATTERNS = (re.compile(r"^[\w.]*(Error|Exception)\b.*: "), TOKEN_PATTERN, re.compile(r"\w"))


@dataclass(frozen=True, eq=False)
class ApplicationRun:
    """One run of the application. Its process results are already redacted."""

    name: str
    point: InjectionPoint | None
    process: ProcessResult
    requests: list[RecordedRequest]
    faulted: list[RecordedRequest]  # The requests that got a response of the fault plan.
    seconds: float
    has_reached_limit: bool = False  # The application outlasted the plan's `max_count`.
    second_process: ProcessResult | None = None  # That of the second user, or of the user's next message.
    check: ProcessResult | None = None

    @property
    def status(self) -> int | None:
        """The exit status, which is None if the application was killed."""
        return self.process.status

    @property
    def first_faulted(self) -> RecordedRequest:
        """The request at which the fault plan started."""
        return self.faulted[0]

    def decode(self, text: str) -> str:
        """Return `text`, an output of this run, with SSE and JSON decoded."""
        return decode_output(text, [request.marker for request in self.requests if request.marker])

    @cached_property
    def stdout(self) -> str:
        return self.decode(self.process.stdout)

    @cached_property
    def text(self) -> str:
        """Both output streams, decoded."""
        return f"{self.stdout}\n{self.decode(self.process.stderr)}"

    @cached_property
    def output(self) -> Output:
        """The lines of the output, and of the newest text in each request, where a pipeline may report a failure."""
        entries = [*request.entries[-1:] for request in self.requests]
        return Output("\n".join([self.text, *(entry.text for entry in entries if entry.kind != "result")]))

    @cached_property
    def letters(self) -> str:
        return strip_formatting(self.text)

    def has_printed(self, text: str) -> bool:
        """Return whether the output contains `text`, however that is wrapped, styled or escaped."""
        if text in self.text:
            return bool(text)
        # A text without letters, such as "[]", would otherwise be found in every output.
        return any(form and form in self.letters for form in map(strip_formatting, (text, json.dumps(text))))

    @property
    def subsequent_requests(self) -> list[RecordedRequest]:
        """The requests after the first one that got the fault."""
        return self._get_requests_after(self.first_faulted)

    def _get_requests_after(self, request: RecordedRequest) -> list[RecordedRequest]:
        return self.requests[self.requests.index(request) + 1 :]

    @property
    def rejection(self) -> str:
        """Why the server rejected the first invalid request, if there was one."""
        return next((request.rejection for request in self.requests if request.rejection), "")

    @property
    def calls(self) -> list[Call]:
        """The calls that the model made."""
        return [*request.response.calls for request in self.requests]

    @property
    def entries(self) -> list[Entry]:
        """The entries of all requests."""
        return [*request.entries for request in self.requests]

    @property
    def tool_names(self) -> list[str]:
        return sorted({tool.name for request in self.requests for tool in request.context.declared_tools})

    def find_results(self, request: RecordedRequest) -> list[ToolResult]:
        """Return what the next turn adds to the tool results of `request`: the results of its response's calls."""
        turns = [
            other for other in self._get_requests_after(request) if other.conversation_key == request.conversation_key
        ]
        # The conversations of a batch may differ only in a number, which the key ignores.
        exact_turns = [turn for turn in turns if turn.context.user_texts[0] == request.context.user_texts[0]]
        known = request.tool_results
        for turn in exact_turns or turns:
            # An application may shorten or drop old results.
            results = turn.tool_results[len(known) :] or [
                result for result in turn.tool_results[-1:] if result not in known
            ]
            if results or turn.response.calls:
                return results
        return []

    @property
    def max_execution_count(self) -> int:
        """How often a tool ran for the same turn of a conversation, which is more than once if the turn restarted."""
        turns = Counter(
            (request.conversation_key, len(request.tool_results))
            for request in self.requests
            if request.response.calls and self.find_results(request)
        )
        return max(turns.values(), default=0)

    @cached_property
    def user_facing_requests(self) -> list[RecordedRequest]:
        """The accepted requests whose response reaches the output, directly or through later requests.

        If the application prints no answer at all, every accepted request counts.
        """
        accepted = [request for request in self.requests if not request.rejection]
        if not any(self.has_printed(request.marker) for request in accepted):
            return accepted
        reached: list[RecordedRequest] = []
        for request in reversed(accepted):
            has_marker = request.marker in request.context.render_text(request.response)
            is_used = self.has_printed(request.marker) or any(request.marker in other.text for other in reached)
            if is_used or not has_marker:
                reached.insert(0, request)
        return reached

    @property
    def last_line(self) -> str:
        """An excerpt of the output's end, which is that of stderr after a failure."""
        error_line = _select_last_line(self.process.stderr) if self.status else ""
        return truncate(error_line or _select_last_line(self.text), 200)

    @property
    def error_key(self) -> tuple[object, ...]:
        """Equal for runs that end with the same error."""
        logged_line = _select_last_line(self.process.service_log or "")
        return self.status, split_words(self.last_line), split_words(logged_line)

    def describe_exit(self) -> str:
        """Return a sentence that says how the run ended."""
        if self.status is None:
            return f"It was killed after {self.seconds:.0f} s."
        printed = f'"{self.last_line}"' if self.last_line else "nothing"
        verb = "crashed" if self.status and self.process.has_crashed else "exited"
        return f"It {verb} with status {self.status}, and printed {printed}."


def _select_last_line(text: str) -> str:
    """Return the last line of `text` that is an exception, or else that has a token, or else that has a word."""
    lines = [line.strip() for line in remove_styles(text).split("\n")]
    for pattern in _LINE_PATTERNS:
        if matches := list(filter(pattern.search, lines)):
            return matches[-1]
    return ""
