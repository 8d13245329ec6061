"""Varies a written script without making its labels wrong: other values of the same kind, and other remarks."""

from __future__ import annotations

import re
from collections import defaultdict
from itertools import combinations
from typing import Any

from generate.corpus import Corpus, locate, marks
from generate.grammar import Grammar
from generate.labels import DIRECTIVE
from generate.scripts import Line, Mark, Script
from generate.values import Value, draw

_PIECE = re.compile(r"(?<![a-z])[a-z]{3}|\d+|(?=([一-鿿]{2}))")
_ORDINAL = re.compile(
    r"first|second|third|last one|latter|former|1st|2nd|第[一二三123]|[前后]面|[前后]者|[前后]一个", re.I
)
_NUMERAL = re.compile(r"\d+(\.\d+)?|two|three|four|five|six|seven|eight|nine|ten|[一两二三四五六七八九十]+", re.I)
_COMMON = {"the", "and", "for", "you", "thi", "nex", "las", "00", "30"}


def swap_values(script: Script, source: Corpus, grammar: Grammar) -> Script:
    groups: dict[tuple[str, str], list[Mark]] = defaultdict(list)
    for mark in (mark for line in script.lines for mark in marks(line) if mark.key != "any"):
        groups[locate(mark.entity, script)].append(mark)
    pinned = _pinned(script, source)
    plain = _pieces(" ".join(part for line in script.lines for part in line.parts if isinstance(part, str)))
    swaps: dict[tuple[tuple[str, str], str], Value] = {}
    for slot, group in groups.items():
        entity = source.schemas[slot[0]]["entities"][slot[1]]
        said = list(dict.fromkeys(mark.words.lower() for mark in group))
        others = {mark.words.lower() for other in groups if other != slot for mark in groups[other]}
        # Words that come back unmarked, or in part ("this sat", "saturday"), would no longer refer to the value.
        echoed = any(_pieces(words) & plain for words in said)
        linked = any(_pieces(one) & _pieces(other) for one, other in combinations(said, 2))
        if slot not in pinned and not echoed and not linked and others.isdisjoint(said) and grammar.chance(0.85):
            fresh = _replacements(said, entity, source.pools[slot], grammar)
            swaps |= {(slot, words): value for words, value in fresh.items()}

    def swapped(part: str | Mark) -> str | Mark:
        if isinstance(part, str) or not (value := swaps.get((locate(part.entity, script), part.words.lower()))):
            return part
        return part._replace(words=value.words, key=value.key)

    return script._replace(lines=tuple(line._replace(parts=tuple(map(swapped, line.parts))) for line in script.lines))


def _pieces(text: str) -> set[str]:
    return {match[1] or match[0] for match in _PIECE.finditer(text.lower())} - _COMMON


def _pinned(script: Script, source: Corpus) -> set[tuple[str, str]]:
    """The entities whose values the script leans on: "the later one", an implied key, a read-back in other words."""
    pinned = set()
    told: dict[tuple[str, str], set[str]] = defaultdict(set)
    for line in script.lines:
        for mark in marks(line):
            slot = locate(mark.entity, script)
            if line.role == "user":
                told[slot].add(mark.words.lower())
            if (told[slot] and mark.words.lower() not in told[slot]) or (mark.key and not source.pools[slot]):
                pinned.add(slot)
        ordinal = any(isinstance(part, str) and _ORDINAL.search(part) for part in line.parts)
        for match in filter(None, map(DIRECTIVE.fullmatch, line.directives)):
            if "=" in (match[3] or "") or ((match[4] or "").isdigit() and not ordinal):
                pinned.add(locate(match[2], script))
    return pinned


def _replacements(said: list[str], entity: dict[str, Any], pool: list[Value], grammar: Grammar) -> dict[str, Value]:
    """A different value for each of `said`, or nothing where one of them cannot be swapped."""
    kind = entity["type"]
    known = {value.words.lower(): value.key for value in pool}
    numerals = [bool(_NUMERAL.fullmatch(words)) for words in said]
    if kind == "choice":
        fits = all(words in known for words in said) and len({known[words] for words in said}) == len(said)
    elif kind in ("integer", "number"):
        # "One" is as often part of a turn of phrase as a count.
        fits = all(numerals) and "max" in entity and not {"1", "一"}.intersection(said)
    elif kind in ("date", "time", "money"):
        fits = not any(numerals) and not any(re.search(r"19\d\d|20[01]\d", words) for words in said)
    else:
        fits = bool(pool) or kind in ("email", "phone")
    fresh = {value.identity: value for value in (draw(grammar, entity, pool) for _ in said * 2 if fits)}
    return dict(zip(said, fresh.values(), strict=False)) if len(fresh) >= len(said) else {}


def vary_remarks(line: Line, grammar: Grammar) -> Line:
    """Drop the remarks of a user's line, or put another in their place, or add one, or leave the line alone."""
    if line.role != "user" or not grammar.chance(0.4 if "{" in line.parts else 0.05):
        return line
    kept: list[str | Mark] = []
    inside = False
    for part in line.parts:
        if not inside and part != "{":
            kept.append(part)
        inside = part == "{" or (inside and part != "}")
    bare = not any(isinstance(part, Mark) or re.search(r"\w", part) for part in kept)
    if bare or ("{" in line.parts and line.directives and not marks(line)):
        return line
    if "{" not in line.parts or grammar.chance(0.5):
        closed = isinstance(kept[-1], str) and not kept[-1][-1].isalnum()
        kept += (
            grammar.say("gap" if closed else "join"),
            "{",
            grammar.say("remark_clause", r=grammar.say("remark")),
            "}",
        )
    return line._replace(parts=tuple(filter(None, kept)))
