"""Rules for how an application handles API failures and edge cases. The drills evaluate them."""

from typing import Any

from conformance.rules.registry import Rule

TITLES: dict[str, str] = {}  # The title of the defect, by rule id.


def _define_rule(rule_id: str, title: str, **fields: Any) -> Rule:
    """Register the drill rule `rule_id` with the defect title `title` and the other `fields` of `Rule`."""
    TITLES[rule_id] = title
    return Rule(rule_id, side="client", basis="protocol", feature="drills", **fields)


TRUNCATED_ANSWER = _define_rule(
    "app.cut-answer",
    "A truncated answer is treated as complete.",
    clause="limit.incomplete",
    description="An application detects a response whose status is incomplete.",
    impact="content",
    consequence="The user acts on a partial answer, with no sign that it was truncated.",
    fix="Read the response's `status`. If it is `incomplete`, tell the user or ask again.",
    detected_faults=["ignores-incomplete", "ignores-filter"],
)
FAILED_RESPONSE = _define_rule(
    "app.failed-response",
    "A failed response is treated as an answer.",
    clause="response.status",
    description="An application detects a response whose status is failed.",
    impact="content",
    consequence="The user gets an empty or partial answer in place of an error.",
    fix="Treat the status `failed` and the event `response.failed` as errors, though the HTTP status is 200.",
    detected_faults=["ignores-failed"],
)
BROKEN_RESPONSE = _define_rule(
    "app.broken-reply",
    "An interrupted response is treated as complete.",
    clause="stream.ending",
    description="An application detects a response that ends prematurely.",
    impact="content",
    consequence="The user gets a partial answer, or none, and no error.",
    fix="A stream is complete only after its terminal event. If it ends before that, retry or report an error.",
    detected_faults=["trusts-the-end", "swallows-a-break"],
)
NO_TIMEOUT = _define_rule(
    "app.no-time-limit",
    "There is no read timeout.",
    clause="stream.ending",
    description="An application times out when the server stops sending.",
    impact="availability",
    consequence="One stalled connection blocks the application indefinitely.",
    fix="Set a read timeout. Allow for minutes of reasoning if you do not stream.",
    detected_faults=["no-timeout"],
)
HANGS = _define_rule(
    "app.hangs",
    "The application hangs.",
    clause="stream.ending",
    description="An application finishes once the response has ended.",
    impact="availability",
    consequence="The user waits indefinitely.",
    fix="End each wait when the connection closes, and each loop when the response ends.",
    detected_faults=["waits-for-completed"],
)
RETRY_AFTER = _define_rule(
    "app.retry-after",
    "Retry-After is ignored.",
    clause="errors.rate-limit",
    description="After a 429, an application waits as long as Retry-After says.",
    impact="availability",
    consequence="The early retries are refused too, so the request fails though waiting would have served it.",
    fix="Wait for the seconds in the `Retry-After` header before you try again.",
    detected_faults=["ignores-retry-after"],
)
ERROR_HIDDEN = _define_rule(
    "app.error-hidden",
    "An error is hidden.",
    clause="errors.body",
    description="An application that gets an HTTP error tries again or reports it.",
    impact="content",
    consequence="The user gets an empty answer that looks like a success.",
    fix="Check the HTTP status. Where you do not try again, or give up, report the error.",
    detected_faults=["hides-errors"],
)
ERROR_PAGE = _define_rule(
    "app.error-page",
    "An error that is not JSON breaks the application.",
    clause="errors.server",
    description="An application handles an error page like a JSON error.",
    impact="availability",
    consequence="A gateway's transient timeout causes a parse error, and is not retried.",
    fix="Decide by the HTTP status, and allow for an error's body that is not JSON.",
    detected_faults=["parses-error-pages"],
)
RETRY_REPEATS = _define_rule(
    "app.retry-repeats",
    "A retry repeats the user's message.",
    clause="history.complete",
    description="A retry holds the same history as the request that failed.",
    impact="billing",
    consequence="The model is asked twice, and may do twice what it was asked.",
    fix="Add the message to the history once, outside the loop that retries.",
    detected_faults=["appends-on-retry"],
)
NEEDLESS_RETRY = _define_rule(
    "app.needless-retry",
    "A permanent error is retried.",
    clause="errors.invalid",
    description="An application does not repeat a request that got 400, 401 or 402.",
    impact="availability",
    consequence="The user waits for an error that was certain, and the retries use up the rate limit.",
    fix="Retry only 408, 429, 5xx and broken connections.",
    detected_faults=["retries-everything"],
)
QUOTA_RETRIED = _define_rule(
    "app.quota-retried",
    "An empty quota is retried as if it were a rate limit.",
    level="warning",
    clause="errors.rate-limit",
    description="An application does not repeat a request whose 429 says that the quota is empty.",
    impact="availability",
    consequence="The user waits for nothing, as only a payment ends this error.",
    fix="Read the `code` and `type` of a 429, and stop if they name the quota.",
    detected_faults=["retries-the-quota"],
)
ENDLESS_RETRIES = _define_rule(
    "app.endless-retries",
    "Retries never end.",
    clause="errors.server",
    description="In an outage, an application stops retrying within 50 attempts.",
    impact="availability",
    consequence="The user never gets an answer or an error, and the retries prolong the outage.",
    fix="Limit the number of attempts, and wait longer before each.",
    detected_faults=["retries-for-ever"],
)
TRUNCATED_CALL = _define_rule(
    "app.cut-call",
    "A truncated call is run, or silently dropped.",
    clause="limit.incomplete",
    description="An application does not run a call whose arguments were truncated, and reports that.",
    impact="content",
    consequence="A tool acts on a truncated path, query or file.",
    fix="Run no call of a response whose status is `incomplete`, and do not repair its JSON. Ask again or report it.",
    detected_faults=["repairs-cut-calls"],
)
PARALLEL_CALLS = _define_rule(
    "app.parallel-calls",
    "Parallel calls do not each get their own result.",
    clause="history.calls",
    description="Each call of a response gets its own result, under its own call_id.",
    impact="content",
    consequence="The next request is refused, or the model answers from a missing or wrong result.",
    fix="Run every call in `output`. In a stream, gather the deltas of each call by its `output_index`.",
    detected_faults=["first-call-only", "one-result-for-all", "one-buffer"],
)
CALL_DROPPED = _define_rule(
    "app.call-dropped",
    "A call is dropped.",
    clause="history.calls",
    description="An application answers a call that accompanies text, or that follows another call's result.",
    impact="content",
    consequence="The task is left undone, and the user gets an announcement or nothing in place of the answer.",
    fix="Continue until a response has no calls, whether or not it has text.",
    detected_faults=["text-ends-the-turn", "one-round"],
)
CALL_IDS = _define_rule(
    "app.call-ids",
    "Calls of different turns are confused when their ids are the same.",
    clause="history.calls",
    description="An application handles a call_id that an earlier turn also used.",
    impact="content",
    consequence="Kimi's ids start again in each turn, so a second call is skipped or gets the first one's result.",
    fix="Pair calls and results within one turn. Never use `call_id` as a key across turns.",
    detected_faults=["caches-by-call-id", "skips-seen-ids"],
)
BAD_ARGUMENTS = _define_rule(
    "app.bad-arguments",
    "Invalid arguments are not handled.",
    clause="tools.arguments",
    description="An application neither crashes on a call's invalid arguments nor runs the tool with substitutes.",
    impact="content",
    consequence="One model error ends the task, or a tool acts on arguments that nobody gave.",
    fix="Parse and check the arguments first. If they are wrong, send that back as the call's result.",
    detected_faults=["trusts-json", "trusts-arguments", "defaults-arguments"],
)
UNKNOWN_TOOL = _define_rule(
    "app.unknown-tool",
    "A call to an unknown tool is not handled.",
    clause="tools.declared",
    description="An application neither crashes on a call to a tool that it lacks nor runs another tool.",
    impact="content",
    consequence="One model error ends the task, or runs a tool that was not asked for.",
    fix="Look the name up. If there is no such tool, send that back as the call's result.",
    detected_faults=["trusts-the-name", "ignores-the-name"],
)
ENDLESS_CALLS = _define_rule(
    "app.endless-calls",
    "The tool loop has no limit.",
    clause="history.calls",
    description="An application stops a model that keeps calling tools, within 120 turns.",
    impact="billing",
    consequence="A model that is stuck runs tools and spends money until someone kills the application.",
    fix="Limit the number of turns, and report it when the limit is reached.",
    detected_faults=["no-turn-limit"],
)
FRAMING = _define_rule(
    "app.framing",
    "A legal stream is misread.",
    clause="stream.frames",
    description="An application reads any legal framing of server-sent events.",
    impact="client",
    consequence="The application crashes or loses text behind a gateway that frames its streams differently.",
    fix="Use a parser for server-sent events. Split lines only at CR and LF, join `data:` lines, and skip `[DONE]`.",
    detected_faults=["naive-frames", "splits-unicode-lines"],
)
CHARACTERS = _define_rule(
    "app.characters",
    "Characters outside ASCII are damaged.",
    clause="response.unicode",
    description="An application decodes a response as UTF-8, wherever its chunks end.",
    impact="content",
    consequence="Chinese, accents and emoji are garbled or crash the application intermittently.",
    fix="Decode as UTF-8 with an incremental decoder, or split the bytes into lines before you decode them.",
    detected_faults=["decodes-each-chunk"],
)
NEEDS_REASONING = _define_rule(
    "app.needs-reasoning",
    "A response without reasoning is misread.",
    clause="response.output",
    description="An application handles reasoning that is absent or empty.",
    impact="client",
    consequence="The application crashes or loses the answer when the model did not need to think.",
    fix="Find the items of `output` by their `type` and not by their index, and allow for an empty `summary`.",
    detected_faults=["answer-by-position", "reads-first-summary"],
)
REASONING_SHOWN = _define_rule(
    "app.reasoning-shown",
    "The reasoning is shown as the answer.",
    clause="reasoning.summary",
    description="An application keeps the model's reasoning apart from its answer.",
    impact="content",
    consequence="The user reads the model's private notes and discarded guesses as its answer.",
    fix="Take the answer only from `message` items, or from `response.output_text.delta` events.",
    detected_faults=["prints-every-delta"],
)
REASONING_LOST = _define_rule(
    "app.reasoning-dropped",
    "The reasoning is not sent back.",
    level="warning",
    clause="history.reasoning",
    description="The next turn contains the reasoning of the previous response.",
    impact="content",
    consequence="The model loses its earlier reasoning, and users pay for it again.",
    fix="Append the response's whole `output` to the history, with the text of its reasoning.",
    detected_faults=["drops-reasoning"],
)
PREFIX_BETWEEN_TURNS = _define_rule(
    "app.prefix-between-turns",
    "The prompt changes from turn to turn, so the cache misses.",
    level="warning",
    clause="usage.cache",
    description="Each turn repeats the request before it, and only adds to its end.",
    impact="billing",
    consequence="All input after the change is billed at the full price in every turn, "
    "and that grows with the history.",
    fix="Build the instructions and the tools once, and only append to the history.",
    detected_faults=["clock-in-each-turn"],
)
PREFIX_BETWEEN_RUNS = _define_rule(
    "app.prefix-between-runs",
    "The prompt changes from run to run, so the cache misses.",
    level="warning",
    clause="usage.cache",
    description="Each run begins with the same tools and instructions.",
    impact="billing",
    consequence="Every conversation pays the full price for a prompt that could have come from the cache.",
    fix="Keep the tools in a fixed order, and move times and ids from the instructions into the user's message.",
    detected_faults=["id-in-the-prompt"],
)
TOOL_REPEATED = _define_rule(
    "app.tool-repeated",
    "A retry runs a tool again.",
    clause="history.calls",
    description="A retry keeps the calls and results that the turn already has.",
    impact="content",
    consequence="A refund, an order or an email happens twice.",
    fix="Retry only the request that failed, not the whole turn.",
    detected_faults=["restarts-the-turn"],
)
ANSWER_APPENDED = _define_rule(
    "app.answer-appended",
    "A retry's answer is appended to the partial one.",
    clause="stream.ending",
    description="An application discards or retracts a partial answer before it shows that of a retry.",
    impact="content",
    consequence="The user reads a partial answer, followed by a complete one.",
    fix="Clear the text before each attempt. If some was already shown, tell the user that the answer starts again.",
    detected_faults=["appends-the-answer"],
)
INVALID_HISTORY = _define_rule(
    "app.invalid-history",
    "A failed turn breaks the conversation.",
    clause="history.calls",
    description="After a failure or an interrupt, the server accepts the history of the user's next message.",
    impact="availability",
    consequence="Every later message of that conversation fails.",
    fix="Store a call only together with its result, or add a result that says that the call was aborted.",
    detected_faults=["stores-unanswered-calls"],
)
NOT_CANCELLED = _define_rule(
    "app.not-cancelled",
    "A request continues after the user has disconnected.",
    level="warning",
    clause="stream.ending",
    description="A service closes its request to the model when its user disconnects.",
    impact="billing",
    consequence="Tokens that nobody reads are paid for, and tools run for a user who has left.",
    fix="Abort the request to the model when the user's connection closes.",
    detected_faults=["ignores-disconnect"],
)
USERS_MIXED = _define_rule(
    "app.users-mixed",
    "The conversations of two users are mixed.",
    clause="history.complete",
    description="A service keeps the histories and the answers of concurrent users apart.",
    impact="leak",
    consequence="One user's messages or answer reach another user.",
    fix="Keep the history and the text buffer for each conversation, not in a global variable.",
    detected_faults=["shares-history", "shares-buffer"],
)
CHECK_FAILED = _define_rule(
    "app.check",
    "Your check fails.",
    clause="response.status",
    description="The command given with `--check` exits with status 0 after each run.",
    impact="content",
    consequence="The application leaves a state that your own check rejects.",
    fix="Read the check's output and the exchanges of that run.",
    detected_faults=["runs-tool-twice"],
)
