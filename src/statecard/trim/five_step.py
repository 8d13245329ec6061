"""The base method, kept as a baseline: TF-IDF, merge, segment, entropy, select."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from statecard.history import Turn
from statecard.language.script import language_of
from statecard.language.words import content_words
from statecard.trim.ledger import Ledger
from statecard.trim.pieces import Piece
from statecard.trim.recall import encoder_for

_MERGE_ABOVE = 0.85
_LONGEST_SEGMENT = 4


def segments(turns: Sequence[Turn], ledger: Ledger) -> list[list[Piece]]:
    """The pieces of each segment of `turns`, those of the highest entropy first."""
    words = [Counter(content_words(turn.text)) for turn in turns]
    holding = Counter(word for counts in words for word in counts)
    weights = [{word: n * math.log(1 + len(turns) / holding[word]) for word, n in counts.items()} for counts in words]
    merged = {older.index for older, newer in pairwise(turns) if _similarity(older, newer) > _MERGE_ABOVE}
    runs: list[list[int]] = []
    for turn in turns:
        if not runs or (turn.role == "user" and _starts_segment(turn, turns[runs[-1][0]], len(runs[-1]))):
            runs.append([])
        runs[-1].append(turn.index)
    runs.sort(key=lambda run: -_entropy([weights[index] for index in run]))
    return [
        [piece for at in run if at not in merged for piece in ledger.pieces[ledger.starts[at] : ledger.starts[at + 1]]]
        for run in runs
    ]


def _similarity(older: Turn, newer: Turn) -> float:
    if "tool" in (older.role, newer.role) or older.setting.waiting or not (older.text and newer.text):
        return 0.0
    encoder = encoder_for(language_of(newer.text) or "en")
    return float(encoder.embed(older.text) @ encoder.embed(newer.text)) if encoder else 0.0


def _starts_segment(turn: Turn, first: Turn, length: int) -> bool:
    # A whole errand seldom fits a budget, so a long run under one intent is cut too.
    return length >= _LONGEST_SEGMENT or (turn.card.domain, turn.card.intent) != (first.card.domain, first.card.intent)


def _entropy(weights: Sequence[dict[str, float]]) -> float:
    mass: dict[str, float] = {}
    for turn in weights:
        for word, weight in turn.items():
            mass[word] = mass.get(word, 0) + weight
    total = sum(mass.values())
    return -sum(weight / total * math.log2(weight / total) for weight in mass.values())
