"""What is known about a user across sessions: their log, folded."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from statecard.store.base import Cursor
from statecard.store.records import Bound, Event, Fact, Preferred, Record, Visited, Wrote

T = TypeVar("T")

MAX_PREFERENCES = 8
MAX_EVENTS = 200
"""The newest that can be recalled. Older ones stay in the store."""
_VISITS = 200


@dataclass(frozen=True, slots=True)
class Memory:
    cursor: Cursor
    facts: Mapping[str, Fact] = field(default_factory=dict)
    preferences: Mapping[str, Preferred] = field(default_factory=dict)
    events: Mapping[str, Event] = field(default_factory=dict)
    devices: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    visits: tuple[float, ...] = ()
    writes: int = 0

    def after(self, records: Iterable[Record]) -> Memory:
        return functools.reduce(Memory._with, records, self)

    def at(self, cursor: Cursor) -> Memory:
        return replace(self, cursor=cursor)

    @property
    def size(self) -> int:
        """Roughly, in bytes."""
        return 1000 * (1 + len(self.facts) + len(self.preferences) + len(self.events) + len(self.devices))

    def _with(self, record: Record) -> Memory:
        match record:
            case Fact():
                return replace(self, facts={**self.facts, record.entity: record})
            case Preferred():
                standing = _renewed(self.preferences, record.text.casefold(), record if record.stands else None)
                return replace(self, preferences=dict(standing[-MAX_PREFERENCES:]))
            case Event():
                return replace(self, events=dict(_renewed(self.events, record.id, record)[-MAX_EVENTS:]))
            case Bound():
                return replace(self, devices={**self.devices, record.device: record.signals})
            case Visited():
                return replace(self, visits=(*self.visits, record.time)[-_VISITS:])
            case Wrote():
                return replace(self, writes=self.writes + 1)
        return self


def _renewed(mapping: Mapping[str, T], key: str, value: T | None) -> list[tuple[str, T]]:
    """The items with `key` last, or without it where `value` is None."""
    return [item for item in mapping.items() if item[0] != key] + ([] if value is None else [(key, value)])
