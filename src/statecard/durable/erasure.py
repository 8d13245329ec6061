"""Takes things out of the store for good: the last turns, a session, or all that is known of a user."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import TypeAlias

from statecard.durable.keeper import SESSIONS, Address, Draft, Keeper, checked_id, decoded, new_id
from statecard.errors import StoreError
from statecard.memory.user import Memory
from statecard.store.base import Cursor, Store, Write
from statecard.store.records import Audited, Opened, Record, Said, Wrote, encode

AUDIT = "audit"


@dataclass(frozen=True, slots=True)
class Forgotten:
    """What `forget` removed. Downstream erasers are given this, and its caller gets it back with their failures."""

    user: str
    sessions: tuple[str, ...] = ()
    trace_ids: tuple[str, ...] = ()
    receipt: str = field(default_factory=new_id)
    """Stands in the audit log, which keeps nothing else of the user."""
    failed: Mapping[str, Exception] = field(default_factory=dict)
    """By the eraser's name."""


Eraser: TypeAlias = Callable[[Forgotten], object]


def rewrite(keeper: Keeper, draft: Draft, records: Sequence[Record]) -> None:
    """Make `records` all that the session's log holds."""
    draft.journal, draft.added, draft.replaces = keeper.blank(draft.journal.cursor), [], True
    opened = Opened(session=draft.address.session, user=draft.address.user)
    draft.extend([opened, *(record for record in records if not isinstance(record, Opened))])


def unlearn(keeper: Keeper, draft: Draft, messages: Sequence[Said]) -> None:
    """Erase from the user's memory what those messages taught it, so that the earlier values stand again."""
    traces = {said.trace for said in messages}
    keep_only(keeper, draft, lambda record: getattr(record, "trace", None) not in traces)


def keep_only(keeper: Keeper, draft: Draft, wanted: Callable[[Record], bool]) -> None:
    """Erase the other records of the user's memory. This must come before the draft remembers anything."""
    [log] = keeper.store.read(Cursor(draft.address.memory))
    records = decoded(log, "the user's memory")[1:]
    if len(kept := [record for record in records if wanted(record)]) < len(records):
        draft.memory, draft.replaces_memory = Memory(draft.memory.cursor), True
        draft.remember(*kept, Wrote())


def forget(store: Store | None, user: str, erasers: Mapping[str, Eraser]) -> Forgotten:
    forgotten, failed = Forgotten(checked_id(user, "user")), {}
    if store:
        address = Address(None, forgotten.user)
        names = [log.cursor.name for log in store.scan(SESSIONS, owner=address.owner)]
        found = [fields for name in (*names, address.memory) for fields in _readable(store, name)]
        store.erase(address.owner)
        sessions = sorted({fields["session"] for fields in found if fields.get("session")})
        traces = dict.fromkeys(t for fields in found for t in (fields.get("trace"), *fields.get("traces", ())) if t)
        forgotten = replace(forgotten, sessions=tuple(sessions), trace_ids=tuple(traces))
        count = sum(fields.get("kind") == "message" for fields in found)
        audited = Audited(
            action="forget", time=datetime.now(UTC).isoformat(), messages=count, receipt=forgotten.receipt
        )
        write = Write(Cursor(f"{AUDIT}:{forgotten.receipt}"), AUDIT, [encode(audited)])
        erasers = {**erasers, "audit log": lambda _: store.write(write)}
    for name, eraser in erasers.items():
        try:
            eraser(forgotten)
        except Exception as error:
            failed[name] = error
    return replace(forgotten, failed=failed)


def _readable(store: Store, name: str) -> Iterator[dict[str, str]]:
    """A corrupt record must not keep a user from being forgotten. A store that is down still fails the erasing."""
    with suppress(StoreError):
        for record in store.read(Cursor(name))[0].records:
            with suppress(ValueError, TypeError):
                yield dict(json.loads(record))
