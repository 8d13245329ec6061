"""Known phrases in a text, whatever their case, width, plural or way of writing numbers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from statecard.extract.values.caching import by_text
from statecard.extract.values.folding import fold
from statecard.extract.values.grammar import compiled
from statecard.extract.values.numerals import COUNT, number

# Spaces, hyphens and the word between the ends of a range are no tokens. "I'm" and "a.m." are one token each.
_TOKEN = (
    rf"(?P<clock>\d\d?:\d\d)|(?P<number>{COUNT})(?: ?(?:[到至~]|to\b)(?= ?[\d一二两三四五六七八九十]))?"
    r"|[a-z](?:\.[a-z]\b){1,8}|(?P<word>[a-zß-ɏ]+(?:'[a-z]+)?)|\$+|[^\s_/-]"
)
_SMALL_WORDS = "a|i|a[mnst]|b[ey]|[dgnst]o|hi|i[dfnst]|m[ey]|o[fhknr]|u[ps]|we"


class _Token(NamedTuple):
    form: str
    start: int
    end: int


def _singular(word: str) -> str:
    """A form that a word shares with its plural; not always a word."""
    if len(word) <= 3:
        return word
    if word.endswith("'s") and len(word) > 4:
        word = word[:-2]
    if word.endswith("s") and not word.endswith(("ss", "'s", "news")):
        word = word[:-1]
    if word.endswith("ie"):
        return word[:-2] + "y"
    return word[:-1] if word.endswith(("sse", "use", "xe", "che", "she", "oe")) else word


@by_text
def _tokenise(text: str) -> tuple[_Token, ...]:
    tokens = []
    for match in compiled(_TOKEN).finditer(fold(text)):
        if spelling := match["number"]:
            form = spelling if spelling[0] == "0" else str(number(spelling))
            tokens.append(_Token(form, *match.span("number")))
        else:
            tokens.append(_Token(_singular(match[0].lower()) if match["word"] else match[0], *match.span()))
    return tuple(tokens)


class Phrases:
    """Phrases, each standing for a key."""

    def __init__(self, keys_and_phrases: Iterable[tuple[str, str]]) -> None:
        self._phrases: dict[str, list[tuple[str, str]]] = {}
        self._prefixes: set[str] = set()
        for key, phrase in keys_and_phrases:
            joined = ""
            for token in _tokenise(phrase):
                joined = _join(joined, token.form)
                self._prefixes.add(joined)
            self._phrases.setdefault(joined, []).append((key, phrase))

    def find(self, text: str) -> Iterator[tuple[int, int, str]]:
        """The start, end and key of the longest phrase at each place, in text order. No two overlap."""
        tokens = _tokenise(text)
        done = 0
        for first, token in enumerate(tokens):
            if token.start < done or token.form not in self._prefixes:
                continue
            joined, longest = "", None
            for index in range(first, len(tokens)):
                if (joined := _join(joined, tokens[index].form)) not in self._prefixes:
                    break
                end = tokens[index].end
                if joined in self._phrases and (key := self._key(joined, text[token.start : end])) is not None:
                    longest = token.start, end, key
            if longest:
                done = longest[1]
                yield longest

    def _key(self, joined: str, said: str) -> str | None:
        """The key whose phrase is nearest to the words as said: "glass" and "glasses" may both be keys."""
        entries = self._phrases[joined]
        key, phrase = max(entries, key=lambda entry: (entry[1] == said, fold(entry[1]) == fold(said)))
        # The codes IN and A are not the words "in" and "a".
        return None if phrase.isupper() and compiled(_SMALL_WORDS).fullmatch(said) else key


def _join(joined: str, form: str) -> str:
    return f"{joined} {form}" if joined else form
