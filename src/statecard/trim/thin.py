"""Thins one tool result where it stands."""

from __future__ import annotations

from statecard.language.words import content_words
from statecard.trim.excerpt import CUT, join
from statecard.trim.ledger import Ledger
from statecard.trim.pieces import Count, Source
from statecard.trim.recall import Search
from statecard.trim.selection import Selection
from statecard.trim.terms import IDENTIFIER, terms_of
from statecard.trim.tools import cut_result


def thin(text: str, limit: int, request: str, count: Count) -> str:
    """At most `limit` tokens, or a bare mark: what bears on the request, the facts, and then the rest in order."""
    ledger = Ledger(count)
    ledger.enter(cut_result(Source(0, "result"), text, count)[0])
    selection = Selection(ledger, len(ledger.pieces), known=content_words(request))
    named = {term for term, weight in terms_of(request).items() if weight == IDENTIFIER}
    for piece in ledger.pieces:
        if not named.isdisjoint(piece.terms):
            selection.take([piece], limit)
    matches = Search(ledger).find(request, by_meaning=False)
    telling = {place for places in matches.rare.values() for place in places}
    for place in matches.best(limit):
        if place in telling:
            selection.take(matches.passages[place].pieces, limit // 2)
    selection.fill(limit, least=0)
    for piece in ledger.pieces[:limit]:
        selection.take([piece], limit)
    return selection.fit(join, limit, count)[0] or CUT
