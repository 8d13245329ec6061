"""Where a summariser keeps what an LLM wrote, so that a replay needs no second call."""

from __future__ import annotations

from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from contextvars import ContextVar

_notes: ContextVar[MutableMapping[str, str] | None] = ContextVar("statecard_notes", default=None)


def session_notes() -> MutableMapping[str, str] | None:
    """While a session composes a prompt, its notes: what is put here is stored with it. None at any other time."""
    return _notes.get()


@contextmanager
def noting(notes: MutableMapping[str, str]) -> Iterator[None]:
    token = _notes.set(notes)
    try:
        yield
    finally:
        _notes.reset(token)
