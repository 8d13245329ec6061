"""Decides whether a turn reaches back for something, and for what."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from statecard.history import Turn
from statecard.trim.pieces import Piece
from statecard.trim.recall import Passage, Search
from statecard.trim.terms import is_question

_LONGEST_QUERY = 2000
_SIMILAR, _CLOSE = 0.3, 0.42
_MENTIONS = 2
_TOP = 3


@dataclass(frozen=True, slots=True)
class Wanted:
    passages: tuple[Passage, ...] = ()
    """Best first."""
    is_urgent: bool = False
    """Whether they are worth a prompt that the provider has not cached."""
    failures: tuple[str, ...] = ()


def wanted(turn: Turn, search: Search, cut: int, shown: Collection[Piece], most: int) -> Wanted:
    """The passages before `cut` that the turn asks about or mentions, where `shown` does not hold them already."""
    if turn.reading and turn.reading.updates and not turn.reading.fallback:
        return Wanted()
    text = turn.text[-_LONGEST_QUERY:]
    asks = is_question(text)
    matches = search.find(text, by_meaning=asks)
    failures = ("recall by meaning: no embedding model",) * matches.lacks_model
    best = matches.best(most)

    def is_hidden(place: int) -> bool:
        passage = matches.passages[place]
        return passage.source.turn < cut and not all(piece in shown for piece in passage.pieces)

    top = [place for place in best[:_TOP] if is_hidden(place)]
    similarity = max((matches.similarities[place] for place in top), default=0)
    if asks and similarity >= _SIMILAR:
        places = [place for place in best if matches.passages[place].source.turn < cut]
    else:
        places = [place for place in top if matches.has_rare_word[place]][:_MENTIONS]
    return Wanted(tuple(matches.passages[place] for place in places), asks and similarity >= _CLOSE, failures)
