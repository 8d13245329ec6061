"""Picks the pieces that add the most new information for each token, given all that the prompt already holds."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

import numpy as np

from statecard.trim.ledger import Ledger
from statecard.trim.pieces import LINE, Count, Piece
from statecard.trim.terms import WORD

FIRM = 0.45
"""Pieces worth this much a token, such as ids and unsure turns, do not give way to recall."""
LEAST = 0.02

_HEADROOM = 0.3
_FADED, _HALF_LIFE = 0.5, 3.0
_MISSES = 24


class Selection:
    """Picks among the first `end` pieces. `known` holds the terms that the rest of the prompt has."""

    def __init__(self, ledger: Ledger, end: int, known: Iterable[str], on_card: Collection[str] = ()) -> None:
        self.picks: list[list[Piece]] = []
        self.tokens = 0
        """Near to what the picks take when written out."""
        self._ledger, self._on_card = ledger, on_card
        self._known = {*known, *on_card}
        self._chosen: set[Piece] = set()
        self._elsewhere: set[Piece] = set()
        self._plain = self._facts = 0
        ages = ledger.exchanges - np.array(ledger.ages[:end])
        self._freshness = _FADED + (1 - _FADED) * 0.5 ** (ages / _HALF_LIFE)
        self._ceilings = np.array(ledger.ceilings[:end]) * self._freshness

    def take(self, pieces: Sequence[Piece], limit: int) -> list[Piece]:
        """Add the pieces and what they need, if the total stays within `limit`. Returns those that were added."""
        group = self._with_needs(pieces)
        if not group or self.tokens + _cost(group) > limit:
            return []
        self.picks.append(group)
        self.tokens += _cost(group)
        self._chosen.update(group)
        for piece in group:
            self._known.update(piece.terms)
        return group

    def fill(self, limit: int, least: float = LEAST) -> None:
        """Add the best pieces up to `limit` tokens. Those with no fact get 30% of what the facts take."""
        waiting, misses = [], 0
        for piece in self._best_first(least, 64 + max(0, limit) // 2):
            if limit - self.tokens < LINE or misses > _MISSES:
                break
            if not self._has_fact(piece):
                waiting.append(piece)
            elif group := self.take([piece], limit):
                self._facts += _cost(group)
            else:
                misses += 1
            while waiting and self._plain + waiting[0].tokens <= _HEADROOM * self._facts:
                self._plain += _cost(self.take([waiting.pop(0)], limit))

    def hand_over(self, pieces: Collection[Piece]) -> None:
        """Another section sends these pieces: drop them here, unless something here needs them."""
        needed = {need for piece in self._chosen if piece not in pieces for need in piece.needs}
        self.picks = [
            pick for pick in self.picks if any(p in needed or p not in pieces or not p.source.text for p in pick)
        ]
        self._chosen = set(self.pieces)
        self.tokens = sum(map(_cost, self.picks))
        self._elsewhere.update(pieces)
        self._known.update(term for piece in pieces for term in piece.terms)

    def fit(self, write: Callable[[list[Piece]], str], limit: int, count: Count) -> tuple[str, int]:
        """The picks as `write` spells them, and their true size. Theirs were estimates, so the last may have to go."""
        while self.picks:
            text = write(sorted(self.pieces, key=lambda piece: piece.index))
            if (tokens := count(text)) <= limit:
                return text, tokens
            target = self.tokens - (tokens - limit)
            while self.picks and self.tokens > target:
                self.tokens -= _cost(self.picks.pop())
        return "", 0

    @property
    def pieces(self) -> frozenset[Piece]:
        return frozenset(piece for pick in self.picks for piece in pick)

    def _best_first(self, least: float, most: int) -> Iterator[Piece]:
        # A piece only loses worth as others are picked, so one that still beats every ceiling is the best.
        indices = np.flatnonzero(self._ceilings >= least)
        if len(indices) > most:
            indices = indices[self._ceilings[indices] >= np.partition(self._ceilings[indices], -most)[-most]]
        queue = list(zip((-self._ceilings[indices]).tolist(), (-indices).tolist(), strict=True))
        heapq.heapify(queue)
        while queue:
            _, place = heapq.heappop(queue)
            piece = self._ledger.pieces[-place]
            if piece in self._chosen or piece in self._elsewhere or piece in self._ledger.replaced:
                continue
            if (density := self._density(piece)) < least:
                continue
            if queue and density < -0.9 * queue[0][0]:
                heapq.heappush(queue, (-density, place))
            else:
                yield piece

    def _density(self, piece: Piece) -> float:
        known = self._known
        gain = sum([weight for term, weight in piece.terms.items() if term not in known])
        if gain or piece.source.text or not any(term in self._on_card for term in piece.terms):
            gain += piece.worth
        return float(gain * piece.weight * self._freshness[piece.index] / piece.price)

    def _has_fact(self, piece: Piece) -> bool:
        return piece.worth > 0 or any(weight > WORD and term not in self._known for term, weight in piece.terms.items())

    def _with_needs(self, pieces: Sequence[Piece]) -> list[Piece]:
        group: dict[Piece, None] = {}
        stack = list(pieces)
        while stack:
            if (piece := stack.pop()) not in self._chosen and piece not in group:
                group[piece] = None
                stack += piece.needs
        return list(group)


def _cost(group: Sequence[Piece]) -> int:
    return sum([piece.tokens for piece in group]) + LINE * len({piece.source for piece in group if not piece.parent})
