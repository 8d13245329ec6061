"""Dates in English and in figures."""

from __future__ import annotations

from dataclasses import replace

from statecard.extract.values.days import LAST, Day, FromToday, InMonth, InWeek, Nearest, OnCalendar, day_of, full_year
from statecard.extract.values.grammar import END, START, Grammar, Match, either, follows, precedes
from statecard.extract.values.numerals import ENGLISH, ONES, ORDINAL, ORDINAL_WORDS, TWO_DIGIT_WORDS, whole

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

_MONTH = rf"(?P<month>{either(_MONTHS)})(?![a-z])"
_WEEKDAY = rf"(?P<weekday>{either(_WEEKDAYS)})\b"
_ON_WEEKDAY = rf"(?:(?:(?:this|next|last) )?{_WEEKDAY}\.?,? )?"
_DAY = rf"(?P<day>{ORDINAL}|\d\d?(?!\d)|{TWO_DIGIT_WORDS}|{ONES}\b)"
_NO_TIME = r"(?![.:]\d| ?[ap]\.?m\b| o.?clock)"
_YEAR = rf"(?:(?:\.?,? |[,/-]| of )(?:(?P<year>(?:19|20)\d\d|'\d\d){END}{_NO_TIME}|(?P<step>this|next|last) year\b))?"
_STEP = rf"(?P<step>{either(_STEPS)})"
_WEEK = rf"(?:the )?(?:{_STEP} (?:week|wk)|week (?P<far>after next|before last))\b"
_SPAN = rf"(?P<n>\d{{1,4}}|{ENGLISH}|an?|a couple(?: of)?) ?(?P<unit>{either(_UNITS)})s?\b"
_CLAUSE_END = r" ?(?:[^\w\s]|$)| (?:at|in|for|to|of|or|and|if|is|on|from|until|till|please|then|instead|around|by)\b"
_THING = (
    r"[\s-](?:one|option|floor|time|choice|class|row|street|st|ave|avenue|place|item|order|birthday|anniversary"
    r"|grade|century|edition|attempt|try|person|party|seat|flight|bus|train|hotel|restaurant|night|week|half)\b"
)


@_rule(rf"{START}{_ON_WEEKDAY}{_MONTH}\.?(?: the |-| ?){_DAY}{END}{_NO_TIME}{_YEAR}", _MONTHS)
@_rule(rf"{START}{_ON_WEEKDAY}(?:the )?{_DAY}(?:(?: day)? of |[/-]| ?){_MONTH}{_YEAR}", _MONTHS)
def _day_and_month(match: Match) -> Day | None:
    if match["month"] == "may" and follows(r" (?:be|have|not|need|want|come|i|we)\b", match):
        return None
    day, month = whole(match["day"]), _MONTHS[match["month"]]
    if match["step"]:
        return day_of(InMonth(day, 12 * _STEPS[match["step"]], month))
    year = full_year(int(match["year"].lstrip("'"))) if match["year"] else None
    return day_of(OnCalendar(day, month, year, _WEEKDAYS.get(match["weekday"])))


@_rule(rf"{START}(?P<year>(?:19|20)\d\d)(?P<by>[-/.])(?P<month>\d\d?)(?P=by)(?P<day>\d\d?)(?:(?=t\d\d:)|{END})", "-/.")
@_rule(rf"{START}(?P<day>\d\d?)[/-]?{_MONTH}[/-]?(?P<year>\d\d|\d{{4}}){END}", _MONTHS)
def _in_full(match: Match) -> Day | None:
    month = _MONTHS.get(match["month"]) or int(match["month"])
    return day_of(OnCalendar(int(match["day"]), month, full_year(int(match["year"]))))


@_rule(rf"{START}(?<!\d-)(?P<a>\d\d?)(?P<by>[-/.])(?P<b>\d\d?)(?P=by)(?P<year>(?:19|20)?\d\d){END}(?!-\d)", "-/.")
@_rule(rf"{START}(?P<a>\d\d?)(?P<by>/)(?P<b>\d\d?)(?P<year>){END}(?! (?:of|stars?|inch)\b)(?<!24/7)", "/")
def _in_figures(match: Match) -> Day | None:
    first, second = int(match["a"]), int(match["b"])
    year = full_year(int(match["year"])) if match["year"] else None
    orders = OnCalendar(second, first, year), OnCalendar(first, second, year)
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


@_rule(rf"\b(?:(?:the )?day (?P<beyond>after|before) |later )?(?P<name>{either(_NAMED)})\b", _NAMED)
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


@_rule(rf"\bin {_SPAN}(?:'? time\b)?(?! (?:ago|from))(?P<way>)", [*_UNITS, *(f"{unit}s" for unit in _UNITS)])
@_rule(
    rf"{START}{_SPAN} (?P<way>ago|back|from now|(?:from|after|before) (?:today|tomorrow|yesterday))\b",
    ["ago", "back", "from", "after", "before"],
)
def _from_today(match: Match) -> Day | None:
    count = (whole(match["n"]) or (match["n"] in ("a", "an"))) * (-1 if match["way"][:2] in ("ag", "ba", "be") else 1)
    days, months = _UNITS[match["unit"]]
    start = _NAMED.get(match["way"].rpartition(" ")[2], 0)
    return day_of(FromToday(start + count * days, count * months), exact=not months) if abs(count) < 10_000 else None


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
