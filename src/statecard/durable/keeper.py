"""Reads and writes sessions. Every change is worked out on a copy and stored only if no one else wrote meanwhile."""

from __future__ import annotations

import random
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar
from uuid import UUID

from cachetools import LRUCache

from statecard.durable.journal import Journal
from statecard.errors import InputError, StoreError
from statecard.memory.profile import Profiler
from statecard.memory.user import Memory
from statecard.scribe import Scribe
from statecard.store.base import Cursor, Log, Store, Write, digest
from statecard.store.records import Opened, Record, Reread, decode, encode
from statecard.volatile import track

T = TypeVar("T")

SESSIONS = "session:"
CAPACITY = 64_000_000
"""Bytes, roughly, of sessions that stay replayed in this process."""
_PATIENCE = 60
_LONGEST_ID = 512


@dataclass(frozen=True, slots=True)
class Address:
    """A session with no user has a memory of its own."""

    session: str | None
    user: str | None

    @property
    def log(self) -> str:
        return SESSIONS + digest(self.session)

    @property
    def owner(self) -> str:
        return digest("session", self.session) if self.user is None else digest("user", self.user)

    @property
    def memory(self) -> str:
        return f"memory:{self.owner}"


class Draft:
    """A session and its user's memory as they would be after some records."""

    def __init__(self, address: Address, journal: Journal, memory: Memory) -> None:
        self.address, self.journal, self.memory = address, journal, memory
        self.added: list[Record] = []
        self.remembered: list[Record] = []
        self.replaces = self.replaces_memory = False

    def add(self, record: Record) -> None:
        if not self.added:
            self.journal = self.journal.fork()
        if not self.journal.opened:
            self.added.append(self.journal.add(Opened(session=self.address.session, user=self.address.user)))
        self.added.append(self.journal.add(record))

    def extend(self, records: Sequence[Record]) -> None:
        """Add records that are complete as they are: stored ones, or a `Rewound`."""
        self.journal = self.journal.fork()
        self.journal.extend(records)
        self.added += records

    def remember(self, *records: Record) -> None:
        self.remembered += records
        self.memory = self.memory.after(records)


class Keeper:
    def __init__(self, store: Store, scribe: Scribe, retention: timedelta | None = None) -> None:
        self.store, self.scribe, self.profiler = store, scribe, Profiler(scribe.domains)
        self._retention = seconds(retention, "retention")
        self._live: LRUCache[str, Any] = LRUCache(CAPACITY, lambda held: min(held.size, CAPACITY // 2))
        self._lock = threading.Lock()
        track(self)

    def check_owner(self, address: Address) -> None:
        with self._lock:
            known = self._live.get(address.log)
        if not (known and known.opened and known.opened.user == address.user):
            self.load(address)

    def load(self, address: Address) -> Draft:
        """What this process holds is only a head start: the store says whether it still stands, and what is new."""
        with self._lock:
            journal = self._live.get(address.log) or self.blank(Cursor(address.log))
            memory = self._live.get(address.memory) or Memory(Cursor(address.memory))
        own, shared = self.store.read(journal.cursor, memory.cursor)
        draft = Draft(address, journal, memory)
        if own.cursor != journal.cursor:
            draft.journal = journal.fork() if own.cursor.epoch == journal.cursor.epoch else self.blank(own.cursor)
            draft.journal.extend(decoded(own, f"session {address.session!r}"))
            draft.journal.cursor = own.cursor
        if shared.cursor != memory.cursor:
            known = memory if shared.cursor.epoch == memory.cursor.epoch else Memory(shared.cursor)
            draft.memory = known.after(decoded(shared, "the user's memory")).at(shared.cursor)
        if draft.journal is not journal or draft.memory is not memory:
            self._hold(draft)
        if draft.journal.opened and draft.journal.opened.user != address.user:
            fix = "Open it with the user that it was started for, or use a new session id."
            raise InputError("it belongs to another user", place=f"session {address.session!r}", fix=fix)
        return draft

    def change(self, address: Address, work: Callable[[Draft], T]) -> T:
        """Run `work` on the newest state and store what it adds. It runs again whenever another writer came first."""
        deadline, pause = time.monotonic() + _PATIENCE, 0.002
        while time.monotonic() < deadline:
            result = work(draft := self.load(address))
            if self._commit(draft):
                return result
            time.sleep(random.uniform(0, pause := min(2 * pause, 0.05)))
        problem = f"other writers kept changing it for {_PATIENCE} s, and nothing was stored"
        raise StoreError(problem, place=f"session {address.session!r}", fix="Try again.")

    def blank(self, cursor: Cursor) -> Journal:
        return Journal(cursor, self.scribe, self.profiler)

    def cache_clear(self) -> None:
        with self._lock:
            self._live.clear()

    def _commit(self, draft: Draft) -> bool:
        if not (draft.added or draft.remembered):
            return True
        address, journal, memory = draft.address, draft.journal, draft.memory
        lifetime = journal.retained.seconds if journal.retained else self._retention
        writes = []
        if draft.added:
            if journal.unsaved:
                draft.added.append(Reread(schemas=self.scribe.fingerprint, readings=journal.unsaved))
            records, flagged = [encode(record) for record in draft.added], bool(journal.last.card.conflicts)
            writes.append(Write(journal.cursor, address.owner, records, lifetime, flagged, draft.replaces))
        # A new session checks that the memory which it copies from still stands. An anonymous one's expires with it.
        is_new = not (memory.cursor.epoch and journal.cursor.epoch)
        if draft.remembered or is_new or (address.user is None and (lifetime or journal.retained)):
            first = [Opened(user=address.user)] if draft.replaces_memory or not memory.cursor.epoch else []
            records = [encode(record) for record in (*first, *draft.remembered)]
            lifetime = None if address.user else lifetime
            writes.append(Write(memory.cursor, address.owner, records, lifetime, replace=draft.replaces_memory))
        if not self.store.write(*writes):
            return False
        for write in writes:
            if write.before.name == address.log:
                journal.cursor, journal.unsaved = write.after, {}
            else:
                draft.memory = memory.at(write.after)
        self._hold(draft)
        return True

    def _hold(self, draft: Draft) -> None:
        with self._lock:
            self._live[draft.address.log], self._live[draft.address.memory] = draft.journal, draft.memory


def decoded(log: Log, place: str) -> list[Record]:
    return [decode(record, place) for record in log.records]


def checked_id(given: object, place: str) -> str:
    name = str(given) if isinstance(given, str | int | UUID) else ""
    if not (0 < len(name) <= _LONGEST_ID and name.isprintable()):
        raise InputError("this is not an id", place=place, fix=f"Give 1 to {_LONGEST_ID} printable characters.")
    return name


def seconds(span: timedelta | None, place: str) -> float | None:
    if span is not None and not (isinstance(span, timedelta) and span > timedelta(0)):
        raise InputError(f"{span!r} is not a length of time", place=place, fix="Give one such as timedelta(days=30).")
    return (span and span.total_seconds()) or None


def new_id() -> str:
    return secrets.token_hex(16)
