"""A token count with no vocabulary, which errs high. It follows how o200k splits text before it merges."""

from __future__ import annotations

import math
import re
from functools import cache

# What each match adds. A word is one token unless it is a name, long, or spelt as no English word is.
_PATTERNS = [
    (re.compile(pattern), tokens)
    for pattern, tokens in {
        r"[A-Z]?[a-z]+|[0-9]{1,3}|[!-/:-@\[-`{-~]{1,3}|[\x00-\x08\x0e-\x1f\x7f]": 1.0,
        r"[A-Z][a-z]{3}": 0.6,
        r"[a-z](?<=[a-z]{6})": 0.12,
        r"[a-z](?<=[a-z]{13})": 0.4,
        r"[b-df-hj-np-tv-xz]{3}|[aeiou]{3}|[jqxz]": 0.35,
        r"[aiouv]\b(?<=[a-z]{3})(?<!you)": 0.8,
        r"[a-z][A-Z]|[A-Z]{2}[a-z]": 0.7,
        r"[A-Z](?![a-z])": 0.7,
        r"\s[0-9\u4e00-\u9fff]": 1.1,
        r"\s{2,8}|[\t-\r]": 0.8,
    }.items()
]
_COMMON_HAN = 0.95
_BY_BYTES = {2: 1.0, 3: 2.2, 4: 3.0}
# Errors cancel out in a long text, so the margin grows with the root of its size.
_MARGIN, _LEAST_MARGIN = 0.45, 2.0


def estimate(text: str) -> int:
    tokens = sum([len(pattern.findall(text)) * weight for pattern, weight in _PATTERNS])
    if not text.isascii():
        common = _common()
        for character in text:
            if character in common:
                tokens += _COMMON_HAN
            elif character > "\x7f":
                tokens += _BY_BYTES[len(character.encode(errors="surrogatepass"))]
    return math.ceil(tokens + max(_MARGIN * math.sqrt(tokens), min(tokens, _LEAST_MARGIN)))


@cache
def _common() -> frozenset[str]:
    """Everyday punctuation, and the 3,755 characters of the first level of GB 2312."""
    rows = (bytes([row, cell]) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFA if row == 0xD7 else 0xFF))
    return frozenset(b"".join(rows).decode("gb2312") + "，。？！、：；（）“”‘’…—–")
