"""The usage log's tables. The two roll-ups are written with the calls, so a report need not read every call."""

from __future__ import annotations

from dataclasses import fields
from typing import Any

import sqlalchemy as sa

from statecard.usage.record import Usage

FORMAT = 1
DAY = 86_400
NAME_LENGTH = 200
NOBODY = 0
"""The `session_key` of a call with no session and no user, or of a forgotten user's."""

_NAME = sa.String(NAME_LENGTH)
_TYPES: dict[object, Any] = {"int": sa.BigInteger, "bool": sa.SmallInteger, "float": sa.Double}
_COUNTS = {field.name: _TYPES[field.type] for field in fields(Usage) if field.type in _TYPES and field.name != "time"}
SUMS = ("calls", "errors", *_COUNTS)
"""The columns of a roll-up that add up. A flag becomes a count."""

TABLES = sa.MetaData()


def _roll_up(name: str, **keys: Any) -> sa.Table:
    """`day` counts UTC days since 1970."""
    return sa.Table(
        name,
        TABLES,
        *(sa.Column(key, kind, primary_key=True, autoincrement=False) for key, kind in keys.items()),
        *(sa.Column(name, sa.Double if _COUNTS.get(name) is sa.Double else sa.BigInteger) for name in SUMS),
        sqlite_with_rowid=False,
    )


CALLS = sa.Table(
    "statecard_usage",
    TABLES,
    sa.Column("time", sa.Double, nullable=False, index=True),
    sa.Column("session_key", sa.BigInteger, nullable=False, index=True),
    *(sa.Column(name, _NAME) for name in ("trace_id", "model", "llm_model", "intent", "mode", "error")),
    *(sa.Column(name, kind, nullable=False) for name, kind in _COUNTS.items()),
    sa.Column("plan", sa.Text),
)
NAMES = sa.Table(
    "statecard_usage_names",
    TABLES,
    sa.Column("session_key", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("session", sa.Text),
    sa.Column("user", sa.Text),
)
DAYS = _roll_up("statecard_usage_days", day=sa.Integer, model=_NAME, llm_model=_NAME, intent=_NAME, mode=_NAME)
SESSIONS = _roll_up(
    "statecard_usage_sessions", session_key=sa.BigInteger, day=sa.Integer, model=_NAME, llm_model=_NAME, mode=_NAME
)
sa.Index("statecard_usage_by_day", *SESSIONS.c["day", "session_key", "input_tokens", "output_tokens"])
FORGOTTEN = sa.Table(
    "statecard_usage_forgotten",
    TABLES,
    sa.Column("user_key", sa.BigInteger, nullable=False),
    sa.Column("time", sa.Double, nullable=False),
)
STATE = sa.Table("statecard_usage_format", TABLES, sa.Column("version", sa.Integer, primary_key=True))
