"""The usage log: a SQL database that a background thread of each worker appends to."""

from __future__ import annotations

import atexit
import hashlib
import json
import logging
import os
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import fields, replace
from os import PathLike
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa

from statecard.errors import InputError, StoreError, needs_extra
from statecard.usage import tables
from statecard.usage.record import Usage
from statecard.usage.tables import CALLS, DAYS, FORGOTTEN, NAMES, NOBODY, SESSIONS, STATE, SUMS

if TYPE_CHECKING:
    from statecard.durable.erasure import Forgotten

_PAUSE = 0.2
"""Seconds for which calls gather before they are written together."""
_MOST_WAITING = 100_000
_LONGEST_CALL = 3600
"""Seconds after a user is forgotten in which another worker may still write one of their earlier calls."""
_LONGEST_ID = 1024
_SETUP_TRIES = 5
_LOOKUP = 500
_FIELDS = [field.name for field in fields(Usage)]
_REWRITE_NAMES = (
    "CREATE TEMP TABLE names AS SELECT * FROM statecard_usage_names",
    "DELETE FROM statecard_usage_names",
    "INSERT INTO statecard_usage_names SELECT * FROM names",
    "DROP TABLE names",
)


class UsageLog:
    """Opens or makes the log at a SQLite file's path or any SQLAlchemy URL. Safe across threads and workers."""

    def __init__(self, address: str | PathLike[str]) -> None:
        self.engine = _engine(os.fspath(address))
        self.place = self.engine.url.set(query={}).render_as_string(hide_password=True)
        self._waiting: deque[Usage] = deque(maxlen=_MOST_WAITING)
        self._writing, self._starting = threading.RLock(), threading.Lock()
        self._writer: threading.Timer | None = None
        self._pid = os.getpid()
        self._set_up()
        atexit.register(self._try_flush)

    def add(self, usage: Usage) -> None:
        """Have it written soon, or at exit. This never waits for the database and never raises."""
        with self._starting:
            if self._pid != os.getpid():
                self._pid, self._writer, self._writing = os.getpid(), None, threading.RLock()
                self._waiting.clear()
                self.engine.dispose(close=False)
            self._waiting.append(usage)
            if self._writer is None:
                self._writer = threading.Timer(_PAUSE, self._write_waiting)
                with suppress(RuntimeError):  # The interpreter is exiting, and will flush.
                    self._writer.start()

    def flush(self) -> None:
        """Write what is waiting. If that fails, it goes on waiting."""
        with self._writing:
            batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
            try:
                self.write(batch)
            except StoreError:
                self._waiting.extendleft(reversed(batch))
                raise

    def write(self, calls: Sequence[Usage]) -> None:
        """Write now, all or none."""
        if not calls:
            return
        with self._transaction() as connection:
            latest = sa.select(FORGOTTEN.c.user_key, sa.func.max(FORGOTTEN.c.time)).group_by(FORGOTTEN.c.user_key)
            forgotten = dict(connection.execute(latest).all())
            rows = [
                _row(_nameless(call) if forgotten and call.time <= forgotten.get(_key(call.user), 0) else call)
                for call in calls
            ]
            connection.execute(CALLS.insert(), rows)
            names = {(row["session_key"],): row for row in rows if row["session_key"] != NOBODY}
            if new := names.keys() - _existing(connection, NAMES, names):
                connection.execute(NAMES.insert(), [names[key] for key in new])
            _add_up(connection, DAYS, rows)
            _add_up(connection, SESSIONS, rows)

    def read(self, *conditions: sa.ColumnElement[bool]) -> Iterator[Usage]:
        """The calls that meet `conditions`, which are on the columns of `CALLS` and `NAMES`, oldest first."""
        self.flush()
        named = CALLS.outerjoin(NAMES, CALLS.c.session_key == NAMES.c.session_key)
        columns = [CALLS.c[name] if name in CALLS.c else NAMES.c[name] for name in _FIELDS]
        query = sa.select(*columns).select_from(named).where(*conditions).order_by(CALLS.c.time)
        flags = [field.name for field in fields(Usage) if field.type == "bool"]
        with self.connect() as connection:
            for row in connection.execution_options(yield_per=1000).execute(query).mappings():
                yield Usage(**{**row, **{flag: bool(row[flag]) for flag in flags}})

    def forget(self, forgotten: Forgotten) -> None:
        """An eraser for `Pipeline.erasers`. The user's calls keep their counts, and lose their ids."""
        self.flush()
        theirs = sa.select(NAMES.c.session_key).where(NAMES.c.user == forgotten.user)
        with self._transaction() as connection:
            connection.execute(FORGOTTEN.delete().where(FORGOTTEN.c.time < time.time() - _LONGEST_CALL))
            connection.execute(FORGOTTEN.insert(), {"user_key": _key(forgotten.user), "time": time.time()})
            connection.execute(
                CALLS.update().where(CALLS.c.session_key.in_(theirs)).values(session_key=NOBODY, trace_id=None)
            )
            removed = connection.execute(SESSIONS.select().where(SESSIONS.c.session_key.in_(theirs))).mappings().all()
            connection.execute(SESSIONS.delete().where(SESSIONS.c.session_key.in_(theirs)))
            _add_up(connection, SESSIONS, ({**row, "session_key": NOBODY} for row in removed))
            connection.execute(NAMES.delete().where(NAMES.c.user == forgotten.user))
            if removed and self._is_sqlite:
                # SQLite leaves copies of the rows that it has moved between pages, until those pages are freed.
                for statement in _REWRITE_NAMES:
                    connection.exec_driver_sql(statement)
        if self._is_sqlite:
            with self.connect() as connection:
                if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                    fix = "End the other program's transaction, then forget the user again."
                    raise StoreError(
                        "the ids are removed, but a reader keeps copies in the WAL", place=self.place, fix=fix
                    )

    def close(self) -> None:
        self._try_flush()
        atexit.unregister(self._try_flush)
        self.engine.dispose()

    @contextmanager
    def connect(self) -> Iterator[sa.Connection]:
        """A connection whose faults are `StoreError`s."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except sa.exc.SQLAlchemyError as error:
            cause = str(getattr(error, "orig", None) or type(error).__name__).splitlines()[0]
            fix = "Check that the database can be reached and written, then try again."
            raise StoreError(f"the usage log failed: {cause}", place=self.place, fix=fix) from None

    @property
    def _is_sqlite(self) -> bool:
        return self.engine.dialect.name == "sqlite"

    @contextmanager
    def _transaction(self) -> Iterator[sa.Connection]:
        with self._writing, self.connect() as connection:
            # Writers take turns on this row, so that two never start the same row of a roll-up.
            connection.execute(STATE.update().values(version=STATE.c.version))
            yield connection
            connection.commit()

    def _set_up(self) -> None:
        """Workers that start together race to make the tables, and the losers try again."""
        for tries_left in reversed(range(_SETUP_TRIES)):
            try:
                with self.connect() as connection:
                    tables.TABLES.create_all(connection)
                    if (version := connection.scalar(sa.select(STATE.c.version))) is None:
                        connection.execute(STATE.insert(), {"version": (version := tables.FORMAT)})
                    connection.commit()
                break
            except StoreError:
                if not tries_left:
                    raise
                time.sleep(0.1)
        if version != tables.FORMAT:
            problem = f"the usage log has format {version}, and this statecard reads format {tables.FORMAT}"
            raise StoreError(problem, place=self.place, fix="Upgrade statecard, or start a new log.")

    def _write_waiting(self) -> None:
        with self._starting:
            self._writer = None
        self._try_flush()

    def _try_flush(self) -> None:
        try:
            self.flush()
        except StoreError as error:
            logging.getLogger(__name__).warning("%d calls are not written yet: %s", len(self._waiting), error)


def _engine(address: str) -> sa.Engine:
    try:
        url = sa.make_url(address) if "://" in address else sa.URL.create("sqlite", database=address)
        if url.drivername in ("postgres", "postgresql"):
            with needs_extra("postgres", "a usage log in PostgreSQL"):
                return sa.create_engine(url.set(drivername="postgresql+psycopg"), pool_pre_ping=True)
        if url.get_backend_name() != "sqlite":
            return sa.create_engine(url, pool_pre_ping=True)
        if url.database in (None, "", ":memory:"):
            raise ValueError
    except (sa.exc.ArgumentError, ValueError):
        fix = "Give a file such as usage.db, or a URL such as postgresql://user@localhost/chat."
        raise InputError("this is not the address of a usage log", place="usage_log", fix=fix) from None
    path = os.path.abspath(os.path.expanduser(str(url.database)))
    with suppress(OSError):  # The ids are private. SQLite reports any fault itself.
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
    engine = sa.create_engine(url.set(database=path), connect_args={"timeout": 30})
    pragmas = "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA secure_delete=ON"
    sa.event.listen(engine, "connect", lambda connection, _: connection.executescript(pragmas))
    return engine


def _key(*names: str | None) -> int:
    return int.from_bytes(hashlib.blake2b(json.dumps(names).encode(), digest_size=8).digest()) >> 1


def _nameless(call: Usage) -> Usage:
    return replace(call, session=None, user=None, trace_id=None)


def _row(call: Usage) -> dict[str, Any]:
    row: dict[str, Any] = {
        name: int(value) if isinstance(value := getattr(call, name), bool) else value for name in _FIELDS
    }
    # These are a caller's text, and one that the database refused would hold up every later call.
    for name, length in (("model", tables.NAME_LENGTH), ("session", _LONGEST_ID), ("user", _LONGEST_ID)):
        row[name] = row[name] and row[name][:length].replace("\0", "").encode(errors="replace").decode()
    key = _key(call.session, call.user) if call.session or call.user else NOBODY
    return row | {"session_key": key, "day": int(call.time // tables.DAY), "calls": 1, "errors": int(bool(call.error))}


def _existing(connection: sa.Connection, table: sa.Table, keys: Iterable[tuple[Any, ...]]) -> set[tuple[Any, ...]]:
    """The table's keys that start as one of `keys` does."""
    firsts, columns = list({key[0] for key in keys}), list(table.primary_key)
    chunks = (firsts[at : at + _LOOKUP] for at in range(0, len(firsts), _LOOKUP))
    return {
        tuple(row) for chunk in chunks for row in connection.execute(sa.select(*columns).where(columns[0].in_(chunk)))
    }


def _add_up(connection: sa.Connection, table: sa.Table, rows: Iterable[dict[str, Any]]) -> None:
    names = [column.name for column in table.primary_key]
    groups: dict[tuple[Any, ...], list[list[float]]] = {}
    for row in rows:
        groups.setdefault(tuple(row[name] for name in names), []).append([row[name] for name in SUMS])
    totals = {
        key: dict(zip((*names, *SUMS), (*key, *map(sum, zip(*group, strict=True))), strict=True))
        for key, group in groups.items()
    }
    existing = _existing(connection, table, totals)
    if new := [total for key, total in totals.items() if key not in existing]:
        connection.execute(table.insert(), new)
    if more := [{f"_{name}": value for name, value in totals[key].items()} for key in existing & totals.keys()]:
        grow = table.update().values({name: table.c[name] + sa.bindparam(f"_{name}") for name in SUMS})
        connection.execute(grow.where(*(table.c[name] == sa.bindparam(f"_{name}") for name in names)), more)
