"""The one place where a proposal becomes a card."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from statecard.card.reading import Reading, Update
from statecard.card.state import ANY, Activity, Card, Json, Value, Values

if TYPE_CHECKING:
    from statecard.schema.model import Domain

T = TypeVar("T")

REFUSALS_TO_AVOID = 3
AVOID = "avoid_"


def advance(card: Card, reading: Reading, domains: Mapping[str, Domain], turn: int = 0) -> Card:
    """The card after the user message at index `turn`. No argument is changed."""
    offers = card.offers
    # Sorted, as a stored reading is, so that replaying one gives the same card.
    for domain, offered in sorted(reading.offers.items()):
        offers = {**offers, domain: {**offers.get(domain, {}), **dict(sorted(offered.items()))}}
    card = replace(card, domain=reading.domain, intent=reading.intent, offers=offers, relation=reading.relation)
    card = apply(card, reading.updates, domains, turn)
    return _touch(card, reading.domain, turn, reading.intent) if reading.domain else card


def apply(card: Card, updates: Iterable[Update], domains: Mapping[str, Domain], turn: int = 0) -> Card:
    """Change values and leave the task as it is. Only a value whose source is `app` overrides a locked one."""
    for update in updates:
        card = _touch(_change(card, update, domains), update.domain, turn)
    return replace(card, missing=_missing(card, domains))


def _change(card: Card, update: Update, domains: Mapping[str, Domain]) -> Card:
    domain, name = update.domain, update.entity
    entity = domains[domain].entities[name]
    if update.owner:
        theirs, _ = _outcome(update, card.relations.get(update.owner, {}).get(name), None)
        return replace(card, relations=_nested(card.relations, update.owner, name, theirs))
    held, guess = card.entities.get(domain, {}).get(name), card.guesses.get(domain, {}).get(name)
    if held is None and entity.scope == "user":
        held = card.profile.get(name)
    if held and held.locked and not (update.value and update.value.source == "app"):
        return card
    if update.op == "refuse":
        return _refuse(card, name, update.value) if update.value and update.sure and entity.type == "choice" else card

    held, guess = _outcome(update, held, guess)
    card = replace(
        card, entities=_nested(card.entities, domain, name, held), guesses=_nested(card.guesses, domain, name, guess)
    )
    if entity.scope == "user":
        card = _share(card, name, held, domains)
    return _accept(card, name, held) if held and name in card.refusals else card


def _outcome(update: Update, held: Value | None, guess: Value | None) -> tuple[Value | None, Value | None]:
    """The value that we stand behind after `update`, and the guess."""
    before, new, sure = held or guess, update.value, update.sure
    if update.op == "doubt":
        return None, before
    if update.op == "clear" or new is None:
        return None, None if sure else before
    if update.op != "set":
        old = _items(before.value) if before and before.value != ANY else []
        said = _items(new.value)
        items = old + [i for i in said if i not in old] if update.op == "add" else [i for i in old if i not in said]
        if not items:
            return None, None if sure else before
        new = replace(new, value=items)
        # A sure change to a list that is only a guess leaves a guess.
        sure = sure and (held is not None or guess is None)
    if sure:
        return new, None
    return (held, None) if held and held.value == new.value else (None, new)


def _share(card: Card, name: str, value: Value | None, domains: Mapping[str, Domain]) -> Card:
    """A user has one of each profile value, so other domains that hold it follow the change."""
    entities = card.entities
    for domain, values in card.entities.items():
        if name in values and domains[domain].entities[name].scope == "user":
            entities = _nested(entities, domain, name, value)
    return replace(card, entities=entities, profile=_with(card.profile, name, value))


def _refuse(card: Card, name: str, refused: Value) -> Card:
    counts = dict(card.refusals.get(name, {}))
    for item in _items(refused.value):
        counts[item] = counts.get(item, 0) + 1
    return with_refusals(card, name, counts, refused)


def _accept(card: Card, name: str, chosen: Value) -> Card:
    counts = {item: n for item, n in card.refusals[name].items() if item not in _items(chosen.value)}
    return with_refusals(card, name, counts, card.profile.get(AVOID + name, chosen))


def with_refusals(card: Card, name: str, counts: Mapping[str, int], evidence: Value) -> Card:
    """The card with these counts of refusals for an entity, and the profile to match."""
    avoided = [item for item, n in counts.items() if n >= REFUSALS_TO_AVOID]
    profile = _with(card.profile, AVOID + name, replace(evidence, value=avoided) if avoided else None)
    return replace(card, refusals=_with(card.refusals, name, counts or None), profile=profile)


def _touch(card: Card, domain: str, turn: int, intent: str | None = None) -> Card:
    activity = dict(card.activity)
    last = activity.pop(domain, Activity(turn))
    return replace(card, activity={**activity, domain: Activity(turn, intent or last.intent)})


def _missing(card: Card, domains: Mapping[str, Domain]) -> tuple[str, ...]:
    if card.domain is None or card.intent is None:
        return ()
    domain, held = domains[card.domain], card.entities.get(card.domain, {})
    personal = {**card.profile, **card.relations.get(card.relation or "", {})}
    return tuple(
        name
        for name in domain.intents[card.intent].required
        if name not in held and not (name in personal and domain.entities[name].scope == "user")
    )


def _items(value: Json) -> list[Json]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _with(mapping: Mapping[str, T], key: str, value: T | None) -> Mapping[str, T]:
    """`mapping` with `key` set, or without it where `value` is None."""
    if value is not None:
        return {**mapping, key: value}
    return {k: v for k, v in mapping.items() if k != key} if key in mapping else mapping


def _nested(values: Values, domain: str, name: str, value: Value | None) -> Values:
    return _with(values, domain, _with(values.get(domain, {}), name, value) or None)
