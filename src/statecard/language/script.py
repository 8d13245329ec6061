"""Tells English from Chinese from what our models cannot read, by script and by function words."""

from __future__ import annotations

import re
import unicodedata
from typing import Literal

HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"

_SAMPLE = 600
_HAN = re.compile(f"[{HAN}]")
_KANA = re.compile("[\u3041-\u3096\u30a1-\u30fa]")
# Anything with a digit, an @, an underscore or an inner dot or slash is an id or an address, in no language.
_IDENTIFIER = re.compile(r"(?<![!-~])[!-~]*(?:[\d@_]|\w[./]\w)[!-~]*", re.ASCII)
_LATIN_WORD = re.compile("[A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]+")
_OTHER_LETTER = re.compile(rf"[^\W\d_A-Za-zÀ-ɏḀ-ỿ{HAN}]")


def _word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_ENGLISH = _word_set("""
    i you he she it we they my your his her our their this that these those the and or but if of to for with from at
    by about is are were be been have has had does did can could would should not don what when where which who why
    how there please thanks thank yes want need like get some any just one up out now today tomorrow book find play
    order
""")
# Frequent words of other languages in Latin script, without their accents, that are not English words too.
_FOREIGN = _word_set("""
    un una uno es que por para con mi mis yo tu su se lo le les muy pero como donde cuando hola gracias favor quiero
    quisiera necesito tengo puedo puede esta este estoy buenos buenas je j il elle nous vous mon mes ma votre une au
    aux et est suis pas ne qui quoi dans avec pour sur ce cette ai bonjour merci veux voudrais ich sie wir mein
    meine meinen ist sind nicht ein eine einen das und oder mit auf zu wo wie wann bitte danke habe kann ihr bei
    noch eu meu minha um uma os em nao onde quero gostaria preciso obrigado obrigada che non sono mio mia dove
    vorrei voglio grazie buongiorno ik het een niet mijn waar wil graag voor zijn jag och inte jeg og ikke har er
    vill saya aku yang dan tidak ingin mau untuk dengan ini itu apa mana bisa ang ng ako bir ve bu ben icin nerede
    istiyorum merhaba nie jest moje gdzie czy jak
""")
_NAME_PARTICLES = _word_set("el la los las de del y du des da dos di della der von en")


def language_of(text: str) -> Literal["en", "zh"] | None:
    """The language of a text's opening, or None where it is clearly neither.

    Names, digits, ids and emoji are in no language, and a text of nothing else counts as English.
    """
    sample = _IDENTIFIER.sub(" ", unicodedata.normalize("NFKC", text[:_SAMPLE]))
    latin = _LATIN_WORD.findall(sample)
    english = sum(word.lower() in _ENGLISH for word in latin)
    if not sample.isascii():
        han, kana, other = (len(script.findall(sample)) for script in (_HAN, _KANA, _OTHER_LETTER))
        # Japanese writes many of its words in Han. A lone letter of another script is a face or a symbol.
        if other >= 2 and (kana * 3 > han or other > han) and other > 3 * len(latin) * bool(english):
            return None
        if han > len(latin) * bool(english):
            return "zh"
    return None if _foreign_words(latin) >= max(2, 2 * english + 1) else "en"


def readable(text: str, language: str) -> bool:
    """Whether the models of `en` or `zh` can read the text. The Chinese ones read English too."""
    return language_of(text) in (language, "en")


def _foreign_words(words: list[str]) -> float:
    # A capital inside the text marks a name, as in "Los Angeles" or "Café de Flore".
    common = {word.lower() for word in words[:1]} | {word for word in words[1:] if word.islower()}
    return sum(map(_foreignness, common))


def _foreignness(word: str) -> float:
    if unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode() in _FOREIGN:
        return 1
    # English borrows these in names and dishes.
    return 0.5 if word in _NAME_PARTICLES or not word.isascii() else 0
