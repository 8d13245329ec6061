"""What the framework adapters share: trim a history of the framework's own objects, and never fail the run."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from statecard.card.state import Json
from statecard.errors import StatecardError
from statecard.history import Message
from statecard.integrations.api import SOURCE
from statecard.pipeline import Pipeline

T = TypeVar("T")


def or_original(original: Sequence[T], shorten: Callable[[], list[T]]) -> list[T]:
    try:
        return shorten()
    except Exception as error:
        report("the history is sent as it is", error)
        return list(original)


def report(what: str, error: Exception) -> None:
    """Any error but ours may quote the user, so only its kind is logged."""
    logging.getLogger("statecard").warning(
        "%s: %s", what, error if isinstance(error, StatecardError) else type(error).__name__
    )


def trimmed(
    pipeline: Pipeline,
    objects: Sequence[T],
    as_message: Callable[[T], Message],
    rewrite: Callable[[T | None, Json], T],
) -> Iterator[T]:
    """The objects that are kept, themselves where they are unchanged.

    `rewrite` gives an object new content or, given None, makes a user message.
    """
    history = [{**as_message(one), SOURCE: at} for at, one in enumerate(objects)]
    for message in pipeline.prepare(history).messages:
        at, content = message.get(SOURCE), message.get("content")
        if at is None:
            yield rewrite(None, content)
        else:
            yield objects[at] if content == history[at].get("content") else rewrite(objects[at], content)
