"""Defines rules with their metadata, their violations, and the registry of all rules and checks."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property, partial
from typing import Any, Literal, get_args

from conformance.rules.edits import Edit

Level = Literal["error", "warning"]
# The consequence of a violation, worst first. With "format", the content arrives but its encoding deviates.
Impact = Literal["leak", "content", "billing", "availability", "client", "format"]
IMPACTS: tuple[Impact, ...] = get_args(Impact)
# The groups of rules that verdicts and metrics treat specially.
Category = Literal[
    "content",  # Content was lost or changed.
    "truncation",  # The same, but only for a response that ended early.
    "unsupported",  # The server rejected a valid use of a feature, which it may not offer.
    "refusal",  # Any other valid request was rejected.
    "token-count",  # The billed tokens are compared with a recount, or with the upstream's counts.
    "tool-arguments",
    "structured-output",
    "other",
]
Scope = Literal["exchange", "trace", "run"]
Check = Callable[[Any], Iterator[Any]]


@dataclass(slots=True)
class Violation:
    """One violation of a rule in one exchange. A finding groups the violations of one rule in one case."""

    message: str
    subject: str = ""  # The kind of field or event, with no index or id. Baselines and drift use it as a key.
    rule: str = ""
    exchange_number: int = 0  # From 1, or 0 for a run-level violation.
    event_index: int | None = None
    count: int = 1
    # For changed content: both values, and the number of the upstream exchange.
    sent: str = ""
    arrived: str = ""
    upstream_exchange_number: int | None = None
    headline: str = ""  # The message without the two values.
    path: str = ""  # The JSON path of what is wrong, with no index. By default, the subject.
    edits: Sequence[Edit] = ()  # What was done to the value at `path`.
    topic: str | None = None  # Violations of one rule with the same topic are one defect.
    fix: str = ""  # Replaces the rule's fix.
    impact: Impact | None = None  # Replaces the rule's impact.
    foreign_marker: str = ""  # For a leak: the marker of the conversation that the text came from.
    level: Level | None = None  # Overrides the rule's level, unless the profile sets one.
    rewritten_schemas: dict[str, str] | None = None  # The corrected schemas, by tool or format.


# A check yields once for each thing that it evaluates: None is a pass. If it yields nothing, it is not evaluated.
Verdicts = Iterator[Violation | None]


def expect(condition: object, message: str, subject: str = "") -> Violation | None:
    """Return None if `condition` is true, and otherwise a violation with `message` and `subject`."""
    return None if condition else Violation(message, subject)


def normalize_error_message(message: str) -> str:
    """Mask the quoted values and numbers in a server's error `message`, so that equal causes give equal keys."""
    return re.sub(r"""'[^']*'|"[^"]*"|`[^`]*`|\S*\d\S*|kcm\w+""", "…", message)[:80]


@dataclass(frozen=True)
class SuppressionRule:
    """Selects the violations of other rules that explain, and therefore suppress, a violation of this rule."""

    rule_prefix: str  # A rule id, or a prefix of several.
    _: KW_ONLY
    fields: Sequence[str] = ()  # Only if the cause has one of these subjects.
    same_field: bool = False  # Only if the cause's subject is the effect's, or is nested in it.
    within_events: int | None = None
    max_count: int | None = None  # An isolated error disturbs later events, but the parser adapts to a systematic one.
    in_any_exchange: bool = False


