"""What a prompt costs when the provider has the one before it in its cache."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from statecard.history import Message
from statecard.prompt.settings import Settings


def billed(
    sent: Sequence[Message], previous: Sequence[Message], count: Callable[[Message], int], settings: Settings
) -> float:
    """In tokens at the full price. The cache is always warm, holds whole messages, and costs nothing to write."""
    shared = 0
    for message, earlier in zip(sent, previous, strict=False):
        if message != earlier:
            break
        shared += count(message)
    cached = shared if shared >= settings.cache_minimum else 0
    return sum(map(count, sent)) - cached * (1 - settings.cache_price)
