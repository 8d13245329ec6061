"""Numbers that are implied by words known to be a count: "me and my wife", "no kids", "a room", 两大一小."""

from __future__ import annotations

from statecard.extract.values.folding import fold
from statecard.extract.values.grammar import compiled
from statecard.extract.values.scan import mentions

_LONGEST = 200
_JOINT = r",? (?:and|with|plus) | ?[&+] ?|, |[和跟与加带、，]|(?<=[大小])(?=[\d一二两三四五六])"
_NONE = r"(?:no|none|without|nobody)\b|没有?|不带|无"
_ONE = (
    r"(?:(?:just|only|by) )?(?:me|myself|i|alone|solo|single)\b|(?:an?|another) (?!few|lot|bunch|group|number)"
    r"|(?:my|our|his|her) (?!family|children|people|team|group)(?:\w+ )?\w*[^s\W]\Z"
    r"|就?我(?:自己)?\Z|自己|单人|我?的?(?:老公|老婆|爱人|[男女]朋友|妈妈?|爸爸?|儿子|女儿)\Z"
)
_TWO = r"(?:(?:my|our) )?(?:parents|twins)\b|我?的?(?:父母|爸妈)|双人"


def implied_count(words: str) -> int | float | None:
    """The sum of the parts, or None unless every part has a count."""
    if len(words) > _LONGEST:
        return None
    folded = fold(words)
    found = mentions(words)
    counts, start = [], 0
    for joint in compiled(_JOINT).finditer(folded):
        if not any(each.start <= joint.start() < each.end and joint[0] for each in found):  # a hundred and two
            counts.append(_count(folded[start : joint.start()].strip()))
            start = joint.end()
    counts.append(_count(folded[start:].strip()))
    known = [count for count in counts if count is not None]
    return sum(known) if len(known) == len(counts) else None


def _count(part: str) -> int | float | None:
    if numbers := [each.meaning.values[0] for each in mentions(part) if each.kind == "number"]:
        count: int | float = numbers[0]
        return count
    return next((count for count, pattern in enumerate((_NONE, _ONE, _TWO)) if compiled(pattern).match(part)), None)
