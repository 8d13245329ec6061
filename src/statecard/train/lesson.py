"""One training example: a scene, and the right answers to what the network is asked about it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from statecard.extract.reader.scene import Inputs


@dataclass(frozen=True, slots=True)
class Question:
    token: int
    allowed: Sequence[int]
    good: Sequence[int]
    pointer: int = 0
    weight: float = 1


@dataclass(frozen=True, slots=True)
class Lesson:
    inputs: Inputs
    marks: Sequence[Question]
    pointers: Sequence[Question]

    @property
    def size(self) -> int:
        return len(self.inputs.positions)
