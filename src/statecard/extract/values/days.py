"""What the words of a date can mean, and which day that is once today is known."""

from __future__ import annotations

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, TypeAlias

LAST = -1
"""The day number of a month's last day."""


def _day_in(year: int, month: int, day: int) -> date | None:
    """The date, if there is one. A month past 12 or under 1 runs into another year."""
    year, month = year + (month - 1) // 12, (month - 1) % 12 + 1
    try:
        return date(year, month, monthrange(year, month)[1] if day == LAST else day)
    except ValueError:
        return None


@dataclass(frozen=True, slots=True)
class OnCalendar:
    """A day of the month. Where the month or the year was not said, it is the nearest on the preferred side."""

    day: int
    month: int | None = None
    year: int | None = None
    weekday: int | None = None

    @property
    def possible(self) -> bool:
        month = 1 if self.month is None else self.month
        return 1 <= month <= 12 and _day_in(2000 if self.year is None else self.year, month, self.day) is not None

    def dates(self, today: date, past: bool) -> list[date]:
        if self.month is None:
            found = [_day_in(today.year, today.month + step, self.day) for step in range(-2, 3)]
        elif self.year is None:
            reach = 4 if (self.month, self.day) == (2, 29) else 1
            found = [_day_in(today.year + step, self.month, self.day) for step in range(-reach, reach + 1)]
        else:
            found = [_day_in(self.year, self.month, self.day)]
        days = [day for day in found if day]
        before = [day for day in days if day <= today][-1:]
        after = [day for day in days if day >= today][:1]
        ordered = before + after if past else after + before
        return sorted(ordered, key=lambda day: day.weekday() != self.weekday)


@dataclass(frozen=True, slots=True)
class InMonth:
    """A day of the month that lies some months from this one, or of a named month some years from this one."""

    day: int
    months: int = 0
    named: int | None = None

    def dates(self, today: date, past: bool) -> list[date]:
        day = _day_in(today.year, (self.named or today.month) + self.months, self.day)
        return [day] if day else []


@dataclass(frozen=True, slots=True)
class FromToday:
    days: int = 0
    months: int = 0

    def dates(self, today: date, past: bool) -> list[date]:
        month = today.month + self.months
        day = _day_in(today.year, month, today.day) or _day_in(today.year, month, LAST)
        return [day + timedelta(self.days)] if day else []


@dataclass(frozen=True, slots=True)
class InWeek:
    """A weekday, where Monday is 0, of the week that lies some weeks from this one. Weeks start on Monday."""

    weekday: int
    weeks: int = 0

    def dates(self, today: date, past: bool) -> list[date]:
        return [today + timedelta(self.weekday - today.weekday() + 7 * self.weeks)]


@dataclass(frozen=True, slots=True)
class Nearest:
    """A weekday that is said with no week."""

    weekday: int
    side: Literal["preferred", "this", "coming", "past"] = "preferred"

    def dates(self, today: date, past: bool) -> list[date]:
        (this,) = InWeek(self.weekday).dates(today, past)
        week = timedelta(7)
        before, after = (this if this < today else this - week), (this if this > today else this + week)
        if self.side == "this":
            return [this if past or this >= today else after]
        if self.side == "preferred":
            nearest = [before, after] if past else [after, before]
            # Who means today says "today".
            return [nearest[0], today] if this == today else nearest
        return [after if self.side == "coming" else before]


@dataclass(frozen=True, slots=True)
class UpTo:
    """The last such weekday up to and including today."""

    weekday: int

    def dates(self, today: date, past: bool) -> list[date]:
        return [today - timedelta((today.weekday() - self.weekday) % 7)]


@dataclass(frozen=True, slots=True)
class Anchored:
    """A date that is read from another date in place of today, as the 5 of "March 3-5" is."""

    anchor: Reading
    reading: Reading
    past: bool = False

    def dates(self, today: date, past: bool) -> list[date]:
        return [day for anchor in self.anchor.dates(today, past) for day in self.reading.dates(anchor, self.past)[:1]]


Reading: TypeAlias = OnCalendar | InMonth | FromToday | InWeek | Nearest | UpTo | Anchored


@dataclass(frozen=True, slots=True)
class Day:
    """The readings of a date as it was said, likeliest first."""

    readings: tuple[Reading, ...]
    exact: bool = True

    @property
    def relative(self) -> bool:
        anchors = (each.anchor if isinstance(each, Anchored) else each for each in self.readings)
        return not all(isinstance(each, OnCalendar) and each.year for each in anchors)

    def resolve(self, today: date, past: bool, near: date | None = None) -> tuple[list[date], bool]:
        """The dates that may be meant, likeliest first, and whether the first is sure.

        `near` is a date under discussion. It supplies the week, month or year where the words have none.
        """
        each = []
        for reading in self.readings:
            beside = [day for day in _beside(reading, near) if (day <= today if past else day >= today)] if near else []
            if days := beside + reading.dates(today, past):
                each.append(days)
        if not past and all(isinstance(reading, InWeek) for reading in self.readings):
            each.sort(key=lambda days: days[0] < today)  # on a Sunday, "this weekend" is not yesterday
        firsts = dict.fromkeys(days[0] for days in each)
        maybe_today = any(today in days and today != days[0] for days in each)
        exact = self.exact and len(firsts) == 1 and not maybe_today
        return list(firsts | dict.fromkeys(day for days in each for day in days)), exact


def _beside(reading: Reading, near: date) -> list[date]:
    match reading:
        case OnCalendar(month=None, weekday=None):
            # "The 2nd" after March 30 is in April, but after March 20 it is still in March.
            soon = [day for day in reading.dates(near, past=False)[:1] if (day - near).days <= 10]
            return soon or InMonth(reading.day).dates(near, past=False)
        case OnCalendar(year=None, weekday=None) | Nearest(side="preferred"):
            return sorted(reading.dates(near, past=False), key=lambda day: abs(day - near))[:1]
    return []


def day_of(*readings: Reading, exact: bool = True) -> Day | None:
    """The day with those of the readings that can be on a calendar, or None if none can."""
    possible = tuple(each for each in readings if not isinstance(each, OnCalendar) or each.possible)
    return Day(possible, exact) if possible else None


def full_year(year: int) -> int:
    """The year that two digits stand for."""
    return year if year >= 100 else year + (2000 if year < 40 else 1900)
