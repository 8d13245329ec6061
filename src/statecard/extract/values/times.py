"""Times of day, in English and Chinese."""

from __future__ import annotations

from dataclasses import dataclass

from statecard.extract.values.folding import fold
from statecard.extract.values.grammar import DIGITS, END, START, Grammar, Match, compiled, either, follows, precedes
from statecard.extract.values.numerals import HAN, HAN_SMALL, NUMBER_WORDS, ONES, TWO_DIGIT_WORDS, whole

_HALF_DAY = 12 * 60


@dataclass(frozen=True, slots=True)
class Clock:
    """The readings of a time, in minutes after midnight, likeliest first."""

    minutes: tuple[int, ...]

    def spelt(self, near: int | None = None) -> list[str]:
        """Each reading as HH:MM, those closest to `near` first."""
        ordered = self.minutes if near is None else sorted(self.minutes, key=lambda minutes: abs(minutes - near))
        return ["{:02}:{:02}".format(*divmod(minutes, 60)) for minutes in ordered]


TIMES: Grammar[Clock] = Grammar()

# The hour at which the twelve hours of each period begin: 1 at night is 01:00, and 11 at night is 23:00.
_PERIODS = {
    **dict.fromkeys(["am", "a", "凌晨"], 0),
    **dict.fromkeys(["morning", "breakfast", "早上", "早晨", "清晨", "上午", "早"], 1),
    **dict.fromkeys(["noon", "lunch", "中午", "午饭", "午餐"], 9),
    **dict.fromkeys(["pm", "p", "afternoon", "下午", "午后", "傍晚"], 12),
    **dict.fromkeys(["evening", "dinner", "supper"], 13),
    **dict.fromkeys(["night", "tonight", "tonite", "晚上", "晚间", "晚", "夜里", "夜间", "夜"], 17),
    **dict.fromkeys(["半夜", "深夜", "午夜"], 18),
}
_HINT = r"\b(?:(?<!good\s)(?:morning|afternoon|evening)|night|toni(?:ght|te)|breakfast|lunch|dinner|supper)\b|(?:[上中下]午|[早晚]上|午[饭餐])(?!好)|(?<=[今明昨])[早晚夜]|[早晚](?=[饭餐])"


def clock(hour: int, minute: int = 0, period: str | None = None, *, hint: str | None = None) -> Clock | None:
    """The time, or both times where nothing says which half of the day. `minute` is negative for "ten to"."""
    if not (0 <= hour <= 24 and -60 < minute < 60):
        return None
    if not 1 <= hour <= 12:
        hours = [hour]
    elif period:
        hours = [_PERIODS[period] + (hour - _PERIODS[period]) % 12]
    else:
        first = _PERIODS.get(hint or "", 9)  # with nothing to go by, people mean 09:00 to 20:59
        hours = [first + (hour - first) % 12, first + (hour - first) % 12 + 12]
    return Clock(tuple((hour * 60 + minute) % (2 * _HALF_DAY) for hour in hours))


def _in_context(match: Match, spelt_hour: str, minute: int, period: str | None) -> Clock | None:
    """The time, with the half of the day taken from the words around it where it has none of its own."""
    hour = 12 if spelt_hour in ("noon", "midday") else 0 if spelt_hour == "midnight" else whole(spelt_hour)
    if period or not 1 <= hour <= 12:
        return clock(hour, minute, period)
    if spelt_hour in ("noon", "midday"):
        return clock(hour, minute, "pm")
    if spelt_hour[0] == "0":
        return clock(hour, minute, "am")
    if near := precedes(rf"(?P<p>{_HINT})[上,]? ?(?:(?:at|around|about|by|for|from) ){{0,2}}", match) or follows(
        r" (?:(?:this|tomorrow|last|on|\w+day) ){0,2}(?P<p>morning|afternoon|evening|night|tonight)\b", match
    ):
        return clock(hour, minute, near["p"])
    hints = compiled(_HINT).findall(match.string, max(match.start() - 80, 0), match.start())
    ahead = compiled(_HINT).search(match.string, match.end(), match.end() + 40)
    return clock(hour, minute, hint=hints[-1] if hints else ahead[0] if ahead else None)


