"""Times of day, in English and Chinese."""

from __future__ import annotations

from statecard.extract.values.clocks import PART, PERIODS, Clock, Delay, clock, hint_near, in_context
from statecard.extract.values.folding import fold
from statecard.extract.values.grammar import END, START, Grammar, Match, compiled, either, follows, precedes
from statecard.extract.values.numerals import HAN, HAN_SMALL, ONES, TWO_DIGIT_CUES, TWO_DIGIT_WORDS, number, whole

TIMES: Grammar[Clock | Delay] = Grammar()
_rule = TIMES.rule

COUNTED = (
    r" ?%|[\s-](?:people|ppl|persons?|guests?|adults?|kids?|child|of|stars?|nights\b|night[\s-]stay|days?|weeks?"
    r"|months?|years?|hours?|min|miles?|km|tickets?|seats?|rooms?|items?|times|hundred|thousand|percent|point"
    r"|or (?:more|less))| (?:\w+ ){1,2}(?:st|street|ave|avenue|rd|road|lane|drive|way|blvd)\b"
    r"|(?![到至吧或])[一-鿿]"
)
"""What follows a number that counts something or starts an address, and so is no time."""

_PARTS = PART.split("|")
_HOUR_WORDS = rf"{ONES}\b|ten\b|eleven\b|twelve\b"
_HOUR = rf"(?P<hour>\d\d?|{_HOUR_WORDS})"
_MINUTE_WORDS = rf"{TWO_DIGIT_WORDS}|oh? {ONES}\b"
_SPACED = r"(?<!-)(?:[0-5]5|[02-5]0|(?<!for\s\d\s)10)(?![\d:])"  # "7 30 pm", but not "for 4 10 am"
_MINUTE = rf"(?:[:.](?P<minute>\d\d)(?::\d\d)?|[\s-](?P<words>{_MINUTE_WORDS}|{_SPACED}))"
_OCLOCK = r" ?o.? ?clock\b"
_AM_PM = r"(?P<m>[ap])(?:\. ?m\b\.?| ?m\b)"
_PERIOD = (
    rf"(?: ?{_AM_PM}(?: (?:in the|at) (?:{PART})\b)?"
    rf"| (?:in the |at |(?!night))(?P<part>{PART}|noon)\b(?! (?:show|flight|ticket|session)s))"
)
_MERIDIEM_CUES = ["am", "pm", "m"]


@_rule(rf"{START}{_HOUR}{_MINUTE}?(?: ?ish)?(?:{_OCLOCK})?{_PERIOD}", [*_MERIDIEM_CUES, "noon", *_PARTS])
@_rule(rf"{START}(?P<hour>\d\d?)(?P<minute>[0-5]\d) ?{_AM_PM}", _MERIDIEM_CUES)
@_rule(
    rf"{START}{_HOUR}{_MINUTE}?(?:{_OCLOCK}|[\s-]?ish\b|(?= sharp\b))",
    ["clock", "oclock", "ish", "sharp"],
)
@_rule(rf"(?:{START}|(?<=\dt))(?P<hour>\d\d?):(?P<minute>\d\d)(?::\d\d)?(?:(?P<m>[ap])\b|(?!:?\d))", ":")
@_rule(rf"{START}(?P<hour>[01]?\d|2[0-3]) ?h(?:r ?)?(?P<minute>[0-5]\d)\b(?! ?min)", ["h", "hr"])
@_rule(rf"{START}(?P<hour>[01]\d|2[0-3])(?P<minute>[0-5]\d) ?hrs\b", ["hrs"])
@_rule(
    rf"(?<!this\s)(?<!last\s)(?<!good\s)\b(?P<part>{PART}) {_HOUR}{_MINUTE}?(?:{_OCLOCK})?{END}"
    rf"(?!{COUNTED}| ?{_AM_PM})",
    _PARTS,
)
@_rule(
    rf"(?<!priced\s)(?<!rated\s)(?<!valued\s)(?:\bat|@) ?(?:(?:around|about) )?"
    rf"(?P<it>{_HOUR}{_MINUTE}?(?P<m>[ap])?){END}(?!{COUNTED})",
    ["at", "@"],
)
@_rule(rf"{START}(?P<hour>{_HOUR_WORDS})[\s-](?P<words>{_MINUTE_WORDS})(?!{COUNTED})", TWO_DIGIT_CUES)
@_rule(
    r"\b(?:12 ?|twelve )?(?P<hour>noon|mid[\s-]?(?:day|night))(?:ish)?\b",
    ["noon", "noonish", "mid", "midday", "midnight"],
)
def _english(match: Match) -> Clock | None:
    said = match.groupdict()
    minute = whole(said.get("minute") or said.get("words") or "0")
    if match[0].count(":") == 2 and match[0][-1].isdigit():  # with seconds, a machine wrote it on the 24-hour clock
        return clock(int(said["hour"]), minute, "p" if said["hour"] == "12" else "a")
    return in_context(match, said["hour"], minute, said.get("m") or said.get("part"))


