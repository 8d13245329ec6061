"""Reads the value in a sheet's cell as people and spreadsheets spell it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone
from decimal import Decimal

from dateutil import parser

from statecard.card.state import ANY
from statecard.errors import InputError, suggest
from statecard.importers.table import plain
from statecard.schema.model import Entity
from statecard.schema.patterns import narrow

_BOOLEANS = dict.fromkeys(("true", "yes", "y", "1", "是"), "true") | dict.fromkeys(
    ("false", "no", "n", "0", "否"), "false"
)
_MIDNIGHT = datetime(2000, 1, 1)
_NO_PREFERENCE = ("any", "dontcare", "任意", "不限")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](?:\d\d){1,2}\b")
_DATE = re.compile(
    r"\d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}|\d\d?[-\s][A-Za-z]{3,9}[-,\s]+\d{2,4}|[A-Za-z]{3,9}\.? \d\d?,? \d{4}"
)
_TIME = re.compile(r"\d\d?:\d\d(:\d\d)?( ?[ap]\.?m\.?)?|\d\d? ?[ap]\.?m\.?", re.IGNORECASE)
_AMOUNT = re.compile(
    r"(?:[$€£¥￥]|[A-Z]{3})?\s?(?P<number>-?(?:"
    r"(?:\d{1,3}(?:[,\s]\d{3})+|\d+)(?:\.\d+)?(?:[eE][-+]\d\d?)?|(?:\d{1,3}(?:[.\s]\d{3})+|\d+)(?P<comma>,)\d\d?"
    r"))\s?(?:[$€£元块]|[A-Z]{3})?"
)
_SHAPES = {
    "integer": re.compile(r"0|[1-9]\d{0,2}"),
    "boolean": re.compile("true|false|yes|no|是|否", re.IGNORECASE),
    "date": _DATE,
    "time": _TIME,
    "email": re.compile(r"[^@\s]+@[^@\s]+"),
}


def infer_type(cells: Iterable[str]) -> str:
    values = [narrow(cell.split("|")[0].strip()) for cell in cells if plain(cell) not in _NO_PREFERENCE]
    return next((kind for kind, shape in _SHAPES.items() if values and all(map(shape.fullmatch, values))), "text")


def day_comes_first(cells: Iterable[str]) -> bool | None:
    """Whether a sheet writes 25/01/2025 or 01/25/2025. None where its dates show neither, or both."""
    pairs = [(int(match[1]), int(match[2])) for cell in cells if (match := _YEAR_LAST.match(cell))]
    day_first, month_first = any(first > 12 for first, _ in pairs), any(second > 12 for _, second in pairs)
    return day_first if day_first != month_first else None


def moment(cell: str, day_first: bool | None, place: str) -> datetime:
    text, fix = narrow(cell), "Write dates as 2025-01-20, and a time after one as 14:30 or 14:30+08:00."
    year_last = _YEAR_LAST.match(text)
    if year_last and day_first is None and int(year_last[1]) != int(year_last[2]):
        raise InputError(f"in {cell!r} either the day or the month may come first", place=place, fix=fix)
    try:
        if _DATE.search(text):
            text = re.sub("[年月]", "-", text).replace("日", " ")
            return parser.parse(text, dayfirst=bool(year_last and day_first), default=_MIDNIGHT, tzinfos=_offset)
    except (ValueError, OverflowError):
        pass
    raise InputError(f"{cell!r} is not a date", place=place, fix=fix)


def _offset(name: str | None, seconds: int | None) -> timezone | None:
    """A zone's abbreviation alone is refused: CST is Chicago and it is China."""
    if seconds is None and name:
        raise ValueError(name)
    return None if seconds is None else timezone(timedelta(seconds=seconds))


def spellings(cell: str, entity: Entity, day_first: bool | None, place: str) -> list[str]:
    """The accepted spellings of a cell's value, its normal form first. In a cell, `|` parts them."""
    if plain(cell) in _NO_PREFERENCE and cell not in entity.values:
        return [ANY]
    if entity.many:
        items = [item.strip() for item in re.split("[,;|，；、]", cell) if item.strip()]
        return [", ".join(sorted({_normal(item, entity, day_first, place) for item in items}))]
    forms = [form.strip() for form in cell.split("|") if form.strip()] or [cell]
    normal = _normal(forms[0], entity, day_first, place)
    return list(dict.fromkeys([normal, *forms[1:]]))


def _normal(cell: str, entity: Entity, day_first: bool | None, place: str) -> str:
    text = narrow(cell)
    if (short := re.fullmatch(r"\d[.,](\d+)[eE]\+(\d{1,3})", text)) and int(short[2]) > len(short[1]):
        fix = "Format the column as text, and enter its values again."
        raise InputError(f"the spreadsheet has rounded a long number to {cell!r}", place=place, fix=fix)
    match entity.type:
        case "date":
            return moment(cell, day_first, place).date().isoformat()
        case "time":
            return _clock(text, place)
        case "boolean":
            return _one_of(text, _BOOLEANS, place)
        case "choice":
            keys = {words.casefold(): key for key, synonyms in entity.values.items() for words in (*synonyms, key)}
            return cell if cell in entity.values else _one_of(cell, keys, place)
        case "integer" | "number" | "money":
            return _amount(text, place)
    return cell if entity.type == "text" else text


def _one_of(cell: str, known: dict[str, str], place: str) -> str:
    if cell.casefold() not in known:
        raise InputError(
            f"{cell!r} is not one of the entity's values", place=place, fix=suggest(cell.casefold(), known)
        )
    return known[cell.casefold()]


def _clock(text: str, place: str) -> str:
    try:
        if _TIME.fullmatch(text):
            return f"{parser.parse(text):%H:%M}"
    except ValueError:
        pass
    raise InputError(f"{text!r} is not a time", place=place, fix="Write it as 14:30.")


def _amount(text: str, place: str) -> str:
    match = _AMOUNT.fullmatch(text)
    # 1.250 is 1250 in half the world.
    if match is None or re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", match["number"]):
        raise InputError(f"{text!r} is not a plain number", place=place, fix="Write it as 1250.5.")
    number = match["number"].replace(".", "").replace(",", ".") if match["comma"] else match["number"].replace(",", "")
    return f"{Decimal(''.join(number.split())).normalize():f}"
