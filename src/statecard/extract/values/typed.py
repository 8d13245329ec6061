"""What a schema-free mention is worth to an entity of one type."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from statecard.card.state import Json
from statecard.extract.values.clocks import Clock, Delay
from statecard.extract.values.days import Day, OnCalendar
from statecard.extract.values.folding import fold, narrow
from statecard.extract.values.grammar import compiled
from statecard.extract.values.hit import Hit
from statecard.extract.values.identifiers import PHONE_DIGITS
from statecard.extract.values.mention import Mention
from statecard.extract.values.times import bare_hour
from statecard.schema.model import Entity

_DURATION = r"[\s-]?(?:more )?(?:min|hour|hr|day|night|week|month|year)|个?(?:分钟|小时|钟头|[天晚周月年]|星期)"


@dataclass(frozen=True, slots=True)
class Setting:
    """The text that a mention stands in, and what is known around it."""

    text: str
    now: datetime | None
    """The user's local time."""
    near: Json = None
    lenient: bool = False
    """The words are known to be the entity's value, so a number may be read as whatever the entity takes."""


def typed(entity: Entity, mention: Mention, setting: Setting) -> Hit | None:
    """The mention as a value of the entity, or None if it cannot be one."""
    kind, meaning = mention.kind, mention.meaning
    words = setting.text[mention.start : mention.end]
    if entity.type in ("date", "time") and kind == "number" and _is_duration(mention, setting):
        return None
    match entity.type, kind:
        case "date", "date":
            return _date(entity, mention, meaning, setting)
        case "date", "number" | "ordinal" if setting.lenient and meaning.values[0] in range(1, 32):
            return _date(entity, mention, Day((OnCalendar(meaning.values[0]),)), setting)
        case "time" | "date", "time" if isinstance(meaning, Delay):
            return _delayed(entity, mention, meaning, setting) if entity.type == "time" or setting.lenient else None
        case "time", "time":
            return _time(mention, meaning, setting, exact=len(meaning.minutes) == 1)
        case "time", "number":
            clock = bare_hour(setting.text, mention.start, mention.end, meaning.values[0], sure=setting.lenient)
            return _time(mention, clock, setting, exact=False) if clock else None
        case "money", "money":
            return _hit(mention, _amounts(entity, [meaning.amount], meaning.currency))
        case "money", "number":
            return _hit(mention, _amounts(entity, meaning.values, None), meaning.exact)
        case "integer" | "number", "number":
            return _hit(mention, _allowed(entity, meaning.values), meaning.exact)
        case "integer" | "number", "ordinal" if setting.lenient:
            return _hit(mention, _allowed(entity, meaning.values))
        case "integer" | "number", "date" if setting.lenient:  # "the 3rd", 8号
            days = [each.day for each in meaning.readings if isinstance(each, OnCalendar) and each.month is None]
            return _hit(mention, _allowed(entity, [day for day in days if day > 0]))
        case "integer" | "number", "money" if setting.lenient:
            return _hit(mention, _allowed(entity, [meaning.amount]))
        case ("email", "email") | ("phone", "phone"):
            return _hit(mention, [narrow(words)])
        case "phone", "id" if meaning.replace("-", "").isdigit() and len(meaning.replace("-", "")) in PHONE_DIGITS:
            return _hit(mention, [narrow(words)], exact=False)
    return None


def _is_duration(mention: Mention, setting: Setting) -> bool:
    """The 3 of "3 days later" is neither a day of the month nor an hour."""
    after = fold(setting.text[mention.end : mention.end + 16])
    return bool(compiled(_DURATION).match(after))


def _hit(mention: Mention, values: Sequence[Json], exact: bool = True, dated: bool = False) -> Hit | None:
    return Hit(mention.start, mention.end, values[0], exact, tuple(values[1:]), dated) if values else None


def _allowed(entity: Entity, values: Sequence[int | float]) -> list[int | float]:
    return [
        value
        for value in values
        if (entity.type != "integer" or isinstance(value, int))
        and (entity.min is None or value >= entity.min)
        and (entity.max is None or value <= entity.max)
    ]


def _amounts(entity: Entity, values: Sequence[int | float], currency: str | None) -> list[Json]:
    return [{"amount": amount, "currency": currency} for amount in _allowed(entity, values)]


def _as_said(mention: Mention, setting: Setting) -> Hit:
    """With no time for the message, "tomorrow" stays a word rather than drift by a day."""
    return Hit(mention.start, mention.end, narrow(setting.text[mention.start : mention.end]), exact=False, dated=True)


def _delayed(entity: Entity, mention: Mention, delay: Delay, setting: Setting) -> Hit | None:
    if setting.now is None:
        return _as_said(mention, setting)
    then = setting.now + timedelta(minutes=delay.minutes)
    return _hit(mention, [then.date().isoformat() if entity.type == "date" else f"{then:%H:%M}"], dated=True)


def _date(entity: Entity, mention: Mention, day: Day, setting: Setting) -> Hit | None:
    if day.relative and setting.now is None:
        return _as_said(mention, setting)
    near = None
    with suppress(TypeError, ValueError):  # the value held may be "any", or words
        near = date.fromisoformat(setting.near)
    try:
        days, exact = day.resolve((setting.now or datetime.min).date(), entity.prefer == "past", near)
    except OverflowError:  # past the year 9999
        return None
    return _hit(mention, [each.isoformat() for each in days], exact, day.relative)


def _time(mention: Mention, clock: Clock, setting: Setting, exact: bool) -> Hit | None:
    with suppress(TypeError, ValueError):
        held = time.fromisoformat(setting.near)
        clock = clock.beside(60 * held.hour + held.minute, side=0)
    return _hit(mention, clock.spelt(), exact)
