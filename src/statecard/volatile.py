"""Keeps track of the caches in this process that hold users' text, so that `forget` can empty them."""

from __future__ import annotations

import functools
import threading
import weakref
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_caches: weakref.WeakSet[Any] = weakref.WeakSet()
_lock = threading.Lock()


def text_cache(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`functools.lru_cache` for a function that is given or returns users' text."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        return cast("Callable[P, T]", track(functools.lru_cache(size)(function)))

    return decorate


def track(cache: T) -> T:
    """Have `clear_all` call `cache.cache_clear()` for as long as the cache lives."""
    with _lock:
        _caches.add(cache)
    return cache


def clear_all() -> None:
    with _lock:
        caches = list(_caches)
    for cache in caches:
        cache.cache_clear()
