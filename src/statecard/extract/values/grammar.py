"""Patterns over folded text, each with the function that says what a match means."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
Match: TypeAlias = re.Match[str]

DIGITS = tuple("0123456789")
START = r"(?<![\w$£€¥])(?<!\d[.,:/])"
"""Not in the middle of a word, a number or an amount."""
END = r"(?!\w|[.,:/]\d)"

_CUE = re.compile(r"[a-z]+|\S")


def either(words: Iterable[str]) -> str:
    """A pattern for any of the words, longest first."""
    ordered = sorted(words, key=lambda word: (-len(word), word))
    return "(?:{})".format("|".join(re.escape(word).replace("\\ ", " ") for word in ordered))


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """One of our own patterns, compiled on first use. A space stands for a few; Chinese is a word boundary."""
    return re.compile(pattern.replace(" ?", r"\s{0,3}").replace(" ", r"\s{1,3}"), re.ASCII)


def cues_of(folded: str) -> frozenset[str]:
    """The Latin words and the other characters of a text."""
    return frozenset(_CUE.findall(folded))


@dataclass(frozen=True, slots=True)
class _Rule(Generic[T]):
    pattern: str
    cues: frozenset[str]
    read: Callable[[Match], T | None]


class Grammar(Generic[T]):
    """A set of rules. A rule runs only on text that holds one of its cues, so most messages run hardly any."""

    def __init__(self) -> None:
        self._rules: list[_Rule[T]] = []

    def rule(
        self, pattern: str, cues: Iterable[str]
    ) -> Callable[[Callable[[Match], T | None]], Callable[[Match], T | None]]:
        """Register a function that reads a match, or returns None. A group `it` narrows the span."""

        def register(read: Callable[[Match], T | None]) -> Callable[[Match], T | None]:
            self._rules.append(_Rule(pattern, frozenset(cues), read))
            return read

        return register

    def matches(self, folded: str, cues: frozenset[str]) -> Iterator[tuple[int, int, T]]:
        """Every start, end and meaning. Those of different rules may overlap."""
        for rule in self._rules:
            if not rule.cues.isdisjoint(cues):
                pattern = compiled(rule.pattern)
                group = pattern.groupindex.get("it", 0)
                for match in pattern.finditer(folded):
                    if (meaning := rule.read(match)) is not None:
                        yield *match.span(group), meaning


def precedes(pattern: str, match: Match) -> Match | None:
    """The match of `pattern` that ends where `match` starts, within a few words."""
    return compiled(f"(?:{pattern})\\Z").search(match.string, max(match.start() - 24, 0), match.start())


def follows(pattern: str, match: Match) -> Match | None:
    """The match of `pattern` that starts where `match` ends."""
    return compiled(pattern).match(match.string, match.end())
