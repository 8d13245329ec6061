"""Finds the table of turns in a CSV file or a workbook, by the names of its columns."""

from __future__ import annotations

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, time
from itertools import islice
from pathlib import Path

from statecard.errors import InputError
from statecard.schema.patterns import narrow

_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_TITLE_ROWS = 50
_COLUMNS = {
    "dialogue": "(dialog(ue)?|conv(ersation)?|session|chat|ticket|thread|case|对话|会话|工单)(id|no|number|编?号)?",
    "role": "role|speaker|sender|author|who|角色|说话人|发言人|发送方",
    "text": "text|content|message|utterance|内容|文本|消息|消息内容|对话内容",
    "user": "(user|customer)(text|message|utterance)?|用户|客户|顾客|用户消息",
    "assistant": "(assistant|agent|bot)(text|message|reply|response)?|reply|response|客服|助手|回复|客服回复",
    "turn": "turn(id|no|number|index)?|轮次|序号",
    "timestamp": "timestamp|sentat|createdat|时间戳|发送时间",
    "intent": "intent|意图",
    "domain": "domain|领域",
    "updates": "updates|entities|slots|实体|槽位",
    "needs": "needs",
    "id": "id|编号",
}


@dataclass(frozen=True, slots=True)
class Row:
    place: str
    cells: Mapping[str, str]
    """The filled cells of the columns that we know, by our name for each."""
    others: Mapping[str, str]
    """The other filled cells, by heading."""


def plain(name: str) -> str:
    """A heading or a name, without its case, width, spaces and signs."""
    return re.sub(r"[\W_]+", "", narrow(name).casefold())


def read_tables(path: Path, encoding: str, left_out: Counter[str]) -> list[list[Row]]:
    try:
        if path.suffix.lower() in _WORKBOOKS:
            sheets = {name: _table(f"{path} ({name})", cells) for name, cells in _sheets(path)}
            left_out.update(f"the sheet {name!r}, which has no table of turns" for name in sheets if not sheets[name])
            tables = list(sheets.values())
        else:
            tables = [_csv_rows(path, encoding)]
    except OSError as error:
        raise InputError(
            f"cannot be read ({error.strerror or error})", place=str(path), fix="Check the path."
        ) from None
    if not any(tables):
        fix = "Head the columns `dialogue`, `role` and `text`, or `dialogue`, `user` and `assistant`."
        raise InputError("no table of turns was found", place=str(path), fix=fix)
    return tables


def _sheets(path: Path) -> Iterator[tuple[str, list[tuple[int, list[str]]]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        workbook = CalamineWorkbook.from_path(path)
        for name in workbook.sheet_names:
            rows = workbook.get_sheet_by_name(name, load_merged_cells=False).iter_rows()
            yield name, [(number, list(map(_as_typed, row))) for number, row in enumerate(rows, 1) if any(row)]
    except CalamineError as error:
        fix = "Save the table alone as a new .xlsx, with no password."
        raise InputError(f"the workbook cannot be read ({error})", place=str(path), fix=fix) from None


def _as_typed(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 1e15:
        return str(int(cell))
    if isinstance(cell, time):
        return cell.isoformat("minutes")
    return cell.isoformat() if isinstance(cell, datetime) else str(cell)


def _csv_rows(path: Path, encoding: str) -> list[Row]:
    try:
        text = path.read_bytes().decode(encoding).removeprefix("\ufeff")
    except LookupError:
        raise InputError(f"no encoding is named {encoding!r}", fix="Try gb18030, cp1252 or utf-16.") from None
    except UnicodeError:
        fix = "Save it as .xlsx or CSV UTF-8, or add --encoding gb18030 (Chinese Excel), cp1252 or utf-16."
        raise InputError(f"the text is not in {encoding}", place=str(path), fix=fix) from None
    for separator in ",;\t|":
        top = csv.reader(islice(io.StringIO(text[:100_000], newline=None), _TITLE_ROWS), delimiter=separator)
        if any(map(_heading, top)):
            return _table(str(path), _records(text, separator, path))
    return []


def _records(text: str, separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    # Without `strict`, one stray quote would swallow the rows after it.
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        fix = 'Put the whole cell in double quotes, and write each quote inside it as "".'
        raise InputError(f"the row cannot be read ({error})", place=f"{path}:{line}", fix=fix) from None


def _heading(cells: list[str]) -> dict[int, str]:
    """Our name for each column that we know, if this row is the table's heading."""
    found: dict[str, int] = {}
    for index, cell in enumerate(cells):
        if name := next((name for name, forms in _COLUMNS.items() if re.fullmatch(forms, plain(cell))), None):
            found.setdefault(name, index)
    if "role" in found and "text" in found:
        found = {name: index for name, index in found.items() if name not in ("user", "assistant")}
    elif "user" not in found or "assistant" not in found:
        return {}
    if "dialogue" not in found and "id" in found:
        found["dialogue"] = found.pop("id")
    return {index: name for name, index in found.items()}


def _table(source: str, records: Iterable[tuple[int, list[str]]]) -> list[Row]:
    rows: list[Row] = []
    known: dict[int, str] = {}
    titles: list[str] = []
    for number, raw in records:
        cells, place = [cell.strip() for cell in raw], f"{source}:{number}"
        if not known:
            known, titles = _heading(cells), cells
            if known and "dialogue" not in known.values():
                raise InputError("no column tells the dialogues apart", place=place, fix="Head one column `dialogue`.")
            if known and (twice := [title for title, count in Counter(titles).items() if title and count > 1]):
                raise InputError(f"two columns are headed {twice[0]!r}", place=place, fix="Rename or remove one.")
        elif any(cells) and cells != titles:
            if any(cells[len(titles) :]):
                fix = "Put text that holds the separator in double quotes."
                raise InputError("the row has more cells than the heading", place=place, fix=fix)
            filled = {index: cell for index, cell in enumerate(cells) if cell}
            others = {
                titles[index] or f"column {index + 1}": cell for index, cell in filled.items() if index not in known
            }
            rows.append(Row(place, {known[index]: cell for index, cell in filled.items() if index in known}, others))
    return rows
