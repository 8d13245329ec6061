"""When a value is the one that a label names. Scoring and training both go by this."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable

from statecard.card.state import Json

_NORMAL_FORM = re.compile(r"\d{4}-\d\d-\d\d|\d\d:\d\d")


def fold(text: str) -> str:
    """The text without regard to letter case, character width or white space."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())


def spell(value: Json) -> str:
    """The folded form in which values and labels are compared. Money goes by its amount, and a list is sorted."""
    match value:
        case dict():
            return spell(value.get("amount"))
        case list():
            return ",".join(sorted(spell(item) for item in value))
        case float() if value.is_integer():
            return str(int(value))
    return fold(str(value))


def agrees(value: Json, spellings: Iterable[Json]) -> bool:
    """Whether `value` is one of a label's spellings. Where the label resolves a date or a time, the value must too."""
    accepted = [spell(spelling) for spelling in spellings]
    resolved = [form for form in accepted if _NORMAL_FORM.fullmatch(form)]
    return spell(value) in (resolved or accepted)
