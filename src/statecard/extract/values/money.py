"""Amounts that are said with a currency."""

from __future__ import annotations

from dataclasses import dataclass

from statecard.extract.values.grammar import START, Grammar, Match, either, follows, precedes
from statecard.extract.values.numerals import CHINESE, COUNT, ENGLISH, FIGURE, HAN, TWO_DIGIT_WORDS, number, plain


@dataclass(frozen=True, slots=True)
class Amount:
    amount: int | float
    currency: str | None


MONEY: Grammar[Amount] = Grammar()

_SIGNS = {"$": "USD", "us$": "USD", "c$": "CAD", "ca$": "CAD", "a$": "AUD", "au$": "AUD", "nz$": "NZD", "hk$": "HKD"}
_SIGNS |= {"s$": "SGD", "nt$": "TWD", "r$": "BRL", "€": "EUR", "£": "GBP", "¥": "CNY", "₹": "INR", "₩": "KRW"}
_CODES = "usd eur gbp cny jpy cad aud nzd hkd sgd twd chf inr krw mxn brl sek nok dkk pln thb myr aed zar"
_SIGNS |= {code: code.upper() for code in _CODES.split()} | {"rmb": "CNY", "人民币": "CNY"}
_SPOKEN = {
    "USD": "dollar,buck,us dollar,u.s. dollar,american dollar,美元,美圆,美金,美刀",
    "CAD": "canadian dollar,加元,加币",
    "AUD": "australian dollar,澳元,澳币",
    "NZD": "new zealand dollar,纽币",
    "HKD": "hong kong dollar,hk dollar,港币,港元",
    "SGD": "singapore dollar,新币,新加坡元",
    "TWD": "taiwan dollar,台币,新台币",
    "EUR": "euro,欧元,欧",
    "GBP": "pound,quid,british pound,pound sterling,pounds sterling,英镑",
    "CNY": "yuan,chinese yuan,renminbi,kuai,元,圆,块,块钱,元钱,元人民币,块人民币",
    "JPY": "yen,japanese yen,日元,日币,円",
    "INR": "rupee,indian rupee,卢比",
    "KRW": "korean won,韩元",
    "CHF": "swiss franc,瑞士法郎",
    "MXN": "mexican peso",
    "TRY": "turkish lira",
    "THB": "baht,泰铢",
    "RUB": "ruble,rouble,卢布",
    None: "peso,franc,krona,krone,kronor,kroner,dirham,dinar,比索,法郎",
}
_NAMES = {name: code for code, names in _SPOKEN.items() for name in names.split(",")}
_CURRENCIES = {**_SIGNS, **_NAMES, **{f"{name}s": code for name, code in _NAMES.items() if name.isascii()}}


def _cues(names: list[str]) -> list[str]:
    return [name.split()[-1] if name[-1].isascii() and name[-1] != "$" else name[-1] for name in names]


_SUM = rf"(?P<n>\d{{1,3}}(?:\.\d{{3}})*,\d\d(?!\d)|{FIGURE}(?:(?:k|m|bn)\b| (?:grand|mil)\b)|{COUNT}|\.\d\d?)"
_CENTS = rf"(?:(?: and|,)? (?P<cents>\d\d?|{ENGLISH}) (?:cents?|pence)\b)?"
_AFTER = rf"(?P<unit>{either(_CURRENCIES)})(?![a-z])"
_FIGURE_START = rf"(?:{START}|(?=[一-鿿]))(?<!{HAN})"


def _value(spelling: str) -> int | float:
    if spelling[-3:-2] == ",":  # 49,50 and 1.200,50
        spelling = spelling.replace(".", "").replace(",", ".")
    return number(spelling)


def _currency(name: str) -> str | None:
    return _CURRENCIES.get(" ".join(name.split()))


@MONEY.rule(rf"(?<![a-z])(?P<sign>{either(_SIGNS)}) ?\$? ?{_SUM}(?: ?{_AFTER})?", _cues([*_SIGNS]))
def _sign_first(match: Match) -> Amount | None:
    if len(match["sign"]) == 3 and precedes(r"\d ?", match):  # the code of the amount before
        return None
    return Amount(_value(match["n"]), _currency(match["unit"] or match["sign"]))


@MONEY.rule(rf"{_FIGURE_START}{_SUM}[多来]?(?:-| ?){_AFTER}{_CENTS}", _cues([*_CURRENCIES]))
def _name_last(match: Match) -> Amount | None:
    unit, spelling = match["unit"], match["n"]
    weight = unit.startswith("pound") and follows(r" of\b", match)
    pieces = unit == "块" and len(spelling) == 1 and follows("(?![的吧啊呀吗呢了就以左一每多])[一-鿿]", match)
    next_sum = unit in _SIGNS and follows(r"\d", match) and not match[0][-len(unit) - 1].isdigit()  # "2 $5 cards"
    if weight or pieces or next_sum:
        return None
    return Amount(plain(round(_value(spelling) + number(match["cents"] or "0") / 100, 6)), _currency(unit))


@MONEY.rule(
    rf"{START}{_SUM} (?P<unit>dollars?|euros?|pounds?) (?P<cents>\d\d|{TWO_DIGIT_WORDS})(?= ?(?:[.,!?](?!\d)|$))",
    ["dollars", "euros", "pounds"],
)
def _spoken_cents(match: Match) -> Amount:
    return Amount(plain(round(_value(match["n"]) + number(match["cents"]) / 100, 6)), _currency(match["unit"]))


@MONEY.rule(rf"{START}(?P<n>{ENGLISH}|{FIGURE})(?:-| ?)(?P<unit>cents?\b|pence\b|¢)", ["cent", "cents", "pence", "¢"])
def _small_change(match: Match) -> Amount:
    return Amount(plain(round(number(match["n"]) / 100, 6)), "GBP" if match["unit"] == "pence" else None)


@MONEY.rule(rf"{START}(?:{ENGLISH}|{FIGURE}|a) grand\b(?! [a-z]*(?:child|kid|son|daughter|parent))", ["grand"])
def _grand(match: Match) -> Amount:
    return Amount(number(match[0]), None)


@MONEY.rule(r"\ba (?P<unit>dollar|buck|euro|quid)\b", ["dollar", "buck", "euro", "quid"])
def _just_one(match: Match) -> Amount:
    return Amount(1, _currency(match["unit"]))


_DIGIT = r"[\d一二两三四五六七八九]"
_ENDS = r"(?![\d十百千个位件份张斤天晚次人只瓶杯双条起共])"


@MONEY.rule(
    rf"{_FIGURE_START}(?P<n>{CHINESE}|\d{{1,12}})[块元](?P<jiao>[零0]|{_DIGIT})[毛角]?(?P<fen>{_DIGIT})?分?钱?{_ENDS}",
    "块元",
)
@MONEY.rule(rf"{_FIGURE_START}(?P<n>)(?P<jiao>{_DIGIT})(?:毛|角(?=钱))(?P<fen>{_DIGIT})?分?钱?", "毛角")
def _yuan_jiao_fen(match: Match) -> Amount:
    yuan, jiao, fen = (number(match[part] or "0") for part in ("n", "jiao", "fen"))
    return Amount(plain(round(yuan + jiao / 10 + fen / 100, 6)), "CNY")
