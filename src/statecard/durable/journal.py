"""A session's log, replayed into turns and a card."""

from __future__ import annotations

import copy
import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from statecard.card.advance import apply
from statecard.card.reading import Reading, Update
from statecard.card.state import Card, Value
from statecard.history import Message, Turn
from statecard.memory.devices import Versions
from statecard.memory.profile import Profiler, still_fits
from statecard.prefixes import weigh
from statecard.scribe import START, Scribe
from statecard.store.base import Cursor
from statecard.store.records import (
    Assigned,
    Claimed,
    Fact,
    Noted,
    Opened,
    Record,
    Reread,
    Retained,
    Rewound,
    Said,
    Staged,
    encode,
)

INTERRUPTED = "Error: the call was interrupted before its result was recorded. It may or may not have run."
_RECORD_SIZE = 1200


@dataclass(frozen=True, slots=True)
class Request:
    claim: Claimed
    turns: int
    """How many turns the session had once the request's messages were in."""
    reply: tuple[Said, ...] = ()


class Journal:
    """Changed only by whoever forked it, and never once it is shared."""

    def __init__(self, cursor: Cursor, scribe: Scribe, profiler: Profiler) -> None:
        self.cursor, self._scribe, self._profiler = cursor, scribe, profiler
        self.unsaved: dict[str, Reading] = {}
        """Readings that had to be made again, since the schemas changed, by trace id."""
        self._clear()

    def _clear(self) -> None:
        self.records: list[Record] = []
        """Those that still count."""
        self.said: list[Said] = []
        self.turns: list[Turn] = []
        self.traces: list[str] = []
        """For each turn, the trace id of its message."""
        self.last = START
        """The last turn, with all that has been put on its card since."""
        self.opened: Opened | None = None
        self.retained: Retained | None = None
        self.requests: dict[str, Request] = {}
        self.notes: dict[str, str] = {}
        self.versions = Versions()
        self.size = _RECORD_SIZE
        self._interrupted: dict[str, int] = {}

    def fork(self) -> Self:
        forked = copy.copy(self)
        vars(forked).update({name: part.copy() for name, part in vars(self).items() if isinstance(part, list | dict)})
        return forked

    def extend(self, records: Sequence[Record]) -> None:
        """Take stored records, reading no message that has a stored reading for these schemas."""
        schemas = self._scribe.fingerprint
        reread = {
            t: r
            for each in records
            if isinstance(each, Reread) and each.schemas == schemas
            for t, r in each.readings.items()
        }
        self.unsaved = {trace: reading for trace, reading in self.unsaved.items() if trace not in reread}
        if any(isinstance(record, Rewound) for record in records):
            records = _still_counting([*self.records, *records])
            self._clear()
        for record in records:
            if isinstance(record, Said) and record.trace in reread:
                record = record.model_copy(update={"reading": reread[record.trace], "schemas": schemas})
            added = self.add(record)
            if isinstance(added, Said) and added is not record and added.reading:
                self.unsaved[added.trace] = added.reading

    def add(self, record: Record) -> Record:
        """Take one record, and return it with the reading of its message."""
        match record:
            case Said():
                return self._say(record)
            case Reread():
                return record
            case Opened():
                self.opened = record
            case Retained():
                self.retained = record
            case Noted():
                self.notes[record.key] = record.text
            case Claimed():
                known = self.requests.get(record.request)
                self.requests[record.request] = (
                    replace(known, claim=record) if known else Request(record, len(self.turns))
                )
            case Assigned():
                self._put(self._assigned(record), record)
            case Fact():
                self._put(self._profiler.absorb(self.last.card, record), record)
            case Staged():
                tasks = {
                    name: task for name, task in {**self.last.card.tasks, record.name: record.task}.items() if task
                }
                self._put(replace(self.last.card, tasks=tasks), record)
        self._keep(record)
        return record

    def _say(self, said: Said) -> Said:
        role, waiting = said.message["role"], self.last.setting.waiting
        answers = said.message.get("tool_call_id")
        if role == "tool" and answers in self._interrupted and all(call.id != answers for call in waiting):
            # Another device spoke while the tool ran. Its result goes where it belongs, in place of our stand-in.
            records, at = self.records, self._interrupted[answers]
            self._clear()
            self.extend([*records[:at], said, *records[at:]])
            return said
        for call in waiting if role != "tool" else ():
            self._interrupted[call.id] = len(self.records)
            stand_in = {"role": "tool", "tool_call_id": call.id, "content": INTERRUPTED}
            self._append(self._scribe.step(self.last, stand_in), said.trace)
        current = said.schemas == self._scribe.fingerprint
        turn = self._scribe.step(self.last, timed(said), reading=said.reading if current else None)
        if role == "user" and not current:
            said = said.model_copy(update={"reading": turn.reading, "schemas": self._scribe.fingerprint})
        card = self._versioned(turn.card, turn.reading.updates if turn.reading else (), said)
        self._append(replace(turn, card=card), said.trace)
        self.said.append(said)
        self._keep(said)
        if said.reply_to:
            request = self.requests.get(said.reply_to) or Request(Claimed(request=said.reply_to, digest=""), turn.index)
            self.requests[said.reply_to] = replace(request, reply=(*request.reply, said))
        return said

    def _assigned(self, record: Assigned) -> Card:
        domain = self._scribe.domains.get(record.domain)
        if not still_fits(domain.entities.get(record.entity) if domain else None, record.type, record.value):
            return self.last.card
        value = Value(record.value, "" if record.value is None else str(record.value), 1.0, "app", locked=record.locked)
        updates = [Update(record.domain, record.entity, "clear" if record.value is None else "set", value)]
        return self._versioned(apply(self.last.card, updates, self._scribe.domains, len(self.turns)), updates, record)

    def _versioned(self, card: Card, updates: Iterable[Update], record: Said | Assigned) -> Card:
        self.versions, card = self.versions.after(card, updates, self._scribe.domains, record.device, record.seen)
        return card

    def _put(self, card: Card, record: Record) -> None:
        self.last = replace(self.last, card=card, key=_mixed(self.last.key, encode(record)))

    def _append(self, turn: Turn, trace: str) -> None:
        self.size += weigh(turn, self.last)
        # A stored reading need not be the one that this process would make, so no other history may share the key.
        self.last = replace(turn, key=_mixed(turn.key, trace))
        self.turns.append(self.last)
        self.traces.append(trace)

    def _keep(self, record: Record) -> None:
        self.records.append(record)
        self.size += _RECORD_SIZE


def timed(said: Said) -> Message:
    return {**said.message, "timestamp": said.time} if said.time else said.message


def first_messages(records: Sequence[Record], keep: int) -> list[Record]:
    """The records up to the first `keep` messages, and whatever the application set after them."""
    places = [at for at, record in enumerate(records) if isinstance(record, Said)]
    end = places[keep] if keep < len(places) else len(records)
    return [*records[:end], *(record for record in records[end:] if isinstance(record, Assigned | Staged | Retained))]


def _still_counting(records: Iterable[Record]) -> list[Record]:
    kept: list[Record] = []
    for record in records:
        if isinstance(record, Rewound):
            kept = first_messages(kept, record.keep)
        else:
            kept.append(record)
    return kept


def _mixed(key: bytes, text: str) -> bytes:
    return hashlib.blake2b(key + text.encode(), digest_size=len(key) or 16).digest()
