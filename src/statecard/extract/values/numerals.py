"""How numbers are spelt, in digits, English words and Chinese numerals, and what each spelling is worth."""

from __future__ import annotations

import re
from fractions import Fraction

from statecard.extract.values.grammar import either


def _counted(words: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + step * index for index, word in enumerate(words.split())}


_ONES = _counted("one two three four five six seven eight nine", 1)
_TEENS = _counted("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 10)
_TENS = _counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10) | {"fourty": 40}
_SCALES = {
    "lakh": 10**5,
    "crore": 10**7,
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    "million": 10**6,
    "billion": 10**9,
    "trillion": 10**12,
}
_SHORT_SCALES = {"k": 10**3, "grand": 10**3, "mil": 10**6, "m": 10**6, "bn": 10**9}
_FIRSTS = _counted("first second third fourth fifth sixth seventh eighth ninth", 1)
ORDINAL_WORDS = {
    **_FIRSTS,
    **{f"{word}th".replace("twelveth", "twelfth"): value for word, value in _TEENS.items()},
    **{f"{word[:-1]}ieth": value for word, value in _TENS.items()},
}
_WORDS = {"zero": 0, "oh": 0, "nought": 0, "couple": 2, "pair": 1, **_ONES, **_TEENS, **_TENS, **ORDINAL_WORDS}
NUMBER_WORDS = ("zero", "couple", *_ONES, *_TEENS, *_TENS, *_SCALES)
TWO_DIGIT_CUES = (*_TEENS, *_TENS, "oh")

ONES = either(_ONES)
TWO_DIGIT_WORDS = rf"(?:{either(_TENS)}(?:(?:-| ?){ONES})?|{either(_TEENS)})\b"
_SMALL = rf"(?:{TWO_DIGIT_WORDS}|{ONES}\b)"
_SCALE = rf"{either(_SCALES)}\b"
FIGURE = r"(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,18})(?:\.\d{1,12})?(?!\d)"
ENGLISH = (
    rf"(?:(?:(?:{_SMALL}|zero\b|{FIGURE}(?= {_SCALE})|(?:half(?: a)?|a)(?= {_SCALE})|(?:a )?couple(?: of)?(?= {_SCALE})"
    rf"|{_SCALE})(?:[\s-]{_SCALE}(?:(?: and)?[\s-]{_SMALL})?){{0,8}})"
    rf"(?: point(?: (?:{_SMALL}|zero\b|oh\b)){{1,6}}(?: {_SCALE})?| and a half\b(?: {_SCALE})?)?)"
)
ORDINAL = rf"(?:\d{{1,4}}(?:st|nd|rd|th)|(?:{either(_TENS)}[\s-]?)?{either(_FIRSTS)}|{either(ORDINAL_WORDS)})\b"

_HAN_DIGITS = _counted("零 一 二 三 四 五 六 七 八 九", 0) | {"两": 2, "俩": 2, "仨": 3}
_HAN_UNITS = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
HAN_NUMERALS = (*_HAN_DIGITS, *_HAN_UNITS)
HAN_DIGIT = "[零一二三四五六七八九]"
HAN = "[零一二两三四五六七八九十百千万亿]"
CHINESE = (
    rf"(?:(?:{FIGURE} ?[多余]?[百千万亿]{{1,2}}零?){{1,4}}(?:\d{{1,4}}(?![\d.]))?"
    rf"|[零一二两三四五六七八九十]{HAN}{{0,24}}(?:[多余][万亿])?(?:点{HAN_DIGIT}{{1,8}}(?!十)[万亿]?)?)"
    "(?!(?<=千)[克米瓦卡])"
)
COUNT = rf"(?:{CHINESE}|{ENGLISH}|{FIGURE})"
"""A number in any spelling."""
HAN_SMALL = r"(?:\d{1,2}|[一二三四五]?十[一二三四五六七八九]?|零?[零一二两三四五六七八九])"
"""A number under sixty, as in a Chinese date or time."""

MEASURED = r" ?(?:cups?|tsp|tbsp|lbs?|pounds?|kg|kilos?|oz|inch(?:es)?|miles?|hours?|gallons?|lit(?:re|er)s?|pints?)\b"
"""The units after which 3/4 is a fraction rather than a date."""

_ENGLISH_PART = re.compile(rf"[\d.]+|{either([*_WORDS, *_SCALES, *_SHORT_SCALES, 'half', 'point', 'and'])}")
_CHINESE_PART = re.compile(rf"[\d.]+|{HAN}")
_HAS_HAN = re.compile(either(HAN_NUMERALS))


def number(spelling: str) -> int | float:
    """The value of a folded spelling that one of this module's patterns matched."""
    if spelling.isdecimal():
        return int(spelling)
    spelling = spelling.replace(",", "")
    return plain(_chinese(spelling) if _HAS_HAN.search(spelling) else _english(spelling))


def whole(spelling: str) -> int:
    return int(number(spelling))


def plain(value: Fraction | float) -> int | float:
    """The JSON form of a number: 3 rather than 3.0."""
    return int(value) if value == int(value) else float(value)


def _english(spelling: str) -> Fraction:
    total = group = Fraction(0)
    decimals, last = 0, 1
    for part in _ENGLISH_PART.findall(spelling):
        if scale := _SCALES.get(part) or _SHORT_SCALES.get(part):
            group, decimals, last = (group or Fraction(1)) * scale, 0, scale
            if scale >= 1000:
                total, group = (total * scale + group if total < scale else total + group), Fraction(0)
        elif part == "half":
            group += Fraction(last, 2)
        elif part == "point":
            decimals = 1
        elif part in _WORDS and decimals:
            digits = len(str(_WORDS[part]))
            group += Fraction(_WORDS[part], 10 ** (decimals + digits - 1))
            decimals += 1
        elif part != "and":
            last = 1
            group += _WORDS[part] if part in _WORDS else Fraction(part)
    return total + group


def _chinese(spelling: str) -> Fraction:
    integer, _, decimals = spelling.partition("点")
    if decimals:
        digits = decimals.rstrip("万亿")
        value: Fraction = _chinese(integer) + _chinese(digits) / 10 ** len(digits)
        return value * _HAN_UNITS.get(decimals[-1], 1)
    if all(char in _HAN_DIGITS for char in integer):  # read digit by digit, as a year is
        return Fraction("".join(str(_HAN_DIGITS[char]) for char in integer))
    terms: list[Fraction] = []
    pending, unit = Fraction(0), 1
    for part in _CHINESE_PART.findall(integer):
        if part in _HAN_UNITS:
            unit = _HAN_UNITS[part]
            while terms and terms[-1] < unit:
                pending += terms.pop()
            terms.append((pending or Fraction(1)) * unit)
            pending = Fraction(0)
        else:
            pending = Fraction(_HAN_DIGITS.get(part, part))
            unit = unit if pending else 1
    # A last digit straight after a unit counts in the next unit down: 两百五 is 250.
    return sum(terms, pending * max(unit // 10, 1) if pending < 10 else pending)
