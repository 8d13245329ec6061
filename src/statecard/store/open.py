"""From an address to a store. Drivers are imported here, on first use."""

from __future__ import annotations

from statecard.errors import InputError, needs_extra
from statecard.store.base import Store
from statecard.store.fronted import FrontedStore

_EXAMPLES = "Give one such as sqlite:///chat.db, redis://localhost:6379/0 or postgresql://user@localhost/chat."
_CACHE_TIMEOUT = 0.5


def open_store(url: str, cache: str | None = None) -> Store:
    """Connects on first use. `cache` is the address of a Redis that keeps live sessions in front of the store."""
    store = _open(url, "store")
    return FrontedStore(_open(cache, "store_cache"), store) if cache else store


def _open(url: str, option: str) -> Store:
    scheme = url.partition("://")[0].partition("+")[0] if "://" in url else ""
    try:
        if scheme in ("redis", "rediss", "unix"):
            with needs_extra("redis", "a Redis store"):
                from statecard.store.redis import RedisStore
            return RedisStore(url, _CACHE_TIMEOUT) if option == "store_cache" else RedisStore(url)
        if option == "store_cache":
            raise InputError(
                "only Redis can be a cache", place=option, fix="Give one such as redis://localhost:6379/0."
            )
        if scheme == "sqlite":
            from statecard.store.sqlite import SqliteStore

            return SqliteStore(url)
        if scheme in ("postgresql", "postgres"):
            from statecard.store.postgres import PostgresStore

            with needs_extra("postgres", "a PostgreSQL store"):
                return PostgresStore(url)
    except InputError:
        raise
    except ValueError:
        pass
    # The address is not quoted, since it may hold a password.
    raise InputError("this is not the address of a store", place=option, fix=_EXAMPLES)
