"""Answers the `recall` tool."""

from __future__ import annotations

import re
from collections.abc import Sequence

from statecard.history import Turn
from statecard.prompt.transcript import Transcript
from statecard.trim.excerpt import excerpt
from statecard.trim.pieces import Count
from statecard.trim.selection import Selection

_NOTHING = "Nothing in this chat matches."
_NUMBER = re.compile(r"\s*#(\d{1,9})\s*")
_MOST = 12


def look_up(turns: Sequence[Turn], transcript: Transcript, query: str, limit: int, count: Count) -> str:
    """What the query finds in all the turns, the running one included, or the line with its number."""
    ledger, search = transcript.cut(turns, len(turns))
    selection = Selection(ledger, 0, ())
    if number := _NUMBER.fullmatch(query):
        line = [source for source in ledger.sources if (source.call or source).turn == int(number[1])]
        groups = [[piece] for source in line for piece in source.pieces]
    else:
        matches = search.find(query)
        groups = [list(matches.passages[place].pieces) for place in matches.best(_MOST)]
    for group in groups:
        source = group[0].source
        if not (source.call or source).pieces[0].text.startswith("recall("):
            selection.take([piece for piece in group if piece not in ledger.replaced], limit)
    text, _ = selection.fit(lambda kept: excerpt(kept, ledger.outdated, turns, timed=True, numbered=True), limit, count)
    return text or _NOTHING
