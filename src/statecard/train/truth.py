"""A labelled value, and where it stands in a message."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from statecard.card.state import ANY, Json, Value
from statecard.extract.reader.scene import Passage, Sighting
from statecard.labels import spell
from statecard.schema.patterns import narrow

Key = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Place:
    """Tokens that give the value. A pointer at any of `starts` finds it."""

    starts: range
    last: int
    value: Json
    words: str


@dataclass(frozen=True, slots=True)
class Truth:
    spellings: Sequence[str]
    span: Sequence[int] | None = None

    @property
    def is_any(self) -> bool:
        return self.spellings[0] == ANY

    @property
    def items(self) -> list[str]:
        """Of a list."""
        return self.spellings[0].split(", ")

    def is_value(self, value: Json) -> bool:
        return spell(value) in map(spell, self.spellings)

    def is_held_by(self, value: Value | None) -> bool:
        return value is not None and (self.is_value(value.value) or self.is_value(value.text))

    def places(self, passage: Passage, sightings: Sequence[Sighting]) -> list[Place]:
        """Where the value is given: as a recogniser's hit, or else as the labelled words."""
        text, spans = passage.text, [self.span] if self.span else self.spelt_in(passage.text)
        hits = [hit for hit, _ in sightings if not self.span and self.is_value(hit.value)]
        hits = hits or [hit for hit, _ in sightings if any(hit.start < end and start < hit.end for start, end in spans)]
        if hits:
            same = [(hit, tokens) for hit, tokens in sightings if any(hit.value == other.value for other in hits)]
            return [Place(tokens, tokens[-1], hit.value, text[hit.start : hit.end]) for hit, tokens in same]
        found = [(passage.covering(start, end), text[start:end]) for start, end in spans]
        return [Place(tokens[:1], tokens[-1], self.spellings[0], words) for tokens, words in found if tokens]

    def spelt_in(self, text: str) -> list[Sequence[int]]:
        """Where a spelling stands, whatever its case, width and spaces."""
        lowered, spans = narrow(text).lower(), list[Sequence[int]]()
        for spelling in sorted({narrow(spelling).lower() for spelling in self.spellings}, key=lambda s: (-len(s), s)):
            parts = spelling.split()
            found = parts and parts[0] in lowered
            for match in re.finditer(r"\s*".join(map(re.escape, parts)), lowered) if found else ():
                start, end = match.span()
                cuts_a_word = any(at > 0 and _INSIDE_A_WORD.match(lowered, at - 1) for at in (start, end))
                if not cuts_a_word and not any(start < e and s < end for s, e in spans):
                    spans.append((start, end))
        return spans


_INSIDE_A_WORD = re.compile("[a-z]{2}|[0-9]{2}")


def truths(message: Mapping[str, Any], label: str) -> dict[Key, Truth | None]:
    """A message's `updates`, `offers` or `refused`, by domain and entity. None clears."""
    found: dict[Key, Truth | None] = {}
    for domain, entities in message.get(label, {}).items():
        for name, given in entities.items():
            spellings = [s if isinstance(s, str) else spell(s) for s in (given if isinstance(given, list) else [given])]
            span = message.get("spans", {}).get(domain, {}).get(name) if label == "updates" else None
            found[domain, name] = None if given is None else Truth(spellings, span)
    return found
