"""The store protocol: append-only logs with a revision. A store never looks inside a record."""

from __future__ import annotations

import hashlib
import json
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from statecard.errors import StoreError


@dataclass(frozen=True, slots=True)
class Cursor:
    """How much of a log its holder has. With only a name, it says that there is no such log."""

    name: str
    epoch: str = ""
    """Random, and new whenever a log is made or replaced, so that no copy of an erased log passes for current."""
    revision: int = 0
    """The number of records."""


@dataclass(frozen=True, slots=True)
class Log:
    cursor: Cursor
    records: Sequence[str] = ()
    updated: float = 0.0
    """When it was last written, in seconds since 1970."""


@dataclass(frozen=True, slots=True)
class Write:
    """Records for the end of a log that still stands at `before`. With no records, it only checks and renews."""

    before: Cursor
    owner: str
    records: Sequence[str] = ()
    lifetime: float | None = None
    """Seconds from now after which the log is gone. None keeps it."""
    flagged: bool = False
    replace: bool = False
    """Erase the earlier records."""
    new_epoch: str = field(default_factory=lambda: secrets.token_hex(12))

    @property
    def after(self) -> Cursor:
        if self.starts_log:
            return Cursor(self.before.name, self.new_epoch, len(self.records))
        return Cursor(self.before.name, self.before.epoch, self.before.revision + len(self.records))

    @property
    def starts_log(self) -> bool:
        return self.replace or not self.before.epoch


class Store(Protocol):
    """Every method is safe across threads and processes, and raises `StoreError` when the store fails."""

    def read(self, *cursors: Cursor) -> list[Log]:
        """For each log, the records after the cursor, or all of them where the epoch has changed."""

    def write(self, *writes: Write) -> bool:
        """Do all of the writes, or none and return False where a log has moved on."""

    def scan(self, prefix: str, *, owner: str | None = None, flagged: bool = False) -> Iterator[Log]:
        """The logs whose names start with `prefix`, each with its first record only."""

    def erase(self, owner: str, name: str | None = None) -> None:
        """Remove an owner's logs, or one of them, as thoroughly as the store can."""

    def purge(self) -> None:
        """Reclaim what has expired. No expired log is served, whether or not this has run."""

    def close(self) -> None: ...


def digest(*parts: object) -> str:
    """Names and owners are digests, so that all identity is in the records and goes when they do."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:32]


def checked(given: Cursor, log: Log) -> Log:
    """`log`, once it is known to hold every record that its revision counts."""
    start = given.revision if given.epoch == log.cursor.epoch else 0
    if start + len(log.records) != log.cursor.revision or not all(isinstance(r, str) for r in log.records):
        raise corrupt(given.name, "records are missing")
    return log


def corrupt(place: str, problem: str) -> StoreError:
    return StoreError(f"the store is corrupt: {problem}", place=place, fix="Restore it from a backup.")
