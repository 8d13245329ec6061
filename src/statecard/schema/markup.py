"""Examples in which `[words](entity)` marks an entity, as in Rasa."""

from __future__ import annotations

import re
from dataclasses import dataclass

from statecard.errors import SchemaError

# A Chinese keyboard gives full-width parentheses.
_MARK = re.compile(r"\[([^\[\]]*)\][(（]([^()（）\[\]]*)[)）]")
_BROKEN_MARK = re.compile(r"\][(（{]")
_FIX = "Mark an entity as [words](entity)."


@dataclass(frozen=True, slots=True)
class Mention:
    """`text[start:end]` of an example is a value of `entity`."""

    entity: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Example:
    text: str
    """The words without their markup."""
    mentions: tuple[Mention, ...] = ()
    """In the order of the text, and never overlapping."""

    @property
    def markup(self) -> str:
        """The example as it is written in a schema."""
        parts, done = [], 0
        for mention in self.mentions:
            parts.append(
                f"{self.text[done : mention.start]}[{self.text[mention.start : mention.end]}]({mention.entity})"
            )
            done = mention.end
        return "".join(parts) + self.text[done:]


def parse_example(markup: str) -> Example:
    """Read one example. Brackets that no parenthesis follows are plain text."""
    markup = markup.strip()
    if not markup:
        raise SchemaError("the example is empty", fix="Write something that a user might say, or remove it.")
    text, mentions, done = "", [], 0
    for mark in _MARK.finditer(markup):
        words, entity = mark[1], mark[2].strip()
        if not words.strip() or not entity:
            raise SchemaError(f"{mark[0]!r} lacks its {'words' if entity else 'entity'}", fix=_FIX)
        text += markup[done : mark.start()]
        mentions.append(Mention(entity, len(text), len(text) + len(words)))
        text += words
        done = mark.end()
    if _BROKEN_MARK.search(_MARK.sub(" ", markup)):
        raise SchemaError("a mark is unclosed, nested or in another notation", fix=_FIX)
    return Example(text + markup[done:], tuple(mentions))
