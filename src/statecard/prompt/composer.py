"""A read history in, a prompt under the budget out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from statecard.history import Message, Turn
from statecard.prompt.knowledge import Knowledge
from statecard.prompt.result import Prompt
from statecard.prompt.settings import Settings
from statecard.prompt.tokens import counter_for

if TYPE_CHECKING:
    from statecard.schema.model import Domain


class Composer:
    def __init__(self, settings: Settings, domains: Sequence[Domain] = ()) -> None:
        self.settings = settings

    def compose(
        self, own: Sequence[tuple[int, Message]], turns: Sequence[Turn], knowledge: Knowledge | None = None
    ) -> Prompt:
        """`own` holds the caller's system and developer messages, each with the number of turns before it."""
        count = counter_for(self.settings.token_model)
        sizes = [count.message(turn.message) for turn in turns]
        users = [turn.index for turn in turns if turn.role == "user"] or [0]
        start = next((i for i in [0, *users] if sum(sizes[i : users[-1] + 1]) <= self.settings.budget), users[-1])
        placed = [(at, 0, message) for at, message in own] + [(t.index, 1, t.message) for t in turns[start:]]
        messages = [dict(message) for *_, message in sorted(placed, key=lambda entry: entry[:2])]
        return Prompt(messages, sum(sizes), sum(sizes[start:]), count.estimated)

    def forget(self) -> None:
        """Drop all cached text."""
