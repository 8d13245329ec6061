"""Fresh values for an entity, spelled in the many ways that people spell them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, NamedTuple

from generate.grammar import Grammar


class Value(NamedTuple):
    words: str
    key: str = ""

    @property
    def identity(self) -> str:
        return (self.key or self.words).lower()


def draw(grammar: Grammar, entity: dict[str, Any], pool: Sequence[Value] = ()) -> Value:
    """`pool` holds known values: the ones to pick from for text and choices, and the shapes to follow for ids."""
    kind = entity["type"]
    if kind in ("text", "choice", "boolean"):
        return grammar.rng.choice(pool)
    if kind == "pattern":
        return Value(_same_shape(grammar.rng.choice(pool).words, entity["pattern"], grammar.rng))
    if kind in ("integer", "number"):
        return Value(_number(grammar, entity))
    return Value(grammar.say("past" if entity.get("prefer") == "past" else kind))


def _number(grammar: Grammar, entity: dict[str, Any]) -> str:
    low = int(entity.get("min", 1))
    high = max(low, int(entity.get("max", low + 30)))
    number = grammar.rng.randint(low, min(high, low + grammar.rng.choice((5, 12, high))))
    if entity["type"] == "number" and number < high and grammar.chance(0.5):
        return f"{number}.{grammar.rng.choice('5552381479')}"
    words = grammar.rules["numeral"]
    return grammar.say([words[number]]) if 0 <= number < len(words) and grammar.chance(0.45) else str(number)


def _same_shape(example: str, pattern: str, rng: Random) -> str:
    for alphabets in ((digits, ascii_uppercase, ascii_lowercase), (digits,), (digits,)):
        drawn = "".join(rng.choice(next((each for each in alphabets if char in each), char)) for char in example)
        if re.fullmatch(pattern, drawn):
            return drawn
    return example
