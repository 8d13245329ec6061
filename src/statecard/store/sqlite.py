"""The embedded store: SQLite in WAL mode, in a file or in memory."""

from __future__ import annotations

import os
import sqlite3
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from statecard.errors import InputError, StoreError
from statecard.store.sql import LOGS, RECORDS, TIMEOUT, SqlStore

_BLANK = "UPDATE statecard_records SET record = zeroblob(length(CAST(record AS BLOB))) WHERE epoch = ?"
_COMPACT = (
    "CREATE TEMP TABLE live AS SELECT * FROM statecard_records WHERE epoch IN (SELECT epoch FROM statecard_logs)",
    "DELETE FROM statecard_records",
    "INSERT INTO statecard_records SELECT * FROM live",
    "DROP TABLE live",
)


class SqliteStore(SqlStore):
    """Erases a record by overwriting it where it lies.

    Deleting rows makes SQLite move their neighbours between pages, and even `secure_delete` leaves the old copies of
    those behind. Rows that are only ever appended and overwritten at the same length have exactly one copy.
    """

    def __init__(self, url: str) -> None:
        parsed = sa.make_url(url)
        self._synchronous = str(parsed.query.get("synchronous", "normal")).lower()
        if self._synchronous not in ("normal", "full") or parsed.host:
            fix = "Write sqlite:///relative.db, sqlite:////absolute.db or sqlite://, and ?synchronous=full if wanted."
            raise InputError("this is not a SQLite address", place="store", fix=fix)
        in_memory = parsed.database in (None, "", ":memory:")
        self._path = None if in_memory else Path(str(parsed.database)).expanduser().absolute()
        named = sa.URL.create("sqlite", database=self._path and str(self._path))  # type: ignore[arg-type]
        super().__init__(sa.create_engine(named, creator=self._connect, poolclass=sa.StaticPool))
        self._lock = threading.RLock()
        _stores.add(self)

    def purge(self) -> None:
        super().purge()
        with self._transaction() as connection:
            live = connection.scalar(sa.select(sa.func.sum(LOGS.c.revision))) or 0
            if (connection.scalar(sa.select(sa.func.count()).select_from(RECORDS)) or 0) > 2 * live:
                for statement in _COMPACT:
                    connection.exec_driver_sql(statement)
        self._scrub()

    def _connect(self) -> sqlite3.Connection:
        if self._path:
            # Chats are private, and SQLite gives its other files this one's mode. It reports any fault itself.
            with suppress(OSError):
                os.close(os.open(self._path, os.O_CREAT | os.O_EXCL, 0o600))
        connection = sqlite3.connect(self._path or ":memory:", TIMEOUT, isolation_level=None, check_same_thread=False)
        pragmas = f"PRAGMA journal_mode=WAL; PRAGMA synchronous={self._synchronous}; PRAGMA secure_delete=ON"
        deadline = time.monotonic() + TIMEOUT
        while True:
            try:
                connection.executescript(pragmas)
                return connection
            except sqlite3.OperationalError as error:
                # Switching a new file to WAL ignores the busy time-out.
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    def _after_fork(self) -> None:
        """Nothing is inherited: see `_before_fork`."""

    def _discard(self, connection: sa.Connection, epochs: list[str]) -> None:
        connection.exec_driver_sql(_BLANK, [(epoch,) for epoch in epochs])

    def _scrub(self) -> None:
        deadline = time.monotonic() + TIMEOUT
        while time.monotonic() < deadline:
            with self._connection() as connection:
                if not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                    return
            time.sleep(0.01)
        fix = "End the other program's transaction, then run: statecard sessions purge"
        raise StoreError("the data is removed, but a reader keeps copies in the WAL", place=self._place, fix=fix)

    def _begin(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    @contextmanager
    def _connection(self) -> Iterator[sa.Connection]:
        """Threads take turns on one connection, which is quicker than SQLite's own sleeping on a lock."""
        with self._lock, super()._connection() as connection:
            yield connection


_stores: weakref.WeakSet[SqliteStore] = weakref.WeakSet()
_paused: list[SqliteStore] = []


def _before_fork() -> None:
    """A child that inherits a connection believes that it holds the file's locks, and can corrupt the database."""
    for store in list(_stores):
        store._lock.acquire()
        _paused.append(store)
        if store._path:
            store.close()


def _resume() -> None:
    while _paused:
        _paused.pop()._lock.release()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_parent=_resume, after_in_child=_resume)
