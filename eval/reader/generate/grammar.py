"""The phrase files: sections of rules, each a set of alternatives to draw text from.

    = header words                     starts a section
    rule: one way | another way        an indented line adds alternatives to the rule above

Inside a rule, `<a|b|>` picks one, `$rule` draws from another rule, `#1-28` is a number (`#00-59` keeps its width), and
`@` and `%x` are filled in by the caller.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

_TOKEN = re.compile(r"( \| |[<|>@]|\$[a-z][a-z_]*|%[a-z]|#\d+-\d+)")

Rule = list[list["str | Rule"]]


class Section(NamedTuple):
    header: list[str]
    rules: dict[str, Rule]


def compile_rule(text: str) -> Rule:
    stack: list[Rule] = [[[]]]
    for token in filter(None, _TOKEN.split(text)):
        if token == "<":
            stack.append([[]])
        elif token == ">":
            inner = stack.pop()
            stack[-1][-1].append(inner)
        elif token == " | " and len(stack) > 1:
            stack[-1][-1].append(" ")
            stack[-1].append([" "])
        elif token in ("|", " | "):
            stack[-1].append([])
        else:
            stack[-1][-1].append(token)
    (rule,) = stack
    return rule


def literal(texts: list[str]) -> Rule:
    return [[text] for text in texts]


@cache
def sections(language: str, name: str) -> tuple[Section, ...]:
    text = (Path(__file__).parent / "phrases" / language / f"{name}.txt").read_text(encoding="utf-8")
    return tuple(_section(block) for block in re.split(r"^= ", text, flags=re.MULTILINE)[1:])


def _section(block: str) -> Section:
    header, *lines = re.sub(r"\n +", " | ", block).splitlines()
    rules: dict[str, Rule] = {}
    for line in filter(None, lines):
        name, text = line.split(": ", 1)
        rules.setdefault(name, []).extend(compile_rule(text))
    return Section(header.split(), rules)


@cache
def shared_rules(language: str) -> dict[str, Rule]:
    """The rules that `$` can name."""
    found = [section for name in ("values", "frames", "remarks") for section in sections(language, name)]
    return {name: rule for section in found for name, rule in section.rules.items()}


class Grammar:
    def __init__(self, language: str, rng: Random) -> None:
        self.language = language
        self.rng = rng
        self.rules = shared_rules(language)

    def say(self, rule: str | Rule, **fills: str) -> str:
        """Draw one text. The fill named `v` stands for `@`."""
        return "".join(self._draw(self.rules[rule] if isinstance(rule, str) else rule, fills))

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def _draw(self, rule: Rule, fills: Mapping[str, str]) -> Iterator[str]:
        for token in rule[int(self.rng.random() * len(rule))]:
            if not isinstance(token, str):
                yield from self._draw(token, fills)
            elif token[0] not in "@%$#" or not _TOKEN.fullmatch(token):
                yield token
            elif token == "@":
                yield fills.get("v", "@")
            elif token[0] == "%":
                yield fills[token[1]]
            elif token[0] == "$":
                yield from self._draw(self.rules[token[1:]], fills)
            else:
                low, high = token[1:].split("-")
                yield str(self.rng.randint(int(low), int(high))).zfill(len(low))
