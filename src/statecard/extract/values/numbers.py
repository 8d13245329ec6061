"""Where a text states a number, and where a numeral is only part of a word or an idiom."""

from __future__ import annotations

from dataclasses import dataclass

from statecard.extract.values.grammar import DIGITS, START, Grammar, Match, compiled, follows, precedes
from statecard.extract.values.numerals import (
    CHINESE,
    ENGLISH,
    FIGURE,
    HAN,
    HAN_NUMERALS,
    NUMBER_WORDS,
    ORDINAL,
    ORDINAL_WORDS,
    number,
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
    "折倍成辆把顶副对串根片块粒颗枚卷册桌座床笔单期节门项种款组批例盘笼打听束朵匹栋家大小"
)
_MEASURE = rf"(?:公[斤里分]|[千毫厘][克米升]|[{_MEASURES}])"
_IDIOMS = "十分(?![钟之])|.里(?![路地])|一大早|一部分|一对一|一家人|一块|一口气|四周|四处"


@NUMBERS.rule(
    rf"(?:{START}|(?<=\bx)|(?<=\d,))(?P<minus>(?<![^\s(:=])-|minus |negative )?(?P<n>{FIGURE}(?:k\b)?)", DIGITS
)
@NUMBERS.rule(rf"\b(?P<minus>minus |negative )?(?P<n>{ENGLISH})", NUMBER_WORDS)
def _signed(match: Match) -> Number | None:
    if match["n"] == "one" and precedes(r"\b(?:th(?:is|at|e)|which|no|any|each|every|(?:an)?other|\w+st) ", match):
        return None
    value = number(match["n"])
    return Number((-value if match["minus"] else value,))


@NUMBERS.rule(rf"{START}(?P<n>\d{{1,6}})(?: and a half\b| ?½| 1/2\b)", ["half", "½", "/"])
@NUMBERS.rule(rf"(?P<n>{CHINESE}|{START}\d{{1,6}})[个码岁斤天年米寸号周星]半", "半")
def _and_a_half(match: Match) -> Number:
    return Number((number(match["n"]) + 0.5,))


@NUMBERS.rule(rf"\bhalf\b|½|半(?={_MEASURE})(?!夜)", ["half", "½", "半"])
def _half(match: Match) -> Number:
    return Number((0.5,))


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
