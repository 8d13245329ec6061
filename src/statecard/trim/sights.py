"""Which old tool results a newer call or result has made untrue."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from statecard.card.state import Json
from statecard.history import Call
from statecard.trim.compact import dump, parse
from statecard.trim.fields import ID_KEY, Record
from statecard.trim.pieces import Piece, Source

if TYPE_CHECKING:
    from statecard.schema.model import Domain


class Sights:
    def __init__(self, domains: Sequence[Domain]) -> None:
        self._keys = {record.key for domain in domains for record in domain.records.values()}
        self._writes = {name for domain in domains for name, tool in domain.tools.items() if tool.effect == "write"}
        self._results: dict[tuple[str, str], list[Piece]] = {}
        self._records: dict[str, list[tuple[str, dict[str, str], Record]]] = defaultdict(list)
        self._lookups: dict[str, list[Piece]] = defaultdict(list)

    def call(self, call: Call, arguments: Json) -> Iterator[Piece]:
        """A write ends what was looked up about the things that it names."""
        if call.name in self._writes:
            for value in self._ids(arguments).values():
                yield from self._lookups.pop(value, ())
                for _, ids, record in self._records.pop(value, ()):
                    yield from (piece for key, field in record.fields.items() if key not in ids for piece in field)

    def result(self, call: Call, source: Source, records: Sequence[Record]) -> Iterator[Piece]:
        """A result replaces that of the same call, and each field that it shows again of a record seen before."""
        arguments = parse(call.arguments)
        if call.name not in self._writes:
            same = (call.name, call.arguments if arguments is None else dump(arguments))
            yield from self._results.pop(same, ())
            self._results[same] = source.pieces
            for value in self._ids(arguments).values():
                self._lookups[value] += source.pieces
        seen = [(ids, record) for record in records if record.outermost and (ids := self._ids(record.value))]
        for ids, record in seen:
            older = self._records[self._own(ids)]
            for sight in [sight for sight in older if _is_same(call.name, ids, record, *sight)]:
                fields = sight[2].fields
                gone = [key for key in fields if key in record.value and key not in ids]
                yield from (piece for key in gone for piece in fields.pop(key))
                if fields.keys() <= ids.keys():
                    older.remove(sight)
                    yield from (piece for field in fields.values() for piece in field)
        for ids, record in seen:
            older = self._records[self._own(ids)]
            older[:] = [*older[-7:], (call.name, ids, record)]

    def _ids(self, fields: Json) -> dict[str, str]:
        named = fields.items() if isinstance(fields, dict) else ()
        return {
            key: str(value)
            for key, value in named
            if (key in self._keys or ID_KEY.search(key)) and isinstance(value, str)
        }

    def _own(self, ids: dict[str, str]) -> str:
        """The id of the record itself, among those of the things that it refers to."""
        return next((value for key, value in ids.items() if key in self._keys), next(iter(ids.values())))


def _is_same(tool: str, ids: dict[str, str], new: Record, old_tool: str, old_ids: dict[str, str], old: Record) -> bool:
    shared = ids.keys() & old_ids.keys()
    if not shared or any(ids[key] != old_ids[key] for key in shared):
        return False
    # User 7 and order 7 both have an "id" of 7, and only their other keys tell them apart.
    return shared != {"id"} or not ids["id"].isdigit() or tool == old_tool or new.value.keys() == old.value.keys()
