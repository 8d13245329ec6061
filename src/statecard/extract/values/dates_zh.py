"""Dates in Chinese."""

from __future__ import annotations

from statecard.extract.values.days import LAST, Day, FromToday, InMonth, InWeek, Nearest, OnCalendar, day_of, full_year
from statecard.extract.values.grammar import Grammar, Match, either, follows, precedes
from statecard.extract.values.numerals import CHINESE, HAN, HAN_DIGIT, HAN_SMALL, whole

CHINESE_DATES: Grammar[Day] = Grammar()
_rule = CHINESE_DATES.rule

_STEPS = {"大前": -3, "前": -2, "昨": -1, "去": -1, "今": 0, "本": 0, "明": 1, "后": 2, "大后": 3, "大大后": 4}
_WEEKDAYS = {char: index for spelling in ("一二三四五六日", "1234567") for index, char in enumerate(spelling)} | {
    "天": 6
}
_HOLIDAYS = {"元旦": (1, 1), "情人节": (14, 2), "劳动节": (1, 5), "儿童节": (1, 6), "国庆": (1, 10)}
_HOLIDAYS |= {"双十一": (11, 11), "双11": (11, 11), "双十二": (12, 12), "平安夜": (24, 12), "圣诞": (25, 12)}
_UNITS = {"天": (1, 0), "日": (1, 0), "周": (7, 0), "星期": (7, 0), "礼拜": (7, 0), "月": (0, 1), "年": (0, 12)}

_START = rf"(?<![\w.])(?<!{HAN})"
_YEAR = rf"(?:(?P<year>\d{{4}}|\d\d|{HAN_DIGIT}{{4}}|{HAN_DIGIT}{{2}}) ?年的? ?|(?P<step>{either(_STEPS)})年的?)?"
_WHICH = r"(?P<which>(?<![晚早马网])上{1,3}|(?<!一)下{1,3}|这|本)一?个?"  # not the end of 晚上 or 查一下
_WEEK = "(?:周|星期|礼拜)"
_DAY = rf"(?P<day>{HAN_SMALL})(?!\d)"
_SUFFIX = " ?[日号]"
_ITS_WEEKDAY = rf"(?: ?\(?{_WEEK}[一二三四五六日天]\)?)?"


def _steps(which: str | None) -> int:
    return which.count("下") - which.count("上") if which else 0


def _in_year(match: Match, day: int, month: int, exact: bool = True) -> Day | None:
    if match["step"]:
        return day_of(InMonth(day, 12 * _STEPS[match["step"]], month), exact=exact) if 1 <= month <= 12 else None
    return day_of(OnCalendar(day, month, full_year(whole(match["year"])) if match["year"] else None), exact=exact)


@_rule(
    rf"{_START}{_YEAR}(?P<month>{HAN_SMALL}) ?月份?的? ?"
    rf"(?:{_DAY}(?:{_SUFFIX}|(?![点个位人天次元块折:]))|(?P<end>底|末)){_ITS_WEEKDAY}",
    "月",
)
def _month_and_day(match: Match) -> Day | None:
    if precedes("[农阴]历", match):
        return None
    return _in_year(match, LAST if match["end"] else whole(match["day"]), whole(match["month"]), not match["end"])


@_rule(rf"{_START}{_YEAR}(?P<month>\d\d?)[./-](?P<day>\d\d?){_SUFFIX}", "日号")
def _in_figures(match: Match) -> Day | None:
    if match[0].count("-") and not match["year"] and int(match["month"]) < int(match["day"]):
        return None  # 3-5号 is from the 3rd to the 5th
    return _in_year(match, int(match["day"]), int(match["month"]))


@_rule(rf"(?:{_WHICH})?月(?:(?<![^上下这本个]月)的?{_DAY}{_SUFFIX}|底|末|(?P<first>初)(?!{HAN}))", "月")
def _day_of_a_month(match: Match) -> Day | None:
    day = whole(match["day"]) if match["day"] else 1 if match["first"] else LAST
    return day_of(InMonth(day, _steps(match["which"])) if match["which"] else OnCalendar(day), exact=bool(match["day"]))


@_rule(
    rf"{_START}(?<!月){_DAY}{_SUFFIX}(?![线楼门院口厅馆桌房床位柜窗车店站机码键电球店游内]|航站|登机|站台|出口|单元|套餐){_ITS_WEEKDAY}",
    "日号",
)
def _day_alone(match: Match) -> Day | None:
    if precedes("[路街道巷弄村里园区栋楼排座甲乙第大小]|胡同", match):
        return None
    return day_of(OnCalendar(whole(match["day"])))


@_rule(r"(?P<step>大{0,2}后|大?前|[昨今明])(?:天|(?<![前后])(?:日|儿个?|晚上?|早上?|[夜晨]))", "前后昨今明")
def _named(match: Match) -> Day | None:
    # 然后天气 and 之前天天 hold no day.
    if match["step"] in "前后" and precedes("[然之以最目提]", match) and follows("[气天津坛安]", match):
        return None
    return day_of(FromToday(_STEPS[match["step"]]))


@_rule(
    rf"(?:{_WHICH}(?:{_WEEK}的?(?={_WEEK}))?)?{_WEEK}(?:(?P<weekday>[一二三四五六日天1-7])(?!次|(?<=\d)[\d点号:天个])|末)",
    "周期拜",
)
def _weekday(match: Match) -> Day | None:
    if not match["which"] and precedes(r"[一两几每]个?|\d个", match):
        return None
    which = match["which"]
    weekdays = [_WEEKDAYS[match["weekday"]]] if match["weekday"] else [5, 6]
    return day_of(*(InWeek(day, _steps(which)) if which else Nearest(day) for day in weekdays))


_SPAN = rf"(?P<n>\d{{1,4}}|{CHINESE}|半)个? ?(?P<unit>{either(_UNITS)})"


@_rule(rf"{_START}{_SPAN}[之以]?(?P<way>[前后])(?<!日[前后])", "前后")
@_rule(rf"再?过{_SPAN}(?P<way>)(?<![不超经去]过..)", "过")
def _from_today(match: Match) -> Day | None:
    days, months = _UNITS[match["unit"]]
    sign = -1 if match["way"] == "前" else 1
    if match["n"] == "半":
        return day_of(FromToday(sign * 15 * (months == 1), sign * (months // 2)), exact=False) if months else None
    count = sign * whole(match["n"])
    return day_of(FromToday(count * days, count * months), exact=not months) if abs(count) < 10_000 else None


@_rule(rf"{_YEAR}(?P<name>{either(_HOLIDAYS)})节?(?![树路街礼])", "旦节庆双夜诞")
def _holiday(match: Match) -> Day | None:
    return _in_year(match, *_HOLIDAYS[match["name"]])
