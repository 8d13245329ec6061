"""Writes kept pieces back as lines in the order of the history, with every cut marked."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta

from statecard.history import Turn
from statecard.trim.pieces import Piece, Source

CUT = "…"
_PAUSE = timedelta(minutes=30)
_LINE_BREAK = re.compile("\r\n|[\n\r\v\f\x1c-\x1e\x85\u2028\u2029]")


def excerpt(
    pieces: Iterable[Piece], outdated: Mapping[Piece, str], turns: Sequence[Turn], *, timed: bool, numbered: bool
) -> str:
    """One line for each message or call. Only our own lines start in the first column, so none can be forged."""
    kept: dict[Source, list[Piece]] = defaultdict(list)
    for piece in pieces:
        kept[piece.source].append(piece)
    results = {source.call: source for source in kept if source.call}
    lines = []
    shown: datetime | None = None
    for source, some in kept.items():
        if source.call:
            continue
        time = turns[source.turn].time if timed else None
        if time and (time := time.replace(tzinfo=None)) and (not shown or abs(time - shown) >= _PAUSE):
            lines.append(f"[{time:%H:%M}]" if shown and shown.date() == time.date() else f"[{time:%Y-%m-%d %H:%M}]")
            shown = time
        text = join(some)
        if result := results.get(source):
            text, some = f"{text} -> {join(kept[result])}", some + kept[result]
        elif source.kind == "call":
            text += f" -> {CUT}"
        changed = ", ".join(dict.fromkeys(outdated[piece] for piece in some if piece in outdated))
        label = f"#{source.turn} " * numbered + ("tool" if source.kind in ("call", "result") else source.kind)
        lines.append(label + f" ({changed})" * bool(changed) + ": " + _LINE_BREAK.sub("\n ", text))
    return "\n".join(lines)


def join(pieces: Sequence[Piece]) -> str:
    """The text of some of one source's pieces, which are in order."""
    source = pieces[0].source
    if not source.text:
        inside: dict[Piece | None, list[Piece]] = defaultdict(list)
        for piece in pieces:
            inside[piece.parent].append(piece)
        return _nest(pieces[0], inside)
    parts, end = [], 0
    for piece in pieces:
        gap = source.text[end : piece.start]
        parts += [CUT if gap.strip() else gap, piece.text]
        end = piece.start + len(piece.text)
    return ("".join(parts) + CUT * bool(source.text[end:].strip())).strip()


def _nest(piece: Piece, inside: Mapping[Piece | None, list[Piece]]) -> str:
    kept = inside.get(piece, [])
    if piece.closer == '"':
        parts, after = [], piece.index + 1
        for sentence in kept:
            parts += [CUT] * (sentence.index > after) + [sentence.text]
            after = sentence.index + 1
        return piece.text + " ".join(parts + [CUT] * (after <= piece.index + piece.size)) + piece.closer
    parts = [_nest(child, inside) for child in kept] + [CUT] * (len(kept) < piece.size)
    return piece.text + ",".join(parts) + piece.closer
