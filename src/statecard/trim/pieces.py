"""The smallest parts of a history that can be kept or left out: sentences and lines here, and fields of JSON."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from statecard.language.script import HAN
from statecard.language.words import sentences
from statecard.trim.terms import Terms, terms_of

Count: TypeAlias = Callable[[str], int]

LINE = 3
"""The tokens that open and end a line."""

_LONGEST = 400
# A run-on line is cut at a space, or else before a letter, so never inside an emoji or before an accent.
_CHUNK = re.compile(rf"\S.{{0,{_LONGEST}}}(?=\s|$)|\S.{{0,{_LONGEST}}}(?=[A-Za-z\d{HAN}])|\S+", re.DOTALL)
_BULLET = re.compile(r"[-*•] |\d+[.)] ")


@dataclass(slots=True, eq=False)
class Source:
    """What one line of an excerpt is taken from: a message's text, a tool call, or its result."""

    turn: int
    kind: Literal["user", "assistant", "call", "result"]
    text: str = ""
    """The prose that its pieces are cut from. Empty for JSON."""
    call: Source | None = None
    pieces: list[Piece] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Piece:
    source: Source
    text: str
    tokens: int
    terms: Terms
    needs: tuple[Piece, ...] = ()
    """What it would be misread without: its heading, its record's id, the question that it answers."""
    start: int = 0
    """Where a sentence stands in the text of its source."""
    parent: Piece | None = None
    closer: str = ""
    """The bracket that ends it, where it opens an object, an array or a long string."""
    size: int = 0
    """How many pieces stand directly inside it."""
    weight: float = 1.0
    worth: float = 0.0
    """What it is worth even where all its terms are said elsewhere."""
    index: int = -1

    @property
    def is_question(self) -> bool:
        return self.text.endswith(("?", "？"))

    @property
    def price(self) -> int:
        """Its tokens as a pick of its own. A sentence may have to open a line."""
        return self.tokens + LINE if self.source.text else self.tokens


def spans(text: str) -> Iterator[tuple[int, str]]:
    """Each sentence or line with its offset, the overlong ones in parts."""
    at = 0
    for sentence in sentences(text):
        at = text.index(sentence, at)
        yield from ((at + chunk.start(), chunk[0]) for chunk in _CHUNK.finditer(sentence))
        at += len(sentence)


def cut_prose(source: Source, count: Count, *, whole: bool = False, needs: tuple[Piece, ...] = ()) -> None:
    """Fill the source with its sentences. An item of a list needs the line that it is listed under."""
    text = source.text
    headings: list[tuple[int, Piece]] = []
    end = 0
    for start, sentence in [(0, text)] if whole else spans(text):
        piece = Piece(source, sentence, count(sentence), terms_of(sentence), needs, start)
        _, newline, indent = text[end:start].rpartition("\n")
        if newline or not headings:
            depth = len(indent) + bool(_BULLET.match(sentence))
            headings = [entry for entry in headings if entry[0] < depth]
            # The heading of a whole list seldom says more than "here they are".
            piece.needs += tuple(heading for level, heading in headings[-1:] if level or _has_number(heading))
            headings.append((depth, piece))
        source.pieces.append(piece)
        end = start + len(sentence)


def _has_number(piece: Piece) -> bool:
    return any(character.isdigit() for character in piece.text)
