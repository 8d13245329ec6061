"""What is known from outside the history."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from statecard.card.state import Json


@dataclass(frozen=True, slots=True)
class Knowledge:
    """It is sent even when the history fits, since no message holds it."""

    profile: Mapping[str, Json] = field(default_factory=dict)
    """The user's standing values and preferences, by name."""
    state: Mapping[str, Json] = field(default_factory=dict)
    """Values that the application set, task state and open conflicts, by name."""
    events: tuple[str, ...] = ()
    """Past events recalled for this turn, best first, one line each."""
