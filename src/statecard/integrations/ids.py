"""The headers with which a request names its session, the same through the wrapper and the proxy."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Self
from urllib.parse import quote, unquote_to_bytes
from uuid import UUID

PREFIX = "x-statecard-"


def ids(
    session: str | int | UUID | None = None,
    *,
    user: str | int | UUID | None = None,
    request: str | int | UUID | None = None,
    now: datetime | str | None = None,
    bypass: bool = False,
) -> dict[str, str]:
    """Headers for `extra_headers=`. `now` is the user's local time, and `bypass` sends this request as it is."""
    given = {"session": session, "user": user, "request": request, "now": now, "bypass": "1" if bypass else None}
    return {PREFIX + name: quote(str(value), safe="@:+") for name, value in given.items() if value is not None}


@dataclass(frozen=True, slots=True)
class Caller:
    session: str | None = None
    user: str | None = None
    request: str | None = None
    now: str | None = None
    bypass: bool = False
    retry: bool = False
    """Whether the client says that it has sent this before."""
    tenant: str = ""
    """Stands before the session's and the user's id, to keep different keys' apart."""

    @classmethod
    def of(cls, headers: Mapping[str, str], tenant: str = "") -> Self:
        """`headers` is looked up in lower case."""

        def read(name: str, before: str = "") -> str | None:
            value = headers.get(PREFIX + name, "").strip().encode("latin-1", "backslashreplace")
            return before + unquote_to_bytes(value).decode(errors="backslashreplace") if value else None

        bypass = (read("bypass") or "0").lower() not in ("0", "false", "no", "off")
        retry = headers.get("x-stainless-retry-count", "0") != "0"
        return cls(read("session", tenant), read("user", tenant), read("request"), read("now"), bypass, retry, tenant)
