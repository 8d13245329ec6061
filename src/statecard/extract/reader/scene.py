"""One input of the network, and where each word, entity and task stands in it."""

from __future__ import annotations

from bisect import bisect_left
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from statecard.card.state import Json, Value
from statecard.extract.reader.signals import IMPLIED_COUNTS, OPERATIONS, Mark
from statecard.extract.reader.vocabulary import Floats, Pieces
from statecard.extract.values.hit import Hit
from statecard.schema.model import Entity

NOTHING = 0
"""The opening token. A pointer at it means no value, no offer, no task or no remark."""

Task = tuple[str, str | None]


@dataclass(frozen=True, slots=True)
class Passage:
    """The part of a message that is shown, from token `first` on."""

    text: str
    pieces: Pieces
    first: int

    @property
    def tokens(self) -> range:
        return range(self.first, self.first + len(self.pieces))

    def covering(self, start: int, end: int) -> range:
        """The tokens that overlap these characters."""
        spans = self.pieces.spans
        low = bisect_left(spans, start + 1, key=lambda span: span[1])
        return range(self.first + low, self.first + bisect_left(spans, end, low, key=lambda span: span[0]))

    def span(self, first: int, last: int) -> tuple[int, int]:
        return self.pieces.spans[first - self.first][0], self.pieces.spans[last - self.first][1]


Sighting = tuple[Hit, range]


@dataclass(slots=True)
class Slot:
    """An entity in a scene."""

    domain: str
    name: str
    entity: Entity
    token: int
    held: Value | None
    offer: Value | None
    """What the assistant proposed before its last message."""
    said: list[Sighting]
    asked: list[Sighting]
    options: dict[int, Json] = field(default_factory=dict)
    sources: dict[int, Value] = field(default_factory=dict)
    """Other entities' values that this one could take over."""

    @property
    def closed(self) -> bool:
        """Whether its value is one of its options, rather than words of the text."""
        return self.entity.type in ("choice", "boolean")

    @property
    def operations(self) -> list[Mark]:
        counts = self.entity.type == "integer" and not self.entity.many
        return [*OPERATIONS, *IMPLIED_COUNTS] if counts else OPERATIONS


@dataclass(frozen=True, slots=True)
class Inputs:
    vectors: Floats
    features: Floats
    positions: NDArray[np.int64]
    links: NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class Scene:
    inputs: Inputs
    asked: Passage
    said: Passage
    slots: list[Slot]
    tasks: dict[int, Task]

    @property
    def the_offer(self) -> int:
        """The separator before the user's words. A value pointer at it takes what the assistant offered."""
        return self.said.first - 1

    def value_places(self, slot: Slot) -> list[int]:
        if slot.entity.many:
            return [NOTHING, *self.said.tokens]
        return [*slot.options] if slot.closed else [self.the_offer, *self.said.tokens, *slot.sources]

    def offer_places(self, slot: Slot) -> list[int]:
        return [NOTHING, *(slot.options if slot.closed else self.asked.tokens)]

    def owner_places(self) -> list[int]:
        return [NOTHING, *(slot.token for slot in self.slots)]

    def task_places(self) -> list[int]:
        return [NOTHING, *self.tasks]

    def remark_places(self) -> list[int]:
        return [NOTHING, *self.said.tokens]
