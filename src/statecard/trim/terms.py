"""What a text says, as weighted terms. Two texts repeat each other as far as their terms overlap."""

from __future__ import annotations

import re
from typing import TypeAlias

from statecard.language.words import content_words

Terms: TypeAlias = dict[str, float]

IDENTIFIER, DATE, AMOUNT, CODE, NAME, NUMBER, WORD = 10.0, 10.0, 5.0, 4.0, 2.0, 2.0, 1.0
"""What it costs to lose one. Anything over `WORD` is a fact: a model cannot guess it back."""

NOT = "not "
"""Before a word of a text that denies something."""

_DATE = re.compile(r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?/\d\d?/\d{2,4}")
_QUANTITY = re.compile(r"\d{1,5}(?:[.,:/+-]\d{1,3})*[a-z]{0,3}|\d{4}-\d\d-\d\dt.*")
_SPECIAL = re.compile(r"[\d@_]")
_AMOUNT = re.compile(r"[$€£¥￥] ?\d[\d,.]{0,15}|\d[\d,.]{0,15} ?(?:[元块]|dollars|euros|pounds|yuan|USD|EUR|GBP|CNY)")
_CAPITALISED = re.compile(r"(?<![A-Za-z\d_'’-])[A-Z][A-Za-z]+(?![A-Za-z\d_])")
_OPENS_SENTENCE = re.compile(r"(?:^|[.!?:\n])[\s*#\"(-]*$")
_NEGATION = re.compile(r"\b(?:no|not|never|without|none|neither|nor|cannot)\b|n['’]t\b|[不没别无勿]", re.IGNORECASE)
_QUESTION = re.compile(
    r"[?？吗呢哪谁]|什么|多少|怎么|几[点号个天月]|来着|告诉我|提醒我"
    r"|\b(?:remind|tell) me\b|(?:^|[.,!] )(?:what|which|when|where|who|whose|why|how|did|was|were)\b",
    re.IGNORECASE,
)
_POLITE_REQUEST = re.compile(
    r"\b(?:can|could|would|will) (?:you|we)\b"
    r"(?![^?]{0,200}\b(?:tell|remind|remember|recall|repeat|again|what|which|when|where|who)\b)"
    r"[^?]{0,200}\?",
    re.IGNORECASE,
)
_REFERS_BACK = re.compile(
    r"\b(?:(?:I|you|we)(?:'ve)? (?:said|told|mentioned|gave|suggested|recommended|discussed|talked)"
    r"|last time|remember)\b|刚才|之前|上次|说过|提到|记得",
    re.IGNORECASE,
)
_OWN_MATTER = re.compile(
    r"\b(?:(?:did|was|were|had|do|am) (?:I|we)|my|our|again|remind)\b|我的|来着|提醒我", re.IGNORECASE
)


def terms_of(text: str, *, is_value: bool = False) -> Terms:
    """The content words of a text. In a field's value, a capital marks a name even at the start."""
    terms = {word: _weight(word) if _SPECIAL.search(word) else WORD for word in content_words(text)}
    for name in _CAPITALISED.finditer(text):
        if is_value or not _OPENS_SENTENCE.search(text[max(0, name.start() - 6) : name.start()]):
            is_code = name[0].isupper() and len(name[0]) >= 6
            terms |= dict.fromkeys(content_words(name[0]), IDENTIFIER if is_code else NAME)
    terms |= {word: AMOUNT for amount in _AMOUNT.findall(text) for word in content_words(amount) if word[0].isdigit()}
    if not is_value and _NEGATION.search(text):
        # "No window seat" does not repeat "window seat".
        terms |= {NOT + word: WORD / 2 for word in terms}
    return terms


def is_question(text: str) -> bool:
    return _QUESTION.search(text) is not None


def seeks_a_fact(text: str) -> bool:
    """Whether it asks to be told something or points back, where "could you book it?" asks for a deed."""
    return is_question(_POLITE_REQUEST.sub("", text)) or _REFERS_BACK.search(text) is not None


def _weight(word: str) -> float:
    if word.replace("_", "").isalpha():
        return CODE
    return DATE if _DATE.fullmatch(word) else NUMBER if _QUANTITY.fullmatch(word) else IDENTIFIER


def asks_about_the_chat(text: str) -> bool:
    """Whether a question is about what the user has said or has, which only the history can answer."""
    return bool(_REFERS_BACK.search(text) or _OWN_MATTER.search(text))
