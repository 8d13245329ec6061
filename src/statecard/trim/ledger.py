"""A history cut into pieces, one turn at a time, with what each is worth and which are no longer true."""

from __future__ import annotations

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from statecard.card.state import Card
from statecard.history import Call, Turn
from statecard.language.words import content_words, sentences
from statecard.trim.compact import parse
from statecard.trim.fields import Cutter, Record
from statecard.trim.pieces import Count, Piece, Source, cut_prose
from statecard.trim.sights import Sights
from statecard.trim.terms import IDENTIFIER, WORD, is_question, seeks_a_fact

if TYPE_CHECKING:
    from statecard.schema.model import Domain

_WHOLE_MESSAGE = 320
_SHORT_ARGUMENTS = 100
_SHORT_REPLY = 3
_FULL_REMARK = 10
_PER_BIT = 0.08
_ASSISTANT = 0.5
_PROPOSAL = 1.5
_UNSURE = 11.0
_UNREAD = 0.15
_USER = 1.3
_OUTCOME = 3.0
_ASKED_AGAIN = 0.6
_ENTITY = 12.0
_TYPED = 2.0
_ANSWERED = 0.2
_OUTDATED = 0.25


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
        """Pieces that name a value which has since changed, with the entity."""
        self.replaced: set[Piece] = set()
        """Pieces that a newer message repeats, or that a newer result or a write has made untrue."""
        self.unsure: list[Piece] = []
        """Of the user messages that were read, but that the card does not stand for."""
        self.exchanges = 0
        self._count, self._folds = count, folds
        self._sights = Sights(domains)
        self._card = Card()
        self._words: Counter[str] = Counter()
        self._calls: list[tuple[Call, Source]] = []
        self._dimmed: dict[str, list[tuple[frozenset[str], list[tuple[list[Piece], float]]]]] = defaultdict(list)
        self._said: dict[tuple[str, tuple[Piece, ...]], Source] = {}
        self._latest: dict[str, tuple[list[Piece], list[frozenset[str]]]] = {}
        self._entities = {name for domain in domains for name in domain.entities}
        self._given: dict[tuple[str, str], list[Piece]] = {}
        self._typed: set[str] = set()
        self._asked: Source | None = None

    def __len__(self) -> int:
        return len(self.starts) - 1

    def add(self, turn: Turn) -> None:
        self.exchanges += turn.role == "user"
        for piece, entity in self.changed_by(turn.card):
            if piece not in self.outdated:
                self.outdated[piece] = entity
                self._scale([piece], _OUTDATED)
        self._card = turn.card
        if turn.role == "tool":
            self._add_result(turn)
        else:
            self._add_text(turn)
            self._calls = [(call, self._add_call(call)) for call in turn.setting.waiting]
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
                spellings = [set(words) for words in map(content_words, (old.text, str(old.value))) if words]
                for piece in self.pieces[self.starts[min(max(old.turn - 1, 0), len(self))] :]:
                    is_origin = piece.source.turn == old.turn and piece.text == piece.source.text
                    if is_origin or any(words <= piece.terms.keys() for words in spellings):
                        yield piece, entity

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
        else:
            source = self._cut_user(turn, text)
            self._asked = None
        self.enter(source)
        self._notice(source)

    def _cut_user(self, turn: Turn, text: str) -> Source:
        source, reading, asked = Source(turn.index, "user", text), turn.reading, self._asked
        is_reply = len(content_words(text[:_WHOLE_MESSAGE])) <= _SHORT_REPLY and not is_question(text)
        needs = tuple(asked.pieces[-1:]) if asked and is_reply and is_question(asked.pieces[-1].text) else ()
        cut_prose(source, self._count, whole=len(text.encode()) <= _WHOLE_MESSAGE, needs=needs)
        is_folded = self._folds and reading is not None and not reading.fallback
        if asked and needs and not is_folded:
            self._scale(asked.pieces, _PROPOSAL)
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
        if earlier := self._said.get((text, needs)):
            self.replaced.update(earlier.pieces)
        self._said[text, needs] = source
        return source

    def _add_call(self, call: Call) -> Source:
        source = Source(call.turn, "call")
        arguments = parse(call.arguments)
        cutter = Cutter(source, self._count)
        cutter.cut(call.arguments if arguments is None else arguments, f"{call.name}(", ")")
        for record in cutter.records[-1:]:
            # An argument named as an entity is the assistant's own reading of it, which mends what the card missed.
            for entity in (key for key in record.fields if key in self._entities):
                record.fields[entity][0].worth = _ENTITY
                self._scale(self._given.get((call.name, entity), ()), _OUTDATED)
                self._given[call.name, entity] = record.fields[entity]
        self.enter(source)
        self._notice(source)
        self.replaced.update(self._sights.call(call, arguments))
        return source

    def _add_result(self, turn: Turn) -> None:
        call, made = next(entry for entry in self._calls if entry[0].id == turn.message["tool_call_id"])
        self._calls.remove((call, made))
        # Short arguments say what the result is of, so they come with any part of it.
        needs = tuple(made.pieces if len(call.arguments) <= _SHORT_ARGUMENTS else made.pieces[:1])
        source, records = cut_result(Source(turn.index, "result", call=made), turn.text, self._count, needs)
        self.enter(source)
        self.replaced.update(self._sights.result(call, source, records))
        if older := self._latest.get(call.name):
            self._dim(*older, _ASKED_AGAIN)
        ids = [frozenset([term]) for piece in needs for term, weight in piece.terms.items() if weight >= IDENTIFIER]
        self._latest[call.name] = source.pieces, [] if turn.text.lstrip().startswith("[") else ids
        for record in records:
            if record.share < 1:
                self._dim([piece for field in record.fields.values() for piece in field], record.names, record.share)

    def enter(self, source: Source) -> None:
        """Number and weigh the pieces of a source."""
        self.sources.append(source)
        for piece in source.pieces:
            for term, weight in piece.terms.items():
                if weight == WORD:
                    self._words[term] += 1
                    piece.terms[term] = min(WORD, _PER_BIT * self._surprise(term))
                elif weight >= IDENTIFIER and (source.kind == "user" or term in self._typed):
                    self._typed.add(term)
                    piece.terms[term] = weight * _TYPED
            piece.index = len(self.pieces)
            self.pieces.append(piece)
            self.ages.append(self.exchanges)
            self.ceilings.append(piece.weight * (piece.worth + sum(piece.terms.values())) / piece.price)

    def _surprise(self, word: str) -> float:
        """A word's information in bits, by how often the history has used it so far."""
        return math.log2((1000 + len(self._words)) / self._words[word] ** 2 + 1)

    def _dim(self, pieces: list[Piece], names: Sequence[frozenset[str]], share: float) -> None:
        """One result of many is worth only a share of the others, until somebody names it."""
        self._scale(pieces, share)
        dimmed = [(pieces, share)]
        for name in names:
            self._dimmed[min(name)].append((name, dimmed))

    def _notice(self, source: Source) -> None:
        said = {term: None for piece in source.pieces for term in piece.terms}
        for term in said:
            for name, dimmed in self._dimmed.get(term, ())[-8:]:
                if dimmed and name <= said.keys():
                    pieces, share = dimmed.pop()
                    self._scale(pieces, 1 / share)

    def _scale(self, pieces: Iterable[Piece], factor: float) -> None:
        for piece in pieces:
            piece.weight *= factor
            self.ceilings[piece.index] *= factor


