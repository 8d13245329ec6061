"""Lossless compaction of a JSON tool result: no white space, and repeated keys once, as a table."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from json.encoder import encode_basestring

from statecard.card.state import Json

MAX_DEPTH = 32
# A table is a little harder to read than a list of objects, so it has to save this many characters.
_LEAST_SAVING = 24
_RESERVED = re.compile(r"\$+(?:same|columns|rows|groups)")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Number(str):
    """A number as it was written, since a float would round 0.10 and 1e400."""


def compact(text: str) -> str:
    """The same JSON value in fewer tokens. Any other text comes back as it is."""
    if (tree := parse(text)) is None:
        return text
    short = dump(_tabulate(tree))
    return text if _SURROGATE.search(short) else short


def parse(text: str) -> dict[str, Json] | list[Json] | None:
    """A JSON object or array, or None for other text and for JSON with a repeated key or past `MAX_DEPTH`."""
    try:
        tree = json.loads(text, parse_int=Number, parse_float=Number, parse_constant=Number, object_pairs_hook=_object)
    except (ValueError, RecursionError):
        return None
    level = [tree]
    for _ in range(MAX_DEPTH):
        level = [child for node in level for child in children(node) if isinstance(child, dict | list)]
    return tree if isinstance(tree, dict | list) and not level else None


def children(node: Json) -> Iterable[Json]:
    return node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()


def dump(node: Json) -> str:
    if isinstance(node, str):
        return str(node) if isinstance(node, Number) else encode_basestring(node)
    if isinstance(node, dict):
        return "{" + ",".join([f"{encode_basestring(key)}:{dump(value)}" for key, value in node.items()]) + "}"
    if isinstance(node, list):
        return "[" + ",".join([dump(item) for item in node]) + "]"
    return json.dumps(node)


def _object(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    if len(fields := dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return fields


def _tabulate(node: Json) -> Json:
    if isinstance(node, dict):
        return {("$" + key if _RESERVED.fullmatch(key) else key): _tabulate(value) for key, value in node.items()}
    if not isinstance(node, list):
        return node
    grouped = all(isinstance(item, list) for item in node)
    groups = [[_tabulate(item) for item in group] for group in (node if grouped else [node])]
    rows = [row for group in groups for row in group]
    if keys := _shared_keys(rows):
        same = {key: rows[0][key] for key in keys if len({dump(row[key]) for row in rows}) == 1}
        columns = _columns(rows, [key for key in keys if key not in same])
        cells = [[_cells(row, columns) for row in group] for group in groups]
        table = ({"$same": same} if same else {}) | {"$columns": columns}
        table |= {"$groups": cells} if grouped else {"$rows": cells[0]}
        if len(dump(table)) + _LEAST_SAVING <= len(dump(groups)):
            return table
    return groups if grouped else groups[0]


def _shared_keys(rows: list[Json]) -> list[str]:
    alike = len(rows) > 1 and all(isinstance(row, dict) and row.keys() == rows[0].keys() for row in rows)
    return list(rows[0]) if alike and "$columns" not in rows[0] else []


def _columns(rows: list[Json], keys: list[str]) -> list[Json]:
    """A column is a key, or `{key: columns}` where every row holds an object with the same keys there."""
    columns: list[Json] = []
    for key in keys:
        cells = [row[key] for row in rows]
        columns.append({key: _columns(cells, inner)} if (inner := _shared_keys(cells)) else key)
    return columns


def _cells(row: dict[str, Json], columns: list[Json]) -> list[Json]:
    cells = []
    for column in columns:
        if isinstance(column, str):
            cells.append(row[column])
        else:
            cells += [_cells(row[key], inner) for key, inner in column.items()]
    return cells
