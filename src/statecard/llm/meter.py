"""Counts the LLM tier's own tokens, so that the usage log can keep them apart."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(slots=True)
class Spent:
    model: str = ""
    input_tokens: int = 0
    output_tokens: int = 0


_spent: ContextVar[Spent | None] = ContextVar("statecard_spent", default=None)


@contextmanager
def metering(spent: Spent) -> Iterator[Spent]:
    """Add to `spent` what the LLM tier uses inside the block."""
    token = _spent.set(spent)
    try:
        yield spent
    finally:
        _spent.reset(token)


def charge(model: str, input_tokens: int, output_tokens: int) -> None:
    if spent := _spent.get():
        spent.model = model
        spent.input_tokens += input_tokens
        spent.output_tokens += output_tokens
