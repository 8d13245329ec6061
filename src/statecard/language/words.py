"""Words and sentences of English, Chinese or a mix of the two: spaCy for Latin text, jieba for Chinese."""

from __future__ import annotations

import functools
import re
import threading
import unicodedata
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

from statecard.language.script import HAN
from statecard.volatile import text_cache

if TYPE_CHECKING:
    from spacy.tokens import Doc

# The time that spaCy and jieba take grows faster than the length of an unbroken run, and no word is longer than this.
_LONGEST_RUN = 64
_CACHED_RUNS = 30_000
_PART = rf"[^\W{HAN}]{{1,{_LONGEST_RUN}}}"
_RUN = re.compile(rf"[{HAN}]{{1,{_LONGEST_RUN}}}|{_PART}(?:(?:[-.@/+'’]|(?<=\d)[:,](?=\d)){_PART}){{0,7}}")
_CHINESE = re.compile(f"[{HAN}]")
# spaCy would cut ids, dates and addresses into pieces that mean nothing.
_IDENTIFIER = re.compile(r"[\d@]")
_LAST_WORD = re.compile(r"(?<![^\s(])[A-Za-z.]+$")
_ENDING = re.compile(r"""[。！？]+[”’」』）)"]*|(?<=[^\x00-\x7f])[!?]+[”’」』）)"]*|[.!?…]["'”’)\]]{0,3}(?=\s)|\n""")


class _English:
    def __init__(self) -> None:
        import Stemmer
        from spacy.lang.en import English

        self._blank = English
        self._pipeline = English()
        self._stemmer = Stemmer.Stemmer("english", 0)

    def stems(self, run: str) -> Iterator[str]:
        for token in self._tokens(run):
            # A contraction's norm is its full form ("n't" is "not"). Numbers are content, though on spaCy's stop list.
            is_stop = (token.is_stop or token.norm_ in self._blank.Defaults.stop_words) and not token.like_num
            if not (is_stop or token.is_punct):
                yield self._stemmer.stemWord(token.norm_)

    def is_abbreviation(self, run: str) -> bool:
        return bool(self._tokens(run)[-1].text.strip("."))

    def _tokens(self, run: str) -> Doc:
        # A pipeline remembers every string that it has seen.
        if len(self._pipeline.vocab) > _CACHED_RUNS:
            self._pipeline = self._blank()
        return self._pipeline.make_doc(run)


class _Chinese:
    def __init__(self) -> None:
        with warnings.catch_warnings(action="ignore"):
            import jieba
        from spacy.lang.zh.stop_words import STOP_WORDS

        self._stop_words = STOP_WORDS - set("一二三四五六七八九十")
        # jieba's own start-up logs to stderr and unmarshals a cache from the shared temp folder, to no gain in speed.
        self._segmenter = jieba.Tokenizer()
        self._segmenter.FREQ, self._segmenter.total = self._segmenter.gen_pfdict(self._segmenter.get_dict_file())
        self._segmenter.initialized = True

    def stems(self, run: str) -> Iterator[str]:
        return (word for word in self._segmenter.cut(run) if word not in self._stop_words)


# Neither spaCy's vocabulary nor the stemmer may be used by two threads at once.
_lock = threading.Lock()
_english, _chinese = functools.cache(_English), functools.cache(_Chinese)


@text_cache(_CACHED_RUNS)
def _stems(run: str) -> tuple[str, ...]:
    if _IDENTIFIER.search(run):
        return (run,)
    with _lock:
        return tuple((_chinese() if _CHINESE.match(run) else _english()).stems(run))


@text_cache(_CACHED_RUNS)
def _is_abbreviation(run: str) -> bool:
    with _lock:
        return _english().is_abbreviation(run)


def content_words(text: str) -> tuple[str, ...]:
    """The stems of the words that are not stop words, in order. Numbers and ids count, and are left as they are."""
    runs = _RUN.findall(unicodedata.normalize("NFKC", text).lower())
    return tuple([stem for run in runs for stem in _stems(run) if stem])


def sentences(text: str) -> tuple[str, ...]:
    """Exact substrings, in order, that leave out only the white space between them. A line break ends one."""
    cuts = [ending.end() for ending in _ENDING.finditer(text) if not _ends_abbreviation(text, ending)]
    pieces = (text[start:end].strip() for start, end in zip([0, *cuts], [*cuts, len(text)], strict=True))
    return tuple(piece for piece in pieces if piece)


def _ends_abbreviation(text: str, ending: re.Match[str]) -> bool:
    """Whether a full stop belongs to "Dr.", "p.m." or the number of a list item."""
    if ending[0] != ".":
        return False
    line = text[max(0, ending.end() - _LONGEST_RUN) : ending.end()].rpartition("\n")[2]
    last = _LAST_WORD.search(line)
    return line[:-1].strip().isdigit() or (last is not None and _is_abbreviation(last[0]))