_HOUR = rf"(?P<hour>\d\d?|{ONES}\b|ten\b|eleven\b|twelve\b)"
_MINUTE = rf"(?:[:.](?P<minute>\d\d)(?::\d\d)?|[\s-](?P<words>{TWO_DIGIT_WORDS}|oh? {ONES}\b|[0-5]\d(?= ?[ap]\.?m\b)))"
_OCLOCK = r" ?o.? ?clock\b"
_PART = "morning|afternoon|evening|night"
_AM_PM = r"(?P<m>[ap])(?:\. ?m\b\.?| ?m\b)"
_PERIOD = rf"(?: ?{_AM_PM}(?: (?:in the|at) (?:{_PART})\b)?| (?:in the|at) (?P<part>{_PART})\b| (?P<noon>noon)\b)"
_CUES = [*DIGITS, *NUMBER_WORDS]
_COUNTED = (
    r" ?%|[\s-](?:people|persons?|guests?|adults?|kids?|child|of|stars?|nights?|days?|weeks?|months?|years?|hours?"
    r"|min|miles?|km|tickets?|seats?|rooms?|items?|times|hundred|thousand|percent|point|or (?:more|so|less))"
    r"| \w+ (?:st|street|ave|avenue|rd|road|lane|drive|way|blvd)\b"
)


def _english(match: Match) -> Clock | None:
    said = match.groupdict()
    minute = whole(said.get("minute") or said.get("words") or "0")
    return _in_context(match, said["hour"], minute, said.get("m") or said.get("part") or said.get("noon"))


TIMES.rule(rf"{START}{_HOUR}{_MINUTE}?(?: ?ish)?(?:{_OCLOCK})?{_PERIOD}", ["am", "pm", "m", "noon", *_PART.split("|")])(
    _english
)
TIMES.rule(rf"{START}(?P<hour>\d\d?)(?P<minute>[0-5]\d) ?{_AM_PM}", ["am", "pm", "m"])(_english)
TIMES.rule(
    rf"{START}{_HOUR}{_MINUTE}?(?:{_OCLOCK}|[\s-]?ish\b|(?= (?:sharp|tonight|this (?:{_PART}))\b))",
    ["clock", "oclock", "ish", "sharp", "tonight", *_PART.split("|"), *(f"{word}ish" for word in NUMBER_WORDS)],
)(_english)
TIMES.rule(rf"(?:{START}|(?<=\dt))(?P<hour>\d\d?):(?P<minute>\d\d)(?::\d\d)?(?:(?P<m>[ap])\b|(?![\d:]\d|\d))", ":")(
    _english
)
TIMES.rule(
    rf"{START}(?P<hour>[01]\d|2[0-3])(?:h|(?=\d\d ?(?:hrs|hours)\b))(?P<minute>[0-5]\d)(?: ?(?:hrs|hours))?\b",
    ["h", "hrs"],
)(_english)
TIMES.rule(
    rf"(?<!this\s)(?<!last\s)(?<!good\s)\b(?P<part>{_PART}) {_HOUR}{_MINUTE}?(?:{_OCLOCK})?{END}(?!{_COUNTED}| ?[ap]\.?m\b)",
    _PART.split("|"),
)(_english)
TIMES.rule(rf"(?:\bat|@) ?(?:(?:around|about) )?(?P<it>{_HOUR}{_MINUTE}?){END}(?!{_COUNTED})", ["at", "@"])(_english)


@TIMES.rule(
    rf"{START}(?P<hour>{ONES}|ten|eleven|twelve)[\s-](?P<words>{TWO_DIGIT_WORDS}|oh {ONES}\b)(?!{_COUNTED})",
    NUMBER_WORDS,
)
def _two_numbers(match: Match) -> Clock | None:
    return _english(match)


