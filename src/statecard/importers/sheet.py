"""Turns a CSV or Excel sheet with a row per turn into labelled dialogues."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from statecard.errors import InputError
from statecard.importers.cells import day_comes_first, infer_type
from statecard.importers.corpus import Data, Imported, name_after
from statecard.importers.draft import complete
from statecard.importers.sheet_labels import BLANK, CLEARED, NO_INTENT, Labeller, short
from statecard.importers.table import Row, plain, read_tables
from statecard.schema.model import Domain

_ROLES = {
    "user": ("user", "customer", "client", "human", "visitor", "usr", "用户", "客户", "顾客", "买家"),
    "assistant": ("assistant", "agent", "bot", "chatbot", "ai", "support", "sys", "客服", "助手", "机器人", "坐席"),
    "system": ("system", "developer", "系统"),
}
_NOTES = ("note", "notes", "comment", "comments", "remark", "remarks", "备注")
_ROLE_OF = {word: role for role, words in _ROLES.items() for word in words}


def read_sheet(*paths: str | Path, domains: Sequence[Domain] = (), encoding: str = "utf-8") -> Imported:
    """Read sheets. Labels are checked against `domains`; without any, a schema is drafted from the labels."""
    left_out: Counter[str] = Counter()
    tables = [table for path in paths for table in read_tables(Path(path), encoding, left_out)]
    groups = [group for table in tables for group in _dialogues(table, left_out)]
    rows = [row for _, group in groups for row in group]
    schemas = [] if domains else [_draft(name_after(Path(paths[0])), rows)]
    day_first = day_comes_first(cell for row in rows for cell in (row.cells.get("timestamp", ""), *row.others.values()))
    labeller = Labeller(domains or [Domain.model_validate(schemas[0])], day_first, left_out)
    dialogues = [labeller.dialogue(name, group) for name, group in groups]
    complete(schemas, dialogues)
    return Imported(schemas, dialogues, +left_out)


def _dialogues(rows: list[Row], left_out: Counter[str]) -> Iterator[tuple[str, list[Row]]]:
    """Each dialogue's rows in order: one message a row, with a known role, and every label among `others`."""
    groups: defaultdict[str, list[Row]] = defaultdict(list)
    name = ""
    for row in rows:
        # Merged cells leave the dialogue on its first row alone.
        name = row.cells.get("dialogue", name)
        messages = list(_messages(row))
        left_out["rows with no text"] += not messages
        if messages and not name:
            raise InputError("the row belongs to no dialogue", place=row.place, fix="Fill in its `dialogue` cell.")
        groups[name] += messages
    for name, group in groups.items():
        if all(row.cells.get("turn", "").isdecimal() for row in group):
            group.sort(key=lambda row: int(row.cells["turn"]))
        if group:
            yield name, group


def _messages(row: Row) -> Iterator[Row]:
    labels = {**row.others, **_pairs(row)}
    labels = {name: cell for name, cell in labels.items() if cell.casefold() not in BLANK}
    if "text" in row.cells:
        role = row.cells.get("role", "")
        if plain(role) not in _ROLE_OF:
            raise InputError(f"the role {role[:40]!r} is not known", place=row.place, fix="Write user or assistant.")
        yield Row(row.place, {**row.cells, "role": _ROLE_OF[plain(role)]}, labels)
        return
    for role in ("user", "assistant"):
        if role in row.cells:
            yield Row(row.place, {**row.cells, "role": role, "text": row.cells[role]}, labels if role == "user" else {})


def _pairs(row: Row) -> dict[str, str]:
    """The labels in a cell such as `size=M; color=red`, or the same as a JSON object."""
    cell = row.cells.get("updates", "")
    try:
        if cell.startswith("{"):
            return dict(_flattened(json.loads(cell)))
        pairs = [
            re.split("[=:：]", pair, maxsplit=1) for pair in re.split("[;；\n]", cell) if pair.strip() not in BLANK
        ]
        return {name.strip(): value.strip() for name, value in pairs}
    except (ValueError, RecursionError):
        raise InputError("the entities cannot be read", place=row.place, fix="Write `size=M; color=red`.") from None


def _flattened(labels: Data, prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in labels.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{name}.")
        else:
            forms = value if isinstance(value, list) else [CLEARED[0] if value is None else value]
            yield prefix + name, "|".join(map(str, forms))


def _draft(name: str, rows: list[Row]) -> Data:
    """A column that is filled on most of the assistant's rows describes the log, and is no entity."""
    replies = [row for row in rows if row.cells["role"] != "user"]
    on_replies = Counter(title for row in replies for title in row.others)
    about_the_log = {*_NOTES, *(short(title) for title, count in on_replies.items() if 2 * count > len(replies))}
    columns: defaultdict[str, list[str]] = defaultdict(list)
    intents: dict[str, dict[str, None]] = {}
    forms: dict[str, str] = {}
    intent = None
    for row in rows:
        if row.cells["role"] == "user":
            labels = {short(title): cell for title, cell in row.others.items() if short(title) not in about_the_log}
            if (cell := row.cells.get("intent", "")).casefold() not in BLANK:
                intent = None if plain(cell) in NO_INTENT else forms.setdefault(plain(short(cell)), short(cell))
            if intent:
                intents.setdefault(intent, {}).update(dict.fromkeys(labels))
            for title, cell in labels.items():
                columns[title] += [] if cell.casefold() in CLEARED else [cell]
    return {
        "name": name,
        "intents": {intent: {"optional": list(taken)} if taken else {} for intent, taken in intents.items()},
        "entities": {title: {"type": infer_type(cells)} for title, cells in columns.items()},
    }
