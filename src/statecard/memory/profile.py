"""Carries the profile between a session's card and the user's memory."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from statecard.card.advance import apply, with_refusals
from statecard.card.reading import Update
from statecard.card.state import ANY, Card, Json, Value
from statecard.store.records import Fact

if TYPE_CHECKING:
    from statecard.schema.model import Domain, Entity

UNLOCK = Value(None, "", 1.0, "app")


def type_of(entity: Entity) -> str:
    return f"{entity.type}[]" if entity.many else entity.type


def still_fits(entity: Entity | None, kind: str, value: Json) -> bool:
    """Whether a value that was stored for an entity of type `kind` suits the entity as the schema now has it."""
    if entity is None or type_of(entity) != kind:
        return False
    items = value if isinstance(value, list) else [value]
    return entity.type != "choice" or all(item in entity.values or item in (None, ANY) for item in items)


class Profiler:
    def __init__(self, domains: Mapping[str, Domain]) -> None:
        self._domains = domains
        self._homes: dict[str, list[Domain]] = {}
        for domain in domains.values():
            for name, entity in domain.entities.items():
                if entity.scope == "user":
                    self._homes.setdefault(name, []).append(domain)

    def changes(self, before: Card, card: Card, trace: str | None) -> Iterator[Fact]:
        """What memory must learn from a step of the card."""
        if card is not before:
            for name in dict.fromkeys([*self._homes, *before.refusals, *card.refusals]):
                if _gist(fact := self._fact(card, name)) != _gist(self._fact(before, name)):
                    yield fact.model_copy(update={"trace": trace})

    def news(self, card: Card, facts: Mapping[str, Fact]) -> Iterator[Fact]:
        """What the card must learn from memory. That includes losing what it once took and memory has since erased."""
        for name in dict.fromkeys([*self._homes, *facts]):
            own = self._fact(card, name)
            taken = own.value is not None and own.value.turn is None
            fact = facts.get(name) or (Fact(entity=name, type=own.type) if taken else own)
            if fact.value and not self._places(fact):
                continue
            if _gist(fact) != _gist(own):
                yield fact

    def absorb(self, card: Card, fact: Fact) -> Card:
        # The value's span and turn are another session's.
        value = fact.value and replace(fact.value, span=None, turn=None)
        updates = [Update(domain, fact.entity, "clear", UNLOCK) for domain in self._places(fact)]
        updates += [Update(u.domain, u.entity, "set", value, fact.sure) for u in updates if value]
        changed = replace(apply(card, updates, self._domains), activity=card.activity)
        return with_refusals(changed, fact.entity, fact.refusals, Value(None, "", 1.0))

    def _places(self, fact: Fact) -> list[str]:
        value = fact.value and fact.value.value
        homes = self._homes.get(fact.entity, ())
        return [d.name for d in homes if value is None or still_fits(d.entities[fact.entity], fact.type, value)]

    def _fact(self, card: Card, name: str) -> Fact:
        homes = self._homes.get(name, [])
        guess = next((value for d in homes if (value := card.guesses.get(d.name, {}).get(name))), None)
        held = card.profile.get(name)
        return Fact(
            entity=name,
            type=type_of(homes[0].entities[name]) if homes else "choice",
            value=held or guess,
            sure=bool(held or not guess),
            refusals=dict(card.refusals.get(name, {})),
        )


def _gist(fact: Fact) -> object:
    return fact.value and (fact.value.value, fact.value.locked), fact.sure, fact.refusals
