"""Cuts JSON into fields, each tied to its key, its enclosing objects and the id of its record."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from statecard.card.state import Json
from statecard.trim.compact import dump
from statecard.trim.pieces import Count, Piece, Source, spans
from statecard.trim.terms import DATE, IDENTIFIER, WORD, Terms, terms_of
from statecard.volatile import text_cache

ID_KEY = re.compile(r"(?:^|[_ -])(?:id|ID)$|[a-z]I[dD]$|编号$|单号$")
_NAME_KEY = re.compile(r"(?:name|title|名称?)$", re.IGNORECASE)
_NUMBER_KEY = re.compile(r"(?:(?<!phone)(?<!phone_)number|code|sku|号)$", re.IGNORECASE)
_LONG_STRING = 160
_PAIR = 0.7
_ARGUMENT = 2.5
_FIELD = 0.3
_NAMED = 2.0
_RESULT = 0.5
_NESTED = 0.85
# A longer array is a list of results, of which few will matter, and not the parts of one thing.
_FEW = 3


@dataclass(slots=True, eq=False)
class Record:
    """An object that stands in an array, or at the top."""

    value: Mapping[str, Json]
    outermost: bool
    """Whether no object with an id encloses it."""
    level: int
    share: float = 1.0
    """Under 1 for one of a list of results."""
    fields: dict[str, list[Piece]] = field(default_factory=dict)
    names: list[frozenset[str]] = field(default_factory=list)
    """The terms of each value that tells it from the other results in its list."""


def pair(key: str, value: Json) -> str:
    """The term for a value under its key."""
    return f"{key}={value}".lower()


def data_terms(node: Json, key: str = "") -> Iterator[str]:
    """Every term that the fields of a JSON value would have."""
    if isinstance(node, dict | list):
        for name, child in node.items() if isinstance(node, dict) else ((key, item) for item in node):
            yield from data_terms(child, name)
        yield from _value_terms(key)
    else:
        yield pair(key, node)
        yield from _value_terms(str(node)[:_LONG_STRING])


class Cutter:
    """Fills a source with the fields of one JSON value, in order."""

    def __init__(self, source: Source, count: Count, known: frozenset[str] = frozenset()) -> None:
        self.records: list[Record] = []
        self._source, self._count, self._known = source, count, known
        self._depth = self._level = 0

    def cut(self, node: Json, label: str = "", closer: str = "", needs: tuple[Piece, ...] = ()) -> Piece:
        root = self._node(node, "", label, None, 1.0, is_record=True)
        root.needs, root.closer = needs, root.closer + closer
        return root

    def _add(self, text: str, terms: Terms, parent: Piece | None, weight: float, closer: str = "") -> Piece:
        piece = Piece(self._source, text, self._count(text) + bool(closer), terms, parent=parent, closer=closer)
        piece.weight = weight
        if parent:
            piece.needs = (parent,)
            parent.size += 1
        self._source.pieces.append(piece)
        return piece

    def _node(self, node: Json, key: str, label: str, parent: Piece | None, weight: float, *, is_record: bool) -> Piece:
        if isinstance(node, dict):
            keyed = {
                term: value
                for term, value in _value_terms(key[:_LONG_STRING] if label else "").items()
                if value >= DATE
            }
            piece = self._add(label + "{", keyed, parent, weight, "}")
            self._object(node, piece, is_record=is_record or bool(keyed))
        elif isinstance(node, list):
            piece = self._add(label + "[", {}, parent, weight, "]")
            self._array(node, key, piece)
        elif isinstance(node, str) and len(node) > _LONG_STRING:
            piece = self._add(label + '"', {}, parent, weight, '"')
            for _, sentence in spans(node):
                self._add(dump(sentence)[1:-1], terms_of(sentence), piece, weight / 2)
        else:
            terms = _value_terms(str(node)) if isinstance(node, str) else {}
            if ID_KEY.search(key) and len(terms) == 1:
                terms = dict.fromkeys(terms, IDENTIFIER)
            # What a call was given is what the next call is likely to need, and the id in it says what it acted on.
            is_argument = self._source.kind == "call"
            terms = terms | {pair(key, node): _ARGUMENT if is_argument else _PAIR}
            piece = self._add(label + dump(node), terms, parent, weight)
            piece.worth = _NAMED if is_argument and ID_KEY.search(key) else _FIELD
        return piece

    def _object(self, node: dict[str, Json], piece: Piece, *, is_record: bool) -> None:
        pieces = self._source.pieces
        record = Record(node, not self._depth, self._level)
        has_id = any(ID_KEY.search(key) for key in node)
        self._depth += has_id
        self._level += 1
        for key, value in node.items():
            # An object need not repeat the key that it stands under, nor a result the arguments on the same line.
            repeats = isinstance(value, str) and (
                value.lower() in piece.terms if piece.parent else pair(key, value) in self._known
            )
            if not repeats:
                start = len(pieces)
                self._node(value, key, dump(key) + ":", piece, piece.weight, is_record=False)
                record.fields[key] = pieces[start:]
        self._depth -= has_id
        self._level -= 1
        if is_record or has_id:
            self.records.append(record)
            if not piece.terms and len(record.fields) == len(node):
                _tie_to_name(record)

    def _array(self, node: list[Json], key: str, piece: Piece) -> None:
        first = len(self.records)
        for rank, item in enumerate(node):
            self._node(item, key, "", piece, piece.weight * _NESTED / (1 + rank / 20), is_record=True)
        if len(node) > (_FEW if piece.parent else 1) and isinstance(node[0], dict | list):
            records = [record for record in self.records[first:] if record.level == self._level]
            values = [[value for value in record.value.values() if isinstance(value, str)] for record in records]
            seen = Counter(value for row in values for value in row)
            for record, row in zip(records, values, strict=True):
                telling = (_value_terms(value) for value in row if seen[value] <= 2 and 4 < len(value) < _LONG_STRING)
                record.names = [frozenset(terms) for terms in telling if sum(terms.values()) > WORD]
                record.share = _RESULT / len(records) ** 0.35


@text_cache(8192)
def _value_terms(value: str) -> Terms:
    """Shared between callers, so never changed. A value is one fact, in however many words."""
    terms = terms_of(value, is_value=True)
    scale = min(1.0, 1.5 * max(terms.values(), default=1) / (sum(terms.values()) or 1))
    return {term: weight * scale for term, weight in terms.items()}


def _tie_to_name(record: Record) -> None:
    """Make each field need the one or two that say which record this is."""
    plain = [key for key, pieces in record.fields.items() if not pieces[0].closer]
    ids, titles, numbers = ([key for key in plain if kind.search(key)] for kind in (ID_KEY, _NAME_KEY, _NUMBER_KEY))
    keys = ids[:1] or titles[:2] or numbers[:1] or plain[:1]
    names = tuple(record.fields[key][0] for key in keys)
    for key, pieces in record.fields.items():
        if key not in keys:
            pieces[0].needs += names
