"""Known phrases in a text, whatever their case, width, plural or way of writing a number, a day or a time."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from statecard.extract.values.caching import by_text
from statecard.extract.values.clocks import Clock
from statecard.extract.values.folding import fold
from statecard.extract.values.grammar import compiled
from statecard.extract.values.mention import Mention, without_overlaps
from statecard.extract.values.numerals import COUNT, number
from statecard.extract.values.scan import mentions

# Spaces, hyphens, the word between the ends of a range and the 个 after a number are no tokens.
# "I'm" and "a.m." are one token each, so that they hold no size M.
_TOKEN = (
    rf"\d\d?:\d\d|(?P<number>{COUNT})个?(?: ?(?:[到至~]|to\b)(?= ?[\d一二两三四五六七八九十]))?"
    r"|[a-z](?:\.[a-z]\b){1,8}|(?P<word>[a-zß-ɏ]+(?:'[a-z]+)?)|\$+|分钟|块钱|[^\s_/-]"
)
_SAME = {"块": "元", "块钱": "元", "&": "and"}
_SMALL_WORDS = "a|i|a[mnst]|b[ey]|[dgnst]o|hi|i[dfnst]|m[ey]|o[fhknr]|u[ps]|we"


class Found(NamedTuple):
    start: int
    end: int
    key: str
    exact: bool = True


class _Token(NamedTuple):
    form: str
    start: int
    end: int


class Phrases:
    """Phrases, each standing for a key."""

    def __init__(self, keys_and_phrases: Iterable[tuple[str, str]]) -> None:
        self._phrases: dict[tuple[str, ...], list[tuple[str, str]]] = {}
        self._meanings: dict[Hashable, str] = {}
        for key, phrase in keys_and_phrases:
            whole = [each for each in mentions(phrase) if each.end - each.start == len(phrase)]
            for meaning in _meanings(whole[0])[:1] if whole else ():
                self._meanings.setdefault(_as_written(phrase, meaning), key)
            if whole and whole[0].kind == "number":  # only where the text states one: not in "that one" or 一下
                continue
            forms = tuple(token.form for token in _tokens(phrase))
            closed_up = [("".join(forms),)] if len(forms) > 1 else []  # tshirt, wifi
            for spelling in (forms, *closed_up):
                self._phrases.setdefault(spelling, []).append((key, phrase))
        self._prefixes = {forms[:size] for forms in self._phrases for size in range(1, len(forms) + 1)}
        self._firsts = {forms[0] for forms in self._phrases if forms}

    def find(self, text: str, found: Sequence[Mention]) -> list[Found]:
        """The phrases in a text with these mentions, in text order. Of two that overlap, the longer."""
        phrases = [each for each in self._spelt(text) if not _is_fragment(each, found)]
        for mention in found if self._meanings else ():
            keys = [self._meanings[meaning] for meaning in _meanings(mention) if meaning in self._meanings]
            phrases += [Found(mention.start, mention.end, key, exact=len(keys) == 1) for key in keys[:1]]
        return without_overlaps(phrases, len(text))

    def _spelt(self, text: str) -> Iterator[Found]:
        tokens = _tokens(text) if self._firsts else ()
        for first in [index for index, token in enumerate(tokens) if token.form in self._firsts]:
            forms: tuple[str, ...] = ()
            for index in range(first, len(tokens)):
                if (forms := (*forms, tokens[index].form)) not in self._prefixes:
                    break
                start, end = tokens[first].start, tokens[index].end
                if forms in self._phrases and (key := self._key(forms, text, start, end)) is not None:
                    yield Found(start, end, key)

    def _key(self, forms: tuple[str, ...], text: str, start: int, end: int) -> str | None:
        """The key whose phrase is nearest to the words as said: "glass" and "glasses" may both be keys."""
        said = text[start:end]
        key, phrase = max(self._phrases[forms], key=lambda entry: (entry[1] == said, fold(entry[1]) == fold(said)))
        # The codes IN and A are not the words "in" and "a", unless they are all that was said.
        small_word = phrase.isupper() and compiled(_SMALL_WORDS).fullmatch(said) and len(said) < len(text.strip())
        prefix = len(said) == 1 and said.isascii() and compiled("-[a-z]{3}").match(text, end)  # L-shaped
        return None if small_word or prefix else key


def _meanings(mention: Mention) -> Sequence[Hashable]:
    """What a mention shares with its other spellings: 周五 with 星期五, and "2pm" with "14:00"."""
    match mention.kind:
        case "number":
            return list(mention.meaning.values)
        case "time" if isinstance(mention.meaning, Clock):
            return mention.meaning.spelt()
        case "date" | "money":
            return [mention.meaning]
    return []


def _as_written(phrase: str, meaning: Hashable) -> Hashable:
    """A key such as 8:30 is on the 24-hour clock."""
    return phrase.zfill(5) if compiled(r"\d\d?:\d\d").fullmatch(phrase) else meaning


def _is_fragment(phrase: Found, found: Sequence[Mention]) -> bool:
    """Whether a phrase is only a part of an id or an address, as XL is of 2XL."""
    index = bisect_right(found, phrase.start, key=lambda each: each.start) - 1
    if index < 0 or phrase.end > (around := found[index]).end or phrase[:2] == around[:2]:
        return False
    return around.kind in ("id", "email", "phone")


@by_text
def _tokens(text: str) -> tuple[_Token, ...]:
    tokens = []
    for match in compiled(_TOKEN).finditer(fold(text)):
        if spelling := match["number"]:
            tokens.append(_Token(spelling if spelling[0] == "0" else str(number(spelling)), *match.span("number")))
        else:
            form = _singular(match[0]) if match["word"] else _SAME.get(match[0], match[0])
            tokens.append(_Token(form, *match.span()))
    return tuple(tokens)


def _singular(word: str) -> str:
    """A form that a word shares with its plural; not always a word."""
    if len(word) <= 3 or word[-1] not in "se":
        return word
    if word.endswith("'s") and len(word) > 4:
        word = word[:-2]
    if word.endswith("s") and not word.endswith(("ss", "'s", "news")):
        word = word[:-1]
    if word.endswith("ie"):
        return word[:-2] + "y"
    return word[:-1] if word.endswith(("sse", "use", "xe", "che", "she", "oe")) else word