@dataclass(eq=False)
class Rule:
    """The metadata of one rule. Creating it registers it in `RULES`."""

    id: str
    _: KW_ONLY
    clause: str  # The requirement that it checks, from openapi/clauses.toml.
    impact: Impact
    consequence: str  # The consequence for users.
    fix: str  # What to change, in a sentence or two.
    detected_faults: Sequence[str]  # Injected faults that violate this rule and no other.
    level: Level = "error"
    basis: Literal["schema", "prose", "protocol"] = "prose"
    description: str = ""  # By default, the docstring of its check.
    valid_example: str = ""  # An example of valid output.
    has_field_subjects: bool = False  # Its subjects are fields, whose valid examples come from the reference server.
    category: Category = "other"
    feature: str = ""  # By default, that of the case.
    affected_features: Sequence[str] = ()  # For a relay rule: the other features that its errors degrade.
    suppressed_by: Sequence[str | SuppressionRule] = ()
    suppresses: Sequence[str] = ()  # The inverse of `suppressed_by`: rule ids, or prefixes.
    evidence: str = ""  # For a rule that the stream parser reports: what it must have parsed for a pass.
    # If a correct response leaves this rule nothing to evaluate: the rule whose evidence counts instead, for --rule.
    evidence_rule: str = ""
    side: Literal["server", "client"] = "server"
    direction: Literal["request", "response"] = "response"  # What it inspects.
    is_reducible: bool = True  # False if each experiment would wait for a timeout, or disturb other requests.
    attempt_count: int = 1  # How often an experiment is repeated, as a faulty server may pass it by chance.
    evaluates_model_output: bool = False  # If so, it does not apply to a scripted response.
    per_case: bool = False  # It depends on the input that a case varies, so each case is a separate defect.
    has_separate_topics: bool = False  # Each topic is a separate defect, even if the rule is a warning.
    fails_case_feature: bool = False  # A violation also fails the feature and the clauses that its case tests.
    # For a rule on a real client's result: how the client fails.
    client_effect: Literal["", "crashes", "hangs", "wrong content"] = ""
    rejects_request: bool = False  # A server may reject such a request, even if a cassette holds a 200 for it.
    blocks_cases: bool = False  # It prevents the evaluation of other cases, so its fix replaces their advice.
    # A rule "varies" if the model itself violates it intermittently, so that only its rate can drift. So does a rule
    # on timing or wording, whose warnings are "ignored". A newer release may have stricter schemas, so across
    # releases a schema rule also needs changed bytes. A rule on "token counts" is part of any change in the bill.
    drift: Literal["compared", "varies", "ignored", "needs changed bytes", "token counts"] = "compared"
    scope: Scope = "exchange"

    def __post_init__(self) -> None:
        RULES[self.id] = self

    @property
    def damages_content(self) -> bool:
        return self.category in ("content", "truncation")

    @property
    def has_one_cause(self) -> bool:
        """Whether all violations of this rule by one server are one defect, whatever their subjects."""
        if self.has_separate_topics:
            return False
        has_several_causes = self.damages_content or self.per_case or self.feature == "relay"
        return not (has_several_causes and self.is_reducible) or self.level == "warning"

    @cached_property
    def suppression_rules(self) -> list[SuppressionRule]:
        """What suppresses this rule: its `suppressed_by`, and the rules whose `suppresses` matches it."""
        declared = [SuppressionRule(cause) if isinstance(cause, str) else cause for cause in self.suppressed_by]
        explaining_rules = [other for other in RULES.values() if self.id.startswith(tuple(other.suppresses))]
        return declared + [
            SuppressionRule(other.id, in_any_exchange=self.scope == "trace") for other in explaining_rules
        ]

    def __call__[CheckT: Check](self, check: CheckT, scope: Scope | None = None) -> CheckT:
        """Register `check` for `scope`, by default the rule's. A rule is a decorator for its check."""
        self.description = self.description or " ".join((check.__doc__ or "").split())
        CHECKS[scope or self.scope].append((self, check))
        return check


RULES: dict[str, Rule] = {}
CHECKS: dict[Scope, list[tuple[Rule, Check]]] = {"exchange": [], "trace": [], "run": []}


def get_category(rule_id: str) -> Category:
    """Return the category of `rule_id`. Stored results may name a rule that this release does not have."""
    return RULES[rule_id].category if rule_id in RULES else "other"


def make_rule_factory(**defaults: Any) -> Callable[..., Rule]:
    """Return a `Rule` constructor with `defaults`, which each rule may override."""
    return partial(Rule, **defaults)


rule = Rule
trace_rule = make_rule_factory(scope="trace")
