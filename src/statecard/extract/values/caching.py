"""One message is read for several domains, so the work that needs no schema is kept for a while."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

from statecard.volatile import text_cache

T = TypeVar("T")

_ENTRIES, _LENGTH = 512, 2_000


def by_text(read: Callable[[str], T]) -> Callable[[str], T]:
    """Cache a function of a text. Long texts are left out, which bounds the cache in bytes as well as in entries."""
    cached = text_cache(_ENTRIES)(read)
    return wraps(read)(lambda text: cached(text) if len(text) <= _LENGTH else read(text))
