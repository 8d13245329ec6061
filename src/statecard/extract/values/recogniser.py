"""Proposes values for the entities of a domain."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from statecard.card.state import Json
from statecard.extract.values.folding import fold, narrow
from statecard.extract.values.hit import Hit
from statecard.extract.values.implied import implied
from statecard.extract.values.known_ids import id_hits, outside, retyped
from statecard.extract.values.mention import Mention
from statecard.extract.values.phrases import Phrases
from statecard.extract.values.scan import mentions
from statecard.extract.values.typed import Setting, typed
from statecard.schema.model import Domain

_EDGES = " \t\r\n,;:!?\"'“”‘’。，、；：！？…~「」"
_YES = "true yes y yeah yep sure on 是 是的 对 要 有 需要 好"
_NO = "false no n nope off 否 不 不是 不要 没有 不用 不需要"
_BOOLEANS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)


class Recogniser:
    """Finds and normalises values. It holds no state of any chat, so threads may share one."""

    def __init__(self, domains: Iterable[Domain]) -> None:
        self._domains = {domain.name: domain for domain in domains}
        self._phrases: dict[tuple[str, str], Phrases] = {}

    def find(self, text: str, now: datetime | None, domain_name: str) -> Mapping[str, tuple[Hit, ...]]:
        """The hits, in text order, of each entity that has any. One span may be a hit of several entities."""
        domain = self._domains[domain_name]
        setting, found = Setting(text, _local(now, domain)), mentions(text)
        ids = {name: id_hits(each.pattern, text, found) for name, each in domain.entities.items() if each.pattern}
        found = tuple(outside(found, [hit for hits in ids.values() for hit in hits], len(text)))
        result = {}
        for name, entity in domain.entities.items():
            if entity.type == "pattern":
                hits = ids[name]
            elif entity.type in ("choice", "text"):
                hits = self._known(domain, name, text, found)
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
        words = narrow(text).lstrip(_EDGES).rstrip(_EDGES + ".")
        if entity.type == "text":
            return words or None
        if entity.type == "boolean":
            return _BOOLEANS.get(fold(words))
        found = mentions(words)
        if entity.pattern:
            hits = id_hits(entity.pattern, words, found)
            return retyped(entity.pattern, words) or (hits[0].value if hits else None)
        if entity.type == "choice":
            keys = [key for key in entity.values if fold(key) in (fold(text), fold(words))]
            hits = self._known(domain, entity_name, words, found) or self._known(
                domain, entity_name, words, implied("integer", words)
            )
            keys += [hit.value for hit in sorted(hits, key=lambda hit: hit.start - hit.end)]
            return text if text in entity.values else keys[0] if keys else None
        setting = Setting(words, _local(now, domain), near, lenient=True)
        # A date comes before a number that might be one, and so on.
        candidates = implied(entity.type, words) or sorted(found, key=lambda each: each.kind != entity.type)
        return next((hit.value for each in candidates if (hit := typed(entity, each, setting))), None)

    def _known(self, domain: Domain, name: str, text: str, found: Sequence[Mention]) -> tuple[Hit, ...]:
        """The hits of a choice's keys and synonyms, or of a text entity's examples."""
        entity = domain.entities[name]
        if (phrases := self._phrases.get((domain.name, name))) is None:
            phrases = self._phrases[domain.name, name] = Phrases(_known_phrases(domain, name))
        return tuple(
            Hit(start, end, key if entity.values else narrow(text[start:end]), exact)
            for start, end, key, exact in phrases.find(text, found)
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
