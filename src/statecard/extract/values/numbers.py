"""Where a text states a number, and where a numeral is only part of a word or an idiom."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass

from statecard.extract.values.grammar import DIGITS, END, START, Grammar, Match, compiled, either, follows, precedes
from statecard.extract.values.numerals import (
    CHINESE,
    ENGLISH,
    FIGURE,
    HAN,
    HAN_NUMERALS,
    HAN_SMALL,
    NUMBER_WORDS,
    ONES,
    ORDINAL,
    ORDINAL_WORDS,
    number,
    plain,
)


@dataclass(frozen=True, slots=True)
class Number:
    """The readings of a number, likeliest first."""

    values: tuple[int | float, ...]
    exact: bool = True


NUMBERS: Grammar[Number] = Grammar()
ORDINALS: Grammar[Number] = Grammar()

_MEASURES = (
    "个位人名口间张件份双条只套台部本支瓶杯碗盒箱包袋桶罐斤克吨升米里码号寸岁天晚夜周月年次趟遍回站层楼室厅居卫星分秒"
    "折倍成辆把顶副对串根片块粒颗枚卷册桌座床笔单期节门项种款组批例盘笼束朵匹栋家大小"
)
_MEASURE = rf"(?:公[斤里分]|[千毫厘][克米升]|[{_MEASURES}])"
_IDIOMS = "十分(?![钟之])|.里(?![路地])|一大早|一部分|一对一|一家.?[人口]|一块|一口气|四周|四处"


@NUMBERS.rule(
    rf"(?:{START}|(?<=\bx)|(?<=\d,))(?P<minus>(?<![^\s(:=])(?<!\d\s)-|minus |negative |负|零下)?"
    rf"(?P<n>{FIGURE}(?:k\b| ?mil\b|bn\b)?)",
    DIGITS,
)
@NUMBERS.rule(rf"\b(?P<minus>minus |negative )?(?P<n>{ENGLISH})", NUMBER_WORDS)
def _signed(match: Match) -> Number | None:
    if (
        match["n"] == "one"
        and not follows(" (?:person|adult|ticket|night|way)", match)
        and precedes(r"\b(?:th(?:is|at|e)|which|no|any|each|every|(?:an)?other|\w+st|th(?:e|at)\s\w+) ", match)
    ):
        return None
    value = number(match["n"])
    return Number((-value if match["minus"] else value,))


@NUMBERS.rule(rf"{START}(?P<n>\d{{1,6}}) and a half\b", ["half"])
@NUMBERS.rule(rf"(?P<n>{CHINESE}|{START}\d{{1,6}})[个码岁斤天年米寸号周星]半", "半")
def _and_a_half(match: Match) -> Number:
    return Number((number(match["n"]) + 0.5,))


@NUMBERS.rule(rf"\bhalf\b|半(?={_MEASURE})(?!夜)", ["half", "半"])
def _half(match: Match) -> Number:
    return Number((0.5,))


_PARTS = {"third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "eighth": 8, "tenth": 10}


@NUMBERS.rule(rf"{START}(?:(?P<n>\d{{1,6}}) )?(?P<top>[1-7])/(?P<bottom>[2348]){END}", "/")
@NUMBERS.rule(
    rf"\b(?:(?P<n>{ENGLISH}|\d{{1,6}}) and )?(?P<top>{ONES}|(?<=and\s)a)[\s-]"
    rf"(?P<bottom>{either(_PARTS)})s?\b(?! (?:past|to|floor))",
    [*_PARTS, *(f"{part}s" for part in _PARTS)],
)
@NUMBERS.rule(
    rf"(?<![\d.])(?:(?P<n>{CHINESE}|\d{{1,6}})又)?(?P<bottom>{CHINESE}|\d{{1,6}})分之(?P<top>{CHINESE}|\d{{1,6}})", "之"
)
def _fraction(match: Match) -> Number | None:
    top, bottom = (
        1 if match["top"] == "a" else number(match["top"]),
        _PARTS.get(match["bottom"]) or number(match["bottom"]),
    )
    return Number((plain(number(match["n"] or "0") + top / bottom),)) if top < bottom else None


@NUMBERS.rule(rf"{START}(?:(?P<n>\d{{1,6}}) ?)?(?P<sign>[¼½¾⅓⅔])", "¼½¾⅓⅔")
def _fraction_sign(match: Match) -> Number:
    return Number((int(match["n"] or 0) + unicodedata.numeric(match["sign"]),))


@NUMBERS.rule(rf"(?<![\d.])(?P<n>{HAN_SMALL}|半)打(?![电开算折车包印扫听])", "打")
def _dozens(match: Match) -> Number:
    return Number((6 if match["n"] == "半" else 12 * number(match["n"]),))


@NUMBERS.rule(r"(?<![\w.])\.\d{1,12}\b", ".")
def _bare_decimals(match: Match) -> Number:
    return Number((float(match[0]),))


@NUMBERS.rule(r"\ba couple\b|\bcouple(?= of\b)|\bboth\b|\btwice\b", ["couple", "both", "twice"])
def _couple(match: Match) -> Number:
    return Number((2,), exact="couple" in match[0])


@NUMBERS.rule(r"\ba pair\b", ["pair"])
def _pair(match: Match) -> Number:
    """Two tickets, but one pair of shoes."""
    worn = follows(
        r" of (?:[\w-]+ ){0,3}(?:shoe|boot|sneaker|trainer|sandal|sock|glove|jean|pant|trouser|short)s", match
    )
    return Number((1, 2) if worn else (2, 1), exact=False)


@NUMBERS.rule(r"\ba single\b", ["single"])
def _single(match: Match) -> Number:
    return Number((1,), exact=False)


@NUMBERS.rule(rf"(?<!{HAN})(?<![\d.])(?P<minus>负|零下)?(?P<n>{CHINESE}|[俩仨])", HAN_NUMERALS)
def _chinese(match: Match) -> Number | None:
    spelling = match["n"]
    if len(spelling) == 1 and spelling not in "俩仨" and not match["minus"] and not _counts(match):
        return None
    value = number(spelling)
    if len(spelling) == 2 and (first := number(spelling[0])) < 10 and spelling[1] in "一二两三四五六七八九":
        second = number(spelling[1])  # 两三个 is two or three; 七八 is never 78
        return Number((second, first), exact=False) if second > first and follows(_MEASURE, match) else None
    return Number((-value if match["minus"] else value,))


def _counts(match: Match) -> bool:
    """Whether a lone numeral counts something, as in 三位, or is part of a word, as in 一起 and 四川."""
    if follows(r"[吧啊呀哦了]?(?![一-鿿])", match):
        return not precedes("[唯统之万专单]", match)
    idiom = compiled(_IDIOMS).match(match.string, match.start())
    return bool(follows(rf"{_MEASURE}|[到至或]{HAN}", match)) and not idiom


@NUMBERS.rule(rf"百分之(?P<n>{CHINESE}|{FIGURE})", "之")
def _percent(match: Match) -> Number:
    return Number((number(match["n"]),))


@ORDINALS.rule(rf"{START}(?P<n>{ORDINAL})", [*ORDINAL_WORDS, "st", "nd", "rd", "th"])
@ORDINALS.rule(rf"第(?P<n>{CHINESE}|\d{{1,6}})", "第")
def _ordinal(match: Match) -> Number:
    return Number((number(match["n"]),))
