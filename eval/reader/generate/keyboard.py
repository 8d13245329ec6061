"""How a line gets typed: small agreements of English, and each user's own sloppiness."""

from __future__ import annotations

import re

from generate.grammar import Grammar
from generate.scripts import Line, Mark, Script

_ADVERBIAL = re.compile(r"to(day|mo|ni)|tmr|yesterday|in |the day|day after|(this|next|last) |.* (ago|from now)$", re.I)
_SENTENCE_START = re.compile(r"(?<=[.?!] )[a-z]")
_FULL_WIDTH = {ord(digit): ord(digit) + 0xFEE0 for digit in "0123456789"}
_HALF_WIDTH = str.maketrans("，。？！：", ",.?!:")


def agree(line: Line) -> Line:
    """Mend "on tomorrow" and "a orange", which come of putting any value into any frame."""
    parts = list(line.parts)
    for index, (before, part) in enumerate(zip(line.parts, line.parts[1:], strict=False)):
        if isinstance(before, str) and isinstance(part, Mark):
            if _ADVERBIAL.match(part.words):
                before = re.sub(r"\b[oO]n $", "", before)
            if part.words.lower().startswith(("the ", "a ", "an ", "my ")):
                before = re.sub(r"\b(the|an?|my) $", "", before)
            parts[index] = re.sub(r"\ban? $", "an " if part.words[0] in "aeioAEIO" else "a ", before)
    return line._replace(parts=tuple(filter(None, parts)))


def capitalise(line: Line) -> Line:
    parts = [
        part if isinstance(part, Mark) else _SENTENCE_START.sub(lambda m: m[0].upper(), part) for part in line.parts
    ]
    index = int(parts[0] == "{")
    first = parts[index]
    if isinstance(first, str):
        parts[index] = first[0].upper() + first[1:]
    elif re.fullmatch(r"[a-z][A-Za-z ',]+", first.words):
        parts[index] = first._replace(words=first.words[0].upper() + first.words[1:])
    return line._replace(parts=tuple(parts))


def type_out(script: Script, grammar: Grammar) -> Script:
    typist = _Typist(grammar)
    lines = map(agree, script.lines)
    return script._replace(lines=tuple(typist.type(line) if line.role == "user" else line for line in lines))


class _Typist:
    """Habits are drawn once, since a person keeps them through a chat."""

    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.english = grammar.language == "en"
        self.case = grammar.rng.choices((str, str.lower, str.upper), (65, 34, 1))[0]
        self.unpunctuated = grammar.chance(0.2)
        self.half_width = not self.english and grammar.chance(0.1)
        self.full_width = not self.english and grammar.chance(0.03)
        self.typos = self.english and grammar.chance(0.2)
        self.slang = grammar.rules["slang"] if grammar.chance(0.2) else []

    def type(self, line: Line) -> Line:
        parts = [self._value(part) if isinstance(part, Mark) else self._text(part) for part in line.parts]
        if isinstance(parts[-1], str):
            parts[-1] = parts[-1].rstrip()
        typed = tuple(filter(None, parts))
        return line._replace(parts=typed) if typed else line

    def _value(self, mark: Mark) -> Mark:
        # Ids keep their case, since a pattern may ask for it.
        words = mark.words if re.search(r"\d|@|^[A-Z]{5,}$", mark.words) else self.case(mark.words)
        return mark._replace(words=words.translate(_FULL_WIDTH) if self.full_width and "@" not in words else words)

    def _text(self, text: str) -> str:
        for way in self.slang:
            proper, sloppy = str(way[0]).split("=")
            if proper in text and self.grammar.chance(0.7):
                text = re.sub(rf"(?<![a-zA-Z]){proper}(?![a-z'])", sloppy, text)
        if self.typos:
            text = re.sub(r"(?<![\w@.])[a-z]{4,}(?![\w@])", self._slip, text)
        if self.unpunctuated:
            text = re.sub(r"[,.?!](?= |$)|['’]", "", text)
            text = re.sub("[，。？！]", " ", text)
        return self.case(text.translate(_HALF_WIDTH) if self.half_width else text)

    def _slip(self, match: re.Match[str]) -> str:
        word = match[0]
        if not self.grammar.chance(0.12):
            return word
        at = self.grammar.rng.randrange(1, len(word) - 1)
        slipped = self.grammar.rng.choice((word[at + 1], word[at + 1] + word[at], word[at] * 2 + word[at + 1]))
        return word[:at] + slipped + word[at + 2 :]
