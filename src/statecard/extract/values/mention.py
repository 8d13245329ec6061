"""A fact in a text, before any entity has claimed it."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple, TypeAlias

Kind: TypeAlias = Literal["date", "time", "money", "number", "ordinal", "email", "phone", "id"]


class Mention(NamedTuple):
    start: int
    end: int
    kind: Kind
    meaning: Any
    """What the grammar of its kind made of it: a Day, a Clock, a Delay, an Amount, a Number or the folded words."""
