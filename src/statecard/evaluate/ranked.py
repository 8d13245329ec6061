"""Baselines that rank the older messages and keep the best that fit, whole and in their order."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from statecard.errors import StatecardError
from statecard.evaluate.meter import Meter, Parts, words_of
from statecard.history import Message
from statecard.language.script import language_of
from statecard.language.words import content_words
from statecard.trim.recall import encoder_for

Unit: TypeAlias = list[Message]
"""A message, with the tool results that answer it."""
Ranking: TypeAlias = Callable[[Sequence[Unit], str], Sequence[float]]
_K1, _B = 1.5, 0.75


class Split(NamedTuple):
    """A history as the baselines see it: what must be sent, and what may be cut to fit `room`."""

    own: list[Message]
    older: list[Unit]
    exchange: list[Message]
    running: list[Message]
    room: int

    @classmethod
    def of(cls, history: Sequence[Message], budget: int, meter: Meter) -> Split:
        own, budgeted, running = Parts.of(history)
        answers = len(budgeted) > 1 and budgeted[-2]["role"] == "assistant"
        cut = max(len(budgeted) - 1 - answers, 0)
        older: list[Unit] = []
        for message in budgeted[:cut]:
            if message["role"] == "tool" and older:
                older[-1].append(message)
            else:
                older.append([message])
        return cls(own, older, budgeted[cut:], running, budget - meter.tokens(budgeted[cut:]))

    def around(self, kept: Sequence[Message]) -> list[Message]:
        return [*self.own, *kept, *self.exchange, *self.running]


def keep_best(ranking: Ranking, history: list[Message], budget: int, meter: Meter) -> list[Message]:
    split = Split.of(history, budget, meter)
    sizes, room, kept = [meter.tokens(unit) for unit in split.older], split.room, []
    if not sizes or sum(sizes) <= room:
        return history
    scores = ranking(split.older, words_of(split.exchange[-1]))
    for at in sorted(range(len(sizes)), key=lambda at: (scores[at], at), reverse=True):
        if sizes[at] <= room:
            room -= sizes[at]
            kept.append(at)
    return split.around([message for at in sorted(kept) for message in split.older[at]])


def users_first(units: Sequence[Unit], question: str) -> list[float]:
    return [unit[0]["role"] == "user" for unit in units]


def entropy(units: Sequence[Unit], question: str) -> list[float]:
    return [_entropy(_text(unit)) for unit in units]


def hybrid(units: Sequence[Unit], question: str) -> list[float]:
    """BM25, scaled so that the best message has 1, plus the cosine of the embeddings."""
    texts = [_text(unit) for unit in units]
    bags = [_bag(text) for text in texts]
    sizes, lexical = np.array([bag.total() for bag in bags]), np.zeros(len(bags))
    damping = _K1 * (1 - _B + _B * sizes / (sizes.mean() or 1))
    for word in _bag(question):
        counts = np.array([bag.get(word, 0) for bag in bags])
        holders = np.count_nonzero(counts)
        lexical += math.log(1 + (len(bags) - holders + 0.5) / (holders + 0.5)) * counts * (_K1 + 1) / (counts + damping)
    encoder = encoder_for(language_of(question) or "en")
    if encoder is None:
        raise StatecardError("this baseline's embedding model cannot be had", fix="Leave it out of --baselines.")
    return list(lexical / (lexical.max() or 1) + encoder.embed_many(texts) @ encoder.embed(question))


def _text(unit: Unit) -> str:
    return "\n".join(map(words_of, unit))


@lru_cache(4096)
def _bag(text: str) -> Counter[str]:
    return Counter(content_words(text))


@lru_cache(4096)
def _entropy(text: str) -> float:
    shares = [count / _bag(text).total() for count in _bag(text).values()]
    return -sum(share * math.log2(share) for share in shares)
