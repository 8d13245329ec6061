"""Hides the values of `sensitive` entities in what people read."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from statecard.card.advance import AVOID
from statecard.card.reading import Reading
from statecard.card.state import Card, Json, Value

if TYPE_CHECKING:
    from statecard.schema.model import Domain

MASKED = "***"
_SHORTEST = 3
"""A shorter value would match all over a text, so it is masked only under its name."""


def named_values(card: Card, reading: Reading | None = None) -> Iterator[tuple[str, Value]]:
    """Every value anywhere in a card and a reading, after its entity's name."""
    for groups in (card.entities, card.guesses, card.offers, card.relations, {"": card.profile}):
        for values in groups.values():
            yield from values.items()
    yield from ((update.entity, update.value) for update in (reading.updates if reading else ()) if update.value)


class Mask:
    """Masks what stands under a sensitive entity's name, and such an entity's known values wherever they stand."""

    def __init__(
        self,
        domains: Mapping[str, Domain],
        card: Card | None = None,
        reading: Reading | None = None,
        *,
        found: Iterable[tuple[str, Value]] = (),
    ) -> None:
        """`found` holds values from elsewhere, each after its entity's name."""
        names = {name for domain in domains.values() for name, entity in domain.entities.items() if entity.sensitive}
        self._names = names | {AVOID + name for name in names}
        held = [*named_values(card or Card(), reading), *found]
        secrets = {
            str(item)
            for name, value in held
            if name in names
            for item in [value.text, *(value.value if isinstance(value.value, list) else [value.value])]
        }
        longest_first = sorted((s for s in secrets if len(s) >= _SHORTEST or not s.isascii()), key=len, reverse=True)
        self._secrets = re.compile("|".join(map(re.escape, longest_first)) or "(?!)", re.IGNORECASE)

    def text(self, text: str) -> str:
        return self._secrets.sub(MASKED, text)

    def data(self, value: Json, name: str = "") -> Json:
        """A masked copy of JSON data that stands under `name`."""
        if name.rpartition(".")[2] in self._names:
            return MASKED
        if isinstance(value, Mapping):
            return {self.text(key): self.data(item, key) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.data(item) for item in value]
        if isinstance(value, str):
            return self.text(value)
        return MASKED if self._secrets.fullmatch(str(value)) else value
