"""Takes the values of `sensitive` entities out of a dialogue."""

from __future__ import annotations

import json
import random
import re
import string
from collections.abc import Iterable, Mapping
from contextlib import suppress

from statecard.card.mask import MASKED, Mask
from statecard.card.reading import Reading, Update
from statecard.card.state import Json
from statecard.extract.values.folding import narrow
from statecard.extract.values.recogniser import Recogniser
from statecard.history import Message
from statecard.schema.model import Domain

SHAPED = ("email", "phone", "pattern")
"""Types that are known by their shape, and so can be found without reading."""
_ALPHABETS = (string.digits, string.ascii_lowercase, string.ascii_uppercase)
_TRIES = 200


class Disguise:
    """Gives each value of a known shape a random one of that shape, so that its labels can still be learnt."""

    def __init__(self, domains: Mapping[str, Domain], recogniser: Recogniser) -> None:
        self._recogniser, self._chance = recogniser, random.Random()
        self._sought = [
            (domain.name, name)
            for domain in domains.values()
            for name, entity in domain.entities.items()
            if entity.sensitive and entity.type in SHAPED
        ]
        self._stand_ins: dict[str, str] = {}

    def text(self, text: str) -> str:
        for domain, name in self._sought:
            for hit in reversed(self._recogniser.find(text, None, domain).get(name, ())):
                words = narrow(text[hit.start : hit.end])
                if words not in self._stand_ins.values():
                    key = str(hit.value).lower()
                    self._stand_ins[key] = self._stand_ins.get(key) or self._like(words, domain, name)
                    text = text[: hit.start] + self._stand_ins[key] + text[hit.end :]
        return text

    def _like(self, words: str, domain: str, name: str) -> str:
        """The first characters may have to stay for the value to keep its type, as a mobile number's do."""
        for attempt in range(_TRIES):
            kept = min(attempt // 40, len(words) // 3)
            made = words[:kept] + "".join(map(self._other, words[kept:]))
            made = re.sub(r"@.*", "@example.com", made)
            if made != words and self._recogniser.find(made, None, domain).get(name):
                return made
        return MASKED

    def _other(self, sign: str) -> str:
        return self._chance.choice(next((some for some in _ALPHABETS if sign in some), "x" if sign.isalpha() else sign))


def mask_of(domains: Mapping[str, Domain], updates: Iterable[Update]) -> Mask:
    """For the sensitive values among `updates` that have no known shape, such as names."""
    unshaped = tuple(u for u in updates if domains[u.domain].entities[u.entity].type not in SHAPED)
    return Mask(domains, reading=Reading(updates=unshaped))


def rewritten(message: Message, mask: Mask, disguise: Disguise | None = None) -> Message:
    """The message masked, in its text, its labels and the JSON of its calls or its result."""

    def disguised(value: Json) -> Json:
        if isinstance(value, dict):
            return {disguised(key): disguised(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(disguised, value))
        if disguise and isinstance(value, str | int) and (changed := disguise.text(str(value))) != str(value):
            return changed
        return value

    def data(text: str) -> str:
        with suppress(ValueError, RecursionError):
            return json.dumps(mask.data(disguised(json.loads(text))), ensure_ascii=False)
        return mask.text(disguised(text))

    content = message["content"]
    result = {**message, "content": data(content) if message["role"] == "tool" else mask.text(disguised(content))}
    if calls := message.get("tool_calls"):
        result["tool_calls"] = [
            {**call, "function": {**call["function"], "arguments": data(call["function"]["arguments"])}}
            for call in calls
        ]
    for domain, labels in message.get("updates", {}).items():
        masked = {name: spellings and list(map(mask.text, spellings)) for name, spellings in labels.items()}
        result["updates"] = {**result["updates"], domain: masked}
    return result