@TIMES.rule(
    rf"{START}(?:(?:a )?(?P<by>half|quarter|\d\d?|{TWO_DIGIT_WORDS}|{ONES})(?P<unit> min(?:ute)?s?)? "
    rf"(?P<way>past|after|to|till?|before)|half) (?P<hour>\d\d?|{ONES}|ten|eleven|twelve|noon|midday|midnight)"
    rf"(?:{_OCLOCK})?(?:{_PERIOD}|{END}(?!{_COUNTED}))",
    ["half", "quarter", "past", "to", "till", "til", "after", "before"],
)
def _past_or_to(match: Match) -> Clock | None:
    by = match["by"] or "half"
    minute = {"half": 30, "quarter": 15}.get(by) or whole(by)
    if match["way"] not in ("past", None) and by != "quarter" and not match["unit"]:
        # "5 to 7" is a range far more often than 06:55.
        if (
            minute not in (5, 10, 20, 25)
            or precedes(r"\bfrom ", match)
            or (by.isdigit() and not precedes("at ", match))
        ):
            return None
    sign = 1 if match["way"] in ("past", "after", None) else -1
    return _in_context(match, match["hour"], sign * minute, match["m"] or match["part"])


@TIMES.rule(r"\b(?:12 ?|twelve )?(?P<hour>noon|midday|midnight)(?:ish)?\b", ["noon", "noonish", "midday", "midnight"])
def _named(match: Match) -> Clock | None:
    return _english(match)


@TIMES.rule("正午|午夜", "午")
def _named_in_chinese(match: Match) -> Clock | None:
    return clock(12 if match[0] == "正午" else 0, 0, "pm")


_HAN_PERIOD = (
    rf"(?<![今明昨])(?P<period>(?<![今明昨][早晚]){either(name for name in _PERIODS if not name.isascii())})的? ?"
)


@TIMES.rule(
    rf"(?:{_HAN_PERIOD}|(?<![\w.第])(?:(?<!{HAN})|(?<=[周期拜].)))(?P<hour>{HAN_SMALL}) ?(?:[点时](?P<clock>钟|整)?"
    rf"(?:(?P<half>半)|(?P<quarter>[一三13])刻|(?P<way>过|差)?(?P<minute>{HAN_SMALL})(?![\d个位人张间桌号起])(?P<unit>分钟?)?|多)?"
    r"|(?(period):(?P<figures>\d\d)|(?!)))",
    "点时午上晨晚早夜",
)
def _chinese(match: Match) -> Clock | None:
    spelt = match["minute"] or match["figures"] or ""
    if len(spelt) == 1 and spelt != "十" and not (match["unit"] or match["way"]):
        return None  # 三点五 is 3.5
    if follows("以上|以下|建议|要求|问题|原因|意见|儿|点", match) or (
        match[0] in ("一点", "一时", "早一点", "晚一点") and not precedes("[天日号晚到在]|[周期拜].", match)
    ):
        return None
    minute = 30 if match["half"] else 15 * whole(match["quarter"]) if match["quarter"] else whole(spelt or "0")
    return _in_context(match, match["hour"], -minute if match["way"] == "差" else minute, match["period"])


@TIMES.rule(rf"(?:{_HAN_PERIOD})?差(?:一刻|(?P<minute>{HAN_SMALL})分)钟?(?P<hour>{HAN_SMALL})点", "差")
def _chinese_to(match: Match) -> Clock | None:
    return _in_context(match, match["hour"], -whole(match["minute"] or "15"), match["period"])


def bare_hour(text: str, start: int, end: int, value: float, *, sure: bool) -> Clock | None:
    """The time that a number with no sign of being one may stand for: 7, 7.30, 1930, but not the 7 of "7 people"."""
    words, after = fold(text[start:end]), fold(text[end : end + 24])
    if not sure and compiled(rf"{_COUNTED}|(?![到至吧或])[一-鿿]").match(after):
        return None
    if figures := compiled(
        r"(\d\d?)\.?(\d\d)" if sure else r"(\d\d?)(?:\.(\d\d)|(?<=0\d)(\d\d)|([134]5|30))"
    ).fullmatch(words):
        if len(words) > 2:
            return clock(int(figures[1]), int(figures[figures.lastindex or 0]), "am" if words[0] == "0" else None)
    return clock(value) if isinstance(value, int) and (sure or 1 <= value <= 23) else None
