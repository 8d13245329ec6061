"""The seam for a summariser that writes in its own words. Without one, the summary is an extract."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from statecard.history import Turn


class Summariser(Protocol):
    def summarise(self, turns: Sequence[Turn], extract: str, limit: int) -> str:
        """Text of at most `limit` tokens that stands for `turns`, in place of their extractive summary `extract`.

        It is called only at a step. `Turn.key` tells which of the turns an earlier summary already covers. The same
        arguments must give the same text. If it raises or runs over the limit, the extract is sent.
        """
