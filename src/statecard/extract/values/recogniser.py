"""Proposes values for the entities of a domain."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from fractions import Fraction
from zoneinfo import ZoneInfo

from statecard.card.state import Json
from statecard.extract.values.clocks import Delay
from statecard.extract.values.folding import fold, narrow
from statecard.extract.values.hit import Hit
from statecard.extract.values.identifiers import PHONE_DIGITS
from statecard.extract.values.implied import implied_count
from statecard.extract.values.mention import Mention
from statecard.extract.values.numbers import Number
from statecard.extract.values.numerals import plain
from statecard.extract.values.phrases import Phrases
from statecard.extract.values.scan import mentions
from statecard.extract.values.typed import Setting, typed
from statecard.schema.model import Domain, Entity
from statecard.schema.patterns import find_ids
from statecard.schema.patterns import narrow as narrow_id

_EDGES = " \t\r\n.,;:!?\"'“”‘’。，、；：！？…~～「」"
_YES, _NO = (
    "true yes y yeah yep sure on 是 是的 对 要 有 需要 好",
    "false no n nope off 否 不 不是 不要 没有 不用 不需要",
)
_BOOLEANS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_NOW = r"(?:right |just )?now|asap|as soon as possible|immediately|right away|现在|马上|立刻|尽快"


class Recogniser:
    """Finds and normalises values. It holds no state of any chat, so threads may share one."""

    def __init__(self, domains: Iterable[Domain]) -> None:
        self._domains = {domain.name: domain for domain in domains}
        self._phrases: dict[tuple[str, str], Phrases] = {}

    def find(self, text: str, now: datetime | None, domain_name: str) -> Mapping[str, tuple[Hit, ...]]:
        """The hits, in text order, of each entity that has any. One span may be a hit of several entities."""
        domain = self._domains[domain_name]
        setting = Setting(text, _local(now, domain))
        ids = {name: _ids(entity.pattern, text) for name, entity in domain.entities.items() if entity.pattern}
        found = _outside(mentions(text), [hit for hits in ids.values() for hit in hits], len(text))
        result = {}
        for name, entity in domain.entities.items():
            if entity.type == "pattern":
                hits = ids[name]
            elif entity.type in ("choice", "text"):
                hits = self._known(domain, name, text, mentions(text))
            else:
                hits = tuple(hit for each in found if (hit := typed(entity, each, setting)))
            if hits:
                result[name] = hits
        return result

    def parse(
        self, domain_name: str, entity_name: str, text: str, now: datetime | None, near: Json | None = None
    ) -> Json | None:
        """The value of words that are known to be this entity's, or None if they fail its type or range.

        `near` is the value already held or offered: "8" after 19:00 is 20:00, and "the 9th" after March 3 is in March.
        """
        domain = self._domains[domain_name]
        entity = domain.entities[entity_name]
        words = narrow(text).strip(_EDGES)
        if entity.type == "text":
            return words or None
        if entity.type == "boolean":
            return _BOOLEANS.get(fold(words))
        if entity.pattern:
            return _retyped_id(entity.pattern, words)
        if entity.type == "choice":
            hits = self._known(domain, entity_name, words, ())
            key = next((key for key in entity.values if fold(key) == fold(words)), None)
            return max(hits, key=lambda hit: hit.end - hit.start).value if hits else key
        setting = Setting(text, _local(now, domain), near, lenient=True)
        # A date is preferred to a number that might be one, and so on.
        found = sorted(mentions(text), key=lambda each: each.kind != entity.type)
        found = _implied(entity, words, len(text)) or found
        return next((hit.value for each in found if (hit := typed(entity, each, setting))), _as_phone(entity, words))

    def _known(self, domain: Domain, name: str, text: str, found: Sequence[Mention]) -> tuple[Hit, ...]:
        """The hits of a choice's keys and synonyms, or of a text entity's examples."""
        entity = domain.entities[name]
        if (phrases := self._phrases.get((domain.name, name))) is None:
            phrases = self._phrases[domain.name, name] = Phrases(_known_phrases(domain, name))
        return tuple(
            Hit(start, end, key if entity.values else narrow(text[start:end]))
            for start, end, key in phrases.find(text)
            if not _is_fragment(text, start, end, found)
        )


def _local(now: datetime | None, domain: Domain) -> datetime | None:
    """The user's time. A time in UTC is taken for a server's clock; any other offset is the user's own."""
    if now is not None and domain.timezone and now.tzname() == "UTC":
        return now.astimezone(ZoneInfo(domain.timezone))
    return now


