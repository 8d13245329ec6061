"""Events: noticed where the schema declares them, and recalled by meaning."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from statecard.card.render import to_json
from statecard.card.state import Card, Json
from statecard.history import Turn
from statecard.store.records import Event

if TYPE_CHECKING:
    from statecard.language.encoder import Encoder
    from statecard.schema.model import Domain

MOST_RECALLED = 3
_MARGIN = 0.25
"""An event that is this much less similar than the best one is about something else."""
_QUOTED = 200


def changes(before: Card, card: Card, domains: Mapping[str, Domain], blank: Event) -> Iterator[Event]:
    """The events of entities whose value has changed. `blank` gives their id, time, session and trace."""
    for domain, values in card.entities.items():
        for name, held in values.items():
            event = domains[domain].entities[name].event
            if event and held.value != _held(before, domain, name):
                new, old = (_values(each, domains[domain], [name]) for each in (card, before))
                shown = new | {f"earlier_{name}": value for value in old.values()}
                yield blank.model_copy(update={"id": f"{blank.id}.{name}", "name": event, "values": shown})


def noticed(
    before: Card, turn: Turn, known: Mapping[str, Event], domains: Mapping[str, Domain], blank: Event
) -> Iterator[Event]:
    """The events that a user's message starts or adds to."""
    yield from changes(before, card := turn.card, domains, blank)
    if card.domain is None or card.intent is None:
        return
    intent = domains[card.domain].intents[card.intent]
    if intent.event is None:
        return
    values = _values(card, domains[card.domain], [*intent.required, *intent.optional])
    if (before.domain, before.intent) != (card.domain, card.intent):
        yield blank.model_copy(update={"name": intent.event, "text": turn.text[:_QUOTED], "values": values})
        return
    # The details of a task come in over the turns after its start.
    started = next(
        (e for e in reversed([*known.values()]) if (e.session, e.name) == (blank.session, intent.event)), None
    )
    if started and started.values != values:
        yield started.model_copy(update={"values": values, "trace": blank.trace})


def recall(events: Sequence[Event], question: str, encoder: Encoder) -> tuple[str, ...]:
    """At most three, nearest in meaning first, and the newer of two that are equally near."""
    meanings = (f"{e.name.replace('_', ' ')}: {e.text} {' '.join(map(str, e.values.values()))}" for e in events)
    scores = (encoder.embed_many(meanings) @ encoder.embed(question)).tolist()
    best = sorted(range(len(events)), key=lambda at: (scores[at], at), reverse=True)[:MOST_RECALLED]
    return tuple(line(events[at]) for at in best if scores[at] >= scores[best[0]] - _MARGIN)


def line(event: Event) -> str:
    details = [to_json(part) for part in (event.text, event.values) if part]
    return " ".join([event.time[:10], event.name, *details])


def _held(card: Card, domain: str, name: str) -> Json:
    value = card.entities.get(domain, {}).get(name)
    return value and value.value


def _values(card: Card, domain: Domain, names: Sequence[str]) -> dict[str, Json]:
    shown = (name for name in names if not domain.entities[name].sensitive)
    return {name: value for name in shown if (value := _held(card, domain.name, name)) is not None}
