"""A user's cached answers and tool results. Each is a log of one record, which expires and is erased with its owner."""

from __future__ import annotations

import logging
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING

from statecard.card.state import Card, Json
from statecard.errors import StoreError
from statecard.history import Turn
from statecard.memory.user import Memory
from statecard.store.base import Cursor, Store, Write, digest
from statecard.store.records import Cached, decode, encode

if TYPE_CHECKING:
    from statecard.schema.model import Domain

_SHORTEST_QUESTION = 12
"""In bytes. A shorter message, such as "yes please", means nothing apart from what it answers."""


@dataclass(frozen=True, slots=True)
class Cache:
    """The cache as of `memory`. Its keys hold the count of the user's writes, so one write outdates every entry."""

    store: Store
    owner: str
    memory: Memory

    def get(self, *keys: object) -> Cached | None:
        """The first of `keys` that is there."""
        for log in self.store.read(*(Cursor(self._name(key)) for key in keys)):
            if log.records and isinstance(record := decode(log.records[0], "cache"), Cached):
                return record
        return None

    def put(self, key: object, value: Json, lifetime: timedelta) -> None:
        """Keeps nothing for a user who has been forgotten since `memory` was read."""
        try:
            [log] = self.store.read(self.memory.cursor)
            if log.cursor.epoch == self.memory.cursor.epoch:
                record = encode(Cached(value=value))
                self.store.write(Write(Cursor(self._name(key)), self.owner, [record], lifetime.total_seconds()))
        except StoreError as error:
            logging.getLogger(__name__).warning("A result was not cached: %s", error)

    def _name(self, key: object) -> str:
        return f"cache:{digest(self.owner, self.memory.cursor.epoch, self.memory.writes, key)}"


def answer_lifetime(card: Card, domains: Mapping[str, Domain]) -> timedelta | None:
    return domains[card.domain].intents[card.intent].cache if card.domain and card.intent else None


def question_keys(last: Turn, turn: Turn, context: Json) -> list[str]:
    """The keys under which an answer to `turn` may be, the one to store it under first.

    A message that starts its task stands alone. Any other, such as "why not?", is tied to what it answers.
    """
    text = "".join(unicodedata.normalize("NFKC", turn.text).casefold().split()).rstrip("?.!。")
    alone = digest(text, turn.card.domain, turn.card.intent, context)
    starts = (last.card.domain, last.card.intent) != (turn.card.domain, turn.card.intent)
    return (
        [alone] if starts and len(text.encode()) >= _SHORTEST_QUESTION else [digest(alone, last.setting.asked), alone]
    )


def answer_key(question: str, card: Card, domains: Mapping[str, Domain]) -> object:
    """The question with the values that its answer depends on: the intent's, the profile and the application's."""
    domain = domains[card.domain or ""]
    intent = domain.intents[card.intent or ""]
    values = [
        {
            name: held.value
            for name, held in group.items()
            if name in (*intent.required, *intent.optional) or held.source == "app"
        }
        for group in (card.entities.get(domain.name, {}), card.guesses.get(domain.name, {}))
    ]
    profile = {name: held.value for name, held in card.profile.items()}
    return question, values, profile, card.relation, card.preferences, repr(card.tasks)