def _known_phrases(domain: Domain, name: str) -> list[tuple[str, str]]:
    entity = domain.entities[name]
    if entity.values:
        return [(key, phrase) for key, synonyms in entity.values.items() for phrase in (key, *synonyms)]
    examples = (example for intent in domain.intents.values() for example in intent.examples)
    marked = [each.text[mark.start : mark.end] for each in examples for mark in each.mentions if mark.entity == name]
    return [(phrase, phrase) for phrase in (*entity.examples, *marked)]


def _is_fragment(text: str, start: int, end: int, found: Sequence[Mention]) -> bool:
    """Whether a phrase is only a part of an id or an address, or a number in a date, a time or an amount."""
    index = bisect_right(found, start, key=lambda each: each.start) - 1
    if index < 0 or end > (around := found[index]).end or (start, end) == (around.start, around.end):
        return False
    if around.kind in ("id", "email", "phone"):
        return True
    return [(each.kind, each.end - each.start) for each in mentions(text[start:end])] == [("number", end - start)]


def _ids(pattern: str, text: str) -> tuple[Hit, ...]:
    return tuple(Hit(start, end, narrow_id(text[start:end])) for start, end in find_ids(pattern, text))


def _outside(found: Sequence[Mention], ids: Sequence[Hit], length: int) -> Sequence[Mention]:
    """The mentions that are not part of a longer id."""
    if not ids:
        return found
    sizes = [0] * length
    for hit in ids:
        sizes[hit.start : hit.end] = [hit.end - hit.start] * (hit.end - hit.start)
    return [each for each in found if sizes[each.start] <= each.end - each.start]


def _retyped_id(pattern: str, words: str) -> str | None:
    """An id as the pattern spells it, when it was typed in another case or with other separators."""
    words = narrow_id(words)
    parts = re.findall(r"[^\W\d_]+|\d+", words)
    head, tail = "".join(parts[:1]), "".join(parts[1:])
    for spelling in (words, "".join(words.split()), "-".join(parts), head + tail, f"{head}-{tail}", f"#{head}{tail}"):
        for cased in (spelling, spelling.upper(), spelling.lower()):
            if spans := find_ids(pattern, cased):
                start, end = spans[0]
                if spelling is words or end - start == len(cased):
                    return cased[start:end]
    return None


def _implied(entity: Entity, words: str, length: int) -> list[Mention]:
    """Readings that hold only for words that are known to be the entity's."""
    folded = fold(words)
    if entity.type in ("date", "time") and re.fullmatch(_NOW, folded):
        return [Mention(0, length, "time", Delay(0))]
    if entity.type == "time" and (figures := re.fullmatch(r"([0-9]{1,2}) ([0-9]{2})", folded)):
        return [each._replace(start=0, end=length) for each in mentions(f"{figures[1]}:{figures[2]}")]
    if entity.type not in ("integer", "number", "money"):
        return []
    # Alone, a long run of digits would be an id, and 3/4 a date.
    if re.fullmatch(r"[0-9]{1,18}|[0-9]{1,3}(?: [0-9]{3}){1,5}|[0-9]{1,6}/[1-9][0-9]{0,5}", folded):
        value: float | None = plain(Fraction(folded.replace(" ", "")))
    else:
        value = implied_count(words) if entity.type == "integer" else None
    return [] if value is None else [Mention(0, length, "number", Number((value,)))]


def _as_phone(entity: Entity, words: str) -> str | None:
    digits = re.sub(r"[\s().+（）-]", "", words)
    return words if entity.type == "phone" and digits.isdecimal() and len(digits) in PHONE_DIGITS else None
