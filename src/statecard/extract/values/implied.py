"""Readings that hold only for words that are known to be an entity's value: "me and my wife", "asap", "7 30"."""

from __future__ import annotations

from fractions import Fraction

from statecard.extract.values.clocks import Delay
from statecard.extract.values.folding import fold
from statecard.extract.values.grammar import compiled
from statecard.extract.values.identifiers import PHONE_DIGITS
from statecard.extract.values.mention import Mention
from statecard.extract.values.numbers import Number
from statecard.extract.values.numerals import plain
from statecard.extract.values.scan import mentions

_LONGEST = 200
_NOW = r"(?:right |just )?now|asap|as soon as possible|immediately|right away|现在|马上|立刻|尽快"
# Alone, a long run of digits would be an id, and 3/4 a date.
_FIGURES = r"\d{1,18}|\d{1,3}(?:\s\d{3}){1,5}|\d{1,6}/[1-9]\d{0,5}"

_JOINT = r",? (?:and|with|plus) | ?[&+] ?|, |[和跟与加带、，]|(?<=[大小人孩童])(?=[\d一二两三四五六])"
_PEOPLE = (
    r"\b(?:me|myself|i|my|our|adults?|grown|kids?|child|bab(?:y|ies)|infants?|toddlers?|teen|senior|friend|guest|other"
    r"|people|more)|[我人孩童大小]|朋友|老[公婆]|[爸妈父母]|儿"
)
_NONE = r"(?:no|none|without|nobody)\b|没有?|不带|无"
_ONE = (
    r"(?:(?:just|only|by) )?(?:me|myself|i|alone|solo|single)\b|(?:an?|another)\b(?! (?:few|lot|bunch|group|number))"
    r"|(?:my|our|his|her) (?!family|children|people|team|group)(?:\w+ )?\w*[^s\W]\Z"
    r"|就?我(?:自己)?\Z|自己|单人|我?的?(?:老公|老婆|爱人|[男女]朋友|妈妈?|爸爸?|儿子|女儿)\Z"
)
_TWO = r"(?:(?:my|our) )?(?:parents|twins)\b|我?的?(?:父母|爸妈)|双人"


def implied(type_: str, words: str) -> list[Mention]:
    """The words as one mention that an entity of this type can take, or no mention."""
    if len(words) > _LONGEST:
        return []
    folded, span = fold(words), (0, len(words))
    if type_ in ("date", "time") and compiled(_NOW).fullmatch(folded):
        return [Mention(*span, "time", Delay(0))]
    if type_ == "time" and (figures := compiled(r"(\d\d?) (\d\d)").fullmatch(folded)):
        return [Mention(*span, each.kind, each.meaning) for each in mentions(f"{figures[1]}:{figures[2]}")]
    if type_ == "phone" and compiled(r"[\d\s().+-]+").fullmatch(folded):
        return [Mention(*span, "phone", folded)] if sum(map(str.isdigit, folded)) in PHONE_DIGITS else []
    if type_ in ("integer", "number", "money") and compiled(_FIGURES).fullmatch(folded):
        return [Mention(*span, "number", Number((plain(Fraction("".join(folded.split()))),)))]
    if type_ == "integer" and (count := _headcount(folded)) is not None:
        return [Mention(*span, "number", Number((count,)))]
    return []


def _headcount(folded: str) -> int | float | None:
    """The count that the words give. Only people are added up: "a room with a view" is not two."""
    parts = [part.strip() for part in compiled(_JOINT).split(folded)]
    if len(parts) > 1 and all(compiled(_PEOPLE).search(part) for part in parts):
        counts = [count for part in parts if (count := _count(part)) is not None]
        return sum(counts) if len(counts) == len(parts) else None
    return None if mentions(folded) else _count(folded)


def _count(part: str) -> int | float | None:
    numbers: list[int | float] = [each.meaning.values[0] for each in mentions(part) if each.kind == "number"]
    numbers += [count for count, pattern in enumerate((_NONE, _ONE, _TWO)) if compiled(pattern).match(part)]
    return numbers[0] if numbers else None
