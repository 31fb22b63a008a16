"""Two agents and a service, and the bugs that can be injected. A rule names its bugs in `detected_faults`."""

# For each bug, a drill that shows it.
AGENT_BUGS = {
    "ignores-incomplete": "cut-answer",
    "ignores-filter": "filtered",
    "ignores-failed": "failed",
    "trusts-the-end": "ends-early",
    "swallows-a-break": "breaks",
    "waits-for-completed": "ends-early",
    "no-timeout": "silence",
    "ignores-retry-after": "rate-limit",
    "hides-errors": "wrong-key",
    "parses-error-pages": "error-page",
    "appends-on-retry": "server-error",
    "restarts-the-turn": "server-error",
    "appends-the-answer": "ends-early",
    "retries-everything": "bad-request",
    "retries-the-quota": "empty-quota",
    "retries-for-ever": "outage",
    "repairs-cut-calls": "cut-call",
    "first-call-only": "parallel-calls",
    "one-result-for-all": "parallel-calls",
    "one-buffer": "parallel-calls",
    "text-ends-the-turn": "text-and-call",
    "one-round": "second-call",
    "caches-by-call-id": "repeated-call-id",
    "skips-seen-ids": "repeated-call-id",
    "trusts-json": "invalid-arguments",
    "trusts-arguments": "missing-arguments",
    "defaults-arguments": "invalid-arguments",
    "trusts-the-name": "unknown-tool",
    "ignores-the-name": "unknown-tool",
    "no-turn-limit": "endless-calls",
    "naive-frames": "awkward-framing",
    "splits-unicode-lines": "line-separator",
    "decodes-each-chunk": "split-character",
    "answer-by-position": "no-reasoning",
    "reads-first-summary": "empty-reasoning",
    "prints-every-delta": "reasoning-shown",
    "drops-reasoning": "reasoning-replayed",
    "clock-in-each-turn": "prefix-between-turns",
    "id-in-the-prompt": "prefix-between-runs",
}
SERVICE_BUGS = {
    "ignores-disconnect": "disconnect",
    "shares-history": "two-users",
    "shares-buffer": "two-users",
    "stores-unanswered-calls": "message-after-failure",
}
# Only a `--check` shows the last one.
BUGS = [*AGENT_BUGS, *SERVICE_BUGS, "runs-tool-twice"]
# agent.py has all of AGENT_BUGS.
IN_NODE = (
    *("ignores-incomplete", "ignores-failed", "trusts-the-end", "no-timeout", "ignores-retry-after", "hides-errors"),
    *("retries-everything", "retries-for-ever", "first-call-only", "text-ends-the-turn", "caches-by-call-id"),
    *("trusts-json", "defaults-arguments", "trusts-the-name", "no-turn-limit", "naive-frames", "decodes-each-chunk"),
    *("prints-every-delta", "drops-reasoning", "id-in-the-prompt"),
)
