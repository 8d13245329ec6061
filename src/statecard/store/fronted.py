"""A cache of live sessions in front of the store of record."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta

from statecard.errors import StoreError
from statecard.store.base import Cursor, Log, Store, Write


class FrontedStore:
    """The cache is never trusted: the record confirms each copy, and sends only what the copy lacks.

    So a cache that is stale, flushed or down changes the speed and nothing else.
    """

    def __init__(self, cache: Store, record: Store, lifetime: timedelta = timedelta(minutes=30)) -> None:
        self._cache, self._record, self._lifetime = cache, record, lifetime.total_seconds()

    def read(self, *cursors: Cursor) -> list[Log]:
        copies: dict[str, Log] = {}
        if cold := [cursor for cursor in cursors if not cursor.epoch]:
            with _optional():
                copies = {log.cursor.name: log for log in self._cache.read(*cold)}
        logs = self._record.read(*(copies[c.name].cursor if c.name in copies else c for c in cursors))
        return [_joined(copies.get(log.cursor.name), log) for log in logs]

    def write(self, *writes: Write) -> bool:
        if not self._record.write(*writes):
            return False
        for write in writes:
            with _optional():
                self._mirror(replace(write, lifetime=min(write.lifetime or self._lifetime, self._lifetime)))
        return True

    def scan(self, prefix: str, *, owner: str | None = None, flagged: bool = False) -> Iterator[Log]:
        return self._record.scan(prefix, owner=owner, flagged=flagged)

    def erase(self, owner: str, name: str | None = None) -> None:
        """Fails before it starts where the cache is down, so that erasing can be done again in full."""
        for store in (self._cache, self._record, self._cache):
            store.erase(owner, name)

    def purge(self) -> None:
        self._record.purge()
        self._cache.purge()

    def close(self) -> None:
        self._cache.close()
        self._record.close()

    def _mirror(self, write: Write) -> None:
        if self._cache.write(write):
            return
        # The copy has expired or missed a write.
        self._cache.erase(write.owner, write.before.name)
        [log] = self._record.read(Cursor(write.before.name))
        if log.cursor.epoch:
            whole = replace(write, before=Cursor(write.before.name), records=log.records, new_epoch=log.cursor.epoch)
            self._cache.write(whole)


def _joined(copy: Log | None, rest: Log) -> Log:
    if copy is None or copy.cursor.epoch != rest.cursor.epoch:
        return rest
    return replace(rest, records=[*copy.records, *rest.records])


@contextmanager
def _optional() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        logging.getLogger(__name__).warning("The session cache was skipped: %s", error)
