"""Columns for a terminal, in which users' text stays text."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rich.cells import cell_len


def printable(text: str) -> str:
    """With every control character spelt out, so that none can move the cursor or break a line."""
    return "".join(char if char.isprintable() else char.encode("unicode_escape").decode() for char in text)


def columns(rows: Iterable[Sequence[str]], left: int = 1) -> list[str]:
    """The first `left` columns are aligned left and the rest right. No cell is cut, however narrow the terminal."""
    cells = [list(map(printable, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(
            cell + gap if at < left else gap + cell
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
            for gap in [" " * (width - cell_len(cell))]
        ).rstrip()
        for row in cells
    ]
