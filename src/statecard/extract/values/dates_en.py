"""Dates in English and in figures."""

from __future__ import annotations

from dataclasses import replace

from statecard.extract.values.days import (
    LAST,
    Anchored,
    Day,
    FromToday,
    InMonth,
    InWeek,
    Nearest,
    OnCalendar,
    UpTo,
    day_of,
    full_year,
)
from statecard.extract.values.grammar import END, START, Grammar, Match, either, follows, precedes
from statecard.extract.values.numerals import MEASURED, ONES, ORDINAL, ORDINAL_WORDS, TWO_DIGIT_WORDS, whole

ENGLISH_DATES: Grammar[Day] = Grammar()
_rule = ENGLISH_DATES.rule

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {name[:size]: index for index, name in enumerate(_MONTH_NAMES.split(), 1) for size in (3, 9)}
_MONTHS |= {"sept": 9, "febuary": 2}
_WEEKDAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday"
_WEEKDAYS = {name[:size]: index for index, name in enumerate(_WEEKDAY_NAMES.split()) for size in (3, 9)}
_WEEKDAYS |= {"tues": 1, "weds": 2, "wensday": 2, "thur": 3, "thurs": 3}
_TOMORROW = ["tomorrow", "tommorow", "tommorrow", "tomorow", "tmrw", "tmr", "tmw", "tmrrw", "tomoz", "tomo"]
_NAMED = dict.fromkeys(["today", "tonight", "tonite", "tdy"], 0) | dict.fromkeys(_TOMORROW, 1)
_NAMED |= {"yesterday": -1, "yday": -1}
_STEPS = {"this": 0, "the": 0, "current": 0, "next": 1, "nxt": 1, "following": 1, "last": -1, "previous": -1}
_HOLIDAYS = {"christmas": (25, 12), "xmas": (25, 12), "new year": (1, 1), "halloween": (31, 10)}
_HOLIDAYS |= {"valentine": (14, 2), "boxing": (26, 12)}
_UNITS = {"day": (1, 0), "week": (7, 0), "wk": (7, 0), "fortnight": (14, 0), "month": (0, 1), "year": (0, 12)}

_UNIT_CUES = [*_UNITS, *(f"{unit}s" for unit in _UNITS)]

_MONTH = rf"(?P<month>{either(_MONTHS)})(?![a-z])"
_WEEKDAY = rf"(?P<weekday>{either(_WEEKDAYS)})\b"
_ON_WEEKDAY = rf"(?:(?:(?:this|next|last) )?{_WEEKDAY}\.?(?:, ?| | ?\()(?:on )?)?"
_THEN_WEEKDAY = (
    rf"(?: ?(?:, ?| )(?:on )?{either(_WEEKDAYS)}(?<=day)\b(?!,? (?:the|\d\d?(?:st|nd|rd|th)|{either(_MONTHS)})))?"
)
_DAY = rf"(?P<day>{ORDINAL}|\d\d?(?!\d)|{TWO_DIGIT_WORDS}|{ONES}\b)"
_NO_TIME = r"(?![.:]\d| ?[ap]\.?m\b| o.?clock)"
_YEAR_NUMBER = (
    rf"(?:19|20)\d\d|'\d\d|(?:nineteen|twenty) {TWO_DIGIT_WORDS}"
    rf"|two thousand(?: (?:and )?(?:{TWO_DIGIT_WORDS}|{ONES}))?"
)
_YEAR = rf"(?:(?:\.? ?, ?|\.? |[/-]| of )(?:(?P<year>{_YEAR_NUMBER}){END}{_NO_TIME}|(?P<step>this|next|last) year\b))?"
_STEP = rf"(?P<step>{either(_STEPS)})"
_WEEK = rf"(?:the )?(?:{_STEP} (?:week|wk)|week (?P<far>after next|before last))\b"
_FEW = rf"(?:\d{{1,3}}|{TWO_DIGIT_WORDS}|{ONES}|an?|a couple(?: of)?)"
SPAN = rf"(?P<n>{_FEW})(?: more)? ?(?P<unit>{either(_UNITS)})s?\b(?: and (?P<days>{_FEW}) days?\b)?"
_CLAUSE_END = r" ?(?:[^\w\s]|$)| (?:at|in|for|to|of|or|and|if|is|on|from|until|till|please|then|instead|around|by)\b"
_THING = (
    r"[\s-](?:one|option|floor|time|choice|class|row|street|st|ave|avenue|place|item|order|birthday|anniversary"
    r"|grade|century|edition|attempt|try|person|party|seat|flight|bus|train|hotel|restaurant|night|week|half|day)\b"
)


@_rule(rf"{START}{_ON_WEEKDAY}{_MONTH}\.?(?: the |[/-]| ?){_DAY}{END}{_NO_TIME}{_YEAR}{_THEN_WEEKDAY}", _MONTHS)
@_rule(rf"{START}{_ON_WEEKDAY}(?:the )?{_DAY}(?:(?: day)? of |[/-]| ?){_MONTH}{_YEAR}{_THEN_WEEKDAY}", _MONTHS)
def _day_and_month(match: Match) -> Day | None:
    if match["month"] == "may" and follows(r" (?:be|have|not|need|want|come|i|we|people|of)\b", match):
        return None
    day, month = whole(match["day"]), _MONTHS[match["month"]]
    if match["step"]:
        return day_of(InMonth(day, 12 * _STEPS[match["step"]], month))
    return day_of(OnCalendar(day, month, _year(match["year"]), _WEEKDAYS.get(match["weekday"])))


