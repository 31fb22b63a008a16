"""Rules that check from the client's side that input and tools reach the model.

If the response shows no sign of some content, input_tokens is compared with a control request that omits it.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from conformance.core.json_values import as_text
from conformance.recording.request_metadata import HiddenWords
from conformance.rules.parsed_exchange import ParsedExchange
from conformance.rules.registry import SuppressionRule, Violation, expect, make_rule_factory
from conformance.rules.trace import Trace, TraceVerdicts

rule = make_rule_factory(scope="trace", clause="input.items", impact="content", per_case=True, drift="varies")

_MIN_BLOCK_TOKENS = 32
_MAX_PLACEHOLDER_TOKENS = 24  # A sentence or two. The test image takes far more.


class ControlComparison(NamedTuple):
    """The input_tokens of the `tested` request, of a control request without its content, and of a calibration."""

    tested: ParsedExchange
    with_content: int
    without_content: int
    calibration: int = 0

    @property
    def is_counted(self) -> bool:
        # The content is always dozens of tokens. The threshold allows for jitter in the counts.
        return self.with_content - self.without_content >= 4

    @property
    def is_conclusive(self) -> bool:
        # Counts that are rounded to blocks can hide the whole content.
        is_rounded = gcd(self.with_content, self.without_content, self.calibration) % _MIN_BLOCK_TOKENS == 0
        return self.is_counted or (self.calibration not in (0, self.with_content) and not is_rounded)

    @property
    def message(self) -> str:
        return (
            f"The model never saw {self.tested.probe.description}: the reply shows no sign of it, and input_tokens "
            f"is {self.with_content} with it and {self.without_content} without."
        )


def iter_control_comparisons(trace: Trace) -> Iterator[ControlComparison]:
    """Yield the conclusive comparisons in `trace`. Each control request directly follows the request that it tests."""
    finished = [
        parsed_exchange
        for parsed_exchange in trace.final_attempts
        if parsed_exchange.finished and parsed_exchange.probe.purpose != "health check"
    ]
    for index, (tested, control) in enumerate(pairwise(finished)):
        if control.probe.purpose == "control":
            calibrations = [other for other in finished[index + 2 : index + 3] if other.probe.purpose == "calibration"]
            counts = [other.input_tokens or 0 for other in (tested, control, *calibrations)]
            comparison = ControlComparison(tested, *counts)
            if comparison.with_content and comparison.without_content and comparison.is_conclusive:
                yield comparison


@rule(
    "probe.input-dropped",
    category="content",
    consequence="The model answers without the instruction, history, result or image, and nobody is told.",
    fix="Translate this form of input for the model. If you cannot, answer 400.",
    detected_faults=[
        "developer-messages-dropped",
        "replayed-reasoning-dropped",
        "images-dropped",
        "tool-images-sent-as-json",
        "only-last-part-kept",
        "only-first-tool-kept",
    ],
    suppressed_by=["probe.summary-wins"],
    fails_case_feature=True,
)
def check_input_reaches_model(trace: Trace) -> TraceVerdicts:
    """All of the input of a request reaches the model."""
    missed_requests: set[bytes | None] = set()
    was_seen = False
    for parsed_exchange in trace.finished:
        if parsed_exchange.contains_code_words:
            was_seen = True
            yield parsed_exchange, None
        elif isinstance(parsed_exchange.expectation, HiddenWords) and parsed_exchange.status == "completed":
            if was_seen and parsed_exchange.exchange.request in missed_requests:
                message = (
                    f"The model twice failed to see {parsed_exchange.probe.description}, "
                    "but saw the same image in a message."
                )
                yield parsed_exchange, Violation(message)
            missed_requests.add(parsed_exchange.exchange.request)
    for control in iter_control_comparisons(trace):
        if isinstance(control.tested.expectation, HiddenWords):
            yield control.tested, expect(control.is_counted, control.message)


@rule(
    "probe.image-as-text",
    level="warning",
    consequence="The model gets a placeholder or base64 text, and users pay for that.",
    fix="Pass the image on as an image part, and not as its URL in a text.",
    detected_faults=["images-sent-as-json"],
    evidence_rule="probe.input-dropped",
    suppressed_by=[SuppressionRule("probe.input-dropped", in_any_exchange=True)],
)
def check_image_token_count(trace: Trace) -> TraceVerdicts:
    """An image that the model cannot describe at least has the token count of an image."""
    for control in iter_control_comparisons(trace):
        tested = control.tested
        added_tokens = control.with_content - control.without_content
        url_lengths = (
            [len(as_text(part.get("image_url"))) for part in tested.request.iter_parts()] if tested.request else []
        )
        if (
            any(url_lengths)
            and control.is_counted
            and gcd(control.with_content, control.without_content) % _MIN_BLOCK_TOKENS
            and tested.status == "completed"
        ):
            message = (
                f"The model could not describe {tested.probe.description}, and it counts {added_tokens} tokens, "
                "like text."
            )
            yield tested, expect(_MAX_PLACEHOLDER_TOKENS < added_tokens < max(url_lengths) // 8, message)


TOOL_DROPPED = rule(
    "probe.tool-dropped",
    clause="tools.declared",
    category="content",
    consequence="The model says that it has no such tool, or invents the result.",
    fix="Translate this kind of tool for the model. If you cannot, answer 400.",
    detected_faults=["custom-tools-dropped", "search-tool-dropped"],
    fails_case_feature=True,
)


@TOOL_DROPPED
def check_tool_reaches_model(trace: Trace) -> TraceVerdicts:
    """Every declared tool reaches the model."""
    for parsed_exchange in trace.finished:
        if parsed_exchange.is_from_suite and (parsed_exchange.calls or parsed_exchange.get_items("web_search_call")):
            yield parsed_exchange, None
    for control in iter_control_comparisons(trace):
        if control.tested.expectation is None and not is_uncounted_search(control):
            yield control.tested, expect(control.is_counted, control.message)


def is_uncounted_search(control: ControlComparison) -> bool:
    """Return whether `control` tests a web_search tool that added no input tokens.

    A server that runs the tool itself need not count it, so only a run-level check can evaluate this.
    """
    return bool(control.tested.request and control.tested.request.search_tools) and not control.is_counted
