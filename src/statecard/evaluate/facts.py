"""A value of the true state, and whether a prompt still tells it."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from statecard.card.state import Json
from statecard.labels import fold, spell

_AROUND = 10
"""Characters beside a value that show it to be the one that was said, and no chance match."""
_TELLING = 4
"""In UTF-8 bytes. A shorter value could stand anywhere."""


@dataclass(frozen=True, slots=True)
class Fact:
    """All of its text is folded."""

    spellings: Sequence[Json]
    named: re.Pattern[str]
    """Matches the value under its entity's name, as a card has it."""
    source: str
    """The message that set it."""
    telling: tuple[str, ...]
    quotes: frozenset[str] = frozenset()
    """The value with the words before or after it, wherever the history has it."""

    @classmethod
    def of(cls, entity: str, spellings: Sequence[Json], history: Sequence[str]) -> Fact:
        """The fact that the last message of `history` sets."""
        forms = [spell(spelling) for spelling in spellings]
        values = "|".join(r"\W+".join(re.escape(item) for item in form.split(",")) for form in forms)
        named = re.compile(rf"{re.escape(fold(entity))}(?:\W|value|amount){{1,10}}(?:{values})(?!\d)")
        telling = tuple(form for form in forms if len(form.encode()) >= _TELLING and form not in ("true", "false"))
        return cls(spellings, named, history[-1], telling).seen_in(history)

    def seen_in(self, texts: Iterable[str]) -> Fact:
        found = {quote for text in texts for form in self.telling for quote in _quotes(form, text)}
        return replace(self, quotes=self.quotes | found) if found else self

    def is_in(self, prompt: str) -> bool:
        """A loose value does not count: a model could not tell what it is the value of."""
        return bool(self.named.search(prompt)) or any(quote in prompt for quote in self.quotes or [self.source])


def _quotes(form: str, text: str) -> Iterator[str]:
    start, length = text.find(form), len(form) + _AROUND
    if start >= 0:
        left, right = max(start - _AROUND, 0), min(start + length, len(text))
        yield text[left : left + length]
        yield text[max(right - length, 0) : right]
