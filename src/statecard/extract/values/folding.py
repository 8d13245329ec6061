"""Spelling differences that carry no meaning. Each character maps to one character, so offsets stay true."""

from __future__ import annotations

import re
import string

_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_NARROW = {code: plain for code, plain in _FULL_WIDTH.items() if chr(code) not in "，！？；：（）"} | {0x3000: 0x20}
_FOLD = {
    # The Chinese comma stays, because it never separates thousands.
    **{code: ord(chr(plain).lower()) for code, plain in _FULL_WIDTH.items() if chr(code) != "，"},
    **str.maketrans(string.ascii_uppercase, string.ascii_lowercase),
    **dict.fromkeys(map(ord, "\t\u00a0\u2009\u202f\u3000"), 0x20),
    **str.maketrans("‘’`´“”‐‑–—−〜￥￡", "''''\"\"-----~¥£"),
    **str.maketrans("兩倆萬億點時鐘號週禮後個塊錢圓歐幣這現過貳負", "两俩万亿点时钟号周礼后个块钱圆欧币这现过二负"),
    **str.maketrans("壹贰叁肆伍柒捌玖佰仟〇", "一二三四五七八九百千零"),
}
_CAPITALS = re.compile("[壹贰叁肆伍陆柒捌玖拾佰仟]{2,}")
_PLAIN_NUMERALS = str.maketrans("陆拾", "六十")


def narrow(text: str) -> str:
    """The text with full-width letters, digits and the signs inside ids as ASCII."""
    return text.translate(_NARROW)


def fold(text: str) -> str:
    """The text as the grammars read it: narrow, lower-case, with plain quotes, dashes and numerals."""
    if text.isascii():
        return text.lower()
    # 陆 and 拾 are numerals only beside another: alone they are parts of words such as 大陆 and 收拾.
    text = _CAPITALS.sub(lambda run: run[0].translate(_PLAIN_NUMERALS), text)
    return text.translate(_FOLD)
