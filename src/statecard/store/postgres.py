"""The store on PostgreSQL."""

from __future__ import annotations

import time

import sqlalchemy as sa

from statecard.store.base import Write
from statecard.store.sql import TIMEOUT, SqlStore, head_of

_SETUP_LOCK = 0x57A7ECA2D
_APPEND = sa.text("""
    WITH moved AS (
        UPDATE statecard_logs SET revision = :revision, updated = :updated, expires = :expires, flagged = :flagged
        WHERE name = :log AND epoch = :epoch AND revision = :old_revision AND expires > :updated
        RETURNING epoch
    )
    INSERT INTO statecard_records (epoch, position, record)
    SELECT moved.epoch, :old_revision + new.number - 1, new.record
    FROM moved, unnest(CAST(:records AS text[])) WITH ORDINALITY AS new (record, number)
""")


class PostgresStore(SqlStore):
    def __init__(self, url: str) -> None:
        parsed = sa.make_url(url).set(drivername="postgresql+psycopg")
        waits = {"connect_timeout": str(TIMEOUT), "tcp_user_timeout": str(TIMEOUT * 1000)}
        parsed = parsed.update_query_dict({name: wait for name, wait in waits.items() if name not in parsed.query})
        super().__init__(sa.create_engine(parsed, isolation_level="AUTOCOMMIT", pool_size=10, pool_timeout=TIMEOUT))

    def _write_all(self, writes: tuple[Write, ...]) -> bool:
        """Most writes add to one log, which takes one round trip this way and five in a transaction."""
        if len(writes) != 1 or (write := writes[0]).starts_log or not write.records:
            return super()._write_all(writes)
        known = {"log": write.before.name, "old_revision": write.before.revision, "records": list(write.records)}
        with self._connection() as connection:
            return connection.execute(_APPEND, head_of(write, time.time()) | known).rowcount > 0

    def _set_up(self, connection: sa.Connection) -> None:
        """Workers that start together take turns to make the tables."""
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_SETUP_LOCK)))
        super()._set_up(connection)
