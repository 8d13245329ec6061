"""What an audit found, and what follows from it: the verdict on trimming, and the checklist."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from statecard.audit.bill import Cost
from statecard.audit.budgets import Need
from statecard.audit.calls import Kind
from statecard.audit.waste import LONG_HISTORY, Finding
from statecard.prompt.settings import Settings

LARGE_HISTORY = Settings().budget + Settings().turn_limit
_NOTHING = 0.01
"""A smaller share of the cost is within the error of our counts."""
_DUPLICATED_SHARE = 0.02
_LOGGED_SHARE = 0.9


@dataclass(frozen=True, slots=True)
class Outcome:
    """Of trimming the whole log to one budget. A saving is a share of the log's own figure, and may be negative."""

    budget: int
    cost: Cost
    tokens_saved: float
    cost_saved: float
    dollars_saved: float | None
    over_budget: int
    """Calls in which the parts that must be sent do not fit."""
    values_lost: int
    lost: list[Need]
    """The first few."""


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    status: Literal["pass", "fail", "unknown"]
    evidence: str
    fix: str


@dataclass(frozen=True, slots=True)
class Audit:
    kind: Kind
    calls: int
    conversations: int
    rejected: int
    """Requests that the provider refused. They are in no other figure."""
    unread: Finding
    """Records that are no chat request. They are in no other figure."""
    untrimmed: Finding
    """Calls with an invalid history, which every budget sends as it stands."""
    estimated: bool
    models: list[str]
    unpriced: list[str]
    tokens_by_role: dict[str, int]
    output_tokens: int
    cost: Cost
    values_needed: int
    budgets: list[Outcome]
    histories: Finding
    conversations_cut: int
    conversations_unbounded: int
    repeated_questions: Finding
    repeated_tool_results: Finding
    repeated_reads: int
    duplicated_facts: Finding
    retries: Finding
    retry_dollars: float | None
    calls_with_output_limit: int
    calls_with_usage: int

    @property
    def verdict(self) -> str:
        saving = [outcome for outcome in self.budgets if outcome.cost_saved >= _NOTHING]
        if not saving:
            return f"Trimming would save nothing on this log: {self._why_nothing()}."
        best = max(saving, key=lambda outcome: (-outcome.values_lost, outcome.cost_saved))
        verdict = f"A budget of {best.budget:,} would save {best.cost_saved:.0%} of the input cost"
        if not self.values_needed:
            return f"{verdict}. No tool call in this log shows what that would lose: check with statecard eval."
        lost = f"{best.values_lost:,}" if best.values_lost else "none"
        return f"{verdict}, and lose {lost} of the {self.values_needed:,} values that tool calls took from the history."

    @property
    def checklist(self) -> list[Check]:
        sees_requests, longest = self.kind == "requests", self.histories.largest
        duplicated, logged = self.duplicated_facts.tokens / self.cost.tokens, self.calls_with_usage / self.calls
        limited = f"; {self.calls_with_output_limit / self.calls:.0%} of calls limit their output" * sees_requests
        if self.conversations_unbounded:
            window = f"conversations that grow past {LONG_HISTORY:,} tokens uncut: {self.conversations_unbounded:,}"
        elif self.conversations_cut:
            window = f"conversations that drop old messages: {self.conversations_cut:,}"
        else:
            window = "no conversation is long enough to tell"
        return [
            Check(
                "Bounded requests",
                _status(longest > LARGE_HISTORY),
                f"the longest history has {longest:,} tokens{limited}",
                "Set a budget and a turn_limit.",
            ),
            Check(
                "No duplicated facts",
                _status(duplicated > _DUPLICATED_SHARE),
                f"{duplicated:.1%} of the input repeats a system or user line of the same request",
                "State each fact once, in the system prompt or on the card.",
            ),
            Check(
                "A rolling window",
                _status(self.conversations_unbounded, known=self.conversations_cut),
                window,
                "Send pipeline.prepare(messages).messages.",
            ),
            Check(
                "Tool caching",
                _status(self.repeated_reads, known=self.tokens_by_role["tool"]),
                f"lookups whose result the history already held: {self.repeated_reads:,}",
                "Give the tool a cache lifetime in the schema, and decorate it with session.tool.",
            ),
            Check(
                "Idempotent retries",
                _status(self.retries.count, known=sees_requests),
                f"calls that were billed twice: {self.retries.count:,}"
                if sees_requests or self.retries.count
                else "transcripts do not show a resent request",
                "Give each turn a request_id, so that a retry gets the stored reply.",
            ),
            Check(
                "Usage logging",
                _status(sees_requests and logged < _LOGGED_SHARE, known=logged >= _LOGGED_SHARE),
                f"{logged:.0%} of calls come with the provider's token counts",
                "Log each response's usage, or pass a usage log to statecard.wrap or statecard serve.",
            ),
        ]

    def _why_nothing(self) -> str:
        if self.histories.largest <= self.budgets[0].budget:
            return f"every history fits {self.budgets[0].budget:,} tokens already"
        if self.budgets[0].tokens_saved >= _NOTHING:
            return "it sends fewer tokens, but fewer of them come from the provider's cache"
        return "almost all of the input is what trimming never touches, such as the system prompt and the newest turn"


def _status(fails: object, known: object = True) -> Literal["pass", "fail", "unknown"]:
    return "fail" if fails else "pass" if known else "unknown"
