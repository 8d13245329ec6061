"""All the sessions of a store: listing, moving and deleting them. None of this needs a schema."""

from __future__ import annotations

import json
from dataclasses import dataclass
from datetime import UTC, datetime

from statecard.card.state import Json
from statecard.durable.erasure import AUDIT
from statecard.durable.keeper import SESSIONS, Address, Draft, Keeper, checked_id, decoded
from statecard.errors import InputError, StoreError
from statecard.messages import parse
from statecard.store.base import Cursor, Log, corrupt
from statecard.store.records import VERSION, Audited, Claimed, Opened, Record, Said, canonical, decode
from statecard.twins import twin
from statecard.volatile import clear_all


@dataclass(frozen=True, slots=True)
class Listed:
    id: str
    user: str | None
    updated: datetime
    records: int


class Catalogue:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._store = keeper, keeper.store

    def find(self, user: str | None = None, *, in_conflict: bool = False) -> list[Listed]:
        """The newest first. With `in_conflict`, the queue of sessions whose card shows a conflict."""
        owner = None if user is None else Address(None, checked_id(user, "user")).owner
        listed = map(_listed, self._store.scan(SESSIONS, owner=owner, flagged=in_conflict))
        return sorted(listed, key=lambda each: each.updated, reverse=True)

    def export(self, session: str) -> dict[str, Json]:
        """A session with its user's memory, as JSON that `restore` takes on any store."""
        log = self._log(session)
        [memory] = self._store.read(Cursor(Address(session, _listed(log).user).memory))
        for each in (log, memory):
            decoded(each, f"session {session!r}")
        records, remembered = ([json.loads(record) for record in each.records] for each in (log, memory))
        return {"v": VERSION, "records": records, "memory": remembered}

    def restore(self, exported: Json, place: str = "export") -> str:
        """Store an exported session and return its id. It never overwrites a session, or a user's memory."""
        try:
            records, remembered = (
                [decode(canonical(record), place) for record in exported[part]] for part in ("records", "memory")
            )
            opened = records[0]
            address = Address(checked_id(opened.session, place), opened.user)  # type: ignore[union-attr]
        except (StoreError, LookupError, TypeError, AttributeError, ValueError):
            fix = "Give what 'statecard sessions export' wrote, from this release or an older one."
            raise InputError("this is not an exported session", place=place, fix=fix) from None

        def work(draft: Draft) -> None:
            if draft.journal.opened:
                raise InputError(f"the session {address.session!r} exists", place=place, fix="Delete it first.")
            draft.extend([_portable(record, place) for record in records])
            if draft.memory.cursor.revision <= 1:
                draft.remember(*remembered[1:])

        self._keeper.change(address, work)
        return str(address.session)

    def delete(self, session: str) -> None:
        """Remove one session. Its user's memory stays."""
        address = Address(session, _listed(self._log(session)).user)
        self._store.erase(address.owner, address.log if address.user else None)
        clear_all()

    def audit(self, user: str | None = None) -> list[Audited]:
        """A user's resets, oldest first. With no user, the calls of `forget`."""
        memory = user and Address(None, checked_id(user, "user")).memory
        logs = self._store.read(Cursor(memory)) if memory else self._store.scan(f"{AUDIT}:")
        records = [record for log in logs for record in decoded(log, AUDIT) if isinstance(record, Audited)]
        return sorted(records, key=lambda record: datetime.fromisoformat(record.time))

    def purge(self) -> None:
        """Reclaim the room of expired sessions now. Workers also do so by themselves."""
        self._store.purge()

    afind, aexport, arestore = twin(find), twin(export), twin(restore)
    adelete, aaudit, apurge = twin(delete), twin(audit), twin(purge)

    def _log(self, session: str) -> Log:
        [log] = self._store.read(Cursor(Address(checked_id(session, "session"), None).log))
        if not log.records:
            raise InputError(f"there is no session {session!r}", fix="List them with: statecard sessions list")
        return log


def _listed(log: Log) -> Listed:
    opened = decode(log.records[0], log.cursor.name) if log.records else None
    if not isinstance(opened, Opened):
        raise corrupt(log.cursor.name, "a session has no first record")
    return Listed(str(opened.session), opened.user, datetime.fromtimestamp(log.updated, UTC), log.cursor.revision)


def _portable(record: Record, place: str) -> Record:
    if isinstance(record, Said):
        parse(record.message, place)
    return record.model_copy(update={"until": 0.0}) if isinstance(record, Claimed) else record
