"""The ids of a pattern entity, also where they are typed in another case or with other separators."""

from __future__ import annotations

import re
from collections.abc import Sequence

from statecard.extract.values.hit import Hit
from statecard.extract.values.mention import Mention, without_overlaps
from statecard.schema.patterns import MAX_ID, find_ids, narrow


def id_hits(pattern: str, text: str, found: Sequence[Mention]) -> tuple[Hit, ...]:
    """The ids that match as typed, and as guesses those that match once retyped, such as a10293 for A-10293."""
    hits = [Hit(start, end, narrow(text[start:end])) for start, end in find_ids(pattern, text)]
    starts = {hit.start for hit in hits}
    for start, end, kind, _ in found:
        if kind == "id" and start not in starts and (value := retyped(pattern, text[start:end])):
            hits.append(Hit(start, end, value, exact=False))
    return tuple(without_overlaps(hits, len(text)))


def retyped(pattern: str, words: str) -> str | None:
    """The whole of the words as the pattern spells an id, or None."""
    words = narrow(words)
    if len(words) > MAX_ID:
        return None
    parts = re.findall(r"[^\W\d_]+|\d+", words)
    head, tail = "".join(parts[:1]), "".join(parts[1:])
    spellings = (words, "".join(words.split()), "-".join(parts), head + tail, f"{head}-{tail}", f"#{head}{tail}")
    cased = dict.fromkeys(each for spelling in spellings for each in (spelling, spelling.upper(), spelling.lower()))
    return next((each for each in cased if find_ids(pattern, each) == [(0, len(each))]), None)


def outside(found: Sequence[Mention], ids: Sequence[Hit], length: int) -> Sequence[Mention]:
    """The mentions that are not part of a longer id."""
    if not ids:
        return found
    sizes = [0] * length
    for hit in ids:
        sizes[hit.start : hit.end] = [hit.end - hit.start] * (hit.end - hit.start)
    return [each for each in found if sizes[each.start] <= each.end - each.start]
