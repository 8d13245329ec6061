"""The front of a prompt: the newest user message and all before it, under the budget."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from statecard.prompt.result import Fate


@dataclass(frozen=True, slots=True)
class Front:
    cut: int = 0
    """The first turn that is sent as it is."""
    opening: str = ""
    """Goes before that turn."""
    preface: str = ""
    """Goes before the newest user message."""
    ceiling: int | None = None
    """The budget, where the grace allowance has raised it."""
    stepped: bool = False
    fates: Mapping[int, Fate] = field(default_factory=dict)
    needs_confirmation: str | None = None
    failures: tuple[str, ...] = ()
