"""Every error that statecard raises on purpose gives the place, the problem and the fix."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager


class StatecardError(Exception):
    """The root of our errors. The command line prints one as a single message and exits with status 2."""

    def __init__(self, problem: str, *, place: str = "", fix: str = "") -> None:
        self.problem, self.place, self.fix = problem, place, fix
        sentence = f"{problem.rstrip('.')}. {fix}".rstrip()
        super().__init__(f"{place}: {sentence}" if place else sentence)


class InputError(StatecardError, ValueError):
    """A message, file or setting that cannot be used as it is."""


class SchemaError(InputError):
    """A fault in a domain schema."""


class SetupError(StatecardError):
    """A model or an optional package is missing."""


class StoreError(StatecardError):
    """The store is down, full or corrupt. Nothing that was acknowledged is lost."""


def suggest(wrong: str, known: Iterable[str]) -> str:
    """The fix for a misspelt name: the nearest known one, or else the choices."""
    names = list(known)
    if close := difflib.get_close_matches(wrong, names, n=1):
        return f"Did you mean {close[0]!r}?"
    return f"Choose from: {', '.join(names[:20])}." if names else "None is defined."


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Turn a failed import inside the block into an error that names the install command."""
    try:
        yield
    except ModuleNotFoundError as error:
        fix = f'In your clone of statecard, run: pip install ".[{extra}]"'
        raise SetupError(f"{purpose} needs the package {error.name!r}", fix=fix) from error