@_rule(
    rf"{START}(?:(?:a )?(?P<by>half|quarter|\d\d?|{TWO_DIGIT_WORDS}|{ONES})(?P<unit> min(?:ute)?s?)?[\s-]"
    rf"(?P<way>past|after|to|till?|before)|half) (?P<hour>\d\d?|{_HOUR_WORDS}|noon|midday|midnight)"
    rf"(?:{_OCLOCK})?(?:{_PERIOD}|{END}(?!{COUNTED}))",
    ["half", "quarter", "past", "to", "till", "til", "after", "before"],
)
def _past_or_to(match: Match) -> Clock | None:
    by, way, period = match["by"] or "half", match["way"] or "past", match["m"] or match["part"]
    minute = {"half": 30, "quarter": 15}.get(by) or whole(by)
    if way != "past" and by != "quarter" and not match["unit"]:
        # "5 to 7" is a range, and "for 5 after 7pm" a party, far more often than either is one time.
        spoken = precedes(r"\bat ", match) or (way == "to" and (period if minute > 12 else not by.isdigit()))
        if minute not in (5, 10, 15, 20, 25) or not spoken or precedes(r"\bfrom ", match):
            return None
    return in_context(match, match["hour"], minute if way in ("past", "after") else -minute, period)


_FEW = rf"(?P<n>\d{{1,3}}(?:\.5)?|{TWO_DIGIT_WORDS}|{ONES}|half an?|an?|a couple(?: of)?)(?P<half> and a half)?"
_WHILE = rf"{_FEW} ?(?P<unit>hour|hr|min)(?:ute)?s?\b(?P<more> and a half\b| (?:and )?\d\d? min(?:ute)?s?\b)?"
_WHILE_CUES = ["hour", "hours", "hr", "hrs", "min", "mins", "minute", "minutes"]


@_rule(rf"\bin (?:about |around )?{_WHILE}(?P<way>)", _WHILE_CUES)
@_rule(rf"{START}{_WHILE} (?P<way>from now|ago)\b", _WHILE_CUES)
def _delay(match: Match) -> Delay:
    count = (number(match["n"]) or match["n"].isalpha()) + 0.5 * bool(match["half"])
    minutes = count * (1 if match["unit"] == "min" else 60)
    if more := match["more"]:
        minutes += 30 if "half" in more else whole(more)
    return Delay(round(-minutes if match["way"] == "ago" else minutes))


@_rule(
    rf"(?<![\w.])(?<!{HAN})(?P<n>{HAN_SMALL}|半)个?(?P<half>半)?个?(?P<unit>小时|钟头|分钟|刻钟)[之以]?(?P<way>[前后])",
    "前后",
)
def _delay_in_chinese(match: Match) -> Delay:
    count = (0.5 if match["n"] == "半" else number(match["n"])) + 0.5 * bool(match["half"])
    minutes = round(count * {"分钟": 1, "刻钟": 15}.get(match["unit"], 60))
    return Delay(-minutes if match["way"] == "前" else minutes)


@_rule("正午|午夜", "午")
def _named_in_chinese(match: Match) -> Clock | None:
    return clock(12, 0, "p" if match[0] == "正午" else "a")


# The 晚 of 今晚 belongs to the date, so the time after it reads that word from outside its own span.
_HAN_PERIOD = (
    rf"(?<![今明昨最太很])(?<![今明昨][早晚])(?P<period>{either(name for name in PERIODS if not name.isascii())})的? ?"
)


@_rule(
    rf"(?:{_HAN_PERIOD}|(?<![\w.第])(?:(?<!{HAN})|(?<=[周期拜].)))(?P<hour>{HAN_SMALL}) ?(?:[点时][钟整]?"
    rf"(?:(?P<half>半)|(?P<quarter>[一三13])刻|(?P<way>过|差)?(?P<minute>{HAN_SMALL})(?![\d个位人张间桌号起大])(?P<unit>分钟?)?|多)?"
    r"|(?(period):(?P<figures>\d\d)|(?!)))",
    "点时午上晨晚早夜",
)
def _chinese(match: Match) -> Clock | None:
    spelt = match["minute"] or match["figures"] or ""
    if len(spelt) == 1 and spelt != "十" and not (match["unit"] or match["way"]):
        return None  # 三点五 is 3.5
    after_a_day = precedes("[天日号]|[今明昨]晚|[周期拜].", match)
    a_little = match[0] in ("早一点", "晚一点") or (match[0] in ("一点", "一时") and not after_a_day)
    if a_little or follows("以上|以下|建议|要求|问题|原因|意见|儿|点(?![餐菜外])", match):
        return None
    minute = 30 if match["half"] else 15 * whole(match["quarter"]) if match["quarter"] else whole(spelt or "0")
    return in_context(match, match["hour"], -minute if match["way"] == "差" else minute, match["period"])


@_rule(rf"(?:{_HAN_PERIOD})?差(?:一刻|(?P<minute>{HAN_SMALL})分)钟?(?P<hour>{HAN_SMALL})点", "差")
def _chinese_to(match: Match) -> Clock | None:
    return in_context(match, match["hour"], -whole(match["minute"] or "15"), match["period"])


def bare_hour(text: str, start: int, end: int, value: float, *, sure: bool) -> Clock | None:
    """The time that a plain number may stand for: 7, 7.30 or 1930, but not the 7 of "7 people" unless `sure`."""
    before, words, after = fold(text[max(start - 80, 0) : start]), fold(text[start:end]), fold(text[end : end + 40])
    if not sure and compiled(COUNTED).match(after):
        return None
    hint = hint_near(before + after, len(before), len(before))
    figures = compiled(r"(\d\d?)(\.?)(\d\d)").fullmatch(words)
    if figures and (sure or figures[2] or words[0] == "0" or figures[3] in ("15", "30", "45")):
        return clock(int(figures[1]), int(figures[3]), "a" if words[0] == "0" else None, hint=hint)
    return clock(value, hint=hint) if isinstance(value, int) and (sure or 1 <= value <= 23) else None
