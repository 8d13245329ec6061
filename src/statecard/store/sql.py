"""The store on a SQL database. `sqlite.py` and `postgres.py` add what is particular to each."""

from __future__ import annotations

import functools
import logging
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa
from sqlalchemy import bindparam

from statecard.errors import StoreError
from statecard.store.base import Cursor, Log, Write, checked

TIMEOUT = 10
"""Seconds to wait for a connection, a lock or an answer."""
_PURGE_EVERY = 600
_NEVER = 1e18

TABLES = sa.MetaData()
LOGS = sa.Table(
    "statecard_logs",
    TABLES,
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("owner", sa.Text, nullable=False, index=True),
    sa.Column("epoch", sa.Text, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("updated", sa.Double, nullable=False),
    sa.Column("expires", sa.Double, nullable=False),
    sa.Column("flagged", sa.Boolean, nullable=False),
)
RECORDS = sa.Table(
    "statecard_records",
    TABLES,
    sa.Column("epoch", sa.Text, primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True),
    sa.Column("record", sa.Text, nullable=False),
)
_ADVANCE = LOGS.update().where(
    LOGS.c.name == bindparam("log"),
    LOGS.c.epoch == bindparam("old_epoch"),
    LOGS.c.revision == bindparam("old_revision"),
    LOGS.c.expires > bindparam("now"),
)
_START, _APPEND = LOGS.insert(), RECORDS.insert()


class SqlStore:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._place = engine.url.set(query={}).render_as_string(hide_password=True)
        self._pid, self._ready, self._purged = os.getpid(), False, time.monotonic()

    def read(self, *cursors: Cursor) -> list[Log]:
        values: dict[str, object] = {"now": time.time()}
        for at, cursor in enumerate(cursors):
            values |= {f"name{at}": cursor.name, f"epoch{at}": cursor.epoch, f"revision{at}": cursor.revision}
        with self._connection() as connection:
            rows = connection.execute(_reading(len(cursors)), values).all()
        return [
            checked(cursor, _log(cursor.name, [row for row in rows if row[0] == cursor.name])) for cursor in cursors
        ]

    def write(self, *writes: Write) -> bool:
        self._purge_now_and_then()
        return self._write_all(writes)

    def _write_all(self, writes: tuple[Write, ...]) -> bool:
        try:
            with self._transaction() as connection:
                for write in writes:
                    self._write(connection, write)
        except _MovedOn:
            return False
        if any(write.replace for write in writes):
            self._scrub()
        return True

    def scan(self, prefix: str, *, owner: str | None = None, flagged: bool = False) -> Iterator[Log]:
        first = sa.and_(RECORDS.c.epoch == LOGS.c.epoch, RECORDS.c.position == 0)
        query = _rows(first).where(LOGS.c.name.startswith(prefix), LOGS.c.expires > time.time())
        query = query.where(LOGS.c.owner == owner) if owner else query
        with self._connection() as connection:
            rows = connection.execute(query.where(LOGS.c.flagged) if flagged else query).all()
        return (_log(row[0], [row]) for row in rows)

    def erase(self, owner: str, name: str | None = None) -> None:
        with self._transaction() as connection:
            self._remove(connection, LOGS.c.owner == owner, *([LOGS.c.name == name] if name else []))
        self._scrub()

    def purge(self) -> None:
        with self._transaction() as connection:
            self._remove(connection, LOGS.c.expires <= time.time())

    def close(self) -> None:
        self._engine.dispose()
        self._ready = False

    def _write(self, connection: sa.Connection, write: Write) -> None:
        now, before, after = time.time(), write.before, write.after
        head = head_of(write, now)
        if before.epoch:
            old = {"log": before.name, "old_epoch": before.epoch, "old_revision": before.revision, "now": now}
            if not connection.execute(_ADVANCE, head | old).rowcount:
                raise _MovedOn
            if write.replace:
                self._discard(connection, [before.epoch])
        else:
            self._remove(connection, LOGS.c.name == before.name, LOGS.c.expires <= now)
            try:
                connection.execute(_START, {**head, "name": before.name, "owner": write.owner})
            except sa.exc.IntegrityError:
                raise _MovedOn from None
        numbered = enumerate(write.records, after.revision - len(write.records))
        if rows := [{"epoch": after.epoch, "position": at, "record": record} for at, record in numbered]:
            connection.execute(_APPEND, rows)

    def _remove(self, connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> None:
        if epochs := connection.scalars(LOGS.delete().where(*conditions).returning(LOGS.c.epoch)).all():
            self._discard(connection, list(epochs))

    def _discard(self, connection: sa.Connection, epochs: list[str]) -> None:
        connection.execute(RECORDS.delete().where(RECORDS.c.epoch == bindparam("old")), [{"old": e} for e in epochs])

    def _scrub(self) -> None:
        """Clear what removed records leave in the database's files, where a client can."""

    def _purge_now_and_then(self) -> None:
        if time.monotonic() - self._purged > _PURGE_EVERY:
            self._purged = time.monotonic()
            try:
                self.purge()
            except StoreError as error:
                logging.getLogger(__name__).warning("Expired sessions were not reclaimed: %s", error)

    def _after_fork(self) -> None:
        """Leave the parent's connections to it."""
        self._engine.dispose(close=False)

    def _begin(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    def _set_up(self, connection: sa.Connection) -> None:
        TABLES.create_all(connection)

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        # Connections are in autocommit, so that a read is one round trip. The pool rolls back what is left open.
        with self._connection() as connection:
            self._begin(connection)
            yield connection
            connection.commit()

    @contextmanager
    def _connection(self) -> Iterator[sa.Connection]:
        if self._pid != os.getpid():
            self._pid = os.getpid()
            self._after_fork()
        try:
            with self._engine.connect() as connection:
                if not self._ready:
                    self._begin(connection)
                    self._set_up(connection)
                    connection.commit()
                    self._ready = True
                yield connection
        except sa.exc.SQLAlchemyError as error:
            # Later lines and the error itself may quote the records.
            cause = str(getattr(error, "orig", None) or type(error).__name__).splitlines()[0].split(" with text")[0]
            fix = "Check that it is running, has room and is not corrupt, then try again."
            raise StoreError(f"the store failed: {cause}", place=self._place, fix=fix) from None


def head_of(write: Write, now: float) -> dict[str, object]:
    after, expires = write.after, _NEVER if write.lifetime is None else now + write.lifetime
    return {
        "epoch": after.epoch,
        "revision": after.revision,
        "updated": now,
        "expires": expires,
        "flagged": write.flagged,
    }


class _MovedOn(Exception):
    pass


def _rows(wanted: sa.ColumnElement[bool]) -> sa.Select[Any]:
    head = (LOGS.c.name, LOGS.c.epoch, LOGS.c.revision, LOGS.c.updated)
    return sa.select(*head, RECORDS.c.position, RECORDS.c.record).select_from(LOGS.outerjoin(RECORDS, wanted))


@functools.cache
def _reading(count: int) -> sa.CompoundSelect[Any]:
    """One statement for all the logs, so that they are read at one moment and in one round trip."""
    parts = []
    for at in range(count):
        start = sa.case(
            (LOGS.c.epoch == bindparam(f"epoch{at}"), bindparam(f"revision{at}", type_=sa.Integer)), else_=0
        )
        rows = _rows(sa.and_(RECORDS.c.epoch == LOGS.c.epoch, RECORDS.c.position >= start))
        parts.append(rows.where(LOGS.c.name == bindparam(f"name{at}"), LOGS.c.expires > bindparam("now")))
    return sa.union_all(*parts)


def _log(name: str, rows: Sequence[Sequence[Any]]) -> Log:
    if not rows:
        return Log(Cursor(name))
    _, epoch, revision, updated, *_ = rows[0]
    numbered = sorted((row[4], row[5]) for row in rows if row[4] is not None)
    return Log(Cursor(name, epoch, revision), [record for _, record in numbered], updated)
