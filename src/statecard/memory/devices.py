"""Several devices: which writes saw each other, and whether a device looks like one that we know."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal, TypeAlias

from statecard.card.advance import apply
from statecard.card.reading import Update
from statecard.card.state import Card, Conflict, Json
from statecard.errors import InputError
from statecard.store.base import digest

if TYPE_CHECKING:
    from statecard.schema.model import Domain

Match: TypeAlias = Literal["same", "confirm", "new"]
SIGNALS, SAME, CONFIRM = 7, 4, 3


def digests(signals: Mapping[str, Json], user: str) -> dict[str, str]:
    """Signals as they are stored. An empty one is left out, so that two blanks never count as a match."""
    if len(signals) > SIGNALS:
        fix = f"Give your {SIGNALS} most stable ones."
        raise InputError(f"{len(signals)} signals are too many for a rule made for {SIGNALS}", place="signals", fix=fix)
    return {name: digest(user, name, value) for name, value in signals.items() if value not in (None, "")}


def match(known: Iterable[Mapping[str, str]], seen: Mapping[str, str]) -> Match:
    equal = max((len(signals.items() & seen.items()) for signals in known), default=0)
    return "same" if equal >= SAME else "confirm" if equal == CONFIRM else "new"


@dataclass(frozen=True, slots=True)
class Versions:
    """Version vectors over the critical entities. A writer with no device is the application, which sees all."""

    counts: Mapping[str, int] = field(default_factory=dict)
    seen: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """For each device, the counts as of its own last record: the answer to that showed it the card."""
    writes: Mapping[tuple[str, str], Mapping[str, tuple[int, Json]]] = field(default_factory=dict)
    """For each entity, the count and the value of every write that no later one has seen, by device."""

    def after(
        self,
        card: Card,
        updates: Iterable[Update],
        domains: Mapping[str, Domain],
        device: str | None,
        seen: Mapping[str, int] | None,
    ) -> tuple[Versions, Card]:
        """`card` has taken `updates` already. Where they conflict, its value becomes a guess."""
        if device is None and not self.counts:
            return self, card
        counts = {**self.counts, device: self.counts.get(device, 0) + 1} if device else self.counts
        saw = self.counts if device is None else self.seen.get(device, {}) if seen is None else seen
        writes = dict(self.writes)
        for domain, name in dict.fromkeys((u.domain, u.entity) for u in updates if _is_write(u, domains)):
            held = card.entities.get(domain, {}).get(name)
            earlier = {} if held and held.locked else writes.get((domain, name), {})
            unseen = {who: write for who, write in earlier.items() if who != device and write[0] > saw.get(who, 0)}
            value = held and held.value
            writes[domain, name] = {**unseen, device: (counts[device], value)} if device else {}
            conflicts = tuple(c for c in card.conflicts if (c.domain, c.entity) != (domain, name))
            if any(other != value for _, other in unseen.values()):
                conflicts += (Conflict(domain, name, {who: write[1] for who, write in writes[domain, name].items()}),)
                card = replace(apply(card, [Update(domain, name, "doubt")], domains), activity=card.activity)
            card = replace(card, conflicts=conflicts)
        return Versions(counts, {**self.seen, device: counts} if device else self.seen, writes), card


def _is_write(update: Update, domains: Mapping[str, Domain]) -> bool:
    changes = update.sure and update.op not in ("refuse", "doubt") and not update.owner
    return changes and domains[update.domain].entities[update.entity].critical
