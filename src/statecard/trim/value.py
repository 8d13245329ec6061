"""How much a turn is likely to need the history, from 0 to 1."""

from __future__ import annotations

import re

from statecard.history import Turn
from statecard.language.words import content_words
from statecard.trim.recall import Search
from statecard.trim.terms import is_question

_REFERS_BACK = re.compile(
    r"\b(?:it|its|that|those|these|this|they|them|he|she|him|her|same|again|earlier|before|above|instead|also|too"
    r"|other|my|our|what about|how about)\b|[它他她这那也还再呢]|刚才|之前|上面|一样|我的",
    re.IGNORECASE,
)


def history_value(turn: Turn, search: Search) -> float:
    """1 for a turn that cannot stand alone, and otherwise its likeness to the nearest thing said before."""
    words = set(content_words(turn.text))
    answers = turn.setting.asked.rstrip().endswith(("?", "？")) and not is_question(turn.text)
    if len(words) < 2 or answers or _REFERS_BACK.search(turn.text) or (turn.reading and turn.reading.updates):
        return 1.0
    matches = search.find(turn.text)
    if matches.lacks_model:
        return 1.0
    best = [matches.passages[place] for place in matches.best(1)]
    shared = words & {term for passage in best for piece in passage.pieces for term in piece.terms}
    return max(float(matches.similarities.max(initial=0)), len(shared) / len(words))
