"""Mentions that take part of their meaning from the one beside them: "March 3-5", "7 to 9pm", "2 days after Friday"."""

from __future__ import annotations

from statecard.extract.values.clocks import Clock, clock
from statecard.extract.values.dates_en import SPAN, shift
from statecard.extract.values.days import Anchored, Day, InMonth, InWeek, Nearest, OnCalendar, Reading
from statecard.extract.values.grammar import START, Match, compiled
from statecard.extract.values.mention import Mention
from statecard.extract.values.times import COUNTED

_JOINT = r" ?(?:[-~到至]|to|till?|until|through|thru|(?P<list>and|or|&|或者?|和)|(?P<change>[改换][到成为])) ?(?:the )?"
_CHANGE = r"\b(?:chang|mov|switch|reschedul|push|shift|swap|bump|updat|bring)"
_REACH = 48


def with_neighbours(folded: str, found: list[Mention]) -> list[Mention]:
    """The mentions, in text order, each completed from those around it."""
    for index in range(len(found) - 1):
        first, second = found[index : index + 2]
        kinds = {first.kind, second.kind}
        if kinds & {"date", "time"} and (joint := compiled(_JOINT).fullmatch(folded, first.end, second.start)):
            listed = joint["list"] and not _before(r"\bbetween (?:the )?\Z", folded, first.start)
            # In "March 3 and 2 kids", "7pm to 8 people" and "for 2 or 7pm" the number counts something.
            if second.kind == "number" and (listed or compiled(COUNTED).match(folded, second.end)):
                continue
            if first.kind == "number" and listed and _before(r"\b(?:for|of) \Z", folded, first.start):
                continue
            ordered = not (listed or joint["change"] or _before(_CHANGE, folded, first.start))
            found[index : index + 2] = (_dates if "date" in kinds else _times)(first, second, ordered)
    return _with_offsets(folded, found)


def _before(pattern: str, folded: str, at: int) -> Match | None:
    return compiled(pattern).search(folded, max(at - _REACH, 0), at)


def _reading(mention: Mention) -> Reading | None:
    """The likeliest reading of a date, or of a number that could be a day of the month."""
    if mention.kind == "date":
        reading: Reading = mention.meaning.readings[0]
        return reading
    if mention.kind in ("number", "ordinal") and (day := mention.meaning.values[0]) in range(1, 32):
        return OnCalendar(int(day))
    return None


def _dates(first: Mention, second: Mention, ordered: bool) -> tuple[Mention, Mention]:
    """Two dates, where one lends the other its week, month or year. `ordered` says that they make a range."""
    start, end = _reading(first), _reading(second)
    if isinstance(start, OnCalendar | InMonth) and isinstance(end, OnCalendar) and end.month is None:
        first = first if first.kind == "date" else first._replace(kind="date", meaning=Day((start,)))
        runs_on = ordered or start.day - end.day > 20
        return first, _anchored(second, Anchored(start, end if runs_on else InMonth(end.day)), first)
    if isinstance(start, OnCalendar) and isinstance(end, OnCalendar) and end.month:
        within_half_a_year = (31 * (end.month - (start.month or end.month)) + end.day - start.day) % 372 < 186
        if start.month is None:
            in_month = start if ordered or start.day - end.day > 20 else InMonth(start.day)
            return _anchored(first, Anchored(end, in_month, past=True), second), second
        if within_half_a_year and end.year is None:
            return first, _anchored(second, Anchored(start, end), first)
        if within_half_a_year and start.year is None:
            return _anchored(first, Anchored(end, start, past=True), second), second
    if first.kind == "date" and isinstance(end, Nearest) and end.side == "preferred":
        if ordered and start and not isinstance(start, Anchored):
            return first, _anchored(second, Anchored(start, end), first)
        if isinstance(start, InWeek):
            return first, _anchored(second, Anchored(start, InWeek(end.weekday)), first)
    return first, second


def _anchored(mention: Mention, reading: Anchored, anchor: Mention) -> Mention:
    days = [each.meaning for each in (anchor, mention) if each.kind == "date"]
    exact = days[0].exact and all(len(day.readings) == 1 for day in days)
    return mention._replace(kind="date", meaning=Day((reading,), exact))


def _clock(mention: Mention) -> Clock | None:
    if mention.kind == "number" and (hour := mention.meaning.values[0]) in range(1, 25):
        return clock(int(hour))
    return mention.meaning if isinstance(mention.meaning, Clock) else None


def _times(first: Mention, second: Mention, ordered: bool) -> tuple[Mention, Mention]:
    """Two times, where one says which half of the day the other is in."""
    start, end = _clock(first), _clock(second)
    if start is None or end is None:
        return first, second
    if len(end.minutes) == 1:
        start = start.beside(end.minutes[0], side=-ordered)
    elif len(start.minutes) == 1:
        end = end.beside(start.minutes[0], side=ordered)
    return first._replace(kind="time", meaning=start), second._replace(kind="time", meaning=end)


def _with_offsets(folded: str, found: list[Mention]) -> list[Mention]:
    """Join "two weeks before" to the date after it."""
    result: list[Mention] = []
    for each in found:
        if (
            each.kind == "date"
            and folded.endswith(("from ", "after ", "before ", "week on "), 0, each.start)
            and not isinstance(base := each.meaning.readings[0], Anchored)
            and (lead := _before(rf"{START}{SPAN} (?P<way>\w+) \Z", folded, each.start))
            # "For 4 days from Friday" is a stay that starts on Friday.
            and not (lead["way"] == "from" and _before(r"\b(?:for|stay(?:ing)?(?: \w+)?) \Z", folded, lead.start()))
        ):
            while result and result[-1].end > lead.start():
                result.pop()
            moved = Anchored(base, shift(lead, backwards=lead["way"] == "before"))
            each = _anchored(each._replace(start=lead.start()), moved, each)
        result.append(each)
    return result
