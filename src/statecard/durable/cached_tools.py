"""Wraps a tool so that its reads are cached for one user, and its writes outdate them."""

from __future__ import annotations

import asyncio
import functools
import inspect
import json
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar, cast

from statecard.card.state import Json
from statecard.durable.keeper import Address, Draft, Keeper
from statecard.errors import InputError, StoreError, suggest
from statecard.extract.tools import is_error, loaded
from statecard.memory.caches import Cache
from statecard.store.records import Cached, Wrote, canonical

if TYPE_CHECKING:
    from statecard.schema.model import Tool

F = TypeVar("F", bound=Callable[..., Any])


def cached_tool(function: F, name: str, keeper: Keeper, address: Address) -> F:
    tools = {each: tool for domain in keeper.scribe.domains.values() for each, tool in domain.tools.items()}
    if name not in tools:
        raise InputError(f"no schema has a tool named {name!r}", place="tools", fix=suggest(name, tools))
    signature = inspect.signature(function)

    def run(args: tuple[Any, ...], kwargs: dict[str, Any]) -> _Run:
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        return _Run(keeper, address, tools[name], _plain([name, bound.arguments]))

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        if hit := (this := run(args, kwargs)).before():
            return hit.value
        result = _FAILED
        try:
            return (result := function(*args, **kwargs))
        finally:
            this.after(result)

    @functools.wraps(function)
    async def acall(*args: Any, **kwargs: Any) -> Any:
        if hit := await asyncio.to_thread((this := run(args, kwargs)).before):
            return hit.value
        result = _FAILED
        try:
            return (result := await function(*args, **kwargs))
        finally:
            await asyncio.to_thread(this.after, result)

    return cast("F", acall if inspect.iscoroutinefunction(function) else call)


_FAILED: Any = object()


class _Run:
    """One call. Arguments that are not JSON give no `key`, and such a call is never cached."""

    def __init__(self, keeper: Keeper, address: Address, tool: Tool, key: str | None) -> None:
        self._keeper, self._address, self._tool, self._key = keeper, address, tool, key
        self._cache: Cache | None = None

    def before(self) -> Cached | None:
        if self._tool.effect == "write":
            # If this fails the tool does not run, since stale reads would outlive it.
            self._outdate()
        elif self._tool.cache and self._key:
            try:
                memory = self._keeper.change(self._address, _with_memory).memory
                self._cache = Cache(self._keeper.store, self._address.owner, memory)
                return self._cache.get(self._key)
            except StoreError as error:
                logging.getLogger(__name__).warning("The tool cache was skipped: %s", error)
        return None

    def after(self, result: Json) -> None:
        if self._tool.effect == "write":
            # Again, for a read that was cached while the write ran. The caller must get its result whatever happens.
            with suppress(StoreError):
                self._outdate()
        elif self._cache and self._tool.cache and _is_cacheable(result):
            self._cache.put(self._key, result, self._tool.cache)

    def _outdate(self) -> None:
        self._keeper.change(self._address, lambda draft: draft.remember(Wrote()))


def _with_memory(draft: Draft) -> Draft:
    """The cache's keys hold the memory's epoch, so it must have one."""
    if not draft.memory.cursor.epoch:
        draft.remember(Wrote())
    return draft


def _is_cacheable(result: Any) -> bool:
    """Not an error, and JSON gives an equal value back."""
    text = _plain(result)
    return bool(text and json.loads(text) == result) and not is_error(loaded(result) if type(result) is str else result)


def _plain(value: Any) -> str | None:
    try:
        return canonical(value).encode().decode()
    except (TypeError, ValueError):
        return None
