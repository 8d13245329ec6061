"""Tool calls and results as pieces, weighed by what the talk makes of them. No schema is needed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeAlias

from statecard.history import Call, Turn
from statecard.trim.compact import parse
from statecard.trim.fields import Cutter, Record
from statecard.trim.pieces import Count, Piece, Source, cut_prose
from statecard.trim.sights import Sights
from statecard.trim.terms import IDENTIFIER

if TYPE_CHECKING:
    from statecard.schema.model import Domain
    from statecard.trim.ledger import Ledger

Name: TypeAlias = frozenset[str]

_SHORT_ARGUMENTS = 100
# Factors on the worth of prose, of a result once its tool is called again, and of an argument once it is given again.
_PROSE, _ASKED_AGAIN, _GIVEN_AGAIN = 0.5, 0.6, 0.25
# What the first or last line of a result, and an argument named as an entity, are worth beyond their terms.
_OUTCOME, _ENTITY = 3.0, 12.0


class ToolPieces:
    def __init__(self, ledger: Ledger, count: Count, domains: Sequence[Domain]) -> None:
        self._ledger, self._count, self._sights = ledger, count, Sights(domains)
        self._entities = {name for domain in domains for name in domain.entities}
        self._calls: list[tuple[Call, Source]] = []
        self._given: dict[tuple[str, str], list[Piece]] = {}
        self._latest: dict[str, tuple[list[Piece], list[Name]]] = {}
        self._dimmed: dict[str, list[tuple[Name, list[tuple[list[Piece], float]]]]] = defaultdict(list)

    def add_calls(self, calls: Sequence[Call]) -> None:
        self._calls = [(call, self._add_call(call)) for call in calls]

    def _add_call(self, call: Call) -> Source:
        source = Source(call.turn, "call")
        arguments = parse(call.arguments)
        cutter = Cutter(source, self._count)
        cutter.cut(call.arguments if arguments is None else arguments, f"{call.name}(", ")")
        for record in cutter.records[-1:]:
            # An argument named as an entity is the assistant's own reading of it, which mends what the card missed.
            for entity in (key for key in record.fields if key in self._entities):
                record.fields[entity][0].worth = _ENTITY
                self._ledger.scale(self._given.get((call.name, entity), ()), _GIVEN_AGAIN)
                self._given[call.name, entity] = record.fields[entity]
        self._ledger.enter(source)
        self.notice(source)
        self._ledger.replaced.update(self._sights.call(call, arguments))
        return source

    def add_result(self, turn: Turn) -> None:
        call, made = next(entry for entry in self._calls if entry[0].id == turn.message["tool_call_id"])
        self._calls.remove((call, made))
        # Short arguments say what the result is of, so they come with any part of it.
        needs = tuple(made.pieces if len(call.arguments) <= _SHORT_ARGUMENTS else made.pieces[:1])
        source, records = cut_result(Source(turn.index, "result", call=made), turn.text, self._count, needs)
        self._ledger.enter(source)
        self._ledger.replaced.update(self._sights.result(call, source, records))
        if older := self._latest.get(call.name):
            self._dim(*older, _ASKED_AGAIN)
        ids = [frozenset([term]) for piece in needs for term, weight in piece.terms.items() if weight >= IDENTIFIER]
        self._latest[call.name] = source.pieces, [] if turn.text.lstrip().startswith("[") else ids
        for record in records:
            if record.share < 1:
                self._dim([piece for field in record.fields.values() for piece in field], record.names, record.share)

    def _dim(self, pieces: list[Piece], names: Sequence[Name], share: float) -> None:
        """One result of many is worth only a share of the others, until somebody names it."""
        self._ledger.scale(pieces, share)
        dimmed = [(pieces, share)]
        for name in names:
            self._dimmed[min(name)].append((name, dimmed))

    def notice(self, source: Source) -> None:
        """Restore the worth of the results that a message or a call names."""
        said = {term: None for piece in source.pieces for term in piece.terms}
        for term in said:
            for name, dimmed in self._dimmed.get(term, ())[-8:]:
                if dimmed and name <= said.keys():
                    pieces, share = dimmed.pop()
                    self._ledger.scale(pieces, 1 / share)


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
        piece.weight = _PROSE
    for piece in (*source.pieces[:1], *source.pieces[-1:]):
        piece.weight, piece.worth = 1.0, _OUTCOME
    return source, []
