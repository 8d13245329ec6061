"""A composed prompt, and the account of how it came to be."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias

from statecard.history import Message

Fate: TypeAlias = Literal["verbatim", "compacted", "kept", "thinned", "recalled", "on_card", "duplicate", "over_budget"]


@dataclass(frozen=True, slots=True)
class Prompt:
    messages: list[Message]
    tokens_before: int
    """The whole history as it was given, without the caller's own messages."""
    tokens_after: int
    estimated: bool
    """Whether the counts are the conservative estimate."""
    over_budget: bool = False
    needs_confirmation: str | None = None
    """A ready message that asks the user to restate, when what the turn rests on did not fit."""
    output_budget: int | None = None
    stepped: bool = False
    """Whether this turn rewrote the prefix."""
    fates: tuple[Fate, ...] = ()
    """What became of each turn, by index."""
    failures: tuple[str, ...] = ()
    """Optional steps that failed, by name."""

    def explain(self) -> str:
        """What was kept and left out, and why, for a person."""
        return f"{self.tokens_before} tokens became {self.tokens_after}"
