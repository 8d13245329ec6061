"""Finds the passages of a whole history that bear on a question, by their words and by their meaning."""

from __future__ import annotations

import functools
import math
import re
from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from statecard.errors import SetupError
from statecard.language.script import language_of
from statecard.language.words import content_words
from statecard.trim.ledger import Ledger
from statecard.trim.pieces import LINE, Piece, Source

if TYPE_CHECKING:
    from statecard.language.encoder import Encoder

Scores = NDArray[np.float64]

_PASSAGE = 128
_RARE = 3
_SPREAD = 7.0
# These bound what one call can spend on embeddings: older passages are read for meaning only near a match of words.
_NEWEST, _SHORTLIST = 1000, 100
_COMMON = 0.3
_WORD = re.compile(r"[A-Za-z']+")
_KEY = re.compile(r'"([^"]*)":')


@dataclass(frozen=True, slots=True, eq=False)
class Passage:
    source: Source
    pieces: tuple[Piece, ...]

    @property
    def tokens(self) -> int:
        return sum(piece.tokens for piece in self.pieces) + LINE

    @property
    def text(self) -> str:
        first, last = self.pieces[0], self.pieces[-1]
        return self.source.text[first.start : last.start + len(last.text)]


@dataclass(frozen=True, slots=True)
class Matches:
    """How each passage bears on one question."""

    passages: Sequence[Passage]
    scores: Scores
    """One point more is about three times as likely to hold the answer."""
    similarities: Scores
    rare: Mapping[str, Sequence[int]]
    """The question's words that few passages hold, with the places of those."""
    lacks_model: bool

    def best(self, most: int) -> list[int]:
        """The places of the passages that come near the best one, best first, and of equals the newer."""
        places = np.flatnonzero((self.scores > 0) & (self.scores >= self.scores.max(initial=0) - _SPREAD))[::-1]
        return places[np.argsort(-self.scores[places], kind="stable")[:most]].tolist()  # type: ignore[no-any-return]


@functools.cache
def encoder_for(language: str) -> Encoder | None:
    """None where the model cannot be had. That is remembered, so that no later turn waits for the network again."""
    from statecard.language.encoder import default_encoder

    try:
        return default_encoder(language)
    except SetupError:
        return None


class Search:
    """An index that follows a ledger as it grows. A passage is embedded when a question first needs it."""

    def __init__(self, ledger: Ledger) -> None:
        self.passages: list[Passage] = []
        self._ledger, self._read = ledger, 0
        self._postings: dict[str, array[int]] = defaultdict(lambda: array("q"))
        self._speakers, self._asks, self._new_words = array("q"), array("d"), array("d")
        self._vectors: dict[str, tuple[NDArray[np.float32], NDArray[np.bool_]]] = {}

    def find(self, question: str, *, by_meaning: bool = True) -> Matches:
        self._catch_up()
        words = [word for word in dict.fromkeys(content_words(question)) if word in self._postings]
        own, near = np.zeros((2, len(self.passages)))
        rare = {}
        for word in words:
            places = np.array(self._postings[word])
            rarity = math.log(1 + (len(own) - len(places) + 0.5) / (len(places) + 0.5))
            own[places] += rarity
            near[np.clip(places[:, None] + np.arange(-2, 3), 0, len(own) - 1)] += rarity
            if len(places) <= _RARE:
                rare[word] = places.tolist()
        scores = (1.5 * own + 2.5 * near) / (own.max(initial=0) or 1)
        similar = np.zeros(len(own))
        language = language_of(question) if by_meaning and self.passages else None
        encoder = encoder_for(language) if language else None
        if language and encoder:
            similar = self._similarities(question, scores, language, encoder)
            scores += self._by_meaning(similar)
        return Matches(self.passages, scores, np.nan_to_num(similar), rare, bool(language and not encoder))

    def _similarities(self, question: str, lexical: Scores, language: str, encoder: Encoder) -> Scores:
        """Each message's cosine with the question, and NaN for tool data and for what was not embedded."""
        spoken = np.flatnonzero(np.array(self._speakers) >= 0)
        older = spoken[:-_NEWEST][lexical[spoken[:-_NEWEST]] > 0]
        wanted = np.concatenate([older[np.argsort(-lexical[older], kind="stable")[:_SHORTLIST]], spoken[-_NEWEST:]])
        vectors, done = self._vectors.get(language) or (np.zeros((0, encoder.dimensions), "f"), np.zeros(0, bool))
        if len(lexical) > len(done):
            more = (0, len(lexical) * 5 // 4 - len(done))
            vectors, done = self._vectors[language] = np.pad(vectors, (more, (0, 0))), np.pad(done, more)
        for index in wanted[~done[wanted]]:
            vectors[index], done[index] = encoder.embed(self.passages[index].text), True
        similar = np.full(len(lexical), np.nan)
        # Unlike a BLAS product, this sums each row in the same order whatever the others are.
        similar[wanted] = np.einsum("ij,j->i", vectors[wanted], self._embed(question, encoder))
        return similar

    def _embed(self, question: str, encoder: Encoder) -> NDArray[np.float32]:
        """Half the question, and half the question without the words that are all over the history."""
        often = max(_COMMON * len(self.passages), _SHORTLIST / 2)

        def rare_only(word: re.Match[str]) -> str:
            return "" if any(len(self._postings.get(stem, ())) > often for stem in content_words(word[0])) else word[0]

        return (encoder.embed(question) + encoder.embed(_WORD.sub(rare_only, question))) / np.float32(2)

    def _by_meaning(self, similar: Scores) -> Scores:
        """For each passage, what its meaning and its neighbours' add to the score of its words."""
        is_read, speakers, asks = ~np.isnan(similar), np.array(self._speakers), np.array(self._asks)
        own, side = np.zeros((2, len(similar)))
        for speaker in (0, 1):
            if (theirs := is_read & (speakers == speaker)).any():
                own[theirs] = similar[theirs] - similar[theirs].mean()
                # A question that is like all that one side says is about that side.
                side[theirs] = similar[theirs].mean() - similar[is_read].mean()
        scores: Scores = 7 * own + np.clip(30 * side, -1.5, 1.5) + 0.5 * np.log1p(self._new_words) - 0.25 * asks
        scores[1:] += (own * (1 + 5 * asks))[:-1]  # what follows a like remark, and above all answers it
        scores[:-1] += 3 * own[1:]  # what a like remark responds to
        return scores

    def _catch_up(self) -> None:
        for source in self._ledger.sources[self._read :]:
            for pieces in _group(source):
                text = " ".join(piece.text for piece in pieces)
                keys = () if source.text else content_words(" ".join(_KEY.findall(text)).replace("_", " "))
                words = {*keys, *(term for piece in pieces for term in piece.terms)}
                self._new_words.append(sum(word not in self._postings for word in words) if source.text else 0)
                for word in words:
                    self._postings[word].append(len(self.passages))
                self._speakers.append({"user": 0, "assistant": 1}.get(source.kind, -1))
                self._asks.append(pieces[-1].is_question)
                self.passages.append(Passage(source, tuple(pieces)))
        self._read = len(self._ledger.sources)


def _group(source: Source) -> Iterator[list[Piece]]:
    """A short message whole, a long one in runs of sentences, and a list of results record by record."""
    group: list[Piece] = []
    tokens = 0
    for piece in source.pieces:
        is_record = piece.text == "{" and piece.parent is not None and tokens > _PASSAGE // 4
        if group and (is_record or tokens + piece.tokens > _PASSAGE):
            yield group
            group, tokens = [], 0
        group.append(piece)
        tokens += piece.tokens
    if group:
        yield group