def _year(spelt: str | None) -> int | None:
    if not spelt:
        return None
    century, _, rest = spelt.partition(" ")
    return 100 * whole(century) + whole(rest) if century in ("nineteen", "twenty") else full_year(whole(spelt))


@_rule(
    rf"{START}(?P<year>(?:19|20)\d\d)(?P<by>[-/.])(?P<month>\d\d?|{either(_MONTHS)})(?P=by)(?P<day>\d\d?)(?:(?=t\d\d:)|{END})",
    "-/.",
)
@_rule(rf"{START}(?P<day>\d\d?)[/-]?{_MONTH}[/-]?(?P<year>\d\d|\d{{4}}){END}", _MONTHS)
def _in_full(match: Match) -> Day | None:
    month = _MONTHS.get(match["month"]) or int(match["month"])
    return day_of(OnCalendar(int(match["day"]), month, full_year(int(match["year"]))))


@_rule(
    rf"{START}{_ON_WEEKDAY}(?<!\d-)(?P<a>\d\d?)(?P<by>[-/.])(?P<b>\d\d?)(?P=by)(?P<year>(?:19|20)?\d\d){END}(?!-\d)",
    "-/.",
)
@_rule(
    rf"{START}{_ON_WEEKDAY}(?P<a>\d\d?)(?P<by>/)(?P<b>\d\d?)(?P<year>){END}(?! (?:of|stars?)\b|{MEASURED})(?<!24/7)",
    "/",
)
def _in_figures(match: Match) -> Day | None:
    first, second = int(match["a"]), int(match["b"])
    year, weekday = _year(match["year"]), _WEEKDAYS.get(match["weekday"])
    orders = OnCalendar(second, first, year, weekday), OnCalendar(first, second, year, weekday)
    return day_of(*(reversed(orders) if match["by"] == "." else orders))


@_rule(rf"{START}(?:the )?{_DAY}(?: day)? (?:of )?(?:the )?{_STEP} month\b", ["month"])
@_rule(rf"\b{_STEP} month,?(?: on)? the {_DAY}", ["month"])
def _day_of_a_month(match: Match) -> Day | None:
    day = whole(match["day"])
    if not 1 <= day <= 31 or not ("of" in match[0] or match["day"].endswith(("st", "nd", "rd", "th"))):
        return None
    return day_of(OnCalendar(day) if match["step"] == "the" else InMonth(day, _STEPS[match["step"]]))


@_rule(rf"\b(?:the )?(?P<end>end|last day) of (?:(?:the )?{_STEP} month\b|{_MONTH})", ["end", "day"])
def _end_of_month(match: Match) -> Day | None:
    last = OnCalendar(LAST, _MONTHS[match["month"]]) if match["month"] else InMonth(LAST, _STEPS[match["step"]])
    return day_of(last, exact=match["end"] != "end")


@_rule(rf"{START}{_ON_WEEKDAY}(?P<the>the )?(?P<day>{ORDINAL})(?!{_THING})", [*ORDINAL_WORDS, "st", "nd", "rd", "th"])
def _day_alone(match: Match) -> Day | None:
    day, weekday = whole(match["day"]), _WEEKDAYS.get(match["weekday"])
    if not match["day"][0].isdigit():  # "the second" is more often one of a list
        dated = day > 5 or precedes(r"\b(?:on|until|till|by|from) ", match)
        if weekday is None and not (match["the"] and dated and follows(_CLAUSE_END, match)):
            return None
    exact = bool(match["the"] or weekday is not None or precedes(r"\bon ", match))
    return day_of(OnCalendar(day, weekday=weekday), exact=exact) if exact or follows(_CLAUSE_END, match) else None


@_rule(rf"\b{_WEEKDAY},? (?:the )?(?P<day>1[3-9]|2\d|3[01]){END}{_NO_TIME}(?={_CLAUSE_END})", _WEEKDAYS)
def _weekday_and_day(match: Match) -> Day | None:
    return day_of(OnCalendar(int(match["day"]), weekday=_WEEKDAYS[match["weekday"]]), exact=False)


@_rule(rf"\b(?:(?:the )?day (?P<beyond>after|before) |later )?(?P<name>{either(_NAMED)})s?\b", [*_NAMED, "todays"])
def _named(match: Match) -> Day | None:
    return day_of(FromToday(_NAMED[match["name"]] + {"after": 1, "before": -1}.get(match["beyond"], 0)))


@_rule(r"\b(?:this (?:morning|afternoon|evening)|(?<!the\s)last night)\b", ["morning", "afternoon", "evening", "night"])
def _part_of_day(match: Match) -> Day | None:
    return day_of(FromToday(-match[0].startswith("last")))


