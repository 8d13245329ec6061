"""What the reader makes of a turn, before any threshold is applied."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from statecard.card.reading import Candidate
from statecard.card.state import Value, Values
from statecard.extract.reader.scene import Slot, Task

Route = Literal["typed", "words", "implied", "offer", "carried", "list", "none"]


@dataclass(frozen=True, slots=True)
class Verdict:
    """The likeliest change to one entity, however unlikely it is."""

    slot: Slot
    value: Value | None
    """None clears the entity."""
    route: Route
    chance: float
    stay: float
    """The chance that the entity stays as it is."""
    prompted: bool = False
    """Whether the message is little but the value, and the assistant has just named the entity."""

    @property
    def words(self) -> tuple[int, int] | None:
        """Where the user's message gives the value, if it does."""
        return self.value.span if self.value and self.route in ("typed", "words") else None


@dataclass(frozen=True, slots=True)
class Proposal:
    task: Task | None
    task_chance: float
    new_task: bool
    candidates: tuple[Candidate, ...]
    verdicts: tuple[Verdict, ...]
    refusals: tuple[tuple[Slot, Value], ...]
    offers: Values
    whole: float
    dated: bool
