"""Usage as CSV, for a spreadsheet."""

from __future__ import annotations

import csv
from collections.abc import Iterable
from typing import IO

from statecard.usage.report import By, Group
from statecard.usage.totals import FIGURES

_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
_DIGITS_KEPT = 11
"""A spreadsheet shows a longer number as 1.23E+11, and rounds it past fifteen digits."""


def write_csv(groups: Iterable[Group], by: By, file: IO[str]) -> None:
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([by, *["user"] * (by == "session"), *FIGURES])
    for group in groups:
        names = [group.name, group.user] if by == "session" else [group.name]
        figures = (getattr(group.totals, name) for name in FIGURES)
        writer.writerow([*map(_as_text, names), *(figure and round(figure, 6) for figure in figures)])


def _as_text(name: str) -> str:
    """Ids and models are the caller's text. An apostrophe keeps a spreadsheet from running or rounding one."""
    is_altered_number = name.isdecimal() and (len(name) > _DIGITS_KEPT or (len(name) > 1 and name[0] == "0"))
    is_formula = name.lstrip().startswith(_FORMULA_SIGNS) or name.startswith(("\t", "\r", "\n"))
    return f"'{name}" if is_formula or is_altered_number else name