@_rule(rf"\b(?:(?P<side>(?:this |the )?(?:(?:up)?coming|past)|this|next|nxt|last|previous) )?{_WEEKDAY}", _WEEKDAYS)
def _weekday(match: Match) -> Day | None:
    weekday, side = _WEEKDAYS[match["weekday"]], match["side"] or ""
    if not side and match["weekday"] in ("sat", "sun", "wed", "mon") and not _stands_as_a_day(match):
        return None
    if precedes(r"\b(?:black|good|cyber|easter) ", match):
        return None
    if step := _STEPS.get(side):
        return day_of(InWeek(weekday, step), Nearest(weekday, "coming" if step > 0 else "past"))
    if side.endswith(("coming", "past")):
        return day_of(Nearest(weekday, "past" if side.endswith("past") else "coming"))
    return day_of(Nearest(weekday, "this" if side else "preferred"))


def _stands_as_a_day(match: Match) -> bool:
    """Tell "on sat" and "sun 7pm" from "I sat down" and "in the sun"."""
    if precedes(r"\b(?:the|i|we|s?he|they|it|was|were|just|of|some) |c'", match):
        return False
    opens = precedes(r"\b(?:on|for|by|until|till|from|to|or|and|about|it's|is) |[,/-] ?|^", match)
    return bool(
        follows(r" (?:\d|at \d|morning|afternoon|evening|night)", match) or (opens and follows(_CLAUSE_END, match))
    )


@_rule(rf"\b{_WEEKDAY},? (?:of |in )?{_WEEK}", ["week", "wk"])
@_rule(rf"\b{_WEEK}(?:'s|,)? (?:on )?{_WEEKDAY}", ["week", "wk"])
@_rule(rf"\b(?:the )?{_WEEKDAY} (?P<far>after next|before last)(?P<step>)\b(?! week)", ["after", "before"])
def _weekday_of_a_week(match: Match) -> Day | None:
    weeks = _STEPS[match["step"]] if match["step"] else 2 if match["far"].endswith("next") else -2
    return day_of(InWeek(_WEEKDAYS[match["weekday"]], weeks))


@_rule(rf"\b(?:{_STEP}|(?:this|the) coming|this past) weekend\b", ["weekend"])
def _weekend(match: Match) -> Day | None:
    weeks = _STEPS.get(match["step"], -("past" in match[0]))
    return day_of(InWeek(5, weeks), InWeek(6, weeks))


def shift(match: Match, *, backwards: bool = False) -> FromToday:
    """The days and months in a match of SPAN."""
    count, more = (1 if spelt in ("a", "an") else whole(spelt or "0") for spelt in (match["n"], match["days"]))
    days, months = _UNITS[match["unit"]]
    sign = -1 if backwards else 1
    return FromToday(sign * (count * days + more), sign * count * months)


@_rule(rf"\bin (?:about |around )?{SPAN}(?:'? time\b| from now\b)?(?! (?:ago|from))(?P<way>)", _UNIT_CUES)
@_rule(rf"{START}{SPAN} (?P<way>ago|back|from now|(?<=week\s)today|(?<=night\s)today)\b", _UNIT_CUES)
def _from_today(match: Match) -> Day | None:
    moved = shift(match, backwards=match["way"] in ("ago", "back"))
    return day_of(moved, exact=not moved.months)


@_rule(rf"\b{_WEEKDAY} (?:week\b|in (?P<n>{_FEW}) weeks?\b)", ["week", "weeks"])
def _weekday_weeks_away(match: Match) -> Day | None:
    weekday = _WEEKDAYS[match["weekday"]]
    if match["n"]:
        return day_of(InWeek(weekday, whole(match["n"]) or 1))
    return day_of(Anchored(Nearest(weekday, "coming"), FromToday(7)), exact=False)


@_rule(
    rf"\b(?:the )?(?P<nth>first|second|third|fourth|last|[1-4](?:st|nd|rd|th)) {_WEEKDAY} (?:of|in) "
    rf"(?:(?:the )?{_STEP} month\b|{_MONTH})",
    _WEEKDAYS,
)
def _weekday_of_a_month(match: Match) -> Day | None:
    last = match["nth"] == "last"
    day = LAST if last else 7 * whole(match["nth"])
    end = OnCalendar(day, _MONTHS[match["month"]]) if match["month"] else InMonth(day, _STEPS[match["step"]])
    return day_of(Anchored(end, UpTo(_WEEKDAYS[match["weekday"]])))


@_rule(
    rf"\b(?P<name>{either(_HOLIDAYS)})(?:'?s)?(?: (?P<part>day|eve))?\b(?: (?P<year>20\d\d)\b)?",
    ["christmas", "xmas", "year", "years", "halloween", "valentine", "valentines", "boxing"],
)
def _holiday(match: Match) -> Day | None:
    name = " ".join(match["name"].split())
    if not match["part"] and (name in ("new year", "valentine", "boxing") or not follows(_CLAUSE_END, match)):
        return None
    day = OnCalendar(*_HOLIDAYS[name], int(match["year"]) if match["year"] else None)
    return day_of(replace(day, day=day.day - 1 or 31, month=12) if match["part"] == "eve" else day)
