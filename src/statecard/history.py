"""A history as it has been read: each message with what it did to the card."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeAlias

from statecard.card.reading import Reading
from statecard.card.state import Card

Message: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Call:
    """A tool call, made by the assistant message at index `turn`."""

    id: str
    name: str
    arguments: str
    turn: int


@dataclass(frozen=True, slots=True)
class Setting:
    """What the next message answers."""

    asked: str = ""
    asked_turn: int | None = None
    follows_user: bool = False
    waiting: tuple[Call, ...] = ()
    """Calls that have no result yet."""


@dataclass(frozen=True, slots=True, eq=False)
class Turn:
    """One user, assistant or tool message. The caller's system and developer messages are never turns."""

    index: int
    key: bytes
    """A digest of this message, its time and every turn before it: equal keys mean equal histories."""
    message: Message
    """Ready to send: our own copy, without its timestamp."""
    text: str
    """The text parts of its content."""
    time: datetime | None
    reading: Reading | None
    """For a user message, when there is a schema with something to fill."""
    card: Card
    """The card after this message."""
    setting: Setting = Setting()

    @property
    def role(self) -> str:
        return str(self.message["role"])
