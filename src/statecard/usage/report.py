"""Reads the usage log's roll-ups, so that a report takes as long for a million calls as for their days and sessions."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby
from typing import Any, Literal, NamedTuple, TypeAlias

import sqlalchemy as sa

from statecard.errors import InputError
from statecard.usage.log import UsageLog
from statecard.usage.prices import Prices
from statecard.usage.tables import DAYS, NAMES, NOBODY, SESSIONS, SUMS
from statecard.usage.totals import PRICED_BY, Totals, total

By: TypeAlias = Literal["day", "session", "model", "intent"]

_EPOCH = date(1970, 1, 1)


class Group(NamedTuple):
    name: str
    """Empty for the calls that have no session, model or intent."""
    totals: Totals
    user: str = ""
    key: int = NOBODY
    """A session's `session_key`."""


@dataclass(frozen=True, slots=True)
class Report:
    """Days are in UTC, and both ends of the period count."""

    log: UsageLog
    prices: Prices
    since: date | None = None
    until: date | None = None

    def total(self) -> Totals:
        return total(self._rows(self._sums(DAYS)), self.prices)

    def groups(self, by: By, limit: int | None = None) -> Iterator[Group]:
        """Days in order, and the rest by their tokens. Without a `limit`, sessions stream in no order."""
        if by == "session":
            return self._sessions() if limit is None else self.largest_sessions(limit)
        rows = self._rows(self._sums(DAYS, DAYS.c[by]).order_by(DAYS.c[by]))
        found = [
            Group(_day(name) if by == "day" else name, total(group, self.prices))
            for name, group in groupby(rows, lambda row: row[by])
        ]
        return iter(found[-(limit or 0) :] if by == "day" else sorted(found, key=_size)[:limit])

    def largest_sessions(self, limit: int, search: str = "") -> Iterator[Group]:
        """`search` is part of a session's id, or a user's whole id."""
        key = SESSIONS.c.session_key
        largest = sa.select(key).where(*self._period(SESSIONS)).group_by(key).order_by(_tokens().desc()).limit(limit)
        if search:
            named = NAMES.c.session.contains(search, autoescape=True) | (NAMES.c.user == search)
            largest = largest.where(key.in_(sa.select(NAMES.c.session_key).where(named)))
        keys = [row["session_key"] for row in self._rows(largest)]
        return iter(sorted(self._sessions(key.in_(keys)), key=_size))

    def tokens_per_session(self) -> dict[str, float]:
        """By day, the mean of the input and output tokens that a session used on that day."""
        day, key = SESSIONS.c.day, SESSIONS.c.session_key
        query = sa.select(day, _tokens().label("tokens"), sa.func.count(key.distinct()).label("sessions"))
        rows = self._rows(query.where(key != NOBODY, *self._period(SESSIONS)).group_by(day).order_by(day))
        return {_day(row["day"]): int(row["tokens"]) / row["sessions"] for row in rows}

    def unpriced(self) -> list[str]:
        """The models that were billed for and have no price."""
        rows = list(self._rows(self._sums(DAYS)))
        models = {row["model"] for row in rows if row["full_tokens"]}
        models |= {row["llm_model"] for row in rows if row["llm_input_tokens"]}
        return sorted(model for model in models if not self.prices.of(model))

    def _sessions(self, *conditions: sa.ColumnElement[bool]) -> Iterator[Group]:
        sums = self._sums(SESSIONS, SESSIONS.c.session_key).where(*conditions).subquery()
        named = sums.outerjoin(NAMES, sums.c.session_key == NAMES.c.session_key)
        rows = self._rows(
            sa.select(sums, NAMES.c.session, NAMES.c.user).select_from(named).order_by(sums.c.session_key)
        )
        for (key, session, user), group in groupby(rows, lambda row: (row["session_key"], row["session"], row["user"])):
            yield Group(session or "", total(group, self.prices), user or "", key)

    def _sums(self, table: sa.Table, *keys: sa.Column[Any]) -> sa.Select[Any]:
        apart = dict.fromkeys([*keys, *(table.c[name] for name in PRICED_BY)])
        # PostgreSQL sums integers as decimals.
        sums = [sa.cast(sa.func.sum(table.c[name]), table.c[name].type).label(name) for name in SUMS]
        return sa.select(*apart, *sums).where(*self._period(table)).group_by(*apart)

    def _period(self, table: sa.Table) -> Iterator[sa.ColumnElement[bool]]:
        if self.since:
            yield table.c.day >= (self.since - _EPOCH).days
        if self.until:
            yield table.c.day <= (self.until - _EPOCH).days

    def _rows(self, query: sa.Executable) -> Iterator[sa.RowMapping]:
        with self.log.connect() as connection:
            yield from connection.execution_options(yield_per=1000).execute(query).mappings()


def open_existing(address: str) -> UsageLog:
    """A mistyped path is an error here, where `UsageLog` would start a new log."""
    path = address.removeprefix("sqlite:///").partition("?")[0] if address.startswith("sqlite:") else address
    if "://" not in path and not os.path.isfile(os.path.expanduser(path)):
        fix = "Give the file that statecard serve --usage-log, or wrap(usage_log=...), writes."
        raise InputError("there is no such usage log", place=path, fix=fix)
    return UsageLog(address)


def _tokens() -> sa.ColumnElement[int]:
    return sa.func.sum(SESSIONS.c.input_tokens + SESSIONS.c.output_tokens)


def _day(number: int) -> str:
    return (_EPOCH + timedelta(number)).isoformat()


def _size(group: Group) -> tuple[int, str]:
    return -(group.totals.input_tokens + group.totals.output_tokens), group.name
