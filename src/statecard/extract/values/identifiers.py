"""Email addresses, phone numbers, and tokens that look like ids."""

from __future__ import annotations

from statecard.extract.values.grammar import DIGITS, Grammar, Match, compiled

EMAILS: Grammar[str] = Grammar()
PHONES: Grammar[str] = Grammar()
IDS: Grammar[str] = Grammar()

PHONE_DIGITS = range(7, 16)
_PHONE_SHAPE = (
    r"[+(].*|0\d+[\s.-].*"  # a country or an area code
    r"|1[3-9]\d[\s-]?\d{4}[\s-]?\d{4}"  # a Chinese mobile
    r"|(?:1[\s.-])?\d{3}[\s.-]\d{3}[\s.-]?\d{4}|\d{3}-(?!\d\d00)\d{4}"  # North American, but not 500-1000
)

_UNIT = (
    "(?:st|nd|rd|th|[ap]m|ish|k|x|kgs?|g|lbs?|oz|ml|km|mi|cm|mm|ft|h|hrs?|hours?|mins?|days?|nights?|wks?|weeks?|yrs?"
    "|years?|ppl|pax|people|pcs?|stars?|br|beds?|gb|tb|mil|bn|[ap])"
)
# 10kg, 3-star, 7pm-9pm, x2 and an ISO timestamp mix letters and digits, and are no ids.
_QUANTITY = rf"\d{{1,4}}{_UNIT}?(?:-(?:\d{{1,4}}{_UNIT}?|[a-z]{{2,}})){{0,4}}|x\d\d?|\d{{4}}-\d\d-\d\dt\d\d|\d\d?z"


@EMAILS.rule(r"(?<![\w+%-])\w[\w.+%'-]{0,63}@(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,24}\b", "@")
def _email(match: Match) -> str:
    return match[0]


@PHONES.rule(
    r"(?<![\w.+-])(?:\+\d{1,14}|\(\+?\d{2,4}\) ?\d{2,8}|\d{1,5})(?:[\s.-]?\(\d{1,4}\) ?\d{1,8})?"
    r"(?:[\s.-]\d{2,11}){0,5}(?:(?<![\s.-])\d{1,10})?(?![\w:]|[.-]\d)",
    DIGITS,
)
def _phone(match: Match) -> str | None:
    digits = sum(map(str.isdigit, match[0]))
    return match[0] if digits in PHONE_DIGITS and compiled(_PHONE_SHAPE).fullmatch(match[0]) else None


@IDS.rule(r"\bhttps?://[!-~]{1,2000}(?<![.,;:!?)'\"])", ["http", "https"])
@IDS.rule(r"(?<![\w-])\d{4}(?: \d{4}){2,4}(?: \d{1,3}\b(?! ?[a-z]))?\b", DIGITS)
def _address_or_card(match: Match) -> str:
    return match[0]


@IDS.rule(r"(?<![\w])(?<!\d[.,])[a-z0-9]++(?:[_-][a-z0-9]++)*+", DIGITS)
def _id(match: Match) -> str | None:
    token = match[0]
    digits = sum(map(str.isdigit, token))
    if digits == len(token):
        round_figure = token.endswith("0000") and digits < 10
        return token if digits >= (5 if token[0] == "0" else 7) and not round_figure else None
    if not compiled("[a-z_]").search(token):
        return (
            token if digits >= 10 and not compiled(r"\d+00-\d+00|(?:\d{4}-\d\d-\d\d-?){2}").fullmatch(token) else None
        )
    return token if digits and not compiled(_QUANTITY).fullmatch(token) else None
