"""A history cut into pieces, one turn at a time, with what each is worth and which are no longer true."""

from __future__ import annotations

import math
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from statecard.card.state import Card
from statecard.history import Turn
from statecard.language.words import content_words, sentences
from statecard.trim.pieces import Count, Piece, Source, cut_prose
from statecard.trim.terms import NOT, WORD, is_question, seeks_a_fact
from statecard.trim.tools import ToolPieces

if TYPE_CHECKING:
    from statecard.schema.model import Domain

_WHOLE_MESSAGE = 320
_SHORT_REPLY = 3
_BARE_QUESTION = 12
_FULL_REMARK = 10
_PER_BIT = 0.08
# Factors on the worth of a piece: by its speaker, for a mere question, and for a value that has changed.
_USER, _ASSISTANT, _ANSWERED, _OUTDATED = 1.3, 0.5, 0.2, 0.25
# What a user's message is worth beyond its terms: one that the reader was unsure of, and each term of an unread one.
_UNSURE, _UNREAD = 11.0, 0.15


class Ledger:
    def __init__(self, count: Count, domains: Sequence[Domain] = (), *, folds: bool = True) -> None:
        """With `folds`, a message that the card stands for is worth nothing."""
        self.pieces: list[Piece] = []
        self.starts = [0]
        """The index of each turn's first piece, and then the number of pieces."""
        self.sources: list[Source] = []
        self.ceilings = array("d")
        """For each piece, the most that it can be worth for each of its tokens."""
        self.ages = array("d")
        """For each piece, the number of user messages up to it."""
        self.outdated: dict[Piece, str] = {}
        """Pieces that name a value which has since changed, with a note that says so."""
        self.replaced: set[Piece] = set()
        """Pieces that a newer message repeats, or that a newer result or a write has made untrue."""
        self.unsure: list[Piece] = []
        """Of the user messages that were read, but that the card does not stand for."""
        self.open_question: Piece | None = None
        """What the assistant asked, where the user has since only asked things in return."""
        self.exchanges = 0
        self._count, self._folds = count, folds
        self._tools = ToolPieces(self, count, domains)
        self._card = Card()
        self._words: Counter[str] = Counter()
        self._said: dict[tuple[str, tuple[Piece, ...]], Source] = {}
        self._denied: dict[frozenset[str], bool] = {}
        self._asked: Source | None = None

    def __len__(self) -> int:
        return len(self.starts) - 1

    def add(self, turn: Turn) -> None:
        self.exchanges += turn.role == "user"
        for piece, note in self.changed_by(turn.card):
            # What was looked up about one order stays true when the user turns to another.
            if piece not in self.outdated and piece.source.kind != "result":
                self.scale([piece], _OUTDATED)
            self.outdated.setdefault(piece, note)
        self._card = turn.card
        if turn.role == "tool":
            self._tools.add_result(turn)
        else:
            self._add_text(turn)
            self._tools.add_calls(turn.setting.waiting)
        self.starts.append(len(self.pieces))

    def changed_by(self, card: Card) -> Iterator[tuple[Piece, str]]:
        """The pieces that name a value of the last turn's card which `card` no longer holds."""
        if card is self._card:
            return
        for domain, values in (*self._card.entities.items(), *self._card.guesses.items()):
            now = {**card.guesses.get(domain, {}), **card.entities.get(domain, {})}
            for entity, old in values.items():
                if old.turn is None or (entity in now and _holds(now[entity].value, old.value)):
                    continue
                note = f"{entity} {'may have ' * (entity in card.guesses.get(domain, {}))}changed later"
                spellings = [set(words) for words in map(content_words, (old.text, str(old.value))) if words]
                for piece in self.pieces[self.starts[min(max(old.turn - 1, 0), len(self))] :]:
                    is_origin = piece.source.turn == old.turn and piece.text == piece.source.text
                    if is_origin or any(words <= piece.terms.keys() for words in spellings):
                        yield piece, note

    def _add_text(self, turn: Turn) -> None:
        content = turn.message.get("content")
        files = [f"[{part['type']}]" for part in content if "text" not in part] if isinstance(content, list) else []
        if not (text := " ".join([turn.text, *files]).strip()):
            return
        if turn.role == "assistant":
            cut_prose(source := Source(turn.index, "assistant", text), self._count)
            for piece in source.pieces:
                piece.weight = _ASSISTANT
            self._asked = source
            self.open_question = None if source.pieces[-1].is_question else self.open_question
        else:
            source = self._cut_user(turn, text)
            pending = self._asked.pieces[-1] if self._asked and self._asked.pieces[-1].is_question else None
            self.open_question = (pending or self.open_question) if _only_asks(turn) else None
            self._asked = None
        self.enter(source)
        self._tools.notice(source)

    def _cut_user(self, turn: Turn, text: str) -> Source:
        source, reading = Source(turn.index, "user", text), turn.reading
        is_reply = len(content_words(text[:_WHOLE_MESSAGE])) <= _SHORT_REPLY and not is_question(text)
        needs = _question_in(self._asked) if is_reply else ()
        cut_prose(source, self._count, whole=len(text.encode()) <= _WHOLE_MESSAGE, needs=needs)
        is_folded = self._folds and reading is not None and not reading.fallback
        for piece in source.pieces:
            piece.weight = _USER * (not is_folded)
            if reading and self._folds:
                piece.worth = _UNSURE * (1 - reading.confidence / 2) / len(source.pieces) ** 0.5
            else:
                piece.worth = _UNREAD * min(len(piece.terms) + _SHORT_REPLY * bool(needs), _FULL_REMARK)
        if _only_asks(turn):
            for piece in source.pieces:
                piece.worth *= _ANSWERED
        elif self._folds and reading and reading.fallback:
            self.unsure += source.pieces
        self._raise_reversals(source)
        if earlier := self._said.get((text, needs)):
            self.replaced.update(earlier.pieces)
        self._said[text, needs] = source
        return source

    def _raise_reversals(self, source: Source) -> None:
        """Words that take back the same words add few terms, yet without them the earlier ones would mislead."""
        for piece in source.pieces:
            topic = frozenset(term for term in piece.terms if not term.startswith(NOT))
            denied = len(topic) < len(piece.terms)
            if topic and self._denied.get(topic, denied) != denied:
                piece.worth = max(piece.worth, _UNSURE)
            self._denied[topic] = denied

    def enter(self, source: Source) -> None:
        """Number and weigh the pieces of a source."""
        self.sources.append(source)
        for piece in source.pieces:
            for term, weight in piece.terms.items():
                if weight == WORD:
                    self._words[term] += 1
                    piece.terms[term] = min(WORD, _PER_BIT * self._surprise(term))
            piece.index = len(self.pieces)
            self.pieces.append(piece)
            self.ages.append(self.exchanges)
            self.ceilings.append(piece.weight * (piece.worth + sum(piece.terms.values())) / piece.price)

    def _surprise(self, word: str) -> float:
        """A word's information in bits, by how often the history has used it so far."""
        return math.log2((1000 + len(self._words)) / self._words[word] ** 2 + 1)

    def scale(self, pieces: Iterable[Piece], factor: float) -> None:
        for piece in pieces:
            piece.weight *= factor
            self.ceilings[piece.index] *= factor


def _question_in(message: Source | None) -> tuple[Piece, ...]:
    """What a short reply answers. A bare "OK?" asks about the sentence before it."""
    if message is None or not is_question((last := message.pieces[-1]).text):
        return ()
    return tuple(message.pieces[-2:]) if len(last.text.encode()) <= _BARE_QUESTION else (last,)


def _only_asks(turn: Turn) -> bool:
    """A mere question has had its answer, and that is where the facts are."""
    if len(turn.text) > _WHOLE_MESSAGE or (turn.reading and turn.reading.updates):
        return False
    asks = [part.endswith(("?", "？")) and seeks_a_fact(part) for part in sentences(turn.text) if content_words(part)]
    return bool(asks) and all(asks)


def _holds(new: object, old: object) -> bool:
    return new == old or (isinstance(new, list) and isinstance(old, list) and all(item in new for item in old))
