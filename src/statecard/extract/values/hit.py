"""A value that a recogniser proposes."""

from __future__ import annotations

from dataclasses import dataclass

from statecard.card.state import Json


@dataclass(frozen=True, slots=True)
class Hit:
    start: int
    end: int
    value: Json
    exact: bool = True
    """False where the reading is a guess, such as "at 7" with no am or pm."""
    alternatives: tuple[Json, ...] = ()
    """The other readings, likeliest first."""
    dated: bool = False
    """True where the value depends on the time of the message, as that of "tomorrow" does."""
