"""The codes that the network takes and gives. Trained weights depend on their order, so only ever append."""

from __future__ import annotations

from enum import IntEnum, auto
from typing import get_args

from statecard.schema.model import EntityType


class _Code(IntEnum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[int]) -> int:
        return count


class Flag(_Code):
    """What is known of a token before the network runs."""

    # What the token is.
    USER = auto()
    ASSISTANT = auto()
    DOMAIN = auto()
    INTENT = auto()
    ENTITY = auto()
    NAME = auto()
    DESCRIPTION = auto()
    EXAMPLES = auto()
    OPTION = auto()
    SOURCE = auto()
    # Of a word.
    CAPITAL = auto()
    ATTACHED = auto()
    STALE = auto()
    # Of a part of the schema.
    ACTIVE = auto()
    CURRENT = auto()
    VISITED = auto()
    REQUIRED = auto()
    MANY = auto()
    PAST = auto()
    HELD = auto()
    HELD_ANY = auto()
    OFFERED = auto()
    OFFERED_LATELY = auto()
    USER_HIT = auto()
    ASSISTANT_HIT = auto()
    USER_SAYS_HELD = auto()
    ASSISTANT_SAYS_HELD = auto()


KIND_BITS = {kind: 1 << len(Flag) + at for at, kind in enumerate((*get_args(EntityType), "ordinal"))}
KIND_BITS["id"] = KIND_BITS["pattern"]
FLAGS = len(Flag) + len(set(KIND_BITS.values()))
LIKENESSES = 3
"""After the flags: a token's likeness to the nearest word of the user, of the assistant and of the schema."""
ASSISTANT_LIKENESS = FLAGS + 1


class Link(_Code):
    """How two tokens are related, which biases the attention between them."""

    NONE = auto()
    APART = auto()
    GROUP = auto()
    DOMAIN = auto()
    USES = auto()
    HIT = auto()
    HELD = auto()


class Mark(_Code):
    """The classes of a token. An entity takes one up to `TWO`; an option one of each later pair."""

    KEEP = auto()
    SET = auto()
    CLEAR = auto()
    ANY = auto()
    UNREADABLE = auto()
    ZERO = auto()
    ONE = auto()
    TWO = auto()
    UNLISTED = auto()
    LISTED = auto()
    UNREFUSED = auto()
    REFUSED = auto()


IMPLIED_COUNTS = {Mark.ZERO: 0, Mark.ONE: 1, Mark.TWO: 2}
"""Counts that are given without a number: "no bags", "just me", "my wife and I"."""
OPERATIONS = [Mark.KEEP, Mark.SET, Mark.CLEAR, Mark.ANY, Mark.UNREADABLE]
LISTING = [Mark.UNLISTED, Mark.LISTED]
REFUSING = [Mark.UNREFUSED, Mark.REFUSED]


class Pointer(_Code):
    """What one token may point at another for."""

    VALUE = auto()
    VALUE_END = auto()
    OFFER = auto()
    OFFER_END = auto()
    TASK = auto()
    REMARK = auto()
    OWNER = auto()
    """From a word of the user's to the entity whose value it is: the same decision, seen from the other end."""


def bits(*flags: Flag) -> int:
    return sum(1 << flag for flag in flags)
