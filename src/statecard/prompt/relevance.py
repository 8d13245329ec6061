"""Decides whether a turn reaches back for something, and for what."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from statecard.history import Turn
from statecard.trim.pieces import Piece
from statecard.trim.recall import Matches, Passage, Search
from statecard.trim.terms import NUMBER, WORD, seeks_a_fact, terms_of

_LONGEST_QUERY = 2000
_SIMILAR, _CLOSE = 0.25, 0.38
_LONG = 100
_TOP = 3
_REACH = 0.1


@dataclass(frozen=True, slots=True)
class Wanted:
    passages: tuple[Passage, ...] = ()
    """Best first."""
    is_urgent: bool = False
    """Whether they are worth a prompt that the provider has not cached."""
    answer: int = 0
    """The tokens of the best one, where it holds a rare word of a question: it comes before older facts."""
    failures: tuple[str, ...] = ()


def wanted(turn: Turn, search: Search, cut: int, shown: frozenset[Piece], most: int) -> Wanted:
    """The passages before `cut` that the turn asks about or mentions, where `shown` does not hold them already."""
    if turn.reading and turn.reading.updates and not turn.reading.fallback:
        return Wanted()
    text = turn.text[-_LONGEST_QUERY:]
    asks = seeks_a_fact(text)
    matches = search.find(text, by_meaning=asks)
    failures = ("recall by meaning: no embedding model",) * matches.lacks_model
    ranking = matches.best(most)
    best = [place for place in ranking if matches.passages[place].source.turn < cut]
    # The longer the history, the further down the ranking the answer may lie.
    reach = _TOP + int(_REACH * cut)
    top = ranking[: max(_TOP, reach // 4)]
    hidden = [place for place in top if place in best and not shown.issuperset(matches.passages[place].pieces)]
    similarity = max((matches.similarities[place] for place in hidden), default=0)
    named = set(_named(text, matches, cut, shown, any_word=asks))
    places = best[:reach] if similarity >= _SIMILAR else [place for place in best if place in named][:_TOP]
    is_direct = asks and bool(hidden) and hidden[0] == top[0] and top[0] in named
    is_urgent = is_direct or (similarity >= _SIMILAR and cut >= _LONG) or (similarity >= _CLOSE and top[0] in hidden)
    passages = [matches.passages[place] for place in places]
    answer = passages[:1]
    if answer and answer[0].pieces[-1].is_question:
        # What follows a question is its answer, whatever words that uses.
        answer += [passage for passage in matches.passages[places[0] + 1 : places[0] + 2] if passage.source.turn < cut]
    tokens = sum(passage.tokens for passage in answer) * is_direct
    return Wanted((*answer, *(passage for passage in passages if passage not in answer)), is_urgent, tokens, failures)


def _named(text: str, matches: Matches, cut: int, shown: frozenset[Piece], *, any_word: bool) -> Iterator[int]:
    """The passages that hold a rare word of the text which the prompt lacks: a fact, or the value of a field."""
    terms = terms_of(text)
    for word, places in matches.rare.items():
        pieces = [piece for place in places for piece in matches.passages[place].pieces if word in piece.terms]
        if not any(piece.source.turn >= cut or piece in shown for piece in pieces):
            is_value = any(piece.source.kind == "result" for piece in pieces)
            is_telling = is_value or terms.get(word, 0) > WORD or cut >= _LONG
            if any_word or (is_telling and not (word.isdigit() and terms[word] <= NUMBER)):
                yield from places
