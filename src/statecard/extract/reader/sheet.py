"""A domain as the network sees it: a few tokens for each of its parts, worked out once."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Self

import numpy as np

from statecard.card.state import Json
from statecard.extract.reader.signals import KIND_BITS, Flag, bits
from statecard.extract.reader.vocabulary import Floats, Vocabulary
from statecard.schema.model import Domain, Entity, Intent

NAME_PIECES = 5
TYPICAL_PIECES = 10
_BOOLEAN = {"en": ("yes true", "no false not"), "zh": ("是 要 需要", "否 不 不用")}


@dataclass(frozen=True, slots=True)
class Part:
    """Tokens that belong together. The first stands for the whole."""

    vectors: Floats
    flags: list[int]


@dataclass(frozen=True, slots=True)
class Options:
    values: list[Json]
    vectors: Floats
    digits: list[frozenset[str]]


@dataclass(frozen=True, slots=True)
class Sheet:
    domain: Domain
    head: Part
    intents: dict[str, Part]
    entities: dict[str, Part]
    options: dict[str, Options]

    @classmethod
    def of(cls, domain: Domain, vocabulary: Vocabulary) -> Self:
        about = vocabulary.name(domain.name) + vocabulary.split(domain.description).ids
        said = {
            name: Counter(piece for example in intent.examples for piece in set(vocabulary.split(example.text).ids))
            for name, intent in domain.intents.items()
        }
        spread = Counter(piece for counts in said.values() for piece in counts)
        return cls(
            domain,
            Part(vocabulary.blend(about)[None], [bits(Flag.DOMAIN)]),
            {n: _intent(n, i, _typical(said[n], spread), vocabulary) for n, i in domain.intents.items()},
            {name: _entity(name, entity, vocabulary) for name, entity in domain.entities.items()},
            {
                name: _options(entity, domain.language, vocabulary)
                for name, entity in domain.entities.items()
                if entity.type in ("choice", "boolean")
            },
        )

    @property
    def size(self) -> int:
        """Its tokens, apart from options."""
        return 1 + sum(len(part.flags) for part in (*self.intents.values(), *self.entities.values()))


def digits_of(text: str) -> frozenset[str]:
    return frozenset("".join(c if c.isdigit() else " " for c in text).split())


def _typical(said: Counter[int], spread: Counter[int]) -> list[int]:
    """The pieces that an intent's examples use often and other intents' seldom."""
    return sorted(said, key=lambda piece: (-said[piece] / spread[piece], piece))[:TYPICAL_PIECES]


def _intent(name: str, intent: Intent, typical: list[int], vocabulary: Vocabulary) -> Part:
    bags = {
        Flag.NAME: vocabulary.name(name),
        Flag.DESCRIPTION: vocabulary.split(intent.description).ids,
        Flag.EXAMPLES: typical,
    }
    bags = {flag: bag for flag, bag in bags.items() if bag or flag is Flag.NAME}
    return Part(np.stack([vocabulary.blend(bag) for bag in bags.values()]), [bits(Flag.INTENT, f) for f in bags])


def _entity(name: str, entity: Entity, vocabulary: Vocabulary) -> Part:
    named, kind = vocabulary.name(name), KIND_BITS[entity.type]
    traits = entity.many << Flag.MANY | (entity.prefer == "past") << Flag.PAST
    vectors = [
        vocabulary.blend(named + vocabulary.split(entity.description).ids),
        *vocabulary.vectors(named[:NAME_PIECES]),
    ]
    flags = [bits(Flag.ENTITY) | kind | traits] + [bits(Flag.NAME)] * (len(vectors) - 1)
    if entity.type == "text" and entity.examples:
        vectors.append(vocabulary.blend(vocabulary.split(" ".join(entity.examples[:8])).ids))
        flags.append(bits(Flag.EXAMPLES))
    return Part(np.stack(vectors), flags)


def _options(entity: Entity, language: str, vocabulary: Vocabulary) -> Options:
    wordings: dict[Json, str] = {
        key: " ".join((key, *others)).replace("_", " ") for key, others in entity.values.items()
    }
    wordings = wordings or dict(zip((True, False), _BOOLEAN[language], strict=True))
    vectors = np.stack([vocabulary.blend(vocabulary.split(words).ids) for words in wordings.values()])
    return Options(list(wordings), vectors, [digits_of(str(key)) for key in wordings])
