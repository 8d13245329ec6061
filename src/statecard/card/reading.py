"""What an extractor is given and what it proposes. Only `advance` turns a proposal into a card."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, Protocol

from statecard.card.state import Card, Value, Values


@dataclass(frozen=True, slots=True)
class Utterance:
    """A user message in its setting."""

    text: str
    turn: int = 0
    """Its index in the history, not counting the caller's system and developer messages."""
    asked: str = ""
    """What the assistant said last: the text of its newest run of messages, joined by newlines."""
    asked_turn: int | None = None
    """The index of the last message in that run."""
    follows_user: bool = False
    """Whether another user message came between `asked` and this one."""
    now: datetime | None = None
    """When it was written. None for an older message with no timestamp."""


@dataclass(frozen=True, slots=True)
class Update:
    """A change to one entity.

    `set` replaces the value (`ANY` included). `add` and `remove` carry a list of items for a `many` entity. `refuse`
    carries a value that the user turned down, and changes no entity. `doubt` says that the held value may be stale.
    """

    domain: str
    entity: str
    op: Literal["set", "add", "remove", "clear", "refuse", "doubt"]
    value: Value | None = None
    sure: bool = True
    """False under the threshold: the held value is withdrawn, and the outcome is only a guess."""
    owner: str | None = None
    """The relation, such as "wife", whose value this is. Extractors leave it to `extract.relations`."""


@dataclass(frozen=True, slots=True)
class Candidate:
    domain: str
    intent: str
    score: float


@dataclass(frozen=True, slots=True)
class Reading:
    """All that one user message does to the card."""

    domain: str | None = None
    intent: str | None = None
    """With `domain`, the task under way after this message, whether it is new or carried on."""
    updates: tuple[Update, ...] = ()
    offers: Values = field(default_factory=dict)
    """Values that the assistant proposed in the message that this one answers."""
    right: float = 0.0
    """The chance that the intent and the updates are right."""
    whole: float = 0.0
    """The chance that the message says nothing else of weight."""
    fallback: bool = True
    """Whether the message must live on as raw text."""
    reasons: tuple[str, ...] = ()
    """Why it falls back, for a person to read."""
    candidates: tuple[Candidate, ...] = ()
    failures: tuple[str, ...] = ()
    """Optional steps that failed, by name."""
    dated: bool = True
    """False promises the same reading for any `Utterance.now`, None included, which saves reading it again."""
    relation: str | None = None
    """Whose task this is after the message, if not the user's own. Extractors leave it to `extract.relations`."""

    @property
    def confidence(self) -> float:
        return self.right * self.whole


class Extractor(Protocol):
    def read(self, utterance: Utterance, card: Card) -> Reading:
        """Propose what `utterance` changes on `card`. The same arguments always give the same reading."""