def cut_result(source: Source, text: str, count: Count, needs: tuple[Piece, ...] = ()) -> tuple[Source, list[Record]]:
    """Fill the source with the fields of a JSON result, or else with its sentences and lines."""
    if (tree := parse(text)) is not None:
        cutter = Cutter(source, count, known=frozenset(term for piece in needs for term in piece.terms))
        cutter.cut(tree, needs=needs)
        return source, cutter.records
    source.text = text.strip()
    cut_prose(source, count, needs=needs)
    # Prose opens with its point, and a log ends with its outcome.
    for piece in source.pieces:
        piece.weight = _ASSISTANT
    for piece in (*source.pieces[:1], *source.pieces[-1:]):
        piece.weight, piece.worth = 1.0, _OUTCOME
    return source, []


def _only_asks(turn: Turn) -> bool:
    """A mere question has had its answer, and that is where the facts are."""
    if len(turn.text) > _WHOLE_MESSAGE or (turn.reading and turn.reading.updates):
        return False
    asks = [part.endswith(("?", "？")) and seeks_a_fact(part) for part in sentences(turn.text) if content_words(part)]
    return bool(asks) and all(asks)


def _holds(new: object, old: object) -> bool:
    return new == old or (isinstance(new, list) and isinstance(old, list) and all(item in new for item in old))
