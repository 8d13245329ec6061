"""The facts in a text that need no schema: dates, times, amounts, numbers, addresses and ids."""

from __future__ import annotations

from typing import Any

from statecard.extract.values.caching import by_text
from statecard.extract.values.dates_en import ENGLISH_DATES
from statecard.extract.values.dates_zh import CHINESE_DATES
from statecard.extract.values.folding import fold
from statecard.extract.values.grammar import Grammar, cues_of
from statecard.extract.values.identifiers import EMAILS, IDS, PHONES
from statecard.extract.values.mention import Kind, Mention, without_overlaps
from statecard.extract.values.money import MONEY
from statecard.extract.values.neighbours import with_neighbours
from statecard.extract.values.numbers import NUMBERS, ORDINALS
from statecard.extract.values.times import TIMES

# Of two matches that overlap the longer wins, and at equal length the one that stands first here.
_GRAMMARS: tuple[tuple[Kind, Grammar[Any]], ...] = (
    ("email", EMAILS),
    ("date", ENGLISH_DATES),
    ("date", CHINESE_DATES),
    ("time", TIMES),
    ("money", MONEY),
    ("phone", PHONES),
    ("id", IDS),
    ("ordinal", ORDINALS),
    ("number", NUMBERS),
)


def kinds(text: str) -> tuple[tuple[int, int, str], ...]:
    """The start, end and kind of each fact, in text order. No two overlap."""
    return tuple((each.start, each.end, each.kind) for each in mentions(text))


@by_text
def mentions(text: str) -> tuple[Mention, ...]:
    """Each fact with its meaning, in text order. No two overlap."""
    folded = fold(text)
    cues = cues_of(folded)
    candidates = [
        Mention(start, end, kind, meaning)
        for kind, grammar in _GRAMMARS
        for start, end, meaning in grammar.matches(folded, cues)
    ]
    return tuple(with_neighbours(folded, without_overlaps(candidates, len(text))))
