"""A composed prompt, and the account of how it came to be."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, TypeAlias

from statecard.history import Message, Turn

Fate: TypeAlias = Literal["verbatim", "compacted", "rewritten", "kept", "thinned", "recalled", "on_card", "left_out"]

_WHY: dict[Fate, str] = {
    "verbatim": "sent as written",
    "compacted": "compacted with no loss",
    "rewritten": "rewritten as JSON",
    "kept": "kept whole in the summary",
    "thinned": "thinned to the parts that matter",
    "recalled": "recalled for this question",
    "on_card": "folded, since the card holds all that they say",
    "left_out": "left out as repeated, outdated or worth less than their room",
}


@dataclass(frozen=True, slots=True, repr=False)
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
    """Whether the newest user message got a new opening, which the provider has not cached."""
    failures: tuple[str, ...] = ()
    """Optional steps that failed, by name."""
    history_value: float | None = None
    """The value score, where that policy is on."""
    turns: Sequence[Turn] = ()
    folded: int = 0
    """The card stands for the confident messages before this turn."""
    placed: Mapping[int, Fate] = field(default_factory=dict)
    """The turns of which anything is sent."""

    @property
    def fates(self) -> tuple[Fate, ...]:
        """What became of each turn, by index."""
        return tuple(self.placed.get(turn.index) or self._absence(turn) for turn in self.turns)

    def explain(self) -> str:
        """What was kept and left out, and why, for a person. Turns count from 0, without system messages."""
        lines = [f"Tokens: {self.tokens_before:,} -> {self.tokens_after:,}" + " (estimated)" * self.estimated]
        if self.over_budget:
            lines.append("Over budget: the parts that must be sent do not fit")
        if self.history_value is not None:
            lines.append(f"Value of the history for this turn: {self.history_value:.2f}")
        ranges = defaultdict(list)
        for fate, run in groupby(enumerate(self.fates), key=lambda entry: entry[1]):
            first, *rest = (index for index, _ in run)
            ranges[fate].append(f"{first}-{rest[-1]}" if rest else str(first))
        lines += [f"Turns {why}: {', '.join(ranges[fate])}" for fate, why in _WHY.items() if fate in ranges]
        if self.needs_confirmation:
            lines.append(f"Needs confirmation: {self.needs_confirmation}")
        return "\n".join(lines)

    def _absence(self, turn: Turn) -> Fate:
        return "on_card" if turn.index < self.folded and turn.reading and not turn.reading.fallback else "left_out"
