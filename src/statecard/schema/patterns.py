"""Finds the ids that a schema's pattern describes. RE2 does not backtrack, so no pattern can hang."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

import re2

from statecard.errors import SchemaError

MAX_ID = 200
"""The longest id, in characters."""

_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20, 0x2010: 0x2D, 0x2011: 0x2D}
_PIECE = re.compile(r"\\u[0-9a-fA-F]{4}|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*+\]?|\{,(?=\d+\})|[$^]", re.DOTALL)
_CODE_POINT = re.compile(r"\\u([0-9a-fA-F]{4})|\\.", re.DOTALL)

# Chinese has no spaces, so only the letters and digits of other scripts run on into an id.
_LETTER = r"[^\W\u2e80-\U0010ffff]"
_WORD = re.compile(f"{_LETTER}+")
_INSIDE_AN_ID = re.compile(
    rf"(?<={_LETTER})(?={_LETTER}|[-@]{_LETTER})|(?<={_LETTER}[-@])(?={_LETTER})|(?<=\d)(?=\.\d)|(?<=\d\.)(?=\d)"
)


def narrow(text: str) -> str:
    """Turn full-width letters, digits and signs into ASCII. Every character keeps its place."""
    return text if text.isascii() else text.translate(_NARROW)


def _in_re2(piece: re.Match[str]) -> str:
    """RE2's spelling of a piece of Python's syntax. Anchors go, since they can only mean the whole id."""
    if piece[0] in ("^", "$", r"\A", r"\Z", r"\z"):
        return ""
    if piece[0] == "{,":
        return "{0,"
    return _CODE_POINT.sub(lambda escape: rf"\x{{{escape[1]}}}" if escape[1] else escape[0], piece[0])


@lru_cache(maxsize=1024)
def compile_pattern(pattern: str) -> Any:
    """The compiled form of a pattern, or a SchemaError that says what is wrong with it."""
    options = re2.Options()
    options.longest_match, options.never_capture, options.log_errors = True, True, False
    options.max_mem = 1 << 20
    # Full-width signs in a pattern are literal characters, and the text that it meets is narrowed.
    narrowed = "".join(re.escape(narrow(char)) if ord(char) in _NARROW else char for char in pattern)
    try:
        compiled = re2.compile(_PIECE.sub(_in_re2, narrowed), options)
    except re2.error as error:
        if re.search(r"\(\?<?[=!]|\(\?P=|\\[1-9]", pattern):
            fix = "Describe the id alone: a pattern already matches whole ids only."
            raise SchemaError("a pattern cannot look ahead, look behind or refer back", fix=fix) from None
        reason = error.args[0].decode(errors="replace")
        fix = r"Write a regular expression in single quotes, such as '[A-Z]-\d{5}'."
        raise SchemaError(f"the pattern is not valid ({reason})", fix=fix) from None
    if compiled.fullmatch(""):
        raise SchemaError("the pattern matches empty text", fix="Require at least one character: use + in place of *.")
    return compiled


def find_ids(pattern: str, text: str) -> list[tuple[int, int]]:
    """The spans of the whole ids in `text`, in time linear in its length. An id's value is `narrow` of its words."""
    compiled, text = compile_pattern(pattern), narrow(text)
    spans, at = [], 0
    while at < len(text):
        # A window bounds each search, so that many matches in a long text cannot add up to quadratic time.
        # RE2 takes UTF-8, which has no lone surrogates.
        match = compiled.search(text[at : at + 2 * MAX_ID + 1].encode(errors="replace").decode())
        if match is None or match.start() > MAX_ID:
            at += MAX_ID + 1
            continue
        start, end = at + match.start(), at + match.end()
        if 0 < end - start <= MAX_ID and not _INSIDE_AN_ID.match(text, start) and not _INSIDE_AN_ID.match(text, end):
            spans.append((start, end))
            at = end
        else:
            at = word.end() if (word := _WORD.match(text, start)) else start + 1
    return spans
