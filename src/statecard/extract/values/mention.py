"""A fact in a text, before any entity has claimed it."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple, Protocol, TypeAlias, TypeVar

Kind: TypeAlias = Literal["date", "time", "money", "number", "ordinal", "email", "phone", "id"]


class Mention(NamedTuple):
    start: int
    end: int
    kind: Kind
    meaning: Any
    """What the grammar of its kind made of it: a Day, a Clock, a Delay, an Amount, a Number or the folded words."""


class _Span(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


S = TypeVar("S", bound=_Span)


def without_overlaps(spans: list[S], length: int) -> list[S]:
    """The spans of a text of this length, in text order. Of two that overlap the longer stays, or else the first."""
    if len(spans) < 2:
        return spans
    taken = bytearray(length)
    kept = []
    for each in sorted(spans, key=lambda each: each.start - each.end):
        if taken.find(1, each.start, each.end) < 0:
            taken[each.start : each.end] = b"\1" * (each.end - each.start)
            kept.append(each)
    return sorted(kept, key=lambda each: each.start)
